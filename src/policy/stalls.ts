import { finalStall, spentBy } from './budgets.js';
import { type Case, type Decision, hold, list, type Scene, wait, waitSince } from './decision.js';
import { unapproved } from './gates.js';
import type { Attempt } from './history.js';
import { liveHolder } from './liveness.js';
import { closingPulls, referencesOf } from './pulls.js';
import type { Stall } from './record.js';
import { isPerson } from './rules.js';
import { HOUR_MS, MINUTE_MS } from './time.js';

const DISPATCH_GRACE_MS = 15 * MINUTE_MS;
const FIRST_DEFERRAL_MS = HOUR_MS;
const LATER_DEFERRAL_MS = 8 * HOUR_MS;

/** Decides for a ticket that is queued, working or deferred. */
export function followDelivery(subject: Case, attempt: Attempt, scene: Scene): Decision {
  if (attempt.end?.outcome === 'deferred') return followDeferral(subject, attempt.end, scene);
  if (attempt.deadPublish && attempt.run?.actions)
    return runEnded('dead-publish', attempt.run.id, subject, scene);
  if (attempt.deadPublish) return stalled('dead-publish', subject, scene);
  return attempt.startedAt === undefined
    ? followQueued(subject, attempt, scene)
    : followWork(subject, attempt, scene);
}

function followDeferral(subject: Case, end: NonNullable<Attempt['end']>, scene: Scene): Decision {
  const { history } = subject;
  const again = spentBy(history).redeliveries > 0 && history.attempts.at(-2)?.end?.outcome === 'deferred';
  const until = end.at + (end.retryAfterMs ?? (again ? LATER_DEFERRAL_MS : FIRST_DEFERRAL_MS));
  if (scene.now >= until || finalStall(history, scene.rules)) return stalled('deferred', subject, scene);
  return waitSince(end.at, scene, 'deferral', { until });
}

function followQueued(subject: Case, attempt: Attempt, scene: Scene): Decision {
  const { facts, rules, now } = scene;
  const { dispatch, origin, queuedAt, unwoken } = attempt;
  const resume = (): Decision =>
    unapproved(subject, scene) ?? { act: origin === 'redelivery' ? 'redeliver' : 'retry', reason: 'resumed' };
  if (unwoken) return resume();
  if (dispatch?.refused) return list('not-woken', { about: dispatch.refused });

  const state = dispatch?.run === undefined ? 'gone' : facts.get('run', dispatch.run);
  if (state === 'failed' || state === 'cancelled')
    return runEnded('never-started', dispatch!.run!, subject, scene);
  const wokenAt = dispatch?.at ?? (attempt.behindRun ? queuedAt : Infinity);
  if (state === 'gone' && now - wokenAt >= DISPATCH_GRACE_MS) return stalled('never-started', subject, scene);
  // A requeue was cut short after it took the old queue label off.
  if (!subject.history.standing) return resume();
  const listedAt = queuedAt + rules.maxHoldMs;
  if (now < listedAt) return wait('queued', { listedAt });
  return list('not-picked-up', { about: dispatch ? state : origin });
}

function followWork(subject: Case, attempt: Attempt, scene: Scene): Decision {
  const { facts, rules, now } = scene;
  const aliveAt = attempt.aliveAt ?? attempt.queuedAt;
  const quiet = now - aliveAt >= rules.stallTimeoutMs;
  const run = attempt.run ? (attempt.run.actions ? attempt.run.id : undefined) : attempt.dispatch?.run;

  if (run !== undefined) {
    const state = facts.get('run', run);
    // A run that deferred ends green too, and only its record told the two apart.
    if (state === 'succeeded' && !attempt.recordLost) return { act: 'leave', reason: 'run-succeeded' };
    if (state === 'hidden' && quiet) return list('no-permission', { about: 'actions: read' });
    if (state === 'alive' || state === 'hidden') return waitSince(aliveAt, scene, 'working');
    if (state === 'gone' && now - aliveAt < DISPATCH_GRACE_MS) return wait('working');
    if (state !== 'succeeded') return runEnded('run-died', run, subject, scene);
  }

  if (!quiet) return wait('working');
  const open = closingPulls(subject, scene).filter((pull) => pull.open);
  if (open.length > 0) return waitSince(aliveAt, scene, 'pull-request-open', { refs: referencesOf(open) });
  if (facts.get('links', subject.ticket.number).hidden)
    return list('no-permission', { about: 'pull-requests: read' });
  return stalled('silent', subject, scene);
}

function runEnded(stall: Stall, run: string, subject: Case, scene: Scene): Decision {
  const canceller = scene.facts.get('run', run) === 'cancelled' ? scene.facts.get('canceller', run) : null;
  if (canceller === null || !isPerson(canceller, scene.rules)) return stalled(stall, subject, scene);
  return liveHolder(subject.history, scene) ? wait('working') : hold('run-cancelled', { about: canceller });
}

function stalled(stall: Stall, subject: Case, scene: Scene): Decision {
  const { history } = subject;
  const since = history.attempts.at(-1)!.queuedAt;
  if (liveHolder(history, scene)) return waitSince(since, scene, 'working');
  // Off the default branch a merge leaves the ticket open, and its work must not be done again.
  const merged = closingPulls(subject, scene).filter((pull) => !pull.open);
  if (merged.length > 0) return waitSince(since, scene, 'taken-over', { refs: referencesOf(merged) });
  const final = finalStall(history, scene.rules);
  if (final) return hold(final, { about: stall });
  return unapproved(subject, scene) ?? { act: 'redeliver', reason: stall };
}
