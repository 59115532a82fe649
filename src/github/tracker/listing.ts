import pMap from 'p-map';
import { asFailure } from '../../errors.js';
import type { Filter, Listed, Page } from '../../ports.js';
import { Pager, SIDE_BY_SIDE } from '../batches.js';
import { cutShort, type Reply } from '../client.js';
import { literal, needing, nodeOf } from '../graphql.js';
import { PAGE_INFO } from '../paging.js';
import type { Scope } from '../scope.js';
import {
  HEAD,
  labelsOn,
  maskTickets,
  TICKET_FRAGMENT,
  unmaskedTicketOf,
  wasLabelled,
  type IssueHead,
  type IssueNode,
} from './issue.js';

type Stub = Pick<IssueNode, 'number' | 'state' | 'updatedAt'>;

interface Listing {
  /** One that was too heavy to read has no `node`, and one that came back broken no `head` either. */
  issues: (Stub & { head?: IssueHead; node?: IssueNode })[];
  total: number;
  next?: string;
}

/** An issue that GitHub fails on is read later, by itself. */
const leaveForLater = (error: unknown): undefined => void asFailure(error);

export async function* listIssues(
  filter: Filter,
  wanted: (issue: Listed) => boolean,
  scope: Scope,
): AsyncGenerator<Page> {
  const choice = choiceOf(filter, scope);
  if (!choice) return;
  const pager = new Pager();
  let after = 'after' in filter ? filter.after : undefined;
  const read = async (size: number, whole = true): Promise<Listing> => {
    const inRepository = `issues(${choice}, orderBy: { field: UPDATED_AT, direction: ASC }, first: ${size}, after: ${literal(after ?? null)}) {
      totalCount ${PAGE_INFO} numbers: nodes { number state updatedAt } nodes { ${whole ? '...Ticket' : HEAD} } }`;
    return listingIn(
      await scope.client.queryAbout(size, { inRepository, fragments: whole ? TICKET_FRAGMENT : '' }),
    );
  };
  do {
    const listing = await pager.next(read, () => read(1, false));
    after = listing.next;
    yield await pageOf(listing, wanted, scope);
  } while (after !== undefined);
}

/** The arguments of the listing, or nothing if it cannot have any issue. */
function choiceOf(filter: Filter, { labels }: Scope): string | undefined {
  if ('since' in filter) return `filterBy: { since: ${literal(new Date(filter.since).toISOString())} }`;
  const names = filter.labels.flatMap((label) => (labels[label] ? [literal(labels[label].name)] : []));
  return names[0] && `labels: [${names.join(', ')}], states: ${filter.open ? 'OPEN' : 'CLOSED'}`;
}

function listingIn(reply: Reply): Listing {
  const field = <T>(...path: (string | number)[]): T =>
    needing('issues: write', () => nodeOf<T>(reply, ['repository', 'issues', ...path]))!;
  const issues = field<(Stub | null)[]>('numbers').map((issue, index) => {
    if (!issue) throw cutShort();
    try {
      const head = field<IssueNode | null>('nodes', index) ?? undefined;
      return { ...issue, head, node: head?.timelineItems && head };
    } catch (error) {
      return { ...issue, node: leaveForLater(error) };
    }
  });
  return {
    issues,
    total: field<number>('totalCount'),
    next: field<boolean>('pageInfo', 'hasNextPage') ? field<string>('pageInfo', 'endCursor') : undefined,
  };
}

function listedOf({ number, state, updatedAt, head, node }: Listing['issues'][number], scope: Scope): Listed {
  const labels = head ? labelsOn(head, scope) : [];
  const long = node ? node.timelineItems.pageInfo.hasNextPage : head !== undefined;
  return {
    number,
    long,
    labelled: !head || labels.length > 0 || (long && !!node && wasLabelled(node, scope)),
    isOver: state === 'CLOSED' && !labels.includes('pending'),
    changedAt: Date.parse(updatedAt),
  };
}

async function pageOf(listing: Listing, isWanted: (issue: Listed) => boolean, scope: Scope): Promise<Page> {
  const readWhole = async (issue: Listing['issues'][number]): Promise<Page['issues'][number]> => {
    const listed = listedOf(issue, scope);
    const wanted = isWanted(listed);
    const ticket =
      wanted && issue.node ? await unmaskedTicketOf(issue.node, scope).catch(leaveForLater) : undefined;
    return { ...listed, wanted, ticket };
  };
  const issues = await pMap(listing.issues, readWhole, { concurrency: SIDE_BY_SIDE });
  await maskTickets(
    issues.flatMap(({ ticket }) => ticket ?? []),
    scope,
  );
  return { ...listing, issues };
}
