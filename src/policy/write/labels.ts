import type { TicketState } from '../history/history.js';
import { isState, type Label, STATE_LABELS, type StateLabel } from '../history/ticket.js';

export type LabelChange = { add: Label } | { remove: Label[] };

/** Label changes that share one request. They happen in order, and go on after one fails. */
export interface Relabelling {
  do: 'relabel';
  changes: LabelChange[];
}

export interface Wish {
  /** Labels to have. */
  on?: Label[];
  /** Labels to have with a new event, which adding one that is already there does not leave. */
  anew?: Label[];
  off?: Label[];
  /** The record that was just written says what these changes mean, so they need no flag. */
  announced?: boolean;
}

/**
 * The one writer of labels: turns those that are there and those that are wanted into requests.
 *
 * A state label that comes off alone would read as a worker's finish. So it comes off behind its successor in the
 * same request, after a worker's record, or else under the pending flag. That flag is left on. It keeps the ticket
 * in sight if the removal crossed someone, until the next reading has put that right.
 */
export function relabel(
  { ticket: { labels } }: TicketState,
  { on = [], anew = [], off = [], announced }: Wish,
): Relabelling[] {
  const isOn = (label: Label): boolean => labels.includes(label);
  const adding = [...on.filter((label) => !isOn(label) && !anew.includes(label)), ...anew].map((add) => ({
    add,
  }));
  const renewed = anew.filter(isOn);
  // With the working label still on, the queue label's removal would read as a worker taking the ticket.
  const old = off.filter(isOn).sort((a, b) => Number(a === 'queued') - Number(b === 'queued'));

  if (announced) {
    const successors = old.length > 0 && adding.length === 0 ? on.map((add) => ({ add })) : adding;
    return request(...remove(renewed), ...successors, ...remove(old));
  }
  const going = [...old.filter((label) => label !== 'pending'), ...renewed];
  if (!going.some(isState) && !anew.includes('queued'))
    return [...request(...remove(renewed), ...adding), ...request(...remove(old))];

  // Only a flag that is newer than a state label explains its removal.
  const raise = isOn('pending') && !going.some(isState) ? [] : relabelFlag(isOn('pending'));
  // Another sweep may have lowered the flag, and what goes may by now be a new attempt's only label.
  const mayBeLast = adding.length === 0 || going.includes('working') || going.includes('queued');
  const guard = mayBeLast || raise.length === 0 ? [{ add: 'pending' } as const] : [];
  return [...raise, ...request(...guard, ...remove(going), ...adding)];
}

/** A worker's change of state, to a label or to none. Its record comes first, and is what explains it. */
export function showState(
  state: TicketState,
  label: StateLabel | 'review' | undefined,
  alsoOff: Label[] = [],
): Relabelling[] {
  const own = label ? [label] : [];
  // A finish leaves the review label to the sweep, which knows whether the pull request is still open.
  const others: Label[] = label ? [...STATE_LABELS, 'review'] : [...STATE_LABELS];
  const off = [...others.filter((other) => other !== label), ...alsoOff];
  return relabel(state, {
    on: own,
    anew: state.history.standing === label || label === 'review' ? [] : own,
    off,
    announced: true,
  });
}

export const RAISE_FLAG: Relabelling = { do: 'relabel', changes: [{ add: 'pending' }] };
export const LOWER_FLAG: Relabelling = { do: 'relabel', changes: [{ remove: ['pending'] }] };

function relabelFlag(isUp: boolean): Relabelling[] {
  return request(...remove(isUp ? ['pending'] : []), { add: 'pending' });
}

function remove(labels: Label[]): LabelChange[] {
  return labels.length > 0 ? [{ remove: labels }] : [];
}

function request(...changes: LabelChange[]): Relabelling[] {
  return changes.length > 0 ? [{ do: 'relabel', changes }] : [];
}
