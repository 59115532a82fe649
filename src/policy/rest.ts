import { type Trail, trailOf } from './canaries.js';
import type { Case, Decision, Scene } from './decision.js';
import { phaseOf } from './history.js';
import { decideAlone } from './plan.js';
import { isInFlight } from './slots.js';
import { writesFor } from './writes.js';

/** The reasons that need nothing but the ticket, the clock and the tip. */
const RESTING = ['paused', 'locked', 'stray-failure', 'base-unmoved', 'queued', 'not-picked-up'];

/**
 * A decision that stands until the ticket changes, a time comes or the base moves. Most tickets of a
 * large backlog have one, and a sweep need not look into those at all.
 */
export interface Rest {
  decision: Decision;
  whileTip?: string;
  trail?: Trail;
}

export function restOf(subject: Case, scene: Scene): Rest | undefined {
  const { history } = subject;
  const decision = decideAlone(subject, { ...scene, facts: scene.facts.only('tipAt') });
  if (!decision || history.marks.length > 0 || isInFlight(subject)) return undefined;
  const settled = decision.act === 'stay-held' || RESTING.includes(decision.reason);
  const { dispatch, behindRun } = history.attempts.at(-1) ?? {};
  const watchesRun = phaseOf(history) === 'queued' && (dispatch !== undefined || behindRun);
  if (!settled || watchesRun || writesFor(decision, subject, scene).length > 0) return undefined;
  const whileTip = decision.reason === 'base-unmoved' ? scene.base.tip : undefined;
  return { decision, whileTip, trail: trailOf(subject) };
}

export function stillRests(
  { decision, whileTip }: Rest,
  { now, base }: Pick<Scene, 'now' | 'base'>,
): boolean {
  return now < (decision.listedAt ?? Infinity) && (whileTip ?? base.tip) === base.tip;
}
