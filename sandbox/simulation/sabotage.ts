/** Shows that the simulation can fail: breaks each promise in a copy of the source, and expects it to be caught. */
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../runner/job.js';

const BREAKS: [what: string, file: string, from: string, to: string][] = [
  [
    'only the last failed base counts',
    'policy/plan.ts',
    'failedOnTip(failuresOf(history), scene)',
    'failedOnTip([failure], scene)',
  ],
  [
    'a requeue whose record is lost renews the budgets',
    'policy/fold.ts',
    "byPerson || intent?.kind === 'requeue'",
    "!intent || intent.kind === 'requeue'",
  ],
  ['a requeue goes without its flag', 'policy/writes.ts', "? addAfresh('pending', ticket.labels)", '? []'],
  [
    'the loser of a race of claims goes on',
    'worker/claim.ts',
    'if (visit.history.holder?.run.id === run.id) return visit;',
    'return visit;',
  ],
  ['a branch is deleted without checking its tip', 'github/branches.ts', 'beforeOid: sha, ', ''],
  [
    'a pause is ignored',
    'github/issue.ts',
    'labels: labelsOn(node, session),',
    "labels: labelsOn(node, session).filter((label) => label !== 'paused'),",
  ],
  [
    'a run that could not be read counts as dead',
    'github/runs.ts',
    "when('missing', () => 'gone' as const)",
    "() => 'failed' as const",
  ],
  ['a long wait is never listed', 'policy/decision.ts', 'now >= listedAt ? list(reason, details) : ', ''],
];
const BATCH = 200;
const MOST_HISTORIES = 6000;

function firstCatch(folder: string, promise: number): string | undefined {
  for (let from = 1; from < MOST_HISTORIES; from += BATCH) {
    const args = [
      ...process.execArgv,
      'sandbox/simulation/main.ts',
      '--from',
      `${from}`,
      '--histories',
      `${BATCH}`,
    ];
    const { stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
    const found = stdout.split('\n').find((line) => line.includes(`: Promise ${promise}: `));
    if (found) return found;
  }
  return undefined;
}

for (const [index, [what, file, from, to]] of BREAKS.entries()) {
  const folder = mkdtempSync(join(tmpdir(), 'orion-sabotage-'));
  try {
    for (const part of ['src', 'sandbox', 'package.json', 'tsconfig.json'])
      cpSync(join(ROOT, part), join(folder, part), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
    const source = readFileSync(join(folder, 'src', file), 'utf8');
    if (!source.includes(from)) throw new Error(`src/${file} no longer has: ${from}`);
    writeFileSync(join(folder, 'src', file), source.replace(from, to));

    const caught = firstCatch(folder, index + 1);
    console.log(
      `Promise ${index + 1}, when ${what}\n  ${caught ?? `NOT CAUGHT in ${MOST_HISTORIES} histories`}`,
    );
    if (!caught) process.exitCode = 1;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
