import { ACTIONS_BOT, type Run } from '../github/model.js';
import { type Doer, type Stop, QUEUED, type Truth, WORKING } from './truth.js';
import type { World } from './world.js';

/** One ticket's worker that only moves labels, with habits that it keeps from run to run. */
export class Labeller {
  /** It takes an old working label off first, so that its own leaves an event. */
  private readonly startsAfresh: boolean;
  private readonly takesTriggerOff: boolean;
  /** It adds in one request and removes in the next, so that others can act in between. */
  private readonly swapsInSteps: boolean;
  /** Its working label was on already, and nothing else showed that it had started. */
  private startedUnseen = false;
  private readonly truth: Truth;

  constructor(
    private readonly world: World,
    private readonly number: number,
  ) {
    this.startsAfresh = world.dice.chance(0.5);
    this.takesTriggerOff = world.dice.chance(0.6);
    this.swapsInSteps = world.dice.chance(0.6);
    this.truth = world.oracle.truth(number);
  }

  /** Gives false if the ticket is not queued. */
  async take(run: Run | undefined): Promise<boolean> {
    if (!this.shows(QUEUED)) return false;
    const doer: Doer = { role: 'labeller', name: "a worker's start", run };
    if (this.startsAfresh) this.move(doer, 'unlabel', WORKING);
    this.startedUnseen = this.truth.has(WORKING) && !this.takesTriggerOff;
    if (this.truth.has(WORKING)) this.world.count('starts over an old working label');
    await this.swap(doer, WORKING, this.takesTriggerOff ? QUEUED : undefined);
    return true;
  }

  get stillWanted(): boolean {
    return this.shows(WORKING) || (this.startedUnseen && this.shows(QUEUED) && this.truth.has(WORKING));
  }

  async end(outcome: 'failed' | 'evicted' | 'done', run: Run | undefined, outage?: Stop): Promise<void> {
    const doer: Doer = { role: 'labeller', name: "a worker's end", outcome, run, outage };
    if (outcome === 'done') this.move(doer, 'unlabel', WORKING);
    else await this.swap(doer, `orion-${outcome}`, WORKING);
  }

  private shows(state: string): boolean {
    return (
      this.world.hub.tracker.threads.has(this.number) && this.truth.last === state && this.truth.has(state)
    );
  }

  private async swap(doer: Doer, on: string, off: string | undefined): Promise<void> {
    this.move(doer, 'label', on);
    if (!off) return;
    if (this.swapsInSteps) {
      this.world.count('swaps in two steps');
      await this.world.interrupt();
    }
    this.move(doer, 'unlabel', off);
  }

  private move(doer: Doer, how: 'label' | 'unlabel', label: string): void {
    const { world, number } = this;
    const { tracker } = world.hub;
    if (!tracker.threads.has(number)) return;
    world.act(doer, `${doer.outcome ?? 'start'}, ${how} #${number} ${label}`, () =>
      tracker[how](number, label, ACTIONS_BOT),
    );
  }
}
