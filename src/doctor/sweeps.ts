import { INPUTS } from '../options/inputs.js';
import type { Options } from '../options/options.js';
import { anyEvent, type Repository, type Token } from './events.js';
import { Unknown } from './expression.js';
import { found, unchecked } from './finding.js';
import { type Settings, SETTINGS, settingsOf } from './settings.js';
import { commandOf, inputOf, isOn, mayRun, placeOfInput, type Step, stepsOf, tokenOf } from './steps.js';
import type { Workflow } from './workflow.js';

export interface Sweep extends Settings {
  /** Left out when no workflow here sweeps, and the invocation's inputs stand in. */
  step?: Step;
  token: Token;
}

export interface Files extends Repository {
  /** The text of each file in `.github/workflows`, by its name. */
  workflows: Record<string, string>;
  options: Options;
  /** The names of the inputs that this invocation really gave. They win over those in the files. */
  given: string[];
}

/** The sweeps of this repository. There is always one. */
export function findSweeps(workflows: Workflow[], invocation: Files): Sweep[] {
  const { options, given, repository } = invocation;
  const overrides = Object.fromEntries(
    SETTINGS.filter((name) => given.includes(name)).map((name) => [name, [options[name]].flat().join('\n')]),
  );
  const steps = entryPoints(workflows)
    .flatMap((workflow) => stepsOf(workflow, { scope: anyEvent(invocation), within: [] }, workflows))
    .filter((step) => commandOf(step) === 'sweep' && mayRun(step) && covers(step, repository) !== false);
  // A preview beside the real sweep wakes nobody, and may rightly lack its permissions.
  const live = steps.filter((step) => !isOn(step, 'dry-run'));
  if (steps.length === 0) return [standIn(settingsOf(undefined, repository, overrides), invocation)];

  return (live.length > 0 ? live : steps).map((step) => {
    const sweep = { ...settingsOf(step, repository, overrides), step, token: tokenOf(step) };
    const covered = covers(step, repository);
    if (!(covered instanceof Unknown)) return sweep;
    const message = `repository depends on ${covered.source}, so this sweep may be for another repository.`;
    const fix = "Run doctor for each of its repositories, with the sweep's settings.";
    const finding = unchecked('computed-setting', placeOfInput(step, 'repository'), message, fix);
    return { ...sweep, unknown: [...SETTINGS], findings: [finding] };
  });
}

/** A workflow that can only be called is examined through its callers. */
export function entryPoints(workflows: Workflow[]): Workflow[] {
  return workflows.filter(
    ({ isYaml, triggers }) => isYaml && triggers.some((name) => name !== 'workflow_call'),
  );
}

function covers(step: Step, repository: string): boolean | Unknown {
  const listed = inputOf(step, 'repository');
  if (listed instanceof Unknown) return listed;
  const wanted = [repository, repository.replace(/\/.*/, '/*')].map((name) => name.toLowerCase());
  const names = INPUTS.repository.value.schema.safeParse(listed.toLowerCase()).data ?? [];
  return listed === '' || names.some((name) => wanted.includes(name));
}

function standIn(settings: Settings, { options, given }: Files): Sweep {
  // A list is swept from elsewhere, and the default token reaches only its own repository.
  if (options.repositories) return { ...settings, token: 'other' };
  const sweep = { ...settings, token: 'default' as const };
  // With the program, or from another repository, this very invocation is the sweep.
  if (options.command === 'sweep') return sweep;
  const message = 'No workflow in this repository sweeps, so nothing here retries a ticket.';
  const fix = "Add the sweep's workflow. If the sweep runs elsewhere, give doctor its settings.";
  // Someone who gives one of the sweep's settings is taken to have given them all.
  const unknown = SETTINGS.some((name) => given.includes(name)) ? [] : [...SETTINGS];
  return { ...sweep, unknown, findings: [found('no-sweep', undefined, message, fix)] };
}
