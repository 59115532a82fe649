import type { TicketRecord } from '../policy/record.js';
import type { Ticket } from '../policy/ticket.js';

/** A ticket as just read, with the records that it has lost since the ledger saw them. */
export function merged(fresh: Ticket, remembered: Ticket | undefined): Ticket {
  if (remembered?.id !== fresh.id) return fresh;
  // Each keeps its place, since the order of comments says which of two claims won.
  const records = new Map(remembered.records.map((record) => [record.comment, asLost(record)]));
  for (const record of fresh.records) records.set(record.comment, record);
  return { ...fresh, records: [...records.values()] };
}

/**
 * Any workflow on the branch can write to the cache, so the ledger alone may never start a run or
 * claim a branch. A lost record keeps only what explains or restrains.
 */
function asLost(record: TicketRecord): TicketRecord {
  const entries = record.entries.filter(({ kind }) => kind !== 'mark' && kind !== 'requeue');
  return { ...record, entries, lost: true };
}
