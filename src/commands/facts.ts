import type { Key, Kind } from '../policy/facts.js';
import type { Connected, Reader } from '../ports.js';
import type { Session } from './session.js';

/** What can put an answer out of date. */
type Expiry =
  /** Every ticket is read again. */
  | 'rescan'
  /** A minute or more has passed. */
  | 'delay'
  /** This ticket was read again. */
  | 'reread'
  /** This run has claimed again: a re-run keeps its id. */
  | 'claim'
  /** A run is about to be started on the ledger's word. */
  | 'acting';

type Row<K extends Kind> = { about: string; reader: (ports: Connected) => Reader<K>; until: Expiry[] };

/** Each kind of fact: who answers it, and how long the answer lasts. */
const FACTS: { [K in Kind]: Row<K> } = {
  tipAt: { about: "the base's activity log", reader: ({ forge }) => forge.tips, until: ['rescan'] },
  onBase: { about: 'commits', reader: ({ forge }) => forge.onBase, until: ['delay'] },
  links: {
    about: 'what tickets link to',
    reader: ({ tracker }) => tracker.links,
    until: ['rescan', 'reread'],
  },
  item: { about: 'blockers and pull requests', reader: ({ tracker }) => tracker.items, until: ['delay'] },
  canWrite: { about: 'permissions', reader: ({ tracker }) => tracker.writers, until: ['rescan', 'acting'] },
  run: { about: 'runs', reader: ({ forge }) => forge.runs, until: ['delay', 'claim'] },
  endedAt: { about: 'runs', reader: ({ forge }) => forge.runEnds, until: ['delay', 'claim'] },
  checks: { about: 'checks', reader: ({ forge }) => forge.checks, until: ['delay'] },
  branch: { about: 'branches', reader: ({ forge }) => forge.branches, until: ['delay'] },
  pulls: { about: 'pull requests', reader: ({ forge }) => forge.pulls, until: ['delay'] },
  review: { about: 'pull requests in review', reader: ({ forge }) => forge.reviews, until: ['delay'] },
  pushers: { about: 'who pushed', reader: ({ forge }) => forge.pushers, until: ['delay'] },
};

/** Drops the answers that last until this happens: those for these keys, or all. */
export function expire(
  { facts }: Session,
  expiry: Expiry,
  keys: (Key<Kind> | undefined)[] = [undefined],
): void {
  for (const [kind, { until }] of Object.entries(FACTS) as [Kind, Row<Kind>][])
    if (until.includes(expiry)) for (const key of keys) facts.forget(kind, key);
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
  const { facts, problems } = session;
  await Promise.all(
    facts.takeQuestions(kinds).map(async ([kind, keys]) => {
      const { about, reader } = FACTS[kind] as Row<Kind>;
      facts.learn(kind, await problems.attempt(`read ${about}`, () => reader(session)(keys)));
    }),
  );
}
