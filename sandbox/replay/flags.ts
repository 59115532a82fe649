import { parseArgs } from 'node:util';
import * as z from 'zod';
import { messageOf, SetupError } from '../../src/errors.js';
import { INPUTS } from '../../src/options/inputs.js';
import * as value from '../../src/options/values.js';
import { type Model, NO_SIGNS, type Signs } from './model.js';

const DEFAULTS = { days: '90', seeds: '1-10', wait: '24h', synthetic: '7', vague: '25' };
const MOST_SEEDS = 1000;

export const HELP = `Usage: npm run replay -- [HISTORY...] [flags]

Plays modelled failures over a base branch's history, and compares ways to spend two retries.
A HISTORY is a local git repository, or a file with one commit time a line, in Unix seconds.
Without one, a synthetic history with ${DEFAULTS.synthetic} moves a day is played.

  --branch NAME            The branch to read in a repository. Default: the one checked out.
  --days N                 How far back from the newest commit to read. Default: ${DEFAULTS.days}.
  --synthetic MOVES        Add synthetic histories with this many moves a day, such as 2,12.
  --seeds LIST             Seeds of the failures, such as 7, 1,2,3 or 101-120. Default: ${DEFAULTS.seeds}.
  --last-retry-wait LIST   Values to compare with the default, such as 0,12h. Default: ${DEFAULTS.wait}.
  --vague-logs PERCENT     How many troubles leave a log that does not name the error. Default: ${DEFAULTS.vague}.
  --outages                Play outages of the model provider, in place of the usual failures.
  --no-blockers            In the "declared" rows, no ticket names its blocker.
  --no-red-bases           In those rows, no breakage shows in the base's checks.
  --no-causes              In those rows, no worker reports a cause.
  -h, --help               Show this.`;

export interface Settings {
  help: boolean;
  paths: string[];
  branch?: string;
  days: number;
  /** Moves a day. */
  synthetic: number[];
  seeds: number[];
  /** As they were typed. */
  lastRetryWaits: string[];
  signs: Signs;
  model: Model;
}

const seedRange: value.Value<number[]> = {
  schema: z
    .string()
    .regex(/^\d{1,9}( ?- ?\d{1,9})?$/)
    .transform((typed) => typed.split('-').map(Number))
    .transform(([first = 0, last = first]) => ({ first, length: last - first + 1 }))
    .pipe(z.object({ first: z.number(), length: z.number().min(1).max(MOST_SEEDS) }))
    .transform(({ first, length }) => Array.from({ length }, (_, index) => first + index)),
  takes: `whole numbers, or rising ranges of at most ${MOST_SEEDS}, such as 101-120`,
};

const movesADay: value.Value<number> = {
  schema: z
    .string()
    .regex(/^\d+(\.\d+)?$/)
    .transform(Number)
    .pipe(z.number().positive().max(1000)),
  takes: 'moves a day, above 0 and at most 1000',
};

export function settingsOf(args: string[]): Settings {
  const { values, positionals: paths } = parse(args);
  const waits = itemsOf(values['last-retry-wait'] ?? [DEFAULTS.wait]);
  for (const typed of waits) read('last-retry-wait', typed, INPUTS['last-retry-wait'].value);
  const synthetic = itemsOf(values.synthetic ?? (paths.length > 0 ? [] : [DEFAULTS.synthetic]));
  const seeds = itemsOf(values.seeds ?? [DEFAULTS.seeds]).flatMap((typed) => read('seeds', typed, seedRange));
  return {
    help: values.help ?? false,
    paths,
    branch: optional('branch', values.branch, value.branch),
    days: read('days', values.days ?? DEFAULTS.days, value.count(1, 3650)),
    synthetic: synthetic.map((typed) => read('synthetic', typed, movesADay)),
    seeds: [...new Set(seeds)],
    lastRetryWaits: waits,
    model: {
      outages: values.outages ?? false,
      vagueShare: read('vague-logs', values['vague-logs'] ?? DEFAULTS.vague, value.count(0, 100)) / 100,
    },
    signs: values.outages
      ? NO_SIGNS
      : {
          blockers: !values['no-blockers'],
          redBases: !values['no-red-bases'],
          causes: !values['no-causes'],
        },
  };
}

function parse(args: string[]) {
  const [one, many] = [{ type: 'string' }, { type: 'string', multiple: true }] as const;
  const flag = { type: 'boolean' } as const;
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: {
        branch: one,
        days: one,
        synthetic: many,
        seeds: many,
        'last-retry-wait': many,
        'vague-logs': one,
        outages: flag,
        'no-blockers': flag,
        'no-red-bases': flag,
        'no-causes': flag,
        help: { ...flag, short: 'h' },
      },
    });
  } catch (error) {
    throw new SetupError(`${messageOf(error).replace(/\.?( To specify a positional.*)?$/, '')}. See --help.`);
  }
}

/** A list may come by comma, or by repeating its flag. */
function itemsOf(typed: string[]): string[] {
  return typed.flatMap((list) => list.split(',')).map((item) => item.trim());
}

function read<T>(name: string, typed: string, { schema, takes }: value.Value<T>): T {
  const result = schema.safeParse(typed.trim());
  if (result.success) return result.data;
  throw new SetupError(`--${name} takes ${takes}, not ${JSON.stringify(typed)}.`);
}

function optional<T>(name: string, typed: string | undefined, kind: value.Value<T>): T | undefined {
  return typed === undefined ? undefined : read(name, typed, kind);
}
