import { uniq } from 'es-toolkit';
import type { HeadCheck, LogSummary } from '../facts.js';
import { HOUR_MS } from '../time.js';
import { list, wait, waitSince, waitUntil, type Decision, type PlanContext, type Wait } from './decision.js';

const LISTED_AFTER_MS = HOUR_MS;
const MOST_RERUNS_IN_OUTAGE = 3;
const RERUN_GAP_MS = HOUR_MS;

/** A red check that counts, with what its log says. */
interface Red {
  check: HeadCheck;
  log?: LogSummary | null;
}

/**
 * What an open pull request needs, if nothing makes it hands off. The first row that matches wins.
 * @param pushedAt when its head arrived
 */
export function judgePull(number: number, pushedAt: number, context: PlanContext): Decision {
  const { facts, rules, now } = context;
  if (now - pushedAt > rules.maxAgeMs) return list('pull-request-idle');

  const review = facts.get('review', number);
  if (!review) return list('no-permission', { about: 'pull-requests: read' });
  const { head, merges, checks, awaitsApprovalSince, changesRequested, ejectedAt } = review;
  if (merges === 'conflicts') return { act: 'fail', reason: 'conflict', head };

  const listLater = (since: number, reason: Wait, about?: string): Decision =>
    waitUntil(since + LISTED_AFTER_MS, context, reason, { about });
  if (awaitsApprovalSince) return listLater(awaitsApprovalSince, 'ci-unapproved');
  if (changesRequested) return listLater(changesRequested.at, 'changes-requested', changesRequested.by);
  if (ejectedAt) return listLater(ejectedAt, 'left-merge-queue');

  const judged = checks.filter(({ required, run }) => (review.requiresChecks ? required : run));
  // GitHub re-runs no job of a run that is still going.
  const unfinished = judged.find(
    ({ state, run }) => state === 'unfinished' || (state === 'red' && run?.ended === false),
  );
  if (unfinished || merges === 'unknown') return wait('ci-running', { check: unfinished?.name });

  const reds = redsAmong(judged, context);
  const rerun = rerunOf(reds, context);
  if (rerun) return rerun;
  if (reds[0]) return failureOf(reds[0], head, context);

  const names = (pick: (check: HeadCheck) => boolean): string[] | undefined => {
    const picked = checks.filter(pick).map(({ name }) => name);
    return picked.length > 0 ? uniq(picked) : undefined;
  };
  return waitSince(pushedAt, context, 'pull-request-open', {
    green: judged.some(({ state }) => state === 'green') || undefined,
    alsoRed: names(({ state }) => state === 'red'),
    passedOnRerun: names(passedOnRerun),
  });
}

export function passedOnRerun({ state, run }: HeadCheck): boolean {
  return state === 'green' && run !== undefined && run.attempt > 1;
}

/** One for each run, so that a matrix costs one log. A check that cannot run as it is set up says nothing of the work. */
function redsAmong(checks: HeadCheck[], { facts }: PlanContext): Red[] {
  const reds: Red[] = [];
  for (const check of checks.filter(({ state }) => state === 'red')) {
    const { run } = check;
    if (run && reds.some((red) => red.check.run?.id === run.id)) continue;
    const log = run && facts.get('log', `${run.id}/${run.job}`);
    if (log?.trouble !== 'setup') reds.push({ check, log });
  }
  return reds;
}

/** A re-run tests the same merge again, so it can mend neither a red base nor anything that fails twice but an outage. */
function rerunOf(reds: Red[], context: PlanContext): Decision | undefined {
  const { rules, now, mayRerun } = context;
  const worthIt = reds.filter(({ check, log }) => {
    const most = log?.trouble === 'outage' ? MOST_RERUNS_IN_OUTAGE : 1;
    return mayRerun && check.run && check.run.attempt <= most && !isRedOnBase(check, context);
  });
  if (!worthIt[0]) return undefined;
  const dueAt = ({ check: { run, finishedAt = 0 } }: Red): number =>
    run!.attempt > 1 ? finishedAt + RERUN_GAP_MS : 0;
  const due = worthIt.filter((red) => dueAt(red) <= now);
  const details = detailsOf(due[0] ?? worthIt[0]);
  if (rules.maxRunsPerDay === 0) return wait('daily-cap', { ...details, about: '0' });
  if (due.length === 0) return wait('ci-outage', { ...details, until: Math.min(...worthIt.map(dueAt)) });
  return { act: 'rerun', reason: 'ci-red', ...details, runs: due.map(({ check }) => check.run!.id) };
}

function isRedOnBase(check: HeadCheck, context: PlanContext): boolean {
  const same = context.facts
    .get('checks', context.base.tip)
    .filter(({ name }) => name === check.name || name === check.workflow);
  const reds = same.filter(({ red }) => red);
  return (
    reds.length > 0 && reds.some((result) => result === same[0] || result.sha === testedBase(check, context))
  );
}

/** CI on a pull request tests its merge with the base as that was when the run was created. */
function testedBase({ run }: HeadCheck, { facts }: PlanContext): string | undefined {
  return run?.testsMerge ? facts.get('tipAt', run.createdAt).at(-1) : undefined;
}

function failureOf(red: Red, head: string, context: PlanContext): Decision {
  const { check, log } = red;
  const tested = { base: testedBase(check, context), at: check.run?.createdAt };
  return { act: 'fail', reason: 'ci-red', ...detailsOf(red), head, tested, cause: log?.cause };
}

function detailsOf({
  check: { name, run, url, summary },
  log,
}: Red): Pick<Decision, 'check' | 'error' | 'run' | 'job' | 'url'> {
  return { check: name, error: log?.headline ?? summary, run: run?.id, job: run?.job, url };
}
