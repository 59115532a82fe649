import { maxBy } from 'es-toolkit';
import type { Review } from '../facts.js';
import { countedAttempts } from '../history/budgets.js';
import { failuresOf, phaseOf, type History, type TicketState } from '../history/history.js';
import { isAutomation } from '../rules.js';
import { hold, list, type Decision, type PlanContext, type Reason } from './decision.js';
import { exitOf } from './exits.js';
import { liveHolder } from './liveness.js';
import { judgePull, passedOnRerun } from './pull-table.js';
import {
  currentPulls,
  ownPulls,
  recordedPulls,
  rejectedAmong,
  type ClosingPull,
  type Pull,
} from './pulls.js';
import { wasSent } from './trails.js';

/** What the table says of a pull request that conflicts or is red. */
const TROUBLES: Reason[] = ['conflict', 'ci-red', 'ci-outage', 'daily-cap'];

/** Decides for a ticket by its pull request, or gives nothing if that has no say. */
export function followPull(state: TicketState, context: PlanContext): Decision | undefined {
  const { history } = state;
  const phase = phaseOf(history);
  if (phase === 'none' || phase === 'cancelled') return undefined;
  const isCounted = phase === 'failed' && history.attempts.at(-1)!.end!.pull?.trouble !== undefined;
  if (!exitOf(state) && !isCounted) {
    const rejected = history.hold ? undefined : rejectedAmong(recordedPulls(history), history, context);
    return rejected && hold('pull-request-closed', { about: rejected.closedBy });
  }
  const pull = newestPull(isCounted ? recordedPulls(history) : ownPulls(state, context), history, context);
  return pull && review(pull, state, context);
}

/** The same for a worker with no known run, such as Copilot, which never says that it has finished. */
export function followQuietPull(state: TicketState, context: PlanContext): Decision | undefined {
  const pull = newestPull(ownPulls(state, context), state.history, context);
  return pull && review(pull, state, context);
}

/** One that a bot closed before this attempt, such as an orphan's draft, is over and done with. */
function newestPull(pulls: Pull[], history: History, context: PlanContext): ClosingPull | undefined {
  const newest = maxBy(currentPulls(pulls, history, context), ({ number }) => number);
  const isOld =
    newest?.merges.length === 0 && (newest.closedAt ?? Infinity) < history.attempts.at(-1)!.queuedAt;
  return isOld ? undefined : newest;
}

function review(pull: ClosingPull, state: TicketState, context: PlanContext): Decision | undefined {
  const { ticket, history } = state;
  const at = { pull: pull.number, refs: [pull.reference] };
  if (pull.merges[0]) return { ...merged(pull, state, context), ...at };
  if (!ticket.open || history.hold) return undefined;
  if (!pull.open) return hold('pull-request-closed', { about: pull.closedBy });

  const pushedAt = Math.max(
    pull.pushedAt ?? 0,
    history.published.findLast((entry) => entry.pull === pull.number)?.at ?? 0,
  );
  const verdict = judgePull(pull.number, pushedAt, context);
  const isTrouble = TROUBLES.includes(verdict.reason);
  if (phaseOf(history) === 'failed') {
    const wasConflict = history.attempts.at(-1)!.end!.pull?.trouble === 'conflict';
    const isMended = verdict.green ?? (wasConflict && verdict.reason === 'pull-request-open');
    const isUnread = verdict.reason === 'pull-request-idle' || verdict.reason === 'no-permission';
    if (isMended || (!isUnread && whyHandsOff(pull.number, context)))
      return { act: 'settle', reason: 'back-in-review', ...at };
    // With its trouble still there, it is a failure like any other.
    return isTrouble ? undefined : { ...verdict, ...at };
  }

  const obstacle = isTrouble && obstacleTo(verdict, pull.number, history, context);
  if (!obstacle) return { ...verdict, ...at };
  const { reason, check, error, run, job, url } = verdict;
  return list(reason === 'conflict' ? reason : 'ci-red', {
    ...at,
    check,
    error,
    run,
    job,
    url,
    about: obstacle,
  });
}

function merged(
  { number, merges }: ClosingPull,
  { ticket, history }: TicketState,
  context: PlanContext,
): Decision {
  const phase = phaseOf(history);
  const wasFollowed =
    ticket.labels.includes('review') || failuresOf(history).some(({ pull }) => pull?.trouble);
  if (phase !== 'done' && wasFollowed && !liveHolder(history, context))
    return { act: 'settle', reason: 'merged' };
  const rescued =
    countedAttempts(history).some(wasSent) || context.facts.get('review', number)?.checks.some(passedOnRerun);
  return { act: 'leave', reason: 'merged', mergedAt: merges[0]!.at, rescued };
}

const HANDS_OFF: Record<NonNullable<Review['handsOff']>, string> = {
  approved: 'a person has approved it',
  'auto-merge': 'it is set to merge by itself',
  'merge-queue': 'it is in the merge queue',
};

/** Why nothing may be run on an open pull request. Every doubt counts. */
export function whyHandsOff(number: number, { facts, rules, base }: PlanContext): string | undefined {
  if (rules.pullRequests === 'report') return 'pull-requests is set to report';

  const review = facts.get('review', number);
  if (review?.handsOff) return HANDS_OFF[review.handsOff];
  if (review?.branch === undefined) return 'its branch is not in this repository';
  if (review.base !== base.name) return 'it is for another base';

  const pushers = facts.get('pushers', review.branch);
  if (!pushers) return 'GitHub does not say who pushed to it';
  if (!pushers.every((login) => isAutomation(login, rules))) return 'a person has pushed to it';
  return facts.get('pulls', review.branch)?.onto.length === 0
    ? undefined
    : 'another pull request is based on it';
}

/** Why a pull request's trouble is only listed. */
function obstacleTo(
  verdict: Decision,
  number: number,
  history: History,
  context: PlanContext,
): string | undefined {
  if (phaseOf(history) === 'working') return 'its worker may still be at it';
  const handsOff = whyHandsOff(number, context);
  if (handsOff || verdict.act !== 'fail') return handsOff;
  if (!history.published.some(({ pull }) => pull === number))
    return 'its worker did not record it, and would open a second';
  return failuresOf(history).some(({ pull }) => pull?.head === verdict.head)
    ? 'this commit has had its retry'
    : undefined;
}
