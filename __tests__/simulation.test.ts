import { Clock, DAY, HOUR, MINUTE } from '../sandbox/github/clock.js';
import { seedsOf } from '../sandbox/simulation/climate.js';
import { playHistory } from '../sandbox/simulation/history.js';
import { Incidents } from '../sandbox/simulation/incidents.js';
import { firstCatch, SABOTAGES } from '../sandbox/simulation/sabotages.js';

const SEEDS = new Set([...seedsOf(undefined, 55), ...seedsOf('publishes', 20), ...seedsOf('outages', 5)]);

/** A change to the product's requests changes every history, so a sabotage's known seed may stop catching it. */
const SPARE_SEEDS = 20;

test('every promise holds through histories of faults, and each history converges', async () => {
  const happened = new Set();
  const violations = [];
  for (const seed of SEEDS) {
    const { tally, error } = await playHistory(seed);
    for (const what of Object.keys(tally)) happened.add(what);
    if (error) violations.push(`npm run simulate -- --seed ${seed}: ${error.message}`);
  }
  expect(violations).toEqual([]);
  // A set of histories in which nothing much happens would prove nothing.
  const wanted = [
    ...['retry', 'redeliver', 'hold', 'remove-orphan', 'clear-mark', 'overlapping sweeps', 'force pushes'],
    ...['kill-before', 'kill-after', 'lost-reply', 'outage', 'rate-limit', 'secondary-limit', 'partial'],
    ...['deleteComments', 'editComments', 'deleteOrTransfer', 'pause', 'cancel', 'requeue', 'pushToBranch'],
    ...['sweeps with a personal token', 'requeues with a personal token', 'clean-ups before a failure'],
    ...['swaps in two steps', 'starts over an old working label', 'outages in a log', 'wrong diagnoses'],
  ];
  expect(wanted.filter((what) => !happened.has(what))).toEqual([]);
});

test('a seed plays the same history every time', async () => {
  const [first, second] = [[], []];
  for (const story of [first, second]) await playHistory(7, { story });
  expect(first.length).toBeGreaterThan(100);
  expect(second).toEqual(first);
});

test.each(SABOTAGES)('promise $promise is seen to break when $what', async (sabotage) => {
  const found = await firstCatch(sabotage, SPARE_SEEDS);
  expect(found?.how ?? `Not caught. For a new seed: npm run sabotage -- ${sabotage.promise}`).toMatch(
    /^Promise/,
  );
});

describe('the oracle lets a probe go free', () => {
  const ticket = () => ({ play: 'in', issue: {}, has: () => false });

  /** Which sends are free, when each comes so long after a run that took `runMs` to stop. */
  function freeAfter(waits, runMs = MINUTE) {
    const clock = new Clock();
    const [incidents, stopped] = [new Incidents(clock), ticket()];
    return waits.map((wait) => {
      clock.advance(runMs);
      incidents.stopped(stopped, clock.now - runMs);
      clock.advance(wait);
      return incidents.sends(stopped, {}, clock.now);
    });
  }

  test.each([
    ['after the first, as the wait doubles to 8 hours', [0.5, 1, 2, 4, 8, 8], [0, 1, 1, 1, 1, 1]],
    ['not before the wait has doubled', [0.5, 1, 1], [0, 1, 0]],
    ['not after two weeks', [0.5, (13 * DAY) / HOUR, 24], [0, 1, 0]],
  ])('%s', (_, hours, free) => {
    expect(freeAfter(hours.map((count) => count * HOUR))).toEqual(free.map(Boolean));
  });

  test('not when the last one ran for over 15 minutes', () => {
    expect(freeAfter([HOUR, HOUR], 16 * MINUTE)).toEqual([false, false]);
  });

  test('one at a time, until the incident closes', () => {
    const clock = new Clock();
    const [incidents, tickets] = [new Incidents(clock), [ticket(), ticket()]];
    const sendAll = (meanwhile) => {
      for (const stopped of tickets) incidents.stopped(stopped, clock.now);
      clock.advance(8 * HOUR);
      meanwhile?.();
      const sweep = {};
      return tickets.map((stopped) => incidents.sends(stopped, sweep, clock.now));
    };
    sendAll();
    expect(sendAll()).toEqual([true, false]);
    expect(sendAll(() => incidents.close())).toEqual([true, true]);
  });
});
