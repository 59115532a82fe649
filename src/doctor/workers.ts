import { isAgent, labelTriggerOf } from './agents.js';
import { anyEvent, labelled, type Repository } from './events.js';
import type { Scope } from './expression.js';
import { knows, LABEL_SETTINGS, settingsOf } from './settings.js';
import { commandOf, mayRun, type Step, stepsOf } from './steps.js';
import { entryPoints, type Sweep } from './sweeps.js';
import type { Workflow } from './workflow.js';

/** A label that means nothing to any workflow. */
export const OTHER_LABEL = 'some other label';

/** A workflow that works on a sweep's tickets. */
export class Worker {
  /** Its steps, whatever the event. */
  readonly steps: Step[];
  readonly claims: Step[];

  constructor(
    readonly workflow: Workflow,
    readonly home: Repository,
    private readonly workflows: Workflow[],
  ) {
    this.steps = this.stepsOn(anyEvent(home));
    this.claims = this.steps.filter(isClaim);
  }

  stepsOn(event: Scope): Step[] {
    return stepsOf(this.workflow, { scope: event, within: [] }, this.workflows);
  }

  /** The steps that may act when a person adds the last of these labels. */
  startedBy(...labels: string[]): Step[] {
    if (!this.workflow.startsOnLabel) return [];
    const added = labels.at(-1)!.toLowerCase();
    return this.stepsOn(labelled(this, 'other', labels)).filter(
      (step) => mayRun(step) && (labelTriggerOf(step) ?? added) === added,
    );
  }

  /** Whether it tells this label from others. */
  waitsFor(label: string): boolean {
    return this.startedBy(label).length > this.startedBy(OTHER_LABEL).length;
  }
}

export function isClaim(step: Step): boolean {
  return commandOf(step) === 'claim';
}

export function isWork(step: Step): boolean {
  return isClaim(step) || isAgent(step);
}

/** Each sweep's workers: the one it names, those that wait for its queue label, and those that claim. */
export function findWorkers(sweeps: Sweep[], workflows: Workflow[], home: Repository): Map<Sweep, Worker[]> {
  const serves = (worker: Worker, sweep: Sweep): boolean => {
    const queue = sweep.options.labels.queued.toLowerCase();
    const claimsFromQueue = (claim: Step): boolean =>
      settingsOf(claim, home.repository).options.labels.queued.toLowerCase() === queue;
    if (worker.workflow.name === sweep.options['worker-workflow']) return true;
    return knows(sweep, ...LABEL_SETTINGS) && (worker.waitsFor(queue) || worker.claims.some(claimsFromQueue));
  };
  const workers = new Map(sweeps.map((sweep) => [sweep, [] as Worker[]]));
  for (const workflow of entryPoints(workflows)) {
    const worker = new Worker(workflow, home, workflows);
    const served = sweeps.filter((sweep) => serves(worker, sweep));
    // A claim that fits no sweep is held against each, which shows how they differ.
    const owners = served.length === 0 && worker.claims.length > 0 ? sweeps : served;
    for (const sweep of owners) workers.get(sweep)!.push(worker);
  }
  return workers;
}
