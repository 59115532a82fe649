import { retriesLeft } from './budgets.js';
import type { Canaries } from './canaries.js';
import { type Case, type Decision, hold, type Scene, wait, waitSince } from './decision.js';
import type { Failure } from './history.js';
import { closingPulls, isWorkersOwn, referencesOf } from './pulls.js';
import { GHOST, isAutomation } from './rules.js';
import { MINUTE_MS } from './time.js';

/** A failed or evicted ticket that has budget left, and whose base has moved. */
export interface Candidate extends Case {
  failure: Failure;
}

/** A gate gives the reason to keep a ticket back, or nothing. */
type Gate = (candidate: Candidate, scene: Scene, canaries: Canaries) => Decision | undefined;

/** A template's labels are attributed to the reporter, and arrive with the issue. */
const TEMPLATE_WINDOW_MS = MINUTE_MS;

export function unapproved({ ticket, history }: Case, { facts, rules }: Scene): Decision | undefined {
  const { at = 0, by, first } = history.approval ?? {};
  const fromTemplate = first && by === ticket.author && at - ticket.createdAt <= TEMPLATE_WINDOW_MS;
  const editors = facts.get('links', ticket.number).edits.flatMap((edit) => (edit.at >= at ? [edit.by] : []));
  const authors = [...(fromTemplate ? [ticket.author] : []), ...editors].filter(
    (by) => !isAutomation(by, rules),
  );
  if (authors.includes(GHOST)) return hold('unapproved', { about: 'a deleted account' });
  const outsider = authors[facts.all('canWrite', authors).indexOf(false)];
  return outsider === undefined ? undefined : hold('unapproved', { about: outsider });
}

const takenOver: Gate = (candidate, scene) => {
  const pulls = closingPulls(candidate, scene).filter(
    (pull) =>
      !pull.open ||
      (!isWorkersOwn(pull, candidate.history, scene.rules) && scene.facts.get('canWrite', pull.author)),
  );
  if (pulls.length === 0) return undefined;
  return waitSince(candidate.failure.at, scene, 'taken-over', { refs: referencesOf(pulls) });
};

function blockersOf({ ticket, failure }: Candidate, { facts }: Scene) {
  const named = new Set([...facts.get('links', ticket.number).blockers, ...(failure.blockedBy ?? [])]);
  named.delete(`#${ticket.number}`);
  const references = [...named];
  return facts
    .all('item', references)
    .flatMap((item, index) => (item ? [{ ...item, ref: references[index]! }] : []));
}

const blocked: Gate = (candidate, scene) => {
  const open = blockersOf(candidate, scene).filter(({ open, mergedAt }) => open && mergedAt === undefined);
  if (open.length === 0) return undefined;
  return waitSince(candidate.failure.at, scene, 'blocked', { refs: open.map(({ ref }) => ref) });
};

const redBase: Gate = ({ failure }, { facts, base, rules, now }) => {
  const until = failure.at + rules.maxHoldMs;
  const newest = now < until ? facts.get('checks', base.tip)[0] : undefined;
  return newest?.red ? wait('red-base', { about: newest.sha.slice(0, 7), until }) : undefined;
};

const canary: Gate = (candidate, { rules, now }, canaries) => {
  const until = candidate.failure.at + rules.maxHoldMs;
  const ahead = now < until ? canaries.aheadOf(candidate) : undefined;
  if (ahead === undefined) return undefined;
  return wait('canary', { about: candidate.failure.cause, refs: [`#${ahead}`], until });
};

const lastRetry: Gate = (candidate, scene, canaries) => {
  const { failure, history } = candidate;
  const until = failure.at + scene.rules.lastRetryWaitMs;
  if (failure.outcome !== 'failed' || scene.now >= until || retriesLeft(history, scene.rules) !== 1)
    return undefined;
  // The failed run could not see a fix that landed while it was under way.
  const since = history.attempts.at(-1)?.startedAt ?? failure.at;
  const blockerLanded = () =>
    blockersOf(candidate, scene).some(({ mergedAt, closedAt }) => (mergedAt ?? closedAt ?? -1) >= since);
  const turnedGreen = () => {
    const commits = scene.facts.get('checks', scene.base.tip);
    const firstGreen = commits[commits.findIndex(({ red }) => red) - 1];
    return firstGreen !== undefined && firstGreen.finishedAt >= since;
  };
  return canaries.passed(failure) || blockerLanded() || turnedGreen()
    ? undefined
    : wait('last-retry', { until });
};

/** Most important first: a ticket is told of the first that holds it. */
const GATES: Gate[] = [takenOver, blocked, unapproved, redBase, canary, lastRetry];

export function firstClosedGate(
  candidate: Candidate,
  scene: Scene,
  canaries: Canaries,
): Decision | undefined {
  for (const gate of GATES) {
    const decision = gate(candidate, scene, canaries);
    if (decision) return decision;
  }
  return undefined;
}
