import { pick } from 'es-toolkit';
import type { Review } from '../facts.js';
import { countedAttempts } from '../history/budgets.js';
import { failuresOf, LABEL_OF, phaseOf, type History, type TicketState } from '../history/history.js';
import { isAutomation } from '../rules.js';
import { hold, list, waitSince, type Decision, type PlanContext, type Reason } from './decision.js';
import { exitOf } from './exits.js';
import { liveHolder } from './liveness.js';
import { judgePull, passedOnRerun } from './pull-table.js';
import { newestOf, ownPulls, recordedPulls, rejectedAmong, type ClosingPull, type Pull } from './pulls.js';
import { wasSent } from './trails.js';

/** What the table says of a pull request that conflicts or is red. */
const TROUBLES: Reason[] = ['conflict', 'ci-red', 'ci-outage', 'daily-cap'];

/** Decides for a ticket by its pull request, or gives nothing if that has no say. */
export function followPull(state: TicketState, context: PlanContext): Decision | undefined {
  const { ticket, history } = state;
  const phase = phaseOf(history);
  if (phase === 'none' || phase === 'cancelled') return undefined;
  if (exitOf(state))
    return followOwnPull(state, context) ?? (ticket.open ? unseenPull(history, context) : undefined);
  const rejected = history.hold ? undefined : rejectedAmong(recordedPulls(history), history, context);
  if (rejected) return hold('pull-request-closed', { about: rejected.closedBy });
  return LABEL_OF[phase] === 'failed' || phase === 'evicted' ? overtaken(state, context) : undefined;
}

/** For a ticket that is done or closed, or whose worker never says so, as Copilot does not. */
export function followOwnPull(state: TicketState, context: PlanContext): Decision | undefined {
  const { ticket, history } = state;
  const pull = newestPull(ownPulls(state, context), history, context);
  if (pull?.merges[0]) return merged(pull, state, context);
  if (!pull || !ticket.open) return undefined;
  if (!pull.open) return history.hold ? undefined : hold('pull-request-closed', { about: pull.closedBy });

  const verdict = verdictOn(pull, history, context);
  const about = TROUBLES.includes(verdict.reason) && obstacleTo(verdict, pull.number, history, context);
  if (!about) return verdict;
  const details = pick(verdict, ['pull', 'refs', 'check', 'error', 'run', 'job', 'url']);
  return list(verdict.reason === 'conflict' ? 'conflict' : 'ci-red', { ...details, about });
}

/** A recorded pull request that the token may not see is not known to be over. */
function unseenPull({ published }: History, context: PlanContext): Decision | undefined {
  const last = published.at(-1);
  if (!last || context.facts.get('item', `#${last.pull}`)) return undefined;
  return waitSince(last.at, context, 'no-permission', { pull: last.pull, about: 'pull-requests: read' });
}

/** For a ticket that wants another run: what has become of its recorded pull request may make that needless. */
export function overtaken(state: TicketState, context: PlanContext): Decision | undefined {
  const { history } = state;
  const pull = newestPull(recordedPulls(history), history, context);
  if (!pull || liveHolder(history, context)) return undefined;
  if (pull.merges[0]) return merged(pull, state, context);
  // Only a run that is to mend the pull request can be overtaken. A person may have asked for other work on it.
  const found = countedAttempts(history).findLast(({ end }) => end?.pull)?.end!.pull;
  if (!found || history.hold) return undefined;
  if (!pull.open) return found.trouble && hold('pull-request-closed', { about: pull.closedBy });

  const verdict = verdictOn(pull, history, context);
  const review = verdict.reason === 'pull-request-idle' ? null : context.facts.get('review', pull.number);
  const isOurs = found.trouble !== undefined;
  const isLeftAlone =
    (isOurs && context.rules.pullRequests === 'report') || (review && whyHandsOff(pull.number, context));
  // What CI itself reported may be none of the checks that we judge, so that takes a change and no red check at all.
  const isMended = isOurs
    ? (verdict.green ?? (found.trouble === 'conflict' && verdict.reason === 'pull-request-open'))
    : verdict.green && !verdict.alsoRed && (verdict.passedOnRerun ?? review?.head !== found.head);
  if (isMended || isLeftAlone)
    return { act: 'settle', reason: 'back-in-review', ...pick(verdict, ['pull', 'refs']) };

  // With its trouble still there, it is a failure like any other.
  const isWorthWaiting = isOurs
    ? verdict.act === 'rerun' || !TROUBLES.includes(verdict.reason)
    : verdict.reason === 'ci-running';
  return isWorthWaiting ? verdict : undefined;
}

/** Why no run that a sweep starts may touch the ticket's recorded pull request, whatever that run is for. */
export function takenPull(
  { history }: TicketState,
  context: PlanContext,
): Pick<Decision, 'about' | 'refs'> | undefined {
  const pull = newestPull(recordedPulls(history), history, context);
  const about = pull?.open && whyHandsOff(pull.number, context);
  return about ? { about, refs: [pull.reference] } : undefined;
}

/** One that a bot closed before this attempt, such as an orphan's draft, is over and done with. */
function newestPull(pulls: Pull[], history: History, context: PlanContext): ClosingPull | undefined {
  const newest = newestOf(pulls, history, context);
  const isOld =
    newest?.merges.length === 0 && (newest.closedAt ?? Infinity) < history.attempts.at(-1)!.queuedAt;
  return isOld ? undefined : newest;
}

function verdictOn(
  { number, reference, pushedAt = 0 }: ClosingPull,
  { published }: History,
  context: PlanContext,
): Decision {
  const publishedAt = published.findLast(({ pull }) => pull === number)?.at ?? 0;
  return { ...judgePull(number, Math.max(pushedAt, publishedAt), context), pull: number, refs: [reference] };
}

function merged(
  { number, reference, merges }: ClosingPull,
  { ticket, history }: TicketState,
  context: PlanContext,
): Decision {
  const at = { reason: 'merged', pull: number, refs: [reference] } satisfies Partial<Decision>;
  const wasFollowed = ticket.open || ticket.labels.includes('review') || history.published.length > 0;
  if (phaseOf(history) !== 'done' && wasFollowed && !liveHolder(history, context))
    return { act: 'settle', ...at };
  const rescued =
    countedAttempts(history).some(wasSent) || context.facts.get('review', number)?.checks.some(passedOnRerun);
  return { act: 'leave', ...at, mergedAt: merges[0]!.at, rescued };
}

const HANDS_OFF: Record<NonNullable<Review['handsOff']>, string> = {
  approved: 'a person has approved it',
  'auto-merge': 'it is set to merge by itself',
  'merge-queue': 'it is in the merge queue',
};

/** Why nothing may be run on an open pull request. Every doubt counts. */
function whyHandsOff(number: number, { facts, rules, base }: PlanContext): string | undefined {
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
  if (history.hold) return 'the ticket is held for a person';
  if (context.rules.pullRequests === 'report') return 'pull-requests is set to report';
  const handsOff = whyHandsOff(number, context);
  if (handsOff || verdict.act !== 'fail') return handsOff;
  if (!history.published.some(({ pull }) => pull === number))
    return 'its worker did not record it, and would open a second';
  return failuresOf(history).some(({ pull }) => pull?.head === verdict.head)
    ? 'this commit has counted as a failure once already'
    : undefined;
}
