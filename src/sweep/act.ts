import { apply, type Job, weightOf } from '../github/apply.js';
import { withEvidence } from '../github/evidence.js';
import type { Session } from '../github/session.js';
import { type Decision, list, wait } from '../policy/decision.js';
import { plan, UNREAD } from '../policy/plan.js';
import { MINUTE_MS } from '../policy/time.js';
import { writesFor } from '../policy/writes.js';
import type { Act } from '../report/report.js';
import { actLine } from '../report/log.js';
import type { Board } from './board.js';
import { refresh } from './observe.js';

/** GitHub allows 80 content-creating requests a minute and 500 an hour. Each batched mutation is counted as one. */
const WRITES_A_MINUTE = 80;
const MOST_MINUTES = 3;

/** An orphan's removal, a redelivery or hold, and tidying may each follow from the one before. */
const MOST_TURNS = 4;

interface Due extends Job {
  decision: Decision;
}

/** Plans and applies until nothing is left to do. This is the only place where a dry run differs. */
export class Actor {
  decisions = new Map<number, Decision>();
  readonly acts: Act[] = [];
  /** Tickets that were read after everything that their decision rests on. */
  private readonly fresh = new Set<number>();
  private readonly turns = new Map<number, number>();
  /** These are only tidied from here on, so that no ticket is dispatched twice in a sweep. */
  private readonly requeued = new Set<number>();
  /** What became of decisions that GitHub would not let us carry out. */
  private readonly overruled = new Map<number, Decision>();
  private room = WRITES_A_MINUTE;
  private minutes = 1;

  constructor(
    private readonly board: Board,
    private readonly session: Session,
  ) {}

  async run(): Promise<void> {
    const { session } = this;
    let due = await this.decide();
    if (session.call.options['dry-run']) return due.forEach((job) => this.note(job, 'planned'));

    for (; due.length > 0 && !session.client.halted; due = await this.decide()) {
      const wave = this.nextWave(due);
      const unread = wave.filter(({ ticket }) => !this.fresh.has(ticket.number));
      if (unread.length > 0) await this.reread(unread);
      else if (wave.length > 0) await this.carryOut(wave);
      else if (!(await this.rest(due))) break;
    }
  }

  /** Plans, and gives the decisions that need writes: those that matter to a person first. */
  private async decide(): Promise<Due[]> {
    const { board, session } = this;
    board.distrustRuns();
    const runsKnown = session.facts.known('run').size;
    const { cases, restingTrails, unknown } = board;
    this.decisions = await withEvidence(session, () =>
      plan(cases, session.scene, restingTrails, unknown.length),
    );
    // A run may have reported and ended between the reading of its ticket and the reading of its end.
    if (session.facts.known('run').size > runsKnown) this.fresh.clear();
    for (const [number, decision] of this.overruled) this.decisions.set(number, decision);

    const { scene } = session;
    const due: Due[] = [];
    for (const subject of cases) {
      const { number } = subject.ticket;
      if ((this.turns.get(number) ?? 0) >= MOST_TURNS) continue;
      let decision = this.decisions.get(number)!;
      if (this.requeued.has(number) && isUrgent({ decision })) decision = wait('queued');
      const writes = writesFor(decision, subject, scene);
      if (writes.length > 0) due.push({ ticket: subject.ticket, decision, writes });
    }
    return due.sort((a, b) => rankOf(b) - rankOf(a));
  }

  private nextWave(due: Due[]): Due[] {
    let room = this.room - this.labelsToCreate(due);
    return due.filter(({ writes }) => (room -= weightOf(writes)) >= 0);
  }

  private labelsToCreate(jobs: Due[]): number {
    const added = jobs.flatMap(({ writes }) =>
      writes.flatMap((write) => (write.do === 'add' ? [write.label] : [])),
    );
    return new Set(added.filter((label) => !this.session.repository.labels[label])).size;
  }

  private async reread(jobs: Due[]): Promise<void> {
    if (jobs.some(isUrgent)) this.board.distrustAccess();
    const numbers = jobs.map(({ ticket }) => ticket.number);
    for (const number of await refresh(numbers, this.board, this.session)) {
      this.fresh.add(number);
      this.session.facts.forget('links', number);
    }
    for (const number of numbers.filter((number) => !this.fresh.has(number))) {
      this.turns.set(number, MOST_TURNS);
      this.board.markStale(number);
      this.overruled.set(number, UNREAD);
    }
  }

  private async carryOut(wave: Due[]): Promise<void> {
    this.room -= this.labelsToCreate(wave);
    for (const { writes } of wave) this.room -= weightOf(writes);
    try {
      await apply(wave, this.session);
    } finally {
      for (const job of wave) this.settle(job);
    }
    this.fresh.clear();
    await this.reread(wave);
  }

  private settle(job: Due): void {
    const { session } = this;
    const { ticket, decision, error, writes } = job;
    const requeued = decision.act === 'retry' || decision.act === 'redeliver';
    if (requeued) this.requeued.add(ticket.number);
    this.turns.set(ticket.number, error ? MOST_TURNS : (this.turns.get(ticket.number) ?? 0) + 1);
    this.board.markStale(ticket.number);

    const refusal = writes[0]?.do === 'archive' && (error?.kind === 'denied' || error?.kind === 'rejected');
    if (refusal) {
      if (error.kind === 'denied') session.lacks('contents: write', 'orphans are only listed');
      const about =
        error.kind === 'denied'
          ? 'the token lacks contents: write'
          : `it moved, or GitHub refused: ${error.message}`;
      this.overruled.set(ticket.number, list('orphan-listed', { branch: decision.branch, about }));
      return;
    }
    if (error) session.failed(`finish with #${ticket.number}`, error);
    // A ticket is in the queue once its labels say so, whatever became of the dispatch.
    const queued = requeued && writes.every((write) => write.do === 'dispatch' || write.do === 'record');
    this.note(job, writes.length === 0 || queued ? 'done' : 'interrupted');
  }

  private note({ ticket, decision }: Due, status: Act['status']): void {
    const act: Act = { ticket: ticket.number, decision, status };
    this.acts.push(act);
    this.session.call.host.log(actLine(act, this.session.call.options.labels));
  }

  /** Waits for the next minute's allowance. Tidying is not worth a wait: it is left to later sweeps. */
  private async rest(due: Due[]): Promise<boolean> {
    const { session } = this;
    const waiting = due.filter(isUrgent).length;
    if (waiting === 0) return false;
    if (this.minutes++ === MOST_MINUTES) {
      session.complete = false;
      session.warn(
        `${waiting} tickets are left for the next sweep, to stay within GitHub's limits on writes.`,
      );
      return false;
    }
    session.call.host.progress(`Waiting a minute for GitHub's limit on writes; ${waiting} tickets to go`);
    await session.call.host.pause(MINUTE_MS);
    this.room = WRITES_A_MINUTE;
    this.fresh.clear();
    for (const kind of ['run', 'item', 'checks', 'branch', 'pulls'] as const) session.facts.forget(kind);
    return true;
  }
}

/** The labels of a ticket that is already held can wait for those that are not yet. */
function rankOf(job: Due): number {
  return job.decision.act === 'stay-held' ? 1 : isUrgent(job) ? 2 : 0;
}

function isUrgent({ decision: { act } }: Pick<Due, 'decision'>): boolean {
  return act !== 'wait' && act !== 'list' && act !== 'leave';
}
