import { GitHubError, messageOf } from '../../errors.js';
import { ledgerId } from '../../ledger/format.js';
import type { LedgerStore, Stored } from '../../ledger/store.js';
import { combined } from '../../report/combined.js';
import { type AnyReport, emptyReport } from '../../report/report.js';
import type { Problems } from '../../problems.js';
import type { CommandContext, Result } from '../context.js';
import { findingsFor } from '../operator/doctor.js';
import { Pace } from '../pace.js';
import { Session } from '../session.js';
import { sweepMany } from './many.js';
import { Pass, writesNothing } from './pass.js';
import { MOST_LOGS } from './planner.js';

const MOST_MINUTES = 3;

/** What all the repositories of one job share. */
export interface Job {
  pace: Pace;
  logs: { left: number };
  /** Opens a repository, and reads its tickets. */
  observe(context: CommandContext, stored: Promise<Stored> | Stored, problems?: Problems): Promise<Pass>;
}

/** A report, and the text to store if there is anything new. */
export interface Swept {
  report: AnyReport;
  restored: string;
  text?: string;
  error?: unknown;
}

/** The whole pass. It always gives a report, and with it the error if the sweep failed. */
export async function sweep(context: CommandContext): Promise<Result> {
  const { options, host, platform } = context;
  const store = context.store(
    ledgerId({ ...options, repository: options.repositories?.toSorted().join() ?? options.repository }),
  );
  // No variable holds the ledger's text while tickets are read, so that its memory is freed once it is parsed.
  const load = async (): Promise<Stored> => (await store).load();
  let swept: Swept;
  try {
    swept = await (options.repositories ? sweepMany : sweepOne)(context, load, jobFor(context));
  } catch (error) {
    const common = { dryRun: writesNothing(context), requests: platform.requests };
    const report = options.repositories
      ? combined([], { ...common, complete: false, skipped: [], warnings: [] })
      : { ...emptyReport(options.repository), ...common, labels: options.labels };
    if (!(error instanceof GitHubError)) return { report: { ...report, error: messageOf(error) }, error };
    host.warn(error.message);
    return { report: { ...report, warnings: [error.message] } };
  }
  const { report, restored, text, error } = swept;
  if (writesNothing(context))
    return { report: { ...report, ledger: { restored, saved: 'not saved: this is a dry run' } }, error };
  const saved = text === undefined ? 'unchanged' : await save(text, await store, report, context);
  return { report: { ...report, ledger: { restored, saved } }, ledgerPath: (await store).path, error };
}

export function jobFor({ host }: CommandContext): Job {
  const logs = { left: MOST_LOGS };
  const open: Job['observe'] = async (context, stored, problems) => {
    const examines = context.options.command === 'sweep' && context.options['dry-run'];
    const { session, opened } = await Session.open(context, { workflows: examines }, problems);
    const pass = new Pass(session, await stored, logs);
    if (examines)
      await pass.stage(
        'examine the set-up',
        async () => (pass.findings = await findingsFor(session, opened.workflows!)),
      );
    return pass;
  };
  return {
    pace: new Pace(host, MOST_MINUTES),
    logs,
    observe: (context, stored, problems) =>
      open(context, stored, problems).then((pass) => pass.observe().then(() => pass)),
  };
}

async function sweepOne(context: CommandContext, load: () => Promise<Stored>, job: Job): Promise<Swept> {
  const pass = await job.observe(context, load());
  await pass.act(job.pace);
  return { ...pass.finish(), restored: pass.restored, error: pass.error };
}

async function save(
  text: string,
  store: LedgerStore,
  { warnings }: AnyReport,
  { host }: CommandContext,
): Promise<string> {
  const problem = await store.save(text);
  if (!problem) return 'saved';
  const warning = `The ledger was not saved: ${problem}. Nothing is lost, but the next sweep reads more.`;
  warnings.push(warning);
  host.warn(warning);
  return `not saved: ${problem}`;
}
