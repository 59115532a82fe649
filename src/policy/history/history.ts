import type { EntryOf, HoldReason, Intent, Run, Stall } from './record.js';
import type { StateLabel, Ticket } from './ticket.js';

/** What a report says of an attempt's end. */
export const TOLD = [
  'reason',
  'cause',
  'blockedBy',
  'retryAfterMs',
  'retryable',
  'implied',
  'unstarted',
  'log',
  'job',
  'pull',
] as const;

/** How a worker ended an attempt, by report or by label. */
export interface End extends Pick<EntryOf<'report'>, 'outcome' | 'at' | (typeof TOLD)[number]> {
  /** The commits it counts as having failed on, once a record says so. */
  bases?: string[];
  /** The label history shows it, so it outlives every record. */
  labelled: boolean;
  labelledAt?: number;
  /** A report tells of it, and not only a label. */
  reported?: boolean;

  /** An outage or a fault in the set-up ended the run, so this is no failure of the ticket's. */
  stopped?: boolean;
}

/** One delivery of a ticket to a worker. */
export type Attempt = Delivery & (Claimed | Unclaimed);

/** What every attempt has, whoever speaks for it. */
interface Delivery {
  /** `return` follows an eviction. `other` is the first, one that a worker began unasked, or a bot's after a finish. */
  origin: 'person' | 'retry' | 'return' | 'redelivery' | 'other';
  queuedAt: number;
  /** The requeue that opened it has not yet taken its flag off, so nobody was woken. */
  unwoken?: boolean;
  /** A person queued it while a run had the ticket, so the run that their label started may have been refused. */
  queuedDuringRun?: boolean;
  /** It was sent only to merge the base into its pull request. */
  agentless?: boolean;
  /** `requeue` opened it. */
  requested?: boolean;
  /** It was sent to find out whether an incident is over. */
  probe?: boolean;
  dispatch?: { at: number; run?: string; refused?: string };
  /** Its worker sends heartbeats. */
  beats?: boolean;
  /** An Actions run that claimed it or was dispatched has it, so that run's end counts and its labels do not. */
  followed?: boolean;
  /** That run has taken the ticket's label off. */
  labelOff?: boolean;
  diagnosis?: EntryOf<'diagnosis'>;
  /** The comment of its claim or its dispatch was deleted, and a report may have gone with it. */
  recordLost?: boolean;
  end?: End;
  /** When its worker finished it. A failure that CI finds later takes the place of that end, and leaves this. */
  doneAt?: number;
  costUsd?: number;
  /** Set once it was given up. `unknown` when only labels tell. */
  stall?: Stall | 'unknown';
  /** Its run died between `mark` and `published`, and a sweep has cleared up. */
  deadPublish?: boolean;
  /** The branch that has its work, if GitHub refused the rest of the publish. */
  keptOn?: string;
  /** Given up for good: the ticket was held instead of redelivered. */
  dead?: boolean;
}

/** A run took it with `claim`, whose record says who works on it and from where. */
interface Claimed {
  claimed: true;
  run: Run;
  startedAt: number;
  aliveAt: number;
  base?: string;
  runner?: string;
}

/** Only labels tell when it began. A heartbeat, a mark or a report may name its run. */
type Unclaimed = { claimed?: undefined } & Partial<Omit<Claimed, 'claimed'>>;

export interface Mark {
  branch: string;
  author: string;
  at: number;
  run: Run;
  attempt?: Attempt;
  /** The branch already held earlier work. */
  inherited: boolean;
  /** Its run reported `done`. */
  done?: boolean;
  /** The ticket was held over it. */
  kept?: boolean;
  removal?: EntryOf<'removal'>;
}

export interface Hold {
  /** `flagged` when only the label tells. */
  reason: HoldReason | 'flagged';
  at: number;
  about?: string;
  branch?: string;
  fix?: string;
  /** The flag was added for this hold, which completes it. */
  flagged: boolean;
  byPerson?: boolean;
}

/** All that a ticket's labels and records add up to. */
export interface History {
  attempts: Attempt[];
  /** The index of the first attempt that budgets count. */
  countsFrom: number;
  /** Who last vouched for the ticket's text, and when. With them is whoever has since brought it back into play by another label. */
  approval?: { at: number; by: string[] };
  /** The state label that was added last, while it is on. */
  standing?: StateLabel;
  /** Set when that label was taken off: by a person, or by the worker. */
  out?: { how: 'cancelled' | 'done'; at: number };
  /** The run whose claim stands. It can outlive its attempt, when someone queues the ticket under it. */
  holder?: { run: Run; rerun: number; base?: string; followed: boolean; aliveAt: number };
  hold?: Hold;
  /** A requeue that is recorded and has not yet added the queue label. */
  intent?: Intent & { by?: string };
  /** When a person was last told of an incident here. */
  toldAt?: number;
  marks: Mark[];
  /** Branches that this ticket's marks or publishes made. */
  branches: string[];
  published: EntryOf<'published'>[];
  /** Whoever added the working or failed label. */
  workers: string[];
}

/** A ticket with its history. */
export interface TicketState {
  ticket: Ticket;
  history: History;
  /** A diagnosis that the history includes, and that is still to be recorded. */
  unrecorded?: EntryOf<'diagnosis'>;
}

export type Phase = 'none' | 'queued' | 'working' | End['outcome'] | 'dead' | 'cancelled';

export function phaseOf({ attempts, out }: History): Phase {
  const attempt = attempts.at(-1);
  if (!attempt) return 'none';
  if (out) return out.how;
  if (attempt.dead) return 'dead';
  return attempt.end?.outcome ?? (attempt.startedAt === undefined ? 'queued' : 'working');
}

/** The label that shows each phase. A phase without one is out of play. */
export const LABEL_OF: Partial<Record<Phase, StateLabel>> = {
  queued: 'queued',
  working: 'working',
  deferred: 'working',
  failed: 'failed',
  dead: 'failed',
  evicted: 'evicted',
};

export type Failure = End & { outcome: 'failed' | 'evicted' };

export function isFailure(end: End | undefined): end is Failure {
  return (end?.outcome === 'failed' && !end.stopped) || end?.outcome === 'evicted';
}

/** Failures and evictions, oldest first, from before a person's requeue too. */
export function failuresOf({ attempts }: History): Failure[] {
  return attempts.map(({ end }) => end).filter(isFailure);
}

/** The Actions run that has or had this attempt. */
export function actionsRunOf({ run, dispatch }: Attempt): string | undefined {
  return run ? (run.actions ? run.id : undefined) : dispatch?.run;
}

/** The run whose log would say why this attempt failed. */
export function failedRunOf(attempt: Attempt): string | undefined {
  const { end, followed } = attempt;
  if (end?.outcome !== 'failed') return undefined;
  return end.reported ? end.log : followed ? actionsRunOf(attempt) : undefined;
}

/** What ended an attempt, in the worker's or the log's words. */
export interface Words {
  text: string;
  /** The path of the job, below the repository's URL. */
  job?: string;
}

export function wordsOf({ end, diagnosis }: Attempt): Words | undefined {
  const job = diagnosis && `actions/runs/${diagnosis.run}${diagnosis.job ? `/job/${diagnosis.job}` : ''}`;
  const [stated, logged] = [end?.implied ? undefined : end?.reason, diagnosis?.headline];
  if (logged && !stated?.includes(logged)) return { text: stated ? `${logged} (${stated})` : logged, job };
  const text = end?.outcome === 'done' ? undefined : (end?.reason ?? end?.cause);
  return text === undefined ? undefined : { text, job };
}

/** The words of the last real failure, and those of the last stall or outage since. */
export function lastWords({ attempts }: History): { error?: Words; stoppedBy?: Words } {
  const index = attempts.findLastIndex((attempt) => isFailure(attempt.end) && wordsOf(attempt));
  const error = attempts[index] && wordsOf(attempts[index]);
  const since = attempts
    .slice(index + 1)
    .map(wordsOf)
    .findLast(Boolean);
  return error ? { error, stoppedBy: since } : { error: since };
}

/** The cause of the trouble that the ticket last met. */
export function lastCause({ attempts }: History): string | undefined {
  const { end, diagnosis } = attempts.findLast(({ end, diagnosis }) => end ?? diagnosis) ?? {};
  return end?.cause ?? diagnosis?.cause;
}

/** When the latest attempt ended, or else last showed life. */
export function lastMovedAt({ attempts }: History): number | undefined {
  const { end, aliveAt, queuedAt } = attempts.at(-1) ?? {};
  return end?.at ?? aliveAt ?? queuedAt;
}
