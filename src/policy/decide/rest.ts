import { phaseOf, type TicketState } from '../history/history.js';
import { stopOf } from '../history/stops.js';
import { writesFor } from '../write/writes.js';
import type { Decision, PlanContext, Reason } from './decision.js';
import { plan } from './plan.js';
import { isInFlight } from './slots.js';

/** The reasons that need nothing but the ticket, the clock, the tip and what the ticket refers to. */
const RESTING: Reason[] = [
  'paused',
  'locked',
  'stray-failure',
  'left-queued',
  'base-unmoved',
  'blocked',
  'too-old',
  'queued',
  'not-picked-up',
];

/**
 * A decision that stands until the ticket changes, a time comes, the base moves or a blocker changes. Most
 * tickets of a large backlog have one, and a sweep need not look into those at all.
 */
export interface CachedDecision {
  decision: Decision;
  whileTip?: string;
  /** The blockers and pull requests that it rests on, each as JSON. */
  whileItems?: [reference: string, item: string][];
  /** When its failure becomes too old. */
  agesAt?: number;
}

export function cachedDecisionOf(state: TicketState, full: PlanContext): CachedDecision | undefined {
  const { ticket, history } = state;
  if (history.marks.length > 0 || isInFlight(state)) return undefined;
  const context = { ...full, facts: full.facts.only('tipAt', 'links', 'canWrite', 'item') };
  const { decisions, grounds, candidates } = plan([state], context);
  const decision = decisions.get(ticket.number)!;

  const attempt = history.attempts.at(-1);
  const settled = decision.act === 'stay-held' || RESTING.includes(decision.reason);
  const watchesRun =
    phaseOf(history) === 'queued' && (attempt?.dispatch !== undefined || attempt?.queuedDuringRun);
  const inIncident = candidates.has(ticket.number) && stopOf(attempt!);
  if (!settled || watchesRun || inIncident || writesFor(decision, state, context).length > 0)
    return undefined;

  const items = grounds.get(ticket.number)!.filter((fact) => fact.kind === 'item');
  const texts = new Map(items.map(({ key, answer }) => [key, JSON.stringify(answer)]));
  const whileItems = texts.size > 0 ? [...texts] : undefined;
  if (decision.reason !== 'base-unmoved') return { decision, whileItems };
  return {
    decision,
    whileItems,
    whileTip: context.base.tip,
    agesAt: attempt!.end!.at + context.rules.maxAgeMs,
  };
}

/** Like any rule, it asks for the blockers that have not been read. */
export function stillStands(
  decision: Decision,
  { whileTip, whileItems, agesAt = Infinity }: Omit<CachedDecision, 'decision'>,
  { now, base, facts }: PlanContext,
): boolean {
  if (now >= (decision.listedAt ?? Infinity) || now > agesAt || (whileTip ?? base.tip) !== base.tip)
    return false;
  if (!whileItems) return true;
  const items = facts.all(
    'item',
    whileItems.map(([reference]) => reference),
  );
  return whileItems.every(([, text], index) => JSON.stringify(items[index]) === text);
}
