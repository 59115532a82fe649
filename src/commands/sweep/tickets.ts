import { partition } from 'es-toolkit';
import type { Ledger } from '../../ledger/format.js';
import { merged } from '../../ledger/merge.js';
import type { Decision } from '../../policy/decide/decision.js';
import { hasLeftPlay, isInPlay } from '../../policy/decide/exits.js';
import type { Plan } from '../../policy/decide/plan.js';
import { pastTrailOf, worthKeeping, type Trail } from '../../policy/decide/trails.js';
import type { TicketState } from '../../policy/history/history.js';
import { stampOn, type Ticket } from '../../policy/history/ticket.js';
import type { Diagnosed } from '../examine.js';
import type { Session } from '../session.js';
import { historyWith } from '../../policy/history/fold.js';

/** What a sweep knows of the tickets: the ledger's copies, brought up to date read by read. */
export class Tickets {
  private readonly inPlay = new Map<number, TicketState>();
  /** What is kept of the tickets that have left play. */
  private readonly past = new Map<number, Trail>();
  /** What this sweep has found out about a ticket's latest attempt. */
  private readonly diagnosed = new Map<number, { attempts: number; found: Diagnosed; toRecord: boolean }>();
  /** Tickets whose copy here, if there is one, is known to be behind. */
  readonly stale: Set<number>;
  /** Something here is not in the stored ledger yet. */
  changed = false;

  constructor(
    private readonly session: Session,
    ledger: Ledger | undefined,
  ) {
    this.stale = new Set(ledger?.stale);
    for (const ticket of ledger?.tickets ?? []) this.inPlay.set(ticket.number, this.stateOf(ticket));
    for (const trail of ledger?.past ?? []) this.past.set(trail.number, trail);
  }

  get states(): TicketState[] {
    return [...this.inPlay.values()];
  }

  get pastTrails(): Trail[] {
    return [...this.past.values()];
  }

  get neverRead(): number[] {
    return [...this.stale].filter((number) => !this.inPlay.has(number));
  }

  get(number: number): TicketState | undefined {
    return this.inPlay.get(number);
  }

  /**
   * Takes in a ticket as just read, or `null` for one that no longer exists.
   * @param always keep it even if it is out of play
   */
  put(number: number, fresh: Ticket | null, { always = false } = {}): void {
    const { facts, now } = this.session;
    const before = this.inPlay.get(number);
    const state = fresh && this.stateOf(merged(fresh, before?.ticket));
    const kept = state && (always || before || isInPlay(state, now)) ? state : undefined;
    // The runs of a ticket that was deleted were paid for all the same.
    const gone = kept ? undefined : (state ?? before);
    const trail = gone?.history.attempts[0] && pastTrailOf(gone);

    if (!isSameJson(before?.ticket, kept?.ticket) || !isSameJson(this.past.get(number), trail)) {
      this.changed = true;
      facts.forget('links', number);
    }
    // A re-run keeps its id, so a run that was read as ended may have claimed the ticket again.
    const [holder, earlier] = [state?.history.holder, before?.history.holder];
    if (holder && (holder.run.id !== earlier?.run.id || holder.rerun !== earlier.rerun))
      for (const kind of ['run', 'endedAt'] as const) facts.forget(kind, holder.run.id);

    if (this.stale.delete(number)) this.changed = true;
    if (kept) this.inPlay.set(number, kept);
    else this.inPlay.delete(number);
    if (trail) this.past.set(number, trail);
    else this.past.delete(number);
  }

  markStale(number: number): void {
    this.changed ||= !this.stale.has(number);
    this.stale.add(number);
  }

  /** Adds a diagnosis to a ticket's history ahead of its record, so that a dry run decides as a sweep would. */
  diagnose({ ticket, history }: TicketState, found: Diagnosed, toRecord: boolean): void {
    this.diagnosed.set(ticket.number, { attempts: history.attempts.length, found, toRecord });
    this.inPlay.set(ticket.number, this.stateOf(ticket));
  }

  private stateOf(ticket: Ticket): TicketState {
    const state = this.session.stateOf(ticket);
    const { attempts } = state.history;
    const known = this.diagnosed.get(ticket.number);
    if (known?.attempts !== attempts.length || attempts.at(-1)!.diagnosis) return state;
    const entry = { kind: 'diagnosis', ...stampOn(ticket, this.session.now), ...known.found } as const;
    const history = historyWith(entry, ticket, this.session.rules);
    const isNew = known.toRecord && history.attempts.at(-1)!.diagnosis;
    return { ticket, history, unrecorded: isNew ? entry : undefined };
  }

  /** Their part of the ledger. Of a ticket that has left play, only its trail is kept. */
  toLedger({ decisions }: Plan): Pick<Ledger, 'stale' | 'tickets' | 'past'> {
    const { now } = this.session;
    const decisionOn = ({ ticket }: TicketState): Decision | undefined => decisions.get(ticket.number);
    const [gone, kept] = partition(this.states, (state) => hasLeftPlay(state, decisionOn(state)));
    return {
      stale: [...this.stale],
      tickets: kept.map(({ ticket }) => ticket),
      past: worthKeeping(
        [...this.past.values(), ...gone.map((state) => pastTrailOf(state, decisionOn(state)))],
        now,
      ),
    };
  }
}

export function isSameJson(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
