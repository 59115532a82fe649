import {
  AGENT_EMAIL,
  archived,
  BRANCH,
  isOpen,
  marked,
  orphan,
  passOrphanAge,
  publishing,
  pushWork,
} from '../support/publishing.js';
import {
  actions,
  ACTIONS_BOT,
  box,
  claimed,
  clock,
  DAY,
  git,
  HOUR,
  MINUTE,
  notices,
  pickUp,
  pushAndSweep,
  queued,
  requeues,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';
import { verdicts } from '../support/stories.js';

describe('all of it is kept, and the ticket held with the reason, when', () => {
  const commit = (options) => () => pushWork(BRANCH, options);

  test.each([
    ['the branch is protected', () => git.protectedBranches.add(BRANCH), /is protected/],
    [
      'a commit has another author',
      commit({ author: 'ana@example.com', committer: AGENT_EMAIL }),
      /another author/,
    ],
    [
      "a person's commit lies under 120 of the worker's",
      () => [commit({ author: 'ana@example.com' }), ...Array(120).fill(commit({}))].forEach((push) => push()),
      /another author/,
    ],
    [
      "a person's commit lies over 260 of the worker's",
      () => [...Array(260).fill(commit({})), commit({ author: 'ana@example.com' })].forEach((push) => push()),
      /another author/,
    ],
    [
      "a person amended the worker's commit",
      () =>
        git.reset(
          BRANCH,
          git.commit([git.tip()], { author: AGENT_EMAIL, committer: 'ana@example.com' }),
          'ana',
        ),
      /another committer/,
    ],
    ["a person pushed under the worker's identity", commit({ by: 'colleague' }), /colleague pushed/],
    ['a deleted account pushed', commit({ by: null }), /deleted account pushed/],
    ['its pull request is not a draft', (draft) => (tracker.pull(draft).draft = false), /not a draft/],
    ['a person opened its draft', (draft) => (tracker.pull(draft).by = 'colleague'), /colleague took part/],
    ['a person reviewed its draft', (draft) => tracker.review(draft, 'colleague'), /colleague took part/],
    [
      'a person commented on its draft',
      (draft) => tracker.comment(draft, 'Mine now.', 'ana'),
      /ana took part/,
    ],
    [
      'a person commented on its draft after 100 bots did',
      (draft) => [...Array(100).fill('lint[bot]'), 'ana'].forEach((by) => tracker.comment(draft, 'Hm.', by)),
      /took part/,
    ],
    [
      'another pull request is based on it',
      () => tracker.openPull({ head: 'next', base: BRANCH }),
      /3 is based on it/,
    ],
  ])('%s', async (_, meddle, reason) => {
    const { number, job, draft } = await publishing();
    meddle(draft);
    job.end('failure');
    passOrphanAge();
    const tip = git.tip(BRANCH);

    const { outputs } = await pushAndSweep();

    expect([git.tip(BRANCH), archived()]).toEqual([tip, []]);
    expect(tracker.pulls.filter(({ closedAt }) => closedAt)).toEqual([]);
    expect(outputs).toMatchObject({
      'orphans-kept': `["${BRANCH}"]`,
      'orphans-removed': '[]',
      'needs-you': `[${number}]`,
    });
    expect(notices(number).map(({ body }) => body)).toEqual([expect.stringMatching(reason)]);
    expect(tracker.labelsOf(number)).toEqual(expect.arrayContaining(['orion-failed', 'orion-needs-you']));
    expect(requeues(number)).toBe(0);
  });

  test('the branch has become the base', async () => {
    const { number, sha } = await orphan();

    const { decision } = await sweep({ 'base-branch': BRANCH });

    expect(git.tip(BRANCH)).toBe(sha);
    expect(decision(number)).toMatchObject({ act: 'hold', about: expect.stringContaining('base branch') });
  });
});

test('a kept branch stays kept, with one notice, when the cache and the records are lost', async () => {
  const { number, sha, draft } = await orphan();
  const remark = tracker.comment(draft, 'Mine now.', 'colleague');
  await sweep();
  tracker.deleteComment(remark);
  box.cache.evict();

  const again = await pushAndSweep();
  expect([again.writes, again.report.orphansKept, notices(number).length]).toEqual([[], [BRANCH], 1]);

  tracker.deleteComments(number);
  box.cache.evict();
  const { report } = await pushAndSweep();
  expect([git.tip(BRANCH), isOpen(draft), requeues(number), report.needsYou]).toEqual([
    sha,
    true,
    0,
    [number],
  ]);
});

describe('a mark is left alone while its run is', () => {
  test.each(['queued', 'in_progress'])('%s, however old', async (status) => {
    const { number, job, sha } = await publishing();
    job.run.status = status;
    clock.advance(2 * DAY);

    const { writes, decision } = await pushAndSweep();

    expect([git.tip(BRANCH), writes, decision(number).reason]).toEqual([sha, [], 'publishing']);
  });

  test('out of sight, for lack of actions: read', async () => {
    const { number, sha } = await orphan();
    const permissions = { issues: 'write', contents: 'write', 'pull-requests': 'write' };

    const { report } = await sweep({}, { permissions });

    expect([git.tip(BRANCH), report.needsYou]).toEqual([sha, [number]]);
    expect(report.warnings).toEqual([expect.stringContaining('actions: read')]);
  });

  test('outside Actions and sending heartbeats', async () => {
    const number = queued();
    const run = (...args) => box.program([...args, '--ticket', `${number}`, '--run', 'laptop-1']);
    await run('claim');
    await run('mark', '--branch', BRANCH, '--author', AGENT_EMAIL);
    const sha = pushWork();
    clock.advance(2 * HOUR);
    await run('heartbeat');
    clock.advance(2 * HOUR);

    const { writes } = await sweep();

    expect([git.tip(BRANCH), writes]).toEqual([sha, []]);
  });
});

describe('the mark is cleared and the work kept when', () => {
  test('its run succeeded and left a branch with no pull request for three days', async () => {
    const number = queued();
    const job = await marked(number);
    const sha = pushWork();
    job.end('success');
    clock.advance(3 * DAY);

    const { report } = await sweep();

    expect([git.tip(BRANCH), tracker.labelsOf(number), requeues(number)]).toEqual([sha, [], 0]);
    expect(report).toMatchObject({ orphansRemoved: [], needsYou: [] });
  });

  test('its run reported done and then died', async () => {
    const { number, job, sha, draft } = await publishing();
    await step(job, { command: 'report', outcome: 'done' });
    job.end('failure');
    passOrphanAge();

    await sweep();

    expect([git.tip(BRANCH), isOpen(draft), tracker.labelsOf(number)]).toEqual([sha, true, ['orion-review']]);
  });

  test('an earlier attempt published the branch', async () => {
    const { number, job, draft } = await publishing();
    await step(job, { command: 'published', 'pull-request': draft });
    await step(job, { command: 'report', outcome: 'failed' });
    job.end('success');
    await pushAndSweep();
    const second = await marked(number);
    const sha = pushWork();
    second.end('failure');
    passOrphanAge();

    const { report } = await sweep();

    expect([git.tip(BRANCH), isOpen(draft), tracker.labelsOf(number)]).toEqual([sha, true, ['orion']]);
    expect(report).toMatchObject({ orphansRemoved: [], redelivered: [number] });
  });
});

describe("a dead run's mark gives no claim to", () => {
  test('a branch of that name that another ticket has published since', async () => {
    (await marked(queued())).end('failure');
    const { job, sha, draft } = await publishing();
    await step(job, { command: 'published', 'pull-request': draft });
    await step(job, { command: 'report', outcome: 'done' });
    job.end('success');
    passOrphanAge();

    await sweep();

    expect([git.tip(BRANCH), isOpen(draft)]).toEqual([sha, true]);
  });

  test("a branch of that name that another ticket's live run has marked and pushed", async () => {
    (await marked(queued())).end('failure');
    passOrphanAge();
    const { sha, draft } = await publishing();

    await sweep();

    expect([git.tip(BRANCH), isOpen(draft)]).toEqual([sha, true]);
  });

  test('the work of an earlier run that succeeded', async () => {
    const { number, job, sha, draft } = await publishing();
    job.end('success');
    passOrphanAge();
    await sweep();
    tracker.label(number, 'orion');
    (await marked(number)).end('failure');
    passOrphanAge();

    await sweep();

    expect([git.tip(BRANCH), isOpen(draft)]).toEqual([sha, true]);
  });
});

describe('a person', () => {
  test.each([
    ['queues the ticket', (number) => tracker.label(number, 'orion')],
    ['takes orion-pending off', (number) => tracker.unlabel(number, 'orion-pending')],
  ])('who %s voids the mark', async (_, act) => {
    const { number, sha, draft } = await orphan();
    act(number);

    const { report } = await sweep();

    expect([git.tip(BRANCH), isOpen(draft), report.orphansKept]).toEqual([sha, true, []]);
    expect(tracker.labelsOf(number)).toEqual(['orion']);
  });

  test('who pauses the ticket keeps its orphan untouched', async () => {
    const { number, sha } = await orphan();
    tracker.label(number, 'orion-paused');

    const { writes } = await pushAndSweep();

    expect([git.tip(BRANCH), writes]).toEqual([sha, []]);
  });

  test.each([
    ['after the sweep', undefined],
    [
      'before a killed sweep is finished',
      ({ text }) => (text.includes('updateRefs') ? 'kill-after' : undefined),
    ],
  ])('who restores the branch and reopens its draft %s keeps both', async (_, intercept) => {
    const { number, sha, draft } = await orphan();
    box.api.intercept = intercept;
    await box.sweep();
    box.api.intercept = undefined;
    expect(isOpen(draft)).toBe(false);
    git.reset(BRANCH, sha);
    tracker.reopen(draft);
    for (const thread of [number, draft]) tracker.comment(thread, 'Coverage fell.', 'coverage[bot]');
    passOrphanAge();

    await pushAndSweep();

    expect([git.tip(BRANCH), isOpen(draft)]).toEqual([sha, true]);
  });

  test('who copies a mark onto another ticket has no branch deleted', async () => {
    const { number, sha } = await orphan();
    const other = queued();
    pickUp(other);
    tracker.label(other, 'orion-pending', ACTIONS_BOT);
    tracker.comment(other, tracker.comments(number)[0].body, 'outsider');
    tracker.remove(number);

    const { report } = await sweep();

    expect(git.tip(BRANCH)).toBe(sha);
    expect(report.warnings).toEqual([expect.stringContaining('outsider')]);
  });
});

describe('mark refuses', () => {
  test.each(['main', 'refs/heads/main', 'colleague/login'])('%s, which exists', async (branch) => {
    git.push('colleague/login', { by: 'colleague' });
    const number = queued();

    await expect(marked(number, branch)).rejects.toThrow('already exists');

    expect([tracker.comments(number), tracker.labelsOf(number)]).toEqual([[], ['orion-working']]);
  });
});

test('a branch that someone else made under a name that this ticket once marked is never deleted', async () => {
  const number = queued();
  (await marked(number)).end('failure');
  tracker.label(number, 'orion');
  await sweep();
  const sha = pushWork();
  (await marked(number)).end('failure');
  passOrphanAge();

  const { report } = await sweep();

  expect(report.acts[0].decision).toMatchObject({ act: 'clear-mark', reason: 'work-kept' });
  expect([git.tip(BRANCH), archived()]).toEqual([sha, []]);
});

test('the work of a run that succeeded is kept when a second run marks its branch and dies', async () => {
  const { number, job, sha, draft } = await publishing();
  job.end('success');
  (await marked(number)).end('failure');
  passOrphanAge();

  await sweep();

  expect([git.tip(BRANCH), isOpen(draft)]).toEqual([sha, true]);
});

test('the finished work of one ticket is kept when the run of another, which marked the same name, dies later', async () => {
  const [slow, quick] = [queued(), queued()];
  const [dying, finishing] = [await marked(slow), await marked(quick)];
  const sha = pushWork();
  await step(finishing, { command: 'report', outcome: 'done' });
  finishing.end('success');
  passOrphanAge();
  await sweep();
  dying.end('failure');

  const { report } = await sweep();

  expect([git.tip(BRANCH), report.needsYou, tracker.labelsOf(quick)]).toEqual([sha, [slow], []]);
});

test('a run outside Actions whose heartbeat came before its mark lives for stall-timeout', async () => {
  const number = queued();
  const run = (...args) => box.program([...args, '--ticket', `${number}`, '--run', 'laptop-1']);
  for (const args of [['claim'], ['heartbeat'], ['mark', '--branch', BRANCH, '--author', AGENT_EMAIL]])
    await run(...args);
  pushWork();
  clock.advance(5 * HOUR);
  expect((await sweep()).writes).toEqual([]);
  clock.advance(HOUR);
  expect((await sweep()).report.orphansRemoved).toEqual([BRANCH]);
});

test('a run that a person cancelled while it was publishing is not started again', async () => {
  const number = queued();
  const job = await claimed(number);
  await step(job, { command: 'mark', branch: BRANCH });
  actions.cancel(job.run, 'colleague');
  passOrphanAge();

  const { decision } = await sweep();

  expect([decision(number).reason, requeues(number)]).toEqual(['run-cancelled', 0]);
});

test.each([
  ['rewrites', (draft, number) => tracker.editBody(draft, `I will finish this. Closes #${number}`)],
  ['retitles', (draft) => tracker.retitle(draft, 'Keep: a good start')],
  ['labels', (draft) => tracker.label(draft, 'keep')],
])("a dead run's draft that a person %s is kept, and its ticket held", async (_, touch) => {
  const { number, draft, sha } = await orphan();
  touch(draft, number);

  expect(verdicts(await sweep())).toEqual({ [number]: 'hold: orphan-kept' });
  expect([isOpen(draft), git.tip(BRANCH)]).toEqual([true, sha]);
});

test("a dead run's draft that a bot labels is removed", async () => {
  const { draft } = await orphan();
  tracker.label(draft, 'size/S', 'labeler[bot]');

  expect((await sweep()).report.orphansRemoved).toEqual([BRANCH]);
});

describe("when a dead run's draft is merged and its ticket closed", () => {
  function merge(draft) {
    tracker.markReady(draft);
    git.merge(draft);
    clock.advance(MINUTE);
  }

  test('nobody is needed', async () => {
    const { number, draft, sha } = await orphan();
    merge(draft);

    const { report } = await sweep({ notify: '@maintainer' });

    expect([report.needsYou, notices(number), git.tip(BRANCH)]).toEqual([[], [], sha]);
    expect(tracker.labelsOf(number)).not.toContain('orion-pending');
  });

  test('a hold from before the merge leaves the list', async () => {
    const { number, draft } = await orphan();
    tracker.comment(draft, 'This looks right.');
    expect((await sweep()).report.needsYou).toEqual([number]);
    merge(draft);

    expect((await sweep()).report.needsYou).toEqual([]);
  });
});
