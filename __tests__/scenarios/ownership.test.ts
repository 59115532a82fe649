import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../sandbox/runner/job.js';
import { BRANCH, openDraft, pushWork } from '../support/publishing.js';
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
  jobFor,
  MINUTE,
  notices,
  pickUp,
  pushAndSweep,
  queued,
  reported,
  requeues,
  restart,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';
import { failed, lastDispatch, reportOn, retried, spent, verdicts, workBranch } from '../support/stories.js';

const times = (count, make) => Array.from({ length: count }, () => make());

/** Gives the job a log that names no cause, so that no sweep waits for one or groups its ticket with others. */
function logged(job) {
  job.run.log = '2027-01-04T09:00:00.0000000Z ##[error]Process completed with exit code 1.\n';
  return job;
}

const die = (job) => logged(job).end('failure');
const timeOut = (job) => actions.cancel(logged(job).run);

/** The worker pushes its branch and opens a pull request that is ready for review. */
function openPull(number, options = {}) {
  pushWork();
  return openDraft(number, BRANCH, { draft: false, ...options });
}

/** A job of the CI on a pull request. */
const ciJob = () => logged(box.job({ workflow: 'ci.yml', event: 'pull_request', actor: ACTIONS_BOT }));

async function heldAsHopeless() {
  const number = await reported(queued(), { retryable: false });
  await sweep();
  return number;
}

/** The program, which must succeed. */
async function program(args, options) {
  const result = await box.program(args.map(String), options);
  if (result.code !== 0) throw new Error(`${args[0]} failed: ${result.stdout}${result.stderr}`);
  return result;
}

async function sweepByProgram(flags, options) {
  return { report: JSON.parse((await program(['sweep', '--json', ...flags], options)).stdout) };
}

const daemon = (command, ticket, run = 'daemon-1') => program([command, '--ticket', ticket, '--run', run]);

describe('lost from sight', () => {
  test.each([
    ['failure', ['redeliver: run-died'], ['orion']],
    ['success', [], []],
  ])('a dispatched run that only takes the queue label off decides by its %s', async (end, said, labels) => {
    const number = await retried(DISPATCH);
    tracker.unlabel(number, 'orion', ACTIONS_BOT);
    expect(verdicts(await sweep(DISPATCH))).toEqual({ [number]: 'wait: working' });
    actions.end(lastDispatch(), end);
    expect(Object.values(verdicts(await sweep(DISPATCH))).filter((one) => !one.startsWith('leave'))).toEqual(
      said,
    );
    expect(tracker.labelsOf(number)).toEqual(labels);
  });

  test('a green run is not done if its comments were deleted and its label is still on', async () => {
    const number = await retried(DISPATCH);
    pickUp(number);
    tracker.deleteComments(number);
    actions.end(lastDispatch(), 'success');
    expect(verdicts(await sweep(DISPATCH))).toEqual({ [number]: 'wait: working' });
  });

  describe('when a clean-up step takes the working label off', () => {
    async function cleanedUp() {
      const number = queued();
      const job = await claimed(number);
      tracker.unlabel(number, 'orion-working', ACTIONS_BOT);
      return { number, job };
    }

    test.each([
      ['dies', die, 'redeliver: run-died'],
      ['times out', timeOut, 'redeliver: run-died'],
      ['fails, and its post step says so', (job) => logged(job).finish('failure'), 'wait: base-unmoved'],
    ])('a run that %s decides the ticket', async (_, end, verdict) => {
      const { number, job } = await cleanedUp();

      await end(job);

      expect(verdicts(await sweep())).toEqual({ [number]: verdict });
    });

    test('the ticket is working for as long as the run is', async () => {
      const { number, job } = await cleanedUp();
      clock.advance(HOUR);
      expect(verdicts(await sweep())).toEqual({ [number]: 'wait: working' });

      die(job);
      expect((await sweep()).report.redelivered).toEqual([number]);
    });

    test('a run that succeeds has finished it', async () => {
      const { number, job } = await cleanedUp();
      openPull(number);
      job.end('success');

      const { report } = await pushAndSweep();

      expect([report.needsYou, requeues(number), tracker.labelsOf(number)]).toEqual([[], 0, []]);
    });

    test('a dispatched run that never claimed decides it too', async () => {
      const number = await retried(DISPATCH);
      const job = jobFor(number);
      pickUp(number);
      tracker.unlabel(number, 'orion-working', ACTIONS_BOT);
      die(job);

      expect((await sweep(DISPATCH)).report.redelivered).toEqual([number]);
    });
  });

  test.each(['orion-evicted', 'orion-failed'])(
    'a ticket that a person queues with %s still on, and that ends the same way before a sweep, stays in sight',
    async (label) => {
      const number = failed({}, { label });
      await sweep();
      tracker.label(number, 'orion');
      failByLabel(number, { label });

      expect(['wait: base-unmoved', 'list: stray-failure']).toContain(verdicts(await sweep())[number]);
    },
  );

  test('the next sweep finishes a requeue with a personal token, wherever after its removal it was cut short', async () => {
    const finished = [];
    for (let target = 1, reached = true; reached; target++) {
      await restart();
      const number = await heldAsHopeless();
      let writes = 0;
      box.api.intercept = ({ write }) => (write && ++writes === target ? 'kill-after' : undefined);
      await box.program(['requeue', '--ticket', `${number}`], { token: box.hub.token('colleague') });
      box.api.intercept = undefined;
      reached = writes >= target;
      if (tracker.labelsOf(number).includes('orion-failed')) continue;

      clock.advance(HOUR);
      await sweep();
      finished.push(tracker.labelsOf(number));
    }

    expect(new Set(finished.map(String))).toEqual(new Set(['orion']));
  });

  test.each([
    ['has reported done', (job) => step(job, { command: 'report', outcome: 'done' })],
    ['has published', (job, pull) => step(job, { command: 'published', 'pull-request': pull })],
  ])("red CI fails a ticket whose worker's run %s and is still ending", async (_, wrapUp) => {
    const number = queued();
    const job = await claimed(number);
    const pull = openPull(number);
    await wrapUp(job, pull);

    const ci = ciJob();
    await step(ci, { command: 'report', 'pull-request': pull, outcome: 'failed', reason: 'CI is red.' });
    ci.end('failure');
    await job.finish();

    expect(reportOn(await sweep(), number)).toMatchObject({ state: 'failed', lastError: 'CI is red.' });
    expect(tracker.labelsOf(number)).toEqual(['orion-failed']);
  });

  test.each(['orion-failed', 'orion-evicted'])(
    'a ticket is listed when a person takes %s off and the queue label is still on',
    async (label) => {
      const number = queued();
      tracker.label(number, label, ACTIONS_BOT);
      await sweep();
      tracker.unlabel(number, label);

      const result = await pushAndSweep();

      expect([verdicts(result), result.writes]).toEqual([{ [number]: 'list: left-queued' }, []]);
    },
  );

  test('a worker that only sends heartbeats is listed after a week', async () => {
    const number = queued();
    await daemon('claim', number);
    const after = async (days) => {
      clock.advance(days * DAY);
      await daemon('heartbeat', number);
      return verdicts(await sweep())[number];
    };

    expect([await after(6), await after(2), await after(12)]).toEqual([
      'wait: working',
      'list: working',
      'list: working',
    ]);
  });

  describe.each([
    ['renamed', () => tracker.renameLabel('orion-failed', 'agent-failed')],
    ['deleted', () => tracker.deleteLabel('orion-failed')],
  ])('when the failed label is %s', (_, change) => {
    const inSight = (result, number) =>
      /^(wait|list|hold|stay-held):/.test(verdicts(result)[number]) ||
      result.report.warnings.some((warning) => warning.includes('orion-failed'));

    test.each([
      ['a failed ticket', failed, () => {}],
      ['a held ticket', heldAsHopeless, () => {}],
      ['a held ticket, with the cache lost,', heldAsHopeless, () => box.cache.evict()],
    ])('%s stays in sight, or a warning names the label', async (_, make, meanwhile) => {
      const number = await make();
      await sweep();
      change();
      meanwhile();
      clock.advance(DAY);

      expect(inSight(await sweep(), number)).toBe(true);
    });
  });

  test('the advice on a renamed label works, though the sweep has made the label again', async () => {
    const number = await retried();
    failByLabel(number);
    await sweep();
    tracker.renameLabel('orion-failed', 'broken');
    expect((await sweep()).report.warnings).toEqual([
      expect.stringContaining('delete any new orion-failed, then rename the old one back'),
    ]);
    expect(tracker.labelsOf(number)).toContain('orion-failed');

    tracker.deleteLabel('orion-failed');
    tracker.renameLabel('broken', 'orion-failed');

    const result = await pushAndSweep();
    expect([result.report.warnings, result.report.requeued]).toEqual([[], [number]]);
    expect(reportOn(result, number).spent).toMatchObject({ failures: 2, retries: 2 });
  });

  describe('when the queue label is renamed, and queue-label with it', () => {
    function renamed() {
      tracker.renameLabel('orion', 'agent');
      return { 'queue-label': 'agent' };
    }

    test('a live run keeps its ticket', async () => {
      const number = queued();
      await claimed(number);
      clock.advance(7 * HOUR);

      expect(verdicts(await sweep(renamed()))).toEqual({ [number]: 'wait: working' });
    });

    test("a worker's report still counts", async () => {
      const number = await reported(queued(), { retryable: false });

      expect(verdicts(await pushAndSweep(renamed()))).toEqual({ [number]: 'hold: not-retryable' });
    });
  });

  test.each(['failed', 'evicted'])(
    'a transferred issue that arrives with the queue and %s labels and no events is in that state',
    async (state) => {
      const number = tracker.transferIn({ labels: ['orion', `orion-${state}`] });
      clock.advance(HOUR);

      expect(reportOn(await sweep(DISPATCH), number)).toMatchObject({ state });
      expect(tracker.labelsOf(number)).toContain(`orion-${state}`);

      await pushAndSweep(DISPATCH);
      expect(lastDispatch().inputs).toEqual({ ticket: `${number}` });
    },
  );
});

describe("a person's word", () => {
  test.each([
    ['its post step', (job) => job.finish()],
    ['a report', (job) => step(job, { command: 'report', outcome: 'done' })],
    ['a green run', (job) => job.end('success')],
  ])('orion-needs-you that a person adds during a run stands when %s says done', async (_, finish) => {
    const number = queued();
    const job = await claimed(number);
    tracker.label(number, 'orion-needs-you');

    await finish(job);
    await sweep();

    expect(tracker.labelsOf(number)).toContain('orion-needs-you');
  });

  test('orion-needs-you that a person adds after a dispatch keeps the run from claiming', async () => {
    const number = await retried(DISPATCH);
    tracker.label(number, 'orion-needs-you');

    const job = jobFor(number);
    expect((await job.step({ command: 'claim' })).code).toBe(1);
    await logged(job).finish();

    expect(verdicts(await pushAndSweep(DISPATCH))).toEqual({ [number]: 'stay-held: flagged' });
    expect(actions.dispatched).toHaveLength(1);
  });

  test.each([
    ['by label', (number) => failByLabel(number)],
    ['by report', (_, job) => step(job, { command: 'report', outcome: 'failed' })],
  ])('a run that a person cancels is held, though its last step fails the ticket %s', async (_, fail) => {
    const number = await retried(DISPATCH);
    const job = logged(jobFor(number));
    job.status = 'cancelled';
    await fail(number, job);
    actions.cancel(job.run, 'maintainer');

    expect(verdicts(await pushAndSweep(DISPATCH))).toEqual({ [number]: 'hold: run-cancelled' });
  });

  test('a held ticket that another bot keeps queuing is refused each time, until a person queues it', async () => {
    const number = await heldAsHopeless();
    const claimAfter = async (queuer) => {
      tracker.unlabel(number, 'orion', 'triage[bot]');
      tracker.label(number, 'orion', queuer);
      const job = jobFor(number);
      const { code } = await job.step({ command: 'claim' });
      await logged(job).finish('failure');
      return code;
    };

    expect([await claimAfter('triage[bot]'), await claimAfter('triage[bot]')]).toEqual([1, 1]);
    expect((await sweep()).report.needsYou).toEqual([number]);
    expect(await claimAfter('maintainer')).toBe(0);
  });

  describe("when the worker's pull request is closed unmerged", () => {
    async function closedBy(closer, end = (job) => logged(job).finish('failure')) {
      const number = queued();
      const job = await claimed(number);
      const pull = openPull(number);
      await end(job);
      tracker.close(pull, closer);
      return number;
    }

    test.each([
      ['failed', undefined],
      ['died', die],
    ])('by a person, a ticket whose run %s is held', async (_, end) => {
      const number = await closedBy('maintainer', end);

      expect(verdicts(await pushAndSweep())).toEqual({ [number]: 'hold: pull-request-closed' });
      expect([requeues(number), notices(number).length]).toEqual([0, 1]);
    });

    test("by a person, a label-only worker's ticket is held, not redelivered as silent", async () => {
      const number = queued();
      pickUp(number);
      tracker.close(openPull(number));
      clock.advance(7 * HOUR);

      expect(verdicts(await sweep())).toEqual({ [number]: 'hold: pull-request-closed' });
    });

    test('by a person while the retry waits for a runner, claim refuses and the ticket is held', async () => {
      const number = queued();
      const job = await claimed(number);
      const pull = openPull(number);
      await logged(job).finish('failure');
      await pushAndSweep(DISPATCH);
      tracker.close(pull);

      const retry = jobFor(number);
      expect((await retry.step({ command: 'claim' })).code).toBe(1);
      await logged(retry).finish();

      expect(verdicts(await sweep(DISPATCH))).toEqual({ [number]: 'hold: pull-request-closed' });
    });

    test('by a bot, the ticket is retried', async () => {
      const number = await closedBy('stale[bot]');

      expect((await pushAndSweep()).report.requeued).toEqual([number]);
    });

    test('before a person last queued the ticket, it is retried', async () => {
      const number = await closedBy('maintainer');
      tracker.label(number, 'orion');
      await reported(number);

      expect((await pushAndSweep()).report.requeued).toEqual([number]);
    });
  });

  describe('a sweep with a personal token beside the action', () => {
    async function retriedByBoth() {
      const number = failByLabel(await retried());
      git.push();
      const { report } = await sweepByProgram([], { token: box.hub.token('colleague') });
      expect(report.requeued).toEqual([number]);
      return failByLabel(number);
    }

    test('edits only its own comments', async () => {
      const number = await retriedByBoth();
      await pushAndSweep();

      expect(tracker.comments(number).filter(({ by, editor = by }) => editor !== by)).toEqual([]);
    });

    test.each([
      ['kept', () => {}],
      ['lost', () => box.cache.evict()],
    ])('spends a retry that the action counts, with its cache %s', async (_, meanwhile) => {
      const number = await retriedByBoth();
      meanwhile();

      expect(verdicts(await pushAndSweep())).toEqual({ [number]: 'hold: retries-spent' });
    });

    test.each([
      ['a spent ticket', spent],
      [
        'a dead letter',
        () => {
          const number = queued();
          pickUp(number);
          return number;
        },
      ],
    ])('holds %s for the action too, also once the flag is off', async (_, arrange) => {
      const number = await arrange();
      clock.advance(7 * HOUR);
      await sweepByProgram(['--max-redeliveries', '0'], { token: box.hub.token('colleague') });
      await sweep();
      tracker.unlabel(number, 'orion-needs-you');
      const { writes, decision } = await pushAndSweep();

      expect([notices(number).length, writes, decision(number).act]).toEqual([1, [], 'stay-held']);
    });
  });

  test("a dry run with a personal token takes its owner's acts for a person's, as the action does", async () => {
    const renewed = await spent();
    tracker.unlabel(renewed, 'orion-failed');
    tracker.label(renewed, 'orion');
    failByLabel(renewed);
    const cancelledRun = queued();
    actions.cancel(logged(await claimed(cancelledRun)).run, 'maintainer');
    git.push();
    clock.advance(MINUTE);

    const dry = await sweepByProgram(['--dry-run'], { token: box.hub.token('maintainer') });

    const expected = { [renewed]: 'retry: base-moved', [cancelledRun]: 'hold: run-cancelled' };
    expect([verdicts(dry), verdicts(await sweep())]).toEqual([expected, expected]);
  });
});

describe('work done twice', () => {
  test.each([
    ['dies', async (number) => die(await claimed(number))],
    ['defers', (number) => reported(number, { outcome: 'deferred', 'retry-after': '10m' })],
  ])("a ticket whose run %s is not redelivered over a maintainer's open pull request", async (_, stall) => {
    const number = queued();
    await stall(number);
    const pull = tracker.openPull({ head: 'by-hand', body: `Closes #${number}` });
    clock.advance(HOUR);

    expect(verdicts(await sweep())).toEqual({ [number]: 'wait: taken-over' });

    tracker.close(pull);
    expect((await sweep()).report.redelivered).toEqual([number]);
  });

  test.each([
    ['died', die],
    ['failed', (job) => logged(job).finish('failure')],
  ])('claim gives the pull request and branch of a run that %s with no published', async (_, end) => {
    const number = queued();
    const job = await claimed(number);
    const pull = openPull(number);
    await end(job);
    await pushAndSweep();

    const { outputs } = await step(jobFor(number), { command: 'claim' });

    expect(outputs).toMatchObject({ 'pull-request': `${pull}`, branch: BRANCH });
  });

  test('claim refuses a ticket whose pull request merged while its retry waited for a runner', async () => {
    // Off the default branch, the merge does not close the ticket.
    const onDevelop = workBranch();
    const number = queued();
    const job = await claimed(number, onDevelop);
    const pull = openPull(number, { base: 'develop' });
    await logged(job).finish('failure');
    git.push('develop');
    expect((await sweep({ ...onDevelop, ...DISPATCH })).report.requeued).toEqual([number]);
    git.merge(pull);

    const { code } = await jobFor(number).step({ command: 'claim', ...onDevelop });

    expect(code).toBe(1);
    expect(tracker.labelsOf(number)).not.toContain('orion-working');
  });

  describe('a re-run that goes green and reports done finishes the ticket', () => {
    async function failThenPass(job, about) {
      await step(job, { command: 'report', outcome: 'failed', ...about });
      job.end('failure');
      await sweep();
      actions.rerun(job.run);
      const again = box.job(job.run);
      await step(again, { command: 'report', outcome: 'done', ...about });
      again.end('success');
      await pushAndSweep();
    }

    test('of the worker', async () => {
      const ticket = queued();
      pickUp(ticket);

      await failThenPass(logged(jobFor(ticket)), { ticket });

      expect([requeues(ticket), tracker.labelsOf(ticket)]).toEqual([0, []]);
    });

    test('of CI', async () => {
      const ticket = queued();
      const job = await claimed(ticket);
      const pull = openPull(ticket);
      await job.finish();

      await failThenPass(ciJob(), { 'pull-request': pull });

      expect([requeues(ticket), tracker.labelsOf(ticket)]).toEqual([0, []]);
    });
  });

  describe('a daemon that claims and then finishes by label', () => {
    async function finishedByLabel() {
      const number = queued();
      await daemon('claim', number);
      tracker.unlabel(number, 'orion-working', ACTIONS_BOT);
      clock.advance(10 * MINUTE);
      return number;
    }

    test('is done', async () => {
      const number = await finishedByLabel();
      clock.advance(DAY);

      expect([(await sweep()).report.needsYou, requeues(number)]).toEqual([[], 0]);
    });

    test('leaves the ticket free for requeue', async () => {
      const number = await finishedByLabel();

      await program(['requeue', '--ticket', number]);

      expect(tracker.labelsOf(number)).toEqual(['orion']);
    });

    test('leaves the ticket free for the next claim', async () => {
      const number = await finishedByLabel();
      tracker.label(number, 'orion');

      await daemon('claim', number, 'daemon-2');

      expect(tracker.labelsOf(number)).toEqual(['orion-working']);
    });
  });
});

describe('admission', () => {
  test.each([
    ['time out', async (number) => timeOut(await claimed(number))],
    ['fall silent', pickUp],
  ])('when eight runs %s at once, redeliveries keep to max-in-flight', async (_, stall) => {
    const numbers = times(8, queued);
    for (const number of numbers) await stall(number);
    clock.advance(7 * HOUR);

    const result = await sweep({ 'max-in-flight': 2 });

    expect(result.report.redelivered).toEqual(numbers.slice(0, 2));
    expect(numbers.slice(2).map((number) => verdicts(result)[number])).toEqual(
      times(6, () => 'wait: no-slot'),
    );
    expect((await sweep({ 'max-in-flight': 2 })).report.redelivered).toEqual([]);
  });

  describe("when the worker's runs share one concurrency group", () => {
    beforeEach(() => void actions.concurrency.set('agent.yml', 'agent'));

    test('a run that the group dropped is sent again, and spends nothing', async () => {
      const [, dropped] = times(3, failed);
      const inputs = { ...DISPATCH, 'max-redeliveries': 0 };
      await pushAndSweep(inputs);

      expect(verdicts(await sweep(inputs))[dropped]).toBe('redeliver: dropped');
    });

    test('all of ten retries run', async () => {
      const numbers = times(10, failed);
      const next = () => actions.dispatched.find(({ status }) => status === 'queued');
      const ran = [];
      git.push();

      for (let round = 0; round < 10 && ran.length < numbers.length; round++) {
        await sweep({ ...DISPATCH, 'max-in-flight': 10 });
        for (let run; (run = next()); ran.push(Number(run.inputs.ticket))) {
          const job = box.job(run);
          await step(job, { command: 'claim' });
          await job.finish();
        }
      }

      expect(ran.sort((a, b) => a - b)).toEqual(numbers);
      expect(numbers.flatMap(notices)).toEqual([]);
    });
  });

  test('a worker that moves no label frees its slot with a new pull request, and has picked the ticket up', async () => {
    const oneSlot = { 'max-in-flight': 1 };
    const [first, second] = times(2, failed);
    await pushAndSweep(oneSlot);
    openPull(first);
    clock.advance(2 * DAY);

    expect(verdicts(await sweep(oneSlot))).toEqual({
      [first]: 'wait: pull-request-open',
      [second]: 'retry: base-moved',
    });
  });

  test('such a worker frees its slot too when that pull request is merged and the ticket stays open', async () => {
    const inputs = { ...workBranch(), 'max-in-flight': 1 };
    const [first, second] = times(2, failed);
    git.push('develop');
    await sweep(inputs);
    git.merge(openPull(first, { base: 'develop' }));
    clock.advance(HOUR);

    expect((await sweep(inputs)).report.requeued).toEqual([second]);
  });

  test('a deferral with blocked-by waits for its blocker, however long, and then goes', async () => {
    const blocker = tracker.openIssue();
    const number = await reported(queued(), { outcome: 'deferred', 'blocked-by': blocker });

    for (const wait of [HOUR, DAY, 3 * DAY]) {
      clock.advance(wait);
      expect(verdicts(await sweep())).toEqual({ [number]: 'wait: blocked' });
    }

    tracker.close(blocker);
    expect((await sweep()).report.redelivered).toEqual([number]);
  });

  test("a wait for a slot is as old as that wait, not as the ticket's failure", async () => {
    const numbers = times(7, failed);
    await sweep();
    clock.advance(8 * DAY);

    const result = await pushAndSweep();

    expect(result.report).toMatchObject({ requeued: numbers.slice(0, 5), needsYou: [] });
    expect(numbers.slice(5).map((number) => verdicts(result)[number])).toEqual(
      times(2, () => 'wait: no-slot'),
    );
  });

  test.each([
    ['blocked', (number) => tracker.block(number, tracker.openIssue())],
    ['taken-over', (number) => tracker.openPull({ head: 'by-hand', body: `Closes #${number}` })],
  ])('a ticket that is %s is told so, also when no slot is free', async (gate, close) => {
    const oneSlot = { 'max-in-flight': 1 };
    await retried(oneSlot);
    const number = failed();
    close(number);

    expect(verdicts(await pushAndSweep(oneSlot))[number]).toBe(`wait: ${gate}`);
  });

  test('decisions that another release cached are made afresh', async () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    const number = failed();
    const later = () => (clock.advance(HOUR), sweepByProgram([]));
    await later();
    await later();

    const folder = join(box.home, '.orion/state');
    const path = join(folder, readdirSync(folder)[0]);
    const cached = readFileSync(path, 'utf8');
    expect(cached).toContain('"base-unmoved"');
    const older = JSON.parse(cached.replaceAll('"base-unmoved"', '"paused"'));
    writeFileSync(path, JSON.stringify({ ...older, rules: older.rules.replace(version, '0.0.1') }));

    expect(verdicts(await later())).toEqual({ [number]: 'wait: base-unmoved' });
  });
});
