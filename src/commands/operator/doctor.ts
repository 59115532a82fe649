import pMap from 'p-map';
import type { Finding } from '../../doctor/finding.js';
import { SetupError } from '../../errors.js';
import { load } from '../../on-demand.js';
import { plural } from '../../report/text.js';
import type { CommandContext, Result } from '../context.js';
import { chooseRepositories, REPOSITORIES_AT_ONCE, type Chosen } from '../repositories.js';
import { Session } from '../session.js';
import { filesOf, asSwept, SCOPE } from './settings.js';

/** Checks the set-up, and writes nothing. */
export async function doctor(context: CommandContext): Promise<Result> {
  const findings = await (context.options.repositories ? examineMany(context) : examineOne(context));
  const failures = findings.filter(({ level }) => level === 'fail').length;
  const error =
    failures > 0
      ? new SetupError(`${plural(failures, 'problem')} would keep a retry from reaching its worker.`)
      : undefined;
  return { findings, error };
}

async function examineOne(given: CommandContext): Promise<Finding[]> {
  const { context, first } = await asSwept(given, [...SCOPE, 'base-checks']);
  const { inheritedSettings } = await load.inheritance();
  const bases = inheritedSettings(SCOPE, filesOf(first)).flatMap(
    ({ options }) => options['base-branch'] ?? [],
  );
  const missing: string[] = [];
  for (const branch of bases)
    if (!(await Session.open(given, { branch })).opened.branchExists) missing.push(branch);
  // A base that does not exist cannot be opened.
  if (missing.length > 0)
    context.options = { ...context.options, 'base-branch': given.options['base-branch'] };
  return findingsFor(await Session.open(context, { workflows: true }), missing);
}

async function examineMany(job: CommandContext): Promise<Finding[]> {
  const selection = await chooseRepositories(job);
  const findings: Finding[] = [];
  const examine = async (chosen: Chosen): Promise<void> => {
    try {
      const own = await examineOne(chosen.context);
      findings.push(...own.map((finding) => ({ repository: chosen.name, ...finding })));
    } catch (error) {
      selection.skip(chosen, error);
    }
  };
  await pMap(selection.chosen, examine, { concurrency: REPOSITORIES_AT_ONCE });
  if (job.platform.halted) throw job.platform.halted;
  // One that was asked for by name has not passed unless it was examined.
  const named = new Set(job.options.repositories!.map((name) => name.toLowerCase()));
  const fix = 'See to that, or leave the repository out.';
  for (const { repository, why, failed } of selection.skipped) {
    const level = failed || named.has(repository.toLowerCase()) ? 'fail' : 'warn';
    findings.push({ repository, check: 'repository', level, message: why, fix });
  }
  return findings.sort((a, b) => a.repository!.localeCompare(b.repository!));
}

export async function findingsFor(session: Session, missingBranches?: string[]): Promise<Finding[]> {
  const { examine } = await load.examine();
  const { tracker, forge, context } = session;
  const checkNames = context.options['base-checks'] && (await forge.checkNames());
  return examine({
    ...filesOf(session),
    queueLabelExists: tracker.hasLabel('queued'),
    checkNames,
    missingBranches,
  });
}
