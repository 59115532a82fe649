import { CACHES, merged, reasons } from '../support/gates.js';
import { box, claimed, clock, DISPATCH, jobFor, queued, sweep, tracker } from '../support/scenario.js';
import { reportOn } from '../support/stories.js';

const claim = (number) => jobFor(number).step({ command: 'claim' });

/** A ticket whose first claim was deferred, and its blocker. */
async function deferred() {
  const blocker = tracker.openIssue();
  const number = queued({ body: `Depends on #${blocker}` });
  const job = jobFor(number);
  const result = await job.step({ command: 'claim' });
  await job.finish();
  return { number, blocker, result };
}

test('a first claim of a blocked ticket fails, and the ticket says what it waits for and how to start it', async () => {
  const { number, blocker, result } = await deferred();

  expect([result.code, result.stdout]).toEqual([
    1,
    expect.stringContaining(`it waits for #${blocker} to land`),
  ]);
  expect(tracker.comments(number)).toMatchObject([
    { body: expect.stringMatching(/waits for #1 .*add `orion` again/) },
  ]);
  expect(tracker.labelsOf(number)).toEqual(['orion-working']);
});

describe.each(CACHES)('with the cache $cache', ({ sweep }) => {
  test('a chain that is labelled at once runs in order, once each, and spends nothing', async () => {
    const inputs = { ...DISPATCH, 'max-redeliveries': 0 };
    const first = queued();
    const second = queued({ body: `Blocked by #${first}` });
    const third = queued();
    tracker.block(third, second);
    const worked = [];
    async function run(number) {
      const job = jobFor(number);
      if ((await job.step({ command: 'claim' })).code === 0) worked.push(number);
      await job.finish();
    }
    for (const number of [third, second, first]) await run(number);
    const waiting = await sweep(inputs);
    expect([reasons(waiting, second, third), waiting.outputs.incident]).toEqual([['blocked', 'blocked'], '']);

    for (const [landed, next] of [
      [first, second],
      [second, third],
    ]) {
      merged(`Fixes #${landed}`);
      const result = await sweep(inputs);
      expect(result.report.redelivered).toEqual([next]);
      expect(reportOn(result, next).spent).toMatchObject({ retries: 0, redeliveries: 0 });
      await run(next);
    }
    expect(worked).toEqual([first, second, third]);
  });
});

test.each([
  ['a second label', (number) => tracker.label(number, 'orion')],
  ['requeue', (number) => box.program(['requeue', `${number}`])],
  ['a sweep, once its text names no blocker,', (number) => (tracker.editBody(number, 'Ready.'), sweep())],
])('%s starts it all the same', async (_, start) => {
  const { number } = await deferred();
  await start(number);

  expect((await claim(number)).code).toBe(0);
});

test('requeue starts a blocked ticket that was never queued', async () => {
  const number = tracker.openIssue({ body: `Depends on #${tracker.openIssue()}` });
  await box.program(['requeue', `${number}`]);

  expect((await claim(number)).code).toBe(0);
});

test('a blocker that has landed, or cannot be found, defers nothing', async () => {
  const blocker = tracker.openIssue();
  tracker.close(blocker);
  const number = queued({ body: `Depends on #${blocker} and #999` });
  await claimed(number);

  expect((await sweep()).decision(number).reason).toBe('working');
});

test('a deferral does not end the attempt of a run that has claimed the ticket meanwhile', async () => {
  const blocker = tracker.openIssue();
  const number = queued({ body: `Depends on #${blocker}` });
  let job;
  box.api.intercept = async ({ text }) => {
    if (!text.includes('addComment')) return;
    box.api.intercept = undefined;
    tracker.close(blocker);
    job = await claimed(number);
  };
  clock.stepMs = 0;
  expect((await claim(number)).code).toBe(1);

  job.fail('Run ./agent', 'Error: no');
  await job.finish();
  expect(reportOn(await sweep(DISPATCH), number).attempts).toEqual(['failed']);
});
