import {
  AGENT_EMAIL,
  archived,
  BRANCH,
  ENTRIES,
  isOpen,
  openDraft,
  passOrphanAge,
  pushWork,
} from '../support/publishing.js';
import {
  box,
  clock,
  failByLabel,
  git,
  MINUTE,
  notices,
  pickUp,
  queued,
  requeues,
  tracker,
} from '../support/scenario.js';

describe.each(ENTRIES)('a dead publish, through the $entry', ({ entry, worker, sweep }) => {
  async function claimAndMark(number, branch = BRANCH) {
    const run = worker(number);
    expect((await run.run('claim')).code).toBe(0);
    expect((await run.run('mark', { branch, author: AGENT_EMAIL })).code).toBe(0);
    return run;
  }

  async function dieAfterDraft(number, branch = BRANCH) {
    const run = await claimAndMark(number, branch);
    const left = { sha: pushWork(branch), draft: openDraft(number, branch) };
    run.die();
    return left;
  }

  test('marks_write_fails', async () => {
    const [number, base] = [queued(), git.tip()];
    const run = await claimAndMark(number);
    const [sha, draft] = [pushWork(), openDraft(number)];
    box.api.intercept = ({ write }) => (write ? 'outage' : undefined);
    expect((await run.run('published', { 'pull-request': draft })).code).not.toBe(0);
    box.api.intercept = undefined;
    run.die();
    passOrphanAge();

    const { report } = await sweep();

    expect([git.tip(BRANCH), isOpen(draft), archived()]).toEqual([undefined, false, [sha]]);
    expect(report).toMatchObject({ orphansRemoved: [BRANCH], redelivered: [number], requeued: [] });
    // An Actions run's log shows GitHub's outage, which spends nothing. The program leaves no log.
    expect(report.tickets[0].spent).toMatchObject({ retries: 0, redeliveries: entry === 'action' ? 0 : 1 });
    expect([tracker.labelsOf(number), git.tip()]).toEqual([['orion'], base]);
  });

  test('killed_after_push', async () => {
    const [pushed, unpushed] = [queued(), queued()];
    const run = await claimAndMark(pushed);
    const sha = pushWork();
    run.die();
    (await claimAndMark(unpushed, 'agent/never-pushed')).die();
    passOrphanAge();

    const { report } = await sweep();

    expect([git.tip(BRANCH), archived(), report.orphansRemoved]).toEqual([undefined, [sha], [BRANCH]]);
    for (const number of [pushed, unpushed]) expect(tracker.labelsOf(number)).not.toContain('orion-pending');
    expect(report.needsYou).toEqual([]);
  });

  test('retitle_between', async () => {
    const number = queued({ title: 'Fix login' });
    const { draft } = await dieAfterDraft(number);
    tracker.retitle(number, 'Repair the sign-in page');
    passOrphanAge();

    const { report } = await sweep();

    expect([report.orphansRemoved, git.tip(BRANCH), isOpen(draft)]).toEqual([[BRANCH], undefined, false]);
  });

  test('foreign_commit', async () => {
    const number = queued();
    const { draft } = await dieAfterDraft(number);
    const theirs = git.push(BRANCH, { by: 'colleague' });
    passOrphanAge();

    const { report } = await sweep();

    expect([git.tip(BRANCH), isOpen(draft), archived()]).toEqual([theirs, true, []]);
    expect(report).toMatchObject({ orphansKept: [BRANCH], orphansRemoved: [], needsYou: [number] });
    expect(notices(number).map(({ body }) => body)).toEqual([
      expect.stringContaining(`commit ${theirs.slice(0, 7)} has another author`),
    ]);
    expect(requeues(number)).toBe(0);
  });

  test('other_branch_kept', async () => {
    const [number, other] = [queued(), queued()];
    await dieAfterDraft(number);
    const unmarked = `agent/issue-${other}`;
    const [sha, draft] = [pushWork(unmarked), openDraft(other, unmarked)];
    passOrphanAge();

    const { report, requests } = await sweep();

    expect(report).toMatchObject({ orphansRemoved: [BRANCH], orphansKept: [] });
    expect([git.tip(unmarked), isOpen(draft), tracker.labelsOf(other)]).toEqual([sha, true, ['orion']]);
    expect(requests.filter(({ text }) => text.includes(`issue-${other}`))).toEqual([]);
  });

  test('young_mark', async () => {
    const number = queued();
    const { sha, draft } = await dieAfterDraft(number);
    clock.advance(58 * MINUTE);

    const { writes, decision } = await sweep();

    expect([git.tip(BRANCH), isOpen(draft), writes]).toEqual([sha, true, []]);
    expect(decision(number)).toMatchObject({ act: 'wait', reason: 'publishing', branch: BRANCH });
  });

  test('request_count', async () => {
    const pullReads = ({ requests }) => requests.filter(({ text }) => text.includes('pullRequests('));
    const branchReads = ({ requests }) => requests.filter(({ name }) => /branches|compare/.test(name));
    const leave = async (branch) => {
      const number = queued();
      const run = worker(number);
      pickUp(number);
      const { code, requests } = await run.run('mark', { branch, author: AGENT_EMAIL });
      expect([code, requests.length]).toEqual([0, 2]);
      pushWork(branch);
      openDraft(number, branch);
      run.die();
    };
    tracker.createLabel('orion-pending');
    failByLabel(queued());
    pushWork('agent/unmarked');

    const unmarked = await sweep();
    expect([pullReads(unmarked), branchReads(unmarked)]).toEqual([[], []]);

    await leave('agent/kept');
    git.push('agent/kept', { by: 'colleague' });
    passOrphanAge();
    const keeping = await sweep();
    expect([keeping.report.orphansKept, pullReads(keeping).length]).toEqual([['agent/kept'], 1]);

    const branches = ['agent/a', 'agent/b', 'agent/c'];
    for (const branch of branches) await leave(branch);
    passOrphanAge();
    const removing = await sweep();
    expect(removing.report.orphansRemoved).toEqual(branches);
    expect(pullReads(removing)).toHaveLength(1);
  });
});
