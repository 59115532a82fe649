import { when } from '../../errors.js';
import type { RunState } from '../../policy/facts.js';
import { answersFor, BATCH, type Batched, orThrow, readPooled } from '../batches.js';
import { fieldOf, isForbidden, literal, timeOf } from '../graphql.js';
import type { Scope } from '../scope.js';

type Suite = { status: string; conclusion: string | null };

function stateOf({ status, conclusion }: { status: string | null; conclusion: string | null }): RunState {
  if (status?.toLowerCase() !== 'completed') return 'alive';
  const end = conclusion?.toLowerCase();
  return end === 'success' ? 'succeeded' : end === 'cancelled' ? 'cancelled' : 'failed';
}

/** By their URLs, which is the only way that GraphQL finds runs. */
const RUNS: Batched<string, Suite | undefined> = {
  // Twice the usual batch, since a run has no connection to page through.
  size: 2 * BATCH,
  query: (urls) => {
    const fields = urls.map(
      (url, index) =>
        `run${index}: resource(url: ${literal(url)}) { ... on WorkflowRun { checkSuite { status conclusion } } }`,
    );
    return { fields: fields.join(' ') };
  },
  pick: (reply, _, index) =>
    isForbidden(reply, `run${index}`)
      ? undefined
      : fieldOf<{ checkSuite?: Suite }>(reply, [`run${index}`])?.checkSuite,
  // A run on its own takes one request either way, and REST needs no `checks: read`.
  alone: () => undefined,
};

/** REST is asked about any run that GraphQL does not show, and only REST can say that one is gone. */
export async function readRuns(ids: string[], scope: Scope): Promise<Map<string, RunState>> {
  const urlOf = (id: string): string => `${scope.repository.url}/actions/runs/${id}`;
  const suites = await readPooled(ids.map(urlOf), RUNS, scope.client);
  let hidden = false;
  return answersFor(
    ids,
    (id) => `run ${id}`,
    scope.problems,
    async (id) => {
      const suite = orThrow(suites.get(urlOf(id)));
      const state = suite ? stateOf(suite) : hidden ? 'hidden' : await readState(id, scope);
      hidden ||= state === 'hidden';
      return state;
    },
  );
}

export function readRun(id: string, { client }: Scope) {
  return client
    .read((octokit, repo) => octokit.rest.actions.getWorkflowRun({ ...repo, run_id: Number(id) }))
    .then(({ data }) => data)
    .catch(when('missing', () => undefined));
}

function readState(id: string, scope: Scope): Promise<RunState> {
  return readRun(id, scope)
    .then((run) => (run ? stateOf(run) : 'gone'))
    .catch(
      when('denied', () => {
        scope.problems.lacks('actions: read', 'dead runs are not noticed');
        return 'hidden' as const;
      }),
    );
}

export async function readEndedAt(id: string, scope: Scope): Promise<number | null> {
  return timeOf((await readRun(id, scope))?.updated_at) ?? null;
}

export async function rerunFailedJobs(id: string, { client }: Scope): Promise<void> {
  await client.write((octokit, repo) =>
    octokit.rest.actions.reRunWorkflowFailedJobs({ ...repo, run_id: Number(id) }),
  );
}

export async function dispatchWorker(
  ticket: number,
  { client, repository, setup, ticketInput }: Scope,
): Promise<string | undefined> {
  const send = (more: { return_run_details?: true }) =>
    client.write((octokit, repo) =>
      octokit.rest.actions.createWorkflowDispatch({
        ...repo,
        workflow_id: setup.workerWorkflow!,
        ref: repository.defaultBranch,
        inputs: { [ticketInput!]: String(ticket) },
        ...more,
      }),
    );
  const { data } = await send({ return_run_details: true }).catch(
    // Enterprise Server before 3.21 refuses the key, and starts nothing.
    when('rejected', (error) =>
      error.message.includes('return_run_details') ? send({}) : Promise.reject(error),
    ),
  );
  return (data as { workflow_run_id?: number } | undefined)?.workflow_run_id?.toString();
}
