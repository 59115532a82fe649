/** Turns histories, decisions and acts into a report's rows and lists. */
import { sumBy } from 'es-toolkit';
import { needsYou, UNREAD, type Decision } from '../policy/decide/decision.js';
import { countedAttempts, mostRunsLeft, spentBy } from '../policy/history/budgets.js';
import {
  actionsRunOf,
  lastCause,
  lastWords,
  phaseOf,
  type Attempt,
  type TicketState,
} from '../policy/history/history.js';
import { stopOf } from '../policy/history/stops.js';
import type { Rules } from '../policy/rules.js';
import type { Act, AttemptResult, TicketReport, RepositoryReport } from './report.js';

interface Swept {
  states: TicketState[];
  decisions: Map<number, Decision>;
  acts: Act[];
  /** Tickets that have never been read whole. */
  unread: number[];
  /** Who was under NEEDS YOU last time, if that is known. */
  named?: number[];
}

export function rowOf({ ticket: { number, title }, history }: TicketState, decision: Decision): TicketReport {
  const attempts = countedAttempts(history);
  const runs = attempts.map((attempt) => actionsRunOf(attempt) ?? '');
  const { error, stoppedBy } = lastWords(history);
  const published = history.published.findLast(({ at }) => at >= (attempts[0]?.queuedAt ?? 0));
  return {
    number,
    title,
    state: phaseOf(history),
    decision,
    attempts: attempts.map(resultOf),
    runs: runs.some(Boolean) ? runs : undefined,
    costsUsd: attempts.some(({ costUsd }) => costUsd !== undefined)
      ? attempts.map(({ costUsd = null }) => costUsd)
      : undefined,
    spent: spentBy(history),
    lastError: error?.text,
    stoppedBy: stoppedBy?.text,
    job: (stoppedBy ?? error)?.job,
    cause: lastCause(history),
    unstarted: attempts.findLast(({ end, startedAt }) => end ?? startedAt)?.end?.unstarted,
    pull: decision.pull ?? published?.pull ?? attempts.findLast(({ end }) => end?.pull)?.end?.pull?.number,
  };
}

export function mostRunsFor(states: TicketState[], decisions: Map<number, Decision>, rules: Rules): number {
  return sumBy(states, ({ ticket, history }) => {
    const { act, reason } = decisions.get(ticket.number) ?? UNREAD;
    const over = act === 'leave' || act === 'hold' || act === 'stay-held' || reason === 'too-old';
    return over || history.out || phaseOf(history) === 'done' ? 0 : mostRunsLeft(history, rules);
  });
}

/** The part of a report that is about the tickets. */
export function outcomeOf({ states, decisions, acts, unread, named }: Swept) {
  const made = acts.filter(({ status }) => status !== 'interrupted');
  const of = (act: Decision['act']): Act[] =>
    made.filter(({ decision }) => decision.act === act).sort((a, b) => a.ticket - b.ticket);
  // What was done to a ticket says more than what it waits for since.
  const done = new Map(
    [...of('retry'), ...of('redeliver'), ...of('hold'), ...of('rerun')].map((act) => [
      act.ticket,
      act.decision,
    ]),
  );
  const touched = new Set(acts.map(({ ticket }) => ticket));

  const tickets: TicketReport[] = [
    ...states.map((state) =>
      rowOf(state, done.get(state.ticket.number) ?? decisions.get(state.ticket.number) ?? UNREAD),
    ),
    ...unread.map((number): TicketReport => ({
      number,
      title: '',
      state: 'none',
      decision: decisions.get(number) ?? UNREAD,
      attempts: [],
    })),
  ]
    .filter(({ number, decision }) => decision.act !== 'leave' || touched.has(number))
    .sort((a, b) => a.number - b.number);

  const before = new Set(named);
  const needing = tickets.filter(({ decision }) => needsYou(decision));
  const told = new Set(made.flatMap(({ ticket, decision }) => (decision.tell ? [ticket] : [])));
  const isNew = ({ number, decision }: TicketReport): boolean => {
    if (decision.act === 'hold') return done.has(number);
    // An incident's row moves from ticket to ticket as they take their turns as the probe.
    if (decision.reason === 'incident') return told.has(number);
    // Without a ledger, a hold is known to be old. A listing is not, and is better told twice than never.
    return !before.has(number) && (named !== undefined || decision.act === 'list');
  };
  const kept = tickets.filter(({ decision }) => needsYou(decision) && decision.reason !== 'publishing');
  const total = (key: 'reset' | 'consumed'): number =>
    tickets.reduce((sum, { spent }) => sum + (spent?.[key] ?? 0), 0);
  const removed = made.filter(
    ({ decision }) =>
      decision.act === 'remove-orphan' || (decision.act === 'clear-mark' && decision.work === 'removed'),
  );
  return {
    requeued: of('retry').map(({ ticket }) => ticket),
    redelivered: of('redeliver').map(({ ticket }) => ticket),
    needsYou: needing.map(({ number }) => number),
    newlyNeedsYou: needing.filter(isNew).map(({ number }) => number),
    orphansRemoved: removed.map(({ decision }) => decision.branch!),
    orphansKept: kept.flatMap(({ decision }) => decision.branch ?? []),
    deliveries: { reset: total('reset'), consumed: total('consumed') },
    tickets,
    acts,
  } satisfies Partial<RepositoryReport>;
}

export function resultOf(attempt: Attempt): AttemptResult {
  const { end, stall = attempt.diagnosis, startedAt } = attempt;
  if (end?.outcome !== 'deferred' && stopOf(attempt)) return 'stopped';
  return end?.outcome ?? (stall ? 'stalled' : startedAt === undefined ? 'queued' : 'working');
}
