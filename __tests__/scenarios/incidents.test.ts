import { CACHES, reasons } from '../support/gates.js';
import { failedWith, NO_CREDIT, NO_MODULE, OVERLOADED, work } from '../support/outages.js';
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
  MINUTE,
  notices,
  pickUp,
  queued,
  reported,
  sweep as sweepWithCache,
  tracker,
} from '../support/scenario.js';
import { lastDispatch, reportOn } from '../support/stories.js';

const SETTINGS = { ...DISPATCH, notify: '@lead' };

/** The comments that tell a person of an incident. */
function alarms() {
  return tracker.issues.flatMap(({ number }) =>
    tracker.comments(number).flatMap(({ body }) => (body.includes('@lead A ') ? [body] : [])),
  );
}

/** Sets the clock so that the next sweep, which takes a minute to start, runs at this time. */
function nextSweepAt(at) {
  clock.advance(at - MINUTE - clock.now);
}

describe.each(CACHES)('with the cache $cache', (cache) => {
  const sweep = (inputs = {}) => cache.sweep({ ...SETTINGS, ...inputs });

  test('an outage costs no retry and no redelivery, with probes in turn at gaps that double to 8 hours', async () => {
    const [first, second] = await failedWith(OVERLOADED, 2);
    let { incident } = (await sweep()).report;
    let stoppedAt = incident.since;
    const probes = [];
    for (let count = 0; count < 6; count++) {
      const minutes = Math.round((incident.nextProbeAt - stoppedAt) / MINUTE);
      nextSweepAt(incident.nextProbeAt);
      const { redelivered } = (await sweep()).report;
      probes.push([minutes, ...redelivered]);
      await work(redelivered[0], OVERLOADED);
      stoppedAt = clock.now;
      ({ incident } = (await sweep()).report);
    }
    expect(probes).toEqual([30, 60, 120, 240, 480, 480].map((gap, turn) => [gap, [first, second][turn % 2]]));

    nextSweepAt(incident.nextProbeAt);
    await sweep();
    await work(first);
    const after = await sweep();

    expect(after.outputs).toMatchObject({ incident: '', redelivered: `[${second}]`, 'needs-you': '[]' });
    expect(reportOn(after, second).spent).toMatchObject({ retries: 0, failures: 0, redeliveries: 0 });
  });

  test('one probe is sent at a time, the ticket that was stopped least, and only its success closes the incident', async () => {
    const [defect] = await failedWith(NO_MODULE);
    const [first, second] = await failedWith(OVERLOADED, 2);
    git.push();
    const { incident } = (await sweep()).report;
    expect(incident.tickets).toEqual([first, second]);
    nextSweepAt(incident.nextProbeAt - MINUTE);
    expect(reasons(await sweep(), defect, first, second)).toEqual(['incident', 'incident', 'incident']);

    expect((await sweep()).decision(defect)).toEqual({ act: 'retry', reason: 'base-moved', probe: true });
    const job = await claimed(defect);
    clock.advance(3 * HOUR);
    expect((await sweep()).decision(first)).toMatchObject({ reason: 'incident', refs: [`#${defect}`] });

    job.fail('Run ./agent', 'FAIL totals.test.ts');
    await job.finish();
    expect((await sweep()).report).toMatchObject({ redelivered: [first], incident: { probing: first } });
    await work(first);
    const { report } = await sweep();
    expect([report.incident, report.redelivered]).toEqual([undefined, [second]]);
  });

  test('neither a success that began before the stop nor an unrelated failure closes it', async () => {
    const earlier = await claimed(queued());
    const stopped = await failedWith(OVERLOADED, 2);
    await earlier.finish();
    await failedWith(NO_MODULE);
    clock.advance(HOUR);

    expect((await sweep()).report).toMatchObject({
      incident: { tickets: stopped },
      redelivered: [stopped[0]],
    });
  });

  test('a stopped ticket waits 30 minutes, doubling to a day, and is held after nine short runs', async () => {
    const [number] = await failedWith('API Error: 429 Rate limit reached. Please try again in 4.8s');
    const waits = [];
    for (let decision; (decision = (await sweep({ 'max-hold': '30d' })).decision(number)).act !== 'hold';) {
      waits.push(Math.round((decision.until - clock.now) / (30 * MINUTE)) / 2);
      nextSweepAt(decision.until);
      expect((await sweep({ 'max-hold': '30d' })).report.redelivered).toEqual([number]);
      await work(number, OVERLOADED);
    }

    expect(waits).toEqual([0.5, 1, 2, 4, 8, 16, 24, 24]);
    expect(notices(number)).toMatchObject([{ body: expect.stringContaining(OVERLOADED) }]);
    expect((await sweep()).outputs.incident).toBe('');
  });

  test.each([
    [
      "one ticket's own code prints a 401",
      () => failedWith('API Error: 401 {"type":"error","error":{"type":"authentication_error"}}'),
    ],
    ['two tickets have a mistyped host', () => failedWith('curl: (6) Could not resolve host: gihtub.com', 2)],
    ['a log states a far reset', () => failedWith("You've hit your limit · resets Jan 10, 2pm (UTC)", 2)],
    ['a worker defers for a week', () => reported(queued(), { outcome: 'deferred', 'retry-after': '7d' })],
  ])('healthy tickets go within two hours when %s', async (_, alarm) => {
    const healthy = [];
    for (const name of ['a', 'b', 'c'])
      healthy.push(...(await failedWith(`Error: Cannot find module '${name}'`)));
    await alarm();
    git.push();
    const sent = [];
    for (let sweeps = 0; sweeps < 3; sweeps++) {
      const { requeued } = (await sweep()).report;
      for (const number of requeued) await work(number);
      sent.push(...requeued);
      clock.advance(30 * MINUTE);
    }

    expect(sent).toEqual(healthy);
  });

  test.each([
    ['a retry', () => git.push()],
    ['a dead run', (job) => job.end('cancelled')],
  ])(
    'two tickets that are stopped again and again do not lengthen the wait of %s',
    async (kind, becomeDue) => {
      const healthy = kind === 'a retry' ? (await failedWith(NO_MODULE))[0] : queued();
      const job = kind === 'a dead run' && (await claimed(healthy));
      await failedWith(OVERLOADED, 2);
      for (let probes = 0; probes < 4; probes++) {
        clock.advance(4 * HOUR);
        await work((await sweep()).report.redelivered[0], OVERLOADED);
      }
      becomeDue(job);

      expect((await sweep()).decision(healthy)).toMatchObject({ probe: true });
    },
  );

  test('a reset that a log stated is void once another run has succeeded', async () => {
    const stopped = await failedWith("You've hit your limit · resets Jan 10, 2pm (UTC)", 2);
    clock.advance(DAY / 2);
    expect((await sweep()).report.redelivered).toEqual([]);
    await work(queued());

    expect((await sweep()).report.redelivered).toEqual(stopped);
  });

  test('it closes when no stopped ticket is left', async () => {
    const [defect] = await failedWith(NO_MODULE);
    const stopped = await failedWith(OVERLOADED, 2);
    git.push();
    await sweep();
    for (const number of stopped) tracker.close(number);

    expect((await sweep()).outputs).toMatchObject({ incident: '', requeued: `[${defect}]` });
  });

  test('a deferral opens one: the probe goes at its retry-after, and the rest no sooner than their own', async () => {
    const soon = await reported(queued(), { outcome: 'deferred', 'retry-after': '2h' });
    const late = await reported(queued(), { outcome: 'deferred', 'retry-after': '5h' });
    clock.advance(HOUR);
    expect(reasons(await sweep(), soon, late)).toEqual(['incident', 'incident']);
    clock.advance(HOUR);
    expect((await sweep()).report.redelivered).toEqual([soon]);

    await work(soon);
    expect(reasons(await sweep(), late)).toEqual(['deferral']);
    clock.advance(3 * HOUR);

    expect((await sweep()).report.redelivered).toEqual([late]);
  });

  test('a person is told of a fault in the set-up at once, once, and with what to fix', async () => {
    const [first] = await failedWith(NO_CREDIT, 2);
    expect((await sweep()).report.needsYou).toEqual([first]);
    expect(alarms()).toEqual([expect.stringMatching(/Credit balance is too low[^]*Add credit to/)]);

    clock.advance(HOUR);
    await sweep();
    await work(first, NO_CREDIT);

    expect((await sweep()).report.needsYou).toEqual([first]);
    expect(alarms()).toHaveLength(1);
  });

  test('a person is told of an outage after max-hold, once', async () => {
    const numbers = await failedWith(OVERLOADED, 2);
    const sweepAndFail = async () => {
      const { report } = await sweep();
      for (const number of report.redelivered) await work(number, OVERLOADED);
      return report;
    };
    const { since } = (await sweepAndFail()).incident;
    nextSweepAt(since + DAY - MINUTE);
    await sweepAndFail();
    expect(alarms()).toEqual([]);
    await sweepAndFail();
    expect(alarms()).toEqual([expect.stringContaining(OVERLOADED)]);

    clock.advance(DAY);
    await sweepAndFail();
    expect([alarms().length, numbers.flatMap(notices)]).toEqual([1, []]);
  });

  test('a ticket that a fault in the set-up has held says what to fix, then and later', async () => {
    const number = queued();
    await work(number, NO_CREDIT, { takesMs: 16 * MINUTE });
    await sweep({ 'max-redeliveries': 0 });
    clock.advance(2 * DAY);

    const { summary } = await sweep({ 'max-redeliveries': 0 });

    for (const text of [notices(number)[0].body, summary]) expect(text).toMatch(/Add credit .* Then add/);
  });

  test('a stop after over 15 minutes spends a redelivery, so a wrong diagnosis costs three runs', async () => {
    const number = queued();
    let last;
    for (let runs = 0; runs < 3; runs++) {
      await work(number, OVERLOADED, { takesMs: 16 * MINUTE });
      clock.advance(2 * HOUR);
      last = await sweep();
    }

    expect(last.decision(number)).toMatchObject({ act: 'hold', reason: 'dead-letter' });
    expect(notices(number)[0].body).toContain(OVERLOADED);
    expect(actions.dispatched).toHaveLength(2);
  });
});

test('stops whose records are lost give a ticket no more than its nine runs', async () => {
  const number = await reported(queued(), { outcome: 'deferred' });
  let runs = 1;
  for (; runs < 20; runs++) {
    clock.advance(DAY + HOUR);
    if ((await sweepWithCache(SETTINGS)).report.redelivered.length === 0) break;
    if (runs === 4) {
      tracker.deleteComments(number);
      box.cache.evict();
    }
    await reported(number, { outcome: 'deferred' });
  }

  expect([runs, notices(number).length]).toEqual([5, 1]);
});

describe('an incident', () => {
  const sweep = (inputs = {}) => sweepWithCache({ ...SETTINGS, ...inputs });

  test('costs an idle sweep no request', async () => {
    await failedWith(NO_MODULE);
    await sweep();
    const before = await sweep();
    await failedWith(OVERLOADED, 2);
    await sweep();
    clock.advance(10 * MINUTE);
    // This one lists what the last one wrote.
    await sweep();

    const during = await sweep();

    expect([during.outputs.incident, during.writes]).toEqual(['claude:overloaded', []]);
    expect(during.requests).toHaveLength(before.requests.length);
  });

  test('keeps its ticket until the reset that the log states', async () => {
    await failedWith("You've hit your limit · resets 2pm (UTC)");

    expect((await sweep()).decision(1).until).toBe(Date.UTC(2027, 0, 4, 14));
  });

  test('ends with no probe if a person queues one ticket again and that run gets through', async () => {
    const [tried, other] = await failedWith(NO_CREDIT, 2);
    await sweep();
    tracker.label(tried, 'orion');
    await work(tried);
    clock.advance(30 * MINUTE);

    expect((await sweep()).report).toMatchObject({ redelivered: [other], needsYou: [] });
  });

  test('holds nobody while max-runs-per-day is 0, however long that lasts', async () => {
    const [number] = await failedWith(OVERLOADED);
    await sweep({ 'max-runs-per-day': 0 });
    clock.advance(15 * DAY);
    await sweep({ 'max-runs-per-day': 0 });

    expect([notices(number), (await sweep()).report.redelivered]).toEqual([[], [number]]);
  });

  test('holds nobody when a plan allows three runs in five hours, and 15 tickets wait', async () => {
    const started = clock.now;
    const used = new Map();
    let left = 15;
    const run = async (number) => {
      const window = Math.floor((clock.now - started) / (5 * HOUR));
      used.set(window, (used.get(window) ?? 0) + 1);
      await work(number, used.get(window) > 3 ? "You've hit your limit" : '');
      if (used.get(window) <= 3) left--;
    };
    for (let count = 0; count < 15; count++) await run(queued());
    for (let hours = 0; hours < 72 && left > 0; hours++) {
      clock.advance(HOUR);
      for (const number of (await sweep()).report.redelivered) await run(number);
    }

    expect([left, tracker.issues.flatMap(({ number }) => notices(number))]).toEqual([0, []]);
  });

  test('is not opened by an agent that refused whoever queued the ticket', async () => {
    const number = tracker.openIssue();
    tracker.label(number, 'orion', 'triager');
    await work(number, "##[error]Actor 'triager' is not permitted to run this action");
    git.push();

    const result = await sweep();

    expect([reasons(result, number), result.outputs.incident, alarms()]).toEqual([['unapproved'], '', []]);
  });

  test("is not closed when a person closes the probe's ticket before its run claims", async () => {
    const [probe] = await failedWith(OVERLOADED, 4);
    clock.advance(HOUR);
    await sweep();
    tracker.close(probe);
    clock.advance(HOUR);

    expect((await sweep()).report.redelivered).toHaveLength(1);
  });

  test('has one probe out, though the record that calls it one is deleted', async () => {
    const [first, second] = await failedWith(OVERLOADED, 2);
    clock.advance(HOUR);
    expect((await sweepWithCache()).report.redelivered).toEqual([first]);
    tracker.deleteComments(first);
    box.cache.evict();
    clock.advance(9 * HOUR);

    expect((await sweepWithCache()).decision(second)).toMatchObject({
      reason: 'incident',
      refs: [`#${first}`],
    });
  });

  test('is not closed by a worker that takes its label off and puts it back', async () => {
    const stopped = await failedWith(OVERLOADED, 2);
    const number = queued();
    pickUp(number);
    tracker.unlabel(number, 'orion-working', ACTIONS_BOT);
    tracker.label(number, 'orion-working', ACTIONS_BOT);

    expect((await sweepWithCache()).report.incident).toMatchObject({ tickets: stopped });
  });

  test("tells of one ticket's fault in the set-up though an outage stopped another since", async () => {
    await failedWith(NO_CREDIT);
    await failedWith(OVERLOADED);

    expect((await sweepWithCache(SETTINGS)).report.incident.trouble).toBe('setup');
    expect(alarms()).toEqual([expect.stringContaining('Add credit')]);
  });

  test('names only the tickets that its fault in the set-up has stopped', async () => {
    await failedWith(OVERLOADED, 2);
    clock.advance(5 * MINUTE);
    const from = clock.now;
    const [number] = await failedWith(NO_CREDIT);

    const { report } = await sweepWithCache(SETTINGS);
    expect(report).toMatchObject({ incident: { tickets: [number] }, needsYou: [number] });
    expect(report.incident.since).toBeGreaterThanOrEqual(from);
  });

  test('tells of a second fault in the set-up, once', async () => {
    const [number] = await failedWith(NO_CREDIT);
    await sweepWithCache(SETTINGS);
    for (let round = 0; round < 2; round++) {
      clock.advance(3 * HOUR);
      expect((await sweepWithCache({ notify: '@lead' })).report.redelivered).toEqual([number]);
      await work(
        number,
        'pull request create failed: GraphQL: GitHub Actions is not permitted to create or approve pull requests',
      );
      await sweepWithCache(SETTINGS);
    }

    expect(alarms()).toEqual([
      expect.stringContaining('Add credit'),
      expect.stringContaining('Turn on the setting'),
    ]);
  });

  test("tells once of one ticket's false alarm, though others succeed between its runs", async () => {
    const [number] = await failedWith(NO_CREDIT);
    expect((await sweepWithCache(SETTINGS)).summary).not.toContain('own code');
    for (let round = 0; round < 2; round++) {
      await sweepWithCache(SETTINGS);
      clock.advance(3 * HOUR);
      await reported(queued(), { outcome: 'done' });
      expect((await sweepWithCache({ notify: '@lead' })).report.redelivered).toEqual([number]);
      await work(number, NO_CREDIT);
    }

    expect((await sweepWithCache(SETTINGS)).summary).toContain("the ticket's own code may have printed it");
    expect(alarms()).toHaveLength(1);

    await failedWith(NO_CREDIT);
    expect((await sweepWithCache(SETTINGS)).summary).not.toContain('own code');
  });

  test('is closed by the green run of a probe whose worker never claims', async () => {
    await failedWith(OVERLOADED, 3);
    clock.advance(HOUR);
    await sweep();
    actions.end(lastDispatch(), 'success');

    expect((await sweep()).report.redelivered).toEqual([2, 3]);
  });

  test('spreads probes that end in unknown words over its tickets', async () => {
    await failedWith(OVERLOADED, 3);
    const probes = [];
    for (let sweeps = 0; sweeps < 3; sweeps++) {
      clock.advance(30 * MINUTE);
      git.push();
      const { requeued, redelivered } = (await sweep()).report;
      probes.push(...requeued, ...redelivered);
      await work(probes.at(-1), 'Error: something odd');
    }

    expect(probes).toEqual([1, 2, 3]);
  });

  test('is not opened by a deferral that names a blocker', async () => {
    await reported(queued(), { outcome: 'deferred', 'blocked-by': tracker.openIssue() });

    expect((await sweep()).outputs.incident).toBe('');
  });

  test('is opened by a workflow that cannot start, whose probes cost nothing', async () => {
    const [number] = await failedWith(NO_MODULE);
    git.push();
    await sweep();
    for (let probes = 0; probes < 3; probes++) {
      actions.end(lastDispatch(), 'startup_failure');
      expect((await sweep()).outputs.incident).toBe('github:startup');
      clock.advance(2 * HOUR);
      expect((await sweep()).decision(number)).toMatchObject({ act: 'redeliver', probe: true });
    }

    expect(alarms()).toHaveLength(1);
  });

  test.each([
    ['a probe is due at every sweep', {}, 1],
    ['the daily cap keeps its probe back', { 'max-runs-per-day': 0 }, 0],
  ])('is told to a person though %s', async (_, inputs, probes) => {
    await failedWith(NO_CREDIT);
    clock.advance(DAY);

    await sweep(inputs);

    expect(alarms()).toHaveLength(1);
    expect(actions.dispatched).toHaveLength(probes);
  });

  test('is not closed by a probe that was cancelled before it began', async () => {
    await failedWith(OVERLOADED, 2);
    clock.advance(HOUR);
    await sweepWithCache(SETTINGS);
    actions.cancel(lastDispatch(), 'starter[bot]');
    clock.advance(2 * HOUR);
    const { report } = await sweepWithCache(SETTINGS);
    expect([report.incident?.trouble, report.redelivered.length]).toEqual(['outage', 1]);
  });

  test('is not closed by a run that only begins, on a ticket that was closed before', async () => {
    const closed = queued();
    await sweepWithCache(SETTINGS);
    tracker.close(closed);
    await failedWith(OVERLOADED);
    clock.advance(MINUTE);
    pickUp(closed);
    expect((await sweepWithCache(SETTINGS)).report.incident?.trouble).toBe('outage');
  });

  test('is not closed, and no ticket rescued, when a person closes a probe that it stopped', async () => {
    const [probe, other] = await failedWith(OVERLOADED, 2);
    clock.advance(HOUR);
    await sweepWithCache(SETTINGS);
    actions.end(lastDispatch(), 'startup_failure');
    await sweepWithCache(SETTINGS);
    tracker.close(probe);
    const { report } = await sweepWithCache(SETTINGS);
    expect([report.incident?.tickets, report.totals.rescued]).toEqual([[other], 0]);
  });

  test('is told to a person though a gate keeps its only ticket back', async () => {
    const [number] = await failedWith(NO_CREDIT);
    tracker.openPull({ head: 'by-hand', by: 'maintainer', body: `Fixes #${number}` });
    await sweepWithCache(SETTINGS);
    expect([reasons(await sweepWithCache(SETTINGS), number), alarms().length]).toEqual([['taken-over'], 1]);
  });

  test('is news once, wherever its row goes, and again when it turns into a fault in the set-up', async () => {
    await failedWith(OVERLOADED, 2);
    const news = [];
    clock.advance(DAY);
    for (const output of [OVERLOADED, OVERLOADED, NO_CREDIT, NO_CREDIT]) {
      clock.advance(9 * HOUR);
      const { report, summary } = await sweepWithCache(SETTINGS);
      expect(summary).not.toContain('goes again at  ');
      news.push(report.newlyNeedsYou.length);
      await work(report.redelivered[0], output);
    }
    expect([news, alarms().length]).toEqual([[1, 0, 0, 1], 2]);
  });

  test('that stopped a canary leaves it the canary', async () => {
    const [canary, ...rest] = await failedWith(NO_MODULE, 3);
    git.push();
    await sweep();
    await work(canary, OVERLOADED);
    await work(queued());
    clock.advance(30 * MINUTE);

    expect(reasons(await sweep(), canary, ...rest)).toEqual(['stopped', 'canary', 'canary']);
  });

  test("shows one ticket's earlier error in no row of others that it stopped", async () => {
    const [number] = await failedWith(NO_MODULE);
    git.push();
    await sweep();
    await work(number, OVERLOADED);
    await failedWith(OVERLOADED, 2);

    const rows = (await sweep()).summary.match(/^\| .*529.*/gm);

    expect(rows.map((row) => [row.includes('left-pad'), row.includes('2 tickets')])).toEqual([
      [true, false],
      [false, true],
    ]);
  });

  test('is told on a ticket that met its commonest cause', async () => {
    await failedWith('curl: (6) Could not resolve host: gihtub.com');
    await failedWith(OVERLOADED, 2);
    await sweepWithCache({ ...SETTINGS, 'max-runs-per-day': 0 });
    clock.advance(DAY);

    await sweepWithCache({ ...SETTINGS, 'max-runs-per-day': 0 });

    expect(alarms()).toEqual([expect.stringContaining('529')]);
  });

  test("is told on a ticket in its own words, since another's may have been deleted unseen", async () => {
    await failedWith(OVERLOADED);
    await failedWith('API Error: 503 The amber badger is away');
    await sweepWithCache({ ...SETTINGS, 'max-runs-per-day': 0 });
    clock.advance(DAY);

    await sweepWithCache({ ...SETTINGS, 'max-runs-per-day': 0 });

    expect(alarms()).toEqual([expect.stringContaining('529')]);
    expect(alarms()[0]).not.toContain('badger');
  });

  test('opens the summary with what broke, for whom, the next probe and the job, and is one row', async () => {
    await failedWith(NO_MODULE);
    const numbers = await failedWith(OVERLOADED, 3);
    const run = await work(queued(), OVERLOADED);
    git.push();

    const { summary } = await sweep();

    const [, alert, ...rest] = summary.split('\n\n');
    expect(alert).toMatch(/^> \[!WARNING\]\n.*claude:overloaded.*API Error: 529 Overloaded/);
    expect(alert).toContain(`/actions/runs/${run.id}/job/${run.firstJob.id})`);
    expect(alert).toContain('2027-01-04 09:30 UTC');
    for (const number of numbers) expect(alert).toContain(`[#${number}]`);
    expect(rest.join('\n').match(/^\| .*529.*/gm)).toEqual([expect.stringContaining('4 tickets')]);
  });
});
