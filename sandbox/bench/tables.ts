import { COMMANDS, LONG_THREAD } from './commands.js';
import { isMet, type Results, type Verdict } from './goals.js';
import { type Cost, FRONTS } from './meter.js';
import { type Kind, MIX } from './population.js';
import { type SweepCase, SWEEPS } from './sweeps.js';

type Cell = string | number;

export const COST_HEADS = [
  'Seconds',
  'CPU seconds',
  'Peak MB',
  'Requests',
  'Points',
  'Writes',
  'Cache saves',
];

export function table(title: string, heads: string[], rows: Cell[][]): string {
  const text = (cell: Cell): string => cell.toLocaleString('en', { maximumFractionDigits: 2 });
  const lines = [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.map(text).join(' | ')} |`);
  return `## ${title}\n\n${lines.join('\n')}`;
}

export function seconds(ms: number): string {
  return (ms / 1000).toFixed(2);
}

export function cellsOf({ ms, cpuMs, peakMb, requests, points, writes, saves }: Cost): Cell[] {
  return [seconds(ms), seconds(cpuMs), Math.round(peakMb), requests, points, writes, saves];
}

export function populationTable(all: Results[]): string {
  const kinds = Object.keys(MIX) as Kind[];
  return table(
    'Tickets in play',
    ['Tickets', ...kinds, 'Live runs', 'Open blockers'],
    all.map(({ size, population: { tickets, liveRuns, blockers } }) => [
      size,
      ...kinds.map((kind) => tickets[kind].length),
      liveRuns,
      blockers,
    ]),
  );
}

export function sweepTable(all: Results[]): string {
  const rows = (Object.keys(SWEEPS) as SweepCase[]).flatMap((name) =>
    all.flatMap(({ size, sweeps }) =>
      [...FRONTS, 'baseline' as const].flatMap((runner) => {
        const cost = sweeps.get(name, runner);
        return cost ? [[SWEEPS[name], size, runner, ...cellsOf(cost)]] : [];
      }),
    ),
  );
  return table('Sweeps', ['Case', 'Tickets', 'Through', ...COST_HEADS], rows);
}

export function outageLine({ size, sweeps }: Results): string {
  const [down, cold, idle] = (['outage', 'cold', 'idle'] as const).map(
    (name) => sweeps.get(name, 'action')!.ms,
  );
  return `With the cache down, a sweep of ${size.toLocaleString('en')} tickets takes ${seconds(down! - idle!)} s more than an idle one, and ${seconds(down! - cold!)} s more than a cold one.`;
}

export function commandTable(all: Results[]): string {
  const measured = [
    ...all.flatMap(({ size, commands }) =>
      commands ? [{ on: `at ${size.toLocaleString('en')}`, commands }] : [],
    ),
    { on: `with ${LONG_THREAD.toLocaleString('en')} comments`, commands: all[0]!.longThread },
  ];
  const heads = measured.flatMap(({ on }) => [`Seconds (CPU) ${on}`, `Requests ${on}`]);
  const rows = COMMANDS.flatMap((name) =>
    FRONTS.flatMap((front) => {
      const costs = measured.flatMap(({ commands }) => commands?.get(name, front) ?? []);
      return costs.length > 0
        ? [
            [
              name,
              front,
              ...costs.flatMap(({ ms, cpuMs, requests }) => [`${seconds(ms)} (${seconds(cpuMs)})`, requests]),
            ],
          ]
        : [];
    }),
  );
  return table('Other commands', ['Command', 'Through', ...heads], rows);
}

export function goalTable(verdicts: Verdict[]): string {
  return table(
    'Goals',
    ['Goal', 'Tickets', 'Measured', 'Must be', 'Result'],
    verdicts.map((verdict) => {
      const { goal, size, measured, bound, limit } = verdict;
      return [goal, size, measured, `${bound} ${limit}`, isMet(verdict) ? 'met' : '**missed**'];
    }),
  );
}
