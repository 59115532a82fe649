import { readFileSync } from 'node:fs';
import { ACTION } from '../../sandbox/runner/job.js';
import {
  actions,
  box,
  claimed,
  clock,
  DAY,
  DISPATCH,
  failByLabel,
  git,
  HOUR,
  pushAndSweep,
  queued,
  reported,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';
import { annotations, failed, faultOnce, held, lastDispatch, verdicts } from '../support/stories.js';

const SWEEP = readFileSync('docs/recipes/sweep.yml', 'utf8');
const WORKER = readFileSync('docs/recipes/claude-agent.yml', 'utf8');

/** The program, as a maintainer runs it. */
const run = (line) => box.program(line.split(' '), { token: box.hub.token('colleague') });
const json = async (line) => JSON.parse((await run(`${line} --json`)).stdout);

/** Installs the recipe's sweep with these settings besides its own. */
function sweepsWith(...settings) {
  actions.workflows.set('sweep.yml', SWEEP + settings.map((line) => `          ${line}\n`).join(''));
}

/** A run claims the ticket, and its test step prints this and fails. */
async function crashed(number, output) {
  const job = await claimed(number);
  job.fail('npm test', output);
  await job.finish();
  return number;
}

describe('status', () => {
  test('lists the tickets in play, and is no dry run to the reader', async () => {
    await held();
    failed({ title: 'Add a cart' });
    git.push();
    queued({ title: 'Fix the footer' });
    const [program, action] = [await run('status'), await sweep({ command: 'status' })];
    expect(program.stdout.split('\n')).toEqual([
      'NEEDS YOU',
      '  #1  A ticket        It failed with no retry left.',
      '        Last error: the tests fail',
      '        Fix the cause, then add "orion" again.',
      '',
      'To be requeued',
      '  #2  Add a cart      The base has moved since it failed.',
      '',
      'Waiting: queued',
      '  The work begins when a worker is free.',
      '  #3  Fix the footer  It is queued for a worker.',
      '',
      '1 needs you, 1 to be requeued, 1 waiting.',
      'The tickets now in play could cost at most 20 more runs. In the last 8 days, sweeps started 0 runs and handed 1 ticket to a person.',
      '',
    ]);
    expect(action.summary + action.stdout).not.toMatch(/dry run/i);
    expect(Object.keys(action.outputs)).toEqual(['complete', 'report-path']);
    expect([program.writes, action.writes]).toEqual([[], []]);
  });

  test("tells one ticket's story", async () => {
    const first = git.tip();
    const ticket = await crashed(queued({ title: 'Add a cart' }), 'AssertionError: expected 3 to equal 4');
    const second = git.push();
    await sweep(DISPATCH);
    await crashed(ticket, 'python3: command not found');

    const { stdout, writes } = await run(`status ${ticket}`);
    const line = (pattern) => expect.stringMatching(new RegExp(pattern));
    expect(writes).toEqual([]);
    expect(stdout.split('\n').slice(0, 20)).toEqual([
      '#1 Add a cart',
      `${box.hub.url}/issues/1`,
      '',
      'Why it is where it is',
      '  It failed, and the base has not moved since.',
      '  - Tickets with its last error are grouped under the cause missing-command:python3.',
      '  - It has used 1 of 2 retries.',
      `  - The base, main, is at ${second.slice(0, 7)}.`,
      '',
      'What comes next',
      line('No retry goes before the next push to the base. If it still waits at .* UTC'),
      '',
      'Attempts',
      line(`1. .* queued by a person: failed on ${first.slice(0, 7)}`),
      '     AssertionError: expected 3 to equal 4',
      line('/actions/runs/\\d+/job/'),
      line(`2. .* a retry: failed on ${second.slice(0, 7)}`),
      '     python3: command not found',
      line(`/actions/runs/${lastDispatch().id}/job/`),
      '',
    ]);
    expect(stdout).toMatch(/From the last log\n[^]*python3: command not found/);
  });

  test('gives each ticket the decision that the sweep then makes', async () => {
    const inputs = { 'max-in-flight': 1 };
    failed();
    clock.advance(31 * DAY);
    await held();
    const running = queued();
    tracker.label(failed(), 'orion-paused');
    failed();
    failed();
    git.push();
    failed();
    await claimed(running);

    const told = {};
    for (const { number: ticket } of tracker.issues) {
      const { decision, partial } = (await sweep({ ...inputs, command: 'status', ticket })).report;
      told[ticket] = `${decision.act}: ${decision.reason}${partial ? ', perhaps' : ''}`;
    }
    expect(Object.values(told)).toEqual([
      'list: too-old',
      'stay-held: retries-spent',
      'wait: working',
      'wait: paused',
      'retry: base-moved',
      'wait: no-slot',
      'wait: base-unmoved',
    ]);
    expect(verdicts(await sweep({ ...inputs, command: 'status' }))).toEqual(told);
    expect(verdicts(await sweep(inputs))).toEqual(told);
  });

  test('says when the daily cap has room again', async () => {
    failed();
    failed();
    await pushAndSweep({ 'max-runs-per-day': 1 });
    const sentAt = (await json('status 1')).attempts[1].queuedAt;
    const { decision, next } = await json('status 2 --max-runs-per-day 1');
    expect([decision.until, next]).toEqual([sentAt + DAY, expect.stringContaining('has room again at')]);
  });

  test('tells the same story among hundreds, with or without a ledger', async () => {
    for (let count = 0; count < 210; count++) queued();
    const ticket = await crashed(queued(), 'python3: command not found');
    clock.advance(HOUR);
    await sweep();
    git.push();
    const warm = await sweep({ command: 'status', ticket });
    box.cache.evict();
    const cold = await sweep({ command: 'status', ticket });

    expect(warm.report).toMatchObject({
      excerpt: expect.stringContaining('python3'),
      warnings: [],
      next: 'The next sweep sends it.',
    });
    expect(cold.report).toEqual(warm.report);
  });

  test("agrees with the sweep that the sweep's own red run is no red base", async () => {
    sweepsWith('max-retries: 2');
    const ticket = await crashed(queued(), 'python3: command not found');
    git.push();
    actions.end(actions.start({ event: 'push', workflow: 'sweep.yml' }), 'failure');

    const told = JSON.parse((await run('status 1 --json')).stdout);

    expect([told.decision.reason, (await sweep()).report.requeued]).toEqual(['base-moved', [ticket]]);
  });

  test('exits 4, with the reason, when GitHub will not say what a decision needs', async () => {
    await claimed(queued());
    faultOnce(({ text }) => text.includes('/actions/runs'), 'rate-limit');
    expect(await run('status 1')).toMatchObject({
      code: 4,
      stdout: expect.stringMatching(/Not known\n.*rate limit/),
    });
  });
});

describe("the sweep's own settings", () => {
  test('are used by status, unless a flag says otherwise', async () => {
    sweepsWith('max-runs-per-day: 0');
    failed();
    git.push();
    expect(await run('status')).toMatchObject({
      stdout: expect.stringContaining('"max-runs-per-day" is 0'),
      stderr: 'Using max-runs-per-day, worker-workflow from .github/workflows/sweep.yml.\n',
    });
    expect((await json('status 1')).decision.reason).toBe('daily-cap');
    expect((await json('status 1 --max-runs-per-day 9')).decision.act).toBe('retry');
  });

  test('are named when only a run can work them out', async () => {
    sweepsWith('max-runs-per-day: ${{ vars.AGENT_RUNS }}');
    failed();
    for (const line of ['status', 'status 1'])
      expect((await json(line)).warnings).toEqual([expect.stringContaining('depends on vars.AGENT_RUNS')]);
  });

  test('give requeue its labels and its max-age, and no second waking', async () => {
    sweepsWith('queue-label: claude', 'max-age: 2d');
    actions.workflows.set('agent.yml', WORKER.replace("== 'orion'", "== 'claude'"));
    failed();
    clock.advance(3 * DAY);
    expect(await json('requeue --cause too-old')).toEqual({ requeued: [1] });
    expect([tracker.labelsOf(1), actions.dispatched]).toEqual([['claude'], []]);
  });

  test.each([
    ['has no label trigger', WORKER.replace('issues: { types: [labeled] }, ', '')],
    ['waits for another label', WORKER.replace("== 'orion'", "== 'claude'")],
  ])("have a person's requeue dispatch a worker that %s", async (_, worker) => {
    sweepsWith();
    actions.workflows.set('agent.yml', worker);
    const number = failed();
    expect((await run(`requeue ${number} --dry-run`)).writes).toEqual([]);
    expect((await run(`requeue ${number}`)).stderr).toContain('does not start agent.yml');
    expect(actions.dispatched).toMatchObject([{ workflow: 'agent.yml', inputs: { ticket: `${number}` } }]);
  });

  test('are not taken from a sweep of other labels', async () => {
    sweepsWith('label-prefix: claude', 'max-runs-per-day: 0');
    failed();
    git.push();
    expect((await json('status 1 --label-prefix orion')).decision.act).toBe('retry');
  });
});

describe('requeue', () => {
  test('takes a list past the stop switch, and names each ticket that it skips', async () => {
    const [first, running, closed, last] = [await held(), queued(), failed(), failed()];
    await claimed(running);
    tracker.close(closed);
    const ticket = `${first}, #${running} ${closed}\n99 ${last}`;
    const result = await step(box.job(), { command: 'requeue', ticket, 'max-runs-per-day': 0, ...DISPATCH });
    expect([result.outputs.requeued, actions.dispatched.length]).toEqual([`[${first},${last}]`, 2]);
    expect([first, last].map((number) => tracker.labelsOf(number))).toEqual([['orion'], ['orion']]);
    expect(annotations(result, 'warning')).toEqual([
      expect.stringContaining('#2: another run has it'),
      expect.stringContaining('#3: it is closed'),
      expect.stringContaining('no issue #99'),
    ]);
  });

  test('takes a cause, which a dry run previews and a wrong guess lists', async () => {
    for (const cause of ['python-missing', 'flaky', 'python-missing'])
      await reported(queued({ title: cause }), { cause });
    expect((await run('status')).stdout).toContain('Cause: python-missing');
    expect((await run('requeue --cause python')).stderr).toContain('Causes in play: python-missing, flaky.');
    expect(await run('requeue --cause python-missing --dry-run --json')).toMatchObject({
      stderr: expect.stringMatching(
        /^Would requeue #1: python-missing\nWould requeue #3: .*\nDry run: 2 tickets/,
      ),
      stdout: '{"requeued":[1,3],"dryRun":true}\n',
      writes: [],
    });
    expect(await json('requeue --cause python-missing')).toEqual({ requeued: [1, 3] });
    // They keep their cause while they are queued, even when no worker comes.
    clock.advance(2 * DAY);
    expect(await json('requeue --cause python-missing')).toEqual({ requeued: [] });
  });

  test("--cause too-old queues the old failures and no other, within GitHub's limit on writes", async () => {
    const old = Array.from({ length: 22 }, () => failed());
    clock.advance(31 * DAY);
    failed();
    const began = clock.now;
    expect(await json('requeue --cause too-old')).toEqual({ requeued: old });
    expect(clock.now - began).toBeGreaterThanOrEqual(60_000);
    failByLabel(1);
    expect(await pushAndSweep()).toMatchObject({ report: { requeued: [1, 23], needsYou: [] } });
  });

  test('takes tickets as arguments, and fails only when it requeues none', async () => {
    failed();
    tracker.close(failed());
    expect([(await run('requeue 2')).code, (await run('requeue #1 2')).code]).toEqual([3, 0]);
  });

  test("warns when the default token's label would wake nobody", async () => {
    sweepsWith();
    const result = await step(box.job(), { command: 'requeue', ticket: failed() });
    expect(annotations(result, 'warning')).toEqual([expect.stringContaining('worker-workflow: agent.yml')]);
  });
});

test('action.yml names status and requeue for each output that they set', async () => {
  const ticket = failed();
  const status = await step(box.job(), { command: 'status' });
  const requeue = await step(box.job(), { command: 'requeue', ticket });
  expect(status.outputs.complete).toBe('true');
  for (const [command, { outputs }] of Object.entries({ status, requeue }))
    for (const name of Object.keys(outputs))
      expect(ACTION.outputs[name].description.split('.')[0]).toContain(command);
});

describe('doctor', () => {
  function install(worker) {
    sweepsWith();
    actions.workflows.set('agent.yml', worker);
    tracker.createLabel('orion');
  }

  test('passes the recipes in two requests', async () => {
    install(WORKER);
    const { code, stdout, requests } = await run('doctor');
    expect([code, stdout, requests.length]).toEqual([0, 'Nothing to fix.\n', 2]);
  });

  test('fails a worker that refuses bots, with the place and the fix, and a dry run shows the same', async () => {
    install(WORKER.replace(/^ *allowed_bots:.*\n/m, ''));
    const failure = /Fails.*\.github\/workflows\/agent\.yml:\d+[^]*allowed_bots/;
    expect(await run('doctor')).toMatchObject({
      code: 2,
      stdout: expect.stringMatching(failure),
      writes: [],
    });
    expect(await box.sweep({ command: 'doctor' })).toMatchObject({
      code: 1,
      summary: expect.stringMatching(failure),
    });

    const { findings } = await json('doctor');
    const preview = await sweep({ 'dry-run': true, ...DISPATCH });
    expect(findings).toMatchObject([{ check: 'bot-refused', level: 'fail' }]);
    expect([preview.report.findings, preview.summary]).toEqual([findings, expect.stringMatching(failure)]);
  });

  test('names the line of a base-branch that does not exist, and passes once it does', async () => {
    install(WORKER);
    sweepsWith('base-branch: develop');
    const missing = async () =>
      (await json('doctor')).findings.filter(({ check }) => check === 'base-missing');
    expect(await missing()).toMatchObject([
      { level: 'fail', file: '.github/workflows/sweep.yml', line: SWEEP.split('\n').length },
    ]);
    git.push('develop');
    expect(await missing()).toEqual([]);
  });

  test("looks up the sweep's own queue label, and a warning does not fail it", async () => {
    sweepsWith('queue-label: claude');
    actions.workflows.set(
      'agent.yml',
      `${actions.workflows.get('agent.yml')}jobs: { work: { runs-on: any, steps: [{ run: ./agent }] } }`,
    );
    tracker.createLabel('orion');
    expect(await run('doctor')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('no label "claude"'),
    });
    tracker.createLabel('claude');
    expect((await run('doctor')).stdout).toBe('Nothing to fix.\n');
  });
});

test.each(['issue_number', 'issue-number', 'issue'])("a worker's input may be called %s", async (name) => {
  actions.workflows.set(
    'agent.yml',
    `on: { workflow_dispatch: { inputs: { ${name}: { required: true } } } }`,
  );
  failed();
  await pushAndSweep(DISPATCH);
  expect(lastDispatch().inputs).toEqual({ [name]: '1' });
  expect((await step(box.job(lastDispatch()), { command: 'claim' })).outputs.ticket).toBe('1');
});
