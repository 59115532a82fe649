/** Plays a week: people label and push, GitHub starts runs, and a reviewer merges whatever is green. */
import type { Report } from '../../../src/report/json.js';
import { DAY, HOUR, MINUTE } from '../../github/clock.js';
import type { Run } from '../../github/model.js';
import type { Sandbox } from '../../sandbox.js';
import { Agenda } from './agenda.js';
import type { Plan } from './mix.js';
import { type Filed, Shop } from './shop.js';
import type { Workflows } from './workflows.js';

const WEEK_MS = 7 * DAY;
/** How long a pull request has been green before the reviewer gets to it. */
const REVIEW_MS = HOUR;
const SWEEP_EVERY_MS = 30 * MINUTE;

export interface Fate extends Filed {
  /** `seen` is under NEEDS YOU in the last summary. */
  end: 'merged' | 'seen' | 'unseen';
  story: string[];
}

export class Week {
  private readonly agenda: Agenda;
  private readonly shop: Shop;
  private readonly start: number;
  private readonly stories = new Map<number, string[]>();
  private readonly reasons = new Map<number, string>();
  /** Each attempt of a run that has been put on the agenda. */
  private readonly started = new Set<string>();
  private tip?: string;
  private report?: Report;
  /** Tasks that are due or under way, apart from those that recur. */
  private unfinished = 0;

  constructor(
    private readonly box: Sandbox,
    private readonly plan: Plan,
    workflows: Workflows,
    private readonly sweeps: boolean,
  ) {
    const { clock } = box.hub;
    this.start = clock.now;
    this.agenda = new Agenda(clock);
    this.shop = new Shop(box, workflows, {
      wait: (ms) => this.agenda.wait(ms),
      providerIsDown: () => this.now >= plan.outage.from && this.now < plan.outage.to,
    });
  }

  private get now(): number {
    return this.box.hub.clock.now - this.start;
  }

  async play(): Promise<Fate[]> {
    const { shop, plan } = this;
    for (const { at, ...planned } of plan.tickets) {
      const ticket = shop.open(planned);
      this.once(at, () => this.runWorker(ticket, () => shop.label(ticket)));
    }
    for (const { at, ...change } of plan.commits) this.once(at, () => shop.push(change));
    this.every(2 * HOUR, HOUR, () =>
      shop.push({ message: 'Update the news', files: { news: `${this.now}` } }),
    );
    this.every(SWEEP_EVERY_MS, 7 * MINUTE, () => this.sweep('schedule'));

    while (this.now < WEEK_MS && !this.hasSettled()) {
      await this.agenda.next();
      this.startRuns();
    }
    this.box.hub.clock.advance(Math.max(0, WEEK_MS - this.now));
    await this.sweep('schedule');
    return shop.tickets.map((ticket) => ({
      ...ticket,
      end: this.endOf(ticket),
      story: this.stories.get(ticket.number) ?? [],
    }));
  }

  /** From here on only unrelated commits would land, and no sweep would send anything. */
  private hasSettled(): boolean {
    const tickets = this.report?.tickets ?? [];
    const isHeld = (ticket: number): boolean =>
      this.box.hub.tracker.labelsOf(ticket).includes('orion-needs-you');
    return this.unfinished === 0 && tickets.every(({ number }) => isHeld(number));
  }

  private endOf(ticket: Filed): Fate['end'] {
    if (this.shop.pullOf(ticket)?.mergedAt) return 'merged';
    return this.report?.needsYou.includes(ticket.number) ? 'seen' : 'unseen';
  }

  private once(at: number, task: () => unknown): void {
    this.unfinished++;
    this.agenda.add(this.start + at, async () => {
      await task();
      this.unfinished--;
    });
  }

  private every(ms: number, first: number, task: () => unknown): void {
    for (let at = first; at < WEEK_MS + ms; at += ms) this.agenda.add(this.start + at, task);
  }

  /** What GitHub starts after a push, a dispatch or a re-run. */
  private startRuns(): void {
    const { shop } = this;
    const { git, actions, pulls } = this.box.hub;
    if (git.tip() !== this.tip) {
      const tip = (this.tip = git.tip()!);
      this.once(this.now, () => shop.testBase(tip));
      this.once(this.now, () => this.sweep('push'));
    }
    for (const run of actions.dispatched)
      this.startOnce(run, () => this.runWorker(shop.ticketOf(run), () => shop.runWorker(run)));
    for (const number of pulls.dueForCi()) pulls.startCi(number);
    for (const [ticket, run] of shop.ciUnderWay()) this.startOnce(run, () => this.runCi(ticket, run));
  }

  private startOnce({ id, attempt }: Run, task: () => unknown): void {
    if (this.started.has(`${id} ${attempt}`)) return;
    this.started.add(`${id} ${attempt}`);
    this.once(this.now, task);
  }

  private async runWorker(ticket: Filed, play: () => Promise<boolean>): Promise<void> {
    const before = ticket.agentRuns;
    const isGreen = await play();
    const who = ticket.agentRuns > before ? 'the agent' : 'no agent';
    this.note(ticket.number, `worker ${isGreen ? 'green' : 'red'}, with ${who}`);
    // Nothing has settled until a sweep has seen what the run left.
    await this.agenda.wait(SWEEP_EVERY_MS);
  }

  private async runCi(ticket: Filed, run: Run): Promise<void> {
    const { shop } = this;
    const log = await shop.runCi(ticket, run);
    this.note(ticket.number, `CI ${log ? 'red' : 'green'} at attempt ${run.attempt}`);
    if (log) return;
    await this.agenda.wait(REVIEW_MS);
    const pull = shop.pullOf(ticket)!;
    if (shop.greenRunOf(pull) !== run) return;
    shop.merge(pull);
    this.note(ticket.number, 'merged');
  }

  private async sweep(event: 'push' | 'schedule'): Promise<void> {
    if (!this.sweeps) return;
    this.report = (await this.shop.sweep(event)).report;
    for (const { number, decision } of this.report.tickets) {
      if (this.reasons.get(number) !== decision.reason) this.note(number, `sweep: ${decision.reason}`);
      this.reasons.set(number, decision.reason);
    }
  }

  private note(ticket: number, what: string): void {
    const line = `${(this.now / HOUR).toFixed(1).padStart(6)} h  ${what}`;
    this.stories.set(ticket, [...(this.stories.get(ticket) ?? []), line]);
  }
}
