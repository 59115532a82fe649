import { unlessUnknown } from '../facts.js';
import { failuresOf, phaseOf, type TicketState } from '../history/history.js';
import type { PlanContext } from './decision.js';
import { closingPulls, pullsSinceQueued } from './pulls.js';
import { wasSent } from './trails.js';

/** A ticket that a sweep sent, and that is still queued or working. */
export function isInFlight({ ticket, history }: TicketState): boolean {
  const phase = phaseOf(history);
  const active =
    phase === 'working' || (phase === 'queued' && !ticket.labels.includes('paused') && !history.hold);
  return ticket.open && active && history.attempts.slice(history.countsFrom).some(wasSent);
}

/** The room that `max-in-flight` leaves for more runs. */
export class Slots {
  private free: number;
  /** Tickets in flight whose pull requests have not been looked at. */
  private unchecked: TicketState[];

  /** @param unknown how many tickets could not be read, any of which may be in flight */
  constructor(
    states: TicketState[],
    unknown: number,
    private readonly context: PlanContext,
  ) {
    const { rules, now } = context;
    this.unchecked = states.filter((state) => {
      const startedAt = state.history.attempts.at(-1)?.startedAt ?? now;
      return isInFlight(state) && now - startedAt < rules.maxHoldMs;
    });
    this.free = rules.maxInFlight - this.unchecked.length - unknown;
  }

  /** An open pull request frees a slot too. That is read only when there is no other. */
  hasRoom(): boolean {
    if (this.free > 0) return true;
    // The draft of an attempt that failed says nothing about the one that is still queued.
    const begun = ({ history }: TicketState): boolean => {
      const run = history.attempts.at(-1)?.dispatch?.run;
      return (
        phaseOf(history) === 'working' ||
        (run !== undefined && this.context.facts.get('run', run) === 'succeeded')
      );
    };
    // Nor does the pull request that a retry is to mend.
    const delivered = (state: TicketState): boolean =>
      begun(state) && !failuresOf(state.history).at(-1)?.pull
        ? closingPulls(state, this.context).some(({ open }) => open)
        : pullsSinceQueued(state, this.context).length > 0;
    this.free += this.unchecked.filter((state) => unlessUnknown(() => delivered(state), false)).length;
    this.unchecked = [];
    return this.free > 0;
  }

  take(): void {
    this.free--;
  }
}
