/** The oracle's part that holds sweeps to the pace of an incident. What a stop costs is in `account.ts`. */
import { DAY, MINUTE } from '../github/clock.js';
import type { Hub } from '../github/hub.js';
import type { Counted } from './admission.js';
import type { Excuse } from './excuses.js';
import { type Doer, PAUSED, type Stop, type Truth } from './truth.js';
import { Violation } from './violation.js';

const QUICK = 15 * MINUTE;
const FIRST_WAIT = 30 * MINUTE;

export class Incidents {
  private readonly stopped = new Set<Truth>();
  private lastSuccessAt = -Infinity;

  constructor(private readonly hub: Hub) {}

  /** A run deferred, could not start, or ended with an outage in its log. */
  stop(truth: Truth, beganAt: number, hiddenBy?: Excuse): Stop {
    const { now } = this.hub.clock;
    truth.stop = { at: now, quick: now - beganAt <= QUICK, hiddenBy };
    truth.stops.push(truth.stop);
    truth.row.push(truth.stop);
    this.stopped.add(truth);
    return truth.stop;
  }

  /** A run has succeeded, or a ticket looks as if one had. */
  succeeded(): void {
    this.lastSuccessAt = this.hub.clock.now;
  }

  admit(truth: Truth, sweep: Doer, flying: Counted[]): void {
    this.mustHaveWaited(truth, sweep);
    const isKnown = (other: Truth): boolean =>
      other === truth || other.issue.updatedAt + this.hub.lagMs < sweep.beganAt!;
    for (const other of [...this.stopped].filter((other) => isKnown(other) && this.keepsOpen(other))) {
      const { stop, outage } = other;
      const isUnread = sweep.struck && outage && !other.records('"trouble":"outage"');
      const unknown = stop!.hiddenBy ?? (isUnread ? 'log never read' : undefined);
      const probes = flying.filter(({ by }) => this.precedes(stop!, by) && !this.isGivenUp(by));
      if (probes.some(({ hiddenBy }) => !truth.lets(unknown ?? hiddenBy)))
        throw new Violation(2, `${truth.name} was sent beside an incident's probe.`);
    }
  }

  private mustHaveWaited(truth: Truth, sweep: Doer): void {
    const { stop, row } = truth;
    if (!stop || !this.precedes(stop, sweep)) return;
    const hasWaited = (stops: number): boolean =>
      this.hub.clock.now - stop.at >= Math.min(DAY, FIRST_WAIT * 2 ** (stops - 1));
    if (hasWaited(row.length)) return;
    const hidden = row.findLastIndex(({ hiddenBy }) => hiddenBy);
    const known = row.length - 1 - hidden;
    if (!truth.lets((known === 0 || hasWaited(known)) && row[hidden]?.hiddenBy))
      throw new Violation(2, `${truth.name} was sent before its back-off had ended.`);
  }

  /** A probe that nobody picks up in `max-hold` is listed, and must not keep the others back for ever. */
  private isGivenUp(sentBy: Doer): boolean {
    return this.hub.clock.now - sentBy.beganAt! >= DAY;
  }

  private precedes({ toldAt = Infinity }: Stop, sweep: Doer): boolean {
    return toldAt + this.hub.lagMs < sweep.beganAt!;
  }

  private keepsOpen(truth: Truth): boolean {
    const { stop, issue } = truth;
    if (!stop || stop.at <= this.lastSuccessAt) return false;
    const isThere = this.hub.tracker.threads.has(issue.number) && !issue.closedAt;
    return isThere && truth.play === 'in' && !truth.held && !truth.has(PAUSED);
  }
}
