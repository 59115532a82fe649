/** A checkout moves no submodule's folder, since that would run git under the submodule's own settings. */
import type { IsolatedGit } from './isolated.js';

/** An entry of the index: mode, commit, stage and path. */
const SUBMODULE = /^160000 (\w+) (\d)\t(.*)/s;

/** A submodule whose folder is at another commit than the branch pins. */
export interface Behind {
  path: string;
  pinned: string;
  folder?: string;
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
