import * as z from 'zod';

export const RECORD_VERSION = 1;

/** Milliseconds since 1970, within what a `Date` can print. */
export const time = z.int().min(0).max(8e15);
export const sha = z.string().regex(/^[0-9a-f]{7,64}$/);
/** An issue or pull request: `#12` here, `owner/name#12` elsewhere. */
export const reference = z.string().regex(/^([\w.-]+\/[\w.-]+)?#[1-9]\d{0,8}$/);

export const OUTCOMES = ['done', 'failed', 'evicted', 'deferred'] as const;

export const STALLS = ['run-died', 'silent', 'never-started', 'deferred', 'dead-publish'] as const;
export type Stall = (typeof STALLS)[number];

export const HOLDS = [
  'retries-spent',
  'evictions-spent',
  'not-retryable',
  'dead-letter',
  'run-cancelled',
  'unapproved',
  'orphan-kept',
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
const budget = { count: z.int(), limit: z.int() };

const entry = z.discriminatedUnion('kind', [
  // Written by a worker.
  stamp.extend({ kind: z.literal('claim'), base: sha, rerun: z.int(), replaces }),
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
    /** Kept for the reader. It changes no state. */
    late: z.boolean().optional(),
    replaces,
  }),
  // Written before a requeue. Each states an intent: only the queue label that follows spends a budget.
  requeueing.extend({ kind: z.literal('requeue') }),
  requeueing.extend({ kind: z.literal('retry'), base: sha, evicted: z.boolean(), ...budget }),
  requeueing.extend({ kind: z.literal('redelivery'), stall: z.enum(STALLS), ...budget }),
  stamp.extend({ kind: z.literal('dispatch'), run: runId.optional(), refused: z.string().optional() }),
  // Written by a sweep.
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
    replaces,
  }),
  stamp.extend({ kind: z.literal('removal'), branch, sha, archive: z.string().regex(/^refs\/[\w/]+$/) }),
  stamp.extend({ kind: z.literal('cleared'), branch, work: z.enum(['kept', 'absent', 'removed']) }),
]);
export type Entry = z.infer<typeof entry>;
export type EntryOf<Kind extends Entry['kind']> = Extract<Entry, { kind: Kind }>;
export type Intent = EntryOf<'requeue' | 'retry' | 'redelivery'>;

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
  /** Where the comment stands in the timeline. GitHub orders these, so they settle a race of claims. */
  posted: stamp,
  /** The comment is gone and the ledger supplies it. */
  lost: z.boolean().optional(),
});
export type TicketRecord = z.infer<typeof ticketRecord>;
