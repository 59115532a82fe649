import type { Rules } from '../rules.js';
import { isFailure, type Attempt, type Failure, type History } from './history.js';
import type { HoldReason } from './record.js';
import { freeStops } from './stops.js';

/** What a ticket has used since a person last queued it. */
export interface Spent {
  retries: number;
  failures: number;
  evictions: number;
  /** In a row: since the last failure or eviction. */
  redeliveries: number;
  /** Deliveries that reset the redelivery count, and those that consumed it. */
  reset: number;
  consumed: number;
}

export function countedAttempts({ attempts, countsFrom }: History): Attempt[] {
  return attempts.slice(countsFrom);
}

/** Past this many, a ticket that is dropped again and again must come to someone's notice. */
const MOST_FREE_DROPS = 50;

/** The attempts that cost nothing, so that the redelivery after each spends nothing. */
function freeAttempts(attempts: Attempt[]): Set<Attempt | undefined> {
  const dropped = attempts.filter(({ diagnosis }) => diagnosis?.dropped).slice(0, MOST_FREE_DROPS);
  return new Set([...dropped, ...freeStops(attempts), ...attempts.filter(({ end }) => end?.unstarted)]);
}

/** What the ticket will have used of its redeliveries once it has been sent again. */
export function redeliveriesWithNext(history: History): number {
  const isFree = freeAttempts(countedAttempts(history)).has(history.attempts.at(-1));
  return spentBy(history).redeliveries + (isFree ? 0 : 1);
}

export function spentBy(history: History): Spent {
  const spent: Spent = { retries: 0, failures: 0, evictions: 0, redeliveries: 0, reset: 0, consumed: 0 };
  const attempts = countedAttempts(history);
  const free = freeAttempts(attempts);
  for (const [index, { origin, end, stall }] of attempts.entries()) {
    if (origin === 'retry') spent.retries++;
    if (origin === 'redelivery' && !free.has(attempts[index - 1])) spent.redeliveries++;
    if (stall && !free.has(attempts[index])) spent.consumed++;
    if (!isFailure(end)) continue;
    spent[end.outcome === 'failed' ? 'failures' : 'evictions']++;
    spent.redeliveries = 0;
    spent.reset++;
  }
  // A worker that starts over by itself spends retries too.
  spent.retries = Math.max(spent.retries, spent.failures - 1);
  return spent;
}

export function retriesLeft(history: History, rules: Rules): number {
  return rules.maxRetries - spentBy(history).retries;
}

/** Why this failure or eviction is the last, if it is. */
export function finalFailure(failure: Failure, history: History, rules: Rules): HoldReason | undefined {
  if (failure.retryable === false) return 'not-retryable';
  if (failure.outcome === 'failed') return retriesLeft(history, rules) <= 0 ? 'retries-spent' : undefined;
  return spentBy(history).evictions >= rules.maxEvictions ? 'evictions-spent' : undefined;
}

/** Why this stall is the last, if it is. */
export function finalStall(history: History, rules: Rules): HoldReason | undefined {
  const { failures, evictions } = spentBy(history);
  if (redeliveriesWithNext(history) > rules.maxRedeliveries) return 'dead-letter';
  // A worker that fails, starts over and dies would otherwise renew its redeliveries for ever.
  if (failures > rules.maxRetries) return 'retries-spent';
  return evictions > 0 && evictions >= rules.maxEvictions ? 'evictions-spent' : undefined;
}

/** The most runs that sweeps could still start for a ticket that is not held, free stops aside. */
export function mostRunsLeft(history: History, rules: Rules): number {
  const { redeliveries, evictions } = spentBy(history);
  const { end } = history.attempts.at(-1) ?? {};
  const returns = rules.maxEvictions - evictions - (end?.outcome === 'evicted' ? 0 : 1);
  const rounds = Math.max(0, retriesLeft(history, rules)) + Math.max(0, returns);
  const inThisRound = isFailure(end) ? 0 : Math.max(0, rules.maxRedeliveries - redeliveries);
  return inThisRound + rounds * (1 + rules.maxRedeliveries);
}
