import { parseDocument } from 'yaml';
import { DAY } from './clock.js';
import type { Git } from './git.js';
import { forbidden, notFound, type Run, type RunJob, type Suite, unprocessable } from './model.js';
import type { Site } from './site.js';
import { MAINTAINER } from './tracker.js';

const AGENT = 'on:\n  workflow_dispatch:\n    inputs:\n      ticket: { required: true }\n';

const MOST_RERUNS = 50;

export type RunOptions = Partial<
  Pick<Run, 'workflow' | 'event' | 'actor' | 'ref' | 'sha' | 'inputs' | 'status'>
>;

type Declared = Record<string, { required?: boolean; default?: unknown } | null>;
type Triggers = string | string[] | { workflow_dispatch?: { inputs?: Declared } | null };

/** The inputs of a workflow's `workflow_dispatch` trigger, if it has that trigger. */
function dispatchInputs(text: string): Declared | undefined {
  const on = (parseDocument(text).toJS() as { on?: Triggers } | null)?.on ?? [];
  if (typeof on === 'string' || Array.isArray(on))
    return [on].flat().includes('workflow_dispatch') ? {} : undefined;
  return 'workflow_dispatch' in on ? (on.workflow_dispatch?.inputs ?? {}) : undefined;
}

/** Workflows and their runs. A run does nothing until a test plays it. */
export class Actions {
  /** The files in `.github/workflows` on the default branch. */
  readonly workflows = new Map([['agent.yml', AGENT]]);
  readonly disabled = new Set<string>();
  readonly runs = new Map<number, Run>();
  readonly runsBySuite = new Map<Suite, Run>();
  /** The runs that the API dispatched. */
  readonly dispatched: Run[] = [];
  /** Older Enterprise Servers do not say which run a dispatch started. */
  returnsRunId = true;
  /** Enterprise Servers before 3.21 refuse a dispatch that asks. */
  refusesRunDetails = false;
  /** The concurrency group that all of a workflow's runs share, by its file's name. */
  readonly concurrency = new Map<string, string>();
  private readonly workflowIds = new Map<string, number>();

  constructor(
    private readonly site: Site,
    private readonly git: Git,
  ) {}

  get(id: number): Run {
    return this.runs.get(id) ?? notFound();
  }

  workflowId(file: string): number {
    if (!this.workflowIds.has(file)) this.workflowIds.set(file, this.workflowIds.size + 1);
    return this.workflowIds.get(file)!;
  }

  /** Whatever started a run, its check hangs on the commit that it runs on. */
  start(options: RunOptions = {}): Run {
    const {
      workflow = 'agent.yml',
      event = 'issues',
      actor = MAINTAINER,
      inputs = {},
      status = 'in_progress',
    } = options;
    const { ref = `refs/heads/${this.git.defaultBranch}`, sha = this.git.refs.get(ref)! } = options;
    const suite = this.git.check(sha, null, {
      name: workflow,
      event,
      path: `.github/workflows/${workflow}`,
      branch: ref.replace('refs/heads/', ''),
    });
    const run: Run = {
      id: this.site.nextId('run'),
      attempt: 1,
      workflow,
      event,
      actor,
      ref,
      sha,
      inputs,
      status,
      suite,
      createdAt: suite.at,
      earlierAttempts: [],
      group: this.concurrency.get(workflow),
      ...this.freshAttempt(),
    };
    if (status === 'queued') this.joinGroup(run);
    this.runs.set(run.id, run);
    this.runsBySuite.set(suite, run);
    return run;
  }

  private freshAttempt() {
    return {
      conclusion: null,
      startedAt: this.site.clock.now,
      firstJob: { id: this.site.nextId('job') },
      otherJobs: [],
      steps: [],
      annotations: [],
      log: undefined,
      logExpired: false,
    };
  }

  private unfinishedIn(group: string | undefined): Run[] {
    if (group === undefined) return [];
    return [...this.runs.values()].filter((run) => run.group === group && run.status !== 'completed');
  }

  /** A group runs one run and keeps one pending. A newcomer takes the pending one's place. */
  private joinGroup(run: Run): void {
    const others = this.unfinishedIn(run.group);
    if (others.length > 0) run.status = 'pending';
    const dropped = others.find(({ status }) => status === 'pending');
    if (!dropped) return;
    dropped.annotations.push(`Canceling since a higher priority waiting request for ${run.group} exists`);
    dropped.firstJob.runner = null;
    this.end(dropped, 'cancelled');
  }

  /** A run that could not start, or waits for approval, has no job. */
  jobsOf(run: Run): RunJob[] {
    const { status, conclusion, startedAt, steps, annotations, log, logExpired } = run;
    if (conclusion === 'startup_failure' || conclusion === 'action_required') return [];
    const completedAt = status === 'completed' ? run.suite.at : undefined;
    const runner = status === 'pending' || status === 'queued' ? null : `runner-${run.id}`;
    const own = { status, conclusion, startedAt, completedAt, steps, annotations, log, logExpired };
    return [{ name: 'work', runner, ...own, ...run.firstJob }, ...run.otherJobs];
  }

  /** One more job of the run. Unless `given` says otherwise, it has just ended in success. */
  addJob(run: Run, given: Partial<RunJob> & Pick<RunJob, 'name'>): RunJob {
    const id = this.site.nextId('job');
    const ended = (given.status ?? 'completed') === 'completed';
    const job: RunJob = {
      id,
      status: 'completed',
      conclusion: ended ? 'success' : null,
      startedAt: run.startedAt,
      completedAt: ended ? this.site.clock.now : undefined,
      runner: `runner-${id}`,
      steps: [],
      annotations: [],
      ...given,
    };
    run.otherJobs.push(job);
    return job;
  }

  attempt(id: number, attempt: number): Run {
    const run = this.get(id);
    return [...run.earlierAttempts, run][attempt - 1] ?? notFound();
  }

  /** A job of any attempt, with that attempt. */
  job(id: number): { run: Run; job: RunJob } {
    for (const latest of this.runs.values()) {
      for (const run of [latest, ...latest.earlierAttempts]) {
        const job = this.jobsOf(run).find((job) => job.id === id);
        if (job) return { run, job };
      }
    }
    return notFound();
  }

  dispatch(workflow: string, branch: string, inputs: Record<string, string>, actor: string): Run {
    const text = this.workflows.get(workflow) ?? notFound();
    if (this.disabled.has(workflow))
      unprocessable("Cannot trigger a 'workflow_dispatch' on a disabled workflow");
    const declared =
      dispatchInputs(text) ?? unprocessable("Workflow does not have 'workflow_dispatch' trigger");
    const unexpected = Object.keys(inputs).filter((name) => !(name in declared));
    if (unexpected.length > 0) unprocessable(`Unexpected inputs provided: ${JSON.stringify(unexpected)}`);
    for (const [name, input] of Object.entries(declared)) {
      if (input?.required && input.default === undefined && !(name in inputs))
        unprocessable(`Required input '${name}' not provided`);
    }
    if (!this.git.tip(branch)) unprocessable(`No ref found for: ${branch}`);
    const run = this.start({
      workflow,
      event: 'workflow_dispatch',
      actor,
      ref: `refs/heads/${branch}`,
      inputs,
      status: 'queued',
    });
    this.dispatched.push(run);
    return run;
  }

  end(run: Run, conclusion: string): void {
    Object.assign(run, { status: 'completed', conclusion });
    Object.assign(run.suite, { conclusion: conclusion.toUpperCase(), at: this.site.clock.tick() });
    const [next] = this.unfinishedIn(run.group);
    if (next?.status === 'pending') next.status = 'queued';
  }

  /** Without `by`, it is a timeout's doing. */
  cancel(run: Run, by?: string): void {
    run.annotations.push(
      by ? `The run was canceled by @${by}.` : 'The job has exceeded the maximum execution time of 6h0m0s',
    );
    this.end(run, 'cancelled');
  }

  /** The same id and commit, with a new attempt number. */
  rerun(run: Run, actor = MAINTAINER): void {
    run.earlierAttempts.push({ ...run, suite: { ...run.suite }, earlierAttempts: [] });
    Object.assign(run, { attempt: run.attempt + 1, actor, status: 'in_progress' }, this.freshAttempt());
    run.suite.conclusion = null;
  }

  /** The next attempt runs the jobs that failed or were cancelled, and holds copies of the others. */
  rerunFailed(run: Run, actor = MAINTAINER): void {
    if (run.status !== 'completed') forbidden('This workflow is already running');
    if (this.site.clock.now - run.createdAt > 30 * DAY)
      forbidden('Unable to retry this workflow run because it was created over a month ago');
    const jobs = this.jobsOf(run);
    const failed = jobs.filter(({ conclusion }) => conclusion !== 'success' && conclusion !== 'skipped');
    if (failed.length === 0 || run.attempt > MOST_RERUNS) forbidden('This workflow run cannot be retried');
    this.rerun(run, actor);
    this.setJobs(
      run,
      jobs.map((job) =>
        failed.includes(job) ? this.newJob(job.name) : { ...job, id: this.site.nextId('job') },
      ),
    );
  }

  /** A job that has just started. */
  newJob(name: string): RunJob {
    const id = this.site.nextId('job');
    return {
      id,
      name,
      status: 'in_progress',
      conclusion: null,
      startedAt: this.site.clock.now,
      completedAt: undefined,
      runner: `runner-${id}`,
      steps: [],
      annotations: [],
    };
  }

  /** Gives a run jobs that each have a state of their own. */
  setJobs(run: Run, [firstJob, ...otherJobs]: RunJob[]): void {
    Object.assign(run, { firstJob, otherJobs });
  }
}
