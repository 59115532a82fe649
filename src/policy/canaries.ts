import * as z from 'zod';
import { failedOnTip } from './base.js';
import { retriesLeft } from './budgets.js';
import type { Case, Scene } from './decision.js';
import type { Candidate } from './gates.js';
import { type End, type Failure, phaseOf } from './history.js';
import { sha, time } from './record.js';

const SMALLEST_GROUP = 3;

interface Group {
  /** The tickets in play whose last failure had this cause. */
  members: { number: number; failure: Pick<Failure, 'at' | 'bases'> }[];
  /** One of them that is queued, working or deferred, or was chosen in this plan. */
  beingTried?: number;
  /** One of them that failed on the current tip: `null` for none, once that has been worked out. */
  failedOnTip?: number | null;
  passedAt: number;
}

/** What one ticket tells the others about causes. */
export const trail = z.object({
  number: z.int(),
  /** The causes that it got past, and when. */
  passed: z.array(z.tuple([z.string(), time])),
  /** Its last failure, while it is in play. */
  last: z
    .object({ cause: z.string(), at: time, bases: z.array(sha).optional(), active: z.boolean() })
    .optional(),
});
export type Trail = z.infer<typeof trail>;

export function trailOf({ ticket, history }: Case): Trail | undefined {
  const passed: Trail['passed'] = [];
  let last: End | undefined;
  for (const { end } of history.attempts) {
    if (!end || end.outcome === 'deferred' || end.outcome === 'evicted') continue;
    // A failure that names no cause may well be the same one.
    const other = end.outcome === 'done' || (end.cause !== undefined && end.cause !== last?.cause);
    if (other && last?.cause !== undefined) passed.push([last.cause, end.at]);
    last = end.outcome === 'failed' ? end : undefined;
  }
  const { number } = ticket;
  if (last?.cause !== undefined) {
    const { cause, at, bases } = last;
    const phase = phaseOf(history);
    const active = ['queued', 'working', 'deferred'].includes(phase) && !ticket.labels.includes('paused');
    if (ticket.open && !history.out) return { number, passed, last: { cause, at, bases, active } };
    if (history.out?.how === 'done' && !history.attempts.at(-1)?.end) passed.push([cause, history.out.at]);
  }
  return passed.length > 0 ? { number, passed } : undefined;
}

/** Tickets grouped by the cause of their last failure, so that one can try a base for all. */
export class Canaries {
  private readonly groups = new Map<string, Group>();

  constructor(
    trails: Trail[],
    private readonly scene: Scene,
  ) {
    for (const { number, passed, last } of trails) {
      for (const [cause, at] of passed) this.group(cause).passedAt = Math.max(this.group(cause).passedAt, at);
      if (last) this.group(last.cause).members.push({ number, failure: last });
      if (last?.active) this.group(last.cause).beingTried = number;
    }
  }

  private group(cause: string): Group {
    if (!this.groups.has(cause)) this.groups.set(cause, { members: [], passedAt: -1 });
    return this.groups.get(cause)!;
  }

  private groupOf({ outcome, cause }: Failure): Group | undefined {
    return outcome === 'failed' && cause !== undefined ? this.group(cause) : undefined;
  }

  /** Some ticket got past this failure's cause since. */
  passed(failure: Failure): boolean {
    return (this.groupOf(failure)?.passedAt ?? -1) >= failure.at;
  }

  /** The ticket whose try makes this one's pointless for now. */
  aheadOf({ failure }: Candidate): number | undefined {
    const group = this.groupOf(failure);
    if (!group || group.members.length < SMALLEST_GROUP || this.passed(failure)) return undefined;
    if (group.beingTried !== undefined) return group.beingTried;
    if (group.failedOnTip === undefined) {
      group.failedOnTip =
        group.members.find(({ failure }) => failedOnTip([failure], this.scene))?.number ?? null;
    }
    return group.failedOnTip ?? undefined;
  }

  send({ ticket, failure }: Candidate): void {
    const group = this.groupOf(failure);
    if (group) group.beingTried ??= ticket.number;
  }

  /** Keeps each group's places in the line, and gives the first of them to the ticket with most retries left. */
  order(line: Candidate[]): Candidate[] {
    const { rules } = this.scene;
    const waiting = new Map<Group | undefined, Candidate[]>();
    for (const candidate of line) {
      const group = this.groupOf(candidate.failure);
      if (!group || group.members.length < SMALLEST_GROUP || this.passed(candidate.failure)) continue;
      if (!waiting.has(group)) waiting.set(group, []);
      waiting.get(group)!.push(candidate);
    }
    const swaps = new Map<Candidate, Candidate>();
    for (const places of waiting.values()) {
      const best = places.toSorted((a, b) => retriesLeft(b.history, rules) - retriesLeft(a.history, rules));
      places.forEach((place, index) => swaps.set(place, best[index]!));
    }
    return line.map((candidate) => swaps.get(candidate) ?? candidate);
  }
}
