import type { Finding } from '../doctor/finding.js';
import { type Decision, needsYou, type PlanContext, UNREAD } from '../policy/decide/decision.js';
import type { Incident } from '../policy/decide/incidents.js';
import type { Totals } from '../policy/decide/trails.js';
import { countedAttempts, mostRunsLeft, type Spent, spentBy } from '../policy/history/budgets.js';
import {
  actionsRunOf,
  type Attempt,
  lastCause,
  lastWords,
  type Phase,
  phaseOf,
  type TicketState,
} from '../policy/history/history.js';
import { OUTCOMES } from '../policy/history/record.js';
import { stopOf } from '../policy/history/stops.js';
import type { Rules } from '../policy/rules.js';
import type { Voice } from './reasons.js';
import { figure, plural } from './text.js';

export const REPORT_VERSION = 1;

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
  spent?: Spent;
  lastError?: string;
  /** What has ended its runs since that error. */
  stoppedBy?: string;
  /** The job that the latest of the two is from, as a path below the repository's URL. */
  job?: string;
  cause?: string;
}

/** What a job decided and did. `Ticket` is how it names one. */
interface Overview<Ticket> {
  version: typeof REPORT_VERSION;
  /** Nothing was written. */
  dryRun: boolean;
  /** Left out for a sweep. */
  command?: 'status';
  complete: boolean;
  error?: string;
  warnings: string[];
  requeued: Ticket[];
  redelivered: Ticket[];
  needsYou: Ticket[];
  newlyNeedsYou: Ticket[];
  orphansRemoved: string[];
  orphansKept: string[];
  /** Over the last `days`. */
  totals?: Totals & { days: number };
  /** In a dry run, the most runs that the tickets now in play could cost. */
  mostRuns?: number;
  ledger?: { restored: string; saved: string };
  requests: number;
}

/** One repository's sweep. It is also the format of `report-path` and `--json`. */
export interface Report extends Overview<number> {
  repository: string;
  url?: string;
  base?: PlanContext['base'];
  labels?: Voice['labels'];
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

/** The sweep of many repositories. Its tickets are `owner/name#12`. */
export interface CombinedReport extends Overview<string> {
  repositories: Report[];
  skipped: Skipped[];
}

export type AnyReport = Report | CombinedReport;

export function partsOf(report: AnyReport): Report[] {
  return 'repositories' in report ? report.repositories : [report];
}

export function emptyReport(repository: string): Report {
  return {
    version: REPORT_VERSION,
    repository,
    dryRun: false,
    complete: false,
    warnings: [],
    requeued: [],
    redelivered: [],
    needsYou: [],
    newlyNeedsYou: [],
    orphansRemoved: [],
    orphansKept: [],
    deliveries: { reset: 0, consumed: 0 },
    tickets: [],
    acts: [],
    requests: 0,
  };
}

interface Swept {
  states: TicketState[];
  resting: TicketReport[];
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
  return {
    number,
    title,
    state: phaseOf(history),
    decision,
    attempts: attempts.map(resultOf),
    runs: runs.some(Boolean) ? runs : undefined,
    spent: spentBy(history),
    lastError: error?.text,
    stoppedBy: stoppedBy?.text,
    job: (stoppedBy ?? error)?.job,
    cause: lastCause(history),
  };
}

export function mostRunsFor({ history }: TicketState, { act, reason }: Decision, rules: Rules): number {
  const over = act === 'leave' || act === 'hold' || act === 'stay-held' || reason === 'too-old';
  return over || history.out || phaseOf(history) === 'done' ? 0 : mostRunsLeft(history, rules);
}

/** The part of a report that is about the tickets. */
export function outcomeOf({ states, resting, decisions, acts, unread, named }: Swept) {
  const made = acts.filter(({ status }) => status !== 'interrupted');
  const of = (act: Decision['act']): Act[] =>
    made.filter(({ decision }) => decision.act === act).sort((a, b) => a.ticket - b.ticket);
  // What was done to a ticket says more than what it waits for since.
  const done = new Map(
    [...of('retry'), ...of('redeliver'), ...of('hold')].map((act) => [act.ticket, act.decision]),
  );
  const touched = new Set(acts.map(({ ticket }) => ticket));

  const tickets: TicketReport[] = [
    ...resting.map((row) =>
      decisions.has(row.number) ? { ...row, decision: decisions.get(row.number)! } : row,
    ),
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
  } satisfies Partial<Report>;
}

export function resultOf(attempt: Attempt): AttemptResult {
  const { end, stall = attempt.diagnosis, startedAt } = attempt;
  if (end?.outcome !== 'deferred' && stopOf(attempt)) return 'stopped';
  return end?.outcome ?? (stall ? 'stalled' : startedAt === undefined ? 'queued' : 'working');
}

/** The one line that opens the summary and closes the log. */
export function headline(report: AnyReport): string {
  const waiting = partsOf(report)
    .flatMap(({ tickets }) => tickets)
    .filter(({ decision }) => decision.act === 'wait').length;
  const would = report.dryRun ? 'to be ' : '';
  const counts: [number, string][] = [
    [report.needsYou.length, report.needsYou.length === 1 ? 'needs you' : 'need you'],
    [report.requeued.length, `${would}requeued`],
    [report.redelivered.length, `${would}redelivered`],
    [waiting, 'waiting'],
    [
      report.orphansRemoved.length,
      `${report.orphansRemoved.length === 1 ? 'orphan' : 'orphans'} ${would}removed`,
    ],
  ];
  const parts = counts.filter(([count]) => count > 0).map(([count, what]) => `${figure(count)} ${what}`);
  const state = report.error
    ? 'Failed'
    : !report.complete
      ? 'Incomplete'
      : report.dryRun && !report.command
        ? 'Dry run'
        : undefined;
  const nothing = report.complete ? 'no tickets in play' : 'nothing done';
  return `${state ? `${state}: ` : ''}${parts.join(', ') || nothing}`;
}

/** What the sweeps have cost and gained, and in a dry run what they still could cost. */
export function totalsLine({ totals, mostRuns }: Pick<AnyReport, 'totals' | 'mostRuns'>): string {
  const cost = mostRuns ? `The tickets now in play could cost at most ${plural(mostRuns, 'more run')}.` : '';
  if (!totals) return cost;
  const { days, runs, rescued, held } = totals;
  const span = days > 1 ? `${days} days` : 'day';
  return `${cost} In the last ${span}, sweeps started ${plural(runs, 'run')}, rescued ${plural(rescued, 'ticket')} and held ${figure(held)}.`.trim();
}
