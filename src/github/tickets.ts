import { GitHubError } from '../errors.js';
import type { Ticket } from '../policy/ticket.js';
import type { Reply } from './client.js';
import { BATCH, fieldOf, inRepository, literal, type Page, PAGE_INFO } from './graphql.js';
import { type IssueNode, TICKET_FRAGMENT, ticketOf } from './issue.js';
import { baseField, baseOf, needing } from './repository.js';
import type { Session } from './session.js';

/** GitHub gives up on a query after ten seconds. A batch that fails is halved, down to this. */
const SMALLEST_BATCH = 25;

export function ticketField(number: number): string {
  return `t${number}: issue(number: ${number}) { ...Ticket }`;
}

/** The issue that `ticketField` asked for. `null` if it was deleted or transferred, or is a pull request. */
export function issueIn(reply: Reply<unknown>, number: number): IssueNode | null {
  return needing('issues: write', () => fieldOf<IssueNode>(reply, ['repository', `t${number}`]));
}

function tooHeavy(error: unknown, size: number, session: Session): boolean {
  return error instanceof GitHubError && !session.client.halted && size > SMALLEST_BATCH;
}

/**
 * Reads tickets afresh, and the base's tip after them, so that the tip is never older than a failure.
 * A ticket that could not be read is left out. One that is gone is `null`.
 */
export async function readTickets(numbers: number[], session: Session): Promise<Map<number, Ticket | null>> {
  const { client, repository, call } = session;
  const tickets = new Map<number, Ticket | null>();
  for (let from = 0, size = BATCH; from < numbers.length && !client.halted;) {
    const batch = numbers.slice(from, from + size);
    try {
      const fields = `${batch.map(ticketField).join(' ')} ${baseField(call.options)}`;
      const reply = await client.query(inRepository(fields, '', TICKET_FRAGMENT));
      repository.base = baseOf(reply, call.options);
      for (const number of batch) {
        await session.attempt(`read #${number}`, async () => {
          const node = issueIn(reply, number);
          tickets.set(number, node && (await ticketOf(node, session)));
        });
      }
    } catch (error) {
      if (tooHeavy(error, batch.length, session)) {
        size = Math.ceil(batch.length / 2);
        continue;
      }
      session.failed('read tickets', error);
    }
    from += batch.length;
  }
  return tickets;
}

export type Filter = { labels: string[]; state: 'OPEN' | 'CLOSED' } | { since: number } | 'latest';

function choiceOf(filter: Filter): string {
  if (filter === 'latest') return 'states: OPEN, orderBy: { field: UPDATED_AT, direction: DESC }';
  return 'since' in filter
    ? `filterBy: { since: ${literal(new Date(filter.since).toISOString())} }, orderBy: { field: UPDATED_AT, direction: ASC }`
    : `labels: [${filter.labels.map((name) => literal(name)).join(', ')}], states: ${filter.state}, orderBy: { field: CREATED_AT, direction: ASC }`;
}

export interface Listed {
  /** An issue that came back broken has only its number. */
  issues: { number: number; node?: IssueNode }[];
  total: number;
  /** Where the next page starts, if there is one. */
  next?: string;
}

type Listing = Page<IssueNode> & { totalCount: number; numbers: { number: number }[] };

/** Lists issues in full, a page at a time: by label oldest first, or in order of their last change. */
export async function* listIssues(
  filter: Filter,
  after: string | undefined,
  session: Session,
): AsyncGenerator<Listed> {
  for (let size = BATCH, more = true; more;) {
    const field = `issues(${choiceOf(filter)}, first: ${size}, after: ${literal(after ?? null)}) {
      totalCount ${PAGE_INFO} numbers: nodes { number } nodes { ...Ticket } }`;
    let page: Listed;
    try {
      page = listedIn(await session.client.query(inRepository(field, '', TICKET_FRAGMENT)));
    } catch (error) {
      if (!tooHeavy(error, size, session)) throw error;
      size /= 2;
      continue;
    }
    after = page.next;
    more = after !== undefined;
    yield page;
  }
}

function listedIn(reply: Reply<unknown>): Listed {
  const field = <T>(...path: (string | number)[]): T =>
    needing('issues: write', () => fieldOf<T>(reply, ['repository', 'issues', ...path]))!;
  const { hasNextPage, endCursor } = field<Listing['pageInfo']>('pageInfo');
  const issues = field<Listing['numbers']>('numbers').map(({ number }, index) => {
    try {
      return { number, node: field<IssueNode | undefined>('nodes', index) };
    } catch (error) {
      if (error instanceof GitHubError) return { number };
      throw error;
    }
  });
  return {
    issues,
    total: field<number>('totalCount'),
    next: hasNextPage ? (endCursor ?? undefined) : undefined,
  };
}
