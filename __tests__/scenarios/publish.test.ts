import { existsSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { diagnose } from '../../src/diagnosis/diagnose.js';
import { failedWith, OVERLOADED } from '../support/outages.js';
import { fileOn, player, push, put, remote, restartWithRemote } from '../support/playing.js';
import { passOrphanAge } from '../support/publishing.js';
import { pulls } from '../support/pulls.js';
import { reportOn } from '../support/stories.js';
import {
  ACTIONS_EMAIL,
  actions,
  box,
  clock,
  DISPATCH,
  git,
  HOUR,
  queued,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';
import {
  branches,
  checkedOut,
  cloned,
  errorOf,
  publishedWith,
  secondAttempt,
  setAside,
} from '../support/working.js';

const filesOn = (branch) =>
  remote.git(remote.path, 'ls-tree', '-rz', '--name-only', branch).split('\0').filter(Boolean);
const openPulls = () => tracker.pulls.filter(({ closedAt }) => !closedAt);
const said = (number) =>
  tracker
    .comments(number)
    .map(({ body }) => body)
    .join('\n');

test("a first attempt opens a draft with the agent's commits and every kind of file", async () => {
  push('main', { '.gitignore': '*.log\n', old: 'moved', doomed: '', 'folder/inner': '', file: '' });
  const job = await checkedOut(queued({ title: '--amend "it"' }));
  const at = (path) => join(job.workspace, path);
  job.edit({ own: '' });
  job.git('add', 'own');
  job.git('commit', '--message', 'By the agent');
  renameSync(at('old'), at('new'));
  for (const path of ['doomed', 'folder', 'file']) rmSync(at(path), { recursive: true });
  symlinkSync('file', at('folder'));
  job.edit({
    'crème brûlée.txt': '',
    '-rf': '',
    ':(top)*': '',
    'image.png': '\0\x01',
    'file/inner': '',
    'debug.log': '',
  });

  expect((await job.publish()).outputs).toEqual({ branch: 'orion/1', 'pull-request': '2' });
  await job.finish();
  expect(tracker.pulls).toMatchObject([
    { head: 'orion/1', base: 'main', draft: true, title: '--amend "it"', body: 'Closes #1.' },
  ]);
  expect(filesOn('orion/1')).toEqual([
    '-rf',
    '.gitignore',
    ':(top)*',
    'crème brûlée.txt',
    'file/inner',
    'folder',
    'image.png',
    'new',
    'own',
  ]);
  expect(fileOn('orion/1', 'image.png')).toBe('\0\x01');
  expect(git.between(git.tip(), git.tip('orion/1'))).toMatchObject([
    { message: 'By the agent', author: ACTIONS_EMAIL },
    { message: '--amend "it"', author: ACTIONS_EMAIL },
  ]);
  expect(tracker.labelsOf(1)).not.toContain('orion-pending');
});

test('the program does the same in a whole clone, with a title, a body and no draft', async () => {
  const cwd = remote.clone('laptop', 'agent@example.com');
  const token = box.hub.token('agent-account');
  const run = (...args) =>
    box.program([...args, '--run=a', '--json'], { cwd, token, env: { TMPDIR: box.folder } });
  push('main', { newer: '' });
  expect(JSON.parse((await run('claim', '--checkout', `${queued()}`)).stdout).branch).toBe('orion/1');
  put(join(cwd, 'a'), '');
  const { stdout } = await run(
    'publish',
    '1',
    '--title',
    'A cart',
    '--body',
    `- ${token.secret}`,
    '--draft',
    'no',
  );
  expect(JSON.parse(stdout)).toEqual({ branch: 'orion/1', 'pull-request': 2 });
  expect(tracker.pulls).toMatchObject([{ title: 'A cart', body: 'Closes #1.\n\n- ***', draft: false }]);
  expect(git.get(git.tip('orion/1'))).toMatchObject({ author: 'agent@example.com', parents: [git.tip()] });
});

test('publish works after a claim with no checkout, unless the clone is of another branch', async () => {
  const job = cloned(queued());
  await step(job, { command: 'claim' });
  job.edit({ a: '' });
  push('develop', {});
  expect(errorOf(await job.publish({ 'base-branch': 'develop' }))).toMatch(/does not start from develop/);
  expect((await job.publish()).outputs.branch).toBe('orion/1');
});

test('a dry run touches neither the clone nor GitHub', async () => {
  const job = cloned(queued());
  await step(job, { command: 'claim', checkout: true, 'dry-run': true });
  job.edit({ a: '' });
  await step(job, { command: 'publish' });
  expect(job.git('status', '--branch', '--porcelain')).toMatch(/^## main.*\n\?\? a$/);
  expect([...box.api.requests.filter(({ write }) => write), ...remote.server.requests]).toEqual([]);
});

describe('the token', () => {
  test.each([
    ['a submodule', '[submodule "inner"]\npath = inner\n', ['inner']],
    ['a clone', '', ['inner/.gitattributes', 'inner/b']],
  ])(
    'is in no file or log, and nothing in the clone, or in %s inside it, runs or redirects it',
    async (_, declared, published) => {
      const job = await checkedOut();
      const [trap, sprung] = [join(box.folder, 'trap'), join(box.folder, 'sprung')];
      put(trap, `#!/bin/sh\necho "$0 $*" >> ${sprung}\ncat\n`);
      job.edit({
        '.gitattributes': '* filter=trap diff=trap merge=trap\n',
        '.gitmodules': declared,
        a: '',
        'inner/.gitattributes': '* filter=trap\n',
        'inner/b': '',
      });
      const inner = (...args) => remote.git(join(job.workspace, 'inner'), ...args);
      inner('init');
      inner('add', '.');
      inner('-c', 'user.name=A', '-c', 'user.email=a@example.com', 'commit', '--message', 'Inner');
      job.git('add', 'inner');
      job.edit({ 'inner/b': '' });

      const elsewhere = `${box.url}/elsewhere`;
      const settings = `[core]\nfsmonitor=${trap}\nsshCommand=${trap}\naskPass=${trap}\nworktree=${box.home}
      [filter "trap"]\nclean=${trap}\nsmudge=${trap}\n[diff "trap"]\ntextconv=${trap}\n[credential]\nhelper=${trap}
      [commit]\ngpgSign=true\n[gpg]\nprogram=${trap}\n[alias]\npush=!${trap}\n[remote "origin"]\npushurl=${elsewhere}
      [url "${elsewhere}"]\ninsteadOf=${box.hub.url}\n[http "${box.hub.url}.git"]\nproxy=unusable://${box.url.slice(7)}\n`;
      job.edit({ '.git/more': settings, '.git/config': '[include]\npath=more\n' });
      inner('config', 'filter.trap.clean', trap);
      for (const hook of ['pre-commit', 'pre-push', 'reference-transaction', 'post-index-change'])
        job.edit({ [`.git/hooks/${hook}`]: readFileSync(trap) });

      const { code, stdout, stderr } = await job.publish();
      expect([code, existsSync(sprung)]).toEqual([0, false]);
      expect(filesOn('orion/1')).toEqual(['.gitattributes', '.gitmodules', 'a', ...published]);
      const files = [job.workspace, job.temp]
        .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
        .flatMap((entry) => (entry.isFile() ? readFileSync(join(entry.parentPath, entry.name), 'utf8') : []));
      expect([stdout, stderr, ...files].join()).not.toMatch(secretOf(job));
    },
  );

  const secretOf = ({ token: { secret } }) => new RegExp(`${secret}|${btoa(`x-access-token:${secret}`)}`);

  test('is on no command line', async () => {
    const lines = join(box.folder, 'lines');
    const job = await checkedOut(queued(), { env: { GIT_TRACE: lines } });
    job.edit({ a: '' });
    await step(job, { command: 'publish' });
    expect(readFileSync(lines, 'utf8')).toContain('git push');
    expect(readFileSync(lines, 'utf8')).not.toMatch(secretOf(job));
  });

  test('keeps a file from being committed without the filter that the clone requires', async () => {
    const job = await checkedOut();
    job.git('config', 'filter.crypt.required', 'true');
    job.git('config', 'filter.crypt.clean', 'rev');
    job.edit({ '.gitattributes': 'key filter=crypt\n', key: 'plain' });
    expect(errorOf(await job.publish())).toMatch(/clean filter 'crypt' failed/);
  });
});

describe('a publish that cannot go through says why, is reported and loses no work', () => {
  async function fails(job, error) {
    expect(errorOf(await job.publish())).toMatch(error);
    await job.finish();
    expect(tracker.labelsOf(job.number)).toEqual(['orion-failed']);
  }

  test('nothing has changed', async () => {
    const job = await checkedOut();
    job.git('commit', '--allow-empty', '--message', 'Nothing');
    await fails(job, 'Cannot publish #1: nothing has changed from main.');
    expect([...git.refs.keys()]).toEqual(['refs/heads/main']);
  });

  test.each([
    ['pushed to the branch', (branch) => push(branch, { theirs: '' }), /someone has moved orion\/1/],
    ['rewound the branch', (branch) => git.reset(branch, git.tip()), /someone has moved orion\/1/],
    ['closed the pull request', (_, pull) => tracker.close(pull), /#2 was closed during this run/],
  ])('a person has %s', async (_, act, error) => {
    const { number, branch, pull } = await publishedWith({ a: '' });
    const job = await secondAttempt(number);
    act(branch, pull);
    const theirs = git.tip(branch);
    job.edit({ b: 'work' });
    await fails(job, error);
    expect([git.tip(branch), fileOn(setAside(), 'b')]).toEqual([theirs, 'work']);
    expect(branches()).toEqual(['main', branch]);
  });

  test('a person makes the branch between the mark and the push', async () => {
    const job = await checkedOut();
    job.edit({ a: 'work' });
    remote.server.intercept = () => {
      if (tracker.labelsOf(1).includes('orion-pending') && !git.tip('orion/1'))
        push('orion/1', { theirs: '' });
    };
    await fails(job, /\[rejected].*The work is kept: git fetch origin refs\/orion\/unpublished\/1\//);
    expect((await secondAttempt(1)).claim.branch).toBe('orion/1-2');
  });

  test('the repository lets Actions open no pull request, and the next attempt opens it', async () => {
    box.hub.actionsMayOpenPulls = false;
    const job = await checkedOut();
    job.edit({ a: 'work' });
    await fails(
      job,
      /GitHub Actions is not permitted to create or approve pull requests\. The work is kept on orion\/1/,
    );
    passOrphanAge();
    await sweep();
    expect(said(1)).toMatch(/"trouble":"setup"[^}]*not permitted to create or approve/);
    const kept = git.tip('orion/1');

    box.hub.actionsMayOpenPulls = true;
    const second = await secondAttempt(1);
    expect(second.claim['needs-agent']).toBe('false');
    await step(second, { command: 'publish' });
    expect(tracker.pulls).toMatchObject([{ head: 'orion/1' }]);
    expect([git.tip('orion/1'), fileOn(kept, 'a')]).toEqual([kept, 'work']);
  });

  test.each([
    ['a maintainer has commented', () => tracker.comment(1, 'Use cents.')],
    ['the issue was edited', () => tracker.editBody(1, 'Use cents.')],
    ['its branch is gone', () => remote.git(remote.path, 'branch', '-D', 'orion/1')],
    ['it has come to conflict', () => push('main', { a: 'theirs' })],
  ])('the work is kept, and needs the agent again if %s', async (_, happen) => {
    box.hub.actionsMayOpenPulls = false;
    const job = await checkedOut();
    job.edit({ a: 'work' });
    await fails(job, /The work is kept/);
    passOrphanAge();
    await sweep();
    happen();

    expect((await secondAttempt(1)).claim['needs-agent']).toBe('true');
  });

  test('the kept work needs no agent for a remark that it already answers', async () => {
    box.hub.actionsMayOpenPulls = false;
    const refused = async (job, text) => {
      job.edit({ a: text });
      await fails(job, /The work is kept/);
      passOrphanAge();
      await sweep();
    };
    await refused(await checkedOut(), 'work');
    tracker.comment(1, 'Use cents.');
    passOrphanAge();
    await refused(await secondAttempt(1), 'cents');

    const { claim } = await secondAttempt(1);
    expect([claim['needs-agent'], claim.context]).toEqual(['false', expect.stringContaining('Use cents.')]);
  });

  test.each([
    ["a model's outage", OVERLOADED, 'claude:overloaded'],
    ["GitHub's refusal", 'GitHub Actions is not permitted to create or approve pull requests', undefined],
  ])('publishing kept work shows only that GitHub works, after %s', async (_, trouble, cause) => {
    box.hub.actionsMayOpenPulls = false;
    const job = await checkedOut();
    job.edit({ a: 'work' });
    await fails(job, /The work is kept/);
    await failedWith(trouble, 3);
    passOrphanAge();
    await sweep();

    box.hub.actionsMayOpenPulls = true;
    const second = await secondAttempt(1);
    await step(second, { command: 'publish' });
    await second.finish();

    expect((await sweep()).report.incident?.cause).toBe(cause);
  });

  test("the worker's token may not open pull requests, which is a fault in the set-up", async () => {
    const permissions = { issues: 'write', contents: 'write', 'pull-requests': 'read', actions: 'read' };
    const job = await checkedOut(queued(), { permissions });
    job.edit({ a: 'work' });
    await fails(job, /The work is kept/);
    passOrphanAge();

    expect((await sweep()).report.incident.fix).toContain('pull-requests: write');
    expect((await secondAttempt(1)).claim['needs-agent']).toBe('false');
  });

  test('the token may not push a workflow', async () => {
    const job = await checkedOut();
    job.edit({ '.github/workflows/ci.yml': 'on: push' });
    await fails(
      job,
      /remote rejected.*`.github\/workflows\/ci.yml` without `workflows` permission.*only in the clone/,
    );
    expect(job.git('show', 'HEAD:.github/workflows/ci.yml')).toBe('on: push');
    await sweep();
    expect(said(1)).toMatch(/"kind":"diagnosis"[^}]*refusing to allow a GitHub App/);
  });

  test('the token may not push at all', async () => {
    const permissions = { issues: 'write', contents: 'read', 'pull-requests': 'write', actions: 'read' };
    const job = await checkedOut(queued(), { permissions });
    job.edit({ a: '' });
    await fails(job, /Write access to repository not granted.*403/);
  });
});

test('a run that a sweep sent leaves a pull request that a person has taken meanwhile', async () => {
  const { number, branch, pull } = await publishedWith({ a: 'ours\n' });
  push('main', { a: 'theirs\n' });
  await sweep(DISPATCH);
  const job = await checkedOut(number);
  const approved = git.tip(branch);
  pulls().approve(pull);
  pulls().enableAutoMerge(pull);
  job.edit({ a: 'both' });
  expect(errorOf(await job.publish())).toMatch(/^Cannot publish #1: .*The work is kept/);
  expect([git.tip(branch), fileOn(setAside(), 'a')]).toEqual([approved, 'both']);
});

test('a pause sets the work aside, and is no failure of the ticket', async () => {
  const job = await checkedOut();
  job.edit({ a: 'work' });
  tracker.label(1, 'orion-paused');
  expect(errorOf(await job.publish())).toMatch(/^Cannot publish #1: .*paused it\. The work is kept/);
  await job.finish();
  expect([branches(), fileOn(setAside(), 'a')]).toEqual([['main'], 'work']);

  tracker.unlabel(1, 'orion-paused');
  clock.advance(HOUR);
  await sweep(DISPATCH);
  expect(actions.dispatched).toHaveLength(1);
  expect((await checkedOut(1)).claim.failures).toBe('0');
});

test.each(['heartbeat', 'publish'])('a job goes on after a pause that refused its %s', async (command) => {
  const job = await checkedOut();
  job.edit({ a: 'work' });
  tracker.label(1, 'orion-paused');
  expect((await job.step({ command })).code).toBe(1);
  tracker.unlabel(1, 'orion-paused');

  await step(job, { command: 'publish' });
  await job.finish('success');
  expect([fileOn('orion/1', 'a'), tracker.labelsOf(1)]).toEqual(['work', ['orion-review']]);
});

test('a heartbeat that a pause refuses is no failure of the ticket', async () => {
  const job = await checkedOut();
  tracker.label(1, 'orion-paused');
  expect((await job.step({ command: 'heartbeat' })).code).toBe(1);
  await job.finish('failure');
  tracker.unlabel(1, 'orion-paused');

  expect(reportOn(await sweep(), 1).spent.failures).toBe(0);
});

test("a pause sets a run's work aside though its claim's comment is gone", async () => {
  const job = await checkedOut();
  job.edit({ a: 'work' });
  tracker.deleteComments(1);
  tracker.label(1, 'orion-paused');
  await job.publish();

  expect(fileOn(setAside(), 'a')).toBe('work');
});

test("an agent's own failure on a paused ticket counts, and waits for the base", async () => {
  const job = await checkedOut();
  tracker.label(1, 'orion-paused');
  job.fail('Run ./agent', 'Error: Reached max turns');
  await job.finish();
  tracker.unlabel(1, 'orion-paused');

  expect((await sweep(DISPATCH)).decision(1).reason).toBe('base-unmoved');
});

describe('a retry whose pull request a person approves', () => {
  async function sent() {
    const { number, pull } = await publishedWith({ a: 'ours\n' });
    push('main', { a: 'theirs\n' });
    await sweep(DISPATCH);
    return { number, pull };
  }

  test('sets its work aside, and is no failure', async () => {
    const { number, pull } = await sent();
    const job = await checkedOut(number);
    job.edit({ a: 'both\n' });
    pulls().approve(pull);
    await job.publish();
    await job.finish();

    expect(fileOn(setAside(), 'a')).toMatch(/^both/);
    expect(reportOn(await sweep(DISPATCH), number).spent.failures).toBe(1);
    expect([actions.dispatched.length, tracker.labelsOf(number)]).toEqual([1, ['orion-review']]);
  });

  test('goes on to its end if a person has re-run it', async () => {
    const { number, pull } = await sent();
    pulls().approve(pull);
    actions.dispatched[0].actor = 'maintainer';
    const job = await checkedOut(number);
    job.edit({ a: 'both\n' });

    await step(job, { command: 'publish' });
    expect(fileOn('orion/1', 'a')).toMatch(/^both/);
  });
});

test.each([
  ['whose claim was refused', (job) => job.step({ command: 'claim', checkout: true })],
  ['that never claimed a ticket which is closed', (job) => tracker.close(job.number)],
])('a run %s uploads nothing', async (_, before) => {
  const job = cloned(queued());
  job.edit({ 'credentials.json': 'secret' });
  await before(job);

  expect([(await job.publish()).code, setAside()]).toEqual([1, undefined]);
});

test("an outage of GitHub's API sets the work aside, and only stops the ticket", async () => {
  const job = await checkedOut();
  job.edit({ a: 'work' });
  player.intercept = () => 'outage';
  await job.publish();
  player.intercept = undefined;
  await job.finish();
  expect(fileOn(setAside(), 'a')).toBe('work');
  expect(reportOn(await sweep(), 1).attempts).toEqual(['stopped']);
});

test.each([
  ['outage', "GitHub's rate limit applies for 60 s."],
  ['outage', 'Could not learn whether #2 is still open.'],
  ['outage', 'Could not open the pull request: GitHub did not answer: Bad Gateway'],
  [
    'outage',
    "git push failed: fatal: unable to access 'https://github.com/a/b.git/': The requested URL returned error: 502",
  ],
  ['own', 'Could not open the pull request: Validation Failed.'],
  ['own', 'Expected no error, got "Could not open the pull request: Resource not accessible by integration"'],
  ['own', 'git push failed: ! [rejected] 1a2b3c4 -> orion/1 (fetch first)'],
])('the diagnosis is %s when our own step says: %s', (kind, error) => {
  const annotations = [`${error} Any unpushed work is only in the clone.`];
  expect(diagnose({ conclusion: 'failure', annotations, endedAt: 0, outageMessages: [] }).kind).toBe(kind);
});

describe('a merge that git has forgotten', () => {
  async function resolvedThen(...commands) {
    const { number } = await publishedWith({ a: 'ours\n' });
    const job = await secondAttempt(number, { a: 'theirs\n', b: 'new\n' });
    job.edit({ a: 'both\n' });
    for (const command of ['add --all', ...commands]) job.git(...command.split(' '));
    return job;
  }

  test.each([
    ['a stash and a pop', 'stash', 'stash pop'],
    ['an abort', 'merge --abort'],
  ])("is not claimed after %s, since that could undo the base's work unseen", async (_, ...commands) => {
    const job = await resolvedThen(...commands);
    const first = git.tip('orion/1');
    job.edit({ a: 'by hand\n', b: 'by hand\n' });
    await step(job, { command: 'publish' });
    expect(git.get(git.tip('orion/1')).parents).toEqual([first]);
  });

  test.each([
    ['one of its files is edited', []],
    ['another is also taken from the base', ['checkout origin/main -- b']],
  ])('is not claimed after an abort, when %s', async (_, commands) => {
    const job = await resolvedThen('merge --abort', ...commands);
    const first = git.tip('orion/1');
    job.edit({ a: 'by hand\n' });
    await step(job, { command: 'publish' });
    expect(git.get(git.tip('orion/1')).parents).toEqual([first]);
  });
});

test('the files of a repository that was left in the tree are published as files', async () => {
  const job = await checkedOut();
  job.edit({ 'left/a': '', 'left/inner/b': '' });
  for (const folder of ['left', 'left/inner']) job.git('init', folder);
  await step(job, { command: 'publish' });
  expect(filesOn('orion/1')).toEqual(['left/a', 'left/inner/b']);
});

test('new content for Git LFS is refused, and a file that only moved is not', async () => {
  push('main', { '.gitattributes': '*.png filter=lfs -text\n', 'old.png': 'uploaded' });
  const job = await checkedOut();
  job.git('mv', 'old.png', 'moved.png');
  job.edit({ a: 'work', 'new.png': 'picture' });
  expect(errorOf(await job.publish())).toMatch(/^Cannot upload to Git LFS, so files such as new\.png are/);
  expect([branches(), fileOn(setAside(), 'a')]).toEqual([['main'], 'work']);
  rmSync(join(job.workspace, 'new.png'));
  expect((await job.publish()).outputs.branch).toBe('orion/1');
});

test('a push and a pull request whose replies are lost still count', async () => {
  const job = await checkedOut();
  job.edit({ a: '' });
  remote.server.intercept = ({ name }) => (name === 'push' ? 'lost-reply' : undefined);
  player.intercept = ({ name }) => (name === 'POST /pulls' ? 'lost-reply' : undefined);
  expect((await job.publish()).outputs).toEqual({ branch: 'orion/1', 'pull-request': '2' });
});

/** Kills a run after the request that `isLast` picks, sweeps up, and lets the next attempt run if there is one. */
async function killedAfter(isLast) {
  const job = cloned(queued());
  let count = 0;
  player.intercept = remote.server.intercept = ({ name }) =>
    isLast(name, ++count) ? 'kill-after' : undefined;
  let { code } = await job.step({ command: 'claim', checkout: true });
  job.edit({ a: 'work' });
  if (code === 0) ({ code } = await job.publish());
  player.intercept = remote.server.intercept = undefined;
  job.end();
  expect(code).not.toBe(1);

  passOrphanAge();
  await sweep(DISPATCH);
  if (!said(1).includes('Published #')) {
    expect([branches(), openPulls()]).toEqual([['main'], []]);
    // A run that died before its claim has left the ticket as a person queued it.
    expect(actions.dispatched).toHaveLength(said(1) ? 1 : 0);
    await publishedWith({ a: 'work' }, 1);
  }
  expect(openPulls()).toHaveLength(1);
  expect(branches()).toEqual(['main', openPulls()[0].head]);
  expect(fileOn(openPulls()[0].head, 'a')).toBe('work');
  return code === null;
}

describe('a killed run ends in one branch and one draft', () => {
  test.each(['push', 'POST /pulls'])('after its %s', async (last) => {
    expect(await killedAfter((name) => name === last)).toBe(true);
  });

  // Real git makes this too slow for `npm test`.
  if (process.env.SANDBOX_DRIVER === 'bundle')
    test('after each of its requests', async () => {
      let last = 1;
      for (; await killedAfter((_, count) => count === last); last++) await restartWithRemote();
      expect(last).toBeGreaterThan(12);
    }, 600_000);
});
