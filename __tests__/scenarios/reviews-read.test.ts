import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_PERMISSIONS } from '../../sandbox/github/hub.js';
import { Remote } from '../../sandbox/remote.js';
import { without } from '../support/gates.js';
import { ports } from '../support/ports.js';
import {
  baseConflicts,
  ciAwaitingApproval,
  ciGreen,
  ciRed,
  ciRunning,
  published,
  pulls,
  rerunEnds,
  reruns,
} from '../support/pulls.js';
import { ACTIONS_BOT, box, clock, DAY, git, HOUR, tracker } from '../support/scenario.js';

const SECRET = `ghp_${'a1B2c3'.repeat(6)}`;

function opened(head = 'topic', push = {}) {
  git.push(head, { by: ACTIONS_BOT, files: [`src/${head}.ts`], ...push });
  return tracker.openPull({ head, by: ACTIONS_BOT });
}

async function review(pull) {
  const { forge } = await ports();
  return (await forge.facts.review([pull])).get(pull);
}

const states = ({ checks }) => checks.map(({ name, state }) => `${name}: ${state}`);

describe('the checks on a head', () => {
  test("a red job of a worker's pull request leads to its log", async () => {
    const { pull, branch } = await published();
    pulls().required.add('test');
    const run = ciRed(pull, 'Error: no such table: users');
    const { forge } = await ports();

    const found = (await forge.facts.review([pull])).get(pull);

    const job = String(run.firstJob.id);
    expect(found).toEqual({
      head: git.tip(branch),
      branch,
      base: 'main',
      requiresChecks: true,
      merges: 'cleanly',
      checks: [
        {
          name: 'test',
          workflow: '.github/workflows/ci.yml',
          required: true,
          state: 'red',
          finishedAt: run.firstJob.completedAt,
          run: {
            id: String(run.id),
            job,
            attempt: 1,
            createdAt: run.createdAt,
            testsMerge: true,
            ended: true,
          },
        },
      ],
    });
    const ending = await forge.ending(String(run.id), { job, annotations: true });
    expect(ending).toMatchObject({ conclusion: 'failure', job, step: { name: 'Run npm test' } });
    let log = '';
    for await (const text of await forge.log(job, 10_000)) log += text;
    expect(log).toContain('no such table: users');
  });

  test.each([
    ['a red run that a green one superseded', (pull) => (ciRed(pull), ciGreen(pull)), ['test: green']],
    ['a red run that is being run anew', (pull) => (ciRed(pull), ciRunning(pull)), ['test: unfinished']],
    ['a red run on an earlier head', (pull) => (ciRed(pull), pulls().push(pull)), []],
    [
      'two workflows with a job of one name',
      (pull) => (ciRed(pull), ciGreen(pull, { workflow: 'docs.yml' })),
      ['test: red', 'test: green'],
    ],
    [
      'a red merge and a green push',
      (pull) => (ciRed(pull), ciGreen(pull, { event: 'push' })),
      ['test: red', 'test: green'],
    ],
    [
      'a cancelled and a skipped job',
      (pull) => pulls().endCi(ciRunning(pull, { jobs: ['a', 'b', 'c'] }), { a: 'cancelled', b: 'skipped' }),
      ['c: green'],
    ],
    ['a neutral check', (pull) => git.check(pulls().head(pull), 'NEUTRAL', { app: 'lint' }), ['CI: green']],
    [
      'a check that timed out',
      (pull) => git.check(pulls().head(pull), 'TIMED_OUT', { app: 'lint' }),
      ['CI: red'],
    ],
    [
      'a pending status',
      (pull) => git.status(pulls().head(pull), 'jenkins', 'PENDING'),
      ['jenkins: unfinished'],
    ],
  ])('with %s', async (_, happen, expected) => {
    const pull = opened();
    happen(pull);
    expect(states(await review(pull))).toEqual(expected);
  });

  test('a red job says that its run goes on', async () => {
    const pull = opened();
    pulls().endJob(ciRunning(pull, { jobs: ['lint', 'test'] }), 'lint', { log: 'Error: no' });
    expect((await review(pull)).checks[0]).toMatchObject({ state: 'red', run: { ended: false } });
  });

  test("another App's words are masked, and its link is plain https or left out", async () => {
    const pull = opened();
    const head = pulls().head(pull);
    git.check(head, 'FAILURE', { app: 'circleci', title: `bad ${SECRET}`, url: 'https://ci.example/b?id=1' });
    git.status(head, 'a', 'ERROR', { description: '2 tests failed', url: 'javascript:alert(1)' });
    git.status(head, 'b', 'ERROR', { url: 'https://ci.example/) @everyone' });

    const checks = Object.fromEntries((await review(pull)).checks.map((check) => [check.name, check]));

    expect(checks.CI.summary).toMatch(/^bad (?!ghp_a1)/);
    expect(checks.a.summary).toBe('2 tests failed');
    expect([checks.CI.url, checks.a.url, checks.b.url]).toEqual([
      'https://ci.example/b?id=1',
      undefined,
      undefined,
    ]);
  });

  test('a red check beyond the first page is seen', async () => {
    const pull = opened();
    const jobs = Array.from({ length: 120 }, (_, index) => `shard ${index}`);
    pulls().endCi(ciRunning(pull, { jobs }), { 'shard 119': { log: 'Error: no' } });

    const found = states(await review(pull));

    expect([found.length, found.at(-1)]).toEqual([120, 'shard 119: red']);
  });
});

describe('a re-run', () => {
  test('runs only the failed jobs, as the next attempt, on the same merge', async () => {
    const pull = opened();
    const [base, run] = [git.tip(), ciRed(pull, 'Error: flaky', { jobs: ['test', 'lint'] })];
    git.push();

    await (await ports()).forge.rerun(String(run.id));

    expect(states(await review(pull))).toEqual(['test: unfinished', 'lint: green']);
    rerunEnds(pull);
    expect((await review(pull)).checks[0]).toMatchObject({
      state: 'green',
      run: { attempt: 2, createdAt: run.createdAt },
    });
    expect(run.testedBase).toBe(base);
  });

  test('is not sent again when its reply is lost', async () => {
    const pull = opened();
    const { forge, requests } = await ports();
    box.api.intercept = () => 'lost-reply';

    await expect(forge.rerun(String(ciRed(pull).id))).rejects.toMatchObject({ kind: 'outage' });

    expect([requests().length, reruns(pull)]).toEqual([1, 1]);
  });

  test('is denied without actions: write', async () => {
    const { forge } = await ports({ permissions: { ...ALL_PERMISSIONS, actions: 'read' } });
    await expect(forge.rerun(String(ciRed(opened()).id))).rejects.toMatchObject({ kind: 'denied' });
  });
});

describe('CI that waits for approval', () => {
  test('is seen, though it has no checks, until it is approved', async () => {
    const pull = opened();
    const run = ciAwaitingApproval(pull);
    expect(await review(pull)).toMatchObject({ checks: [], awaitsApprovalSince: run.createdAt });

    pulls().approveCi(run);

    expect((await review(pull)).awaitsApprovalSince).toBeUndefined();
  });

  test.each([
    ['a later push', (pull) => pulls().push(pull), false],
    ['a later run of its workflow', (pull) => ciGreen(pull, { by: 'maintainer' }), false],
    ['a run of another workflow', (pull) => ciGreen(pull, { workflow: 'docs.yml' }), true],
    [
      'a hundred newer runs that wait too',
      () =>
        Array(100)
          .fill(opened('other'))
          .map((other) => ciAwaitingApproval(other)),
      true,
    ],
  ])('after %s', async (_, happen, isAwaited) => {
    const pull = opened();
    const { createdAt } = ciAwaitingApproval(pull);
    happen(pull);
    expect((await review(pull)).awaitsApprovalSince).toBe(isAwaited ? createdAt : undefined);
  });

  test('leaves the pull request unread if the list of runs cannot be had', async () => {
    const pull = opened();
    box.api.intercept = ({ name }) => (name === 'GET /actions/runs' ? 'outage' : undefined);
    await expect(review(pull)).rejects.toMatchObject({ kind: 'outage' });
  });
});

describe('whether it merges', () => {
  test('a conflict is seen by the first read after the base moved, and a merge of the base cures it', async () => {
    const pull = opened();
    baseConflicts(pull);
    expect((await review(pull)).merges).toBe('conflicts');

    pulls().mergeBase(pull);
    git.push();

    expect((await review(pull)).merges).toBe('cleanly');
  });

  test('is unknown for as long as GitHub does not say', async () => {
    pulls().unknownAnswers = Infinity;
    expect((await review(opened())).merges).toBe('unknown');
  });

  test('with a real repository, real git decides and merges', () => {
    const remote = new Remote(box);
    const clone = remote.clone('work', 'agent@example.com');
    const [first, second] = ['one', 'two'].map((head) => {
      remote.git(clone, 'checkout', '-b', head, 'origin/main');
      writeFileSync(join(clone, 'a.txt'), head);
      remote.git(clone, 'add', '.');
      remote.git(clone, 'commit', '--message', head);
      remote.git(clone, 'push', 'origin', head);
      remote.notice(ACTIONS_BOT);
      return tracker.openPull({ head });
    });
    expect(pulls().conflicts(second)).toBe(false);

    pulls().merge(first);
    remote.follow();

    expect([remote.git(remote.path, 'show', 'main:a.txt'), pulls().conflicts(second)]).toEqual(['one', true]);
  });
});

describe('what people have done', () => {
  test.each([
    ['an approval', (pull) => pulls().approve(pull), 'approved'],
    ['an approval and then a comment', (pull) => (pulls().approve(pull), tracker.review(pull)), 'approved'],
    ['auto-merge', (pull) => pulls().enableAutoMerge(pull), 'auto-merge'],
    ['the merge queue', (pull) => pulls().enqueue(pull), 'merge-queue'],
    ["a stranger's approval", (pull) => pulls().approve(pull, 'stranger'), undefined],
    [
      "a bot's approval",
      (pull) => (box.hub.writers.add('ok[bot]'), pulls().approve(pull, 'ok[bot]')),
      undefined,
    ],
    ['a dismissed approval', (pull) => (pulls().approve(pull), pulls().dismissReviews(pull)), undefined],
  ])('hands off after %s', async (_, happen, handsOff) => {
    const pull = opened();
    happen(pull);
    expect((await review(pull)).handsOff).toBe(handsOff);
  });

  test('changes count as requested by a writer, until that writer approves', async () => {
    const pull = opened();
    pulls().requestChanges(pull, 'stranger');
    pulls().requestChanges(pull, 'colleague');
    const at = clock.now;
    expect((await review(pull)).changesRequested).toEqual({ by: 'colleague', at });

    pulls().approve(pull, 'colleague');

    expect((await review(pull)).changesRequested).toBeUndefined();
  });

  test.each([
    ['nothing more', () => {}, true],
    ['a push', (pull) => pulls().push(pull), false],
    ['its return', (pull) => pulls().enqueue(pull), false],
    ['its merge from the queue', (pull) => (pulls().enqueue(pull), pulls().merge(pull)), false],
  ])('a fall from the merge queue, and then %s', async (_, happen, isEjected) => {
    const pull = opened();
    pulls().enqueue(pull);
    pulls().eject(pull);
    const at = clock.now;
    happen(pull);
    expect((await review(pull)).ejectedAt).toBe(isEjected ? at : undefined);
  });

  test('the pushers are those since the branch was made, or unknown if the log lacks its start', async () => {
    pulls().push(opened());
    const { forge, requests } = await ports();
    expect((await forge.facts.pushers(['topic'])).get('topic')).toEqual(['maintainer', ACTIONS_BOT]);
    expect(requests()).toHaveLength(1);

    git.activity = git.activity.slice(-1);

    expect((await forge.facts.pushers(['topic'])).get('topic')).toBeNull();
  });

  test("the last push is no earlier than the opening, and a commit's date cannot put it in the future", async () => {
    const [old, pushed, ahead] = [
      opened('old', { committedAt: clock.now - DAY }),
      opened('pushed'),
      opened('ahead'),
    ];
    clock.advance(HOUR);
    const { committedAt } = git.get(pulls().push(pushed));
    pulls().push(ahead, { committedAt: clock.now + 400 * DAY });
    const aheadAt = clock.now;
    clock.advance(DAY);

    const items = await (await ports()).tracker.facts.item([old, pushed, ahead].map((pull) => `#${pull}`));

    expect([...items.values()].map(({ pushedAt }) => pushedAt)).toEqual([
      tracker.pull(old).createdAt,
      committedAt,
      aheadAt,
    ]);
  });
});

describe('a missing permission is named, and the rest is read', () => {
  test.each([
    ['checks', ['jenkins: green']],
    ['statuses', ['test: red']],
    ['actions', ['jenkins: green', 'test: red']],
  ])('%s', async (scope, expected) => {
    const pull = opened();
    ciRed(pull);
    git.status(pulls().head(pull), 'jenkins', 'SUCCESS');
    const { forge, problems } = await ports(without(scope));

    const found = (await forge.facts.review([pull])).get(pull);

    expect([states(found), found.lacks, found.merges]).toEqual([expected, [`${scope}: read`], 'cleanly']);
    expect(problems.complete).toBe(true);
  });

  test('pull-requests', async () => {
    const { forge, problems } = await ports(without('pull-requests'));
    expect([...(await forge.facts.review([opened()])).values()]).toEqual([null]);
    expect([...problems.warnings]).toEqual([expect.stringContaining('lacks pull-requests: read')]);
  });

  test('but not statuses, where the head has none', async () => {
    const pull = opened();
    ciGreen(pull);
    const { forge } = await ports(without('statuses'));
    expect((await forge.facts.review([pull])).get(pull).lacks).toBeUndefined();
  });
});

describe('many pull requests', () => {
  const many = (count) => Array.from({ length: count }, (_, index) => opened(`topic-${index}`));

  test('a hundred take six requests and few points, also when the base has just moved', async () => {
    const numbers = many(100);
    for (const pull of numbers) ciGreen(pull);
    const { forge, requests } = await ports();

    const found = [...(await forge.facts.review(numbers)).values()];

    expect(found.filter(({ merges, checks }) => merges === 'cleanly' && checks.length === 1)).toHaveLength(
      100,
    );
    expect([requests().length, requests().reduce((sum, { points }) => sum + points, 0)]).toEqual([6, 5]);
  });

  test('a batch that times out is halved, one that is gone is null, and one that fails is left out', async () => {
    const [broken, ...numbers] = many(8);
    box.api.heavy = { above: 3, fault: 'timeout' };
    box.api.intercept = () => ({ breaks: (_, { number }) => number === broken });
    const { forge } = await ports();

    const found = await forge.facts.review([broken, ...numbers, 999]);

    expect([[...found.keys()], found.get(999)]).toEqual([[...numbers, 999], null]);
  });
});

test("the base's changes have whole messages, masked and then cut", async () => {
  const from = git.tip();
  git.push('main', {
    message: `Add protoc\n\nFor #12.\n${'word '.repeat(393)}${SECRET} ${'more '.repeat(20)}`,
  });

  const [message] = (await (await ports()).forge.changes(from, git.tip())).messages;

  expect([message.length, message.includes('For #12.'), message.includes('ghp_a1')]).toEqual([
    2000,
    true,
    false,
  ]);
});
