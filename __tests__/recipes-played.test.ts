import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { runInNewContext } from 'node:vm';
import { ROOT } from '../sandbox/runner/job.js';
import { execute } from '../sandbox/runner/process.js';
import {
  actions,
  ACTIONS_BOT,
  box,
  clock,
  DAY,
  failByLabel,
  git,
  HOUR,
  queued,
  tracker,
} from './support/scenario.js';
import { AGENT, AGENTS, isUnfinished } from './support/agents.js';
import { fileOn, play, player, push, put, remote } from './support/playing.js';
import { publishedWith } from './support/working.js';

const recipe = (name) => `docs/recipes/${name}`;
const install = (name) => actions.workflows.set('agent.yml', readFileSync(join(ROOT, recipe(name)), 'utf8'));
const labelled = (number, name = 'orion') => ({ payload: { issue: { number }, label: { name } } });
const said = (number) =>
  tracker
    .comments(number)
    .map(({ body }) => body)
    .join('\n');
const sweepWith = (name, options) =>
  play('success', recipe(name), { workflow: 'sweep.yml', event: 'schedule' }, options);

beforeEach(() => {
  player.standIns['npm ci'] = () => {};
});

describe('the script agent', () => {
  const WORKER = recipe('script-agent.yml');
  const sweep = () => sweepWith('script-agent-sweep.yml');

  beforeEach(() => {
    install('script-agent.yml');
    push('develop', { 'scripts/agent': AGENT });
  });

  test('fails, waits for develop and not for main, and publishes a draft on the retry', async () => {
    const number = queued({ title: 'Add a cart' });
    await play('failure', WORKER, { event: 'issues' }, labelled(number));
    expect(tracker.labelsOf(number)).toEqual(['orion-failed']);
    expect(said(number)).toContain('Run the agent');

    push('main', { tool: '' });
    await sweep();
    expect(actions.dispatched).toEqual([]);

    push('develop', { tool: '' }, 'Install the tool');
    await sweep();
    await play('success', WORKER, actions.dispatched[0]);
    expect(tracker.labelsOf(number).filter(isUnfinished)).toEqual([]);
    expect(tracker.pulls).toMatchObject([{ head: `orion/${number}`, base: 'develop', draft: true }]);
    expect(fileOn(`orion/${number}`, 'task.txt')).toMatch(
      /^# Add a cart[^]*Run the agent[^]*Install the tool/,
    );
  });

  test('another label starts nothing', async () => {
    await play('skipped', WORKER, { event: 'issues' }, labelled(queued(), 'bug'));
  });
});

test("the README's worker gives its agent shell syntax as text, and no token", async () => {
  const worker = join(box.folder, 'agent.yml');
  put(worker, /```yaml\n([^]*?)```/.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))[1]);
  push('main', { agent: '#!/bin/sh\nprintf %s "$1" > task.txt\nenv | cat - .git/config > seen.txt\n' });
  const text = `"; $(touch "$HOME/ran") \`touch "$HOME/ran"\` \${{ github.token }} '`;
  await play('success', worker, { event: 'issues' }, labelled(queued({ title: text, body: text })));
  expect(tracker.pulls).toMatchObject([{ head: 'orion/1', draft: true }]);
  expect(fileOn('orion/1', 'task.txt')).toBe(`# ${text}\n\n${text}`);
  expect(fileOn('orion/1', 'seen.txt')).not.toMatch(/ghs_|basic/i);
  expect(existsSync(join(box.home, 'ran'))).toBe(false);
});

test.each([
  'README.md',
  ...['script', ...AGENTS.map(([name]) => name)].map((name) => recipe(`${name}-agent.yml`)),
])('%s lets a failed install pass only where earlier work may be to blame [slow]', async (path) => {
  const text = readFileSync(join(ROOT, path), 'utf8');
  const worker = join(box.folder, 'agent.yml');
  put(worker, (/```yaml\n([^]*?)```/.exec(text)?.[1] ?? text).replace(', base-branch: develop', ''));
  const resolves = '#!/bin/sh\necho both > package.json\n';
  push('main', { agent: resolves, 'scripts/agent': resolves });
  for (const [, action, outputsFor] of AGENTS)
    player.standIns[action] = ({ workspace }) => {
      put(join(workspace, 'package.json'), 'both');
      return { outputs: outputsFor({ solved: true, reason: '' }) };
    };
  player.standIns['npm ci'] = () => ({ code: 1 });
  if (path === 'README.md') await play('failure', worker, { event: 'issues' }, labelled(queued()));

  const { number, branch } = await publishedWith({ 'package.json': 'ours' });
  push('main', { 'package.json': 'theirs' });
  tracker.label(number, 'orion');
  await play('success', worker, { event: 'issues' }, labelled(number));
  expect(fileOn(branch, 'package.json')).toBe('both');

  const broken = await publishedWith({ 'package.json': 'out of step with its lock' });
  tracker.label(broken.number, 'orion');
  await play('success', worker, { event: 'issues' }, labelled(broken.number));
  expect(fileOn(broken.branch, 'package.json')).toBe('both');
});

describe.each(AGENTS)("the %s agent, with a stand-in for the agent's step", (name, action, outputsFor) => {
  function attempt(start, verdict) {
    player.standIns[action] = ({ workspace }, { prompt }) => {
      put(join(workspace, 'task.txt'), prompt);
      if (name === 'gemini') put(join(workspace, 'gemini-artifacts/stdout.log'), 'A log');
      return { outputs: verdict ? outputsFor(verdict) : {} };
    };
    const conclusion = verdict || name !== 'claude' ? 'success' : 'failure';
    return play(conclusion, recipe(`${name}-agent.yml`), start, start.id ? {} : labelled(1));
  }

  beforeEach(() => install(`${name}-agent.yml`));

  test('giving up is a failure with its reason, which the retry is told before it opens a draft', async () => {
    const number = queued({ title: 'Add a "cart" $(exit 1)' });
    await attempt({ event: 'issues' }, { solved: false, reason: 'Python is missing' });
    expect(tracker.labelsOf(number)).toEqual(['orion-failed']);
    expect(tracker.pulls).toEqual([]);

    push('main', {});
    await sweepWith('sweep.yml');
    await attempt(actions.dispatched[0], { solved: true, reason: '' });
    expect(tracker.labelsOf(number).filter(isUnfinished)).toEqual([]);
    expect(tracker.pulls).toMatchObject([{ base: 'main', draft: true, body: `Closes #${number}.` }]);
    expect(fileOn('orion/1', 'task.txt')).toMatch(
      /quote .*the error[^]*"cart" \$\(exit 1\)[^]*Python is missing/,
    );
    expect(remote.git(remote.path, 'diff', '--name-only', 'main', 'orion/1')).toBe('task.txt');
  });

  test('no verdict is a failure, and nothing is pushed', async () => {
    const number = queued();
    await attempt({ event: 'issues' });
    expect(tracker.labelsOf(number)).toEqual(['orion-failed']);
    expect([...git.refs.keys()]).toEqual(['refs/heads/main']);
  });
});

test("an outage that leaves Claude's step green costs no retry", async () => {
  install('claude-agent.yml');
  player.standIns['anthropics/claude-code-action'] = ({ temp }) => {
    const result = {
      type: 'result',
      subtype: 'success',
      is_error: true,
      result: 'API Error: 529 Overloaded',
    };
    put(join(temp, 'claude-execution-output.json'), JSON.stringify([result]));
    return { outputs: {} };
  };
  await play('failure', recipe('claude-agent.yml'), { event: 'issues' }, labelled(queued()));

  expect((await box.sweep()).outputs.incident).toBe('claude:overloaded');
});

describe('the hand-over to Copilot', () => {
  const WORKER = recipe('copilot-agent.yml');
  const sweep = () => sweepWith('sweep.yml');
  const handOver = (conclusion, number) => play(conclusion, WORKER, { event: 'issues' }, labelled(number));
  let assignable, sessions;

  // The sandbox has no REST routes for an issue's labels or assignees, so the scripts get a client that does.
  beforeEach(() => {
    install('copilot-agent.yml');
    [assignable, sessions] = [true, 0];
    let assignees = [];
    const issues = {
      addLabels({ issue_number, labels }) {
        for (const label of labels) tracker.label(+issue_number, label, ACTIONS_BOT);
        return { data: tracker.labelsOf(+issue_number).map((name) => ({ name })) };
      },
      removeLabel: ({ issue_number, name }) => tracker.unlabel(+issue_number, name, ACTIONS_BOT),
      removeAssignees: () => (assignees = []),
      addAssignees() {
        if (assignable && assignees.length === 0) sessions += assignees.push({ login: 'Copilot' });
        return { data: { assignees } };
      },
    };
    player.standIns['actions/github-script'] = async ({ run, env }, { script }) => {
      const result = { code: 0, outputs: {} };
      await runInNewContext(`(async () => { ${script} })()`, {
        github: { rest: { issues } },
        context: { repo: {}, runId: run.id, runAttempt: run.attempt },
        core: {
          setOutput: (name, value) => (result.outputs[name] = value),
          setFailed: () => (result.code = 1),
        },
        process: { env },
      });
      return result;
    };
  });

  test('a green job is not the end, and an open pull request keeps the ticket working', async () => {
    const number = failByLabel(queued());
    push('main', {});
    await sweep();
    await play('success', WORKER, actions.dispatched[0]);
    await sweep();
    expect(tracker.labelsOf(number)).toEqual(['orion-working']);

    push('copilot/fix', { fix: '' });
    tracker.openPull({
      head: 'copilot/fix',
      body: `Fixes #${number}`,
      draft: true,
      by: 'copilot-swe-agent[bot]',
    });
    clock.advance(2 * DAY);
    await sweep();
    expect(tracker.labelsOf(number).sort()).toEqual(['orion-review', 'orion-working']);
    expect(actions.dispatched).toHaveLength(1);

    clock.advance(6 * DAY);
    expect((await sweep()).steps[0].outputs['needs-you']).toBe(`[${number}]`);
  });

  test('one that comes to nothing is made twice more, and then held', async () => {
    const number = queued();
    await handOver('success', number);
    for (const index of [0, 1]) {
      clock.advance(7 * HOUR);
      await sweep();
      await play('success', WORKER, actions.dispatched[index]);
    }
    clock.advance(7 * HOUR);
    await sweep();
    expect(sessions).toBe(3);
    expect(tracker.labelsOf(number)).toContain('orion-needs-you');
  });

  test('an assignment that GitHub ignores is held by the next sweep', async () => {
    assignable = false;
    const number = queued();
    await handOver('failure', number);
    await sweep();
    expect(tracker.labelsOf(number)).toContain('orion-needs-you');
    expect(said(number)).toContain('COPILOT');
  });

  test('a paused ticket is not handed over', async () => {
    const number = queued();
    tracker.label(number, 'orion-paused');
    await handOver('failure', number);
    expect(sessions).toBe(0);
  });
});

test('/retry tries a ticket now, only for people with write access and only on an issue', async () => {
  const number = failByLabel(queued());
  const comment = (conclusion, login, body, issue = {}) =>
    play(
      conclusion,
      recipe('retry-comment.yml'),
      { workflow: 'retry.yml', event: 'issue_comment', actor: login },
      { payload: { issue: { number, ...issue }, comment: { body, user: { login } } } },
    );
  expect((await comment('failure', 'outsider', '/retry')).log).toContain('outsider has no write access');
  await comment('skipped', 'maintainer', 'Do not /retry this');
  await comment('skipped', 'maintainer', '/retry', { pull_request: {} });
  expect(tracker.labelsOf(number)).toEqual(['orion-failed']);

  await comment('success', 'maintainer', '/retry');
  expect(actions.dispatched).toMatchObject([{ inputs: { ticket: `${number}` } }]);
});

describe.each([recipe('manual.yml'), '.github/workflows/sweep.yml'])('%s', (path) => {
  test('a dry run writes nothing, and a plain one requeues', async () => {
    const number = failByLabel(queued());
    push('main', {});
    await play('success', path, { event: 'workflow_dispatch', inputs: { 'dry-run': 'true' } });
    expect(box.api.requests.filter(({ write }) => write)).toEqual([]);
    await play('success', path, { event: 'workflow_dispatch' });
    expect(tracker.labelsOf(number)).toEqual(['orion']);
  });
});

test('a manual run tries one ticket now, on a base that has not moved', async () => {
  const [number, other] = [failByLabel(queued()), failByLabel(queued())];
  await play('success', recipe('manual.yml'), {
    event: 'workflow_dispatch',
    inputs: { ticket: `#${number}` },
  });
  expect(actions.dispatched).toMatchObject([{ inputs: { ticket: `${number}` } }]);
  expect(tracker.labelsOf(other)).toEqual(['orion-failed']);
});

test('the chat hears of a ticket once, and never its title', async () => {
  const messages = [];
  const chat = createServer(async (request, response) => {
    messages.push(await json(request));
    response.end('ok');
  });
  await once(chat.listen(0, '127.0.0.1'), 'listening');
  try {
    const secrets = { CHAT_WEBHOOK: `http://127.0.0.1:${chat.address().port}` };
    await sweepWith('chat.yml', { secrets });
    const number = queued({ title: '<!channel>' });
    await box.program(['report', `--ticket=${number}`, '--run=a', '--outcome=failed', '--retryable=false']);
    await sweepWith('chat.yml', { secrets });
    await sweepWith('chat.yml', { secrets });
    expect(messages).toEqual([{ text: expect.stringContaining(`${box.hub.url}/issues/${number}\n`) }]);
    expect(messages[0].text).not.toContain('channel');
  } finally {
    chat.close();
  }
});

test("the organisation's job sweeps each repository with the App's token", async () => {
  const app = box.hub.token('sweeper[bot]');
  player.standIns['actions/create-github-app-token'] = () => ({ outputs: { token: app.secret } });
  const billing = box.hub.sibling('acme/billing');
  billing.tracker.openIssue({ labels: ['orion'] });
  billing.tracker.label(1, 'orion-failed', ACTIONS_BOT);
  billing.git.push();
  box.hub.sibling('acme/new', { empty: true });
  const number = failByLabel(queued());
  push('main', {});

  const { steps } = await sweepWith('organisation.yml');
  expect(steps[1].outputs.requeued).toBe('["acme/billing#1","acme/shop#1"]');
  expect(steps[1].summary).toContain('acme/new has no commits yet');
  expect(tracker.labelsOf(number)).toEqual(['orion']);
  expect(billing.tracker.comments(1)[0].by).toBe('sweeper[bot]');
});

test('the daemon fails a ticket, waits for the base, and publishes the retry [bundle]', async () => {
  const bin = join(box.folder, 'bin');
  put(join(bin, 'orion-retry'), `#!/bin/sh\nexec node '${join(ROOT, 'dist/cli/index.js')}' "$@"\n`);
  put(join(bin, 'agent'), `${AGENT}test -z "$GITHUB_TOKEN"\n`);
  const clone = remote.clone('daemon', 'agent@example.com');
  const env = {
    PATH: `${bin}:${process.env.PATH}`,
    HOME: box.home,
    TMPDIR: box.folder,
    GITHUB_API_URL: box.url,
    GITHUB_REPOSITORY: box.hub.name,
    GITHUB_TOKEN: box.hub.token('agent-account').secret,
  };
  const poll = async () => {
    const command = [process.execPath, join(ROOT, recipe('daemon.mjs')), '--once', 'agent'];
    expect(await execute(command, env, clone)).toMatchObject({ code: 0 });
  };

  const number = queued({ title: 'Add a cart' });
  await poll();
  await poll();
  expect(tracker.labelsOf(number)).toEqual(['orion-failed']);
  expect(tracker.comments(number)).toHaveLength(1);

  push('main', { tool: '' });
  await poll();
  expect(tracker.labelsOf(number)).toEqual(['orion-review']);
  expect(tracker.pulls).toMatchObject([{ head: `agent/${number}-2`, base: 'main', draft: true }]);
  expect(fileOn(`agent/${number}-2`, 'task.txt')).toMatch(/^# Add a cart[^]*exit code 7/);
  expect(remote.git(clone, 'worktree', 'list').split('\n')).toHaveLength(1);
});

describe('the release', () => {
  const CHECKS = ['.ci/run', 'npm run test:bundle'];
  const version = (version) => push('main', { 'package.json': JSON.stringify({ version }) });
  const releases = () => readFileSync(join(box.home, 'releases'), 'utf8').split('\n').filter(Boolean);
  const tags = () =>
    Object.fromEntries(
      [...git.refs].filter(([ref]) => ref.startsWith('refs/tags/')).map(([ref, sha]) => [ref.slice(10), sha]),
    );
  const release = (conclusion, start = {}) =>
    play(
      conclusion,
      '.github/workflows/release.yml',
      { event: 'workflow_dispatch', ...start },
      { env: { PATH: `${box.home}/bin:${process.env.PATH}` } },
    );

  beforeEach(() => {
    for (const check of CHECKS) player.standIns[check] = () => {};
    put(join(box.home, 'releases'), '');
    put(
      join(box.home, 'bin/gh'),
      '#!/bin/sh\nif [ "$2" = view ]; then grep -qx "$3" ~/releases; else echo "$3" >> ~/releases; fi\n',
    );
  });

  test('publishes each version once, and moves v1, which gets no release', async () => {
    const first = version('1.9.0');
    await release('success');
    const second = version('1.10.0');
    await release('success');
    await release('success');
    await release('failure', { sha: first });
    expect(tags()).toEqual({ 'v1.9.0': first, 'v1.10.0': second, v1: second });
    expect(releases()).toEqual(['v1.9.0', 'v1.10.0']);
  });

  test('refuses a version that is taken or not X.Y.Z, another branch, and red tests', async () => {
    const first = version('1.0.0');
    await release('success');
    push('main', {});
    await release('failure');
    version('1.1.0-rc.1');
    await release('failure');
    version('1.1.0');
    push('topic', {});
    await release('failure', { ref: 'refs/heads/topic' });
    for (const red of CHECKS) {
      for (const check of CHECKS) player.standIns[check] = () => ({ code: check === red ? 1 : 0 });
      await release('failure');
    }
    expect(tags()).toEqual({ 'v1.0.0': first, v1: first });
    expect(releases()).toEqual(['v1.0.0']);
  });
});
