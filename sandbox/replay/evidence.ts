import type { Answer, CheckResult, Facts, Key, Kind } from '../../src/policy/facts.js';
import { BRANCH, shaOf } from './base.js';
import { RUN_MS, type World } from './model.js';

/** How many commits' checks a sweep reads. */
const CHECKS_DEPTH = 20;

/** Tickets are numbered from 1, and their blockers from here on. */
const BLOCKERS_FROM = 1000;

type Answers = { [K in Kind]?: (key: Key<K>, world: World, now: number) => Answer<K> };

/** Only what GitHub would show at that moment: no answer tells of a fix that is still to come. */
const ANSWERS: Answers = {
  links: (number, { troubles }) => ({
    blockers: troubles[number - 1]!.declared ? [`#${BLOCKERS_FROM + number}`] : [],
    pulls: [],
    edits: [],
    hidden: false,
  }),
  item: (reference, { troubles }, now) => {
    const fixedAt = troubles[Number(reference.slice(1)) - BLOCKERS_FROM - 1]!.fixedAt!;
    return fixedAt <= now
      ? { isPull: false, open: false, closedAt: fixedAt, merges: [{ at: fixedAt, into: BRANCH }] }
      : { isPull: false, open: true, merges: [] };
  },
  checks: (_, { base, red }, now) => {
    const checked: CheckResult[] = [];
    const oldest = Math.max(0, base.tipAt(now) - CHECKS_DEPTH + 1);
    for (let commit = base.tipAt(now - RUN_MS); commit >= oldest; commit--) {
      const at = base.moves[commit]!;
      const broken = red.some(({ from, to }) => from <= at && at < to);
      checked.push({ name: 'test', sha: shaOf(commit), red: broken });
    }
    return checked;
  },
  // No commit in the model says what it fixes.
  commits: (_, { base }, now) => {
    const tip = base.tipAt(now);
    const commits = Array.from({ length: Math.min(tip + 1, 100) }, (_, back) => tip - back);
    return commits.map((commit) => ({
      sha: shaOf(commit),
      parents: commit > 0 ? [shaOf(commit - 1)] : [],
      message: '',
    }));
  },
  canWrite: () => true,
  // No run dies in the model, so one that has not reported is still going.
  run: () => 'alive',
};

/** Runs a rule, answers its questions from the model, and runs it again until it has none. */
export function withAnswers<T>(rule: () => T, facts: Facts, world: World, now: number): T {
  for (;;) {
    const result = rule();
    const questions = facts.takeQuestions(facts.openKinds);
    if (questions.length === 0) return result;
    for (const [kind, keys] of questions) for (const key of keys) answer(kind, key, facts, world, now);
  }
}

/** Drops the answers that time changes. */
export function forgetNews(facts: Facts): void {
  facts.forget('item');
  facts.forget('checks');
  facts.forget('commits');
}

function answer<K extends Kind>(kind: K, key: Key<K>, facts: Facts, world: World, now: number): void {
  const look: Answers[K] = ANSWERS[kind];
  if (!look) throw new Error(`The model has no answer to "${kind}".`);
  facts.known(kind).set(key, look(key, world, now));
}
