import { CACHES, reasons } from '../support/gates.js';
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
  HOUR,
  pickUp,
  pushAndSweep,
  queued,
  requeues,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';
import { failed, verdicts } from '../support/stories.js';

const many = (count, make) => Array.from({ length: count }, () => make());

/** A label-only worker finishes the ticket, and a person closes it. No label of ours is left to find it by. */
function finish(number) {
  pickUp(number);
  tracker.unlabel(number, 'orion-working', ACTIONS_BOT);
  tracker.close(number);
}

function timeOutListing(number) {
  const breaks = (_, asked) => asked.number === number && asked.field === 'timelineItems';
  box.api.intercept = ({ text }) => (text.includes('totalCount') ? { breaks, hangs: true } : undefined);
}

describe('installed on a repository with old failures', () => {
  test('sixty are one row that names the command, and cost no run, comment, mention or log', async () => {
    const old = many(59, failed);
    const job = await claimed(queued());
    job.fail('npm test', 'Error: no luck');
    await job.finish();
    clock.advance(31 * DAY);
    const inputs = { ...DISPATCH, notify: '@acme/agents', 'max-retries': 0 };

    expect((await pushAndSweep({ ...inputs, 'dry-run': true })).report).toMatchObject({
      requeued: [],
      mostRuns: 0,
    });
    const { report, summary, writes, requests } = await pushAndSweep(inputs);
    expect([report.needsYou, writes]).toEqual([[...old, 60], []]);
    expect(requests.filter(({ text }) => text.includes('/actions/'))).toEqual([]);
    expect(summary.split('\n').filter((line) => line.includes('/issues/'))).toEqual([
      expect.stringMatching(/60 tickets.*`orion-retry requeue --cause too-old`/),
    ]);
  });

  test('a dead run is old too, and max-age says what is', async () => {
    pickUp(queued());
    failed();
    clock.advance(4 * DAY);
    expect(verdicts(await pushAndSweep({ 'max-age': '3d' }))).toEqual({
      1: 'list: too-old',
      2: 'list: too-old',
    });
    expect((await sweep()).report).toMatchObject({ redelivered: [1], requeued: [2] });
  });

  test('an old failure goes when its blocker lands', async () => {
    const blocker = tracker.openIssue();
    const ticket = failed({ body: `Depends on #${blocker}` });
    clock.advance(40 * DAY);
    expect(reasons(await pushAndSweep(), ticket)).toEqual(['blocked']);
    tracker.close(blocker);
    expect((await pushAndSweep()).report.requeued).toEqual([ticket]);
  });
});

describe('max-runs-per-day', () => {
  const CAP = { 'max-runs-per-day': 2 };

  test.each(CACHES)(
    'stops recent failures at the cap for 24 hours, with the cache $cache',
    async ({ sweep }) => {
      many(3, failed);
      git.push();
      const first = await sweep(CAP);
      expect([first.report.requeued, ...reasons(first, 3)]).toEqual([[1, 2], 'daily-cap']);
      finish(1);
      failByLabel(2);
      git.push();
      clock.advance(23 * HOUR);
      expect(verdicts(await sweep(CAP))).toEqual({ 2: 'wait: daily-cap', 3: 'wait: daily-cap' });
      clock.advance(HOUR);
      expect((await sweep(CAP)).report.requeued).toEqual([2, 3]);
    },
  );

  const chatter = (number) => many(110, () => tracker.comment(number, 'Any news?'));
  test.each([
    ['over 100 issues have changed since', () => {}, () => many(110, () => tracker.openIssue())],
    ['its thread grew long', () => {}, chatter],
    ['its thread was long before it was queued', chatter, () => {}],
    ['its thread was long, and is far down the list', chatter, () => many(110, () => tracker.openIssue())],
    ['the listing times out on it', () => {}, timeOutListing],
    ['our comments are deleted too', () => {}, (number) => tracker.deleteComments(number)],
  ])('counts a closed ticket with the cache lost, when %s', async (_, before, after) => {
    const cap = { 'max-runs-per-day': 1 };
    const [done, next] = [tracker.openIssue(), tracker.openIssue()];
    before(done);
    for (const number of [done, next]) {
      tracker.label(number, 'orion');
      failByLabel(number);
    }
    expect((await pushAndSweep(cap)).report.requeued).toEqual([done]);
    finish(done);
    clock.advance(HOUR);
    after(done);
    box.cache.evict();
    expect(reasons(await sweep(cap), next)).toEqual(['daily-cap']);
  });

  test('needs no listing of its own, with or without a ledger', async () => {
    many(110, () => tracker.openIssue());
    failed();
    clock.advance(HOUR);
    const asked = ({ requests }) => requests.filter(({ text }) => text.includes('filterBy')).length;
    // The listing of changes is the only one by time. A cold sweep's has two pages here.
    expect([asked(await sweep(CAP)), asked(await sweep(CAP))]).toEqual([2, 1]);
  });

  test("counts redeliveries, and neither a person's label nor their requeue", async () => {
    const [first, second, third] = [failed(), queued(), queued()];
    await step(box.job(), { command: 'requeue', ticket: first });
    [second, third].forEach(pickUp);
    clock.advance(7 * HOUR);
    expect(reasons(await sweep({ 'max-runs-per-day': 1 }), second, third)).toEqual(['silent', 'daily-cap']);
  });

  test('0 stops every run, spends nothing and holds nobody, and lifting it loses nothing', async () => {
    failed();
    pickUp(queued());
    clock.advance(7 * HOUR);
    const stopped = await pushAndSweep({ 'max-runs-per-day': 0, ...DISPATCH });
    expect(verdicts(stopped)).toEqual({ 1: 'wait: daily-cap', 2: 'wait: daily-cap' });
    expect([stopped.writes, stopped.report.needsYou]).toEqual([[], []]);

    const { tickets } = (await sweep(DISPATCH)).report;
    expect(tickets.map(({ spent }) => spent)).toMatchObject([{ retries: 1 }, { redeliveries: 1 }]);
    expect(actions.dispatched).toHaveLength(2);
  });
});

describe('a wait is listed when that wait is a week old, however old the failure', () => {
  test('for the cap, in status too', async () => {
    const stop = { 'max-runs-per-day': 0 };
    const ticket = failed();
    clock.advance(10 * DAY);
    await sweep(stop);
    expect(verdicts(await pushAndSweep(stop))).toEqual({ 1: 'wait: daily-cap' });
    clock.advance(7 * DAY - HOUR);
    expect(verdicts(await sweep(stop))).toEqual({ 1: 'wait: daily-cap' });
    clock.advance(HOUR);
    const story = (await sweep({ ...stop, command: 'status', ticket })).report;
    const listed = await sweep(stop);
    expect([story.decision.act, verdicts(listed), listed.writes]).toEqual([
      'list',
      { 1: 'list: daily-cap' },
      [],
    ]);
  });

  test("for someone else's pull request", async () => {
    const ticket = failed();
    clock.advance(10 * DAY);
    tracker.openPull({ head: 'topic', body: `Fixes #${ticket}`, by: 'colleague' });
    expect(verdicts(await pushAndSweep())).toEqual({ 1: 'wait: taken-over' });
    clock.advance(7 * DAY);
    expect(verdicts(await sweep())).toEqual({ 1: 'list: taken-over' });
  });
});

describe('mostRuns', () => {
  const evict = (number) => failByLabel(number, { label: 'orion-evicted' });

  /** The dearest worker: it dies as often as it may, then ends the attempt in a way that earns another. */
  async function playTheWorst(number, inputs) {
    const { 'max-retries': retries = 2, 'max-redeliveries': redeliveries = 2 } = inputs;
    for (;;) {
      clock.advance(7 * HOUR);
      const { decision, spent } = (await pushAndSweep(inputs)).report.tickets[0];
      if (decision.act === 'hold') return requeues(number);
      if (spent.redeliveries < redeliveries) pickUp(number);
      else (spent.retries < retries ? failByLabel : evict)(number);
    }
  }

  test.each([
    ['queued', queued, {}, 11],
    ['failed', failed, { 'max-retries': 1, 'max-redeliveries': 1 }, 4],
    ['evicted', () => evict(queued()), { 'max-retries': 0, 'max-evictions': 3, 'max-redeliveries': 0 }, 2],
  ])('is what the worst worker then costs a %s ticket', async (_, make, inputs, runs) => {
    const ticket = make();
    const preview = await sweep({ ...inputs, 'dry-run': true });
    expect(preview.summary).toContain(`could cost at most ${runs} more runs`);
    expect([preview.report.mostRuns, await playTheWorst(ticket, inputs)]).toEqual([runs, runs]);
    expect((await sweep({ ...inputs, 'dry-run': true })).report.mostRuns).toBe(0);
  });
});

describe('totals', () => {
  test('end the summary, and forget after 30 days', async () => {
    const inputs = { 'max-retries': 1 };
    const [rescued, held, unaided] = [failed(), failed(), queued()];
    git.push();
    await sweep(inputs);
    [rescued, unaided].forEach(finish);
    failByLabel(held);
    await sweep(inputs);

    clock.advance(29 * DAY);
    const { report, summary } = await sweep(inputs);
    expect(report).toMatchObject({ totals: { runs: 2, rescued: 1, held: 1 }, deliveries: { reset: 2 } });
    expect(summary).toMatch(
      /\nIn the last 30 days, sweeps started 2 runs, rescued 1 ticket and handed 1 ticket to a person\.\n$/,
    );
    clock.advance(DAY);
    expect((await sweep(inputs)).report.totals).toMatchObject({ days: 30, runs: 0, rescued: 0, held: 0 });
  });

  test('cover only the days that were seen', async () => {
    const ticket = failed();
    await pushAndSweep();
    finish(ticket);
    clock.advance(3 * DAY);
    box.cache.evict();
    expect((await sweep()).summary).toContain('In the last 8 days, sweeps started 1 run');
  });
});
