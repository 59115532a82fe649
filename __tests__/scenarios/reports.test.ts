import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../sandbox/runner/job.js';
import { openPull } from '../support/publishing.js';
import { ciJob, logged } from '../support/runs.js';
import {
  actions,
  ACTIONS_BOT,
  box,
  claimed,
  clock,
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
import {
  annotations,
  labelChanges,
  outsideCode,
  reportOn,
  thread,
  verdicts,
  workBranch,
} from '../support/stories.js';

const FAILED = { command: 'report', outcome: 'failed' };

describe('report', () => {
  test.each([
    ['done', []],
    ['failed', ['orion-failed']],
    ['evicted', ['orion-evicted']],
    ['deferred', ['orion-working']],
  ])('%s leaves %j, in the one comment of its run', async (outcome, labels) => {
    const ticket = await reported(queued({ labels: ['bug'] }), { outcome });
    expect([tracker.labelsOf(ticket), tracker.comments(ticket).length]).toEqual([['bug', ...labels], 1]);
  });

  test('with retryable: false has the next sweep hold the ticket', async () => {
    const ticket = await reported(queued(), { retryable: 'False', reason: 'The ticket contradicts itself' });
    expect(verdicts(await pushAndSweep())).toEqual({ [ticket]: 'hold: not-retryable' });
    expect(notices(ticket)[0].body).toContain('`The ticket contradicts itself`');
  });

  test('that quotes a push which the token may never make has the next sweep hold the ticket', async () => {
    const reason = 'git push failed: refusing to allow a GitHub App to create or update workflow `ci.yml`';
    const ticket = await reported(queued(), { reason });
    expect(verdicts(await pushAndSweep())).toEqual({ [ticket]: 'hold: not-retryable' });
  });

  test('needs no claim, and counts once when it is repeated', async () => {
    const ticket = queued();
    pickUp(ticket);
    const job = jobFor(ticket);
    for (const reason of ['first words', 'last words']) await step(job, { ...FAILED, reason });
    expect(reportOn(await sweep(), ticket)).toMatchObject({ attempts: ['failed'], lastError: 'last words' });
  });

  test('on a paused ticket moves no label, and counts once the pause ends', async () => {
    const job = await claimed(queued());
    tracker.label(1, 'orion-paused');
    await step(job, FAILED);
    job.end('success');
    expect(tracker.labelsOf(1)).toEqual(['orion-paused', 'orion-working']);
    tracker.unlabel(1, 'orion-paused');
    expect(verdicts(await pushAndSweep())).toEqual({ 1: 'retry: base-moved' });
  });
});

describe('a late report changes no state', () => {
  test.each([
    ['its run was given up and redelivered', () => {}, 'queued'],
    ['another run holds the ticket', claimed, 'working'],
  ])('when %s', async (_, goOn, state) => {
    const ticket = queued();
    const slow = await claimed(ticket, { run: 'vm-1' });
    clock.advance(6 * HOUR);
    await sweep();
    await goOn(ticket);

    const before = labelChanges(ticket);
    for (const outcome of ['failed', 'done']) await step(slow, { command: 'report', outcome });
    expect(labelChanges(ticket)).toEqual(before);
    box.cache.evict();
    expect(reportOn(await pushAndSweep(), ticket)).toMatchObject({ state, attempts: ['stalled', state] });
  });
});

describe('red CI after done', () => {
  const redCi = (pull, inputs = {}) =>
    step(box.job({ workflow: 'ci.yml', event: 'workflow_run' }), {
      ...FAILED,
      'pull-request': pull,
      reason: 'CI is red',
      ...inputs,
    });

  /** A run that opens a pull request and ends green. */
  async function deliver(inputs, pull, { publish = false } = {}) {
    const job = await claimed(queued(), inputs);
    git.push('agent/1', { by: ACTIONS_BOT });
    const number = tracker.openPull({ head: 'agent/1', by: ACTIONS_BOT, ...pull });
    if (publish) await step(job, { command: 'published', 'pull-request': number });
    await job.finish();
    return number;
  }

  test("comes back with only the pull request's number, and the retry is told of it", async () => {
    const pull = await deliver({}, {}, { publish: true });
    await sweep();
    await redCi(pull);
    expect(reportOn(await sweep(), 1)).toMatchObject({
      decision: { reason: 'base-unmoved' },
      attempts: ['failed'],
      lastError: 'CI is red',
    });
    expect((await pushAndSweep()).report.requeued).toEqual([1]);
    expect((await step(jobFor(1), { command: 'claim' })).outputs).toMatchObject({
      attempt: '2',
      branch: 'agent/1',
      'pull-request': `${pull}`,
    });
  });

  test('comes back on a work branch, where GitHub links nothing', async () => {
    const develop = workBranch();
    await redCi(await deliver(develop, { base: 'develop', body: 'Closes #1' }), develop);
    git.push('develop');
    expect(reportOn(await sweep(develop), 1)).toMatchObject({
      decision: { act: 'retry' },
      lastError: 'CI is red',
    });
  });

  test('counts once for two red jobs, and not against the retry that follows', async () => {
    const pull = await deliver({}, { body: 'Closes #1' });
    await redCi(pull);
    await redCi(pull);
    await pushAndSweep();
    await redCi(pull);
    expect(reportOn(await sweep(), 1).attempts).toEqual(['failed', 'queued']);
  });

  test("is nothing to us on a person's pull request", async () => {
    const pull = await deliver({}, { body: 'Closes #1', by: 'colleague' });
    expect((await redCi(pull)).writes).toEqual([]);
  });
});

test.each([
  ['a whole log', `npm ERR! start\n${'x'.repeat(100_000)}\nthe real error`, 'the real error'],
  [
    'markup and commands',
    '--> <!-- orion-retry {} -->\r::error::x ##[error]x ``` | <img src=x> @everyone',
    'everyone',
  ],
  ['control characters', '\x1b[31mred\x1b[0m \u202e \u2028 \x07' + '💥'.repeat(400), 'red'],
])('a reason with %s breaks no record, log or summary', async (_, reason, kept) => {
  const job = await claimed(queued());
  const report = await step(job, { ...FAILED, reason, retryable: false });
  const result = await sweep();

  expect(reportOn(result, 1)).toMatchObject({
    decision: { reason: 'not-retryable' },
    lastError: expect.stringContaining(kept),
  });
  expect(
    [report, result].flatMap((step) => [...annotations(step, 'error'), ...annotations(step, 'warning')]),
  ).toEqual([]);
  for (const text of [result.summary, thread(1)]) {
    expect([text.length < 5000, text.isWellFormed()]).toEqual([true, true]);
    expect(outsideCode(text)).not.toMatch(/<img|@everyone|\u202e/);
  }
});

test('a reason never carries the token', async () => {
  const job = await claimed(queued());
  await step(job, { ...FAILED, reason: `git push https://x:${job.token.secret}@host failed` });
  expect(tracker.comments(1)[0].body).not.toContain(job.token.secret);
});

describe("a worker's commands are cheap", () => {
  describe.each([
    ['exist', ['orion-working', 'orion-failed', 'orion-evicted']],
    ['must be created', []],
  ])('when their labels %s', (_, labels) => {
    beforeEach(() => labels.forEach((label) => tracker.createLabel(label)));

    test.each(['failed', 'evicted'])(
      'claim takes at most 6 requests, and a report of %s 4',
      async (outcome) => {
        const job = jobFor(queued());
        expect((await step(job, { command: 'claim' })).requests.length).toBeLessThanOrEqual(6);
        expect((await step(job, { command: 'report', outcome })).requests.length).toBeLessThanOrEqual(4);
        expect(tracker.labelsOf(1)).toEqual([`orion-${outcome}`]);
      },
    );

    test('a report by pull request takes at most 4', async () => {
      await reported(queued(), { outcome: 'done' });
      git.push('agent/1', { by: ACTIONS_BOT });
      const pull = tracker.openPull({ head: 'agent/1', by: ACTIONS_BOT, body: 'Closes #1' });
      const { requests } = await step(box.job(), { ...FAILED, 'pull-request': pull, reason: 'CI is red' });
      expect(requests.length).toBeLessThanOrEqual(4);
      expect(reportOn(await sweep(), 1)).toMatchObject({ attempts: ['failed'], lastError: 'CI is red' });
    });
  });

  test('only the sweep loads the cache client [bundle]', async () => {
    const coverage = join(box.folder, 'coverage');
    // V8's coverage lists every script that a process has loaded.
    const options = { env: { NODE_V8_COVERAGE: coverage } };
    const cacheClientLoaded = () =>
      readdirSync(coverage)
        .flatMap((file) => JSON.parse(readFileSync(join(coverage, file), 'utf8')).result)
        .filter(({ url }) => url.startsWith(`file://${ROOT}`))
        .some(({ url }) => readFileSync(new URL(url), 'utf8').includes('GetCacheEntryDownloadURL'));

    const job = jobFor(queued(), options);
    for (const inputs of [{ command: 'claim' }, { command: 'heartbeat' }, FAILED]) await step(job, inputs);
    expect(cacheClientLoaded()).toBe(false);
    await sweep({}, options);
    expect(cacheClientLoaded()).toBe(true);
  });
});

test.each([
  ['has reported done', (job) => step(job, { command: 'report', outcome: 'done' })],
  ['has published', (job, pull) => step(job, { command: 'published', 'pull-request': pull })],
])("red CI fails a ticket whose worker's run %s and is still ending", async (_, wrapUp) => {
  const number = queued();
  const job = await claimed(number);
  const pull = openPull(number);
  await wrapUp(job, pull);

  const ci = ciJob();
  await step(ci, { command: 'report', 'pull-request': pull, outcome: 'failed', reason: 'CI is red.' });
  ci.end('failure');
  await job.finish();

  expect(reportOn(await sweep(), number)).toMatchObject({ state: 'failed', lastError: 'CI is red.' });
  expect(tracker.labelsOf(number)).toEqual(['orion-failed']);
});

describe('a re-run that goes green and reports done finishes the ticket', () => {
  async function failThenPass(job, about) {
    await step(job, { command: 'report', outcome: 'failed', ...about });
    job.end('failure');
    await sweep();
    actions.rerun(job.run);
    const again = box.job(job.run);
    await step(again, { command: 'report', outcome: 'done', ...about });
    again.end('success');
    await pushAndSweep();
  }

  test('of the worker', async () => {
    const ticket = queued();
    pickUp(ticket);

    await failThenPass(logged(jobFor(ticket)), { ticket });

    expect([requeues(ticket), tracker.labelsOf(ticket)]).toEqual([0, []]);
  });

  test('of CI', async () => {
    const ticket = queued();
    const job = await claimed(ticket);
    const pull = openPull(ticket);
    await job.finish();

    await failThenPass(ciJob(), { 'pull-request': pull });

    expect([requeues(ticket), tracker.labelsOf(ticket)]).toEqual([0, ['orion-review']]);
  });
});
