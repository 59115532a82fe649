import { countedAttempts, type Spent, spentBy } from '../policy/budgets.js';
import { type Case, type Decision, needsYou, type Scene } from '../policy/decision.js';
import { type Attempt, lastError, type Phase, phaseOf } from '../policy/history.js';
import { UNREAD } from '../policy/plan.js';
import { OUTCOMES } from '../policy/record.js';
import type { Voice } from './reasons.js';
import { figure } from './text.js';

export const REPORT_VERSION = 1;

export interface Act {
  ticket: number;
  decision: Decision;
  /** `planned` is a dry run's. The next sweep finishes what was `interrupted`. */
  status: 'done' | 'planned' | 'interrupted';
}

export const ATTEMPT_RESULTS = ['queued', 'working', 'stalled', ...OUTCOMES] as const;
export type AttemptResult = (typeof ATTEMPT_RESULTS)[number];

export interface TicketReport {
  number: number;
  title: string;
  state: Phase;
  decision: Decision;
  /** Since a person last queued it. */
  attempts: AttemptResult[];
  spent?: Spent;
  lastError?: string;
}

/** Everything that a sweep decided and did. It is also the format of `report-path` and `--json`. */
export interface Report {
  version: typeof REPORT_VERSION;
  repository: string;
  url?: string;
  base?: Scene['base'];
  labels?: Voice['labels'];
  dryRun: boolean;
  complete: boolean;
  error?: string;
  warnings: string[];
  requeued: number[];
  redelivered: number[];
  needsYou: number[];
  newlyNeedsYou: number[];
  orphansRemoved: string[];
  orphansKept: string[];
  deliveries: Pick<Spent, 'reset' | 'consumed'>;
  tickets: TicketReport[];
  acts: Act[];
  ledger?: { restored: string; saved: string };
  requests: number;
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

interface Findings {
  cases: Case[];
  resting: TicketReport[];
  decisions: Map<number, Decision>;
  acts: Act[];
  /** Tickets that have never been read whole. */
  unread: number[];
  /** Who was under NEEDS YOU last time, if that is known. */
  named?: number[];
}

export function rowOf({ ticket: { number, title }, history }: Case, decision: Decision): TicketReport {
  return {
    number,
    title,
    state: phaseOf(history),
    decision,
    attempts: countedAttempts(history).map(resultOf),
    spent: spentBy(history),
    lastError: lastError(history),
  };
}

export function findingsOf({ cases, resting, decisions, acts, unread, named }: Findings) {
  const made = acts.filter(({ status }) => status !== 'interrupted');
  const of = (act: Decision['act']): Act[] =>
    made.filter(({ decision }) => decision.act === act).sort((a, b) => a.ticket - b.ticket);
  // What was done to a ticket says more than what it waits for since.
  const headline = new Map(
    [...of('retry'), ...of('redeliver'), ...of('hold')].map((act) => [act.ticket, act.decision]),
  );
  const touched = new Set(acts.map(({ ticket }) => ticket));

  const tickets: TicketReport[] = [
    ...resting,
    ...cases.map((subject) =>
      rowOf(subject, headline.get(subject.ticket.number) ?? decisions.get(subject.ticket.number) ?? UNREAD),
    ),
    ...unread.map((number): TicketReport => ({
      number,
      title: '',
      state: 'none',
      decision: UNREAD,
      attempts: [],
    })),
  ]
    .filter(({ number, decision }) => decision.act !== 'leave' || touched.has(number))
    .sort((a, b) => a.number - b.number);

  const before = new Set(named);
  const needing = tickets.filter(({ decision }) => needsYou(decision));
  // Without a ledger, a hold is known to be old. A listing is not, and is better told twice than never.
  const isNew = ({ number, decision }: TicketReport): boolean =>
    decision.act === 'hold'
      ? headline.has(number)
      : !before.has(number) && (named !== undefined || decision.act === 'list');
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

function resultOf({ end, stall, startedAt }: Attempt): AttemptResult {
  return end?.outcome ?? (stall ? 'stalled' : startedAt === undefined ? 'queued' : 'working');
}

/** The one line that opens the summary and closes the log. */
export function totals(report: Report): string {
  const waiting = report.tickets.filter(({ decision }) => decision.act === 'wait').length;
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
      : report.dryRun
        ? 'Dry run'
        : undefined;
  const nothing = report.complete ? 'no tickets in play' : 'nothing done';
  return `${state ? `${state}: ` : ''}${parts.join(', ') || nothing}`;
}
