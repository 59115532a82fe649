import { DAY_MS, MINUTE_MS } from '../time.js';
import { failedRunOf, isFailure, wordsOf, type Attempt, type History } from './history.js';

/** An attempt that an outage or a fault in the set-up ended. It says nothing about its ticket. */
export interface Stop {
  trouble: 'outage' | 'setup';
  cause: string;
  at: number;
  /** When the limit ends, by the log. */
  resetsAt?: number;
  /** By the worker's `retry-after`. */
  retryAt?: number;
  headline?: string;
  job?: string;
  fix?: string;
}

const QUICK_MS = 15 * MINUTE_MS;
const MOST_FREE_STOPS = 6;
const FIRST_BACK_OFF_MS = 30 * MINUTE_MS;

export function stopOf(attempt: Attempt): Stop | undefined {
  const { end, diagnosis } = attempt;
  const said = () => ({ headline: wordsOf(attempt)?.text, job: wordsOf(attempt)?.job });
  if (end?.outcome === 'deferred' && !end.blockedBy?.length) {
    const retryAt = end.retryAfterMs === undefined ? undefined : end.at + end.retryAfterMs;
    return { trouble: 'outage', cause: end.cause ?? 'deferred', at: end.at, retryAt, ...said() };
  }
  if (!diagnosis || diagnosis.trouble === 'own' || (end && !end.stopped)) return undefined;
  const { trouble, cause = trouble, fix, resetsAt } = diagnosis;
  const at = end?.at ?? diagnosis.endedAt ?? diagnosis.at;
  return { trouble, cause, at, resetsAt, fix, ...said() };
}

/** The stopped attempts since the last failure. A dead run does not end the row, since a stop whose record is lost looks like one. */
export function stopsInARow({ attempts, countsFrom }: History): Attempt[] {
  const from = Math.max(countsFrom, attempts.findLastIndex(({ end }) => isFailure(end)) + 1);
  return attempts.slice(from).filter(stopOf);
}

/** The stops that spend nothing: the first six of each row, if they were quick. A long one may be a wrong diagnosis. */
export function freeStops(attempts: Attempt[]): Attempt[] {
  let inARow = 0;
  return attempts.filter((attempt) => {
    if (isFailure(attempt.end)) inARow = 0;
    const stop = stopOf(attempt);
    if (!stop || ++inARow > MOST_FREE_STOPS) return false;
    return stop.at - (attempt.diagnosis?.startedAt ?? attempt.startedAt ?? stop.at) <= QUICK_MS;
  });
}

/**
 * When a ticket whose last attempt was stopped may run again.
 * @param succeededFrom when the latest run of any ticket began that succeeded. That voids a reset which a log stated before.
 */
export function backOffUntil(history: History, succeededFrom: number): number {
  const stop = stopOf(history.attempts.at(-1)!);
  if (!stop) return 0;
  const { at, resetsAt = 0, retryAt = 0 } = stop;
  const backOffMs = Math.min(FIRST_BACK_OFF_MS * 2 ** (stopsInARow(history).length - 1), DAY_MS);
  return Math.max(at + backOffMs, retryAt, succeededFrom >= at ? 0 : resetsAt);
}

/** Its run began and ended, and is known not to have been stopped. */
export function endedOtherwise(attempt: Attempt): boolean {
  const { end, diagnosis, startedAt } = attempt;
  const neverBegan = diagnosis?.dropped || (diagnosis?.cancelledBy !== undefined && startedAt === undefined);
  if (neverBegan || stopOf(attempt)) return false;
  return diagnosis !== undefined || (end !== undefined && failedRunOf(attempt) === undefined);
}
