import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { MAX_TICKETS } from '../../src/commands/sweep/observer.js';
import { ROUTES } from '../github/rest.js';
import { Sandbox } from '../sandbox.js';
import { addWorkflows, LONG_THREAD, measureCommands } from './commands.js';
import { bundleBaseline } from './fronts.js';
import { isMet, type Results, SPEED_UP, verdictsOn } from './goals.js';
import { LATENCY_MS, METER_FLAGS } from './meter.js';
import { populate } from './population.js';
import { BASELINE_ROUTES } from './routes.js';
import { measureSweeps } from './sweeps.js';
import { commandTable, goalTable, outageLine, populationTable, sweepTable } from './tables.js';

const USAGE = 'Usage: npm run bench -- [--sizes 10,1000,10000,20000] [--seed 1] [--runs 3]';

function readFlags(): { sizes: number[]; seed: number; runs: number } {
  const whole = (name: string, text: string, least: number): number => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new Error(`--${name} takes whole numbers from ${least}, not "${text}".`);
  };
  const flag = (usual: string) => ({ type: 'string', default: usual }) as const;
  try {
    const { values } = parseArgs({
      options: { sizes: flag('10,1000,10000,20000'), seed: flag('1'), runs: flag('3') },
    });
    const sizes = new Set(values.sizes.split(',').map((text) => whole('sizes', text, 10)));
    return {
      sizes: [...sizes].sort((a, b) => a - b),
      seed: whole('seed', values.seed, 0),
      runs: whole('runs', values.runs, 1),
    };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const { sizes, seed, runs } = readFlags();
/** The commands add tickets, so they need room below the limit. */
const commandSizes = sizes.filter((size) => size < MAX_TICKETS);

async function measureSize(size: number, baseline: string): Promise<Results> {
  console.error(`Measuring ${size.toLocaleString('en')} tickets`);
  const box = await Sandbox.start();
  try {
    box.latencyMs = LATENCY_MS;
    box.nodeFlags = METER_FLAGS;
    const population = populate(box.hub, size, seed);
    const swept = await measureSweeps(box, population, {
      runs,
      baseline: size in SPEED_UP ? baseline : undefined,
      outage: size === sizes[0],
    });
    const extreme = size === commandSizes[0] || size === commandSizes.at(-1);
    addWorkflows(box);
    const commands = extreme ? await measureCommands(box, { runs, seed, comments: 2 }) : undefined;
    const longThread =
      size === commandSizes[0]
        ? await measureCommands(box, { runs: 1, seed, comments: LONG_THREAD })
        : undefined;
    return { size, population, ...swept, commands, longThread };
  } finally {
    box.stop();
  }
}

ROUTES.push(...BASELINE_ROUTES);
const all: Results[] = [];
const folder = mkdtempSync(join(tmpdir(), 'orion-baseline-'));
try {
  const baseline = bundleBaseline(folder);
  for (const size of sizes) all.push(await measureSize(size, baseline));
} finally {
  rmSync(folder, { recursive: true });
}

const verdicts = verdictsOn(all);
const method = [
  `Node ${process.versions.node} on ${cpus().length} cores (${cpus()[0]?.model}), seed ${seed}.`,
  `Every request, the cache's too, takes at least ${LATENCY_MS} ms.`,
  `Times are medians of ${runs} runs. Cold, requeueing and cache-down sweeps run once, and so does status.`,
  'Other figures are the worst of those runs. A goal is judged on the worse of the action and the program.',
];
const parts = [
  populationTable(all),
  sweepTable(all),
  outageLine(all[0]!),
  commandTable(all),
  goalTable(verdicts),
];
console.log([method.join('\n'), ...parts].join('\n\n'));
process.exitCode = verdicts.every(isMet) ? 0 : 1;
