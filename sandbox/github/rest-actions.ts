import { DAY } from './clock.js';
import type { Hub } from './hub.js';
import { annotationsOf, iso, notFound, Rejection, type Run, type RunJob, unprocessable } from './model.js';
import { route, type Route, Stored, userJson } from './route.js';

/** A filtered list of runs ends here, whatever `total_count` says. */
const MOST_FILTERED = 1000;

const branchOf = ({ ref }: Run): string => ref.replace('refs/heads/', '');

const runJson = (run: Run, hub: Hub) => ({
  id: run.id,
  name: run.workflow,
  workflow_id: hub.actions.workflowId(run.workflow),
  path: `.github/workflows/${run.workflow}`,
  html_url: `${hub.url}/actions/runs/${run.id}`,
  event: run.event,
  status: run.status,
  conclusion: run.conclusion,
  run_attempt: run.attempt,
  head_sha: run.sha,
  head_branch: branchOf(run),
  actor: userJson(firstActor(run))!,
  triggering_actor: userJson(run.actor)!,
  created_at: iso(run.createdAt),
  run_started_at: iso(run.startedAt),
  updated_at: iso(Math.max(run.suite.at, run.startedAt)),
});

const jobJson = (job: RunJob, run: Run, hub: Hub) => ({
  id: job.id,
  run_id: run.id,
  run_attempt: run.attempt,
  name: job.name,
  html_url: `${hub.url}/actions/runs/${run.id}/job/${job.id}`,
  status: job.status,
  conclusion: job.conclusion as 'failure',
  runner_name: job.runner,
  started_at: iso(job.startedAt),
  completed_at: job.completedAt === undefined ? null : iso(job.completedAt),
  steps: job.steps.map(({ name, conclusion, startedAt, completedAt }, index) => ({
    name,
    number: index + 1,
    status: 'completed' as const,
    conclusion,
    started_at: iso(startedAt ?? job.startedAt),
    completed_at: iso(completedAt ?? job.completedAt ?? hub.clock.now),
  })),
});

function jobsJson(run: Run, hub: Hub, page: (jobs: RunJob[]) => RunJob[]) {
  const jobs = hub.actions.jobsOf(run);
  return { total_count: jobs.length, jobs: page(jobs).map((job) => jobJson(job, run, hub)) };
}

/** A re-run changes only `triggering_actor`. */
function firstActor(run: Run): string {
  return (run.earlierAttempts[0] ?? run).actor;
}

/** The search syntax for times: `>=a`, `<b`, `a..b` or `a`, where a date stands for its whole day. */
function within(at: number, range: string): boolean {
  const [, operator, from = '', to = from] = /^([<>]=?)?(.+?)(?:\.\.(.+))?$/.exec(range) ?? [];
  const start = from === '*' ? -Infinity : Date.parse(from);
  const end = to === '*' ? Infinity : Date.parse(to) + (to.includes('T') ? 0 : DAY - 1);
  if (Number.isNaN(start) || Number.isNaN(end)) throw new Error(`GitHub cannot read the times ${range}.`);
  if (operator === undefined) return at >= start && at <= end;
  return { '>': at > end, '>=': at >= start, '<': at < start, '<=': at <= end }[operator]!;
}

const RUN_FILTERS: Record<string, (run: Run, value: string) => boolean> = {
  event: ({ event }, value) => event === value,
  actor: (run, value) => firstActor(run).toLowerCase() === value.toLowerCase(),
  created: ({ createdAt }, value) => within(createdAt, value),
  status: ({ status, conclusion }, value) => status === value || conclusion === value,
  branch: (run, value) => branchOf(run) === value,
  head_sha: ({ sha }, value) => sha === value,
};

/** Newest first. */
function runsJson(all: Run[], hub: Hub, query: URLSearchParams, page: (runs: Run[]) => Run[]) {
  const filters = [...query].filter(([name]) => name in RUN_FILTERS);
  const runs = all
    .filter((run) => filters.every(([name, value]) => RUN_FILTERS[name]!(run, value)))
    .reverse();
  const listed = filters.length > 0 ? runs.slice(0, MOST_FILTERED) : runs;
  return { total_count: runs.length, workflow_runs: page(listed).map((run) => runJson(run, hub)) };
}

export const ACTIONS_ROUTES: Route[] = [
  route(
    'post',
    '/actions/workflows/{workflow_id}/dispatches',
    'actions',
    ({ hub: { actions }, params, body, token }) => {
      if (actions.refusesRunDetails && 'return_run_details' in body)
        unprocessable('Invalid request.\n\n"return_run_details" is not a permitted key.');
      const inputs = (body.inputs ?? {}) as Record<string, string>;
      const run = actions.dispatch(params.workflow_id!, body.ref as string, inputs, token.login);
      return body.return_run_details && actions.returnsRunId ? { workflow_run_id: run.id } : undefined;
    },
  ),

  route('get', '/actions/workflows/{workflow_id}', 'actions', ({ hub: { actions }, params }) => {
    const name = params.workflow_id!;
    if (!actions.workflows.has(name)) notFound();
    const state = actions.disabled.has(name) ? ('disabled_manually' as const) : ('active' as const);
    return { name, path: `.github/workflows/${name}`, state };
  }),

  route('get', '/actions/workflows/{workflow_id}/runs', 'actions', ({ hub, params, query, page }) => {
    const all = [...hub.actions.runs.values()].filter(({ workflow }) => workflow === params.workflow_id);
    if (all.length === 0 && !hub.actions.workflows.has(params.workflow_id!)) notFound();
    return runsJson(all, hub, query, page);
  }),

  route('get', '/actions/runs', 'actions', ({ hub, query, page }) =>
    runsJson([...hub.actions.runs.values()], hub, query, page),
  ),

  route(
    'post',
    '/actions/runs/{run_id}/rerun-failed-jobs',
    'actions',
    ({ hub: { actions }, params, token }) => {
      const run = actions.get(Number(params.run_id));
      if (run.conclusion === 'action_required') throw new Error('A re-run would lift the wait for approval.');
      actions.rerunFailed(run, token.login);
      return {};
    },
  ),

  // GitHub answers 202, and takes some seconds over it.
  route('post', '/actions/runs/{run_id}/cancel', 'actions', ({ hub: { actions }, params, token }) => {
    const run = actions.get(Number(params.run_id));
    if (run.status === 'completed')
      throw new Rejection(409, undefined, 'Cannot cancel a workflow run that is completed.');
    actions.cancel(run, token.login);
  }),

  route('get', '/actions/runs/{run_id}', 'actions', ({ hub, params }) =>
    runJson(hub.actions.get(Number(params.run_id)), hub),
  ),

  route('get', '/actions/runs/{run_id}/attempts/{attempt_number}', 'actions', ({ hub, params }) =>
    runJson(hub.actions.attempt(Number(params.run_id), Number(params.attempt_number)), hub),
  ),

  route('get', '/actions/runs/{run_id}/jobs', 'actions', ({ hub, params, page }) =>
    jobsJson(hub.actions.get(Number(params.run_id)), hub, page),
  ),

  route('get', '/actions/runs/{run_id}/attempts/{attempt_number}/jobs', 'actions', ({ hub, params, page }) =>
    jobsJson(hub.actions.attempt(Number(params.run_id), Number(params.attempt_number)), hub, page),
  ),

  route('get', '/actions/jobs/{job_id}', 'actions', ({ hub, params }) => {
    const { job, run } = hub.actions.job(Number(params.job_id));
    return jobJson(job, run, hub);
  }),

  route('get', '/actions/jobs/{job_id}/logs', 'actions', ({ hub, params }) => {
    const { status, log, logExpired } = hub.actions.job(Number(params.job_id)).job;
    if (logExpired) throw new Rejection(410, undefined, 'Gone');
    return status === 'completed' && log !== undefined ? new Stored(log) : notFound();
  }),

  // A job is also a check run, with the same id. Its annotations arrive when it ends.
  route('get', '/check-runs/{check_run_id}/annotations', 'checks', ({ hub, params, page }) => {
    const { job } = hub.actions.job(Number(params.check_run_id));
    const annotations = job.status === 'completed' ? annotationsOf(job) : [];
    return page(annotations).map(({ message, level }) => ({ message, annotation_level: level }));
  }),
];
