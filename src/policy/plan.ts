import { failedOnTip } from './base.js';
import { finalFailure } from './budgets.js';
import { Canaries } from './canaries.js';
import { type Case, type Decision, hold, list, type Scene, wait, waitSince } from './decision.js';
import { unlessUnknown } from './facts.js';
import { type Candidate, firstClosedGate } from './gates.js';
import { failuresOf, isFailure, phaseOf } from './history.js';
import { judgeMark } from './orphans.js';
import { freeSlots } from './slots.js';
import { followDelivery } from './stalls.js';

const UNREAD = wait('unread');

/** Evidence is asked for this many waiting tickets at least, so that it comes in full batches. */
const LOOK_AHEAD = 100;

/** Gives every ticket a decision, by its number. What could not be decided is `unread`. */
export function plan(cases: Case[], scene: Scene): Map<number, Decision> {
  const decisions = new Map<number, Decision>();
  const line: Candidate[] = [];
  for (const subject of cases) {
    const result = unlessUnknown(() => decide(subject, scene), UNREAD);
    if ('failure' in result) line.push(result);
    else decisions.set(subject.ticket.number, result);
  }
  if (line.length === 0) return decisions;

  line.sort((a, b) => a.failure.at - b.failure.at || a.ticket.number - b.ticket.number);
  const canaries = new Canaries(cases, scene);
  let slots = freeSlots(cases, line.length, scene);
  let gated = 0;
  let unread = 0;
  for (const candidate of canaries.order(line)) {
    let decision: Decision;
    if (slots <= 0) decision = wait('no-slot');
    else if (unread >= Math.max(LOOK_AHEAD, gated) && scene.facts.openCount > 0) decision = UNREAD;
    else decision = unlessUnknown(() => firstClosedGate(candidate, scene, canaries), UNREAD) ?? RETRY;

    if (decision === RETRY) {
      slots--;
      canaries.send(candidate);
    } else if (decision === UNREAD) unread++;
    else gated++;
    decisions.set(candidate.ticket.number, decision);
  }
  return decisions;
}

const RETRY: Decision = { act: 'retry', reason: 'base-moved' };

/** Decides all that one ticket can settle alone. A retry also depends on the others, so it is only put forward. */
function decide(subject: Case, scene: Scene): Decision | Candidate {
  const { ticket, history } = subject;
  if (ticket.unreadable) return list(ticket.unreadable);

  const exit = exitOf(subject);
  const finished = exit?.act === 'leave' && history.marks.length === 0 && !ticket.labels.includes('pending');
  const untouchable = ticket.locked || ticket.labels.includes('paused');
  if (untouchable && finished) return exit;
  if (untouchable) return ticket.locked ? list('locked') : wait('paused');

  const marks = history.marks.filter(({ kept }) => !kept).map((mark) => judgeMark(mark, subject, scene));
  if (marks[0]) return marks.find(({ act }) => act !== 'wait' && act !== 'list') ?? marks[0];
  if (history.intent?.kind === 'requeue' && ticket.open) return { act: 'retry', reason: 'requested' };
  if (exit && history.marks.length === 0) return exit;
  if (history.hold) {
    const { reason, about, branch } = history.hold;
    return { act: 'stay-held', reason, about, branch: branch ?? history.marks[0]?.branch };
  }

  const attempt = history.attempts.at(-1)!;
  const failure = attempt.end;
  if (!isFailure(failure)) return followDelivery(subject, attempt, scene);
  const final = finalFailure(failure, history, scene.rules);
  if (final) return hold(final);
  if (failedOnTip(failuresOf(history), scene)) return waitSince(failure.at, scene, 'base-unmoved');
  return { ...subject, failure };
}

/** How the ticket left play, if it has. */
function exitOf({ ticket, history }: Case): Decision | undefined {
  if (!ticket.open) return { act: 'leave', reason: 'closed' };
  const phase = phaseOf(history);
  if (phase !== 'none' && phase !== 'done' && phase !== 'cancelled') return undefined;

  const attempt = history.attempts.at(-1);
  // A worker's clean-up took its label off, though its publish had died.
  if (phase === 'done' && attempt?.deadPublish && !attempt.end) return undefined;
  const stray = ticket.labels.includes('failed') && attempt?.end?.outcome !== 'done';
  return stray
    ? list('stray-failure')
    : { act: 'leave', reason: phase === 'cancelled' ? 'cancelled' : 'done' };
}

/** Whether a sweep has anything to say about this ticket. */
export function isInPlay(subject: Case): boolean {
  const { ticket, history } = subject;
  if (ticket.labels.includes('pending') || history.marks.length > 0) return true;
  if (!ticket.open) return false;
  if (ticket.unreadable) return ticket.labels.length > 0;
  return (
    exitOf(subject)?.act !== 'leave' || history.standing !== undefined || history.intent?.kind === 'requeue'
  );
}
