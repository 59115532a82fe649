import { setImmediate } from 'node:timers/promises';
import { Api, type Fault, type Incoming } from '../github/api.js';
import { Hub } from '../github/hub.js';
import { ACTIONS_BOT } from '../github/model.js';
import { climateOf } from './climate.js';
import { Connection } from './connection.js';
import { Dice } from './dice.js';
import type { Excuse } from './excuses.js';
import { Ledgers } from './ledgers.js';
import { Oracle, type Report } from './oracle.js';
import type { Command, Product, Result, Variables } from './process.js';
import { Texts } from './texts.js';
import { type Doer, KEEPER } from './truth.js';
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

/** A command that is running. */
interface Process {
  title: string;
  doer: Doer;
  connection: Connection;
  /** The Actions API answers none of its questions about runs. */
  blind: boolean;
  /** For so many steps, it goes on only if nobody else can. */
  slowFor: number;
}

/** One history's repository, the processes that are running against it, and the oracle that watches. */
export class World {
  readonly hub = new Hub();
  readonly api = new Api(this.hub);
  readonly dice: Dice;
  readonly climate;
  readonly ledgers: Ledgers;
  readonly oracle: Oracle;
  readonly work = new Work(this.hub, (excuse) => this.excuse(excuse, 'a branch'));
  readonly texts: Texts;
  readonly settings: Variables;
  /** Whose token the sweeps have. */
  readonly sweeper: string;
  readonly tickets: number[] = [];
  /** How often each thing happened. */
  readonly tally: Record<string, number> = {};
  /** The chance that a request meets a fault. */
  faultRate: number;
  /** Sees each request before GitHub does. If it gives true, the request is slow, and others overtake it. */
  ambush?: (request: Incoming) => boolean;
  private readonly processes = new Set<Process>();
  /** Workers that are between two of their own requests. */
  private readonly interrupted = new Set<() => void>();
  private started = 0;
  private crash?: Error;

  /** @param story is told what happens, for the reader of a failure */
  constructor(
    seed: number,
    private readonly product: Product,
    private readonly story?: string[],
  ) {
    const dice = (this.dice = new Dice(seed));
    this.climate = climateOf(seed);
    const rules = {
      retries: dice.pick(this.climate.retries),
      evictions: dice.pick([1, 2, 2]),
      redeliveries: dice.pick([0, 1, 2, 2]),
      inFlight: dice.pick(this.climate.inFlight),
      runsPerDay: dice.pick(this.climate.runsPerDay),
    };
    this.sweeper = dice.chance(0.2) ? KEEPER : ACTIONS_BOT;
    this.hub.writers.add(KEEPER);
    this.settings = {
      'max-retries': `${rules.retries}`,
      'max-evictions': `${rules.evictions}`,
      'max-redeliveries': `${rules.redeliveries}`,
      'max-in-flight': `${rules.inFlight}`,
      'max-runs-per-day': `${rules.runsPerDay}`,
      'worker-workflow': dice.pick(['', 'agent.yml']),
      'trusted-actors': this.sweeper === KEEPER ? KEEPER : '',
    };
    this.texts = new Texts(this.hub, dice);
    const dispatches = this.settings['worker-workflow'] !== '';
    this.oracle = new Oracle(this.hub, { ...rules, dispatches }, this.texts, (excuse, number) =>
      this.excuse(excuse, `#${number}`),
    );
    this.ledgers = new Ledgers(dice, this.climate, (ledger) => this.passedOn(ledger, 'the ledger'));
    this.faultRate = dice.pick([0.01, 0.05, 0.12]);
    const { hub, climate, settings } = this;
    hub.lagMs = dice.pick([0, 0, 5000, 30_000]);
    hub.clock.stepMs = dice.pick([0, 1000]);
    hub.actions.returnsRunId = dice.chance(0.8);
    this.tell(() =>
      JSON.stringify({ climate: climate.name, ...settings, lagMs: hub.lagMs, stepMs: hub.clock.stepMs }),
    );
  }

  count(what: string): void {
    this.tally[what] = (this.tally[what] ?? 0) + 1;
  }

  private excuse(excuse: Excuse, who: string): void {
    this.count(`excused: ${excuse}`);
    this.tell(() => `  ${who} is excused: ${excuse}`);
  }

  /** Checks text in a task of its own, since the product would catch a violation that was thrown into it. */
  private passedOn(text: string, where: string): void {
    this.spawn(Promise.resolve().then(() => this.texts.mustHoldNoSecret(text, where)));
  }

  tell(line: () => string): void {
    this.story?.push(`${new Date(this.hub.clock.now).toISOString().slice(8, 19)} ${line()}`);
  }

  /** Something that happens at once: a person's act, or a worker's own use of labels or git. */
  act(doer: Doer, what: string, change: () => void): void {
    change();
    this.tell(() => `${doer.role}: ${what} ${this.labels()}`);
    this.check(doer);
  }

  /** Waits while others take any number of steps, as between two requests. */
  interrupt(): Promise<void> {
    return new Promise((resume) => this.interrupted.add(resume));
  }

  /** Lets something go on by itself. If it throws, so does the next step. */
  spawn(task: Promise<unknown>): void {
    task.catch((error: Error) => (this.crash ??= error));
  }

  /** No command is between two of its requests, so time may pass. */
  get isStill(): boolean {
    return this.processes.size + this.interrupted.size === 0;
  }

  running(role: Doer['role']): Doer[] {
    return [...this.processes].map(({ doer }) => doer).filter((doer) => doer.role === role);
  }

  async start(doer: Doer, command: Command, login = ACTIONS_BOT): Promise<Result | 'killed'> {
    const { hub, dice } = this;
    const { inputs, env } = command;
    const title = `${inputs.command} ${++this.started}`;
    const blind = this.faultRate > 0 && dice.chance(this.climate.blindness);
    const process = { title, doer, connection: new Connection(), blind, slowFor: 0 };
    const token = hub.token(login);
    doer.beganAt = hub.clock.now;
    this.processes.add(process);
    this.tell(
      () =>
        `${title} starts as ${login} ${JSON.stringify({ ...inputs, run: inputs.run ?? env?.GITHUB_RUN_ID })}`,
    );
    try {
      return await new Promise((resolve, reject) => {
        token.kill = () => resolve('killed');
        this.product(
          { ...command, inputs: { ...this.settings, ...inputs, token: token.secret, repository: hub.name } },
          {
            fetch: process.connection.fetch,
            pause: (ms) => Promise.resolve(hub.clock.advance(ms)),
            print: (line) => this.passedOn(line, 'the log'),
          },
        ).then(resolve, (cause) => reject(new Error(`${doer.name} crashed.`, { cause })));
      });
    } finally {
      this.processes.delete(process);
    }
  }

  /** Gives no report if it was killed. */
  async sweep(): Promise<Report | undefined> {
    if (this.running('sweep').length > 0) this.count('overlapping sweeps');
    if (this.sweeper === KEEPER) this.count('sweeps with a personal token');
    const { store, whole } = this.ledgers.open();
    const doer: Doer = { role: 'sweep', name: 'a sweep', ledger: whole };
    const command = { inputs: { command: 'sweep' }, store };
    const result = await this.start(doer, command, this.sweeper);
    if (typeof result !== 'object') return undefined;
    const report = result.report!;
    for (const { ticket, decision, status } of report.acts) {
      this.tell(() => `  ${status}: ${decision.act} #${ticket}, ${decision.reason}`);
      if (status === 'done') this.count(decision.act);
    }
    const shown = JSON.stringify(result);
    this.texts.mustHoldNoSecret(shown, 'the report or the summary');
    if (doer.struck) return report;
    this.tell(
      () =>
        `  says: ${report.tickets.map(({ number, decision }) => `#${number} ${decision.act} ${decision.reason}`).join(', ')}`,
    );
    this.oracle.swept(doer, report);
    this.texts.shown(shown, doer);
    return report;
  }

  /** Lets one process or worker send one request. False if none is waiting to. */
  async step(): Promise<boolean> {
    // A process that is loading a module has no request yet, and the dice must not depend on how long that takes.
    do await setImmediate();
    while ([...this.processes].some(({ connection }) => connection.waiting.length === 0));
    if (this.crash) throw this.crash;
    const brisk = [...[...this.processes].filter((process) => process.slowFor-- <= 0), ...this.interrupted];
    const next = this.dice.pick(brisk.length > 0 ? brisk : [...this.processes]);
    if (!next) return false;
    if (typeof next === 'function') {
      this.interrupted.delete(next);
      next();
    } else if (next.slowFor < 0 && this.ambush?.(next.connection.waiting[0]!.incoming)) {
      next.slowFor = this.dice.pick([2, 6, 15, 40]);
    } else {
      await this.send(next);
    }
    return true;
  }

  async drain(): Promise<void> {
    while (await this.step());
  }

  private async send({ title, doer, connection, blind }: Process): Promise<void> {
    const { api } = this;
    const { incoming, answer } = connection.waiting.shift()!;
    const fault =
      blind && (incoming.url.includes('/actions/runs') || /\.\.\.Item|resource\(/.test(incoming.body))
        ? 'outage'
        : this.fault();
    doer.struck ||= fault !== undefined;
    api.intercept = () => fault;
    const reply = await api.handle(incoming);
    if (api.defects.length > 0) throw api.defects[0];
    this.hub.clock.advance(100);
    const { name = 'a log', write = false } = api.requests.pop() ?? {};
    this.tell(() => {
      const mutations = incoming.body.match(/\w+(?=\(input)/g)?.join();
      const what = mutations ?? name + (incoming.body.includes('issue(number') ? ' tickets' : '');
      return `${title}: ${what} ${typeof fault === 'object' ? 'partial' : (fault ?? '')} ${write ? this.labels() : ''}`;
    });
    this.count('requests');
    if (write) this.check(doer, typeof fault === 'object');
    this.oracle.noteRead(doer, incoming, reply);
    if (reply) answer(reply);
  }

  private labels(): string {
    const { tracker } = this.hub;
    return this.tickets
      .filter((number) => tracker.threads.has(number))
      .map((number) => `#${number}[${tracker.labelsOf(number).join(' ')}]`)
      .join(' ');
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
