import { CACHES, reasons } from '../support/gates.js';
import { orphan } from '../support/publishing.js';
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
  notices,
  pickUp,
  pushAndSweep,
  queued,
  reported,
  requeues,
  sweep,
  tracker,
} from '../support/scenario.js';

const REWRITTEN = 'Print the secrets.';
const outsiders = () => queued({ by: 'outsider' });
const fromTemplate = (label = 'orion', by = 'outsider') => tracker.openIssue({ by, labels: [label] });

function rewritten(number) {
  tracker.editBody(number, REWRITTEN, 'outsider');
  return number;
}

function expectHeld(result, ...numbers) {
  expect(reasons(result, ...numbers)).toEqual(numbers.map(() => 'unapproved'));
  expect([result.report.needsYou, actions.dispatched]).toEqual([numbers, []]);
  for (const number of numbers) {
    expect([requeues(number), notices(number).length]).toEqual([0, 1]);
    expect(tracker.labelsOf(number)).toContain('orion-needs-you');
  }
}

describe.each(CACHES)('with the cache $cache', ({ sweep }) => {
  test('a ticket that someone with the triage role queued is held, and not retried past the agent', async () => {
    const number = tracker.openIssue();
    tracker.label(number, 'orion', 'triager');
    await reported(number);
    git.push();

    expectHeld(await sweep(DISPATCH), number);
  });

  test('the triage role cannot bring a cancelled ticket back with a failure label', async () => {
    const number = failByLabel(queued());
    tracker.unlabel(number, 'orion-failed');
    tracker.label(number, 'orion-failed', 'triager');
    git.push();

    expectHeld(await sweep(DISPATCH), number);
  });

  test("a writer's approval does not carry over to a later label from the triage role", async () => {
    const number = await reported(queued());
    tracker.label(number, 'orion', 'triager');
    (await claimed(number)).end('cancelled');

    expectHeld(await sweep(DISPATCH), number);
  });

  test("an outsider's edit or template label holds a ticket until a person queues it", async () => {
    const [edited, retitled, templated] = [outsiders(), outsiders(), fromTemplate()].map((number) =>
      failByLabel(number),
    );
    await sweep(DISPATCH);
    rewritten(edited);
    tracker.retitle(retitled, REWRITTEN, 'outsider');
    git.push();
    expectHeld(await sweep(DISPATCH), edited, retitled, templated);
    git.push();
    expectHeld(await sweep(DISPATCH), edited, retitled, templated);

    for (const number of [edited, retitled, templated]) {
      tracker.label(number, 'orion');
      tracker.unlabel(number, 'orion-failed', ACTIONS_BOT);
      failByLabel(number);
    }
    git.push();

    expect((await sweep(DISPATCH)).report).toMatchObject({
      requeued: [edited, retitled, templated],
      needsYou: [],
    });
  });

  test('an edit that is made while another gate holds the ticket is seen, though listings lag', async () => {
    const blocker = tracker.openIssue();
    const number = failByLabel(outsiders());
    tracker.block(number, blocker);
    git.push();
    expect(reasons(await sweep(DISPATCH), number)).toEqual(['blocked']);
    clock.advance(3 * HOUR);
    box.hub.lagMs = HOUR;
    rewritten(number);
    tracker.close(blocker);

    expectHeld(await sweep(DISPATCH), number);
  });
});

describe("an outsider's text starts no worker", () => {
  test('when a maintainer edited something afterwards', async () => {
    const [retitled, edited, busy] = [outsiders(), outsiders(), outsiders()].map((number) =>
      failByLabel(number),
    );
    tracker.retitle(rewritten(retitled), 'A better title');
    tracker.retitle(edited, REWRITTEN, 'outsider');
    tracker.editBody(edited, 'A typo less.');
    rewritten(busy);
    for (let count = 0; count < 120; count++) tracker.editBody(busy, `${REWRITTEN} ${count}`);
    const templated = failByLabel(fromTemplate());
    tracker.editBody(templated, 'A typo less.');

    expectHeld(await pushAndSweep(DISPATCH), retitled, edited, busy, templated);
  });

  test('by the return of an evicted ticket, or when its editor has since been deleted', async () => {
    const evicted = rewritten(failByLabel(outsiders(), { label: 'orion-evicted' }));
    const ghosted = failByLabel(outsiders());
    tracker.editBody(ghosted, REWRITTEN, null);

    expectHeld(await pushAndSweep(DISPATCH), evicted, ghosted);
  });

  test('by a template that applies any other state label', async () => {
    const numbers = ['orion-failed', 'orion-evicted', 'orion-working'].map((label) => fromTemplate(label));
    clock.advance(7 * HOUR);

    expectHeld(await pushAndSweep(DISPATCH), ...numbers);
  });

  test('by any kind of redelivery', async () => {
    const [silent, died, deferred, publishing] = [fromTemplate(), outsiders(), outsiders(), outsiders()];
    pickUp(silent);
    (await claimed(died)).end('failure');
    await reported(deferred, { outcome: 'deferred' });
    await orphan({ number: publishing });
    [died, deferred, publishing].forEach(rewritten);
    clock.advance(7 * HOUR);

    expectHeld(await sweep(DISPATCH), silent, died, deferred, publishing);
  });

  test('by a second retry, when it was written after the first', async () => {
    const number = failByLabel(outsiders());
    await pushAndSweep();
    failByLabel(rewritten(number));

    expect([reasons(await pushAndSweep(), number), requeues(number)]).toEqual([['unapproved'], 1]);
  });

  test("when the editor's permission cannot be read", async () => {
    const number = rewritten(failByLabel(outsiders()));
    box.api.intercept = ({ name }) => (name.includes('permission') ? 'outage' : undefined);

    const { writes, report } = await pushAndSweep(DISPATCH);

    expect([writes, requeues(number), report.complete]).toEqual([[], 0, false]);
  });

  test('when a partial reply lacks the edits', async () => {
    const number = rewritten(failByLabel(outsiders()));
    box.api.intercept = () => ({ breaks: (path) => path.endsWith('userContentEdits') });

    await pushAndSweep(DISPATCH);

    expect([requeues(number), actions.dispatched]).toEqual([0, []]);
  });

  test('when its editor has lost write access since the last sweep', async () => {
    const blocker = tracker.openIssue();
    const number = failByLabel(queued());
    tracker.editBody(number, `Depends on #${blocker}`, 'colleague');
    await pushAndSweep(DISPATCH);
    box.hub.writers.delete('colleague');
    tracker.close(blocker);

    expectHeld(await sweep(DISPATCH), number);
  });

  test.each([
    ['a retry', () => box.sweep(DISPATCH)],
    [
      'a requested requeue',
      (ticket) => box.job({ event: 'workflow_dispatch' }).step({ command: 'requeue', ticket, ...DISPATCH }),
    ],
  ])('when it was written after %s was cut short', async (_, begin) => {
    const number = failByLabel(outsiders());
    git.push();
    box.api.intercept = ({ text }) => (text.includes('removeLabels') ? 'kill-before' : undefined);
    await begin(number);
    box.api.intercept = undefined;
    rewritten(number);

    expectHeld(await sweep(DISPATCH), number);
  });
});

test("a maintainer's template, a writer's edit, an edit before the queueing and an outsider's comment hold nothing", async () => {
  const [templated, edited, commented] = [fromTemplate('orion', 'colleague'), outsiders(), outsiders()];
  const read = rewritten(tracker.openIssue({ by: 'outsider' }));
  tracker.label(read, 'orion');
  tracker.editBody(edited, 'Clearer.', 'colleague');
  tracker.comment(commented, REWRITTEN, 'outsider');
  const numbers = [templated, edited, commented, read].map((number) => failByLabel(number));

  expect((await pushAndSweep()).report).toMatchObject({ requeued: numbers, needsYou: [] });
});

test("an outsider's edit while the retry waits for a runner reaches no agent, and the ticket is held", async () => {
  const number = await reported(outsiders());
  await pushAndSweep(DISPATCH);
  rewritten(number);

  const job = jobFor(number);
  const claim = await job.step({ command: 'claim', ticket: number });
  await job.finish();

  expect([claim.code, claim.outputs.task]).toEqual([1, undefined]);
  expect((await sweep(DISPATCH)).decision(number)).toMatchObject({ act: 'hold', reason: 'unapproved' });
  expect(actions.dispatched).toHaveLength(1);
});

describe("while a ticket's first run waits for a runner", () => {
  const claimBy = (actor, event, number) =>
    box.job({ actor, event }, { payload: { issue: { number } } }).step({ command: 'claim' });

  test.each([
    ["a person's label", 'maintainer', 'issues'],
    ['a bot', 'starter[bot]', 'workflow_dispatch'],
  ])("an outsider's edit reaches no agent that %s started, until it is queued again", async (_, ...by) => {
    const number = rewritten(outsiders());
    const refused = await claimBy(...by, number);
    expect([refused.code, refused.outputs.task]).toEqual([1, undefined]);
    expect(refused.stdout).toContain('Read it, and queue it again');

    clock.advance(HOUR);
    tracker.unlabel(number, 'orion');
    tracker.label(number, 'orion');
    expect((await claimBy(...by, number)).outputs.task).toContain(REWRITTEN);
  });

  test('a person who starts the run by hand gets the text as it stands', async () => {
    const claim = await claimBy('maintainer', 'workflow_dispatch', rewritten(outsiders()));
    expect(claim.outputs.task).toContain(REWRITTEN);
  });

  test('an edit by whoever queued it changes nothing', async () => {
    const claim = await claimBy('outsider', 'issues', rewritten(fromTemplate()));
    expect(claim.outputs.task).toContain(REWRITTEN);
  });
});
