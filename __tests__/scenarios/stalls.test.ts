import {
  ACTIONS_BOT,
  actions,
  box,
  claimed,
  clock,
  DAY,
  DISPATCH,
  failByLabel,
  git,
  HOUR,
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
import { annotations, forget, reportOn, verdicts } from '../support/stories.js';

/** A run claims the ticket, and its runner is lost. */
async function die(ticket) {
  (await claimed(ticket)).end('failure');
  return ticket;
}

/** A label-only worker takes the ticket and is not heard of again. */
function fallSilent(ticket) {
  pickUp(ticket);
  clock.advance(6 * HOUR);
  return ticket;
}

describe.each([
  ['with the cache', () => {}],
  ['with the cache lost before every sweep', () => box.cache.evict()],
])('the redelivery budget, %s', (_, harm) => {
  const harmedSweep = (inputs = {}) => {
    harm();
    return sweep(inputs);
  };

  test('gives a worker that always dies three deliveries and a dead letter, with no retry spent', async () => {
    const ticket = queued();
    for (let delivery = 0; delivery < 2; delivery++) {
      await die(ticket);
      expect((await harmedSweep(DISPATCH)).outputs).toMatchObject({ redelivered: '[1]', requeued: '[]' });
    }
    await die(ticket);
    expect(verdicts(await harmedSweep(DISPATCH))).toEqual({ [ticket]: 'hold: dead-letter' });
    expect(tracker.labelsOf(ticket)).toEqual(['orion-failed', 'orion-needs-you']);

    git.push();
    const later = await harmedSweep(DISPATCH);
    expect(reportOn(later, ticket)).toMatchObject({
      attempts: ['stalled', 'stalled', 'stalled'],
      spent: { retries: 0 },
    });
    expect([later.writes, later.report.deliveries]).toEqual([[], { reset: 0, consumed: 3 }]);
  });

  test('is reset by a reported failure, and its dead letter shows the real error', async () => {
    const ticket = queued();
    const stall = () => {
      fallSilent(ticket);
      return harmedSweep();
    };
    await stall();
    await stall();
    await reported(ticket, { reason: 'TypeError: cart is undefined' });
    git.push();
    await harmedSweep();
    expect(reportOn(await stall(), ticket)).toMatchObject({
      decision: { act: 'redeliver' },
      spent: { retries: 1, redeliveries: 1 },
      lastError: 'TypeError: cart is undefined',
    });

    await stall();
    const last = await stall();
    expect(verdicts(last)).toEqual({ [ticket]: 'hold: dead-letter' });
    expect(last.report.deliveries).toEqual({ reset: 1, consumed: 5 });
    expect(last.summary).toMatch(/NEEDS YOU[^]*TypeError: cart is undefined/);
    expect(notices(ticket)[0].body).toContain('Last error: `TypeError: cart is undefined`');
  });
});

describe('the budgets never mix', () => {
  test('max-retries: 5 and max-redeliveries: 1 give all six attempts, and end with the last error', async () => {
    const inputs = { 'max-retries': 5, 'max-redeliveries': 1, ...DISPATCH };
    const ticket = queued();
    let result;
    for (let attempt = 1; attempt <= 6; attempt++) {
      await reported(ticket, { reason: `error ${attempt}` });
      result = await pushAndSweep(inputs);
    }
    expect(actions.dispatched).toHaveLength(5);
    expect(reportOn(result, ticket)).toMatchObject({
      decision: { reason: 'retries-spent' },
      lastError: 'error 6',
    });
  });

  test('the worst mix of failures, evictions and stalls costs 12 deliveries', async () => {
    const ticket = queued();
    for (const label of ['orion-failed', 'orion-evicted', 'orion-failed', 'orion-failed']) {
      for (let stall = 0; stall < 2; stall++) {
        fallSilent(ticket);
        await sweep();
      }
      failByLabel(ticket, { label });
      await pushAndSweep();
    }
    expect([1 + requeues(ticket), notices(ticket).length]).toEqual([12, 1]);
  });

  test('a silent worker gets three deliveries and no more, with every record lost before each sweep', async () => {
    const ticket = queued();
    let result;
    for (let round = 0; round < 6; round++) {
      if (tracker.labelsOf(ticket).includes('orion')) fallSilent(ticket);
      forget();
      result = await pushAndSweep();
    }
    expect([1 + requeues(ticket), tracker.labelsOf(ticket)]).toEqual([
      3,
      ['orion-failed', 'orion-needs-you'],
    ]);
    expect(reportOn(result, ticket).spent).toMatchObject({ retries: 0, failures: 0 });
  });
});

describe('a ticket whose run is known', () => {
  test('is never doubled while that run is queued or running, however old', async () => {
    const jobs = [await claimed(queued()), await claimed(queued())];
    jobs[0].run.status = 'queued';
    for (const age of [9 * HOUR, 30 * DAY]) {
      clock.advance(age);
      expect((await pushAndSweep(DISPATCH)).writes).toEqual([]);
    }
  });

  test('follows how that run ended', async () => {
    const ends = [
      (run) => actions.end(run, 'success'),
      (run) => actions.end(run, 'timed_out'),
      (run) => actions.cancel(run),
      (run) => actions.cancel(run, 'colleague'),
      (run) => actions.cancel(run, 'janitor[bot]'),
    ];
    for (const end of ends) end((await claimed(queued())).run);
    expect(verdicts(await sweep())).toEqual({
      1: 'leave: done',
      2: 'redeliver: run-died',
      3: 'redeliver: run-died',
      4: 'hold: run-cancelled',
      5: 'redeliver: run-died',
    });
    expect(tracker.labelsOf(1)).toEqual([]);
    expect(notices(4)[0].body).toContain('`colleague` cancelled');

    forget();
    expect((await pushAndSweep()).report).toMatchObject({ requeued: [], redelivered: [], needsYou: [4] });
  });

  test('is left alone without actions: read, with a warning that names the permission', async () => {
    await claimed(queued());
    clock.advance(DAY);
    const result = await sweep({}, { permissions: { issues: 'write', contents: 'read' } });
    expect(result.writes).toEqual([]);
    expect(annotations(result, 'warning')).toEqual([expect.stringContaining('actions: read')]);
  });
});

describe('a ticket with no known run', () => {
  test('stalls after stall-timeout, and chatter does not save it', async () => {
    const ticket = queued();
    pickUp(ticket);
    clock.advance(5.9 * HOUR);
    expect(verdicts(await sweep())).toEqual({ [ticket]: 'wait: working' });
    clock.advance(0.1 * HOUR);
    for (const by of [ACTIONS_BOT, 'maintainer']) tracker.comment(ticket, 'Still working on it.', by);
    expect(verdicts(await sweep())).toEqual({ [ticket]: 'redeliver: silent' });
  });

  test('is kept alive by heartbeats, which share one comment', async () => {
    const ticket = queued();
    pickUp(ticket);
    for (let beat = 0; beat < 2; beat++) {
      await sweep();
      clock.advance(5 * HOUR);
      expect((await box.program(['heartbeat', '--ticket', `${ticket}`, '--run', 'vm-1'])).code).toBe(0);
    }
    clock.advance(5 * HOUR);
    expect(verdicts(await sweep())).toEqual({ [ticket]: 'wait: working' });
    expect(tracker.comments(ticket)).toHaveLength(1);
    clock.advance(HOUR);
    expect(verdicts(await sweep())).toEqual({ [ticket]: 'redeliver: silent' });
  });

  test('is kept alive by heartbeats that short Actions runs relay', async () => {
    const ticket = queued();
    pickUp(ticket);
    for (let beat = 0; beat < 2; beat++) {
      await sweep();
      clock.advance(5 * HOUR);
      const relay = box.job();
      await step(relay, { command: 'heartbeat', ticket });
      relay.end('success');
    }
    expect(verdicts(await sweep())).toEqual({ [ticket]: 'wait: working' });
  });

  test('has not stalled while an open pull request closes it, and is listed after a week', async () => {
    const ticket = fallSilent(queued());
    const pull = tracker.openPull({ head: 'fix', body: `Fixes #${ticket}`, by: ACTIONS_BOT });
    expect(verdicts(await sweep())).toEqual({ [ticket]: 'wait: pull-request-open' });
    clock.advance(7 * DAY);
    expect(verdicts(await sweep())).toEqual({ [ticket]: 'list: pull-request-open' });
    tracker.close(pull, 'stale[bot]');
    expect(verdicts(await sweep())).toEqual({ [ticket]: 'hold: pull-request-closed' });
  });
});

describe('a deferred ticket', () => {
  const defer = (ticket, more = {}) => reported(ticket, { outcome: 'deferred', reason: 'quota', ...more });

  test('runs again with no push and no retry spent, and seven more once it has got through', async () => {
    const tickets = [];
    for (let count = 0; count < 8; count++) tickets.push(await defer(queued()));
    expect(tracker.labelsOf(1)).toEqual(['orion-working']);
    expect((await sweep(DISPATCH)).writes).toEqual([]);

    clock.advance(HOUR);
    expect((await sweep(DISPATCH)).report.redelivered).toEqual([1]);
    await reported(1, { outcome: 'done' });
    const { report } = await sweep({ ...DISPATCH, 'max-in-flight': 8 });
    expect([report.redelivered, actions.dispatched.length]).toEqual([tickets.slice(1), 8]);
    expect(report.tickets.map(({ spent }) => spent.retries)).toEqual(Array(7).fill(0));
  });

  test('waits half an hour, then one, and is dead-lettered when its probes run long', async () => {
    const ticket = queued();
    const deferLate = async () => {
      const job = await claimed(ticket);
      clock.advance(HOUR);
      await step(job, { command: 'report', outcome: 'deferred', reason: 'quota' });
      job.end('success');
    };
    for (const hours of [0.5, 1]) {
      await deferLate();
      clock.advance((hours - 0.1) * HOUR);
      expect(verdicts(await sweep())).toEqual({ [ticket]: 'wait: incident' });
      clock.advance(0.1 * HOUR);
      expect(verdicts(await sweep())).toEqual({ [ticket]: 'redeliver: deferred' });
    }
    await deferLate();
    expect(reportOn(await sweep(), ticket)).toMatchObject({
      decision: { reason: 'dead-letter' },
      lastError: 'quota',
    });
    expect(tracker.labelsOf(ticket)).toEqual(['orion-failed', 'orion-needs-you']);
  });

  test('waits for retry-after, beyond stall-timeout, and takes no slot meanwhile', async () => {
    const ONE = { 'max-in-flight': 1 };
    const [first, second] = [failByLabel(queued()), failByLabel(queued())];
    await pushAndSweep(ONE);
    await defer(first, { 'retry-after': '12h' });
    // Any other run that gets through closes the incident.
    await reported(queued(), { outcome: 'done' });
    clock.advance(11 * HOUR);
    expect((await sweep(ONE)).report).toMatchObject({ requeued: [second], redelivered: [] });
    tracker.close(second);
    clock.advance(HOUR);
    expect((await sweep(ONE)).report.redelivered).toEqual([first]);
  });

  test('is noticed when its run defers between two sweeps and ends green', async () => {
    const job = await claimed(queued());
    clock.advance(HOUR);
    await sweep();
    await step(job, { command: 'report', outcome: 'deferred' });
    await job.finish();
    expect(verdicts(await sweep())).toEqual({ 1: 'wait: incident' });
  });
});
