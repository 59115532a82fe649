import assert from 'node:assert/strict';
import { literal } from '../../src/github/graphql.js';
import { NO_COMMIT } from '../../src/policy/decide/base.js';
import { archiveRef } from '../../src/policy/decide/orphans.js';
import { SECOND_MS } from '../../src/policy/time.js';
import type { Checklist } from './checklist.js';
import { BASE, BOT, PREFIX, type Scratch, SCRATCH_LABEL, statusOf, WORKER } from './scratch.js';

type Nodes<T> = { nodes: T[] };

export interface ScratchTicket {
  number: number;
  id: string;
  labelId: string;
}

export async function checkToken(list: Checklist, { github, repo, query, step }: Scratch): Promise<void> {
  await list.fact('viewer names the default token', async () => {
    const { viewer } = await github.graphql<{ viewer: object }>('{ viewer { login databaseId } }');
    assert.deepEqual({ ...viewer }, { login: BOT, databaseId: 41898282 });
  });

  await list.fact('the default token may ask who has write access', async () => {
    const { data } = await github.rest.repos.getCollaboratorPermissionLevel({
      ...repo,
      username: step.env.GITHUB_ACTOR ?? '',
    });
    assert.match(data.permission, /^(admin|write)$/);
  });

  await list.fact('it may ask that over GraphQL too, which spares requests', async () => {
    const { collaborators } = await query<{ collaborators: { edges: { permission: string }[] } }>(
      `collaborators(login: ${literal(step.env.GITHUB_ACTOR ?? '')}, first: 1) { edges { permission } }`,
    );
    assert.match(collaborators.edges[0]?.permission ?? '', /^(ADMIN|MAINTAIN|WRITE)$/);
  });

  await list.fact('a dispatch with an undeclared input gives 422', async () => {
    const { defaultBranchRef } = await query<{ defaultBranchRef: { name: string } }>(
      'defaultBranchRef { name }',
    );
    const request = {
      ...repo,
      workflow_id: WORKER,
      ref: defaultBranchRef.name,
      inputs: { ticket: '0', undeclared: 'x' },
    };
    const status = await github.rest.actions
      .createWorkflowDispatch(request)
      .then(({ status }) => status, statusOf);
    assert.equal(status, 422);
  });
}

export async function checkTracker(
  list: Checklist,
  { github, query, eventually }: Scratch,
  { number, id, labelId }: ScratchTicket,
): Promise<void> {
  await list.fact('labels(query:) finds a label in any letter case', () =>
    eventually(async () => {
      for (const name of [SCRATCH_LABEL.toLowerCase(), SCRATCH_LABEL.toUpperCase()]) {
        const { labels } = await query<{ labels: Nodes<{ id: string }> }>(
          `labels(query: ${literal(name)}, first: 100) { nodes { id } }`,
        );
        assert.ok(
          labels.nodes.some((label) => label.id === labelId),
          `${name} did not find it`,
        );
      }
    }),
  );

  await list.fact('a listing by any of several labels catches up', () =>
    eventually(() =>
      assertListed(
        query,
        number,
        `labels: [${literal(SCRATCH_LABEL)}, ${literal(`${PREFIX}-paused`)}], states: OPEN`,
      ),
    ),
  );

  // Before the comment, so that a timeline which shows the comment would show this event too.
  await list.fact('a label that is already there may be added again', () =>
    github.graphql(
      'mutation($input: AddLabelsToLabelableInput!) { addLabelsToLabelable(input: $input) { clientMutationId } }',
      { input: { labelableId: id, labelIds: [labelId] } },
    ),
  );

  await list.fact("addComment's subject already shows the new comment", async () => {
    type Added = {
      commentEdge: { node: { id: string } };
      subject: { timelineItems: Nodes<{ id?: string }> };
    };
    const { addComment } = await github.graphql<{ addComment: Added }>(
      `mutation($input: AddCommentInput!) { addComment(input: $input) {
        commentEdge { node { id } }
        subject { ... on Issue { timelineItems(first: 100, itemTypes: [ISSUE_COMMENT]) { nodes { ... on IssueComment { id } } } } }
      } }`,
      { input: { subjectId: id, body: 'The live check starts.' } },
    );
    assert.equal(addComment.subject.timelineItems.nodes.at(-1)?.id, addComment.commentEdge.node.id);
  });

  await list.fact('adding it again left no event, and the timeline spells a bot without [bot]', () =>
    eventually(async () => {
      type Item = { __typename: string; by: { __typename: string; login: string } };
      const { issue } = await query<{ issue: { timelineItems: Nodes<Item> } }>(
        `issue(number: ${number}) { timelineItems(first: 100, itemTypes: [LABELED_EVENT, ISSUE_COMMENT]) { nodes {
          __typename
          ... on LabeledEvent { by: actor { __typename login } }
          ... on IssueComment { by: author { __typename login } }
        } } }`,
      );
      const ours = issue.timelineItems.nodes.filter(
        ({ by }) => by.__typename === 'Bot' && by.login === 'github-actions',
      );
      assert.deepEqual(ours.map((item) => item.__typename).sort(), ['IssueComment', 'LabeledEvent']);
    }),
  );
}

/** A sweep reads again only the issues that have changed since the last. */
export async function checkUpdates(
  list: Checklist,
  { github, repo, query, eventually, patienceMs, step }: Scratch,
  { number, id }: ScratchTicket,
): Promise<void> {
  const label = await list.step('a second label is made', () =>
    github.rest.issues.createLabel({ ...repo, name: `${PREFIX}-paused`, color: 'ededed' }),
  );
  const updatedAt = async (): Promise<string> =>
    (await query<{ issue: { updatedAt: string } }>(`issue(number: ${number}) { updatedAt }`)).issue.updatedAt;
  const changes = [
    ['adding', 'addLabelsToLabelable', 'AddLabelsToLabelableInput'],
    ['removing', 'removeLabelsFromLabelable', 'RemoveLabelsFromLabelableInput'],
  ];

  for (const [change, mutation, type] of changes) {
    await list.fact(`${change} a label moves updatedAt, and a listing since then has the issue`, async () => {
      // Times are in whole seconds, and the change before this one must not pass for it.
      await step.pause(Math.min(patienceMs, 5 * SECOND_MS));
      const before = await updatedAt();
      await github.graphql(`mutation($input: ${type}!) { ${mutation}(input: $input) { clientMutationId } }`, {
        input: { labelableId: id, labelIds: [label.data.node_id] },
      });
      await eventually(async () => {
        const after = await updatedAt();
        assert.ok(after > before, `it is still ${before}`);
        await assertListed(query, number, `filterBy: { since: ${literal(after)} }`);
      });
    });
  }
}

async function assertListed(query: Scratch['query'], ticket: number, filter: string): Promise<void> {
  const { issues } = await query<{ issues: Nodes<{ number: number }> }>(
    `issues(${filter}, first: 100) { nodes { number } }`,
  );
  assert.ok(
    issues.nodes.some(({ number }) => number === ticket),
    `not listed by ${filter}`,
  );
}

/** @param tips the scratch base's first commit, and the one that it has moved to */
export async function checkRefs(
  list: Checklist,
  { github, repo, query, eventually, refsUnder, git }: Scratch,
  ticket: number,
  [first, second]: [string, string],
): Promise<void> {
  await list.fact("the activity log has a branch's creation, its pushes and their pusher", () =>
    eventually(async () => {
      const { data } = await github.rest.repos.listActivities({ ...repo, ref: `refs/heads/${BASE}` });
      assert.deepEqual(
        data.slice(0, 2).map(({ before, after, actor }) => [before, after, actor?.login]),
        [
          [first, second, BOT],
          [NO_COMMIT, first, BOT],
        ],
      );
    }),
  );

  await list.fact('REST says whether a branch is protected', async () => {
    const { data } = await github.rest.repos.getBranch({ ...repo, branch: BASE });
    assert.equal(data.protected, false);
  });

  const update = async (...refUpdates: object[]): Promise<unknown> =>
    github.graphql('mutation($input: UpdateRefsInput!) { updateRefs(input: $input) { clientMutationId } }', {
      input: { repositoryId: (await query<{ id: string }>('id')).id, refUpdates },
    });
  const archived = async (name: string): Promise<string | undefined> =>
    (await refsUnder(name.slice('refs/'.length)))[name];
  const makeArchive = async (sha: string): Promise<void> => {
    const name = archiveRef(ticket, sha);
    await update({ name, beforeOid: NO_COMMIT, afterOid: sha });
    await eventually(async () => assert.equal(await archived(name), sha));
  };

  await list.fact('updateRefs changes nothing when one beforeOid is stale', async () => {
    const archive = archiveRef(ticket, first);
    const deletion = { name: `refs/heads/${BASE}`, beforeOid: first, afterOid: NO_COMMIT, force: true };
    await assert.rejects(update({ name: archive, beforeOid: NO_COMMIT, afterOid: first }, deletion));
    assert.equal(await archived(archive), undefined);
    assert.equal((await refsUnder(`heads/${BASE}`))[`refs/heads/${BASE}`], second);
  });

  await list.fact('updateRefs creates a ref under refs/orion/removed/, and REST reads it', () =>
    makeArchive(first),
  );

  // The default token may not write workflow files. A worker's branch has them, and the scratch base has none.
  await list.fact('the default token may also archive a commit that has workflow files', () =>
    makeArchive(git(['rev-parse', 'HEAD'])),
  );
}

/** @param run one that a dispatch started, and that has failed */
export async function checkFailedRun(
  list: Checklist,
  { github, repo, query, eventually }: Scratch,
  run: number,
): Promise<void> {
  await list.fact('resource(url:) finds a workflow run, and how it ended', () =>
    eventually(async () => {
      const { url } = await query<{ url: string }>('url');
      const { resource } = await github.graphql<{ resource: { checkSuite?: object } | null }>(
        `{ resource(url: ${literal(`${url}/actions/runs/${run}`)}) { ... on WorkflowRun { checkSuite { status conclusion } } } }`,
      );
      assert.deepEqual({ ...resource?.checkSuite }, { status: 'COMPLETED', conclusion: 'FAILURE' });
    }),
  );

  await list.fact(
    "a dispatched run's check hangs on the default branch, and names its event and file",
    async () => {
      const { data } = await github.rest.actions.getWorkflowRun({ ...repo, run_id: run });
      type Suite = { workflowRun: { event: string; file: { path: string } | null } | null };
      const { object } = await query<{ object: { checkSuites: Nodes<Suite> } }>(
        `object(oid: ${literal(data.head_sha)}) { ... on Commit { checkSuites(last: 100) { nodes { workflowRun { event file { path } } } } } }`,
      );
      const own = object.checkSuites.nodes.find(({ workflowRun }) =>
        workflowRun?.file?.path.endsWith(WORKER),
      );
      assert.equal(own?.workflowRun?.event, 'workflow_dispatch');
    },
  );
}

export async function checkTimedOutRun(
  list: Checklist,
  { github, repo }: Scratch,
  run: number,
  conclusion: string | null,
): Promise<void> {
  await list.fact('a run that times out ends as cancelled, with annotations that name nobody', async () => {
    assert.equal(conclusion, 'cancelled');
    const { data } = await github.rest.actions.listJobsForWorkflowRun({ ...repo, run_id: run });
    const notes = await github.rest.checks.listAnnotations({ ...repo, check_run_id: data.jobs[0]!.id });
    assert.notEqual(notes.data.length, 0, 'it has no annotation');
    for (const { message } of notes.data) assert.doesNotMatch(message ?? '', /by @/);
  });
}

export async function checkDraft(
  list: Checklist,
  { github, query, eventually }: Scratch,
  ticket: ScratchTicket,
  pull: number,
): Promise<void> {
  const referenced = (target: string, by: number): Promise<void> =>
    eventually(async () => {
      const { item } = await query<{ item: { timelineItems: Nodes<{ source: { number: number } }> } }>(
        `item: ${target} { timelineItems(first: 100, itemTypes: [CROSS_REFERENCED_EVENT]) { nodes {
          ... on CrossReferencedEvent { source { ... on Issue { number } ... on PullRequest { number } } }
        } } }`,
      );
      assert.ok(
        item.timelineItems.nodes.some(({ source }) => source.number === by),
        'there is none',
      );
    });

  await list.fact('a closing keyword off the default branch leaves a cross-reference', () =>
    referenced(`issue(number: ${ticket.number})`, pull),
  );

  // This is how a report from CI finds the ticket that published its pull request.
  await list.fact('a mention that an edit adds to a comment leaves a cross-reference', async () => {
    const { addComment } = await github.graphql<{ addComment: { commentEdge: { node: { id: string } } } }>(
      'mutation($input: AddCommentInput!) { addComment(input: $input) { commentEdge { node { id } } } }',
      { input: { subjectId: ticket.id, body: 'The worker left a draft.' } },
    );
    await github.graphql(
      'mutation($input: UpdateIssueCommentInput!) { updateIssueComment(input: $input) { clientMutationId } }',
      { input: { id: addComment.commentEdge.node.id, body: `The worker left the draft #${pull}.` } },
    );
    await referenced(`pullRequest(number: ${pull})`, ticket.number);
  });
}
