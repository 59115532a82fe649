import type { Report } from '../../src/report/report.js';
import { DAY, HOUR, MINUTE } from '../github/clock.js';
import { Violation } from './oracle.js';
import { meddle, moveBase, openTicket } from './people.js';
import { Workers } from './workers.js';
import { World } from './world.js';

const TURNS = 70;
const MOST_CALM_ROUNDS = 25;

export interface Outcome {
  tally: Record<string, number>;
  story: string[];
  error?: unknown;
}

/** Plays one history: a stretch in which everything goes wrong, then a calm in which it must all come right. */
export async function playHistory(seed: number): Promise<Outcome> {
  const world = new World(seed);
  const workers = new Workers(world);
  try {
    world.tell(JSON.stringify({ ...world.settings, lagMs: world.hub.lagMs, stepMs: world.hub.clock.stepMs }));
    await storm(world, workers);
    await calm(world, workers);
    return { tally: world.tally, story: world.story };
  } catch (error) {
    return { tally: world.tally, story: world.story, error };
  }
}

async function storm(world: World, workers: Workers): Promise<void> {
  const { dice, hub } = world;
  for (let count = dice.pick([1, 2, 3]); count > 0; count--) openTicket(world);
  const acts = {
    sweep() {
      // Sometimes two start together, which is when they are most likely to cross.
      for (let count = dice.chance(0.2) ? 2 : 1; count > 0 && world.running('sweep').length < 2; count--)
        void world.sweep();
    },
    wake: () => workers.wake(),
    finish: () => workers.finish(() => dice.chance(0.7)),
    push: () => moveBase(world, true),
    meddle: () => meddle(world),
    async wait() {
      // A command takes seconds, and a worker that only moves labels is dead or done before its timeout.
      await world.drain();
      workers.finish((style) => style === 'labels');
      await world.drain();
      hub.clock.advance(dice.pick([3 * MINUTE, 20 * MINUTE, 90 * MINUTE, 7 * HOUR]));
    },
  };
  for (let turn = 0; turn < TURNS; turn++) {
    await acts[dice.weighted({ sweep: 4, wake: 5, finish: 4, push: 3, meddle: 2.5, wait: 2.5 })]();
    for (let steps = dice.pick([0, 1, 2, 4, 8, 30]); steps > 0 && (await world.step()); steps--);
  }
}

async function calm(world: World, workers: Workers): Promise<void> {
  const { hub } = world;
  await world.drain();
  world.faultRate = 0;
  world.ledgers.faulty = false;
  workers.reliable = true;
  world.tell('The faults stop.');

  const sweepAfter = async (ms: number): Promise<Report> => {
    do {
      workers.wake();
      await world.drain();
      workers.finish(() => true);
      await world.drain();
    } while (workers.busy);
    hub.clock.advance(ms);
    const ending = world.sweep();
    await world.drain();
    const result = await ending;
    if (typeof result !== 'object' || !result.value.complete)
      throw new Violation(8, 'a sweep is incomplete with nothing wrong.');
    return result.value;
  };
  const untilQuiet = async (ms: number): Promise<Report> => {
    for (let round = 0; round < MOST_CALM_ROUNDS; round++) {
      const report = await sweepAfter(ms);
      if (report.acts.length === 0) return report;
    }
    throw new Violation(3, 'sweeps never stop writing.');
  };

  moveBase(world, false);
  accountFor(await untilQuiet(9 * HOUR), world, false);
  accountFor(await untilQuiet(8 * DAY), world, true);
}

/** Every ticket is done, waits for a stated reason, or is under NEEDS YOU. After a week, only a pause may wait. */
function accountFor(
  { tickets, needsYou }: Report,
  { hub, oracle, tickets: numbers }: World,
  weekLater: boolean,
): void {
  for (const number of numbers) {
    const issue = hub.tracker.threads.get(number);
    if (!issue || issue.closedAt || oracle.truth(number).play !== 'in') continue;
    const decision = tickets.find((ticket) => ticket.number === number)?.decision;
    if (!decision || decision.act === 'leave')
      throw new Violation(3, `#${number} is in play, and no sweep speaks of it.`);
    const seen = needsYou.includes(number) || decision.reason === 'paused';
    if (decision.reason === 'unread' || (weekLater && !seen))
      throw new Violation(8, `#${number} waits unseen: ${decision.reason}.`);
  }
}
