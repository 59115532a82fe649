import { load } from '../../on-demand.js';
import type { Item } from '../../policy/facts.js';
import { ACTOR, type Actor } from '../graphql.js';
import { allNodes, type Page, PAGE_INFO } from '../paging.js';
import type { Scope } from '../scope.js';

export interface PullNode {
  __typename: string;
  number: number;
  body: string;
  createdAt: string;
  closedAt: string | null;
  mergedAt: string | null;
  mergeCommit: { oid: string } | null;
  baseRefName: string;
  headRefName: string;
  isCrossRepository: boolean;
  pullState: string;
  author: Actor;
  repository: { nameWithOwner: string };
}
export type Happening = { __typename: string; source?: PullNode | null; actor?: Actor; createdAt: string };

/** The parts of an issue that say which pull requests close it. */
export interface Closers {
  closedByPullRequestsReferences: Page<PullNode> | null;
  timelineItems: Page<Happening>;
}

export const PULL_STATE = 'pullState: state closedAt mergedAt mergeCommit { oid } baseRefName';
const PULL = `__typename ... on PullRequest { number body createdAt ${PULL_STATE} headRefName isCrossRepository author ${ACTOR} repository { nameWithOwner } }`;

const happenings = (after: string): string => `
  timelineItems(first: 100, after: ${after}, itemTypes: [CROSS_REFERENCED_EVENT, RENAMED_TITLE_EVENT, REOPENED_EVENT]) {
    ${PAGE_INFO}
    nodes {
      __typename
      ... on CrossReferencedEvent { source { ${PULL} } }
      ... on RenamedTitleEvent { createdAt actor ${ACTOR} }
      ... on ReopenedEvent { createdAt }
    }
  }`;

export const CLOSERS = `closedByPullRequestsReferences(first: 100, includeClosedPrs: true) { ${PAGE_INFO} nodes { ${PULL} } } ${happenings('null')}`;

/** @param repository the issue's, which need not be the scope's */
export async function closersOf(
  { closedByPullRequestsReferences: linked, timelineItems }: Closers,
  repository: string,
  number: number,
  scope: Scope,
): Promise<{ timeline: Happening[]; closers: PullNode[] }> {
  const timeline = await allNodes(
    scope.client.at(repository),
    timelineItems,
    (after) => [`issue(number: ${number})`, happenings(after)],
    'FORBIDDEN',
  );
  // Only a pull request in the issue's own repository counts: anyone can write "fixes" in their own.
  const isLocal = (pull: PullNode | null | undefined): pull is PullNode =>
    pull?.__typename === 'PullRequest' &&
    pull.repository.nameWithOwner.toLowerCase() === repository.toLowerCase();
  const closers = new Map((linked?.nodes ?? []).filter(isLocal).map((pull) => [pull.number, pull]));
  for (const pull of timeline.map(({ source }) => source).filter(isLocal)) {
    if (closers.has(pull.number) || !isWorthReading(pull, scope)) continue;
    const { closedBy } = await load.markdown();
    if (closedBy(pull.body, repository).includes(`#${number}`)) closers.set(pull.number, pull);
  }
  return { timeline, closers: [...closers.values()] };
}

/**
 * Anyone can open a pull request from a fork. Until it is merged, its text matters only while it is open against a base
 * for which GitHub does not read closing keywords itself.
 */
function isWorthReading(pull: PullNode, { repository: { base, defaultBranch } }: Scope): boolean {
  const isUnread = pull.pullState === 'OPEN' && pull.baseRefName === base.name && base.name !== defaultBranch;
  return (
    (!pull.isCrossRepository || pull.mergedAt !== null || isUnread) && /close|fix|resolve/i.test(pull.body)
  );
}

export function pullItemOf({ pullState, closedAt, mergedAt, mergeCommit, baseRefName }: PullNode): Item {
  const open = pullState === 'OPEN';
  return {
    isPull: true,
    open,
    closedAt: !open && closedAt ? Date.parse(closedAt) : undefined,
    merges: mergedAt ? [{ at: Date.parse(mergedAt), into: baseRefName, commit: mergeCommit?.oid }] : [],
  };
}

export function warnOfHiddenPulls({ problems }: Scope): void {
  problems.lacks('pull-requests: read', 'pull requests that close a ticket go unseen');
}
