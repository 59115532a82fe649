/** The shop's test suite, which judges a tree by what is in it. */
import type { Remote } from '../../remote.js';
import { BROKEN_BASE, BUGS, DEFECT, type Fault, TOOLS } from './tickets.js';

export const FLAKE = logOf({
  test: ['checkout', 'a card payment is confirmed'],
  error: 'Error: Test timed out in 5000ms.',
});

/** The log of a red run on this commit or tree. A green one has none. */
export function failureOf(remote: Remote, tree: string): string | undefined {
  const git = (...args: string[]): string => remote.git(remote.path, ...args);
  const files = git('ls-tree', '-r', '--name-only', tree).split('\n');
  const code = git('grep', '-h', '', tree);

  const tool = /execSync\('(.+)'\)/.exec(code)?.[1];
  if (tool && !files.includes(`${TOOLS.folder}/${tool}`)) return `sh: 1: ${tool}: not found`;
  const imported = [...code.matchAll(/import '\.\/(.+)'/g)].map(([, name]) => name!);
  const missing = imported.find((name) => !files.includes(`src/${name}`));
  if (missing)
    return logOf({ test: ['app', 'the app starts'], error: `Error: Cannot find module './${missing}'` });
  const faults = [BROKEN_BASE, DEFECT, ...BUGS].filter(({ line }) => code.includes(line));
  return faults.length > 0 ? logOf(...faults) : undefined;
}

/** In Vitest's form. */
function logOf(...faults: Omit<Fault, 'line'>[]): string {
  return [
    '> shop@1.0.0 test\n> vitest run\n',
    ...faults.map(
      ({ test: [file, name], error }) =>
        ` FAIL  test/${file}.test.js > ${name}\n${error}\n ❯ test/${file}.test.js:14:22\n`,
    ),
    ` Test Files  ${faults.length} failed | ${30 - faults.length} passed (30)`,
  ].join('\n');
}
