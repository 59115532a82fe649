/** Writes a job's log as the runner does, for tests, the demo and the replay. */
import { SECOND_MS } from '../../src/policy/time.js';

export interface LoggedStep {
  /** A script. */
  run?: string;
  /** An action, in place of a script. */
  uses?: string;
  /** The post step of an earlier action, in place of either. */
  post?: boolean;
  with?: Record<string, string>;
  env?: Record<string, string>;
  output?: string;
  /** What the step passes to `core.setFailed`, or what the runner says as it stops the step. */
  error?: string;
  /** A script's exit code. */
  exit?: number;
  /** How long the step takes. The default is 5. */
  seconds?: number;
}

const SET_UP = [
  "Current runner version: '2.333.1'",
  '##[group]Operating System',
  'Ubuntu',
  '##[endgroup]',
  'Prepare all required actions',
  'Complete job name: work',
];
/** The API cuts a step's times down to whole seconds, so its lines lie a little after them. */
const OFFSET_MS = 250;

/** The log of a job that starts at `startMs` and runs every one of the steps, whichever of them fail. */
export function jobLog(steps: LoggedStep[], startMs: number): string {
  const times = stepTimes(steps, startMs);
  const stepLines = steps.flatMap((step, index) => {
    const { startedAt, completedAt } = times[index]!;
    return [
      ...stamped(openingOf(step), startedAt + OFFSET_MS),
      ...stamped(endOf(step), completedAt + OFFSET_MS),
    ];
  });
  const cleanUp = stamped(
    ['Post job cleanup.', 'Cleaning up orphan processes'],
    (times.at(-1)?.completedAt ?? startMs) + OFFSET_MS,
  );
  return `\ufeff${[...stamped(SET_UP, startMs), ...stepLines, ...cleanUp].join('\n')}\n`;
}

/** When each step of that log starts and ends, as the API would list it. */
export function stepTimes(
  steps: LoggedStep[],
  startMs: number,
): { startedAt: number; completedAt: number }[] {
  let now = (Math.floor(startMs / SECOND_MS) + 1) * SECOND_MS;
  return steps.map(({ seconds = 5 }) => ({ startedAt: now, completedAt: (now += seconds * SECOND_MS) }));
}

/** The messages of the annotations that the step leaves. */
export function annotationsOf({ error, exit }: LoggedStep): string[] {
  return [...(error ? [error] : []), ...(exit ? [`Process completed with exit code ${exit}.`] : [])];
}

/** Only the first line of a message has a time. */
export function stamped(messages: string[], at: number): string[] {
  const time = new Date(at).toISOString().replace('Z', '0000Z');
  return messages.map((message) => `${time} ${message}`);
}

function openingOf({ run, uses, post, with: inputs, env }: LoggedStep): string[] {
  if (post) return ['Post job cleanup.'];
  const script = run?.split('\n') ?? [];
  return [
    `##[group]Run ${uses ?? script[0]}`,
    ...script.map((line) => `\x1b[36;1m${line}\x1b[0m`),
    ...(uses ? block('with', inputs) : ['shell: /usr/bin/bash -e {0}']),
    ...block('env', env),
    '##[endgroup]',
  ];
}

function block(name: string, values: Record<string, string> | undefined): string[] {
  return values ? [`${name}:`, ...Object.entries(values).map(([key, value]) => `  ${key}: ${value}`)] : [];
}

function endOf(step: LoggedStep): string[] {
  return [
    ...(step.output?.split('\n') ?? []),
    ...annotationsOf(step).map((message) => `##[error]${message}`),
  ];
}

/** A bare log does not say when its failed step ran, and these times pick the longest step that has an error. */
export const ANY_STEP = { startedAt: 0, completedAt: Number.MAX_SAFE_INTEGER };
