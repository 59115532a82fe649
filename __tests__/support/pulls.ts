import { AGENT_EMAIL, openDraft, pushWork } from './publishing.js';
import { ACTIONS_BOT, box, claimed, git, queued, step, tracker } from './scenario.js';

/** The driver of the running test's pull requests. */
export const pulls = () => box.hub.pulls;

/** The file that the worker changes on this branch, and nothing else does. */
const fileOn = (branch) => `src/${branch}.ts`;

/** A worker claims a ticket, publishes a pull request and ends green. No CI has started on it. */
export async function published({
  number = queued(),
  branch = `agent/${number}`,
  pull: given = {},
  claim = {},
} = {}) {
  const job = await claimed(number, claim);
  await step(job, { command: 'mark', branch, author: AGENT_EMAIL });
  pushWork(branch, { files: [fileOn(branch)] });
  const pull = openDraft(number, branch, given);
  await step(job, { command: 'published', 'pull-request': pull });
  await job.finish();
  return { number, pull, branch };
}

/** A retry's worker merges the base into the same pull request, pushes and ends green. */
export async function republished({ number, pull, branch }) {
  const job = await claimed(number);
  await step(job, { command: 'mark', branch, author: AGENT_EMAIL });
  pulls().mergeBase(pull, { by: ACTIONS_BOT, author: AGENT_EMAIL });
  await step(job, { command: 'published', 'pull-request': pull });
  await job.finish();
}

/** CI starts on the head, approved if need be. Like all below, it gives the run. */
export function ciRunning(pull, options = {}) {
  return pulls().approveCi(pulls().startCi(pull, options));
}

/** CI on what the default token pushed, which nobody has approved. */
export function ciAwaitingApproval(pull, options = {}) {
  return pulls().startCi(pull, { by: ACTIONS_BOT, ...options });
}

export function ciGreen(pull, options = {}) {
  return pulls().endCi(ciRunning(pull, options));
}

/** The run's first job fails with this log, and any others pass. */
export function ciRed(pull, log = 'AssertionError: expected 2 to equal 3', options = {}) {
  const run = ciRunning(pull, options);
  return pulls().endCi(run, { [run.firstJob.name]: { log, command: options.command } });
}

/** The re-run that is under way ends: red with this log, or green without one. */
export function rerunEnds(pull, log) {
  const run = pulls()
    .ciOf(pull)
    .find(({ attempt, status }) => attempt > 1 && status !== 'completed');
  if (!run) throw new Error(`Nothing is being re-run on #${pull}.`);
  const running = box.hub.actions.jobsOf(run).filter(({ status }) => status !== 'completed');
  return pulls().endCi(run, Object.fromEntries(running.map(({ name }) => [name, log ? { log } : 'success'])));
}

/** How many re-runs there have been on the head. */
export function reruns(pull) {
  return pulls()
    .ciOf(pull)
    .reduce((sum, { attempt }) => sum + attempt - 1, 0);
}

/** A commit lands on the base that conflicts with what `published` pushed. Gives that commit. */
export function baseConflicts(pull) {
  const { head, base } = tracker.pull(pull);
  return git.push(base, { files: [fileOn(head)] });
}

/** For `test.each`: each way in which a pull request becomes hands off. */
export const HANDS_OFF = [
  ['a person pushed to it', (pull) => pulls().push(pull)],
  ['a person approved it', (pull) => pulls().approve(pull)],
  ['it is set to merge by itself', (pull) => pulls().enableAutoMerge(pull)],
  ['it is in the merge queue', (pull) => pulls().enqueue(pull)],
  ['another is based on it', (pull) => pulls().stackOn(pull)],
];
