import { expressionsIn, holds } from './expression.js';
import { type Finding, found, suspected } from './finding.js';
import { isVital } from './retry.js';
import { mayRun, type Step, textOf } from './steps.js';
import { isClaim, type Worker } from './workers.js';

export const OUTPUTS = 'ticket attempt failures context task needs-agent branch pull-request'.split(' ');

/** GitHub takes an output that does not exist for an empty one. */
export function checkOutputs({ steps, claims }: Worker): Finding[] {
  return steps.flatMap((step, index) => {
    if (!claims.some(({ job }) => job === step.job) || !mayRun(step)) return [];
    const condition = step.part.get('if')?.text ?? '';
    const reads = [condition, ...expressionsIn(textOf(step))]
      .join(' ')
      .matchAll(/\bsteps\.([\w-]+)\.outputs\.([\w-]+)/g);
    return [...reads].flatMap(([text, id = '', name = '']) => {
      const hasId = ({ part }: Step): boolean => part.get('id')?.text.toLowerCase() === id.toLowerCase();
      const source = steps.slice(0, index).find((other) => other.job === step.job && hasId(other));
      if (source && (!isClaim(source) || OUTPUTS.includes(name.toLowerCase()))) return [];
      const message = `${text} is always empty, because ${source ? 'claim has no such output' : 'no earlier step has that id'}.`;
      const fix = source ? `Use one of ${OUTPUTS.join(', ')}.` : `Give the step that sets it id: ${id}.`;
      const stops = name === 'task' || holds(condition.replaceAll(text, 'null'), step.scope, true) === false;
      return [(stops && isVital(step) ? found : suspected)('no-output', step.part, message, fix)];
    });
  });
}
