import { GitHubError } from '../../errors.js';
import { ledgerId } from '../../ledger/format.js';
import { SETTING_NAMES } from '../../options/inputs.js';
import type { Plan } from '../../policy/decide/plan.js';
import { capLiftsAt } from '../../policy/decide/trails.js';
import { unlessUnknown } from '../../policy/facts.js';
import type { Ticket } from '../../policy/history/ticket.js';
import { Problems } from '../../problems.js';
import type { RepositoryReport } from '../../report/report.js';
import { storyOf } from '../../report/story.js';
import type { CommandContext, Result } from '../context.js';
import { excerptOf } from '../examine.js';
import { withFacts } from '../facts.js';
import { Session } from '../session.js';
import { RepositorySweep } from '../sweep/repository.js';
import { sweep } from '../sweep/sweep.js';
import { noSuchTicket } from '../worker/ticket-session.js';
import { explainSettings, openAsSwept } from './settings.js';

/** A dry sweep, with the sweep's own settings, so the two cannot disagree. */
export function status(context: CommandContext): Promise<Result> {
  const { ticket } = context.options;
  return ticket === undefined ? listTickets(context) : tellStory(ticket, context);
}

async function listTickets(given: CommandContext): Promise<Result> {
  const asSwept = given.options.repositories
    ? undefined
    : await openAsSwept(given, SETTING_NAMES, {}, quiet());
  const doubts = asSwept ? explainSettings(asSwept) : [];
  doubts.forEach(given.host.warn);
  const { report, error } = await sweep(asSwept?.session.context ?? given);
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
  const asSwept = await openAsSwept(given, SETTING_NAMES, { ticket: number }, quiet());
  const { ticket } = asSwept.session.opened;
  if (!ticket) throw noSuchTicket(asSwept.session.repository.name, number);
  const doubts = explainSettings(asSwept);

  const { sweep, report, plan } = await drySweep(asSwept.session, ticket);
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
 * @param wanted a ticket to decide for even if it is out of play
 */
export async function drySweep(
  { context, problems }: Session,
  wanted?: Ticket,
): Promise<{ sweep: RepositorySweep; report: RepositoryReport; plan: Plan }> {
  const { options, store, platform } = context;
  const stored = (await store(ledgerId(options))).load();
  const sweep = await RepositorySweep.open(context, stored, problems);
  if (wanted) sweep.tickets.put(wanted.number, wanted, { always: true });
  await sweep.observe();
  await sweep.planAndApply();
  if (sweep.error !== undefined) throw sweep.error as Error;
  if (!sweep.isObserved) throw platform.halted ?? new GitHubError('outage', 'Could not list the tickets.');
  return { sweep, ...sweep.finish() };
}

/** For warnings that are told later, or in the story. */
function quiet(): Problems {
  return new Problems(() => undefined);
}
