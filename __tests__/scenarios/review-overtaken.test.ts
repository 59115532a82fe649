import { CACHES, reasons, without } from '../support/gates.js';
import { NO_MODULE, work } from '../support/outages.js';
import {
  baseConflicts,
  ciGreen,
  ciRed,
  ciRunning,
  HANDS_OFF,
  published,
  pulls,
  rerunEnds,
  reruns,
} from '../support/pulls.js';
import {
  actions,
  ACTIONS_BOT,
  box,
  claimed,
  clock,
  DAY,
  DISPATCH,
  git,
  HOUR,
  jobFor,
  notices,
  step,
  tracker,
} from '../support/scenario.js';

describe.each(CACHES)('with the cache $cache', (cache) => {
  const sweep = (options) => cache.sweep(DISPATCH, options);
  const reportOfCi = (pull) =>
    step(box.job(), { command: 'report', outcome: 'failed', 'pull-request': pull });

  /** A conflicting pull request whose retry has been dispatched. */
  async function sent() {
    const one = await published();
    baseConflicts(one.pull);
    await sweep();
    return one;
  }

  async function expectNoMoreRuns(number, labels) {
    const runs = actions.dispatched.length;
    git.push();
    await sweep();
    expect([actions.dispatched.length, tracker.labelsOf(number)]).toEqual([runs, labels]);
  }

  test("no agent goes to an approved pull request that CI's own workflow has reported", async () => {
    const { number, pull } = await published();
    pulls().approve(pull);
    ciRed(pull);
    await reportOfCi(pull);

    await expectNoMoreRuns(number, ['orion-review']);
  });

  test('nor to one that it reported and that passed its re-run', async () => {
    const { number, pull } = await published();
    ciRed(pull);
    await sweep();
    await reportOfCi(pull);
    rerunEnds(pull);

    await expectNoMoreRuns(number, ['orion-review']);
  });

  test('a failure that it reported with every check green is retried', async () => {
    const { number, pull } = await published();
    ciGreen(pull);
    await reportOfCi(pull);
    git.push();

    expect((await sweep()).report.requeued).toEqual([number]);
  });

  test('a run that a person asked for is retried on a green pull request, until they take that', async () => {
    const { number, pull } = await published();
    ciGreen(pull);
    tracker.label(number, 'orion');
    await work(number, NO_MODULE);
    git.push();
    expect((await sweep()).report.requeued).toEqual([number]);
    await work(number, 'Error: another');
    pulls().enqueue(pull);
    git.push();

    expect((await sweep()).decision(number)).toMatchObject({ act: 'list', reason: 'hands-off' });
  });

  test('a retry that died after its push is not sent again once CI is green', async () => {
    const { number, pull } = await sent();
    const job = await claimed(number);
    pulls().mergeBase(pull, { by: ACTIONS_BOT });
    job.end('cancelled');
    const run = ciRunning(pull);
    expect(reasons(await sweep(), number)).toEqual(['ci-running']);
    pulls().endCi(run);

    await expectNoMoreRuns(number, ['orion-review']);
  });

  test('a person who closes it is answered once, though a claim was killed before its label', async () => {
    const { number, pull } = await sent();
    const job = jobFor(number);
    box.api.intercept = ({ text }) => (text.includes('addLabelsToLabelable') ? 'kill-before' : undefined);
    await job.step({ command: 'claim' });
    box.api.intercept = undefined;
    job.end('cancelled');
    tracker.close(pull);

    expect((await sweep()).decision(number)).toMatchObject({ act: 'hold', reason: 'pull-request-closed' });
    await expectNoMoreRuns(number, ['orion-failed', 'orion-needs-you']);
    expect(notices(number)).toHaveLength(1);
  });

  test.each(HANDS_OFF)('a run that was sent may not claim if %s meanwhile', async (_, act) => {
    const { number, pull } = await sent();
    act(pull);
    const job = jobFor(number);
    expect((await job.step({ command: 'claim' })).code).toBe(1);
    await job.finish();

    await expectNoMoreRuns(number, ['orion-review']);
  });

  test('a recorded pull request that merges ends the retries, though it closes nothing', async () => {
    const { number, pull } = await published({ pull: { body: 'A first part' } });
    baseConflicts(pull);
    await sweep();
    await work(number, NO_MODULE);
    pulls().mergeBase(pull);
    pulls().merge(pull);

    await expectNoMoreRuns(number, []);
  });

  test('a run that needed no agent needs none when it is sent again', async () => {
    const { number, pull } = await published();
    ciRed(pull, 'sh: 1: protoc: not found');
    await sweep();
    rerunEnds(pull, 'sh: 1: protoc: not found');
    git.push(undefined, { message: 'Install protoc' });
    await sweep();
    (await claimed(number)).end('cancelled');
    await sweep();

    expect((await step(jobFor(number), { command: 'claim' })).outputs).toMatchObject({
      attempt: '3',
      'needs-agent': 'false',
    });
  });

  test('an optional red check starts nothing when the required one was cancelled', async () => {
    const { pull } = await published();
    pulls().required.add('test');
    pulls().endCi(ciRunning(pull), { test: 'cancelled' });
    ciRed(pull, NO_MODULE, { workflow: 'lint.yml', jobs: ['lint'] });
    await sweep();

    expect([reruns(pull), actions.dispatched]).toEqual([0, []]);
  });

  test.each([
    ['the first sweep is nine days late', () => clock.advance(9 * DAY)],
    ['sweeps lacked pull-requests: read', () => (clock.advance(2 * HOUR), sweep(without('pull-requests')))],
  ])('a pull request is followed though %s', async (_, delay) => {
    const { number, pull } = await published();
    ciRed(pull);
    await delay();

    expect((await sweep()).decision(number).act).toBe('rerun');
  });

  test('a locked ticket in review is listed', async () => {
    const { number } = await published();
    tracker.lock(number);

    expect((await sweep()).decision(number)).toMatchObject({ act: 'list', reason: 'locked' });
  });
});
