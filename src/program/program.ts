import { join } from 'node:path';
import { styleText } from 'node:util';
import { run } from '../commands/commands.js';
import type { CommandContext, Result } from '../commands/context.js';
import { connect } from '../connect.js';
import { messageOf, Refused, SetupError } from '../errors.js';
import type { Machine } from '../host.js';
import { FileStore } from '../ledger/store.js';
import { repositoryOfTicket, type Typed } from '../options/options.js';
import { CLAIM_VARIABLE } from '../options/surroundings.js';
import { RELEASE } from '../release.js';
import { jsonOf } from '../report/json.js';
import { logLine, safeJson } from '../report/text.js';
import { parseCommandLine } from './flags.js';
import { EXIT, helpFor } from './help.js';
import { repositoryOn, tokenOn } from './laptop.js';
import { findingsText, storyText, type Paint } from './screen.js';
import { tableOf } from './table.js';

/** Where the program was started. */
export interface Terminal extends Machine {
  /** Asked for only when a ledger is needed, since an account may have none. */
  home: () => string;
  stdout: (line: string) => void;
  stderr: (line: string) => void;
  /** Which of the two a person is watching. */
  watched?: { stdout: boolean; stderr: boolean };
}

/** Runs one command and gives the exit code. Results go to standard output, and all else to standard error. */
export async function runProgram(argv: string[], terminal: Terminal): Promise<number> {
  const { stdout, stderr } = terminal;
  try {
    const { command, typed, json, help, version } = parseCommandLine(argv);
    if (version || help) {
      stdout(version ? `orion-retry ${RELEASE}` : helpFor(command));
      return EXIT.ok;
    }
    if (!command) {
      stderr(helpFor(command));
      return EXIT.setup;
    }

    const result = await run(contextFor({ ...typed, command }, terminal));
    const text = json ? jsonTextOf(result) : textOf(result, paintFor(terminal));
    if (text) stdout(text);
    if (result.error !== undefined) throw result.error as Error;
    return isCutShort(result) ? EXIT.incomplete : EXIT.ok;
  } catch (error) {
    stderr(`orion-retry: ${logLine(messageOf(error))}`);
    return error instanceof SetupError ? EXIT.setup : error instanceof Refused ? EXIT.refused : EXIT.failed;
  }
}

function contextFor(typed: Typed, terminal: Terminal): CommandContext {
  const { env, stderr, watched } = terminal;
  const isNamed =
    typed.repository || repositoryOfTicket(typed) || env.GITHUB_REPOSITORY || env[CLAIM_VARIABLE];
  const repository = isNamed ? typed.repository : repositoryOn(terminal);
  const context = connect({ ...typed, repository, token: tokenOn(terminal) }, terminal, {
    print: {
      log: stderr,
      progress: watched?.stderr ? stderr : () => undefined,
      warn: (line) => stderr(`Warning: ${line}`),
    },
    store: (id) => Promise.resolve(new FileStore(ledgerPath(context.options.repository, id, terminal))),
    isProgram: true,
  });
  return context;
}

function ledgerPath(repository: string, id: string, { home }: Terminal): string {
  const name = repository.toLowerCase().replace('/', '-').replace('*', 'all');
  return join(home(), '.orion', 'state', `${name}-${id}.json`);
}

function paintFor({ env, watched }: Terminal): Paint {
  const coloured = watched?.stdout && !env.NO_COLOR && env.TERM !== 'dumb';
  return (style, text) => (coloured ? styleText(style, text, { validateStream: false }) : text);
}

function isCutShort({ report, story, outputs }: Result): boolean {
  return (report ?? outputs)?.complete === false || story?.decision.reason === 'unread';
}

function jsonTextOf({ report, story, findings, outputs, error }: Result): string | undefined {
  const value =
    (report && jsonOf(report)) ??
    story ??
    (findings && { findings }) ??
    (error && Object.keys(outputs ?? {}).length === 0 ? undefined : outputs);
  return value && safeJson(value);
}

function textOf({ report, story, findings, outputs, error }: Result, paint: Paint): string | undefined {
  if (report) return error === undefined || report.only === undefined ? tableOf(report, paint) : undefined;
  if (story) return storyText(story, paint);
  if (findings) return findingsText(findings, paint);
  return outputs?.context ? String(outputs.context).split('\n').map(logLine).join('\n') : undefined;
}
