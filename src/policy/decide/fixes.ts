import { escapeRegExp, groupBy } from 'es-toolkit';
import type { BaseCommit, CheckResult } from '../facts.js';
import type { Failure, TicketState } from '../history/history.js';
import { failedBases } from './base.js';
import { blockerLandedSince } from './blockers.js';
import { Canaries } from './canaries.js';
import type { PlanContext } from './decision.js';

/** The name in a cause that a diagnosis made, or in a worker's own such as `python-missing`. */
const MISSING = /^missing-(?:command|module)[:-](.+?)(?:-[\da-f]{8})?$|^(.+)-missing$/;
/** Tools whose names are everyday words. A commit names one only beside a word of tooling. */
const EVERYDAY = /^(?:go|make|just|task|node|next|time|file|tree|patch|convert|bundle|black|requests?)$/;
const TOOLING = /\b(?:install|set.?up|ci\b|toolchain|depend)/i;

/** Whether something has happened since a failure that makes its trouble likely to be gone. */
export function hasSignOfFix(
  failure: Failure,
  state: TicketState,
  context: PlanContext & { canaries: Canaries },
): boolean {
  // The failed run could not see a fix that landed while it was under way.
  const since = failure.pull?.testedAt ?? state.history.attempts.at(-1)?.startedAt ?? failure.at;
  if (context.canaries.passed(failure) || blockerLandedSince(since, state, context)) return true;
  const commits = commitsSince(failure, context);
  const newer = new Set(commits.map(({ sha }) => sha));
  const turnedGreen = (results: CheckResult[]): boolean =>
    !results[0]!.red && results.find(({ sha }) => !newer.has(sha))?.red === true;
  return commits.some(speaksOf(failure, state)) || resultsByCheck(context).some(turnedGreen);
}

/** Each check's results on the base, newest first. A commit that runs only some checks says nothing of the others. */
export function resultsByCheck({ facts, base }: PlanContext): CheckResult[][] {
  return Object.values(groupBy(facts.get('checks', base.tip), ({ name }) => name));
}

/** Those of the base's recent commits that the failed base did not have. */
function commitsSince(failure: Failure, context: PlanContext): BaseCommit[] {
  const [bases = []] = failedBases([failure], context);
  const commits = new Map(
    context.facts.get('commits', context.base.tip).map((commit) => [commit.sha, commit]),
  );
  const older = [...commits.keys()].filter((sha) => bases.some((base) => sha.startsWith(base)));
  for (const sha of older) {
    older.push(...(commits.get(sha)?.parents ?? []));
    commits.delete(sha);
  }
  return [...commits.values()];
}

function speaksOf({ cause = '' }: Failure, { ticket }: TicketState): (commit: BaseCommit) => boolean {
  const [, diagnosed, stated] = MISSING.exec(cause) ?? [];
  const isMeant = (name: string, message: string): boolean => !EVERYDAY.test(name) || TOOLING.test(message);
  const names = [`#${ticket.number}`, `issues/${ticket.number}`, diagnosed ?? stated ?? []].flat();
  return ({ message }) => names.some((name) => hasWord(message, name) && isMeant(name, message));
}

function hasWord(text: string, word: string): boolean {
  return new RegExp(String.raw`(?<![\w-])${escapeRegExp(word)}(?!\w)`, 'i').test(text);
}
