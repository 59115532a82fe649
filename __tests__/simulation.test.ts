import { playHistory } from '../sandbox/simulation/history.js';

/** Rare crossings of a worker's command with another's, a sweep or a person's label. */
const CROSSINGS = [
  833, 2353, 2422, 2966, 3159, 3427, 3765, 4245, 5735, 5833, 6450, 6937, 7640, 9599, 10865, 11714, 13225,
  14101, 16733, 19716, 21659, 29829, 31192, 35240, 48191,
];
const SEEDS = [...Array.from({ length: 120 }, (_, index) => index + 1), ...CROSSINGS];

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
  expect([...happened]).toEqual(
    expect.arrayContaining([
      ...['retry', 'redeliver', 'hold', 'remove-orphan', 'clear-mark', 'overlapping sweeps', 'force pushes'],
      ...['kill-before', 'kill-after', 'lost-reply', 'outage', 'rate-limit', 'secondary-limit', 'partial'],
      ...['deleteComments', 'deleteOrTransfer', 'pause', 'cancel', 'requeue', 'pushToBranch'],
    ]),
  );
});

test('a seed plays the same history every time', async () => {
  const [first, second] = [await playHistory(7), await playHistory(7)];
  expect(first.story.length).toBeGreaterThan(100);
  expect(second.story).toEqual(first.story);
});
