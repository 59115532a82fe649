import type { Case } from './decision.js';
import { type History, phaseOf } from './history.js';
import { type Clocked, liveRun } from './liveness.js';
import type { EntryOf, Run } from './record.js';

/** Why a worker's command does not go through. */
export type Refusal =
  | 'closed'
  | 'paused'
  | 'locked'
  | 'unreadable'
  | 'not-queued'
  | 'not-working'
  | 'live-run'
  | 'replaced'
  | 'cancelled'
  | 'queued-again'
  | 'already-ended';

/** What keeps anyone from starting work on a ticket. */
export function offLimits({ ticket }: Case): Refusal | undefined {
  if (!ticket.open) return 'closed';
  if (ticket.labels.includes('paused')) return 'paused';
  if (ticket.locked) return 'locked';
  return ticket.unreadable && 'unreadable';
}

/** Who started a run: a person by hand, a person's act on the issue, or nobody. */
export type Starter = 'person' | 'issue' | 'automation';

export function refuseClaim(subject: Case, run: Run, starter: Starter, scene: Clocked): Refusal | undefined {
  const { history } = subject;
  const barred = offLimits(subject);
  if (barred) return barred;
  // A re-run keeps its id, and begins only after the attempt before it has ended.
  const own = (history.holder ?? history.attempts.at(-1))?.run?.id === run.id;
  if (!own && liveRun(history, scene)) return 'live-run';
  const phase = phaseOf(history);
  // They took the label off again while the run that it started was waiting for a runner.
  if (starter === 'issue' && phase === 'cancelled') return 'cancelled';
  return phase === 'queued' || starter !== 'automation' ? undefined : 'not-queued';
}

export function refuseRequeue(subject: Case, scene: Clocked): Refusal | undefined {
  const { history } = subject;
  const barred = offLimits(subject);
  if (barred) return barred;
  if (liveRun(history, scene)) return 'live-run';
  const { end, run, dispatch } = history.attempts.at(-1) ?? {};
  const awaited = end || run?.actions ? undefined : dispatch?.run;
  return awaited !== undefined && scene.facts.get('run', awaited) === 'alive' ? 'live-run' : undefined;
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

export function refuseHeartbeat(subject: Case, run: Run): Refusal | undefined {
  const { history } = subject;
  const working = phaseOf(history) === 'working' || history.holder !== undefined;
  return offLimits(subject) ?? lostTicket(history, run) ?? (working ? undefined : 'not-working');
}

/** Why a report changes no state. `byPull` is one from CI, which knows only the pull request. */
export function lateReport(
  { history }: Case,
  run: Run,
  outcome: EntryOf<'report'>['outcome'],
  byPull: boolean,
): Refusal | undefined {
  const lost = lostTicket(history, run);
  const attempt = history.attempts.at(-1);
  if (!lost && history.holder && attempt?.behindRun && phaseOf(history) === 'queued') return 'queued-again';
  if (lost || history.holder) return lost;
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
      // A run may repeat its report, or add the reason to a label that it set itself.
      return outcome === attempt?.end?.outcome && (ownAttempt || !attempt.run) ? undefined : 'already-ended';
    default:
      return 'already-ended';
  }
}
