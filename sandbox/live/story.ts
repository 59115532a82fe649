import assert from 'node:assert/strict';
import { decodeRecord, opensWithRecord } from '../../src/github/tracker/records.js';
import { archiveRef } from '../../src/policy/decide/orphans.js';
import type { Entry } from '../../src/policy/history/record.js';
import type { Report } from '../../src/report/json.js';
import type { Checklist } from './checklist.js';
import {
  checkDraft,
  checkFailedRun,
  checkRefs,
  checkTimedOutRun,
  checkToken,
  checkTracker,
  checkUpdates,
  type ScratchTicket,
} from './facts.js';
import { checkLog } from './logs.js';
import { checkMerge } from './pulls.js';
import { BASE, PREFIX, type Scratch, SCRATCH_LABEL, WORK } from './scratch.js';

/** Tells the clean-up of the ticket, which a listing may not show yet. */
export const TICKET_VARIABLE = 'ORION_LIVE_TICKET';

/** One ticket's life: a failure, a retry that dies while publishing, and a redelivery that succeeds. */
export async function playStory(list: Checklist, scratch: Scratch): Promise<void> {
  const { github, repo, query, eventually, orion, git, pushBase, refsUnder } = scratch;
  const sweepUntil = (check: (report: Report) => unknown): Promise<unknown> =>
    eventually(async () => check(await orion<Report>('sweep')));

  const first = await list.step('the scratch base is pushed', () => pushBase());
  await checkMerge(list, scratch, first);
  const issue = await list.step('the scratch ticket is opened', () => openTicket(scratch));
  const ticket = issue.number;
  await checkToken(list, scratch);
  await checkTracker(list, scratch, issue);
  await checkUpdates(list, scratch, issue);

  await list.step('requeue queues the ticket', () => orion('requeue', `--ticket=${ticket}`));
  const failed = await list.step("a dispatch gives its run's id, and the first attempt ends", () =>
    attemptEnded(scratch, ticket, 1),
  );
  await checkLog(list, scratch, failed.id);
  await checkFailedRun(list, scratch, failed.id);
  const report = await list.step('a post step sees job.status, and reports the failure', () =>
    reported(scratch, ticket, 'failed'),
  );
  await list.fact('a post step can name the step that failed', () =>
    assert.match(report.reason ?? '', /Fail on purpose/),
  );

  await list.step('a sweep leaves the ticket alone while the base stands still', () =>
    sweepUntil(({ tickets }) =>
      assert.equal(tickets.find(({ number }) => number === ticket)?.decision.reason, 'base-unmoved'),
    ),
  );
  await list.fact('that sweep diagnosed the failure from its job', () =>
    eventually(async () =>
      assert.ok((await entries(scratch, ticket, 'diagnosis'))[0]?.job, 'no job is on record'),
    ),
  );
  const second = await list.step('the base moves', () => pushBase(first));
  await checkRefs(list, scratch, ticket, [first, second]);
  await list.step('a sweep retries the ticket', () =>
    sweepUntil(({ requeued }) => assert.deepEqual(requeued, [ticket])),
  );

  const dead = await list.step('the second attempt ends', () => attemptEnded(scratch, ticket, 2));
  await checkTimedOutRun(list, scratch, dead.id, dead.conclusion);
  const { sha, pull } = await list.step('it left a branch and a draft', () => findOrphan(scratch));
  await checkDraft(list, scratch, issue, pull);
  await list.fact('its post step reported nothing', async () =>
    assert.equal((await entries(scratch, ticket, 'report')).length, 1),
  );

  await list.step('a sweep removes the orphan', () =>
    sweepUntil(({ orphansRemoved }) => assert.deepEqual(orphansRemoved, [WORK])),
  );
  await list.fact('the branch is gone, and its draft is closed', () =>
    eventually(async () => {
      assert.deepEqual(await refsUnder(`heads/${WORK}`), {});
      const { pullRequest } = await query<{ pullRequest: { state: string } }>(
        `pullRequest(number: ${pull}) { state }`,
      );
      assert.equal(pullRequest.state, 'CLOSED');
    }),
  );
  await list.fact('git fetches the removed work from its archive', () => {
    git(['fetch', 'origin', archiveRef(ticket, sha)]);
    assert.equal(git(['rev-parse', 'FETCH_HEAD']), sha);
  });

  await list.step('the ticket is redelivered once', () =>
    sweepUntil(async () => assert.equal((await entries(scratch, ticket, 'redelivery')).length, 1)),
  );
  await list.step('the third attempt ends', () => attemptEnded(scratch, ticket, 3));
  await list.step('its post step reports done, and takes the labels off', async () => {
    await reported(scratch, ticket, 'done');
    const { data } = await github.rest.issues.get({ ...repo, issue_number: ticket });
    const names = data.labels.map((label) => (typeof label === 'string' ? label : label.name));
    assert.deepEqual(
      names.filter((name) => name?.startsWith(PREFIX)),
      [SCRATCH_LABEL],
    );
  });
}

async function openTicket({ github, repo, step }: Scratch): Promise<ScratchTicket> {
  const label = await github.rest.issues.createLabel({
    ...repo,
    name: SCRATCH_LABEL,
    color: 'ededed',
    description: 'Made by the live check',
  });
  const { data } = await github.rest.issues.create({
    ...repo,
    title: 'Live check of orion-retry',
    body: 'A scratch ticket. The live check closes it when it is done.',
    labels: [SCRATCH_LABEL],
  });
  step.exportVariable(TICKET_VARIABLE, `${data.number}`);
  return { number: data.number, id: data.node_id, labelId: label.data.node_id };
}

/** The ticket's records of one kind, oldest first. */
async function entries<Kind extends Entry['kind']>(
  { query }: Scratch,
  ticket: number,
  kind: Kind,
): Promise<(Entry & { kind: Kind })[]> {
  const { issue } = await query<{ issue: { timelineItems: { nodes: { body: string }[] } } }>(
    `issue(number: ${ticket}) { timelineItems(first: 100, itemTypes: [ISSUE_COMMENT]) { nodes { ... on IssueComment { body } } } }`,
  );
  return issue.timelineItems.nodes
    .filter(({ body }) => opensWithRecord(body))
    .map(({ body }) => decodeRecord(body).content)
    .flatMap((record) => (typeof record === 'string' ? [] : record.entries))
    .filter((entry): entry is Entry & { kind: Kind } => entry.kind === kind)
    .sort((a, b) => a.at - b.at);
}

function reported(scratch: Scratch, ticket: number, outcome: string): Promise<Entry & { kind: 'report' }> {
  return scratch.eventually(async () => {
    const report = (await entries(scratch, ticket, 'report')).at(-1);
    assert.equal(report?.outcome, outcome);
    return report;
  });
}

async function attemptEnded(
  scratch: Scratch,
  ticket: number,
  attempt: number,
): Promise<{ id: number; conclusion: string | null }> {
  const { github, repo, eventually, runPatienceMs } = scratch;
  const id = await eventually(async () => {
    const run = (await entries(scratch, ticket, 'dispatch'))[attempt - 1]?.run;
    assert.ok(run, 'no dispatched run is on record');
    return Number(run);
  });
  return eventually(async () => {
    const { data } = await github.rest.actions.getWorkflowRun({ ...repo, run_id: id });
    assert.equal(data.status, 'completed');
    return { id, conclusion: data.conclusion };
  }, runPatienceMs);
}

async function findOrphan({ github, repo, refsUnder }: Scratch): Promise<{ sha: string; pull: number }> {
  const sha = (await refsUnder(`heads/${WORK}`))[`refs/heads/${WORK}`];
  assert.ok(sha, 'there is no branch');
  const { data } = await github.rest.pulls.list({ ...repo, base: BASE, head: `${repo.owner}:${WORK}` });
  assert.ok(data[0]?.draft, 'there is no draft. May Actions create pull requests in this repository?');
  return { sha, pull: data[0].number };
}
