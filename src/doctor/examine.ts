import { checkAgreement, checkCheckout } from './agreement.js';
import { type Finding, found, unchecked } from './finding.js';
import { checkSweepPermissions, checkWorkerPermissions } from './permissions.js';
import { knows, type Setting } from './settings.js';
import { placeOfInput } from './steps.js';
import { findSweeps, type Files, type Sweep } from './sweeps.js';
import { checkOtherLabels, checkWaking } from './waking.js';
import { findWorkers } from './workers.js';
import { type Part, type Workflow, workflowsOf } from './workflow.js';

export type { Finding };

export interface Setup extends Files {
  /** Of the queue label in `options`. */
  queueLabelExists: boolean;
  /** Every name that `base-checks` could match on the base in `options`. Left out if unknown. */
  checkNames?: string[];
}

const LEVELS = ['fail', 'warn', 'unchecked'];

/** All that could keep a retry from reaching its worker, failures first. */
export function examine(setup: Setup): Finding[] {
  const workflows = workflowsOf(setup.workflows);
  const readable = workflows.filter(({ syntaxError }) => !syntaxError);
  const sweeps = findSweeps(readable, setup);
  const findings = [...findWorkers(sweeps, readable, setup)].flatMap(([sweep, workers]) => {
    const steps = workers.flatMap((worker) => worker.steps);
    return [
      ...sweep.findings,
      ...workflows.flatMap((workflow) => checkSyntax(workflow, sweep)),
      ...checkWaking(sweep, workers, workflows),
      ...checkSweepPermissions(sweep, steps),
      ...checkWorkerPermissions(steps),
      ...workers.flatMap((worker) => [
        ...checkAgreement(worker, sweep),
        ...checkCheckout(worker, sweep),
        ...checkOtherLabels(worker, sweep),
      ]),
      ...checkQueueLabel(sweep, setup),
      ...checkBaseChecks(sweep, setup),
    ];
  });
  const distinct = new Map(findings.map((finding) => [JSON.stringify(finding), finding]));
  return [...distinct.values()].sort(
    (one, other) =>
      LEVELS.indexOf(one.level) - LEVELS.indexOf(other.level) ||
      (one.file ?? '').localeCompare(other.file ?? '') ||
      (one.line ?? 0) - (other.line ?? 0),
  );
}

function checkSyntax({ name, content, syntaxError }: Workflow, { options }: Sweep): Finding[] {
  const concerned = name === options['worker-workflow'] || /^[^#\n]*\/orion-retry@/im.test(content);
  if (!syntaxError || !concerned) return [];
  const message = `${name} is not valid YAML: ${syntaxError.message}.`;
  const fix = 'Correct the file.';
  return [found('invalid-yaml', syntaxError, message, fix)];
}

function placeOfSetting({ step }: Sweep, name: Setting): Part | undefined {
  return step && placeOfInput(step, name);
}

function checkQueueLabel(sweep: Sweep, { options, queueLabelExists }: Setup): Finding[] {
  const label = sweep.options.labels.queued;
  const lookedUp = label.toLowerCase() === options.labels.queued.toLowerCase();
  if (!knows(sweep, 'label-prefix', 'queue-label') || (lookedUp && queueLabelExists)) return [];
  const place = placeOfSetting(sweep, sweep.options['queue-label'] ? 'queue-label' : 'label-prefix');
  if (!lookedUp) {
    const message = `The label "${label}" was not looked up.`;
    return [unchecked('queue-label', place, message, 'Give it to doctor as queue-label.')];
  }
  const message = `The repository has no label "${label}", so nobody can queue a ticket.`;
  const fix = 'Create it, or set queue-label to the label that starts your worker.';
  return [found('queue-label', place, message, fix)];
}

function checkBaseChecks(sweep: Sweep, { options, defaultBranch, checkNames }: Setup): Finding[] {
  const wanted = sweep.options['base-checks'];
  if (!wanted || !knows(sweep, 'base-checks', 'base-branch')) return [];
  const place = placeOfSetting(sweep, 'base-checks');
  const base = sweep.options['base-branch'] ?? defaultBranch;
  const fix = 'Use the name of a workflow, a job or a commit status, as a commit of the base shows it.';
  if (!checkNames || base !== (options['base-branch'] ?? defaultBranch))
    return [unchecked('base-checks', place, `The checks of ${base} were not read.`, fix)];
  return wanted
    .filter((name) => !checkNames.some((other) => other.toLowerCase() === name.toLowerCase()))
    .map((name) => found('base-checks', place, `"${name}" in base-checks matches no check on ${base}.`, fix));
}
