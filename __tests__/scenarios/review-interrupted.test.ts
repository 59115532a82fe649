import {
  baseConflicts,
  ciGreen,
  ciRed,
  HANDS_OFF,
  published,
  pulls,
  rerunEnds,
  reruns,
} from '../support/pulls.js';
import { verdicts } from '../support/stories.js';
import {
  actions,
  box,
  clock,
  DISPATCH,
  git,
  MINUTE,
  notices,
  restart,
  sweep,
  tracker,
} from '../support/scenario.js';

async function redTwice(pull) {
  ciRed(pull);
  await sweep();
  rerunEnds(pull, 'Error: again');
}

const NOTHING = { labels: ['orion-review'], failures: 0, retries: 0, reruns: 0, notices: 0 };

const STORIES = [
  ['a green pull request', (pull) => ciGreen(pull), {}],
  ['a merge', (pull) => sweep().then(() => pulls().merge(pull)), { labels: [] }],
  ['a closing', (pull) => tracker.close(pull), { labels: ['orion-failed', 'orion-needs-you'], notices: 1 }],
  ['a conflict', baseConflicts, { labels: ['orion'], failures: 1, retries: 1 }],
  ['a re-run', (pull) => ciRed(pull), { reruns: 1 }],
  ['a red check', (pull) => redTwice(pull), { labels: ['orion-failed'], failures: 1, reruns: 1 }],
  [
    'a mending',
    (pull) =>
      redTwice(pull)
        .then(() => sweep())
        .then(() => (pulls().push(pull), git.push())),
    { failures: 1 },
  ],
  ...HANDS_OFF.map(([name, act]) => [`a red one, where ${name}`, (pull) => (act(pull), ciRed(pull)), {}]),
];

/** Gives how the story ends, and how many requests the sweep made that was killed after this one. */
async function play(begin, killedAt) {
  await restart();
  const { number, pull } = await published();
  await begin(pull);
  let count = 0;
  box.api.intercept = () => (count++ === killedAt ? 'kill-after' : undefined);
  await box.sweep(DISPATCH);
  box.api.intercept = undefined;
  box.cache.evict();
  clock.advance(5 * MINUTE);
  const { report } = await sweep(DISPATCH);

  const { failures = 0, retries = 0 } = report.tickets[0]?.spent ?? {};
  expect(actions.dispatched.length).toBeLessThanOrEqual(retries);
  const labels = tracker.labelsOf(number).sort();
  return { count, end: { labels, failures, retries, reruns: reruns(pull), notices: notices(number).length } };
}

test.each(STORIES)(
  '%s ends the same, whichever request its sweep is killed after [slow]',
  async (_, begin, end) => {
    const { count } = await play(begin, -1);
    for (let killedAt = 0; killedAt < count; killedAt++)
      expect({ killedAt, ...(await play(begin, killedAt)).end }).toEqual({ killedAt, ...NOTHING, ...end });
  },
);

test('a ticket that is paused between the record of its mending and its labels stays in the report', async () => {
  const { number, pull } = await published();
  await redTwice(pull);
  await sweep();
  pulls().push(pull);
  box.api.intercept = ({ write }) => (write ? 'kill-after' : undefined);
  await box.sweep(DISPATCH);
  box.api.intercept = undefined;
  expect(tracker.labelsOf(number)).toEqual(['orion-failed']);

  tracker.label(number, 'orion-paused');
  const result = await sweep(DISPATCH);
  expect([verdicts(result), result.writes]).toEqual([{ [number]: 'wait: paused' }, []]);
});
