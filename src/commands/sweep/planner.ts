import { UNREAD } from '../../policy/decide/decision.js';
import type { Witness } from '../../policy/decide/incidents.js';
import { longUnread, type Waiting } from '../../policy/decide/overdue.js';
import { plan, type Plan } from '../../policy/decide/plan.js';
import { diagnoseAttempt } from '../examine.js';
import { withFacts } from '../facts.js';
import type { Session } from '../session.js';
import type { Observer } from './observer.js';
import type { Tickets } from './tickets.js';

/** Plans the tickets, and reads the facts and logs that the plan needs. */
export class Planner {
  /** The runs that the job's other repositories have had in the last day. */
  runsElsewhere = 0;
  elsewhere?: () => Witness[];
  private readonly examined = new Set<string>();

  /** @param waits those that the ledger knows of */
  constructor(
    private readonly tickets: Tickets,
    private readonly observer: Observer,
    private readonly session: Session,
    private readonly waits: Waiting[],
  ) {}

  /** Makes no request. What needs one is `unread`. */
  planOffline(): Plan {
    const { tickets, session, runsElsewhere, elsewhere } = this;
    // A ticket that was never read may be in flight. Like any other, it gives up its slot after `max-hold`.
    const overdue = longUnread(this.waits, session.planContext);
    const unknown = tickets.neverRead.filter((number) => !overdue.has(number)).length;
    const result = plan(tickets.states, session.planContext, {
      trails: tickets.pastTrails,
      unknown,
      runsElsewhere,
      elsewhere,
    });
    for (const number of [...this.observer.unread, ...tickets.neverRead])
      result.decisions.set(number, UNREAD);
    return result;
  }

  async plan(): Promise<Plan> {
    for (;;) {
      const result = await withFacts(this.session, () => this.planOffline());
      for (const review of this.session.facts.known('review').values())
        for (const permission of review?.lacks ?? [])
          this.session.problems.lacks(permission, "a pull request's trouble may go unseen");
      if (this.session.context.platform.halted || !(await this.readLogs(result))) return result;
    }
  }

  /** Reads the logs that tickets wait for, newest run first. Says whether it looked at any. */
  async readLogs({ decisions } = this.planOffline()): Promise<boolean> {
    const { tickets, session } = this;

    const due = [...decisions]
      .flatMap(([number, { reason, run }]) => (reason === 'awaiting-log' ? [{ number, run: run! }] : []))
      .filter(({ number, run }) => !this.examined.has(`${number} ${run}`))
      .sort((a, b) => Number(b.run) - Number(a.run));
    const read = async ({ number, run }: { number: number; run: string }): Promise<void> => {
      this.examined.add(`${number} ${run}`);
      const state = tickets.get(number)!;
      const found = await session.problems.attempt(`read why run ${run} ended`, () =>
        diagnoseAttempt(state, run, session),
      );
      // Without the permission there is nothing to record, and a later sweep may yet do better.
      if (found === 'denied') tickets.diagnose(state, { run, trouble: 'own' }, false);
      else if (found) tickets.diagnose(state, found, true);
    };
    return (await session.context.allowance.readLogs(due, read)) > 0;
  }
}
