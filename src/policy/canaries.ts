import { failedOnTip } from './base.js';
import { retriesLeft } from './budgets.js';
import type { Case, Scene } from './decision.js';
import type { Candidate } from './gates.js';
import { type End, type Failure, isFailure, phaseOf } from './history.js';

const SMALLEST_GROUP = 3;

interface Group {
  /** The tickets in play whose last failure had this cause. */
  members: { number: number; failure: Failure }[];
  /** One of them that is queued or working, or was chosen in this plan. */
  beingTried?: number;
  /** One of them that failed on the current tip: `null` for none, once that has been worked out. */
  failedOnTip?: number | null;
  passedAt: number;
}

function causeOf(end: End | undefined): string | undefined {
  return end?.outcome === 'failed' ? end.cause : undefined;
}

/** Tickets grouped by the cause of their last failure, so that one can try a base for all. */
export class Canaries {
  private readonly groups = new Map<string, Group>();

  constructor(
    cases: Case[],
    private readonly scene: Scene,
  ) {
    for (const { ticket, history } of cases) {
      let last: Failure | undefined;
      const passed = (at: number): void => {
        const group = this.groupOf(last);
        if (group) group.passedAt = Math.max(group.passedAt, at);
      };
      for (const { end } of history.attempts) {
        if (!end || end.outcome === 'deferred' || end.outcome === 'evicted') continue;
        // A failure that names no cause may well be the same one.
        if (end.outcome === 'done' || (end.cause !== undefined && end.cause !== causeOf(last)))
          passed(end.at);
        last = isFailure(end) ? end : undefined;
      }
      const phase = phaseOf(history);
      if (history.out?.how === 'done' && !history.attempts.at(-1)?.end) passed(history.out.at);
      if (!last || !ticket.open || phase === 'done' || phase === 'cancelled') continue;

      const group = this.groupOf(last);
      group?.members.push({ number: ticket.number, failure: last });
      const active = (phase === 'queued' || phase === 'working') && !ticket.labels.includes('paused');
      if (group && active) group.beingTried = ticket.number;
    }
  }

  private groupOf(failure: Failure | undefined): Group | undefined {
    const cause = causeOf(failure);
    if (cause === undefined) return undefined;
    if (!this.groups.has(cause)) this.groups.set(cause, { members: [], passedAt: -1 });
    return this.groups.get(cause);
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
