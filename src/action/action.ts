import * as core from '@actions/core';
import { connect, TICKET_COMMANDS } from '../commands.js';
import { messageOf } from '../errors.js';
import type { Call } from '../github/session.js';
import { INPUT_LIST } from '../options/inputs.js';
import type { Typed } from '../options/options.js';
import { CLAIM_VARIABLE, type Handover, invocationOf } from '../options/surroundings.js';
import { emptyReport } from '../report/report.js';
import { logLine } from '../report/text.js';
import { claim } from '../worker/claim.js';
import { reportJob } from '../worker/report.js';
import type { Outputs } from '../worker/visit.js';
import { publishReport, runSweep } from './sweep.js';

/** The main step and the post step share one bundle. This state tells them apart, and holds a claim's settings. */
const STEP_STATE = 'claimed';
const NOTHING_CLAIMED = 'nothing';

export async function runAction(): Promise<void> {
  try {
    const claimed = core.getState(STEP_STATE);
    if (claimed === '') await main();
    else if (claimed !== NOTHING_CLAIMED) await post(JSON.parse(claimed) as Typed);
  } catch (error) {
    core.setFailed(logLine(messageOf(error)));
  }
}

function callWith(typed: Typed): Call {
  return connect(invocationOf(typed, process.env), {
    log: core.info,
    progress: core.info,
    warn: core.warning,
  });
}

async function main(): Promise<void> {
  core.saveState(STEP_STATE, NOTHING_CLAIMED);
  const typed: Typed = Object.fromEntries(INPUT_LIST.map(([name]) => [name, core.getInput(name)]));
  let call: Call;
  try {
    call = callWith(typed);
  } catch (error) {
    const sweeping = /^(sweep)?$/i.test(typed.command ?? '');
    if (sweeping)
      setOutputs(await publishReport({ ...emptyReport(typed.repository ?? ''), error: messageOf(error) }));
    throw error;
  }

  const { command } = call.options;
  if (command === 'sweep') {
    const { outputs, error } = await runSweep(call);
    setOutputs(outputs);
    if (error !== undefined) throw new Error(messageOf(error));
  } else {
    setOutputs(await (command === 'claim' ? claimForJob(call) : TICKET_COMMANDS[command](call)));
  }
}

async function claimForJob(call: Call): Promise<Outputs> {
  const handOver = (handover: Handover): void => core.exportVariable(CLAIM_VARIABLE, handover);
  handOver({ settings: call.settings, refused: true });
  const { outputs, self } = await claim(call);
  // A later step may use another token, and must still believe this claim.
  const settings = {
    ...call.settings,
    'trusted-actors': [...new Set([...(call.options['trusted-actors'] ?? []), self])].join(),
  };
  handOver({ settings, refused: false });
  core.saveState(STEP_STATE, settings);
  return outputs;
}

function post(settings: Typed): Promise<void> {
  // The runner evaluates inputs again for the post step, so `job-status` now holds the job's result.
  return reportJob(
    callWith({ ...settings, command: 'claim', token: core.getInput('token') }),
    core.getInput('job-status'),
  );
}

function setOutputs(outputs: Outputs): void {
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}
