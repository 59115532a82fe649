import { GitHubError } from '../../errors.js';
import {
  type Label,
  type LabelEvent,
  LABELS,
  type Ticket,
  withImpliedEvents,
} from '../../policy/history/ticket.js';
import { isPerson } from '../../policy/rules.js';
import { LAG_MS } from '../../policy/time.js';
import type { Remark } from '../../ports.js';
import { quote, quotesIn } from '../../text/quotes.js';
import { ACTOR, type Actor, loginOf } from '../graphql.js';
import { type Page, PAGE_INFO, visitNodes } from '../paging.js';
import type { Scope } from '../scope.js';
import { Notes } from './notes.js';
import { opensWithRecord } from './records.js';
import { Records } from './trust.js';

type LabelItem = {
  __typename: 'LabeledEvent' | 'UnlabeledEvent';
  id: string;
  createdAt: string;
  actor: Actor;
  label: { name: string };
};
type CommentItem = {
  __typename: 'IssueComment';
  id: string;
  createdAt: string;
  author: Actor;
  editor: Actor;

  body: string;
};
type Item = LabelItem | CommentItem;

/** What is cheap to ask of any issue. */
export interface IssueHead {
  updatedAt: string;
  labels: { nodes: { name: string }[] };
}
export const HEAD = 'updatedAt labels(first: 100) { nodes { name } }';

export interface IssueNode extends IssueHead {
  id: string;
  number: number;
  title: string;
  state: 'OPEN' | 'CLOSED';
  locked: boolean;
  createdAt: string;
  closedAt: string | null;
  author: Actor;
  timelineItems: Page<Item>;
}

const timeline = (after: string): string => `
  timelineItems(first: 100, after: ${after}, itemTypes: [LABELED_EVENT, UNLABELED_EVENT, ISSUE_COMMENT]) {
    ${PAGE_INFO}
    nodes {
      __typename
      ... on LabeledEvent { id createdAt actor ${ACTOR} label { name } }
      ... on UnlabeledEvent { id createdAt actor ${ACTOR} label { name } }
      ... on IssueComment { id createdAt author ${ACTOR} editor ${ACTOR} body }
    }
  }`;

export const TICKET_FRAGMENT = `fragment Ticket on Issue {
  id number title state locked createdAt closedAt author ${ACTOR} ${HEAD}
  ${timeline('null')}
}`;

const MOST_REMARKS = 10;

function labelNamed(name: string, { setup }: Scope): Label | undefined {
  const lower = name.toLowerCase();
  return LABELS.find((label) => setup.labels[label].toLowerCase() === lower);
}

export function labelsOn({ labels }: IssueHead, scope: Scope): Label[] {
  return labels.nodes.flatMap(({ name }) => labelNamed(name, scope) ?? []);
}

/** Whether the first page of its timeline shows one of our labels. */
export function wasLabelled({ timelineItems }: IssueNode, scope: Scope): boolean {
  return timelineItems.nodes.some((item) => item && 'label' in item && labelNamed(item.label.name, scope));
}

export function maskTickets(tickets: Ticket[], { client }: Scope): Promise<void> {
  return quote(tickets.flatMap(quotesIn), client.manners.token);
}

/** A ticket that may be written to next, with the last comments of people. Those are not masked yet. */
export async function wholeTicketOf(
  node: IssueNode,
  scope: Scope,
): Promise<{ ticket: Ticket; remarks: Remark[] }> {
  const remarks: Remark[] = [];
  const ticket = await unmaskedTicketOf(node, scope, ({ id, by, at, body }) => {
    if (opensWithRecord(body)) {
      if (by === scope.repository.self.login) scope.ownComments.set(id, body);
    } else if (isPerson(by, scope.repository) && remarks.push({ by, at, text: body }) > MOST_REMARKS)
      remarks.shift();
  });
  await maskTickets([ticket], scope);
  return { ticket, remarks };
}

/** Makes a ticket of an issue, reading the rest of its timeline if it is long. */
export async function unmaskedTicketOf(
  node: IssueNode,
  scope: Scope,
  seeComment?: (comment: { id: string; by: string; at: number; body: string }) => void,
): Promise<Ticket> {
  const { id, number, title, locked, closedAt } = node;
  const open = node.state === 'OPEN';
  const ticket: Ticket = {
    id,
    number,
    title,
    author: loginOf(node.author),
    createdAt: Date.parse(node.createdAt),
    changedAt: Date.parse(node.updatedAt),
    open,
    closedAt: !open && closedAt ? Date.parse(closedAt) : undefined,
    locked,
    labels: labelsOn(node, scope),
    events: [],
    records: [],
  };
  const [notes, records] = [new Notes(), new Records(ticket, scope)];
  const visit = (item: Item): void => {
    const at = Date.parse(item.createdAt);
    if (item.__typename === 'IssueComment') {
      const comment = { id: item.id, by: loginOf(item.author), at, body: item.body };
      const editor = loginOf(item.editor ?? item.author);
      seeComment?.(comment);
      if (opensWithRecord(item.body)) return records.comment({ ...comment, editor });
      if (isPerson(comment.by, scope.repository)) ticket.discussedAt = at;
      return notes.comment({ ...comment, text: item.body });
    }
    const label = labelNamed(item.label.name, scope);
    const event: LabelEvent | undefined = label && {
      id: item.id,
      label,
      added: item.__typename === 'LabeledEvent',
      at,
      by: loginOf(item.actor),
    };
    records.label(item.label.name, event);
    if (!event) return;
    ticket.events.push(event);
    notes.label(event);
  };
  const { whole } = await visitNodes(
    scope.client,
    node.timelineItems,
    (after) => [`issue(number: ${number})`, timeline(after)],
    visit,
  );
  if (!whole) return { ...ticket, events: [], records: [], unreadable: 'too-long' };
  records.finish();

  // For a moment after a change, labels and their events trail each other.
  const isRecent = scope.client.now - Date.parse(node.updatedAt) < LAG_MS;
  const agrees = (label: Label): boolean =>
    ticket.labels.includes(label) ===
    (ticket.events.findLast((event) => event.label === label)?.added ?? false);
  if (isRecent && scope.setup.waitsOutLag && !LABELS.every(agrees))
    throw new GitHubError('outage', 'its timeline trails its labels.');
  ticket.events = withImpliedEvents(ticket);
  return ticket;
}
