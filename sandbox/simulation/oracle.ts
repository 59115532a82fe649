/** Judges the promises from what happened on the stand-in. It imports nothing from the product. */
import type { Incoming, Outgoing } from '../github/api.js';
import type { Hub } from '../github/hub.js';
import type { Issue, LabelChange } from '../github/model.js';

export class Violation extends Error {
  constructor(
    readonly promise: number,
    what: string,
  ) {
    super(`Promise ${promise}: ${what}`);
  }
}

/** Whoever takes a step. */
export interface Doer {
  role: 'sweep' | 'requeue' | 'worker' | 'person';
  /** The commit that a worker said it started from. */
  said?: string;
  /** It reports that the work is done. */
  finishing?: boolean;
  running?: boolean;
  /** One of its requests met a fault. */
  struck?: boolean;
}

export interface Budgets {
  retries: number;
  evictions: number;
  redeliveries: number;
}

/** A run that won a claim, for as long as it is at work. */
export interface Holder {
  /** Whether GitHub still has all that it takes to know that it is alive. */
  visible(): boolean;
}

const STATES = ['orion', 'orion-working', 'orion-failed', 'orion-evicted'];

/** What is true of one ticket. */
export class Truth {
  /** `either` when its worker meant to finish, and may not have got through. */
  play: 'in' | 'either' | 'out' = 'out';
  last?: string;
  held = false;
  readonly spent: Budgets = { retries: 0, evictions: 0, redeliveries: 0 };
  readonly failures: { said?: string; tip: string }[] = [];
  readonly holders = new Set<Holder>();
  /** Since a person queued it. */
  notices = 0;
  flags = 0;
  /** Someone deleted comments, so what a record said may be lost. */
  forgetful = false;
  /** Two writers crossed on it, so counts may be too high. */
  crossed = false;
  /** A sweep put a failure's label back after another sweep had requeued it. */
  echoed = false;
  /** Its run ended green with an outcome that no label shows, so only a record tells it from a finish. */
  unlabelled = false;
  /** `requeue` was cut short, and a sweep may finish it. */
  requested = false;
  /** Since when it has had no label, because writers crossed and were stopped. */
  strandedAt?: number;
  blocker?: number;
  /** Who has changed it, in order. */
  readonly changes: Doer[] = [];
  seen = '';
}

/** What a process last read of a ticket. */
interface Reading {
  changes: number;
  pushes: number;
  paused: boolean;
  out: boolean;
  last?: string;
}

export class Oracle {
  private readonly truths = new Map<number, Truth>();
  private readonly readings = new Map<Doer, Map<number, Reading>>();
  private readonly misinformed = new Set<Doer>();

  constructor(
    private readonly hub: Hub,
    private readonly budgets: Budgets,
  ) {}

  truth(number: number): Truth {
    if (!this.truths.has(number)) this.truths.set(number, new Truth());
    return this.truths.get(number)!;
  }

  /** Notes which tickets a request read whole. */
  noteRead(doer: Doer, { body }: Incoming, reply: Outgoing | undefined): void {
    const broken = reply?.status !== 200 || /RESOURCE_LIMITS|RATE_LIMITED/.test(reply.body ?? '');
    if (broken) this.misinformed.add(doer);
    if (!this.readings.has(doer)) this.readings.set(doer, new Map());
    for (const [, number] of body.matchAll(/issue\(number: (\d+)\) \{ \.\.\.Ticket/g)) {
      const issue = this.hub.tracker.threads.get(Number(number));
      if (!issue || !reply?.body?.includes(`"t${number}":{`)) continue;
      const truth = this.truth(issue.number);
      this.readings.get(doer)!.set(issue.number, {
        changes: truth.changes.length,
        pushes: this.hub.git.activity.length,
        paused: this.has(issue.number, 'orion-paused'),
        last: truth.last,
        out: truth.play === 'out' || issue.closedAt !== undefined,
      });
    }
  }

  has(number: number, label: string): boolean {
    return this.hub.tracker.labelsOf(number).includes(label);
  }

  /** Looks at what a step did. `torn` is a request of which GitHub carried out only a part. */
  check(doer: Doer, torn = false): void {
    for (const issue of this.hub.tracker.issues) {
      const truth = this.truth(issue.number);
      for (const item of issue.timeline) {
        const serial = item.id.slice(-12);
        if (serial <= truth.seen) continue;
        truth.seen = serial;
        if (item.type !== 'comment' && !('label' in item)) continue;
        const rivals = this.rivalsOf(doer, issue, truth);
        if (item.type !== 'comment') this.relabelled(issue, item, doer, rivals);
        else if (doer.role === 'sweep' && item.body.includes('needs a person'))
          this.noticed(issue.number, truth);
        else if (doer.role === 'requeue' && item.body.includes('"kind":"requeue"')) truth.requested = true;
        // The one gap that labels leave: while two writers cross, half of a label's swap fails.
        if (torn && item.type === 'unlabeled' && item.label.name === 'orion' && rivals.size > 0)
          truth.play = 'either';
        truth.changes.push(doer);
      }
      this.checkLabelled(issue, truth);
    }
  }

  /** Writers that crossed may leave a ticket bare between two requests, and for longer only if something stopped them. */
  private checkLabelled({ number, closedAt }: Issue, truth: Truth): void {
    if (truth.play !== 'in' || [...STATES, 'orion-pending'].some((label) => this.has(number, label))) {
      truth.strandedAt = undefined;
      return;
    }
    if (closedAt || this.has(number, 'orion-paused')) {
      if (truth.crossed) truth.strandedAt = this.hub.clock.now;
      if (closedAt || truth.crossed) return;
    }
    if (truth.crossed && truth.changes.some(({ running }) => running)) return;
    if (truth.crossed && truth.changes.findLast(({ role }) => role !== 'person')?.struck)
      truth.strandedAt ??= this.hub.clock.now;
    if (truth.strandedAt === undefined)
      throw new Violation(3, `#${number} has no label left to be found by.`);
  }

  /** A sweep that met no fault has ended. It must have found every ticket that was stranded before it began. */
  swept(startedAt: number): void {
    for (const { number } of this.hub.tracker.issues) {
      if ((this.truth(number).strandedAt ?? Infinity) + this.hub.lagMs < startedAt)
        throw new Violation(3, `a sweep did not find #${number}, which has no label.`);
    }
  }

  /**
   * Who changed the ticket between this process's reading and its write. GitHub has no conditional write,
   * so a process answers for what it could have read, and for nothing that came after.
   */
  private rivalsOf(doer: Doer, { number }: Issue, truth: Truth): Set<Doer['role']> {
    const reading = this.readings.get(doer)?.get(number);
    if (doer.role === 'sweep' && !reading)
      throw new Violation(7, `a sweep wrote to #${number} without reading it.`);
    if (doer.role === 'sweep' && reading?.paused)
      throw new Violation(6, `a sweep wrote to the paused #${number}.`);
    const rivals = new Set(
      truth.changes
        .slice(reading?.changes ?? Infinity)
        .flatMap((other) => (other === doer ? [] : [other.role])),
    );
    truth.crossed ||= rivals.size > 0;
    return rivals;
  }

  private noticed(number: number, truth: Truth): void {
    if (++truth.notices > 1 && !truth.crossed && !truth.forgetful)
      throw new Violation(3, `#${number} got a second notice.`);
  }

  private relabelled(
    issue: Issue,
    { type, label: { name } }: LabelChange,
    doer: Doer,
    rivals: Set<Doer['role']>,
  ): void {
    const { number } = issue;
    const truth = this.truth(number);
    if (type === 'unlabeled') {
      if (doer.finishing && truth.play === 'in') truth.play = 'either';
      const finished = name === 'orion-working' && !this.has(number, 'orion-pending');
      if (finished && truth.unlabelled && truth.forgetful && truth.play === 'in') truth.play = 'either';
      const bare = name === 'orion-pending' && !this.has(number, truth.last ?? '');
      if (doer.role === 'person' && (name === truth.last || bare)) truth.play = 'out';
      return;
    }
    if (name === 'orion-needs-you' && doer.role === 'sweep') {
      if (truth.held && !truth.crossed && truth.flags >= truth.notices)
        throw new Violation(6, `#${number} was flagged again.`);
      truth.flags++;
      truth.held = true;
    }
    if (!STATES.includes(name)) return;

    if (name === 'orion' && doer.role === 'sweep' && !truth.requested)
      this.requeued(issue, truth, doer, rivals);
    else if (name === 'orion') this.renewed(truth);
    if (name === 'orion-failed' || name === 'orion-evicted') {
      truth.spent.redeliveries = 0;
      const tip = this.hub.git.tip()!;
      if (doer.role === 'worker') truth.failures.push({ said: doer.said, tip });
    }
    truth.echoed = doer.role === 'sweep' && rivals.has('sweep') && truth.last === 'orion';
    truth.unlabelled &&= name === 'orion-working';
    truth.last = name;
    // A label that crossed someone's cancel or finish may or may not bring the ticket back.
    if (doer.role !== 'sweep' || truth.play === 'out')
      truth.play = rivals.size > 0 || doer.role === 'sweep' ? 'either' : 'in';
  }

  private renewed(truth: Truth): void {
    Object.assign(truth.spent, { retries: 0, evictions: 0, redeliveries: 0 });
    Object.assign(truth, { held: false, notices: 0, flags: 0, requested: false });
  }

  private requeued({ number }: Issue, truth: Truth, sweep: Doer, rivals: Set<Doer['role']>): void {
    const reading = this.readings.get(sweep)!.get(number)!;
    if (reading.out && !truth.crossed)
      throw new Violation(6, `#${number} was requeued though it was closed or cancelled.`);
    if (rivals.has('person') || rivals.has('worker') || rivals.has('requeue')) return;
    if (truth.held && !rivals.has('sweep')) throw new Violation(2, `#${number} was requeued while held.`);
    if ([...truth.holders].some((holder) => holder.visible()) && !rivals.has('sweep')) {
      throw new Violation(this.misinformed.has(sweep) ? 7 : 4, `#${number} was requeued under a live run.`);
    }

    // A redelivery stays one, though another sweep has meanwhile added a dead letter's failed label.
    const last = rivals.has('sweep') && reading.last === 'orion-working' ? reading.last : truth.last;
    const kind =
      last === 'orion-failed' ? 'retries' : last === 'orion-evicted' ? 'evictions' : 'redeliveries';
    // Two sweeps at once may put the same requeue's label on twice.
    if (kind === 'redeliveries' && (rivals.has('sweep') || (truth.crossed && truth.last === 'orion'))) return;
    if (truth.echoed && rivals.has('sweep')) return;
    const allowed = kind === 'evictions' ? this.budgets.evictions - 1 : this.budgets[kind];
    if (++truth.spent[kind] > allowed) throw new Violation(2, `#${number} went over its budget of ${kind}.`);
    if (kind === 'redeliveries') return;

    const { git, tracker } = this.hub;
    const moves = git.activity
      .slice(reading.pushes)
      .filter(({ ref }) => ref === `refs/heads/${git.defaultBranch}`);
    const doubtful = truth.forgetful || truth.crossed;
    const failedOn = (sha: string): boolean =>
      truth.failures.some(({ said, tip }) => sha === (said ?? tip) && (!doubtful || sha === tip));
    if ([git.tip()!, ...moves.map(({ before }) => before)].every(failedOn))
      throw new Violation(1, `#${number} was retried on a base that it failed on.`);
    const blocker = tracker.threads.get(truth.blocker ?? 0);
    if (blocker && !blocker.closedAt)
      throw new Violation(7, `#${number} was retried though its blocker is open.`);
  }

  claimed(number: number, holder: Holder): void {
    const { holders } = this.truth(number);
    if (holder.visible() && [...holders].some((other) => other.visible()))
      throw new Violation(4, `two runs hold #${number}.`);
    holders.add(holder);
  }
}
