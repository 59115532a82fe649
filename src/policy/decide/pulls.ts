import { maxBy } from 'es-toolkit';
import type { Item, Links } from '../facts.js';
import { isFailure, type History, type TicketState } from '../history/history.js';
import { isAutomation, isPerson, type Rules } from '../rules.js';
import { HOUR_MS, MINUTE_MS } from '../time.js';
import type { PlanContext } from './decision.js';

/** Spares a read for a ticket that has only just been sent. */
const QUICKEST_PULL_MS = 10 * MINUTE_MS;

export type Pull = Links['pulls'][number];
export type ClosingPull = Pull & Item & { reference: string };

export function isWorkersOwn(
  { number, author, openedAt = 0 }: Pull,
  history: History,
  rules: Pick<Rules, 'trusted'>,
): boolean {
  return (
    history.published.some(({ pull }) => pull === number) ||
    history.workers.includes(author) ||
    (isAutomation(author, rules) && isAroundAttempt(openedAt, history))
  );
}

/** During an attempt, or in the hour after it. A run that claimed and failed has handed nothing on to another bot. */
function isAroundAttempt(at: number, { attempts, out }: History): boolean {
  const attempt = attempts.findLast(({ queuedAt }) => queuedAt <= at);
  const endedAt = attempt?.end?.at ?? attempt?.diagnosis?.endedAt ?? out?.at ?? Infinity;
  const gaveUp = attempt?.claimed && isFailure(attempt.end) && attempt.doneAt === undefined;
  return attempt !== undefined && at <= endedAt + (gaveUp ? 0 : HOUR_MS);
}

/** Those of these pull requests that are open, or were merged or closed since a person last queued the ticket. */
export function currentPulls(pulls: Pull[], { approval }: History, { facts }: PlanContext): ClosingPull[] {
  if (pulls.length === 0) return [];
  const references = pulls.map(({ number }) => `#${number}`);
  return facts.all('item', references).flatMap((item, index) => {
    const counts = item && (item.open || (item.closedAt ?? -1) >= (approval?.at ?? 0));
    return counts ? [{ ...pulls[index]!, ...item, reference: references[index]! }] : [];
  });
}

/** The pull requests that close a ticket and are open or merged. */
export function closingPulls({ ticket, history }: TicketState, context: PlanContext): ClosingPull[] {
  const { pulls } = context.facts.get('links', ticket.number);
  return currentPulls(pulls, history, context).filter(({ open, merges }) => open || merges.length > 0);
}

/** Those of them that are newer than the last queue label: all that some workers show of having had the ticket. */
export function pullsSinceQueued(state: TicketState, context: PlanContext): ClosingPull[] {
  const { queuedAt } = state.history.attempts.at(-1)!;
  if (context.now - queuedAt < QUICKEST_PULL_MS) return [];
  return closingPulls(state, context).filter(({ openedAt = 0 }) => openedAt >= queuedAt);
}

export function recordedPulls({ published }: History): Pull[] {
  return published.map(({ pull }) => ({ number: pull, author: '' }));
}

export function ownPulls({ ticket, history }: TicketState, { facts, rules }: PlanContext): Pull[] {
  const closing = facts
    .get('links', ticket.number)
    .pulls.filter((pull) => isWorkersOwn(pull, history, rules));
  return [...closing, ...recordedPulls(history)];
}

/** Only the newest counts: a person may well close one that another has superseded. */
export function newestOf(pulls: Pull[], history: History, context: PlanContext): ClosingPull | undefined {
  return maxBy(currentPulls(pulls, history, context), ({ number }) => number);
}

/** The newest of these, if a person has closed it unmerged. */
export function rejectedAmong(
  pulls: Pull[],
  history: History,
  context: PlanContext,
): ClosingPull | undefined {
  const pull = newestOf(pulls, history, context);
  const isClosed = pull && !pull.open && pull.merges.length === 0;
  return isClosed && pull.closedBy && isPerson(pull.closedBy, context.rules) ? pull : undefined;
}

export function rejectedPull(state: TicketState, context: PlanContext): ClosingPull | undefined {
  return rejectedAmong(ownPulls(state, context), state.history, context);
}

export function referencesOf(pulls: ClosingPull[]): string[] {
  return pulls.map(({ reference }) => reference);
}
