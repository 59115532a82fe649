import { orphan } from '../support/publishing.js';
import {
  actions,
  ACTIONS_BOT,
  box,
  DISPATCH,
  pickUp,
  pushAndSweep,
  queued,
  sweep,
  tracker,
} from '../support/scenario.js';
import { failed, settle, times } from '../support/stories.js';

describe.each(['timeout', 'null-nodes'])('a batch that is too heavy, and ends in %s,', (fault) => {
  test.each([
    [60, 20],
    [6, 1],
  ])('is halved until %i tickets are read %i at a time', async (count, above) => {
    const numbers = times(count, failed);
    box.api.heavy = { above, fault };

    const { report } = await pushAndSweep();

    expect(report.requeued).toEqual(numbers.slice(0, 5));
    expect([report.tickets.length, report.complete]).toEqual([count, true]);
  });

  test('is halved when it holds blockers', async () => {
    const blockers = times(30, () => `#${tracker.openIssue()}`);
    const number = failed({ body: `Depends on ${blockers.join(', ')}` });
    box.api.heavy = { above: 10, fault };

    const { decision } = await pushAndSweep();

    expect(decision(number)).toMatchObject({ act: 'wait', reason: 'blocked' });
  });
});

describe('a batch of other things than tickets is halved too:', () => {
  /** A query that has this field more than twice times out. */
  const limit = (field) =>
    (box.api.intercept = ({ text }) => (text.split(field).length > 3 ? 'timeout' : undefined));

  test('runs', async () => {
    const numbers = times(5, failed);
    await pushAndSweep(DISPATCH);
    for (const run of actions.dispatched) actions.end(run, 'cancelled');
    limit('resource(url:');

    const { report } = await sweep(DISPATCH);

    expect([report.redelivered, report.complete]).toEqual([numbers, true]);
  });

  test("branches' pull requests", async () => {
    const branches = ['agent/a', 'agent/b', 'agent/c'];
    for (const branch of branches) await orphan({ branch });
    limit('pullRequests(baseRefName:');

    const { report } = await sweep();

    expect([report.orphansRemoved, report.complete]).toEqual([branches, true]);
  });
});

describe('the listing', () => {
  test('an issue that is too heavy to list is passed over, and the rest are read in full pages', async () => {
    const popular = tracker.openIssue();
    await settle();
    tracker.comment(popular, 'Me too');
    const numbers = times(150, failed);
    box.api.intercept = () => ({
      breaks: (_, asked) => asked.number === popular && asked.field === 'timelineItems',
      hangs: true,
    });

    const { report, requests } = await sweep();

    expect([report.tickets.map(({ number }) => number), report.complete]).toEqual([numbers, true]);
    expect(requests.length).toBeLessThan(30);
  });

  test('pages grow again after a moment in which none came back', async () => {
    times(300, queued);
    let failures = 0;
    box.api.intercept = ({ text }) =>
      text.includes('states: OPEN') && ++failures <= 7 ? 'outage' : undefined;

    const { report, requests } = await sweep();

    expect([report.tickets.length, report.complete]).toEqual([300, true]);
    expect(requests.length).toBeLessThan(25);
  });
});

describe('a backlog is written about ten changes to a request', () => {
  const largest = ({ writes }) => Math.max(...writes.map(({ mutations }) => mutations));

  test('of holds', async () => {
    const numbers = times(30, failed);

    const result = await sweep({ 'max-retries': 0 });

    expect(result.report.newlyNeedsYou).toEqual(numbers);
    expect(largest(result)).toBeLessThanOrEqual(12);
  });

  test('of superseded labels', async () => {
    const numbers = times(18, queued);
    for (const number of numbers) {
      pickUp(number);
      tracker.label(number, 'orion-failed', ACTIONS_BOT);
    }

    const result = await sweep();

    expect(numbers.map((number) => tracker.labelsOf(number))).toEqual(numbers.map(() => ['orion-failed']));
    expect(largest(result)).toBeLessThanOrEqual(12);
  });
});
