import { type EntryOf, type HoldReason, type Intent, OUTCOMES, type Run, type Stall } from './record.js';
import type { StateLabel } from './ticket.js';

/** How a worker ended an attempt, by report or by label. */
export interface End extends Pick<
  EntryOf<'report'>,
  'outcome' | 'at' | 'reason' | 'cause' | 'blockedBy' | 'retryAfterMs' | 'retryable'
> {
  /** The commits it counts as having failed on, once a record says so. */
  bases?: string[];
  /** The label history shows it, so it outlives every record. */
  labelled: boolean;
  /** When its report added the label. One that a sweep adds much later says nothing of the base. */
  labelledAt?: number;
}

/** One delivery of a ticket to a worker. */
export interface Attempt {
  /** `return` follows an eviction. `other` is the first, or one that a worker began unasked. */
  origin: 'person' | 'retry' | 'return' | 'redelivery' | 'other';
  queuedAt: number;
  /** The requeue that opened it has not yet taken its flag off, so nobody was woken. */
  unwoken?: boolean;
  /** A person queued it while a run had the ticket, so the run that their label started may have been refused. */
  behindRun?: boolean;
  dispatch?: { at: number; run?: string; refused?: string };
  startedAt?: number;
  aliveAt?: number;
  /** Its worker sends heartbeats. */
  beats?: boolean;
  run?: Run;
  base?: string;
  /** Its claim's comment was deleted, and any report went with it. */
  recordLost?: boolean;
  end?: End;
  /** Set once it was given up. `unknown` when only labels tell. */
  stall?: Stall | 'unknown';
  deadPublish?: boolean;
  /** Given up for good: the ticket was held instead of redelivered. */
  dead?: boolean;
}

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
  about?: string;
  branch?: string;
  /** The flag was added for this hold, which completes it. */
  flagged: boolean;
  byPerson?: boolean;
}

/** All that a ticket's labels and records add up to. */
export interface History {
  attempts: Attempt[];
  /** The index of the first attempt that budgets count. */
  countsFrom: number;
  /** Who last vouched for the ticket's text, and when. `requeue` leaves no name. */
  approval?: { at: number; by?: string; first: boolean };
  /** The state label that was added last, while it is on. */
  standing?: StateLabel;
  /** Set when that label was taken off: by a person, or by the worker. */
  out?: { how: 'cancelled' | 'done'; at: number };
  /** The run whose claim stands. It can outlive its attempt, when someone queues the ticket under it. */
  holder?: { run: Run; rerun: number; base: string; aliveAt: number };
  hold?: Hold;
  /** A requeue that is recorded and has not yet added the queue label. */
  intent?: Intent;
  marks: Mark[];
  /** Branches that this ticket's marks or publishes made. */
  branches: string[];
  published: EntryOf<'published'>[];
  /** Whoever added the working or failed label. */
  workers: string[];
}

export const PHASES = ['none', 'queued', 'working', ...OUTCOMES, 'dead', 'cancelled'] as const;
export type Phase = (typeof PHASES)[number];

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
  return end?.outcome === 'failed' || end?.outcome === 'evicted';
}

/** Failures and evictions, oldest first, from before a person's requeue too. */
export function failuresOf({ attempts }: History): Failure[] {
  return attempts.map(({ end }) => end).filter(isFailure);
}

/** The worker's own last words. A deferral's count only when it never failed. */
export function lastError(history: History): string | undefined {
  const failure = failuresOf(history).findLast(({ reason, cause }) => reason ?? cause);
  const end = failure ?? history.attempts.findLast(({ end }) => end?.outcome === 'deferred')?.end;
  return end?.reason ?? end?.cause;
}
