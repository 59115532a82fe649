import type { Call } from '../github/session.js';
import { refuseRequeue } from '../policy/workers.js';
import { relabel } from '../policy/writes.js';
import { type Outputs, Visit } from './visit.js';

/** A person's "try now". */
export async function requeue(call: Call): Promise<Outputs> {
  const { visit } = await Visit.open(call);
  const { workerWorkflow } = visit.session.repository.rules;
  await visit.check('requeue', (scene) => refuseRequeue(visit, scene));
  await visit.write([
    {
      do: 'record',
      writer: 'requeue',
      entries: [{ kind: 'requeue', ...visit.stamp, dispatch: workerWorkflow !== undefined }],
    },
    ...relabel(visit, workerWorkflow, 'requeue'),
  ]);
  const { number } = visit.ticket;
  return visit.finish(`Requeued #${number} with fresh budgets.`, { requeued: [number] });
}
