import { actionsRunOf, phaseOf, type Attempt, type End, type TicketState } from '../history/history.js';
import type { Stall } from '../history/record.js';
import { stopOf } from '../history/stops.js';
import { isPerson } from '../rules.js';
import { MINUTE_MS } from '../time.js';
import { isTooOld } from './blockers.js';
import { hold, list, wait, waitSince, type Candidate, type Decision, type PlanContext } from './decision.js';
import { unapproved } from './gates.js';
import { liveHolder } from './liveness.js';
import { closingPulls, pullsSinceQueued, referencesOf } from './pulls.js';
import { followOwnPull } from './review.js';
import { isInFlight } from './slots.js';

const DISPATCH_GRACE_MS = 15 * MINUTE_MS;

type Verdict = Decision | Candidate;

/** Decides for a ticket that is queued, working, deferred or stopped. */
export function followDelivery(state: TicketState, attempt: Attempt, context: PlanContext): Verdict {
  if (attempt.end?.outcome === 'deferred') return followDeferral(state, attempt.end, context);
  if (attempt.end?.stopped) return stalled('stopped', attempt.end.at, state, context);
  if (attempt.deadPublish) return runEnded('dead-publish', state, attempt, context);
  return attempt.startedAt === undefined
    ? followQueued(state, attempt, context)
    : followWork(state, attempt, context);
}

/** Its run has taken the label off, and is going or went well. */
export function isEnding({ history }: TicketState, { facts }: PlanContext): boolean {
  const attempt = history.attempts.at(-1);
  const run = attempt?.labelOff && phaseOf(history) === 'working' ? actionsRunOf(attempt) : undefined;
  return run !== undefined && ['alive', 'succeeded'].includes(facts.get('run', run));
}

/** One that names no blocker has opened an incident, which sets its pace. */
function followDeferral(state: TicketState, end: End, context: PlanContext): Verdict {
  const until = end.at + (end.retryAfterMs ?? 0);
  if (end.blockedBy?.length && context.now < until) return waitSince(end.at, context, 'deferral', { until });
  return stalled('deferred', end.at, state, context);
}

function followQueued(state: TicketState, attempt: Attempt, context: PlanContext): Verdict {
  const { facts, rules, now } = context;
  const { dispatch, origin, queuedAt, unwoken } = attempt;
  const resume = (): Decision =>
    unapproved(state, context) ?? { act: origin === 'redelivery' ? 'redeliver' : 'retry', reason: 'resumed' };
  if (unwoken) return resume();
  if (dispatch?.refused) return list('not-woken', { about: dispatch.refused });

  const run = dispatch?.run === undefined ? 'gone' : facts.get('run', dispatch.run);
  if (run === 'failed' || run === 'cancelled') return runEnded('never-started', state, attempt, context);
  const wokenAt = dispatch?.at ?? (attempt.queuedDuringRun ? queuedAt : Infinity);
  if (
    run === 'gone' &&
    now - wokenAt >= DISPATCH_GRACE_MS &&
    (dispatch || !wasFreeAt(queuedAt, state, context))
  )
    return stalled('never-started', wokenAt, state, context);
  // A write of ours crossed the queue label and took it off.
  if (!state.history.standing) return resume();
  const listedAt = queuedAt + rules.maxHoldMs;
  if (now < listedAt) return wait('queued', { listedAt, ...(run === 'succeeded' && { runSucceeded: true }) });
  const opened = isInFlight(state) ? pullsSinceQueued(state, context).filter(({ open }) => open) : [];
  if (opened.length > 0)
    return waitSince(queuedAt, context, 'pull-request-open', { refs: referencesOf(opened) });
  return list('not-picked-up', { about: dispatch ? run : origin });
}

/** The run that has the claim had already ended, so it kept no other run from starting. */
function wasFreeAt(at: number, { history }: TicketState, context: PlanContext): boolean {
  const run = history.holder?.run;
  if (!run?.actions || liveHolder(history, context)) return false;
  return (context.facts.get('endedAt', run.id) ?? Infinity) < at;
}

function followWork(state: TicketState, attempt: Attempt, context: PlanContext): Verdict {
  const { facts, rules, now } = context;
  const { queuedAt, startedAt = queuedAt, aliveAt = queuedAt } = attempt;
  const quiet = now - aliveAt >= rules.stallTimeoutMs;
  const working = waitSince(startedAt, context, 'working');
  const id = actionsRunOf(attempt);

  if (id !== undefined) {
    const run = facts.get('run', id);
    // A run that deferred ends green too. If its record is lost, only its label tells the two apart.
    if (run === 'succeeded' && (!attempt.recordLost || attempt.labelOff))
      return { act: 'leave', reason: 'run-succeeded' };
    if (run === 'hidden' && attempt.labelOff) return { act: 'leave', reason: 'done' };
    if (run === 'hidden' && quiet) return list('no-permission', { about: 'actions: read' });
    if (run === 'alive' || run === 'hidden' || (run === 'gone' && now - aliveAt < DISPATCH_GRACE_MS))
      return working;
    if (run !== 'succeeded') return runEnded('run-died', state, attempt, context);
  }

  if (!quiet) return working;
  const followed = followOwnPull(state, context);
  if (followed) return followed;
  const open = closingPulls(state, context).filter((pull) => pull.open);
  if (open.length > 0) return waitSince(aliveAt, context, 'pull-request-open', { refs: referencesOf(open) });
  if (facts.get('links', state.ticket.number).hidden)
    return list('no-permission', { about: 'pull-requests: read' });
  return stalled('silent', aliveAt + rules.stallTimeoutMs, state, context);
}

/** For an attempt whose run is over with no report. Its diagnosis says which kind of stall that is. */
function runEnded(stall: Stall, state: TicketState, attempt: Attempt, context: PlanContext): Verdict {
  const { diagnosis, queuedAt, aliveAt = queuedAt } = attempt;
  const run = actionsRunOf(attempt);
  const since = diagnosis?.endedAt ?? aliveAt;
  if (!diagnosis && run !== undefined && !isTooOld(since, state, context))
    return wait('awaiting-log', { run });
  const kind = diagnosis?.dropped ? 'dropped' : stopOf(attempt) ? 'stopped' : stall;
  return cancelledByPerson(state, attempt, context) ?? stalled(kind, since, state, context);
}

/** A person who cancels a run wants no other, even if a step that always runs has called it a failure. */
export function cancelledByPerson(
  { history }: TicketState,
  { diagnosis, queuedAt }: Attempt,
  context: PlanContext,
): Decision | undefined {
  const about = diagnosis?.cancelledBy;
  if (!about || !isPerson(about, context.rules)) return undefined;
  return liveHolder(history, context)
    ? waitSince(queuedAt, context, 'working')
    : hold('run-cancelled', { about });
}

function stalled(stall: Stall, since: number, state: TicketState, context: PlanContext): Verdict {
  return liveHolder(state.history, context)
    ? waitSince(since, context, 'working')
    : { ...state, stall, since };
}
