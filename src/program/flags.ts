import { parseArgs } from 'node:util';
import { messageOf, SetupError } from '../errors.js';
import { type Command, COMMANDS, INPUT_LIST, INPUTS } from '../options/inputs.js';
import type { Typed } from '../options/options.js';

/** A token on the command line would show in the list of processes. */
export const FLAGS = INPUT_LIST.filter(([name]) => name !== 'command' && name !== 'token');

const OPTIONS = {
  ...Object.fromEntries(FLAGS.map(([name]) => [name, { type: 'string', multiple: true } as const])),
  repo: { type: 'string', multiple: true, short: 'R' },
  json: { type: 'boolean' },
  version: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

const TEXTS = ['--reason', '--title', '--body'];
const SWITCHES = ['--dry-run', '--checkout', '--draft'];

interface CommandLine {
  command?: Command;
  typed: Typed;
  json: boolean;
  help: boolean;
  version: boolean;
}

export function parseCommandLine(argv: string[]): CommandLine {
  let parsed;
  try {
    parsed = parseArgs({
      args: spelledOut(argv[0] === 'help' ? argv.with(0, '--help') : argv),
      allowPositionals: true,
      options: OPTIONS,
    });
  } catch (error) {
    const [complaint] = messageOf(error).split(/\.(?:\s|$)/);
    throw new SetupError(`${complaint}. See --help.`);
  }
  const { json = false, help = false, version = false, ...flags } = parsed.values;
  const given = flags as Record<string, string[] | undefined>;
  const [word, ...tickets] = parsed.positionals;
  const command = word?.toLowerCase();
  if (command !== undefined && !Object.hasOwn(COMMANDS, command)) {
    throw new SetupError(`There is no command "${word}". There are ${Object.keys(COMMANDS).join(', ')}.`);
  }
  const takesTickets = (INPUTS.ticket.commands as string[]).includes(command ?? '');
  const stray = tickets.find((text) => !takesTickets || !/\d/.test(text));
  if (stray !== undefined) throw new SetupError(`"${stray}" needs a flag before it. See --help.`);
  const repository = [...(given.repository ?? []), ...(given.repo ?? [])];
  const typed = typedOf({ ...given, repository, ticket: [...(given.ticket ?? []), ...tickets] });
  return { command: command as Command | undefined, typed, json, help, version };
}

/** Rewrites what people type into what the parser takes. */
function spelledOut([arg, ...rest]: string[]): string[] {
  if (arg === undefined) return [];
  const [next = '-'] = rest;
  // A test's output often starts with dashes.
  if (TEXTS.includes(arg) && rest.length > 0 && !Object.hasOwn(OPTIONS, next.replace(/^--|=.*/gs, '')))
    return [`${arg}=${next}`, ...spelledOut(rest.slice(1))];
  // A switch may stand alone, before a ticket too, or have a value as the action's input does.
  const alone =
    SWITCHES.includes(arg) &&
    (next.startsWith('-') || Object.hasOwn(COMMANDS, next) || /^#?[1-9]\d*$/.test(next));
  return [alone ? `${arg}=true` : arg, ...spelledOut(rest)];
}

/** A flag that is given again adds to a list. Any other must say the same each time. */
function typedOf(given: Record<string, string[] | undefined>): Typed {
  const typed: Typed = {};
  for (const [name, { value }] of FLAGS) {
    const texts = [...new Set(given[name])];
    if (texts.length > 1 && !value.each)
      throw new SetupError(`--${name} is given twice, and takes one value.`);
    if (texts.length > 0) typed[name] = texts.join('\n');
  }
  return typed;
}
