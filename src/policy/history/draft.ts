import type { Rules } from '../rules.js';
import { type Attempt, type End, type History, type Hold, phaseOf } from './history.js';
import type { EntryOf } from './record.js';
import { LabelAttribution } from './attribution.js';

type Dispatch = Omit<EntryOf<'dispatch'>, 'kind'> & { lost?: boolean };

/** A history while it is being folded, with the steps that a label and a record can both bring about. */
export class Draft {
  readonly history: History = {
    attempts: [],
    countsFrom: 0,
    marks: [],
    branches: [],
    published: [],
    workers: [],
  };
  readonly attribution: LabelAttribution;
  /** A dispatch whose writer had not yet seen the queue label that it had just added. */
  earlyDispatch?: Dispatch;
  /** The places of the last state label, and of the last label that changed the phase. */
  lastStateAt = -1;
  lastMoveAt = -1;

  constructor(rules: Pick<Rules, 'trusted'>) {
    this.attribution = new LabelAttribution(this.history, rules);
  }

  get attempt(): Attempt | undefined {
    return this.history.attempts.at(-1);
  }

  get deadLetterAwaitsLabel(): boolean {
    return phaseOf(this.history) === 'dead' && this.history.standing !== 'failed';
  }

  open(origin: Attempt['origin'], at: number): Attempt {
    const attempt: Attempt = { origin, queuedAt: at };
    this.history.attempts.push(attempt);
    this.history.intent = undefined;
    return attempt;
  }

  /** The attempt in progress, or a new one when a worker goes on after the last has ended. */
  current(at: number): Attempt {
    const { attempt } = this;
    this.history.out = undefined;
    this.history.intent = undefined;
    return attempt && !attempt.end && !attempt.dead ? attempt : this.open('other', at);
  }

  end(end: Omit<End, 'bases'>, started?: string): Attempt {
    // A failure after `done` or a deferral is the same attempt's: red CI on its pull request, say.
    const earlier = this.attempt?.end?.outcome;
    if (earlier === 'done' || earlier === 'deferred') this.attempt!.end = undefined;
    const attempt = this.current(end.at);
    attempt.base ??= started;
    if (end.outcome === 'done') attempt.doneAt = end.at;
    // V8 is slow to add to an object that begins with a spread, and a report adds much.
    attempt.end = { bases: attempt.base === undefined ? undefined : [attempt.base], ...end };
    return attempt;
  }

  leave(how: 'cancelled' | 'done', at: number): void {
    const { history } = this;
    history.out = { how, at };
    if (how === 'done' && this.attempt && !this.attempt.end) this.attempt.doneAt = at;
    if (how === 'cancelled') history.intent = undefined;
    // A run outside Actions cannot be asked, so taking its label off is its word that it has ended.
    else if (!history.holder?.run.actions) history.holder = undefined;
  }

  hold(hold: Hold): void {
    const { history, attempt } = this;
    const completesOurs = history.hold && !history.hold.byPerson && hold.reason === 'flagged';
    history.hold = completesOurs ? { ...history.hold!, flagged: true } : hold;
    if (hold.byPerson) return;
    history.intent = undefined;
    for (const mark of history.marks) mark.kept ||= hold.reason === 'flagged' || mark.branch === hold.branch;
    const phase = phaseOf(history);
    const undelivered = phase === 'queued' || phase === 'working' || phase === 'deferred';
    const isRejected = hold.reason === 'pull-request-closed';
    if (attempt && (undelivered || (phase === 'done' && (attempt.deadPublish || isRejected)))) {
      attempt.dead = true;
      if (!isRejected) attempt.stall = attempt.end ? 'deferred' : 'unknown';
      history.out = undefined;
    }
  }

  release(run: string | undefined): void {
    if (this.history.holder?.run.id === run) this.history.holder = undefined;
  }
}

export function dispatched(attempt: Attempt, { at, run, refused, release, lost }: Dispatch): void {
  attempt.dispatch = { at, run, refused };
  attempt.recordLost ??= lost;
  attempt.followed ??= run !== undefined && release !== undefined ? true : undefined;
}
