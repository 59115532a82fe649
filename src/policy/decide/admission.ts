import { finalStall } from '../history/budgets.js';
import { stopOf } from '../history/stops.js';
import { isTooOld } from './blockers.js';
import type { Canaries } from './canaries.js';
import { hold, list, UNREAD, wait, type Candidate, type Decision, type PlanContext } from './decision.js';
import { hasSignOfFix } from './fixes.js';
import {
  blocked,
  canary,
  handsOff,
  lastRetry,
  needless,
  redBase,
  rejected,
  takenOver,
  unapproved,
} from './gates.js';
import type { Breaker } from './incidents.js';
import type { Slots } from './slots.js';

/** What the candidates of one plan share. Each that is admitted uses some of it up. */
export interface Admission extends PlanContext {
  canaries: Canaries;
  breaker: Breaker;
  slots: Slots;
  /** What `max-runs-per-day` still allows. */
  runsLeft: number;
  /** How many tickets could not be read. Each may have had a run today. */
  unknown: number;
}

type Row = (candidate: Candidate, admission: Admission) => Decision | undefined;

const tooOld: Row = (candidate, admission) =>
  isTooOld(candidate.since, candidate, admission) ? list('too-old') : undefined;

/** It comes after the gates, so that a ticket is no dead letter while its blocker is open or its work is merged. */
const redeliveriesSpent: Row = ({ stall, history }, { rules }) => {
  const final = stall && finalStall(history, rules);
  return final && hold(final, { about: stall, fix: stopOf(history.attempts.at(-1)!)?.fix });
};

const incident: Row = (candidate, { breaker }) => breaker.refuse(candidate);

const dailyCap: Row = (_, { runsLeft, rules }) =>
  runsLeft > 0 ? undefined : wait('daily-cap', { about: String(rules.maxRunsPerDay) });

const noSlot: Row = (_, { slots }) => (slots.hasRoom() ? undefined : wait('no-slot'));

const capInDoubt: Row = (_, { runsLeft, unknown }) => (runsLeft > unknown ? undefined : UNREAD);

/** Every run that a sweep starts passes these in order. A ticket is told of the first that keeps it back. */
const ROWS: Row[] = [
  needless,
  takenOver,
  rejected,
  handsOff,
  blocked,
  unapproved,
  redBase,
  canary,
  lastRetry,
  tooOld,
  redeliveriesSpent,
  incident,
  dailyCap,
  noSlot,
  capInDoubt,
];

export function admit(candidate: Candidate, admission: Admission): Decision {
  for (const row of ROWS) {
    const refusal = row(candidate, admission);
    if (!refusal) continue;
    // Nobody is mentioned over a failure that they may have long forgotten.
    return refusal.act === 'hold' && tooOld(candidate, admission) ? { ...refusal, act: 'list' } : refusal;
  }
  const agentless = needsNoAgent(candidate, admission) && { agentless: true };
  const { canaries, breaker, slots } = admission;
  canaries.send(candidate);
  breaker.send(candidate);
  slots.take();
  admission.runsLeft--;
  const { trouble, check } = candidate.failure?.pull ?? {};
  const found = trouble && (trouble === 'conflict' ? { about: trouble } : { check });
  const probe = breaker.incident && { probe: true };
  return candidate.stall
    ? { act: 'redeliver', reason: candidate.stall, ...probe }
    : { act: 'retry', reason: 'base-moved', ...found, ...probe, ...agentless };
}

/**
 * CI tests the merge with the base, so merging a fix that has landed there may be all that a red pull request needs.
 * A sign of a fix can mislead, so once that has been tried the agent goes.
 */
function needsNoAgent(candidate: Candidate, admission: Admission): boolean {
  const { failure, history } = candidate;
  if (failure?.pull?.trouble !== 'red' || history.attempts.at(-1)!.agentless) return false;
  return (
    admission.facts.get('review', failure.pull.number)?.merges === 'cleanly' &&
    hasSignOfFix(failure, candidate, admission)
  );
}
