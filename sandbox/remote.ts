import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { GitServer } from './git-server.js';
import { NO_COMMIT } from './github/model.js';
import { mergerIn } from './merger.js';
import type { Sandbox } from './sandbox.js';

export interface Change {
  /** By path. Each can also be run, and `null` deletes one. */
  files: Record<string, string | null>;
  message?: string;
}

/** A real bare repository, kept in step with the stand-in's refs, for steps that run real git. */
export class Remote {
  readonly path: string;
  readonly server: GitServer;
  private synced = '';
  /** The refs as they were when both sides last agreed. */
  private agreed = new Map<string, string>();

  /** Replaces the stand-in's first commit with a real one. */
  constructor(private readonly box: Sandbox) {
    this.path = join(box.folder, 'origin.git');
    this.git(box.folder, 'init', '--bare', '--initial-branch', box.hub.git.defaultBranch, this.path);
    this.commit(box.hub.git.defaultBranch, [{ message: 'Begin', files: {} }]);
    box.hub.git.merger = mergerIn(this);
    this.server = box.gitServer = new GitServer(box, this);
  }

  private get env(): NodeJS.ProcessEnv {
    return { PATH: process.env.PATH, HOME: this.box.home, GIT_CONFIG_NOSYSTEM: '1' };
  }

  git(cwd: string, ...args: string[]): string {
    const { env } = this;
    return execFileSync('git', args, {
      cwd,
      env,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: Infinity,
    }).trim();
  }

  /** A clone that has only what a clone from GitHub would: branches, and no archived commits. */
  clone(name: string, email: string): string {
    const path = join(this.box.folder, name);
    this.git(
      this.box.folder,
      'clone',
      '--no-local',
      '--config',
      `user.email=${email}`,
      '--config',
      'user.name=Sandbox',
      this.path,
      path,
    );
    return path;
  }

  /** What actions/checkout leaves: no identity and, unless `depth` is 0, one branch cut off at that depth. */
  checkout(path: string, { branch, commit, depth }: { branch: string; commit: string; depth: number }): void {
    const wanted = depth ? [`--depth=${depth}`, `+${commit}:refs/remotes/origin/${branch}`] : ['--tags'];
    this.git(path, 'init');
    this.git(path, 'remote', 'add', 'origin', this.path);
    this.git(path, 'fetch', 'origin', ...wanted);
    this.git(path, 'checkout', '-B', branch, commit);
  }

  /** A maintainer pushes these commits, all in one process. A new branch starts from the default one. */
  commit(branch: string, changes: Change[]): string {
    const { git } = this.box.hub;
    const parent = this.agreed.size > 0 && (git.tip(branch) ?? git.tip());
    const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;
    const commits = changes.flatMap(({ files, message = 'A change' }, index) => [
      `commit refs/heads/${branch}\ncommitter Sandbox <maintainer@example.com> now\n${data(message)}`,
      index === 0 && parent ? `from ${parent}\n` : '',
      ...Object.entries(files).map(([path, text]) =>
        text === null ? `D ${path}\n` : `M 755 inline ${path}\n${data(text)}`,
      ),
    ]);
    const options = { cwd: this.path, env: this.env, input: commits.join('') };
    execFileSync('git', ['fast-import', '--quiet', '--date-format=now'], options);
    this.notice('maintainer');
    return git.tip(branch)!;
  }

  private refs(): Map<string, string> {
    const lines = this.git(this.path, 'for-each-ref', '--format=%(refname) %(objectname)').split('\n');
    return new Map(lines.filter(Boolean).map((line) => line.split(' ') as [string, string]));
  }

  /** Tells the stand-in what has been pushed, and by whom. */
  notice(by: string): void {
    const { git } = this.box.hub;
    const format = '--format=%H%x09%P%x09%ae%x09%ce%x09%s';
    const unseen = ['--ignore-missing', '--all', '--not', ...this.agreed.values()];
    const log = this.git(this.path, 'log', '--reverse', '--topo-order', format, ...unseen);
    for (const line of log.split('\n').filter(Boolean)) {
      const [sha = '', parents = '', author, committer, message] = line.split('\t');
      if (!git.commits.has(sha))
        git.commit(parents.split(' ').filter(Boolean), { author, committer, message }, sha);
    }
    const refs = this.refs();
    for (const ref of new Set([...refs.keys(), ...git.refs.keys()]))
      git.move(ref, refs.get(ref) ?? NO_COMMIT, by);
    this.agreed = refs;
    this.synced = this.refsOnBothSides();
  }

  /** Carries a change on either side over to the other. Only one side may have changed since the last call. */
  sync(by: string): void {
    // Starting git before every request would take most of a test's time, so it waits until a ref has changed.
    if (this.refsOnBothSides() === this.synced) return;
    if (!isDeepStrictEqual(this.box.hub.git.refs, this.agreed)) this.follow();
    else if (!isDeepStrictEqual(this.refs(), this.agreed)) this.notice(by);
    this.synced = this.refsOnBothSides();
  }

  private refsOnBothSides(): string {
    const files = [
      ...readdirSync(this.path, { withFileTypes: true }).filter(({ name }) => name === 'packed-refs'),
      ...readdirSync(join(this.path, 'refs'), { withFileTypes: true, recursive: true }),
    ].flatMap((entry) =>
      entry.isFile() && !entry.name.endsWith('.lock') ? join(entry.parentPath, entry.name) : [],
    );
    return JSON.stringify([
      [...this.box.hub.git.refs],
      files.map((file) => [file, readFileSync(file, 'utf8')]),
    ]);
  }

  /** Applies what was changed through the API, and throws away every commit that no ref holds. */
  follow(): void {
    const { refs } = this.box.hub.git;
    for (const [ref, sha] of refs) this.git(this.path, 'update-ref', ref, sha);
    for (const ref of this.refs().keys()) if (!refs.has(ref)) this.git(this.path, 'update-ref', '-d', ref);
    this.git(this.path, 'gc', '--prune=now');
    this.agreed = new Map(refs);
  }
}
