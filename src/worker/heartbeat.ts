import type { Call } from '../github/session.js';
import { refuseHeartbeat } from '../policy/workers.js';
import { type Outputs, runOf, Visit } from './visit.js';

export async function heartbeat(call: Call): Promise<Outputs> {
  const run = runOf(call);
  const { visit } = await Visit.open(call);
  await visit.check('send a heartbeat for', () => refuseHeartbeat(visit, run));
  await visit.write([visit.record(run, { kind: 'heartbeat', ...visit.stamp })]);
  return visit.finish(`Still working on #${visit.ticket.number}.`);
}
