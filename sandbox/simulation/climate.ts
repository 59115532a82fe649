import { Dice } from './dice.js';

/** What a history has much of. Troubles that take a long row of chances would hardly ever happen in an even mix. */
const EVEN = {
  retries: [0, 1, 1, 2, 2],
  inFlight: [1, 5, 5],
  runsPerDay: [50, 50, 50, 50, 4],
  cache: { none: 10, lost: 2, stale: 2, forked: 2, full: 1, corrupt: 1 },
  /** How often a person meddles, where a sweep has 4. */
  meddling: 2.5,
  /** The chance that someone else acts just before one of our writes. */
  ambushes: 0.02,
  /** The chance that a ticket depends on an open issue. */
  blockers: 0.15,
  /** The chance that a push is a force-push of an earlier commit. */
  rewinds: 0.3,
  /** The chance that GitHub answers none of a process's questions about runs and blockers. */
  blindness: 0.03,
  /** How often a person deletes comments, where they queue a ticket 5 times. */
  deleting: 4,
  fates: { failed: 8, evicted: 2, done: 1.5, deferred: 1.5, dies: 3, cleansUp: 1, publishes: 3, outage: 1.5 },
  /** How far a publish gets, of push, draft and record. */
  publishSteps: [0, 1, 1, 2, 2, 3],
  /** How often a person acts on a pull request, and CI twice as often, where a sweep has 4. */
  reviewing: 0.3,
  /** Every run that can defers, even once the faults have stopped. */
  lastingOutage: false,
  /** The chance that a ticket's own failures all read like an outage. */
  misread: 0.05,
};

export type Climate = typeof EVEN;
export type Fate = keyof Climate['fates'];

const NO_CACHE = { none: 0, lost: 1, stale: 0, forked: 0, full: 0, corrupt: 0 };

const CLIMATES = {
  even: EVEN,
  crossings: { ...EVEN, ambushes: 0.3 },
  rewinds: { ...EVEN, retries: [4], meddling: 0.5, rewinds: 0.6, fates: { ...EVEN.fates, failed: 60 } },
  publishes: { ...EVEN, meddling: 1, fates: { ...EVEN.fates, publishes: 40 } },
  reviews: {
    ...EVEN,
    retries: [2, 4],
    blockers: 0,
    meddling: 1,
    reviewing: 2,
    publishSteps: [3],
    fates: { ...EVEN.fates, publishes: 100 },
  },
  blindness: { ...EVEN, blindness: 0.4, blockers: 0.8, retries: [2], meddling: 1 },
  deferrals: { ...EVEN, meddling: 1, fates: { ...EVEN.fates, deferred: 40 } },
  outages: { ...EVEN, meddling: 1, misread: 0.3, fates: { ...EVEN.fates, outage: 30 } },
  outage: { ...EVEN, meddling: 1, lastingOutage: true },
  scarcity: { ...EVEN, retries: [4], meddling: 1, inFlight: [1, 1, 2], runsPerDay: [0, 1, 2, 3, 50, 50] },
  retractions: {
    ...EVEN,
    cache: { ...EVEN.cache, none: 100 },
    retries: [1, 2],
    deleting: 40,
    fates: { ...EVEN.fates, failed: 20 },
  },
  vanishing: {
    ...EVEN,
    retries: [1],
    rewinds: 0,
    cache: NO_CACHE,
    deleting: 60,
    meddling: 4,
    fates: { ...EVEN.fates, failed: 30, cleansUp: 15 },
  },
  amnesia: {
    ...EVEN,
    runsPerDay: [0, 2, 50],
    cache: NO_CACHE,
  },
} satisfies Record<string, Climate>;

export type ClimateName = keyof typeof CLIMATES;

export function climateOf(seed: number): Climate & { name: ClimateName } {
  const name = new Dice(-seed).weighted({
    even: 7,
    crossings: 5,
    rewinds: 2,
    publishes: 2,
    blindness: 2,
    deferrals: 1.5,
    outages: 2,
    outage: 0.5,
    scarcity: 2,
    retractions: 1.5,
    vanishing: 1.5,
    amnesia: 1,
    reviews: 4,
  });
  return { name, ...CLIMATES[name] };
}

/** The first seeds that have this climate, or any. */
export function seedsOf(climate: ClimateName | undefined, count: number): number[] {
  const seeds = [];
  for (let seed = 1; seeds.length < count; seed++)
    if (!climate || climateOf(seed).name === climate) seeds.push(seed);
  return seeds;
}
