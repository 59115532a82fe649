import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { omitBy } from 'es-toolkit';
import { messageOf, SetupError } from '../errors.js';
import type { Machine } from '../host.js';
import type { Environment } from '../options/surroundings.js';
import type { Origin } from '../ports.js';

/** Our note of what the checkout merged. */
export const MERGE = 'ORION_MERGE';
/** The files of a git directory that change with the work. */
const STATE = ['shallow', 'index', 'MERGE_HEAD', 'MERGE_MSG', MERGE];

/**
 * The settings that are taken from the clone: none names a program or an address. A required filter has no program
 * here, so git stops where it would otherwise commit a file unfiltered.
 */
const HARMLESS =
  /^(user\.(name|email)|filter\..+\.required|remote\.origin\.(promisor|partialclonefilter)|core\.(filemode|symlinks|ignorecase|precomposeunicode|autocrlf|eol|excludesfile|sparsecheckout(cone)?))$/;

const NO_PROGRAMS = { 'core.hooksPath': '/dev/null', 'core.fsmonitor': 'false' };

/**
 * Runs git on a clone's files and objects, from a git directory of its own. An agent can write the clone's settings
 * and hooks, and many of those run a program or redirect a request, so git never reads them while it has the token.
 */
export class IsolatedGit {
  readonly top: string;
  readonly directory: string;
  private readonly env: Environment;
  private own: Environment = {};
  /** Where the clone keeps each of its files. */
  private paths = new Map<string, string>();
  private missingIdentity: [key: string, value: string][] = [];

  constructor(
    { cwd, env }: Machine,
    private readonly token: string,
  ) {
    this.top = resolve(cwd);
    this.directory = mkdtempSync(join(env.RUNNER_TEMP ?? tmpdir(), 'orion-git-'));
    this.env = { ...omitBy(env, (value) => !!value?.includes(token)), LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0' };
  }

  async open({ url, self }: Origin): Promise<void> {
    const names = [...STATE, 'info', 'objects'];
    const [head, ...paths] = await this.inClone(
      'rev-parse',
      'HEAD',
      ...names.flatMap((name) => ['--git-path', name]),
    ).then(
      (lines) => lines.split('\n'),
      (error) => {
        throw new SetupError(
          `${this.top} is not the top of a clone. Put actions/checkout before this step. ${messageOf(error)}`,
        );
      },
    );
    this.paths = new Map(names.map((name, index) => [name, resolve(this.top, paths[index]!)]));
    const taken = settingsIn(await this.inClone('config', '--list', '--null'));
    const identity = { 'user.name': self.login, 'user.email': self.email };
    this.missingIdentity = Object.entries(identity).filter(([key]) => !taken[key]);
    const login = Buffer.from(`x-access-token:${this.token}`).toString('base64');
    this.own = {
      GIT_DIR: this.directory,
      GIT_WORK_TREE: this.top,
      GIT_OBJECT_DIRECTORY: this.paths.get('objects'),
      ...asVariables({
        ...taken,
        ...Object.fromEntries(this.missingIdentity),
        ...NO_PROGRAMS,
        // The clone's refs are not here, so housekeeping would take its objects for garbage.
        'gc.auto': '0',
        'maintenance.auto': 'false',
        'credential.helper': '',
        'remote.origin.url': `${url}.git`,
        [`http.${url}.git.extraHeader`]: `Authorization: Basic ${login}`,
      }),
    };
    await this.run('init', '--template=');
    await this.run('update-ref', 'HEAD', head!);
    for (const name of [...STATE, 'info']) copy(this.paths.get(name)!, join(this.directory, name));
  }

  run(...args: string[]): Promise<string> {
    return this.execute(args, this.own);
  }

  async list(command: string, ...args: string[]): Promise<string[]> {
    return (await this.run(command, '-z', ...args)).split('\0').filter(Boolean);
  }

  /** For reading and moving the clone's refs, which touches neither its files nor the network. */
  inClone(...args: string[]): Promise<string> {
    return this.execute(args, { GIT_DIR: join(this.top, '.git'), ...asVariables(NO_PROGRAMS) });
  }

  /** Gives the clone the index and any unfinished merge from here, and an identity for the agent's commits. */
  async handBack(): Promise<void> {
    for (const name of STATE) {
      const path = this.paths.get(name)!;
      if (copy(join(this.directory, name), `${path}.new`)) renameSync(`${path}.new`, path);
      else rmSync(path, { force: true });
    }
    for (const setting of this.missingIdentity) await this.inClone('config', ...setting);
  }

  close(): void {
    rmSync(this.directory, { recursive: true, force: true });
  }

  private execute(args: string[], variables: Environment): Promise<string> {
    const options = { cwd: this.top, env: { ...this.env, ...variables }, maxBuffer: Infinity };
    return new Promise((resolve, reject) =>
      execFile('git', args, options, (error, stdout, stderr) => {
        if (!error) return resolve(stdout.replace(/\n$/, ''));
        const words = (stderr || stdout || error.message).replace(/^(hint:|To ).*/gm, '').trim();
        reject(new Error(`git ${args[0]} failed: ${words}`));
      }),
    );
  }
}

function settingsIn(list: string): Record<string, string> {
  const settings = list.split('\0').map((setting) => setting.split('\n') as [key: string, value?: string]);
  return Object.fromEntries(
    settings.filter(([key]) => HARMLESS.test(key)).map(([key, value = 'true']) => [key, value]),
  );
}

/** Unlike `-c`, variables do not show in the list of processes. */
function asVariables(settings: Record<string, string>): Environment {
  const variables: Environment = { GIT_CONFIG_COUNT: String(Object.keys(settings).length) };
  for (const [index, [key, value]] of Object.entries(settings).entries()) {
    variables[`GIT_CONFIG_KEY_${index}`] = key;
    variables[`GIT_CONFIG_VALUE_${index}`] = value;
  }
  return variables;
}

/** The index must keep its time, by which git knows which files it cannot judge by theirs. */
function copy(from: string, to: string): boolean {
  if (!existsSync(from)) return false;
  cpSync(from, to, { recursive: true, dereference: true, preserveTimestamps: true });
  return true;
}
