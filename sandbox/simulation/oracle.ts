/** Judges the promises from what happened on the stand-in. No part of it imports anything from the product. */
import type { Incoming, Outgoing } from '../github/api.js';
import type { Hub } from '../github/hub.js';
import type { Issue } from '../github/model.js';
import type { Excuse } from './excuses.js';
import { Incidents } from './incidents.js';
import { commentsDeleted, confirmFinish, followPlay } from './play.js';
import { Requeues } from './requeues.js';
import {
  type Budgets,
  type Change,
  type Doer,
  PAUSED,
  PENDING,
  QUEUED,
  type Reading,
  Truth,
  type Write,
} from './truth.js';
import { Violation } from './violation.js';

/** As much of a sweep's report as the oracle reads. */
export interface Account {
  tickets: { number: number; decision: { act: string; reason: string } }[];
  needsYou: number[];
}

/** An issue as the oracle last saw it. */
interface Sight {
  serial: string;
  closed: boolean;
  comments: Map<string, string>;
}

export class Oracle {
  readonly incidents: Incidents;
  private readonly requeues: Requeues;
  private readonly truths = new Map<number, Truth>();
  private readonly sights = new Map<Truth, Sight>();
  private readonly readings = new Map<Doer, Map<Truth, Reading>>();
  private dispatches = 0;

  constructor(
    private readonly hub: Hub,
    budgets: Budgets,
    private readonly excuse: (excuse: Excuse, number: number) => void,
  ) {
    this.incidents = new Incidents(hub.clock);
    this.requeues = new Requeues(hub, budgets, this.incidents);
  }

  watch(issue: Issue): Truth {
    const truth = new Truth(issue, (excuse) => this.excuse(excuse, issue.number));
    this.truths.set(issue.number, truth);
    this.sights.set(truth, { serial: '', closed: false, comments: new Map() });
    return truth;
  }

  truth(number: number): Truth {
    return this.truths.get(number)!;
  }

  /** Those that have not been deleted or transferred. */
  private get tickets(): Truth[] {
    return [...this.truths.values()].filter(({ issue }) => this.hub.tracker.threads.has(issue.number));
  }

  /** Notes which tickets a request read whole and by name. A listing may be stale, so it does not count. */
  noteRead(doer: Doer, { body }: Incoming, reply: Outgoing | undefined): void {
    if (!reply?.body || !body.includes('timelineItems')) return;
    for (const truth of this.tickets) {
      const { id, number } = truth.issue;
      if (!(body.includes(`issue(number: ${number})`) || body.includes(id)) || !reply.body.includes(id))
        continue;
      if (!this.readings.has(doer)) this.readings.set(doer, new Map());
      this.readings.get(doer)!.set(truth, truth.read(this.hub.git.activity.length));
    }
  }

  /** Looks at what a step did. `torn` is a request of which GitHub may have carried out only a part. */
  check(doer: Doer, torn = false): void {
    for (const truth of this.tickets) {
      const last = this.followChanges(truth, doer);
      if (!last?.reading || !last.removed || !truth.bare || truth.play !== 'in') continue;
      const unqueued = last.reading.closed && truth.last === QUEUED;
      if (last.unseen.length === 0 && !torn && !unqueued)
        throw new Violation(
          3,
          `${doer.name} left ${truth.name} with no label to be found by${since(truth)}.`,
        );
      truth.excuse('bare for now');
      if (doer.claim?.onRecord() === false) commentsDeleted(truth);
    }
    for (const run of this.hub.actions.dispatched.slice(this.dispatches)) {
      const truth = this.truth(Number(run.inputs.ticket));
      const since = truth.changes.slice(this.readings.get(doer)?.get(truth)?.changes);
      // The record of a second requeue stands beside the first, so its run is not known to be the ticket's.
      const sentTwice = since.some((change) => change.doer !== doer && change.added === QUEUED);
      if (truth.holders.size === 0 && !sentTwice) truth.run = run;
      truth.sentRun = run;
      truth.dispatches += sentTwice ? 2 : 1;
      this.dispatches++;
    }
  }

  /** Judges each change since the last step, and gives the last of them. */
  private followChanges(truth: Truth, doer: Doer): Write | undefined {
    const { issue } = truth;
    const sight = this.sights.get(truth)!;
    let last: Write | undefined;
    const follow = (change: Omit<Change, 'doer'> = {}): Write =>
      (last = this.judge(truth, { doer, ...change }));

    let comments = 0;
    for (const item of issue.timeline) {
      const serial = item.id.slice(-12);
      const fresh = serial > sight.serial;
      if (fresh) sight.serial = serial;
      if (fresh && 'label' in item)
        follow({ [item.type === 'labeled' ? 'added' : 'removed']: item.label.name });
      if (item.type !== 'comment') continue;
      comments++;
      if (sight.comments.get(item.id) === item.body) continue;
      sight.comments.set(item.id, item.body);
      // What people say changes nothing about a ticket.
      if (doer.role === 'person') continue;
      const fails = doer.outcome === 'failed' || doer.outcome === 'evicted';
      const write = follow({ reportsFailure: fails && !item.body.includes('"late":true') });
      if (doer.role === 'sweep')
        truth.sentAs = [...item.body.matchAll(/"kind":"(retry|redelivery)"/g)].at(-1)?.[1] ?? truth.sentAs;
      if (fresh && doer.role === 'sweep' && item.body.includes('needs a person'))
        this.requeues.noticed(truth, write, item.id);
    }
    if (comments < sight.comments.size) {
      sight.comments = new Map(this.hub.tracker.comments(issue.number).map(({ id, body }) => [id, body]));
      follow();
      if (doer.role === 'person') {
        commentsDeleted(truth);
        this.incidents.unrecorded(truth);
      }
    }
    if (sight.closed !== (issue.closedAt !== undefined)) {
      sight.closed = !sight.closed;
      follow();
    }
    return last;
  }

  private judge(truth: Truth, change: Change): Write {
    const { doer } = change;
    const reading = this.readings.get(doer)?.get(truth);
    if (!reading && doer.role !== 'person' && doer.role !== 'labeller')
      throw new Violation(7, `${doer.name} wrote to ${truth.name} without reading it.`);
    if (doer.role === 'sweep' && reading?.paused)
      throw new Violation(6, `a sweep wrote to the paused ${truth.name}.`);
    const unseen = reading ? truth.changes.slice(reading.changes).filter((other) => other.doer !== doer) : [];
    const write = { ...change, reading, unseen };
    this.requeues.follow(truth, write);
    followPlay(truth, write);
    truth.changes.push(change);
    return write;
  }

  /** A claim has gone through. */
  claimed(truth: Truth, doer: Doer): void {
    const claim = doer.claim!;
    if (claim.visible() && [...truth.holders.keys()].some((other) => other.visible()))
      throw new Violation(4, `two runs hold ${truth.name}.`);
    truth.holders.set(
      claim,
      truth.changes.findIndex((change) => change.doer === doer),
    );
    truth.run = doer.run;
  }

  /** A report of done has gone through. */
  finished(truth: Truth, doer: Doer, counted: boolean): void {
    confirmFinish(truth, doer, this.readings.get(doer)!.get(truth)!, counted);
  }

  /** A sweep that met no fault has ended. It must speak of every ticket in play that stood still meanwhile. */
  swept({ beganAt }: Doer, account: Account): void {
    for (const truth of this.tickets) {
      const still = truth.issue.updatedAt + this.hub.lagMs < beganAt!;
      if (still && truth.play === 'in') this.decisionOn(truth, account);
    }
  }

  /** With all quiet, every ticket is out of play, waits for a stated reason, or is under NEEDS YOU. */
  settled(account: Account, weekLater: boolean): void {
    for (const truth of this.tickets) {
      const { number } = truth.issue;
      // A finished ticket keeps its labels for as long as it is paused.
      const showsPlay = !truth.has(PAUSED) && (truth.has(truth.last) || truth.has(PENDING));
      const spokenOf = account.tickets.some((one) => one.number === number && one.decision.act !== 'leave');
      if (truth.play !== 'in' && !(truth.play === 'undecided' && (showsPlay || spokenOf))) continue;
      const reason = this.decisionOn(truth, account);
      if (reason === undefined || reason === 'paused') continue;
      if (reason === 'unread' || (weekLater && !account.needsYou.includes(number)))
        throw new Violation(8, `${truth.name} waits unseen: ${reason}.`);
    }
  }

  /** The reason that a sweep gives for a ticket in play. It need give none for one that it may not touch or list. */
  private decisionOn(truth: Truth, { tickets }: Account): string | undefined {
    if (truth.issue.closedAt || (truth.has(PAUSED) && !truth.has(truth.last))) return undefined;
    const decision = tickets.find(({ number }) => number === truth.issue.number)?.decision;
    if (!decision || decision.act === 'leave')
      throw new Violation(3, `${truth.name} is in play, and a sweep does not speak of it${since(truth)}.`);
    return decision.reason;
  }
}

function since({ takenOffBy, last }: Truth): string {
  return takenOffBy ? `, after ${takenOffBy.name} took ${last} off` : '';
}
