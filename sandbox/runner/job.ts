import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { jobLog, type LoggedStep, stepTimes } from '../github/logs.js';
import type { Permissions, Run, Token } from '../github/model.js';
import type { Sandbox, Traffic } from '../sandbox.js';
import { actionInProcess } from './in-process.js';
import { execute, type Exit, type Launch } from './process.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const ACTION = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8')) as {
  inputs: Record<string, { description: string; default?: string }>;
  outputs: Record<string, { description: string }>;
  runs: { using: string; main: string; post: string };
};

export type Inputs = Record<string, string | number | boolean>;

export interface JobOptions {
  permissions?: Permissions;
  /** The event's payload. A dispatch's is its inputs. */
  payload?: object;
  env?: Record<string, string>;
  /** For a job that runs beside another. */
  workspace?: string;
}

export interface StepResult extends Exit, Traffic {
  outputs: Record<string, string>;
  summary: string;
  /** Every workflow command that the runner would obey in the step's log. */
  commands: { name: string; message: string }[];
}

/** What a step leaves with the runner. */
export interface StepEnd extends Exit {
  outputs: Record<string, string>;
  exported: Record<string, string>;
  state: Record<string, string>;
  summary: string;
}

interface Ran {
  result: StepResult;
  state: Record<string, string>;
}

/** These events' runs may read the cache and not write to it. */
const READ_ONLY_EVENTS = ['issues', 'issue_comment', 'workflow_run', 'pull_request_target'];

/** One job of a run. It starts the action as the runner does: from `action.yml`. */
export class Job {
  status: 'success' | 'failure' | 'cancelled' = 'success';
  readonly token: Token;
  readonly workspace: string;
  /** What steps have exported. */
  readonly env: Record<string, string> = {};
  private readonly posts: { inputs: Inputs; state: Record<string, string> }[] = [];
  private readonly eventPath: string;

  constructor(
    private readonly box: Sandbox,
    readonly run: Run,
    private readonly options: JobOptions = {},
  ) {
    this.token = box.hub.token(undefined, options.permissions);
    this.eventPath = join(box.folder, `event-${randomUUID()}.json`);
    this.workspace = options.workspace ?? join(box.folder, 'work/shop/shop');
    for (const folder of [this.workspace, this.temp]) mkdirSync(folder, { recursive: true });
    writeFileSync(this.eventPath, JSON.stringify(options.payload ?? { inputs: run.inputs }));
    run.status = 'in_progress';
  }

  /** The same path in every job, as on a hosted runner. */
  get temp(): string {
    return join(this.box.folder, 'work/_temp');
  }

  /** A step that uses the action. */
  async step(inputs: Inputs = {}): Promise<StepResult> {
    const unknown = Object.keys(inputs).filter((name) => !(name in ACTION.inputs));
    if (unknown.length > 0) throw new Error(`action.yml has no input ${unknown.join(', ')}.`);
    const { result, state } = await this.action(ACTION.runs.main, inputs, {});
    const undeclared = Object.keys(result.outputs).filter((name) => !(name in ACTION.outputs));
    if (undeclared.length > 0) throw new Error(`action.yml has no output ${undeclared.join(', ')}.`);
    this.posts.unshift({ inputs, state });
    const error = result.commands.findLast(({ name }) => name === 'error')?.message;
    if (result.code !== 0)
      this.logFailure(`orion-retry ${inputs.command ?? 'sweep'}`, { uses: 'org/orion-retry@v1', error });
    return result;
  }

  /** A step of the workflow's own, which prints this and fails. The job's first such step makes its log. */
  fail(name: string, output = ''): void {
    this.logFailure(name, { run: name, output, exit: 1 });
  }

  private logFailure(name: string, step: LoggedStep): void {
    const steps = [step];
    const { now } = this.box.hub.clock;
    this.run.steps.push({ name, conclusion: 'failure', ...stepTimes(steps, now)[0] });
    this.run.log ??= jobLog(steps, now);
    this.status = 'failure';
  }

  /** Runs the post steps, last first, and ends the run. */
  async finish(status = this.status): Promise<StepResult[]> {
    this.status = status;
    const results: StepResult[] = [];
    for (const { inputs, state } of this.posts)
      results.push((await this.action(ACTION.runs.post, inputs, state)).result);
    this.end(results.every(({ code }) => code === 0) ? status : 'failure');
    return results;
  }

  /** Ends the run with no post step, as when the runner is lost. */
  end(conclusion = 'failure'): void {
    this.box.hub.actions.end(this.run, conclusion);
    rmSync(this.eventPath);
  }

  private async action(entry: string, inputs: Inputs, state: Record<string, string>): Promise<Ran> {
    const context: Record<string, string> = {
      '${{ github.token }}': this.token.secret,
      '${{ job.status }}': this.status,
    };
    const env: Record<string, string> = {};
    for (const [name, { default: usual = '' }] of Object.entries(ACTION.inputs)) {
      env[`INPUT_${name.toUpperCase()}`] = String(inputs[name] ?? context[usual] ?? usual);
    }
    for (const [name, value] of Object.entries(state)) env[`STATE_${name}`] = value;
    if (this.box.driver === 'in-process')
      return this.launch(env, (launch) => actionInProcess(this.box, launch));
    return this.execute([process.execPath, ...this.box.nodeFlags, join(this.box.root, entry)], env);
  }

  /** Runs any command as a step, with the runner's variables and files. */
  execute(command: string[], own: Record<string, string>): Promise<Ran> {
    return this.launch(own, async ({ env, cwd, token }) => {
      const folder = mkdtempSync(join(this.box.folder, 'step-'));
      const files = Object.fromEntries(
        ['OUTPUT', 'ENV', 'STATE', 'STEP_SUMMARY'].map((name) => [`GITHUB_${name}`, join(folder, name)]),
      );
      for (const path of Object.values(files)) writeFileSync(path, '');
      const exit = await execute(command, { ...env, ...files }, cwd, token);
      const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
      return {
        ...exit,
        outputs: assignments(read('OUTPUT')),
        exported: assignments(read('ENV')),
        state: assignments(read('STATE')),
        summary: read('STEP_SUMMARY'),
      };
    });
  }

  private async launch(
    own: Record<string, string>,
    start: (launch: Launch) => Promise<StepEnd>,
  ): Promise<Ran> {
    const token = this.box.hub.tokens.get(own.INPUT_TOKEN ?? '') ?? this.token;
    const env = { ...this.variables(), ...this.env, ...own };
    const { exported, state, ...end } = await this.box.watch(token, () =>
      start({ env, cwd: this.workspace, token }),
    );
    Object.assign(this.env, exported);
    return { result: { ...end, commands: workflowCommands(end.stdout + end.stderr) }, state };
  }

  private variables(): Record<string, string> {
    const { box, run } = this;
    const ofWorkflow = [...box.hub.actions.runs.values()].filter(({ workflow }) => workflow === run.workflow);
    return {
      HOME: box.home,
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_API_URL: box.url,
      // With any other kind of host the cache client takes it for an Enterprise Server. It is never contacted.
      GITHUB_SERVER_URL: 'http://github.localhost',
      GITHUB_REPOSITORY: box.hub.name,
      GITHUB_RUN_ID: String(run.id),
      GITHUB_RUN_NUMBER: String(ofWorkflow.indexOf(run) + 1),
      GITHUB_RUN_ATTEMPT: String(run.attempt),
      GITHUB_EVENT_NAME: run.event,
      GITHUB_EVENT_PATH: this.eventPath,
      GITHUB_ACTOR: run.actor,
      GITHUB_TRIGGERING_ACTOR: run.actor,
      GITHUB_REF: run.ref,
      GITHUB_SHA: run.sha,
      GITHUB_WORKFLOW_REF: `${box.hub.name}/.github/workflows/${run.workflow}@${run.ref}`,
      GITHUB_WORKSPACE: this.workspace,
      RUNNER_NAME: `runner-${run.id}`,
      RUNNER_TEMP: this.temp,
      ACTIONS_CACHE_SERVICE_V2: 'true',
      ACTIONS_CACHE_MODE: READ_ONLY_EVENTS.includes(run.event) ? 'read' : 'write',
      ACTIONS_RESULTS_URL: box.url,
      ACTIONS_RUNTIME_TOKEN: encodeURIComponent(run.ref),
      ...this.options.env,
    };
  }
}

/** The runner's file format: `name=value`, or `name<<END`, lines, `END`. */
function assignments(text: string): Record<string, string> {
  const found = text.matchAll(/^([^=<\n]+)(?:=(.*)|<<(.+)\n([^]*?)\n?\3)$/gm);
  return Object.fromEntries([...found].map(([, name, line, , block]) => [name!, line ?? block!]));
}

/** The runner obeys `::` at the start of a line, and `##[` anywhere in it. */
function workflowCommands(log: string): StepResult['commands'] {
  return log.split(/\r\n?|\n/).flatMap((line) => {
    const match = /^\s*::([\w-]+).*?::(.*)/.exec(line) ?? /##\[([\w-]+).*?\](.*)/.exec(line);
    return match ? [{ name: match[1]!, message: match[2]! }] : [];
  });
}
