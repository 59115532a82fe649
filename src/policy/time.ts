export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;
export const WEEK_MS = 7 * DAY_MS;

/** Listings, timelines and the activity log trail the truth by seconds. This is the most we allow for. */
export const LAG_MS = 2 * MINUTE_MS;

/** The headline of a step, a job or a run that ran out of time. */
export const TIMEOUT =
  /^The action '.*' has timed out after |^The job .*has exceeded the maximum execution time|^The run timed out/;
