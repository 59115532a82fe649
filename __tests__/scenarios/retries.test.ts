import {
  ACTIONS_BOT,
  box,
  clock,
  failByLabel,
  git,
  HOUR,
  MINUTE,
  notices,
  pickUp,
  pushAndSweep,
  queued,
  requeues,
  sweep,
  tracker,
} from '../support/scenario.js';
import {
  failed,
  faultOnce,
  held,
  labelChanges,
  reportOn,
  retried,
  spent,
  thread,
  verdicts,
} from '../support/stories.js';

describe('the retry budget', () => {
  test('a failed ticket waits for the base, gets two retries, and is then held with one notice', async () => {
    const ticket = failed({}, { error: 'error 1' });
    for (const attempt of [2, 3]) {
      expect(verdicts(await sweep())).toEqual({ [ticket]: 'wait: base-unmoved' });
      expect((await pushAndSweep()).outputs.requeued).toBe(`[${ticket}]`);
      expect(tracker.labelsOf(ticket)).toEqual(['orion']);
      failByLabel(ticket, { error: `error ${attempt}` });
    }

    const holding = await sweep({ notify: '@octocat, acme/agents' });
    expect(holding.outputs).toMatchObject({ requeued: '[]', 'needs-you': '[1]', 'newly-needs-you': '[1]' });
    expect(holding.summary).toMatch(/NEEDS YOU[^]*#1 [^]*error 3/);
    expect(tracker.labelsOf(ticket)).toEqual(['orion-failed', 'orion-needs-you']);

    const later = await pushAndSweep();
    expect(later.outputs).toMatchObject({ requeued: '[]', 'needs-you': '[1]', 'newly-needs-you': '[]' });
    expect(notices(ticket).map(({ body }) => body)).toEqual([
      expect.stringMatching(/@octocat @acme\/agents [^]*error 3/),
    ]);
  });

  test('max-retries: 0 holds a ticket at its first failure', async () => {
    const ticket = failed();
    expect(verdicts(await pushAndSweep({ 'max-retries': 0 }))).toEqual({ [ticket]: 'hold: retries-spent' });
  });

  test('a worker that starts over by itself spends retries too', async () => {
    const ticket = failed();
    for (let again = 0; again < 2; again++) {
      tracker.unlabel(ticket, 'orion-failed', ACTIONS_BOT);
      failByLabel(ticket);
    }
    expect(verdicts(await pushAndSweep())).toEqual({ [ticket]: 'hold: retries-spent' });
  });

  test("a bot's queue label spends a retry and renews nothing", async () => {
    const ticket = failed();
    for (let again = 0; again < 2; again++) {
      tracker.unlabel(ticket, 'orion-failed', 'triage[bot]');
      tracker.label(ticket, 'orion', 'triage[bot]');
      failByLabel(ticket);
    }
    expect(verdicts(await pushAndSweep())).toEqual({ [ticket]: 'hold: retries-spent' });
  });

  test('a retry that succeeds leaves play', async () => {
    const ticket = await retried();
    pickUp(ticket);
    tracker.unlabel(ticket, 'orion-working', ACTIONS_BOT);
    const result = await pushAndSweep();
    expect([verdicts(result), result.writes]).toEqual([{}, []]);
  });
});

describe('a requeue', () => {
  test('is recorded first, and adds the queue label last of all labels, under the flag', async () => {
    const ticket = failed();
    const before = tracker.issue(ticket).timeline.length;
    await pushAndSweep();
    expect(tracker.issue(ticket).timeline[before].type).toBe('comment');
    expect(labelChanges(ticket).slice(-4)).toEqual([
      '+orion-pending',
      '-orion-failed',
      '+orion',
      '-orion-pending',
    ]);
  });

  test('goes into the one comment that the sweep keeps on the ticket', async () => {
    const ticket = await retried();
    const first = git.tip();
    failByLabel(ticket);
    await pushAndSweep();
    expect(tracker.comments(ticket)).toHaveLength(1);
    expect(thread(ticket)).toMatch(
      new RegExp(`Retry 1 of 2.*${first.slice(0, 7)}[^]*Retry 2 of 2.*${git.tip().slice(0, 7)}`),
    );
  });

  test('needs only issues: write and contents: read', async () => {
    const ticket = failed();
    const permissions = { issues: 'write', contents: 'read' };
    const result = await pushAndSweep({}, { permissions });
    expect(result.outputs).toMatchObject({ requeued: `[${ticket}]`, complete: 'true' });

    failByLabel(ticket);
    await sweep({ 'max-retries': 1 }, { permissions });
    expect(tracker.labelsOf(ticket)).toEqual(['orion-failed', 'orion-needs-you']);
  });
});

describe('a hold', () => {
  test.each([
    ['its notice', 'addComment', 'outage'],
    ['its notice', 'addComment', 'lost-reply'],
    ['its flag', 'addLabelsToLabelable', 'outage'],
  ])(
    'is finished by the next sweep, with one comment, when %s (%s) meets a fault: %s',
    async (_, mutation, fault) => {
      const ticket = failed();
      faultOnce(({ text }) => text.includes(mutation), fault);
      expect((await sweep({ 'max-retries': 0 })).outputs.complete).toBe('false');

      expect((await sweep({ 'max-retries': 0 })).outputs['needs-you']).toBe(`[${ticket}]`);
      expect(tracker.labelsOf(ticket)).toEqual(['orion-failed', 'orion-needs-you']);
      expect(notices(ticket)).toHaveLength(1);
    },
  );

  test('is news in exactly one sweep, though its first write failed', async () => {
    failed();
    faultOnce(({ text }) => text.includes('addComment'), 'outage');
    const sweeps = [await sweep({ 'max-retries': 0 }), await sweep({ 'max-retries': 0 })];
    expect(sweeps.flatMap(({ report }) => report.newlyNeedsYou)).toEqual([1]);
  });

  test('costs one notice and no other write in sweep after sweep, with the cache lost halfway', async () => {
    const ticket = await spent();
    await sweep();
    for (let round = 1; round < 8; round++) {
      if (round === 4) box.cache.evict();
      clock.advance(7 * HOUR);
      const { writes, outputs } = await pushAndSweep();
      expect([writes, outputs['needs-you'], outputs['newly-needs-you']]).toEqual([[], `[${ticket}]`, '[]']);
    }
    expect(notices(ticket)).toHaveLength(1);
  });

  test('outlasts a larger max-retries', async () => {
    const ticket = await held();
    const result = await pushAndSweep({ 'max-retries': 10 });
    expect(reportOn(result, ticket)).toMatchObject({
      decision: { act: 'stay-held' },
      lastError: 'the tests fail',
    });
    expect(requeues(ticket)).toBe(0);
  });
});

describe('max-in-flight', () => {
  const TWO = { 'max-in-flight': 2 };

  test('paces a backlog, longest waiting first', async () => {
    const tickets = [queued(), queued(), queued(), queued(), queued()];
    const [first, second, third, fourth, fifth] = tickets.reverse().map((ticket) => failByLabel(ticket));
    const opening = await pushAndSweep(TWO);
    expect(opening.report.requeued.toSorted()).toEqual([second, first]);
    expect(verdicts(opening)[third]).toBe('wait: no-slot');

    pickUp(first);
    expect((await sweep(TWO)).report.requeued).toEqual([]);
    tracker.unlabel(first, 'orion-working', ACTIONS_BOT);
    expect((await sweep(TWO)).report.requeued).toEqual([third]);
    failByLabel(second);
    tracker.close(third);
    expect((await sweep(TWO)).report.requeued.toSorted()).toEqual([fifth, fourth]);
  });

  test('is 5 by default, holds with the cache lost, and does not count what people queued', async () => {
    for (let count = 0; count < 3; count++) queued();
    const tickets = Array.from({ length: 7 }, () => failed());
    expect((await pushAndSweep()).report.requeued).toEqual(tickets.slice(0, 5));
    box.cache.evict();
    expect((await pushAndSweep()).report.requeued).toEqual([]);
  });

  test.each([
    ['max-hold of work', () => clock.advance(2 * HOUR)],
    [
      'an open pull request that closes the ticket',
      (ticket) => tracker.openPull({ head: 'fix', body: `Closes #${ticket}`, by: ACTIONS_BOT }),
    ],
  ])('has a slot freed by %s', async (_, free) => {
    const inputs = { 'max-in-flight': 1, 'max-hold': '2h' };
    const [first, second] = [failed(), failed()];
    await pushAndSweep(inputs);
    pickUp(first);
    expect(verdicts(await sweep(inputs))[second]).toBe('wait: no-slot');
    free(first);
    expect((await sweep(inputs)).report.requeued).toEqual([second]);
  });
});

test.each([
  ['max-in-flight', 'wait: no-slot'],
  ['max-runs-per-day', 'wait: unread'],
])('a ticket that cannot be read may have been sent, so it counts towards %s', async (limit, verdict) => {
  const inputs = { [limit]: 1 };
  const [first, second] = [failed(), failed()];
  await pushAndSweep(inputs);
  box.cache.evict();
  box.api.intercept = () => ({
    breaks: (_, { number, field }) => number === first && field === 'timelineItems',
  });
  expect(verdicts(await sweep(inputs))).toEqual({ [first]: 'wait: unread', [second]: verdict });
});

test("a label-only worker's error is neither its greeting nor its sign-off", async () => {
  const [silent, wordy] = [queued(), queued()];
  pickUp(silent);
  tracker.comment(silent, 'Starting work.', ACTIONS_BOT);
  clock.advance(30 * MINUTE);
  tracker.label(silent, 'orion-failed', ACTIONS_BOT);
  failByLabel(wordy, { error: 'tsc not found' });
  tracker.comment(wordy, 'Signing off.', ACTIONS_BOT);
  const { report } = await sweep();
  expect(report.tickets.map(({ lastError }) => lastError)).toEqual([undefined, 'tsc not found']);
});
