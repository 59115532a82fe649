import { phaseOf, type History, type TicketState } from '../history/history.js';
import type { EntryOf, Run } from '../history/record.js';
import { openBlockersOf } from './blockers.js';
import type { PlanContext } from './decision.js';
import { editorsOf, outsiderAmong } from './gates.js';
import { liveRun, type Clocked } from './liveness.js';
import { closingPulls, currentPulls, recordedPulls, rejectedPull } from './pulls.js';
import { takenPull } from './review.js';
import { wasSent } from './trails.js';

/** Why a worker's command does not go through. */
export type Refusal =
  | 'closed'
  | 'paused'
  | 'locked'
  | 'unreadable'
  | 'not-queued'
  | 'held'
  | 'merged'
  | 'rejected'
  | 'hands-off'
  | 'unapproved'
  | 'not-working'
  | 'live-run'
  | 'replaced'
  | 'cancelled'
  | 'queued-again'
  | 'already-ended';

/** What keeps anyone from starting work on a ticket. */
export function offLimits({ ticket }: TicketState): Refusal | undefined {
  if (!ticket.open) return 'closed';
  if (ticket.labels.includes('paused')) return 'paused';
  if (ticket.locked) return 'locked';
  return ticket.unreadable && 'unreadable';
}

/** Who started a run: a person by hand, a person's act on the issue, or nobody. */
export type Starter = 'person' | 'issue' | 'automation';

export function refuseClaim(
  state: TicketState,
  run: Run,
  starter: Starter,
  context: PlanContext,
): Refusal | undefined {
  const { history } = state;
  const barred = offLimits(state);
  if (barred) return barred;
  // A re-run keeps its id, and begins only after the attempt before it has ended.
  const own = (history.holder ?? history.attempts.at(-1))?.run?.id === run.id;
  if (!own && liveRun(history, context)) return 'live-run';
  const phase = phaseOf(history);
  // They took the label off again while the run that it started was waiting for a runner.
  const wasStartedForIt = starter === 'issue' || history.attempts.at(-1)?.dispatch?.run === run.id;
  if (wasStartedForIt && phase === 'cancelled') return 'cancelled';
  // Whoever queued it vouched for the text as it was, and that can change while the run waits for a runner.
  if (starter !== 'person' && phase === 'queued' && outsiderAmong(editorsOf(state, context), context))
    return 'unapproved';
  if (starter !== 'automation') return undefined;
  if (phase !== 'queued') return 'not-queued';
  if (history.hold) return 'held';
  const pulls = [...closingPulls(state, context), ...currentPulls(recordedPulls(history), history, context)];
  if (pulls.some(({ merges }) => merges.length > 0)) return 'merged';
  if (rejectedPull(state, context)) return 'rejected';
  return takenFromRun(state, context);
}

/** A person may take the pull request after a sweep has sent a run to it. A run that they asked for themselves goes on. */
export function takenFromRun(state: TicketState, context: PlanContext): Refusal | undefined {
  const attempt = state.history.attempts.at(-1);
  return attempt && wasSent(attempt) && takenPull(state, context) ? 'hands-off' : undefined;
}

/** What a ticket must wait for when a person first queues it. A second label, or `requeue`, starts it all the same. */
export function blockersAtFirstClaim(state: TicketState, context: PlanContext): string[] {
  const [first, second] = state.history.attempts;
  const isFirst =
    !second && first?.origin === 'person' && !first.requested && phaseOf(state.history) === 'queued';
  return isFirst ? openBlockersOf(state, context) : [];
}

export function refuseRequeue(state: TicketState, context: Clocked): Refusal | undefined {
  const { history } = state;
  const barred = offLimits(state);
  if (barred) return barred;
  if (liveRun(history, context)) return 'live-run';
  const { end, run, dispatch } = history.attempts.at(-1) ?? {};
  // A run that was dispatched has the ticket before it claims.
  const awaited = end || run?.actions ? undefined : dispatch?.run;
  return awaited !== undefined && context.facts.get('run', awaited) === 'alive' ? 'live-run' : undefined;
}

/** Why this run no longer speaks for the ticket. A run that never claimed does, while nobody else has. */
export function lostTicket(history: History, run: Run): Refusal | undefined {
  if (phaseOf(history) === 'cancelled') return 'cancelled';
  const { holder, attempts } = history;
  if (holder?.run.id === run.id) return undefined;
  // When work has begun since with no claim on record, the old holder is not the one doing it.
  const overtaken = phaseOf(history) === 'working' && attempts.at(-1)?.run?.id !== holder?.run.id;
  if (holder && !overtaken) return 'replaced';
  const own = attempts.findLast((attempt) => attempt.run?.id === run.id || attempt.dispatch?.run === run.id);
  return own && (own.dead || own !== attempts.at(-1)) ? 'replaced' : undefined;
}

/** Whether a run has had the ticket, or may be the worker that took it by label. */
export function mayHaveWorked(history: History, run: Run): boolean {
  const isOnRecord = history.attempts.some((attempt) => attempt.run?.id === run.id);
  return isOnRecord || (phaseOf(history) === 'working' && !lostTicket(history, run));
}

/** Whether a run that claimed has yet to report. If its claim was deleted, work that no other run has is its own. */
export function owesReport(history: History, run: Run): boolean {
  const attempt = history.attempts.at(-1);
  if (!attempt || attempt.end) return false;
  if (history.holder) return history.holder.run.id === run.id;
  return phaseOf(history) === 'working' && (attempt.run?.id ?? attempt.dispatch?.run ?? run.id) === run.id;
}

export function refuseHeartbeat(state: TicketState, run: Run): Refusal | undefined {
  const { history } = state;
  const working = phaseOf(history) === 'working' || history.holder !== undefined;
  return offLimits(state) ?? lostTicket(history, run) ?? (working ? undefined : 'not-working');
}

export interface Reporter {
  run: Run;
  /** It is a re-run, or reports on one. */
  isRerun: boolean;
  /** For CI, which knows only the pull request: the latest time at which that is known to have been worked on. */
  pullAt?: number;
}

/** Why a report changes no state. */
export function lateReport(
  { history }: TicketState,
  { run, isRerun, pullAt }: Reporter,
  outcome: EntryOf<'report'>['outcome'],
): Refusal | undefined {
  const byPull = pullAt !== undefined;
  const lost = lostTicket(history, run);
  const attempt = history.attempts.at(-1);
  const working = phaseOf(history) === 'working';
  // CI can go red on this attempt's work while the run that did it is still ending.
  if (byPull && outcome === 'failed' && working && pullAt >= attempt!.startedAt!) return undefined;
  if (!lost && history.holder && attempt?.queuedDuringRun && phaseOf(history) === 'queued')
    return 'queued-again';
  if (lost || (history.holder && !attempt?.end)) return lost;
  const ownAttempt = attempt?.run?.id === run.id;
  switch (phaseOf(history)) {
    case 'none':
    case 'working':
      return undefined;
    case 'queued':
      // CI that ends after a requeue speaks of the attempt before.
      return byPull && attempt?.origin !== 'other' && history.attempts.length > 1
        ? 'already-ended'
        : undefined;
    case 'done':
      return outcome === 'failed' || outcome === 'done' || !attempt?.end ? undefined : 'already-ended';
    case 'failed':
    case 'evicted':
    case 'deferred':
      if (outcome === 'done' && isRerun && phaseOf(history) === 'failed') return undefined;
      // A run may repeat its report, or add the reason to a label that it set itself.
      return outcome === attempt?.end?.outcome && (ownAttempt || !attempt.run) ? undefined : 'already-ended';
    default:
      return 'already-ended';
  }
}
