/** The workers in the docs of release 1.1.0, which users have copied. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../sandbox/runner/job.js';
import { AGENT, AGENTS, isUnfinished } from './support/agents.js';
import { fileOn, play, player, push, put } from './support/playing.js';
import { actions, box, git, queued, tracker } from './support/scenario.js';

const shown = (path) => execFileSync('git', ['show', `d360404:${path}`], { cwd: ROOT, encoding: 'utf8' });

function saved(name, text = shown(`docs/recipes/${name}`)) {
  put(join(box.folder, name), text);
  return join(box.folder, name);
}

/** Stands in for the three things that the recipes ask of `gh`. */
const GH = `#!${process.execPath}
const { execSync } = require('node:child_process');
const { GITHUB_API_URL, GITHUB_REPOSITORY, GH_TOKEN } = process.env;
const [, , noun, , number] = process.argv;
const flag = (name) => process.argv[process.argv.indexOf(name) + 1];
async function api(path, body) {
  const request = { headers: { authorization: 'Bearer ' + GH_TOKEN }, method: body ? 'POST' : 'GET', body };
  const reply = await fetch(GITHUB_API_URL + '/repos/' + GITHUB_REPOSITORY + path, request);
  return reply.ok ? reply.json() : process.exit(1);
}
if (noun === 'issue') api('/issues/' + number).then(({ title, body }) => console.log(JSON.stringify({ title, body })));
if (noun === 'pr') {
  const head = execSync('git branch --show-current').toString().trim();
  const draft = process.argv.includes('--draft');
  api('/pulls', JSON.stringify({ head, base: 'main', draft, title: flag('--title'), body: flag('--body') }));
}
`;

const withGh = (number) => {
  put(join(box.home, 'bin/gh'), GH);
  return {
    payload: { issue: { number }, label: { name: 'orion' } },
    env: { PATH: `${box.home}/bin:${process.env.PATH}` },
  };
};

test("the README's worker fails, is retried, and is told why", async () => {
  const [worker, sweep] = [...shown('README.md').matchAll(/```yaml\n([^]*?)```/g)].map(([, block]) => block);
  actions.workflows.set('agent.yml', worker);
  push('main', { agent: '#!/bin/sh\ntest -f tool && echo "ticket $1: $2"\n' });
  await play('failure', saved('agent.yml', worker), { event: 'issues' }, withGh(queued()));
  push('main', { tool: '' });
  await play('success', saved('sweep.yml', sweep.replace('dry-run: true', '')), { event: 'schedule' });
  const { log } = await play('success', saved('agent.yml', worker), actions.dispatched[0]);
  expect(log).toContain('ticket 1: Earlier attempts at this ticket failed.');
  expect(tracker.labelsOf(1)).toEqual([]);
});

test.each(AGENTS)('the %s agent opens its draft', async (name, action, outputsFor) => {
  player.standIns[action] = ({ workspace }, { prompt }) => {
    put(join(workspace, 'task.txt'), prompt);
    return { outputs: outputsFor({ solved: true, reason: '' }) };
  };
  await play('success', saved(`${name}-agent.yml`), { event: 'issues' }, withGh(queued()));
  expect(tracker.pulls).toMatchObject([{ base: 'main', draft: true, body: 'Closes #1.' }]);
  expect(tracker.labelsOf(1).filter(isUnfinished)).toEqual([]);
});

test("the script agent's red CI fails the ticket, and its retry goes on in the same draft", async () => {
  const worker = saved('script-agent.yml');
  actions.workflows.set('agent.yml', shown('docs/recipes/script-agent.yml'));
  push('develop', { 'scripts/agent': AGENT, tool: '' });
  await play('success', worker, { event: 'issues' }, withGh(queued()));
  const first = git.tip('agent/1');
  const workflow_run = {
    conclusion: 'failure',
    head_sha: first,
    head_repository: { full_name: box.hub.name },
    html_url: `${box.hub.url}/actions/runs/77`,
    pull_requests: [{ number: tracker.pulls[0].number, head: { sha: first } }],
  };
  await play(
    'success',
    saved('script-agent-ci.yml'),
    { event: 'workflow_run' },
    { payload: { workflow_run } },
  );
  expect(tracker.labelsOf(1)).toEqual(['orion-failed']);

  const moved = push('develop', { 'task.txt': 'Newer work' });
  await play('success', saved('script-agent-sweep.yml'), { event: 'schedule' });
  await play('success', worker, actions.dispatched[0]);
  expect(tracker.labelsOf(1).filter(isUnfinished)).toEqual([]);
  expect(tracker.pulls).toHaveLength(1);
  expect([...git.ancestry(git.tip('agent/1'))]).toEqual(expect.arrayContaining([first, moved]));
  expect(fileOn('agent/1', 'task.txt')).toContain('CI failed');
});
