/** Puts the end of an attempt on its ticket, for `report`, the post step and a claim that defers. */
import { isEqual } from 'es-toolkit';
import { load } from '../../on-demand.js';
import { lateReport } from '../../policy/decide/workers.js';
import { LABEL_OF } from '../../policy/history/history.js';
import type { Entry, EntryOf } from '../../policy/history/record.js';
import { showState } from '../../policy/write/labels.js';
import { refusalText } from '../../report/refusals.js';
import type { CommandContext, Result } from '../context.js';
import { runOf, type TicketSession } from './ticket-session.js';

export type Told = Omit<EntryOf<'report'>, 'kind' | 'at'>;

export async function costOf({ options, agentResult }: CommandContext): Promise<number | undefined> {
  if (options['cost-usd'] !== undefined) return options['cost-usd'];
  const result = await agentResult?.();
  return result ? (await load.result()).costIn(result) : undefined;
}

/** @param more `pullAt` is for a report from CI, and `also` goes on record with the report */
export async function tell(
  state: TicketSession,
  told: Told,
  { pullAt, also = [] }: { pullAt?: number; also?: Entry[] } = {},
): Promise<Result> {
  const { ticket, history, session } = state;
  const { context, tracker } = session;
  const run = runOf(context);
  const { outcome } = told;
  if (ticket.locked || ticket.unreadable)
    state.refuse('report on', refusalText(ticket.locked ? 'locked' : 'unreadable'));

  const { rerun = 1, trigger } = context.actionsRun ?? {};
  const late = lateReport(state, { run, pullAt, isRerun: Math.max(rerun, trigger?.rerun ?? 1) > 1 }, outcome);
  // A run that CI overtakes is still alive, and keeps the ticket from a retry until it has ended.
  const replaces =
    late || pullAt !== undefined || history.holder?.run.id === run.id ? undefined : history.holder?.run.id;
  const record = isOnRecord(state, told, late !== undefined)
    ? []
    : [state.record(run, { kind: 'report', ...state.stamp, ...told, late: late && true, replaces }, ...also)];
  if (late) {
    await state.write(record);
    return state.finish(`The report on #${ticket.number} changes nothing: ${refusalText(late)}.`, {
      counted: false,
    });
  }

  // On a paused ticket the record is enough: a sweep moves the labels once the pause ends.
  const frozen = ticket.labels.includes('paused') || (!ticket.open && outcome !== 'done');
  const label = LABEL_OF[outcome];
  const releases = outcome === 'done' && history.marks.length === 0 && !history.hold?.byPerson;
  // The review label is what keeps the ticket in sight, however late the next sweep comes.
  const inReview = outcome === 'done' && ticket.open && history.published.length > 0;
  const labels = frozen
    ? []
    : showState(state, label ?? (inReview ? 'review' : undefined), releases ? ['needs-you'] : []);
  // Finding the ticket and creating its label each took CI a request. One is won back by sending the two writes together.
  if (pullAt !== undefined && label && !tracker.hasLabel(label)) await state.write(record, labels);
  // No sweep lists a ticket without a label, so one that has none gets it first.
  else await state.write(history.standing || !label ? [...record, ...labels] : [...labels, ...record]);
  return state.finish(`Reported #${ticket.number} as ${outcome}.`, { counted: true });
}

/** Whether this run's last entry says just this, and nothing has happened to the ticket that it should answer. */
function isOnRecord({ ticket, history, session }: TicketSession, told: Told, late: boolean): boolean {
  const { id } = runOf(session.context);
  const last = ticket.records
    .findLast(({ run }) => run?.id === id)
    ?.entries.findLast(({ kind }) => kind !== 'diagnosis');
  if (last?.kind !== 'report' || (!late && history.attempts.at(-1)?.end?.at !== last.at)) return false;
  return Object.entries(told).every(([name, value]) => isEqual(last[name as keyof Told], value));
}
