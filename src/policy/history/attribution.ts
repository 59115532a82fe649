import { isPerson, type Rules } from '../rules.js';
import { LAG_MS } from '../time.js';
import type { Attempt, History } from './history.js';
import { type Entry, isIntent } from './record.js';
import { isState, type Label, type LabelEvent } from './ticket.js';
import type { PlacedEntry } from './timeline.js';

/** The label changes that an entry of a record says will follow it. */
interface Announcement {
  entry: Entry;
  /** The account that wrote the record, if the ledger knows. */
  by?: string;
  /** Left out for an entry that came too late to be about any. */
  attempt?: Attempt;
  adds?: Label[];
  removes?: Label[];
}

/** A label event, with whose doing it was. */
export interface Change extends LabelEvent {
  changedBy: 'person' | 'worker' | 'ours';
  /** The record that it follows from. */
  announced?: Announcement;
}

/**
 * Tells our own label changes from a worker's or a person's, though they may come from the same account. Ours are
 * announced, by a record or by the pending flag. An announcement holds for as long as a request can take.
 */
export class LabelAttribution {
  /** The labels that are on. */
  readonly on = new Set<Label>();
  private announcements: Announcement[] = [];
  /** `newest` until a state label is added after it. */
  private flag?: { by: string; at: number; newest: boolean };
  /** When each account added the queue label under the flag. All that its requeue has left to do is lower that. */
  private readonly queuedAt = new Map<string, number>();

  constructor(
    private readonly history: History,
    private readonly rules: Pick<Rules, 'trusted'>,
  ) {}

  announce({ entry, by }: PlacedEntry, { attempt, adds, removes }: Partial<Announcement>): void {
    this.announcements.push({ entry, by, attempt, adds, removes });
  }

  /** The state labels that are on, other than this one. */
  statesBut(label?: Label): Label[] {
    return [...this.on].filter((other) => isState(other) && other !== label);
  }

  /** A worker's command may still be changing labels. */
  get isCommandUnderWay(): boolean {
    return this.announcements.some(
      ({ entry: { kind }, adds }) => kind === 'report' || (kind === 'claim' && adds?.includes('working')),
    );
  }

  read(event: LabelEvent): Change {
    const { id, label, added, at, by, note } = event;
    this.announcements = this.announcements.filter(({ entry }) => at - entry.at <= LAG_MS);
    const personal = isPerson(by, this.rules);
    const announced = this.announcements.length > 0 ? this.take(event, personal) : undefined;
    const flagged = personal ? this.isOwnRequeue(event) : this.flaggedBy(at) !== undefined;
    const changedBy = announced || flagged ? 'ours' : personal ? 'person' : 'worker';
    // A spread here would be a quarter of the whole fold.
    const change: Change = { id, label, added, at, by, note, changedBy, announced };
    this.note(change);
    return change;
  }

  /** Who raised the flag, unless it is an old one that a worker has gone on under. */
  private flaggedBy(at: number): string | undefined {
    const { flag } = this;
    return flag && (flag.newest || at - flag.at <= LAG_MS) ? flag.by : undefined;
  }

  /** Whether a person's change is a step of a requeue that runs with their token. */
  private isOwnRequeue({ label, added, at, by }: LabelEvent): boolean {
    const queuedAt = this.queuedAt.get(by);
    if (queuedAt === undefined || added) return this.flaggedBy(at) === by;
    return label === 'pending' && (this.flaggedBy(at) === by || at - queuedAt <= LAG_MS);
  }

  /** Uses up the announcement of this change. */
  private take(event: LabelEvent, personal: boolean): Announcement | undefined {
    const { label, added } = event;
    const kind = added ? 'adds' : 'removes';
    const all = this.announcements.filter(
      (one) => one[kind]?.includes(label) && this.fits(one, event, personal),
    );
    const requeues = all.filter(({ entry }) => isIntent(entry));
    const likeliest = (requeues.length > 0 ? requeues : all).slice(-1);
    // Adding a label that is on leaves no event, so one serves all who meant to add it.
    for (const one of added && !personal ? all : likeliest)
      one[kind] = one[kind]!.filter((other) => other !== label);
    return likeliest[0];
  }

  private fits({ entry, attempt, by, adds }: Announcement, event: LabelEvent, personal: boolean): boolean {
    const { standing, attempts } = this.history;
    // The next worker may take an old label off to add it afresh. The announced removal is then still to come.
    if (!event.added && event.label !== standing && attempt !== attempts.at(-1)) return false;
    if (!isIntent(entry)) return !personal && (by ?? event.by) === event.by;
    // A requeue changes labels only under the flag. It may run with a person's token, until it has queued the ticket.
    return this.on.has('pending') && (!personal || (by === event.by && adds!.includes('queued')));
  }

  private note({ label, added, at, by, announced }: Change): void {
    this.on[added ? 'add' : 'delete'](label);
    // The flag that a mark announces shows a publish, and explains no label.
    if (label === 'pending') this.flag = added && !announced ? { by, at, newest: true } : undefined;
    else if (this.flag && added && isState(label)) this.flag.newest = false;
    if (label === 'pending') this.queuedAt.delete(by);
    else if (this.flag && added && label === 'queued') this.queuedAt.set(by, at);
  }
}
