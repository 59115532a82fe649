import { HOUR_MS, MINUTE_MS } from '../../src/policy/time.js';
import type { Base } from './base.js';
import { logNormal, seeded } from './random.js';

/** A worker's run, and the checks of a base commit. */
export const RUN_MS = 20 * MINUTE_MS;
export const SWEEP_MS = 15 * MINUTE_MS;

const FAILS_WITHIN_MS = 2 * HOUR_MS;
/** The rest of the history is left for fixes and retries. */
const FAILING_SHARE = 0.85;
const DEFECTS = 50;
const FLAKES = { count: 30, passRate: 0.85 };
const CONFLICTS = 30;
const PREREQUISITES = { count: 40, declared: 24, medianMs: 8 * HOUR_MS };
const BREAKAGES = { count: 10, tickets: 5, red: 5, medianMs: 4 * HOUR_MS };
const SIGMA = 1;

/** Why one ticket fails. */
export interface Trouble {
  kind: 'defect' | 'flake' | 'conflict' | 'prerequisite' | 'breakage';
  /** When its first run starts. That run always fails. */
  startsAt: number;
  /** The move that fixes it, for the kinds that have one: `Infinity` when the history ends first. */
  fixedAt?: number;
  /** Whether the rerun with this number, from 1, passes if it starts at this time. */
  passes: (rerun: number, at: number) => boolean;
  /** The ticket names its prerequisite as a blocker. */
  declared?: boolean;
  cause?: string;
}

/** All that goes wrong on one base with one seed. Every rule meets the same. */
export interface World {
  base: Base;
  troubles: Trouble[];
  /** The commits made from `from` until just before `to` fail their checks. */
  red: { from: number; to: number }[];
}

/** What the gates get to see. Taking a sign away changes no failure. */
export interface Signs {
  blockers: boolean;
  redBases: boolean;
  causes: boolean;
}

export function worldOf(base: Base, seed: number, signs: Signs): World {
  const random = seeded(`failures ${seed}`);
  const early = base.tipAt(base.start + FAILING_SHARE * (base.end - base.start)) + 1;
  const someMove = (): number => base.moves[Math.floor(random() * early)]!;
  const startAfter = (move: number): number => move + Math.floor(random() * (FAILS_WITHIN_MS - RUN_MS));
  const fixedBy = (fixedAt: number) => ({ fixedAt, passes: (_: number, at: number) => at >= fixedAt });

  const defects = times(DEFECTS, (): Trouble => {
    return { kind: 'defect', startsAt: startAfter(someMove()), passes: () => false };
  });
  const flakes = times(FLAKES.count, (index): Trouble => {
    const passes = (rerun: number): boolean => seeded(`flake ${seed} ${index} ${rerun}`)() < FLAKES.passRate;
    return { kind: 'flake', startsAt: startAfter(someMove()), passes };
  });
  const conflicts = times(CONFLICTS, (): Trouble => {
    const startsAt = startAfter(someMove());
    return { kind: 'conflict', startsAt, ...fixedBy(base.moveAfter(startsAt)) };
  });
  const prerequisites = times(PREREQUISITES.count, (index): Trouble => {
    const startsAt = startAfter(someMove());
    const fixedAt = base.moveAfter(startsAt + RUN_MS + logNormal(random, PREREQUISITES.medianMs, SIGMA));
    const declared = signs.blockers && index < PREREQUISITES.declared;
    return { kind: 'prerequisite', startsAt, declared, ...fixedBy(fixedAt) };
  });
  const breakages = times(BREAKAGES.count, (index) => {
    const from = someMove();
    const starts = times(BREAKAGES.tickets, () => startAfter(from));
    // A run that started after the fix would not have failed.
    const to = base.moveAfter(Math.max(from + logNormal(random, BREAKAGES.medianMs, SIGMA), ...starts));
    const cause = signs.causes ? `breakage-${index + 1}` : undefined;
    const troubles = starts.map((startsAt): Trouble => ({
      kind: 'breakage',
      startsAt,
      cause,
      ...fixedBy(to),
    }));
    return { from, to, troubles };
  });

  const shared = breakages.flatMap(({ troubles }) => troubles);
  return {
    base,
    troubles: [...defects, ...flakes, ...conflicts, ...prerequisites, ...shared],
    red: signs.redBases ? breakages.slice(0, BREAKAGES.red).map(({ from, to }) => ({ from, to })) : [],
  };
}

function times<T>(length: number, make: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => make(index));
}
