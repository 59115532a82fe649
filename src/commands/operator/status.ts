import { ledgerId } from '../../ledger/format.js';
import type { Stored } from '../../ledger/store.js';
import { SETTING_NAMES } from '../../options/inputs.js';
import type { Decision, Reason } from '../../policy/decide/decision.js';
import { isInPlay } from '../../policy/decide/exits.js';
import type { Plan } from '../../policy/decide/plan.js';
import { capLiftsAt } from '../../policy/decide/trails.js';
import type { Fact } from '../../policy/facts.js';
import { lastCause, type TicketState } from '../../policy/history/history.js';
import { Problems } from '../../problems.js';
import { storyOf } from '../../report/story.js';
import type { CommandContext, Result } from '../context.js';
import { excerptOf } from '../examine.js';
import type { Session } from '../session.js';
import { Pass } from '../sweep/pass.js';
import { sweep } from '../sweep/sweep.js';
import { noSuchTicket } from '../worker/ticket-session.js';
import { explainSettings, openAsSwept } from './settings.js';

const MOST_REQUESTS = 8;
/** What is still allowed when the ticket's own thread was so long that it took nearly all of those. */
const FEWEST_MORE_REQUESTS = 3;

/** The admission gives these whatever the other tickets do. */
const OWN_REASONS: Reason[] = [
  'taken-over',
  'pull-request-closed',
  'blocked',
  'too-many-blockers',
  'unapproved',
  'red-base',
  'too-old',
  'unread',
];

interface Verdict {
  state: TicketState;
  decision: Decision;
  grounds: Fact[];
}

/** Writes nothing. It decides with the sweep's own code and settings, so the two cannot disagree. */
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
  const asSwept = await openAsSwept(given, SETTING_NAMES, { ticket: number, background: true }, quiet());
  const { session, opened } = asSwept;
  const { options, platform, store } = session.context;
  if (!opened.ticket) throw noSuchTicket(session.repository.name, number);
  const doubts = explainSettings(asSwept);
  const mostRequests = Math.max(MOST_REQUESTS, platform.requests + FEWEST_MORE_REQUESTS);
  platform.limit(mostRequests);

  // First the ticket alone, so that the requests go to its own facts and its log.
  const alone = new Pass(session, {}, { left: 1 });
  alone.board.cursor.pastFrom = 0;
  alone.board.put(number, opened.ticket, { always: true });
  const plan = await alone.planner.plan();
  const own = verdictOn(number, plan, alone);
  const excerpt = alone.planner.excerpts.get(number) ?? (await lastExcerpt(own.state, session));

  const needsOthers = isInPlay(own.state, session.now) && turnsOnOthers(own, plan);
  const whole = needsOthers
    ? await verdictAmongAll(number, alone, await (await store(ledgerId(options))).load())
    : undefined;

  // Reaching our own limit is no trouble of GitHub's. The story says what it leaves unknown.
  const ranOut = platform.requests >= mostRequests ? platform.halted : undefined;
  const warnings = [...session.problems.warnings].filter((warning) => warning !== ranOut?.message);
  return {
    story: storyOf({
      ...(whole ?? own),
      ...session.repository,
      rules: session.rules,
      labels: options.labels,
      excerpt,
      partial: !whole && (needsOthers || ranOut !== undefined),
      warnings: [...doubts, ...warnings],
    }),
  };
}

function turnsOnOthers({ state: { ticket, history }, decision: { reason } }: Verdict, plan: Plan): boolean {
  // Tickets that wait for the base with one cause are listed under one of them.
  if (reason === 'base-unmoved') return lastCause(history) !== undefined;
  return plan.candidates.has(ticket.number) && !OWN_REASONS.includes(reason);
}

/** The sweep's own decision, if one request brings the ledger up to date or reads every ticket. */
async function verdictAmongAll(number: number, alone: Pass, stored: Stored): Promise<Verdict | undefined> {
  const { session } = alone;
  const all = new Pass(session, stored, { left: 0 });
  let plan: Plan | undefined;
  await all.stage('read the other tickets', async () => {
    if (!(await all.observer.peek())) return;
    all.board.adopt(alone.board, number);
    plan = await all.planner.plan(number);
  });
  if (!plan?.decisions.has(number) || session.context.platform.halted) return undefined;

  const verdict = verdictOn(number, plan, all);
  // It is the report that lists a wait for having lasted too long.
  const { decision } = all.finish().report.tickets.find((row) => row.number === number) ?? verdict;
  const until = decision.reason === 'daily-cap' ? capLiftsAt(all.board.trails, session) : decision.until;
  return { ...verdict, decision: { ...decision, until } };
}

function verdictOn(number: number, { decisions, grounds }: Plan, { board }: Pass): Verdict {
  return { state: board.get(number)!, decision: decisions.get(number)!, grounds: grounds.get(number) ?? [] };
}

function lastExcerpt({ ticket, history }: TicketState, session: Session): Promise<string | undefined> {
  const ended = history.attempts.findLast(({ end, diagnosis }) => end?.outcome === 'failed' || diagnosis);
  return excerptOf(ticket, ended, session);
}

/** For warnings that are told later, or in the story. */
function quiet(): Problems {
  return new Problems(() => undefined);
}
