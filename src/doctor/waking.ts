import { TICKET_INPUTS } from '../options/inputs.js';
import { type Finding, found, unchecked } from './finding.js';
import { checkRetry } from './retry.js';
import { knows } from './settings.js';
import { placeOfInput } from './steps.js';
import type { Sweep } from './sweeps.js';
import { isWork, type Worker } from './workers.js';
import { FOLDER, type Workflow } from './workflow.js';

/** Whether a ticket that this sweep requeues starts a worker, and only once. */
export function checkWaking(sweep: Sweep, workers: Worker[], workflows: Workflow[]): Finding[] {
  if (!knows(sweep, 'worker-workflow')) return [];
  const name = sweep.options['worker-workflow'];
  if (name === undefined) return checkUndispatched(sweep, workers);

  const worker = workers.find(({ workflow }) => workflow.name === name);
  const workflow = workflows.find((other) => other.name === name);
  // The rest is checked even with no trigger, so that one pass names everything there is to change.
  const rest = worker ? [...checkRetry(worker, sweep, 'dispatch'), ...checkWokenOnce(worker, sweep)] : [];
  if (workflow) return workflow.isYaml ? [...checkTrigger(workflow), ...rest] : [];
  const message = `worker-workflow is ${name}, but there is no ${FOLDER}${name}.`;
  const fix = "Give the file name of the worker's workflow, which must be on the default branch.";
  return [found('worker-missing', placeOfInput(sweep.step, 'worker-workflow'), message, fix)];
}

function checkTrigger(workflow: Workflow): Finding[] {
  if (!workflow.triggers.includes('workflow_dispatch')) {
    const message = `${workflow.name} has no workflow_dispatch trigger, so a sweep cannot start it.`;
    const fix = 'Add workflow_dispatch under on, with an input named ticket.';
    return [found('no-dispatch', workflow.get('on') ?? workflow, message, fix)];
  }
  const ticket = workflow.ticketInput;
  if (ticket === undefined) {
    const trigger = workflow.get('on', 'workflow_dispatch') ?? workflow.get('on');
    const message = `${workflow.name} has no input for the ticket's number.`;
    const fix = `Add an input named one of ${TICKET_INPUTS.join(', ')}.`;
    return [found('no-ticket-input', trigger, message, fix)];
  }
  return workflow
    .inputsOf('workflow_dispatch')
    .filter(
      (input) => input.key !== ticket && input.get('required')?.text === 'true' && !input.get('default'),
    )
    .map((input) => {
      const message = `The input ${input.key} is required, but a sweep gives only ${ticket}.`;
      return found('required-input', input, message, 'Give it a default, or make it optional.');
    });
}

function checkWokenOnce(worker: Worker, { step, token, options }: Sweep): Finding[] {
  if (token === 'default' || worker.startedBy(options.labels.queued).length === 0) return [];
  const message = `A label that the sweep adds with its token starts ${worker.workflow.name}, and the dispatch starts it again.`;
  const fix = 'Leave out worker-workflow, or token.';
  return [found('woken-twice', placeOfInput(step, 'worker-workflow'), message, fix)];
}

function checkUndispatched(sweep: Sweep, workers: Worker[]): Finding[] {
  const { step, token, options } = sweep;
  const queue = options.labels.queued;
  if (workers.length === 0) {
    const message = `No workflow here claims a ticket or waits for the label "${queue}".`;
    const fix = 'Set worker-workflow, unless your worker polls for the label.';
    return [unchecked('no-worker', step?.part, message, fix)];
  }

  const onLabel = workers.filter(({ workflow }) => workflow.startsOnLabel);
  if (token !== 'default' && onLabel.length > 0)
    return onLabel.flatMap((worker) => checkRetry(worker, sweep, 'label'));
  if (!step) return [];

  const polls = workers.some(({ workflow }) => workflow.triggers.includes('schedule'));
  const handsOn = /outputs\W+requeued/.test(step.part.source.text);
  if (polls || handsOn) return [];

  // A workflow that only reacts to the label, say with a chat message, may stand beside a worker that polls.
  const working = workers.find(({ steps }) => steps.some(isWork));
  const { workflow } = working ?? workers[0]!;
  const why = workflow.startsOnLabel
    ? 'a label that the default token adds starts no workflow'
    : 'no label starts it';
  const message = `The sweep does not dispatch ${workflow.name}, and ${why}.`;
  const fix = `Give the sweep worker-workflow: ${workflow.name}.`;
  return [(working ? found : unchecked)('not-woken', step.part, message, fix)];
}
