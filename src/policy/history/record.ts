import * as z from 'zod';

export const RECORD_VERSION = 1;

/** Milliseconds since 1970, within what a `Date` can print. */
export const time = z.int().min(0).max(8e15);
export const sha = z.string().regex(/^[0-9a-f]{7,64}$/);
/** An issue or pull request: `#12` here, `owner/name#12` elsewhere. */
export const reference = z.string().regex(/^([\w.-]+\/[\w.-]+)?#[1-9]\d{0,8}$/);

export const OUTCOMES = ['done', 'failed', 'evicted', 'deferred'] as const;

export const STALLS = [
  'run-died',
  'silent',
  'never-started',
  'dropped',
  'deferred',
  'stopped',
  'dead-publish',
] as const;
export type Stall = (typeof STALLS)[number];

export const HOLDS = [
  'retries-spent',
  'evictions-spent',
  'not-retryable',
  'dead-letter',
  'run-cancelled',
  'unapproved',
  'orphan-kept',
  'pull-request-closed',
  'incident-unresolved',
] as const;
export type HoldReason = (typeof HOLDS)[number];

const stamp = z.object({
  at: time,
  /** The last label event that the writer had seen. Times tie within a second; this does not. */
  after: z.string().optional(),
});
export type Stamp = z.infer<typeof stamp>;

const runId = z.string().regex(/^\d{1,18}$/);
const branch = z.string().regex(/^[^\0- \x7f]+$/);
/** The holder that the writer saw, and took for dead. A claim that it had not seen stands. */
const replaces = z.string().optional();
const requeueing = stamp.extend({ dispatch: z.boolean(), replaces });
const admitted = { count: z.int(), limit: z.int(), probe: z.boolean().optional() };
/** The release that wrote the entry. The first left this out, and took a run's removal of its label for a finish. */
const release = z.string().optional();
const trouble = {
  trouble: z.enum(['outage', 'setup', 'own']),
  headline: z.string().optional(),
  cause: z.string().optional(),
  /** What a person can do about a fault in the set-up. */
  fix: z.string().optional(),
};

export const entry = z.discriminatedUnion('kind', [
  // Written by a worker.
  stamp.extend({
    kind: z.literal('claim'),
    base: sha,
    /** The branch that `base` was taken from. Left out when the worker named the commit. */
    baseBranch: z.string().optional(),
    rerun: z.int(),
    /** Tells its job from the others of the run. */
    runner: z.string().optional(),
    replaces,
    release,
  }),
  stamp.extend({ kind: z.literal('heartbeat') }),
  stamp.extend({ kind: z.literal('mark'), branch, author: z.string(), existed: z.boolean().optional() }),
  stamp.extend({ kind: z.literal('published'), pull: z.int(), branch: branch.optional() }),
  stamp.extend({
    kind: z.literal('report'),
    outcome: z.enum(OUTCOMES),
    reason: z.string().optional(),
    cause: z.string().optional(),
    base: sha.optional(),
    blockedBy: z.array(reference).optional(),
    retryAfterMs: time.optional(),
    retryable: z.boolean().optional(),
    /** What the whole run cost. A later report of the same run repeats it. */
    costUsd: z.number().min(0).optional(),
    /** `claim` deferred it for its blockers, before any work. */
    unstarted: z.boolean().optional(),
    /** The post step inferred it from the job's status. The worker stated nothing. */
    implied: z.boolean().optional(),
    /** The run whose log explains it. */
    log: runId.optional(),
    /** Its job in that run, which may have others that failed. */
    job: runId.optional(),
    /** The pull request that CI or a sweep found at fault. Only a sweep gives the `trouble`. */
    pull: z
      .object({
        number: z.int(),
        head: sha,
        trouble: z.enum(['conflict', 'red']).optional(),
        check: z.string().optional(),
        testedAt: time.optional(),
      })
      .optional(),
    /** It came too late to change the ticket's state, and is kept for the reader. */
    late: z.boolean().optional(),
    replaces,
  }),
  // Written before a requeue. Each states an intent: only the queue label that follows spends a budget.
  requeueing.extend({ kind: z.literal('requeue') }),
  requeueing.extend({
    kind: z.literal('retry'),
    base: sha,
    evicted: z.boolean(),
    agentless: z.boolean().optional(),
    ...admitted,
  }),
  requeueing.extend({ kind: z.literal('redelivery'), stall: z.enum(STALLS), ...admitted }),
  stamp.extend({
    kind: z.literal('dispatch'),
    run: runId.optional(),
    refused: z.string().optional(),
    release,
  }),
  // Written by a sweep, or by the post step from the agent's result file.
  stamp.extend({
    kind: z.literal('diagnosis'),
    run: runId,
    job: runId.optional(),
    ...trouble,
    resetsAt: time.optional(),
    /** False if no retry can mend it. */
    retryable: z.boolean().optional(),
    startedAt: time.optional(),
    endedAt: time.optional(),
    cancelledBy: z.string().optional(),
    /** A concurrency group cancelled the run before it started. */
    dropped: z.boolean().optional(),
  }),
  // Written by a sweep.
  stamp.extend({ kind: z.literal('finished'), run: runId }),
  stamp.extend({ kind: z.literal('settled'), pull: z.int(), merged: z.boolean() }),
  stamp.extend({ kind: z.literal('incident'), ...trouble }),
  stamp.extend({
    kind: z.literal('failure'),
    outcome: z.enum(['failed', 'evicted']),
    endedAt: time,
    bases: z.array(sha).min(1),
    reason: z.string().optional(),
    run: runId.optional(),
  }),
  stamp.extend({
    kind: z.literal('hold'),
    reason: z.enum(HOLDS),
    about: z.string().optional(),
    branch: branch.optional(),
    error: z.string().optional(),
    /** What ended the runs since that error. */
    stoppedBy: z.string().optional(),
    fix: trouble.fix,
    /** The pull request that has its work. */
    pull: z.int().optional(),
    replaces,
  }),
  stamp.extend({ kind: z.literal('removal'), branch, sha, archive: z.string().regex(/^refs\/[\w/]+$/) }),
  stamp.extend({ kind: z.literal('cleared'), branch, work: z.enum(['kept', 'absent', 'removed']) }),
]);
export type Entry = z.infer<typeof entry>;
export type EntryOf<Kind extends Entry['kind']> = Extract<Entry, { kind: Kind }>;
export type Intent = EntryOf<'requeue' | 'retry' | 'redelivery'>;

export function isIntent(entry: Entry | undefined): entry is Intent {
  return entry?.kind === 'requeue' || entry?.kind === 'retry' || entry?.kind === 'redelivery';
}

const run = z.union([
  z.object({ id: runId, actions: z.literal(true) }),
  z.object({ id: z.string(), actions: z.literal(false) }),
]);
export type Run = z.infer<typeof run>;

/** What one comment holds. */
export const recordContent = z.object({
  writer: z.enum(['sweep', 'notice', 'requeue', 'worker']),
  run: run.optional(),
  entries: z.array(entry),
});
export type RecordContent = z.infer<typeof recordContent>;

export const ticketRecord = recordContent.extend({
  comment: z.string(),
  by: z.string().optional(),
  /** Where the comment stands in the timeline. GitHub orders these, so they settle a race of claims. */
  posted: stamp,
  /** The comment is gone and the ledger supplies it. */
  lost: z.boolean().optional(),
});
export type TicketRecord = z.infer<typeof ticketRecord>;

/** The fields of entries that hold a worker's or a log's own words. */
export const QUOTING: Partial<Record<Entry['kind'], string[]>> = {
  report: ['reason'],
  failure: ['reason'],
  diagnosis: ['headline'],
  incident: ['headline'],
  hold: ['error', 'stoppedBy'],
};
