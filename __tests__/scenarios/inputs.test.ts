import {
  box,
  clock,
  DISPATCH,
  git,
  HOUR,
  jobFor,
  MINUTE,
  notices,
  pickUp,
  pushAndSweep,
  queued,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';
import { annotations, failed, lastDispatch, verdicts } from '../support/stories.js';

/** The error of a step that must fail before any request. */
async function refusal(inputs) {
  const result = await box.job().step(inputs);
  expect([result.code, box.api.requests, box.cache.requests]).toEqual([1, [], 0]);
  return annotations(result, 'error').join('\n');
}

describe('a bad input fails before any request, with its name and what it takes', () => {
  test.each([
    ['dry-run', 'ture', 'true or false'],
    ['orphan-age', '60', 'unit'],
    ['stall-timeout', '1M', 'unit'],
    ['max-retries', '11', '0 to 10'],
    ['max-in-flight', '0', '1 to'],
    ['command', 'sweeep', 'sweep, status, doctor, requeue, claim'],
  ])('%s: %s', async (name, value, takes) => {
    expect(await refusal({ [name]: value })).toMatch(new RegExp(`^${name} takes .*${takes}.*"${value}"`));
  });

  test.each([
    [
      'sweep',
      {
        repository: 'shop',
        'base-branch': 'two words',
        'label-prefix': 'a,b',
        'queue-label': 'q'.repeat(51),
        'working-label': 'a,b',
        'failed-label': 'a\nb',
        'max-retries': '-1',
        'max-evictions': 'unlimited',
        'max-redeliveries': '1.5',
        'max-hold': '0',
        'max-runs-per-day': 'none',
        'max-age': '30',
        'last-retry-wait': 'soon',
        orphans: 'delete',
        'worker-workflow': 'Agent',
        notify: 'me@example.com',
        'trusted-actors': '*',
      },
    ],
    [
      'report',
      {
        outcome: 'success',
        'base-sha': 'main',
        cause: 'c'.repeat(200),
        'retry-after': '3600',
        retryable: 'maybe',
      },
    ],
  ])('and one run of %s names them all', async (command, inputs) => {
    const error = await refusal({ command, ...inputs });
    for (const name of Object.keys(inputs)) expect(error).toContain(`${name} takes `);
  });

  test.each([
    [{ command: 'claim' }, /claim needs ticket/],
    [{ command: 'claim', ticket: 'twelve' }, /ticket takes a number/],
    [
      { command: 'claim', ticket: 'http://github.localhost/acme/other/issues/1' },
      /ticket is in another repository/,
    ],
    [{ command: 'report', ticket: 1 }, /report needs outcome: one of done, failed, evicted, deferred/],
    [{ ticket: 1, outcome: 'failed' }, /outcome is for report/],
    [{ 'failed-label': 'Orion' }, /failed-label.*"orion"/],
  ])('%j', async (inputs, error) => {
    expect(await refusal(inputs)).toMatch(error);
  });

  test('a bad token is not echoed [bundle]', async () => {
    expect(await refusal({ token: 'ghp_secret value' })).toMatch(/^token takes (?!.*secret)/);
  });
});

describe('inputs are read as people type them', () => {
  test.each(['1', ' #1 ', 'http://github.localhost/Acme/Shop/issues/1#issuecomment-5'])(
    'ticket: %j',
    async (ticket) => {
      queued();
      expect((await step(box.job(), { command: 'Claim', ticket })).outputs.ticket).toBe('1');
    },
  );

  test("the ticket defaults to a dispatch's input", async () => {
    const run = { event: 'workflow_dispatch', inputs: { ticket: `#${queued()}` } };
    expect((await step(box.job(run), { command: 'claim' })).outputs.ticket).toBe('1');
  });

  test('times, with any usual unit', async () => {
    pickUp(queued());
    clock.advance(100 * MINUTE);
    expect((await sweep({ 'stall-timeout': '2 hours' })).outputs.redelivered).toBe('[]');
    expect((await sweep({ 'stall-timeout': ' 90m ' })).outputs.redelivered).toBe('[1]');
  });

  test('lists, by comma or by line', async () => {
    const ticket = failed();
    await sweep({ 'max-retries': ' 0 ', notify: 'ada,  @grace\n@acme/agents,\n' });
    expect(notices(ticket)[0].body).toContain('@ada @grace @acme/agents ');
  });

  test('a path for the workflow, a URL for the repository, and nothing for a default', async () => {
    failed();
    await pushAndSweep({
      'worker-workflow': '.github/workflows/agent.yml',
      repository: 'http://github.localhost/acme/shop.git',
      'max-retries': '',
      'base-branch': ' ',
      'dry-run': '',
    });
    expect(lastDispatch().workflow).toBe('agent.yml');
  });
});

describe('a dry run', () => {
  test('writes nothing, explains every ticket, and leaves the outputs empty', async () => {
    failed();
    pickUp(queued());
    failed({}, { label: 'orion-evicted' });
    clock.advance(7 * HOUR);
    git.push();
    failed();
    queued();

    const result = await sweep({ 'dry-run': 'True', 'max-evictions': 1, ...DISPATCH });
    expect([result.writes, box.cache.entries]).toEqual([[], []]);
    expect(verdicts(result)).toEqual({
      1: 'retry: base-moved',
      2: 'redeliver: silent',
      3: 'hold: evictions-spent',
      4: 'wait: base-unmoved',
      5: 'wait: queued',
    });
    expect(result.summary).toMatch(/dry run[^]*#3 [^]*To be requeued[^]*#1 [^]*#4 [^]*#5 [^]*#2 /i);
    expect(result.outputs).toMatchObject({
      requeued: '[]',
      redelivered: '[]',
      'needs-you': '[]',
      'newly-needs-you': '[]',
      'ledger-path': '',
    });
  });

  test("of claim holds for the job's later steps and its post step", async () => {
    const ticket = queued();
    const job = jobFor(ticket);
    await step(job, { command: 'claim', 'dry-run': true });
    await step(job, { command: 'report', outcome: 'failed' });
    await job.finish();
    expect(box.api.requests.filter(({ write }) => write)).toEqual([]);
  });

  test('of requeue writes nothing', async () => {
    const { writes, outputs } = await step(box.job(), {
      command: 'requeue',
      ticket: failed(),
      'dry-run': true,
    });
    expect([writes, outputs, tracker.labelsOf(1)]).toEqual([[], {}, ['orion-failed']]);
  });
});
