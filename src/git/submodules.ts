/** A checkout updates no submodule's folder, since that would run git under the submodule's own settings. */
import { existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { intersection, uniq } from 'es-toolkit';
import type { IsolatedGit } from './isolated.js';

/** An entry of the index: mode, commit, stage and path. */
const SUBMODULE = /^160000 (\w+) (\d)\t(.*)/s;

/** A submodule whose folder is at another commit than the branch pins. */
export interface Behind {
  path: string;
  pinned: string;
  folder?: string;
}

/**
 * Git leaves a removed submodule's folder, which would then block the checkout or pass for the agent's work. So those
 * that one of the commits lacks wait in the git directory, and come back only if they are submodules afterwards.
 */
export async function withoutOldFolders<T>(
  commits: string[],
  git: IsolatedGit,
  checkOut: () => Promise<T>,
): Promise<T> {
  const folders = [...(await pinsIn(git)).keys()].filter((path) => existsSync(join(git.top, path, '.git')));
  const lacking = await Promise.all(commits.map((commit) => pinsNotIn(commit, folders, git)));
  const paths = uniq(lacking.flat());
  if (paths.length === 0) return checkOut();
  const aside = mkdtempSync(join(await git.inClone('rev-parse', '--absolute-git-dir'), 'orion-removed-'));
  for (const path of paths) move(path, git.top, aside);
  try {
    return await checkOut();
  } finally {
    const pins = await pinsIn(git);
    for (const path of paths) if (pins.has(path)) move(path, aside, git.top);
  }
}

function move(path: string, from: string, to: string): void {
  mkdirSync(dirname(join(to, path)), { recursive: true });
  renameSync(join(from, path), join(to, path));
}

export async function leftBehind(git: IsolatedGit): Promise<Behind[]> {
  const pins = [...(await pinsIn(git))].flatMap(([path, pinned]) => (pinned ? { path, pinned } : []));
  if (pins.length === 0) return [];
  await stageFolders(
    pins.map(({ path }) => path),
    git,
  );
  const folders = await pinsIn(git);
  const behind = pins
    .map((pin) => ({ ...pin, folder: folders.get(pin.path) }))
    .filter(({ pinned, folder }) => pinned !== folder);
  await keepPins(behind, git);
  return behind;
}

/** A folder that nobody has moved since is no change of the agent's. Staged, it would undo a newer pin. */
export async function keepPins(behind: Behind[], git: IsolatedGit): Promise<void> {
  if (behind.length === 0) return;
  const staged = await pinsIn(git);
  for (const { path, pinned, folder } of behind)
    if (staged.get(path) === folder)
      await git.run('update-index', '--add', '--cacheinfo', `160000,${pinned},${path}`);
}

/** Git would look into a submodule under that one's own settings, so only its folder's commit is noted. */
export async function stageFolders(paths: string[], git: IsolatedGit): Promise<void> {
  if (paths.length > 0) await git.run('update-index', '--remove', '--', ...paths);
}

/** The commit that the index has for each submodule. One that conflicts has none. */
export async function pinsIn(git: IsolatedGit): Promise<Map<string, string | undefined>> {
  const pins = new Map<string, string | undefined>();
  for (const entry of await git.list('ls-files', '--stage')) {
    const [, commit, stage, path] = SUBMODULE.exec(entry) ?? [];
    if (path) pins.set(path, stage === '0' ? commit : undefined);
  }
  return pins;
}

/** Those of the index's submodules that are none in the commit. */
export async function pinsNotIn(commit: string, pinned: string[], git: IsolatedGit): Promise<string[]> {
  if (pinned.length === 0) return [];
  const added = await git.list('diff-index', '--cached', '--name-only', '--diff-filter=AT', commit, '--');
  return intersection(added, pinned);
}
