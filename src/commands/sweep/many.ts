import { GitHubError, TokenRefused, WouldLeak } from '../../errors.js';
import { ledgerId } from '../../ledger/format.js';
import { parseShelf, type Shelf, shelfText } from '../../ledger/shelf.js';
import type { Stored } from '../../ledger/store.js';
import { sideBySide } from '../../lists.js';
import { MINUTE_MS } from '../../policy/time.js';
import { combined } from '../../report/combined.js';
import type { Report } from '../../report/report.js';
import { plural } from '../../report/text.js';
import type { CommandContext } from '../context.js';
import { chooseRepositories, REPOSITORIES_AT_ONCE, type Selection } from '../repositories.js';
import { Member } from './member.js';
import { runsTodayIn, writesNothing } from './pass.js';
import type { Job, Swept } from './sweep.js';

/** An App's token lasts an hour, and the job must end well within it. */
const READS_UNTIL_MS = 25 * MINUTE_MS;
const ACTS_UNTIL_MS = 40 * MINUTE_MS;
const UNREACHED = new GitHubError('outage', 'It was not reached. The next job starts with it.');

/** Looks at all repositories, reads those that have changed or have something due, then acts on each in turn. */
export async function sweepMany(
  context: CommandContext,
  load: () => Promise<Stored>,
  job: Job,
): Promise<Swept> {
  const loading = load();
  const round = new Round(context, await chooseRepositories(context), await loading, job);
  await round.findIdle();
  await round.read();
  await round.act();
  return round.finish();
}

/** One job's way through its repositories. */
class Round {
  private readonly shelf: Shelf;
  private readonly members: Member[];
  /** The same, in the order of their turns: first those that the last job left work in. */
  private readonly queue: Member[];
  /** Today's runs by the ledger's id, of repositories that are not swept this time. They were paid for all the same. */
  private readonly runsOfAbsent = new Map<string, number>();
  private readonly startedAt: number;
  private readonly warnings: string[] = [];

  constructor(
    private readonly context: CommandContext,
    private readonly selection: Selection,
    private readonly stored: Stored,
    private readonly job: Job,
  ) {
    const { options, platform } = context;
    this.startedAt = platform.now;
    this.shelf = parseShelf(stored.text);
    this.members = selection.chosen.map((chosen) => new Member(chosen, this.shelf, job));
    const byId = new Map(this.members.map((member) => [member.id, member]));
    this.queue = [...new Set([...this.shelf.unreached.flatMap((id) => byId.get(id) ?? []), ...this.members])];
    for (const [id, text] of this.shelf.ledgers)
      if (!byId.has(id)) this.runsOfAbsent.set(id, runsTodayIn(text, id, options, platform.now));

    if (stored.problem)
      this.warn(`The ledger was set aside and is rebuilt from the tickets: ${stored.problem}.`);
    if (this.shelf.isDamaged) this.warn('A part of the ledger is damaged, and is rebuilt from the tickets.');
  }

  /** Runs, blockers and quoted comments change unseen by a glance. Asked for at once, they share their requests. */
  async findIdle(): Promise<void> {
    const unchanged = this.members.filter(({ isCurrent }) => isCurrent);
    await Promise.all(
      unchanged.flatMap(({ pass: { observer } }) => [observer.readWatched(), observer.checkQuotes()]),
    );
    const runs = this.runsToday;
    for (const member of unchanged) {
      const { pass } = member;
      pass.planner.runsElsewhere = runs - pass.runsToday;
      if (member.isCurrent && pass.isIdle) member.state = 'idle';
    }
  }

  /** The repositories keep in step, so that their questions about runs and blockers share requests here too. */
  async read(): Promise<void> {
    await this.readEach(this.those('due'), (member) => member.read());
    let asking = this.those('read');
    while (asking.length > 0 && this.mayGoOn(READS_UNTIL_MS)) {
      await Promise.all(asking.map(({ pass }) => pass.learn({ watched: true })));
      await this.readEach(asking, ({ pass }) => pass.learn({ watched: false }));
      asking = asking.filter(({ pass }) => pass.questions.length > 0);
    }
    await this.readEach(this.those('read'), ({ pass }) => pass.stage('read logs', () => pass.planner.plan()));
  }

  /** One at a time, since the pace of writes and `max-runs-per-day` are the whole job's. */
  async act(): Promise<void> {
    const { options, platform } = this.context;
    let runs = this.runsToday;
    if (!platform.halted && this.members.some(({ isUncounted }) => isUncounted)) {
      this.warn(
        'No run is started until every repository has been read, since max-runs-per-day counts them all.',
      );
      runs += options['max-runs-per-day'];
    }
    for (const member of this.those('read')) {
      const { pass } = member;
      if (!this.mayGoOn(ACTS_UNTIL_MS) || pass.error !== undefined) continue;
      pass.planner.runsElsewhere = runs - pass.runsToday;
      await pass.act(this.job.pace);
      runs = pass.planner.runsElsewhere + pass.runsToday;
      member.state = 'swept';
    }
  }

  finish(): Swept {
    const { context, selection, stored, members } = this;
    const reports = new Map<Member, Report>();
    const ledgers = this.ledgersOfAbsent();
    for (const member of members) {
      const { report, text } = member.finish();
      const { error } = member.pass;
      if (!member.isUnfit) reports.set(member, report);
      if (text && !(error instanceof WouldLeak)) ledgers.set(member.id, text);
      if (error !== undefined) selection.skip(member.chosen, error);
      if (member.isUnreached) selection.skip(member.chosen, UNREACHED);
    }

    const { halted, requests } = context.platform;
    const left = members.filter(({ isUnreached }) => isUnreached).length + selection.unread.length;
    const { skipped } = selection;
    if (halted) this.warn(halted.message);
    if (left > 0) this.warn(`${plural(left, 'repository is', 'repositories are')} left for the next job.`);
    if (members.length + skipped.length === 0)
      this.warn(`No repository that this job may sweep has the label ${context.options.labels.queued}.`);

    const error = selection.failure(reports.size > 0);
    const report = combined([...reports.values()], {
      skipped,
      warnings: this.warnings,
      complete: left === 0 && !halted,
      dryRun: writesNothing(context),
      error: error?.message,
      requests,
    });
    const text = shelfText({ ledgers, unreached: this.nextInLine(reports) });
    return {
      report,
      error,
      restored: stored.problem ? `set aside: ${stored.problem}` : stored.text ? 'restored' : 'none found',
      text: text === stored.text ? undefined : text,
    };
  }

  /** Those with work left. One that had a turn goes behind those that had none, so that none is passed over for ever. */
  private nextInLine(reports: Map<Member, Report>): string[] {
    const { queue, shelf, unreadIds } = this;
    const owed = queue.filter((member) => reports.has(member) && hasWorkLeft(reports.get(member)!));
    const inTurn = [
      ...owed.filter(({ isUnreached }) => isUnreached),
      ...owed.filter((member) => reports.get(member)!.acts.length === 0),
      ...owed,
    ];
    return [...shelf.unreached.filter((id) => unreadIds.has(id)), ...new Set(inTurn.map(({ id }) => id))];
  }

  /** In a public job, a repository that has dropped out may have turned private, so its ledger goes at once. */
  private ledgersOfAbsent(): Map<string, string> {
    const { unreadIds, selection, shelf } = this;
    const kept = [...this.runsOfAbsent].filter(
      ([id, runs]) => unreadIds.has(id) || (runs > 0 && !selection.isShownPublicly),
    );
    return new Map(kept.map(([id]) => [id, shelf.ledgers.get(id)!]));
  }

  private get unreadIds(): Set<string> {
    const { options } = this.context;
    return new Set(this.selection.unread.map((repository) => ledgerId({ ...options, repository })));
  }

  private get runsToday(): number {
    const counts = [...this.members.map(({ pass }) => pass.runsToday), ...this.runsOfAbsent.values()];
    return counts.reduce((sum, runs) => sum + runs, 0);
  }

  private those(state: Member['state']): Member[] {
    return this.queue.filter((member) => member.state === state);
  }

  private readEach(members: Member[], read: (member: Member) => Promise<unknown>): Promise<void> {
    return sideBySide(members, REPOSITORIES_AT_ONCE, async (member) => {
      if (this.mayGoOn(READS_UNTIL_MS)) await read(member);
    });
  }

  private mayGoOn(untilMs: number): boolean {
    const { halted, now } = this.context.platform;
    const isRefused = this.members.some(({ pass }) => pass.error instanceof TokenRefused);
    return !halted && !isRefused && now - this.startedAt < untilMs;
  }

  private warn(line: string): void {
    this.warnings.push(line);
    this.context.host.warn(line);
  }
}

function hasWorkLeft({ complete, tickets }: Report): boolean {
  return !complete || tickets.some(({ decision }) => decision.reason === 'daily-cap');
}
