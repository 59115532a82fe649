import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { inspect, parseArgs } from 'node:util';
import * as z from 'zod';
import { playHistory } from './history.js';

const USAGE = `Usage: npm run simulate -- [--histories 10000] [--from 1] [--seed N]

Plays seeded histories of faults against the product, and checks its promises after each step.
--seed plays one history and tells it in full.`;

interface Share {
  tally: Record<string, number>;
  failures: string[];
}

const whole = z.coerce.number().int().positive();
const text = { type: 'string' } as const;
const { values } = parseArgs({
  options: { histories: text, from: text, seed: text, help: { type: 'boolean' } },
});
const { histories, from, seed } = z
  .object({ histories: whole.default(10_000), from: whole.default(1), seed: whole.optional() })
  .parse(values);

function addTo(total: Share['tally'], tally: Share['tally']): void {
  for (const [what, count] of Object.entries(tally)) total[what] = (total[what] ?? 0) + count;
}

async function playShare(): Promise<Share> {
  const share: Share = { tally: {}, failures: [] };
  for (let next = from; next < from + histories; next++) {
    const { tally, error } = await playHistory(next);
    addTo(share.tally, tally);
    if (error)
      share.failures.push(`Seed ${next}: ${error instanceof Error ? error.message : inspect(error)}`);
  }
  return share;
}

async function playAll(): Promise<void> {
  const size = Math.ceil(histories / availableParallelism());
  const shares: Promise<Share>[] = [];
  for (let start = from; start < from + histories; start += size) {
    const child = fork(new URL(import.meta.url), [
      '--from',
      `${start}`,
      '--histories',
      `${Math.min(size, from + histories - start)}`,
    ]);
    shares.push(once(child, 'message').then(([share]) => share as Share));
  }
  const total: Share = { tally: {}, failures: [] };
  for (const { tally, failures } of await Promise.all(shares)) {
    addTo(total.tally, tally);
    total.failures.push(...failures);
  }
  for (const what of Object.keys(total.tally).sort())
    console.log(`${total.tally[what]!.toLocaleString('en').padStart(11)}  ${what}`);
  console.log(
    [
      ...total.failures,
      `${histories.toLocaleString('en')} histories from seed ${from}, ${total.failures.length} with a violation.`,
    ].join('\n'),
  );
  if (total.failures.length > 0) process.exitCode = 1;
}

if (values.help) {
  console.log(USAGE);
} else if (seed !== undefined) {
  const { story, error } = await playHistory(seed);
  console.log([...story, error ? inspect(error) : 'Every promise held.'].join('\n'));
  process.exitCode = error ? 1 : 0;
} else if (process.send) {
  process.send(await playShare(), () => process.disconnect());
} else {
  await playAll();
}
