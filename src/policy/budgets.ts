import { type Attempt, type Failure, type History, isFailure } from './history.js';
import type { HoldReason } from './record.js';
import type { Rules } from './rules.js';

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

export function spentBy(history: History): Spent {
  const spent: Spent = { retries: 0, failures: 0, evictions: 0, redeliveries: 0, reset: 0, consumed: 0 };
  for (const { origin, end, stall } of countedAttempts(history)) {
    if (origin === 'retry') spent.retries++;
    if (origin === 'redelivery') spent.redeliveries++;
    if (stall) spent.consumed++;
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
  const { redeliveries, failures, evictions } = spentBy(history);
  if (redeliveries >= rules.maxRedeliveries) return 'dead-letter';
  // A worker that fails, starts over and dies would otherwise renew its redeliveries for ever.
  if (failures > rules.maxRetries) return 'retries-spent';
  return evictions > 0 && evictions >= rules.maxEvictions ? 'evictions-spent' : undefined;
}
