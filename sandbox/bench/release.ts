/** Times idle sweeps and a claim against another commit's bundle: `npm run bench:release -- [COMMIT]`. */
import { rmSync } from 'node:fs';
import { MINUTE } from '../github/clock.js';
import { type Inputs, ROOT } from '../runner/job.js';
import { FIRST_RELEASE, unpack } from '../runner/releases.js';
import { Sandbox } from '../sandbox.js';
import { failedTicket } from './commands.js';
import { Dice } from './dice.js';
import { type Cost, LATENCY_MS, measure, METER_FLAGS, Tally } from './meter.js';
import { populate } from './population.js';
import { seconds, table } from './tables.js';

const SIZES = [10, 1000, 10_000];
const SEED = 11;
const RUNS = 9;
const COMMENTS = 2;
const MOST_SLOWER = 1.1;

interface Prepared {
  box: Sandbox;
  /** How many slots its tickets take. */
  inFlight: number;
}

interface Case {
  name: string;
  /** Brings the repository and its ledger to where the case begins. */
  before?: (prepared: Prepared) => Promise<void>;
  run: (prepared: Prepared) => Promise<Cost>;
}

/** The clock stands, since in a large backlog some ticket comes to be listed every minute. */
async function sweep(box: Sandbox, inputs: Inputs = {}): Promise<Cost> {
  const { clock } = box.hub;
  const { now } = clock;
  const cost = await measure(box, () => box.sweep({ 'worker-workflow': 'agent.yml', ...inputs }));
  clock.advance(now - clock.now);
  return cost;
}

async function catchUp(box: Sandbox, inputs?: Inputs): Promise<void> {
  for (let round = 0; round < 2; round++) {
    box.hub.clock.advance(5 * MINUTE);
    await sweep(box, inputs);
  }
}

function noRoom({ inFlight }: Prepared): Inputs {
  return { 'max-in-flight': Math.max(1, inFlight) };
}

const CASES: Case[] = [
  { name: 'Idle sweep', before: ({ box }) => catchUp(box), run: ({ box }) => sweep(box) },
  {
    name: 'Idle sweep, every slot taken',
    before(prepared) {
      const { git } = prepared.box.hub;
      git.check(git.push(), 'SUCCESS');
      return catchUp(prepared.box, noRoom(prepared));
    },
    run: (prepared) => sweep(prepared.box, noRoom(prepared)),
  },
  {
    name: 'claim, with comments to pass on',
    run({ box }) {
      const ticket = failedTicket(box, new Dice(SEED), COMMENTS);
      box.hub.tracker.label(ticket, 'orion');
      return measure(box, () => box.job({ actor: 'starter[bot]' }).step({ command: 'claim', ticket }));
    },
  },
];

async function prepare(root: string, size: number): Promise<Prepared> {
  const box = Object.assign(await Sandbox.start(), { root, latencyMs: LATENCY_MS, nodeFlags: METER_FLAGS });
  return { box, inFlight: populate(box.hub, size, SEED).inFlight };
}

const commit = process.argv[2] ?? FIRST_RELEASE;
const released = unpack(commit);
const rows = [];
for (const size of SIZES) {
  const boxes = { baseline: await prepare(released, size), action: await prepare(ROOT, size) };
  for (const { name, before, run } of CASES) {
    for (const prepared of Object.values(boxes)) await before?.(prepared);
    const tally = new Tally();
    for (let round = 0; round < RUNS; round++)
      for (const by of ['baseline', 'action'] as const) tally.add(name, by, await run(boxes[by]));
    const [then, now] = [tally.get(name, 'baseline')!, tally.get(name, 'action')!];
    rows.push([name, size, seconds(then.ms), seconds(now.ms), now.ms / then.ms, then.requests, now.requests]);
    if (now.ms > then.ms * MOST_SLOWER || now.requests > then.requests) process.exitCode = 1;
  }
  for (const { box } of Object.values(boxes)) box.stop();
}
rmSync(released, { recursive: true });
const heads = ['Case', 'Tickets', 'Seconds then', 'Seconds now', 'Ratio', 'Requests then', 'Requests now'];
console.log(table(`The action against ${commit}, as medians of ${RUNS} runs`, heads, rows));
