import { GitHubError, SetupError } from '../../errors.js';
import { load } from '../../on-demand.js';
import { isWorkersOwn } from '../../policy/decide/pulls.js';
import { masked, quote } from '../../text/quotes.js';
import type { CommandContext, Result } from '../context.js';
import { Session } from '../session.js';
import { noSuchPull } from './mark.js';
import { costOf, tell, type Told } from './tell.js';
import { runOf, TicketSession, twiceIfNeeded } from './ticket-session.js';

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

/** An agent that gives up often quotes the error that stopped it. */
async function quotedCause({ options }: CommandContext): Promise<string | undefined> {
  if (options.outcome !== 'failed' || !options.reason) return undefined;
  const [reason] = await masked([options.reason], options.token);
  return (await load.diagnose()).causeOfReason(reason!);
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
