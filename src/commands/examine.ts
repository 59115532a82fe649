import { pick } from 'es-toolkit';
import { type Diagnosis, storedPartOf } from '../diagnosis/diagnosis.js';
import { GitHubError, when } from '../errors.js';
import { load } from '../on-demand.js';
import type { LogSummary } from '../policy/facts.js';
import { actionsRunOf, failedRunOf, type Attempt, type TicketState } from '../policy/history/history.js';
import type { EntryOf } from '../policy/history/record.js';
import { HOUR_MS } from '../policy/time.js';
import type { Ending, WhichJob } from '../ports.js';
import { masked } from '../text/quotes.js';
import type { Session } from './session.js';

const LOG_PATIENCE_MS = HOUR_MS;

export type Diagnosed = Omit<EntryOf<'diagnosis'>, 'kind' | 'at' | 'after'>;

interface Examined {
  ending: Ending;
  diagnosis: Diagnosis;
  /** The log is not there yet, and may still come. */
  early: boolean;
}

function jobOf({ end, run: own, runner, startedAt = 0 }: Attempt, run: string): WhichJob {
  return { job: end?.job, worker: own?.id === run ? { runner, at: startedAt } : undefined };
}

/** Reads how a run ended, in at most three requests. Gives nothing while it has not. */
async function examineRun(
  run: string,
  session: Session,
  want: WhichJob & { annotations: boolean },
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
    if (typeof log === 'object') digest = await digestLog(log, step!);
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
  return { ending, early, diagnosis };
}

/** Why a ticket's latest attempt ended, as it goes on record. Gives nothing while the log may still come. */
export async function diagnoseAttempt(
  { history }: TicketState,
  run: string,
  session: Session,
): Promise<Diagnosed | 'denied' | undefined> {
  const attempt = history.attempts.at(-1)!;
  const { end, startedAt } = attempt;
  const examined = await examineRun(run, session, { ...jobOf(attempt, run), annotations: true }).catch(
    when('denied', () => lacksLogs(session) ?? ('denied' as const)),
  );
  if (examined === 'denied') return examined;
  if (!examined) return end && session.now - end.at >= LOG_PATIENCE_MS ? { run, trouble: 'own' } : undefined;
  if (examined.early) return undefined;

  const { ending, diagnosis } = examined;
  const told = storedPartOf(diagnosis);
  // A failure that the worker stated is the ticket's own, whatever its log says.
  if (end?.reported && !end.implied) told.trouble = 'own';
  const dropped = (ending.dropped && startedAt === undefined) || undefined;
  const { job, endedAt, cancelledBy } = ending;
  return { run, job, ...told, startedAt: ending.startedAt, endedAt, cancelledBy, dropped };
}

/** What the logs of pull requests' red jobs say. Those past the job's allowance, or still to come, are left out. */
export async function summariseLogs(
  keys: string[],
  session: Session,
): Promise<Map<string, LogSummary | null>> {
  const summaries = new Map<string, LogSummary | null>();
  await session.context.allowance.readLogs(keys, async (key) => {
    const [run = '', job] = key.split('/');
    const examined = await session.problems.attempt(`read the log of run ${run}`, () =>
      examineRun(run, session, { job, annotations: true }).catch(
        when('denied', () => lacksLogs(session) ?? null),
      ),
    );
    if (examined === null) summaries.set(key, null);
    if (!examined || examined.early) return;
    summaries.set(key, pick(storedPartOf(examined.diagnosis), ['trouble', 'headline', 'cause']));
  });
  return summaries;
}

function lacksLogs({ problems }: Session): undefined {
  problems.lacks('actions: read', 'failed runs are not diagnosed');
  return undefined;
}

/** The lines that explain how an attempt ended. They are never stored, so its log is read again. */
export async function excerptOf(attempt: Attempt | undefined, session: Session): Promise<string | undefined> {
  const run = attempt && (attempt.end ? failedRunOf(attempt) : attempt.diagnosis && actionsRunOf(attempt));
  if (!run) return undefined;
  const examined = await session.problems.attempt(`read the log of run ${run}`, () =>
    examineRun(run, session, { ...jobOf(attempt, run), annotations: false }).catch(
      when('denied', () => lacksLogs(session)),
    ),
  );
  return examined?.diagnosis.excerpt || undefined;
}
