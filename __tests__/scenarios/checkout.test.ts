import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileOn, push, remote } from '../support/playing.js';
import { box, git, jobFor, queued, step, tracker } from '../support/scenario.js';
import { branches, cloned, errorOf, publishedWith, secondAttempt, setAside } from '../support/working.js';

const read = (job, path) => readFileSync(join(job.workspace, path), 'utf8');

test("a late run starts from the base's tip, records that, and stays shallow", async () => {
  const job = cloned(queued());
  push('main', { a: '1' });
  const tip = push('main', { a: '2' });
  const { outputs } = await step(job, {
    command: 'claim',
    checkout: true,
    'label-prefix': 'AI: bot',
    'queue-label': 'orion',
  });
  expect(outputs).toMatchObject({ branch: 'AI-bot/1', 'pull-request': '', 'needs-agent': 'true' });
  expect(job.git('status', '--branch', '--porcelain')).toBe('## AI-bot/1');
  expect(job.git('rev-list', 'HEAD')).toBe(tip);
  expect(tracker.comments(1)[0].body).toContain(`"base":"${tip}"`);
});

test.each([
  [
    'there is no clone',
    (number) => jobFor(number),
    /is not the top of a clone. Put actions\/checkout before/,
  ],
  [
    'the clone has changes',
    (number) => {
      const job = cloned(number);
      job.edit({ 'credentials.json': '' });
      return job;
    },
    /would be published with the work: credentials.json/,
  ],
])('nothing is claimed if %s', async (_, start, error) => {
  const result = await start(queued()).step({ command: 'claim', checkout: true });
  expect(errorOf(result)).toMatch(error);
  expect(result.writes).toEqual([]);
});

test('a checkout that fails after the claim is reported', async () => {
  const job = cloned(queued());
  remote.server.intercept = () => 'outage';
  expect(errorOf(await job.step({ command: 'claim', checkout: true }))).toMatch(/git ls-remote failed.*502/);
  await job.finish();
  expect(tracker.labelsOf(1)).toEqual(['orion-failed']);
});

test("a person's branch of the same name is left alone", async () => {
  const theirs = push('orion/1', { mine: '' });
  expect((await publishedWith({ a: '' })).branch).toBe('orion/1-2');
  expect(git.tip('orion/1')).toBe(theirs);
});

test('a closed pull request is not output, and its work is not gone on with', async () => {
  const { number, pull } = await publishedWith({ rejected: '' });
  tracker.close(pull);
  tracker.label(number, 'orion');
  const plain = jobFor(number);
  expect((await step(plain, { command: 'claim' })).outputs['pull-request']).toBe('');
  await plain.finish();

  tracker.label(number, 'orion');
  expect(await publishedWith({ better: '' }, number)).toMatchObject({ branch: 'orion/1-2', pull: pull + 1 });
  expect(remote.git(remote.path, 'ls-tree', '--name-only', 'orion/1-2')).toBe('better');
});

test('a retry finds conflicts marked, and cannot publish until each is resolved', async () => {
  push('main', { text: 'old\n', binary: '\0old', gone: 'old\n' });
  const { number, branch, pull } = await publishedWith({ text: 'ours\n', binary: '\0ours', gone: 'ours\n' });
  const first = git.tip(branch);
  const job = await secondAttempt(number, { text: 'theirs\n', binary: '\0theirs', gone: null });
  expect(job.claim).toMatchObject({ branch, 'pull-request': `${pull}` });
  expect(job.claim.task).toMatch(/"conflictedFiles": \[\s+"binary",\s+"gone",\s+"text"\s+\]/);
  expect(read(job, 'text')).toBe('<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> origin/main\n');

  job.edit({ more: 'work' });
  job.git('add', 'text');
  expect(errorOf(await job.publish())).toMatch(
    /a conflict is still unresolved in binary, gone, text\. The work is kept/,
  );
  expect([git.tip(branch), fileOn(setAside(), 'more')]).toEqual([first, 'work']);

  job.edit({ text: 'both\n', binary: '\0both' });
  rmSync(join(job.workspace, 'gone'));
  expect((await job.publish()).outputs).toEqual({ branch, 'pull-request': `${pull}` });
  expect(git.get(git.tip(branch)).parents).toEqual([first, git.tip()]);
  expect(fileOn(branch, 'text')).toBe('both');
  expect(job.git('status')).toContain('working tree clean');
  expect(branches()).toEqual(['main', branch]);
});

test('a retry with only the base merged in pushes that, and one with nothing new fails', async () => {
  const { number, branch } = await publishedWith({ a: '' });
  const merging = await secondAttempt(number, { fix: '' });
  await step(merging, { command: 'publish' });
  await merging.finish();
  expect(git.get(git.tip(branch)).parents).toContain(git.tip());

  const idle = await secondAttempt(number);
  expect(errorOf(await idle.publish())).toBe('Cannot publish #1: nothing has changed from orion/1.');
});

test('a shallow clone fetches back to the last merge of the base, and no further than it must', async () => {
  const origin = (...args) =>
    remote.git(remote.path, '-c', 'user.name=M', '-c', 'user.email=m@example.com', ...args);
  remote.commit('main', Array(300).fill({ files: {} }));
  const fork = push('main', { a: 'old\n' });
  const { number, branch } = await publishedWith({ b: '' });
  const merging = await secondAttempt(number, { a: 'newer\n' });
  await step(merging, { command: 'publish' });
  await merging.finish();

  // A side branch makes the first fork look near, while the merge is 30 commits back.
  remote.commit('main', Array(30).fill({ files: {} }));
  const side = origin('commit-tree', '-m', 'Side', '-p', fork, 'main^{tree}');
  origin(
    'update-ref',
    'refs/heads/main',
    origin('commit-tree', '-m', 'Join', '-p', 'main', '-p', side, 'main^{tree}'),
  );
  remote.notice('maintainer');
  const job = await secondAttempt(number, { a: 'newest\n' });
  expect(job.git('status', '--branch', '--porcelain')).toBe(`## ${branch}`);
  expect(read(job, 'a')).toBe('newest\n');
  expect(Number(job.git('rev-list', '--count', 'HEAD'))).toBeLessThan(200);
});

test('the context has what writers have said since, on the issue and on its pull request', async () => {
  const number = queued();
  tracker.comment(number, 'Before the first attempt.');
  box.hub.clock.tick();
  const { pull } = await publishedWith({ a: '' }, number);
  tracker.comment(number, 'On the issue.');
  tracker.comment(pull, 'On the pull request.', 'colleague');
  tracker.review(pull, 'maintainer', 'CHANGES_REQUESTED', 'In a review.', [
    { path: 'a', line: 3, body: 'On a line.' },
  ]);
  tracker.comment(pull, 'From a stranger.', 'outsider');
  tracker.review(pull, 'outsider', 'COMMENTED', 'From a stranger.', [{ path: 'a', line: 1, body: 'Too.' }]);
  const { claim } = await secondAttempt(number);
  expect([...claim.context.matchAll(/"text": "(.*)"/g)].map(([, text]) => text)).toEqual([
    'On the issue.',
    'On the pull request.',
    'In a review.',
    'a:3: On a line.',
  ]);
  expect(claim.context).not.toContain('failed');
});

test('a sparse clone with no file contents fetches those that the merge needs', async () => {
  push('main', { 'in/a': '1\n2\n3\n4\n5\n', 'out/b': '' });
  const { number, branch } = await publishedWith({ 'in/a': 'ours\n2\n3\n4\n5\n' });
  push('main', { 'in/a': '1\n2\n3\n4\ntheirs\n', 'out/b': 'newer' });
  tracker.label(number, 'orion');
  const workspace = join(box.folder, 'sparse');
  remote.git(remote.path, 'config', 'uploadpack.allowFilter', 'true');
  remote.git(
    box.folder,
    'clone',
    '--depth=1',
    '--filter=blob:none',
    '--sparse',
    `file://${remote.path}`,
    workspace,
  );
  remote.git(workspace, 'sparse-checkout', 'set', 'in');

  const job = jobFor(number, { workspace });
  await step(job, { command: 'claim', checkout: true });
  expect(readdirSync(workspace)).toEqual(['.git', 'in']);
  await step(job, { command: 'publish' });
  expect([fileOn(branch, 'in/a'), fileOn(branch, 'out/b')]).toEqual(['ours\n2\n3\n4\ntheirs', 'newer']);
});
