import { QUOTING, type Entry, type TicketRecord } from '../policy/history/record.js';
import { isImplied, withImpliedEvents, type LabelEvent, type Ticket } from '../policy/history/ticket.js';

/** A ticket as just read, with the records and label events that it has lost since the ledger saw them. */
export function merged(fresh: Ticket, remembered: Ticket | undefined): Ticket {
  if (remembered?.id !== fresh.id || fresh.unreadable) return fresh;
  // A label that is renamed or deleted takes its events along.
  const real = ({ events }: Ticket): LabelEvent[] => events.filter((event) => !isImplied(event));
  const events = new Map(real(remembered).map((event) => [event.id, withoutNote(event)]));
  for (const event of real(fresh)) events.set(event.id, event);
  const whole = events.size === real(fresh).length;
  const ticket = { ...fresh, records: withLost(fresh.records, remembered.records) };
  return whole
    ? ticket
    : { ...ticket, events: withImpliedEvents({ ...fresh, events: [...events.values()] }) };
}

/** The order of comments says who won a race, so GitHub's stands. A lost record keeps its place among the others. */
function withLost(fresh: TicketRecord[], remembered: TicketRecord[]): TicketRecord[] {
  const records = [...fresh];
  let place = 0;
  for (const record of remembered) {
    const index = records.findIndex(({ comment }) => comment === record.comment);
    if (index < 0) records.splice(place++, 0, asLost(record));
    else place = index + 1;
  }
  return records;
}

/** For a ticket that another release stored, which may have let through what this one masks. It gets the text back when it is next read. */
export function withoutQuotes(ticket: Ticket): Ticket {
  const records = ticket.records.map((record) => ({ ...record, entries: record.entries.map(unquoted) }));
  return { ...ticket, title: '', records, events: ticket.events.map(withoutNote) };
}

/**
 * Any workflow on the branch can write to the cache, so the ledger alone may never start a run or claim a branch.
 * And a comment may have been deleted for what it said. A lost record keeps only what counts or restrains.
 */
function asLost(record: TicketRecord): TicketRecord {
  const entries = record.entries.filter(({ kind }) => kind !== 'mark' && kind !== 'requeue').map(unquoted);
  return { ...record, entries, lost: true };
}

function quotingFields(entry: Entry): string[] {
  // A cause is the worker's word, or made from a headline, unless it names an outage that we know.
  const isOurs = 'trouble' in entry && entry.trouble !== 'own';
  return [...(QUOTING[entry.kind] ?? []), ...('cause' in entry && !isOurs ? ['cause'] : [])];
}

function unquoted(entry: Entry): Entry {
  const blanks = Object.fromEntries(quotingFields(entry).map((name) => [name, undefined]));
  return { ...entry, ...blanks };
}

function withoutNote(event: LabelEvent): LabelEvent {
  return event.note === undefined ? event : { ...event, note: undefined };
}
