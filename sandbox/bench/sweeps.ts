import { MINUTE } from '../github/clock.js';
import type { Inputs } from '../runner/job.js';
import type { Sandbox } from '../sandbox.js';
import { loseLedger, runBaseline, sweepThrough } from './fronts.js';
import { type Cost, type Front, FRONTS, measure, Tally } from './meter.js';
import type { Population } from './population.js';

export const SWEEPS = {
  idle: 'Idle, warm ledger',
  backlog: 'Idle, every slot taken',
  cold: 'Cold, no ledger',
  requeue: 'Ten requeued and dispatched',
  outage: 'Idle, cache down',
};
export type SweepCase = keyof typeof SWEEPS;

const REQUEUED = 10;

interface Plan {
  /** Of the idle cases. The others run once. */
  runs: number;
  /** The baseline's bundle, if it is to be timed. */
  baseline?: string;
  outage: boolean;
}

/** Runners take turns within each case, so that a busy moment on the machine hits them alike. */
export async function measureSweeps(
  box: Sandbox,
  population: Population,
  plan: Plan,
): Promise<{ sweeps: Tally<SweepCase>; ledgerBytes: number }> {
  const { git, clock, tracker, actions } = box.hub;
  const tally = new Tally<SweepCase>();
  const size = Object.values(population.tickets).flat().length;
  let ledgerBytes = 0;
  const inputs: Inputs = {
    'worker-workflow': 'agent.yml',
    'max-in-flight': population.inFlight + REQUEUED,
    // The largest backlogs have had thousands of retries in their last day.
    'max-runs-per-day': 100_000,
  };

  // A figure counts only if the sweep did the whole of its work.
  const sweep = (front: Front, requeued = 0): Promise<Cost> =>
    measure(box, async () => {
      const result = await sweepThrough(front, box, inputs);
      if (result.ledger) ledgerBytes = Math.max(ledgerBytes, Buffer.byteLength(result.ledger));
      const { complete, tickets = [], requeued: done = [], warnings } = result.report ?? {};
      if (complete && tickets.length === size && done.length === requeued) return result;
      const found = { complete, tickets: tickets.length, requeued: done.length, warnings };
      throw new Error(
        `The ${front}'s sweep went wrong: ${JSON.stringify(found)}\n${result.stderr.slice(-2000)}`,
      );
    });
  // In a large backlog some ticket comes to be listed every minute, which is news. So an idle sweep's clock stands.
  const idle = async (front: Front): Promise<Cost> => {
    const { now } = clock;
    const cost = await sweep(front);
    clock.advance(now - clock.now);
    return cost;
  };
  const catchUp = async (): Promise<void> => {
    clock.advance(5 * MINUTE);
    for (const front of FRONTS) await idle(front);
  };
  const rounds = async (count: number, turn: (front: Front) => Promise<void>): Promise<void> => {
    for (let round = 0; round < count; round++) for (const front of FRONTS) await turn(front);
  };

  await rounds(1, async (front) => {
    loseLedger(front, box);
    tally.add('cold', front, await sweep(front));
  });

  const { baseline } = plan;
  if (baseline) await runBaseline(baseline, box);
  await catchUp();
  await rounds(plan.runs, async (front) => {
    if (baseline && front === 'action')
      tally.add('idle', 'baseline', await measure(box, () => runBaseline(baseline, box)));
    tally.add('idle', front, await idle(front));
  });

  if (plan.outage) {
    box.cache.condition = 'down';
    tally.add('outage', 'action', await sweep('action'));
    box.cache.condition = 'up';
  }

  // Canaries hold some back, so there must be tickets to spare.
  if (population.tickets.waiting.length < 2 * REQUEUED * FRONTS.length) return { sweeps: tally, ledgerBytes };
  git.check(git.push(), 'SUCCESS');
  const { stepMs } = clock;
  // All of a sweep's writes then fall in one minute of GitHub's limit.
  clock.stepMs = 0;
  await rounds(1, async (front) => {
    // A paused ticket gives up its slot, and stays in play.
    for (const run of actions.dispatched) tracker.label(Number(run.inputs.ticket), 'orion-paused');
    tally.add('requeue', front, await sweep(front, REQUEUED));
  });
  clock.stepMs = stepMs;

  await catchUp();
  await rounds(plan.runs, async (front) => tally.add('backlog', front, await idle(front)));
  return { sweeps: tally, ledgerBytes };
}
