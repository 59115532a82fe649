import { parseArgs } from 'node:util';
import { messageOf, SetupError } from '../errors.js';
import { type Command, COMMANDS, INPUT_LIST } from '../options/inputs.js';
import type { Typed } from '../options/options.js';

/** A token on the command line would show in the list of processes. */
export const FLAGS = INPUT_LIST.filter(([name]) => name !== 'command' && name !== 'token');

const OPTIONS = {
  ...Object.fromEntries(FLAGS.map(([name]) => [name, { type: 'string', multiple: true } as const])),
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

interface CommandLine {
  command?: Command;
  typed: Typed;
  json: boolean;
  help: boolean;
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
    throw new SetupError(`${messageOf(error).replace(/ To specify a positional.*/, '')} See --help.`);
  }
  const { json = false, help = false, ...given } = parsed.values;
  const [word, extra] = parsed.positionals;
  const command = word?.toLowerCase();
  if (command !== undefined && !Object.hasOwn(COMMANDS, command)) {
    throw new SetupError(`There is no command "${word}". There are ${Object.keys(COMMANDS).join(', ')}.`);
  }
  if (extra !== undefined) throw new SetupError(`"${extra}" needs a flag before it. See --help.`);
  return { command: command as Command | undefined, typed: typedOf(given), json, help };
}

/** Rewrites what people type into what the parser takes. */
function spelledOut([arg, ...rest]: string[]): string[] {
  if (arg === undefined) return [];
  const [next = '-'] = rest;
  // A test's output often starts with dashes.
  if (arg === '--reason' && rest.length > 0 && !Object.hasOwn(OPTIONS, next.replace(/^--|=.*/gs, '')))
    return [`--reason=${next}`, ...spelledOut(rest.slice(1))];
  // `--dry-run` may stand alone, or have a value as the action's input does.
  const alone = arg === '--dry-run' && (next.startsWith('-') || Object.hasOwn(COMMANDS, next));
  return [alone ? '--dry-run=true' : arg, ...spelledOut(rest)];
}

/** A flag that is given again adds to a list. Any other must say the same each time. */
function typedOf(given: Record<string, string[] | undefined>): Typed {
  const typed: Typed = {};
  for (const [name, { value }] of FLAGS) {
    const texts = [...new Set(given[name])];
    if (texts.length > 1 && !value.isList)
      throw new SetupError(`--${name} is given twice, and takes one value.`);
    if (texts.length > 0) typed[name] = texts.join('\n');
  }
  return typed;
}
