import { execSync } from 'node:child_process';
import { Remote } from '../../sandbox/remote.js';
import {
  AGENT_EMAIL,
  archived,
  BRANCH,
  isOpen,
  marked,
  openDraft,
  orphan,
  passOrphanAge,
  publishing,
  pushWork,
} from '../support/publishing.js';
import {
  ACTIONS_BOT,
  ACTIONS_EMAIL,
  box,
  claimed,
  clock,
  DAY,
  failByLabel,
  git,
  HOUR,
  MINUTE,
  notices,
  pushAndSweep,
  queued,
  requeues,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';
import { verdicts } from '../support/stories.js';

const isRemoval = ({ text }) => text.includes('updateRefs');

describe('the orphan is still removed when', () => {
  test.each([
    ['GitHub committed for the worker', () => pushWork(BRANCH, { committer: 'noreply@github.com' })],
    ['its e-mail is in another letter case', () => pushWork(BRANCH, { author: 'Agent@Example.com' })],
    ['it has 120 commits', () => Array.from({ length: 120 }, () => pushWork())],
    [
      'only bots commented on its draft',
      (draft) => tracker.comment(draft, 'Coverage fell.', 'coverage[bot]'),
    ],
    [
      "it merged people's commits from the base",
      () =>
        git.reset(BRANCH, git.commit([git.tip(BRANCH), git.push()], { author: AGENT_EMAIL }), ACTIONS_BOT),
    ],
  ])('%s', async (_, change) => {
    const { job, draft } = await publishing();
    change(draft);
    job.end('failure');
    passOrphanAge();
    const sha = git.tip(BRANCH);

    const { outputs } = await sweep();

    expect([git.tip(BRANCH), isOpen(draft), archived()]).toEqual([undefined, false, [sha]]);
    expect(outputs).toMatchObject({ 'orphans-removed': `["${BRANCH}"]`, 'orphans-kept': '[]' });
  });

  test("a fork's pull requests have the same branch name, and they stay open", async () => {
    const forks = ['outsider', 'fork[bot]'].map((by) =>
      tracker.openPull({ head: BRANCH, fork: true, draft: true, by }),
    );
    const { draft } = await orphan();

    await sweep();

    expect([git.tip(BRANCH), isOpen(draft), forks.map(isOpen)]).toEqual([undefined, false, [true, true]]);
  });

  test('its ticket is closed, which is not queued again', async () => {
    const { number, draft } = await orphan();
    tracker.close(number);

    await sweep();

    expect([git.tip(BRANCH), isOpen(draft), isOpen(number), requeues(number)]).toEqual([
      undefined,
      false,
      false,
      0,
    ]);
    expect(tracker.labelsOf(number)).not.toContain('orion-pending');
  });

  test('a trusted account pushed it and opened the draft', async () => {
    const { job } = await publishing({ pull: { by: 'agent-user' } });
    pushWork(BRANCH, { by: 'agent-user' });
    job.end('failure');
    passOrphanAge();

    const { report } = await sweep({ 'trusted-actors': 'Agent-User' });

    expect(report.orphansRemoved).toEqual([BRANCH]);
  });

  test.each([
    [
      "git's e-mail, which resolves to another account",
      '41898282+claude[bot]@users.noreply.github.com',
      true,
    ],
    ["the token's e-mail, where git has none", ACTIONS_EMAIL, false],
  ])('mark was left to find %s', async (_, author, configured) => {
    if (configured) execSync(`git config --file .gitconfig user.email '${author}'`, { cwd: box.home });
    const job = await marked(queued(), BRANCH, { author: '' });
    pushWork(BRANCH, { author });
    job.end('failure');
    passOrphanAge();

    expect((await sweep()).report.orphansRemoved).toEqual([BRANCH]);
  });

  test('branch names have slashes, # and accents', async () => {
    const branches = ['agent/2027/01/login', 'agent/#12-fix', 'agent/réparer-l’accès', 'agent/100%-a+b&c'];
    for (const branch of branches) await orphan({ branch });

    const { outputs } = await sweep();

    expect(JSON.parse(outputs['orphans-removed'])).toEqual(branches);
    expect([...git.refs.keys()].filter((ref) => ref.startsWith('refs/heads/'))).toEqual(['refs/heads/main']);
  });
});

test('orphan-age sets how long a mark is left alone', async () => {
  (await publishing()).job.end('failure');
  clock.advance(10 * MINUTE);

  expect((await sweep({ 'orphan-age': '10m' })).report.orphansRemoved).toEqual([BRANCH]);
});

test('a draft that outlived its branch is closed, and the mark cleared', async () => {
  const { number, draft } = await orphan();
  git.refs.delete(`refs/heads/${BRANCH}`);

  const { report } = await sweep();

  expect([isOpen(draft), archived(), tracker.labelsOf(number)]).toEqual([false, [], ['orion']]);
  expect(report).toMatchObject({ orphansRemoved: [], redelivered: [number] });
});

describe('once a dead publish is cleared', () => {
  test.each(['failed', 'evicted'])('a ticket that was reported %s waits for the base', async (outcome) => {
    const { number, job } = await publishing();
    await step(job, { command: 'report', outcome });
    job.end('failure');
    passOrphanAge();

    expect((await sweep()).report).toMatchObject({ orphansRemoved: [BRANCH], requeued: [], redelivered: [] });
    expect(tracker.labelsOf(number)).toEqual([`orion-${outcome}`]);
    expect((await pushAndSweep()).report.requeued).toEqual([number]);
  });

  test('and not before, a failed ticket is retried on a moved base', async () => {
    const { number, job } = await publishing();
    tracker.label(number, 'orion-failed', ACTIONS_BOT);
    job.end('failure');

    expect((await pushAndSweep()).report.requeued).toEqual([]);
    passOrphanAge();
    expect((await sweep()).report).toMatchObject({ orphansRemoved: [BRANCH], requeued: [number] });
  });

  test("a ticket whose label the worker's clean-up took off is queued again", async () => {
    const { number } = await orphan();
    tracker.unlabel(number, 'orion-working', ACTIONS_BOT);

    expect((await sweep()).report).toMatchObject({ orphansRemoved: [BRANCH], redelivered: [number] });
  });
});

test('a publish that always dies ends in a dead letter after three deliveries', async () => {
  const number = queued();
  const shas = [];
  while (tracker.labelsOf(number).includes('orion') && shas.length < 5) {
    const job = await claimed(number);
    await step(job, { command: 'mark', branch: BRANCH, author: AGENT_EMAIL });
    shas.push(pushWork());
    openDraft(number);
    job.fail('Publish');
    await job.finish();
    passOrphanAge();
    box.cache.evict();
    await sweep();
  }

  const { decision, report, writes } = await pushAndSweep();

  expect([shas.length, archived(), git.tip(BRANCH), writes]).toEqual([3, shas, undefined, []]);
  expect([tracker.labelsOf(number), notices(number).length]).toEqual([
    ['orion-failed', 'orion-needs-you'],
    1,
  ]);
  expect([decision(number).reason, report.tickets[0].spent.retries]).toEqual(['dead-letter', 0]);
});

describe('every deletion can be undone:', () => {
  test('the restore command is on the ticket before the branch goes', async () => {
    const { number, sha } = await orphan();
    let shown;
    box.api.intercept = (request) => {
      if (isRemoval(request)) shown = tracker.comments(number).at(-1).body;
    };

    await sweep();

    expect(shown).toMatch(new RegExp(`git fetch origin refs/orion/removed/\\S*${sha}`));
  });

  test.each([BRANCH, "agent/#7-l'été-$HOME;`id`"])(
    'that command brings %s back in real git',
    async (branch) => {
      const remote = new Remote(box);
      const number = queued();
      const job = await marked(number, branch);
      const work = remote.clone('worker', AGENT_EMAIL);
      remote.git(work, 'commit', '--allow-empty', '--message', 'Fix the login');
      remote.git(work, 'push', 'origin', `HEAD:refs/heads/${branch}`);
      remote.notice(ACTIONS_BOT);
      job.end('failure');
      passOrphanAge();
      await sweep();
      remote.follow();
      const tip = () =>
        remote.git(remote.path, 'for-each-ref', '--format=%(objectname)', `refs/heads/${branch}`);
      expect(tip()).toBe('');

      const [command] = /git fetch .*/.exec(tracker.comments(number).at(-1).body);
      const cwd = remote.clone('rescuer', 'maintainer@example.com');
      execSync(command, { cwd, env: { PATH: process.env.PATH, HOME: box.home }, stdio: 'pipe' });

      expect(tip()).toBe(remote.git(work, 'rev-parse', 'HEAD'));
    },
  );
});

describe('nothing is deleted or closed when', () => {
  test('a push lands between the check and the delete', async () => {
    const { number, draft } = await orphan();
    let theirs;
    box.api.intercept = (request) => {
      if (isRemoval(request)) theirs = git.push(BRANCH, { by: 'colleague' });
    };

    expect((await sweep()).report.orphansRemoved).toEqual([]);
    expect((await sweep()).decision(number)).toMatchObject({ act: 'hold', reason: 'orphan-kept' });
    expect([git.tip(BRANCH), isOpen(draft), archived(), requeues(number)]).toEqual([theirs, true, [], 0]);
  });

  test('a ruleset refuses the archive', async () => {
    const { number, sha, draft } = await orphan();
    git.refused = /^refs\/orion\//;

    const { report, writes } = await sweep();

    expect([git.tip(BRANCH), isOpen(draft), archived()]).toEqual([sha, true, []]);
    expect(writes.slice(writes.findIndex(isRemoval) + 1)).toEqual([]);
    expect(report).toMatchObject({ orphansRemoved: [], orphansKept: [BRANCH], needsYou: [number] });
  });

  test('a rate limit hides the second page of pull requests', async () => {
    for (let count = 0; count < 120; count++) tracker.openPull({ head: BRANCH, fork: true, by: 'outsider' });
    const { sha, draft } = await orphan();
    let pages = 0;
    box.api.intercept = ({ text }) =>
      text.includes('pullRequests(') && ++pages === 2 ? 'rate-limit' : undefined;

    const { outputs, writes } = await sweep();

    expect([git.tip(BRANCH), isOpen(draft), writes, outputs.complete]).toEqual([sha, true, [], 'false']);
  });

  test.each([
    ["the draft's comments", /from0\.nodes\.0\.timelineItems$/],
    ['the author of a comment', /from0\.nodes\.0\.timelineItems\.nodes\.0\.author$/],
    ['the pull requests based on it', /onto0$/],
  ])('a partial reply lacks %s', async (_, path) => {
    const { sha, draft } = await orphan();
    tracker.comment(draft, 'Coverage fell.', 'coverage[bot]');
    box.api.intercept = () => ({ breaks: (field) => path.test(field) });

    const { outputs, writes } = await sweep();

    expect([git.tip(BRANCH), writes, outputs.complete]).toEqual([sha, [], 'false']);
  });

  test("the activity log has yet to show a person's push", async () => {
    await orphan();
    const theirs = pushWork(BRANCH, { by: 'colleague' });
    box.hub.lagMs = 2 * MINUTE;

    await sweep();

    expect(git.tip(BRANCH)).toBe(theirs);
  });

  test('it is a dry run', async () => {
    const { sha } = await orphan();

    const { writes, report, outputs } = await sweep({ 'dry-run': true });

    expect([git.tip(BRANCH), writes, report.orphansRemoved]).toEqual([sha, [], [BRANCH]]);
    expect(JSON.parse(outputs['orphans-removed'] || '[]')).toEqual([]);
  });
});

describe('orphans are only listed, and retries go on,', () => {
  const usual = {
    issues: 'write',
    contents: 'write',
    'pull-requests': 'write',
    actions: 'write',
    checks: 'read',
    statuses: 'read',
  };

  test.each([
    ['with orphans: report', { orphans: 'report' }, {}, []],
    ['without contents: write', {}, { contents: 'read' }, ['contents: write']],
    ['without pull-requests: read', {}, { 'pull-requests': undefined }, ['pull-requests: read']],
  ])('%s', async (_, inputs, changes, missing) => {
    const { number, sha, draft } = await orphan();
    const failed = failByLabel(queued());

    const { report, summary } = await pushAndSweep(inputs, { permissions: { ...usual, ...changes } });

    expect([git.tip(BRANCH), isOpen(draft), notices(number)]).toEqual([sha, true, []]);
    expect(report).toMatchObject({ orphansKept: [BRANCH], needsYou: [number], requeued: [failed] });
    expect(report.warnings).toEqual(missing.map((permission) => expect.stringContaining(permission)));
    expect(summary).toContain(BRANCH);

    expect((await sweep()).report).toMatchObject({ orphansRemoved: [BRANCH], needsYou: [] });
  });
});

test('a run that has marked is not doubled or robbed of its mark, though its working label is off', async () => {
  const { number, job } = await publishing();
  tracker.unlabel(number, 'orion-working', ACTIONS_BOT);
  for (const command of ['requeue', 'claim']) {
    const { code, stdout } = await box.job({ event: 'workflow_dispatch' }).step({ command, ticket: number });
    expect([code, stdout]).toEqual([1, expect.stringContaining(`Cannot ${command} #${number}`)]);
  }
  job.end('failure');
  passOrphanAge();
  expect((await sweep()).report.orphansRemoved).toEqual([BRANCH]);
});

test.each(['kept', 'lost'])(
  "the next worker's finish by label counts, with the removal's record deleted and the cache %s",
  async (cache) => {
    const { number } = await orphan();
    await sweep();
    for (const { id, body } of tracker.comments(number))
      if (body.includes('"writer":"sweep"')) tracker.deleteComment(id);
    if (cache === 'lost') box.cache.evict();
    const { job, draft } = await publishing({ number, branch: 'agent/second' });
    await step(job, { command: 'published', 'pull-request': draft });
    tracker.unlabel(number, 'orion-working', ACTIONS_BOT);
    expect((await sweep()).report.complete).toBe(true);
    expect(tracker.labelsOf(number)).toEqual(['orion-review']);
  },
);

const onRemoval = (fault) => () =>
  (box.api.intercept = ({ text }) => (text.includes('updateRefs') ? fault : undefined));

test('the archive ref is created with a beforeOid of forty zeros', async () => {
  const { sha } = await orphan();

  const { report } = await sweep();

  expect([report.orphansRemoved, archived(), git.tip(BRANCH)]).toEqual([[BRANCH], [sha], undefined]);
});

test.each([
  ['a refusal', () => (git.refused = /^refs\/orion\//)],
  ['a 502', onRemoval('outage')],
  ['an error with no data', onRemoval('timeout')],
])('an orphan whose removal keeps meeting %s is listed', async (_, trouble) => {
  const { number, sha } = await orphan();
  trouble();

  await sweep();
  clock.advance(DAY + HOUR);

  expect(verdicts(await sweep())).toEqual({ [number]: 'list: orphan-listed' });
  expect(git.tip(BRANCH)).toBe(sha);
});
