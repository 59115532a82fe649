/** Git takes a clone inside this one for a submodule, and would publish none of its files. */
import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { difference, intersection } from 'es-toolkit';
import type { IsolatedGit } from './isolated.js';
import { pinsIn } from './submodules.js';

/** Those that the index does not have. */
export async function innerClones(git: IsolatedGit): Promise<string[]> {
  const untracked = await git.list('ls-files', '--others', '--exclude-standard');
  return untracked.filter((path) => path.endsWith('/'));
}

/** Drops what the agent's own `git add` has pinned. It is neither on the base nor in `.gitmodules`, so nobody could fetch it. */
export async function unpinUndeclared(base: string, git: IsolatedGit): Promise<void> {
  const pinned = [...(await pinsIn(git)).keys()];
  if (pinned.length === 0) return;
  const added = await git.list('diff-index', '--cached', '--name-only', '--diff-filter=AT', base, '--');
  const declared: string[] = [];
  // A sparse clone may have the file only in its index.
  for (const source of ['--file=.gitmodules', '--blob=:.gitmodules'])
    for (const setting of await git.list('config', source, '--get-regexp', '\\.path$').catch(() => []))
      declared.push(setting.slice(setting.indexOf('\n') + 1));
  const strays = difference(intersection(pinned, added), declared);
  if (strays.length > 0) await git.run('update-index', '--force-remove', '--', ...strays);
}

/** A folder is a plain one once the index has a file in it. `add` drops that file again. */
export async function flattenAllBut(leftOut: string[], git: IsolatedGit): Promise<void> {
  const [folder] = difference(await innerClones(git), leftOut);
  if (!folder) return;
  const entry = `100644,${await git.run('rev-parse', 'HEAD')},${folder}.orion`;
  await git.run('update-index', '--add', '--cacheinfo', entry);
  return flattenAllBut(leftOut, git);
}

export function isWorktree(folder: string): boolean {
  const link = join(folder, '.git');
  return lstatSync(link).isFile() && /\/worktrees\/[^/]+$/.test(readFileSync(link, 'utf8'));
}
