import type { Merger } from './github/git.js';
import type { Remote } from './remote.js';

/** Merges in the bare repository, as GitHub does: with no working tree. */
export function mergerIn(remote: Remote): Merger {
  const git = (...args: string[]): string => remote.git(remote.path, ...args);
  const mergedTree = (parents: string[]): string => git('merge-tree', '--write-tree', ...parents);
  return {
    conflicts(ours, theirs) {
      try {
        mergedTree([ours, theirs]);
        return false;
      } catch (error) {
        // A conflict still prints a tree. An unknown commit gives the same exit code and none.
        if ((error as { stdout?: string }).stdout) return true;
        throw error;
      }
    },
    merge(parents, message, author) {
      const identity = ['-c', 'user.name=Sandbox', '-c', `user.email=${author}`];
      const lineage = parents.flatMap((parent) => ['-p', parent]);
      return git(...identity, 'commit-tree', ...lineage, '-m', message, mergedTree(parents));
    },
  };
}
