/** Git takes a clone inside this one for a submodule, and would publish none of its files. */
import { lstatSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { difference, intersection } from 'es-toolkit';
import type { IsolatedGit } from './isolated.js';
import { pinsIn } from './submodules.js';

/**
 * Readies the index so that `add` takes their files. Gives the folders that must be left out: a second worktree, or
 * a submodule that the branch has removed.
 */
export async function flattenInnerClones(base: string, git: IsolatedGit): Promise<string[]> {
  const pinned = [...(await pinsIn(git)).keys()];
  const strays = pinned.length > 0 ? await undeclared(pinned, base, git) : [];
  if (strays.length > 0) await git.run('update-index', '--force-remove', '--', ...strays);

  // The copy of a submodule's folder links to where the submodule does.
  const submodules = difference(pinned, strays).map((path) => linkOf(join(git.top, path)));
  const linked = (await innerClones(git)).filter((path) => {
    const link = linkOf(join(git.top, path));
    return link && !submodules.includes(link);
  });
  await flattenAllBut(linked, git);
  return linked;
}

/** What the agent's own `git add` has pinned: it is neither on the base nor in `.gitmodules`, so nobody could fetch it. */
async function undeclared(pinned: string[], base: string, git: IsolatedGit): Promise<string[]> {
  const added = await git.list('diff-index', '--cached', '--name-only', '--diff-filter=AT', base, '--');
  const settings = await git.list('config', '--file=.gitmodules', '--get-regexp', '\\.path$').catch(() => []);
  const declared = settings.map((setting) => setting.slice(setting.indexOf('\n') + 1));
  return difference(intersection(pinned, added), declared);
}

/** Where the folder's repository is, if its `.git` is only a file that says so. */
function linkOf(folder: string): string | undefined {
  const file = join(folder, '.git');
  if (!lstatSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
  return resolve(folder, readFileSync(file, 'utf8').replace('gitdir:', '').trim());
}

/** A folder is a plain one once the index has a file in it. `add` drops that file again. */
async function flattenAllBut(linked: string[], git: IsolatedGit): Promise<void> {
  const [folder] = difference(await innerClones(git), linked);
  if (!folder) return;
  const entry = `100644,${await git.run('rev-parse', 'HEAD')},${folder}.orion`;
  await git.run('update-index', '--add', '--cacheinfo', entry);
  return flattenAllBut(linked, git);
}

async function innerClones(git: IsolatedGit): Promise<string[]> {
  const untracked = await git.list('ls-files', '--others', '--exclude-standard');
  return untracked.filter((path) => path.endsWith('/'));
}
