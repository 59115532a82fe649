import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { ROOT } from '../sandbox/runner/job.js';
import { execute } from '../sandbox/runner/process.js';
import { box, failByLabel, git, queued, tracker } from './support/scenario.js';

/** With an empty cache and no network, so an install that needs anything but the package fails. */
function run(cwd, command, ...args) {
  const env = {
    PATH: process.env.PATH,
    HOME: box.home,
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
  };
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** The tracked files as they are now, in a repository of their own with no node_modules. */
function freshClone() {
  const clone = join(box.folder, 'clone');
  const tracked = execFileSync('git', ['ls-files', '-z'], { cwd: ROOT, encoding: 'utf8' }).split('\0');
  for (const path of tracked)
    if (path && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(clone, path));
  run(clone, 'git', 'init');
  run(clone, 'git', 'add', '--all');
  run(
    clone,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--message',
    'All',
  );
  return clone;
}

/** The parts of a bundle that it loads on demand. */
function chunksOf(folder) {
  return readdirSync(join(ROOT, folder))
    .filter((name) => /^\d+\.index\.js$/.test(name))
    .map((name) => `${folder}/${name}`);
}

test.each([
  ['npm pack', (clone) => join(box.folder, run(clone, 'npm', 'pack', '--pack-destination', box.folder))],
  ['a git URL', (clone) => `git+${pathToFileURL(clone)}`],
])('installed from %s, the package holds only the program, and that sweeps [bundle]', async (_, source) => {
  const project = join(box.folder, 'project');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  // npm 12 refuses a git URL without the flag, and earlier versions accept it.
  run(project, 'npm', 'install', '--allow-git=root', source(freshClone()));

  const modules = join(project, 'node_modules');
  expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual(['orion-retry']);
  const home = join(modules, 'orion-retry');
  const files = readdirSync(home, { recursive: true }).filter((path) => statSync(join(home, path)).isFile());
  expect(files.filter((path) => path !== 'README.md').sort()).toEqual([
    'LICENSE',
    ...chunksOf('dist/cli').sort(),
    'dist/cli/index.js',
    'dist/cli/licenses.txt',
    'dist/cli/package.json',
    'package.json',
  ]);

  // With text to mask and to read for blockers, the sweep has to load chunks.
  const number = failByLabel(queued({ body: 'Blocked by #99.' }), { error: 'The tests fail.' });
  git.push();
  const env = { HOME: box.home, GITHUB_API_URL: box.url, GITHUB_TOKEN: box.hub.token().secret };
  const exit = await execute(
    [join(modules, '.bin/orion-retry'), 'sweep', '--repository', box.hub.name],
    env,
    project,
  );
  expect(exit).toMatchObject({ code: 0, stdout: expect.stringContaining(`#${number}`) });
  expect(tracker.labelsOf(number)).toEqual(['orion']);
});

const packageOf = (path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [];
const textOf = (path) => readFileSync(join(ROOT, path), 'utf8');

/** ncc names only the modules that it joins together. A second bundler finds the rest. */
function bundledPackages(folder, entry) {
  const named = [`${folder}/index.js`, ...chunksOf(folder)].flatMap(
    (path) => textOf(path).match(/^;\/\/ CONCATENATED MODULE: .*/gm) ?? [],
  );
  const { metafile } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
    metafile: true,
  });
  const kept = Object.entries(Object.values(metafile.outputs)[0].inputs).filter(
    ([, { bytesInOutput }]) => bytesInOutput > 0,
  );
  return [...new Set([...named, ...kept.map(([path]) => path)].flatMap(packageOf))].sort();
}

describe.each([
  ['dist/action', 'src/index.ts'],
  ['dist/cli', 'src/cli.ts'],
])('%s [bundle]', (folder, entry) => {
  test('has a notice for every package in any of its chunks', () => {
    const bundled = bundledPackages(folder, entry);
    expect(bundled).toEqual(expect.arrayContaining(['zod', 'undici', 'marked', 'yaml']));
    const notices = new Set(textOf(`${folder}/licenses.txt`).split('\n'));
    expect(bundled.filter((name) => !notices.has(name))).toEqual([]);
  });

  test("leaves out secretlint's copy of node-forge", () => {
    expect(chunksOf(folder).filter((path) => textOf(path).includes('forge.pkcs12 ='))).toEqual([]);
  });
});
