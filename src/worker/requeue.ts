import type { Call } from '../github/session.js';
import { refuseRequeue } from '../policy/workers.js';
import { intentOn, relabel } from '../policy/writes.js';
import { type Outputs, Visit } from './visit.js';

/** A person's "try now". */
export async function requeue(call: Call): Promise<Outputs> {
  const { visit } = await Visit.open(call);
  const { session } = visit;
  await visit.check('requeue', (scene) => refuseRequeue(visit, scene));
  await visit.write([
    { do: 'record', writer: 'requeue', entries: [{ kind: 'requeue', ...intentOn(visit, session.scene) }] },
    ...relabel(visit, session.repository.rules.workerWorkflow, 'requeue'),
  ]);
  const { number } = visit.ticket;
  return visit.finish(`Requeued #${number} with fresh budgets.`, { requeued: [number] });
}
