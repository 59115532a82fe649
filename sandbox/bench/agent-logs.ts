/**
 * Scores the diagnosis of the labelled logs in a .jsonl.gz, each through a worker's job and a sweep. Lists the misses,
 * and exits with 1 if a target is missed. `--bundle` runs `dist`, and `--list` lists every diagnosis.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { decodeRecord } from '../../src/github/tracker/records.js';
import type { EntryOf } from '../../src/policy/history/record.js';
import { claim, queueTicket } from '../demo/worker.js';
import { type Driver, Sandbox } from '../sandbox.js';

/** One line of the file. */
interface Labelled {
  name: string;
  log: string;
  /** The text of claude-code-action's result file. */
  resultFile?: string;
  endedAt: string;
  kind: 'outage' | 'setup' | 'own';
  /** Words that a right headline holds. */
  mustName: string;
  statesReset: boolean;
}
type Diagnosed = Labelled & { found: Partial<EntryOf<'diagnosis'>> };

const all = (): boolean => true;
const MEASURES: [
  name: string,
  target: number,
  appliesTo: (log: Labelled) => boolean,
  isRight: (log: Diagnosed) => boolean,
][] = [
  ['Right kind', 0.97, all, ({ kind, found }) => found.trouble === kind],
  ['Outages recognised', 0.9, ({ kind }) => kind === 'outage', ({ found }) => found.trouble === 'outage'],
  [
    'Own failures that open no incident',
    0.95,
    ({ kind }) => kind === 'own',
    ({ found }) => found.trouble === 'own',
  ],
  ['Right headline', 0.9, all, hasRightHeadline],
  ['Stated resets read', 0.9, ({ statesReset }) => statesReset, ({ found }) => found.resetsAt !== undefined],
];

/** Raw JSON is no headline, nor is the notice of a retry. */
function hasRightHeadline({ mustName, found: { headline = '' } }: Diagnosed): boolean {
  return (
    headline.toLowerCase().includes(mustName.toLowerCase()) &&
    !/\{\s*"|"\w+":|Retrying|Reconnecting/.test(headline)
  );
}

async function diagnosed(labelled: Labelled, driver: Driver): Promise<Diagnosed> {
  const box = await Sandbox.start(driver);
  try {
    const { clock, tracker } = box.hub;
    const completedAt = Date.parse(labelled.endedAt);
    clock.advance(completedAt - clock.now);
    const ticket = queueTicket(box, labelled.name);
    const { job } = await claim(box, ticket);
    job.fail('Agent');
    job.run.log = labelled.log;
    Object.assign(job.run.steps[0]!, { startedAt: 0, completedAt });
    if (labelled.resultFile)
      writeFileSync(join(job.temp, 'claude-execution-output.json'), labelled.resultFile);
    await job.finish();
    await box.sweep();
    const entries = tracker.comments(ticket).flatMap(({ body }) => {
      const { content } = decodeRecord(body);
      return typeof content === 'object' ? content.entries : [];
    });
    return { ...labelled, found: entries.find((entry) => entry.kind === 'diagnosis') ?? {} };
  } finally {
    box.stop();
  }
}

const {
  values,
  positionals: [path],
} = parseArgs({
  options: { bundle: { type: 'boolean' }, list: { type: 'boolean' } },
  allowPositionals: true,
});
if (!path) throw new Error('Give the path of a .jsonl.gz of labelled logs.');

const logs: Diagnosed[] = [];
for (const line of gunzipSync(readFileSync(path)).toString().trim().split('\n'))
  logs.push(await diagnosed(JSON.parse(line) as Labelled, values.bundle ? 'bundle' : 'in-process'));

const shown = new Set(values.list ? logs : []);
console.log('| Measure | Result | Target |\n| --- | --- | --- |');
for (const [name, target, appliesTo, isRight] of MEASURES) {
  const cases = logs.filter(appliesTo);
  const misses = cases.filter((log) => !isRight(log));
  const right = cases.length - misses.length;
  console.log(`| ${name} | ${right} of ${cases.length} | ${target * 100}% |`);
  if (right < target * cases.length) process.exitCode = 1;
  for (const miss of misses) shown.add(miss);
}
for (const { name, kind, mustName, found } of shown)
  console.log(`${name} (${kind}, "${mustName}"): ${found.trouble}, ${found.cause}: ${found.headline}`);
