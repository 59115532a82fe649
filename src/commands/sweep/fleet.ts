import { sumBy, uniq, zip } from 'es-toolkit';
import pMap from 'p-map';
import { GitHubError, TokenRefused, WouldLeak } from '../../errors.js';
import { ledgerId } from '../../ledger/format.js';
import { LedgerSet } from '../../ledger/set.js';
import type { Stored } from '../../ledger/store.js';
import { DAY_MS, MINUTE_MS } from '../../policy/time.js';
import { Problems } from '../../problems.js';
import { restoredText, setAside } from '../../report/ledger.js';
import type { JobReport, RepositoryReport } from '../../report/report.js';
import { plural } from '../../report/text.js';
import type { CommandContext } from '../context.js';
import { answer, POOLED } from '../facts.js';
import { chooseRepositories, REPOSITORIES_AT_ONCE, type Chosen, type Selection } from '../repositories.js';
import { Session } from '../session.js';
import { RepositorySweep, writesNothing } from './repository.js';

/** An App's token lasts an hour, and the job must end well within it. */
const READS_UNTIL_MS = 25 * MINUTE_MS;
const ACTS_UNTIL_MS = 40 * MINUTE_MS;
const UNREACHED = new GitHubError('outage', 'It was not reached. The next job starts with it.');

/** What came of a job's sweeps. `text` is the ledger to store, if there is anything new. */
export interface Swept extends Partial<Pick<JobReport, 'skipped' | 'warnings' | 'complete'>> {
  repositories: RepositoryReport[];
  restored?: string;
  text?: string;
  error?: unknown;
}

/** One of the job's repositories. Until it is opened, its sweep rests on the cheap look and the ledger alone. */
interface Turn {
  id: string;
  chosen: Chosen;
  sweep: RepositorySweep;
  isOpened?: boolean;
  isDone?: boolean;
}

/** Takes a cheap look at all repositories, and gives the ordinary sweep to those that need one. */
export async function sweepFleet(context: CommandContext, restore: () => Promise<Stored>): Promise<Swept> {
  const restoring = restore();
  const fleet = new FleetSweep(context, await chooseRepositories(context), await restoring);
  await fleet.passOverIdle();
  await fleet.observe();
  await fleet.planAndApply();
  return fleet.finish();
}

class FleetSweep {
  private readonly ledgers: LedgerSet;
  private readonly problems: Problems;
  private readonly turns: Turn[];
  /** The same, with those first that the last job left work in. */
  private readonly queue: Turn[];
  private readonly startedAt: number;

  constructor(
    private readonly context: CommandContext,
    private readonly selection: Selection,
    private readonly stored: Stored,
  ) {
    const { options, platform, host } = context;
    this.startedAt = platform.now;
    this.problems = new Problems(host.warn);
    const ids = selection.chosen.map((chosen) => ledgerId(chosen.context.options));
    this.ledgers = new LedgerSet(stored.text, new Set(ids), options, platform.now);
    this.turns = zip(ids, selection.chosen).map(([id, chosen]) => {
      const session = new Session(chosen.context, chosen.glance, chosen.problems);
      return { id, chosen, sweep: new RepositorySweep(session, { text: this.ledgers.texts.get(id) }) };
    });
    const byId = new Map(zip(ids, this.turns));
    this.queue = uniq([...this.ledgers.unreached.flatMap((id) => byId.get(id) ?? []), ...this.turns]);
    if (stored.problem) this.problems.warn(setAside(stored.problem));
    if (this.ledgers.isDamaged)
      this.problems.warn('A part of the cache is damaged, and is rebuilt from the tickets.');
  }

  /** Runs and blockers change unseen by the cheap look. Asked for at once, all repositories' share their requests. */
  async passOverIdle(): Promise<void> {
    const current = this.turns.filter(({ sweep, chosen }) =>
      sweep.observer.isCurrent(chosen.glance.changedAt),
    );
    for (const kinds of POOLED) {
      for (const { sweep } of current) sweep.planner.planOffline();
      await Promise.all(current.map(({ sweep }) => answer(kinds, sweep.session)));
    }
    const runs = this.runsToday;
    for (const turn of current) {
      turn.sweep.planner.runsElsewhere = runs - turn.sweep.runsToday;
      turn.isDone = turn.sweep.isIdle();
    }
  }

  /** All are read before any is acted on, since `max-runs-per-day` counts the runs of all. */
  async observe(): Promise<void> {
    const observe = async (turn: Turn): Promise<void> => {
      if (turn.isDone || !this.mayGoOn(READS_UNTIL_MS)) return;
      const { context, problems } = turn.chosen;
      turn.isOpened = await turn.sweep.stage('open the repository', async () => {
        turn.sweep = await RepositorySweep.open(context, { text: this.ledgers.texts.get(turn.id) }, problems);
      });
      const { sweep } = turn;
      if (turn.isOpened) await sweep.observe();
      // Other repositories may wait for what came of a probe here, and only its log tells.
      if (sweep.isObserved) await sweep.stage('read the logs', () => sweep.planner.readLogs());
    };
    await pMap(this.queue, observe, { concurrency: REPOSITORIES_AT_ONCE });
  }

  /** One at a time, since the limit on writes and `max-runs-per-day` are the whole job's. */
  async planAndApply(): Promise<void> {
    const { options, platform } = this.context;
    let runs = this.runsToday;
    if (!platform.halted && this.turns.some((turn) => isUncounted(turn, platform.now))) {
      this.problems.warn(
        'No run is started until every repository has been read, since max-runs-per-day counts them all.',
      );
      runs += options['max-runs-per-day'];
    }
    for (const turn of this.queue) {
      const { sweep } = turn;
      if (!sweep.isObserved || sweep.error !== undefined || !this.mayGoOn(ACTS_UNTIL_MS)) continue;
      sweep.planner.runsElsewhere = runs - sweep.runsToday;
      sweep.planner.elsewhere = () =>
        this.turns.flatMap((other) => (other === turn ? [] : [other.sweep.witness]));
      await sweep.planAndApply();
      runs = sweep.planner.runsElsewhere + sweep.runsToday;
      turn.isDone = true;
    }
  }

  finish(): Swept {
    const { context, selection, stored, turns, problems } = this;
    const reports = new Map<Turn, RepositoryReport>();
    const texts: [string, string][] = [];
    for (const turn of turns) {
      const { id, sweep, chosen, isOpened, isDone } = turn;
      const { report, text } = sweep.finish({ saveCursor: true });
      if (isOpened || sweep.error === undefined)
        reports.set(turn, { ...report, complete: report.complete && !isUnreached(turn) });
      // A ledger that is behind, and was never brought up to date, must not be saved as if it had been.
      const kept = ((isOpened || isDone) && text) || this.ledgers.texts.get(id);
      if (kept && !(sweep.error instanceof WouldLeak)) texts.push([id, kept]);
      if (!isDone || sweep.error !== undefined) selection.skip(chosen, sweep.error ?? UNREACHED);
    }

    const { halted } = context.platform;
    const left = turns.filter(isUnreached).length + selection.unread.length;
    if (halted) problems.warn(halted.message);
    if (left > 0)
      problems.warn(`${plural(left, 'repository is', 'repositories are')} left for the next job.`);
    if (turns.length + selection.skipped.length === 0)
      problems.warn(`No repository that this job may sweep has the label ${context.options.labels.queued}.`);
    const unread = new Set(
      selection.unread.map((repository) => ledgerId({ ...context.options, repository })),
    );
    const text = this.ledgers.textWith(texts, this.nextInLine(reports), unread, selection.isShownPublicly);
    return {
      repositories: [...reports.values()],
      skipped: selection.skipped,
      warnings: [...problems.warnings],
      complete: left === 0 && !halted,
      error: selection.failure(reports.size > 0),
      restored: restoredText(stored.problem ?? (stored.text ? this.ledgers : undefined)),
      text: text === stored.text || writesNothing(context) ? undefined : text,
    };
  }

  /** Those with work left. One that had a turn goes behind those that had none, so that none is passed over for ever. */
  private nextInLine(reports: Map<Turn, RepositoryReport>): string[] {
    const owed = this.queue.filter((turn) => reports.has(turn) && hasWorkLeft(reports.get(turn)!));
    const idle = owed.filter((turn) => reports.get(turn)!.acts.length === 0);
    return uniq([...owed.filter(isUnreached), ...idle, ...owed]).map(({ id }) => id);
  }

  private get runsToday(): number {
    return sumBy(this.turns, ({ sweep }) => sweep.runsToday) + this.ledgers.runsOfAbsent;
  }

  private mayGoOn(untilMs: number): boolean {
    const { halted, now } = this.context.platform;
    const isRefused = this.turns.some(({ sweep }) => sweep.error instanceof TokenRefused);
    return !halted && !isRefused && now - this.startedAt < untilMs;
  }
}

/** The job ran out of time, quota or luck before it was through with this one. */
function isUnreached({ isDone, sweep }: Turn): boolean {
  return !isDone && sweep.error === undefined;
}

/** Runs may have been started there today, and the job had no time to find out. A run changes its ticket. */
function isUncounted(turn: Turn, now: number): boolean {
  const { glance, problems } = turn.chosen;
  return (
    glance.changedAt > now - DAY_MS &&
    !turn.sweep.observer.hasReadAll &&
    isUnreached(turn) &&
    problems.complete
  );
}

function hasWorkLeft({ complete, tickets }: RepositoryReport): boolean {
  return (
    !complete ||
    tickets.some(({ decision }) => decision.reason === 'daily-cap' || decision.reason === 'incident')
  );
}
