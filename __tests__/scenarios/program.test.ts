import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fetchFrom } from '../../sandbox/runner/fetch.js';
import { runProgram } from '../../src/program/program.js';
import { RELEASE } from '../../src/release.js';
import { box, clock, failByLabel, git, HOUR, pickUp, queued, sweep, tracker } from '../support/scenario.js';
import { failed, held, lastDispatch, reportOn, verdicts } from '../support/stories.js';

const run = (line, options = {}) => box.program(line.split(' ').filter(Boolean), options);
const stateFolder = () => join(box.home, '.orion/state');

async function sweepAsJson(flags = '', options = {}) {
  const result = await run(`sweep --json ${flags}`, options);
  return { ...result, report: JSON.parse(result.stdout) };
}

describe('help', () => {
  const NO_TOKEN = { env: { GITHUB_TOKEN: '' } };

  test('lists the commands and the exit codes, with no token [bundle]', async () => {
    const { code, stdout } = await run('--help', NO_TOKEN);
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /sweep[^]*requeue[^]*claim[^]*heartbeat[^]*report[^]*mark[^]*published[^]*Exit codes/,
    );
  });

  test.each([
    ['sweep', '--max-retries', '--outcome'],
    ['status', '--max-runs-per-day', '--dry-run'],
    ['requeue', '--worker-workflow', '--outcome'],
    ['claim', '--base-sha', '--outcome'],
    ['heartbeat', '--run', '--base-sha'],
    ['report', '--retry-after', '--max-retries'],
    ['mark', '--author', '--outcome'],
    ['published', '--pull-request', '--author'],
  ])('for %s has %s and not %s', async (command, own, other) => {
    const { code, stdout } = await run(`${command} --help`, NO_TOKEN);
    expect([code, stdout.includes(own), stdout.includes(other)]).toEqual([0, true, false]);
  });
});

test("--version gives the package's version, with no token", async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(RELEASE).toBe(version);
  expect(await run('--version', { env: { GITHUB_TOKEN: '' } })).toMatchObject({
    code: 0,
    stdout: `orion-retry ${version}\n`,
  });
});

describe('the repository', () => {
  const UNNAMED = { env: { GITHUB_REPOSITORY: '' } };
  const clone = (config) => {
    execFileSync('git', ['init', '--quiet', '--template='], { cwd: box.home });
    writeFileSync(join(box.home, '.git/config'), config);
  };
  const remote = (name, url, more = '') => `[remote "${name}"]\nurl = ${url}\n${more}\n`;
  const [SHOP, FORK] = ['git@example.com:acme/shop.git', 'https://example.com/me/fork'];

  test.each([
    ['its only remote', remote('work', 'ssh://git@example.com:22/acme/shop')],
    ['upstream before origin', remote('origin', FORK) + remote('upstream', SHOP)],
    ["gh's default before either", remote('upstream', FORK) + remote('origin', SHOP, 'gh-resolved = base')],
    ["gh's default by name", remote('origin', FORK, 'gh-resolved = acme/shop')],
  ])('comes from the clone: %s', async (_, config) => {
    clone(config);
    expect(JSON.parse((await run('status --json', UNNAMED)).stdout).repository).toBe('acme/shop');
  });

  test.each(['-R', '--repo', '--repository'])('is named by %s, over the variable', async (flag) => {
    expect((await run(`status ${flag} acme/shop`, { env: { GITHUB_REPOSITORY: 'me/fork' } })).code).toBe(0);
  });

  test.each([
    ['acme/billing#1', UNNAMED],
    ['acme/billing#1', {}],
    ['http://github.localhost/acme/billing/issues/1', {}],
  ])('is the one that the ticket %s names, with %j', async (ticket, options) => {
    const billing = box.hub.sibling('acme/billing').tracker;
    billing.openIssue({ title: 'Send invoices', labels: ['orion'] });
    billing.label(1, 'orion-failed', 'github-actions[bot]');
    const asColleague = { ...options, token: box.hub.token('colleague') };
    expect((await run(`status ${ticket}`, asColleague)).stdout).toContain('Send invoices');
    expect((await run(`requeue ${ticket}`, asColleague)).code).toBe(0);
    expect(billing.labelsOf(1)).toEqual(['orion']);
  });

  test.each(['acme/billing#1 2', 'acme/billing#1 acme/shop#2', 'acme/billing#1 -R acme/shop'])(
    'is never guessed for requeue %s',
    async (line) => {
      expect(await run(`requeue ${line}`)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('ticket is in another repository'),
        requests: [],
      });
    },
  );

  test('is asked for outside a clone', async () => {
    expect(await run('status', UNNAMED)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Give --repo owner/name'),
      requests: [],
    });
  });
});

test("the token is gh's for the API's host, only when no variable has one", async () => {
  const token = box.hub.token('colleague');
  const script = `#!/bin/sh\n[ "$*" = "auth token --hostname 127.0.0.1" ] && echo ${token.secret}\n`;
  writeFileSync(join(box.home, 'gh'), script, { mode: 0o755 });
  const askedWith = async (env) => (await run('doctor', { token, env: { PATH: box.home, ...env } })).requests;
  expect(await askedWith({ GITHUB_TOKEN: '' })).toHaveLength(2);
  expect(await askedWith({ GITHUB_TOKEN: box.hub.token().secret })).toEqual([]);
});

test('colour and progress are for a terminal, and NO_COLOR is obeyed', async () => {
  for (let count = 0; count < 101; count++) queued();
  const shown = async (watched, variables = {}) => {
    const printed = { stdout: '', stderr: '' };
    await runProgram(['status', '-R', box.hub.name], {
      env: { GITHUB_API_URL: box.url, GITHUB_TOKEN: box.hub.token().secret, ...variables },
      fetch: (url, init) => fetchFrom(box, url, init),
      home: () => box.home,
      stdout: (line) => (printed.stdout += line),
      stderr: (line) => (printed.stderr += line),
      watched,
    });
    return { colour: printed.stdout.includes('\x1b['), progress: printed.stderr };
  };
  const progress = 'Read 100 of 101 issues';
  expect(await shown({ stdout: true, stderr: false })).toEqual({ colour: true, progress: '' });
  expect(await shown({ stdout: false, stderr: true })).toEqual({ colour: false, progress });
  expect(await shown({ stdout: true, stderr: true }, { NO_COLOR: '1' })).toEqual({ colour: false, progress });
});

describe('exit codes', () => {
  test.each([
    ['', /Usage/],
    ['swep', /no command "swep"/],
    ['sweep --max-retry 3', /--max-retry/],
    ['sweep --orphan-age 60', /orphan-age takes .*unit/],
    ['sweep --dry-run ture', /dry-run takes true or false/],
    ['sweep 12', /"12" needs a flag/],
    ['claim --ticket 12', /claim needs run/],
    ['status 12 14', /ticket takes one number for status/],
    ['status -R', /'-R, --repo <value>' argument missing\. See --help/],
    ['requeue', /requeue needs ticket.* Or give cause/],
    ['requeue 12 --cause too-old', /ticket or cause, not both/],
  ])('2, before any request, for "%s"', async (line, error) => {
    expect(await run(line)).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(error),
      requests: [],
    });
  });

  test.each([
    ['no token', '', /GITHUB_TOKEN or GH_TOKEN/],
    ['a refused token', 'ghp_expired', /refused the token/],
  ])('2 for %s', async (_, GITHUB_TOKEN, error) => {
    expect(await run('sweep', { env: { GITHUB_TOKEN } })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(error),
    });
  });

  test("3 when the ticket's state refuses the command [bundle]", async () => {
    queued();
    await run('claim --ticket 1 --run vm-1');
    expect(await run('claim --ticket 1 --run vm-2')).toMatchObject({ code: 3, writes: [] });
  });

  test('1 for a command and 4 for a sweep that GitHub cut short', async () => {
    queued();
    box.api.intercept = () => 'rate-limit';
    expect((await run('claim --ticket 1 --run vm-1')).code).toBe(1);
    expect(await sweepAsJson()).toMatchObject({ code: 4, report: { complete: false } });
  });
});

describe('sweep', () => {
  test('prints a table, and exits 0 though a ticket needs a person', async () => {
    failed({ title: 'Add a cart' });
    failed({ title: 'Redo \x1b[2Jeverything' }, { label: 'orion-evicted', error: 'the plan is too large' });
    git.push();
    failed({ title: 'Fix the footer' });
    const { code, stdout, requests } = await run('sweep --max-evictions 1 --worker-workflow agent.yml');
    expect([code, lastDispatch().inputs]).toEqual([0, { ticket: '1' }]);
    expect(stdout.split('\n')).toEqual([
      'NEEDS YOU',
      '  #2  Redo everything  It was evicted with no attempt left.',
      '        Last error: the plan is too large',
      '        Split or clarify the ticket, then add "orion" again.',
      '',
      'Requeued',
      '  #1  Add a cart       The base has moved since it failed.',
      '',
      'Waiting: for the base to move',
      '  No retry goes before the next push to the base.',
      '  #3  Fix the footer   It failed, and the base has not moved since.',
      '',
      `1 needs you, 1 requeued, 1 waiting. ${requests.length} requests. Cache: none found; saved.`,
      'In the last 8 days, sweeps started 1 run and handed 1 ticket to a person.',
      '',
    ]);
  });

  test('takes GH_TOKEN and --repository, and a dry run from a laptop leaves no trace', async () => {
    failed();
    git.push();
    const token = box.hub.token('colleague', { issues: 'read', contents: 'read' });
    const env = { GITHUB_TOKEN: '', GH_TOKEN: token.secret, GITHUB_REPOSITORY: '' };
    const result = await sweepAsJson('--dry-run --repository acme/shop', { token, env });
    expect([result.code, verdicts(result), result.writes]).toEqual([0, { 1: 'retry: base-moved' }, []]);
    expect(existsSync(stateFolder())).toBe(false);
  });

  test('decides as the action does', async () => {
    await held();
    failed();
    git.push();
    queued();
    const [program, action] = [await sweepAsJson('--dry-run'), await sweep({ 'dry-run': true })];
    expect(program.report.tickets).toEqual(action.report.tickets);
  });

  test('shows no progress in a pipe, and keeps standard output for the result [bundle]', async () => {
    for (let count = 0; count < 250; count++) queued();
    const { stderr, report } = await sweepAsJson();
    expect([stderr, report.tickets.length]).toEqual(['', 250]);
  });
});

describe('the ledger', () => {
  test('is one file under ~/.orion/state, which the next sweep uses [bundle]', async () => {
    failed();
    await run('sweep');
    expect(readdirSync(stateFolder())).toEqual([expect.stringMatching(/^acme-shop-.*\.json$/)]);
    expect((await sweepAsJson()).report.ledger).toEqual({ restored: 'restored', saved: 'unchanged' });
  });

  test.each([
    ['cut short', (text) => text.slice(0, 100)],
    ['of a newer version', (text) => text.replace('"version":2', '"version":3')],
  ])('is set aside with a warning and rebuilt when it is %s', async (_, spoil) => {
    failed();
    await run('sweep');
    const path = join(stateFolder(), readdirSync(stateFolder())[0]);
    writeFileSync(path, spoil(readFileSync(path, 'utf8')));
    git.push();
    expect(await sweepAsJson()).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/Warning.*set aside/),
      report: { requeued: [1] },
    });
    expect(JSON.parse(readFileSync(path, 'utf8')).version).toBe(2);
  });
});

describe('a worker outside Actions', () => {
  test('claims, fails, is retried and told why, stalls, and finishes', async () => {
    const ticket = queued();
    await run('claim --ticket 1 --run vm-1');
    await run('report --ticket 1 --run vm-1 --outcome failed --reason no-python');
    git.push();
    await run('sweep');
    const second = JSON.parse((await run('claim --ticket 1 --run vm-2 --json')).stdout);
    expect(second).toMatchObject({ ticket, attempt: 2, context: expect.stringContaining('no-python') });

    clock.advance(6 * HOUR);
    expect(reportOn(await sweepAsJson(), ticket)).toMatchObject({
      attempts: ['failed', 'stalled', 'queued'],
      spent: { retries: 1, redeliveries: 1 },
    });
    expect((await run('heartbeat --ticket 1 --run vm-2')).code).toBe(3);
    expect((await run('claim --ticket 1 --run vm-3')).stdout).toContain('no-python');
    await run('report --ticket 1 --run vm-3 --outcome done');
    expect(tracker.labelsOf(ticket)).toEqual([]);
  });
});

test("a person's requeue from a laptop counts in the action's sweep, with no warning", async () => {
  const ticket = await held();
  const { stdout } = await run('requeue --ticket 1 --json', { token: box.hub.token('colleague') });
  expect(JSON.parse(stdout)).toEqual({ requeued: [ticket] });
  failByLabel(ticket);
  git.push();
  expect((await sweep({ 'max-retries': 1 })).report).toMatchObject({ requeued: [ticket], warnings: [] });
});

describe('flags as people type them', () => {
  test('a list takes its flag more than once', async () => {
    const ticket = queued();
    await run(`report --ticket ${ticket} --run a --outcome failed --blocked-by 7 --blocked-by 8`);
    expect(tracker.comments(ticket)[0].body).toContain('blocked by #7, #8');
  });

  test('two values for any other flag are refused', async () => {
    const { code, stderr, requests } = await run('sweep --max-retries 1 --max-retries 3');
    expect([code, stderr, requests]).toEqual([
      2,
      expect.stringContaining('--max-retries is given twice'),
      [],
    ]);
  });

  test('a reason may start with dashes', async () => {
    const ticket = queued();
    const flags = `report --ticket ${ticket} --run a --outcome failed --json --reason`.split(' ');
    expect((await box.program([...flags, '--- FAIL: TestTotals'])).stdout).toBe('{"counted":true}\n');
    expect(reportOn(await sweep(), ticket).lastError).toBe('--- FAIL: TestTotals');
  });

  test("the repository may be git's address, and the API's may end in a slash", async () => {
    const env = { GITHUB_API_URL: `${box.url}/` };
    expect((await run(`sweep --repository git@example.com:${box.hub.name}.git`, { env })).code).toBe(0);
  });

  test('help is a command too, and names what a command needs', async () => {
    expect((await run('help mark')).stdout).toContain(
      'mark --ticket TICKET --run RUN --branch BRANCH [flags]',
    );
  });
});

test('a worker that sends heartbeats and never claimed is not doubled', async () => {
  const ticket = queued();
  pickUp(ticket);
  await run(`heartbeat --ticket ${ticket} --run a`);
  const byHand = await box.job({ event: 'workflow_dispatch' }).step({ command: 'claim', ticket });
  expect([(await run(`requeue --ticket ${ticket}`)).code, byHand.code]).toEqual([3, 1]);
});
