import { dispatched, type Draft } from './draft.js';
import { type Attempt, isFailure, LABEL_OF, phaseOf } from './history.js';
import { isIntent } from './record.js';
import { isImplied, isState, type LabelEvent, type StateLabel } from './ticket.js';
import type { Change } from './attribution.js';

/** Says what each label change means for a ticket's history. */
export class LabelReader {
  constructor(private readonly draft: Draft) {}

  read(event: LabelEvent, place: number): void {
    const [attempt, phase] = [this.draft.attempt, phaseOf(this.draft.history)];
    const change = this.draft.attribution.read(event);
    const { label, added } = change;
    if (label === 'needs-you') this.needsYou(change);
    else if (label === 'pending' && !added) this.unflag(change);
    else if (label === 'review' && !added) this.letGo(change);
    else if (isState(label) && !added) this.unlabel(change);
    else if (isState(label)) this.label(label, change);

    if (added && isState(label)) this.draft.lastStateAt = place;
    if (attempt !== this.draft.attempt || phase !== phaseOf(this.draft.history))
      this.draft.lastMoveAt = place;
  }

  /** A person who takes the review label off wants the pull request left alone. */
  private letGo({ at, changedBy }: Change): void {
    const phase = phaseOf(this.draft.history);
    if (changedBy === 'person' && (phase === 'done' || phase === 'working'))
      this.draft.leave('cancelled', at);
  }

  private needsYou(change: Change): void {
    const { history } = this.draft;
    const { added, at, changedBy } = change;
    if (!added) {
      if (history.hold?.byPerson) history.hold = undefined;
    } else if (!this.isOvertaken(change)) {
      this.draft.hold({ reason: 'flagged', at, flagged: true, byPerson: changedBy === 'person' });
    } else if (history.hold) {
      history.hold.flagged = true;
    }
  }

  /** What it means that a state label was added. */
  private label(label: StateLabel, change: Change): void {
    const { history } = this.draft;
    const { at, by, changedBy, announced } = change;
    if (this.isOvertaken(change)) {
      if (announced?.attempt?.end) announced.attempt.end.labelled = true;
      return;
    }
    const cancel = history.out?.how === 'cancelled' ? history.out : undefined;
    // A label that came with a transfer leaves no name.
    history.approval ??= { at, by: isImplied(change) ? [] : [by] };
    if (changedBy === 'person' && !LABEL_OF[phaseOf(history)]) history.approval.by.push(by);
    if (label === 'queued') this.queue(change);
    else if (label === 'working') this.work(change);
    else this.fail(label, change);
    if (label !== 'queued' && !history.workers.includes(by)) history.workers.push(by);
    history.standing = label;
    // A run that a person's cancel did not reach may still fail. That does not bring the ticket back.
    history.out = changedBy === 'person' || label === 'queued' || label === 'working' ? undefined : cancel;
  }

  /** The label of a report or a hold, which landed after someone had queued, claimed or cancelled the ticket. */
  private isOvertaken({ announced }: Change): boolean {
    if (announced?.entry.kind !== 'report' && announced?.entry.kind !== 'hold') return false;
    return announced.attempt !== this.draft.attempt || phaseOf(this.draft.history) === 'cancelled';
  }

  /** What it means that a state label came off. The first match wins. */
  private unlabel(change: Change): void {
    const { history, attribution, attempt } = this.draft;
    const { label, at, changedBy } = change;
    const shown = LABEL_OF[phaseOf(history)];
    // An older label says nothing, unless a person has left a ticket in play with none.
    const stripped = changedBy === 'person' && shown !== undefined && attribution.statesBut().length === 0;
    if (label !== history.standing && !stripped) return;
    history.standing = undefined;

    if (changedBy === 'person') return this.draft.leave('cancelled', at);
    if (label !== shown || isImplied(change)) return;
    if (label === 'queued' && attribution.on.has('working')) {
      history.standing = 'working';
      return this.work(change);
    }
    if (changedBy === 'ours') return;
    if (!attempt?.followed || (label !== 'working' && label !== 'queued'))
      return this.draft.leave('done', at);
    // Its run decides. One that takes the queue label off has begun, though it has added no label yet.
    if (label === 'queued') this.work(change);
    attempt.labelOff = true;
  }

  private queue({ at, by, changedBy, announced }: Change): void {
    const { history, attribution, attempt: previous } = this.draft;
    const byPerson = changedBy === 'person';
    // A worker's start ends an intent, but not a requeue that is already under way.
    const intent = byPerson ? undefined : [history.intent, announced?.entry].find(isIntent);
    let origin: Attempt['origin'];
    if (byPerson || intent?.kind === 'requeue') {
      origin = 'person';
      if (byPerson) history.approval = { at, by: [by] };
      history.countsFrom = history.attempts.length;
      history.hold = undefined;
      history.marks = [];
    } else if (history.intent?.kind === 'retry') {
      // It stays a retry, though records that its sweep lacked may show no failure.
      origin = history.intent.evicted ? 'return' : 'retry';
    } else if (!previous || (phaseOf(history) === 'done' && !intent && !attribution.on.has('pending'))) {
      origin = 'other';
    } else if (isFailure(previous.end)) {
      origin = previous.end.outcome === 'failed' ? 'retry' : 'return';
    } else {
      origin = 'redelivery';
      previous.stall = intent?.kind === 'redelivery' ? intent.stall : 'unknown';
    }
    // Only we make sure that the holder is dead first. After anyone else's label it may still be running.
    this.draft.release(intent?.replaces);

    const attempt = this.draft.open(origin, at);
    attempt.queuedDuringRun = byPerson && history.holder !== undefined;
    attempt.unwoken = attribution.on.has('pending') && !byPerson && history.marks.length === 0;
    attempt.agentless =
      intent?.kind === 'retry' ? intent.agentless : origin === 'redelivery' ? previous?.agentless : undefined;
    attempt.requested = intent?.kind === 'requeue' || undefined;
    attempt.probe = intent?.kind === 'requeue' ? undefined : intent?.probe;
    const dispatch = this.draft.earlyDispatch ?? (intent?.dispatch ? { at } : undefined);
    if (dispatch && !byPerson) dispatched(attempt, dispatch);
    this.draft.earlyDispatch = undefined;
  }

  private work({ at, announced }: Change): void {
    const { holder, standing, out } = this.draft.history;
    // The ticket was given up while a claim was on its way, so that claim's label starts nothing.
    if (this.draft.deadLetterAwaitsLabel && holder) return;
    // A deferred ticket keeps the working label, so adding it or putting it back starts nothing.
    const end = this.draft.attempt?.end;
    if (end?.outcome === 'deferred' && (!end.labelled || (!standing && !out)))
      return void (end.labelled = true);

    const attempt = this.draft.current(at);
    // Someone queued the ticket again between a claim and its label, so that run has the new attempt.
    if (holder && announced?.entry.kind === 'claim' && attempt.startedAt === undefined)
      Object.assign(attempt, { run: holder.run, followed: holder.followed });
    attempt.startedAt ??= at;
    attempt.aliveAt = at;
    // A label that comes back was no finish.
    attempt.labelOff = attempt.doneAt = undefined;
  }

  private fail(outcome: 'failed' | 'evicted', { at, note, changedBy }: Change): void {
    const { attempt, history } = this.draft;
    // Dead letters share the failed label, and have not failed.
    if (attempt?.dead && outcome === 'failed') return;
    // The label of a failure that was reported, or one that we or a person put back.
    if (attempt?.end?.outcome === outcome && (changedBy === 'person' || history.out?.how !== 'done')) {
      if (!attempt.end.labelled) Object.assign(attempt.end, { labelled: true, labelledAt: at });
      return;
    }
    this.draft.end({ outcome, at, reason: note, labelled: true });
    // A run that cannot be asked has ended with this label, unless the label may be ours or another run's.
    if (changedBy !== 'ours' && !history.holder?.followed && !this.draft.attribution.isCommandUnderWay)
      history.holder = undefined;
  }

  private unflag({ at, by, changedBy }: Change): void {
    const { history, attempt } = this.draft;
    if (attempt?.unwoken) {
      attempt.unwoken = false;
      if (attempt.dispatch) attempt.dispatch = { ...attempt.dispatch, at };
    }
    // A person's own requeue takes an old flag off to raise a new one.
    if (changedBy !== 'person' || history.intent?.by === by) return;
    history.marks = [];
    history.intent = undefined;
    if (attempt) attempt.deadPublish = false;
    if (!history.standing && !history.out) this.draft.leave('cancelled', at);
  }
}
