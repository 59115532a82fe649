import { openPull } from '../support/publishing.js';
import { die, logged, timeOut } from '../support/runs.js';
import {
  actions,
  ACTIONS_BOT,
  claimed,
  clock,
  DISPATCH,
  HOUR,
  jobFor,
  pickUp,
  pushAndSweep,
  queued,
  requeues,
  sweep,
  tracker,
} from '../support/scenario.js';
import { lastDispatch, retried, verdicts } from '../support/stories.js';

test.each([
  ['failure', ['redeliver: run-died'], ['orion']],
  ['success', [], []],
])('a dispatched run that only takes the queue label off decides by its %s', async (end, said, labels) => {
  const number = await retried(DISPATCH);
  tracker.unlabel(number, 'orion', ACTIONS_BOT);
  expect(verdicts(await sweep(DISPATCH))).toEqual({ [number]: 'wait: working' });
  actions.end(lastDispatch(), end);
  expect(Object.values(verdicts(await sweep(DISPATCH))).filter((one) => !one.startsWith('leave'))).toEqual(
    said,
  );
  expect(tracker.labelsOf(number)).toEqual(labels);
});

test('a green run is not done if its comments were deleted and its label is still on', async () => {
  const number = await retried(DISPATCH);
  pickUp(number);
  tracker.deleteComments(number);
  actions.end(lastDispatch(), 'success');
  expect(verdicts(await sweep(DISPATCH))).toEqual({ [number]: 'wait: working' });
});

describe('when a clean-up step takes the working label off', () => {
  async function cleanedUp() {
    const number = queued();
    const job = await claimed(number);
    tracker.unlabel(number, 'orion-working', ACTIONS_BOT);
    return { number, job };
  }

  test.each([
    ['dies', die, 'redeliver: run-died'],
    ['times out', timeOut, 'redeliver: run-died'],
    ['fails, and its post step says so', (job) => logged(job).finish('failure'), 'wait: base-unmoved'],
  ])('a run that %s decides the ticket', async (_, end, verdict) => {
    const { number, job } = await cleanedUp();

    await end(job);

    expect(verdicts(await sweep())).toEqual({ [number]: verdict });
  });

  test('the ticket is working for as long as the run is', async () => {
    const { number, job } = await cleanedUp();
    clock.advance(HOUR);
    expect(verdicts(await sweep())).toEqual({ [number]: 'wait: working' });

    die(job);
    expect((await sweep()).report.redelivered).toEqual([number]);
  });

  test('a run that succeeds has finished it', async () => {
    const { number, job } = await cleanedUp();
    openPull(number);
    job.end('success');

    const { report } = await pushAndSweep();

    expect([report.needsYou, requeues(number), tracker.labelsOf(number)]).toEqual([[], 0, ['orion-review']]);
  });

  test('a dispatched run that never claimed decides it too', async () => {
    const number = await retried(DISPATCH);
    const job = jobFor(number);
    pickUp(number);
    tracker.unlabel(number, 'orion-working', ACTIONS_BOT);
    die(job);

    expect((await sweep(DISPATCH)).report.redelivered).toEqual([number]);
  });
});
