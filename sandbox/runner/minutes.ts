/** Lets a bundle's wait for GitHub's limit on writes pass on the stand-in's clock, as it does in process. */
import { MINUTE } from '../github/clock.js';

export const WAIT_PATH = '/sandbox/wait';

/**
 * The flags with which Node hands each wait of at least this length to the sandbox at this URL. A timer with options
 * is a deadline, and stays as it is.
 */
export function waitingOn(url: string, leastMs = MINUTE): string[] {
  const preload = `
    import timers from 'node:timers/promises';
    const { setTimeout } = timers;
    timers.setTimeout = (ms, ...rest) =>
      ms >= ${leastMs} && rest.length === 0
        ? fetch('${url}${WAIT_PATH}?ms=' + ms).then(() => {})
        : setTimeout(ms, ...rest);`;
  return ['--import', `data:text/javascript,${encodeURIComponent(preload)}`];
}
