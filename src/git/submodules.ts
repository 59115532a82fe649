/** A checkout moves no submodule's folder, since that would run git under the submodule's own settings. */
import type { IsolatedGit } from './isolated.js';

const PIN = /^160000 (\w+) 0\t(.*)/s;

/** A submodule whose folder is at another commit than the branch pins. */
export interface Behind {
  path: string;
  pinned: string;
  folder?: string;
}

export async function leftBehind(git: IsolatedGit): Promise<Behind[]> {
  const pins = await pinsIn(git);
  if (pins.size === 0) return [];
  await git.run('update-index', '--remove', '--', ...pins.keys());
  const folders = await pinsIn(git);
  const behind = [...pins]
    .map(([path, pinned]) => ({ path, pinned, folder: folders.get(path) }))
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

async function pinsIn(git: IsolatedGit): Promise<Map<string, string>> {
  const entries = (await git.list('ls-files', '--stage')).map((entry) => PIN.exec(entry));
  return new Map(entries.flatMap((entry) => (entry ? [[entry[2]!, entry[1]!]] : [])));
}
