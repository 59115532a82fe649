import { HOUR_MS } from '../../src/policy/time.js';
import { plural } from '../../src/report/text.js';
import type { Base } from './base.js';
import type { Result, Spread } from './figures.js';
import type { Model, Signs } from './model.js';
import { ANY_MOVE } from './strategies.js';

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function hours(ms: number | undefined): string {
  return ms === undefined ? 'none' : `${(ms / HOUR_MS).toFixed(1)} h`;
}

function pace({ moves, days }: Base): string {
  return `${(moves.length / Math.max(days, 1)).toFixed(1)} moves a day`;
}

/** What a reader must know to read any figure. */
export function conditions(
  seeds: number[],
  { blockers, redBases, causes }: Signs,
  { outages, vagueShare }: Model,
): string {
  const played = `${plural(seeds.length, 'seed')}, ${Math.round(100 * vagueShare)}% vague logs`;
  if (outages) return `Modelled outages, ${played}.`;
  const hidden = [!blockers && 'declared blockers', !redBases && 'red bases', !causes && 'causes'];
  const without = new Intl.ListFormat('en', { type: 'disjunction' }).format(
    hidden.filter((sign) => sign !== false),
  );
  return `Modelled failures, ${played}${without && `, without ${without}`}.`;
}

export const KEY = `Left to a person and failed reruns are per ticket whose cause is outside its own code.
Times fewer is against the any-move rule. "Wait" is last-retry-wait.
Hours are the median, with the 90th percentile in brackets.`;

const FEWEST_DAYS = 30;
const TOO_SHORT = `  Under ${FEWEST_DAYS} days, failures crowd together and fixes fall past the end: do not rely on these figures.`;

const HEADINGS = [
  'Rule',
  'Left to a person',
  'Times fewer',
  'Failed reruns',
  'Fix to pass',
  'Defect to a person',
];

export function tableOf({ base, rows }: Result): string {
  const spread = ({ medianMs, p90Ms }: Spread): string =>
    medianMs === undefined ? '-' : `${hours(medianMs)} (${hours(p90Ms)})`;
  const plain = rows.find(({ strategy }) => strategy === ANY_MOVE)!;
  const lines = [
    HEADINGS,
    ...rows.map((row) => [
      row.strategy.name,
      percent(row.left),
      row.strategy.baseline || row.left === 0 ? '-' : (plain.left / row.left).toFixed(1),
      row.failedReruns.toFixed(2),
      spread(row.fixToPass),
      spread(row.defectToPerson),
    ]),
  ];
  const widths = HEADINGS.map((_, column) => Math.max(...lines.map((cells) => cells[column]!.length)));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0]!) : cell.padStart(widths[column]!);
  return [
    `${base.name}: ${plural(base.moves.length, 'move')} in ${plural(Math.ceil(base.days), 'day')}, ${pace(base)}`,
    ...lines.map((cells) => `  ${cells.map(pad).join('   ')}`),
    ...limitsMet(rows),
    ...(base.days < FEWEST_DAYS ? [TOO_SHORT] : []),
  ].join('\n');
}

function limitsMet(rows: Result['rows']): string[] {
  const lines = rows.flatMap(({ strategy: { name }, capped, tooOld }) => [
    ...(capped > 0 ? [`  ${name}: max-runs-per-day kept ${plural(capped, 'ticket')} waiting.`] : []),
    ...(tooOld > 0 ? [`  ${name}: max-age stopped ${plural(tooOld, 'ticket')}.`] : []),
  ]);
  return lines.length > 0 ? lines : ['  No ticket met max-runs-per-day or max-age.'];
}
