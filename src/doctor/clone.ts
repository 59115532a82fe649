import { type Finding, found, suspected } from './finding.js';
import { isVital } from './retry.js';
import { actionOf, commandOf, inputOf, isOn, mayRun, readsOutput, type Step, textOf } from './steps.js';
import { isClaim, isWork, type Worker } from './workers.js';

const SWITCHES = /\b(git|gh)\b.*\b(switch|checkout)\b/;
/** As in `${{ github.workspace }}/tools`. */
const SUBFOLDER = /\}\/\w/;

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
      const fix = 'Put claim before the agent, and publish after it.';
      return [found('publish-first', step.part, message, fix)];
    }
    if (before.some(mayClone)) return publishes ? [] : checkBranchKept(after);
    const message = `${publishes ? 'publish' : 'claim with checkout'} needs a clone, and no earlier step of its job makes one.`;
    return [found('no-clone', step.part, message, 'Put actions/checkout before it, with no path.')];
  });
}

/** @param steps those of its job */
export function checkBranch(publish: Step, steps: Step[]): Finding[] {
  const mayCheckOut = (step: Step) => isOn(step, 'checkout') || typeof inputOf(step, 'checkout') !== 'string';
  if (steps.filter(isClaim).some(mayCheckOut)) return [];
  const mayTake = (step: Step) => readsOutput(step, 'branch', 'pull-request') || SWITCHES.test(textOf(step));
  const maySwitch = steps.some((step) => actionOf(step).startsWith('./') || mayTake(step));
  const message = "No claim in its job checks out the ticket's branch, so publish cannot push a retry to it.";
  const fix = 'Put claim with checkout: true, the agent and publish in one job.';
  return [(maySwitch ? suspected : found)('no-checkout', publish.part, message, fix)];
}

/** @param steps from `claim` on. A checkout does no harm once the work is published. */
function checkBranchKept(steps: Step[]): Finding[] {
  const published = steps.findIndex((step) => commandOf(step) === 'publish');
  const lastWork = steps.findLastIndex((step) => isWork(step) || isVital(step));
  const working = steps.slice(0, published < 0 ? lastWork : published);
  const again = working.find((step) => actionOf(step) === 'actions/checkout' && mayClone(step));
  if (!again) return [];
  const report = again.part.get('if') || typeof inputOf(again, 'path') !== 'string' ? suspected : found;
  const message = "This checkout takes the clone off the ticket's branch, where claim has put it.";
  return [report('no-checkout', again.part, message, 'Move it before claim, or give it a path.')];
}

function mayClone(step: Step): boolean {
  const action = actionOf(step);
  const script = step.part.get('run')?.text ?? '';
  if (action !== 'actions/checkout')
    return /checkout|clone|^\$\//.test(action) || /\b(clone|git init)\b/.test(script);
  const path = inputOf(step, 'path');
  if (typeof path === 'string') return ['', '.', './'].includes(path);
  return !SUBFOLDER.test(step.part.get('with', 'path')!.text);
}
