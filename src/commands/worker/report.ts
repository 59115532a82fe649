import { isEqual } from 'es-toolkit';
import { GitHubError, SetupError } from '../../errors.js';
import { load } from '../../on-demand.js';
import { isWorkersOwn } from '../../policy/decide/pulls.js';
import { lateReport } from '../../policy/decide/workers.js';
import { LABEL_OF } from '../../policy/history/history.js';
import type { Entry, EntryOf } from '../../policy/history/record.js';
import { SECOND_MS } from '../../policy/time.js';
import { showState } from '../../policy/write/labels.js';
import { refusalText } from '../../report/refusals.js';
import { masked, quote } from '../../text/quotes.js';
import type { CommandContext, Result } from '../context.js';
import { Session } from '../session.js';
import { noSuchPull } from './mark.js';
import { runOf, TicketSession } from './ticket-session.js';

export type Told = Omit<EntryOf<'report'>, 'kind' | 'at'>;

export async function report(context: CommandContext): Promise<Result> {
  const { options, host, actionsRun, jobStatus } = context;
  const run = runOf(context);
  const uncounted = (why: string): Result => (
    host.log(`Nothing is reported: ${why}.`),
    { outputs: { counted: false } }
  );
  if (context.claimRefused) return uncounted(`this job did not get #${options.ticket}`);

  // A job that is green so far has no log to explain a failure, and a worker that says it all needs none.
  // Only the run can say who cancelled it.
  const unexplained = jobStatus === 'failure' && !(options.reason && options.cause);
  const ownLog = run.actions && (unexplained || jobStatus === 'cancelled') ? run.id : undefined;
  const quoted = await quotedCause(context);
  const told: Told = {
    outcome: options.outcome!,
    reason: options.reason,
    cause: options.cause ?? quoted,
    base: options['base-sha'],
    blockedBy: options['blocked-by'],
    retryAfterMs: options['retry-after'],
    retryable: options.retryable ?? (quoted === 'github:workflows' ? false : undefined),
    costUsd: await costOf(context),
    log:
      options.outcome === 'failed'
        ? ((run.actions ? actionsRun?.trigger?.id : undefined) ?? ownLog)
        : undefined,
  };
  await quote(
    [
      [told, 'reason'],
      [told, 'cause'],
    ],
    options.token,
  );

  return twiceIfNeeded(context, async () => {
    if (options.ticket !== undefined) return tell(await TicketSession.open(context), told);
    const found = await ticketOfPull(context, options['pull-request']!);
    return found
      ? tell(found.state, { ...told, pull: found.pull }, { pullAt: found.pullAt })
      : uncounted(`pull request #${options['pull-request']} is not a worker's`);
  });
}

export async function costOf({ options, agentResult }: CommandContext): Promise<number | undefined> {
  if (options['cost-usd'] !== undefined) return options['cost-usd'];
  const result = await agentResult?.();
  return result ? (await load.result()).costIn(result) : undefined;
}

/** An agent that gives up often quotes the error that stopped it. */
async function quotedCause({ options }: CommandContext): Promise<string | undefined> {
  if (options.outcome !== 'failed' || !options.reason) return undefined;
  const [reason] = await masked([options.reason], options.token);
  return (await load.diagnose()).causeOfReason(reason!);
}

/** A write whose reply was lost may have happened. So the second try reads the ticket again, and writes what is left. */
export async function twiceIfNeeded<T>({ host }: CommandContext, attempt: () => Promise<T>): Promise<T> {
  try {
    return await attempt();
  } catch (error) {
    if (!(error instanceof GitHubError) || error.isFinal) throw error;
    await host.pause(SECOND_MS);
    return attempt();
  }
}

/** @param more `pullAt` is for a report from CI, and `also` goes on record with the report */
export async function tell(
  state: TicketSession,
  told: Told,
  { pullAt, also = [] }: { pullAt?: number; also?: Entry[] } = {},
): Promise<Result> {
  const { ticket, history, session } = state;
  const { context, tracker } = session;
  const run = runOf(context);
  const { outcome } = told;
  if (ticket.locked || ticket.unreadable)
    state.refuse('report on', refusalText(ticket.locked ? 'locked' : 'unreadable'));

  const { rerun = 1, trigger } = context.actionsRun ?? {};
  const late = lateReport(state, { run, pullAt, isRerun: Math.max(rerun, trigger?.rerun ?? 1) > 1 }, outcome);
  // A run that CI overtakes is still alive, and keeps the ticket from a retry until it has ended.
  const replaces =
    late || pullAt !== undefined || history.holder?.run.id === run.id ? undefined : history.holder?.run.id;
  const record = isOnRecord(state, told, late !== undefined)
    ? []
    : [state.record(run, { kind: 'report', ...state.stamp, ...told, late: late && true, replaces }, ...also)];
  if (late) {
    await state.write(record);
    return state.finish(`The report on #${ticket.number} changes nothing: ${refusalText(late)}.`, {
      counted: false,
    });
  }

  // On a paused ticket the record is enough: a sweep moves the labels once the pause ends.
  const frozen = ticket.labels.includes('paused') || (!ticket.open && outcome !== 'done');
  const label = LABEL_OF[outcome];
  const releases = outcome === 'done' && history.marks.length === 0 && !history.hold?.byPerson;
  // The review label is what keeps the ticket in sight, however late the next sweep comes.
  const { startedAt = Infinity } = history.attempts.at(-1) ?? {};
  const inReview = outcome === 'done' && ticket.open && history.published.some(({ at }) => at >= startedAt);
  const labels = frozen
    ? []
    : showState(state, label ?? (inReview ? 'review' : undefined), releases ? ['needs-you'] : []);
  // Finding the ticket and creating its label each took CI a request. One is won back by sending the two writes together.
  if (pullAt !== undefined && label && !tracker.hasLabel(label)) await state.write(record, labels);
  // No sweep lists a ticket without a label, so one that has none gets it first.
  else await state.write(history.standing || !label ? [...record, ...labels] : [...labels, ...record]);
  return state.finish(`Reported #${ticket.number} as ${outcome}.`, { counted: true });
}

/** Whether this run's last entry says just this, and nothing has happened to the ticket that it should answer. */
function isOnRecord({ ticket, history, session }: TicketSession, told: Told, late: boolean): boolean {
  const { id } = runOf(session.context);
  const last = ticket.records
    .findLast(({ run }) => run?.id === id)
    ?.entries.findLast(({ kind }) => kind !== 'diagnosis');
  if (last?.kind !== 'report' || (!late && history.attempts.at(-1)?.end?.at !== last.at)) return false;
  return Object.entries(told).every(([name, value]) => isEqual(last[name as keyof Told], value));
}

/** The ticket that recorded this pull request, or else the one that it closes as the worker's own. */
async function ticketOfPull(
  context: CommandContext,
  number: number,
): Promise<{ state: TicketSession; pull: Told['pull']; pullAt: number } | undefined> {
  const session = await Session.open(context, { pull: number });
  const { pull } = session.opened;
  if (pull === 'hidden')
    throw new SetupError('The token lacks pull-requests: read. Add it under permissions.');
  if (!pull) throw noSuchPull(context, number);

  const numbers = [...new Set([...pull.closes, ...pull.namedBy])];
  const tickets = await session.tracker.read(numbers);
  if (tickets.size < numbers.length)
    throw new GitHubError('outage', `Could not read the tickets of #${number}.`);
  const states = [...tickets.values()].flatMap((ticket) =>
    ticket ? [new TicketSession(session, ticket)] : [],
  );
  const recordOf = ({ history }: TicketSession) => history.published.findLast(({ pull }) => pull === number);
  const isOwn = ({ ticket, history }: TicketSession): boolean =>
    pull.closes.includes(ticket.number) &&
    history.attempts.length > 0 &&
    isWorkersOwn({ number, author: pull.author, openedAt: pull.createdAt }, history, session.rules);
  const found = states.some(recordOf) ? states.filter(recordOf) : states.filter(isOwn);
  if (found.length > 1)
    throw new SetupError(
      `pull-request #${number} is for ${found.map(({ ticket }) => `#${ticket.number}`).join(' and ')}. Say which with ticket.`,
    );
  const [state] = found;
  return (
    state && {
      state,
      pull: { number, head: pull.head },
      pullAt: context.actionsRun?.trigger?.createdAt ?? Math.max(pull.createdAt, recordOf(state)?.at ?? 0),
    }
  );
}
