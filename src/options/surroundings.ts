import { existsSync, readFileSync } from 'node:fs';
import * as z from 'zod';
import { type InputName, SETTING_NAMES, TICKET_INPUTS } from './inputs.js';
import { type Options, parseOptions, tidied, type Typed } from './options.js';

export type Environment = Record<string, string | undefined>;

/** The variable through which `claim` passes its settings to the later steps of its job. */
export const CLAIM_VARIABLE = 'ORION_RETRY_CLAIM';

/** The Actions run that we are part of. */
export interface ActionsRun {
  id: string;
  rerun: number;
  repository: string;
  event: string;
  actor: string;
  server?: string;
  ref?: string;
  sha?: string;
  runner?: string;
  /** Such as `.github/workflows/sweep.yml`. */
  workflowPath?: string;
  /** In a `workflow_run` job, the run that triggered it. */
  trigger?: { id: string; rerun: number; createdAt?: number };
}

/** A command, and all that it may know of where it runs. */
export interface Invocation {
  options: Options;
  actionsRun?: ActionsRun;
  /** The names of the inputs that were given. */
  given: string[];
  /** The settings to pass on, should this be a claim. */
  settings: Typed;
  /** This job's claim of the ticket did not go through. */
  claimRefused: boolean;
}

const handover = z.object({ settings: z.record(z.string(), z.string()), refused: z.boolean() });
export type Handover = z.infer<typeof handover>;

const event = z.looseObject({
  issue: z.looseObject({ number: z.number(), pull_request: z.unknown().optional() }).nullish(),
  inputs: z.record(z.string(), z.unknown()).nullish(),
  workflow_run: z
    .looseObject({
      id: z.number().optional(),
      run_attempt: z.number().optional(),
      created_at: z.string().optional(),
    })
    .nullish(),
});
type Event = z.infer<typeof event>;

export function invocationOf(given: Typed, env: Environment): Invocation {
  const claim = env[CLAIM_VARIABLE] ? handover.parse(JSON.parse(env[CLAIM_VARIABLE])) : undefined;
  const payload = eventOf(env);
  const implied = { repository: env.GITHUB_REPOSITORY, ticket: ticketOf(payload), ...claim?.settings };
  const options = parseOptions(given, implied);

  // The token is left out: a variable would hand it to every later step, the agent's included.
  const passedOn: InputName[] = ['repository', 'dry-run', ...SETTING_NAMES];
  const typed = { ...implied, ...tidied(given) } as Typed;
  const settings = tidied({
    ...Object.fromEntries(passedOn.map((name) => [name, typed[name]])),
    ticket: options.ticket?.toString(),
    run: options.run,
  });
  const claimRefused = claim?.refused === true && claim.settings.ticket === settings.ticket;
  return {
    options,
    actionsRun: actionsRunOf(env, payload),
    given: Object.keys(tidied(given)),
    settings,
    claimRefused,
  };
}

export function runsIn(repository: string, run: ActionsRun | undefined): boolean {
  return run?.repository.toLowerCase() === repository.toLowerCase();
}

function eventOf({ GITHUB_EVENT_PATH: path }: Environment): Event {
  return path && existsSync(path) ? event.parse(JSON.parse(readFileSync(path, 'utf8'))) : {};
}

function ticketOf({ issue, inputs }: Event): string | undefined {
  if (issue && !issue.pull_request) return String(issue.number);
  const given = TICKET_INPUTS.map((name) => inputs?.[name]);
  return given
    .find(
      (value): value is string | number =>
        (typeof value === 'string' && value !== '') || typeof value === 'number',
    )
    ?.toString();
}

function actionsRunOf(env: Environment, { workflow_run: trigger }: Event): ActionsRun | undefined {
  if (!env.GITHUB_RUN_ID) return undefined;
  return {
    id: env.GITHUB_RUN_ID,
    rerun: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
    repository: env.GITHUB_REPOSITORY ?? '',
    event: env.GITHUB_EVENT_NAME ?? '',
    actor: (env.GITHUB_TRIGGERING_ACTOR ?? env.GITHUB_ACTOR ?? '').toLowerCase(),
    server: env.GITHUB_SERVER_URL,
    ref: env.GITHUB_REF,
    sha: env.GITHUB_SHA,
    runner: env.RUNNER_NAME,
    workflowPath: /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0],
    trigger:
      trigger?.id === undefined
        ? undefined
        : {
            id: String(trigger.id),
            rerun: trigger.run_attempt ?? 1,
            createdAt: Date.parse(trigger.created_at ?? '') || undefined,
          },
  };
}
