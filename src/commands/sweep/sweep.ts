import { GitHubError, messageOf } from '../../errors.js';
import { ledgerId } from '../../ledger/format.js';
import type { Stored } from '../../ledger/store.js';
import { jobReport } from '../../report/report.js';
import type { CommandContext, Result } from '../context.js';
import { sweepFleet, type Swept } from './fleet.js';
import { RepositorySweep, writesNothing } from './repository.js';

/** The whole pass: restore, observe, plan, apply, save, report. It always gives a report, a failed sweep too. */
export async function sweep(context: CommandContext): Promise<Result> {
  const { options, host, platform } = context;
  const store = context.store(
    ledgerId({ ...options, repository: options.repositories?.toSorted().join() ?? options.repository }),
  );
  // No variable here holds the ledger's text, so that its memory is freed once it is parsed.
  const restore = async (): Promise<Stored> => (await store).load();
  const { text, restored, error, ...swept } = await (options.repositories ? sweepFleet : sweepOne)(
    context,
    restore,
  ).catch((error: unknown): Swept => {
    if (!(error instanceof GitHubError)) return { repositories: [], complete: false, error };
    host.warn(error.message);
    return { repositories: [], complete: false, warnings: [error.message] };
  });

  const dryRun = writesNothing(context);
  const problem = text && (await (await store).save(text));
  const warning =
    problem && `The cache was not saved: ${problem}. Nothing is lost, but the next sweep reads more.`;
  if (warning) host.warn(warning);
  const unsaved = dryRun ? 'this is a dry run' : problem;
  const saved = unsaved ? `not saved: ${unsaved}` : text ? 'saved' : 'unchanged';

  const report = jobReport({
    ...swept,
    only: options.repositories ? undefined : options.repository,
    warnings: [...(swept.warnings ?? []), ...(warning ? [warning] : [])],
    error: error === undefined ? undefined : messageOf(error),
    ledger: restored === undefined ? undefined : { restored, saved },
    dryRun,
    requests: platform.requests,
  });
  return { report, error, ledgerPath: dryRun || restored === undefined ? undefined : (await store).path };
}

async function sweepOne(context: CommandContext, restore: () => Promise<Stored>): Promise<Swept> {
  const repository = await RepositorySweep.open(context, restore());
  await repository.observe();
  await repository.planAndApply();
  const { report, text } = repository.finish();
  const { restored, error } = repository;
  return { repositories: [report], complete: !context.platform.halted, restored, text, error };
}
