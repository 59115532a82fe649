import { populate } from '../../sandbox/bench/population.js';
import { reasons, without } from '../support/gates.js';
import { failedWith, OVERLOADED } from '../support/outages.js';
import {
  actions,
  ACTIONS_BOT,
  box,
  claimed,
  clock,
  DISPATCH,
  failByLabel,
  git,
  HOUR,
  jobFor,
  MINUTE,
  pickUp,
  pushAndSweep,
  queued,
  requeues,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';

const failed = (count) => Array.from({ length: count }, () => failByLabel(queued()));
const pointsOf = (requests) => requests.reduce((sum, { points }) => sum + points, 0);
const isThreadPage = ({ text }) => /\bat: issue\(/.test(text);

describe('an idle sweep', () => {
  test.each([10, 500])(
    'of %i tickets makes at most 6 requests, with runs and blockers to watch, and writes and saves nothing',
    async (size) => {
      const { liveRuns, blockers } = populate(box.hub, size, 1);
      expect(liveRuns * blockers).toBeGreaterThan(0);
      const cold = await sweep(DISPATCH);
      const { report, requests, writes } = await sweep(DISPATCH);
      expect(report.tickets).toEqual(cold.report.tickets);
      expect(writes).toEqual([]);
      expect(box.cache.saves).toBe(1);
      expect(requests.length).toBeLessThanOrEqual(6);
    },
  );

  test.each([
    ['no-slot', { 'max-in-flight': 1 }, () => {}],
    ['daily-cap', { 'max-runs-per-day': 1 }, () => {}],
    ['incident', {}, () => failedWith(OVERLOADED, 2)],
  ])(
    'makes at most 6 requests while tickets wait as %s, and tells of each gate at once',
    async (reason, inputs, stop) => {
      const [sent] = failed(1);
      await pushAndSweep(inputs);
      pickUp(sent);
      const blocker = tracker.openIssue();
      const numbers = [...failed(1), failByLabel(queued({ body: `Blocked by #${blocker}` }))];
      await stop();
      const tip = git.push();
      for (let sweeps = 0; sweeps < 2; sweeps++) {
        clock.advance(5 * MINUTE);
        await sweep(inputs);
      }

      const idle = await sweep(inputs);
      expect(reasons(idle, ...numbers)).toEqual([reason, 'blocked']);
      git.check(tip, 'FAILURE');
      tracker.close(blocker);
      const later = await sweep(inputs);
      expect(reasons(later, ...numbers)).toEqual(['red-base', 'red-base']);
      expect(Math.max(idle.requests.length, later.requests.length)).toBeLessThanOrEqual(6);
    },
  );

  test('makes 4 requests for a line of tickets, and watches the blocker of one in the middle', async () => {
    const stopped = { 'max-runs-per-day': 0 };
    const blocker = tracker.openIssue();
    const numbers = [...failed(2), failByLabel(queued({ body: `Blocked by #${blocker}` })), ...failed(2)];
    tracker.close(blocker);
    git.push();
    for (let sweeps = 0; sweeps < 2; sweeps++) {
      clock.advance(5 * MINUTE);
      await sweep(stopped);
    }
    const idle = await sweep(stopped);
    expect(idle.requests).toHaveLength(4);

    tracker.reopen(blocker);
    const later = await sweep(stopped);
    expect([reasons(later, ...numbers).indexOf('blocked'), later.requests.length]).toEqual([2, 4]);
  });

  test('reads the activity log once more, and no more, for a failure that was fresh when first seen', async () => {
    failed(1);
    await sweep();
    const counts = [];
    for (let sweeps = 0; sweeps < 2; sweeps++) {
      clock.advance(30 * MINUTE);
      counts.push((await sweep()).requests.length);
    }
    expect(counts).toEqual([3, 2]);
  });

  test('pays one request for each 100 changed issues, and pays it once', async () => {
    const numbers = failed(250);
    clock.advance(HOUR);
    await sweep();
    for (const number of numbers) tracker.comment(number, 'Any news?');
    clock.advance(HOUR);
    const { requests, writes } = await sweep();
    expect(requests.length).toBeLessThanOrEqual(3 + 3);
    expect(writes).toEqual([]);
    expect((await sweep()).requests.length).toBeLessThanOrEqual(3);
  });

  test('saves nothing for a push that frees no ticket, or for talk on other issues', async () => {
    const other = tracker.openIssue();
    queued();
    await sweep();
    tracker.comment(other, 'Unrelated.');
    const { requests } = await pushAndSweep();
    expect(requests.length).toBeLessThanOrEqual(3);
    expect(box.cache.saves).toBe(1);
  });
});

describe('the runs that tickets wait for', () => {
  const isListing = ({ text }) => text.includes('filterBy');
  const isRun = ({ name }) => name === 'GET /actions/runs/{run_id}';

  test('are read on their own, and once, when the token lacks checks: read', async () => {
    await claimed(queued());
    await sweep();
    const { report, requests, decision } = await sweep({}, without('checks'));
    expect([report.complete, report.warnings, decision(1).reason]).toEqual([true, [], 'working']);
    expect(requests.filter(isRun)).toHaveLength(1);
  });

  test('are read again after a long listing, during which one may have been re-run', async () => {
    const { run } = await claimed(queued());
    await sweep();
    actions.end(run, 'failure');
    for (let count = 0; count < 250; count++) tracker.openIssue();
    let pages = 0;
    box.api.intercept = (request) => void (isListing(request) && ++pages === 3 && actions.rerun(run));
    const { decision, writes } = await sweep();
    expect([decision(1).reason, writes]).toEqual(['working', []]);
  });
});

describe('a blocked ticket waits', () => {
  test.each([
    ['its blocker closes', 'base-moved', (_, blocker) => tracker.close(blocker)],
    ['its text names no blocker', 'base-moved', (ticket) => tracker.editBody(ticket, 'Ready.')],
    [
      'its blocker cannot be read',
      'unread',
      () => (box.api.intercept = () => ({ breaks: (path) => path.endsWith('.item') })),
    ],
  ])('until %s', async (_, reason, change) => {
    const blocker = tracker.openIssue();
    const ticket = failByLabel(queued({ body: `Blocked by #${blocker}` }));
    clock.advance(HOUR);
    await pushAndSweep();
    expect((await pushAndSweep()).decision(ticket)).toMatchObject({
      reason: 'blocked',
      refs: [`#${blocker}`],
    });
    change(ticket, blocker);
    expect((await sweep()).decision(ticket).reason).toBe(reason);
  });

  test('with over 100 others and no free slot, only until its own blocker closes', async () => {
    const inputs = { 'max-in-flight': 1 };
    const blockers = Array.from({ length: 110 }, () => tracker.openIssue());
    const blocked = blockers.map((number) => failByLabel(queued({ body: `Blocked by #${number}` })));
    const [sent, next] = failed(2);
    clock.advance(HOUR);
    await pushAndSweep(inputs);
    clock.advance(5 * MINUTE);
    await sweep(inputs);
    const ends = [blocked[0], blocked.at(-1)];
    for (const number of [blockers[0], blockers.at(-1)]) tracker.close(number);

    expect(reasons(await sweep(inputs), ...ends)).toEqual(['no-slot', 'no-slot']);
    tracker.close(sent);
    expect(reasons(await sweep(inputs), ...ends, next)).toEqual(['base-moved', 'no-slot', 'no-slot']);
  });
});

describe('write access', () => {
  async function retryAfterComments(authors, options) {
    const [ticket] = failed(1);
    for (const author of authors) tracker.comment(ticket, `Advice from ${author}.`, author);
    await pushAndSweep();
    const { outputs, requests } = await step(jobFor(ticket, options), { command: 'claim' });
    return {
      passedOn: authors.filter((author) => outputs.context.includes(`Advice from ${author}.`)),
      askedAlone: requests.filter(({ name }) => name.endsWith('/permission')).length,
      requests: requests.length,
    };
  }

  test('of all the writers who have commented takes a claim one request', async () => {
    const team = ['ada', 'bea', 'cyd'];
    for (const login of team) box.hub.writers.add(login);
    const { requests } = await retryAfterComments([]);
    expect(await retryAfterComments(team)).toEqual({ passedOn: team, askedAlone: 0, requests: requests + 1 });
    expect(requests).toBeLessThanOrEqual(4);
  });

  test.each([
    ['whoever is not among the collaborators', {}, 1],
    ['everyone, if the token may not list those', { permissions: { issues: 'write', contents: 'read' } }, 2],
  ])('is asked on its own for %s', async (_, options, askedAlone) => {
    expect(await retryAfterComments(['colleague', 'outsider'], options)).toMatchObject({
      passedOn: ['colleague'],
      askedAlone,
    });
  });
});

describe('a cold sweep', () => {
  test('of 1,000 tickets takes at most 30 requests and 60 points, long threads aside', async () => {
    populate(box.hub, 1000, 1);
    const { report, requests, writes } = await sweep(DISPATCH);
    expect(report.complete).toBe(true);
    expect(report.tickets).toHaveLength(1000);
    expect(writes).toEqual([]);
    const counted = requests.filter((request) => !isThreadPage(request));
    expect(pointsOf(counted)).toBeLessThanOrEqual(60);
    expect(counted.length).toBeLessThanOrEqual(30);
  });

  test('that a rate limit cuts short goes on from there, though no hour allows all of it', async () => {
    const numbers = failed(600);
    git.push();
    let known = 0;
    while (known < numbers.length) {
      clock.advance(HOUR + MINUTE);
      box.api.allowance.leave('graphql', 5);
      const { report, writes } = await sweep({ 'max-in-flight': 1 });
      expect(report).toMatchObject({ complete: false, warnings: [expect.stringContaining('rate limit')] });
      expect(writes).toEqual([]);
      expect(report.tickets.length).toBeGreaterThan(known);
      known = report.tickets.length;
    }

    clock.advance(HOUR + MINUTE);
    const { report, requests } = await sweep({ 'max-in-flight': 1 });
    expect(report).toMatchObject({ complete: true, requeued: [numbers[0]] });
    const pagesByLabel = requests.filter(({ text }) => /issues\(labels: [^)]*states: OPEN/.test(text));
    expect(pagesByLabel).toEqual([]);
  });
});

describe("GitHub's limit on writes", () => {
  test('allows ten of 1,000 to be requeued and dispatched in one minute and 35 requests', async () => {
    const { inFlight } = populate(box.hub, 1000, 1);
    await sweep(DISPATCH);
    clock.stepMs = 0;
    const { report, requests } = await pushAndSweep({
      ...DISPATCH,
      'max-in-flight': inFlight + 10,
      'max-runs-per-day': 1000,
    });
    expect(report).toMatchObject({ complete: true, warnings: [] });
    expect(report.requeued).toHaveLength(10);
    const dispatched = actions.dispatched.map(({ inputs }) => Number(inputs.ticket));
    expect(dispatched.sort((a, b) => a - b)).toEqual(report.requeued);
    expect(requests.length).toBeLessThanOrEqual(35);
  });

  /** A sweep whose pauses pass on the sandbox's clock. All else takes no time. */
  async function pacedSweep(inputs) {
    clock.stepMs = 0;
    const { report, stdout } = await sweep({ 'max-runs-per-day': 1000, ...inputs });
    return { report, pauses: (stdout.match(/Waiting a minute/g) ?? []).map(() => MINUTE) };
  }

  test('is waited out when there are more than 80 to make', async () => {
    const numbers = failed(20);
    git.push();
    const { report, pauses } = await pacedSweep({ ...DISPATCH, 'max-in-flight': '100' });
    expect(report).toMatchObject({ complete: true, warnings: [], requeued: numbers });
    expect(pauses).toEqual([MINUTE]);
    expect(actions.dispatched).toHaveLength(20);
  });

  test('leaves whole tickets to the next sweep when waiting would take too long', async () => {
    const numbers = failed(50);
    git.push();
    const inputs = { ...DISPATCH, 'max-in-flight': '100' };
    const { report } = await pacedSweep(inputs);
    expect(report.complete).toBe(false);
    expect(report.warnings).toEqual([expect.stringContaining('left for the next sweep')]);
    for (const number of numbers)
      expect(tracker.labelsOf(number)).toEqual([report.requeued.includes(number) ? 'orion' : 'orion-failed']);

    clock.advance(5 * MINUTE);
    expect((await pacedSweep(inputs)).report.complete).toBe(true);
    expect(numbers.map((number) => requeues(number))).toEqual(numbers.map(() => 1));
    expect(actions.dispatched).toHaveLength(50);
  });

  test('lets every dead letter be held before any is tidied', async () => {
    const numbers = Array.from({ length: 40 }, () => queued());
    for (const number of numbers) tracker.label(number, 'orion-working', ACTIONS_BOT);
    clock.advance(7 * HOUR);
    const { report } = await pacedSweep({ 'max-redeliveries': '0' });
    expect(report.newlyNeedsYou).toEqual(numbers);
  });

  test('of 500 an hour, reached by sweeps in a row, loses no ticket and requeues none twice', async () => {
    const numbers = failed(90);
    git.push();
    const inputs = { ...DISPATCH, 'max-in-flight': '100' };
    const warnings = [];
    for (let sweeps = 0; sweeps < 3; sweeps++) {
      warnings.push(...(await pacedSweep(inputs)).report.warnings);
      clock.advance(2 * MINUTE);
    }
    expect(warnings).toContainEqual(expect.stringContaining('rate limit'));

    clock.advance(HOUR);
    expect((await pacedSweep(inputs)).report.complete).toBe(true);
    expect(numbers.map((number) => tracker.labelsOf(number))).toEqual(numbers.map(() => ['orion']));
    expect(actions.dispatched.map(({ inputs }) => Number(inputs.ticket)).sort((a, b) => a - b)).toEqual(
      numbers,
    );
  });
});
