import type { Finding } from '../../doctor/finding.js';
import { messageOf } from '../../errors.js';
import { ledgerId, parseLedger, type Ledger } from '../../ledger/format.js';
import type { Stored } from '../../ledger/store.js';
import { rulesOf, type Options } from '../../options/options.js';
import { startsRun, UNREAD } from '../../policy/decide/decision.js';
import { listOverdue } from '../../policy/decide/overdue.js';
import { totalsSince, TRAIL_MS, trailOf } from '../../policy/decide/trails.js';
import type { Kind } from '../../policy/facts.js';
import { historyOf } from '../../policy/history/fold.js';
import { lastMovedAt } from '../../policy/history/history.js';
import { LABELS } from '../../policy/history/ticket.js';
import { DAY_MS, LAG_MS } from '../../policy/time.js';
import { emptyReport, mostRunsFor, outcomeOf, type Report } from '../../report/report.js';
import type { CommandContext } from '../context.js';
import { answer, expire } from '../facts.js';
import type { Pace } from '../pace.js';
import type { Session } from '../session.js';
import { Board, sameJson } from './board.js';
import { Observer, quietIn, WATCHED } from './observer.js';
import { Planner } from './planner.js';
import { Reconciler } from './reconciler.js';

export function writesNothing({ options }: CommandContext): boolean {
  return options['dry-run'] || options.command !== 'sweep';
}

/** The runs that sweeps have started in the last day, by the ledger of a repository that is not opened. */
export function runsTodayIn(text: string, id: string, options: Options, now: number): number {
  const ledger = parseLedger(text, id);
  if (typeof ledger === 'string') return 0;
  const rules = rulesOf(options, ledger.base, ledger.trusted);
  return totalsSince(now - DAY_MS, [
    ...ledger.tickets.map((ticket) => trailOf({ ticket, history: historyOf(ticket, rules) })),
    ...ledger.resting.flatMap(({ trail }) => trail ?? []),
    ...(ledger.past ?? []),
  ]).runs;
}

/** The ledger less its tickets, whose old copies would otherwise stay in memory as the board replaces them. */
type Notes = Pick<Ledger, 'since' | 'named' | 'waiting' | 'quiet' | 'labels' | keyof Board['answers']>;

function notesIn({ since, named, waiting, quiet, labels, tipAt, links, canWrite }: Ledger): Notes {
  return { since, named, waiting, quiet, labels, tipAt, links, canWrite };
}

/** One repository's part of a sweep: observe, act, and say what came of it. */
export class Pass {
  readonly board: Board;
  readonly observer: Observer;
  readonly planner: Planner;
  readonly restored: string;
  findings?: Finding[];
  /** What stopped it, other than GitHub's being unwell. */
  error?: unknown;
  /** Every ticket is on the board. Short of that nobody knows how many are in flight, so nothing is done. */
  isObserved = false;
  private readonly id: string;
  private readonly ledger?: Notes;
  private readonly reconciler: Reconciler;
  private readonly openedAt: number;

  constructor(
    readonly session: Session,
    { text, problem }: Stored,
    logs: { left: number },
  ) {
    this.id = ledgerId(session.context.options);
    this.openedAt = session.now;
    let found = text === undefined ? problem : parseLedger(text, this.id);
    // A cursor in the future would hide every change until then.
    if (typeof found === 'object' && Math.max(found.since, found.scannedAt) > session.now + LAG_MS)
      found = 'it is dated in the future';
    if (typeof found === 'string')
      session.problems.warn(`The ledger was set aside and is rebuilt from the tickets: ${found}.`);
    this.restored = typeof found === 'string' ? `set aside: ${found}` : found ? 'restored' : 'none found';
    const ledger = typeof found === 'object' ? found : undefined;
    this.board = new Board(session, ledger);
    this.ledger = ledger && notesIn(ledger);
    this.observer = new Observer(this.board, session, this.ledger);
    if (ledger?.waiting?.some(([, what]) => what === 'turn')) this.observer.trustBlockers();
    this.planner = new Planner(this.board, this.observer, session, logs);
    this.reconciler = new Reconciler(this.board, this.observer, this.planner, session);
  }

  /** The runs that sweeps have started here in the last day, and those that this one would. */
  get runsToday(): number {
    const planned = this.reconciler.acts.filter(
      ({ status, decision }) => status === 'planned' && startsRun(decision),
    );
    return totalsSince(this.session.now - DAY_MS, this.board.trails).runs + planned.length;
  }

  /** Whether the board has every ticket that could count toward `runsToday`. */
  get knowsRunsToday(): boolean {
    const { scan, pastFrom = Infinity } = this.board.cursor;
    return !scan && pastFrom <= this.session.now - DAY_MS;
  }

  /** Whether a current board has nothing to write and nothing more to read. */
  get isIdle(): boolean {
    const plan = this.planner.planOffline();
    const reads = [...plan.decisions.values()].some(
      ({ reason }) => reason === 'unread' || reason === 'awaiting-log',
    );
    const recalls = this.planner.horizonOf(plan) < (this.board.cursor.pastFrom ?? Infinity);
    return (
      !reads &&
      !recalls &&
      this.session.facts.openKinds.length === 0 &&
      this.reconciler.dueIn(plan).length === 0
    );
  }

  /** Runs a stage. A failure is kept for the report, and GitHub's own only makes it incomplete. */
  async stage(what: string, step: () => Promise<unknown>): Promise<boolean> {
    try {
      return (await this.session.problems.attempt(what, () => step().then(() => true))) ?? false;
    } catch (error) {
      this.error = error;
      return false;
    }
  }

  async observe(): Promise<void> {
    this.warnOfLostLabels();
    this.isObserved = await this.stage('list the tickets', () => this.observer.observe());
  }

  /** The kinds of facts that a plan still lacks. */
  get questions(): Kind[] {
    this.planner.planOffline();
    return this.session.facts.openKinds;
  }

  /** Reads those facts that are watched, or all the others. */
  async learn({ watched }: { watched: boolean }): Promise<void> {
    this.board.distrustRuns();
    const kinds = this.questions.filter((kind) => WATCHED.includes(kind) === watched);
    await this.stage('read what the plan needs', () => answer(kinds, this.session));
  }

  /** This is the only place where a dry run differs. */
  async act(pace: Pace): Promise<void> {
    if (!this.isObserved) return;
    const { reconciler, session } = this;
    if (session.now - this.openedAt > LAG_MS && !this.isIdle) expire(session, 'delay');
    await this.stage('list the tickets that have left play', () =>
      writesNothing(session.context) ? reconciler.preview() : reconciler.run(pace),
    );
  }

  private warnOfLostLabels(): void {
    const { tracker, problems, context } = this.session;
    for (const label of this.ledger?.labels ?? []) {
      const name = context.options.labels[label];
      if (!tracker.hasLabel(label))
        problems.warn(
          `The label ${name} has been renamed or deleted, and is created again when a ticket needs it. To keep a new name, give it as an input. To go back, delete any new ${name}, then rename the old one back.`,
        );
    }
  }

  /** The report, and the ledger's text if it is worth a save. */
  finish({ opened = true, saveCursor = false } = {}): { report: Report; text?: string } {
    const { board, session, ledger, error } = this;
    const { context, problems, repository, rules, now } = session;
    const plan = this.reconciler.plan ?? this.planner.planOffline();
    const { decisions, incident } = plan;
    for (const number of board.unknown) decisions.set(number, UNREAD);
    // Only the ledger knows when a wait began. Without one, it may have begun with the failure.
    const earliest = (number: number): number | undefined => {
      const state = board.get(number);
      return state ? lastMovedAt(state.history) : this.observer.changedAt.get(number);
    };
    const startOf = (number: number): number => (ledger ? now : (earliest(number) ?? now));
    const waiting = listOverdue(decisions, ledger?.waiting ?? [], startOf, session.planContext);
    const { states, resting } = board;
    const outcome = outcomeOf({
      states,
      decisions,
      acts: this.reconciler.acts,
      resting: resting.map(({ row }) => row),
      unread: board.unknown,
      named: ledger?.named,
    });

    const from = Math.max(now - TRAIL_MS, board.cursor.pastFrom ?? now);
    const mostRuns = (): number =>
      [
        ...resting.map(({ mostRuns = 0 }) => mostRuns),
        ...states.map((state) => mostRunsFor(state, decisions.get(state.ticket.number) ?? UNREAD, rules)),
      ].reduce((sum, runs) => sum + runs, 0);
    const report: Report = {
      ...emptyReport(repository.name),
      ...outcome,
      url: repository.url,
      base: repository.base,
      labels: context.options.labels,
      dryRun: writesNothing(context),
      complete: problems.complete && !(opened && context.platform.halted) && error === undefined,
      error: error === undefined ? undefined : messageOf(error),
      warnings: [...problems.warnings],
      incident,
      totals: { days: Math.ceil((now - from) / DAY_MS), ...totalsSince(from, board.trails) },
      mostRuns: writesNothing(context) ? mostRuns() : undefined,
      findings: this.findings,
      requests: context.platform.requests,
    };

    // A ticket that could not be judged stays named, or it would be news again next time.
    const unjudged = ledger?.named.filter((number) => decisions.get(number)?.reason === 'unread') ?? [];
    const named = [...new Set([...outcome.needsYou, ...unjudged])].sort((a, b) => a - b);
    const labels = opened ? LABELS.filter((label) => session.tracker.hasLabel(label)) : ledger?.labels;
    const learnt =
      ledger &&
      (!sameJson([ledger.named, ledger.waiting ?? []], [named, waiting]) ||
        hasNews(ledger, board.answers) ||
        (saveCursor && board.cursor.since > ledger.since));
    if (writesNothing(context) || !(board.changed || learnt)) return { report };
    return {
      report,
      text: JSON.stringify({
        ...board.toLedger(decisions),
        id: this.id,
        named,
        waiting,
        quiet: quietIn(plan),
        labels,
      } satisfies Ledger),
    };
  }
}

/** An answer that was merely not needed this time is no reason to save. */
function hasNews(before: Notes, answers: Board['answers']): boolean {
  return (['tipAt', 'links', 'canWrite'] as const).some((part) => {
    const known = new Map<unknown, unknown>(before[part] as [unknown, unknown][]);
    return answers[part].some(([key, answer]) => !sameJson(known.get(key), answer));
  });
}
