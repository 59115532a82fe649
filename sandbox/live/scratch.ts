import { execFileSync, spawnSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { context, getOctokit } from '@actions/github';
import { LAG_MS, SECOND_MS } from '../../src/policy/time.js';

/** The start of every label and branch that the live check makes. Its worker's workflow repeats these names. */
export const PREFIX = 'orion-live-check';
export const BASE = `${PREFIX}/base`;
export const WORK = `${PREFIX}/work`;
export const WORKER = 'live-check-worker.yml';
/** What the clean-up knows a scratch ticket by. */
export const SCRATCH_LABEL = `${PREFIX}-Scratch`;
export const BOT = 'github-actions[bot]';

const PROGRAM = fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url));
const PATIENCE_MS = process.env.PATIENCE_SECONDS ? Number(process.env.PATIENCE_SECONDS) * SECOND_MS : LAG_MS;
if (!(PATIENCE_MS >= 0)) throw new Error('patience takes a number of seconds.');
/** A run must also get a runner, and one of them waits for its timeout. */
export const RUN_PATIENCE_MS = 5 * PATIENCE_MS;
const POLL_MS = 5 * SECOND_MS;

export const repo = context.repo;
export const github = getOctokit(process.env.GITHUB_TOKEN ?? '');

/** Repeats a probe until it stops throwing, since GitHub's listings and logs trail the truth. */
export async function eventually<T>(probe: () => Promise<T> | T, patienceMs = PATIENCE_MS): Promise<T> {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    try {
      return await probe();
    } catch (error) {
      if (Date.now() >= deadline) throw error;
      await setTimeout(POLL_MS);
    }
  }
}

/** Fields of the repository. */
export async function query<T>(fields: string): Promise<T> {
  const text = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields} } }`;
  return (await github.graphql<{ repository: T }>(text, repo)).repository;
}

/** Runs the committed program on the scratch labels and base, and gives its JSON. */
export function orion<T>(command: string, ...flags: string[]): T {
  const settings = [
    `--label-prefix=${PREFIX}`,
    `--base-branch=${BASE}`,
    `--worker-workflow=${WORKER}`,
    '--orphan-age=0',
  ];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [PROGRAM, command, '--json', ...settings, ...flags],
    { encoding: 'utf8' },
  );
  process.stdout.write(stderr);
  if (!stdout) throw new Error(`${command} ended with ${status}: ${stderr}`);
  return JSON.parse(stdout) as T;
}

export function git(args: string[], input = ''): string {
  const identity = ['-c', `user.name=${BOT}`, '-c', `user.email=41898282+${BOT}@users.noreply.github.com`];
  return execFileSync('git', [...identity, ...args], { input, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** The scratch base shares no history with the repository, so it has no workflow that a push could start. */
export function pushBase(parent?: string): string {
  const blob = git(['hash-object', '-w', '--stdin'], `A scratch branch. Parent: ${parent ?? 'none'}\n`);
  const tree = git(['mktree'], `100644 blob ${blob}\tREADME\n`);
  const sha = git(['commit-tree', tree, ...(parent ? ['-p', parent] : []), '-m', 'Live check']);
  git(['push', 'origin', `${sha}:refs/heads/${BASE}`]);
  return sha;
}

/** Commits by ref, for the refs that start with `refs/` and this. */
export async function refsUnder(start: string): Promise<Record<string, string>> {
  const { data } = await github.rest.git.listMatchingRefs({ ...repo, ref: start });
  return Object.fromEntries(data.map(({ ref, object }) => [ref, object.sha]));
}

export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number }).status;
}
