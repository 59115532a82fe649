import { unlessUnknown, type Fact } from '../facts.js';
import { finalFailure } from '../history/budgets.js';
import { failedRunOf, failuresOf, isFailure, type TicketState } from '../history/history.js';
import { isUntouchable } from '../history/ticket.js';
import { DAY_MS, WEEK_MS } from '../time.js';
import { admit, type Admission } from './admission.js';
import { failedOnTip } from './base.js';
import { isTooOld } from './blockers.js';
import { Canaries, UNFIXED_MS } from './canaries.js';
import {
  hold,
  list,
  UNREAD,
  wait,
  waitSince,
  waitUntil,
  type Candidate,
  type Decision,
  type PlanContext,
} from './decision.js';
import { exitOf, isUnfinished, noResult } from './exits.js';
import { unapproved } from './gates.js';
import { Breaker, type Incident, type Witness } from './incidents.js';
import { liveHolder } from './liveness.js';
import { judgeMarks } from './orphans.js';
import { followPull } from './review.js';
import { Slots } from './slots.js';
import { cancelledByPerson, followDelivery, isEnding } from './stalls.js';
import { runsSince, trailsOf, type Trail } from './trails.js';

/** What a plan knows of the tickets that it does not decide. */
export interface Others {
  /** Of the tickets that have left play. */
  trails?: Trail[];
  /** How many could not be read at all. */
  unknown?: number;
  /** The runs that the same job's other repositories have had in the last day. */
  runsElsewhere?: number;
  /** Those repositories, which share an incident if it has one cause. */
  elsewhere?: () => Witness[];
}

export interface Plan {
  /** By ticket. What could not be decided is `unread`.  */
  decisions: Map<number, Decision>;
  /** The facts that each decision rested on. */
  grounds: Map<number, Fact[]>;
  /** The tickets that wanted another run, whose decisions therefore depend on the others. */
  candidates: Set<number>;
  incident?: Incident;
}

export function plan(states: TicketState[], context: PlanContext, others: Others = {}): Plan {
  const decisions = new Map<number, Decision>();
  const grounds = new Map(states.map(({ ticket }): [number, Fact[]] => [ticket.number, []]));
  const judge = <T>({ ticket }: TicketState, rule: () => T): T | Decision =>
    context.facts.noting(grounds.get(ticket.number)!, () => unlessUnknown(rule, UNREAD));

  const line: Candidate[] = [];
  for (const state of states) {
    const verdict = judge(state, () => decide(state, context, states));
    if ('act' in verdict) decisions.set(state.ticket.number, verdict);
    else line.push(verdict);
  }

  const candidates = new Set(line.map(({ ticket }) => ticket.number));
  const trails = [...(others.trails ?? []), ...trailsOf(states, decisions)];
  const canaries = new Canaries(trails, context);
  const breaker = new Breaker({ states, trails }, others.elsewhere ?? (() => []), candidates, context);
  if (line.length > 0) {
    const running = states.filter(({ ticket }) => !candidates.has(ticket.number));
    const { unknown = 0, runsElsewhere = 0 } = others;
    const slots = new Slots(running, unknown, context);
    const started = runsSince(context.now - DAY_MS, trails) + runsElsewhere;
    const admission: Admission = {
      ...context,
      canaries,
      breaker,
      slots,
      runsLeft: context.rules.maxRunsPerDay - started,
      unknown,
    };
    line.sort((a, b) => a.since - b.since || a.ticket.number - b.ticket.number);
    for (const candidate of breaker.order(canaries.order(line)))
      decisions.set(
        candidate.ticket.number,
        judge(candidate, () => admit(candidate, admission)),
      );
  }

  const waitsForBase = (number: number): boolean => decisions.get(number)?.reason === 'base-unmoved';
  const listed = [...canaries.unfixed(waitsForBase), ...breaker.alarm(decisions)];
  for (const [number, decision] of listed) decisions.set(number, decision);
  return { decisions, grounds, candidates, incident: breaker.incident };
}

/** Decides all that one ticket can settle alone. Another run also depends on the others, so it is only put forward. */
export function decide(state: TicketState, context: PlanContext, all: TicketState[]): Decision | Candidate {
  const { ticket, history } = state;
  if (ticket.unreadable) return list(ticket.unreadable);

  const exit = exitOf(state);
  if (isUntouchable(ticket))
    return exit && !isUnfinished(state) ? exit : ticket.locked ? list('locked') : wait('paused');

  const orphan = judgeMarks(state, context, all);
  if (orphan) return orphan;
  if (history.intent?.kind === 'requeue' && ticket.open)
    return unapproved(state, context) ?? { act: 'retry', reason: 'requested' };
  if (history.marks.length === 0) {
    if (exit?.act === 'list') return exit;
    const decision = followPull(state, context) ?? (exit && (noResult(state, context) ?? exit));
    if (decision) return decision;
  }
  if (history.hold && !isEnding(state, context)) {
    const { reason, about, branch, fix } = history.hold;
    return { act: 'stay-held', reason, about, fix, branch: branch ?? history.marks[0]?.branch };
  }

  const attempt = history.attempts.at(-1)!;
  const failure = attempt.end;
  if (!isFailure(failure)) return followDelivery(state, attempt, context);
  const candidate = { failure, since: failure.at, ...state };
  // The admission lists an old failure, with no log read and no hold.
  if (isTooOld(failure.at, state, context)) return candidate;
  const run = attempt.diagnosis ? undefined : failedRunOf(attempt);
  if (run !== undefined) return wait('awaiting-log', { run });
  const cancelled = cancelledByPerson(state, attempt, context);
  if (cancelled) return cancelled;
  const final = finalFailure(failure, history, context.rules);
  const fix = attempt.diagnosis?.retryable === false ? attempt.diagnosis.fix : undefined;
  if (final) return hold(final, { about: fix, check: failure.pull?.check });
  // A conflict comes of a move of the base, and needs no other.
  const failures = failuresOf(history).filter(({ pull }) => pull?.trouble !== 'conflict');
  const patienceMs = failure.pull ? UNFIXED_MS : WEEK_MS;
  if (failedOnTip(failures, context))
    return waitUntil(
      failure.at + patienceMs,
      context,
      'base-unmoved',
      failure.pull && { check: failure.pull.check, refs: [`#${failure.pull.number}`] },
    );
  return liveHolder(history, context) ? waitSince(failure.at, context, 'working') : candidate;
}
