import { load } from '../../on-demand.js';
import type { Item, Links } from '../../policy/facts.js';
import { MAX_BLOCKERS, parseReference } from '../../policy/references.js';
import { answersFor, type Batched, orThrow, readPooled } from '../batches.js';
import { cutShort } from '../client.js';
import { ACTOR, type Actor, errorsAt, isDenial, loginOf, nodeOf, repositoryField } from '../graphql.js';
import { allNodes, type Page, PAGE_INFO } from '../paging.js';
import type { Scope } from '../scope.js';
import { CLOSERS, type Closers, closersOf, pullItemOf, warnOfHiddenPulls } from './closers.js';
import type { Place } from './items.js';

export interface LinksNode extends Closers {
  body: string;
  createdAt: string;
  lastEditedAt: string | null;
  blockedBy: Page<{ number: number; repository: { nameWithOwner: string; isPrivate: boolean } }>;
  userContentEdits: Page<{ editedAt: string; editor: Actor }> | null;
  takings: { nodes: (Taking | null)[] };
}

type Taking = { __typename: string; createdAt: string; actor?: Actor; assignee?: Actor };

const ASSIGNEE = `assignee { ... on User ${ACTOR} }`;

const edits = (after: string): string =>
  `userContentEdits(first: 100, after: ${after}) { ${PAGE_INFO} nodes { editedAt editor ${ACTOR} } }`;

export const LINKS_FRAGMENT = `fragment Links on Issue {
  body createdAt lastEditedAt ${CLOSERS} ${edits('null')}
  blockedBy(first: ${MAX_BLOCKERS}) { ${PAGE_INFO} nodes { number repository { nameWithOwner isPrivate } } }
  takings: timelineItems(last: 100, itemTypes: [ASSIGNED_EVENT, UNASSIGNED_EVENT, SUB_ISSUE_ADDED_EVENT]) { nodes {
    __typename
    ... on AssignedEvent { createdAt actor ${ACTOR} ${ASSIGNEE} }
    ... on UnassignedEvent { ${ASSIGNEE} }
    ... on SubIssueAddedEvent { createdAt actor ${ACTOR} }
  } }
}`;

/** Text without one of these names no issue, which spares loading the Markdown parser. */
const MAY_REFER = /[#＃]|gh-\d|\/(?:issues|pull)\//i;

const LINKS: Batched<Place, { node: LinksNode | null; hidden: boolean }> = {
  query: (places) => {
    const fields = places.map(({ repository, number }, index) =>
      repositoryField(`r${index}`, repository, `links: issue(number: ${number}) { ...Links }`),
    );
    return { fields: fields.join(' '), fragments: LINKS_FRAGMENT };
  },
  pick: (reply, _, index) => {
    const path = [`r${index}`, 'links'];
    const hidden = errorsAt(reply, ...path).some(
      (error) => isDenial(error) && !error.path?.includes('blockedBy'),
    );
    return { node: nodeOf<LinksNode>(reply, path, 'FORBIDDEN'), hidden };
  },
};

export async function readLinks(numbers: number[], scope: Scope): Promise<Map<number, Links>> {
  const places = new Map(numbers.map((number) => [number, { repository: scope.repository.name, number }]));
  const results = await readPooled([...places.values()], LINKS, scope.client);
  return answersFor(
    numbers,
    (number) => `what #${number} links to`,
    scope.problems,
    async (number) => {
      const { node, hidden } = orThrow(results.get(places.get(number)!));
      if (hidden) warnOfHiddenPulls(scope);
      return { ...(await linksOf(node, number, scope)).links, hidden };
    },
  );
}

/** A ticket's links, and the state of the pull requests among them. */
export async function linksOf(
  node: LinksNode | null,
  number: number,
  scope: Scope,
): Promise<{ links: Links; items: Map<string, Item> }> {
  // A ticket that is gone links to nothing. The read before any write finds that it is gone.
  if (!node) return { links: { blockers: [], pulls: [], edits: [], hidden: false }, items: new Map() };
  const { name } = scope.repository;
  const { timeline, closers } = await closersOf(node, name, number, scope);
  if (node.lastEditedAt && !node.userContentEdits) throw cutShort();
  const changes = node.userContentEdits
    ? await allNodes(scope.client, node.userContentEdits, (after) => [
        `issue(number: ${number})`,
        edits(after),
      ])
    : [];
  const blockers = MAY_REFER.test(node.body)
    ? (await load.markdown()).blockersIn(node.body, name, number)
    : [];
  const linked = node.blockedBy.nodes.flatMap((blocker) =>
    !blocker || (blocker.repository.isPrivate && scope.isShownPublicly)
      ? []
      : (parseReference(`${blocker.repository.nameWithOwner}#${blocker.number}`, name) ?? []),
  );
  const links: Links = {
    blockers: blockers.slice(0, MAX_BLOCKERS),
    linked: linked.length > 0 ? linked : undefined,
    tooMany: blockers.length > MAX_BLOCKERS || node.blockedBy.pageInfo.hasNextPage || undefined,
    pulls: closers.map(({ number, author, createdAt, headRefName, isCrossRepository }) => ({
      number,
      author: loginOf(author),
      openedAt: Date.parse(createdAt),
      branch: isCrossRepository ? undefined : headRefName,
    })),
    mentioned:
      closers.length > 0 || timeline.some(({ source }) => source?.__typename === 'PullRequest') || undefined,
    edits: [
      // Once an issue has been edited, its first text is listed as an edit too.
      ...changes
        .filter(({ editedAt }) => editedAt !== node.createdAt)
        .map(({ editedAt, editor }) => ({ at: Date.parse(editedAt), by: loginOf(editor) })),
      ...timeline
        .filter((item) => item.__typename === 'RenamedTitleEvent')
        .map(({ createdAt, actor }) => ({ at: Date.parse(createdAt), by: loginOf(actor) })),
    ],
    takers: takersIn(node.takings.nodes),
    hidden: false,
  };
  return { links, items: new Map(closers.map((pull) => [`#${pull.number}`, pullItemOf(pull)])) };
}

function takersIn(events: (Taking | null)[]): Links['takers'] {
  const assigned = new Map<string, Taking>();
  for (const event of events) if (event?.assignee?.login) assigned.set(loginOf(event.assignee), event);
  const takings = [
    ...[...assigned].flatMap(([login, event]) => (loginOf(event.actor) === login ? [event] : [])),
    ...events.flatMap((event) => (event?.__typename === 'SubIssueAddedEvent' ? [event] : [])),
  ];
  const takers = takings.map(({ createdAt, actor }) => ({ at: Date.parse(createdAt), by: loginOf(actor) }));
  return takers.length > 0 ? takers : undefined;
}
