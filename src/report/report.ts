import { mapValues, round, sumBy } from 'es-toolkit';
import type { Finding } from '../doctor/finding.js';
import { needsYou, UNREAD, type Decision, type PlanContext } from '../policy/decide/decision.js';
import type { Incident } from '../policy/decide/incidents.js';
import { type Totals } from '../policy/decide/trails.js';
import { countedAttempts, mostRunsLeft, spentBy, type Spent } from '../policy/history/budgets.js';
import {
  actionsRunOf,
  lastCause,
  lastWords,
  phaseOf,
  type Attempt,
  type Phase,
  type TicketState,
} from '../policy/history/history.js';
import { OUTCOMES } from '../policy/history/record.js';
import { stopOf } from '../policy/history/stops.js';
import type { Rules } from '../policy/rules.js';
import type { Voice } from './reasons.js';

export interface Act {
  ticket: number;
  decision: Decision;
  /** `planned` is a dry run's. The next sweep finishes what was `interrupted`. */
  status: 'done' | 'planned' | 'interrupted';
}

export const ATTEMPT_RESULTS = ['queued', 'working', 'stalled', 'stopped', ...OUTCOMES] as const;
export type AttemptResult = (typeof ATTEMPT_RESULTS)[number];

export interface TicketReport {
  number: number;
  title: string;
  state: Phase;
  decision: Decision;
  /** Since a person last queued it. */
  attempts: AttemptResult[];
  /** The Actions run of each of those, or `''`. Left out when none is known. */
  runs?: string[];
  /** What each of those cost, or `null`. Left out when none is known. */
  costsUsd?: (number | null)[];
  spent?: Spent;
  lastError?: string;
  /** What has ended its runs since that error. */
  stoppedBy?: string;
  /** The job that the latest of the two is from, as a path below the repository's URL. */
  job?: string;
  cause?: string;
  /** The latest pull request that is known to be its own, since a person last queued it. */
  pull?: number;
  /** No work has begun, since it had to wait for its blockers. */
  unstarted?: boolean;
}

/** `Ticket` is how a ticket is named. */
export interface Lists<Ticket> {
  requeued: Ticket[];
  redelivered: Ticket[];
  needsYou: Ticket[];
  newlyNeedsYou: Ticket[];
  orphansRemoved: string[];
  orphansKept: string[];
}

/** What is said both of a repository and of the whole job. */
interface Overview {
  complete: boolean;
  error?: string;
  warnings: string[];
  totals?: Totals;
  /** In a dry run, the most runs that the tickets now in play could cost. */
  mostRuns?: number;
}

export interface RepositoryReport extends Overview, Lists<number> {
  repository: string;
  url: string;
  base: PlanContext['base'];
  labels: Voice['labels'];
  incident?: Incident;
  deliveries: Pick<Spent, 'reset' | 'consumed'>;
  tickets: TicketReport[];
  acts: Act[];
  /** In a dry run, what `doctor` finds. */
  findings?: Finding[];
}

export interface Skipped {
  repository: string;
  why: string;
  /** It was listed by name, so this turns the job red. */
  failed: boolean;
}

/** What a job decided and did. */
export interface JobReport extends Overview {
  /** The repository's name, if the job was given just one. */
  only?: string;
  repositories: RepositoryReport[];
  skipped: Skipped[];
  /** Nothing was written. */
  dryRun: boolean;
  /** Left out for a sweep. */
  command?: 'status';
  ledger?: { restored: string; saved: string };
  requests: number;
}

/** Adds what the repositories say to what the job says itself. */
export function jobReport(job: Partial<JobReport>): JobReport {
  const {
    only,
    repositories = [],
    skipped = [],
    warnings = [],
    complete = true,
    dryRun = false,
    requests = 0,
  } = job;
  const theirs = repositories.flatMap(({ repository, warnings: own }) =>
    own
      .filter((text) => !warnings.includes(text))
      .map((text) => (only === undefined ? `${repository}: ${text}` : text)),
  );
  return {
    ...job,
    repositories,
    skipped,
    dryRun,
    requests,
    complete: complete && job.error === undefined && repositories.every(({ complete }) => complete),
    warnings: [...warnings, ...theirs],
    totals: repositories[0] && repositories.map(({ totals }) => totals!).reduce(together),
    mostRuns: dryRun ? sumBy(repositories, ({ mostRuns = 0 }) => mostRuns) : undefined,
  };
}

function together(one: Totals, other: Totals): Totals {
  const sums = mapValues(one, (count, key) => round(count + other[key], 4));
  return { ...sums, days: Math.max(one.days, other.days) };
}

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
