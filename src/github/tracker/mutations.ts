import { asFailure, type GitHubError } from '../../errors.js';
import type { Entry, RecordContent } from '../../policy/history/record.js';
import { stampOn, type Ticket } from '../../policy/history/ticket.js';
import { SECOND_MS } from '../../policy/time.js';
import type { Relabelling } from '../../policy/write/labels.js';
import type { Recording } from '../../policy/write/writes.js';
import { commentText } from '../../report/comments.js';
import { cutShort, errorOf, type Reply } from '../client.js';
import { errorsAt, isDenial, lacking } from '../graphql.js';
import type { Scope } from '../scope.js';
import { type IssueNode, TICKET_FRAGMENT, wholeTicketOf } from './issue.js';
import { labelId } from './labels.js';
import { amendRecord, encodeRecord } from './records.js';
import { readTickets } from './tickets.js';

/** One field of a GraphQL mutation. */
interface Mutation {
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

/** A request that times out may have been applied in part, and a large one is likelier to. */
const MOST_MUTATIONS = 10;
/** A comment holds 65,536 characters. A record that would outgrow it goes on in a new one. */
const LONGEST_BODY = 60_000;

type Failure = GitHubError | undefined;

/** The mutations of one write share a request, and several writes do too. */
export async function write(writes: [Ticket, Recording | Relabelling][], scope: Scope): Promise<Failure[]> {
  const failures: Failure[] = writes.map(() => undefined);
  let batch: { index: number; mutation: Mutation }[] = [];
  const flush = async (): Promise<void> => {
    const mutations = batch.map(({ mutation }) => mutation);
    const errors = await send(mutations, scope).catch((error) => mutations.map(() => asFailure(error)));
    batch.forEach(({ index }, place) => (failures[index] ??= errors[place]));
    batch = [];
  };
  for (const [index, [ticket, change]] of writes.entries()) {
    let mutations: Mutation[] = [];
    try {
      mutations =
        change.do === 'record'
          ? [recordMutation(change, ticket, scope)]
          : await labelMutations(change, ticket, scope);
    } catch (error) {
      failures[index] = asFailure(error);
    }
    if (batch.length + mutations.length > MOST_MUTATIONS) await flush();
    batch.push(...mutations.map((mutation) => ({ index, mutation })));
  }
  if (batch.length > 0) await flush();
  return failures;
}

async function labelMutations({ changes }: Relabelling, ticket: Ticket, scope: Scope): Promise<Mutation[]> {
  // Added again, a label may undo a worker's taking it off. No worker waits for one that only covers a removal.
  const repeatable = 'remove' in changes.at(-1)!;
  const mutations: Mutation[] = [];
  for (const change of changes) {
    const labelIds: string[] = [];
    for (const label of 'add' in change ? [change.add] : change.remove)
      labelIds.push(await labelId(label, scope));
    const name = 'add' in change ? 'addLabelsToLabelable' : 'removeLabelsFromLabelable';
    mutations.push({ name, input: { labelableId: ticket.id, labelIds }, repeatable });
  }
  return mutations;
}

function bodyOf(
  content: RecordContent,
  { setup, repository }: Scope,
  hidden = encodeRecord(content, setup.labels.queued),
): string {
  return `${hidden}\n${commentText(content, { ...setup, url: repository.url, author: repository.self.login })}`;
}

/** Adds entries to their writer's comment, and keeps `ticket.records` in step. */
function recordMutation({ writer, run, entries }: RecordContent, ticket: Ticket, scope: Scope): Mutation {
  const { ownComments, repository, client } = scope;
  // A notice must notify, and each use of `requeue` is a writer of its own.
  const opens = writer === 'notice' || entries.some(({ kind }) => kind === 'requeue');
  const own = ticket.records.findLast(
    (record) =>
      !record.lost &&
      record.writer === writer &&
      record.run?.id === run?.id &&
      ownComments.has(record.comment),
  );
  if (own && !opens) {
    const superseded = ({ kind }: Entry): boolean =>
      kind === 'heartbeat' && entries.some((entry) => entry.kind === kind);
    const all = [...own.entries.filter((entry) => !superseded(entry)), ...entries];
    const body = bodyOf(
      { writer, run, entries: all },
      scope,
      amendRecord(ownComments.get(own.comment)!, own.entries, entries, superseded),
    );
    const done = (): void => {
      own.entries = all;
      ownComments.set(own.comment, body);
    };
    if (body.length <= LONGEST_BODY)
      return { name: 'updateIssueComment', input: { id: own.comment, body }, repeatable: true, done };
  }
  const body = bodyOf({ writer, run, entries }, scope);
  const done = (comment = ''): void => {
    ticket.records.push({
      writer,
      run,
      entries,
      comment,
      by: repository.self.login,
      posted: stampOn(ticket, client.now),
    });
    ownComments.set(comment, body);
  };
  return { name: 'addComment', input: { subjectId: ticket.id, body }, done };
}

type Payloads = Record<
  string,
  { commentEdge?: { node: { id: string } }; subject?: IssueNode } | null | undefined
>;

/** Sends mutations in one request, and gives each one's error. They run in order, and go on after one fails. */
async function send(mutations: Mutation[], { client }: Scope): Promise<Failure[]> {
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
    if (!error) done?.(reply.data[`m${index}`]!.commentEdge?.node.id);
    return error;
  });
}

function failureAt(reply: Reply<Payloads>, field: string): Failure {
  const [error] = errorsAt(reply, field);
  if (error && isDenial(error)) lacking('issues: write');
  return error ? errorOf(error) : reply.data[field] ? undefined : cutShort();
}

export async function deleteComment(id: string, scope: Scope): Promise<void> {
  const [error] = await send([{ name: 'deleteIssueComment', input: { id } }], scope);
  if (error) throw error;
}

export async function post(
  content: RecordContent,
  ticket: Ticket,
  scope: Scope,
): Promise<{ comment: string; ticket: Ticket }> {
  const reply = await scope.client.mutate<Payloads>(
    `mutation($input: AddCommentInput!) { addComment(input: $input) { commentEdge { node { id } } subject { ...Ticket } } } ${TICKET_FRAGMENT}`,
    { input: { subjectId: ticket.id, body: bodyOf(content, scope) } },
  );
  const error = failureAt(reply, 'addComment');
  if (error) throw error;
  const { commentEdge, subject } = reply.data.addComment!;
  if (!commentEdge || !subject) throw cutShort();
  const comment = commentEdge.node.id;
  const { ticket: shown } = await wholeTicketOf(subject, scope);
  if (shown.records.some((record) => record.comment === comment)) return { comment, ticket: shown };
  // The reply's own timeline can trail the comment that it reports.
  await scope.client.manners.pause(SECOND_MS);
  return { comment, ticket: (await readTickets([ticket.number], scope)).get(ticket.number) ?? shown };
}
