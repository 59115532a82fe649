import * as z from 'zod';
import { time } from '../history/record.js';
import { DAY_MS, WEEK_MS } from '../time.js';
import type { Decision, PlanContext, Reason } from './decision.js';
import { clamp } from 'es-toolkit';

/** Since when a ticket has waited for something that leaves no trace on it. Only the ledger can know. */
export const waiting = z.tuple([z.int(), z.enum(['reading', 'turn']), time]);
export type Waiting = z.infer<typeof waiting>;

const AWAITED: Partial<Record<Reason, Waiting[1]>> = {
  unread: 'reading',
  'awaiting-log': 'reading',
  'ci-running': 'reading',
  incident: 'turn',
  'daily-cap': 'turn',
  'no-slot': 'turn',
};

function isOverdue([, what, since]: Waiting, { now, rules }: PlanContext): boolean {
  return now - since >= (what === 'reading' ? rules.maxHoldMs : WEEK_MS);
}

export function longUnread(waits: Waiting[], context: PlanContext): Set<number> {
  const overdue = waits.filter((wait) => wait[1] === 'reading' && isOverdue(wait, context));
  return new Set(overdue.map(([number]) => number));
}

/**
 * A wait that the ledger lacks began after it. A sound cache is saved daily, and with none it may date from the failure.
 * @param scannedAt when the ledger last read every ticket
 */
export function startOfWait(lastMovedAt: number | undefined, scannedAt: number, now: number): number {
  return clamp(lastMovedAt ?? now, Math.min(scannedAt + DAY_MS, now), now);
}

/**
 * Lists the tickets whose wait has lasted too long, and gives the waits that go on.
 * @param startOf when a wait began that is not among those `before`
 */
export function listOverdue(
  decisions: Map<number, Decision>,
  before: Waiting[],
  startOf: (ticket: number) => number,
  context: PlanContext,
): Waiting[] {
  const began = new Map(before.map(([number, what, since]) => [`${number} ${what}`, since]));
  return [...decisions]
    .flatMap(([number, decision]): Waiting[] => {
      const what = AWAITED[decision.reason];
      if (!what) return [];
      const wait: Waiting = [number, what, began.get(`${number} ${what}`) ?? startOf(number)];
      if (decision.act === 'wait' && isOverdue(wait, context))
        decisions.set(number, { ...decision, act: 'list' });
      return [wait];
    })
    .sort(([a], [b]) => a - b);
}
