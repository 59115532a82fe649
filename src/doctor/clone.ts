import { type Finding, found, suspected } from './finding.js';
import { isVital } from './retry.js';
import { actionOf, commandOf, inputOf, isOn, mayRun, type Step } from './steps.js';
import { isClaim, isWork, type Worker } from './workers.js';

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
    if (before.some(mayClone)) return publishes ? [] : checkBranchKept(after);
    const message = `${publishes ? 'publish' : 'claim with checkout'} needs a clone, and no earlier step of its job makes one.`;
    return [found('no-clone', step.part, message, 'Put actions/checkout before it, with no path.')];
  });
}

/** @param steps from `claim` on. A checkout does no harm once the work is published. */
function checkBranchKept(steps: Step[]): Finding[] {
  const end = steps.findIndex((step) => commandOf(step) === 'publish');
  const working = steps.slice(
    0,
    end < 0 ? steps.findLastIndex((step) => isWork(step) || isVital(step)) : end,
  );
  const again = working.find((step) => actionOf(step) === 'actions/checkout' && mayClone(step));
  if (!again) return [];
  const report = again.part.get('if') || typeof inputOf(again, 'path') !== 'string' ? suspected : found;
  const message = "This checkout takes the clone off the ticket's branch, where claim has put it.";
  return [report('no-checkout', again.part, message, 'Move it before claim, or give it a path.')];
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
