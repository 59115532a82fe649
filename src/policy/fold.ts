import { type Attempt, type End, type History, type Hold, isFailure, LABEL_OF, phaseOf } from './history.js';
import type { EntryOf, Run } from './record.js';
import { isPerson, type Rules } from './rules.js';
import type { LabelEvent, StateLabel, Ticket } from './ticket.js';
import { LAG_MS } from './time.js';
import { type PlacedEntry, timelineOf } from './timeline.js';

/**
 * Folds a ticket's label events and records into its history.
 *
 * Label events alone open attempts that spend a budget, and nobody can edit those. Records add detail.
 * That is why a lost record can cost a ticket an attempt, and can never give it one.
 */
export function historyOf(ticket: Ticket, rules: Pick<Rules, 'trusted'>): History {
  const fold = new Fold();
  for (const moment of timelineOf(ticket)) {
    if ('event' in moment) fold.label(moment.event, isPerson(moment.event.by, rules), moment.place);
    else fold.entry(moment);
  }
  return fold.history;
}

class Fold {
  readonly history: History = {
    attempts: [],
    countsFrom: 0,
    marks: [],
    branches: [],
    published: [],
    workers: [],
  };
  /** Where and when the pending flag was added, while it is on. */
  private flag?: { place: number; at: number };
  /** When the working label was added, while it is on. */
  private workingSince?: number;
  /** When an attempt ended whose worker has yet to take its working label off. */
  private windingUpSince?: number;
  private earlyDispatch?: EntryOf<'dispatch'>;
  private lastStateAt = -1;
  private lastClaimAt = -1;
  private lastMarkAt = -1;

  private get attempt(): Attempt | undefined {
    return this.history.attempts.at(-1);
  }

  /** A dead letter is recorded, and its failed label is still to come. */
  private get dying(): boolean {
    return phaseOf(this.history) === 'dead' && this.history.standing !== 'failed';
  }

  label(event: LabelEvent, byPerson: boolean, place: number): void {
    const { history } = this;
    const { label, added, at, by } = event;
    if (label === 'paused') return;
    if (label === 'pending') return added ? void (this.flag = { place, at }) : this.unflag(at, byPerson);
    if (label === 'needs-you') {
      if (added) this.hold({ reason: 'flagged', flagged: true, byPerson });
      else if (history.hold?.byPerson) history.hold = undefined;
      return;
    }
    if (label === 'working') this.workingSince = added ? at : undefined;
    if (label === 'working' && !added && this.attempt?.end) this.windingUpSince = undefined;
    if (!added) return this.unlabel(label, at, byPerson);

    history.approval ??= { at, by, first: true };
    if (label === 'queued') this.queue(event, byPerson);
    else if (label === 'working') this.work(at);
    else this.fail(label, event, byPerson);
    if (label !== 'queued' && !history.workers.includes(by)) history.workers.push(by);
    history.standing = label;
    history.out = undefined;
    this.lastStateAt = place;
  }

  entry(placed: PlacedEntry): void {
    const { history } = this;
    const { entry, run } = placed;
    switch (entry.kind) {
      case 'claim':
        return run && this.claim(entry, run, placed);
      case 'heartbeat':
        return run && this.heartbeat(entry.at, run);
      case 'report':
        for (const mark of history.marks) mark.done ||= entry.outcome === 'done' && mark.run.id === run?.id;
        return entry.late ? this.release(run?.id) : this.report(entry, run);
      case 'mark':
        return run && this.mark(entry, run, placed.place);
      case 'published':
        history.published.push(entry);
        history.marks = history.marks.filter((mark) => mark.branch !== entry.branch);
        return;
      case 'requeue':
      case 'retry':
      case 'redelivery':
        history.intent = entry;
        this.earlyDispatch = undefined;
        if (entry.kind !== 'requeue') return;
        history.marks = [];
        history.approval = { at: entry.at, first: false };
        return;
      case 'dispatch':
        // Its writer may not have seen the queue label that it had just added.
        if (history.intent) this.earlyDispatch = entry;
        else if (this.attempt) this.attempt.dispatch = entry;
        return;
      case 'failure':
        for (const { end } of history.attempts) {
          if (end?.at !== entry.endedAt) continue;
          end.bases ??= entry.bases;
          end.reason ??= entry.reason;
        }
        return;
      case 'hold':
        this.hold({ reason: entry.reason, about: entry.about, branch: entry.branch, flagged: false });
        return this.attempt?.dead ? this.release(entry.replaces) : undefined;
      case 'removal':
        for (const mark of history.marks) if (mark.branch === entry.branch) mark.removal = entry;
        return;
      case 'cleared':
        return this.clear(entry);
    }
  }

  private open(origin: Attempt['origin'], at: number): Attempt {
    const attempt: Attempt = { origin, queuedAt: at };
    this.history.attempts.push(attempt);
    this.history.intent = undefined;
    return attempt;
  }

  /** The attempt in progress, or a new one when a worker goes on after the last has ended. */
  private current(at: number): Attempt {
    const { attempt } = this;
    this.history.out = undefined;
    this.history.intent = undefined;
    return attempt && !attempt.end && !attempt.dead ? attempt : this.open('other', at);
  }

  private queue({ at, by }: LabelEvent, byPerson: boolean): void {
    const { history, attempt: previous } = this;
    const intent = byPerson ? undefined : history.intent;
    let origin: Attempt['origin'];
    if (byPerson || intent?.kind === 'requeue') {
      origin = 'person';
      const first = !history.attempts.some((attempt) => attempt.origin === 'person');
      if (byPerson) history.approval = { at, by, first };
      history.countsFrom = history.attempts.length;
      history.hold = undefined;
      history.marks = [];
    } else if (!previous) {
      origin = 'other';
    } else if (isFailure(previous.end)) {
      origin = previous.end.outcome === 'failed' ? 'retry' : 'return';
    } else {
      origin = 'redelivery';
      previous.stall = intent?.kind === 'redelivery' ? intent.stall : 'unknown';
    }
    // Only we make sure that the holder is dead first. After anyone else's label it may still be running.
    this.release(intent?.replaces);

    const attempt = this.open(origin, at);
    attempt.behindRun = byPerson && history.holder !== undefined;
    attempt.unwoken = this.flag !== undefined && !byPerson && history.marks.length === 0;
    if (intent?.dispatch) attempt.dispatch = this.earlyDispatch ?? { at };
  }

  private work(at: number): void {
    // The label of a claim that the hold crossed. The failed label that follows is not that run's.
    if (this.dying && this.history.holder) return;
    const end = this.attempt?.end;
    const restored = !this.history.standing && !this.history.out;
    if (end?.outcome === 'deferred' && (!end.labelled || restored)) {
      end.labelled = true;
      return;
    }
    const attempt = this.current(at);
    attempt.startedAt ??= at;
    attempt.aliveAt = at;
  }

  private fail(outcome: 'failed' | 'evicted', { at, note }: LabelEvent, byPerson: boolean): void {
    const { attempt, history } = this;
    if (attempt?.dead && outcome === 'failed') return;
    // The label of a failure that was reported, or one that we or a person put back.
    if (attempt?.end?.outcome === outcome && (byPerson || history.out?.how !== 'done')) {
      if (!attempt.end.labelled && at - attempt.end.at <= LAG_MS) attempt.end.labelledAt = at;
      attempt.end.labelled = true;
      return;
    }
    this.end({ outcome, at, reason: note, labelled: true });
    // After a report that crossed a claim, the label is the report's and that run is still at work.
    const earlier = history.attempts.at(-2)?.end;
    if (earlier?.outcome !== outcome || earlier.labelled) history.holder = undefined;
  }

  private report(entry: EntryOf<'report'>, run: Run | undefined): void {
    const { history } = this;
    const { outcome, at, reason, cause, blockedBy, retryAfterMs, retryable, base } = entry;
    const told = { reason, cause, blockedBy, retryAfterMs, retryable };
    const same = this.attempt?.end?.outcome === outcome && !history.out ? this.attempt.end : undefined;
    const labelled = history.standing === LABEL_OF[outcome];
    const started = history.holder?.run.id === run?.id ? history.holder?.base : undefined;
    const attempt = same ? this.attempt! : this.end({ outcome, at, labelled }, started);
    Object.assign(attempt.end!, told, base && { bases: [base] });
    attempt.run ??= run;
    for (const gone of [run?.id, entry.replaces]) this.release(gone);
    if (outcome === 'done' && !history.marks.some(({ kept }) => kept)) history.hold = undefined;
  }

  private end(end: End, started?: string): Attempt {
    // A failure after `done` or a deferral is the same attempt's: red CI on its pull request, say.
    if (this.attempt && !isFailure(this.attempt.end)) this.attempt.end = undefined;
    const attempt = this.current(end.at);
    attempt.base ??= started;
    if (this.workingSince !== undefined) this.windingUpSince = end.at;
    attempt.end = { ...end, bases: attempt.base === undefined ? undefined : [attempt.base] };
    return attempt;
  }

  private unlabel(label: StateLabel, at: number, byPerson: boolean): void {
    const { history } = this;
    if (label !== history.standing) return;
    history.standing = undefined;
    if (byPerson) return this.leave('cancelled', at);
    if (phaseOf(history) === 'queued' && this.takeUp(at)) return;
    // The worker before takes its working label off last, and by then the label may be the next one's.
    if (label === 'working' && at - (this.windingUpSince ?? -Infinity) <= LAG_MS) {
      this.windingUpSince = undefined;
      return;
    }
    if (label === LABEL_OF[phaseOf(history)] && !this.underOurFlag(label, at)) this.leave('done', at);
  }

  /** Starts the attempt if its queue label came off for a worker whose own label left no event, being on already. */
  private takeUp(at: number): boolean {
    const { history, workingSince } = this;
    // It was queued between the two halves of a worker's swap of labels, so that worker has this attempt.
    const midSwap = at - (workingSince ?? history.holder?.aliveAt ?? -Infinity) <= LAG_MS;
    if (!midSwap && workingSince === undefined) return false;
    const holder = midSwap ? history.holder : undefined;
    Object.assign(this.attempt!, { run: holder?.run, base: holder?.base, startedAt: at, aliveAt: at });
    if (workingSince !== undefined) history.standing = 'working';
    return true;
  }

  /** Whether a state label that comes off now does so in a requeue, and not because a worker has finished. */
  private underOurFlag(label: StateLabel, at: number): boolean {
    const { flag, history } = this;
    if (!flag) return false;
    const [newer, recent] = [flag.place > this.lastStateAt, at - flag.at <= LAG_MS];
    // A worker that never claimed ends by label, and may do so under a flag that was left over from before it began.
    if (!newer && !recent && label === 'working' && !history.holder) return false;
    // A mark sets the flag too. An earlier attempt's, whose clearing may be lost, does not explain one just added.
    const forMark =
      (label === 'working' && flag.place === this.lastMarkAt) ||
      history.marks.some(({ attempt }) => attempt === this.attempt || !(newer && recent));
    return !forMark || history.intent !== undefined;
  }

  private unflag(at: number, byPerson: boolean): void {
    const { history, attempt } = this;
    this.flag = undefined;
    if (attempt?.unwoken) {
      attempt.unwoken = false;
      if (attempt.dispatch) attempt.dispatch = { ...attempt.dispatch, at };
    }
    if (byPerson) {
      history.marks = [];
      history.intent = undefined;
      if (attempt) attempt.deadPublish = false;
      if (!history.standing && !history.out) this.leave('cancelled', at);
    }
  }

  private leave(how: 'cancelled' | 'done', at: number): void {
    this.history.out = { how, at };
    if (how === 'cancelled') this.history.intent = undefined;
  }

  private hold(hold: Hold): void {
    const { history, attempt } = this;
    const flagForOurs = history.hold && !history.hold.byPerson && hold.reason === 'flagged';
    history.hold = flagForOurs ? { ...history.hold!, flagged: true } : hold;
    if (hold.byPerson) return;
    history.intent = undefined;
    for (const mark of history.marks) mark.kept ||= hold.reason === 'flagged' || mark.branch === hold.branch;
    const phase = phaseOf(history);
    const undelivered = phase === 'queued' || phase === 'working' || phase === 'deferred';
    if (attempt && (undelivered || (phase === 'done' && attempt.deadPublish))) {
      attempt.dead = true;
      attempt.stall = attempt.end ? 'deferred' : 'unknown';
      history.out = undefined;
    }
  }

  private release(run: string | undefined): void {
    if (this.history.holder?.run.id === run) this.history.holder = undefined;
  }

  /** A claim loses to any change of state, and any other claim, that its writer had not seen. */
  private claim(
    { base, rerun, replaces }: EntryOf<'claim'>,
    run: Run,
    { place, seen, at, lost }: PlacedEntry,
  ): void {
    const { history } = this;
    const { holder } = history;
    if (this.lastStateAt >= seen || this.dying) return;
    if (holder && this.lastClaimAt >= seen && holder.run.id !== replaces) return;

    let attempt = this.current(at);
    if (attempt.base !== undefined) {
      attempt.stall = 'run-died';
      attempt = this.open('other', at);
    }
    Object.assign(attempt, { run, base, recordLost: lost, startedAt: at, aliveAt: at });
    history.holder = { run, rerun, base, aliveAt: at };
    this.lastClaimAt = place;
  }

  private heartbeat(at: number, run: Run): void {
    const { attempt, history } = this;
    if (history.holder?.run.id === run.id) history.holder.aliveAt = at;
    if (!attempt || attempt.end) return;
    Object.assign(attempt, { aliveAt: at, beats: true });
    // An Actions run that only relays a heartbeat is not the worker, and its end says nothing.
    if (!run.actions) attempt.run ??= run;
  }

  private mark({ branch, author, at, existed }: EntryOf<'mark'>, run: Run, place: number): void {
    const { attempt, history } = this;
    this.lastMarkAt = place;
    history.marks = [
      ...history.marks.filter((mark) => mark.branch !== branch),
      { branch, author, at, run, attempt, inherited: existed === true },
    ];
    history.branches = [...history.branches.filter((name) => name !== branch), branch];
    // A holder has its own attempt, which need not be the latest.
    if (attempt && history.holder?.run.id !== run.id) attempt.run ??= run;
  }

  private clear({ branch, work }: EntryOf<'cleared'>): void {
    const { history } = this;
    const mark = history.marks.find((mark) => mark.branch === branch);
    history.marks = history.marks.filter((other) => other !== mark);
    if (work === 'kept') return;
    history.branches = history.branches.filter((name) => name !== branch);
    if (mark?.attempt) mark.attempt.deadPublish = true;
    this.release(mark?.run.id);
  }
}
