import { GitHubError, SetupError } from '../errors.js';
import type { Entry } from '../policy/record.js';
import { stampOn, type Ticket } from '../policy/ticket.js';
import type { Write } from '../policy/writes.js';
import { archiveBranch, closePull } from './branches.js';
import { type Mutation, mutationsOf, sendMutations } from './mutations.js';
import { dispatchWorker } from './runs.js';
import type { Session } from './session.js';

/** One ticket's writes, and how far they got. */
export interface Job {
  ticket: Ticket;
  /** Those still to do. After a failure, the first is the one that failed. */
  writes: Write[];
  error?: GitHubError;
}

/** How many of GitHub's 80 content-creating requests a minute these writes may count as. */
export function weightOf(writes: Write[]): number {
  const extras = (write: Write): unknown[] =>
    write.do === 'add' ? [write.afresh, write.over] : [write.do === 'dispatch'];
  return writes.length + writes.flatMap(extras).filter(Boolean).length;
}

/**
 * Carries out jobs side by side: each request takes the next write of every job that has not failed.
 * No request holds two steps of one ticket, since the second would run even if the first failed.
 */
export async function apply(jobs: Job[], session: Session): Promise<void> {
  let broken: SetupError | undefined;
  for (let active; (active = jobs.filter((job) => job.writes.length > 0 && !job.error)).length > 0;) {
    const batch = new Map<Job, Mutation[]>();
    for (const job of active) {
      await noting([job], async () => {
        const write = job.writes[0]!;
        if (write.do === 'record' || write.do === 'add' || write.do === 'remove') {
          batch.set(job, await mutationsOf(write, job.ticket, session));
        } else if (write.do === 'dispatch') {
          const { entries, error } = await wake(job.ticket, session);
          broken ??= error;
          job.writes = entries.length > 0 ? [{ do: 'record', writer: write.writer, entries }] : [];
        } else {
          await (write.do === 'close'
            ? closePull(write.pull, session)
            : archiveBranch(write.branch, write.sha, write.archive, session));
          job.writes = job.writes.slice(1);
        }
      });
    }
    if (batch.size > 0) await noting([...batch.keys()], () => send(batch, session));
  }
  if (broken) throw broken;
}

async function send(batch: Map<Job, Mutation[]>, session: Session): Promise<void> {
  const errors = await sendMutations([...batch.values()].flat(), session);
  for (const [job, mutations] of batch) {
    job.error = errors.splice(0, mutations.length).find(Boolean);
    if (!job.error) job.writes = job.writes.slice(1);
  }
}

async function noting(jobs: Job[], step: () => Promise<void>): Promise<void> {
  try {
    await step();
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    for (const job of jobs) job.error = error;
  }
}

/** A refusal is recorded, so that no redelivery is spent on a dispatch that would be refused again. */
async function wake(ticket: Ticket, session: Session): Promise<{ entries: Entry[]; error?: SetupError }> {
  const entry = (result: { run?: string; refused?: string }): Entry[] => [
    { kind: 'dispatch', ...stampOn(ticket, session.client.now), ...result },
  ];
  try {
    const run = await dispatchWorker(ticket.number, session);
    return { entries: run === undefined ? [] : entry({ run }) };
  } catch (error) {
    if (!(error instanceof GitHubError) || error.kind === 'outage' || error.kind === 'rate-limit')
      throw error;
    if (error.kind === 'denied') {
      session.lacks('actions: write', 'requeued tickets get their label but no dispatch');
      return { entries: entry({ refused: 'the token lacks actions: write' }) };
    }
    const refused = error.message.replace(/ - https?:\S+$/, '').slice(0, 200);
    return {
      entries: entry({ refused }),
      error: new SetupError(`worker-workflow could not be dispatched: ${refused}`),
    };
  }
}
