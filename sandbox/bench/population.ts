import { DAY, HOUR, MINUTE } from '../github/clock.js';
import type { Hub } from '../github/hub.js';
import { Dice } from './dice.js';
import { paragraph, title } from './prose.js';
import { Story, TEAM } from './story.js';

/** Percent of the tickets in play. Held ones pile up, since only a person takes them away. */
export const MIX = { held: 45, waiting: 25, queued: 15, blocked: 10, paused: 3, working: 2 };
export type Kind = keyof typeof MIX;

const AGE_MS = 90 * DAY;
const PUSHES_A_DAY = 8;
/** The base has stood still for this long, as it does overnight. */
const STILL_MS = 12 * HOUR;
/** Fewer than `max-in-flight`, so that a sweep has slots to fill and must ask about every blocker. */
const MOST_IN_FLIGHT = 2;
const TICKETS_A_BLOCKER = 3;

export interface Population {
  tickets: Record<Kind, number[]>;
  /** Retried tickets that are being worked on. */
  inFlight: number;
  liveRuns: number;
  blockers: number;
}

/** Gives a repository three months of history that ends with `size` tickets in play and nothing for a sweep to do. */
export function populate(hub: Hub, size: number, seed: number): Population {
  return new Past(hub, new Dice(seed)).write(size);
}

/** Every kind gets one ticket at least, and the held ones make up the difference. */
function kindsFor(size: number): Kind[] {
  const others = (Object.keys(MIX) as Kind[])
    .filter((kind) => kind !== 'held')
    .flatMap((kind) => Array<Kind>(Math.max(1, Math.floor((size * MIX[kind]) / 100))).fill(kind));
  return Array.from({ length: size }, (_, index) => others[index] ?? 'held');
}

class Past {
  private readonly begin: number;
  private readonly end: number;
  private readonly population: Population = {
    tickets: { held: [], waiting: [], queued: [], blocked: [], paused: [], working: [] },
    inFlight: 0,
    liveRuns: 0,
    blockers: 0,
  };
  private blocker = 0;

  constructor(
    private readonly hub: Hub,
    private readonly dice: Dice,
  ) {
    this.begin = hub.clock.now;
    this.end = this.begin + AGE_MS;
  }

  write(size: number): Population {
    const { hub, dice, begin, end, population } = this;
    for (const login of TEAM) hub.writers.add(login);
    for (let at = begin + HOUR; at < end - STILL_MS; at += DAY / PUSHES_A_DAY) this.push(at);
    this.push(end - STILL_MS);

    for (const [index, kind] of dice.shuffled(kindsFor(size)).entries()) {
      const openedAt = begin + HOUR + Math.floor((index / size) * (AGE_MS - 7 * DAY));
      this.setClock(openedAt);
      if (dice.chance(30)) this.otherIssue();
      if (dice.chance(30)) this.story().queue().start().finish();
      this.setClock(openedAt + MINUTE);
      const story = this[kind]();
      story.chat(dice.chance(0.3) ? dice.between(100, 250) : dice.pick([0, 0, 0, 1, 1, 2, 3, 6]));
      population.tickets[kind].push(story.number);
    }
    this.setClock(end);
    return population;
  }

  private held(): Story {
    const story = this.story().queue().start();
    if (this.dice.chance(10)) return story.redeliver().start().redeliver().start().hold('dead-letter');
    if (this.dice.chance(10))
      return story.fail('evicted').nextPush().retry().start().fail('evicted').hold('evictions-spent');
    return story
      .fail()
      .nextPush()
      .retry()
      .start()
      .fail()
      .nextPush()
      .retry()
      .start()
      .fail()
      .hold('retries-spent');
  }

  /** It failed on the commit that is still the tip. */
  private waiting(): Story {
    const outcome = this.dice.chance(10) ? 'evicted' : 'failed';
    return this.deliver(this.story(), this.ago(2 * HOUR, STILL_MS - HOUR))
      .start()
      .fail(outcome);
  }

  private queued(): Story {
    return this.story()
      .at(this.ago(HOUR, 2 * DAY))
      .queue();
  }

  private blocked(): Story {
    const { hub, dice, population } = this;
    if (population.tickets.blocked.length % TICKETS_A_BLOCKER === 0) {
      this.blocker = this.otherIssue();
      population.blockers++;
    }
    const reference = `#${this.blocker}`;
    const inText = dice.chance(50);
    const story = this.story(inText ? `Depends on ${reference}.` : '');
    if (!inText && !story.claims) hub.tracker.block(story.number, this.blocker);
    this.deliver(story, this.ago(DAY, 14 * DAY));
    return story.start().fail('failed', inText ? undefined : [reference]);
  }

  private paused(): Story {
    return this.story().queue().start().fail().pause();
  }

  private working(): Story {
    const { hub, population } = this;
    const story = this.story('', population.liveRuns === 0 || undefined);
    const retried = population.inFlight < MOST_IN_FLIGHT && this.dice.chance(50);
    this.deliver(story, this.ago(20 * MINUTE, HOUR), retried);
    population.inFlight += Number(retried);
    population.liveRuns += Number(story.claims);
    return story.start(story.claims ? hub.actions.start().id : undefined);
  }

  /** Queues a ticket at that time: its first attempt, or a retry. */
  private deliver(story: Story, at: number, retried = this.dice.chance(50)): Story {
    return retried ? story.queue().start().fail().nextPush().at(at).retry() : story.at(at).queue();
  }

  private story(more = '', claims = this.dice.chance(50)): Story {
    return new Story(this.hub, this.dice, claims, more);
  }

  private otherIssue(): number {
    const { hub, dice } = this;
    return hub.tracker.openIssue({ title: title(dice), body: paragraph(dice, 3, 30), by: dice.pick(TEAM) });
  }

  private push(at: number): void {
    const { git } = this.hub;
    this.setClock(at);
    git.check(git.push(undefined, { by: this.dice.pick(TEAM), message: title(this.dice) }), 'SUCCESS');
  }

  private ago(leastMs: number, mostMs: number): number {
    return this.end - this.dice.between(leastMs, mostMs);
  }

  /** Stories overlap in time and are written one after another, so the clock goes back too. */
  private setClock(at: number): void {
    this.hub.clock.advance(at - this.hub.clock.now);
  }
}
