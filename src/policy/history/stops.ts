import { MINUTE_MS } from '../time.js';
import { type Attempt, failedRunOf, wordsOf } from './history.js';

/** An attempt that an outage or a fault in the set-up ended. It says nothing about its ticket. */
export interface Stop {
  trouble: 'outage' | 'setup';
  cause: string;
  at: number;
  /** The reset that was stated, or the worker's `retry-after`. */
  until?: number;
  headline?: string;
  job?: string;
  fix?: string;
}

const QUICK_MS = 15 * MINUTE_MS;

export function stopOf(attempt: Attempt): Stop | undefined {
  const { end, diagnosis } = attempt;
  const said = () => ({ headline: wordsOf(attempt)?.text, job: wordsOf(attempt)?.job });
  if (end?.outcome === 'deferred' && !end.blockedBy?.length) {
    const until = end.retryAfterMs === undefined ? undefined : end.at + end.retryAfterMs;
    return { trouble: 'outage', cause: end.cause ?? 'deferred', at: end.at, until, ...said() };
  }
  if (!diagnosis || diagnosis.trouble === 'own' || (end && !end.stopped)) return undefined;
  const { trouble, cause = trouble, fix, resetsAt = 0 } = diagnosis;
  const at = end?.at ?? diagnosis.endedAt ?? diagnosis.at;
  return { trouble, cause, at, until: resetsAt > at ? resetsAt : undefined, fix, ...said() };
}

/** A probe that met the same trouble at once cost next to nothing. A long one may be a wrong diagnosis. */
export function isQuickProbe(attempt: Attempt): boolean {
  const stop = attempt.probe ? stopOf(attempt) : undefined;
  if (!stop) return false;
  return stop.at - (attempt.diagnosis?.startedAt ?? attempt.startedAt ?? stop.at) <= QUICK_MS;
}

/** Its run began and ended, and is known not to have been stopped. */
export function endedOtherwise(attempt: Attempt): boolean {
  const { end, diagnosis, startedAt } = attempt;
  const neverBegan = diagnosis?.dropped || (diagnosis?.cancelledBy !== undefined && startedAt === undefined);
  if (neverBegan || stopOf(attempt)) return false;
  return diagnosis !== undefined || (end !== undefined && failedRunOf(attempt) === undefined);
}
