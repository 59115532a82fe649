/** The oracle's part that judges what sweeps do about a worker's pull request. */
import type { Hub } from '../github/hub.js';
import type { Run } from '../github/model.js';
import type { Doer, Truth } from './truth.js';
import { Violation } from './violation.js';

export class Reviews {
  private readonly attempts = new Map<Run, number>();

  constructor(private readonly hub: Hub) {}

  /** Looks for a conflict, and for re-runs that a step asked for. No log of CI shows an outage here, so each run may have one. */
  follow(truth: Truth, doer: Doer): void {
    const { pull } = truth;
    if (!pull) return;
    truth.pullHadTrouble ||= !pull.closedAt && this.hub.pulls.conflicts(pull.number);
    for (const run of this.hub.pulls.ciOf(pull.number)) {
      if (run.attempt === (this.attempts.get(run) ?? 1)) continue;
      this.attempts.set(run, run.attempt);
      this.mustBeFree(truth, doer, 're-run');
      const secondBeganAt = run.earlierAttempts[1]?.startedAt;
      if (secondBeganAt !== undefined && !truth.lets(secondBeganAt >= doer.beganAt! && 'same re-run twice'))
        throw new Violation(2, `the CI of ${truth.name} was re-run twice.`);
    }
  }

  /** Whatever failed, no run goes to a pull request that is on record and hands off. */
  sent(truth: Truth, sweep: Doer): void {
    const { pull, handsOffAt } = truth;
    if (!pull || pull.closedAt || handsOffAt === undefined) return;
    const isOnRecord = truth.records('"kind":"published"', `"pull":${pull.number}`);
    if (!truth.lets(!isOnRecord && 'pull request forgotten')) this.mustBeFree(truth, sweep, 'retry');
  }

  /** A sweep has sent a ticket for the trouble of its pull request. */
  retried(truth: Truth): void {
    const head = this.hub.pulls.head(truth.pull!.number);
    if (truth.retriedHeads.has(head) && !truth.lets(truth.lostComments && 'head forgotten'))
      throw new Violation(2, `${truth.name} was retried twice for one head commit.`);
    truth.retriedHeads.add(head);
  }

  private mustBeFree(truth: Truth, sweep: Doer, what: string): void {
    const { handsOffAt } = truth;
    if (handsOffAt === undefined) return;
    if (!truth.lets(handsOffAt + this.hub.lagMs >= sweep.beganAt! && 'run crossed a take-over'))
      throw new Violation(6, `${truth.name} got a ${what} though its pull request is hands off.`);
  }
}
