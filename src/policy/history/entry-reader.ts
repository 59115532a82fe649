import { dispatched, type Draft } from './draft.js';
import { actionsRunOf, failedRunOf, LABEL_OF, phaseOf, TOLD, type Attempt } from './history.js';
import type { EntryOf, Intent, Run } from './record.js';
import type { StateLabel } from './ticket.js';
import type { PlacedEntry } from './timeline.js';

/** Says what each entry of a record adds to a ticket's history. */
export class EntryReader {
  private lastClaim = { place: -1, lost: false };

  constructor(
    private readonly draft: Draft,
    private readonly baseBranch: string,
  ) {}

  read(placed: PlacedEntry): void {
    const { history, attempt } = this.draft;
    const { entry, run, lost } = placed;
    switch (entry.kind) {
      case 'claim':
        return run && this.claim(entry, run, placed);
      case 'heartbeat':
        return run && this.heartbeat(entry.at, run);
      case 'report':
        // A claim's deferral loses to a claim that got there first.
        if (entry.unstarted && attempt?.claimed) return;
        for (const mark of history.marks) mark.done ||= entry.outcome === 'done' && mark.run.id === run?.id;
        if (entry.late && !this.isAtWork(run)) this.draft.release(run?.id);
        else this.report(entry, placed);
        return this.charge(run, entry.costUsd);
      case 'finished':
        if (!attempt || attempt.end || (attempt.claimed && attempt.run?.id !== entry.run)) return;
        this.draft.end({ outcome: 'done', at: entry.at, labelled: false, implied: true });
        return this.draft.release(entry.run);
      case 'settled':
        return this.settle(placed);
      case 'diagnosis':
        return this.diagnose(entry);
      case 'incident':
        history.toldAt = entry.at;
        return;
      case 'requeue':
      case 'retry':
      case 'redelivery':
        return this.intend(entry, placed);
      case 'dispatch':
        // Unless its writer found the ticket queued, it is for the queue label that is still to come.
        if (history.intent || history.standing !== 'queued') this.draft.earlyDispatch = { ...entry, lost };
        else if (attempt) dispatched(attempt, { ...entry, lost });
        return;
      case 'failure':
        for (const { end } of history.attempts) if (end?.at === entry.endedAt) end.bases ??= entry.bases;
        return;
      case 'hold':
        return this.notice(entry, placed);
      case 'mark':
        return run && this.mark(entry, run, placed);
      case 'published':
        history.published.push(entry);
        history.marks = history.marks.filter((mark) => mark.branch !== entry.branch);
        return;
      case 'removal':
        for (const mark of history.marks) if (mark.branch === entry.branch) mark.removal = entry;
        return;
      case 'cleared':
        return this.clear(entry, run);
    }
  }

  private intend(intent: Intent, placed: PlacedEntry): void {
    const { by } = placed;
    const { history, attempt, attribution } = this.draft;
    history.intent = { ...intent, by };
    this.draft.earlyDispatch = undefined;
    attribution.announce(placed, { attempt, adds: ['queued'], removes: attribution.statesBut() });
    if (intent.kind !== 'requeue') return;
    history.marks = [];
    history.approval = { at: intent.at, by: by === undefined ? [] : [by] };
  }

  private claim(entry: EntryOf<'claim'>, run: Run, placed: PlacedEntry): void {
    const { place, seen, at, lost = false } = placed;
    const { history } = this.draft;
    // It loses to any state label, and any other claim, that its writer had not seen. But a claim that has been
    // deleted may have gone before this one looked for it.
    const wasSecond = this.hasUnseenClaim(seen, entry.replaces) && (lost || !this.lastClaim.lost);
    if (this.draft.lastStateAt >= seen || wasSecond || this.draft.deadLetterAwaitsLabel) return;

    let attempt = this.draft.current(at);
    if (attempt.claimed || attempt.diagnosis) {
      attempt.stall = 'run-died';
      attempt = this.draft.open('other', at);
    }
    const { baseBranch } = this;
    const base = (entry.baseBranch ?? baseBranch) === baseBranch ? entry.base : undefined;
    const followed = run.actions && entry.release !== undefined;
    Object.assign(attempt, {
      run,
      runner: entry.runner,
      base,
      followed,
      claimed: true,
      recordLost: lost || undefined,
      startedAt: at,
      aliveAt: at,
    });
    history.holder = { run, rerun: entry.rerun, base, followed, aliveAt: at };
    this.lastClaim = { place, lost };
    this.announceState('working', placed, attempt);
  }

  private hasUnseenClaim(seen: number, replaces: string | undefined): boolean {
    const { holder } = this.draft.history;
    return holder !== undefined && this.lastClaim.place >= seen && holder.run.id !== replaces;
  }

  /** Its report counts even if it called itself late, as it does when records that it could not see show otherwise. */
  private isAtWork(run: Run | undefined): boolean {
    const { history, attempt } = this.draft;
    return (
      phaseOf(history) === 'working' &&
      [history.holder?.run, attempt?.run].every((own) => own && own.id === run?.id)
    );
  }

  private heartbeat(at: number, run: Run): void {
    const { attempt, history } = this.draft;
    if (history.holder?.run.id === run.id) history.holder.aliveAt = at;
    if (!attempt || attempt.end) return;
    Object.assign(attempt, { aliveAt: at, beats: true });
    // An Actions run that only relays a heartbeat is not the worker, and its end says nothing.
    if (!run.actions && !attempt.run) Object.assign(attempt, { run, followed: false });
  }

  private report(entry: EntryOf<'report'>, placed: PlacedEntry): void {
    const { run } = placed;
    const { history } = this.draft;
    const { outcome, at, base } = entry;
    const told = Object.fromEntries(TOLD.map((name) => [name, entry[name]]));
    const repeats = this.draft.attempt?.end?.outcome === outcome && !history.out;
    const label = LABEL_OF[outcome];
    const own = this.attemptOf(run);
    const attempt = repeats
      ? this.draft.attempt
      : this.draft.end({ outcome, at, labelled: history.standing === label }, own?.base);
    Object.assign(attempt.end!, told, { reported: true }, base && { bases: [base] });
    attempt.run ??= run;
    attempt.startedAt ??= own?.startedAt;
    this.announceState(label, placed, attempt);
    for (const gone of [run?.id, entry.replaces]) this.draft.release(gone);
    const needsPerson = history.hold?.byPerson || history.marks.some(({ kept }) => kept);
    if (outcome === 'done' && !needsPerson) history.hold = undefined;
  }

  /** The ticket may have been queued again since this run began. With its claim deleted, only its label shows that work. */
  private attemptOf(run: Run | undefined): Attempt | undefined {
    const { attempts } = this.draft.history;
    const claimed = attempts.findLast((attempt) => attempt.claimed && attempt.run.id === run?.id);
    return claimed ?? attempts.slice(-2, -1).find(({ run, end, stall }) => !run && !end && !stall);
  }

  /** Its pull request was mended, taken over or merged, so no run is owed and nobody is needed. */
  private settle(placed: PlacedEntry): void {
    const { history, attempt } = this.draft;
    if (!attempt || history.out) return;
    Object.assign(history, { out: { how: 'done', at: placed.at }, intent: undefined, holder: undefined });
    if (!history.hold?.byPerson) history.hold = undefined;
    this.announceState(undefined, placed, attempt);
  }

  /** A run was paid for even if its report came too late. */
  private charge(run: Run | undefined, costUsd: number | undefined): void {
    const own = this.draft.history.attempts.findLast((attempt) => run && attempt.run?.id === run.id);
    if (own && costUsd !== undefined) own.costUsd = costUsd;
  }

  /** A worker's command adds its state's label, and takes the others off. */
  private announceState(label: StateLabel | undefined, placed: PlacedEntry, attempt: Attempt): void {
    const { history, attribution } = this.draft;
    const adds = label && label !== history.standing ? [label] : [];
    attribution.announce(placed, { attempt, adds, removes: attribution.statesBut(label) });
  }

  /** What the worker itself stated stands, and the diagnosis fills in the rest. */
  private diagnose(diagnosis: EntryOf<'diagnosis'>): void {
    const { attempt } = this.draft;
    if (!attempt || (attempt.end ? failedRunOf(attempt) : actionsRunOf(attempt)) !== diagnosis.run) return;
    attempt.diagnosis = diagnosis;
    if (!attempt.end) return;
    attempt.end.cause ??= diagnosis.cause;
    attempt.end.retryable ??= diagnosis.retryable;
    // A run that never had a job cannot be the one that added the failed label.
    const explainsIt = attempt.end.reported ? attempt.end.implied : diagnosis.job !== undefined;
    attempt.end.stopped = diagnosis.trouble !== 'own' && explainsIt;
    // One that gave up waiting for the run's end does not show that it has ended.
    if (diagnosis.endedAt !== undefined) this.draft.release(diagnosis.run);
  }

  private notice(entry: EntryOf<'hold'>, placed: PlacedEntry): void {
    const { reason, at, about, branch, fix, replaces } = entry;
    const { history, attempt, attribution } = this.draft;
    // It loses to whatever has moved the ticket on since its writer read it.
    if (this.draft.lastMoveAt >= placed.seen || this.hasUnseenClaim(placed.seen, replaces))
      return attribution.announce(placed, { adds: history.hold ? [] : ['needs-you'] });
    this.draft.hold({ reason, at, about, branch, fix, flagged: history.hold?.flagged ?? false });
    if (phaseOf(history) === 'cancelled') return;
    attribution.announce(placed, { attempt, adds: attempt?.dead ? ['needs-you', 'failed'] : ['needs-you'] });
    // A pull request can be closed under a run that is still at work.
    if (attempt?.dead && reason !== 'pull-request-closed') this.draft.release(replaces);
  }

  private mark(entry: EntryOf<'mark'>, run: Run, placed: PlacedEntry): void {
    const { branch, author, at, existed } = entry;
    const { attempt, history, attribution } = this.draft;
    if (!attribution.on.has('pending')) attribution.announce(placed, { attempt, adds: ['pending'] });
    history.marks = [
      ...history.marks.filter((mark) => mark.branch !== branch),
      { branch, author, at, run, attempt, inherited: existed === true },
    ];
    history.branches = [...history.branches.filter((name) => name !== branch), branch];
    // A holder has its own attempt, which need not be the latest.
    if (attempt && history.holder?.run.id !== run.id) attempt.run ??= run;
  }

  private clear({ branch, work }: EntryOf<'cleared'>, writer: Run | undefined): void {
    const { history } = this.draft;
    const mark = history.marks.find((mark) => mark.branch === branch);
    history.marks = history.marks.filter((other) => other !== mark);
    if (history.hold?.branch === branch) history.hold = undefined;
    if (writer && mark?.attempt) mark.attempt.keptOn = work === 'kept' ? branch : undefined;
    if (work === 'kept') return;
    history.branches = history.branches.filter((name) => name !== branch);
    // A run that takes its own mark back is alive, and will report.
    if (writer) return;
    if (mark?.attempt) mark.attempt.deadPublish = true;
    this.draft.release(mark?.run.id);
  }
}
