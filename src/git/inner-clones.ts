/** Git takes a clone inside this one for a submodule, and would publish none of its files. */
import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { difference, intersection, partition } from 'es-toolkit';
import type { IsolatedGit } from './isolated.js';
import { pinsIn, pinsNotIn } from './submodules.js';

/** Nobody can fetch a pin that `.gitmodules` does not declare. It stays only if the base has it that way too. */
export async function unpinUndeclared(base: string, git: IsolatedGit): Promise<void> {
  const pinned = [...(await pinsIn(git)).keys()];
  if (pinned.length === 0) return;
  // A sparse clone may have the file only in its index.
  await git.run('update-index', '--add', '--remove', '--ignore-skip-worktree-entries', '--', '.gitmodules');
  const mustBeDeclared = [...(await pinsNotIn(base, pinned, git)), ...(await declaredIn(base, git))];
  const undeclared = difference(pinned, await declaredIn(':0', git));
  const strays = intersection(undeclared, mustBeDeclared);
  if (strays.length > 0) await git.run('update-index', '--force-remove', '--', ...strays);
}

/** `git config` would read nothing from a file that has conflict markers. */
async function declaredIn(revision: string, git: IsolatedGit): Promise<string[]> {
  const text = await git.run('cat-file', 'blob', `${revision}:.gitmodules`).catch(() => '');
  return [...text.matchAll(/^\s*path\s*=\s*"?(.+?)"?\s*$/gim)].map(([, path]) => path!);
}

/** A folder is a plain one once the index has a file in it. `add` drops that file again. Gives the worktrees. */
export async function flattenAllButWorktrees(git: IsolatedGit): Promise<string[]> {
  const untracked = await git.list('ls-files', '--others', '--exclude-standard');
  const clones = untracked.filter((path) => path.endsWith('/'));
  const [worktrees, [folder]] = partition(clones, (path) => isWorktree(join(git.top, path)));
  if (!folder) return worktrees;
  const entry = `100644,${await git.run('rev-parse', 'HEAD')},${folder}.orion`;
  await git.run('update-index', '--add', '--cacheinfo', entry);
  return flattenAllButWorktrees(git);
}

function isWorktree(folder: string): boolean {
  const link = join(folder, '.git');
  return lstatSync(link).isFile() && /\/worktrees\/[^/]+$/.test(readFileSync(link, 'utf8'));
}
