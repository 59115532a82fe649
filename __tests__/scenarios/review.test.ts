import { CACHES, reasons, without } from '../support/gates.js';
import { NO_MODULE } from '../support/outages.js';
import {
  baseConflicts,
  ciAwaitingApproval,
  ciGreen,
  ciRed,
  ciRunning,
  HANDS_OFF,
  published,
  pulls,
  republished,
  rerunEnds,
  reruns,
} from '../support/pulls.js';
import {
  actions,
  box,
  claimed,
  clock,
  DAY,
  DISPATCH,
  git,
  HOUR,
  jobFor,
  MINUTE,
  notices,
  pickUp,
  queued,
  reported,
  step,
  sweep as sweepWithCache,
  tracker,
} from '../support/scenario.js';
import { reportOn } from '../support/stories.js';

const BUG = 'TypeError: total is not a function';
const NO_PROTOC = 'sh: 1: protoc: not found';
const OUTAGE =
  'npm error code ECONNRESET\nnpm error network request to https://packages.example.com/left-pad failed, reason: read ECONNRESET';
const NO_KEY = 'Invalid API key · Please run /login';
const COPILOT = 'copilot-swe-agent[bot]';

describe.each(CACHES)('with the cache $cache', (cache) => {
  const sweep = (inputs = {}, options = {}) => cache.sweep({ ...DISPATCH, ...inputs }, options);
  const decided = async (number, inputs) => (await sweep(inputs)).decision(number);

  /** A pull request that is red in its re-run too. */
  async function redTwice(log = BUG) {
    const work = await published();
    ciRed(work.pull, log);
    await sweep();
    rerunEnds(work.pull, log);
    return work;
  }

  test('a green pull request waits for a review, is listed after a week, and its merge takes our labels off', async () => {
    const { number, pull } = await published();
    ciGreen(pull);
    expect(await decided(number)).toMatchObject({
      act: 'wait',
      reason: 'pull-request-open',
      pull,
      green: true,
    });
    expect(tracker.labelsOf(number)).toEqual(['orion-review']);
    clock.advance(10 * DAY);
    const listed = await sweep();
    expect([listed.report.needsYou, listed.writes, listed.report.totals.merged]).toEqual([[number], [], 0]);

    pulls().merge(pull);

    expect((await sweep()).report.totals).toMatchObject({ merged: 1, rescued: 0 });
    expect(tracker.labelsOf(number)).toEqual([]);
    const after = await sweep();
    expect([after.report.tickets, after.writes, after.report.totals.merged]).toEqual([[], [], 1]);
  });

  test('one that merges before any sweep has seen it is counted', async () => {
    pulls().merge((await published()).pull);

    expect([(await sweep()).report.totals.merged, tracker.labelsOf(1)]).toEqual([1, []]);
  });

  test.each(['maintainer', 'stale[bot]'])(
    'one that %s closes unmerged holds its ticket until a person queues it',
    async (by) => {
      const { number, pull } = await published();
      await sweep();
      tracker.close(pull, by);
      expect(await decided(number)).toMatchObject({ act: 'hold', reason: 'pull-request-closed', about: by });
      git.push();
      expect([(await decided(number)).act, notices(number).length]).toEqual(['stay-held', 1]);
      expect(tracker.labelsOf(number).sort()).toEqual(['orion-failed', 'orion-needs-you']);

      tracker.label(number, 'orion');

      expect(await decided(number)).toMatchObject({ reason: 'queued' });
    },
  );

  test.each([
    ['waits for its retry', () => {}],
    ['has been sent again', () => (git.push(), sweep())],
    ['is being worked on', async (number) => (git.push(), await sweep(), claimed(number))],
  ])("a person's closing of it holds a ticket that %s", async (_, moveOn) => {
    const { number, pull } = await redTwice();
    await sweep();
    await moveOn(number);
    tracker.close(pull);

    expect(await decided(number)).toMatchObject({ act: 'hold', reason: 'pull-request-closed' });
  });

  test('closing one that a newer one has superseded holds nothing', async () => {
    const { number, pull: old } = await published();
    tracker.label(number, 'orion');
    const { pull } = await published({ number, branch: 'agent/second' });
    tracker.close(old);
    baseConflicts(pull);

    expect((await sweep()).report.requeued).toEqual([number]);
  });

  test('a ticket that is flagged in review stays in sight, and its trouble is only listed', async () => {
    const { number, pull } = await published();
    tracker.label(number, 'orion-needs-you');
    expect(reasons(await sweep(), number)).toEqual(['pull-request-open']);
    baseConflicts(pull);

    expect((await sweep()).decision(number)).toMatchObject({ act: 'list', reason: 'conflict' });
    expect([actions.dispatched, tracker.labelsOf(number)]).toEqual([[], ['orion-needs-you', 'orion-review']]);
  });

  test('a run keeps its claim when the closing of its pull request holds the ticket', async () => {
    const { number, pull } = await published();
    baseConflicts(pull);
    await sweep();
    await claimed(number);
    tracker.close(pull);
    await sweep();
    tracker.label(number, 'orion');

    const second = await jobFor(number).step({ command: 'claim' });

    expect([second.code, second.stdout]).toEqual([1, expect.stringMatching(/another run/i)]);
  });

  test('a run that fails after a conflict on an unknown base waits for the base to move', async () => {
    git.push('other');
    const { number, pull } = await published({ claim: { 'base-branch': 'other' } });
    baseConflicts(pull);
    await sweep({ 'max-runs-per-day': 0 });
    tracker.label(number, 'orion');
    await step(await claimed(number), { command: 'report', outcome: 'failed' });

    const { code, decision } = await sweep();

    expect([code, decision(number).reason]).toEqual([0, 'base-unmoved']);
  });

  test('one with no push for max-age is listed, and none of its checks is read', async () => {
    const { number, pull } = await published();
    await sweep();
    ciRed(pull);
    clock.advance(31 * DAY);

    const { decision, requests, writes } = await sweep();

    expect([decision(number), writes]).toMatchObject([{ act: 'list', reason: 'pull-request-idle' }, []]);
    expect(requests.filter(({ text }) => text.includes('statusCheckRollup'))).toEqual([]);
  });

  test('a conflict is a failure with no cause, and the agent goes at once, to the same pull request', async () => {
    const work = await published();
    baseConflicts(work.pull);
    const result = await sweep();
    expect(reportOn(result, work.number)).toMatchObject({
      decision: { act: 'retry' },
      spent: { failures: 1, retries: 1 },
    });
    expect(result.summary).toContain('Its pull request conflicts with the base');
    expect([reportOn(result, work.number).cause, tracker.labelsOf(work.number)]).toEqual([
      undefined,
      ['orion'],
    ]);

    const { outputs } = await step(box.job(actions.dispatched[0]), { command: 'claim' });

    expect(outputs).toMatchObject({
      'needs-agent': 'true',
      'pull-request': `${work.pull}`,
      branch: work.branch,
    });
    expect(outputs.context).toContain('conflicts with the base');
  });

  test.each([
    ['ci-unapproved', (pull) => ciAwaitingApproval(pull)],
    ['changes-requested', (pull) => (ciRed(pull), pulls().requestChanges(pull))],
    ['left-merge-queue', (pull) => (ciGreen(pull), pulls().enqueue(pull), pulls().eject(pull))],
  ])('%s is listed after an hour, and starts nothing', async (reason, act) => {
    const { number, pull } = await published();
    clock.advance(MINUTE);
    act(pull);
    expect(await decided(number)).toMatchObject({ act: 'wait', reason });
    clock.advance(HOUR);

    expect(await decided(number)).toMatchObject({ act: 'list', reason });
    expect([reruns(pull), actions.dispatched]).toEqual([0, []]);
  });

  test.each([
    ['a check is unfinished', (pull) => ciRunning(pull)],
    ['GitHub does not say whether it merges', (pull) => (ciRed(pull), (pulls().unknownAnswers = Infinity))],
  ])('it waits while %s, and is listed after max-hold', async (_, act) => {
    const { number, pull } = await published();
    act(pull);
    expect(await decided(number)).toMatchObject({ act: 'wait', reason: 'ci-running' });
    clock.advance(DAY);

    expect([await decided(number), reruns(pull)]).toMatchObject([{ act: 'list', reason: 'ci-running' }, 0]);
  });

  test('a flaky check is re-run once, is said to have been, and its merge is a rescue with no run', async () => {
    const { number, pull } = await published();
    ciRed(pull, BUG);
    expect(await decided(number)).toMatchObject({ act: 'rerun', check: 'test', error: BUG });
    expect([(await decided(number)).reason, reruns(pull)]).toEqual(['ci-running', 1]);
    rerunEnds(pull);
    const green = await sweep();
    expect([green.decision(number).passedOnRerun, green.report.totals.rescued]).toEqual([['test'], 0]);

    pulls().merge(pull);

    expect((await sweep()).report.totals).toMatchObject({ runs: 0, merged: 1, rescued: 1 });
  });

  test('an outage in CI is re-run three times, an hour apart, and then is a failure that opens no incident', async () => {
    const { number, pull } = await published();
    ciRed(pull, OUTAGE);
    await sweep();
    for (const count of [1, 2]) {
      rerunEnds(pull, OUTAGE);
      expect([(await decided(number)).reason, reruns(pull)]).toEqual(['ci-outage', count]);
      clock.advance(HOUR);
      await sweep();
    }
    rerunEnds(pull, OUTAGE);

    const result = await sweep();

    expect([reruns(pull), reportOn(result, number).spent.failures, result.outputs.incident]).toEqual([
      3,
      1,
      '',
    ]);
  });

  test("a check that is red twice is one failure, and the agent gets CI's own error once the base has moved", async () => {
    const work = await redTwice();
    const { number, pull } = work;
    expect(reportOn(await sweep(), number)).toMatchObject({
      lastError: BUG,
      decision: { act: 'wait', reason: 'base-unmoved' },
    });
    clock.advance(2 * HOUR);
    expect(reportOn(await sweep(), number)).toMatchObject({
      spent: { failures: 1 },
      decision: { act: 'list', check: 'test' },
    });
    expect(tracker.labelsOf(number)).toEqual(['orion-failed']);
    git.push();
    expect((await sweep()).summary).toMatch(/### Requeued[^]*`test` is red, and the base has moved/);

    const { outputs } = await step(jobFor(number), { command: 'claim' });

    expect(outputs).toMatchObject({ 'needs-agent': 'true', context: expect.stringContaining(BUG) });
    expect(reruns(pull)).toBe(1);
  });

  test('its failed base is the one that CI tested, so a move during CI counts', async () => {
    const { number, pull } = await published();
    git.push();
    clock.advance(MINUTE);
    ciRed(pull, BUG);
    await sweep();
    rerunEnds(pull, BUG);
    expect(reasons(await sweep(), number)).toEqual(['base-unmoved']);

    const other = await published();
    ciRed(other.pull, NO_MODULE);
    clock.advance(MINUTE);
    git.push();
    await sweep();
    rerunEnds(other.pull, NO_MODULE);
    expect((await sweep()).report.requeued).toEqual([other.number]);
  });

  test('after a sign of a fix the worker needs no agent, and the ticket is rescued only by its merge', async () => {
    const work = await redTwice(NO_PROTOC);
    await sweep();
    git.push(undefined, { message: 'ci: install protoc' });
    expect(await decided(work.number)).toMatchObject({ act: 'retry', agentless: true });
    const job = jobFor(work.number);
    expect((await step(job, { command: 'claim' })).outputs['needs-agent']).toBe('false');
    pulls().mergeBase(work.pull, { by: 'github-actions[bot]' });
    await job.finish();
    ciGreen(work.pull);
    expect((await sweep()).report.totals).toMatchObject({ runs: 1, rescued: 0 });

    pulls().merge(work.pull);

    expect((await sweep()).report.totals).toMatchObject({ merged: 1, rescued: 1 });
  });

  test('where merging the base has not helped, the next retry has the agent, whatever signs there are', async () => {
    const work = await redTwice(NO_PROTOC);
    await sweep();
    git.push(undefined, { message: 'ci: install protoc' });
    expect(await decided(work.number)).toMatchObject({ act: 'retry', agentless: true });
    await republished(work);
    ciRed(work.pull, NO_PROTOC);
    await sweep();
    rerunEnds(work.pull, NO_PROTOC);
    await sweep();
    git.push(undefined, { message: 'ci: install protoc, really' });

    expect((await sweep()).report.requeued).toEqual([work.number]);
    expect((await step(jobFor(work.number), { command: 'claim' })).outputs['needs-agent']).toBe('true');
  });

  test('a check that is red on the base gets no re-run, waits for green, and then needs no agent', async () => {
    git.check(git.push(), 'FAILURE');
    const { number, pull } = await published();
    ciRed(pull, BUG);
    git.check(git.push(), 'FAILURE');
    expect([reasons(await sweep(), number), reruns(pull)]).toEqual([['red-base'], 0]);

    git.check(git.push(), 'SUCCESS');

    expect(await decided(number)).toMatchObject({ act: 'retry', agentless: true });
  });

  test('of three with one cause, one tries, and the rest follow when it has passed CI and not before', async () => {
    const all = [await redTwice(NO_PROTOC), await redTwice(NO_PROTOC), await redTwice(NO_PROTOC)];
    await sweep();
    git.push();
    expect((await sweep()).report.requeued).toEqual([all[0].number]);
    await republished(all[0]);
    const run = ciRunning(all[0].pull);
    expect(reasons(await sweep(), all[1].number, all[2].number)).toEqual(['canary', 'canary']);

    pulls().endCi(run);

    expect((await sweep()).report.tickets.map(({ decision }) => decision.agentless)).toEqual([
      undefined,
      true,
      true,
    ]);
  });

  test('a retry that ends with no new record of its pull request stays in sight, however late the next sweep', async () => {
    const { number } = await redTwice();
    await sweep();
    git.push();
    await sweep();
    await reported(number, { outcome: 'done' });
    clock.advance(9 * DAY);

    expect((await sweep()).report.needsYou).toEqual([number]);
  });

  test('a real defect costs three runs, and then reaches a person with its error', async () => {
    const work = await redTwice();
    for (let retries = 0; retries < 2; retries++) {
      await sweep();
      clock.advance(DAY);
      git.push();
      await sweep();
      await republished(work);
      ciRed(work.pull, BUG);
      await sweep();
      rerunEnds(work.pull, BUG);
    }
    expect([await decided(work.number), actions.dispatched.length]).toMatchObject([
      { act: 'hold', reason: 'retries-spent' },
      2,
    ]);
    for (const words of [BUG, `The work is in #${work.pull}.`, 'Mend and merge the pull request'])
      expect(notices(work.number)[0].body).toContain(words);

    pulls().push(work.pull);
    pulls().merge(work.pull);

    expect([(await sweep()).report.totals.merged, tracker.labelsOf(work.number)]).toEqual([1, []]);
  });

  test('a head that has had its failure is listed, and not counted again', async () => {
    const { number } = await redTwice();
    await sweep();
    git.push();
    await sweep();
    await (await claimed(number)).finish();

    expect(reportOn(await sweep(), number)).toMatchObject({
      spent: { failures: 1 },
      decision: { act: 'list', reason: 'ci-red' },
    });
  });

  test.each([['it is mended', (pull) => ciGreen(pull)], ...HANDS_OFF])(
    'the ticket is back in review, and no run is sent, if %s before the retry',
    async (_, act) => {
      const { number, pull } = await redTwice();
      await sweep();
      act(pull);
      git.push();

      await sweep();

      expect([tracker.labelsOf(number), actions.dispatched]).toEqual([['orion-review'], []]);
      expect((await sweep()).writes).toEqual([]);
    },
  );

  describe.each([
    ...HANDS_OFF.map(([name, act]) => [name, act, {}]),
    ['pull-requests is report', () => {}, { 'pull-requests': 'report' }],
  ])('hands off, since %s:', (_, act, inputs) => {
    test.each([
      ['ci-red', (pull) => ciRed(pull, BUG), { check: 'test', error: BUG }],
      ['conflict', (pull) => baseConflicts(pull), {}],
    ])('%s is only listed', async (reason, trouble, details) => {
      const { number, pull } = await published();
      act(pull);
      trouble(pull);

      const result = await sweep(inputs);

      expect(reportOn(result, number)).toMatchObject({
        decision: { act: 'list', reason, ...details },
        spent: { failures: 0 },
      });
      expect([reruns(pull), actions.dispatched, tracker.labelsOf(number)]).toEqual([0, [], ['orion-review']]);
    });
  });

  test('no agent goes to a pull request that a person took while its retry was failing', async () => {
    const { number, pull } = await published();
    baseConflicts(pull);
    await sweep();
    const job = await claimed(number);
    job.fail('Run ./agent', NO_MODULE);
    await job.finish();
    pulls().push(pull);
    git.push();

    expect([await decided(number), actions.dispatched.length]).toMatchObject([
      { reason: 'conflict', about: 'a person has pushed to it' },
      1,
    ]);
  });

  test('one that its worker did not record gets a re-run, and no agent', async () => {
    const number = queued();
    const job = await claimed(number);
    git.push('topic', { by: 'github-actions[bot]' });
    const pull = tracker.openPull({ head: 'topic', body: `Fixes #${number}`, by: 'github-actions[bot]' });
    await job.finish();
    ciRed(pull, BUG);
    await sweep();
    rerunEnds(pull, BUG);

    expect([await decided(number), actions.dispatched]).toMatchObject([
      { act: 'list', reason: 'ci-red' },
      [],
    ]);
  });

  test("Copilot's is in review after stall-timeout, always hands off, and followed to its merge", async () => {
    const number = queued();
    pickUp(number);
    git.push('copilot/fix', { by: COPILOT });
    const pull = tracker.openPull({ head: 'copilot/fix', body: `Fixes #${number}`, by: COPILOT });
    ciRed(pull, BUG);
    expect(reasons(await sweep(), number)).toEqual(['working']);
    clock.advance(6 * HOUR);
    expect([await decided(number), reruns(pull)]).toMatchObject([{ act: 'list', reason: 'ci-red' }, 0]);

    pulls().merge(pull);

    expect([(await sweep()).report.totals.merged, tracker.labelsOf(number)]).toEqual([1, []]);
  });

  test('a person who takes the review label off has it left alone', async () => {
    const { number, pull } = await published();
    await sweep();
    tracker.unlabel(number, 'orion-review');
    ciRed(pull);

    const { report, writes } = await sweep();

    expect([report.tickets, writes]).toEqual([[], []]);
  });
});

describe('which checks are judged', () => {
  const sweep = (inputs = {}, options = {}) => sweepWithCache({ ...DISPATCH, ...inputs }, options);

  test.each([
    [
      'is not required, where some are',
      (pull) => (pulls().required.add('test'), ciRed(pull, BUG, { workflow: 'lint.yml', jobs: ['lint'] })),
    ],
    ["is another App's, where none is required", (pull) => git.status(pulls().head(pull), 'lint', 'ERROR')],
    [
      'shows a fault in the set-up',
      (pull) => ciRed(pull, NO_KEY, { workflow: 'review.yml', jobs: ['lint'], command: 'claude -p Review' }),
    ],
  ])('a red check that %s is named and starts nothing', async (_, redden) => {
    const { number, pull } = await published();
    ciGreen(pull);
    redden(pull);

    expect([(await sweep()).decision(number), reruns(pull)]).toMatchObject([
      { act: 'wait', alsoRed: ['lint'] },
      0,
    ]);
  });

  test("another App's required check is a failure at once, in its own words", async () => {
    const { number, pull } = await published();
    pulls().required.add('jenkins');
    git.status(pulls().head(pull), 'jenkins', 'FAILURE', { description: '3 tests failed' });

    expect(reportOn(await sweep(), number)).toMatchObject({
      state: 'failed',
      lastError: 'jenkins: 3 tests failed',
    });
  });

  test("such a check's words are filtered like a headline", async () => {
    const { number, pull } = await published();
    pulls().required.add('deploy');
    const description = 'POST https://hooks.example.com/9f8Zk2Lq7Xw4Rt1Vb6 failed for jane@example.com';
    git.status(pulls().head(pull), 'deploy', 'FAILURE', { description });

    const result = await sweep();

    expect(reportOn(result, number).lastError).toBe('deploy: POST https://hooks.example.com/… failed for …');
    expect(JSON.stringify([result.summary, result.ledger, tracker.comments(number)])).not.toMatch(
      /9f8Zk|jane/,
    );
  });

  test("a head that CI's own report has failed is not counted again by the sweep", async () => {
    const { number, pull } = await published();
    ciRed(pull, BUG);
    await sweep();
    rerunEnds(pull, BUG);
    await step(box.job(), { command: 'report', outcome: 'failed', 'pull-request': pull });
    git.push();
    await sweep();
    await (await claimed(number)).finish();

    expect(reportOn(await sweep(), number).spent.failures).toBe(1);
  });

  test('max-runs-per-day: 0 and a dry run send no re-run', async () => {
    const { number, pull } = await published();
    ciRed(pull);

    expect(reasons(await sweep({ 'max-runs-per-day': 0 }), number)).toEqual(['daily-cap']);
    expect([(await sweep({ 'dry-run': true })).decision(number).act, reruns(pull)]).toEqual(['rerun', 0]);
  });

  test('a re-run that GitHub refuses is listed in its words', async () => {
    const { number, pull } = await published();
    ciRed(pull, BUG);
    await sweep({ 'max-runs-per-day': 0 });
    clock.advance(31 * DAY);

    const { decision, report } = await sweep({ 'max-age': '60d' });

    expect([decision(number), report.complete]).toMatchObject([
      { act: 'list', reason: 'ci-red', about: expect.stringContaining('GitHub refused') },
      true,
    ]);
  });

  test('without actions: write a red check is a failure at once, and the permission is named', async () => {
    const { number, pull } = await published();
    ciRed(pull, BUG);

    const result = await sweepWithCache({}, { permissions: { ...without().permissions, actions: 'read' } });

    expect(reportOn(result, number)).toMatchObject({ state: 'failed', lastError: BUG });
    expect(result.report).toMatchObject({
      complete: true,
      warnings: [expect.stringContaining('actions: write')],
    });
  });

  test.each(['checks', 'statuses', 'actions'])('without %s a conflict is still mended', async (scope) => {
    const { number, pull } = await published();
    ciGreen(pull);
    baseConflicts(pull);

    const { report } = await sweepWithCache({}, without(scope));

    expect([report.requeued, report.warnings.join()]).toEqual([
      [number],
      expect.stringContaining(`${scope}: read`),
    ]);
  });

  test('a retry on a pull request keeps its slot', async () => {
    const all = [await published(), await published()];
    for (const { pull } of all) baseConflicts(pull);
    await sweep({ 'max-in-flight': 1 });
    await claimed(all[0].number);

    expect(reasons(await sweep({ 'max-in-flight': 1 }), all[1].number)).toEqual(['no-slot']);
  });

  test('an idle sweep with 100 in review takes at most 12 requests and 100 points, and writes nothing', async () => {
    for (let count = 0; count < 100; count++) {
      const number = queued();
      pickUp(number);
      git.push(`topic-${number}`);
      ciGreen(
        tracker.openPull({ head: `topic-${number}`, body: `Fixes #${number}`, by: 'github-actions[bot]' }),
      );
      tracker.unlabel(number, 'orion-working', 'github-actions[bot]');
    }
    for (let sweeps = 0; sweeps < 3; sweeps++) await sweep().then(() => clock.advance(HOUR));
    git.push();

    const { requests, writes, report } = await sweep();

    expect([report.tickets.filter(({ decision }) => decision.green).length, writes]).toEqual([100, []]);
    expect(requests.length).toBeLessThanOrEqual(12);
    expect(requests.reduce((sum, { points }) => sum + points, 0)).toBeLessThanOrEqual(100);
  });
});

test('a ticket that has started afresh no longer names the pull request that was closed', async () => {
  const { number, pull } = await published();
  tracker.close(pull);
  clock.advance(HOUR);
  tracker.label(number, 'orion');
  await reported(number);

  expect(reportOn(await sweepWithCache(), number).pull).toBeUndefined();
});
