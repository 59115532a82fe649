import { HOUR, MINUTE } from '../github/clock.js';
import { jobLog, stepTimes } from '../github/logs.js';
import { ACTIONS_BOT, ACTIONS_EMAIL, type Pull, type Run } from '../github/model.js';
import type { Fate } from './climate.js';
import { Labeller } from './labeller.js';
import type { Variables } from './process.js';
import { SHARED_FILE } from './pulls.js';
import { type Claim, type Doer, type Stop, QUEUED, WORKING } from './truth.js';
import type { Marked } from './work.js';
import type { World } from './world.js';

type Style = 'labels' | 'actions' | 'daemon';
type Publishing = (command: 'mark' | 'published', more: Variables) => Promise<boolean>;
const SILENCE_LIMIT = 6 * HOUR;
const OVERLOADED =
  'API Error: 529 {"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}';

interface Ending {
  green?: boolean;
  stop?: Stop;
}

interface AtWork {
  style: Style;
  /** The sweeps that were under way when it began. */
  outlasts: Doer[];
  finish: () => void;
}

/** Workers of three styles that take queued tickets, and fail, finish, defer or die at random. */
export class Workers {
  /** Once the faults stop, workers still fail, but no longer die. */
  reliable = false;
  private readonly atWork = new Set<AtWork>();
  private readonly styles = new Map<number, Style>();
  private readonly labellers = new Map<number, Labeller>();
  private readonly answered = new Map<number, string>();
  /** Whether each ticket's own failures read like an outage. */
  private readonly misread = new Map<number, boolean>();
  private serial = 0;

  constructor(private readonly world: World) {}

  /** Starts the runs that were dispatched, and a run for each queue label that has not had one. */
  wake(): void {
    const { hub, dice, oracle, tickets } = this.world;
    for (const run of hub.actions.dispatched)
      if (run.status === 'queued') this.begin(Number(run.inputs.ticket), run);
    for (const number of tickets) {
      const issue = hub.tracker.threads.get(number);
      const label = issue?.timeline.findLast((item) => item.type === 'labeled' && item.label.name === QUEUED);
      if (!label || this.answered.get(number) === label.id || oracle.truth(number).last !== QUEUED) continue;
      this.answered.set(number, label.id);
      if (this.world.settings['worker-workflow'] && [ACTIONS_BOT, this.world.sweeper].includes(label.by!))
        continue;
      this.begin(number);
      if (this.styles.get(number) !== 'labels' && dice.chance(0.3)) this.begin(number);
    }
  }

  /**
   * Lets runs come to their end. One assumption is built in: a run outlasts the sweeps that were under way when
   * it began, as minutes of work outlast seconds of requests.
   */
  finish(choose: (style: Style) => boolean): void {
    const sweeps = [...this.world.running('sweep'), ...this.world.running('requeue')];
    for (const run of this.atWork) {
      if (run.outlasts.some((sweep) => sweeps.includes(sweep)) || !choose(run.style)) continue;
      this.atWork.delete(run);
      run.finish();
    }
  }

  get busy(): boolean {
    return this.atWork.size > 0;
  }

  private working(style: Style): Promise<void> {
    const outlasts = [...this.world.running('sweep'), ...this.world.running('requeue')];
    return new Promise((finish) => this.atWork.add({ style, outlasts, finish }));
  }

  private begin(number: number, dispatched?: Run): void {
    const { dice, hub } = this.world;
    if (!this.styles.has(number))
      this.styles.set(
        number,
        dice.pick<Style>(['labels', 'labels', 'actions', 'actions', 'actions', 'daemon']),
      );
    const style = this.styles.get(number)!;
    if (dispatched) dispatched.status = 'in_progress';
    if (dispatched && !this.reliable && dice.chance(0.1)) {
      this.stop(number, dispatched, hub.clock.now).toldAt = hub.clock.now;
      return this.end(dispatched, 'startup_failure');
    }
    const run =
      dispatched ?? (style === 'actions' ? hub.actions.start({ actor: 'starter[bot]' }) : undefined);
    const work = style === 'labels' ? this.moveLabels(number, run) : this.claimAndReport(number, run);
    this.world.spawn(
      work.then(({ green, stop }) => {
        if (stop) stop.toldAt = hub.clock.now;
        if (run && !green && !run.log && dice.chance(0.5)) this.failWith(run, this.world.texts.errorLine());
        if (run) this.end(run, green ? 'success' : run.log ? 'failure' : dice.pick(['failure', 'cancelled']));
      }),
    );
  }

  private end(run: Run, conclusion: string): void {
    this.world.hub.actions.end(run, conclusion);
    this.world.tell(() => `run ${run.id} ends: ${conclusion}`);
  }

  /** A run outside Actions has no log, so to it an outage is a failure like any other. */
  private fate(number: number, run: Run | undefined): Fate {
    const { dice, climate } = this.world;
    if (!this.misread.has(number)) this.misread.set(number, dice.chance(climate.misread));
    const fate = dice.weighted({
      ...climate.fates,
      ...(this.reliable && { dies: 0, cleansUp: 0, publishes: 0, outage: 0 }),
    });
    if (fate !== 'failed' && fate !== 'outage') return fate;
    return run && (fate === 'outage' || this.misread.get(number)) ? 'outage' : 'failed';
  }

  /** Its agent's step ends with the provider's error. A misread one has often worked for long first. */
  private meetOutage(number: number, run: Run, beganAt: number): Stop {
    const { world } = this;
    const { clock } = world.hub;
    const wrong = this.misread.get(number)!;
    world.count(wrong ? 'wrong diagnoses' : 'outages in a log');
    if (wrong && world.isStill && world.dice.chance(0.7)) clock.advance(20 * MINUTE);
    this.failWith(run, OVERLOADED);
    return this.stop(number, run, beganAt);
  }

  /** Only the run tells of this stop, so a sweep learns of it only if the run is on record as the ticket's. */
  private stop(number: number, run: Run, beganAt: number): Stop {
    const { oracle } = this.world;
    const truth = oracle.truth(number);
    const isOnly = truth.dispatches <= 1 || truth.changes.some(({ doer }) => doer.claim && doer.run === run);
    const isKnown = isOnly && truth.run === run && truth.records(`"${run.id}"`);
    return oracle.incidents.stop(truth, beganAt, isKnown ? undefined : 'log never read');
  }

  private failWith(run: Run, output: string): void {
    const { now } = this.world.hub.clock;
    const steps = [{ run: 'claude -p "$TICKET"', output, exit: 1, seconds: 0 }];
    run.steps.push({ name: 'Run the agent', conclusion: 'failure', ...stepTimes(steps, now)[0] });
    run.log = jobLog(steps, now);
  }

  private async moveLabels(number: number, run: Run | undefined): Promise<Ending> {
    if (!this.labellers.has(number)) this.labellers.set(number, new Labeller(this.world, number));
    const labeller = this.labellers.get(number)!;
    const beganAt = this.world.hub.clock.now;
    if (!(await labeller.take(run))) return {};
    await this.working('labels');

    const fate = this.fate(number, run);
    if (!labeller.stillWanted) return {};
    if (fate === 'outage') {
      const stop = this.meetOutage(number, run!, beganAt);
      await labeller.end('failed', run, stop);
      return { stop };
    }
    if (fate === 'cleansUp' && run) return this.cleanUp(number, run, 'labels');
    if (fate === 'failed' || fate === 'evicted' || fate === 'done') await labeller.end(fate, run);
    return { green: fate === 'done' };
  }

  /** A step with `if: always()` takes the working label off, and then the run fails. */
  private async cleanUp(number: number, run: Run, style: Style): Promise<Ending> {
    const { world } = this;
    const { tracker } = world.hub;
    if (!tracker.threads.has(number)) return {};
    world.count('clean-ups before a failure');
    world.act(
      { role: 'labeller', name: "a failing run's clean-up", run },
      `run ${run.id} cleans up #${number}`,
      () => tracker.unlabel(number, WORKING, ACTIONS_BOT),
    );
    await this.working(style);
    return {};
  }

  private async claimAndReport(number: number, run: Run | undefined): Promise<Ending> {
    const { world } = this;
    const { hub, oracle, dice } = world;
    const truth = oracle.truth(number);
    const name = run ? `${run.id}` : `daemon-${++this.serial}`;
    const beganAt = hub.clock.now;
    let aliveAt = beganAt;
    let counted = false;
    let outage: Stop | undefined;
    const claim: Claim = {
      base: run?.sha ?? hub.git.tip()!,
      onRecord: (kind) =>
        hub.tracker.threads.has(number) && truth.records(`"id":"${name}"`, `"kind":"${kind ?? 'claim'}"`),
      hiddenBy() {
        if (!claim.onRecord()) return 'claim forgotten';
        if (run) return undefined;
        if (hub.clock.now - aliveAt >= SILENCE_LIMIT) return 'worker fell silent';
        return truth.passesForFailed(claim) ? 'claim passes for failed' : undefined;
      },
    };
    const startedAt = (): number =>
      truth.lets(!claim.onRecord() && 'claim forgotten') ? Math.max(beganAt, truth.movedAt) : beganAt;
    const env = run && {
      GITHUB_RUN_ID: name,
      GITHUB_REPOSITORY: hub.name,
      GITHUB_ACTOR: run.actor,
      GITHUB_REF: run.ref,
      GITHUB_SHA: claim.base,
    };
    const command = async (command: string, more: Variables = {}, jobStatus?: string): Promise<boolean> => {
      const doer: Doer = {
        role: 'worker',
        name: `a worker's ${command}`,
        outcome: jobStatus ? 'failed' : more.outcome,
        run,
        claim,
        outage,
      };
      const inputs = { command, ticket: `${number}`, run: run ? undefined : name, ...more };
      const result = await world.start(doer, { inputs, env, jobStatus });
      if (typeof result !== 'object') return false;
      if (command === 'claim' && !jobStatus) oracle.claimed(truth, doer);
      counted = result.outputs?.counted === true;
      if (more.outcome === 'done') oracle.finished(truth, doer, counted);
      return true;
    };

    if (!(await command('claim', { 'base-sha': run ? undefined : claim.base }))) return {};
    world.count('claims');
    await this.working(run ? 'actions' : 'daemon');
    if (!run && dice.chance(0.3)) {
      const at = hub.clock.now;
      if (await command('heartbeat')) aliveAt = claim.hiddenBy() ? aliveAt : at;
      await this.working('daemon');
    }

    const fate = world.climate.lastingOutage ? 'deferred' : this.fate(number, run);
    if (fate === 'cleansUp' && run) await this.cleanUp(number, run, 'actions');
    const published = fate === 'publishes' && (await this.publish(number, name, command));
    truth.holders.delete(claim);
    if (fate === 'dies' || fate === 'cleansUp' || (fate === 'publishes' && !published)) return {};

    if (fate === 'outage') {
      outage = this.meetOutage(number, run!, beganAt);
      await command('claim', {}, 'failure');
      return { stop: outage };
    }

    const outcome = fate === 'publishes' ? 'done' : fate;
    const stop = outcome === 'deferred' ? oracle.incidents.stop(truth, startedAt()) : undefined;
    const cause = dice.pick(['', '', 'shared']);
    counted = false;
    const green = await command('report', { outcome, reason: world.texts.reason(), cause });
    if (stop && !counted) stop.hiddenBy ??= 'stop unrecorded';
    return { green, stop };
  }

  /** Marks, pushes, opens a draft and records it, unless it dies on the way. */
  private async publish(number: number, name: string, command: Publishing): Promise<boolean> {
    const { world } = this;
    const { git, tracker } = world.hub;
    const truth = world.oracle.truth(number);
    if (truth.pull && !truth.pull.closedAt) return this.publishAgain(truth.pull, command);
    const branch = `agent/${name}`;
    if (!(await command('mark', { branch, author: ACTIONS_EMAIL }))) return false;
    const steps = world.dice.pick(world.climate.publishSteps);
    const marked: Marked = { wanted: true };
    world.work.marked.set(branch, marked);
    world.act({ role: 'labeller', name: 'a publish' }, `publishes ${branch}, ${steps} of 3 steps`, () => {
      if (steps > 0) git.push(branch, { by: ACTIONS_BOT, author: ACTIONS_EMAIL, files: SHARED_FILE });
      if (steps > 1)
        marked.pull = tracker.openPull({
          head: branch,
          by: ACTIONS_BOT,
          draft: true,
          body: `Closes #${number}`,
        });
    });
    marked.wanted = steps > 2 && (await command('published', { 'pull-request': `${marked.pull}` }));
    // A command that dies may have written its record first.
    const isRecorded = truth.records('"kind":"published"', `"pull":${marked.pull}`);
    if (marked.wanted || (steps > 2 && tracker.threads.has(number) && isRecorded))
      Object.assign(truth, { pull: tracker.pull(marked.pull!), handsOffAt: undefined });
    return marked.wanted;
  }

  /** A retry goes on with the same branch and pull request. Some push nothing new. */
  private async publishAgain({ number, head }: Pull, command: Publishing): Promise<boolean> {
    const { world } = this;
    if (!(await command('mark', { branch: head, author: ACTIONS_EMAIL }))) return false;
    if (!world.hub.tracker.pull(number).closedAt && world.dice.chance(0.6))
      world.act({ role: 'labeller', name: 'a publish' }, `merges the base into ${head}`, () =>
        world.hub.pulls.mergeBase(number, { by: ACTIONS_BOT, author: ACTIONS_EMAIL }),
      );
    return command('published', { 'pull-request': `${number}` });
  }
}
