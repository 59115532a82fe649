/** The oracle's part that watches branches and pull requests. It imports nothing from the product. */
import type { Hub } from '../github/hub.js';
import { NO_COMMIT } from '../github/model.js';
import type { Excuse } from './excuses.js';
import type { Doer } from './truth.js';
import { Violation } from './violation.js';

/** What is true of a branch that a worker marked. */
export interface Marked {
  pull?: number;
  /** Its run is going, or it has been published. */
  wanted: boolean;
  pushedByPerson?: boolean;
  /** The sweeps that were under way when a person commented, and so may have missed it. */
  commentedDuring?: Doer[];
}

export class Work {
  readonly marked = new Map<string, Marked>();
  removals = 0;
  private moves = 0;
  private readonly closed = new Set<number>();

  constructor(
    private readonly hub: Hub,
    private readonly excuse: (excuse: Excuse) => void,
  ) {}

  check(doer: Doer): void {
    const { git, tracker } = this.hub;
    const deleted = git.activity.slice(this.moves).filter(({ after }) => after === NO_COMMIT);
    this.moves = git.activity.length;
    const closed = tracker.pulls.filter(({ number, closedAt }) => closedAt && !this.closed.has(number));
    for (const { number } of closed) this.closed.add(number);
    if (doer.role === 'person') return;

    for (const { ref, before } of deleted) {
      this.mustBeOrphan(ref.replace('refs/heads/', ''), doer);
      const archived = [...git.refs].some(
        ([name, sha]) => name.startsWith('refs/orion/removed/') && sha === before,
      );
      if (!archived) throw new Violation(5, `${ref} was deleted with no archive.`);
      this.removals++;
    }
    for (const { number, head } of closed) {
      this.mustBeOrphan(head, doer);
      if (this.marked.get(head)?.pull !== number)
        throw new Violation(5, `someone's pull request #${number} was closed.`);
    }
  }

  private mustBeOrphan(name: string, doer: Doer): void {
    const branch = this.marked.get(name);
    const discussed = branch?.commentedDuring && !branch.commentedDuring.includes(doer);
    if (!branch || branch.wanted || branch.pushedByPerson || discussed)
      throw new Violation(5, `the work on ${name} was removed.`);
    if (branch.commentedDuring) this.excuse('removal crossed a comment');
  }
}
