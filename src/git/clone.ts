import { existsSync, lstatSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { intersection, union, uniq } from 'es-toolkit';
import { SetupError } from '../errors.js';
import type { Machine } from '../host.js';
import type { Clone, Origin, Work } from '../ports.js';
import { flattenAllButWorktrees, unpinUndeclared } from './inner-clones.js';
import { IsolatedGit, MERGE } from './isolated.js';
import { type Behind, keepPins, leftBehind, pinsIn, stageFolders, withoutOldFolders } from './submodules.js';

/** How far back a shallow clone looks for the commit where two branches part. The last is git's "everything". */
const DEPTHS = [16, 128, 1024, 8192, 2 ** 31 - 1];
const MARKER = '^(<{7,}|>{7,}) ';

/** What the checkout left. */
interface Merge {
  branch: string;
  /** When git wrote each file that conflicted. */
  times: Record<string, number | undefined>;
  /** The submodules that did not follow. */
  behind: Behind[];
}

export async function withClone<T>(
  machine: Machine,
  token: string,
  origin: Origin,
  use: (clone: Clone) => Promise<T>,
): Promise<T> {
  const git = new IsolatedGit(machine, token);
  try {
    await git.open(origin);
    return await use(new GitClone(git, origin.base?.name ?? 'HEAD'));
  } finally {
    git.close();
  }
}

class GitClone implements Clone {
  constructor(
    private readonly git: IsolatedGit,
    private readonly baseBranch: string,
  ) {}

  async uncommitted(): Promise<string[]> {
    const lines = await this.git.list(
      'status',
      '--untracked-files=normal',
      '--no-renames',
      '--ignore-submodules',
    );
    return lines.map((line) => line.slice('?? '.length));
  }

  async remoteTips(pattern: string): Promise<Map<string, string>> {
    const lines = await this.git.run('ls-remote', '--heads', 'origin', `refs/heads/${pattern}`);
    return new Map([...lines.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)].map(([, sha, name]) => [name!, sha!]));
  }

  async checkout(branch: string, tip: string | undefined, base: string): Promise<string[]> {
    const { git } = this;
    await this.fetch(tip, base);
    const conflicts = await withoutOldFolders(tip ? [tip, base] : [base], git, async () => {
      await git.run('checkout', '--quiet', '--no-recurse-submodules', '--detach', tip ?? base);
      return tip ? this.merge(base, branch) : [];
    });
    const times = Object.fromEntries(conflicts.map((path) => [path, this.writtenAt(path)]));
    const merge: Merge = { branch, times, behind: await leftBehind(git) };
    writeFileSync(join(git.directory, MERGE), JSON.stringify(merge));

    await git.handBack();
    await git.inClone('update-ref', tracking(this.baseBranch), base);
    await git.inClone('update-ref', ...(tip ? [tracking(branch), tip] : ['-d', tracking(branch)]));
    await git.inClone('update-ref', `refs/heads/${branch}`, await git.run('rev-parse', 'HEAD'));
    await git.inClone('symbolic-ref', 'HEAD', `refs/heads/${branch}`);
    return conflicts;
  }

  private async fetch(tip: string | undefined, base: string): Promise<void> {
    const { git } = this;
    const fetch = (...args: string[]) =>
      git.run('fetch', '--quiet', '--no-tags', '--no-recurse-submodules', 'origin', base, ...args);
    if (!tip && (await git.run('rev-parse', 'HEAD')) === base) return;
    if (!this.read('shallow')) return void (await fetch(...(tip ? [tip] : [])));
    if (!tip) return void (await fetch('--depth=1'));
    for (const depth of DEPTHS) {
      await fetch(tip, `--depth=${depth}`);
      if (await this.reachesFork(tip, base)) return;
    }
  }

  /** A common commit is not enough: a history that is cut off after it may hide a later one, and give false conflicts. */
  private async reachesFork(tip: string, base: string): Promise<boolean> {
    const { git } = this;
    const fork = await git.run('merge-base', base, tip).catch(() => undefined);
    if (!fork) return false;
    const [time] = (await git.run('rev-list', '--timestamp', '--max-count=1', fork)).split(' ');
    return !(await git.run('rev-list', `--max-age=${time}`, '--max-parents=0', `${base}...${tip}`));
  }

  private async merge(base: string, branch: string): Promise<string[]> {
    const { git, baseBranch } = this;
    // The conflict markers show the name that is merged.
    await git.run('update-ref', tracking(baseBranch), base);
    try {
      await git.run(
        'merge',
        '--ff',
        '--no-stat',
        `--message=Merge ${baseBranch} into ${branch}`,
        `origin/${baseBranch}`,
      );
      return [];
    } catch (error) {
      const unmerged = await this.unmerged();
      if (unmerged.length === 0) throw error;
      return unmerged;
    }
  }

  async commit(branch: string, message: string): Promise<Work> {
    const { git } = this;
    const noted = JSON.parse(this.read(MERGE) || 'null') as Merge | null;
    const merge = noted?.branch === branch ? noted : undefined;
    const unmerged = await this.unmerged();
    const tree = await this.addAll(merge);
    const sha = await this.commitOf(tree, message);
    const [fork, startedFrom] = [await this.forkOf(sha), await this.lastSeen(branch)];
    await this.refuseNewLfsFile(sha, fork, startedFrom ?? fork);
    const conflicts = await this.unresolved(unmerged, fork, sha, merge);
    if (conflicts.length === 0) {
      await git.inClone('update-ref', 'HEAD', sha);
      for (const name of ['MERGE_HEAD', 'MERGE_MSG']) rmSync(join(git.directory, name), { force: true });
      await git.handBack();
    }
    return {
      sha,
      conflicts,
      author: await git.run('log', '--max-count=1', '--no-show-signature', '--format=%ae', sha, '--'),
      isEmpty: tree === (await git.run('rev-parse', `${fork}^{tree}`)),
      startedFrom,
    };
  }

  async snapshot(message: string): Promise<string | undefined> {
    const tree = await this.addAll();
    const known = await this.git.inClone('for-each-ref', '--format=%(tree)', tracking(''));
    return known.includes(tree) ? undefined : this.commitOf(tree, message);
  }

  private async addAll(merge?: Merge): Promise<string> {
    const { git } = this;
    await unpinUndeclared((await this.lastSeen(this.baseBranch)) ?? 'HEAD', git);
    const worktrees = await flattenAllButWorktrees(git);
    const submodules = [...(await pinsIn(git)).keys()];
    const excluded = [...submodules, ...worktrees].map((path) => `:(exclude,literal)${path}`);
    await git.run('add', '--all', '--', '.', ...excluded);
    await stageFolders(submodules, git);
    await keepPins(merge?.behind ?? [], git);
    return git.run('write-tree');
  }

  private async commitOf(tree: string, message: string): Promise<string> {
    const { git } = this;
    const [head, headTree] = (await git.run('rev-parse', 'HEAD', 'HEAD^{tree}')).split('\n');
    const parents = [head!, ...this.read('MERGE_HEAD').split('\n').filter(Boolean)];
    if (tree === headTree && parents.length === 1) return head!;
    return git.run('commit-tree', ...parents.flatMap((parent) => ['-p', parent]), '-m', message, tree);
  }

  /** Git LFS uploads from a hook, and none runs here. */
  private async refuseNewLfsFile(sha: string, ...pushed: string[]): Promise<void> {
    const entries = await this.git.list('ls-files', '--stage', ':(attr:filter=lfs)');
    const objects =
      entries.length > 0 ? await this.git.run('rev-list', '--objects', sha, '--not', ...pushed) : '';
    const path = entries.find((entry) => objects.includes(entry.split(' ')[1]!))?.split('\t')[1];
    if (path)
      throw new Error(`Cannot upload to Git LFS, so files such as ${path} are neither published nor kept.`);
  }

  private async forkOf(sha: string): Promise<string> {
    const name = this.baseBranch;
    const tip = await this.lastSeen(name);
    const fork = tip && (await this.git.run('merge-base', tip, sha).catch(() => undefined));
    if (!fork)
      throw new SetupError(`The clone's work does not start from ${name}. Give claim checkout: true.`);
    return fork;
  }

  /** A binary or deleted file has no markers. Its conflict stands until someone writes or stages it. */
  private async unresolved(unmerged: string[], fork: string, sha: string, merge?: Merge): Promise<string[]> {
    const written = new Map(Object.entries(merge?.times ?? {}));
    const untouched = unmerged.filter(
      (path) => written.has(path) && written.get(path) === this.writtenAt(path),
    );
    const suspects = [...unmerged, ...written.keys()];
    if (suspects.length === 0) return [];
    const marked = await this.git.list('diff-tree', '-r', '--name-only', `-G${MARKER}`, fork, sha);
    return union(untouched, intersection(marked, suspects));
  }

  async push(sha: string, ref: string): Promise<void> {
    await this.git.run('push', '--quiet', '--no-recurse-submodules', 'origin', `${sha}:${ref}`);
    if (ref.startsWith('refs/heads/'))
      await this.git.inClone('update-ref', tracking(ref.slice('refs/heads/'.length)), sha);
  }

  private async unmerged(): Promise<string[]> {
    const entries = await this.git.list('ls-files', '--unmerged');
    return uniq(entries.map((entry) => entry.slice(entry.indexOf('\t') + 1)));
  }

  private lastSeen(branch: string): Promise<string | undefined> {
    return this.git.inClone('rev-parse', '--verify', tracking(branch)).catch(() => undefined);
  }

  private read(name: string): string {
    const path = join(this.git.directory, name);
    return existsSync(path) ? readFileSync(path, 'utf8') : '';
  }

  private writtenAt(path: string): number | undefined {
    return lstatSync(join(this.git.top, path), { throwIfNoEntry: false })?.mtimeMs;
  }
}

function tracking(branch: string): string {
  return `refs/remotes/origin/${branch}`;
}
