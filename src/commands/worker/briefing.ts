import type { BaseChanges, Remark } from '../../ports.js';
import { contextOf, isInstructive } from '../../report/context.js';
import { masked, quote } from '../../text/quotes.js';
import { excerptOf } from '../examine.js';
import type { Session } from '../session.js';
import type { TicketSession } from './ticket-session.js';

const MOST_AUTHORS = 3;
const REMARK_LENGTH = 1000;

/** What the next attempt should know. Whatever cannot be read is left out, and is no reason to fail a claim. */
export async function briefingFor(
  { ticket, history, session }: TicketSession,
  base: string,
  remarks: Remark[],
): Promise<string> {
  const failed = history.attempts.findLast(isInstructive);
  if (!failed) return '';
  const [changes, excerpt, comments] = await Promise.all([
    changesSince(failed.end?.bases?.[0] ?? failed.base, base, session),
    excerptOf(ticket, failed, session),
    fromWriters(
      remarks.filter(({ at }) => at >= (failed.startedAt ?? failed.queuedAt)),
      session,
    ),
  ]);
  return contextOf(history, { changes, excerpt, comments });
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
  const canWrite = await tracker.writers(authors);
  const trusted = remarks.filter(({ by }) => canWrite.get(by));
  await quote(
    trusted.map((remark) => [remark, 'text']),
    context.options.token,
    REMARK_LENGTH,
  );
  return trusted;
}
