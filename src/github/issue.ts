import { GitHubError } from '../errors.js';
import type { TicketRecord } from '../policy/record.js';
import { GHOST } from '../policy/rules.js';
import { isState, type Label, type LabelEvent, LABELS, type Ticket } from '../policy/ticket.js';
import { LAG_MS, MINUTE_MS } from '../policy/time.js';
import { clip, REASON_LENGTH } from '../report/text.js';
import { ACTOR, type Actor, allNodes, loginOf, type Page, PAGE_INFO } from './graphql.js';
import { decodeRecord, opensWithRecord } from './records.js';
import type { Session } from './session.js';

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

export interface IssueNode {
  id: string;
  number: number;
  title: string;
  state: 'OPEN' | 'CLOSED';
  locked: boolean;
  createdAt: string;
  updatedAt: string;
  author: Actor;
  labels: { nodes: { name: string }[] };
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
  id number title state locked createdAt updatedAt author ${ACTOR}
  labels(first: 100) { nodes { name } }
  ${timeline('null')}
}`;

/** A label-only worker may explain a failure shortly before it sets the label or, failing that, shortly after. */
const NOTE_WINDOW_MS = 5 * MINUTE_MS;

export function labelsOn(node: Pick<IssueNode, 'labels'>, session: Session): Label[] {
  return node.labels.nodes.flatMap(({ name }) => labelNamed(name, session) ?? []);
}

function labelNamed(name: string, { call }: Session): Label | undefined {
  const lower = name.toLowerCase();
  return LABELS.find((label) => call.options.labels[label].toLowerCase() === lower);
}

/** Makes a ticket of an issue, reading the rest of its timeline if it is long. */
export async function ticketOf(node: IssueNode, session: Session): Promise<Ticket> {
  const { id, number, title, locked } = node;
  const ticket: Ticket = {
    id,
    number,
    title,
    author: loginOf(node.author),
    createdAt: Date.parse(node.createdAt),
    open: node.state === 'OPEN',
    locked,
    labels: labelsOn(node, session),
    events: [],
    records: [],
  };
  const items = await allNodes(
    session.client,
    node.timelineItems,
    (after) => [`issue(number: ${number})`, timeline(after)],
    { slim: (item) => withoutBulk(item, session) },
  );
  if (!items) return { ...ticket, unreadable: 'too-long' };

  const said = new Map<string, { note: string; at: number }>();
  let failure: LabelEvent | undefined;
  for (const item of items) {
    const at = Date.parse(item.createdAt);
    if (item.__typename !== 'IssueComment') {
      const label = labelNamed(item.label.name, session);
      if (!label) continue;
      const event: LabelEvent = {
        id: item.id,
        label,
        added: item.__typename === 'LabeledEvent',
        at,
        by: loginOf(item.actor),
      };
      ticket.events.push(event);
      if (!event.added || !isState(label)) continue;
      failure = label === 'failed' || label === 'evicted' ? event : undefined;
      const last = said.get(event.by);
      if (failure && last && at - last.at <= NOTE_WINDOW_MS) failure.note = last.note;
      said.clear();
    } else if (opensWithRecord(item.body)) {
      addRecord(ticket, item, { at, after: ticket.events.at(-1)?.id }, session);
    } else {
      const [by, note] = [loginOf(item.author), item.body.trim()];
      if (failure?.by === by && at - failure.at <= NOTE_WINDOW_MS) failure.note ??= note;
      else said.set(by, { note, at });
      failure = failure?.by === by ? undefined : failure;
    }
  }
  // A sweep can wait for the two to agree. A worker cannot, and its own writes keep the issue recent.
  const recent = session.client.now - Date.parse(node.updatedAt) < LAG_MS;
  reconcile(ticket, recent && session.call.options.command === 'sweep');
  noteOwnHand(ticket, session);
  return ticket;
}

/** The token's own account is no person, which surprises the person whose token it is. */
function noteOwnHand({ events }: Ticket, session: Session): void {
  const { login } = session.repository.self;
  if (login.endsWith('[bot]') || session.call.options.command !== 'sweep') return;
  let flagged = false;
  for (const [index, { label, added, by }] of events.entries()) {
    if (label === 'pending') flagged = added;
    if (label !== 'queued' || !added || by !== login || flagged || index === 0) continue;
    session.warn(
      `The token is ${login}'s own, so a label that ${login} adds renews no budget and releases no hold. The requeue command does both.`,
    );
  }
}

/** Anyone can fill a thread with comments of 64 KB. Only a trusted record is needed whole. */
function withoutBulk(item: Item, { repository }: Session): Item {
  if (item.__typename !== 'IssueComment') return item;
  const isRecord = opensWithRecord(item.body);
  if (isRecord && repository.rules.trusted.includes(loginOf(item.author))) return item;
  // Clipping trims, which must not turn a quoted record into one that opens its comment.
  return { ...item, body: `${isRecord ? '' : ' '}${clip(item.body, REASON_LENGTH)}` };
}

function addRecord(
  ticket: Ticket,
  comment: CommentItem,
  posted: TicketRecord['posted'],
  session: Session,
): void {
  const content = decodeRecord(comment.body, session.call.options.labels.queued);
  if (content === 'other-queue') return;
  const { trusted } = session.repository.rules;
  const [author, editor] = [loginOf(comment.author), loginOf(comment.editor ?? comment.author)];
  if (!trusted.includes(author)) {
    // A person who ran `requeue` with their own token also added the label, which says it all.
    if (typeof content === 'object' && content.writer === 'requeue') return;
    session.warn(
      `Ignored records by ${author || 'a deleted account'}. If that is your worker, add it to trusted-actors.`,
    );
  } else if (!trusted.includes(editor)) {
    session.warn(`Ignored a record on #${ticket.number}: ${editor} edited it.`);
  } else if (content === 'damaged') {
    session.warn(`Ignored a damaged record on #${ticket.number} by ${author}.`);
  } else if (content === 'newer') {
    ticket.unreadable = 'newer-record';
  } else {
    ticket.records.push({ ...content, comment: comment.id, posted });
  }
}

/**
 * Labels and their events can disagree. For a moment after a change, one trails the other. For good, a label
 * that was deleted from the repository leaves no removal, and a transferred issue brings labels with no event.
 */
function reconcile(ticket: Ticket, mayBeLag: boolean): void {
  for (const label of LABELS) {
    const events = ticket.events.filter((event) => event.label === label);
    const present = ticket.labels.includes(label);
    const agrees = present === (events.at(-1)?.added ?? false);
    if (!agrees && mayBeLag) throw new GitHubError('outage', 'its timeline trails its labels.');

    const implied = { id: `implied-${label}`, label, by: GHOST };
    if (events[0] ? !events[0].added : present)
      ticket.events.unshift({ ...implied, added: true, at: ticket.createdAt });
    if (events[0] && !agrees) {
      ticket.events.push({
        ...implied,
        id: `${implied.id}-last`,
        added: present,
        at: ticket.events.at(-1)!.at,
      });
    }
  }
}
