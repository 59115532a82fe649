import * as z from 'zod';
import { reference, time } from './record.js';

/** What a ticket's text and timeline point to. */
export const links = z.object({
  blockers: z.array(reference),
  /** Pull requests that close it. */
  pulls: z.array(z.object({ number: z.int().min(1), author: z.string() })),
  /** Changes to its title or text. */
  edits: z.array(z.object({ at: time, by: z.string() })),
  /** The token may not see something that refers to it. */
  hidden: z.boolean(),
});
export type Links = z.infer<typeof links>;

/** A blocker or a pull request. */
export interface Item {
  open: boolean;
  /** When it was merged, or a pull request that closes it was. */
  mergedAt?: number;
  closedAt?: number;
}

/** `gone` is deleted or not yet visible. `hidden` is for lack of `actions: read`. */
export type RunState = 'alive' | 'succeeded' | 'failed' | 'cancelled' | 'gone' | 'hidden';

/** A base commit whose checks have finished. */
export interface CheckedCommit {
  sha: string;
  red: boolean;
  finishedAt: number;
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
    /** Who opened, reviewed, commented on or reopened it. */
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
  links: [ticket: number, links: Links];
  item: [reference: string, item: Item | null];
  canWrite: [login: string, canWrite: boolean];
  run: [id: string, state: RunState];
  canceller: [run: string, login: string | null];
  endedAt: [run: string, at: number | null];
  /** Newest first, from this tip back. */
  checks: [tip: string, commits: CheckedCommit[]];
  branch: [name: string, branch: Branch | null];
  /** `null` for lack of `pull-requests: read`. */
  pulls: [branch: string, pulls: BranchPulls | null];
}
export type Kind = keyof Questions;
export type Key<K extends Kind> = Questions[K][0];
export type Answer<K extends Kind> = Questions[K][1];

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

  get<K extends Kind>(kind: K, key: Key<K>): Answer<K> {
    return this.all(kind, [key])[0] as Answer<K>;
  }

  all<K extends Kind>(kind: K, keys: Key<K>[]): Answer<K>[] {
    const known = this.known(kind);
    const missing = keys.filter((key) => !known.has(key));
    if (missing.length === 0) return keys.map((key) => known.get(key) as Answer<K>);
    for (const key of missing) if (!this.asked.get(kind)?.has(key)) addTo(this.open, kind, key);
    throw UNKNOWN;
  }

  known<K extends Kind>(kind: K): Map<Key<K>, Answer<K>> {
    if (!this.answers.has(kind)) this.answers.set(kind, new Map());
    return this.answers.get(kind) as Map<Key<K>, Answer<K>>;
  }

  /** A view with one kind of answers, whose questions nobody reads. */
  only(kind: Kind): Facts {
    const view = new Facts();
    view.answers.set(kind, this.known(kind));
    return view;
  }

  /** Drops one answer, or all of a kind, so that it is read again when next needed. */
  forget<K extends Kind>(kind: K, key?: Key<K>): void {
    for (const store of [this.answers.get(kind), this.asked.get(kind)]) {
      if (key === undefined) store?.clear();
      else store?.delete(key);
    }
  }

  get openCount(): number {
    return [...this.open.values()].reduce((sum, keys) => sum + keys.size, 0);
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
