import type { Session } from '../github/session.js';
import { type Ledger, LEDGER_VERSION } from '../ledger/format.js';
import { merged } from '../ledger/merge.js';
import type { Case } from '../policy/decision.js';
import { historyOf } from '../policy/fold.js';
import { failuresOf } from '../policy/history.js';
import { isInPlay } from '../policy/plan.js';
import { isInFlight } from '../policy/slots.js';
import type { Ticket } from '../policy/ticket.js';

/** What a sweep knows of the tickets: the ledger, brought up to date read by read. */
export class Board {
  private readonly byNumber = new Map<number, Case>();
  /** Tickets whose copy here, if there is one, is known to be behind. */
  readonly stale: Set<number>;
  cursor: Pick<Ledger, 'since' | 'scannedAt' | 'scan'>;
  /** There is something new that is worth a save. */
  changed = false;
  private readonly rememberedAccess: string[];

  constructor(
    private readonly session: Session,
    ledger: Ledger | undefined,
  ) {
    const { facts, repository } = session;
    this.stale = new Set(ledger?.stale);
    this.rememberedAccess = ledger?.canWrite.map(([login]) => login) ?? [];
    this.cursor = { since: ledger?.since ?? 0, scannedAt: ledger?.scannedAt ?? 0, scan: ledger?.scan };
    for (const ticket of ledger?.tickets ?? []) {
      this.byNumber.set(ticket.number, { ticket, history: historyOf(ticket, repository.rules) });
    }
    for (const [at, tips] of ledger?.tipAt ?? []) facts.known('tipAt').set(at, tips);
    for (const [login, canWrite] of ledger?.canWrite ?? []) facts.known('canWrite').set(login, canWrite);
    for (const [number, links] of ledger?.links ?? []) {
      // A new pull request frees a slot, and does not show as a change to the ticket.
      const subject = this.byNumber.get(number);
      if (subject && !isInFlight(subject)) facts.known('links').set(number, links);
    }
  }

  get cases(): Case[] {
    return [...this.byNumber.values()];
  }

  get(number: number): Case | undefined {
    return this.byNumber.get(number);
  }

  /** Takes in a ticket as just read, or `null` for one that no longer exists. */
  put(number: number, fresh: Ticket | null): void {
    const before = this.byNumber.get(number)?.ticket;
    const ticket = fresh && merged(fresh, before);
    const subject = ticket && { ticket, history: historyOf(ticket, this.session.repository.rules) };
    const kept = subject && (before || this.matters(subject)) ? subject : undefined;
    if (kept) this.byNumber.set(number, kept);
    else this.byNumber.delete(number);
    this.changed = this.stale.delete(number) || this.changed || !sameJson(before, kept?.ticket);
  }

  /** The ledger's word on who may write is good enough to wait on, and not to act on. */
  distrustAccess(): void {
    for (const login of this.rememberedAccess.splice(0)) this.session.facts.forget('canWrite', login);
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

  toLedger(id: string, named: number[]): Ledger {
    const { facts, repository } = this.session;
    const cases = this.cases.filter((subject) => this.matters(subject));
    const waiting = new Set(
      cases.filter((subject) => !isInFlight(subject)).map(({ ticket }) => ticket.number),
    );
    return {
      version: LEDGER_VERSION,
      id,
      base: repository.base.name,
      trusted: repository.rules.trusted,
      ...this.cursor,
      stale: [...this.stale],
      named,
      tickets: cases.map(({ ticket }) => ticket),
      tipAt: [...facts.known('tipAt')].filter(([, tips]) => tips.length > 0),
      links: [...facts.known('links')].filter(([number]) => waiting.has(number)),
      canWrite: [...facts.known('canWrite')],
    };
  }
}

/** Equal once written as JSON, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const [left, right] = [a, b] as Record<string, unknown>[];
  return Object.keys({ ...left, ...right }).every((key) => sameJson(left![key], right![key]));
}
