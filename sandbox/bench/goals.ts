import { MAX_LEDGER_BYTES } from '../../src/ledger/store.js';
import { type CommandCase, FLAT_COMMANDS } from './commands.js';
import { type Cost, FRONTS, type Tally } from './meter.js';
import type { Population } from './population.js';
import type { SweepCase } from './sweeps.js';

/** All that was measured on one number of tickets. */
export interface Results {
  size: number;
  population: Population;
  sweeps: Tally<SweepCase>;
  ledgerBytes: number;
  commands?: Tally<CommandCase>;
  /** The commands again, on a ticket with very many comments. */
  longThread?: Tally<CommandCase>;
}

export interface Verdict {
  goal: string;
  size: number;
  /** Of the action and the program, the worse. */
  measured: number;
  bound: 'at most' | 'at least';
  limit: number;
}

const MB = 2 ** 20;
const IDLE_REQUESTS = { most: 6, upToSize: 1000 };
/** By the number of tickets. */
export const SPEED_UP: Record<number, number> = { 1000: 2, 10_000: 4 };
const COLD_MB: Record<number, number> = { 10_000: 450 };
/** How much longer a command may take on the largest repository before that counts as growth and not as noise. */
const NOISE = 1.25;

export function isMet({ measured, bound, limit }: Verdict): boolean {
  return bound === 'at least' ? measured >= limit : measured <= limit;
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

function onOneSize({ size, sweeps, ledgerBytes }: Results): Verdict[] {
  const costs = (name: SweepCase): Cost[] => FRONTS.flatMap((front) => sweeps.get(name, front) ?? []);
  const idle = [...costs('idle'), ...costs('backlog')];
  const requests = idle.map((cost) => cost.requests);
  const writes = idle.map((cost) => cost.writes + cost.saves);
  const coldMb = costs('cold').map((cost) => cost.peakMb);

  const verdicts = atMost('Idle: writes and cache saves', size, writes, 0);
  if (size <= IDLE_REQUESTS.upToSize)
    verdicts.push(...atMost('Idle: requests', size, requests, IDLE_REQUESTS.most));
  if (size in SPEED_UP)
    verdicts.push({
      goal: 'Idle: times as fast as the baseline',
      size,
      measured: sweeps.get('idle', 'baseline')!.ms / Math.max(...costs('idle').map(({ ms }) => ms)),
      bound: 'at least',
      limit: SPEED_UP[size]!,
    });
  if (size in COLD_MB) verdicts.push(...atMost('Cold: peak MB', size, coldMb, COLD_MB[size]!));
  return [...verdicts, ...atMost('Ledger: MB', size, [ledgerBytes / MB], MAX_LEDGER_BYTES / MB)];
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
  const measured = all.filter(({ commands }) => commands);
  const [small, large] = [measured[0]!, measured.at(-1)!];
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
