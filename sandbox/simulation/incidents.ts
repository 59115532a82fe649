/** The oracle's part that knows which redeliveries are an incident's free probes. */
import { type Clock, DAY, HOUR, MINUTE } from '../github/clock.js';
import { type Doer, PAUSED, type Truth } from './truth.js';

const QUICK = 15 * MINUTE;
const FIRST_WAIT = 30 * MINUTE;
const LONGEST_WAIT = 8 * HOUR;
const HELD_AFTER = 14 * DAY;

/** A ticket's unbroken row of runs that an incident stopped. */
interface Row {
  /** When the incident first stopped it, and how often it has been sent since. */
  since: number;
  probes: number;
  /** `blind` if the sweep began before any stop, and so may not have meant it as a probe. */
  sent?: { at: number; by: Doer; blind?: boolean };
  /** How the latest run stopped, unless the ticket has been sent since. */
  stop?: { at: number; quick: boolean };
  /** The incident has closed since. */
  released?: boolean;
  /** A stop may have left no record, so its age and its probes count from the next. */
  undated?: boolean;
}

export class Incidents {
  private readonly rows = new Map<Truth, Row>();

  constructor(private readonly clock: Clock) {}

  /** A run deferred, could not start, or ended with an outage in its log. */
  stopped(truth: Truth, beganAt: number): void {
    const { now } = this.clock;
    const row = this.rows.get(truth) ?? { since: now, probes: 0 };
    if (row.released) Object.assign(row, { since: now, probes: 0, released: false });
    if (row.undated) Object.assign(row, { since: now, probes: 0, undated: false });
    row.stop = { at: now, quick: row.sent !== undefined && now - beganAt <= QUICK };
    this.rows.set(truth, row);
  }

  /** The report of a stop did not count, so its run reads as dead. Or its comments were deleted. */
  unrecorded(truth: Truth): void {
    const row = this.rows.get(truth);
    if (row) row.undated = true;
  }

  /** A run ended in any other way. */
  close(): void {
    for (const row of this.rows.values()) row.released = true;
  }

  hasStopped(truth: Truth): boolean {
    return this.rows.get(truth)?.stop !== undefined;
  }

  forget(truth: Truth): void {
    this.rows.delete(truth);
  }

  /** Notes a redelivery, and gives whether it is free. One that comes too soon, too late or too many at once is not. */
  sends(truth: Truth, sweep: Doer, sweepBeganAt: number): boolean {
    const { now } = this.clock;
    const row = this.rows.get(truth);
    if (!row?.stop) {
      // Any run that is sent during an incident is its probe. An ending that left no trace closes none.
      const rows = [...this.rows];
      const blind = !rows.some(([{ play }, { stop }]) => play === 'in' && stop && stop.at < sweepBeganAt);
      if (rows.length > 0)
        this.rows.set(truth, { since: now, probes: 0, sent: { at: now, by: sweep, blind } });
      else this.forget(truth);
      return false;
    }
    const paced =
      now - row.stop.at >= FIRST_WAIT &&
      now - (row.sent?.at ?? row.since) >= Math.min(LONGEST_WAIT, FIRST_WAIT * 2 ** row.probes) &&
      sweepBeganAt - row.since <= HELD_AFTER &&
      !this.probing(sweep, sweepBeganAt);
    const free = row.stop.quick && (row.released === true || paced);
    Object.assign(row, { probes: row.probes + 1, sent: { at: now, by: sweep }, stop: undefined });
    return free;
  }

  /** Whether a probe that this sweep must know of is still out. */
  private probing(sweep: Doer, sweepBeganAt: number): boolean {
    return [...this.rows].some(([truth, { sent, stop, released }]) => {
      if (!sent || stop || released || truth.play !== 'in' || truth.issue.closedAt || truth.has(PAUSED))
        return false;
      const atWork = truth.hasLiveHolder;
      return sent.by === sweep || (!sent.blind && sent.at < sweepBeganAt && atWork);
    });
  }
}
