/** Shows that the simulation can fail: each of these edits breaks a promise, and the oracle must name that promise. */
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { kebabCase } from 'es-toolkit';
import { build } from 'esbuild';
import { type ClimateName, seedsOf } from './climate.js';
import { playHistory } from './history.js';
import type { Product } from './process.js';
import { Violation } from './violation.js';

export interface Sabotage {
  promise: number;
  what: string;
  /** Words of the violation, where the promise has more than one check. */
  says?: string;
  file: string;
  from: string;
  to: string;
  /** A history that catches it. When a change to the product's requests moves it, `npm run sabotage` finds another. */
  seed: number;
  /** Where to look for one, if most histories would not do. */
  climate?: ClimateName;
}

export const SABOTAGES: Sabotage[] = [
  {
    promise: 1,
    what: 'only the last failed base counts',
    file: 'policy/decide/plan.ts',
    from: 'failedOnTip(failures, context)',
    to: 'failedOnTip(failures.slice(-1), context)',
    seed: 391,
    climate: 'rewinds',
  },
  {
    promise: 2,
    what: 'a requeue whose record is lost renews the budgets',
    says: 'over its budget',
    file: 'policy/history/label-reader.ts',
    from: "byPerson || intent?.kind === 'requeue'",
    to: "!intent || intent.kind === 'requeue'",
    seed: 2,
    climate: 'vanishing',
  },
  {
    promise: 2,
    what: 'an outage is paid for with a retry',
    says: 'over its budget',
    file: 'policy/history/entry-reader.ts',
    from: "diagnosis.trouble !== 'own' && explainsIt",
    to: 'false',
    seed: 88,
    climate: 'outages',
  },
  {
    promise: 2,
    what: 'a sweep takes a slot that is not free',
    says: 'max-in-flight',
    file: 'policy/decide/admission.ts',
    from: "wait('no-slot')",
    to: 'undefined',
    seed: 490,
    climate: 'scarcity',
  },
  {
    promise: 2,
    what: 'the daily cap allows one run more',
    says: 'max-runs-per-day',
    file: 'policy/decide/plan.ts',
    from: 'maxRunsPerDay - started',
    to: 'maxRunsPerDay - started + 1',
    seed: 164,
    climate: 'scarcity',
  },
  {
    promise: 2,
    what: 'trouble that never ends costs a tenth run',
    says: 'quick stop',
    file: 'policy/history/stops.ts',
    from: 'MOST_FREE_STOPS = 6',
    to: 'MOST_FREE_STOPS = 7',
    seed: 104,
    climate: 'outage',
  },
  {
    promise: 2,
    what: 'a stopped ticket does not wait',
    says: 'back-off',
    file: 'policy/history/stops.ts',
    from: 'at + backOffMs',
    to: 'at',
    seed: 105,
    climate: 'deferrals',
  },
  {
    promise: 2,
    what: 'an incident has more than one probe',
    says: "incident's probe",
    file: 'policy/decide/incidents.ts',
    from: 'incident.probing === undefined && context.now >= mayGoAt',
    to: 'context.now >= until',
    seed: 105,
    climate: 'deferrals',
  },
  {
    promise: 2,
    what: 'a head commit fails again and again',
    says: 'one head',
    file: 'policy/decide/review.ts',
    from: 'pull?.head === verdict.head',
    to: 'false',
    seed: 253,
    climate: 'reviews',
  },
  {
    promise: 2,
    what: 'red CI is re-run for ever',
    says: 're-run twice',
    file: 'policy/decide/pull-table.ts',
    from: 'check.run.attempt <= most',
    to: 'most > 0',
    seed: 65,
    climate: 'reviews',
  },
  {
    promise: 3,
    what: 'a pull request that waits for a review is let go',
    says: 'pull request is open',
    file: 'policy/decide/review.ts',
    from: 'if (!about) return verdict;',
    to: "if (!about) return verdict.act === 'wait' ? undefined : verdict;",
    seed: 149,
    climate: 'reviews',
  },
  {
    promise: 3,
    what: 'a requeue goes without its flag',
    file: 'policy/write/labels.ts',
    from: 'return [...raise, ...request(...guard, ...remove(going), ...adding)];',
    to: 'return [...request(...remove(going)), ...request(...adding)];',
    seed: 1,
  },
  {
    promise: 3,
    what: 'a ticket with no result is not listed',
    says: 'in doubt',
    file: 'policy/decide/exits.ts',
    from: "list('no-result')",
    to: 'undefined',
    seed: 154,
    climate: 'vanishing',
  },
  {
    promise: 4,
    what: 'the loser of a race of claims goes on',
    file: 'commands/worker/claim.ts',
    from: 'if (state.history.holder?.run.id === run.id) return state;',
    to: 'return state;',
    seed: 1,
  },
  {
    promise: 5,
    what: 'a branch is deleted without checking its tip',
    file: 'github/forge/branches.ts',
    from: 'beforeOid: sha, ',
    to: '',
    seed: 35,
    climate: 'publishes',
  },
  {
    promise: 6,
    what: 'a pause is ignored',
    file: 'github/tracker/issue.ts',
    from: 'labels: labelsOn(node, scope),',
    to: "labels: labelsOn(node, scope).filter((label) => label !== 'paused'),",
    seed: 12,
  },
  {
    promise: 6,
    what: "CI is re-run under a person's hands",
    says: 're-run though',
    file: 'policy/decide/review.ts',
    from: "if (handsOff || verdict.act !== 'fail') return handsOff;",
    to: "if (verdict.act !== 'fail') return undefined;",
    seed: 149,
    climate: 'reviews',
  },
  {
    promise: 6,
    what: 'an agent is sent to a pull request that a person has approved',
    says: 'retry though',
    file: 'policy/decide/review.ts',
    from: 'if (review?.handsOff)',
    to: 'if (false)',
    seed: 203,
    climate: 'reviews',
  },
  {
    promise: 7,
    what: 'a blocker that could not be read counts as absent',
    file: 'github/tracker/items.ts',
    from: '= orThrow(results.get(place));',
    to: '= results.get(place);',
    seed: 31,
    climate: 'blindness',
  },
  {
    promise: 8,
    what: 'a long wait is never listed',
    file: 'policy/decide/decision.ts',
    from: 'now >= listedAt ? list(reason, details) : ',
    to: '',
    seed: 1,
  },
  {
    promise: 8,
    what: 'a wait begins anew whenever the cache is lost',
    says: 'waits unseen',
    file: 'policy/decide/overdue.ts',
    from: '?? startOf(number)',
    to: '?? context.now',
    seed: 112,
    climate: 'amnesia',
  },
  {
    promise: 9,
    what: 'a headline is only masked',
    says: 'a secret',
    file: 'text/plain.ts',
    from: 'isHarmless(term)) return piece;',
    to: 'true) return piece;',
    seed: 4,
  },
  {
    promise: 9,
    what: "a worker's reason is not masked",
    says: 'a secret',
    file: 'text/quotes.ts',
    from: 'texts[index]!',
    to: 'Reflect.get(owner, name)',
    seed: 1,
  },
  {
    promise: 9,
    what: 'the ledger keeps the text of a deleted comment',
    says: 'deleted',
    file: 'ledger/merge.ts',
    from: '.map(unquoted);\n  return { ...record, entries, lost',
    to: ';\n  return { ...record, entries, lost',
    seed: 5,
    climate: 'retractions',
  },
];

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The product with one edit. Its packages are shared with the real one, so a copy costs little. */
async function sabotaged({ what, file, from, to }: Sabotage): Promise<Product> {
  const path = join(ROOT, 'src', file);
  const source = await readFile(path, 'utf8');
  if (!source.includes(from)) throw new Error(`src/${file} no longer has: ${from}`);
  const outfile = join(ROOT, 'out', `${kebabCase(what)}-${process.pid}.mjs`);
  await build({
    entryPoints: [join(ROOT, 'sandbox/simulation/process.ts')],
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    plugins: [
      {
        name: 'sabotage',
        setup: (bundler) =>
          bundler.onLoad({ filter: /\.ts$/ }, (module) =>
            module.path === path ? { contents: source.replace(from, () => to), loader: 'ts' } : undefined,
          ),
      },
    ],
  });
  try {
    return ((await import(pathToFileURL(outfile).href)) as { runCommand: Product }).runCommand;
  } finally {
    await rm(outfile);
  }
}

/**
 * Plays the known seed and then up to `more` others, until the oracle names the sabotage's promise in a history
 * in which the real product keeps them all.
 */
export async function firstCatch(
  sabotage: Sabotage,
  more: number,
): Promise<{ seed: number; how: string } | undefined> {
  const product = await sabotaged(sabotage);
  for (const seed of [sabotage.seed, ...seedsOf(sabotage.climate, more)]) {
    const { error } = await playHistory(seed, { product });
    if (!(error instanceof Violation) || error.promise !== sabotage.promise) continue;
    if (!error.message.includes(sabotage.says ?? '')) continue;
    if ((await playHistory(seed)).error === undefined) return { seed, how: error.message };
  }
  return undefined;
}
