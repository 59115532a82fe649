import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { run } from '../commands/commands.js';
import type { CommandContext, Result } from '../commands/context.js';
import { reportJob } from '../commands/worker/job.js';
import { connect } from '../connect.js';
import { Barred, messageOf } from '../errors.js';
import { CacheStore } from '../ledger/cache.js';
import { INPUT_LIST, type Command } from '../options/inputs.js';
import type { Typed } from '../options/options.js';
import { CLAIM_VARIABLE, type Handover } from '../options/surroundings.js';
import { MINUTE_MS } from '../policy/time.js';
import { jobReport } from '../report/report.js';
import { logLine } from '../report/text.js';
import { folderOn, publish, tempOn } from './publish.js';
import type { Runner } from './runner.js';

/** The main step and the post step share one bundle. This state tells them apart, and holds a claim's settings. */
const STEP_STATE = 'claimed';
const NOTHING_CLAIMED = 'nothing';
/** Where claude-code-action leaves the agent's messages. */
const RESULT_FILE = 'claude-execution-output.json';

/** Tells the post step that the job's last step of ours was barred. */
const BARRED_VARIABLE = 'ORION_RETRY_BARRED';

/** The commands that leave word for the job's later steps. */
const FOR_JOB: Partial<Record<Command, typeof claimForJob>> = {
  claim: claimForJob,
  publish: goOnForJob,
  mark: goOnForJob,
  heartbeat: goOnForJob,
};

export async function runAction(runner: Runner): Promise<void> {
  const claimed = runner.state(STEP_STATE);
  if (claimed === '') await main(runner).catch((error) => runner.fail(logLine(messageOf(error))));
  else if (claimed !== NOTHING_CLAIMED)
    // A green job that turned red here would have its finished work run again.
    await post(runner, claimed).catch((error) =>
      runner.warn(
        logLine(
          `Could not report how the job ended: ${messageOf(error)} The next sweep goes by the run's own end.`,
        ),
      ),
    );
}

function contextFor(runner: Runner, typed: Typed, patienceMs = 0): CommandContext {
  return connect(typed, runner, {
    print: { log: runner.log, progress: runner.log, warn: runner.warn },
    store: async (id) => new CacheStore(await runner.cache(), runner.env, folderOn(runner), id),
    isProgram: false,
    // The runner evaluates inputs for each step, and again for the post step.
    jobStatus: runner.input('job-status'),
    agentResult: () => readFile(join(tempOn(runner), RESULT_FILE), 'utf8').catch(() => undefined),
    patienceMs,
  });
}

async function main(runner: Runner): Promise<void> {
  runner.saveState(STEP_STATE, NOTHING_CLAIMED);
  const typed: Typed = Object.fromEntries(INPUT_LIST.map(([name]) => [name, runner.input(name)]));
  let context: CommandContext;
  try {
    context = contextFor(runner, typed);
  } catch (error) {
    const sweeping = /^(sweep)?$/i.test(typed.command ?? '');
    if (sweeping)
      await publish(runner, { report: jobReport({ only: typed.repository ?? '', error: messageOf(error) }) });
    throw error;
  }
  const result = await (FOR_JOB[context.options.command]?.(runner, context) ?? run(context));
  await publish(runner, result);
  if (result.error !== undefined) throw result.error as Error;
}

/** A step that is barred turns the job red, which is no failure of the work. */
function goOnForJob(runner: Runner, context: CommandContext): Promise<Result> {
  runner.exportVariable(BARRED_VARIABLE, false);
  return run(context).catch((error: unknown) => {
    runner.exportVariable(BARRED_VARIABLE, error instanceof Barred);
    throw error;
  });
}

async function claimForJob(runner: Runner, context: CommandContext): Promise<Result> {
  const handOver = (handover: Handover): void => runner.exportVariable(CLAIM_VARIABLE, handover);
  handOver({ settings: context.settings, refused: true });
  const result = await run(context);
  // A later step may use another token, and must still believe this claim.
  const trusted = new Set([...(context.options['trusted-actors'] ?? []), result.self]);
  const settings = { ...context.settings, 'trusted-actors': [...trusted].join() };
  handOver({ settings, refused: false });
  runner.saveState(STEP_STATE, settings);
  return result;
}

async function post(runner: Runner, settings: string): Promise<void> {
  if (runner.env[BARRED_VARIABLE] === 'true')
    return runner.log('The job was not allowed to go on, so nothing is reported.');
  const typed = { ...(JSON.parse(settings) as Typed), command: 'claim', token: runner.input('token') };
  await reportJob(contextFor(runner, typed, MINUTE_MS));
}
