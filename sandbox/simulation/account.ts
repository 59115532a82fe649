/** The oracle's own count of what a ticket has spent since a person last queued it. */
import { uniqBy } from 'es-toolkit';
import type { Excuse } from './excuses.js';

export interface Budgets {
  retries: number;
  evictions: number;
  redeliveries: number;
}

/** What each event does to the counts, by the design's table of budgets. */
const EFFECTS = {
  nothing: (spent) => spent,
  failure: (spent) => ({ ...spent, redeliveries: 0 }),
  retry: (spent) => ({ ...spent, retries: spent.retries + 1, redeliveries: 0 }),
  return: (spent) => ({ ...spent, evictions: spent.evictions + 1, redeliveries: 0 }),
  redelivery: (spent) => ({ ...spent, redeliveries: spent.redeliveries + 1 }),
} satisfies Record<string, (spent: Budgets) => Budgets>;

export type Event = keyof typeof EFFECTS;

export interface Entry {
  /** What really happened. */
  event: Event;
  /** What it may be taken for, and why. It is asked at each count, since a record can be lost later. */
  mistakenFor?: () => { event: Event; excuse: Excuse } | undefined;
}

/** One way to read the entries so far. */
interface Tally {
  spent: Budgets;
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
    let tallies: Tally[] = [{ spent: { retries: 0, evictions: 0, redeliveries: 0 }, excuses: [] }];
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
