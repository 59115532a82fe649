import { countedAttempts } from './budgets.js';
import type { Case, Scene } from './decision.js';
import { unlessUnknown } from './facts.js';
import { phaseOf } from './history.js';
import { closingPulls } from './pulls.js';

/** A ticket that a sweep retried, and that is still queued or working. */
export function isInFlight({ ticket, history }: Case): boolean {
  const phase = phaseOf(history);
  const active = phase === 'working' || (phase === 'queued' && !ticket.labels.includes('paused'));
  return (
    ticket.open &&
    active &&
    countedAttempts(history).some(({ origin }) => origin === 'retry' || origin === 'return')
  );
}

/** The room that `max-in-flight` leaves for more retries. */
export class Slots {
  private free: number;
  /** Tickets in flight whose pull requests have not been looked at. */
  private unchecked: Case[];

  /** @param unknown how many tickets could not be read, any of which may be in flight */
  constructor(
    cases: Case[],
    unknown: number,
    private readonly scene: Scene,
  ) {
    const { rules, now } = scene;
    this.unchecked = cases.filter((subject) => {
      const startedAt = subject.history.attempts.at(-1)?.startedAt ?? now;
      return isInFlight(subject) && now - startedAt < rules.maxHoldMs;
    });
    this.free = rules.maxInFlight - this.unchecked.length - unknown;
  }

  /** An open pull request frees a slot too. That is read only when there is no other. */
  get available(): boolean {
    if (this.free > 0) return true;
    // The draft of an attempt that failed says nothing about the one that is still queued.
    const begun = ({ history }: Case): boolean => {
      const run = history.attempts.at(-1)?.dispatch?.run;
      return (
        phaseOf(history) === 'working' ||
        (run !== undefined && this.scene.facts.get('run', run) === 'succeeded')
      );
    };
    const delivered = (subject: Case): boolean =>
      begun(subject) && closingPulls(subject, this.scene).some(({ open }) => open);
    this.free += this.unchecked.filter((subject) => unlessUnknown(() => delivered(subject), false)).length;
    this.unchecked = [];
    return this.free > 0;
  }

  take(): void {
    this.free--;
  }
}
