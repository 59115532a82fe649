import { TICKET_COMMANDS } from '../../src/commands.js';
import type { Typed } from '../../src/options/options.js';
import { HOUR } from '../github/clock.js';
import { ACTIONS_BOT, ACTIONS_EMAIL, type Run } from '../github/model.js';
import type { Doer, Holder } from './oracle.js';
import type { Marked } from './work.js';
import type { World } from './world.js';

type Style = 'labels' | 'actions' | 'daemon';
const SILENCE_LIMIT = 6 * HOUR;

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
  private readonly answered = new Map<number, string>();
  private serial = 0;
  private crash?: Error;

  constructor(private readonly world: World) {}

  /** Starts the runs that were dispatched, and a run for each queue label that has not had one. */
  wake(): void {
    const { hub, dice, oracle, tickets } = this.world;
    if (this.crash) throw this.crash;
    for (const run of hub.actions.dispatched)
      if (run.status === 'queued') this.begin(Number(run.inputs.ticket), run);
    for (const number of tickets) {
      const issue = hub.tracker.threads.get(number);
      const label = issue?.timeline.findLast(
        (item) => item.type === 'labeled' && item.label.name === 'orion',
      );
      if (!label || this.answered.get(number) === label.id || oracle.truth(number).last !== 'orion') continue;
      this.answered.set(number, label.id);
      if (this.world.settings['worker-workflow'] && label.by === ACTIONS_BOT) continue;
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
      this.styles.set(number, dice.pick<Style>(['labels', 'actions', 'actions', 'daemon']));
    const style = this.styles.get(number)!;
    if (dispatched) dispatched.status = 'in_progress';
    if (dispatched && !this.reliable && dice.chance(0.1))
      return hub.actions.end(dispatched, 'startup_failure');
    const run =
      dispatched ?? (style === 'actions' ? hub.actions.start({ actor: 'starter[bot]' }) : undefined);
    (style === 'labels' ? this.moveLabels(number) : this.claimAndReport(number, run)).then(
      (green) => run && hub.actions.end(run, green ? 'success' : dice.pick(['failure', 'cancelled'])),
      (error: Error) => (this.crash = error),
    );
  }

  private fate() {
    const dying = this.reliable ? 0 : 3;
    return this.world.dice.weighted({
      failed: 8,
      evicted: 2,
      done: 1.5,
      deferred: 1.5,
      dies: dying,
      publishes: dying,
    });
  }

  /** Gives whether its run ends green. */
  private async moveLabels(number: number): Promise<boolean> {
    const { world } = this;
    const { tracker } = world.hub;
    const truth = world.oracle.truth(number);
    const standing = (label: string): boolean => truth.last === label && world.oracle.has(number, label);
    if (!tracker.threads.has(number) || !standing('orion')) return false;
    const me: Doer = { role: 'worker' };
    world.act(me, `takes #${number}`, () => {
      tracker.unlabel(number, 'orion-working', ACTIONS_BOT);
      tracker.label(number, 'orion-working', ACTIONS_BOT);
      if (number % 2) tracker.unlabel(number, 'orion', ACTIONS_BOT);
    });
    await this.working('labels');

    const fate = this.fate();
    if (
      !tracker.threads.has(number) ||
      !standing('orion-working') ||
      !['failed', 'evicted', 'done'].includes(fate)
    )
      return false;
    world.act(me, `#${number} ${fate}`, () => {
      // A label that is already on leaves no event, and then nobody can tell this from a finish.
      if (fate === 'done' || world.oracle.has(number, `orion-${fate}`)) truth.play = 'either';
      if (fate !== 'done') tracker.label(number, `orion-${fate}`, ACTIONS_BOT);
      tracker.unlabel(number, 'orion-working', ACTIONS_BOT);
    });
    return fate === 'done';
  }

  private async claimAndReport(number: number, run: Run | undefined): Promise<boolean> {
    const { world } = this;
    const { hub, oracle, dice } = world;
    const truth = oracle.truth(number);
    const name = run ? `${run.id}` : `daemon-${++this.serial}`;
    const said = run?.sha ?? hub.git.tip()!;
    const env = run
      ? {
          GITHUB_RUN_ID: name,
          GITHUB_REPOSITORY: hub.name,
          GITHUB_ACTOR: run.actor,
          GITHUB_REF: run.ref,
          GITHUB_SHA: said,
        }
      : {};
    const command = async (command: keyof typeof TICKET_COMMANDS, more: Typed = {}): Promise<boolean> => {
      const typed = { command, ticket: `${number}`, run: run ? undefined : name, ...more };
      return (
        typeof (await world.start(
          { role: 'worker', said, finishing: more.outcome === 'done' },
          typed,
          env,
          TICKET_COMMANDS[command],
        )) === 'object'
      );
    };

    let aliveAt = hub.clock.now;
    if (!(await command('claim', { 'base-sha': run ? undefined : said }))) return false;
    world.count('claims');
    const onRecord = (): boolean =>
      hub.tracker.threads.has(number) &&
      hub.tracker
        .comments(number)
        .some(
          ({ by, body }) =>
            by === ACTIONS_BOT && body.includes(`"id":"${name}"`) && body.includes('Took this on'),
        );
    const holder: Holder = {
      visible: () => onRecord() && (run !== undefined || hub.clock.now - aliveAt < SILENCE_LIMIT - HOUR),
    };
    oracle.claimed(number, holder);
    await this.working(run ? 'actions' : 'daemon');
    if (!run && dice.chance(0.3)) {
      const at = hub.clock.now;
      if (await command('heartbeat')) aliveAt = holder.visible() ? at : aliveAt;
      await this.working('daemon');
    }

    const fate = this.fate();
    const published = fate === 'publishes' && (await this.publish(number, name, command));
    truth.holders.delete(holder);
    if (fate === 'dies' || (fate === 'publishes' && !published)) return false;
    const outcome = fate === 'publishes' ? 'done' : fate;

    if (outcome === 'done' && truth.play === 'in') truth.play = 'either';
    truth.unlabelled = outcome !== 'done' && run !== undefined;
    return command('report', { outcome, reason: `error in ${name}`, cause: dice.pick(['', '', 'shared']) });
  }

  /** Marks, pushes, opens a draft and records it, unless it dies on the way. */
  private async publish(
    number: number,
    name: string,
    command: (name: 'mark' | 'published', more: Typed) => Promise<boolean>,
  ): Promise<boolean> {
    const { world } = this;
    const { git, tracker } = world.hub;
    const branch = `agent/${name}`;
    if (!(await command('mark', { branch, author: ACTIONS_EMAIL }))) return false;
    const steps = world.dice.pick([0, 1, 1, 2, 2, 3]);
    const marked: Marked = { wanted: true };
    world.work.marked.set(branch, marked);
    world.act({ role: 'worker' }, `publishes ${branch}, ${steps} of 3 steps`, () => {
      if (steps > 0) git.push(branch, { by: ACTIONS_BOT, author: ACTIONS_EMAIL });
      if (steps > 1)
        marked.pull = tracker.openPull({
          head: branch,
          by: ACTIONS_BOT,
          draft: true,
          body: `Closes #${number}`,
        });
    });
    marked.wanted = steps > 2 && (await command('published', { 'pull-request': `${marked.pull}` }));
    return marked.wanted;
  }
}
