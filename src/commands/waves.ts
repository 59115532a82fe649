import { startsRun, type Decision } from '../policy/decide/decision.js';
import type { Label } from '../policy/history/ticket.js';
import type { Write } from '../policy/write/writes.js';
import { weightOf } from './allowance.js';
import type { Job } from './apply.js';
import type { Session } from './session.js';

/** A decision with the writes that it still needs. */
export interface Due extends Job {
  decision: Decision;
}

/** Cuts the writes that are due into waves that fit GitHub's limit for a minute. */
export class Waves {
  /** Tickets whose flag this sweep has raised. The write allowance reserves the flag's removal. */
  private readonly flagged = new Set<number>();

  constructor(private readonly session: Session) {}

  /** As many as fit. */
  next(due: Due[]): Due[] {
    let room = this.session.context.allowance.writes - this.labelsToCreate(due);
    return inOrder(due).filter((job) => this.costOf(job) === 0 || (room -= this.costOf(job)) >= 0);
  }

  pay(wave: Due[]): void {
    const { allowance } = this.session.context;
    allowance.writes -= this.labelsToCreate(wave);
    for (const job of wave) {
      const cost = this.costOf(job);
      allowance.writes -= cost;
      if (!this.flagged.delete(job.ticket.number) && cost > weightOf(job.writes))
        this.flagged.add(job.ticket.number);
    }
  }

  /** Waits for the next minute, and says whether it did. Tidying is not worth that: it is left to later sweeps. */
  async waitFor(due: Due[]): Promise<boolean> {
    const { problems, context } = this.session;
    const waiting = due.filter(isUrgent).length;
    if (waiting === 0) return false;
    if (await context.allowance.waitForWrites(waiting)) return true;
    problems.complete = false;
    problems.warn(
      `${waiting} tickets are left for the next sweep, to stay within GitHub's limits on writes.`,
    );
    return false;
  }

  private costOf({ ticket, decision, writes }: Due): number {
    const leavesFlag = !startsRun(decision) && labelsAdded(writes).includes('pending');
    return weightOf(writes) + Number(leavesFlag) - Number(this.flagged.has(ticket.number));
  }

  private labelsToCreate(jobs: Due[]): number {
    const added = new Set(labelsAdded(jobs.flatMap(({ writes }) => writes)));
    return [...added].filter((label) => !this.session.tracker.hasLabel(label)).length;
  }
}

/** Those first that matter to a person. */
export function inOrder(due: Due[]): Due[] {
  return due.toSorted((a, b) => rankOf(b) - rankOf(a) || a.ticket.number - b.ticket.number);
}

function labelsAdded(writes: Write[]): Label[] {
  return writes
    .flatMap((write) => (write.do === 'relabel' ? write.changes : []))
    .flatMap((change) => ('add' in change ? [change.add] : []));
}

/** The labels of a ticket that is already held can wait for those that are not yet. */
function rankOf(job: Due): number {
  return job.decision.act === 'stay-held' ? 1 : isUrgent(job) ? 2 : 0;
}

export function isUrgent({ decision: { act, tell } }: Pick<Due, 'decision'>): boolean {
  return tell !== undefined || (act !== 'wait' && act !== 'list' && act !== 'leave');
}
