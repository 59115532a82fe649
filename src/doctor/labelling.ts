/** What happens when a person adds a label. */
import { labelled } from './events.js';
import { expand } from './expression.js';
import { type Finding, found, unchecked } from './finding.js';
import { knows, LABEL_SETTINGS } from './settings.js';
import type { Step } from './steps.js';
import type { Sweep } from './sweeps.js';
import { isWork, OTHER_LABEL, type Worker } from './workers.js';

/** Every label that anyone adds starts such a worker, and spends a run. */
export function checkOtherLabels(worker: Worker, { options }: Sweep): Finding[] {
  const queue = options.labels.queued;
  const started = worker
    .startedBy(queue, OTHER_LABEL)
    .filter((step) => isWork(step) || !worker.steps.some(isWork));
  const step = started.find(({ obstacle }) => !obstacle) ?? started[0];
  if (!step) return [];
  const { name } = worker.workflow;
  const test = `github.event.label.name == '${queue.replaceAll("'", "''")}'`;
  const fix = `Join (github.event_name != 'issues' || ${test}) to the job's if with &&.`;
  const { at = step.job, doubt } = step.obstacle ?? {};
  // A workflow in another repository may test the label itself.
  const source = doubt?.source ?? step.job.get('uses')?.text;
  if (!source) {
    const message = `Any label added to a queued ticket starts ${name}.`;
    return [found('any-label', step.job.get('if') ?? step.job, message, fix)];
  }
  return [unchecked('any-label', at, `Whether other labels start ${name} depends on ${source}.`, fix)];
}

/** A dispatch gets past the label test, so no retry shows that it is for another label. */
export function checkOwnLabel(worker: Worker, sweep: Sweep): Finding[] {
  const { workflow } = worker;
  const queue = sweep.options.labels.queued;
  if (!knows(sweep, ...LABEL_SETTINGS) || !workflow.startsOnLabel || worker.startedBy(queue)[0]) return [];
  const message = `Adding the queue label "${queue}" does not start ${workflow.name}.`;
  const fix = "Test for it in the job's if, or give claim and the sweep the worker's label as queue-label.";
  return [found('other-label', worker.steps[0]?.job.get('if') ?? workflow.get('on'), message, fix)];
}

/** A run joins its workflow's concurrency group before any `if` is read, so one that is skipped cancels too. */
export function checkCancelling(worker: Worker, { options }: Sweep): Finding[] {
  const { workflow } = worker;
  const [group, cancels] = ['group', 'cancel-in-progress'].map((key) => workflow.get('concurrency', key));
  if (!group || !cancels || !workflow.startsOnLabel) return [];
  const queue = options.labels.queued;
  const working = labelled(worker, 'other', [queue]);
  const later = labelled(worker, 'other', [queue, OTHER_LABEL]);
  const isShared = expand(group.text, working) === expand(group.text, later);
  if (!isShared || expand(cancels.text, later) !== 'true') return [];
  const message = 'Any label that someone adds to the issue cancels the run that is working on it.';
  const fix = "Move concurrency from the workflow to the agent's job, or take out cancel-in-progress.";
  return [found('label-cancels', cancels, message, fix)];
}

export function checkRivals(workers: Worker[], { options }: Sweep): Finding[] {
  const queue = options.labels.queued;
  const works = (step: Step): boolean => isWork(step) && !step.obstacle;
  const [first, ...others] = workers.filter((worker) => worker.startedBy(queue).some(works));
  return others.map(({ workflow }) => {
    const message = `The label "${queue}" starts both ${first!.workflow.name} and ${workflow.name}.`;
    return found('two-workers', workflow.get('on'), message, 'Give each its own label and its own sweep.');
  });
}
