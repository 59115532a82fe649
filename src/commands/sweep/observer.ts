import { createHash } from 'node:crypto';
import { SetupError } from '../../errors.js';
import type { Ledger } from '../../ledger/format.js';
import { chunks, grouped } from '../../lists.js';
import { awaitsTurn } from '../../policy/decide/overdue.js';
import { type Plan, plan } from '../../policy/decide/plan.js';
import { isInFlight } from '../../policy/decide/slots.js';
import { type Kind, unlessUnknown } from '../../policy/facts.js';
import { phaseOf, type TicketState } from '../../policy/history/history.js';
import { STATE_LABELS } from '../../policy/history/ticket.js';
import { HOUR_MS, LAG_MS } from '../../policy/time.js';
import type { Filter, Listed, Page, Quoted } from '../../ports.js';
import { figure } from '../../report/text.js';
import { answer, expire } from '../facts.js';
import type { Session } from '../session.js';
import type { Board } from './board.js';

export const MAX_TICKETS = 20_000;
/** What changes without any change to a ticket, and can be asked for many repositories at once. */
export const WATCHED: Kind[] = ['run', 'item'];

/** Whatever the listing of changes cannot show is found by reading everything, well within a day. */
const RESCAN_AFTER_MS = 20 * HOUR_MS;
const CHECKED_IN_A_TURN = 100;

/** Brings the board up to date. It moves the cursors as it goes, so a sweep that is cut short leaves the next less to do. */
export class Observer {
  /** Tickets that this sweep tried to read and could not. */
  readonly unread = new Set<number>();
  /** When each issue that a listing could not read had last changed. */
  readonly changedAt = new Map<number, number>();
  /** Closed issues that a listing could not read. Unless it has a mark, one is let go if that fails once more. */
  private readonly over = new Set<number>();
  private readonly startedAt: number;

  constructor(
    private readonly board: Board,
    private readonly session: Session,
    private readonly notes: Partial<Pick<Ledger, 'named' | 'quiet'>> = {},
  ) {
    this.startedAt = session.now;
  }

  private get isScanDue(): boolean {
    const { cursor, isForeign } = this.board;
    return isForeign || (!cursor.scan && this.startedAt - cursor.scannedAt >= RESCAN_AFTER_MS);
  }

  /** Whether the board needs no reading, if no issue has changed after this. */
  isCurrent(changedAt: number): boolean {
    const { cursor, stale, states } = this.board;
    return (
      !this.isScanDue &&
      !cursor.scan &&
      stale.size === 0 &&
      changedAt < cursor.since &&
      !states.some(mayChangeSilently)
    );
  }

  async observe(): Promise<void> {
    const { board } = this;
    if (this.isScanDue) return this.rescan();
    if (board.cursor.scan) {
      await this.scan();
      await this.followChanges();
    } else {
      const [{ paged }] = await Promise.all([this.followChanges(), this.readAhead()]);
      // During a long listing, a run that had ended may have been started again.
      if (paged) expire(this.session, 'delay');
    }
    await this.refresh([
      ...board.stale,
      ...board.states.filter(mayChangeSilently).map(({ ticket }) => ticket.number),
    ]);
  }

  /** Makes one request, and says whether the board is whole after that. */
  async peek(): Promise<boolean> {
    const { board } = this;
    const cold = board.isForeign || board.cursor.scan !== undefined;
    for await (const page of this.list(cold ? 'latest' : { since: board.cursor.since })) {
      if (cold) board.cursor.pastFrom = 0;
      return page.next === undefined && board.stale.size === 0;
    }
    return false;
  }

  /** Reads the runs and blockers that tickets wait for. Those change without any change to the tickets. */
  readWatched(): Promise<void> {
    plan(this.board.states, this.session.planContext, this.board.others);
    return answer(WATCHED, this.session);
  }

  /** Asks at once all that the ledger's tickets will need, so that it shares a request with the listing of changes. */
  private readAhead(): Promise<void> {
    const { board, session } = this;
    const quiet = new Set(this.notes.quiet);
    const states = board.states.filter(({ ticket }) => !quiet.has(ticket.number));
    const { candidates } = plan(states, session.planContext, board.others);
    // A pull request frees a slot, but a plan asks about those only once the gates have had their answers.
    const inFlight = states.filter(isInFlight).map(({ ticket }) => ticket.number);
    if (candidates.size > 0 && inFlight.length >= session.rules.maxInFlight)
      unlessUnknown(() => session.facts.all('links', inFlight), undefined);
    return answer([...WATCHED, 'checks', 'links'], session);
  }

  /** For a sweep that is likely to start no run. The blocked tickets are then checked in turns, if they are many. */
  trustBlockers(): void {
    const { board } = this;
    const blocked = board.resting.flatMap(({ row, whileItems }) => (whileItems ? [row.number] : []));
    blocked.sort((a, b) => a - b);
    board.onTrust = new Set(blocked);
    for (const number of this.inTurn(blocked)) board.onTrust.delete(number);
  }

  /** Marks as stale each ticket that has text from a comment that has been deleted or edited. */
  async checkQuotes(): Promise<void> {
    const { tracker, problems } = this.session;
    const quoted = this.quotedInTurn();
    const retracted = await problems.attempt('look for deleted comments', () =>
      tracker.retractedAmong(quoted),
    );
    for (const { ticket } of retracted ?? quoted) this.board.markStale(ticket);
  }

  /** Reads tickets afresh, and gives those that it could. */
  async refresh(numbers: number[]): Promise<number[]> {
    const tickets = await this.session.tracker.read([...new Set(numbers)]);
    for (const [number, ticket] of tickets) this.board.put(number, ticket);
    for (const number of numbers) {
      if (tickets.has(number)) this.unread.delete(number);
      else if (this.session.context.platform.halted) continue;
      else if (this.over.has(number) && !this.board.get(number)?.history.marks[0])
        this.board.put(number, null);
      else this.unread.add(number);
    }
    return [...tickets.keys()];
  }

  /** Finds the tickets that have left play since a time. They have no label left, so only a listing by time shows them. */
  async recall(from: number): Promise<boolean> {
    const { board } = this;
    const until = board.cursor.pastFrom ?? this.startedAt;
    if (from >= until) return false;
    const isUnread = ({ number }: Listed): boolean => !board.has(number);
    for await (const { issues } of this.list({ since: from }, isUnread, { longThreads: true })) {
      // One with no label that the listing could not read may still be a finished ticket.
      const missed = issues.filter(({ wanted, labelled, ticket }) => wanted && !labelled && !ticket);
      await this.refresh(missed.map(({ number }) => number));
      if ((issues.at(-1)?.changedAt ?? 0) > until) break;
    }
    board.cursor.pastFrom = from;
    return (board.changed = true);
  }

  /** Reads every ticket. The issues that changed last come first: in a small repository, those are all. */
  private async rescan(keepsPast = !this.board.isForeign): Promise<void> {
    const { board, session, startedAt } = this;
    const before = board.cursor;
    for (const number of board.numbers) board.stale.add(number);
    expire(session, 'rescan');
    let [knownFrom, readFrom] = [0, 0];
    for await (const { issues, next } of this.list('latest')) {
      if (next !== undefined) knownFrom = (issues.at(-1)?.changedAt ?? startedAt) + 1;
      // A long thread that was passed over may be a finished ticket's.
      const passedOver = issues.find(({ long, wanted }) => long && !wanted);
      readFrom = passedOver ? (passedOver.changedAt ?? startedAt) + 1 : knownFrom;
    }

    const hasGap = keepsPast && knownFrom > before.since;
    board.cursor = {
      since: hasGap ? before.since : startedAt - LAG_MS,
      scannedAt: startedAt,
      scan: knownFrom > 0 ? {} : undefined,
      pastFrom: keepsPast ? Math.min(before.pastFrom ?? readFrom, readFrom) : readFrom,
    };
    board.changed = true;
    if (board.cursor.scan) await this.scan();
    if (hasGap) await this.followChanges();
    await this.refresh([...board.stale]);
  }

  private async scan(): Promise<void> {
    const { board, session } = this;
    const isUnread = ({ number }: Listed): boolean => !board.has(number) || board.stale.has(number);
    const open: Filter = {
      labels: [...STATE_LABELS, 'pending', 'needs-you'],
      open: true,
      after: board.cursor.scan?.after,
    };
    let read = 0;
    for await (const { total, next, issues } of this.list(open, isUnread)) {
      refuseTooMany(total);
      board.cursor.scan = { after: next ?? board.cursor.scan?.after };
      board.changed = true;
      if (next) session.context.host.progress(`Read ${(read += issues.length)} of ${total} tickets`);
    }
    for await (const page of this.list({ labels: ['pending'], open: false }, isUnread))
      refuseTooMany(page.total);
    board.cursor.scan = undefined;
    board.changed = true;
  }

  private async followChanges(): Promise<{ paged: boolean }> {
    const { board, session, startedAt } = this;
    const { since, scannedAt } = board.cursor;
    const settled = Math.max(since, startedAt - LAG_MS);
    // What a scan has read since its last change is not taken in twice.
    const isNews = ({ number, changedAt = Infinity }: Listed): boolean =>
      !board.has(number) || changedAt >= scannedAt - LAG_MS;
    // Links that are read along with the listing are as fresh as it is.
    const oldLinks = new Set(session.facts.known('links').keys());
    let paged = false;
    for await (const { total, issues, next, retracted } of this.list(
      { since, quoted: this.quotedInTurn() },
      isNews,
      { oldLinks },
    )) {
      // After a bulk change a scan is no dearer, and its first page tells whether there are too many tickets.
      if (total > MAX_TICKETS / 2 && total > board.numbers.length && scannedAt < startedAt) {
        await this.rescan(false);
        return { paged: true };
      }
      for (const { ticket } of retracted) board.markStale(ticket);
      const costsLinks = issues.some(
        ({ number, changedAt = settled }) => changedAt < settled && oldLinks.has(number),
      );
      board.cursor.since = next ? Math.min(issues.at(-1)?.changedAt ?? board.cursor.since, settled) : settled;
      paged ||= next !== undefined || issues.some(({ long, wanted }) => long && wanted);
      // Moving the cursor is worth a save only when it spares the next sweep a request.
      board.changed ||= (paged || costsLinks) && board.cursor.since > since;
    }
    refuseTooMany(board.numbers.length);
    return { paged };
  }

  /** The comments to check in this sweep. Those under NEEDS YOU have turns of their own. */
  private quotedInTurn(): Quoted[] {
    const named = new Set(this.notes.named);
    return [...grouped(this.board.quoted, ({ ticket }) => named.has(ticket)).values()].flatMap((group) =>
      this.inTurn(group),
    );
  }

  /**
   * This sweep's share. An idle sweep saves nothing, so the workflow's run number counts the turns. Outside Actions
   * the share is drawn by lot: any rotation by the clock stands still at some interval.
   */
  private inTurn<T>(all: T[]): T[] {
    const shares = chunks(all, CHECKED_IN_A_TURN);
    const turn =
      this.session.context.actionsRun?.number ??
      createHash('sha256').update(`${this.startedAt}`).digest().readUInt32BE();
    return shares[turn % shares.length] ?? [];
  }

  /**
   * Lists issues, and puts those that are `wanted` on the board before it hands over their page.
   * @param longThreads also those whose first page shows no label of ours, which take more requests
   * @param oldLinks the tickets whose links were read before the listing, and must be read again if it has them
   */
  private async *list(
    filter: Filter,
    wanted: (issue: Listed) => boolean = () => true,
    { longThreads = false, oldLinks = new Set<number>() } = {},
  ): AsyncGenerator<Page> {
    const { board, session } = this;
    const isOurs = ({ number, labelled }: Listed): boolean =>
      labelled || board.has(number) || board.stale.has(number);
    for await (const page of session.tracker.list(
      filter,
      (issue) => wanted(issue) && (isOurs(issue) || !issue.long || longThreads),
    )) {
      for (const issue of page.issues.filter(({ wanted }) => wanted)) {
        if (oldLinks.has(issue.number)) expire(session, 'reread', [issue.number]);
        if (!issue.ticket) this.changedAt.set(issue.number, issue.changedAt);
        if (issue.isOver && !issue.ticket) this.over.add(issue.number);
        if (issue.ticket) board.putListed(issue.ticket);
        else if (isOurs(issue)) board.markStale(issue.number);
      }
      yield page;
    }
  }
}

/** The tickets that the next sweep need not read ahead for. The last in line is left out, to ask what they all share. */
export function quietIn({ decisions, grounds }: Plan): number[] {
  const isQuiet = (number: number): boolean =>
    awaitsTurn(decisions.get(number)!) && !grounds.get(number)?.some(({ kind }) => WATCHED.includes(kind));
  return [...decisions.keys()].filter(isQuiet).slice(0, -1);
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
