import { cpSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { put, remote } from '../support/playing.js';
import { box, queued, step, tracker } from '../support/scenario.js';
import { cloned } from '../support/working.js';

const SETTINGS = ['user.name=M', 'user.email=m@example.com', 'protocol.file.allow=always'].flatMap(
  (setting) => ['-c', setting],
);

let versions;
let developer;

function changeOnMain(...command) {
  remote.git(developer, ...command);
  remote.git(developer, 'commit', '--message=Change lib');
  remote.git(developer, 'push', 'origin', 'main');
  remote.notice('maintainer');
}

function pinOnMain(version) {
  remote.git(join(developer, 'lib'), 'checkout', version);
  changeOnMain('add', '--all');
}

beforeEach(() => {
  const library = join(box.folder, 'lib');
  remote.git(box.folder, 'init', '--initial-branch=main', library);
  versions = ['1', '2', '3'].map((text) => {
    put(join(library, 'version'), text);
    remote.git(library, 'add', '.');
    remote.git(library, ...SETTINGS, 'commit', `--message=${text}`);
    return remote.git(library, 'rev-parse', 'HEAD');
  });
  developer = remote.clone('developer', 'maintainer@example.com');
  remote.git(developer, ...SETTINGS, 'submodule', 'add', library, 'lib');
  pinOnMain(versions[0]);
});

/** A job whose clone has its submodule at the commit that main pinned when the run began. */
async function claimedAfter(meanwhile, number = queued()) {
  const job = cloned(number);
  job.git(...SETTINGS, 'submodule', 'update', '--init');
  meanwhile();
  await step(job, { command: 'claim', checkout: true });
  job.edit({ a: `${job.run.id}` });
  return job;
}

const moveTo = (job, version) => remote.git(join(job.workspace, 'lib'), 'checkout', version);

async function publishedPin(job) {
  await step(job, { command: 'publish' });
  await job.finish();
  return remote.git(remote.path, 'rev-parse', 'orion/1:lib');
}

test.each([
  ['leaves it alone', () => {}, 1],
  ['commits everything', (job) => job.git('commit', '--all', '--message=Work'), 1],
  ['moves it on', (job) => moveTo(job, versions[2]), 2],
])('the base has pinned a newer commit since the run began, and the agent %s', async (_, act, version) => {
  const job = await claimedAfter(() => pinOnMain(versions[1]));
  act(job);
  expect(await publishedPin(job)).toBe(versions[version]);
});

test("a retry keeps the earlier attempt's pin", async () => {
  const first = await claimedAfter(() => {});
  moveTo(first, versions[1]);
  await publishedPin(first);

  const second = await claimedAfter(() => tracker.label(1, 'orion'), 1);
  expect(await publishedPin(second)).toBe(versions[1]);
});

const filesOn = (branch) => remote.git(remote.path, 'ls-tree', '-r', '--name-only', branch);

test('a retry does not bring back the files of a submodule that the earlier attempt removed', async () => {
  const first = await claimedAfter(() => {});
  first.git('rm', 'lib');
  await step(first, { command: 'publish' });
  await first.finish();

  const second = await claimedAfter(() => tracker.label(1, 'orion'), 1);
  await step(second, { command: 'publish' });
  expect(filesOn('orion/1')).not.toContain('lib');
});

const AFTERWARDS = [
  ['stages nothing', () => {}],
  ['stages it', (job) => job.git('add', '--all')],
  ['commits it', (job) => [job.git('add', '--all'), job.git('commit', '--message=Work')]],
];

test.each(AFTERWARDS)(
  'a repository that the agent copied in is published as files if it %s',
  async (_, act) => {
    const job = await claimedAfter(() => {});
    job.git(...SETTINGS, 'clone', '--recursive', developer, 'vendor');
    act(job);
    await step(job, { command: 'publish' });
    expect(filesOn('orion/1').split('\n')).toEqual(expect.arrayContaining(['lib', 'vendor/lib/version']));
  },
);

test.each(AFTERWARDS)("the agent's copy of a submodule is published as files if it %s", async (_, act) => {
  const job = await claimedAfter(() => {});
  cpSync(join(job.workspace, 'lib'), join(job.workspace, 'fork'), { recursive: true });
  act(job);
  await step(job, { command: 'publish' });
  expect(filesOn('orion/1').split('\n')).toEqual(expect.arrayContaining(['lib', 'fork/version']));
});

test.each(AFTERWARDS)("an agent's second worktree is left out if it %s", async (_, act) => {
  const job = await claimedAfter(() => {});
  job.git('worktree', 'add', '.agent/worktrees/trial');
  act(job);
  await step(job, { command: 'publish' });
  expect(filesOn('orion/1').split('\n')).toContain('a');
  expect(filesOn('orion/1')).not.toContain('.agent');
});

test('a submodule that the agent adds stays one', async () => {
  const job = await claimedAfter(() => {});
  job.git(...SETTINGS, 'submodule', 'add', join(box.folder, 'lib'), 'second lib');
  await step(job, { command: 'publish' });
  expect(remote.git(remote.path, 'rev-parse', 'orion/1:second lib')).toBe(versions[2]);
});

test('a pin that the base has without declaring it stays', async () => {
  const job = await claimedAfter(() => {
    remote.git(developer, 'rm', '.gitmodules');
    pinOnMain(versions[0]);
  });
  expect(await publishedPin(job)).toBe(versions[0]);
});

test.each([
  ['moves', (job) => renameSync(join(job.workspace, 'lib'), join(job.workspace, 'fork'))],
  [
    'copies and removes',
    (job) => {
      cpSync(join(job.workspace, 'lib'), join(job.workspace, 'fork'), { recursive: true });
      job.git('rm', 'lib');
    },
  ],
])('the files of a submodule that the agent %s are published', async (_, act) => {
  const job = await claimedAfter(() => {});
  act(job);
  job.git('add', '--all');
  await step(job, { command: 'publish' });
  expect(filesOn('orion/1').split('\n')).toEqual(['.gitmodules', 'a', 'fork/version']);
});

test('the old folder of a submodule that the base has renamed is not published', async () => {
  const job = await claimedAfter(() => changeOnMain('mv', 'lib', 'core'));
  job.git(...SETTINGS, 'submodule', 'update', '--init');
  await step(job, { command: 'publish' });
  expect(filesOn('orion/1').split('\n')).toEqual(['.gitmodules', 'a', 'core']);
});

test('a new submodule stays in a sparse clone that has no .gitmodules on disk', async () => {
  const job = await claimedAfter(() => {});
  job.git(...SETTINGS, 'submodule', 'add', join(box.folder, 'lib'), 'second');
  job.git('commit', '--message=Add a submodule');
  job.git('sparse-checkout', 'set', '--no-cone', '/*', '!/.gitmodules');
  await step(job, { command: 'publish' });
  expect(remote.git(remote.path, 'rev-parse', 'orion/1:second')).toBe(versions[2]);
});

describe('once the base has removed the submodule', () => {
  const removeOnMain = () => changeOnMain('rm', 'lib');

  test.each([
    ['a file', () => {}, ['lib/new']],
    ['a clone', (job) => job.git('clone', join(box.folder, 'lib'), 'lib'), ['lib/new', 'lib/version']],
  ])('%s that the agent puts in its place is published', async (_, act, files) => {
    const job = await claimedAfter(removeOnMain);
    act(job);
    job.edit({ 'lib/new': 'work' });
    await step(job, { command: 'publish' });
    expect(filesOn('orion/1').split('\n')).toEqual(['.gitmodules', 'a', ...files]);
  });

  test('its folder is kept in the git directory', async () => {
    const directory = join((await claimedAfter(removeOnMain)).workspace, '.git');
    const aside = readdirSync(directory).find((name) => name.startsWith('orion-removed-'));
    expect(readFileSync(join(directory, aside, 'lib/version'), 'utf8')).toBe('1');
  });
});

test('a retry has the folder of a submodule that only the base has', async () => {
  const first = await claimedAfter(() => {});
  await publishedPin(first);
  remote.git(developer, ...SETTINGS, 'submodule', 'add', join(box.folder, 'lib'), 'vendor/second');
  pinOnMain(versions[0]);

  const second = await claimedAfter(() => tracker.label(1, 'orion'), 1);
  expect(readFileSync(join(second.workspace, 'vendor/second/version'), 'utf8')).toBe('3');
});

test.each([
  ['removes its link', (job) => rmSync(join(job.workspace, 'lib/.git'))],
  ['unpins it', (job) => job.git('rm', '--cached', 'lib')],
])('a submodule becomes plain files, also for a retry, if the agent undeclares it and %s', async (_, act) => {
  const first = await claimedAfter(() => {});
  act(first);
  rmSync(join(first.workspace, '.gitmodules'));
  first.edit({ 'lib/new': 'work' });
  await step(first, { command: 'publish' });
  await first.finish();
  expect(filesOn('orion/1').split('\n')).toEqual(['a', 'lib/new', 'lib/version']);

  const second = await claimedAfter(() => tracker.label(1, 'orion'), 1);
  expect(readFileSync(join(second.workspace, 'lib/new'), 'utf8')).toBe('work');
});
