import { mkdtempSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { RunOptions } from '../github/actions.js';
import type { Interceptor } from '../github/api.js';
import { MINUTE } from '../github/clock.js';
import { ACTIONS_BOT, type Run } from '../github/model.js';
import type { Remote } from '../remote.js';
import type { Sandbox } from '../sandbox.js';
import { type Contexts, expand, expandAll, holds } from './expressions.js';
import { type Job, ROOT, type StepResult } from './job.js';
import { inputsOf, readWorkflow, type Step, type WorkflowJob } from './workflow.js';

type Values = Record<string, string>;
type Result = Partial<Pick<StepResult, 'code' | 'stdout' | 'stderr' | 'outputs' | 'summary'>>;

/** Plays a step that cannot run here. */
export type StandIn = (job: Job, inputs: Values) => Result | void | Promise<Result | void>;

export interface PlayOptions {
  payload?: object;
  secrets?: Values;
  /** Variables of the runner's machine. */
  env?: Values;
  /** The runner is lost just before the step of this name: no later step runs, and no post step. */
  lostAt?: string;
}

export interface Played {
  run: Run;
  /** The steps that ran, by their names. */
  steps: (Result & { name: string })[];
  log: string;
}

const THIS_ACTION = ['org/orion-retry', './'];
const NEVER_ENDS = 'sleep infinity';

/** Plays workflows from their files, a job and a step at a time, with real git and a real shell. */
export class Player {
  /** By an action's name without its version, or by the whole text of a `run`. */
  readonly standIns: Record<string, StandIn> = {
    'actions/setup-node': () => {},
    'actions/checkout': (job, inputs) => this.checkout(job, inputs),
    'actions/github-script': async (job, { script = '' }) => {
      const command = [process.execPath, join(ROOT, 'sandbox/runner/github-script.js')];
      return (await job.execute(command, { INPUT_SCRIPT: script, INPUT_TOKEN: job.token.secret })).result;
    },
  };
  /** In place of the API's own, which the player takes over. */
  intercept?: Interceptor;

  constructor(
    private readonly box: Sandbox,
    private readonly remote: Remote,
  ) {
    // One step may push and then ask the API about it.
    box.api.intercept = (request) => (this.remote.sync(ACTIONS_BOT), this.intercept?.(request));
  }

  /** Plays a run that exists, such as a dispatched one, or a new run. An event's filters are not applied. */
  async play(path: string, start: Run | RunOptions, options: PlayOptions = {}): Promise<Played> {
    const { hub } = this.box;
    const workflow = readWorkflow(resolve(ROOT, path));
    const run = 'id' in start ? start : hub.actions.start(start);
    const payload = {
      inputs: run.inputs,
      repository: { default_branch: hub.git.defaultBranch },
      ...options.payload,
    };
    const shared = {
      github: {
        event: payload,
        event_name: run.event,
        ref: run.ref,
        repository: hub.name,
        repository_owner: hub.name.split('/')[0],
      },
      inputs: inputsOf(workflow, run.event, run.inputs),
      secrets: options.secrets ?? {},
      vars: {},
    };

    const played: Played = { run, steps: [], log: '' };
    const ends: [id: string, conclusion: string][] = [];
    for (const [id, plan] of Object.entries(workflow.jobs)) {
      const needed = ends.filter(([other]) => [plan.needs].flat().includes(other));
      const status = needed.find(([, conclusion]) => conclusion !== 'success')?.[1] ?? 'success';
      if (!holds(plan.if, { ...shared, job: { status } })) {
        ends.push([id, 'skipped']);
        continue;
      }
      for (const matrix of plan.strategy ? plan.strategy.matrix.include! : [{}]) {
        const permissions = plan.permissions ?? workflow.permissions;
        const workspace = mkdtempSync(join(this.box.folder, 'workspace-'));
        const job = this.box.job(run, { permissions, payload, workspace, env: options.env });
        const github = { ...shared.github, token: job.token.secret };
        await this.job(job, plan, { ...shared, github, matrix, runner: { temp: job.temp } }, options, played);
        ends.push([id, run.conclusion!]);
      }
    }
    const worst = ['failure', 'cancelled', 'success'].find((end) => ends.some(([, other]) => other === end));
    hub.actions.end(run, worst ?? 'skipped');
    return played;
  }

  private async job(
    job: Job,
    plan: WorkflowJob,
    shared: object,
    { lostAt }: PlayOptions,
    played: Played,
  ): Promise<void> {
    const steps: Record<string, { outcome: string; outputs?: Values }> = {};
    const contexts = (): Contexts => ({ ...shared, steps, env: job.env, job: { status: job.status } });
    const note = (name: string, result: Result): void => {
      played.steps.push({ name, ...result });
      played.log += `${name}\n${result.stdout ?? ''}${result.stderr ?? ''}`;
    };
    Object.assign(job.env, expandAll(plan.env, contexts()));

    for (const step of plan.steps) {
      const name = step.name ?? String(step.with?.command ?? step.uses ?? step.run);
      if (name === lostAt) return job.end();
      let end: (typeof steps)[string] = { outcome: 'skipped' };
      if (holds(step.if, contexts())) {
        this.remote.sync(ACTIONS_BOT);
        const result =
          step.run === NEVER_ENDS ? this.timeOut(job, plan) : await this.step(job, step, name, contexts);
        this.remote.sync(ACTIONS_BOT);
        note(name, result);
        end = { outcome: failed(result) ? 'failure' : 'success', outputs: result.outputs };
      }
      if (step.id) steps[step.id] = end;
    }
    for (const result of await job.finish()) note('post', result);
  }

  private async step(job: Job, step: Step, name: string, contexts: () => Contexts): Promise<Result> {
    const own = expandAll(step.env, contexts());
    const outer = { ...job.env };
    Object.assign(job.env, own);
    try {
      const inputs = expandAll(step.with, contexts());
      const action = step.uses?.replace(/@.*/, '');
      if (action && THIS_ACTION.includes(action)) return await job.step(inputs);

      const standIn = this.standIns[action ?? step.run!];
      if (action && !standIn) throw new Error(`The sandbox has no stand-in for ${action}.`);
      const result = standIn
        ? ((await standIn(job, inputs)) ?? {})
        : (await job.execute(['bash', '-e', '-c', expand(step.run!, contexts())], {})).result;
      if (failed(result) && !holds(step['continue-on-error'] ?? false, contexts())) job.fail(name);
      return result;
    } finally {
      for (const variable of Object.keys(own)) delete job.env[variable];
      Object.assign(job.env, { ...outer, ...job.env });
    }
  }

  private timeOut(job: Job, plan: WorkflowJob): Result {
    const minutes = plan['timeout-minutes'] ?? 360;
    this.box.hub.clock.advance(minutes * MINUTE);
    job.run.annotations.push(`The job has exceeded the maximum execution time of ${minutes}m0s`);
    job.status = 'cancelled';
    return {};
  }

  private checkout({ workspace, run }: Job, { ref, 'fetch-depth': depth = '1' }: Values): Result {
    const branch = ref ?? run.ref.replace('refs/heads/', '');
    const commit = ref ? this.box.hub.git.tip(ref)! : run.sha;
    this.remote.checkout(workspace, { branch, commit, depth: Number(depth) });
    return { outputs: { commit } };
  }
}

function failed({ code = 0 }: Result): boolean {
  return code !== 0;
}
