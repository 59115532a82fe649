import { logged } from '../support/runs.js';
import {
  actions,
  ACTIONS_BOT,
  box,
  claimed,
  clock,
  DAY,
  DISPATCH,
  failByLabel,
  git,
  jobFor,
  MINUTE,
  notices,
  pickUp,
  pushAndSweep,
  queued,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';
import {
  annotations,
  failed,
  forget,
  held,
  heldAsHopeless,
  lastDispatch,
  reportOn,
  retried,
  spent,
  thread,
  verdicts,
} from '../support/stories.js';

describe('a person who queues a held ticket', () => {
  test('releases it with fresh budgets, and its history stays', async () => {
    const ticket = await spent();
    await sweep();
    tracker.label(ticket, 'orion');
    expect((await sweep()).outputs['needs-you']).toBe('[]');
    expect(tracker.labelsOf(ticket)).toEqual(['orion']);

    failByLabel(ticket);
    expect(reportOn(await pushAndSweep(), ticket)).toMatchObject({
      decision: { act: 'retry' },
      spent: { retries: 1 },
    });
    expect(thread(ticket)).toMatch(/Retry 1 of 2[^]*Retry 2 of 2[^]*Retry 1 of 2/);
    expect(notices(ticket)).toHaveLength(1);
  });

  test('has it retried, though it failed again under the old label before any sweep', async () => {
    const ticket = await held();
    tracker.label(ticket, 'orion');
    const job = await claimed(ticket);
    await step(job, { command: 'report', outcome: 'failed' });
    expect((await pushAndSweep()).report.requeued).toEqual([ticket]);
    expect(tracker.labelsOf(ticket)).toEqual(['orion']);
  });

  test('gets a new notice when it is held again', async () => {
    const ticket = await held();
    tracker.unlabel(ticket, 'orion-failed');
    tracker.label(ticket, 'orion');
    failByLabel(ticket);
    expect((await sweep({ 'max-retries': 0 })).outputs['newly-needs-you']).toBe(`[${ticket}]`);
    expect(notices(ticket)).toHaveLength(2);
  });

  test.each(['triage[bot]', 'machine-user'])('cannot be stood in for by %s', async (account) => {
    const ticket = await held();
    tracker.label(ticket, 'orion', account);
    expect((await pushAndSweep({ 'trusted-actors': 'machine-user' })).outputs['needs-you']).toBe(
      `[${ticket}]`,
    );
  });
});

describe("a person's act stands", () => {
  test('a pause, through comments by bots and a push, until they lift it', async () => {
    const [waiting, silent] = [failed(), queued()];
    pickUp(silent);
    await sweep();
    for (const ticket of [waiting, silent]) {
      tracker.label(ticket, 'orion-paused');
      tracker.comment(ticket, 'Still on it.', ACTIONS_BOT);
    }
    clock.advance(DAY);
    const paused = await pushAndSweep();
    expect([verdicts(paused), paused.writes]).toEqual([{ 1: 'wait: paused', 2: 'wait: paused' }, []]);

    for (const ticket of [waiting, silent]) tracker.unlabel(ticket, 'orion-paused');
    expect((await sweep()).report).toMatchObject({ requeued: [waiting], redelivered: [silent] });
  });

  test('a cancel or a close, of a failed, a working or a retried ticket', async () => {
    const [retry, closedRetry] = [failed(), failed()];
    await pushAndSweep(DISPATCH);
    const [failure, closedFailure, working] = [failed(), failed(), queued()];
    pickUp(working);
    await sweep(DISPATCH);

    tracker.unlabel(retry, 'orion');
    tracker.unlabel(failure, 'orion-failed');
    tracker.unlabel(working, 'orion-working');
    for (const ticket of [closedRetry, closedFailure]) tracker.close(ticket);
    for (const run of actions.dispatched) actions.end(run, 'failure');
    clock.advance(DAY);
    const result = await pushAndSweep(DISPATCH);
    expect([verdicts(result), result.writes]).toEqual([{}, []]);
  });

  test('a pause that lands while the sweep is reading', async () => {
    const ticket = failed();
    box.api.intercept = ({ name }) =>
      void (name === 'GET /activity' && tracker.label(ticket, 'orion-paused'));
    expect((await pushAndSweep()).writes).toEqual([]);
  });

  test('taking the flag off: it stays off, and the ticket stays held, with every record lost too', async () => {
    const ticket = await held();
    tracker.unlabel(ticket, 'orion-needs-you');
    for (const harm of [() => {}, forget]) {
      harm();
      const { writes, outputs } = await pushAndSweep();
      expect([writes, outputs['needs-you']]).toEqual([[], `[${ticket}]`]);
    }
  });

  test('reopening a ticket, which goes on with the budget that it had', async () => {
    const ticket = failed();
    await pushAndSweep();
    failByLabel(ticket);
    tracker.close(ticket);
    await pushAndSweep();
    tracker.reopen(ticket);
    expect(reportOn(await sweep(), ticket)).toMatchObject({ state: 'queued', spent: { retries: 2 } });
  });

  test('a lock: the ticket is listed and not touched', async () => {
    tracker.lock(failed());
    const result = await pushAndSweep();
    expect([verdicts(result), result.writes]).toEqual([{ 1: 'list: locked' }, []]);
  });
});

describe('the requeue command', () => {
  const requeue = (ticket, inputs = {}) =>
    box.job({ event: 'workflow_dispatch' }).step({ command: 'requeue', ticket, ...inputs });

  test('releases a hold on an unmoved base, wakes the worker and renews the budgets', async () => {
    const ticket = await held();
    expect((await requeue(`#${ticket}`, DISPATCH)).outputs).toEqual({ requeued: `[${ticket}]` });
    expect([tracker.labelsOf(ticket), lastDispatch().inputs]).toEqual([['orion'], { ticket: `${ticket}` }]);

    failByLabel(ticket);
    actions.end(lastDispatch(), 'failure');
    box.cache.evict();
    expect((await pushAndSweep({ 'max-retries': 1 })).report.requeued).toEqual([ticket]);
  });

  test('passes the gates', async () => {
    const blocker = tracker.openIssue();
    const ticket = failed({ body: `Blocked by #${blocker}` });
    git.check(git.tip(), 'FAILURE');
    await requeue(ticket);
    expect(verdicts(await sweep())).toEqual({ [ticket]: 'wait: queued' });
  });

  test.each([
    ['has a live run', claimed, /another run/],
    ['is closed', (ticket) => tracker.close(ticket), /closed/],
    ['is paused', (ticket) => tracker.label(ticket, 'orion-paused'), /paused/],
  ])('refuses a ticket that %s', async (_, arrange, why) => {
    const ticket = queued();
    await arrange(ticket);
    const result = await requeue(ticket);
    expect([result.code, result.writes, annotations(result, 'error')]).toEqual([
      1,
      [],
      [expect.stringMatching(why)],
    ]);
  });

  test('waits for a worker that only sends heartbeats, until it takes its label off', async () => {
    const ticket = queued();
    pickUp(ticket);
    await box.program(['heartbeat', `--ticket=${ticket}`, '--run=vm-1']);
    expect((await requeue(ticket)).code).toBe(1);
    tracker.unlabel(ticket, 'orion-working', ACTIONS_BOT);
    expect((await requeue(ticket)).code).toBe(0);
  });

  test('used twice in a row, starts one worker', async () => {
    const ticket = failed();
    await requeue(ticket, DISPATCH);
    expect((await requeue(ticket, DISPATCH)).code).toBe(1);
    expect(actions.dispatched).toHaveLength(1);
  });
});

describe('a person who queues a ticket while a run has it', () => {
  test.each([{ outcome: 'done' }, { outcome: 'failed', retryable: false }])(
    'gets a run of their own, though that run reports %j',
    async (report) => {
      const ticket = queued();
      const job = await claimed(ticket);
      tracker.label(ticket, 'orion');
      clock.advance(20 * MINUTE);
      expect(verdicts(await sweep(DISPATCH))).toEqual({ [ticket]: 'wait: working' });

      expect((await step(job, { command: 'report', ...report })).outputs).toEqual({ counted: 'false' });
      await job.finish();

      expect(verdicts(await sweep(DISPATCH))).toEqual({ [ticket]: 'redeliver: never-started' });
      expect([tracker.labelsOf(ticket), actions.dispatched.length]).toEqual([['orion'], 1]);
    },
  );

  test('gets no second run if that one had already died', async () => {
    const ticket = queued();
    (await claimed(ticket)).end('failure');
    clock.advance(MINUTE);
    tracker.label(ticket, 'orion');
    clock.advance(20 * MINUTE);
    expect(verdicts(await sweep(DISPATCH))).toEqual({ [ticket]: 'wait: queued' });
  });

  test('gets one when that run is cancelled', async () => {
    const ticket = queued();
    const { run } = await claimed(ticket);
    tracker.label(ticket, 'orion');
    actions.cancel(run, 'colleague');
    expect((await sweep(DISPATCH)).report.redelivered).toEqual([]);
    clock.advance(15 * MINUTE);
    expect((await sweep(DISPATCH)).report.redelivered).toEqual([ticket]);
  });
});

test('a cancel stands when a worker that missed it fails', async () => {
  const ticket = queued();
  pickUp(ticket);
  tracker.unlabel(ticket, 'orion-working');
  tracker.label(ticket, 'orion-failed', ACTIONS_BOT);
  expect(verdicts(await pushAndSweep())).toEqual({ [ticket]: 'list: stray-failure' });
});

test('a person who takes the label off again stops the run that it started', async () => {
  const ticket = queued();
  const job = box.job({ event: 'issues' }, { payload: { issue: { number: ticket } } });
  tracker.unlabel(ticket, 'orion');
  const result = await job.step({ command: 'claim' });
  expect([annotations(result, 'error'), result.writes]).toEqual([[expect.stringContaining('label off')], []]);
});

test('a cancel also stops a run that was dispatched in the name of a person', async () => {
  const ticket = failed();
  await pushAndSweep(DISPATCH);
  Object.assign(lastDispatch(), { actor: 'maintainer' });
  tracker.unlabel(ticket, 'orion');
  const result = await box.job(lastDispatch()).step({ command: 'claim', ticket });
  expect([annotations(result, 'error'), result.writes]).toEqual([[expect.stringContaining('label off')], []]);
});

describe("a person's word", () => {
  test.each([
    ['its post step', (job) => job.finish()],
    ['a report', (job) => step(job, { command: 'report', outcome: 'done' })],
    ['a green run', (job) => job.end('success')],
  ])('orion-needs-you that a person adds during a run stands when %s says done', async (_, finish) => {
    const number = queued();
    const job = await claimed(number);
    tracker.label(number, 'orion-needs-you');

    await finish(job);
    await sweep();

    expect(tracker.labelsOf(number)).toContain('orion-needs-you');
  });

  test('orion-needs-you that a person adds after a dispatch keeps the run from claiming', async () => {
    const number = await retried(DISPATCH);
    tracker.label(number, 'orion-needs-you');

    const job = jobFor(number);
    expect((await job.step({ command: 'claim' })).code).toBe(1);
    await logged(job).finish();

    expect(verdicts(await pushAndSweep(DISPATCH))).toEqual({ [number]: 'stay-held: flagged' });
    expect(actions.dispatched).toHaveLength(1);
  });

  test.each([
    ['by label', (number) => failByLabel(number)],
    ['by report', (_, job) => step(job, { command: 'report', outcome: 'failed' })],
  ])('a run that a person cancels is held, though its last step fails the ticket %s', async (_, fail) => {
    const number = await retried(DISPATCH);
    const job = logged(jobFor(number));
    job.status = 'cancelled';
    await fail(number, job);
    actions.cancel(job.run, 'maintainer');

    expect(verdicts(await pushAndSweep(DISPATCH))).toEqual({ [number]: 'hold: run-cancelled' });
  });

  test('a held ticket that another bot keeps queuing is refused each time, until a person queues it', async () => {
    const number = await heldAsHopeless();
    const claimAfter = async (queuer) => {
      tracker.unlabel(number, 'orion', 'triage[bot]');
      tracker.label(number, 'orion', queuer);
      const job = jobFor(number);
      const { code } = await job.step({ command: 'claim' });
      await logged(job).finish('failure');
      return code;
    };

    expect([await claimAfter('triage[bot]'), await claimAfter('triage[bot]')]).toEqual([1, 1]);
    expect((await sweep()).report.needsYou).toEqual([number]);
    expect(await claimAfter('maintainer')).toBe(0);
  });
});
