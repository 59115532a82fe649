import { sortBy } from 'es-toolkit';
import { isPerson } from '../../policy/rules.js';
import type { BaseChanges, Remark } from '../../ports.js';
import { contextOf, isInstructive, taskOf } from '../../report/context.js';
import { masked, quote } from '../../text/quotes.js';
import { excerptOf } from '../examine.js';
import type { Session } from '../session.js';
import type { TicketSession } from './ticket-session.js';

const MOST_AUTHORS = 10;
const REMARK_LENGTH = 1000;

/** What the work starts from. */
export interface Start {
  base: string;
  branch?: string;
  pull?: number;
  conflicts: string[];
}

interface Briefing {
  context: string;
  task: string;
  /** When the latest thing happened that an agent would have to act on. */
  newsAt: number;
}

/** What the agent should know. Whatever cannot be read is left out, and is no reason to fail a claim. */
export async function briefingFor(
  { ticket, history, session }: TicketSession,
  { base, pull, conflicts }: Start,
): Promise<Briefing> {
  const background = session.opened.background!;
  const failed = history.attempts.findLast(isInstructive);
  // A run that was told may never have got as far as its agent, so every later run is told too.
  const first = history.attempts.slice(0, -1).find(({ startedAt, end }) => startedAt ?? end) ?? failed;
  const discussed = pull ?? history.published.at(-1)?.pull;
  const [changes, excerpt, comments, [text]] = await Promise.all([
    failed && changesSince(failed.end?.bases?.[0] ?? failed.base, base, session),
    excerptOf(failed, session),
    first ? remarksSince(first.startedAt ?? first.queuedAt, background.remarks, discussed, session) : [],
    masked([background.text], session.context.options.token),
  ]);
  const context = contextOf(history, { changes, excerpt, comments, conflicts });
  const news = [...comments, ...session.facts.get('links', ticket.number).edits].map(({ at }) => at);
  const newsAt = Math.max(failed?.startedAt ?? failed?.queuedAt ?? 0, ...news);
  return { context, task: taskOf(ticket.title, text!, context), newsAt };
}

async function remarksSince(
  since: number,
  onIssue: Remark[],
  pull: number | undefined,
  session: Session,
): Promise<Remark[]> {
  const { problems, forge } = session;
  const onPull = pull
    ? await problems.attempt(`read the reviews of #${pull}`, () => forge.pullRemarks(pull))
    : [];
  const remarks = [...onIssue, ...(onPull ?? [])].filter(
    ({ by, at }) => at >= since && isPerson(by, session.rules),
  );
  return fromWriters(sortBy(remarks, ['at']), session);
}

async function changesSince(
  from: string | undefined,
  to: string,
  { forge, problems, context }: Session,
): Promise<BaseChanges | undefined> {
  if (from === undefined || to.startsWith(from)) return undefined;
  const changes = await problems.attempt('read what changed on the base', () => forge.changes(from, to));
  if (!changes) return undefined;
  const { token } = context.options;
  return {
    ...changes,
    files: await masked(changes.files, token),
  };
}

/** Anyone can comment on a public issue, and only those with write access may steer an agent. */
async function fromWriters(remarks: Remark[], { tracker, context }: Session): Promise<Remark[]> {
  const authors = [...new Set(remarks.map(({ by }) => by).reverse())].slice(0, MOST_AUTHORS);
  const canWrite = await tracker.facts.canWrite(authors);
  const trusted = remarks.filter(({ by }) => canWrite.get(by));
  await quote(
    trusted.map((remark) => [remark, 'text']),
    context.options.token,
    REMARK_LENGTH,
  );
  return trusted;
}
