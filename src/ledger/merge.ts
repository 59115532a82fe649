import type { TicketRecord } from '../policy/record.js';
import type { Ticket } from '../policy/ticket.js';

/** A ticket as just read, with the records that it has lost since the ledger saw them. */
export function merged(fresh: Ticket, remembered: Ticket | undefined): Ticket {
  if (remembered?.id !== fresh.id) return fresh;
  const present = new Set(fresh.records.map(({ comment }) => comment));
  const lost = remembered.records.filter(({ comment }) => !present.has(comment)).map(asLost);
  if (lost.length === 0) return fresh;
  return { ...fresh, records: [...lost, ...fresh.records].sort((a, b) => a.posted.at - b.posted.at) };
}

/**
 * Any workflow on the branch can write to the cache, so the ledger alone may never start a run or
 * claim a branch. A lost record keeps only what explains or restrains.
 */
function asLost(record: TicketRecord): TicketRecord {
  const entries = record.entries.filter(({ kind }) => kind !== 'mark' && kind !== 'requeue');
  return { ...record, entries, lost: true };
}
