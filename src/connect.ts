import { spawnSync } from 'node:child_process';
import { Allowance } from './commands/allowance.js';
import type { CommandContext } from './commands/context.js';
import { gitHub } from './github/platform.js';
import type { Host, Machine } from './host.js';
import { load } from './on-demand.js';
import type { Typed } from './options/options.js';
import { invocationOf } from './options/surroundings.js';
import { logLine } from './report/text.js';

interface Entry extends Pick<CommandContext, 'store' | 'isProgram' | 'jobStatus' | 'agentResult'> {
  print: Omit<Host, 'pause'>;
  /** A `retry-after` of at most this long is waited out. */
  patienceMs?: number;
}

/** Connects a command to GitHub, and to a log in which all text stays text. */
export function connect(
  typed: Typed,
  machine: Machine,
  { print, patienceMs = 0, ...entry }: Entry,
): CommandContext {
  const invocation = invocationOf(typed, machine.env);
  const { options } = invocation;
  if (options.command === 'mark')
    options.author ??= outputOf(['git', 'config', 'user.email'], machine)?.slice(0, 254);
  const host: Host = {
    log: (line) => print.log(logLine(line)),
    progress: (line) => print.progress(logLine(line)),
    warn: (line) => print.warn(logLine(line)),
    pause: machine.pause,
  };
  return {
    ...invocation,
    ...entry,
    host,
    allowance: new Allowance(host),
    platform: gitHub(options.token, machine, patienceMs),
    withClone: async (origin, use) => (await load.git()).withClone(machine, options.token, origin, use),
  };
}

/** What a program prints, if it is there and succeeds. */
export function outputOf([program, ...args]: string[], { cwd, env }: Machine): string | undefined {
  const { status, stdout } = spawnSync(program!, args, { cwd, env, encoding: 'utf8' });
  return (status === 0 && stdout.trim()) || undefined;
}
