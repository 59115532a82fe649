import { asFailure, GitHubError, SetupError } from '../errors.js';
import type { Entry } from '../policy/history/record.js';
import { stampOn, type Ticket } from '../policy/history/ticket.js';
import type { Relabelling } from '../policy/write/labels.js';
import type { Recording, Write } from '../policy/write/writes.js';
import { RELEASE } from '../release.js';
import type { Session } from './session.js';

/** One ticket's writes, and how far they got. */
export interface Job {
  ticket: Ticket;
  /** Those still to do. After a failure, the first is the one that failed. */
  writes: Write[];
  error?: GitHubError;
}

function isOnTracker(write: Write | undefined): write is Recording | Relabelling {
  return write?.do === 'record' || write?.do === 'relabel';
}

/**
 * Carries out jobs side by side: each round takes the next write of every job that has not failed.
 * No request holds two writes of one job, since the second would run even if the first failed.
 */
export async function apply(jobs: Job[], session: Session): Promise<void> {
  let broken: SetupError | undefined;
  for (let active; (active = jobs.filter((job) => job.writes.length > 0 && !job.error)).length > 0;) {
    const batch = active.filter(({ writes }) => isOnTracker(writes[0]));
    for (const job of active.filter((job) => !batch.includes(job))) {
      try {
        broken = (await writeOnForge(job, session)) ?? broken;
      } catch (error) {
        job.error = asFailure(error);
      }
    }
    const errors = await session.tracker.write(
      batch.map(({ ticket, writes }) => [ticket, writes[0] as Recording | Relabelling]),
    );
    for (const [index, job] of batch.entries())
      if (!(job.error = errors[index])) job.writes = job.writes.slice(1);
  }
  if (broken) throw broken;
}

/** Makes a job's next write. Gives an error in the set-up, which is raised once every job has ended. */
async function writeOnForge(job: Job, session: Session): Promise<SetupError | undefined> {
  const [write, ...rest] = job.writes;
  if (write?.do === 'dispatch') {
    const { entries, error } = await wake(job.ticket, session);
    job.writes = entries.length > 0 ? [{ do: 'record', writer: write.writer, entries }] : [];
    return error;
  }
  if (write?.do === 'rerun') await session.forge.rerun(write.run);
  if (write?.do === 'close') await session.forge.closePull(write.pull);
  if (write?.do === 'archive') await session.forge.archive(write.branch, write.sha, write.archive);
  job.writes = rest;
  return undefined;
}

/** A refusal is recorded, so that no redelivery is spent on a dispatch that would be refused again. */
async function wake(ticket: Ticket, session: Session): Promise<{ entries: Entry[]; error?: SetupError }> {
  const entry = (result: { run?: string; refused?: string }): Entry[] => [
    { kind: 'dispatch', ...stampOn(ticket, session.now), ...result, release: RELEASE },
  ];
  try {
    const run = await session.forge.dispatch(ticket.number);
    if (run === undefined) return { entries: [] };
    session.facts.learn('run', [[run, 'alive']]);
    return { entries: entry({ run }) };
  } catch (error) {
    if (!(error instanceof GitHubError) || error.kind === 'outage' || error.kind === 'rate-limit')
      throw error;
    if (error.kind === 'denied') {
      session.problems.lacks('actions: write', 'requeued tickets get their label but no dispatch');
      return { entries: entry({ refused: 'the token lacks actions: write' }) };
    }
    const refused = error.words.slice(0, 200);
    return {
      entries: entry({ refused }),
      error: new SetupError(`worker-workflow could not be dispatched: ${refused}`),
    };
  }
}
