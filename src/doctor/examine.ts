import { sortBy, uniqBy } from 'es-toolkit';
import { checkAgreement, checkCheckout } from './agreement.js';
import { checkClone } from './clone.js';
import { type Finding, found, unchecked } from './finding.js';
import { checkCancelling, checkOtherLabels, checkOwnLabel, checkRivals } from './labelling.js';
import { checkOutputs } from './outputs.js';
import { checkSweepPermissions, checkWorkerPermissions } from './permissions.js';
import { checkPublishing } from './publishing.js';
import { knows } from './settings.js';
import { inputOf, isOn, placeOfInput, type Step } from './steps.js';
import { findSweeps, type Files, type Sweep } from './sweeps.js';
import { checkSyntax } from './syntax.js';
import { checkWaking } from './waking.js';
import { findWorkers } from './workers.js';
import { type Workflow, workflowsOf } from './workflow.js';

export interface Setup extends Files {
  /** Of the queue label in `options`. */
  queueLabelExists: boolean;
  /** Every name that `base-checks` could match on the base in `options`. Left out if unknown. */
  checkNames?: string[];
  /** The sweeps' base branches that the repository does not have. */
  missingBranches?: string[];
}

const LEVELS = ['fail', 'warn', 'unchecked'];

/** All that could keep a retry from reaching its worker, failures first. */
export function examine(setup: Setup): Finding[] {
  const workflows = workflowsOf(setup.workflows);
  const sweeps = findSweeps(workflows, setup);
  const findings = [...findWorkers(sweeps, workflows, setup)].flatMap(([sweep, workers]) => {
    const steps = workers.flatMap((worker) => worker.steps);
    return [
      ...sweep.findings,
      ...workflows.filter((workflow) => concerns(workflow, sweep, steps)).flatMap(checkSyntax),
      ...checkWaking(sweep, workers, workflows),
      ...checkSweepPermissions(sweep, steps),
      ...checkWorkerPermissions(steps),
      ...checkRivals(workers, sweep),
      ...workers.flatMap((worker) => [
        ...checkAgreement(worker, sweep),
        ...checkCheckout(worker, sweep),
        ...checkClone(worker),
        ...checkOutputs(worker),
        ...checkPublishing(worker, sweep),
        ...checkOwnLabel(worker, sweep),
        ...checkOtherLabels(worker, sweep),
        ...checkCancelling(worker, sweep),
      ]),
      ...checkQueueLabel(sweep, setup),
      ...checkBase(sweep, setup),
      ...checkBaseChecks(sweep, setup),
      ...checkLive(sweep),
      ...checkSchedule(sweeps),
    ];
  });
  const distinct = uniqBy(findings, (finding) => JSON.stringify(finding));
  return sortBy(distinct, [({ level }) => LEVELS.indexOf(level), ({ file = '' }) => file, 'line']);
}

function concerns({ name, file, content }: Workflow, { options }: Sweep, workerSteps: Step[]): boolean {
  const isWorker = name === options['worker-workflow'] || workerSteps.some(({ part }) => part.file === file);
  return isWorker || /^[^#\n]*\/orion-retry@/im.test(content);
}

function checkQueueLabel(sweep: Sweep, { options, queueLabelExists }: Setup): Finding[] {
  const label = sweep.options.labels.queued;
  const lookedUp = label.toLowerCase() === options.labels.queued.toLowerCase();
  if (!knows(sweep, 'label-prefix', 'queue-label') || (lookedUp && queueLabelExists)) return [];
  const place = placeOfInput(sweep.step, sweep.options['queue-label'] ? 'queue-label' : 'label-prefix');
  if (!lookedUp) {
    const message = `The label "${label}" was not looked up.`;
    return [unchecked('queue-label', place, message, 'Give it to doctor as queue-label.')];
  }
  const message = `The repository has no label "${label}", so nobody can queue a ticket.`;
  const fix = 'Create it, or set queue-label to the label that starts your worker.';
  return [found('queue-label', place, message, fix)];
}

function checkLive({ step }: Sweep): Finding[] {
  if (!step || !(isOn(step, 'dry-run') || inputOf(step, 'max-runs-per-day') === '0')) return [];
  const [name, value] = isOn(step, 'dry-run') ? ['dry-run', 'on'] : ['max-runs-per-day', 'at 0'];
  const message = `The sweep has ${name} ${value}, so it retries nothing.`;
  return [found('dry-run', placeOfInput(step, name), message, 'Take it out when retries should start.')];
}

/** One that a person starts may stand beside one on a schedule. */
function checkSchedule(sweeps: Sweep[]): Finding[] {
  const triggers = sweeps.flatMap(({ step }) => step?.within[0]?.part.get('on') ?? []);
  if (!triggers[0] || triggers.some(({ names }) => names.includes('schedule'))) return [];
  const message = 'No schedule starts the sweep, so a retry that is due waits until something else does.';
  return [found('no-schedule', triggers[0], message, 'Add schedule under on.')];
}

function checkBase(sweep: Sweep, { missingBranches }: Setup): Finding[] {
  const base = sweep.options['base-branch'];
  if (!base || !missingBranches?.includes(base)) return [];
  const message = `The repository has no branch ${base}, so every sweep fails.`;
  const fix = "Name the branch that the agent's work starts from.";
  return [found('base-missing', placeOfInput(sweep.step, 'base-branch'), message, fix)];
}

function checkBaseChecks(sweep: Sweep, { options, defaultBranch, checkNames }: Setup): Finding[] {
  const wanted = sweep.options['base-checks'];
  if (!wanted || !knows(sweep, 'base-checks', 'base-branch')) return [];
  const place = placeOfInput(sweep.step, 'base-checks');
  const base = sweep.options['base-branch'] ?? defaultBranch;
  const fix = 'Use the name of a workflow, a job or a commit status, as a commit of the base shows it.';
  if (!checkNames || base !== (options['base-branch'] ?? defaultBranch))
    return [unchecked('base-checks', place, `The checks of ${base} were not read.`, fix)];
  return wanted
    .filter((name) => !checkNames.some((other) => other.toLowerCase() === name.toLowerCase()))
    .map((name) => found('base-checks', place, `"${name}" in base-checks matches no check on ${base}.`, fix));
}
