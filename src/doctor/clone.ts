import { type Finding, found } from './finding.js';
import { actionOf, commandOf, inputOf, isOn, mayRun, type Step } from './steps.js';
import { isClaim, type Worker } from './workers.js';

/** `claim` with `checkout` and `publish` work in the job's clone, in that order. */
export function checkClone(worker: Worker): Finding[] {
  const steps = worker.steps.filter(mayRun);
  return steps.flatMap((step, index) => {
    const publishes = commandOf(step) === 'publish';
    if (!publishes && !(isClaim(step) && isOn(step, 'checkout'))) return [];
    const inJob = ({ job }: Step): boolean => job === step.job;
    const [before, after] = [steps.slice(0, index).filter(inJob), steps.slice(index).filter(inJob)];
    if (publishes && !before.some(isClaim) && after.some(isClaim)) {
      const message = 'publish comes before claim, when the run has not yet taken the ticket.';
      return [
        found('publish-first', step.part, message, 'Put claim before the agent, and publish after it.'),
      ];
    }
    if (before.some(mayClone)) return [];
    const message = `${publishes ? 'publish' : 'claim with checkout'} needs a clone, and no earlier step of its job makes one.`;
    return [found('no-clone', step.part, message, 'Put actions/checkout before it, with no path.')];
  });
}

function mayClone(step: Step): boolean {
  const action = actionOf(step);
  if (action !== 'actions/checkout')
    return (
      /checkout|clone|^\$\//.test(action) || /\b(clone|git init)\b/.test(step.part.get('run')?.text ?? '')
    );
  const path = inputOf(step, 'path');
  return typeof path !== 'string' || ['', '.', './'].includes(path);
}
