import { when } from '../errors.js';
import type { RunState } from '../policy/facts.js';
import { inBatches, inRepository, literal } from './graphql.js';
import type { Session } from './session.js';

type RunNode = { checkSuite?: { status: string; conclusion: string | null } | null } | null;

function stateOf(status: string | null, conclusion: string | null): RunState {
  if (status?.toLowerCase() !== 'completed') return 'alive';
  const end = conclusion?.toLowerCase();
  return end === 'success' ? 'succeeded' : end === 'cancelled' ? 'cancelled' : 'failed';
}

/** GraphQL finds a hundred runs by their URLs. REST is asked about any it does not, and only REST can say gone. */
export async function readRuns(ids: string[], session: Session): Promise<void> {
  const { client, repository, facts } = session;
  await inBatches(ids, async (batch) => {
    const fields = batch.map(
      (id) =>
        `r${id}: resource(url: ${literal(`${repository.url}/actions/runs/${id}`)}) { ... on WorkflowRun { checkSuite { status conclusion } } }`,
    );
    const found =
      batch.length > 1
        ? (await client.query<Record<string, RunNode>>(inRepository('id', fields.join(' ')))).data
        : {};
    let hidden = false;
    for (const id of batch) {
      await session.attempt(`read run ${id}`, async () => {
        const suite = found[`r${id}`]?.checkSuite;
        const state = suite
          ? stateOf(suite.status, suite.conclusion)
          : hidden
            ? 'hidden'
            : await readRun(id, session);
        hidden ||= state === 'hidden';
        facts.known('run').set(id, state);
      });
    }
  });
}

function readRun(id: string, session: Session): Promise<RunState> {
  return session.client
    .read((octokit, repo) => octokit.rest.actions.getWorkflowRun({ ...repo, run_id: Number(id) }))
    .then(({ data }) => stateOf(data.status, data.conclusion))
    .catch(when('missing', () => 'gone' as const))
    .catch(
      when('denied', () => {
        session.lacks('actions: read', 'dead runs are not noticed');
        return 'hidden' as const;
      }),
    );
}

export function readEndedAt(id: string, { client }: Session): Promise<number | null> {
  return client
    .read((octokit, repo) => octokit.rest.actions.getWorkflowRun({ ...repo, run_id: Number(id) }))
    .then(({ data }) => Date.parse(data.updated_at) || null)
    .catch(when('missing', () => null));
}

function jobsOf(id: string, { client }: Session) {
  return client.read((octokit, repo) =>
    octokit.paginate(octokit.rest.actions.listJobsForWorkflowRun, {
      ...repo,
      run_id: Number(id),
      per_page: 100,
    }),
  );
}

const CANCELLED_BY = /\bcancel+ed (?:forcefully )?by @([\w-]+(?:\[bot\])?)/i;

/** Who cancelled a run, if an annotation of its first cancelled job says so. */
export async function readCanceller(id: string, session: Session): Promise<string | null> {
  const annotated = async (): Promise<string | null> => {
    const job = (await jobsOf(id, session)).find(({ conclusion }) => conclusion === 'cancelled');
    if (!job) return null;
    const notes = await session.client.read((octokit, repo) =>
      octokit.paginate(octokit.rest.checks.listAnnotations, { ...repo, check_run_id: job.id, per_page: 100 }),
    );
    const login = notes
      .map(({ message }) => CANCELLED_BY.exec(message ?? '')?.[1]?.toLowerCase())
      .find(Boolean);
    return login === 'github-actions' ? null : (login ?? null);
  };
  return annotated().catch(
    when('denied', () => {
      session.lacks('checks: read', "a person's cancel of a run looks like a timeout");
      return null;
    }),
  );
}

/** The name of the step that failed in the job that is running on this runner. */
export async function readFailedStep(
  id: string,
  runner: string | undefined,
  session: Session,
): Promise<string | undefined> {
  const jobs = await jobsOf(id, session).catch(
    when('denied', () => {
      session.lacks('actions: read', 'the failing step is not named');
      return [];
    }),
  );
  const own = jobs.find((job) => job.status === 'in_progress' && job.runner_name === runner);
  return own?.steps?.find(({ conclusion }) => conclusion === 'failure')?.name;
}

/** Starts the worker for a ticket, and gives its run's id if GitHub tells it. */
export async function dispatchWorker(
  ticket: number,
  { client, repository }: Session,
): Promise<string | undefined> {
  const { data } = await client.write((octokit, repo) =>
    octokit.rest.actions.createWorkflowDispatch({
      ...repo,
      workflow_id: repository.rules.workerWorkflow!,
      ref: repository.defaultBranch,
      inputs: { ticket: String(ticket) },
      return_run_details: true,
    }),
  );
  return (data as { workflow_run_id?: number } | undefined)?.workflow_run_id?.toString();
}
