import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { literal } from '../../src/github/graphql.js';
import type { Checklist } from './checklist.js';
import { PREFIX, type Scratch } from './scratch.js';

const CI = 'live-check-ci.yml';
/** Unlike the scratch base it has the repository's workflows, so a pull request into it gets CI. */
const CI_BASE = `${PREFIX}/ci-base`;
const CI_WORK = `${PREFIX}/ci-work`;

/** A pull request of the default token's: its CI waits for a person's approval, fails, and is re-run. */
export async function checkCi(list: Checklist, scratch: Scratch): Promise<void> {
  const { github, repo, query, eventually, runPatienceMs, step } = scratch;
  const head = await list.step('the default token opens a pull request that has CI', () => openPull(scratch));

  const waiting = await list.step('its CI waits for approval, and REST lists it as action_required', () =>
    eventually(async () => {
      const filter = { status: 'action_required', head_sha: head } as const;
      const { data } = await github.rest.actions.listWorkflowRunsForRepo({ ...repo, ...filter });
      return data.workflow_runs.find(({ path }) => path.includes(CI)) ?? assert.fail('no such run is listed');
    }),
  );
  await list.fact("a run that waits for approval is not among its commit's checks", async () => {
    type Checked = { statusCheckRollup: { contexts: { totalCount: number } } | null };
    const { object } = await query<{ object: Checked }>(
      `object(oid: ${literal(head)}) { ... on Commit { statusCheckRollup { contexts(first: 1) { totalCount } } } }`,
    );
    assert.equal(object.statusCheckRollup?.contexts.totalCount ?? 0, 0);
  });

  const run = { ...repo, run_id: waiting.id };
  /** Gives the number of the attempt that failed. */
  const failsAfter = (attempt: number): Promise<number> =>
    eventually(async () => {
      const { conclusion, run_attempt = 0 } = (await github.rest.actions.getWorkflowRun(run)).data;
      assert.ok(run_attempt > attempt && conclusion === 'failure', `attempt ${run_attempt} is ${conclusion}`);
      return run_attempt;
    }, runPatienceMs);

  step.log(`Approve this run now: ${waiting.html_url}`);
  const approved = await list.step('a person approves the run, and it fails', () => failsAfter(0));
  // A sweep re-runs only a first attempt.
  await list.fact('an approved run is still in its first attempt', () => assert.equal(approved, 1));
  await list.fact('the default token re-runs its failed job, which needs no second approval', async () => {
    await github.rest.actions.reRunWorkflowFailedJobs(run);
    await failsAfter(approved);
  });
}

async function openPull({ github, repo, git }: Scratch): Promise<string> {
  // Checks belong to a commit, so this one must differ from every earlier live check's.
  const head = git(['commit-tree', 'HEAD^{tree}', '-p', 'HEAD', '-m', `Live check ${randomUUID()}`]);
  git(['push', 'origin', `HEAD:refs/heads/${CI_BASE}`, `${head}:refs/heads/${CI_WORK}`]);
  const title = 'Live check: approve the run of Live check CI';
  await github.rest.pulls.create({ ...repo, title, base: CI_BASE, head: CI_WORK, draft: true });
  return head;
}

/**
 * A retry merges the base into its branch, and the default token may not write workflow files.
 * @param without a commit that has none
 */
export async function checkMerge(list: Checklist, { git }: Scratch, without: string): Promise<void> {
  await list.fact('the default token may push a merge of the base that brings in workflow files', () => {
    const merge = git([
      'commit-tree',
      'HEAD^{tree}',
      '-p',
      without,
      '-p',
      'HEAD',
      '-m',
      'Live check: a merge',
    ]);
    for (const commit of [without, merge]) git(['push', 'origin', `${commit}:refs/heads/${PREFIX}/merge`]);
  });
}
