#!/usr/bin/env node
// A worker outside Actions: it sweeps, works on each queued ticket, and waits a minute.
//
//   export GITHUB_TOKEN=... GITHUB_REPOSITORY=owner/name
//   node daemon.mjs [--once] ./my-agent [arguments]
//
// Start it in a clone that has a git identity and may push, with orion-retry on the PATH. The agent runs in a
// fresh worktree, reads the task on standard input, edits the files, and exits with an error if it gives up.
import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';

/** Flags for every command, such as '--base-branch=develop'. A heartbeat must come well within the timeout. */
const SETTINGS = ['--stall-timeout=30m'];
const HEARTBEAT_MS = 5 * 60_000;
const AGENT_TIMEOUT_MS = 60 * 60_000;
const POLL_MS = 60_000;
const EXIT = { setup: 2, refused: 3, incomplete: 4 };

const { GITHUB_API_URL = 'https://api.github.com', GITHUB_REPOSITORY, GITHUB_TOKEN } = process.env;
const onlyOnce = process.argv[2] === '--once';
const [agent, ...agentArguments] = process.argv.slice(onlyOnce ? 3 : 2);
if (!agent || !GITHUB_REPOSITORY || !GITHUB_TOKEN) {
  console.error('Usage: GITHUB_TOKEN=... GITHUB_REPOSITORY=owner/name daemon.mjs [--once] agent [arguments]');
  process.exit(EXIT.setup);
}

const execute = promisify(execFile);
const git = async (cwd, ...args) => (await execute('git', args, { cwd })).stdout.trim();

async function orion(command, flags = {}) {
  const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
  const { stdout, stderr } = await execute('orion-retry', [command, '--json', ...SETTINGS, ...args], {
    maxBuffer: Infinity,
  }).catch((error) => (error.code === EXIT.incomplete ? error : Promise.reject(error)));
  process.stderr.write(stderr);
  return JSON.parse(stdout);
}

async function api(path, body) {
  const reply = await fetch(`${GITHUB_API_URL}/repos/${GITHUB_REPOSITORY}/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${GITHUB_TOKEN}` },
    body: body && JSON.stringify(body),
  });
  if (!reply.ok) throw new Error(`GitHub answered ${reply.status} for ${path}.`);
  return reply.json();
}

/** Gives what went wrong, if anything did. */
async function runAgent(task, cwd, signal) {
  const child = spawn(agent.includes('/') ? resolve(agent) : agent, agentArguments, {
    cwd,
    signal,
    timeout: AGENT_TIMEOUT_MS,
    env: { ...process.env, GITHUB_TOKEN: undefined, GH_TOKEN: undefined },
    stdio: ['pipe', 'inherit', 'inherit'],
  });
  // An agent may exit without reading its task.
  child.stdin.on('error', () => {}).end(task);
  const [code, killedBy] = await once(child, 'exit');
  return code === 0 ? undefined : `The agent ended with ${killedBy ?? `exit code ${code}`}.`;
}

async function work(ticket, base) {
  await git('.', 'fetch', 'origin', base);
  const sha = await git('.', 'rev-parse', 'FETCH_HEAD');
  const who = { ticket, run: randomUUID() };
  const { attempt, context } = await orion('claim', { ...who, 'base-sha': sha });

  const folder = join(tmpdir(), `agent-${who.run}`);
  await git('.', 'worktree', 'add', '--detach', folder, sha);
  // A heartbeat is refused once a person has closed, paused or cancelled the ticket.
  const lost = new AbortController();
  const beat = () => orion('heartbeat', who).catch(({ code }) => code === EXIT.refused && lost.abort());
  const heartbeats = setInterval(beat, HEARTBEAT_MS);
  try {
    const { title, body } = await api(`issues/${ticket}`);
    const task = [`# ${title}`, body, context].filter(Boolean).join('\n\n');
    let reason = await runAgent(task, folder, lost.signal).finally(() => clearInterval(heartbeats));
    await git(folder, 'add', '--all');
    if (!(await git(folder, 'diff', '--cached', '--name-only', sha))) reason ??= 'The agent changed nothing.';
    if (reason) return await orion('report', { ...who, outcome: 'failed', reason });

    const branch = `agent/${ticket}-${attempt}`;
    await git(folder, 'commit', '--allow-empty', '--message', `Work on #${ticket}`);
    await orion('mark', { ...who, branch });
    await git(folder, 'push', 'origin', `HEAD:refs/heads/${branch}`);
    const draft = { title: `Work on #${ticket}`, body: `Closes #${ticket}.`, draft: true };
    const { number } = await api('pulls', { ...draft, base, head: branch });
    await orion('published', { ...who, 'pull-request': number });
    await orion('report', { ...who, outcome: 'done' });
  } finally {
    clearInterval(heartbeats);
    await git('.', 'worktree', 'remove', '--force', folder);
  }
}

/** Nothing is reported for the daemon's own trouble: the run goes silent, and a later sweep redelivers it. */
function complain(error) {
  console.error(error.stderr?.trim() || error.message);
  if (error.code === EXIT.setup || error.code === 'ENOENT') process.exit(EXIT.setup);
  if (error.code !== EXIT.refused) process.exitCode = 1;
}

for (;;) {
  const report = await orion('sweep').catch(complain);
  for (const { number, state } of report?.tickets ?? []) {
    if (state === 'queued') await work(number, report.base.name).catch(complain);
  }
  if (onlyOnce) break;
  await setTimeout(POLL_MS);
}
