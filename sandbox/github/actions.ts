import type { Clock } from './clock.js';
import type { Git } from './git.js';
import { notFound, type Run, unprocessable } from './model.js';
import { MAINTAINER } from './tracker.js';

const AGENT = 'on:\n  workflow_dispatch:\n    inputs:\n      ticket: { required: true }\n';

export type RunOptions = Partial<
  Pick<Run, 'workflow' | 'event' | 'actor' | 'ref' | 'sha' | 'inputs' | 'status'>
>;

/** Workflows and their runs. A run does nothing until a test plays it. */
export class Actions {
  /** The files in `.github/workflows` on the default branch. */
  readonly workflows = new Map([['agent.yml', AGENT]]);
  readonly disabled = new Set<string>();
  readonly runs = new Map<number, Run>();
  /** The runs that the API dispatched. */
  readonly dispatched: Run[] = [];
  /** Older Enterprise Servers do not say which run a dispatch started. */
  returnsRunId = true;
  private lastId = 21_000_000_000;

  constructor(
    private readonly clock: Clock,
    private readonly git: Git,
  ) {}

  get(id: number): Run {
    return this.runs.get(id) ?? notFound();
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
      id: ++this.lastId,
      attempt: 1,
      workflow,
      event,
      actor,
      ref,
      sha,
      inputs,
      status,
      conclusion: null,
      steps: [],
      annotations: [],
      suite,
    };
    this.runs.set(run.id, run);
    return run;
  }

  dispatch(workflow: string, branch: string, inputs: Record<string, string>, actor: string): Run {
    const text = this.workflows.get(workflow) ?? notFound();
    if (this.disabled.has(workflow))
      unprocessable("Cannot trigger a 'workflow_dispatch' on a disabled workflow");
    if (!text.includes('workflow_dispatch'))
      unprocessable("Workflow does not have 'workflow_dispatch' trigger");
    const unexpected = Object.keys(inputs).filter((name) => !text.includes(`${name}:`));
    if (unexpected.length > 0) unprocessable(`Unexpected inputs provided: ${JSON.stringify(unexpected)}`);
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
    Object.assign(run.suite, { conclusion: conclusion.toUpperCase(), at: this.clock.tick() });
  }

  /** Without `by`, it is a timeout's or a concurrency group's doing. */
  cancel(run: Run, by?: string): void {
    run.annotations.push(
      by ? `The run was canceled by @${by}.` : 'The job has exceeded the maximum execution time of 6h0m0s',
    );
    this.end(run, 'cancelled');
  }

  /** The same id and commit, with a new attempt number. */
  rerun(run: Run, actor = MAINTAINER): void {
    Object.assign(run, {
      attempt: run.attempt + 1,
      actor,
      status: 'in_progress',
      conclusion: null,
      steps: [],
      annotations: [],
    });
    run.suite.conclusion = null;
  }
}
