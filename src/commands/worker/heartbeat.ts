import { refuseHeartbeat } from '../../policy/decide/workers.js';
import type { CommandContext, Result } from '../context.js';
import { runOf, TicketSession } from './ticket-session.js';

export async function heartbeat(context: CommandContext): Promise<Result> {
  const run = runOf(context);
  const state = await TicketSession.open(context);
  await state.check('send a heartbeat for', () => refuseHeartbeat(state, run));
  await state.write([state.record(run, { kind: 'heartbeat', ...state.stamp })]);
  return state.finish(`Still working on #${state.ticket.number}.`);
}
