import type { Call } from '../../src/github/session.js';
import type { Typed } from '../../src/options/options.js';
import type { Environment } from '../../src/options/surroundings.js';
import type { Report } from '../../src/report/report.js';
import { sweep } from '../../src/sweep/sweep.js';
import { Api, type Fault } from '../github/api.js';
import { Hub } from '../github/hub.js';
import { Dice } from './dice.js';
import { Ledgers } from './ledgers.js';
import { type Budgets, type Doer, Oracle, Violation } from './oracle.js';
import { type Ending, Process, type Role, settle } from './process.js';
import { Work } from './work.js';

const BREAKABLE = [
  /\.t\d+\.timelineItems$/,
  /\.nodes\.0\.labels$/,
  /^r\d+$/,
  /^m0$/,
  /^m1$/,
  /\.from0$/,
  /\.base$/,
  /blockedBy$/,
];

/** One history's repository, the processes that are running against it, and the oracle that watches. */
export class World {
  readonly hub = new Hub();
  readonly api = new Api(this.hub);
  readonly dice: Dice;
  readonly ledgers: Ledgers;
  readonly oracle: Oracle;
  readonly work = new Work(this.hub);
  readonly settings: Typed;
  readonly tickets: number[] = [];
  /** What happened, for the reader of a failure. */
  readonly story: string[] = [];
  /** How often each thing happened. */
  readonly tally: Record<string, number> = {};
  /** The chance that a request meets a fault. */
  faultRate: number;
  private processes = new Map<Process, Doer>();
  private started = 0;

  constructor(seed: number) {
    const dice = (this.dice = new Dice(seed));
    const budgets: Budgets = {
      retries: dice.pick([0, 1, 1, 2, 2]),
      evictions: dice.pick([1, 2, 2]),
      redeliveries: dice.pick([0, 1, 2, 2]),
    };
    this.settings = {
      'max-retries': `${budgets.retries}`,
      'max-evictions': `${budgets.evictions}`,
      'max-redeliveries': `${budgets.redeliveries}`,
      'max-in-flight': dice.pick(['1', '5', '5']),
      'worker-workflow': dice.pick(['', 'agent.yml']),
    };
    this.oracle = new Oracle(this.hub, budgets);
    this.ledgers = new Ledgers(dice);
    this.faultRate = dice.pick([0.01, 0.05, 0.12]);
    this.hub.lagMs = dice.pick([0, 0, 5000, 30_000]);
    this.hub.clock.stepMs = dice.pick([0, 1000]);
    this.hub.actions.returnsRunId = dice.chance(0.8);
  }

  count(what: string): void {
    this.tally[what] = (this.tally[what] ?? 0) + 1;
  }

  tell(line: string): void {
    this.story.push(`${new Date(this.hub.clock.now).toISOString().slice(8, 19)} ${line}`);
  }

  /** Something that happens at once: a person's act, or a worker's own use of labels or git. */
  act(doer: Doer, what: string, change: () => void): void {
    change();
    this.tell(`${doer.role}: ${what}`);
    this.check(doer);
  }

  running(role?: Role): Doer[] {
    return [...this.processes].flatMap(([process, doer]) =>
      process.running && doer.role === (role ?? doer.role) ? [doer] : [],
    );
  }

  start<T>(
    doer: Doer & { role: Role },
    typed: Typed,
    env: Environment,
    command: (call: Call) => Promise<T>,
  ): Promise<Ending<T>> {
    const name = `${typed.command ?? 'sweep'} ${++this.started}`;
    const process = new Process(name, doer.role, this.hub, [{ ...this.settings, ...typed }, env], command);
    this.processes.set(process, doer);
    doer.running = true;
    void process.ended.then(() => (doer.running = false));
    this.tell(`${name} starts ${JSON.stringify({ ...typed, run: typed.run ?? env.GITHUB_RUN_ID })}`);
    return process.ended;
  }

  sweep(): Promise<Ending<Report>> {
    if (this.running('sweep').length > 0) this.count('overlapping sweeps');
    const doer: Doer & { role: Role } = { role: 'sweep' };
    const startedAt = this.hub.clock.now;
    return this.start(doer, {}, {}, async (call) => {
      const { report, error } = await sweep(call, this.ledgers.store());
      if (error !== undefined) throw new Error('The sweep failed.', { cause: error });
      for (const { ticket, decision, status } of report.acts) {
        this.tell(`  ${status}: ${decision.act} #${ticket}, ${decision.reason}`);
        if (status === 'done') this.count(decision.act);
      }
      if (!doer.struck) this.oracle.swept(startedAt);
      return report;
    });
  }

  /** Lets one process send one request. False if none is waiting to. */
  async step(): Promise<boolean> {
    await settle();
    for (const process of this.processes.keys()) {
      if (process.crash instanceof Violation) throw process.crash;
      if (process.crash) throw new Error(`${process.name} crashed.`, { cause: process.crash });
      if (!process.running) this.processes.delete(process);
    }
    const [process, doer] = this.dice.pick([...this.processes]) ?? [];
    const request = process?.next;
    if (!process || !doer || !request) return false;

    const fault = this.fault();
    doer.struck ||= fault !== undefined;
    const reply = await process.step(this.api, fault);
    if (this.api.defects.length > 0) throw this.api.defects[0];
    const seen = this.api.requests.at(-1)!;
    const labels = seen.write
      ? this.tickets.map(
          (n) => this.hub.tracker.threads.has(n) && `#${n}[${this.hub.tracker.labelsOf(n).join(' ')}]`,
        )
      : [];
    const what =
      seen.name === 'mutation'
        ? request.body.match(/\w+(?=\(input)/g)?.join()
        : seen.name + (/\.\.\.Ticket/.test(request.body) ? ' tickets' : '');
    this.tell(
      `${process.name}: ${what} ${typeof fault === 'object' ? 'partial' : (fault ?? '')} ${labels.join(' ')}`,
    );
    this.count('requests');
    if (!seen.write) this.oracle.noteRead(doer, request, reply);
    this.check(doer, typeof fault === 'object');
    return true;
  }

  async drain(): Promise<void> {
    while (await this.step());
  }

  private check(doer: Doer, torn = false): void {
    this.oracle.check(doer, torn);
    this.work.check(doer);
  }

  private fault(): Fault | undefined {
    const { dice } = this;
    if (!dice.chance(this.faultRate)) return undefined;
    const kind = dice.weighted({
      outage: 3,
      'lost-reply': 3,
      'rate-limit': 1,
      'secondary-limit': 1,
      'kill-before': 2,
      'kill-after': 2,
      partial: 4,
    });
    this.count(kind);
    if (kind !== 'partial') return kind;
    const patterns = BREAKABLE.filter(() => dice.chance(0.5));
    return { breaks: (path) => patterns.some((pattern) => pattern.test(path)) };
  }
}
