import type { Dice } from './dice.js';

const VERBS = ['Fix', 'Add', 'Remove', 'Speed up', 'Validate', 'Document', 'Retry', 'Log', 'Migrate'];
const THINGS = ['rounding', 'paging', 'the empty state', 'time zones', 'the CSV export', 'refund limits'];
const PLACES = ['checkout', 'cart', 'search', 'invoices', 'accounts', 'shipping', 'catalogue', 'webhooks'];
const CAUSES = ['python-missing', 'tests-red', 'merge-conflict', 'lint', 'registry-down', 'type-errors'];

export function title(dice: Dice): string {
  return `${dice.pick(VERBS)} ${dice.pick(THINGS)} in ${dice.pick(PLACES)} for order type ${dice.between(1, 999)}`;
}

/** About 60 characters a sentence. */
export function paragraph(dice: Dice, least: number, most: number): string {
  return Array.from({ length: dice.between(least, most) }, () => `${title(dice)}.`).join(' ');
}

/** From one line to the tail of a log. */
export function errorText(dice: Dice): string {
  const place = dice.pick(PLACES);
  const frames = Array.from(
    { length: dice.between(0, 8) },
    () =>
      `    at ${dice.pick(PLACES)} (src/${place}/index.ts:${dice.between(1, 900)}:${dice.between(1, 80)})`,
  );
  return [
    `FAIL test/${place}.test.ts: expected ${dice.between(0, 9999)}, received ${dice.between(0, 9999)}`,
    ...frames,
  ].join('\n');
}

export function cause(dice: Dice): string {
  return dice.pick(CAUSES);
}
