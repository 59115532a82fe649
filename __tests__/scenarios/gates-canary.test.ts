import { CACHES, merged, pushChecked, reasons } from '../support/gates.js';
import {
  ACTIONS_BOT,
  box,
  clock,
  failByLabel,
  git,
  HOUR,
  jobFor,
  pickUp,
  pushAndSweep,
  queued,
  reported,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';
import { times } from '../support/stories.js';

const CAUSE = 'python-missing';

/** One run of a worker that takes the ticket by label and reports. */
async function attempt(number, report = { outcome: 'failed', cause: CAUSE }) {
  const job = jobFor(number);
  pickUp(number);
  await step(job, { command: 'report', ...report });
  job.end('success');
  return number;
}

async function failAlike(count) {
  const numbers = [];
  while (numbers.length < count) numbers.push(await attempt(queued()));
  return numbers;
}

/** A ticket that has spent one of its two retries. */
function retriedOnce(issue = {}) {
  const number = failByLabel(queued(issue));
  git.push();
  tracker.unlabel(number, 'orion-failed', ACTIONS_BOT);
  tracker.label(number, 'orion', ACTIONS_BOT);
  return number;
}

describe.each(CACHES)('with the cache $cache', ({ sweep }) => {
  test('one canary tries each base for all that share a cause, and when it passes the rest go', async () => {
    const [first, second, third] = await failAlike(3);
    git.push();
    const opening = await sweep();
    expect(opening.report.requeued).toEqual([first]);
    expect(opening.decision(third)).toMatchObject({
      act: 'wait',
      reason: 'canary',
      about: CAUSE,
      refs: [`#${first}`],
    });

    git.push();
    expect(reasons(await sweep(), second, third)).toEqual(['canary', 'canary']);

    await attempt(first);
    expect(reasons(await sweep(), first, second, third)).toEqual(['base-unmoved', 'canary', 'canary']);

    git.push();
    expect((await sweep()).report.requeued).toEqual([second]);

    await attempt(second, { outcome: 'done' });
    expect((await sweep()).report.requeued).toEqual([first, third]);
  });

  test('the rest of a large group go together when the canary is done and its ticket closed', async () => {
    const [canary, ...rest] = await failAlike(4);
    git.push();
    await sweep();
    await attempt(canary, { outcome: 'done' });
    merged(`Closes #${canary}`, { by: ACTIONS_BOT });
    clock.advance(HOUR);

    expect((await sweep()).report.requeued).toEqual(rest);
  });

  test('the last retry waits for last-retry-wait, and a first one does not', async () => {
    const wait = { 'last-retry-wait': '12h' };
    const [last, first] = [failByLabel(retriedOnce()), failByLabel(queued())];
    clock.advance(11 * HOUR);
    pushChecked('SUCCESS');
    expect(reasons(await sweep(wait), last, first)).toEqual(['last-retry', 'base-moved']);

    clock.advance(HOUR);

    expect((await sweep(wait)).report.requeued).toEqual([last]);
  });

  test('the last retry goes early when a blocker lands, and not for one that landed before it failed', async () => {
    const [old, blocker] = [tracker.openIssue(), tracker.openIssue()];
    merged(`Closes #${old}`);
    const tickets = [old, blocker].map((number) => retriedOnce({ body: `Depends on #${number}` }));
    for (const number of tickets) failByLabel(number);
    git.push();
    expect(reasons(await sweep({ 'last-retry-wait': '24h' }), ...tickets)).toEqual(['last-retry', 'blocked']);

    merged(`Closes #${blocker}`);

    expect(reasons(await sweep({ 'last-retry-wait': '24h' }), ...tickets)).toEqual([
      'last-retry',
      'base-moved',
    ]);
  });

  test('the last retry goes early when a check that was red on its failed base is green, and for no other turn', async () => {
    const [onGreen, number] = [retriedOnce(), retriedOnce()];
    ['FAILURE', 'SUCCESS'].forEach(pushChecked);
    failByLabel(onGreen);
    pushChecked('FAILURE');
    failByLabel(number);
    ['SUCCESS', 'SUCCESS'].forEach(pushChecked);

    expect(reasons(await sweep({ 'last-retry-wait': '24h' }), onGreen, number)).toEqual([
      'last-retry',
      'base-moved',
    ]);
  });

  test('the ticket with most retries left is the canary, and its pass frees the last retries', async () => {
    const spent = [await attempt(retriedOnce()), await attempt(retriedOnce())];
    const fresh = await attempt(queued());
    git.push();
    expect((await sweep({ 'last-retry-wait': '24h' })).report.requeued).toEqual([fresh]);

    await attempt(fresh, { outcome: 'done' });

    expect((await sweep({ 'last-retry-wait': '24h' })).report.requeued).toEqual(spent);
  });
});

test('the canary is the ticket with most retries left, though another has waited longer', async () => {
  await attempt(retriedOnce());
  const [fresh] = await failAlike(2);

  expect((await pushAndSweep()).report.requeued).toEqual([fresh]);
});

test('two tickets with one cause are no group, and nor are those with none', async () => {
  const numbers = [
    ...(await failAlike(2)),
    ...[queued(), queued(), queued()].map((number) => failByLabel(number)),
  ];

  expect((await pushAndSweep()).report.requeued).toEqual(numbers);
});

test('a canary that fails for another cause has got past this one', async () => {
  const [canary, ...rest] = await failAlike(4);
  await pushAndSweep();
  await attempt(canary, { outcome: 'failed', cause: 'tests' });

  expect((await sweep()).report.requeued).toEqual(rest);
});

test('a blocked ticket is not chosen as the canary', async () => {
  const [blocked, next] = await failAlike(3);
  tracker.block(blocked, tracker.openIssue());

  expect((await pushAndSweep()).report.requeued).toEqual([next]);
});

test('a canary that never ends holds the rest until max-hold after their failure', async () => {
  const [, ...rest] = await failAlike(3);
  await pushAndSweep({ 'max-hold': '2h' });
  clock.advance(2 * HOUR);
  box.cache.evict();

  expect((await sweep({ 'max-hold': '2h' })).report.requeued).toEqual(rest);
});

test('by default the last retry does not wait', async () => {
  const number = failByLabel(retriedOnce());

  expect((await pushAndSweep()).report.requeued).toEqual([number]);
});

test('a canary that was deferred is still being tried', async () => {
  const [first, ...rest] = await failAlike(3);
  await pushAndSweep();
  await attempt(first, { outcome: 'deferred' });
  expect(reasons(await sweep(), first, ...rest)).toEqual(['incident', 'canary', 'canary']);
});

test("all of a group go when its canary's pull request is merged, with no done", async () => {
  const [canary, ...rest] = times(5, queued);
  for (const number of [canary, ...rest]) await reported(number, { cause: 'python-missing' });
  expect((await pushAndSweep()).report.requeued).toEqual([canary]);

  pickUp(canary);
  merged(`Closes #${canary}`, { by: ACTIONS_BOT });

  expect((await sweep()).report.requeued).toEqual(rest);
});
