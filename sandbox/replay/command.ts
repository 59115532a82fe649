import { resolve } from 'node:path';
import { replay } from './figures.js';
import { HELP, settingsOf } from './flags.js';
import { readHistory, syntheticHistory } from './histories.js';
import { strategiesFor } from './strategies.js';
import { conditions, KEY, tableOf } from './table.js';

/** Paths are taken from `folder`. Every history is read before any is played, so a bad one fails at once. */
export async function runReplay(
  args: string[],
  folder: string,
  print: (text: string) => void,
): Promise<void> {
  const { help, paths, branch, days, synthetic, seeds, lastRetryWaits, signs, model } = settingsOf(args);
  if (help) return print(HELP);
  const bases = [
    ...paths.map((path) => readHistory(resolve(folder, path), days, branch)),
    ...synthetic.map((movesADay) => syntheticHistory(movesADay, days)),
  ];
  const strategies = strategiesFor(lastRetryWaits, signs);

  print(`${conditions(seeds, signs, model)}\n${KEY}`);
  for (const base of bases) print(`\n${tableOf(await replay(base, seeds, model, strategies))}`);
}
