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

/** How many more tickets may be retried now, of the `wanted` that are waiting. */
export function freeSlots(cases: Case[], wanted: number, scene: Scene): number {
  const { rules, now } = scene;
  const taken = cases.filter((subject) => {
    const startedAt = subject.history.attempts.at(-1)?.startedAt ?? now;
    return isInFlight(subject) && now - startedAt < rules.maxHoldMs;
  });
  const free = rules.maxInFlight - taken.length;
  if (wanted <= Math.max(free, 0)) return free;

  // The draft of an attempt that failed says nothing about the one that is still queued.
  const delivered = (subject: Case): boolean =>
    phaseOf(subject.history) === 'working' && closingPulls(subject, scene).some(({ open }) => open);
  return free + taken.filter((subject) => unlessUnknown(() => delivered(subject), false)).length;
}
