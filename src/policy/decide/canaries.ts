import { retriesLeft } from '../history/budgets.js';
import type { Failure } from '../history/history.js';
import { HOUR_MS } from '../time.js';
import { failedOnTip } from './base.js';
import { list, type Candidate, type Decision, type PlanContext } from './decision.js';
import type { Trail } from './trails.js';

const SMALLEST_GROUP = 3;
export const UNFIXED_MS = 2 * HOUR_MS;

interface Group {
  /** The tickets in play whose last failure had this cause. */
  members: { number: number; failure: Pick<Failure, 'at' | 'bases' | 'cause'> }[];
  /** One of them that is queued, working or deferred, or was chosen in this plan. */
  beingTried?: number;
  /** One of them that failed on the current tip: `null` for none, once that has been worked out. */
  failedOnTip?: number | null;
  passedAt: number;
}

/** Tickets grouped by the cause of their last failure, so that one can try a base for all. */
export class Canaries {
  private readonly groups = new Map<string, Group>();
  constructor(
    trails: Trail[],
    private readonly context: PlanContext,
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

  private groupOf(failure: Failure | undefined): Group | undefined {
    return failure?.outcome === 'failed' && failure.cause !== undefined
      ? this.group(failure.cause)
      : undefined;
  }

  /** Some ticket got past this failure's cause since. */
  passed(failure: Failure): boolean {
    return (this.groupOf(failure)?.passedAt ?? -1) >= failure.at;
  }

  /** The group that this failure must wait with: one that is large enough, and that no ticket has got out of. */
  private waitingGroup(failure: Failure | undefined): Group | undefined {
    const group = this.groupOf(failure);
    return group && group.members.length >= SMALLEST_GROUP && !this.passed(failure!) ? group : undefined;
  }

  /** The ticket whose try makes this one's pointless for now. */
  aheadOf(failure: Failure): number | undefined {
    const group = this.waitingGroup(failure);
    if (!group || group.beingTried !== undefined) return group?.beingTried;
    if (group.failedOnTip === undefined)
      group.failedOnTip =
        group.members.find(({ failure }) => failedOnTip([failure], this.context))?.number ?? null;
    return group.failedOnTip ?? undefined;
  }

  send({ ticket, failure }: Candidate): void {
    const group = this.groupOf(failure);
    if (group) group.beingTried ??= ticket.number;
  }

  /** Keeps each group's places in the line, and gives the first of them to the ticket with most retries left. */
  order(line: Candidate[]): Candidate[] {
    const { rules } = this.context;
    const waiting = new Map<Group, Candidate[]>();
    for (const candidate of line) {
      const group = this.waitingGroup(candidate.failure);
      if (group && !waiting.has(group)) waiting.set(group, []);
      if (group) waiting.get(group)!.push(candidate);
    }
    const swaps = new Map<Candidate, Candidate>();
    for (const places of waiting.values()) {
      const best = places.toSorted((a, b) => retriesLeft(b.history, rules) - retriesLeft(a.history, rules));
      places.forEach((place, index) => swaps.set(place, best[index]!));
    }
    return line.map((candidate) => swaps.get(candidate) ?? candidate);
  }

  /** One ticket to list for each group that has waited two hours for a fix to land. */
  unfixed(waitsForBase: (number: number) => boolean): [number, Decision][] {
    return [...this.groups.values()].flatMap(({ members }): [number, Decision][] => {
      const waiting = members
        .filter(({ number }) => waitsForBase(number))
        .sort((a, b) => a.failure.at - b.failure.at || a.number - b.number);
      const completedAt = waiting[SMALLEST_GROUP - 1]?.failure.at ?? Infinity;
      if (this.context.now - completedAt < UNFIXED_MS) return [];
      const refs = waiting.slice(1).map(({ number }) => `#${number}`);
      return [[waiting[0]!.number, list('shared-cause', { about: waiting[0]!.failure.cause, refs })]];
    });
  }
}
