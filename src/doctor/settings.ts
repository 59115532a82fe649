import { INPUTS } from '../options/inputs.js';
import { type Options, parseOptions, type Typed } from '../options/options.js';
import { Unknown } from './expression.js';
import { type Finding, found, unchecked } from './finding.js';
import { inputOf, placeOfInput, type Step } from './steps.js';

export const LABEL_SETTINGS = ['label-prefix', 'queue-label', 'working-label', 'failed-label'] as const;
/** The settings that decide whether a sweep and a worker fit together. */
export const SETTINGS = [...LABEL_SETTINGS, 'base-branch', 'worker-workflow', 'base-checks'] as const;
export type Setting = (typeof SETTINGS)[number];

/** How one step of ours is set up. */
export interface Settings {
  /** An unknown setting has its default here. */
  options: Options;
  unknown: Setting[];
  findings: Finding[];
}

/** @param overrides take the place of the step's own inputs */
export function settingsOf(step: Step | undefined, repository: string, overrides: Typed = {}): Settings {
  const parse = (typed: Typed): Options => parseOptions(typed, { token: 'unused', repository });
  const typed = { ...overrides };
  const unknown: Setting[] = [];
  const findings = (step?.part.get('with')?.children ?? [])
    .filter(({ key }) => !['job-status', ...Object.keys(INPUTS)].includes(key.toLowerCase()))
    .map((input) => found('unknown-input', input, `There is no input ${input.key}.`, 'Correct its name.'));
  for (const name of SETTINGS) {
    if (!step || name in overrides) continue;
    const value = inputOf(step, name);
    if (value instanceof Unknown) {
      unknown.push(name);
      const message = `${name} depends on ${value.source}, so the checks that need it were left out.`;
      const fix = 'Check that the sweep and the worker agree on it, or write the value out.';
      findings.push(unchecked('computed-setting', placeOfInput(step, name), message, fix));
    } else typed[name] = value;
  }
  try {
    return { options: parse(typed), unknown, findings };
  } catch (error) {
    const refusal = found('bad-setting', step?.part, (error as Error).message, 'Correct the value.');
    return { options: parse({}), unknown: [...SETTINGS], findings: [...findings, refusal] };
  }
}

export function knows({ unknown }: Settings, ...names: readonly Setting[]): boolean {
  return !names.some((name) => unknown.includes(name));
}
