import { retriesLeft } from '../history/budgets.js';
import { failuresOf, type TicketState } from '../history/history.js';
import { GHOST, isAutomation, isPerson } from '../rules.js';
import { DAY_MS } from '../time.js';
import { openBlockersOf } from './blockers.js';
import type { Canaries } from './canaries.js';
import { hold, list, wait, waitSince, type Candidate, type Decision, type PlanContext } from './decision.js';
import { hasSignOfFix, resultsByCheck } from './fixes.js';
import { closingPulls, isWorkersOwn, referencesOf, rejectedPull, type ClosingPull } from './pulls.js';
import { overtaken, takenPull } from './review.js';

/** A gate gives the evidence against another run, or nothing. */
type Gate = (candidate: Candidate, context: PlanContext & { canaries: Canaries }) => Decision | undefined;

const SAME_CAUSE_WAIT_MS = DAY_MS;

export const takenOver: Gate = (candidate, context) => {
  const { ticket, history, since } = candidate;
  const { facts, rules } = context;
  const counts = ({ author }: ClosingPull): boolean =>
    isAutomation(author, rules) || facts.get('canWrite', author);
  const pulls = closingPulls(candidate, context).filter(
    (pull) => !pull.open || (!isWorkersOwn(pull, history, rules) && counts(pull)),
  );
  if (pulls.length > 0) {
    const takenAt = Math.min(...pulls.map(({ openedAt = 0 }) => openedAt));
    return waitSince(Math.max(since, takenAt), context, 'taken-over', { refs: referencesOf(pulls) });
  }
  const taker = facts
    .get('links', ticket.number)
    .takers?.find(({ at, by }) => at >= since && isPerson(by, rules));
  return taker && waitSince(taker.at, context, 'taken-over', { about: taker.by });
};

/** A failure has met this already, so that it can go back into review while it waits for the base. */
export const needless: Gate = (candidate, context) => candidate.stall && overtaken(candidate, context);

export const handsOff: Gate = (candidate, context) => {
  const taken = takenPull(candidate, context);
  return taken && list('hands-off', taken);
};

export const rejected: Gate = (candidate, context) => {
  const pull = rejectedPull(candidate, context);
  return pull && hold('pull-request-closed', { about: pull.closedBy });
};

/** A run that died says nothing about blockers, so its redelivery waits only if the worker named one. */
export const blocked: Gate = (candidate, context) => {
  const { failure, history, ticket, since } = candidate;
  if (!failure && !history.attempts.at(-1)?.end?.blockedBy?.length) return undefined;
  if (context.facts.get('links', ticket.number).tooMany) return list('too-many-blockers');
  const open = openBlockersOf(candidate, context);
  if (open.length === 0) return undefined;
  return waitSince(since, context, 'blocked', { refs: open });
};

/**
 * An agent refuses whoever has no write access, and lets our bot in. So we make its check: of who queued the ticket,
 * which for a template's label is the reporter, and of who has changed its text since.
 */
export function unapproved(state: TicketState, context: PlanContext): Decision | undefined {
  const about = outsiderAmong([...(state.history.approval?.by ?? []), ...editorsOf(state, context)], context);
  return about === undefined ? undefined : hold('unapproved', { about });
}

/** Who has changed the ticket's text since someone else queued it. */
export function editorsOf({ ticket, history }: TicketState, { facts }: PlanContext): string[] {
  const { at = 0, by = [] } = history.approval ?? {};
  const { edits } = facts.get('links', ticket.number);
  return edits.filter((edit) => edit.at >= at && !by.includes(edit.by)).map((edit) => edit.by);
}

export function outsiderAmong(logins: string[], { facts, rules }: PlanContext): string | undefined {
  const accounts = logins.filter((login) => !isAutomation(login, rules));
  if (accounts.includes(GHOST)) return 'a deleted account';
  return accounts[facts.all('canWrite', accounts).indexOf(false)];
}

export const redBase: Gate = ({ failure, since }, context) => {
  const until = since + context.rules.maxHoldMs;
  if (!failure || context.now >= until) return undefined;
  const [red] = resultsByCheck(context).find(([newest]) => newest!.red) ?? [];
  return red && wait('red-base', { about: red.sha.slice(0, 7), check: red.name, until });
};

export const canary: Gate = ({ failure, since }, { rules, now, canaries }) => {
  const until = since + rules.maxHoldMs;
  const ahead = failure && now < until ? canaries.aheadOf(failure) : undefined;
  return ahead === undefined
    ? undefined
    : wait('canary', { about: failure!.cause, refs: [`#${ahead}`], until });
};

export const lastRetry: Gate = (candidate, context) => {
  const { failure, history } = candidate;
  const { rules, now } = context;
  if (failure?.outcome !== 'failed' || retriesLeft(history, rules) !== 1) return undefined;
  const repeated = failure.cause !== undefined && failure.cause === failuresOf(history).at(-2)?.cause;
  const until = failure.at + (rules.lastRetryWaitMs ?? (repeated ? SAME_CAUSE_WAIT_MS : 0));
  return now >= until || hasSignOfFix(failure, candidate, context)
    ? undefined
    : wait('last-retry', { until });
};
