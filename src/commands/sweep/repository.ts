import { omit, uniq } from 'es-toolkit';
import type { Finding } from '../../doctor/finding.js';
import { messageOf } from '../../errors.js';
import { ledgerId, ledgerIn, textOfLedger, type Ledger } from '../../ledger/format.js';
import type { Stored } from '../../ledger/store.js';
import { startsRun } from '../../policy/decide/decision.js';
import { hasLeftPlay } from '../../policy/decide/exits.js';
import type { Witness } from '../../policy/decide/incidents.js';
import { listOverdue, type Waiting, startOfWait } from '../../policy/decide/overdue.js';
import type { Plan } from '../../policy/decide/plan.js';
import { recentTotals, runsSince, trailsOf, type Trail } from '../../policy/decide/trails.js';
import { lastMovedAt } from '../../policy/history/history.js';
import { LABELS } from '../../policy/history/ticket.js';
import { DAY_MS } from '../../policy/time.js';
import { Problems } from '../../problems.js';
import { lostLabel, restoredText, setAside } from '../../report/ledger.js';
import type { RepositoryReport } from '../../report/report.js';
import { mostRunsFor, outcomeOf } from '../../report/outcome.js';
import type { CommandContext } from '../context.js';
import { factsToKeep, hasNewFacts, restoreFacts } from '../facts.js';
import { findingsFor } from '../operator/doctor.js';
import { Session } from '../session.js';
import { Observer } from './observer.js';
import { Planner } from './planner.js';
import { Reconciler } from './reconciler.js';
import { isSameJson, Tickets } from './tickets.js';

export function writesNothing({ options }: CommandContext): boolean {
  return options['dry-run'] || options.command !== 'sweep';
}

/** One repository's sweep. Its steps stand in their order: restore, observe, plan and apply, save, report. */
export class RepositorySweep {
  readonly tickets: Tickets;
  readonly observer: Observer;
  readonly planner: Planner;
  readonly restored: string;
  /** What stopped it, other than GitHub's being unwell. */
  error?: unknown;
  /** Short of this nobody knows how many tickets are in flight, so nothing is done. */
  isObserved = false;
  private readonly reconciler: Reconciler;
  /** The ledger without its tickets, whose old copies would otherwise stay in memory. */
  private readonly before?: Omit<Ledger, 'tickets'>;
  private findings?: Finding[];

  constructor(
    readonly session: Session,
    stored: Stored,
  ) {
    const found = ledgerIn(stored, ledgerId(session.context.options), session.now);
    if (typeof found === 'string') session.problems.warn(setAside(found));
    const ledger = typeof found === 'object' ? found : undefined;
    this.restored = restoredText(found);
    this.before = ledger && omit(ledger, ['tickets']);
    if (ledger) restoreFacts(session, ledger.facts);
    this.tickets = new Tickets(session, ledger);
    this.observer = new Observer(this.tickets, session, ledger);
    this.planner = new Planner(this.tickets, this.observer, session, ledger?.waiting ?? []);
    this.reconciler = new Reconciler(this.tickets, this.observer, this.planner, session);
  }

  /** Opens a repository and restores its ledger. A dry run also examines the set-up. */
  static async open(
    context: CommandContext,
    stored: Promise<Stored> | Stored,
    problems?: Problems,
    ticket?: number,
  ): Promise<RepositorySweep> {
    const examines = context.options.command === 'sweep' && context.options['dry-run'];
    const session = await Session.open(context, { workflows: examines, ticket }, problems);
    const sweep = new RepositorySweep(session, await stored);
    if (examines)
      await sweep.stage('examine the set-up', async () => (sweep.findings = await findingsFor(session)));
    return sweep;
  }

  async observe(): Promise<void> {
    const { tracker, problems, context } = this.session;
    for (const label of this.before?.labels ?? [])
      if (!tracker.hasLabel(label)) problems.warn(lostLabel(context.options.labels[label]));
    this.isObserved = await this.stage('list the tickets', () => this.observer.observe());
  }

  /** This is the only place where a dry run differs. */
  async planAndApply(): Promise<void> {
    const { reconciler, session } = this;
    if (!this.isObserved) return;
    await this.stage('finish the sweep', () =>
      writesNothing(session.context) ? reconciler.preview() : reconciler.run(),
    );
  }

  /** The report, and the ledger's text if there is something new to save. */
  finish({ saveCursor = false } = {}): { report: RepositoryReport; plan: Plan; text?: string } {
    const plan = this.reconciler.plan ?? this.planner.planOffline();
    const waiting = this.listOverdue(plan);
    const report = this.reportOn(plan);
    if (writesNothing(this.session.context)) return { report, plan };
    return { report, plan, text: this.ledgerText(plan, report.needsYou, waiting, saveCursor) };
  }

  private ledgerText(
    plan: Plan,
    needsYou: number[],
    waiting: Waiting[],
    saveCursor: boolean,
  ): string | undefined {
    const { session, before, tickets } = this;
    // A ticket that could not be judged stays named, or it would be news again next time.
    const unjudged = before?.named.filter((number) => plan.decisions.get(number)?.reason === 'unread') ?? [];
    const named = uniq([...needsYou, ...unjudged]).sort((a, b) => a - b);
    const facts = factsToKeep(session, plan);
    const { cursor } = this.observer;
    const hasNews =
      tickets.changed ||
      tickets.states.some((state) => hasLeftPlay(state, plan.decisions.get(state.ticket.number))) ||
      (before &&
        (!isSameJson([before.named, before.waiting], [named, waiting]) ||
          hasNewFacts(before.facts, facts))) ||
      (saveCursor && cursor.since !== before?.cursor.since);
    if (!hasNews) return undefined;

    const labels = this.isObserved
      ? LABELS.filter((label) => session.tracker.hasLabel(label))
      : before?.labels;
    const content = { cursor, labels, named, waiting, facts, ...tickets.toLedger(plan) };
    return textOfLedger(ledgerId(session.context.options), session.rules, content);
  }

  /** Makes the last plan's long waits come to a person's notice, and gives the waits that go on. */
  private listOverdue({ decisions }: Plan): Waiting[] {
    const { session, tickets, observer, before } = this;
    const startOf = (number: number): number => {
      const { history } = tickets.get(number) ?? {};
      const movedAt = history ? lastMovedAt(history) : observer.glimpses.get(number)?.changedAt;
      return startOfWait(movedAt, before?.cursor.scannedAt ?? 0, session.now);
    };
    return listOverdue(decisions, before?.waiting ?? [], startOf, session.planContext);
  }

  private reportOn({ decisions, incident }: Plan): RepositoryReport {
    const { session, error, tickets, findings, trails } = this;
    const { context, problems, repository, rules, now } = session;
    const { states, neverRead: unread } = tickets;
    return {
      repository: repository.name,
      url: repository.url,
      base: repository.base,
      labels: context.options.labels,
      ...outcomeOf({ states, decisions, acts: this.reconciler.acts, unread, named: this.before?.named }),
      complete: problems.complete && error === undefined,
      error: error === undefined ? undefined : messageOf(error),
      warnings: [...problems.warnings],
      incident,
      totals: recentTotals(trails, this.observer.cursor.pastFrom, now),
      mostRuns: writesNothing(context) ? mostRunsFor(states, decisions, rules) : undefined,
      findings,
    };
  }

  get trails(): Trail[] {
    return [...trailsOf(this.tickets.states, this.reconciler.plan?.decisions), ...this.tickets.pastTrails];
  }

  get witness(): Witness {
    const { session, tickets, trails, reconciler } = this;
    const planned = reconciler.acts.find(({ status, decision }) => status === 'planned' && decision.probe);
    return {
      repository: session.repository.name,
      states: tickets.states,
      trails,
      plannedProbe: planned?.ticket,
    };
  }

  /** The runs that sweeps have started here in the last day, and those that a dry run would. */
  get runsToday(): number {
    const planned = this.reconciler.acts.filter(
      ({ status, decision }) => status === 'planned' && startsRun(decision),
    );
    return runsSince(this.session.now - DAY_MS, this.trails) + planned.length;
  }

  /** Whether there is nothing to write and nothing more to read, if the tickets are current. */
  isIdle(): boolean {
    const plan = this.planner.planOffline();
    const waitsForRead = [...plan.decisions.values()].some(
      ({ reason }) => reason === 'unread' || reason === 'awaiting-log',
    );
    // What happens in another repository may end an incident here.
    return (
      !waitsForRead &&
      !plan.incident &&
      this.session.facts.openKinds.length === 0 &&
      this.reconciler.dueIn(plan).length === 0
    );
  }

  /** Runs a step. A failure is kept for the report, and GitHub's own only makes that incomplete. */
  async stage(what: string, step: () => Promise<unknown>): Promise<boolean> {
    try {
      return (await this.session.problems.attempt(what, () => step().then(() => true))) ?? false;
    } catch (error) {
      this.error = error;
      return false;
    }
  }
}
