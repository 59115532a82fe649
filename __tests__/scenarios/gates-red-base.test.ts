import { CACHES, pushChecked, reasons, without } from '../support/gates.js';
import {
  actions,
  clock,
  DISPATCH,
  failByLabel,
  git,
  HOUR,
  queued,
  requeues,
  sweep,
  tracker,
} from '../support/scenario.js';
import { failed, verdicts } from '../support/stories.js';

describe.each(CACHES)('with the cache $cache', ({ sweep }) => {
  test('a ticket waits through a red commit and a pending one, and is retried once on green', async () => {
    const number = failByLabel(queued());
    const red = pushChecked('FAILURE');
    expect((await sweep()).decision(number)).toMatchObject({
      act: 'wait',
      reason: 'red-base',
      about: red.slice(0, 7),
    });

    const fix = pushChecked(null);
    const pending = await sweep();
    expect([reasons(pending, number), pending.writes]).toEqual([['red-base'], []]);

    git.check(fix, 'SUCCESS');
    expect([(await sweep()).report.requeued, requeues(number)]).toEqual([[number], 1]);
  });

  test('a base that is always red holds a ticket until max-hold after its failure', async () => {
    const number = failByLabel(queued());
    clock.advance(23 * HOUR);
    pushChecked('FAILURE');
    expect(reasons(await sweep(), number)).toEqual(['red-base']);

    clock.advance(HOUR);
    pushChecked('FAILURE');

    expect((await sweep()).report.requeued).toEqual([number]);
  });
});

const failedRun = (run) => actions.end(actions.start(run), 'failure');

test.each([
  ['no checks at all', () => git.push()],
  ['a first check that is still running', () => pushChecked(null)],
  ['a cancelled check', () => pushChecked('CANCELLED')],
  ["a worker's failed run on a green tip", () => (pushChecked('SUCCESS'), failedRun({ event: 'issues' }))],
  ["a dispatched worker's failed run", () => (git.push(), failedRun({ event: 'workflow_dispatch' }))],
  ['a failed nightly job', () => (git.push(), failedRun({ event: 'schedule', workflow: 'nightly.yml' }))],
  [
    'an earlier sweep of this push that failed',
    () => (git.push(), failedRun({ event: 'push', workflow: 'sweep.yml' })),
  ],
  [
    'a red run of the same commit on another branch',
    () => git.check(git.push(), 'FAILURE', { branch: 'topic' }),
  ],
  ["a green fix under the sweep's own pending check", () => ['FAILURE', 'SUCCESS'].map(pushChecked)],
  [
    'a green fix that an idle app never checks',
    () => (
      pushChecked('FAILURE'),
      git.check(pushChecked('SUCCESS'), null, { name: 'Idle', app: 'idle', status: 'QUEUED' })
    ),
  ],
  [
    'a red commit of a merged branch',
    () => (
      git.check(git.push('topic'), 'FAILURE', { branch: 'topic' }),
      git.merge(tracker.openPull({ head: 'topic' }))
    ),
  ],
])('the base is not red with %s', async (_, happen) => {
  const number = failByLabel(queued());
  happen();

  expect((await sweep(DISPATCH, { event: 'push' })).report).toMatchObject({
    requeued: [number],
    warnings: [],
  });
});

test.each([
  ["a red tip under the sweep's own pending check", () => pushChecked('FAILURE')],
  ['a check that timed out', () => pushChecked('TIMED_OUT')],
  ['one red check among green ones', () => git.check(pushChecked('SUCCESS'), 'FAILURE', { name: 'Lint' })],
  ["another app's red check", () => git.check(git.push(), 'FAILURE', { app: 'circleci' })],
  ['a failed commit status', () => git.status(git.push(), 'ci/jenkins', 'FAILURE')],
  [
    "a red tip under a worker's running job",
    () => (pushChecked('FAILURE'), actions.start({ event: 'issues' })),
  ],
  ['a red commit under one that skipped CI', () => (pushChecked('FAILURE'), git.push())],
])('the base is red with %s', async (_, happen) => {
  const number = failByLabel(queued());
  happen();

  expect(reasons(await sweep({}, { event: 'push' }), number)).toEqual(['red-base']);
});

test('with base-checks, only those checks count', async () => {
  const number = failByLabel(queued());
  git.check(pushChecked('SUCCESS'), 'FAILURE', { name: 'Flaky' });

  expect(reasons(await sweep({ 'base-checks': 'CI, flaky' }), number)).toEqual(['red-base']);
  expect(reasons(await sweep({ 'base-checks': 'CI' }), number)).toEqual(['base-moved']);
});

test.each(['checks', 'actions'])(
  'without %s: read this gate is off, with a warning, and the others hold',
  async (scope) => {
    const [number, blocked] = [failByLabel(queued()), failByLabel(queued())];
    tracker.block(blocked, tracker.openIssue());
    pushChecked('FAILURE');

    const result = await sweep({}, without(scope));

    expect(reasons(result, number, blocked)).toEqual(['base-moved', 'blocked']);
    expect(result.report).toMatchObject({
      complete: true,
      warnings: [expect.stringContaining(`${scope}: read`)],
    });
  },
);

test('without statuses: read a red check is still seen', async () => {
  const number = failByLabel(queued());
  pushChecked('FAILURE');

  const result = await sweep({}, without('statuses'));

  expect(reasons(result, number)).toEqual(['red-base']);
  expect(result.report.warnings).toEqual([expect.stringContaining('statuses: read')]);
});

test('a red base is seen behind the merge of a long branch whose checks are pending', async () => {
  const number = failByLabel(queued());
  pushChecked('FAILURE');
  for (let count = 0; count < 25; count++) git.push('long');
  git.check(git.merge(tracker.openPull({ head: 'long' })), null);
  expect(reasons(await sweep(), number)).toEqual(['red-base']);
});

const check = (sha, name, conclusion) =>
  git.check(sha, conclusion, { name, path: `.github/workflows/${name}.yml` });

test.each([
  ['SUCCESS', 'retry: base-moved'],
  ['FAILURE', 'wait: red-base'],
])(
  "a private App's check suite that ends in %s counts, and no permission is blamed",
  async (end, verdict) => {
    const number = failed();
    git.check(git.push(), end, { name: 'Scanner', app: 'scanner', privateApp: true });

    const result = await sweep();

    expect([result.report.warnings, verdicts(result)]).toEqual([[], { [number]: verdict }]);
  },
);

test('red tests keep the base red through a commit that runs only lint, and the report names them', async () => {
  const number = failed();
  const broken = git.push();
  check(broken, 'unit-tests', 'FAILURE');
  check(broken, 'lint', 'SUCCESS');
  check(git.push(), 'lint', 'SUCCESS');

  const result = await sweep();
  expect(verdicts(result)).toEqual({ [number]: 'wait: red-base' });
  expect(result.summary).toContain('unit-tests');

  check(git.push(), 'unit-tests', 'SUCCESS');
  expect((await sweep()).report.requeued).toEqual([number]);
});

test('base-checks that match no check get a warning that names the checks there are', async () => {
  failed();
  check(git.push(), 'unit-tests', 'FAILURE');

  const { report } = await sweep({ 'base-checks': 'ci.yml' });

  expect(report.warnings).toEqual([expect.stringContaining('base-checks')]);
  expect(report.warnings[0]).toContain('unit-tests');
});
