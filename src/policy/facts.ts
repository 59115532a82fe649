import * as z from 'zod';
import { reference, time } from './history/record.js';

/** What a ticket's text and timeline point to. */
export const links = z.object({
  /** Those that its text names. */
  blockers: z.array(reference),
  /** Those that it has a "blocked by" link to. */
  linked: z.array(reference).optional(),
  /** It names more blockers than are read. */
  tooMany: z.boolean().optional(),
  /** Pull requests that close it. `branch` is left out for a fork's. */
  pulls: z.array(
    z.object({
      number: z.int().min(1),
      author: z.string(),
      openedAt: time.optional(),
      branch: z.string().optional(),
    }),
  ),
  /** Some pull request mentions it. */
  mentioned: z.boolean().optional(),
  /** Changes to its title or text. */
  edits: z.array(z.object({ at: time, by: z.string() })),
  /** Who has assigned themselves and still is, or has given it a sub-issue. */
  takers: z.array(z.object({ at: time, by: z.string() })).optional(),
  /** The token may not see something that refers to it. */
  hidden: z.boolean(),
});
export type Links = z.infer<typeof links>;

/** A blocker or a pull request. */
export interface Item {
  isPull: boolean;
  open: boolean;
  closedAt?: number;
  /** Who closed the pull request. */
  closedBy?: string;
  /** The later of the pull request's opening and its head commit's date. Never in the future. */
  pushedAt?: number;
  /** The pull request's own merge. For an issue, those that close it, since it was last opened. */
  merges: { at: number; into: string; commit?: string }[];
}

/** `gone` is deleted or not yet visible. `hidden` is for lack of `actions: read`. */
export type RunState = 'alive' | 'succeeded' | 'failed' | 'cancelled' | 'gone' | 'hidden';

/** How one check ended on one commit of the base. */
export interface CheckResult {
  name: string;
  sha: string;
  red: boolean;
}

/** What a failed job's log says. */
export const logSummary = z.object({
  trouble: z.enum(['outage', 'setup', 'own']),
  headline: z.string().optional(),
  cause: z.string().optional(),
});
export type LogSummary = z.infer<typeof logSummary>;

export interface BaseCommit {
  sha: string;
  parents: string[];
  /** Not masked, so it is only ever searched. */
  message: string;
}

/** The newest result of one check on a pull request's head. Cancelled and skipped ones are left out; neutral is green. */
export interface HeadCheck {
  name: string;
  workflow?: string;
  required: boolean;
  state: 'unfinished' | 'red' | 'green';
  finishedAt?: number;
  /** Only ever `https`. */
  url?: string;
  /** Another App's title or a status's description. Like a headline, it has only plain words. */
  summary?: string;
  /** For an Actions job. `createdAt` is that of the run's first attempt; `testsMerge` for a pull_request run; `ended` when the whole run has. */
  run?: { id: string; job: string; attempt: number; createdAt: number; testsMerge: boolean; ended: boolean };
}

/** Where a pull request stands on the way to its merge. */
export interface Review {
  head: string;
  /** Left out for a fork's. */
  branch?: string;
  base: string;
  merges: 'cleanly' | 'conflicts' | 'unknown';
  checks: HeadCheck[];
  /** Some check is required, though it may have been cancelled or skipped. */
  requiresChecks: boolean;
  /** Permissions that the token lacks, without which `checks` is partial. */
  lacks?: string[];
  /** CI on this head waits for approval. */
  awaitsApprovalSince?: number;
  /** By someone with write access. */
  changesRequested?: { by: string; at: number };
  /** It fell out of the merge queue since the last push, and is not back in. */
  ejectedAt?: number;
  /** Only a person's approval counts. */
  handsOff?: 'approved' | 'auto-merge' | 'merge-queue';
}

export interface Branch {
  sha: string;
  protected: boolean;
  /** The commits beyond the base, or `undefined` if GitHub would not list them all. */
  commits?: { sha: string; author: string; committer: string }[];
  /** Since it was created, newest first, or `undefined` if the activity log does not show them all. */
  pushes?: { by: string; at: number }[];
}

export interface BranchPulls {
  /** Pull requests from this repository's branch, never a fork's. */
  from: {
    number: number;
    open: boolean;
    draft: boolean;
    createdAt: number;
    mergedAt?: number;
    /** Who opened, edited, labelled, reviewed, commented on or reopened it. */
    participants: string[];
    /** The issues that it closes, or that name it. */
    tickets: number[];
  }[];
  /** Open pull requests that are based on it. */
  onto: number[];
}

/** Everything that a rule may ask beyond the ticket: each kind's key and answer. */
export interface Questions {
  /** The base's tip at a time: two when it moved in that very second, none when the log cannot say. */
  tipAt: [at: number, tips: string[]];
  onBase: [commit: string, onBase: boolean];
  links: [ticket: number, links: Links];
  item: [reference: string, item: Item | null];
  canWrite: [login: string, canWrite: boolean];
  run: [id: string, state: RunState];
  endedAt: [run: string, at: number | null];
  /** Newest commit first, from this tip back. */
  checks: [tip: string, results: CheckResult[]];
  /** The base's last hundred, from this tip back. */
  commits: [tip: string, commits: BaseCommit[]];
  branch: [name: string, branch: Branch | null];
  /** `null` for lack of `pull-requests: read`. */
  pulls: [branch: string, pulls: BranchPulls | null];
  /** `null` if it is hidden or gone. */
  review: [pull: number, review: Review | null];
  /** Of a pull request's red job, as `run/job`. `null` for lack of `actions: read`. */
  log: [job: string, summary: LogSummary | null];
  /** Since the branch was created. `null` if the activity log cannot say. */
  pushers: [branch: string, logins: string[] | null];
}
export type Kind = keyof Questions;
export type Key<K extends Kind> = Questions[K][0];
export type Answer<K extends Kind> = Questions[K][1];
export type Fact = { [K in Kind]: { kind: K; key: Key<K>; answer: Answer<K> } }[Kind];

/** One instance, since thousands are thrown in a sweep and a stack trace each would be its main cost. */
const UNKNOWN = new Error('A rule needs a fact that has not been read.');

/**
 * The answers read so far. Asking for another abandons the rule and notes the question; the caller reads
 * all such questions in batches and plans again. So rules read as plain code, only what a decision needs
 * is fetched, and no rule can mistake a failed read for an absence.
 */
export class Facts {
  private readonly answers = new Map<Kind, Map<unknown, unknown>>();
  private readonly asked = new Map<Kind, Set<unknown>>();
  private open = new Map<Kind, Set<unknown>>();
  private used?: Fact[];

  get<K extends Kind>(kind: K, key: Key<K>): Answer<K> {
    const answer = this.known(kind).get(key);
    if (answer === undefined) throw this.ask(kind, [key]);
    this.used?.push({ kind, key, answer } as Fact);
    return answer;
  }

  all<K extends Kind>(kind: K, keys: Key<K>[]): Answer<K>[] {
    const known = this.known(kind);
    if (!keys.every((key) => known.has(key))) throw this.ask(kind, keys);
    return keys.map((key) => this.get(kind, key));
  }

  /** Notes those of these questions that are new, and gives what abandons the rule. */
  private ask<K extends Kind>(kind: K, keys: Key<K>[]): Error {
    for (const key of keys)
      if (!this.known(kind).has(key) && !this.asked.get(kind)?.has(key)) addTo(this.open, kind, key);
    return UNKNOWN;
  }

  /** Runs a rule, and adds the facts that it looks at to `used`. */
  noting<T>(used: Fact[], rule: () => T): T {
    this.used = used;
    try {
      return rule();
    } finally {
      this.used = undefined;
    }
  }

  known<K extends Kind>(kind: K): Map<Key<K>, Answer<K>> {
    if (!this.answers.has(kind)) this.answers.set(kind, new Map());
    return this.answers.get(kind) as Map<Key<K>, Answer<K>>;
  }

  learn<K extends Kind>(kind: K, answers: Iterable<[Key<K>, Answer<K>]> = []): void {
    for (const [key, answer] of answers) this.known(kind).set(key, answer);
  }

  clear(): void {
    this.answers.clear();
    this.asked.clear();
  }

  /** Drops one answer, or all of a kind, so that it is read again when next needed. */
  forget<K extends Kind>(kind: K, key?: Key<K>): void {
    for (const store of [this.answers.get(kind), this.asked.get(kind)]) {
      if (key === undefined) store?.clear();
      else store?.delete(key);
    }
  }

  get openKinds(): Kind[] {
    return [...this.open.keys()];
  }

  /** Hands over the open questions of some kinds. Each is handed over once: one that gets no answer stays unknown. */
  takeQuestions(kinds: readonly Kind[]): [Kind, Key<Kind>[]][] {
    const questions = [...this.open]
      .filter(([kind]) => kinds.includes(kind))
      .map(([kind, keys]): [Kind, Key<Kind>[]] => [kind, [...keys] as Key<Kind>[]]);
    for (const [kind, keys] of questions) for (const key of keys) addTo(this.asked, kind, key);
    this.open = new Map();
    return questions;
  }
}

function addTo(sets: Map<Kind, Set<unknown>>, kind: Kind, key: unknown): void {
  sets.set(kind, (sets.get(kind) ?? new Set()).add(key));
}

/** Runs a rule, and gives `fallback` if it needs a fact that is unknown. */
export function unlessUnknown<T, F>(rule: () => T, fallback: F): T | F {
  try {
    return rule();
  } catch (error) {
    if (error === UNKNOWN) return fallback;
    throw error;
  }
}
