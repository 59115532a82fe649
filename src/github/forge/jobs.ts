import { maxBy } from 'es-toolkit';
import { when } from '../../errors.js';
import type { Ending, WhichJob } from '../../ports.js';
import { timeOf } from '../graphql.js';
import type { Scope } from '../scope.js';
import { readRun } from './runs.js';

const CANCELLED_BY = /\bcancel+ed (?:forcefully )?by @([\w-]+(?:\[bot\])?)/i;
const SUPERSEDED = /higher priority waiting request/i;
/** GitHub names a job of a matrix like `work (12)`. */
const MATRIX_VALUES = / \(.+\)/;

type Job = Awaited<ReturnType<typeof jobsOf>>[number];

function jobsOf(id: string, { client }: Scope) {
  return client.read((octokit, repo) =>
    octokit.paginate(octokit.rest.actions.listJobsForWorkflowRun, {
      ...repo,
      run_id: Number(id),
      per_page: 100,
    }),
  );
}

/** Unlike a run's list of jobs, this also finds one from before a re-run. */
async function jobAlone(id: string, { client }: Scope) {
  const { data } = await client.read((octokit, repo) =>
    octokit.rest.actions.getJobForWorkflowRun({ ...repo, job_id: Number(id) }),
  );
  return [data];
}

/** The job that went wrong for this ticket. In a worker's run, the others may be other tickets'. */
function culpritAmong(jobs: Job[], worker: WhichJob['worker']): Job | undefined {
  const failed = jobs.filter(({ conclusion }) => conclusion === 'failure' || conclusion === 'timed_out');
  const wrong = [...failed, ...jobs.filter(({ conclusion }) => conclusion === 'cancelled')];
  if (!worker) return wrong[0];
  // A self-hosted runner can take one job of a matrix after another.
  const begun = jobs.filter(
    (job) => job.runner_name === worker.runner && timeOf(job.started_at)! <= worker.at,
  );
  const own = maxBy(begun, (job) => timeOf(job.started_at)!);
  if (!own) return failed.length > 0 && wrong.length > 1 ? undefined : wrong[0];
  if (wrong.includes(own)) return own;
  return own.status !== 'completed' || MATRIX_VALUES.test(own.name) ? undefined : wrong[0];
}

export async function readEnding(
  id: string,
  want: WhichJob & { annotations: boolean },
  scope: Scope,
): Promise<Ending | undefined> {
  const jobs = await (want.job ? jobAlone(want.job, scope) : jobsOf(id, scope)).catch(
    when('missing', () => []),
  );
  const job = culpritAmong(jobs, want.job ? undefined : want.worker);
  if (!job) {
    // The run could end before it is read, and its job's failure would then go unseen for good.
    if (jobs.some(({ status }) => status !== 'completed')) return undefined;
    const run = await readRun(id, scope);
    if (run && run.status !== 'completed') return undefined;
    const conclusion = run?.conclusion ?? 'unknown';
    return {
      conclusion,
      annotations: [],
      endedAt: timeOf(run?.updated_at),
      dropped: conclusion === 'cancelled' && jobs.length === 0,
    };
  }

  const notes = want.annotations ? await annotationsOf(job.id, scope) : [];
  const messages = notes.map(({ message }) => message ?? '');
  const canceller = messages.map((message) => CANCELLED_BY.exec(message)?.[1]?.toLowerCase()).find(Boolean);
  const step = job.steps?.find(({ conclusion }) => conclusion === 'failure');
  const [startedAt = 0, completedAt = 0] = [timeOf(step?.started_at), timeOf(step?.completed_at)];
  return {
    conclusion: job.conclusion!,
    job: String(job.id),
    step: step && { name: step.name, startedAt, completedAt },
    annotations: messages.filter((_, index) => notes[index]!.annotation_level === 'failure'),
    startedAt: timeOf(job.started_at),
    endedAt: timeOf(job.completed_at),
    cancelledBy: canceller === 'github-actions' ? undefined : canceller,
    // The same annotation ends a run in progress, if the group cancels those.
    dropped: !job.steps?.length && messages.some((message) => SUPERSEDED.test(message)),
  };
}

function annotationsOf(job: number, { client, problems }: Scope) {
  return client
    .read((octokit, repo) =>
      octokit.rest.checks.listAnnotations({ ...repo, check_run_id: job, per_page: 100 }),
    )
    .then(({ data }) => data)
    .catch(when('missing', () => []))
    .catch(
      when(
        'denied',
        () => (problems.lacks('checks: read', "a person's cancel of a run looks like a timeout"), []),
      ),
    );
}

export async function readOwnJob(
  id: string,
  runner: string | undefined,
  scope: Scope,
): Promise<{ job: string; step?: string } | undefined> {
  const jobs = await jobsOf(id, scope).catch(
    when('denied', () => (scope.problems.lacks('actions: read', 'the failing step is not named'), [])),
  );
  const own = jobs.find((job) => job.status === 'in_progress' && job.runner_name === runner);
  return (
    own && { job: String(own.id), step: own.steps?.find(({ conclusion }) => conclusion === 'failure')?.name }
  );
}
