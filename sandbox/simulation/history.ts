import { DAY, HOUR, MINUTE } from '../github/clock.js';
import type { Report } from './oracle.js';
import { meddle, moveBase, openTicket, rescueBranch } from './people.js';
import { type Product, runCommand } from './process.js';
import { review, runCi } from './pulls.js';
import { Violation } from './violation.js';
import { Workers } from './workers.js';
import { World } from './world.js';

const TURNS = 70;
/** Longer than any wait between an incident's probes. */
const CALM_ROUND = 9 * HOUR;
/** Enough for three tickets to go one at a time, each with nine runs before each of six failures and evictions. */
const MOST_CALM_ROUNDS = 3 * 9 * 6;

export interface Outcome {
  tally: Record<string, number>;
  error?: unknown;
}

interface Telling {
  /** Takes a line for each step. */
  story?: string[];
  product?: Product;
}

/** Plays one history: a stretch in which everything goes wrong, then a calm in which it must all come right. */
export async function playHistory(
  seed: number,
  { story, product = runCommand }: Telling = {},
): Promise<Outcome> {
  const world = new World(seed, product, story);
  const workers = new Workers(world);
  try {
    await storm(world, workers);
    await calm(world, workers);
    return { tally: world.tally };
  } catch (error) {
    return { tally: world.tally, error };
  }
}

async function storm(world: World, workers: Workers): Promise<void> {
  const { dice, hub } = world;
  for (let count = dice.pick([1, 2, 3]); count > 0; count--) openTicket(world);
  const acts = {
    sweep() {
      // Sometimes two start together, which is when they are most likely to cross.
      for (let count = dice.chance(0.2) ? 2 : 1; count > 0 && world.running('sweep').length < 2; count--)
        world.spawn(world.sweep());
    },
    wake: () => workers.wake(),
    finish: () => workers.finish(() => dice.chance(0.7)),
    push: () => moveBase(world, true),
    meddle: () => meddle(world),
    ci: () => runCi(world),
    review: () => review(world),
    async wait() {
      // A command takes seconds, and a worker that only moves labels is dead or done before its timeout.
      await world.drain();
      workers.finish((style) => style === 'labels');
      await world.drain();
      hub.clock.advance(dice.pick([3 * MINUTE, 20 * MINUTE, 90 * MINUTE, 7 * HOUR]));
    },
  };
  world.ambush = (request) => {
    rescueBranch(world, request);
    if (!request.body.includes('mutation') || !dice.chance(world.climate.ambushes)) return false;
    acts[dice.weighted({ sweep: 3, finish: 2, meddle: 4, push: 1 })]();
    workers.wake();
    return true;
  };
  for (let turn = 0; turn < TURNS; turn++) {
    const { meddling, reviewing } = world.climate;
    await acts[
      dice.weighted({
        sweep: 4,
        wake: 5,
        finish: 4,
        push: 3,
        meddle: meddling,
        wait: 2.5,
        review: reviewing,
        ci: 2 * reviewing,
      })
    ]();
    for (let steps = dice.pick([0, 1, 2, 4, 8, 30]); steps > 0 && (await world.step()); steps--);
  }
}

async function calm(world: World, workers: Workers): Promise<void> {
  const { hub } = world;
  await world.drain();
  world.faultRate = 0;
  world.ambush = undefined;
  workers.reliable = true;
  world.tell(() => "The faults stop, all but the cache's.");

  const sweepAfter = async (ms: number): Promise<Report> => {
    do {
      workers.wake();
      await world.drain();
      workers.finish(() => true);
      await world.drain();
    } while (workers.busy);
    runCi(world);
    hub.clock.advance(ms);
    const ending = world.sweep();
    world.spawn(ending);
    await world.drain();
    const report = await ending;
    if (!report?.complete) throw new Violation(8, 'a sweep is incomplete with nothing wrong.');
    return report;
  };
  const untilQuiet = async (ms: number): Promise<Report> => {
    for (let round = 0; round < MOST_CALM_ROUNDS; round++) {
      const report = await sweepAfter(ms);
      if (report.acts.length === 0) return report;
    }
    throw new Violation(3, 'sweeps never stop writing.');
  };

  moveBase(world, false);
  world.oracle.settled(await untilQuiet(CALM_ROUND), false);
  world.oracle.settled(await untilQuiet(8 * DAY), true);
}
