import { Account } from '../sandbox/simulation/account.js';
import { seedsOf } from '../sandbox/simulation/climate.js';
import { playHistory } from '../sandbox/simulation/history.js';
import { firstCatch, SABOTAGES } from '../sandbox/simulation/sabotages.js';

const SEEDS = new Set([
  ...seedsOf(undefined, 55),
  ...seedsOf('publishes', 20),
  ...seedsOf('outages', 5),
  ...seedsOf('reviews', 15),
]);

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
    ...[
      'CI is green',
      'CI is red',
      'CI is approved',
      'conflict',
      'pushToPull',
      'approve',
      'closePull',
      'merge',
      'rerun',
      'fail',
    ],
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

test.each(SABOTAGES)('promise $promise is seen to break when $what [slow]', async (sabotage) => {
  const found = await firstCatch(sabotage, SPARE_SEEDS);
  expect(found?.how ?? `Not caught. For a new seed: npm run sabotage -- ${sabotage.promise}`).toMatch(
    /^Promise/,
  );
});

describe("the oracle's account, with the default budgets", () => {
  const [quick, long] = ['run after a quick stop', 'run after a long stop'];

  /** How many runs a ticket gets, its first included, when they end in these ways by turns. */
  function mostRuns(...events) {
    const account = new Account({ retries: 2, evictions: 2, redeliveries: 2 });
    let runs = 0;
    while (account.excusesNeeded()) account.add({ event: events[runs++ % events.length] });
    return runs;
  }

  test.each([
    ['trouble that never ends costs nine short runs', [quick], 9],
    ['or three long ones', [long], 3],
    ['a dead run does not begin the free stops anew', [...Array(6).fill(quick), 'redelivery'], 9],
    ['a real defect costs three', ['retry'], 3],
    ['a failure resets the redeliveries', ['redelivery', 'redelivery', 'retry'], 9],
  ])('%s', (_, events, runs) => expect(mostRuns(...events)).toBe(runs));
});
