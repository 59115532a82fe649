import { round, sum, sumBy } from 'es-toolkit';
import * as z from 'zod';
import {
  failuresOf,
  phaseOf,
  type Attempt,
  type End,
  type History,
  type TicketState,
} from '../history/history.js';
import { sha, time } from '../history/record.js';
import { endedOtherwise, stopOf } from '../history/stops.js';
import { DAY_MS } from '../time.js';
import type { Decision, PlanContext } from './decision.js';

/** How long the trail of a ticket that has left play is kept, and the time that the totals cover. */
export const TRAIL_MS = 30 * DAY_MS;

/** What one ticket tells the others. It stands in for a ticket that has left play. */
export const trail = z.object({
  number: z.int(),
  /** The causes that it got past, and when.  */
  passed: z.array(z.tuple([z.string(), time])),
  /** Its last failure, while it is in play. `active` while it is being tried again. */
  last: z
    .object({ cause: z.string(), at: time, bases: z.array(sha).optional(), active: z.boolean() })
    .optional(),
  /** When its latest run began that succeeded. */
  succeededFrom: time.optional(),
  /** The same for a run that found its work kept. It may have had no agent, so it shows only that GitHub works. */
  publishedFrom: time.optional(),
  stoppedBy: z.object({ cause: z.string(), at: time }).optional(),
  /** When a person was told of an incident on it. */
  toldAt: time.optional(),
  /** When sweeps started runs for it. */
  sent: z.array(time).optional(),
  /** When each run of its worker began, whoever started it, and what that cost if it is known. */
  costs: z.array(z.tuple([time, z.number().nullable()])).optional(),
  mergedAt: time.optional(),
  rescuedAt: time.optional(),
  heldAt: time.optional(),
});
export type Trail = z.infer<typeof trail>;

export function wasSent({ origin }: Attempt): boolean {
  return origin !== 'person' && origin !== 'other';
}

/** A sweep plans many times, and a ticket that changes gets a new history. */
const traced = new WeakMap<History, Trail>();

/** @param decision says what no record does: that a run which never claimed succeeded, or a pull request passed CI or merged */
export function trailOf(state: TicketState, decision?: Decision): Trail {
  if (!traced.has(state.history)) traced.set(state.history, trace(state));
  const trail = traced.get(state.history)!;
  if (decision?.runSucceeded) return { ...trail, succeededFrom: state.history.attempts.at(-1)!.queuedAt };
  if (decision?.pull === undefined) return trail;
  const { mergedAt, rescued, green } = decision;
  const cause = failuresOf(state.history).at(-1)?.cause;
  const passedAt = mergedAt ?? (green ? state.history.attempts.at(-1)!.doneAt : undefined);
  // A cause that the ticket got past in its run is among those already, with the time of that.
  const isNew = cause !== undefined && passedAt !== undefined && trail.passed.at(-1)?.[0] !== cause;
  const passed: Trail['passed'] = isNew ? [...trail.passed, [cause, passedAt]] : trail.passed;
  const past = passedAt !== undefined && { last: undefined, passed };
  return { ...trail, ...past, mergedAt, rescuedAt: rescued ? mergedAt : undefined };
}

export function trailsOf(states: TicketState[], decisions: Map<number, Decision> | undefined): Trail[] {
  return states.map((state) => trailOf(state, decisions?.get(state.ticket.number)));
}

/** The trail of a ticket that will not run again. */
export function pastTrailOf(state: TicketState, decision?: Decision): Trail {
  return { ...trailOf(state, decision), last: undefined };
}

function trace(state: TicketState): Trail {
  const { attempts, countsFrom, hold, toldAt, published } = state.history;
  const doneAt = phaseOf(state.history) === 'done' ? attempts.at(-1)!.doneAt : undefined;
  const stop = attempts.map(stopOf).findLast(Boolean);
  const sent = attempts.filter((attempt) => wasSent(attempt) && !attempt.diagnosis?.dropped);
  return {
    number: state.ticket.number,
    ...causesOf(state, doneAt),
    ...successesIn(attempts),
    stoppedBy: stop && { cause: stop.cause, at: stop.at },
    toldAt,
    sent: sent.length > 0 ? sent.map(({ queuedAt }) => queuedAt) : undefined,
    costs: attempts.flatMap(({ startedAt, agentless, costUsd = null }): [number, number | null][] =>
      startedAt === undefined || (agentless && costUsd === null) ? [] : [[startedAt, costUsd]],
    ),
    // With a pull request, it is the merge that counts.
    rescuedAt: attempts.slice(countsFrom).some(wasSent) && published.length === 0 ? doneAt : undefined,
    heldAt: hold?.byPerson ? undefined : hold?.at,
  };
}

function successesIn(attempts: Attempt[]): Pick<Trail, 'succeededFrom' | 'publishedFrom'> {
  const successes: ReturnType<typeof successesIn> = {};
  let isKept = false;
  for (const { agentless, doneAt, keptOn, queuedAt, startedAt = queuedAt } of attempts) {
    if (!agentless && doneAt !== undefined) successes[isKept ? 'publishedFrom' : 'succeededFrom'] = startedAt;
    isKept = doneAt === undefined && (isKept || keptOn !== undefined);
  }
  return successes;
}

/** An outage stopped it, or its cause is in a log that is still to be read. */
function saysNothingYet(attempt: Attempt | undefined): boolean {
  if (attempt?.end?.outcome !== 'failed') return false;
  return attempt.end.cause === undefined ? !endedOtherwise(attempt) : attempt.end.stopped === true;
}

function causesOf(
  { ticket, history }: TicketState,
  doneAt: number | undefined,
): Pick<Trail, 'passed' | 'last'> {
  const passed: Trail['passed'] = [];
  let last: End | undefined;
  const isUnsettled = saysNothingYet(history.attempts.at(-1));
  for (const attempt of isUnsettled ? history.attempts.slice(0, -1) : history.attempts) {
    const { end } = attempt;
    const failure = end?.outcome === 'failed' && !end.stopped ? end : undefined;
    // Only CI can show that what CI found is gone. A failure that names no cause may well be the same one.
    const isOther =
      failure?.cause !== undefined && failure.cause !== last?.cause && (failure.pull ?? !last?.pull);
    const passedAt = isOther ? failure.at : last?.pull ? undefined : attempt.doneAt;
    if (passedAt !== undefined && last?.cause !== undefined) passed.push([last.cause, passedAt]);
    last = failure ?? (passedAt === undefined ? last : undefined);
  }
  if (last?.cause === undefined) return { passed };
  const { cause, at, bases } = last;

  const isTried =
    ['queued', 'working', 'deferred', 'done'].includes(phaseOf(history)) || (isUnsettled && !history.hold);
  const active = isTried && !ticket.labels.includes('paused');
  return {
    passed,
    last: ticket.open && (!history.out || doneAt !== undefined) ? { cause, at, bases, active } : undefined,
  };
}

/** The trails of tickets out of play that can still bear on a decision or on the totals. */
export function worthKeeping(trails: Trail[], now: number): Trail[] {
  const lastSuccess = trails.reduce((latest, { succeededFrom = 0 }) => Math.max(latest, succeededFrom), 1);
  return trails.filter((trail) => {
    const { passed, costs = [], sent = [], heldAt = 0, toldAt = 0, mergedAt = 0, rescuedAt = 0 } = trail;
    const times = [
      heldAt,
      toldAt,
      mergedAt,
      rescuedAt,
      ...sent,
      ...passed.map(([, at]) => at),
      ...costs.map(([at]) => at),
    ];
    return now - Math.max(...times) < TRAIL_MS || trail.succeededFrom === lastSuccess;
  });
}

export type Totals = {
  /** How far back they reach. */
  days: number;
  /** Runs that sweeps started. */
  runs: number;
  merged: number;
  /** Tickets that merged, or were done with no pull request, after such a run or a re-run. */
  rescued: number;
  held: number;
  /** What all runs cost, as far as it is known: for `costedRuns` of `allRuns`. */
  costUsd: number;
  costedRuns: number;
  allRuns: number;
};

export function runsSince(from: number, trails: Trail[]): number {
  return sumBy(trails, ({ sent = [] }) => sent.filter((at) => at > from).length);
}

/** @param knownFrom since when every ticket has left a trail */
export function recentTotals(trails: Trail[], knownFrom: number, now: number): Totals {
  const from = Math.max(now - TRAIL_MS, knownFrom);
  const count = (key: 'mergedAt' | 'rescuedAt' | 'heldAt'): number =>
    trails.filter((trail) => (trail[key] ?? from) > from).length;
  const all = trails.flatMap(({ costs = [] }) => costs.filter(([at]) => at > from));
  const known = all.flatMap(([, costUsd]) => costUsd ?? []);
  return {
    days: Math.round((now - from) / DAY_MS),
    runs: runsSince(from, trails),
    merged: count('mergedAt'),
    rescued: count('rescuedAt'),
    held: count('heldAt'),
    costUsd: round(sum(known), 4),
    costedRuns: known.length,
    allRuns: all.length,
  };
}

/** When so many runs are a day old that `max-runs-per-day` allows another. The stop switch never does. */
export function capLiftsAt(trails: Trail[], { rules }: Pick<PlanContext, 'rules'>): number | undefined {
  const newestFirst = trails.flatMap(({ sent = [] }) => sent).sort((a, b) => b - a);
  const last = newestFirst[rules.maxRunsPerDay - 1];
  return last === undefined ? undefined : last + DAY_MS;
}
