import type { Entry, Run, Stamp } from './record.js';
import type { LabelEvent, Ticket } from './ticket.js';

export interface PlacedEntry {
  entry: Entry;
  run?: Run;

  by?: string;
  lost?: boolean;
  /** How many label events come before it. */
  place: number;
  /** How many label events its writer had seen. */
  seen: number;
  at: number;
}

export type Moment = PlacedEntry | { event: LabelEvent; place: number };

/** Puts label events and record entries in one order. */
export function timelineOf({ events, records }: Ticket): Moment[] {
  const placeOf = ({ after, at }: Stamp): number => {
    if (after === undefined) return 0;
    const index = events.findIndex((event) => event.id === after);
    // The event is gone if its label was deleted from the repository.
    return (index >= 0 ? index : events.findLastIndex((event) => event.at <= at)) + 1;
  };
  const entries = records
    .flatMap(({ entries, run, posted, by, lost }) =>
      entries.map((entry): PlacedEntry => {
        // Claims and holds race, and each opens its comment. So they stand where GitHub put that.
        const stamp = entry.kind === 'claim' || entry.kind === 'hold' ? posted : entry;
        return { entry, run, by, lost, place: placeOf(stamp), seen: placeOf(entry), at: stamp.at };
      }),
    )
    .sort((a, b) => a.at - b.at);
  // The sort is stable, so an entry stays ahead of the event that shares its place.
  return [...entries, ...events.map((event, place) => ({ event, place }))].sort((a, b) => a.place - b.place);
}
