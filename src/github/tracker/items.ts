import { clamp } from 'es-toolkit';
import type { Item } from '../../policy/facts.js';
import { answersFor, orThrow, readPooled, type Batched } from '../batches.js';
import {
  ACTOR,
  errorsAt,
  fieldOf,
  isDenied,
  loginOf,
  nodeOf,
  repositoryField,
  timeOf,
  type Actor,
} from '../graphql.js';
import type { Scope } from '../scope.js';
import {
  CLOSERS,
  closersOf,
  PULL_STATE,
  pullItemOf,
  warnOfHiddenPulls,
  type Closers,
  type PullNode,
} from './closers.js';

type IssueItem = Closers & {
  state: string;
  closedAt: string | null;
};
export interface HeadDate {
  createdAt: string;
  updatedAt: string;
  commits: { nodes: ({ commit: { committedDate: string } } | null)[] };
}
type PullItem = PullNode & HeadDate & { closings: { nodes: ({ actor: Actor } | null)[] } };

export interface Place {
  repository: string;
  number: number;
}

export const HEAD_DATE = 'createdAt updatedAt commits(last: 1) { nodes { commit { committedDate } } }';

const ITEM_FRAGMENT = `fragment Item on IssueOrPullRequest {
  ... on Issue { state closedAt ${CLOSERS} }
  ... on PullRequest { ${PULL_STATE} ${HEAD_DATE} closings: timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent { actor ${ACTOR} } } } }
}`;

const ITEMS: Batched<Place, { node: IssueItem | PullItem | null; isPrivate?: boolean; hidden: boolean }> = {
  query: (places) => {
    const fields = places.map(({ repository, number }, index) =>
      repositoryField(
        `r${index}`,
        repository,
        `isPrivate item: issueOrPullRequest(number: ${number}) { ...Item }`,
      ),
    );
    return { fields: fields.join(' '), fragments: ITEM_FRAGMENT };
  },
  pick: (reply, _, index) => {
    const path = [`r${index}`, 'item'];
    const hidden = isDenied(reply, ...path);
    const unseen = errorsAt(reply, ...path).some(
      ({ type, path }) => (type === 'NOT_FOUND' || type === 'FORBIDDEN') && path && path.length <= 2,
    );
    if (unseen) return { node: null, hidden };
    return {
      node: nodeOf(reply, path, 'FORBIDDEN'),
      isPrivate: fieldOf(reply, [`r${index}`, 'isPrivate']) !== false,
      hidden,
    };
  },
};

export async function readItems(references: string[], scope: Scope): Promise<Map<string, Item | null>> {
  const { name } = scope.repository;
  const places = new Map(
    references.map((reference): [string, Place] => {
      const [repository, number] = reference.split('#');
      return [reference, { repository: repository || name, number: Number(number) }];
    }),
  );
  const results = await readPooled([...places.values()], ITEMS, scope.client);
  return answersFor(references, String, scope.problems, (reference) => {
    const place = places.get(reference)!;
    const { node, isPrivate, hidden } = orThrow(results.get(place));
    if (hidden && place.repository === name) warnOfHiddenPulls(scope);
    if (!node || (isPrivate && scope.isShownPublicly)) return null;
    if ('pullState' in node)
      return {
        ...pullItemOf(node),
        closedBy: loginOf(node.closings.nodes[0]?.actor),
        pushedAt: pushedAtOf(node),
      };
    return issueItemOf(node, place, scope);
  });
}

/** A commit's date is whatever its maker wrote, but its push cannot have come after the pull request's last change. */
export function pushedAtOf({ createdAt, updatedAt, commits }: HeadDate): number {
  const committedAt = timeOf(commits.nodes[0]?.commit.committedDate) ?? 0;
  return clamp(committedAt, Date.parse(createdAt), Date.parse(updatedAt));
}

async function issueItemOf(node: IssueItem, { repository, number }: Place, scope: Scope): Promise<Item> {
  if (node.state !== 'OPEN')
    return { isPull: false, open: false, closedAt: timeOf(node.closedAt) ?? 0, merges: [] };

  const { timeline, closers } = await closersOf(node, repository, number, scope);
  const openedAt =
    timeOf(timeline.findLast(({ __typename }) => __typename === 'ReopenedEvent')?.createdAt) ?? 0;
  const merges = closers.flatMap((pull) => pullItemOf(pull).merges).filter(({ at }) => at > openedAt);
  return { isPull: false, open: true, merges: merges.sort((a, b) => b.at - a.at) };
}
