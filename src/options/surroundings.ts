import { existsSync, readFileSync } from 'node:fs';
import * as z from 'zod';
import { INPUT_LIST } from './inputs.js';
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
  ref?: string;
  sha?: string;
  runner?: string;
  /** Such as `.github/workflows/sweep.yml`. */
  workflowPath?: string;
}

/** A command, and all that it may know of where it runs. */
export interface Invocation {
  options: Options;
  actionsRun?: ActionsRun;
  /** The settings to pass on, should this be a claim. */
  settings: Typed;
  /** This job's claim of the ticket did not go through. */
  claimRefused: boolean;
}

const handover = z.object({ settings: z.record(z.string(), z.string()), refused: z.boolean() });
export type Handover = z.infer<typeof handover>;

const event = z.looseObject({
  issue: z.looseObject({ number: z.number(), pull_request: z.unknown().optional() }).nullish(),
  inputs: z.looseObject({ ticket: z.union([z.string(), z.number()]).nullish() }).nullish(),
});

export function invocationOf(given: Typed, env: Environment): Invocation {
  const claim = env[CLAIM_VARIABLE] ? handover.parse(JSON.parse(env[CLAIM_VARIABLE])) : undefined;
  const implied = { repository: env.GITHUB_REPOSITORY, ticket: eventTicket(env), ...claim?.settings };
  const options = parseOptions(given, implied);

  // The token is left out: a variable would hand it to every later step, the agent's included.
  const passedOn = INPUT_LIST.filter(
    ([name, { commands }]) => !commands && name !== 'command' && name !== 'token',
  );
  const typed = { ...implied, ...tidied(given) } as Typed;
  const settings = tidied({
    ...Object.fromEntries(passedOn.map(([name]) => [name, typed[name]])),
    ticket: options.ticket?.toString(),
    run: options.run,
  });
  const claimRefused = claim?.refused === true && claim.settings.ticket === settings.ticket;
  return { options, actionsRun: actionsRunOf(env), settings, claimRefused };
}

function eventTicket({ GITHUB_EVENT_PATH: path }: Environment): string | undefined {
  if (!path || !existsSync(path)) return undefined;
  const { issue, inputs } = event.parse(JSON.parse(readFileSync(path, 'utf8')));
  return (issue && !issue.pull_request ? issue.number : inputs?.ticket)?.toString();
}

function actionsRunOf(env: Environment): ActionsRun | undefined {
  if (!env.GITHUB_RUN_ID) return undefined;
  return {
    id: env.GITHUB_RUN_ID,
    rerun: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
    repository: env.GITHUB_REPOSITORY ?? '',
    event: env.GITHUB_EVENT_NAME ?? '',
    actor: (env.GITHUB_TRIGGERING_ACTOR ?? env.GITHUB_ACTOR ?? '').toLowerCase(),
    ref: env.GITHUB_REF,
    sha: env.GITHUB_SHA,
    runner: env.RUNNER_NAME,
    workflowPath: /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0],
  };
}
