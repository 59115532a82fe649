import parseDuration from 'parse-duration';
import * as z from 'zod';
import { DAY_MS } from '../policy/time.js';
import { figure } from '../report/text.js';

/** How one kind of value is read, and the words that tell a person what it takes. */
export interface Value<T> {
  schema: z.ZodType<T, string>;
  takes: string;
  /** For a list, what each of its items takes. */
  each?: string;
}

export function text(takes: string, pattern = /^/): Value<string> {
  return { schema: z.string().regex(pattern), takes };
}

export function oneOf<const T extends readonly string[]>(choices: T): Value<T[number]> {
  return { schema: z.string().toLowerCase().pipe(z.enum(choices)), takes: `one of ${choices.join(', ')}` };
}

export const flag: Value<boolean> = {
  schema: z.stringbool({ truthy: ['true', 'yes', 'on', '1'], falsy: ['false', 'no', 'off', '0'] }),
  takes: 'true or false',
};

export function count(min: number, max: number): Value<number> {
  const schema = z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(min).max(max));
  return { schema, takes: `a whole number from ${min} to ${max}` };
}

/** An expression prints a tiny number with an exponent. A comma could mean thousands or cents, and is refused. */
export const dollars: Value<number> = {
  schema: z
    .string()
    .transform((typed) => typed.replace(/^(\$|usd)\s*|\s*(\$|usd)$/gi, ''))
    .refine((typed) => /^(\d+|\d*\.\d+)(e-\d+)?$/i.test(typed))
    .transform(Number)
    .pipe(z.number().max(100_000)),
  takes: 'an amount in US dollars, such as 0.42 or $0.42',
};

// The library makes something of any text, so only what is beyond doubt reaches it. `1M` could be a month.
const UNIT = 's|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?';
const DURATION = new RegExp(String.raw`^(0|(\d{1,9}(\.\d{1,9})?\s?(${UNIT})(,?\s(and\s)?)?){1,4})$`, 'i');

export function duration(zero: 'may be 0' | 'above 0'): Value<number> {
  const schema = z
    .string()
    .transform((typed) => typed.replace(/\s+/g, ' '))
    .refine((typed) => DURATION.test(typed) && !/^[\d.]+ ?M$/.test(typed))
    .transform((typed) => Math.round(parseDuration(typed) ?? 0))
    .refine((ms) => ms <= 365 * DAY_MS && (ms > 0 || zero === 'may be 0'));
  const least = zero === 'may be 0' ? '0, or a' : 'a';
  return { schema, takes: `${least} time with its unit, such as 90m or 2 hours, of at most a year` };
}

export function listOf<T>(item: Value<T>, separators = /[,\n]/, most = 50): Value<T[]> {
  const split = (typed: string): string[] =>
    typed
      .split(separators)
      .map((part) => part.trim().replace(/^-(\s+|$)/, ''))
      .filter(Boolean);
  return {
    schema: z.string().transform(split).pipe(z.array(item.schema).max(most)),
    takes: `${item.takes}: up to ${figure(most)}, ${separators.test(',') ? 'by comma or by line' : 'one on a line'}`,
    each: item.takes,
  };
}

function stripped(noise: RegExp, valid: RegExp, takes: string): Value<string> {
  const schema = z
    .string()
    .transform((typed) => typed.replace(noise, ''))
    .pipe(z.string().regex(valid));
  return { schema, takes };
}

/** What `git check-ref-format` allows for a branch. */
const BRANCH =
  /^(?![-/.]|refs\/|HEAD$|@$)(?!.*(\.\.|\/\/|\/\.|@\{|\.lock(\/|$)|[/.]$))[^\0- \x7f~^:?*[\\]{1,244}$/;

export const branch = stripped(/^refs\/heads\//, BRANCH, 'a branch name, such as main or refs/heads/main');
export const repository = stripped(
  /^(https?|ssh):\/\/[^/]+\/|^git@[^:/]+:|(\.git)?\/?$/g,
  /^[\w.-]+\/([\w.-]+|\*)$/,
  'owner/name, or its URL',
);
export const workflow = stripped(
  /^(\.\/)?\.github\/workflows\//,
  /^[^/\p{C}]+\.ya?ml$/u,
  "the workflow's file name, such as agent.yml",
);
export const login = stripped(/^@/, /^[\w-]{1,100}(\[bot\])?$/i, 'logins, such as octocat or my-app[bot]');
export const mention = stripped(
  /^@/,
  /^[\w-]{1,100}(\/[\w.-]{1,100})?$/,
  'users or teams, such as @octocat or @org/team',
);
export const email = stripped(/^[^<]*<|>$/g, /^(?=.{3,254}$)[^\s@<>]+@[^\s@<>]+$/, 'an e-mail address');
export const commit: Value<string> = {
  schema: z
    .string()
    .toLowerCase()
    .regex(/^[0-9a-f]{7,64}$/),
  takes: 'a commit id of 7 or more hexadecimal digits',
};

export function label(longest: number): Value<string> {
  return text(
    `a label name of at most ${longest} characters, with no comma`,
    new RegExp(`^[^,\\p{Cc}]{1,${longest}}$`, 'u'),
  );
}
