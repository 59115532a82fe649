import { when } from '../../errors.js';
import { sideBySide } from '../../lists.js';
import { type Decision, startsRun, UNREAD } from '../../policy/decide/decision.js';
import { SAME_CAUSE_WAIT_MS } from '../../policy/decide/gates.js';
import { awaitsTurn } from '../../policy/decide/overdue.js';
import { type Plan, plan } from '../../policy/decide/plan.js';
import type { TicketState } from '../../policy/history/history.js';
import { DAY_MS } from '../../policy/time.js';
import { examineRun, isPastWaiting, lacksLogs } from '../examine.js';
import { withFacts } from '../facts.js';
import type { Session } from '../session.js';
import type { Board } from './board.js';
import type { Observer } from './observer.js';

export const MOST_LOGS = 20;
const LOGS_AT_ONCE = 4;
const RESTS_ON_THE_PAST: Decision['reason'][] = ['canary', 'last-retry', 'incident'];

/** Tickets wait for their turn, and none gets it. */
function isAtStandstill({ decisions }: Plan): boolean {
  const all = [...decisions.values()];
  return all.some(awaitsTurn) && !all.some(startsRun);
}

/** Plans the board, and reads whatever the plan needs: facts, logs and the tickets that have left play. */
export class Planner {
  /** The runs that the job's other repositories have had in the last day. */
  runsElsewhere = 0;
  /** What the logs that were read here say, by ticket. */
  readonly excerpts = new Map<number, string>();
  private readonly examined = new Set<string>();

  /** @param logs how many more the job may read */
  constructor(
    private readonly board: Board,
    private readonly observer: Observer,
    private readonly session: Session,
    private readonly logs: { left: number },
  ) {}

  /** With no request. What needs one is `unread`. */
  planOffline(): Plan {
    const { board, session, runsElsewhere } = this;
    const result = plan(board.states, session.planContext, { ...board.others, runsElsewhere });
    // Once a run could start, a ticket whose blocker has landed may be first in line.
    if (board.onTrust.size > 0 && session.facts.openKinds.length === 0 && !isAtStandstill(result)) {
      board.onTrust.clear();
      return this.planOffline();
    }
    for (const number of [...this.observer.unread, ...board.unconfirmed])
      result.decisions.set(number, UNREAD);
    return result;
  }

  /** @param only the one ticket whose log may be read */
  async plan(only?: number): Promise<Plan> {
    this.board.distrustRuns();
    for (;;) {
      const result = await withFacts(this.session, () => this.planOffline());
      if (this.session.context.platform.halted) return result;
      if (!(await this.diagnose(result, only)) && !(await this.observer.recall(this.horizonOf(result))))
        return result;
    }
  }

  /** How far back the tickets that have left play bear on this plan. */
  horizonOf({ decisions, candidates, incident }: Plan): number {
    const { now, rules } = this.session;
    const turnsOnPast = (decision: Decision): boolean =>
      startsRun(decision) || RESTS_ON_THE_PAST.includes(decision.reason);
    if (![...candidates].some((number) => turnsOnPast(decisions.get(number)!))) return Infinity;
    const windowMs = Math.max(DAY_MS, rules.maxHoldMs, rules.lastRetryWaitMs ?? SAME_CAUSE_WAIT_MS);
    return Math.min(now - windowMs, incident?.since ?? Infinity);
  }

  /** Reads the logs that tickets wait for, newest run first. Says whether it looked at any. */
  private async diagnose({ decisions }: Plan, only?: number): Promise<boolean> {
    const due = [...decisions]
      .flatMap(([number, { reason, run }]) =>
        reason === 'awaiting-log' && number === (only ?? number) ? [{ number, run: run! }] : [],
      )
      .filter(({ number, run }) => !this.examined.has(`${number} ${run}`))
      .sort((a, b) => Number(b.run) - Number(a.run))
      .slice(0, this.logs.left);
    this.logs.left -= due.length;
    await sideBySide(due, LOGS_AT_ONCE, async ({ number, run }) => {
      this.examined.add(`${number} ${run}`);
      await this.session.problems.attempt(`read why run ${run} ended`, () =>
        this.diagnoseOne(this.board.get(number)!, run),
      );
    });
    return due.length > 0;
  }

  private async diagnoseOne(state: TicketState, run: string): Promise<void> {
    const { board, session } = this;
    const { end, startedAt } = state.history.attempts.at(-1)!;
    const examined = await examineRun(state.ticket, run, session, { job: end?.job, annotations: true }).catch(
      when('denied', () => lacksLogs(session) ?? ('denied' as const)),
    );
    // With the permission, a later sweep may yet do better.
    if (examined === 'denied') return board.diagnose(state, { run, trouble: 'own' }, false);
    if (!examined)
      return end && isPastWaiting(end.at, session.now)
        ? board.diagnose(state, { run, trouble: 'own' }, true)
        : undefined;
    if (examined.early) return;

    const { ending, diagnosis, withheld } = examined;
    const { kind, headline, cause, fix, resetsAt, excerpt } = diagnosis;
    // A failure that the worker stated is the ticket's own, whatever its log says.
    const trouble = end?.reported && !end.implied ? 'own' : kind;
    const dropped = (ending.dropped && startedAt === undefined) || undefined;
    const { job, endedAt, cancelledBy } = ending;
    const told = { trouble, headline: headline || undefined, cause, fix, resetsAt, withheld };
    board.diagnose(
      state,
      { run, job, ...told, startedAt: ending.startedAt, endedAt, cancelledBy, dropped },
      true,
    );
    this.excerpts.set(state.ticket.number, excerpt);
  }
}
