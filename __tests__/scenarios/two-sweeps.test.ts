import { actions, ACTIONS_BOT, box, queued, tracker } from '../support/scenario.js';

const SWEEPS = `on: { schedule: [{ cron: '7 * * * *' }] }
jobs:
  sweep:
    runs-on: ubuntu-latest
    steps:
      - { uses: org/orion-retry@v1, with: { label-prefix: claude, worker-workflow: agent.yml } }
      - { uses: org/orion-retry@v1, with: { label-prefix: codex, worker-workflow: codex.yml, max-retries: 0 } }
`;
const BOTH = /"claude".*"codex"/;

const run = (line) => box.program(line.split(' '), { token: box.hub.token('colleague') });

function fail(number, prefix) {
  tracker.label(number, prefix);
  tracker.label(number, `${prefix}-failed`, ACTIONS_BOT);
  tracker.unlabel(number, prefix, ACTIONS_BOT);
}

describe('with a sweep for each of two prefixes', () => {
  beforeEach(() => {
    actions.workflows.set('sweep.yml', SWEEPS);
    actions.workflows.set('codex.yml', actions.workflows.get('agent.yml'));
    for (const prefix of ['claude', 'codex']) fail(tracker.openIssue(), prefix);
  });

  test.each([
    [1, 'base-unmoved'],
    [2, 'retries-spent'],
  ])("status %i has the settings of that ticket's sweep", async (number, reason) => {
    expect(JSON.parse((await run(`status ${number} --json`)).stdout).decision.reason).toBe(reason);
  });

  test.each([
    [1, 'claude', 'agent.yml'],
    [2, 'codex', 'codex.yml'],
  ])("requeue %i has the label and the worker of that ticket's sweep", async (number, label, workflow) => {
    await run(`requeue ${number}`);

    expect(tracker.labelsOf(number)).toEqual([label]);
    expect(actions.dispatched).toMatchObject([{ workflow }]);
  });

  test.each([
    ['tickets of each', 'requeue 1 2', () => {}],
    ['a ticket that both have had', 'requeue 2', () => fail(2, 'claude')],
    ['an issue that neither has had', 'requeue 3', () => tracker.openIssue()],
  ])('a requeue of %s names both and writes nothing', async (_, line, arrange) => {
    arrange();

    expect(await run(line)).toMatchObject({ code: 2, stderr: expect.stringMatching(BOTH), writes: [] });
  });

  test('queue-label settles which is meant', async () => {
    const number = tracker.openIssue();

    await run(`requeue ${number} --queue-label codex`);

    expect(tracker.labelsOf(number)).toEqual(['codex']);
    expect(actions.dispatched).toMatchObject([{ workflow: 'codex.yml' }]);
  });

  test('status with no ticket says whose tickets it leaves out', async () => {
    const { tickets, warnings } = JSON.parse((await run('status --json')).stdout);

    expect([tickets, warnings]).toMatchObject([[{ number: 1 }], [expect.stringMatching(BOTH)]]);
  });
});

test.each(['status 1', 'requeue 1'])(
  "%s reads no record before it has the sweep's trusted-actors",
  async (line) => {
    actions.workflows.set(
      'sweep.yml',
      SWEEPS.replace(
        / {6}- [^]*/,
        "      - { uses: org/orion-retry@v1, with: { trusted-actors: 'app[bot]' } }",
      ),
    );
    const number = queued();
    await box.program(['report', `${number}`, '--run=one', '--outcome=failed'], {
      token: box.hub.token('app[bot]'),
    });

    const { code, stdout, stderr } = await run(line);

    expect([code, stdout + stderr]).toEqual([0, expect.not.stringContaining('Ignored')]);
  },
);
