/** Git takes a clone inside this one for a submodule, and would publish none of its files. */
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { difference } from 'es-toolkit';
import type { IsolatedGit } from './isolated.js';

/** Readies the index so that `add` takes their files. Gives the folders that must be left out. */
export async function flattenInnerClones(git: IsolatedGit): Promise<string[]> {
  // Where `.git` is a file, the folder is a second worktree, or a submodule that the branch has removed.
  const linked = (await innerClones(git)).filter((path) => lstatSync(join(git.top, path, '.git')).isFile());
  await flattenAllBut(linked, git);
  return linked;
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
