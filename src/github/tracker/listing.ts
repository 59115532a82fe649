import { Readable } from 'node:stream';
import { GitHubError } from '../../errors.js';
import { sideBySide } from '../../lists.js';
import type { Filter, Listed, Page, Quoted } from '../../ports.js';
import { BATCH, Pager, SIDE_BY_SIDE } from '../batches.js';
import { cutShort, type Reply } from '../client.js';
import { literal, needing, nodeOf } from '../graphql.js';
import type { Scope } from '../scope.js';
import { askTogether } from '../sharing.js';
import {
  HEAD,
  type IssueHead,
  type IssueNode,
  labelsOn,
  maskTickets,
  TICKET_FRAGMENT,
  unmaskedTicketOf,
  wasLabelled,
} from './issue.js';
import { isRetracted, quotedFields } from './quoted.js';

/** Reading from both ends can cost a page too many where they meet, which only a long scan makes up for. */
const BOTH_ENDS_ABOVE = 10 * BATCH;
const PAGES_AHEAD = 2;

const FRONT = { place: 0, count: 'first', from: 'after', more: 'hasNextPage', cursor: 'endCursor' } as const;
const BACK = {
  place: 1,
  count: 'last',
  from: 'before',
  more: 'hasPreviousPage',
  cursor: 'startCursor',
} as const;
type End = typeof FRONT | typeof BACK;

type Stub = Pick<IssueNode, 'number' | 'state' | 'updatedAt'>;

interface Listing {
  /** One that was too heavy to read has no `node`, and one that came back broken no `head` either. */
  issues: (Stub & { head?: IssueHead; node?: IssueNode })[];
  total: number;
  next?: string;
  retracted: Quoted[];
}

type ReadPage = (end: End, cursor?: string, quoted?: Quoted[]) => Promise<Listing>;

export async function* listIssues(
  filter: Filter,
  wanted: (issue: Listed) => boolean,
  scope: Scope,
): AsyncGenerator<Page> {
  const choice = choiceOf(filter, scope);
  if (!choice) return;
  const read = pageReader(choice, scope);
  const listings =
    filter === 'latest'
      ? [await read(FRONT)]
      : 'since' in filter
        ? inOrder(read, filter.quoted)
        : fromBothEnds(read, filter.after);
  for await (const listing of listings) yield await pageOf(listing, wanted, scope);
}

/** The arguments of the listing, or nothing if it cannot have any issue. */
function choiceOf(filter: Filter, { labels }: Scope): string | undefined {
  const by = (field: string, direction: string): string =>
    `orderBy: { field: ${field}, direction: ${direction} }`;
  if (filter === 'latest') return by('UPDATED_AT', 'DESC');
  if ('since' in filter)
    return `filterBy: { since: ${literal(new Date(filter.since).toISOString())} }, ${by('UPDATED_AT', 'ASC')}`;
  const names = filter.labels.flatMap((label) => (labels[label] ? [literal(labels[label].name)] : []));
  return (
    names[0] &&
    `labels: [${names.join(', ')}], states: ${filter.open ? 'OPEN' : 'CLOSED'}, ${by('CREATED_AT', 'ASC')}`
  );
}

async function* inOrder(read: ReadPage, quoted?: Quoted[]): AsyncGenerator<Listing> {
  let listing = await read(FRONT, undefined, quoted);
  yield listing;
  while (listing.next !== undefined) yield (listing = await read(FRONT, listing.next));
}

/**
 * A cursor comes only with the page before it, so the ends are the only two places from which a listing can be read at once.
 * @param position the `next` of an earlier page: the cursors of the front and, once it is read, the back
 */
async function* fromBothEnds(read: ReadPage, position?: string): AsyncGenerator<Listing> {
  const cursors = position?.split(' ') ?? [];
  const seen = new Set<number>();
  let met = false;

  /** Goes on until it runs out of pages, or into issues that the other end has seen. */
  async function* pagesFrom(end: End): AsyncGenerator<[End, Listing]> {
    let cursor = cursors[end.place];
    while (!met) {
      const listing = await read(end, cursor);
      const issues = listing.issues.filter(({ number }) => !seen.has(number));
      for (const { number } of issues) seen.add(number);
      cursor = issues.length === listing.issues.length ? listing.next : undefined;
      met ||= cursor === undefined;
      yield [end, { ...listing, issues, next: cursor }];
    }
  }

  /** The position moves as pages are handed over, so that a later scan skips none that was only read ahead. */
  function handOver([end, listing]: [End, Listing]): Listing {
    if (listing.next === undefined) return listing;
    cursors[end.place] = listing.next;
    return { ...listing, next: cursors.join(' ') };
  }

  // The first page comes alone, since it may show that there are too many.
  const first = handOver((await pagesFrom(FRONT).next()).value as [End, Listing]);
  yield first;
  const ends = first.total > BOTH_ENDS_ABOVE ? [FRONT, BACK] : [FRONT];
  for await (const page of inTurn(ends.map(pagesFrom))) yield handOver(page);
}

/** Takes a page from each lane in turn, while all of them read ahead. */
async function* inTurn<T>(sources: AsyncIterable<T>[]): AsyncGenerator<T> {
  const streams = sources.map((source) => Readable.from(source, { highWaterMark: PAGES_AHEAD }));
  const lanes = streams.map((stream) => stream[Symbol.asyncIterator]() as AsyncIterator<T>);
  try {
    for (;;) {
      const round = await Promise.all(lanes.map((lane) => lane.next()));
      const pages = round.flatMap((turn) => (turn.done ? [] : [turn.value]));
      if (pages.length === 0) return;
      yield* pages;
    }
  } finally {
    for (const stream of streams) stream.destroy();
  }
}

function pageReader(choice: string, { client }: Scope): ReadPage {
  const pagers = [new Pager(), new Pager()] as const;
  return (end, cursor, quoted = []) => {
    const ask = async (size: number, whole = true): Promise<Listing> => {
      const query = {
        inRepository: `issues(${choice}, ${end.count}: ${size}, ${end.from}: ${literal(cursor ?? null)}) {
          totalCount pageInfo { ${end.more} ${end.cursor} } numbers: nodes { number state updatedAt } nodes { ${whole ? '...Ticket' : HEAD} } }`,
        fields: quotedFields(quoted),
        fragments: whole ? TICKET_FRAGMENT : '',
      };
      // The first page of changes, which is the one that has company, is mostly empty.
      const shared = cursor ? undefined : await askTogether({ ...query, kind: 'issues', load: 0 }, client);
      return listingIn(shared ?? (await client.queryAbout(size, query)), end, quoted);
    };
    return pagers[end.place].next(ask, () => ask(1, false));
  };
}

function listingIn(reply: Reply, end: End, quoted: Quoted[]): Listing {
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
  const retracted = quoted.filter((one, index) => {
    try {
      return isRetracted(reply, one, index);
    } catch (error) {
      return leaveForLater(error);
    }
  });
  return {
    issues,
    total: field<number>('totalCount'),
    next: field<boolean>('pageInfo', end.more) ? field<string>('pageInfo', end.cursor) : undefined,
    retracted,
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
  const issues: Page['issues'] = [];
  await sideBySide([...listing.issues.entries()], SIDE_BY_SIDE, async ([index, issue]) => {
    const listed = listedOf(issue, scope);
    const wanted = isWanted(listed);
    const ticket =
      wanted && issue.node ? await unmaskedTicketOf(issue.node, scope).catch(leaveForLater) : undefined;
    issues[index] = { ...listed, wanted, ticket };
  });
  await maskTickets(
    issues.flatMap(({ ticket }) => ticket ?? []),
    scope,
  );
  return { ...listing, issues };
}

function leaveForLater(error: unknown): undefined {
  if (error instanceof GitHubError) return undefined;
  throw error;
}
