import { startsRun, UNREAD, wait, type Decision } from '../../policy/decide/decision.js';
import type { Plan } from '../../policy/decide/plan.js';
import { afterRefusal } from '../../policy/write/refused.js';
import { writesFor } from '../../policy/write/writes.js';
import { actLine } from '../../report/log.js';
import type { Act } from '../../report/report.js';
import { apply } from '../apply.js';
import { forgetPassingFacts } from '../facts.js';
import type { Session } from '../session.js';
import { inOrder, isUrgent, Waves, type Due } from '../waves.js';
import type { Observer } from './observer.js';
import type { Planner } from './planner.js';
import type { Tickets } from './tickets.js';

/** How often one ticket is written to. An orphan's removal can lead to a hold, that to labels, and those to the flag's removal. */
const MOST_TURNS = 6;

/** Plans and applies until nothing is left to do. */
export class Reconciler {
  plan?: Plan;
  readonly acts: Act[] = [];
  /** Tickets that may be written to: they were read after everything that their decision rests on. */
  private readonly fresh = new Set<number>();
  private readonly turns = new Map<number, number>();
  /** Tickets that this sweep has sent. They only get their labels tidied now, so that none is dispatched twice. */
  private readonly requeued = new Set<number>();
  /** What became of decisions that GitHub would not let us carry out. */
  private readonly overruled = new Map<number, Decision>();
  /** The logins whose write access rests on the ledger's word. */
  private readonly cachedPermissions: string[];
  private readonly waves: Waves;

  constructor(
    private readonly tickets: Tickets,
    private readonly observer: Observer,
    private readonly planner: Planner,
    private readonly session: Session,
  ) {
    this.waves = new Waves(session);
    this.cachedPermissions = [...session.facts.known('canWrite').keys()];
  }

  async preview(): Promise<void> {
    for (const job of inOrder(await this.decide())) this.note(job, 'planned');
  }

  async run(): Promise<void> {
    const { platform } = this.session.context;
    for (let due = await this.decide(); due.length > 0 && !platform.halted; due = await this.decide()) {
      const wave = this.waves.next(due);
      const unread = wave.filter(({ ticket }) => !this.fresh.has(ticket.number));
      if (unread.length > 0) await this.reread(unread);
      else if (wave.length > 0) await this.carryOut(wave);
      else if (await this.waves.waitFor(due)) this.forgetAfterPause();
      else break;
    }
  }

  private forgetAfterPause(): void {
    this.fresh.clear();
    forgetPassingFacts(this.session);
  }

  private async decide(): Promise<Due[]> {
    const { facts } = this.session;
    const runsKnown = facts.known('run').size;
    this.plan = await this.planner.plan();
    // A run may have reported and ended between the reading of its ticket and the reading of its end.
    if (facts.known('run').size > runsKnown) this.fresh.clear();
    return this.dueIn(this.plan);
  }

  /** The decisions that need writes. */
  dueIn({ decisions }: Plan): Due[] {
    for (const [number, decision] of this.overruled) decisions.set(number, decision);
    const context = this.session.planContext;
    const due: Due[] = [];
    for (const state of this.tickets.states) {
      const { number } = state.ticket;
      let decision = decisions.get(number);
      if (!decision || (this.turns.get(number) ?? 0) >= MOST_TURNS) continue;
      if (this.requeued.has(number) && isUrgent({ decision })) decision = wait('queued');
      const writes = writesFor(decision, state, context);
      if (writes.length > 0) due.push({ ticket: state.ticket, decision, writes });
    }
    return due;
  }

  private async reread(jobs: Due[]): Promise<void> {
    // The ledger's word on who may write is good enough to wait on, and not to act on.
    if (jobs.some(isUrgent))
      for (const login of this.cachedPermissions.splice(0)) this.session.facts.forget('canWrite', login);
    const numbers = jobs.map(({ ticket }) => ticket.number);
    const read = await this.observer.refresh(numbers);
    for (const number of read) {
      this.session.facts.forget('links', number);
      this.fresh.add(number);
    }
    for (const number of numbers.filter((number) => !read.includes(number))) {
      this.turns.set(number, MOST_TURNS);
      this.tickets.markStale(number);
      this.overruled.set(number, UNREAD);
    }
  }

  private async carryOut(wave: Due[]): Promise<void> {
    this.waves.pay(wave);
    try {
      await apply(wave, this.session);
    } finally {
      for (const job of wave) this.settle(job);
    }
    this.fresh.clear();
    await this.reread(wave);
  }

  private settle(job: Due): void {
    const { problems, planContext } = this.session;
    const { ticket, decision, error, writes } = job;
    if (startsRun(decision)) this.requeued.add(ticket.number);
    this.turns.set(ticket.number, error ? MOST_TURNS : (this.turns.get(ticket.number) ?? 0) + 1);
    this.tickets.markStale(ticket.number);

    const [write] = writes;
    if (write && error) {
      const { kind, message } = error;
      if (write.do === 'archive' && kind === 'denied')
        problems.lacks('contents: write', 'orphans are only listed');
      const { history } = this.tickets.get(ticket.number)!;
      const listed = afterRefusal(decision, { write, kind, message }, history, planContext);
      if (listed) return void this.overruled.set(ticket.number, listed);
    }
    if (write?.do === 'rerun' && error?.kind === 'denied') {
      problems.lacks('actions: write', 'a red check gets no re-run');
      this.session.mayRerun = false;
      return void this.turns.delete(ticket.number);
    }
    // GitHub takes a moment to show a re-run, so this sweep asks no more of the ticket.
    if (decision.act === 'rerun') this.turns.set(ticket.number, MOST_TURNS);
    if (error) problems.failed(`finish with #${ticket.number}`, error);
    // A ticket is in the queue once its labels say so, whatever became of the dispatch.
    const queued =
      startsRun(decision) && writes.every((write) => write.do === 'dispatch' || write.do === 'record');
    this.note(job, writes.length === 0 || queued ? 'done' : 'interrupted');
  }

  private note({ ticket, decision }: Due, status: Act['status']): void {
    const { host, options } = this.session.context;
    const act: Act = { ticket: ticket.number, decision, status };
    const line = actLine(act, options.labels);
    // Tidying takes two turns, and is one act to a reader.
    if (
      this.acts.some((earlier) => earlier.ticket === act.ticket && actLine(earlier, options.labels) === line)
    )
      return;
    this.acts.push(act);
    if (options.command === 'sweep') host.log(line);
  }
}
