import type { Session } from '../github/session.js';
import { type Ledger, LEDGER_VERSION, pack, type Resting, unpack } from '../ledger/format.js';
import { merged } from '../ledger/merge.js';
import type { Trail } from '../policy/canaries.js';
import type { Case } from '../policy/decision.js';
import { historyOf } from '../policy/fold.js';
import { failuresOf } from '../policy/history.js';
import { isInPlay } from '../policy/plan.js';
import { restOf, stillRests } from '../policy/rest.js';
import { isInFlight } from '../policy/slots.js';
import type { Ticket } from '../policy/ticket.js';
import { rowOf } from '../report/report.js';

/** What a sweep knows of the tickets: the ledger, brought up to date read by read. */
export class Board {
  private readonly awake = new Map<number, Case>();
  private readonly asleep = new Map<number, Resting>();
  /** Tickets whose copy here, if there is one, is known to be behind. */
  readonly stale: Set<number>;
  cursor: Pick<Ledger, 'since' | 'scannedAt' | 'scan'>;
  /** There is something new that is worth a save. */
  changed: boolean;
  private readonly rememberedAccess: string[];
  /** Runs whose claim is new since their state was last asked for. */
  private readonly claimants: string[] = [];
  private readonly openedAt: number;

  constructor(
    private readonly session: Session,
    ledger: Ledger | undefined,
  ) {
    const { facts, repository } = session;
    this.openedAt = session.client.now;
    this.stale = new Set(ledger?.stale);
    this.rememberedAccess = ledger?.canWrite.map(([login]) => login) ?? [];
    this.cursor = { since: ledger?.since ?? 0, scannedAt: ledger?.scannedAt ?? 0, scan: ledger?.scan };
    for (const ticket of ledger?.tickets ?? []) this.awake.set(ticket.number, this.caseOf(ticket));
    for (const resting of ledger?.resting ?? []) this.asleep.set(resting.row.number, resting);
    for (const [at, tips] of ledger?.tipAt ?? []) facts.known('tipAt').set(at, tips);
    this.changed = ledger?.rules !== JSON.stringify(repository.rules);
    // One at a time, since all of them unpacked would double the sweep's memory.
    for (const number of this.changed ? this.numbers : []) {
      this.wake(number);
      this.settle(number);
    }
    for (const [login, canWrite] of ledger?.canWrite ?? []) facts.known('canWrite').set(login, canWrite);
    for (const [number, links] of ledger?.links ?? []) {
      // A new pull request frees a slot, and does not show as a change to the ticket.
      const subject = this.awake.get(number);
      if (subject && !isInFlight(subject)) facts.known('links').set(number, links);
    }
  }

  get numbers(): number[] {
    return [...this.awake.keys(), ...this.asleep.keys()];
  }

  /** The tickets that need a decision. Those whose rest is over are woken first. */
  get cases(): Case[] {
    const { scene } = this.session;
    for (const [number, { row, whileTip }] of this.asleep) {
      if (!stillRests({ decision: row.decision, whileTip }, scene)) this.wake(number);
    }
    return [...this.awake.values()];
  }

  get resting(): Resting[] {
    return [...this.asleep.values()];
  }

  get restingTrails(): Trail[] {
    return this.resting.flatMap(({ trail }) => trail ?? []);
  }

  /** Tickets that have never been read whole. */
  get unknown(): number[] {
    return [...this.stale].filter((number) => !this.has(number));
  }

  has(number: number): boolean {
    return this.awake.has(number) || this.asleep.has(number);
  }

  private caseOf(ticket: Ticket): Case {
    return { ticket, history: historyOf(ticket, this.session.repository.rules) };
  }

  private wake(number: number): void {
    const resting = this.asleep.get(number);
    if (!resting) return;
    this.asleep.delete(number);
    const ticket = unpack(resting.packed);
    if (ticket?.number === number) this.awake.set(number, this.caseOf(ticket));
    else this.markStale(number);
  }

  /** Packs a ticket away, if its decision stands. */
  settle(number: number): void {
    const subject = this.awake.get(number);
    const rest = subject && restOf(subject, this.session.scene);
    if (!rest) return;
    const { decision, whileTip, trail } = rest;
    this.awake.delete(number);
    this.asleep.set(number, { row: rowOf(subject, decision), whileTip, trail, packed: pack(subject.ticket) });
  }

  /** Takes in a ticket as just read, or `null` for one that no longer exists. It is awake after that. */
  put(number: number, fresh: Ticket | null): void {
    this.wake(number);
    const { ticket: before, history } = this.awake.get(number) ?? {};
    const subject = fresh && this.caseOf(merged(fresh, before));
    const [holder, earlier] = [subject?.history.holder, history?.holder];
    if (holder && (holder.run.id !== earlier?.run.id || holder.rerun !== earlier.rerun))
      this.claimants.push(holder.run.id);
    const kept = subject && (before || this.matters(subject)) ? subject : undefined;
    if (kept) this.awake.set(number, kept);
    else this.awake.delete(number);
    this.changed = this.stale.delete(number) || this.changed || !sameJson(before, kept?.ticket);
  }

  /** The ledger's word on who may write is good enough to wait on, and not to act on. */
  distrustAccess(): void {
    for (const login of this.rememberedAccess.splice(0)) this.session.facts.forget('canWrite', login);
  }

  /** A re-run keeps its id, so a run that was read as ended may have claimed again since. */
  distrustRuns(): void {
    for (const id of this.claimants.splice(0)) this.session.facts.forget('run', id);
  }

  markStale(number: number): void {
    this.changed ||= !this.stale.has(number);
    this.stale.add(number);
  }

  /** A ticket that has just left play may be the canary that others wait for. */
  private matters(subject: Case): boolean {
    if (isInPlay(subject)) return true;
    const { now, rules } = this.session.scene;
    const leftAt = subject.history.out?.at ?? subject.history.attempts.at(-1)?.end?.at ?? 0;
    const recent = now - leftAt < Math.max(rules.maxHoldMs, rules.lastRetryWaitMs);
    return recent && failuresOf(subject.history).some(({ cause }) => cause !== undefined);
  }

  /** What was read that spares a read while a ticket waits. */
  get answers(): Pick<Ledger, 'tipAt' | 'links' | 'canWrite'> {
    const { facts } = this.session;
    const waits = (subject: Case | undefined): boolean =>
      !!subject && isInPlay(subject) && !isInFlight(subject);
    return {
      // For a failure that is newer than the tip that was read, the log may have lacked a move.
      tipAt: [...facts.known('tipAt')].filter(([at, tips]) => tips.length > 0 && at < this.openedAt),
      links: [...facts.known('links')].filter(([number]) => waits(this.awake.get(number))),
      canWrite: [...facts.known('canWrite')],
    };
  }

  toLedger(id: string, named: number[]): Ledger {
    const { repository } = this.session;
    for (const number of this.awake.keys()) this.settle(number);
    return {
      version: LEDGER_VERSION,
      id,
      base: repository.base.name,
      trusted: repository.rules.trusted,
      rules: JSON.stringify(repository.rules),
      ...this.cursor,
      stale: [...this.stale],
      named,
      tickets: this.cases.flatMap((subject) => (this.matters(subject) ? [subject.ticket] : [])),
      resting: this.resting,
      ...this.answers,
    };
  }
}

/** Equal once written as JSON, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const [left, right] = [a, b] as Record<string, unknown>[];
  return Object.keys({ ...left, ...right }).every((key) => sameJson(left![key], right![key]));
}
