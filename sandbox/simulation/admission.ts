/** The oracle's part that holds sweeps to `max-in-flight` and `max-runs-per-day`. */
import { DAY, HOUR, MINUTE } from '../github/clock.js';
import type { Hub } from '../github/hub.js';
import type { Excuse } from './excuses.js';
import { type Doer, PAUSED, QUEUED, type Truth, WORKING } from './truth.js';
import { Violation } from './violation.js';

export interface Limits {
  inFlight: number;
  runsPerDay: number;
  /** Sweeps dispatch a workflow, so a run that does not come is given up. */
  dispatches: boolean;
}

/** A run that a sweep started. */
interface Start {
  truth: Truth;
  by: Doer;
  at: number;
  /** The place of its queue label in the ticket's changes. */
  place: number;
}

/** Such a run as a later sweep has to count it. */
export interface Counted {
  by: Doer;
  /** Why that sweep may leave it out. */
  hiddenBy?: Excuse;
}

const MAX_HOLD = DAY;
const STALL_TIMEOUT = 6 * HOUR;
const DISPATCH_GRACE = 15 * MINUTE;

function hasRoom(runs: Counted[], limit: number, truth: Truth): boolean {
  return runs.length < limit || runs.filter(({ hiddenBy }) => !truth.lets(hiddenBy)).length < limit;
}

export class Admission {
  private readonly starts: Start[] = [];

  constructor(
    private readonly hub: Hub,
    private readonly limits: Limits,
  ) {}

  /** Those of other tickets. One that could have been given up, and then began after all, counts from its beginning. */
  inFlightBeside(truth: Truth, sweep: Doer): Counted[] {
    const flying = this.starts.filter((start) => start.truth !== truth && this.isInFlight(start));
    return flying.map((start) => {
      const { updatedAt } = start.truth.issue;
      const beganLate = this.limits.dispatches && updatedAt - start.at >= DISPATCH_GRACE;
      const unseen = this.whyUnseen(beganLate ? { ...start, at: updatedAt } : start, sweep);
      return { by: start.by, hiddenBy: start.truth.has(PAUSED) ? 'run of a paused ticket' : unseen };
    });
  }

  admit(truth: Truth, sweep: Doer): void {
    const { now } = this.hub.clock;
    const today = this.starts
      .filter(({ at }) => now - at < DAY)
      .map((start) => ({ by: start.by, hiddenBy: this.whyUnseen(start, sweep) }));
    if (!hasRoom(this.inFlightBeside(truth, sweep), this.limits.inFlight, truth))
      throw new Violation(2, `${truth.name} was sent over max-in-flight.`);
    if (!hasRoom(today, this.limits.runsPerDay, truth))
      throw new Violation(2, `${truth.name} was sent over max-runs-per-day.`);
    this.starts.push({ truth, by: sweep, at: now, place: truth.changes.length });
  }

  private whyUnseen({ truth, by, at }: Start, sweep: Doer): Excuse | undefined {
    if (!this.hub.tracker.threads.has(truth.issue.number)) return 'run of a deleted ticket';
    if (by === sweep) return undefined;
    return at + this.hub.lagMs >= sweep.beganAt! ? 'run too new to list' : undefined;
  }

  /** Nothing but its own worker's start has happened to the ticket since, and that worker is still to end. */
  private isInFlight({ truth, at, place }: Start): boolean {
    const { issue, last, sentRun } = truth;
    const age = this.hub.clock.now - at;
    const since = truth.changes.slice(place + 1);
    const movedOn = since.some(
      ({ doer, added }) => added === QUEUED || doer.outcome || doer.role === 'requeue',
    );
    if (movedOn || truth.play !== 'in' || issue.closedAt || !truth.has(last)) return false;
    if (sentRun?.status === 'completed' || issue.linked.some(({ closedAt }) => !closedAt)) return false;
    if (since.some(({ doer }) => doer.claim)) return age < MAX_HOLD && truth.hasLiveHolder;
    if (last === WORKING) return age < STALL_TIMEOUT;
    return last === QUEUED && !truth.held && (!this.limits.dispatches || age < DISPATCH_GRACE);
  }
}
