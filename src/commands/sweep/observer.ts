import { uniq } from 'es-toolkit';
import { SetupError } from '../../errors.js';
import { wasReadUnder, type Cursor, type Ledger } from '../../ledger/format.js';
import { phaseOf, type TicketState } from '../../policy/history/history.js';
import { STATE_LABELS } from '../../policy/history/ticket.js';
import { DAY_MS, HOUR_MS, LAG_MS } from '../../policy/time.js';
import type { Filter, Listed, Page } from '../../ports.js';
import { figure } from '../../report/text.js';
import type { Session } from '../session.js';
import type { Tickets } from './tickets.js';

export const MAX_TICKETS = 20_000;
/** A listing of changes misses some, such as a deleted comment. So every ticket is read again, well within a day. */
const RESCAN_AFTER_MS = 20 * HOUR_MS;
/** A finished ticket has no label to be found by. With no ledger, the issues that changed this lately are all read. */
const RECENT_MS = 8 * DAY_MS;

const IN_PLAY: Filter = { labels: [...STATE_LABELS, 'pending', 'needs-you', 'review'], open: true };

/** Brings the tickets up to date. It moves its cursor as it goes, so a sweep that is cut short leaves the next less to do. */
export class Observer {
  readonly cursor: Cursor;
  /** Tickets that this sweep tried to read and could not. */
  readonly unread = new Set<number>();
  /** What a listing said of the issues that it could not read. */
  readonly glimpses = new Map<number, Listed>();
  private readonly startedAt: number;
  /** There is no ledger, or it was read by another release or under other settings. */
  private readonly isCold: boolean;

  constructor(
    private readonly tickets: Tickets,
    private readonly session: Session,
    ledger: Ledger | undefined,
  ) {
    const { now, rules } = session;
    this.startedAt = now;
    this.isCold = !ledger || !wasReadUnder(rules, ledger);
    const recent = now - RECENT_MS;
    const cursor = ledger?.cursor ?? { since: recent, scannedAt: 0, pastFrom: recent };
    this.cursor = { ...cursor, since: this.isCold ? Math.min(cursor.since, recent) : cursor.since };
  }

  private get isScanDue(): boolean {
    return this.isCold || (!this.cursor.scan && this.startedAt - this.cursor.scannedAt >= RESCAN_AFTER_MS);
  }

  /** The last reading of every ticket got to its end. */
  get hasReadAll(): boolean {
    const { scan, since, scannedAt } = this.cursor;
    return !scan && scannedAt > 0 && since >= scannedAt - LAG_MS;
  }

  /** Whether nothing needs reading, if no issue has changed after this. */
  isCurrent(changedAt: number): boolean {
    const { stale, states } = this.tickets;
    const isUnchanged = changedAt < this.cursor.since && stale.size === 0 && !states.some(mayChangeSilently);
    return this.hasReadAll && !this.isScanDue && isUnchanged;
  }

  async observe(): Promise<void> {
    const { tickets, cursor } = this;
    if (this.isScanDue) this.beginScan();
    if (cursor.scan) await this.scan();
    await this.followChanges();
    const silent = tickets.states.filter(mayChangeSilently).map(({ ticket }) => ticket.number);
    await this.refresh([...tickets.stale, ...silent]);
  }

  /** Reads tickets afresh, and gives those that it could. */
  async refresh(numbers: number[]): Promise<number[]> {
    const { tickets, session } = this;
    const read = await session.tracker.read(uniq(numbers));
    for (const number of numbers) {
      // A closed issue that cannot be read is let go, unless we know of a mark on it.
      const isOver = this.glimpses.get(number)?.isOver && !tickets.get(number)?.history.marks[0];
      if (read.has(number)) {
        tickets.put(number, read.get(number)!);
        this.unread.delete(number);
      } else if (session.context.platform.halted) continue;
      else if (isOver) tickets.put(number, null);
      else this.unread.add(number);
    }
    return [...read.keys()];
  }

  private beginScan(): void {
    for (const { ticket } of this.tickets.states) this.tickets.stale.add(ticket.number);
    this.session.facts.clear();
    Object.assign(this.cursor, { scannedAt: this.startedAt, scan: {} });
  }

  /** Reads the tickets by their labels, oldest change first, up to where the listing of changes takes over. */
  private async scan(): Promise<void> {
    const { cursor } = this;
    const isOlder = ({ changedAt }: Listed): boolean => changedAt < cursor.since;
    this.tickets.changed = true;

    const open = this.list({ ...IN_PLAY, after: cursor.scan?.after }, isOlder);
    for await (const { total, next, issues } of open) {
      refuseTooMany(total);
      if (!issues.every(isOlder)) break;
      cursor.scan = { after: next ?? cursor.scan?.after };
    }
    for await (const { total } of this.list({ labels: ['pending', 'review'], open: false }, isOlder))
      refuseTooMany(total);
    cursor.scan = undefined;
  }

  private async followChanges(): Promise<void> {
    const { tickets, cursor } = this;
    const { since } = cursor;
    const settled = Math.max(since, this.startedAt - LAG_MS);
    let paged = false;
    for await (const { total, issues, next } of this.list({ since }, () => true)) {
      if (!paged && total + tickets.states.length > MAX_TICKETS) await this.count();
      cursor.since = next ? Math.min(issues.at(-1)?.changedAt ?? cursor.since, settled) : settled;
      paged ||= next !== undefined || issues.some(({ long, wanted }) => long && wanted);
      // Moving the cursor is worth a save only when it spares the next sweep a request.
      tickets.changed ||= paged && cursor.since > since;
    }
  }

  /** A listing's first page says how many there are. */
  private async count(): Promise<void> {
    for await (const { total } of this.list(IN_PLAY, () => false)) return refuseTooMany(total);
  }

  /** Lists issues, and takes in those that are `wanted` before it hands over their page. */
  private async *list(filter: Filter, wanted: (issue: Listed) => boolean): AsyncGenerator<Page> {
    const { tickets, session } = this;
    const isTicket = ({ number, labelled }: Listed): boolean =>
      labelled || tickets.get(number) !== undefined || tickets.stale.has(number);
    // A long thread takes more requests. One that shows no label of ours can only be a ticket that no sweep has seen.
    const isWorthReading = (issue: Listed): boolean => isTicket(issue) || !issue.long || this.isCold;
    let read = 0;
    for await (const page of session.tracker.list(
      filter,
      (issue) => wanted(issue) && isWorthReading(issue),
    )) {
      for (const issue of page.issues.filter(({ wanted }) => wanted)) {
        if (issue.ticket) tickets.put(issue.number, issue.ticket);
        else if (isTicket(issue) || this.isCold) {
          this.glimpses.set(issue.number, issue);
          tickets.markStale(issue.number);
        }
      }
      read += page.issues.length;
      if (page.next && page.issues.at(-1)?.wanted)
        session.context.host.progress(`Read ${read} of ${page.total} issues`);
      yield page;
    }
  }
}

/** A worker outside Actions can defer by editing its comment, which no listing shows and no run's end announces. */
function mayChangeSilently({ history }: TicketState): boolean {
  return phaseOf(history) === 'working' && history.attempts.at(-1)?.run?.actions === false;
}

function refuseTooMany(count: number): void {
  if (count <= MAX_TICKETS) return;
  throw new SetupError(
    `${figure(count)} open issues carry a state label, and a sweep handles at most ${figure(MAX_TICKETS)}. Close the old ones or take their labels off.`,
  );
}
