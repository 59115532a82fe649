import {
  actions,
  ACTIONS_BOT,
  box,
  clock,
  DAY,
  DISPATCH,
  git,
  HOUR,
  MINUTE,
  pickUp,
  pushAndSweep,
  queued,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';
import {
  annotations,
  failed,
  faultOnce,
  labelChanges,
  lastDispatch,
  reportOn,
  retried,
  thread,
  verdicts,
  workBranch,
} from '../support/stories.js';

const isDispatch = ({ name }) => name.endsWith('/dispatches');

describe('a retry with worker-workflow', () => {
  test('dispatches the worker once, on the default branch, with the default token', async () => {
    const inputs = { ...DISPATCH, ...workBranch() };
    const ticket = failed();
    git.push('develop');
    await sweep(inputs);
    box.cache.evict();
    clock.advance(9 * HOUR);
    expect(verdicts(await sweep(inputs))).toEqual({ [ticket]: 'wait: queued' });
    expect(actions.dispatched).toMatchObject([
      { workflow: 'agent.yml', ref: 'refs/heads/main', inputs: { ticket: `${ticket}` }, actor: ACTIONS_BOT },
    ]);
    expect(thread(ticket)).toContain(`/actions/runs/${lastDispatch().id}`);
  });

  test('wakes the worker only when the labels are settled', async () => {
    let labels;
    box.api.intercept = (request) => void (isDispatch(request) && (labels = tracker.labelsOf(1)));
    await retried(DISPATCH);
    expect(labels).toEqual(['orion']);
  });

  test('follows its run for a worker that only moves labels', async () => {
    const ticket = await retried(DISPATCH);
    pickUp(ticket);
    clock.advance(9 * HOUR);
    expect(verdicts(await sweep(DISPATCH))).toEqual({ [ticket]: 'wait: working' });
    actions.end(lastDispatch(), 'failure');
    expect(verdicts(await sweep(DISPATCH))).toEqual({ [ticket]: 'redeliver: run-died' });
  });

  test('is held when a person cancels its run before it starts', async () => {
    const ticket = await retried(DISPATCH);
    actions.cancel(lastDispatch(), 'maintainer');
    expect(verdicts(await sweep(DISPATCH))).toEqual({ [ticket]: 'hold: run-cancelled' });
    expect(tracker.labelsOf(ticket)).toEqual(['orion-failed', 'orion-needs-you']);
  });
});

describe('dispatches are bounded', () => {
  test.each([
    ['whose runs fail before they claim', () => {}, () => actions.end(lastDispatch(), 'failure')],
    ['that return no run id', () => (actions.returnsRunId = false), () => clock.advance(15 * MINUTE)],
    [
      'whose replies are lost',
      () => (box.api.intercept = (request) => (isDispatch(request) ? 'lost-reply' : undefined)),
      () => clock.advance(15 * MINUTE),
    ],
  ])('%s: one a sweep, three in all, then a dead letter', async (_, arrange, fizzle) => {
    arrange();
    const ticket = await retried(DISPATCH);
    let result;
    for (const sent of [2, 3, 3]) {
      fizzle();
      result = await sweep(DISPATCH);
      expect(actions.dispatched).toHaveLength(sent);
    }
    expect(reportOn(result, ticket)).toMatchObject({
      decision: { reason: 'dead-letter' },
      spent: { retries: 1 },
    });
    expect(tracker.labelsOf(ticket)).toEqual(['orion-failed', 'orion-needs-you']);
  });

  test('one whose reply was lost gets 15 minutes, and is not sent again once a worker has the ticket', async () => {
    faultOnce(isDispatch, 'lost-reply');
    const ticket = await retried(DISPATCH);
    clock.advance(12 * MINUTE);
    expect(verdicts(await sweep(DISPATCH))).toEqual({ [ticket]: 'wait: queued' });
    pickUp(ticket);
    clock.advance(HOUR);
    expect(verdicts(await sweep(DISPATCH))).toEqual({ [ticket]: 'wait: working' });
    expect(actions.dispatched).toHaveLength(1);
  });
});

describe('a worker that cannot be woken', () => {
  test('for want of actions: write is a warning, and the ticket still gets its label', async () => {
    const ticket = failed();
    const result = await pushAndSweep(DISPATCH, { permissions: { issues: 'write', contents: 'read' } });
    expect(annotations(result, 'warning').join()).toContain('actions: write');
    expect([result.report.requeued, tracker.labelsOf(ticket)]).toEqual([[ticket], ['orion']]);
  });

  test('for want of a ticket input fails the job before a retry is spent', async () => {
    actions.workflows.set('agent.yml', 'on:\n  workflow_dispatch:\n');
    failed();
    git.push();
    const result = await box.sweep(DISPATCH);
    expect([result.code, result.writes]).toEqual([1, []]);
    expect(annotations(result, 'error')).toEqual([expect.stringMatching(/agent\.yml.*ticket/)]);
  });

  test('because it is disabled fails the job, and its ticket is listed with the cause', async () => {
    actions.disabled.add('agent.yml');
    const ticket = failed();
    git.push();
    expect((await box.sweep(DISPATCH)).code).toBe(1);
    clock.advance(HOUR);
    const next = await sweep(DISPATCH);
    expect(verdicts(next)).toEqual({ [ticket]: 'list: not-woken' });
    expect(next.summary).toContain('disabled workflow');
  });
});

describe('a ticket that nobody picks up', () => {
  test('is listed after max-hold with the fix, while the others keep their retries', async () => {
    const ONE = { 'max-in-flight': 1 };
    const [first, second] = [failed(), failed()];
    await pushAndSweep(ONE);
    clock.advance(DAY);
    const result = await pushAndSweep(ONE);
    expect(verdicts(result)).toEqual({ [first]: 'list: not-picked-up', [second]: 'wait: no-slot' });
    expect(result.summary).toMatch(/default token starts no workflow.*worker-workflow/);
    expect([result.writes, reportOn(result, second).spent.retries]).toEqual([[], 0]);

    pickUp(first);
    expect((await sweep(ONE)).outputs['needs-you']).toBe('[]');
  });

  test('is listed with the likely cause', async () => {
    failed();
    failed();
    await pushAndSweep(DISPATCH);
    actions.end(lastDispatch(), 'success');
    queued();
    clock.advance(DAY);
    const { summary, writes } = await sweep(DISPATCH);
    expect(summary).toMatch(/#1 .*still waiting.*\n.*#2 .*ended green.*\n.*#3 .*a worker watches/);
    expect(writes).toEqual([]);
  });
});

test("with an App's token the queue label is the App's, and no label is added after it", async () => {
  const ticket = await retried({ token: box.hub.token('sweeper[bot]').secret });
  expect(labelChanges(ticket).findLast((change) => change.startsWith('+'))).toBe('+orion');
  expect(tracker.issue(ticket).timeline.findLast(({ type }) => type === 'labeled').by).toBe('sweeper[bot]');
  expect(actions.dispatched).toEqual([]);
});

test("with a personal token the sweep's own labels renew no budget", async () => {
  const inputs = { token: box.hub.token('colleague').secret, 'max-retries': 1 };
  const ticket = await retried(inputs);
  pickUp(ticket);
  tracker.label(ticket, 'orion-failed', ACTIONS_BOT);
  expect(verdicts(await pushAndSweep(inputs))).toEqual({ [ticket]: 'hold: retries-spent' });
  expect(tracker.comments(ticket).at(-1).body).toContain('A label from `colleague` releases nothing');
});

test('a worker whose input has another name is refused, wherever else it says ticket', async () => {
  actions.workflows.set(
    'agent.yml',
    'on:\n  workflow_dispatch:\n    inputs:\n      task: { description: The ticket }\nenv:\n  ticket: 1\n',
  );
  const result = await box.sweep({ ...DISPATCH, 'dry-run': true });
  expect(annotations(result, 'error')).toEqual([expect.stringContaining('an input named ticket')]);
});

test('a dispatched run that moves no label frees its slot with a pull request', async () => {
  const inputs = { ...DISPATCH, 'max-in-flight': 1 };
  const [first, second] = [failed(), failed()];
  await pushAndSweep(inputs);
  actions.end(lastDispatch(), 'success');
  tracker.openPull({ head: 'fix', body: `Closes #${first}`, by: ACTIONS_BOT });
  expect((await sweep(inputs)).report.requeued).toEqual([second]);
});

describe('an Enterprise Server that refuses return_run_details', () => {
  const woken = () => actions.dispatched.map(({ inputs }) => Number(inputs.ticket));

  test("gets each of a sweep's dispatches again without it", async () => {
    const numbers = [failed(), failed()];
    actions.refusesRunDetails = true;

    const { report } = await pushAndSweep(DISPATCH);

    expect([woken(), report.needsYou]).toEqual([numbers, []]);
  });

  test("gets requeue's again without it", async () => {
    const ticket = failed();
    actions.refusesRunDetails = true;

    await step(box.job(), { command: 'requeue', ticket, ...DISPATCH });

    expect(woken()).toEqual([ticket]);
  });
});

test.each([
  ['its inputs', 'workflow_call: { inputs: &shared { ticket: { type: string } } }', '{ inputs: *shared }'],
  ['its trigger', 'workflow_call: &shared { inputs: { ticket: { type: string } } }', '*shared'],
])("a worker's workflow may have an alias for %s", async (_, anchor, dispatch) => {
  actions.workflows.set('agent.yml', `on:\n  ${anchor}\n  workflow_dispatch: ${dispatch}\n`);
  const number = failed();

  await pushAndSweep(DISPATCH);

  expect(lastDispatch().inputs).toEqual({ ticket: `${number}` });
});

test("a worker's file that our parser refuses is dispatched with ticket", async () => {
  const underIndented = 'env:\n  GREETING: "Good\n  morning"\n';
  actions.workflows.set('agent.yml', underIndented + actions.workflows.get('agent.yml'));
  const number = failed();

  await pushAndSweep(DISPATCH);

  expect(lastDispatch().inputs).toEqual({ ticket: `${number}` });
});
