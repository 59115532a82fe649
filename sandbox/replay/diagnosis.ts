import { diagnose } from '../../src/diagnosis/diagnose.js';
import { storedPartOf } from '../../src/diagnosis/diagnosis.js';
import { digestLog } from '../../src/diagnosis/log.js';
import type { EntryOf } from '../../src/policy/history/record.js';
import { SECOND_MS } from '../../src/policy/time.js';
import { annotationsOf, jobLog, type LoggedStep, stepTimes } from '../github/logs.js';

export const STEP_NAME = 'Run ./agent';

/** What a sweep records of a job whose last step failed. The model prints no secrets, so nothing is masked. */
export async function diagnosisOf(
  failed: LoggedStep,
  startedAt: number,
  endedAt: number,
): Promise<Omit<EntryOf<'diagnosis'>, 'kind' | 'at' | 'run'>> {
  const steps = [{ uses: 'actions/checkout@v7' }, { ...failed, seconds: (endedAt - startedAt) / SECOND_MS }];
  const diagnosis = diagnose({
    conclusion: 'failure',
    step: STEP_NAME,
    annotations: annotationsOf(failed),
    log: await digestLog([jobLog(steps, startedAt)], stepTimes(steps, startedAt).at(-1)!),
    endedAt,
    outageMessages: [],
  });
  return { ...storedPartOf(diagnosis), startedAt, endedAt };
}
