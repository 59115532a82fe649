import type { Forge } from '../../ports.js';
import { answersFor } from '../batches.js';
import type { Scope } from '../scope.js';
import { readPushers, readTipsAt } from './activity.js';
import { archiveBranch, isOnBase, readBranch, readChanges, readCommits } from './branches.js';
import { readCheckNames, readChecks } from './checks.js';
import { readEnding, readOwnJob } from './jobs.js';
import { readLog } from './logs.js';
import { openPull, readPullRemarks } from './publishing.js';
import { closePull, readPulls } from './pulls.js';
import { readReviews } from './reviews.js';
import { dispatchWorker, readEndedAt, readRuns, rerunFailedJobs } from './runs.js';

export function forgeOf(scope: Scope): Forge {
  const oneByOne =
    <V>(what: string, read: (key: string, scope: Scope) => Promise<V>) =>
    (keys: string[]) =>
      answersFor(
        keys,
        (key) => `${what} ${key}`,
        scope.problems,
        (key) => read(key, scope),
      );
  return {
    facts: {
      tipAt: (times) => readTipsAt(times, scope),
      onBase: oneByOne('whether the base has', isOnBase),
      checks: oneByOne('the checks up to', readChecks),
      commits: oneByOne('the commits up to', readCommits),
      branch: oneByOne('the branch', readBranch),
      pulls: (branches) => readPulls(branches, scope),
      review: (numbers) => readReviews(numbers, scope),
      pushers: oneByOne('who pushed to', readPushers),
      run: (ids) => readRuns(ids, scope),
      endedAt: oneByOne('the end of run', readEndedAt),
    },
    checkNames: () => readCheckNames(scope),
    changes: (from, to) => readChanges(from, to, scope),
    ending: (run, want) => readEnding(run, want, scope),
    log: (job, mostBytes) => readLog(job, mostBytes, scope),
    ownJob: (run, runner) => readOwnJob(run, runner, scope),
    dispatch: (ticket) => dispatchWorker(ticket, scope),
    rerun: (run) => rerunFailedJobs(run, scope),
    archive: (branch, sha, archive) => archiveBranch(branch, sha, archive, scope),
    openPull: (pull) => openPull(pull, scope),
    pullRemarks: (number) => readPullRemarks(number, scope),
    closePull: (number) => closePull(number, scope),
  };
}
