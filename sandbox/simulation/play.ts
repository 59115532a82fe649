/** The oracle's part that follows whether a ticket is in play, by the design's table of what a label's removal means. */
import { MINUTE } from '../github/clock.js';
import type { Run } from '../github/model.js';
import type { Excuse } from './excuses.js';
import {
  type Change,
  type Doer,
  PENDING,
  QUEUED,
  type Reading,
  STATES,
  type Truth,
  WORKING,
  type Write,
} from './truth.js';
import { Violation } from './violation.js';

const isState = (label: string | undefined): boolean => STATES.includes(label ?? '');
const isOut = (play: Truth['play']): boolean => play === 'done' || play === 'cancelled';
export const isUnfinished = ({ play, mayHaveEnded }: Truth): boolean =>
  play === 'in' || (play === 'undecided' && !mayHaveEnded);
const crossedStart = (unseen: Write['unseen']): boolean => unseen.some(({ added }) => isState(added));

/** The ticket has ended, or may have, so a sweep may go on with it or leave it. */
function undecide(truth: Truth, excuse: Excuse): void {
  truth.excuse(excuse);
  Object.assign(truth, { play: 'undecided', mayHaveEnded: true });
}

/** The ticket has not ended, but GitHub cannot show that. Promise 3 lets a sweep be wrong, if it lists the ticket. */
function doubt(truth: Truth): void {
  if (truth.play === 'in') Object.assign(truth, { play: 'undecided', mayHaveEnded: false });
}

export function followPlay(truth: Truth, write: Write): void {
  const { doer, reading, added, removed, unseen } = write;
  if (reading && !isOut(reading.play) && isOut(truth.play) && unseen.length > 0)
    undecide(truth, 'write crossed an ending');
  if (doer.role === 'person' && (isState(removed) || removed === PENDING)) truth.mayBeLetGo = true;
  if (added === QUEUED) truth.mayBeLetGo = truth.mayBeLetGo && unseen.length > 0;
  if (doer.role === 'worker' || doer.role === 'labeller')
    truth.inReview = doer.outcome === 'done' && truth.pull !== undefined;
  if (isState(added)) return stateAdded(truth, write);
  if (doer.claim && !doer.outcome && truth.play === 'cancelled') undecide(truth, 'claimed after a cancel');
  if (doer.role === 'worker' && doer.outcome) reported(truth, write);
  if (removed && removed === truth.last) return stateRemoved(truth, write);
  if (doer.role === 'person' && removed === PENDING && !truth.has(truth.last) && isUnfinished(truth))
    undecide(truth, 'last label was the flag');
  const runLeft = truth.takenOffBy?.role === 'labeller' && truth.play === 'in';
  if (removed === PENDING && reading?.closed && runLeft) doubt(truth);
}

function stateAdded(truth: Truth, { doer, reading, added, unseen }: Write): void {
  const isForPull = reading?.play === 'done' && truth.pullHadTrouble;
  if (doer.role === 'sweep' && isOut(reading!.play) && !reading!.requested && !isForPull) {
    const promise = reading!.play === 'done' ? 3 : 6;
    throw new Violation(promise, `a sweep put ${added} on ${truth.name}, which was ${reading!.play}.`);
  }
  const crossedEnding = unseen.some(
    (other) =>
      (other.doer.role === 'person' && isState(other.removed)) ||
      (doer.role === 'sweep' && other.doer.outcome === 'done'),
  );
  const failsCancelled = truth.play === 'cancelled' && doer.role === 'labeller' && added !== WORKING;
  const defersEnded =
    truth.play !== 'in' &&
    crossedEnding &&
    (doer.outcome === 'deferred' || (doer.claim !== undefined && truth.deferredAtClaim));
  if (truth.lets((failsCancelled || defersEnded) && 'label after the end')) return;
  if (!crossedEnding) truth.play = 'in';
  else if (isOut(truth.play)) undecide(truth, 'write crossed an ending');
  if (added !== WORKING) truth.run = undefined;
  if (added === QUEUED) Object.assign(truth, { dispatches: 0, sentRun: undefined, strayHold: false });
  truth.restsOnRecord &&= added === WORKING && doer.role === 'sweep';
  truth.last = added;
  truth.takenOffBy = undefined;
}

function reported(truth: Truth, { doer, unseen }: Write): void {
  if (doer.outcome !== 'done') truth.restsOnRecord ||= doer.run !== undefined && truth.last === WORKING;
  else if (isUnfinished(truth) && !crossedStart(unseen) && !truth.hasLiveHolder)
    undecide(truth, 'finish unconfirmed');
}

function stateRemoved(truth: Truth, { doer, removed, unseen }: Write): void {
  truth.takenOffBy = doer;
  if (doer.role === 'person' && isRequeuingInPerson(truth))
    return undecide(truth, 'cancel in their own requeue');
  if (doer.role === 'person') return void (truth.play = 'cancelled');
  if (isOut(truth.play)) return;
  // It may be back in review, or merged. The report must still have it while its pull request is open.
  const wasMending = truth.pullHadTrouble && !truth.has(PENDING);
  if (doer.role === 'sweep' && truth.pull && (truth.inReview || wasMending || truth.pull.mergedAt))
    return void Object.assign(truth, { play: 'undecided', mayHaveEnded: true });
  const flagged = truth.has(PENDING);
  if (removed === QUEUED && truth.has(WORKING) && !flagged) {
    truth.last = WORKING;
    truth.takenOffBy = undefined;
    return;
  }

  const { run } = truth;
  const runDecides =
    removed === WORKING && run !== undefined && run.status !== 'completed' && isOnRecord(run, truth);
  truth.restsOnRecord ||= runDecides && (!flagged || isFlagLeftOver(truth));
  if (doer.role === 'labeller' && doer.outcome === 'done') {
    if (flagged || (run && run !== doer.run) || truth.dispatches > 1) undecide(truth, 'finish in doubt');
    else finish(truth, doer);
  } else if (truth.play === 'in' && !runDecides) {
    const looksDone =
      doer.role === 'labeller'
        ? !flagged || isFlagLeftOver(truth)
        : !flagged && doer.outcome === 'done' && crossedStart(unseen);
    if (looksDone) doubt(truth);
  }
}

/** By its claim, or by its dispatch if that was for the last queue label. */
function isOnRecord(run: Run, truth: Truth): boolean {
  return truth.records(`"id":"${run.id}"`) || (truth.sentRun === run && truth.records(`"run":"${run.id}"`));
}

/** Their own `requeue` has begun within minutes, and has yet to add its queue label. */
function isRequeuingInPerson(truth: Truth): boolean {
  const { changes, issue } = truth;
  const isUnderWay = ({ doer }: Change): boolean =>
    doer.personal === true &&
    issue.updatedAt - doer.beganAt! < 3 * MINUTE &&
    !changes.some((one) => one.doer === doer && one.added === QUEUED);
  return truth.has(PENDING) && changes.some(isUnderWay);
}

/** A worker has gone on under it. */
function isFlagLeftOver({ changes }: Truth): boolean {
  return changes.findLast(({ added }) => added === PENDING || isState(added))?.added !== PENDING;
}

function finish(truth: Truth, { run }: Doer): void {
  Object.assign(truth, { play: 'done', finishedBy: run, held: false, notice: undefined });
}

/** A report of done has gone through to its end, and says whether it counted. */
export function confirmFinish(truth: Truth, doer: Doer, reading: Reading, counted: boolean): void {
  const alone = truth.changes.slice(reading.changes).every((change) => change.doer === doer);
  if (truth.play !== 'undecided' || !alone) return;
  if (!counted) truth.play = reading.play;
  else if (!reading.pending) finish(truth, doer);
}

/** A run other than the one that finished it was dispatched, or wrote a claim that got no label of its own. */
function hasRivalRun({ changes, dispatches, sentRun, finishedBy }: Truth): boolean {
  const labelled = new Set(changes.flatMap(({ doer, added }) => (added === WORKING ? [doer.run] : [])));
  const claimants = changes.flatMap(({ doer: { claim, run } }) => (claim && !labelled.has(run) ? [run] : []));
  return dispatches > 1 || [sentRun, ...claimants].some((run) => run && run !== finishedBy);
}

export function commentsDeleted(truth: Truth): void {
  for (const stop of truth.stops) stop.hiddenBy ??= 'stop forgotten';
  truth.lostComments = true;
  truth.restsOnRecord ||= !STATES.some((label) => truth.has(label)) && truth.takenOffBy?.role === 'worker';
  const { takenOffBy, finishedBy, strayHold } = truth;
  const finishLeftNoEvent =
    truth.has(truth.last) || takenOffBy?.role === 'sweep' || takenOffBy?.run !== finishedBy;
  const looksUnfinished = finishLeftNoEvent || hasRivalRun(truth) || strayHold;
  if (truth.restsOnRecord) doubt(truth);
  if (truth.play === 'done' && looksUnfinished) undecide(truth, 'finish forgotten');
}
