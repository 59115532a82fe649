import {
  box,
  claimed,
  clock,
  DAY,
  failByLabel,
  git,
  HOUR,
  MINUTE,
  pushAndSweep,
  queued,
  reported,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';
import { failed, forget, retried, verdicts, workBranch } from '../support/stories.js';

const WAITS = { 1: 'wait: base-unmoved' };
const RETRIED = { 1: 'retry: base-moved' };

describe('a move counts', () => {
  test('in the first sweep ever, which that very push started', async () => {
    failed();
    expect(verdicts(await pushAndSweep())).toEqual(RETRIED);
  });

  test('when the first sweep comes hours after it', async () => {
    failed();
    clock.advance(30 * MINUTE);
    git.push();
    clock.advance(5.5 * HOUR);
    expect(verdicts(await sweep())).toEqual(RETRIED);
  });

  test('behind hundreds of later pushes', async () => {
    failed();
    for (let push = 0; push < 250; push++) git.push();
    expect(verdicts(await sweep())).toEqual(RETRIED);
  });

  test('while the activity log still trails it', async () => {
    failed();
    clock.advance(HOUR);
    box.hub.lagMs = 2 * MINUTE;
    expect(verdicts(await pushAndSweep())).toEqual(RETRIED);
  });

  test('when it came during a run whose starting commit is known', async () => {
    const job = await claimed(queued());
    git.push();
    await step(job, { command: 'report', outcome: 'failed' });
    expect(verdicts(await sweep())).toEqual(RETRIED);
  });

  test("from the report's base-sha, which may be short", async () => {
    const old = git.tip();
    const tip = git.push();
    await reported(queued(), { 'base-sha': old.slice(0, 7) });
    await reported(queued(), { 'base-sha': tip.slice(0, 7).toUpperCase() });
    expect(verdicts(await sweep())).toEqual({ ...RETRIED, 2: 'wait: base-unmoved' });
  });
});

describe('a ticket is not retried on a base that it failed on', () => {
  test('when the base moved between the requeue and the start', async () => {
    const ticket = await retried();
    git.push();
    failByLabel(ticket);
    expect(verdicts(await sweep())).toEqual(WAITS);
  });

  test('after a force push back, even with every record lost', async () => {
    const first = git.tip();
    failByLabel(await retried());
    git.reset('main', first);
    expect(verdicts(await sweep())).toEqual(WAITS);
    forget();
    expect(verdicts(await sweep())).toEqual(WAITS);
    expect(verdicts(await pushAndSweep())).toEqual(RETRIED);
  });

  test('when a late sweep was started by an older push', async () => {
    const older = git.push();
    git.push();
    failed();
    expect(verdicts(await sweep({}, { event: 'push', sha: older }))).toEqual(WAITS);
  });

  test('when the push and the failure fall in one second', async () => {
    clock.advance(MINUTE);
    clock.stepMs = 0;
    git.push();
    failed();
    expect(verdicts(await sweep())).toEqual(WAITS);
  });

  test('when the activity log trails the push that came before the failure', async () => {
    clock.advance(HOUR);
    box.hub.lagMs = 90_000;
    git.push();
    failed();
    expect((await sweep()).outputs.requeued).toBe('[]');
    clock.advance(10 * MINUTE);
    expect(verdicts(await sweep())).toEqual(WAITS);
  });

  test('when the activity log is down: the ticket waits, and goes once it answers', async () => {
    failed();
    box.api.intercept = ({ name }) => (name === 'GET /activity' ? 'outage' : undefined);
    const blind = await pushAndSweep();
    expect([blind.writes, blind.outputs.complete]).toEqual([[], 'false']);
    box.api.intercept = undefined;
    expect(verdicts(await sweep())).toEqual(RETRIED);
  });
});

test('without an activity log, the failed base is the tip that a sweep first saw, also with the cache lost', async () => {
  failed();
  git.push();
  git.activity = [];
  expect(verdicts(await sweep())).toEqual(WAITS);
  git.push();
  git.activity = [];
  box.cache.evict();
  expect(verdicts(await sweep())).toEqual(RETRIED);
});

test('only the work branch counts, when there is one', async () => {
  const develop = workBranch();
  failed();
  expect(verdicts(await pushAndSweep(develop))).toEqual(WAITS);
  git.push('develop');
  expect(verdicts(await sweep({ 'base-branch': 'refs/heads/develop' }))).toEqual(RETRIED);
});

test('a ticket that has waited a week is listed, and leaves the list by itself', async () => {
  const ticket = failed();
  clock.advance(6 * DAY);
  expect((await sweep()).outputs['needs-you']).toBe('[]');
  clock.advance(DAY);
  const listing = await sweep();
  expect(listing.outputs).toMatchObject({ 'needs-you': '[1]', 'newly-needs-you': '[1]' });
  expect([listing.writes, tracker.labelsOf(ticket)]).toEqual([[], ['orion-failed']]);
  expect((await pushAndSweep()).outputs).toMatchObject({ 'needs-you': '[]', requeued: '[1]' });
});

test("a claim's base counts only for the branch that it was on", async () => {
  const onDevelop = workBranch();
  git.push('develop');
  const number = await reported(queued());

  expect(verdicts(await sweep(onDevelop))).toEqual({ [number]: 'wait: base-unmoved' });

  git.push('develop');
  expect((await sweep(onDevelop)).report.requeued).toEqual([number]);
});
