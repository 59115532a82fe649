/** Judges the promises from what happened on the stand-in. No part of it imports anything from the product. */
import type { Incoming, Outgoing } from '../github/api.js';
import { DAY, HOUR } from '../github/clock.js';
import type { Hub } from '../github/hub.js';
import type { Issue } from '../github/model.js';
import { Account, type Budgets } from './account.js';
import { Admission, type Limits } from './admission.js';
import type { Excuse } from './excuses.js';
import { Incidents } from './incidents.js';
import { commentsDeleted, confirmFinish, followPlay, isUnfinished } from './play.js';
import { Requeues } from './requeues.js';
import { Reviews } from './reviews.js';
import type { Texts } from './texts.js';
import {
  isOurs,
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

const WEEK = 7 * DAY;

interface Decision {
  act: string;
  reason: string;
}

/** As much of a sweep's report as the oracle reads. */
export interface Report {
  complete: boolean;
  acts: { ticket: number; status: string; decision: Decision }[];
  tickets: { number: number; decision: Decision }[];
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
  private readonly reviews: Reviews;
  private readonly truths = new Map<number, Truth>();
  private readonly sights = new Map<Truth, Sight>();
  private readonly readings = new Map<Doer, Map<Truth, Reading>>();
  private dispatches = 0;

  constructor(
    private readonly hub: Hub,
    private readonly rules: Budgets & Limits,
    private readonly texts: Texts,
    private readonly excuse: (excuse: Excuse, number: number) => void,
  ) {
    this.incidents = new Incidents(hub);
    this.reviews = new Reviews(hub);
    this.requeues = new Requeues(hub, new Admission(hub, rules), this.incidents, this.reviews);
  }

  watch(issue: Issue): Truth {
    const truth = new Truth(issue, new Account(this.rules), (excuse) => this.excuse(excuse, issue.number));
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
  noteRead(doer: Doer, { url, body }: Incoming, reply: Outgoing | undefined): void {
    if (url.includes('/storage/')) this.texts.noteLogRead(doer, String(reply?.body));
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
      this.texts.follow(truth, doer);
      this.reviews.follow(truth, doer);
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
      if (item.type !== 'comment' || !isOurs(item)) continue;
      comments++;
      if (sight.comments.get(item.id) === item.body) continue;
      sight.comments.set(item.id, item.body);
      const fails = doer.outcome === 'failed' || doer.outcome === 'evicted';
      const write = follow({ reportsFailure: fails && !item.body.includes('"late":true') });
      if (doer.claim && !doer.outcome && item.body.includes('"outcome":"deferred"'))
        truth.deferredAtClaim = truth.blocker !== undefined;
      if (fresh && doer.role === 'sweep' && item.body.includes('needs a person'))
        this.requeues.noticed(truth, write, item.id);
    }
    if (comments < sight.comments.size) {
      sight.comments = new Map(
        this.hub.tracker
          .comments(issue.number)
          .filter(isOurs)
          .map(({ id, body }) => [id, body]),
      );
      follow();
      if (doer.role === 'person') commentsDeleted(truth);
    }
    if (sight.closed !== (issue.closedAt !== undefined)) {
      sight.closed = !sight.closed;
      follow();
    }
    if (last && (truth.play === 'done' || truth.play === 'undecided' || issue.closedAt))
      this.incidents.succeeded();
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
    for (const other of truth.holders.keys())
      if (!truth.lets(claim.hiddenBy() ?? other.hiddenBy()))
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

  /** A sweep that met no fault has ended. It must speak of every unfinished ticket that stood still meanwhile. */
  swept({ beganAt }: Doer, report: Report): void {
    for (const truth of this.tickets) {
      const still = truth.issue.updatedAt + this.hub.lagMs < beganAt!;
      if (still) this.mustSpeakOf(truth, report, beganAt!);
      if (still) this.mustFollowPull(truth, report, beganAt!);
    }
  }

  /** With all quiet, every ticket is out of play, waits for a stated reason, or is under NEEDS YOU. */
  settled(report: Report, weekLater: boolean): void {
    for (const truth of this.tickets) {
      const reason = reasonOf(truth, report);
      const showsPlay = !truth.has(PAUSED) && (truth.has(truth.last) || truth.has(PENDING));
      if (truth.play === 'undecided' && showsPlay && !truth.issue.closedAt && !reason) throw lost(truth);
      if (reason === undefined || reason === 'paused') continue;
      if (reason === 'unread' || (weekLater && !report.needsYou.includes(truth.issue.number)))
        throw new Violation(8, `${truth.name} waits unseen: ${reason}.`);
    }
  }

  private mustFollowPull(truth: Truth, report: Report, sweptAt: number): void {
    const { pull, issue } = truth;
    if (!pull || pull.closedAt || pull.updatedAt + this.hub.lagMs >= sweptAt) return;
    if (issue.closedAt || truth.mayBeLetGo || reasonOf(truth, report)) return;
    if (!truth.lets(truth.has(PAUSED) && 'paused out of sight'))
      throw new Violation(3, `${truth.name} is unseen while its pull request is open.`);
  }

  private mustSpeakOf(truth: Truth, report: Report, sweptAt: number): void {
    if (!isUnfinished(truth) || truth.issue.closedAt || reasonOf(truth, report)) return;
    if (
      truth.lets(
        truth.has(PAUSED) && (truth.play !== 'in' || !truth.has(truth.last)) && 'paused out of sight',
      )
    )
      return;
    if (truth.play === 'in') throw lost(truth);
    // It passes for done, so it is listed as having no result: from an hour later, for a week.
    const { movedAt, showsResult } = truth;
    const isDue = sweptAt > truth.issue.updatedAt + HOUR && this.hub.clock.now < movedAt + WEEK;
    if (isDue && !truth.lets(showsResult && 'passes for a result')) throw lost(truth);
  }
}

function reasonOf({ issue }: Truth, { tickets }: Report): string | undefined {
  const decision = tickets.find(({ number }) => number === issue.number)?.decision;
  return decision?.act === 'leave' ? undefined : decision?.reason;
}

function lost(truth: Truth): Violation {
  const state = truth.play === 'in' ? 'in play' : 'in doubt';
  return new Violation(3, `${truth.name} is ${state}, and a sweep does not speak of it${since(truth)}.`);
}

function since({ takenOffBy, last }: Truth): string {
  return takenOffBy ? `, after ${takenOffBy.name} took ${last} off` : '';
}
