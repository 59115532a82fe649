import { failedOnTip } from './base.js';
import { finalFailure } from './budgets.js';
import { Canaries, type Trail, trailOf } from './canaries.js';
import { type Case, type Decision, hold, list, type Scene, wait, waitSince } from './decision.js';
import { unlessUnknown } from './facts.js';
import { type Candidate, firstClosedGate, unapproved } from './gates.js';
import { failuresOf, isFailure, phaseOf } from './history.js';
import { liveHolder } from './liveness.js';
import { judgeMark } from './orphans.js';
import { Slots } from './slots.js';
import { followDelivery } from './stalls.js';

export const UNREAD = wait('unread');
const RETRY: Decision = { act: 'retry', reason: 'base-moved' };

/** Evidence is asked for this many waiting tickets at first, and for twice as many if they all turn out to be gated. */
const LOOK_AHEAD = 100;

/**
 * Gives every ticket a decision, by its number. What could not be decided is `unread`.
 * @param resting the trails of tickets that are left out of `cases` because their decisions stand
 * @param unknown how many more tickets there are, of which nothing could be read
 */
export function plan(cases: Case[], scene: Scene, resting: Trail[] = [], unknown = 0): Map<number, Decision> {
  const decisions = new Map<number, Decision>();
  const line: Candidate[] = [];
  for (const subject of cases) {
    const result = unlessUnknown(() => decide(subject, scene, cases), UNREAD);
    if ('failure' in result) line.push(result);
    else decisions.set(subject.ticket.number, result);
  }
  if (line.length === 0) return decisions;

  line.sort((a, b) => a.failure.at - b.failure.at || a.ticket.number - b.ticket.number);
  const canaries = new Canaries([...resting, ...cases.flatMap((subject) => trailOf(subject) ?? [])], scene);
  const slots = new Slots(cases, unknown, scene);
  const lookAhead = Math.max(LOOK_AHEAD, scene.facts.known('links').size);

  let unread = 0;
  for (const candidate of canaries.order(line)) {
    let decision: Decision;
    if (!slots.available) decision = waitSince(candidate.failure.at, scene, 'no-slot');
    else if (unread >= lookAhead && scene.facts.openCount > 0) decision = UNREAD;
    else decision = unlessUnknown(() => firstClosedGate(candidate, scene, canaries), UNREAD) ?? RETRY;

    if (decision === RETRY) {
      slots.take();
      canaries.send(candidate);
    } else if (decision === UNREAD) unread++;
    decisions.set(candidate.ticket.number, decision);
  }
  return decisions;
}

/** A ticket's decision, if it needs no other ticket and no fact that is unknown. */
export function decideAlone(subject: Case, scene: Scene): Decision | undefined {
  const result = unlessUnknown(() => decide(subject, scene, []), undefined);
  return result && 'failure' in result ? undefined : result;
}

/** Decides all that one ticket can settle alone. A retry also depends on the others, so it is only put forward. */
function decide(subject: Case, scene: Scene, all: Case[]): Decision | Candidate {
  const { ticket, history } = subject;
  if (ticket.unreadable) return list(ticket.unreadable);

  const exit = exitOf(subject);
  const finished = exit?.act === 'leave' && history.marks.length === 0 && !ticket.labels.includes('pending');
  const untouchable = ticket.locked || ticket.labels.includes('paused');
  if (untouchable && finished) return exit;
  if (untouchable) return ticket.locked ? list('locked') : wait('paused');

  const marks = history.marks.filter(({ kept }) => !kept).map((mark) => judgeMark(mark, subject, scene, all));
  if (marks[0]) return marks.find(({ act }) => act !== 'wait' && act !== 'list') ?? marks[0];
  if (history.intent?.kind === 'requeue' && ticket.open) {
    return unapproved(subject, scene) ?? { act: 'retry', reason: 'requested' };
  }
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
  return liveHolder(history, scene) ? waitSince(failure.at, scene, 'working') : { ...subject, failure };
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
