import {
  ACTIONS_BOT,
  box,
  clock,
  DAY,
  failByLabel,
  git,
  HOUR,
  MINUTE,
  pushAndSweep,
  queued,
  reported,
  requeues,
  sweep,
  tracker,
} from '../support/scenario.js';

const failed = (count) => Array.from({ length: count }, () => failByLabel(queued()));

describe('what the listing of changes misses', () => {
  /** Sweeps every few hours for just under a day, and gives the last sweep. */
  async function sweepForADay() {
    const end = clock.now + DAY - 5 * MINUTE;
    let result;
    for (let left = 3; left >= 0; left--) {
      clock.advance(end - left * 6 * HOUR - clock.now);
      result = await sweep();
    }
    return result;
  }

  test('for some seconds is found by the next sweep', async () => {
    await sweep();
    box.hub.lagMs = 90_000;
    const number = failByLabel(queued());
    expect((await sweep()).decision(number)).toBeUndefined();
    expect((await sweep()).decision(number)).toMatchObject({ reason: 'base-unmoved' });
  });

  test('by lagging for an hour is noticed within a day', async () => {
    await sweep();
    box.hub.lagMs = HOUR;
    // Enough other changes that the ledger's cursor is saved, past the failure.
    for (let count = 0; count < 150; count++) tracker.openIssue();
    clock.advance(10 * MINUTE);
    const number = failByLabel(queued());
    git.push();
    clock.advance(55 * MINUTE);
    expect((await sweep()).decision(number)).toBeUndefined();

    box.hub.lagMs = 0;
    expect((await sweep()).decision(number)).toBeUndefined();
    await sweepForADay();
    expect(requeues(number)).toBe(1);
  });

  test('of a deleted issue is noticed within a day', async () => {
    const [kept, deleted] = failed(2);
    clock.advance(HOUR);
    await sweep();
    tracker.remove(deleted);
    const { report } = await sweepForADay();
    expect(report.tickets.map(({ number }) => number)).toEqual([kept]);
    expect(report).toMatchObject({ complete: true, warnings: [] });
  });

  test('of an edited comment is noticed within a day', async () => {
    const number = await reported(queued(), { reason: 'The first reason' });
    clock.advance(HOUR);
    await sweep();
    const [{ id, body }] = tracker.comments(number);
    tracker.editComment(id, body.replaceAll('The first reason', 'The second reason'), ACTIONS_BOT);
    const { report } = await sweepForADay();
    expect(report.tickets).toMatchObject([{ number, lastError: 'The second reason' }]);
  });
});

test('a ticket that times out at the end of a long scan costs the others little', async () => {
  const numbers = Array.from({ length: 1150 }, () => queued());
  const breaks = (_, { number, field }) => number === numbers.at(-1) && field === 'timelineItems';
  box.api.intercept = () => ({ breaks, hangs: true });
  const { report, requests } = await sweep();
  expect(report.tickets.filter(({ state }) => state === 'queued')).toHaveLength(1149);
  expect(requests.length).toBeLessThan(60);
});

test('a long scan goes on from where it was after a rate limit', async () => {
  const numbers = Array.from({ length: 1150 }, () => queued());
  clock.advance(9 * DAY);
  const pagesOf = ({ requests }) => requests.filter(({ text }) => text.includes('states: OPEN'));
  let pages = 0;
  box.api.intercept = ({ text }) => (text.includes('states: OPEN') && ++pages > 7 ? 'rate-limit' : undefined);
  expect((await sweep()).report.complete).toBe(false);

  box.api.intercept = undefined;
  clock.advance(HOUR);
  const second = await sweep();
  expect(second.report.tickets.map(({ number }) => number)).toEqual(numbers);
  // Of the twelve pages seven were read.
  expect(pagesOf(second)).toHaveLength(5);
});

describe('a query that is too heavy', () => {
  const listed = ({ text }) => Number(/\bissues\(.*?first: (\d+)/.exec(text)?.[1] ?? 0);
  const named = ({ text }) => text.match(/\.\.\.Ticket\b/g)?.length ?? 0;

  test.each([
    ['times out', 'outage'],
    ['fails inside', { breaks: (path) => path === 'repository.issues' }],
  ])('and %s is halved until its page comes back', async (_, fault) => {
    const numbers = failed(120);
    box.api.intercept = (request) => (listed(request) > 25 ? fault : undefined);
    const { report, requests } = await sweep();
    expect([...new Set(requests.map(listed))].filter(Boolean)).toEqual([100, 50, 25]);
    expect(report).toMatchObject({ complete: true, warnings: [] });
    expect(report.tickets.map(({ number }) => number)).toEqual(numbers);
  });

  test('is halved when it names its tickets too', async () => {
    const numbers = failed(60);
    clock.advance(HOUR);
    box.api.intercept = (request) => {
      if (listed(request)) return { breaks: (path) => path.endsWith('.timelineItems') };
      return named(request) > 30 ? 'outage' : undefined;
    };
    const { report, decision } = await sweep();
    expect(report.complete).toBe(true);
    expect(numbers.map((number) => decision(number).reason)).toEqual(numbers.map(() => 'base-unmoved'));
  });

  test('at every size ends the sweep cleanly, with nothing written', async () => {
    failed(3);
    box.api.intercept = (request) => (listed(request) ? 'outage' : undefined);
    const { report, writes } = await pushAndSweep();
    expect(report.complete).toBe(false);
    expect(writes).toEqual([]);
  });
});

test('a partial reply leaves only that ticket waiting, and the next sweep takes it up', async () => {
  const [first, broken, last] = failed(3);
  clock.advance(HOUR);
  const paths = ['repository.issues.nodes.1.timelineItems', `repository.t${broken}.timelineItems`];
  box.api.intercept = () => ({ breaks: (path) => paths.includes(path) });
  const { report, decision } = await pushAndSweep();
  expect(report).toMatchObject({ complete: false, requeued: [first, last] });
  expect(decision(broken)).toEqual({ act: 'wait', reason: 'unread' });
  expect(tracker.labelsOf(broken)).toEqual(['orion-failed']);

  box.api.intercept = undefined;
  expect((await sweep()).report).toMatchObject({ complete: true, requeued: [broken] });
});
