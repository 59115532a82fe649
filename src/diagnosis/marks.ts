/** What the runner itself writes into a job's log. A digest keeps these marks, so that it reads like a short log. */

export const JOB_NAME = 'Complete job name: ';
export const STEP_START = '##[group]Run ';
export const GROUP_END = '##[endgroup]';
export const CLEAN_UP_STARTS = ['Post job cleanup.', 'Cleaning up orphan processes'];
export const ERROR = '##[error]';

/** A digest adds marks of its own for an agent's JSON output: this for what it said, and its name for how it failed. */
export const SAID = markOf('said');

export function markOf(name: string): string {
  return `##[${name}]`;
}

export function unmarked(line: string): string {
  return line.replace(/^##\[\w+\]/, '');
}
