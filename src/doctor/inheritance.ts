import { uniqBy } from 'es-toolkit';
import type { InputName } from '../options/inputs.js';
import { type Options, overlaid, tidied, type Typed } from '../options/options.js';
import { Unknown } from './expression.js';
import { LABEL_SETTINGS } from './settings.js';
import { inputOf, type Step } from './steps.js';
import { findSweeps, type Files } from './sweeps.js';
import { Worker } from './workers.js';
import { workflowsOf } from './workflow.js';

/** What a command takes over from the step that sweeps the repository. */
export interface Inheritance {
  options: Options;
  /** The workflow that has that step. */
  file?: string;
  taken: InputName[];
  /** The settings that only a run can work out, with what each depends on. */
  computed: [name: InputName, source: string][];
}

/**
 * One for each sweep that the invocation may mean, the likeliest first. There is always one.
 * @param names the settings to take, unless the invocation gives them itself
 */
export function inheritedSettings(names: readonly InputName[], files: Files): Inheritance[] {
  const queueOf = ({ options }: { options: Options }): string => options.labels.queued.toLowerCase();
  const sweeps = findSweeps(workflowsOf(files.workflows), { ...files, given: [] });
  const alike = sweeps.find((sweep) => queueOf(sweep) === queueOf(files));
  const namesLabels = LABEL_SETTINGS.some((name) => files.given.includes(name));
  const meant = namesLabels ? [alike] : uniqBy(alike ? [alike, ...sweeps] : sweeps, queueOf);
  return meant.map((sweep) => inherit(names, sweep?.step, files));
}

function inherit(names: readonly InputName[], step: Step | undefined, files: Files): Inheritance {
  const { options, given } = files;
  const nothing = { options, taken: [], computed: [] };
  if (!step) return nothing;

  const typed: Typed = {};
  const computed: Inheritance['computed'] = [];
  for (const name of names.filter((name) => !given.includes(name))) {
    const value = inputOf(step, name);
    if (value instanceof Unknown) computed.push([name, value.source]);
    else typed[name] = value;
  }
  try {
    const taken = Object.keys(tidied(typed)) as InputName[];
    return { options: overlaid(options, typed), file: step.part.file, taken, computed };
  } catch {
    // A sweep with a bad value does not run, and says so itself.
    return nothing;
  }
}

/** Whether the workflow of this name is there, and does nothing when a person adds the queue label. */
export function needsDispatch(name: string, files: Files): boolean {
  const workflows = workflowsOf(files.workflows);
  const workflow = workflows.find((other) => other.name === name);
  if (!workflow?.isYaml) return false;
  return new Worker(workflow, files, workflows).startedBy(files.options.labels.queued).length === 0;
}
