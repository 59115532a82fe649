import type { GitHubError } from '../errors.js';
import type { RecordContent, TicketRecord } from '../policy/record.js';
import { type Label, stampOn, type Ticket } from '../policy/ticket.js';
import type { Write } from '../policy/writes.js';
import { commentText } from '../report/comments.js';
import { errorOf, type Reply } from './client.js';
import { errorsAt } from './graphql.js';
import { type IssueNode, TICKET_FRAGMENT, ticketOf } from './issue.js';
import { cannotWriteIssues, labelId } from './labels.js';
import { encodeRecord } from './records.js';
import type { Session } from './session.js';

/** One field of a GraphQL mutation. */
export interface Mutation {
  name:
    | 'addComment'
    | 'updateIssueComment'
    | 'deleteIssueComment'
    | 'addLabelsToLabelable'
    | 'removeLabelsFromLabelable';
  input: Record<string, unknown>;
  /** Sending it twice does what sending it once does. */
  repeatable?: boolean;
  /** Told the id of the comment that it made, if any. */
  done?: (comment: string | undefined) => void;
}

/** A comment holds 65,536 characters. A record that would outgrow it goes on in a new one. */
const LONGEST_BODY = 60_000;

export async function mutationsOf(
  write: Write & { do: 'record' | 'add' | 'remove' },
  ticket: Ticket,
  session: Session,
): Promise<Mutation[]> {
  if (write.do === 'record') return [recordMutation(write, ticket, session)];
  const change = async (
    name: Mutation['name'],
    labels: Label[],
    repeatable: boolean,
  ): Promise<Mutation[]> => {
    const labelIds: string[] = [];
    for (const label of labels) labelIds.push(await labelId(label, session));
    return labels.length > 0 ? [{ name, input: { labelableId: ticket.id, labelIds }, repeatable }] : [];
  };
  const off = (labels: Label[]) => change('removeLabelsFromLabelable', labels, true);
  if (write.do === 'remove') return off(write.labels);
  const { label, afresh, over = [] } = write;
  return [
    ...(await off(afresh ? [label] : [])),
    // Added again, a label may undo a worker's taking it off. No worker waits for one that covers a removal.
    ...(await change('addLabelsToLabelable', [label], over.length > 0)),
    ...(await off(over)),
  ];
}

function bodyOf(content: RecordContent, { call: { options }, repository }: Session): string {
  const text = commentText(content, { ...options, url: repository.url });
  return `${encodeRecord(content, options.labels.queued)}\n${text}`;
}

/** Adds entries to their writer's comment, and keeps `ticket.records` in step. */
function recordMutation({ writer, run, entries }: RecordContent, ticket: Ticket, session: Session): Mutation {
  // A notice must notify, and each use of `requeue` is a writer of its own.
  const opens = writer === 'notice' || entries.some(({ kind }) => kind === 'requeue');
  const own = opens
    ? undefined
    : ticket.records.findLast(
        (record) => !record.lost && record.writer === writer && record.run?.id === run?.id,
      );
  if (own) {
    const superseded = entries.some(({ kind }) => kind === 'heartbeat');
    const all = [...own.entries.filter(({ kind }) => !superseded || kind !== 'heartbeat'), ...entries];
    const body = bodyOf({ writer, run, entries: all }, session);
    if (body.length <= LONGEST_BODY) {
      return {
        name: 'updateIssueComment',
        input: { id: own.comment, body },
        repeatable: true,
        done: () => void (own.entries = all),
      };
    }
  }
  const posted: TicketRecord['posted'] = stampOn(ticket, session.client.now);
  return {
    name: 'addComment',
    input: { subjectId: ticket.id, body: bodyOf({ writer, run, entries }, session) },
    done: (comment) => void ticket.records.push({ writer, run, entries, comment: comment!, posted }),
  };
}

type Payloads = Record<string, { commentEdge?: { node: { id: string } } } | null>;

/** Sends mutations in one request, and gives each one's error. They run in order, and go on after one fails. */
export async function sendMutations(
  mutations: Mutation[],
  { client }: Session,
): Promise<(GitHubError | undefined)[]> {
  const variables = mutations.map(
    ({ name }, index) => `$m${index}: ${name[0]!.toUpperCase()}${name.slice(1)}Input!`,
  );
  const fields = mutations.map(
    ({ name }, index) =>
      `m${index}: ${name}(input: $m${index}) { ${name === 'addComment' ? 'commentEdge { node { id } }' : 'clientMutationId'} }`,
  );
  const reply = await client.mutate<Payloads>(
    `mutation(${variables.join(', ')}) { ${fields.join(' ')} }`,
    Object.fromEntries(mutations.map(({ input }, index) => [`m${index}`, input])),
    mutations.every(({ repeatable }) => repeatable),
  );
  return mutations.map(({ done }, index) => {
    const error = failureAt(reply, `m${index}`);
    if (!error) done?.(reply.data[`m${index}`]?.commentEdge?.node.id);
    return error;
  });
}

function failureAt(reply: Reply<unknown>, field: string): GitHubError | undefined {
  const [error] = errorsAt(reply, field);
  if (error?.type === 'FORBIDDEN' && /not accessible/i.test(error.message)) cannotWriteIssues();
  return error && errorOf(error);
}

/** Posts a record as a new comment, and in the same request reads the ticket as it stands after that. */
export async function postAndRead(
  content: RecordContent,
  ticket: Ticket,
  session: Session,
): Promise<{ comment: string; ticket: Ticket }> {
  const reply = await session.client.mutate<{
    addComment: { commentEdge: { node: { id: string } }; subject: IssueNode };
  }>(
    `mutation($input: AddCommentInput!) { addComment(input: $input) { commentEdge { node { id } } subject { ...Ticket } } } ${TICKET_FRAGMENT}`,
    { input: { subjectId: ticket.id, body: bodyOf(content, session) } },
  );
  const error = failureAt(reply, 'addComment');
  if (error) throw error;
  const { commentEdge, subject } = reply.data.addComment;
  return { comment: commentEdge.node.id, ticket: await ticketOf(subject, session) };
}
