/**
 * A modelled week of tickets from label to merge: `npm run bench:week`. Exits with 1 if a target is missed.
 *
 *   --seeds 1,2,3                  the weeks to play
 *   --sweeps none,release,current  whose sweeps to play them with
 *   --in-process                   runs `src` in place of the current bundle, which is quicker
 *   --stories                      tells what happened to each ticket
 */
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { sumBy } from 'es-toolkit';
import { ROOT } from '../../runner/job.js';
import { unpack } from '../../runner/releases.js';
import { type Driver, Sandbox } from '../../sandbox.js';
import { table } from '../tables.js';
import { idleSweeps, IN_REVIEW } from './idle.js';
import { planOf } from './mix.js';
import { isDefect, MIX } from './tickets.js';
import { type Fate, Week } from './week.js';
import { type Workflows, workflowsOf } from './workflows.js';

const RELEASE = 'd360404';
const MOST = { runsPerMerge: 1.75, requests: 12, points: 100 };

interface Contender {
  name: string;
  root: string;
  driver: Driver;
  workflows: Workflows;
  sweeps: boolean;
}

const { values: flags } = parseArgs({
  options: {
    seeds: { type: 'string', default: '1,2,3' },
    sweeps: { type: 'string', default: 'none,release,current' },
    'in-process': { type: 'boolean' },
    stories: { type: 'boolean' },
  },
});
if (!/^\d+(,\d+)*$/.test(flags.seeds)) throw new Error('--seeds takes whole numbers, such as 1,2,3.');
if (!/^((none|release|current)(,|$))+$/.test(flags.sweeps))
  throw new Error('--sweeps takes any of none,release,current.');
const seeds = flags.seeds.split(',').map(Number);

const count = (fates: Fate[], end: Fate['end']): number => fates.filter((fate) => fate.end === end).length;
const runs = (fates: Fate[]): number => sumBy(fates, ({ agentRuns }) => agentRuns);
const runsPerMerge = (fates: Fate[]): number => runs(fates) / count(fates, 'merged');

function verdict(isMet: boolean): string {
  if (!isMet) process.exitCode = 1;
  return isMet ? 'met' : '**missed**';
}

function meetsTargets(fates: Fate[]): boolean {
  const endsWell = fates.every((fate) => fate.end === (isDefect(fate) ? 'seen' : 'merged'));
  return endsWell && runsPerMerge(fates) <= MOST.runsPerMerge;
}

async function inSandbox<T>({ root, driver }: Contender, play: (box: Sandbox) => Promise<T>): Promise<T> {
  const box = Object.assign(await Sandbox.start(driver), { root });
  return play(box).finally(() => box.stop());
}

async function playWeek(contender: Contender, seed: number): Promise<Fate[]> {
  const { name, workflows, sweeps } = contender;
  console.error(`${name}, seed ${seed}`);
  const fates = await inSandbox(contender, (box) => new Week(box, planOf(seed), workflows, sweeps).play());
  for (const { number, kind, end, agentRuns, story } of flags.stories ? fates : [])
    console.log([`#${number}, ${kind}: ${end}, agent runs ${agentRuns}`, ...story].join('\n'));
  return fates;
}

function weekTable(played: Map<Contender, Fate[][]>): string {
  const heads = [
    'Sweep',
    'Seed',
    'Merged',
    'Stuck and seen',
    'Stuck and unseen',
    'Agent runs',
    'For each merge',
  ];
  const rows = [...played].flatMap(([contender, weeks]) =>
    weeks.map((fates, index) => [
      contender.name,
      `${seeds[index]}`,
      ...(['merged', 'seen', 'unseen'] as const).map((end) => count(fates, end)),
      runs(fates),
      runsPerMerge(fates),
      contender === current ? verdict(meetsTargets(fates)) : '',
    ]),
  );
  return table('A modelled week of 40 tickets', [...heads, 'Targets'], rows);
}

function kindTable(played: Map<Contender, Fate[][]>): string {
  const rows = Object.entries(MIX).map(([kind, each]) => [
    kind,
    each * seeds.length,
    ...[...played.values()].map((weeks) => {
      const fates = weeks.flat().filter((fate) => fate.kind === kind);
      return `${count(fates, 'merged')} / ${count(fates, 'unseen')} / ${runs(fates)}`;
    }),
  ]);
  const names = [...played.keys()].map(({ name }) => name);
  return table('By kind, over all seeds: merged / unseen / agent runs', ['Kind', 'Tickets', ...names], rows);
}

async function idleTable(): Promise<string> {
  const costs = await inSandbox(current, (box) => idleSweeps(box, current.workflows, current.driver));
  const rows = Object.entries(costs).map(([name, { requests, points, writes }]) => {
    const isMet = requests <= MOST.requests && points <= MOST.points && writes === 0;
    return [name, requests, points, writes, verdict(isMet)];
  });
  const heads = ['Case', 'Requests', 'Points', 'Writes', 'Targets'];
  return table(`An idle sweep with ${IN_REVIEW} pull requests in review`, heads, rows);
}

const current: Contender = {
  name: 'This version',
  root: ROOT,
  driver: flags['in-process'] ? 'in-process' : 'bundle',
  workflows: workflowsOf(readFileSync(join(ROOT, 'README.md'), 'utf8')),
  sweeps: true,
};
const released: Contender = {
  name: RELEASE,
  root: unpack(RELEASE),
  driver: 'bundle',
  workflows: workflowsOf(execFileSync('git', ['show', `${RELEASE}:README.md`], { cwd: ROOT }).toString()),
  sweeps: true,
};
// The release's worker runs the agent once for each label. The current one would wait for a sweep behind a blocker.
const unswept = { ...released, name: 'No sweep', sweeps: false };

try {
  const played = new Map<Contender, Fate[][]>();
  for (const [name, contender] of Object.entries({ none: unswept, release: released, current })) {
    if (!flags.sweeps.includes(name)) continue;
    played.set(contender, []);
    for (const seed of seeds) played.get(contender)!.push(await playWeek(contender, seed));
  }
  console.log(`${weekTable(played)}\n\n${kindTable(played)}\n`);
  if (played.has(current)) console.log(await idleTable());
} finally {
  rmSync(released.root, { recursive: true });
}
