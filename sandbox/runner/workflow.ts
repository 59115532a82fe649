import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import type { Permissions } from '../github/model.js';
import type { Scalar } from './expressions.js';

type Values = Record<string, Scalar>;

export interface Step {
  id?: string;
  name?: string;
  if?: Scalar;
  env?: Values;
  uses?: string;
  with?: Values;
  run?: string;
  'continue-on-error'?: Scalar;
}

export interface WorkflowJob {
  if?: Scalar;
  needs?: string | string[];
  env?: Values;
  permissions?: Permissions;
  strategy?: { matrix: { include?: Values[] } };
  'timeout-minutes'?: number;
  steps: Step[];
}

export interface Workflow {
  on: string | Record<string, { inputs?: Record<string, { default?: Scalar; type?: string }> } | null>;
  permissions?: Permissions;
  jobs: Record<string, WorkflowJob>;
}

const PLAYED = {
  workflow: 'name on concurrency permissions jobs',
  job: 'name if needs env permissions strategy concurrency runs-on timeout-minutes steps',
  step: 'id name if env uses with run timeout-minutes continue-on-error',
};

/** Reads a workflow, and refuses one with a key that the player would overlook. */
export function readWorkflow(path: string): Workflow {
  const known = (kind: keyof typeof PLAYED, part: object): void => {
    const key = Object.keys(part).find((key) => !PLAYED[kind].split(' ').includes(key));
    if (key) throw new Error(`The sandbox does not play a ${kind}'s ${key}.`);
  };
  const workflow = parse(readFileSync(path, 'utf8')) as Workflow;
  known('workflow', workflow);
  for (const job of Object.values(workflow.jobs)) {
    known('job', job);
    for (const step of job.steps) known('step', step);
  }
  return workflow;
}

/** The `inputs` context: what was given, or else the default, as its declared type. */
export function inputsOf({ on }: Workflow, event: string, given: Record<string, string>): Values {
  if (typeof on === 'string' ? on !== event : !(event in on))
    throw new Error(`The workflow does not run on ${event}.`);
  const declared = Object.entries((typeof on === 'object' && on[event]?.inputs) || {});
  return Object.fromEntries(
    declared.map(([name, { default: usual = '', type }]) => {
      const text = String(given[name] ?? usual);
      return [name, type === 'boolean' ? text === 'true' : text];
    }),
  );
}
