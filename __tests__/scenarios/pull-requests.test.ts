import { BRANCH, openPull } from '../support/publishing.js';
import { die, logged } from '../support/runs.js';
import {
  claimed,
  clock,
  DISPATCH,
  git,
  HOUR,
  jobFor,
  notices,
  pickUp,
  pushAndSweep,
  queued,
  reported,
  requeues,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';
import { verdicts, workBranch } from '../support/stories.js';

describe("when the worker's pull request is closed unmerged", () => {
  async function closedBy(closer, end = (job) => logged(job).finish('failure')) {
    const number = queued();
    const job = await claimed(number);
    const pull = openPull(number);
    await end(job);
    tracker.close(pull, closer);
    return number;
  }

  test.each([
    ['failed', undefined],
    ['died', die],
  ])('by a person, a ticket whose run %s is held', async (_, end) => {
    const number = await closedBy('maintainer', end);

    expect(verdicts(await pushAndSweep())).toEqual({ [number]: 'hold: pull-request-closed' });
    expect([requeues(number), notices(number).length]).toEqual([0, 1]);
  });

  test("by a person, a label-only worker's ticket is held, not redelivered as silent", async () => {
    const number = queued();
    pickUp(number);
    tracker.close(openPull(number));
    clock.advance(7 * HOUR);

    expect(verdicts(await sweep())).toEqual({ [number]: 'hold: pull-request-closed' });
  });

  test('by a person while the retry waits for a runner, claim refuses and the ticket is held', async () => {
    const number = queued();
    const job = await claimed(number);
    const pull = openPull(number);
    await logged(job).finish('failure');
    await pushAndSweep(DISPATCH);
    tracker.close(pull);

    const retry = jobFor(number);
    expect((await retry.step({ command: 'claim' })).code).toBe(1);
    await logged(retry).finish();

    expect(verdicts(await sweep(DISPATCH))).toEqual({ [number]: 'hold: pull-request-closed' });
  });

  test('by a bot, the ticket is retried', async () => {
    const number = await closedBy('stale[bot]');

    expect((await pushAndSweep()).report.requeued).toEqual([number]);
  });

  test('before a person last queued the ticket, it is retried', async () => {
    const number = await closedBy('maintainer');
    tracker.label(number, 'orion');
    await reported(number);

    expect((await pushAndSweep()).report.requeued).toEqual([number]);
  });
});

test.each([
  ['dies', async (number) => die(await claimed(number))],
  ['defers', (number) => reported(number, { outcome: 'deferred', 'retry-after': '10m' })],
])("a ticket whose run %s is not redelivered over a maintainer's open pull request", async (_, stall) => {
  const number = queued();
  await stall(number);
  const pull = tracker.openPull({ head: 'by-hand', body: `Closes #${number}` });
  clock.advance(HOUR);

  expect(verdicts(await sweep())).toEqual({ [number]: 'wait: taken-over' });

  tracker.close(pull);
  expect((await sweep()).report.redelivered).toEqual([number]);
});

test.each([
  ['died', die],
  ['failed', (job) => logged(job).finish('failure')],
])('claim gives the pull request and branch of a run that %s with no published', async (_, end) => {
  const number = queued();
  const job = await claimed(number);
  const pull = openPull(number);
  await end(job);
  await pushAndSweep();

  const { outputs } = await step(jobFor(number), { command: 'claim' });

  expect(outputs).toMatchObject({ 'pull-request': `${pull}`, branch: BRANCH });
});

test('claim refuses a ticket whose pull request merged while its retry waited for a runner', async () => {
  // Off the default branch, the merge does not close the ticket.
  const onDevelop = workBranch();
  const number = queued();
  const job = await claimed(number, onDevelop);
  const pull = openPull(number, { base: 'develop' });
  await logged(job).finish('failure');
  git.push('develop');
  expect((await sweep({ ...onDevelop, ...DISPATCH })).report.requeued).toEqual([number]);
  git.merge(pull);

  const { code } = await jobFor(number).step({ command: 'claim', ...onDevelop });

  expect(code).toBe(1);
  expect(tracker.labelsOf(number)).not.toContain('orion-working');
});
