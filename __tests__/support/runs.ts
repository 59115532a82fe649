import { actions, ACTIONS_BOT, box } from './scenario.js';

/** Gives the job a log that names no cause, so that no sweep waits for one or groups its ticket with others. */
export function logged(job) {
  job.run.log = '2027-01-04T09:00:00.0000000Z ##[error]Process completed with exit code 1.\n';
  return job;
}

export const die = (job) => logged(job).end('failure');

export const timeOut = (job) => actions.cancel(logged(job).run);

/** A job of the CI on a pull request. */
export const ciJob = () => logged(box.job({ workflow: 'ci.yml', event: 'pull_request', actor: ACTIONS_BOT }));
