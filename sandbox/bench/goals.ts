import { type CommandCase, FLAT_COMMANDS } from './commands.js';
import { FRONTS, type Tally } from './meter.js';
import type { Population } from './population.js';
import type { SweepCase } from './sweeps.js';

/** All that was measured on one number of tickets. */
export interface Results {
  size: number;
  population: Population;
  sweeps: Tally<SweepCase>;
  commands?: Tally<CommandCase>;
  /** The commands again, on a ticket with very many comments. */
  longThread?: Tally<CommandCase>;
}

export interface Verdict {
  goal: string;
  size: number;
  /** Of the action and the program, the worse. */
  measured: number;
  bound: 'at most' | 'at least' | 'under';
  limit: number;
}

const SPEED_UP: Record<number, number> = { 10: 1, 1000: 2, 10_000: 8 };
const COLD_SECONDS: Record<number, number> = { 10_000: 12.5 };
const MEMORY_MB = 300;
/** How much longer a command may take on the largest repository before that counts as growth and not as noise. */
const NOISE = 1.25;

export function isMet({ measured, bound, limit }: Verdict): boolean {
  return bound === 'at least' ? measured >= limit : bound === 'under' ? measured < limit : measured <= limit;
}

/** @param all smallest first */
export function verdictsOn(all: Results[]): Verdict[] {
  const verdicts = [...all.flatMap(onOneSize), ...onGrowth(all.at(-2), all.at(-1)!), ...onCommands(all)];
  const order = verdicts.map(({ goal }) => goal);
  return verdicts.sort((a, b) => order.indexOf(a.goal) - order.indexOf(b.goal));
}

function atMost(goal: string, size: number, figures: number[], limit: number): Verdict[] {
  return figures.length > 0 ? [{ goal, size, measured: Math.max(...figures), bound: 'at most', limit }] : [];
}

function onOneSize({ size, population, sweeps }: Results): Verdict[] {
  const costs = (...names: SweepCase[]) =>
    names.flatMap((name) => FRONTS.flatMap((front) => sweeps.get(name, front) ?? []));
  const [idle, cold] = [costs('idle', 'backlog'), costs('cold')];
  const watched = population.liveRuns + population.blockers;
  const speedUp = sweeps.get('idle', 'baseline')!.ms / Math.max(...costs('idle').map(({ ms }) => ms));
  const peakMb = Math.max(
    ...costs('idle', 'backlog', 'later', 'cold', 'rescan', 'settings', 'requeue').map((cost) => cost.peakMb),
  );
  const least = SPEED_UP[size];
  return [
    ...atMost(
      'Idle: requests',
      size,
      idle.map(({ requests }) => requests),
      2 + Math.floor(watched / 100),
    ),
    ...atMost(
      'Idle: writes and cache saves',
      size,
      idle.map(({ writes, saves }) => writes + saves),
      0,
    ),
    ...(least
      ? [
          {
            goal: 'Idle: times as fast as the baseline',
            size,
            measured: speedUp,
            bound: 'at least',
            limit: least,
          } as const,
        ]
      : []),
    ...atMost(
      'Cold: seconds',
      size,
      size in COLD_SECONDS ? cold.map(({ ms }) => ms / 1000) : [],
      COLD_SECONDS[size]!,
    ),
    ...atMost(
      'Cold: requests, long threads aside',
      size,
      cold.map(({ requests, threadPages }) => requests - threadPages),
      Math.floor(size / 50) + 10,
    ),
    ...atMost(
      'Cold: points, long threads aside',
      size,
      cold.map(({ points, threadPages }) => points - threadPages),
      60 * Math.ceil(size / 1000),
    ),
    ...atMost(
      'Ten requeued and dispatched: requests',
      size,
      size <= 1000 ? costs('requeue').map(({ requests }) => requests) : [],
      30,
    ),
    { goal: 'Any sweep: peak MB', size, measured: peakMb, bound: 'under', limit: MEMORY_MB },
  ];
}

function onGrowth(smaller: Results | undefined, { size, sweeps }: Results): Verdict[] {
  if (!smaller) return [];
  const growth = (key: 'ms' | 'peakMb'): number[] =>
    (['idle', 'cold'] as const).flatMap((name) =>
      FRONTS.map((front) => sweeps.get(name, front)![key] / smaller.sweeps.get(name, front)![key]),
    );
  const from = `times that at ${smaller.size.toLocaleString('en')}`;
  return [
    ...atMost(`Idle and cold: time, ${from}`, size, growth('ms'), size / smaller.size),
    ...atMost(`Idle and cold: memory, ${from}`, size, growth('peakMb'), size / smaller.size),
  ];
}

function onCommands(all: Results[]): Verdict[] {
  const [small, large] = [all[0]!, all.at(-1)!];
  if (small === large) return [];
  const growth = (key: 'ms' | 'requests'): number[] =>
    FLAT_COMMANDS.flatMap((name) =>
      FRONTS.flatMap((front) => {
        const [before, after] = [small, large].map(({ commands }) => commands?.get(name, front));
        return before && after ? [after[key] / before[key]] : [];
      }),
    );
  const from = `times that at ${small.size.toLocaleString('en')}`;
  return [
    ...atMost(`Other commands: requests, ${from}`, large.size, growth('requests'), 1),
    ...atMost(`Other commands: time, ${from}`, large.size, growth('ms'), NOISE),
  ];
}
