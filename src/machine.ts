import { setTimeout } from 'node:timers/promises';
import { defaults } from '@actions/github/lib/utils';
import type { Machine } from './host.js';

export const thisMachine: Machine = {
  env: process.env,
  // Not process.cwd(), which throws in a folder that has been deleted.
  cwd: '.',
  // Unlike Node's own, the toolkit's fetch obeys the proxy variables.
  fetch: defaults.request!.fetch as typeof fetch,
  pause: (ms) => setTimeout(ms),
};
