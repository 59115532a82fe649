import { flag } from '../options/values.js';
import { compact, escapeRegExp } from 'es-toolkit';
import { inputValue, type Token } from './events.js';
import { expand, holds, Partly, type Scope, Unknown } from './expression.js';
import type { Part, Workflow } from './workflow.js';

/** The `if` that keeps something from running: for certain, or depending on what `doubt` names. */
export interface Obstacle {
  at: Part;
  scope: Scope;
  doubt?: Unknown;
}

/** A part of a file, with the contexts that its expressions see. */
export interface Scoped {
  part: Part;
  scope: Scope;
}

/** A step as one event would meet it. A job that calls a workflow in another repository counts as one step. */
export interface Step extends Scoped {
  job: Part;
  obstacle?: Obstacle;
  /** Left out where the repository's default applies. */
  permissions?: Part;
  /** The workflows and jobs that it is part of, outermost first. */
  within: Scoped[];
}

type Caller = Pick<Step, 'scope' | 'obstacle' | 'permissions' | 'within'>;

/** Walks a workflow, and those of this repository that it calls, as a run in which nothing fails. */
export function stepsOf(workflow: Workflow, caller: Caller, workflows: Workflow[]): Step[] {
  const jobs = workflow.get('jobs')?.children ?? [];
  const entries = new Map<string, JobEntry>();
  return jobs.flatMap((job) => {
    const { scope, obstacle } = enter(job, jobs, caller.scope, entries);
    const jobScope = overlay('env', job, overlay('env', workflow, scope));
    const shared = {
      obstacle: worst([caller.obstacle, obstacle]),
      permissions: job.get('permissions') ?? workflow.get('permissions') ?? caller.permissions,
      within: [...caller.within, { part: workflow, scope: caller.scope }, { part: job, scope: jobScope }],
    };
    const uses = job.get('uses')?.text;
    if (uses === undefined) return walkSteps(job, { ...shared, scope: jobScope });

    const called = workflows.find(({ file }) => uses === `./${file}` || uses === `$/${file}`);
    if (!called?.isYaml || shared.within.some(({ part }) => part === called))
      return [{ ...shared, part: job, job, scope }];
    const inputs: Scope = {};
    for (const input of called.inputsOf('workflow_call'))
      inputs[input.key] = inputValue(input, job.get('with', input.key) ?? input.get('default'), scope);
    const { github, secrets } = overlay('secrets', job, scope);
    return stepsOf(called, { ...shared, scope: { github, inputs, secrets } }, workflows);
  });
}

interface JobEntry extends Pick<Step, 'scope' | 'obstacle'> {
  /** Its own obstacle or an ancestor's: a skip goes down the whole chain of `needs`, even past an `always()`. */
  inChain?: Obstacle;
}

function enter(job: Part, jobs: Part[], outer: Scope, entries: Map<string, JobEntry>): JobEntry {
  const known = entries.get(job.key);
  if (known) return known;
  // Ends a cycle of `needs`, which GitHub refuses.
  entries.set(job.key, { scope: outer });

  const names = job.get('needs')?.names ?? [];
  const needed = jobs
    .filter(({ key }) => names.includes(key))
    .map((other) => ({ name: other.key, ...enter(other, jobs, outer, entries) }));
  const needs = Object.fromEntries(needed.map(({ name, obstacle }) => [name, resultOf(obstacle)]));
  const scope = { ...outer, needs };
  const inherited = worst(needed.map(({ inChain }) => inChain));
  const obstacle = obstacleOf(job, scope, inherited);
  const entry = { scope, obstacle, inChain: worst([inherited, obstacle]) };
  entries.set(job.key, entry);
  return entry;
}

function resultOf(obstacle: Obstacle | undefined): object {
  if (!obstacle) return { result: 'success', outputs: new Partly() };
  return obstacle.doubt ? new Partly() : { result: 'skipped', outputs: {} };
}

function walkSteps(job: Part, shared: Caller): Step[] {
  let env = (shared.scope.env as Partly).known;
  const claims: Scope = {};
  return (job.get('steps')?.children ?? []).map((part) => {
    const outer = { ...shared.scope, env: new Partly(env), steps: new Partly({ ...claims }) };
    const scope = overlay('env', part, outer);
    const script = part.get('run')?.text ?? '';
    // From here on, a variable that this script may set is unknown.
    if (script.includes('GITHUB_ENV'))
      env = Object.fromEntries(Object.entries(env).filter(([name]) => !script.includes(name)));
    const step = { ...shared, part, job, scope, obstacle: worst([shared.obstacle, obstacleOf(part, scope)]) };
    // The run that has to get through is one that needs the agent.
    if (commandOf(step) === 'claim')
      claims[part.get('id')?.text ?? ''] = new Partly({ outputs: new Partly({ 'needs-agent': 'true' }) });
    return step;
  });
}

/** The scope, with the part's own `env` or `secrets` laid over those from outside it. */
function overlay(name: 'env' | 'secrets', part: Part, scope: Scope): Scope {
  const own = (part.get(name)?.children ?? []).map(({ key, text }) => [key, expand(text, scope)] as const);
  const outer = (scope[name] as Partly | undefined)?.known;
  return { ...scope, [name]: new Partly({ ...outer, ...Object.fromEntries(own) }) };
}

function obstacleOf(part: Part, scope: Scope, inherited?: Obstacle): Obstacle | undefined {
  const condition = part.get('if');
  const result = holds(condition?.text ?? '', scope, inherited ? (inherited.doubt ?? false) : true);
  if (result === true) return undefined;
  const doubt = result instanceof Unknown ? result : undefined;
  return inherited && inherited.doubt?.source === doubt?.source
    ? inherited
    : { at: condition ?? part, scope, doubt };
}

function worst(obstacles: (Obstacle | undefined)[]): Obstacle | undefined {
  return obstacles.find((obstacle) => obstacle && !obstacle.doubt) ?? obstacles.find(Boolean);
}

export function mayRun({ obstacle }: Step): boolean {
  return !obstacle || obstacle.doubt !== undefined;
}

/** The step's action without its version, in lower case. */
export function actionOf({ part }: Step): string {
  return (part.get('uses')?.text ?? '').replace(/@.*/s, '').toLowerCase();
}

/** An input of the step, or '' if it has none. */
export function inputOf({ part, scope }: Scoped, name: string): string | Unknown {
  const value = expand(part.get('with', name)?.text ?? '', scope);
  return value instanceof Unknown ? value : value.trim();
}

export function isOn(step: Scoped, name: string): boolean {
  return flag.schema.safeParse(inputOf(step, name)).data === true;
}

/** Where an input is given, or else the step that lacks it. */
export function placeOfInput(step: Scoped | undefined, name: string): Part | undefined {
  return step?.part.get('with', name) ?? step?.part;
}

export function valuesOf(part: Part): Part[] {
  const named = ['env', 'with', 'outputs'].flatMap((key) => part.get(key)?.children ?? []);
  return compact([part.get('run'), ...named]);
}

export function textOf({ part }: Scoped): string {
  return valuesOf(part).reduce((all, { text }) => `${all}\n${text}`, '');
}

/** Whether it is given one of these outputs: by name, or among all of `claim`'s or another job's. */
export function readsOutput(step: Scoped, ...names: string[]): boolean {
  const claims = Object.keys((step.scope.steps as Partly | undefined)?.known ?? {});
  const wholes = ['needs\\.[\\w-]+', ...claims.map((id) => `steps\\.${escapeRegExp(id)}`)].join('|');
  const pattern = `outputs\\W+(${names.join('|')})\\b|(${wholes})\\.outputs\\s*\\)`;
  return new RegExp(pattern, 'i').test(textOf(step));
}

/** What the step asks of orion-retry, if that is its action. */
export function commandOf(step: Step): string | undefined {
  if (!/^[^/]+\/orion-retry@/i.test(step.part.get('uses')?.text ?? '')) return undefined;
  const command = inputOf(step, 'command');
  return command instanceof Unknown ? undefined : command.toLowerCase() || 'sweep';
}

export function tokenOf(step: Step): Token {
  // The default token is the only one whose value is known.
  if (typeof inputOf(step, 'token') === 'string') return 'default';
  return /app-token@/i.test(makerOfToken(step)?.get('uses')?.text ?? '') ? 'app' : 'other';
}

/** The same for two tokens of one account, however they are written: the source of its App's key, or its own. */
export function accountOf(step: Step): string {
  const maker = makerOfToken(step);
  const key = maker?.get('with', 'private-key') ?? maker?.get('with', 'private_key');
  const secret = key ? expand(key.text, step.scope) : inputOf(step, 'token');
  return secret instanceof Unknown ? secret.source.toLowerCase() : secret;
}

function makerOfToken({ part, job }: Step): Part | undefined {
  const token = part.get('with', 'token')?.text.trim() ?? '';
  const id = /^\$\{\{\s*steps\.([\w-]+)\.outputs\.token\s*\}\}$/.exec(token)?.[1];
  return job.get('steps')?.children.find((step) => id && step.get('id')?.text === id);
}
