import type { Part } from './workflow.js';

export interface Finding {
  /** Among several, the repository that it is about. */
  repository?: string;
  /** A stable id: one of `CHECKS`. */
  check: string;
  level: 'fail' | 'warn' | 'unchecked';
  /** Such as `.github/workflows/agent.yml`. */
  file?: string;
  line?: number;
  /** Plain text, as is `fix`. Both may quote the workflow files. */
  message: string;
  fix: string;
}

/** Each check, with its level when it is sure of what it found. */
export const CHECKS = {
  'invalid-yaml': 'fail',
  'invalid-workflow': 'fail',
  'bad-setting': 'fail',
  'base-missing': 'fail',
  'worker-missing': 'fail',
  'no-dispatch': 'fail',
  'no-ticket-input': 'fail',
  'required-input': 'fail',
  'not-woken': 'fail',
  skipped: 'fail',
  'bot-refused': 'fail',
  'no-prompt': 'fail',
  'no-issue': 'fail',
  'no-output': 'fail',
  'track-progress': 'fail',
  'no-clone': 'fail',
  'publish-first': 'fail',
  'no-checkout': 'fail',
  untrusted: 'fail',
  permission: 'fail',
  'labels-differ': 'fail',
  'base-differs': 'fail',
  'no-sweep': 'warn',
  'no-schedule': 'warn',
  'dry-run': 'warn',
  'unknown-input': 'warn',
  'feature-off': 'warn',
  'event-issue': 'warn',
  'shared-concurrency': 'warn',
  'label-cancels': 'warn',
  'queue-label': 'warn',
  'base-checks': 'warn',
  'checkout-differs': 'warn',
  'any-label': 'warn',
  'other-label': 'warn',
  'woken-twice': 'warn',
  'two-workers': 'warn',
  'no-worker': 'unchecked',
  'reusable-workflow': 'unchecked',
  'computed-setting': 'unchecked',
} as const satisfies Record<string, Finding['level']>;
export type Check = keyof typeof CHECKS;

type Place = Pick<Part, 'file' | 'line'>;

export function found(check: Check, place: Place | undefined, message: string, fix: string): Finding {
  return { check, level: CHECKS[check], ...(place && { file: place.file, line: place.line }), message, fix };
}

/** For a failure that some set-ups get away with. */
export function suspected(...finding: Parameters<typeof found>): Finding {
  return { ...found(...finding), level: 'warn' };
}

/** For a check that the files cannot settle. */
export function unchecked(...finding: Parameters<typeof found>): Finding {
  return { ...found(...finding), level: 'unchecked' };
}
