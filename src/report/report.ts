import { mapValues, round, sumBy } from 'es-toolkit';
import type { Finding } from '../doctor/finding.js';
import type { Decision, PlanContext } from '../policy/decide/decision.js';
import type { Incident } from '../policy/decide/incidents.js';
import type { Totals } from '../policy/decide/trails.js';
import type { Spent } from '../policy/history/budgets.js';
import type { Phase } from '../policy/history/history.js';
import { OUTCOMES } from '../policy/history/record.js';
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
