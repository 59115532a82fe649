/** The oracle's own count of what a ticket has spent since a person last queued it. */
import { uniqBy } from 'es-toolkit';
import type { Excuse } from './excuses.js';

export interface Budgets {
  retries: number;
  evictions: number;
  redeliveries: number;
}

interface Spent extends Budgets {
  /** In a row: since the last failure or eviction. */
  stops: number;
}

/** With two redeliveries, trouble that never ends costs a ticket nine short runs or three long ones. */
const FREE_STOPS = 6;
const NO_ROW = { redeliveries: 0, stops: 0 };

/** What each event does to the counts, by the design's table of budgets. */
const EFFECTS = {
  nothing: (spent) => spent,
  failure: (spent) => ({ ...spent, ...NO_ROW }),
  retry: (spent) => ({ ...spent, ...NO_ROW, retries: spent.retries + 1 }),
  return: (spent) => ({ ...spent, ...NO_ROW, evictions: spent.evictions + 1 }),
  redelivery: (spent) => ({ ...spent, redeliveries: spent.redeliveries + 1 }),
  'run after a long stop': (spent) => ({
    ...spent,
    stops: spent.stops + 1,
    redeliveries: spent.redeliveries + 1,
  }),
  'run after a quick stop': (spent) => ({
    ...spent,
    stops: spent.stops + 1,
    redeliveries: spent.redeliveries + (spent.stops < FREE_STOPS ? 0 : 1),
  }),
} satisfies Record<string, (spent: Spent) => Spent>;

export type Event = keyof typeof EFFECTS;

export interface Entry {
  /** What really happened. */
  event: Event;
  /** What it may be taken for, and why. It is asked at each count, since a record can be lost later. */
  mistakenFor?: () => { event: Event; excuse: Excuse } | undefined;
}

/** One way to read the entries so far. */
interface Tally {
  spent: Spent;
  excuses: Excuse[];
}

export class Account {
  private entries: Entry[] = [];

  constructor(private readonly budgets: Budgets) {}

  add(entry: Entry): void {
    this.entries.push(entry);
  }

  clear(): void {
    this.entries = [];
  }

  /** The fewest excuses with which every run kept within the budgets, or nothing if none would do. */
  excusesNeeded(): Excuse[] | undefined {
    let tallies: Tally[] = [{ spent: { retries: 0, evictions: 0, ...NO_ROW }, excuses: [] }];
    for (const { event, mistakenFor } of this.entries) {
      const mistake = mistakenFor?.();
      const next = tallies.flatMap(({ spent, excuses }) => [
        { spent: EFFECTS[event](spent), excuses },
        ...(mistake ? [{ spent: EFFECTS[mistake.event](spent), excuses: [...excuses, mistake.excuse] }] : []),
      ]);
      const allowed = next.filter(({ spent }) => this.allows(spent));
      allowed.sort((a, b) => a.excuses.length - b.excuses.length);
      tallies = uniqBy(allowed, ({ spent }) => JSON.stringify(spent));
    }
    return tallies[0]?.excuses;
  }

  /** The eviction that spends its budget is the one that gets no run. */
  private allows({ retries, evictions, redeliveries }: Budgets): boolean {
    const most = this.budgets;
    return retries <= most.retries && evictions < most.evictions && redeliveries <= most.redeliveries;
  }
}
