import { isFailure, phaseOf, type TicketState } from '../history/history.js';
import { isUntouchable } from '../history/ticket.js';
import { HOUR_MS, WEEK_MS } from '../time.js';
import { list, type Decision, type PlanContext } from './decision.js';
import { TRAIL_MS } from './trails.js';

const RESULT_DUE_MS = HOUR_MS;

/** How the ticket left play, if it has, or what is amiss with the way that it left. */
export function exitOf({ ticket, history }: TicketState): Decision | undefined {
  if (!ticket.open) return { act: 'leave', reason: 'closed' };
  const phase = phaseOf(history);
  if (phase !== 'none' && phase !== 'done' && phase !== 'cancelled') return undefined;

  const { labels } = ticket;
  const { hold, out } = history;
  const { end, deadPublish } = history.attempts.at(-1) ?? {};
  // A worker's clean-up took its label off, though its publish had died.
  if (phase === 'done' && deadPublish && !end) return undefined;
  // We hold no finished ticket, so the label that it was held with has been renamed or deleted.
  if (out?.how === 'done' && hold && !hold.byPerson && hold.at >= out.at && labels.includes('needs-you'))
    return undefined;

  const stray = labels.find((label) => label === 'failed' || label === 'evicted');
  // One that the record of a finish has yet to take off is no stray.
  if (stray && !(phase === 'done' && history.standing)) return list('stray-failure', { about: stray });
  if (phase === 'cancelled' && isFailure(end) && labels.includes('queued')) return list('left-queued');
  return { act: 'leave', reason: phase === 'cancelled' ? 'cancelled' : 'done' };
}

/** When a ticket that only a green job or a label's removal called done should show some result. */
function resultDueAt({ ticket, history }: TicketState, now: number): number | undefined {
  if (!ticket.open || phaseOf(history) !== 'done') return undefined;
  const { end, startedAt = 0 } = history.attempts.at(-1)!;
  const ended = end?.outcome === 'done' ? end : undefined;
  const doneAt = endedAt({ ticket, history })!;
  const shown =
    (ended && !ended.implied) ||
    (ticket.discussedAt ?? -1) >= doneAt ||
    history.published.some(({ at }) => at >= startedAt);
  const dueAt = doneAt + RESULT_DUE_MS;
  return shown || now >= dueAt + WEEK_MS ? undefined : dueAt;
}

export function noResult(state: TicketState, { facts, now }: PlanContext): Decision | undefined {
  const listedAt = resultDueAt(state, now);
  // A bot's pull request from the hour after a finish is still the worker's own.
  const until = (endedAt(state) ?? -Infinity) + RESULT_DUE_MS;
  if (state.ticket.open && now < until) return { act: 'leave', reason: 'done', until, listedAt };
  if (listedAt === undefined) return undefined;
  const { mentioned, hidden } = facts.get('links', state.ticket.number);
  return mentioned || hidden ? undefined : list('no-result');
}

/** When a ticket that has had an attempt was finished or closed. */
function endedAt({ ticket, history }: TicketState): number | undefined {
  const phase = phaseOf(history);
  if (phase === 'none' || phase === 'cancelled') return undefined;
  return (
    ticket.closedAt ?? (phase === 'done' ? (history.out ?? history.attempts.at(-1)!.end)!.at : undefined)
  );
}

/** Whether its labels or records leave a sweep something to do. */
export function isUnfinished(state: TicketState): boolean {
  const { ticket, history } = state;
  if (ticket.labels.includes('pending') || history.marks.length > 0) return true;
  if (ticket.labels.includes('review') && (ticket.open || !isUntouchable(ticket))) return true;
  if (!ticket.open) return false;
  if (ticket.unreadable) return ticket.labels.length > 0;
  return (
    exitOf(state)?.act !== 'leave' || history.standing !== undefined || history.intent?.kind === 'requeue'
  );
}

/** Whether a sweep may have anything to say about this ticket. One that has just ended is looked at for its pull request. */
export function isInPlay(state: TicketState, now: number): boolean {
  const at = endedAt(state);
  const mayBeInReview = state.ticket.open && state.history.published.length > 0;
  return isUnfinished(state) || (at !== undefined && (mayBeInReview || now - at < TRAIL_MS));
}

/** Whether no later sweep will have anything to say, unless the ticket changes. */
export function hasLeftPlay(state: TicketState, decision: Decision | undefined): boolean {
  return decision?.act === 'leave' && decision.until === undefined && !isUnfinished(state);
}
