import { TIMEOUT } from '../policy/time.js';

/** What the runner says as it stops a job, and the reason. */
export const STOPS: [RegExp, string][] = [
  [/^The job was not started because /, 'github:billing'],
  [/^Unable to resolve action /, 'github:unknown-action'],
  [/^The job was not acquired by Runner of type hosted/, 'github:runners'],
  [TIMEOUT, 'own'],
  [/^The runner has received a shutdown signal|^The (?:self-)?hosted runner.* lost communication/, 'own'],
  [/^Canceling since a higher priority waiting request|^The run was canceled by /, 'own'],
];

/** Runs that leave no log, or were not ended by what they printed last, by their conclusion. */
export const CONCLUSIONS = new Map([
  ['startup_failure', { reason: 'github:startup', headline: 'The workflow could not start.' }],
  ['skipped', { reason: 'github:skipped', headline: 'The job was skipped.' }],
  ['action_required', { reason: 'github:approval', headline: 'The run is waiting for approval.' }],
  ['cancelled', { reason: 'own', headline: 'The run was cancelled.' }],
  ['timed_out', { reason: 'own', headline: 'The run timed out.' }],
]);
