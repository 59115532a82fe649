import * as z from 'zod';
import { SetupError } from '../errors.js';
import { localNumbers, parseReference } from '../policy/references.js';
import type { Label } from '../policy/history/ticket.js';
import type { Rules } from '../policy/rules.js';
import { clip } from '../report/text.js';
import { type Command, type Input, INPUT_LIST, type InputName, INPUTS } from './inputs.js';

/** Inputs as they were typed. */
export type Typed = Partial<Record<InputName, string>>;

type Parsed = {
  [Name in InputName]: (typeof INPUTS)[Name] extends Input<infer T>
    ? T | ((typeof INPUTS)[Name] extends { fallback: string } ? never : undefined)
    : never;
};

export type Options = Omit<Parsed, 'token' | 'repository' | 'ticket' | 'pull-request'> & {
  token: string;
  repository: string;
  /** Names and `owner/*`, when there is more than one repository. */
  repositories?: string[];
  ticket?: number;
  /** For `requeue`. */
  tickets: number[];
  'pull-request'?: number;
  labels: Record<Label, string>;
};

const schema = z.object(
  Object.fromEntries(
    INPUT_LIST.map(([name, { value, fallback }]) => [
      name,
      fallback === undefined ? value.schema.optional() : value.schema.prefault(fallback),
    ]),
  ),
);

export const REQUIRED: Partial<Record<Command, InputName[]>> = {
  report: ['outcome'],
  mark: ['branch'],
  published: ['pull-request'],
};

const FOR_MANY: Command[] = ['sweep', 'status', 'doctor'];

/** Without stray spaces, and without the inputs that are empty. */
export function tidied(typed: Typed): Typed {
  return Object.fromEntries(
    Object.entries(typed).flatMap(([name, text]) => (text?.trim() ? [[name, text.trim()]] : [])),
  );
}

/** The repository of a ticket that a person gave as a summary prints it, `owner/name#12`, or as a URL. */
export function repositoryOfTicket({ command = '', ticket = '' }: Typed): string | undefined {
  if (!/^(status|requeue)$/i.test(command)) return undefined;
  const references = INPUTS.ticket.value.schema
    .safeParse(ticket)
    .data?.map((text) => parseReference(text, ''));
  const [first, ...others] = references?.map((reference) => reference?.split('#')[0]) ?? [];
  // Beside a bare number it is a mistake, which `parseOptions` names.
  return first && others.every(Boolean) ? first : undefined;
}

/**
 * Checks every input, and names all that are wrong at once.
 * @param implied what the run suggests for inputs that were left out
 */
export function parseOptions(given: Typed, implied: Typed): Options {
  const explicit = tidied(given);
  const typed = { ...tidied(implied), ...tidied({ repository: repositoryOfTicket(explicit) }), ...explicit };
  const wrong = (name: InputName): string => {
    const shown = name === 'token' ? 'what it was given' : JSON.stringify(clip(typed[name] ?? '', 60));
    return `${name} takes ${INPUTS[name].value.takes}, not ${shown}.`;
  };

  const result = schema.safeParse(typed);
  if (!result.success)
    refuse([...new Set(result.error.issues.map(({ path }) => path[0] as InputName))].map(wrong));
  const parsed = result.data as Parsed;
  const { command } = parsed;
  const repositories = [...new Map(parsed.repository?.map((name) => [name.toLowerCase(), name])).values()];
  const [repository = ''] = repositories;
  const many = repositories.length > 1 || repository.endsWith('*');
  const takes = (name: InputName): boolean => (INPUTS[name] as Input).commands?.includes(command) ?? true;
  const insteadOfTicket = { report: explicit['pull-request'], requeue: explicit.cause }[command as string];
  // The event's issue must not override what was asked for in its place.
  if (!explicit.ticket && (!takes('ticket') || insteadOfTicket || many)) parsed.ticket = undefined;

  const problems: string[] = [];
  const needed: InputName[] = ['token', 'repository', ...(REQUIRED[command] ?? [])];
  if (takes('ticket') && command !== 'status' && !insteadOfTicket) needed.push('ticket');
  for (const name of needed.filter((name) => String(parsed[name] ?? '') === '')) {
    const { takes, each = takes } = INPUTS[name].value;
    const instead = command === 'requeue' && name === 'ticket' ? ' Or give cause.' : '';
    problems.push(`${command} needs ${name}: ${each}.${instead}`);
  }
  if (many && (!FOR_MANY.includes(command) || parsed.ticket))
    problems.push(
      `repository takes one owner/name for ${command}${FOR_MANY.includes(command) ? ' with a ticket' : ''}.`,
    );
  if (command === 'requeue' && explicit.ticket && explicit.cause)
    problems.push('requeue takes ticket or cause, not both.');
  if (parsed.checkout && explicit['base-sha'])
    problems.push("claim takes checkout or base-sha, not both: a checkout starts from the base's tip.");
  for (const [name, { commands }] of INPUT_LIST) {
    if (name in explicit && !takes(name))
      problems.push(`${name} is for ${commands!.join(', ')}, not for ${command}.`);
  }

  const reference = (name: InputName, text: string): string => {
    const found = parseReference(text, repository);
    if (!found) problems.push(wrong(name));
    return found ?? '#0';
  };
  const number = (name: 'ticket' | 'pull-request', text: string): number => {
    const [local] = localNumbers([reference(name, text)]);
    if (local === undefined) problems.push(`${name} is in another repository than ${repository}.`);
    return local ?? 0;
  };
  const tickets = [...new Set(parsed.ticket?.map((text) => number('ticket', text)))];
  if (tickets.length > 1 && command !== 'requeue')
    problems.push(`ticket takes one number for ${command}, not ${JSON.stringify(clip(typed.ticket!, 60))}.`);
  const options: Options = {
    ...parsed,
    token: parsed.token ?? '',
    repository,
    repositories: many ? repositories : undefined,
    ticket: tickets[0],
    tickets,
    'pull-request':
      parsed['pull-request'] === undefined ? undefined : number('pull-request', parsed['pull-request']),
    'blocked-by': parsed['blocked-by']?.map((text) => reference('blocked-by', text)),
    cause: parsed.cause?.toLowerCase().replace(/ +/g, '-'),
    labels: labelNames(parsed),
  };

  const names = Object.values(options.labels).map((name) => name.toLowerCase());
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice)
    problems.push(
      `queue-label, working-label and failed-label each take a label of their own, but "${twice}" has two meanings.`,
    );
  if (problems.length > 0) refuse(problems);
  return options;
}

/** The options with these settings in place of their own. */
export function overlaid(options: Options, settings: Typed): Options {
  const parsed = parseOptions(settings, { token: options.token, repository: options.repository });
  const names = Object.keys(tidied(settings)) as InputName[];
  const merged = { ...options, ...Object.fromEntries(names.map((name) => [name, parsed[name]])) };
  return { ...merged, labels: labelNames(merged) };
}

function labelNames(
  parsed: Pick<Parsed, 'label-prefix' | `${'queue' | 'working' | 'failed'}-label`>,
): Record<Label, string> {
  const prefix = parsed['label-prefix'];
  return {
    queued: parsed['queue-label'] ?? prefix,
    working: parsed['working-label'] ?? `${prefix}-working`,
    failed: parsed['failed-label'] ?? `${prefix}-failed`,
    evicted: `${prefix}-evicted`,
    'needs-you': `${prefix}-needs-you`,
    pending: `${prefix}-pending`,
    paused: `${prefix}-paused`,
    review: `${prefix}-review`,
  };
}

function refuse(problems: string[]): never {
  throw new SetupError([...new Set(problems)].join(' '));
}

export function rulesOf(options: Options, baseBranch: string, trusted: string[]): Rules {
  return {
    baseBranch,
    maxRetries: options['max-retries'],
    maxEvictions: options['max-evictions'],
    maxRedeliveries: options['max-redeliveries'],
    maxInFlight: options['max-in-flight'],
    maxRunsPerDay: options['max-runs-per-day'],
    maxHoldMs: options['max-hold'],
    maxAgeMs: options['max-age'],
    stallTimeoutMs: options['stall-timeout'],
    orphanAgeMs: options['orphan-age'],
    lastRetryWaitMs: options['last-retry-wait'],
    orphans: options.orphans,
    pullRequests: options['pull-requests'],
    workerWorkflow: options['worker-workflow'],
    trusted,
  };
}
