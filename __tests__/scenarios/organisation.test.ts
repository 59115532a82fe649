import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { ALL_PERMISSIONS } from '../../sandbox/github/hub.js';
import { jobReport } from '../../src/report/report.js';
import { summaryOf } from '../../src/report/summary.js';
import { ACTIONS_BOT, box, clock, DAY, DISPATCH, HOUR, MINUTE, restart } from '../support/scenario.js';
import { annotations } from '../support/stories.js';

const APP = 'sweeper[bot]';
const ALL = 'acme/*';

/** A repository of acme that has the queue label. The job's own, acme/shop, has none. */
function repository(name, options = {}) {
  const hub = box.hub.sibling(`acme/${name}`, options);
  hub.tracker.createLabel('orion');
  return hub;
}

function fail({ tracker }, number, error = '') {
  tracker.label(number, 'orion-working', ACTIONS_BOT);
  tracker.unlabel(number, 'orion', ACTIONS_BOT);
  if (error) tracker.comment(number, error, ACTIONS_BOT);
  tracker.label(number, 'orion-failed', ACTIONS_BOT);
  tracker.unlabel(number, 'orion-working', ACTIONS_BOT);
}

/** A repository whose tickets have failed on its tip. */
function failing(name, { tickets = 1, error = '', title = 'A ticket', ...options } = {}) {
  const hub = repository(name, options);
  for (let count = 0; count < tickets; count++) {
    const number = hub.tracker.openIssue({ title });
    hub.tracker.label(number, 'orion');
    fail(hub, number, error);
  }
  return hub;
}

/** The same, and its base has moved since. */
function due(name, options = {}) {
  const hub = failing(name, options);
  hub.git.push();
  return hub;
}

const sweep = (inputs = {}, token = box.hub.token(APP)) =>
  box.sweep({ repository: ALL, token: token.secret, ...inputs });
const program = (args, token = box.hub.token(APP)) => box.program(args, { token });

/** Sweeps until the ledgers are past the listings' lag. */
async function settle(inputs = {}) {
  clock.advance(5 * MINUTE);
  return sweep(inputs);
}

const swept = ({ report }) => report.repositories.map(({ repository }) => repository);
const skipped = ({ report }) => report.skipped.map(({ repository }) => repository);
const isLook = ({ text }) => text.includes('isArchived hasIssuesEnabled');
/** The repository that a query of its own is for. */
const aboutOne = ({ text }) => /\$name.*"variables":\{[^}]*"name":"([^"]+)"/.exec(text)?.[1];
const opened = ({ requests }) => [...new Set(requests.flatMap((request) => aboutOne(request) ?? []))];
const requeues = ({ tracker }) =>
  tracker.issues
    .flatMap(({ timeline }) => timeline)
    .filter(({ type, label, by }) => type === 'labeled' && label.name === 'orion' && by.endsWith('[bot]'))
    .length;

describe('the repository input', () => {
  test('takes a list, and sweeps each on its own default branch', async () => {
    due('a');
    due('b', { defaultBranch: 'trunk' });
    const unlisted = due('c');
    const { code, outputs, report } = await sweep({ repository: 'acme/a,\nACME/b acme/A', ...DISPATCH });
    expect({ code, ...outputs }).toMatchObject({
      code: 0,
      requeued: '["acme/a#1","acme/b#1"]',
      complete: 'true',
    });
    expect(report.repositories.map(({ base }) => base.name)).toEqual(['main', 'trunk']);
    expect(requeues(unlisted)).toBe(0);
  });

  test.each([APP, 'a-person'])(
    'takes owner/* for what %s reaches, unarchived and with the queue label',
    async (login) => {
      const reach = [due('a'), due('archived', { archived: true }), box.hub.sibling('acme/unlabelled')];
      reach.push(box.hub.sibling('other/a'));
      reach.at(-1).tracker.createLabel('orion');
      due('out-of-reach');
      const result = await sweep({}, box.hub.token(login, ALL_PERMISSIONS, reach));
      expect([result.code, swept(result), skipped(result)]).toEqual([0, ['acme/a'], []]);
    },
  );

  test('with one name keeps the outputs, report and requests of one repository', async () => {
    due('a');
    const { outputs, report, ledger, requests } = await sweep({ repository: 'acme/a, acme/a' });
    expect(outputs.requeued).toBe('[1]');
    expect(report).toMatchObject({ repository: 'acme/a', tickets: [{ number: 1 }] });
    expect(box.cache.entries[0].key).toContain(`orion-retry-${JSON.parse(ledger).id}-`);
    expect(requests.filter(isLook)).toEqual([]);
  });

  test('warns when it means no repository', async () => {
    expect((await sweep()).summary).toContain('No repository that this job may sweep has the label orion');
  });

  test('takes at most 1,000, and refuses more before it looks at any', async () => {
    const names = Array.from({ length: 1001 }, (_, index) => `acme/r${index}`);
    const listed = await sweep({ repository: names.join() });
    expect(listed).toMatchObject({ code: 1, requests: [], stdout: expect.stringMatching(/1,?000/) });

    for (const name of names.slice(1)) box.hub.sibling(name, { empty: true });
    const found = await sweep();
    expect(found).toMatchObject({ code: 1, summary: expect.stringContaining('at most 1,000 repositories') });
    expect(found.requests.filter(isLook)).toEqual([]);
  });
});

test('counts carry over from a sweep each to one for all, and a hold is linked across repositories', async () => {
  const [a, b] = [due('a'), due('b')];
  for (const hub of [a, b]) {
    await sweep({ repository: hub.name }, hub.token());
    fail(hub, 1);
    hub.git.push();
  }
  expect((await sweep()).report.requeued).toEqual(['acme/a#1', 'acme/b#1']);
  for (const hub of [a, b]) fail(hub, 1, 'python: not found');

  const { outputs, summary, report } = await sweep();
  expect([requeues(a), requeues(b)]).toEqual([2, 2]);
  expect(outputs['needs-you']).toBe('["acme/a#1","acme/b#1"]');
  expect(summary.match(/### NEEDS YOU/g)).toHaveLength(1);
  expect(summary).toContain(`[acme/b#1 A ticket](${b.url}/issues/1)`);
  expect(summary).toContain(`| [acme/a](${a.url}) | 1 | 1 | 0 | 2 | 0 | 1 |`);
  expect(report.totals).toMatchObject({ runs: 4, held: 2 });
});

describe('only repositories that changed or have something due are read', () => {
  test('an idle job writes and saves nothing, and reports every ticket', async () => {
    for (const name of ['a', 'b', 'c']) failing(name);
    const before = await settle();
    const idle = await sweep();
    expect(idle.requests.map(({ name }) => name)).toEqual(['GET /installation/repositories', 'query']);
    expect(box.cache.saves).toBe(1);
    const rows = ({ report }) => report.repositories.map(({ tickets }) => tickets);
    expect(rows(idle)).toEqual(rows(before));
  });

  test.each([
    ['a push', ({ git }) => git.push(), { requeued: ['acme/b#1'] }],
    ['a label', ({ tracker }) => tracker.label(1, 'orion-paused'), { requeued: [] }],
    ['a timeout', () => clock.advance(2 * HOUR), { redelivered: ['acme/b#2'] }],
  ])('%s wakes one', async (_, change, expected) => {
    const inputs = { 'stall-timeout': '1h' };
    failing('a');
    const b = failing('b');
    b.tracker.label(b.tracker.openIssue({ labels: ['orion'] }), 'orion-working', ACTIONS_BOT);
    await settle(inputs);
    change(b);
    const result = await sweep(inputs);
    expect(opened(result)).toEqual(['b']);
    expect(result.report).toMatchObject(expected);
  });

  test('a "blocked by" link wakes one only when it is taken off, and the links of all are asked for together', async () => {
    const [, b] = ['a', 'b', 'c'].map((name) => {
      const hub = due(name);
      hub.tracker.block(1, hub.tracker.openIssue());
      return hub;
    });
    await settle();
    const idle = await sweep();
    expect(opened(idle)).toEqual([]);
    expect(idle.requests).toHaveLength(4);

    b.tracker.unblock(1, 2);
    const result = await sweep();
    expect(opened(result)).toEqual(['b']);
    expect(result.report.requeued).toEqual(['acme/b#1']);
  });

  test('a dead run wakes one, and the runs of all are asked for together', async () => {
    const [, b] = ['a', 'b', 'c'].map((name) => due(name));
    await sweep(DISPATCH);
    await settle(DISPATCH);
    expect((await sweep(DISPATCH)).requests).toHaveLength(3);
    b.actions.end(b.actions.dispatched[0], 'cancelled');
    const result = await sweep(DISPATCH);
    expect([opened(result), result.report.redelivered]).toEqual([['b'], ['acme/b#1']]);
  });

  test.each([
    ['a deleted', ({ tracker }) => tracker.deleteComments(1)],
    ['an edited', ({ tracker }) => tracker.editComment(tracker.comments(1)[0].id, 'It failed')],
  ])('%s comment is not shown a day later', async (_, retract) => {
    failing('a', { error: 'kept words' });
    const b = failing('b', { error: 'regretted words' });
    expect((await settle()).summary).toContain('regretted words');
    retract(b);
    clock.advance(20 * HOUR);
    const result = await sweep();
    expect(result.summary).toContain('kept words');
    expect(result.summary + result.ledger).not.toContain('regretted');
  });
});

describe("the token's limits are the whole job's", () => {
  test("writes share one pace, under GitHub's 80 a minute", async () => {
    const hubs = ['a', 'b', 'c', 'd'].map((name) => due(name, { tickets: 5 }));
    clock.stepMs = 0;
    const { report, stdout } = await sweep();
    expect(stdout).toContain('Waiting a minute');
    expect([report.complete, hubs.map(requeues)]).toEqual([true, [5, 5, 5, 5]]);
  });

  test('a spent quota ends the job cleanly, is told once, and the next job finishes', async () => {
    const hubs = ['a', 'b', 'c'].map((name) => due(name));
    box.api.allowance.leave('graphql', 6);
    const cut = await sweep();
    expect(cut).toMatchObject({ code: 0, outputs: { complete: 'false' } });
    expect(annotations(cut, 'warning').filter((line) => line.includes('rate limit'))).toHaveLength(1);
    clock.advance(HOUR);
    expect([(await sweep()).report.complete, hubs.map(requeues)]).toEqual([true, [1, 1, 1]]);
  });

  test('a token that is refused midway turns the job red', async () => {
    due('a');
    const token = box.hub.token(APP);
    due('b');
    box.api.intercept = ({ write }) => void (token.expired ||= write);
    expect(await sweep({}, token)).toMatchObject({
      code: 1,
      summary: expect.stringContaining('refused the token'),
    });
  });

  const CAP = { 'max-runs-per-day': 2 };
  const lookFails = (name) => (request) =>
    isLook(request) && request.text.includes(`\\"${name}\\"`) ? 'outage' : undefined;

  test.each([
    ['with the ledger', () => {}],
    ['with the cache lost', () => box.cache.evict()],
    ['with the cache lost and the tickets done', (a) => [box.cache.evict(), finish(a)]],
    ['when the look at the one that spent it fails', () => (box.api.intercept = lookFails('a'))],
    ['when the one that spent it is archived', (a) => (a.archived = true)],
  ])('max-runs-per-day holds %s', async (_, happen) => {
    const a = due('a', { tickets: 2 });
    await sweep(CAP);
    const b = due('b');
    happen(a);
    await sweep(CAP);
    await sweep(CAP);
    expect([requeues(a), requeues(b)]).toEqual([2, 0]);
    clock.advance(DAY);
    await sweep(CAP);
    expect(requeues(b)).toBe(1);
  });

  function finish({ tracker }) {
    for (const { number } of tracker.issues) {
      tracker.unlabel(number, 'orion', ACTIONS_BOT);
      tracker.close(number);
    }
  }

  test('repositories take turns at max-runs-per-day, in a dry run too', async () => {
    const inputs = { 'max-runs-per-day': 1 };
    for (const name of ['a', 'b', 'c']) due(name, { tickets: 2 });
    expect((await sweep({ ...inputs, 'dry-run': true })).report.requeued).toEqual(['acme/a#1']);
    const turns = [];
    for (let day = 0; day < 3; day++) {
      turns.push(...(await sweep(inputs)).report.requeued);
      clock.advance(DAY);
    }
    expect(turns).toEqual(['acme/a#1', 'acme/b#1', 'acme/c#1']);
  });
});

describe("a job stops inside its token's hour", () => {
  const nameAt = (index) => String.fromCharCode(97 + index);

  test('while it reads: it starts no run on a partial count, and the next begins with the rest', async () => {
    const hubs = Array.from({ length: 10 }, (_, index) => due(nameAt(index)));
    box.api.intercept = (request) => {
      if (aboutOne(request) !== 'h') return;
      clock.advance(26 * MINUTE);
      box.api.intercept = undefined;
    };
    const first = await sweep();
    expect(first).toMatchObject({ code: 0, outputs: { complete: 'false', requeued: '[]' } });
    expect(skipped(first)).toEqual(['acme/i', 'acme/j']);
    expect(first.summary).toContain('No run is started until every repository has been read');
    expect(first.ledger.split('\n')).toHaveLength(1 + 8);

    const second = await sweep();
    expect(opened(second).slice(0, 2)).toEqual(['i', 'j']);
    expect([second.report.complete, hubs.map(requeues)]).toEqual([true, Array(10).fill(1)]);
  });

  test('while it writes: each repository gets its turn, however busy the first ones are', async () => {
    const hubs = ['a', 'b', 'c'].map((name) => due(name));
    const turns = [];
    for (let job = 0; job < hubs.length; job++) {
      box.api.intercept = ({ write }) => {
        if (!write) return;
        clock.advance(41 * MINUTE);
        box.api.intercept = undefined;
      };
      turns.push(...(await sweep()).report.requeued);
      for (const hub of hubs.filter(({ tracker }) => tracker.labelsOf(1).includes('orion'))) {
        fail(hub, 1);
        hub.git.push();
      }
    }
    expect(turns).toEqual(['acme/a#1', 'acme/b#1', 'acme/c#1']);
  });
});

// The real cache client packs its entries with whatever tar and compressor the machine has.
(process.env.SANDBOX_DRIVER === 'bundle' ? test.skip : test).each([
  ['its text', (line) => line.slice(0, 100), 'acme/b: The cache was set aside'],
  ['its id', (line) => `?${line}`, 'A part of the cache is damaged'],
])("damage to %s in the cache entry costs only that repository's ledger", async (_, damage, warning) => {
  for (const name of ['a', 'b', 'c']) failing(name);
  await settle();
  const [entry, ...others] = box.cache.entries;
  expect(others).toEqual([]);
  const lines = gunzipSync(entry.archive).toString().split('\n');
  entry.archive = gzipSync(lines.with(2, damage(lines[2])).join('\n'));

  const result = await sweep();
  expect(opened(result)).toEqual(['b']);
  expect(result.report.warnings).toEqual([expect.stringContaining(warning)]);
  expect((await sweep()).report.warnings).toEqual([]);
});

test('a ticket that times out in each of several repositories is no outage', async () => {
  const names = ['a', 'b', 'c', 'd', 'e', 'f'];
  for (const name of names) due(name, { tickets: 2 });
  const breaks = (_, { number, field }) => number === 1 && field === 'timelineItems';
  box.api.intercept = () => ({ breaks, hangs: true });
  expect((await sweep()).report.requeued).toEqual(names.map((name) => `acme/${name}#2`));
});

describe('a repository that cannot be swept is named, and stops nothing else', () => {
  const withWorker = (text) => () => {
    const { workflows } = due('odd').actions;
    if (text) workflows.set('agent.yml', text);
    else workflows.clear();
  };
  const UNFIT = [
    ['empty', () => repository('odd', { empty: true }), 'no commits yet'],
    ['without issues', () => repository('odd', { hasIssues: false }), 'issues turned off'],
    ['without the worker', withWorker(), 'has no .github/workflows/agent.yml'],
    ['with a worker that takes no ticket', withWorker('on: push'), 'needs a workflow_dispatch trigger'],
  ];

  test.each([
    ...UNFIT,
    ['archived', () => due('odd', { archived: true }), 'It is archived'],
    ['out of sight', () => {}, 'cannot see a repository acme/odd'],
  ])('%s and listed by name, it turns the job red at the end', async (_, make, why) => {
    make();
    due('z');
    const { code, outputs, report, summary } = await sweep({ repository: 'acme/odd acme/z', ...DISPATCH });
    expect([code, outputs.requeued, box.cache.saves]).toEqual([1, '["acme/z#1"]', 1]);
    expect(report.skipped).toEqual([
      { repository: 'acme/odd', why: expect.stringContaining(why), failed: true },
    ]);
    expect(summary.split('### Not swept')[1]).toContain(why);
  });

  test.each(UNFIT)('%s under owner/*, it leaves the job green', async (_, make, why) => {
    make();
    due('z');
    const { code, outputs, summary } = await sweep(DISPATCH);
    expect([code, outputs.requeued]).toEqual([0, '["acme/z#1"]']);
    expect(summary.split('### Not swept')[1]).toContain(why);
  });

  test('unless none can be swept, which is a fault in the settings', async () => {
    due('a');
    expect((await sweep({ 'worker-workflow': 'agnet.yml' })).code).toBe(1);
  });

  test('renamed, it is swept once under its new name', async () => {
    const hub = due('old');
    hub.rename('acme/new');
    const { code, outputs, summary } = await sweep({ repository: 'acme/old acme/*', ...DISPATCH });
    expect([code, outputs.requeued, hub.actions.dispatched.length]).toEqual([0, '["acme/new#1"]', 1]);
    expect(summary).toContain('acme/old is now called acme/new');
  });

  test('unanswered, it leaves the job green and incomplete', async () => {
    for (const name of ['a', 'b']) due(name);
    box.api.intercept = (request) => (aboutOne(request) === 'a' ? 'outage' : undefined);
    const result = await sweep({ repository: 'acme/a acme/b' });
    expect(result).toMatchObject({ code: 0, outputs: { requeued: '["acme/b#1"]', complete: 'false' } });
    expect(skipped(result)).toEqual(['acme/a']);
  });
});

test('the summary of 1,000 repositories stays under 1 MiB, and cuts NEEDS YOU last', async () => {
  failing('a', { tickets: 5, title: '長'.repeat(200), error: '誤'.repeat(400) });
  const { report } = await sweep({ 'max-retries': 0 });
  const repositories = Array.from({ length: 1000 }, (_, index) => ({
    ...report.repositories[0],
    repository: `acme/r${index}`,
  }));
  const summary = summaryOf(jobReport({ ...report, repositories }));
  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
  expect(Buffer.byteLength(summary.split('### ')[1])).toBeGreaterThan(900_000);
  expect(summary).toMatch(
    /^## orion-retry: 5,000 need you[^]*more are in the file[^]*handed 5,000 tickets to a person\.\n$/,
  );
});

describe('a job in a public repository', () => {
  const SECRET = { title: 'hush title', error: 'hush error' };
  beforeEach(() => void (box.hub.private = false));

  const allShown = ({ summary = '', stdout, stderr, outputs, report, ledger }) =>
    JSON.stringify([summary, stdout, stderr, outputs, report, ledger]);

  test.each([
    ['a sweep', {}],
    ['a dry run', { 'dry-run': true }],
    ['status', { command: 'status' }],
    ['doctor', { command: 'doctor' }],
  ])('shows nothing of a private one under owner/* in %s', async (_, inputs) => {
    const hidden = due('hush', SECRET);
    repository('hush-empty', { empty: true });
    repository('hush-off', { hasIssues: false });
    due('open', { private: false });
    const result = await sweep(inputs);
    expect([result.code, requeues(hidden)]).toEqual([0, 0]);
    expect(allShown(result)).toContain('acme/open');
    expect(allShown(result)).not.toContain('hush');
  });

  test.each([
    ['every look fails', 'outage', ALL_PERMISSIONS],
    ['a rate limit ends the look', 'rate-limit', ALL_PERMISSIONS],
    ['its visibility is not told', { breaks: (path) => /^r\d+\.isPrivate/.test(path) }, ALL_PERMISSIONS],
    ["the job's own visibility is not told", { breaks: (path) => path.startsWith('home') }, ALL_PERMISSIONS],
    ['the token may not read issues', undefined, { contents: 'read' }],
  ])('names no private one when %s', async (_, fault, permissions) => {
    due('hush', SECRET);
    due('open', { private: false });
    box.api.intercept = (request) => (isLook(request) ? fault : undefined);
    const result = await sweep({}, box.hub.token(APP, permissions));
    expect([result.report.complete, result.writes]).toEqual([false, []]);
    expect(allShown(result)).not.toContain('hush');
  });

  test.each([
    ['between two jobs', (turn) => turn()],
    ['after the look', (turn) => (box.api.intercept = (request) => void (aboutOne(request) && turn()))],
  ])('drops the name and the ledger of one that turns private %s', async (_, when) => {
    const hub = due('hush', { ...SECRET, private: false });
    due('open', { private: false });
    expect((await sweep()).ledger).toContain('hush');
    when(() => (hub.private = true));
    const result = await sweep();
    expect(result.ledger.split('\n')).toHaveLength(1 + 1);
    expect(allShown(result)).not.toContain('hush');
  });

  test.each([
    ['a sweep', {}],
    ['a sweep of a list', { repository: 'acme/vault acme/shop' }],
    ['status', { command: 'status' }],
    ["a ticket's status", { command: 'status', ticket: 1 }],
    ['doctor', { command: 'doctor' }],
    ['requeue', { command: 'requeue', ticket: 1 }],
  ])('refuses a private one by name in %s', async (_, inputs) => {
    due('vault', SECRET);
    const result = await sweep({ repository: 'acme/vault', ...inputs });
    expect([result.code, result.writes]).toEqual([1, []]);
    expect(result.stdout).toContain('acme/vault is private');
    expect(allShown(result)).not.toContain('hush');
  });

  test('does not read a single private one while its own visibility is unknown', async () => {
    due('vault', SECRET);
    box.api.intercept = () => ({ breaks: (path) => path.startsWith('home') });
    const result = await sweep({ repository: 'acme/vault' });
    expect([result.outputs.complete, result.writes, box.cache.saves]).toEqual(['false', [], 0]);
    expect(allShown(result)).not.toContain('hush');
  });

  test('holds the program to the same rule', async () => {
    due('hush', SECRET);
    due('open', { private: false });
    const result = await box.program(['sweep', '--repository', ALL], {
      token: box.hub.token(APP),
      env: { GITHUB_RUN_ID: '1' },
    });
    expect(result.stdout).toContain('acme/open#1');
    expect(allShown(result)).not.toContain('hush');
  });
});

describe('the same list serves', () => {
  test('the program, with its ledgers in one file', async () => {
    due('a');
    failing('b');
    const args = ['sweep', '--repository', 'acme/a,acme/b,acme/gone'];
    const { code, stdout } = await program(args);
    expect(code).not.toBe(0);
    expect(stdout).toMatch(/acme\/a#1[^]*acme\/b#1[^]*Not swept\n {2}acme\/gone/);
    expect(JSON.parse((await program([...args, '--json'])).stdout).ledger.restored).toBe('restored');
  });

  test('status, which writes nothing', async () => {
    due('a');
    failing('b');
    const step = await sweep({ command: 'status' });
    const typed = await program(['status', '--repository', ALL]);
    for (const text of [step.summary, typed.stdout]) expect(text).toMatch(/acme\/a#1[^]*acme\/b#1/);
    expect([step.code, typed.code, step.writes, typed.writes, box.cache.saves]).toEqual([0, 0, [], [], 0]);
  });

  test("doctor, which takes the invocation for the repositories' sweep", async () => {
    const recipe = (name) => readFileSync(`docs/recipes/${name}`, 'utf8');
    const agent = recipe('claude-agent.yml').replace(
      'allowed_bots: github-actions[bot]',
      `allowed_bots: ${APP}`,
    );
    box.hub.tracker.createLabel('orion');
    box.hub.actions.workflows.set('sweep.yml', recipe('organisation.yml'));
    for (const { actions } of [box.hub, repository('a')]) actions.workflows.set('agent.yml', agent);
    const examine = async (...flags) => {
      const { code, stdout, writes } = await program(['doctor', '--json', '--repository', ALL, ...flags]);
      const found = JSON.parse(stdout).findings.filter(({ level }) => level !== 'unchecked');
      return [code === 0, writes, found.map(({ repository, check }) => `${repository} ${check}`)];
    };
    expect(await examine()).toEqual([true, [], []]);

    repository('b').actions.workflows.set(
      'agent.yml',
      agent.replace("label.name == 'orion'", "label.name == 'bug'"),
    );
    repository('c', { empty: true });
    expect(await examine()).toEqual([
      false,
      [],
      ['acme/b skipped', 'acme/b other-label', 'acme/c repository'],
    ]);
    expect((await examine('--worker-workflow', 'agent.yml'))[2]).toContain('acme/a woken-twice');
  });

  test.each([
    ['a rate limit', ALL, isLook, 'rate-limit'],
    ['an outage at a repository that it was given by name', 'acme/a acme/shop', aboutOne, 'outage'],
  ])('doctor, which does not pass after %s', async (_, list, matches, fault) => {
    repository('a');
    expect((await program(['doctor', '--repository', list])).code).toBe(0);
    box.api.intercept = (request) => (matches(request) ? fault : undefined);
    expect((await program(['doctor', '--repository', list])).code).not.toBe(0);
  });
});

describe('no promise is broken', () => {
  const inputs = { 'max-runs-per-day': 1, 'max-retries': 1 };

  /** Two tickets want a run, of which the cap allows one a day, and one is to be held. The first job meets a fault. */
  async function play(fault = undefined, at = -1) {
    await restart();
    const held = due('held');
    held.tracker.label(1, 'orion', ACTIONS_BOT);
    held.tracker.unlabel(1, 'orion-failed', ACTIONS_BOT);
    fail(held, 1);
    clock.advance(DAY);
    const hubs = [due('a'), due('b')];
    let count = 0;
    box.api.intercept = () => (count++ === at ? fault : undefined);
    const first = await sweep(inputs);
    box.api.intercept = undefined;
    await sweep(inputs);
    const runs = requeues(hubs[0]) + requeues(hubs[1]);
    clock.advance(DAY);
    const { report } = await sweep(inputs);
    const tickets = [held, ...hubs].flatMap(({ tracker }) =>
      tracker.issues.map(({ number }) => `${tracker.labelsOf(number)} ${tracker.comments(number).length}`),
    );
    const retries = report.repositories.flatMap(({ tickets }) => tickets.map(({ spent }) => spent.retries));
    return {
      first,
      end: { runs, requeues: hubs.map(requeues), retries, tickets, complete: report.complete },
    };
  }

  test.each([
    ['a kill', 'kill-after', { code: null }],
    ['a rate limit', 'rate-limit', { code: 0, outputs: { complete: 'false' } }],
  ])(
    'by %s at each request in turn [slow]',
    async (_, fault, exit) => {
      const clean = await play();
      expect(clean.end).toMatchObject({ runs: 1, requeues: [1, 1], retries: [1, 1, 1], complete: true });
      expect(clean.end.tickets[0]).toBe('orion-failed,orion-needs-you 1');
      for (const [at, { name }] of clean.first.requests.entries()) {
        const { first, end } = await play(fault, at);
        const request = `${at + 1}: ${name}`;
        expect({ request, ...end }).toEqual({ request, ...clean.end });
        expect({ request, ...first }).toMatchObject({ request, ...exit });
      }
    },
    600_000,
  );
});

test('repositories whose incidents have one cause send one probe, and its success lets all go', async () => {
  const hubs = ['a', 'b', 'c'].map((name) => repository(name));
  const work = async (hub, number, outcome) => {
    const args = [`--repo=${hub.name}`, `--ticket=${number}`, `--run=at-${clock.now}`];
    await program(['claim', ...args]);
    await program(['report', ...args, `--outcome=${outcome}`, '--cause=provider-down']);
  };
  for (const hub of hubs) await work(hub, hub.tracker.openIssue({ labels: ['orion'] }), 'deferred');
  clock.advance(HOUR);
  expect((await sweep({ 'dry-run': true })).report.redelivered).toEqual(['acme/a#1']);
  expect((await sweep()).report.redelivered).toEqual(['acme/a#1']);
  await work(hubs[0], 1, 'deferred');
  expect((await settle()).report.redelivered).toEqual([]);
  clock.advance(HOUR);
  expect((await sweep()).report.redelivered).toEqual(['acme/b#1']);

  await work(hubs[1], 1, 'done');

  expect((await settle()).report.redelivered.sort()).toEqual(['acme/a#1', 'acme/c#1']);
});

test('no repository waits for a probe that another has seen stopped', async () => {
  const stop = async (hub, run, payload) => {
    const job = Object.create(box, { hub: { value: hub } }).job(run, { payload });
    await job.step({ command: 'claim', 'trusted-actors': APP });
    job.fail('Run ./agent', 'API Error: 529 Overloaded');
    await job.finish();
  };
  const hubs = ['a', 'b'].map((name) => repository(name));
  for (const hub of hubs)
    await stop(hub, {}, { issue: { number: hub.tracker.openIssue({ labels: ['orion'] }) } });
  await settle(DISPATCH);
  clock.advance(HOUR);
  expect((await sweep(DISPATCH)).report.redelivered).toEqual(['acme/a#1']);
  await stop(hubs[0], hubs[0].actions.dispatched[0]);

  const { summary } = await settle(DISPATCH);

  expect(summary).toContain('So far, 1 try met the same trouble');
  expect(summary).not.toMatch(/is being tried now|gets through/);
});

test("one repository's success casts no doubt on another's fault in the set-up", async () => {
  const work = async (hub, run, error) => {
    const job = Object.create(box, { hub: { value: hub } }).job(run, { payload: { issue: { number: 1 } } });
    await job.step({ command: 'claim', 'trusted-actors': APP });
    if (error) job.fail('Run ./agent', error);
    await job.finish();
  };
  const hubs = ['a', 'b'].map((name) => repository(name));
  for (const hub of hubs) {
    hub.tracker.openIssue({ labels: ['orion'] });
    await work(hub, {}, 'Credit balance is too low');
  }
  await settle(DISPATCH);
  clock.advance(HOUR);
  await sweep(DISPATCH);
  await work(hubs[0], hubs[0].actions.dispatched[0]);
  await settle(DISPATCH);
  clock.advance(MINUTE);
  await work(hubs[1], hubs[1].actions.dispatched[0], 'Credit balance is too low');

  const { summary } = await settle(DISPATCH);

  expect(summary).toContain('A fault in the set-up');
  expect(summary).not.toContain('own code');
});
