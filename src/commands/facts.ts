import type { Ledger } from '../ledger/format.js';
import type { Plan } from '../policy/decide/plan.js';
import type { Answer, Key, Kind } from '../policy/facts.js';
import { LAG_MS } from '../policy/time.js';
import type { Readers } from '../ports.js';
import { summariseLogs } from './examine.js';
import type { Session } from './session.js';

type Row<K extends Kind> = {
  about: string;
  /** An answer lives for one sweep, unless this picks it for the ledger. There it lives until all tickets are read again. */
  keep?: (key: Key<K>, answer: Answer<K>, plan: Plan, now: number) => boolean;
};

/** The kinds that many repositories can be asked for in one request, in two rounds: a ticket's links name its blockers. */
export const POOLED: Kind[][] = [['links'], ['run', 'item']];

/** Each kind of fact: what a warning calls it, and how long the answer lasts. */
const FACTS: { [K in Kind]: Row<K> } = {
  tipAt: {
    about: "the base's activity log",
    // Around a recent failure, the log may have lacked a move.
    keep: (at, tips, _, now) => tips.length > 0 && at < now - LAG_MS,
  },
  onBase: { about: 'commits' },
  links: {
    about: 'what tickets link to',
    // For a ticket that waits to be sent, until it changes. Removing a "blocked by" link does not count as a change.
    keep: (ticket, { linked }, { candidates }) => candidates.has(ticket) && !linked,
  },
  item: { about: 'blockers and pull requests' },
  canWrite: { about: 'permissions', keep: () => true },
  run: { about: 'runs' },
  endedAt: { about: 'runs' },
  checks: { about: 'checks' },
  commits: { about: "the base's commits" },
  branch: { about: 'branches' },
  pulls: { about: 'pull requests' },
  review: { about: 'pull requests in review' },
  log: { about: "CI's logs", keep: (_, summary) => summary !== null },
  pushers: { about: 'who pushed' },
};

const ROWS = Object.entries(FACTS) as [Kind, Row<Kind>][];
type Kept = Partial<Record<Kind, [Key<Kind>, Answer<Kind>][]>>;

export function restoreFacts({ facts }: Session, kept: Kept): void {
  for (const [kind] of ROWS) facts.learn(kind, kept[kind]);
}

export function factsToKeep({ facts, openedAt }: Session, plan: Plan): Ledger['facts'] {
  const kept = ROWS.flatMap(([kind, { keep }]) =>
    keep ? [[kind, [...facts.known(kind)].filter(([key, answer]) => keep(key, answer, plan, openedAt))]] : [],
  );
  return Object.fromEntries(kept) as Ledger['facts'];
}

/** An answer that was merely not needed this time is no reason to save. */
export function hasNewFacts(before: Kept, kept: Kept): boolean {
  return ROWS.some(([kind]) => {
    const known = new Map(before[kind]);
    return kept[kind]?.some(([key, answer]) => JSON.stringify(known.get(key)) !== JSON.stringify(answer));
  });
}

/** For a command that has paused: drops the answers that may have changed meanwhile. */
export function forgetPassingFacts({ facts }: Session): void {
  for (const [kind, { keep }] of ROWS) if (!keep) facts.forget(kind);
}

/** Runs rules, reads what they asked for, and runs them again, until they ask for nothing new. */
export async function withFacts<T>(session: Session, rules: () => T): Promise<T> {
  for (;;) {
    const result = rules();
    const kinds = session.facts.openKinds;
    if (kinds.length === 0 || session.context.platform.halted) return result;
    await answer(kinds, session);
  }
}

/** Reads the open questions of these kinds. The others are dropped, until a rule asks them again. */
export async function answer(kinds: readonly Kind[], session: Session): Promise<void> {
  const { facts, problems, tracker, forge } = session;
  const readers: Readers<Kind> = {
    ...tracker.facts,
    ...forge.facts,
    log: (jobs) => summariseLogs(jobs, session),
  };
  const read = <K extends Kind>(kind: K, keys: Key<K>[]) => readers[kind](keys);
  await Promise.all(
    facts.takeQuestions(kinds).map(async ([kind, keys]) => {
      facts.learn(kind, await problems.attempt(`read ${FACTS[kind].about}`, () => read(kind, keys)));
    }),
  );
}
