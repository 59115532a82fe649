/** The oracle's part that judges requeues and holds, each by what its sweep had read. */
import type { Hub } from '../github/hub.js';
import type { Entry, Event } from './account.js';
import type { Admission } from './admission.js';
import type { Excuse } from './excuses.js';
import type { Incidents } from './incidents.js';
import type { Reviews } from './reviews.js';
import {
  type Doer,
  EVICTED,
  FAILED,
  NEEDS_YOU,
  QUEUED,
  type Reading,
  STATES,
  type Stop,
  type Truth,
  type Write,
} from './truth.js';
import { Violation } from './violation.js';

const isFailure = (label: string | undefined): boolean => label === FAILED || label === EVICTED;
const crossedRequeue = ({ unseen }: Write): boolean => unseen.some(({ added }) => added === QUEUED);
/** Someone queued, claimed, ended or cancelled the ticket after it was read. */
const crossedMove = ({ unseen }: Write): boolean =>
  unseen.some(
    ({ doer, added, removed }) =>
      added === QUEUED ||
      doer.role === 'worker' ||
      (doer.role !== 'sweep' && STATES.includes(added ?? removed ?? '')),
  );

/** Nothing that touches a budget has happened, but it may pass for a failure. */
const passesForFailure = (excuse: () => Excuse | undefined): Entry =>
  mistakable('nothing', 'failure', excuse);

function mistakable(event: Event, other: Event, why: () => Excuse | undefined): Entry {
  const mistakenFor = () => {
    const excuse = why();
    return excuse && { event: other, excuse };
  };
  return { event, mistakenFor };
}

function afterStop(stop: Stop, mistakenFor: Event): Entry {
  return mistakable(`run after a ${stop.quick ? 'quick' : 'long'} stop`, mistakenFor, () => stop.hiddenBy);
}

function endRow(truth: Truth): void {
  truth.row = [];
  truth.stop = undefined;
}

export class Requeues {
  constructor(
    private readonly hub: Hub,
    private readonly admission: Admission,
    private readonly incidents: Incidents,
    private readonly reviews: Reviews,
  ) {}

  follow(truth: Truth, write: Write): void {
    const { doer, added, removed, reading } = write;
    if (doer.role === 'requeue' && !truth.changes.some((one) => one.doer === doer && one.added === QUEUED))
      truth.requested = true;
    if (
      doer.role === 'requeue' &&
      truth.requested &&
      truth.lets(crossedRequeue(write) && 'label serves a requeue')
    )
      this.refill(truth);
    if (doer.role === 'worker') doer.tip ??= this.hub.git.tip();
    if (doer.outage && crossedRequeue(write)) doer.outage.hiddenBy ??= 'log never read';
    if (write.reportsFailure) this.ended(truth, doer);
    if (added === NEEDS_YOU) this.flagged(truth, write);
    if (removed === NEEDS_YOU && reading) this.unflagged(truth, write);
    if (
      removed === QUEUED &&
      (truth.last === QUEUED || (isFailure(truth.last) && truth.overtaken && crossedRequeue(write)))
    )
      truth.erased = doer.role === 'labeller' || doer.role === 'worker' || crossedRequeue(write);
    if (!added || !STATES.includes(added)) return;

    if (added !== QUEUED) this.progressed(truth, write);
    else if (doer.role !== 'sweep' || reading!.requested) this.renew(truth);
    else this.requeued(truth, write, reading!);
    if (added === QUEUED && truth.lets(truth.requested && 'label serves a requeue')) this.renew(truth);
    if (added === QUEUED) truth.inReview = false;
    truth.erased &&= isFailure(added) && doer === truth.takenOffBy;
  }

  noticed(truth: Truth, write: Write, comment: string): void {
    // The first word of a branch that is kept is news, also on a ticket that is held.
    const kept = this.hub.tracker
      .comments(truth.issue.number)
      .map(({ body }) => /"orphan-kept".*"branch":"([^"]+)"/.exec(body)?.[1]);
    const crossedSweep = write.unseen.some(({ doer }) => doer.role === 'sweep');
    const isNews =
      kept.at(-1) !== undefined &&
      (kept.indexOf(kept.at(-1)) === kept.length - 1 || truth.lets(crossedSweep && 'same notice twice'));
    if (isNews) truth.newsBy = write.doer;
    if (write.reading!.told && !isNews) throw new Violation(3, `${truth.name} got a second notice.`);
    if (!truth.lets(crossedMove(write) && 'hold crossed a move')) truth.notice = comment;
  }

  private flagged(truth: Truth, write: Write): void {
    if (write.reading!.held && truth.newsBy !== write.doer)
      throw new Violation(6, `${truth.name} was flagged again.`);
    truth.strayHold ||= crossedMove(write);
    if (crossedMove(write)) truth.excuse('hold crossed a move');
    else truth.held = true;
  }

  private unflagged(truth: Truth, { doer, reading }: Write): void {
    if (doer.outcome === 'done' || doer.role === 'requeue' || reading!.requested) this.release(truth);
    else if (!reading!.held) this.crossHold(truth);
  }

  private crossHold(truth: Truth): void {
    if (truth.held) truth.excuse('hold crossed a move');
    this.release(truth);
  }

  private release(truth: Truth): void {
    truth.held = false;
    truth.notice = undefined;
  }

  private renew(truth: Truth): void {
    truth.requested = false;
    this.release(truth);
    this.refill(truth);
  }

  private refill(truth: Truth): void {
    truth.account.clear();
    endRow(truth);
  }

  private progressed(truth: Truth, { doer, added, unseen }: Write): void {
    const byWorker = doer.role === 'worker' || doer.role === 'labeller';
    if (byWorker && !unseen.some((other) => other.doer.role === 'requeue')) truth.requested = false;
    // A dead letter has the failed label too, and proves nothing.
    if (!isFailure(added) || (!byWorker && truth.held)) return;
    truth.overtaken = doer.role !== 'labeller' && unseen.some((other) => STATES.includes(other.added ?? ''));
    if (!byWorker && truth.inReview) return this.ended(truth, doer);
    if (!byWorker)
      return truth.account.add(
        passesForFailure(() => (truth.outage ? truth.outage.hiddenBy : 'hold crossed a move')),
      );
    this.ended(truth, doer);
    if (!doer.outage)
      truth.failures.push({ claim: doer.claim, tip: this.hub.git.tip()!, tipAtReport: doer.tip });
  }

  /** A worker has said that its run failed or was evicted. An outage is no failure. */
  private ended(truth: Truth, { outage }: Doer): void {
    truth.account.add(outage ? passesForFailure(() => outage.hiddenBy) : { event: 'failure' });
    truth.outage = outage;
    if (!outage) endRow(truth);
  }

  private requeued(truth: Truth, write: Write, reading: Reading): void {
    const { name } = truth;
    const { doer } = write;
    if (reading.closed) throw new Violation(6, `${name} was requeued though it was closed.`);
    if (reading.held) throw new Violation(2, `${name} was requeued while held.`);
    this.crossHold(truth);
    if (reading.erased) return truth.excuse('queue label put back');
    for (const [claim, place] of truth.holders)
      if (!truth.lets(place < reading.changes ? claim.hiddenBy() : 'requeue crossed a claim'))
        throw new Violation(doer.struck ? 7 : 4, `${name} was requeued under a live run.`);
    if (crossedRequeue(write)) return truth.excuse('same requeue twice');

    this.reviews.sent(truth, doer);
    const entry = this.entryFor(truth, doer, reading);
    truth.account.add(entry);
    const excuses = truth.account.excusesNeeded();
    if (!excuses) throw new Violation(2, `${name} went over its budget, with a ${entry.event}.`);
    for (const excuse of excuses) truth.excuse(excuse);
    this.incidents.admit(truth, doer, this.admission.inFlightBeside(truth, doer));
    this.admission.admit(truth, doer);

    const crossedFailure = write.unseen.some(
      ({ doer, added, reportsFailure }) => reportsFailure || (doer.role !== 'sweep' && isFailure(added)),
    );
    if (crossedFailure) truth.account.add(passesForFailure(() => 'redelivery crossed a failure'));
    Object.assign(truth, { outage: undefined, stop: undefined, deferredAtClaim: false });
  }

  /** What a requeue spends follows from what its sweep read, which may be a failure's record with its label still to come. */
  private entryFor(truth: Truth, sweep: Doer, reading: Reading): Entry {
    const { changes, outage, stop } = truth;
    const read = changes.slice(0, reading.changes);
    const since = changes.slice(reading.changes);
    const deadLetter = (doer: Doer): boolean =>
      doer.role === 'sweep' && doer !== sweep && since.some(({ added }) => added === NEEDS_YOU);
    const late = since.findLast(
      ({ doer, added }) =>
        isFailure(added) &&
        !deadLetter(doer) &&
        (doer.role === 'sweep' || doer.role === 'requeue' || read.some((one) => one.doer === doer)),
    );
    const label = late?.added ?? reading.last;
    const wasDeleted = late?.doer.claim?.onRecord('report') === false;
    if (truth.inReview && truth.pullHadTrouble) {
      if (label === FAILED) this.reviews.retried(truth);
      return mistakable('retry', 'redelivery', () => (label === FAILED ? undefined : 'finish unconfirmed'));
    }
    if (!isFailure(label) && !stop && truth.deferredAtClaim) return { event: 'nothing' };
    if (!isFailure(label)) return stop ? afterStop(stop, 'redelivery') : { event: 'redelivery' };
    if (label === FAILED && outage) return afterStop(outage, 'retry');

    const event = label === FAILED ? 'retry' : 'return';
    const doubt = truth.overtaken ? 'failure overtaken' : wasDeleted ? 'failure forgotten' : undefined;
    const objection = this.objectionToRetry(truth, reading);
    if (!objection) return mistakable(event, 'redelivery', () => doubt);
    if (truth.lets(doubt)) return { event: 'redelivery' };
    throw objection;
  }

  private objectionToRetry(truth: Truth, reading: Reading): Violation | undefined {
    const { git, tracker } = this.hub;
    const failedOn = (sha: string): boolean =>
      truth.failures.some(({ claim, tip, tipAtReport = tip }) => {
        if (sha !== (claim?.base ?? tip)) return false;
        if ((sha === tip && sha === tipAtReport) || !claim || claim.onRecord()) return true;
        truth.excuse('base forgotten');
        return false;
      });
    const moves = git.activity
      .slice(reading.pushes)
      .filter(({ ref }) => ref === `refs/heads/${git.defaultBranch}`);
    const sawAnotherTip = () => moves.some(({ before }) => !failedOn(before));
    if (failedOn(git.tip()!) && !truth.lets(sawAnotherTip() && 'retry crossed a push'))
      return new Violation(1, `${truth.name} was retried on a base that it failed on.`);
    const blocker = tracker.threads.get(truth.blocker ?? 0);
    if (!blocker || blocker.closedAt) return undefined;
    return new Violation(7, `${truth.name} was retried though its blocker is open.`);
  }
}
