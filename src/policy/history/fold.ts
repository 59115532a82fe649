import type { Rules } from '../rules.js';
import { Draft } from './draft.js';
import { EntryReader } from './entry-reader.js';
import type { History } from './history.js';
import { LabelReader } from './label-reader.js';
import type { Entry, TicketRecord } from './record.js';
import type { Ticket } from './ticket.js';
import { timelineOf } from './timeline.js';

/**
 * Folds a ticket's label events and records into its history.
 *
 * Label events alone open attempts that spend a budget, and nobody can edit those. Records add detail.
 * That is why a lost record can cost a ticket an attempt, and can never give it one.
 */
export function historyOf(ticket: Ticket, rules: Pick<Rules, 'trusted' | 'baseBranch'>): History {
  const draft = new Draft(rules);
  const labels = new LabelReader(draft);
  const entries = new EntryReader(draft, rules.baseBranch);
  for (const moment of timelineOf(ticket)) {
    if ('event' in moment) labels.read(moment.event, moment.place);
    else entries.read(moment);
  }
  return draft.history;
}

/** The history that a ticket will have once a sweep has recorded this entry. */
export function historyWith(
  entry: Entry,
  ticket: Ticket,
  rules: Pick<Rules, 'trusted' | 'baseBranch'>,
): History {
  const record: TicketRecord = { writer: 'sweep', entries: [entry], comment: '', posted: entry };
  return historyOf({ ...ticket, records: [...ticket.records, record] }, rules);
}
