import { MAINTAINER } from '../../sandbox/github/tracker.js';
import {
  ACTIONS_BOT,
  ACTIONS_EMAIL,
  actions,
  box,
  claimed,
  clock,
  DAY,
  DISPATCH,
  failByLabel,
  git,
  HOUR,
  jobFor,
  pickUp,
  queued,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';
import { failed, reportOn, retried, verdicts } from '../support/stories.js';

const changing =
  (mutation) =>
  (label) =>
  ({ text }) => {
    const { query = '', variables = {} } = JSON.parse(text.slice(text.indexOf(' ') + 1) || '{}');
    return [...query.matchAll(new RegExp(`${mutation}\\(input: \\$(\\w+)`, 'g'))].some(([, input]) =>
      variables[input].labelIds.includes(tracker.labels.get(label)?.id),
    );
  };
const adds = changing('addLabelsToLabelable');
const removes = changing('removeLabelsFromLabelable');
const writes = ({ write }) => write;

/**
 * Runs a command up to its first request that matches, and throws if it makes none: a race cannot stop happening
 * unnoticed. Gives a function that lets it go on to its end, with a fault for that request if one is given.
 */
async function stoppedBefore(matches, command) {
  let goOn;
  const stopped = new Promise((resolve) => {
    box.api.intercept = (request) => {
      if (!matches(request)) return undefined;
      box.api.intercept = undefined;
      resolve(true);
      return new Promise((resume) => (goOn = resume));
    };
  });
  const ended = command();
  if (!(await Promise.race([stopped, ended.then(() => false)])))
    throw new Error('The race did not happen: the command never made the request that it was to stop at.');
  return (fault) => {
    goOn(fault);
    return ended;
  };
}

/** What a sweep with no ledger decides, so that only the ticket itself can have told it. */
async function nextVerdict(ticket, inputs) {
  box.cache.evict();
  return verdicts(await sweep(inputs))[ticket];
}

/** Its run holds the ticket: sweeps wait for it, and no other run gets it. */
async function expectOneHolder(ticket, inputs) {
  clock.advance(7 * HOUR);
  expect(await nextVerdict(ticket, inputs)).toMatch(/^wait: /);
  const rival = box.job({ actor: 'starter[bot]' });
  expect((await rival.step({ command: 'claim', ticket })).code).toBe(1);
}

/** A ticket whose worker, which only moves labels, has been silent for too long. */
function silent() {
  const ticket = queued();
  pickUp(ticket);
  clock.advance(7 * HOUR);
  return ticket;
}

/** A retried ticket whose dispatched run could not start. */
async function neverStarted() {
  const ticket = await retried(DISPATCH);
  actions.end(actions.dispatched[0], 'failure');
  clock.advance(2 * HOUR);
  return ticket;
}

describe('a run claims a ticket that someone else has read and is about to change', () => {
  test('a redelivery does not cost it the ticket', async () => {
    const ticket = await neverStarted();
    const redelivery = await stoppedBefore(writes, () => sweep(DISPATCH));
    await claimed(ticket);
    await redelivery();
    await expectOneHolder(ticket, DISPATCH);
  });

  test('nor does a requeue', async () => {
    const ticket = queued();
    const requeue = await stoppedBefore(writes, () => box.job().step({ command: 'requeue', ticket }));
    await claimed(ticket);
    await requeue();
    await expectOneHolder(ticket);
  });

  test('nor does a notice, though its sweep knew of that comment before the claim', async () => {
    const ticket = failed();
    const inputs = { 'max-retries': 0 };
    clock.stepMs = 0;
    const hold = await stoppedBefore(
      ({ text }) => text.includes('addComment'),
      () => sweep(inputs),
    );
    const claim = await stoppedBefore(adds('orion-working'), () =>
      box.job({ actor: MAINTAINER }).step({ command: 'claim', ticket }),
    );
    await hold();
    await claim();
    expect(verdicts(await sweep(inputs))).toEqual({ [ticket]: 'wait: working' });
  });

  test('nor does the failure of a run that never claimed', async () => {
    const ticket = queued();
    const earlier = jobFor(ticket);
    const report = await stoppedBefore(writes, () => step(earlier, { command: 'report', outcome: 'failed' }));
    await claimed(ticket);
    await report();
    git.push();
    await expectOneHolder(ticket);
  });
});

describe('a claim is about to take the queue label off', () => {
  test('and a person queues the ticket again: it stays in play, with that run', async () => {
    const ticket = queued();
    const job = jobFor(ticket);
    const claim = await stoppedBefore(removes('orion'), () => step(job, { command: 'claim' }));
    tracker.unlabel(ticket, 'orion');
    tracker.label(ticket, 'orion');
    await claim();
    await expectOneHolder(ticket);
    job.end('failure');
    expect(await nextVerdict(ticket)).toBe('redeliver: run-died');
  });

  test('and a whole redelivery goes by: the label that it takes is not the last', async () => {
    const ticket = await neverStarted();
    const redelivery = await stoppedBefore(writes, () => sweep(DISPATCH));
    const job = jobFor(ticket);
    const claim = await stoppedBefore(removes('orion'), () => step(job, { command: 'claim' }));
    await redelivery();
    await claim();
    expect(tracker.labelsOf(ticket)).not.toEqual([]);
    await expectOneHolder(ticket, DISPATCH);
  });
});

test('a publish that takes the flag from under a redelivery does not lose the ticket', async () => {
  const ticket = queued();
  const daemon = (command, inputs) => step(box.job(), { command, ticket, run: 'daemon-1', ...inputs });
  await daemon('claim');
  clock.advance(7 * HOUR);
  const mark = await stoppedBefore(writes, () =>
    daemon('mark', { branch: 'agent/1', author: ACTIONS_EMAIL }),
  );
  const redelivery = await stoppedBefore(adds('orion'), () => box.sweep());
  await mark();
  git.push('agent/1', { by: ACTIONS_BOT, author: ACTIONS_EMAIL });
  const pull = tracker.openPull({ head: 'agent/1', by: ACTIONS_BOT, draft: true });
  await daemon('published', { 'pull-request': pull });
  await redelivery('kill-before');
  expect(await nextVerdict(ticket)).toMatch(/^(wait|redeliver): /);
  expect(tracker.labelsOf(ticket)).not.toEqual([]);
});

describe('two sweeps have read the same ticket', () => {
  test('their two retries count as one', async () => {
    const ticket = failed();
    git.push();
    const slower = await stoppedBefore(writes, () => sweep());
    expect(verdicts(await sweep())).toEqual({ [ticket]: 'retry: base-moved' });
    await slower();
    pickUp(ticket);
    tracker.label(ticket, 'orion-failed', ACTIONS_BOT);
    tracker.unlabel(ticket, 'orion-working', ACTIONS_BOT);
    expect(await nextVerdict(ticket)).toBe('wait: base-unmoved');
    expect(reportOn(await sweep(), ticket).spent).toMatchObject({ retries: 1, failures: 2 });
  });

  test('both take an old working label off, and the second takes that of a claim', async () => {
    const ticket = silent();
    tracker.label(ticket, 'orion');
    const slower = await stoppedBefore(removes('orion-working'), () => sweep());
    await sweep();
    const job = await claimed(ticket);
    await slower();
    await expectOneHolder(ticket);
    job.end('failure');
    expect(await nextVerdict(ticket)).toBe('redeliver: run-died');
  });

  test('one holds it and one tidies it after a person queued it: it is still found', async () => {
    const ticket = failed();
    const inputs = { 'max-retries': 0 };
    const hold = await stoppedBefore(adds('orion-needs-you'), () => sweep(inputs));
    tracker.label(ticket, 'orion');
    const tidying = await stoppedBefore(removes('orion-failed'), () => sweep(inputs));
    await hold();
    await tidying();
    expect(await nextVerdict(ticket, inputs)).toMatch(/^(wait|stay-held): /);
  });
});

describe("a sweep takes a new worker's label for the old one, and is killed as it lowers the flag", () => {
  test.each([
    ['open', () => {}, () => {}],
    ['closed for a while', (ticket) => tracker.close(ticket), (ticket) => tracker.reopen(ticket)],
  ])('the ticket, %s, is found and redelivered when that worker dies', async (_, before, after) => {
    const ticket = silent();
    tracker.label(ticket, 'orion');
    const tidying = await stoppedBefore(writes, () => box.sweep());
    tracker.unlabel(ticket, 'orion-working', ACTIONS_BOT);
    pickUp(ticket);
    before(ticket);
    box.api.intercept = (request) => (removes('orion-pending')(request) ? 'kill-after' : undefined);
    const { report } = await tidying();
    box.api.intercept = undefined;
    expect(report).toBeFalsy();
    after(ticket);
    expect(await nextVerdict(ticket)).toBe('wait: working');
    clock.advance(7 * HOUR);
    expect(await nextVerdict(ticket)).toBe('redeliver: silent');
  });
});

test("a run that claims before the last one's report has taken its label off is found with no ledger", async () => {
  const ticket = queued();
  const earlier = await claimed(ticket);
  const report = await stoppedBefore(removes('orion-working'), () =>
    step(earlier, { command: 'report', outcome: 'evicted' }),
  );
  tracker.label(ticket, 'orion');
  await claimed(ticket);
  await report();
  expect(await nextVerdict(ticket)).toBe('wait: working');
  await expectOneHolder(ticket);
});

test("the green end of one run does not finish the next, whose claim's comment is deleted", async () => {
  const ticket = await retried(DISPATCH);
  const earlier = await claimed(ticket);
  await sweep(DISPATCH);
  tracker.label(ticket, 'orion');
  await step(earlier, { command: 'report', outcome: 'done' });
  earlier.end('success');
  await claimed(ticket);
  tracker.deleteComments(ticket);
  expect(verdicts(await sweep(DISPATCH))).toEqual({ [ticket]: 'wait: working' });
});

test("a requeue cut short under the flag is not lost when an earlier attempt's mark is cleared", async () => {
  const ticket = queued();
  const job = await claimed(ticket);
  await step(job, { command: 'mark', branch: 'agent/1', author: ACTIONS_EMAIL });
  job.end('failure');
  clock.advance(2 * HOUR);
  await sweep();
  pickUp(ticket);
  clock.advance(7 * HOUR);
  const redelivery = await stoppedBefore(adds('orion'), () => box.sweep());
  await redelivery('kill-before');
  for (const { id, body } of tracker.comments(ticket))
    if (body.includes('"cleared"')) tracker.deleteComment(id);
  expect(tracker.comments(ticket)).toHaveLength(1);
  await nextVerdict(ticket);
  expect(await nextVerdict(ticket)).toBe('wait: queued');
});

test('a ticket that waits a week for a slot is listed', async () => {
  const [first, second] = [failed(), failed()];
  const inputs = { 'max-in-flight': 1, 'max-hold': '30d' };
  git.push();
  expect(verdicts(await sweep(inputs))).toEqual({ [first]: 'retry: base-moved', [second]: 'wait: no-slot' });
  clock.advance(8 * DAY);
  expect((await sweep(inputs)).report.needsYou).toContain(second);
});

test("a failure label that lands after another run's done is listed", async () => {
  const ticket = queued();
  pickUp(ticket);
  const report = (outcome) => () => jobFor(ticket).step({ command: 'report', outcome });
  const failure = await stoppedBefore(writes, report('failed'));
  const done = await stoppedBefore(writes, report('done'));
  const label = await stoppedBefore(adds('orion-failed'), failure);
  await done();
  await label();
  expect(await nextVerdict(ticket)).toBe('list: stray-failure');
});

test('a run that takes its label off and succeeds has finished a ticket that a person flagged', async () => {
  const ticket = queued();
  const job = await claimed(ticket);
  tracker.label(ticket, 'orion-needs-you');
  tracker.unlabel(ticket, 'orion-working', ACTIONS_BOT);
  job.end('success');
  expect(await nextVerdict(ticket)).toBe('leave: done');
  expect(tracker.labelsOf(ticket)).toEqual(['orion-needs-you']);
});

test.each([
  ['success', []],
  ['failure', ['orion-failed']],
])("the post step reports a job's %s though its claim was deleted", async (status, labels) => {
  const ticket = queued();
  const job = await claimed(ticket);
  tracker.deleteComment(tracker.comments(ticket)[0].id);
  await job.finish(status);
  expect(tracker.labelsOf(ticket)).toEqual(labels);
});

test("a dead letter stays held though another sweep's edit undoes the record of its clean-up", async () => {
  const ticket = queued();
  // With both labels on already, no label event follows the claim to show that the notice had seen it.
  pickUp(ticket);
  tracker.label(ticket, 'orion-pending', ACTIONS_BOT);
  const job = box.job({ actor: MAINTAINER });
  await job.step({ command: 'claim', ticket });
  await step(job, { command: 'mark', branch: 'agent/work', author: ACTIONS_EMAIL });
  job.end('cancelled');
  clock.advance(2 * HOUR);
  const inputs = { 'max-redeliveries': 0 };
  await sweep(inputs);
  const { id, body } = tracker.comments(ticket).find(({ body }) => body.includes('"kind":"cleared"'));
  tracker.editComment(id, body.replace(/"entries":\[.*\]/, '"entries":[]'), ACTIONS_BOT);
  git.push();
  box.cache.evict();
  expect((await sweep(inputs)).report).toMatchObject({ requeued: [], needsYou: [ticket] });
});

describe('the promises hold when', () => {
  let ticket;

  describe.each([
    ['claimed', async () => (await claimed((ticket = queued()))).run],
    [
      'was dispatched',
      async () => {
        pickUp((ticket = await retried(DISPATCH)));
        return actions.dispatched[0];
      },
    ],
  ])('a run that %s takes the working label off in its clean-up, and then fails', (_, start) => {
    beforeEach(async () => {
      const run = await start();
      expect(tracker.labelsOf(ticket)).toEqual(['orion-working']);
      tracker.unlabel(ticket, 'orion-working', ACTIONS_BOT);
      actions.end(run, 'failure');
      clock.advance(2 * HOUR);
    });

    test('the ticket is redelivered', async () => {
      expect(await nextVerdict(ticket, DISPATCH)).toMatch(/^redeliver: /);
    });
  });

  describe("a requeue with a person's own token is killed before it adds the queue label", () => {
    beforeEach(async () => {
      ticket = failed();
      const requeue = await stoppedBefore(adds('orion'), () =>
        box.program(['requeue', '--ticket', `${ticket}`], { token: box.hub.token(MAINTAINER) }),
      );
      await requeue('kill-before');
      expect(tracker.labelsOf(ticket)).not.toContain('orion');
    });

    test('the ticket is not taken for cancelled', async () => {
      expect(await nextVerdict(ticket)).toMatch(/^(wait|retry): /);
      expect(tracker.labelsOf(ticket)).not.toEqual([]);
    });
  });

  describe('a run claims a ticket that a sweep is about to hold as a dead letter, and a person asks for a requeue', () => {
    beforeEach(async () => {
      ticket = await neverStarted();
      const hold = await stoppedBefore(writes, () => sweep({ ...DISPATCH, 'max-redeliveries': 0 }));
      await claimed(ticket);
      await hold();
      await box.job().step({ command: 'requeue', ticket, ...DISPATCH });
    });

    test('no second run gets the ticket', async () => {
      expect((await jobFor(ticket).step({ command: 'claim' })).code).toBe(1);
    });
  });

  describe('the base moves, a ticket fails and the base is put back, all before the activity log shows it', () => {
    beforeEach(async () => {
      const before = git.tip();
      pickUp((ticket = queued()));
      clock.advance(HOUR);
      box.hub.lagMs = 100_000;
      git.push();
      const failedOn = git.tip();
      failByLabel(ticket);
      git.reset(git.defaultBranch, before);
      expect(await nextVerdict(ticket)).toMatch(/^wait: /);
      expect(tracker.labelsOf(ticket)).toEqual(['orion-failed']);
      clock.advance(HOUR);
      git.reset(git.defaultBranch, failedOn);
    });

    test('it is not retried on the commit that it failed on', async () => {
      expect(verdicts(await sweep())).toEqual({ [ticket]: 'wait: base-unmoved' });
    });
  });
});

test('a slow sweep that takes an old failed label off does not finish a ticket that has failed again', async () => {
  const ticket = failed();
  tracker.label(ticket, 'orion');
  pickUp(ticket);
  const slow = await stoppedBefore(removes('orion-failed'), () => sweep());
  await sweep();
  failByLabel(ticket);
  await slow();
  expect(await nextVerdict(ticket)).toBe('wait: base-unmoved');
});

test('a long deferral spends a redelivery, though its claim is deleted and a person has queued the ticket under it', async () => {
  const ticket = queued();
  const job = await claimed(ticket);
  clock.advance(HOUR);
  tracker.label(ticket, 'orion');
  tracker.deleteComments(ticket);
  await step(job, { command: 'report', outcome: 'deferred' });
  job.end('success');
  clock.advance(HOUR);

  expect(await nextVerdict(ticket, { 'max-redeliveries': 0 })).toBe('hold: dead-letter');
});

test("a failure is not taken to be on the base of an earlier run's claim, when its own claim is deleted", async () => {
  const ticket = queued();
  const first = jobFor(ticket);
  const goOn = await stoppedBefore(adds('orion-working'), () => first.step({ command: 'claim' }));
  await goOn('kill-before');
  first.end('failure');
  git.push();
  tracker.unlabel(ticket, 'orion');
  tracker.label(ticket, 'orion');
  const second = await claimed(ticket);
  await step(second, { command: 'report', outcome: 'failed' });
  second.end('success');
  tracker.deleteComment(tracker.comments(ticket).at(-1).id);
  clock.advance(HOUR);

  expect(await nextVerdict(ticket)).toBe('wait: base-unmoved');
});
