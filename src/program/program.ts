import { homedir } from 'node:os';
import { join } from 'node:path';
import { connect, TICKET_COMMANDS } from '../commands.js';
import { messageOf, Refused, SetupError } from '../errors.js';
import type { Call } from '../github/session.js';
import { ledgerId } from '../ledger/format.js';
import { FileStore } from '../ledger/store.js';
import { type Environment, invocationOf } from '../options/surroundings.js';
import { logLine } from '../report/text.js';
import { sweep } from '../sweep/sweep.js';
import { parseCommandLine } from './flags.js';
import { EXIT, helpFor } from './help.js';
import { tableOf } from './table.js';

/** Runs one command and gives the exit code. Results go to standard output, and all else to standard error. */
export async function runProgram(argv: string[], env: Environment): Promise<number> {
  try {
    const { command, typed, json, help } = parseCommandLine(argv);
    if (help || !command) {
      (help ? console.log : console.error)(helpFor(command));
      return help ? EXIT.ok : EXIT.setup;
    }
    const token = env.GITHUB_TOKEN?.trim() || env.GH_TOKEN?.trim();
    if (!token) throw new SetupError('Set GITHUB_TOKEN or GH_TOKEN.');
    const call = connect(invocationOf({ ...typed, command, token }, env), {
      log: console.error,
      progress: console.error,
      warn: (line) => console.error(`Warning: ${line}`),
    });
    if (command === 'sweep') return await runSweep(call, json);

    const outputs = await TICKET_COMMANDS[command](call);
    if (json) console.log(jsonLine(outputs));
    else if (outputs.context) console.log(String(outputs.context).split('\n').map(logLine).join('\n'));
    return EXIT.ok;
  } catch (error) {
    console.error(`orion-retry: ${logLine(messageOf(error))}`);
    return error instanceof SetupError ? EXIT.setup : error instanceof Refused ? EXIT.refused : EXIT.failed;
  }
}

async function runSweep(call: Call, json: boolean): Promise<number> {
  const name = `${call.options.repository.toLowerCase().replace('/', '-')}-${ledgerId(call.options)}.json`;
  const { report, error } = await sweep(call, new FileStore(join(homedir(), '.orion', 'state', name)));
  if (json || error === undefined) console.log(json ? jsonLine(report) : tableOf(report));
  if (error !== undefined) throw error instanceof Error ? error : new Error(messageOf(error));
  return report.complete ? EXIT.ok : EXIT.incomplete;
}

/** The same JSON, with nothing that a runner's log would obey. */
function jsonLine(value: unknown): string {
  return JSON.stringify(value).replaceAll('##[', '#\\u0023[');
}
