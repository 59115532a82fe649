import { minBy } from 'es-toolkit';
import { when } from '../../errors.js';
import type { Review } from '../../policy/facts.js';
import { isPerson } from '../../policy/rules.js';
import { SECOND_MS } from '../../policy/time.js';
import { answersFor, type Batched, orThrow, readInBatches } from '../batches.js';
import { ACTOR, type Actor, fieldOf, isDenied, loginOf, nodeOf, timeOf } from '../graphql.js';
import type { Scope } from '../scope.js';
import { HEAD_DATE, type HeadDate, pushedAtOf } from '../tracker/items.js';
import { checksOnHead, hasRunSince, type Head, rollupField } from './head-checks.js';

interface ReviewNode extends HeadDate, Head {
  state: string;
  headRefName: string;
  baseRefName: string;
  isCrossRepository: boolean;
  mergeable: keyof typeof MERGES;
  isInMergeQueue: boolean;
  autoMergeRequest: object | null;
  opinions: { nodes: ({ state: string; submittedAt: string; author: Actor } | null)[] } | null;
  ejections: { nodes: ({ createdAt: string } | null)[] };
}
type Waiting = { head_sha: string; workflow_id: number; created_at: string };

const MERGES = { MERGEABLE: 'cleanly', CONFLICTING: 'conflicts', UNKNOWN: 'unknown' } as const;
const MERGE_TEST_MS = 2 * SECOND_MS;

const pullsWith = (fields: (number: number) => string) => (numbers: number[]) => ({
  inRepository: numbers.map((pull) => `p${pull}: pullRequest(number: ${pull}) { ${fields(pull)} }`).join(' '),
});

const REVIEWS: Batched<number, ReviewNode | 'hidden' | null> = {
  // Sixty take GitHub about eight of its ten seconds.
  size: 25,
  query: pullsWith(
    (number) => `number state headRefOid headRefName baseRefName isCrossRepository ${HEAD_DATE}
      mergeable isInMergeQueue autoMergeRequest { mergeMethod }
      opinions: latestOpinionatedReviews(first: 100, writersOnly: true) { nodes { state submittedAt author ${ACTOR} } }
      ejections: timelineItems(last: 1, itemTypes: [REMOVED_FROM_MERGE_QUEUE_EVENT]) {
        nodes { ... on RemovedFromMergeQueueEvent { createdAt } }
      }
      statusCheckRollup { ${rollupField(number, 'null')} }`,
  ),
  pick: (reply, number) => {
    const path = ['repository', `p${number}`];
    try {
      const node = nodeOf<ReviewNode>(reply, path, 'FORBIDDEN');
      if (!node) return null;
      // Some checks may be hidden. A hidden approval must not pass for none.
      for (const field of ['opinions', 'autoMergeRequest']) fieldOf(reply, [...path, field]);
      return { ...node, rollupDenied: isDenied(reply, ...path, 'statusCheckRollup') };
    } catch (error) {
      return when('denied', () => 'hidden' as const)(error);
    }
  },
};

const MERGEABILITY: Batched<number, Pick<ReviewNode, 'headRefOid' | 'mergeable'> | null> = {
  query: pullsWith(() => 'headRefOid mergeable'),
  pick: (reply, number) => nodeOf(reply, ['repository', `p${number}`]),
};

export async function readReviews(numbers: number[], scope: Scope): Promise<Map<number, Review | null>> {
  const results = await readInBatches(numbers, REVIEWS, scope.client);
  const open = [...results.values()].flatMap((found) =>
    found && found !== 'hidden' && 'state' in found && found.state === 'OPEN' ? found : [],
  );
  const waiting = open.length > 0 ? await runsAwaitingApproval(open, scope) : [];
  await askAgainIfUnknown(open, scope);
  return answersFor(
    numbers,
    (number) => `the pull request #${number}`,
    scope.problems,
    (number) => {
      const found = orThrow(results.get(number));
      if (found !== 'hidden') return found && reviewOf(found, waiting, scope);
      scope.problems.lacks('pull-requests: read', 'pull requests are not followed to their merge');
      return null;
    },
  );
}

/** GitHub tries a merge only when asked. On a busy base, a sweep that asked once would never see a conflict. */
async function askAgainIfUnknown(nodes: ReviewNode[], { client }: Scope): Promise<void> {
  const unknown = nodes.filter(({ mergeable }) => mergeable === 'UNKNOWN');
  if (unknown.length === 0) return;
  await client.manners.pause(MERGE_TEST_MS);
  const answers = await readInBatches(
    unknown.map(({ number }) => number),
    MERGEABILITY,
    client,
  );
  for (const node of unknown) {
    const again = answers.get(node.number);
    if (again && 'mergeable' in again && again.headRefOid === node.headRefOid)
      node.mergeable = again.mergeable;
  }
}

/** Such runs have no checks, and only REST lists them. Gives nothing for lack of `actions: read`. */
function runsAwaitingApproval(nodes: ReviewNode[], { client }: Scope): Promise<Waiting[] | undefined> {
  const earliest = minBy(nodes, ({ createdAt }) => Date.parse(createdAt))!.createdAt;
  const filter = { status: 'action_required', created: `>=${earliest}`, per_page: 100 } as const;
  return client
    .read((octokit, repo) =>
      octokit.paginate(octokit.rest.actions.listWorkflowRunsForRepo, { ...repo, ...filter }),
    )
    .catch(when('denied', () => undefined));
}

async function reviewOf(node: ReviewNode, waiting: Waiting[] | undefined, scope: Scope): Promise<Review> {
  const head = node.headRefOid;
  const { checks, contexts, lacks } = await checksOnHead(node, scope);
  if (!waiting) lacks.push('actions: read');

  // A run stays on that list after a person's act has started its workflow again.
  const awaited = waiting?.findLast(
    (run) => run.head_sha === head && !hasRunSince(contexts, run.workflow_id, Date.parse(run.created_at)),
  );
  const ejectedAt = timeOf(node.ejections.nodes[0]?.createdAt) ?? 0;
  // The event also marks a merge from the queue.
  const isEjected = node.state === 'OPEN' && !node.isInMergeQueue && ejectedAt > pushedAtOf(node);
  return {
    head,
    branch: node.isCrossRepository ? undefined : node.headRefName,
    base: node.baseRefName,
    merges: MERGES[node.mergeable],
    checks,
    requiresChecks: contexts.some(({ isRequired }) => isRequired),
    lacks: lacks.length > 0 ? lacks : undefined,
    awaitsApprovalSince: timeOf(awaited?.created_at),
    changesRequested: opinionsOn(node, 'CHANGES_REQUESTED')[0],
    ejectedAt: isEjected ? ejectedAt : undefined,
    handsOff: handsOffOf(node, scope),
  };
}

/** Oldest first. */
function opinionsOn({ opinions }: ReviewNode, state: string): { by: string; at: number }[] {
  return (opinions?.nodes ?? [])
    .flatMap((review) =>
      review?.state === state ? { by: loginOf(review.author), at: Date.parse(review.submittedAt) } : [],
    )
    .sort((a, b) => a.at - b.at);
}

function handsOffOf(node: ReviewNode, { repository }: Scope): Review['handsOff'] {
  if (node.isInMergeQueue) return 'merge-queue';
  if (node.autoMergeRequest) return 'auto-merge';
  return opinionsOn(node, 'APPROVED').some(({ by }) => isPerson(by, repository)) ? 'approved' : undefined;
}
