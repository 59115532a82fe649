import type { Diagnosis } from '../diagnosis/diagnosis.js';
import { GitHubError, when } from '../errors.js';
import { load } from '../on-demand.js';
import { hiddenCause } from '../policy/causes.js';
import { actionsRunOf, type Attempt, failedRunOf } from '../policy/history/history.js';
import type { TicketRecord } from '../policy/history/record.js';
import type { Ticket } from '../policy/history/ticket.js';
import { HOUR_MS } from '../policy/time.js';
import type { Ending } from '../ports.js';
import { masked } from '../text/quotes.js';
import type { Session } from './session.js';

const LOG_PATIENCE_MS = HOUR_MS;

export interface Examined {
  ending: Ending;
  diagnosis: Diagnosis;
  /** The log is not there yet, and may still come. */
  early: boolean;
  /** The diagnosis has none of the log's words. */
  withheld?: true;
}

/** Reads how a run ended, in at most three requests. Gives nothing while it has not. */
export async function examineRun(
  ticket: Ticket,
  run: string,
  session: Session,
  want: { job?: string; annotations: boolean },
): Promise<Examined | undefined> {
  const { forge, context } = session;
  const ending = await forge.ending(run, want);
  if (!ending) return undefined;
  const [{ digestLog, MAX_LOG_BYTES }, { diagnose }] = await Promise.all([load.log(), load.diagnose()]);

  const { job, step, conclusion, endedAt = session.now } = ending;
  const mayStillCome = session.now - endedAt < LOG_PATIENCE_MS;
  let [digest, early] = ['', false];
  try {
    // With no failed step, a log has nothing to add to the annotations.
    const log = job !== undefined && step ? await forge.log(job, MAX_LOG_BYTES) : 'expired';
    if (typeof log === 'object') digest = await digestLog(log, step);
    early = log === 'none' && mayStillCome;
  } catch (error) {
    if (!(error instanceof GitHubError) || error.isFinal || mayStillCome) throw error;
  }
  const [log, name, ...annotations] = await masked(
    [digest, step?.name ?? '', ...ending.annotations],
    context.options.token,
  );
  const outageMessages = context.options['outage-messages'] ?? [];
  const diagnosis = diagnose({
    conclusion,
    step: name || undefined,
    annotations,
    log,
    endedAt,
    outageMessages,
  });
  return mayBeWithdrawn(run, endedAt, ticket)
    ? { ending, early, diagnosis: wordless(diagnosis), withheld: true }
    : { ending, early, diagnosis };
}

/** Whether the comment that quoted this run's log may have been removed. GitHub says whose comment went, but not which. */
function mayBeWithdrawn(run: string, endedAt: number, ticket: Ticket): boolean {
  const diagnosisIn = ({ entries }: TicketRecord) =>
    entries
      .filter((entry) => entry.kind === 'diagnosis')
      .findLast((entry) => entry.run === run && (entry.endedAt ?? endedAt) >= endedAt);
  const holder = ticket.records.findLast(diagnosisIn);
  if (holder) return Boolean(holder.lost ?? diagnosisIn(holder)!.withheld);

  const removals = ticket.records.filter(({ lost, entries }) => lost && entries.length === 0);
  const standing = ticket.records.filter(({ lost }) => !lost);
  // A diagnosis goes into the run's own comment, the notice of a hold, or the sweep's one comment.
  const hasOwn = standing.some((record) => record.run?.id === run);
  const wasHeld = ticket.events.some(
    ({ label, added, at }) => label === 'needs-you' && added && at >= endedAt,
  );
  const sparedSweeps = ({ by, posted }: TicketRecord): boolean =>
    standing.some((other) => other.writer === 'sweep' && other.by === by && other.posted.at < posted.at);
  return removals.some(
    (removal) => removal.posted.at >= endedAt && (!hasOwn || wasHeld || !sparedSweeps(removal)),
  );
}

/** The cause of a ticket's own failure is made from the log's words. That of any other trouble is our own word. */
function wordless(diagnosis: Diagnosis): Diagnosis {
  const { kind, cause = '' } = diagnosis;
  return kind === 'own'
    ? { kind, headline: '', excerpt: '', cause: cause ? hiddenCause(cause) : undefined }
    : { ...diagnosis, headline: cause, excerpt: '' };
}

export function isPastWaiting(at: number, now: number): boolean {
  return now - at >= LOG_PATIENCE_MS;
}

export function lacksLogs({ problems }: Session): undefined {
  problems.lacks('actions: read', 'failed runs are not diagnosed');
  return undefined;
}

/** The lines that explain how an attempt ended. They are never stored, so its log is read again. */
export async function excerptOf(
  ticket: Ticket,
  attempt: Attempt | undefined,
  session: Session,
): Promise<string | undefined> {
  const run = attempt && (attempt.end ? failedRunOf(attempt) : attempt.diagnosis && actionsRunOf(attempt));
  if (!run) return undefined;
  const examined = await session.problems.attempt(`read the log of run ${run}`, () =>
    examineRun(ticket, run, session, { job: attempt.end?.job, annotations: false }).catch(
      when('denied', () => lacksLogs(session)),
    ),
  );
  return examined?.diagnosis.excerpt || undefined;
}
