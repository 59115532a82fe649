import type { Item } from '../facts.js';
import type { TicketState } from '../history/history.js';
import type { PlanContext } from './decision.js';

export interface Blocker {
  reference: string;
  /** When it stopped blocking. Left out while it blocks. */
  landedAt?: number;
}

/** What the ticket depends on, by its text, its links and its worker's word. One that cannot be found is left out. */
function blockersOf({ ticket, history }: TicketState, context: PlanContext): Blocker[] {
  const { blockers, linked = [] } = context.facts.get('links', ticket.number);
  const { blockedBy = [], unstarted } = history.attempts.at(-1)?.end ?? {};
  // What `claim` named it took from the text and the links, and a person may have changed those since.
  const named = unstarted ? [] : blockedBy;
  const references = [...new Set([...linked, ...blockers, ...named])].filter(
    (other) => other !== `#${ticket.number}`,
  );
  return context.facts.all('item', references).flatMap((item, index) => {
    const reference = references[index]!;
    return item ? [{ reference, landedAt: landingOf(item, reference, context) }] : [];
  });
}

function landingOf(item: Item, reference: string, { facts, base }: PlanContext): number | undefined {
  const { isPull, open, closedAt = 0, merges } = item;
  if (!open && !(isPull && merges.length > 0)) return closedAt;
  // Another repository has no base of ours, so any merge there counts.
  const foreign = !reference.startsWith('#');
  const direct = merges.find(({ into }) => foreign || into === base.name);
  return (direct ?? merges.find(({ commit }) => commit !== undefined && facts.get('onBase', commit)))?.at;
}

export function openBlockersOf(state: TicketState, context: PlanContext): string[] {
  return blockersOf(state, context).flatMap(({ reference, landedAt }) =>
    landedAt === undefined ? [reference] : [],
  );
}

export function blockerLandedSince(at: number, state: TicketState, context: PlanContext): boolean {
  return blockersOf(state, context).some(({ landedAt = -1 }) => landedAt >= at);
}

/** Its failure or stall is older than `max-age`, and no blocker has landed since to make it worth a run. */
export function isTooOld(since: number, state: TicketState, context: PlanContext): boolean {
  return context.now - since > context.rules.maxAgeMs && !blockerLandedSince(since, state, context);
}
