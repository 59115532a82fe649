import { GitHubError } from '../../errors.js';
import { ledgerId } from '../../ledger/format.js';
import { SETTING_NAMES } from '../../options/inputs.js';
import type { Plan } from '../../policy/decide/plan.js';
import { capLiftsAt } from '../../policy/decide/trails.js';
import { unlessUnknown } from '../../policy/facts.js';
import { Problems } from '../../problems.js';
import type { RepositoryReport } from '../../report/report.js';
import { storyOf } from '../../report/story.js';
import type { CommandContext, Result } from '../context.js';
import { excerptOf } from '../examine.js';
import { withFacts } from '../facts.js';
import { RepositorySweep } from '../sweep/repository.js';
import { sweep } from '../sweep/sweep.js';
import { noSuchTicket } from '../worker/ticket-session.js';
import { explainSettings, asSwept } from './settings.js';

/** A dry sweep, with the sweep's own settings, so the two cannot disagree. */
export function status(context: CommandContext): Promise<Result> {
  const { ticket } = context.options;
  return ticket === undefined ? listTickets(context) : tellStory(ticket, context);
}

async function listTickets(given: CommandContext): Promise<Result> {
  const swept = given.options.repositories ? undefined : await asSwept(given, SETTING_NAMES);
  const doubts = swept ? explainSettings(swept) : [];
  doubts.forEach(given.host.warn);
  const { report, error } = await sweep(swept?.context ?? given);
  const { ledger, warnings } = report!;
  return {
    report: {
      ...report!,
      command: 'status',
      ledger: ledger && { ...ledger, saved: 'only read' },
      warnings: [...doubts, ...warnings],
    },
    error,
  };
}

async function tellStory(number: number, given: CommandContext): Promise<Result> {
  const swept = await asSwept(given, SETTING_NAMES);
  const doubts = explainSettings(swept);
  // Warnings are told in the story.
  const { sweep, report, plan } = await drySweep(swept.context, new Problems(() => {}), number);
  const { session } = sweep;
  const state = sweep.tickets.get(number)!;
  const decision = plan.decisions.get(number)!;
  const until = decision.reason === 'daily-cap' ? capLiftsAt(sweep.trails, session) : decision.until;
  const ended = state.history.attempts.findLast(
    ({ end, diagnosis }) => end?.outcome === 'failed' || diagnosis,
  );
  const excerpt = await excerptOf(ended, session);
  const grounds = plan.grounds.get(number) ?? [];
  // A merged pull request's checks decide nothing, but they are where a re-run shows.
  const readChecks = () => decision.pull && session.facts.get('review', decision.pull);
  await withFacts(session, () => session.facts.noting(grounds, () => unlessUnknown(readChecks, undefined)));
  return {
    story: storyOf({
      state,
      decision: { ...decision, until },
      grounds,
      ...report,
      rules: session.rules,
      excerpt,
      warnings: [...doubts, ...session.problems.warnings],
    }),
  };
}

/**
 * What a sweep would decide now.
 * @param ticket one to decide for even if it is out of play
 */
export async function drySweep(
  context: CommandContext,
  problems: Problems,
  ticket?: number,
): Promise<{ sweep: RepositorySweep; report: RepositoryReport; plan: Plan }> {
  const { options, store, platform } = context;
  const stored = (await store(ledgerId(options))).load();
  const sweep = await RepositorySweep.open(context, stored, problems, ticket);
  const { opened, repository } = sweep.session;
  if (opened.ticket === null) throw noSuchTicket(repository.name, ticket!);
  if (opened.ticket) sweep.tickets.put(ticket!, opened.ticket, { always: true });
  await sweep.observe();
  await sweep.planAndApply();
  if (sweep.error !== undefined) throw sweep.error as Error;
  if (!sweep.isObserved) throw platform.halted ?? new GitHubError('outage', 'Could not list the tickets.');
  return { sweep, ...sweep.finish() };
}
