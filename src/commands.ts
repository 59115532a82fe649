import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { context, getOctokit } from '@actions/github';
import { Client } from './github/client.js';
import type { Call } from './github/session.js';
import type { Host } from './host.js';
import type { Command } from './options/inputs.js';
import type { Invocation } from './options/surroundings.js';
import { logLine } from './report/text.js';
import { claim } from './worker/claim.js';
import { heartbeat } from './worker/heartbeat.js';
import { mark, published } from './worker/publish.js';
import { report } from './worker/report.js';
import { requeue } from './worker/requeue.js';
import type { Outputs } from './worker/visit.js';

// On a large machine V8 lets garbage grow to three times the live heap, and a reading of every ticket makes that much.
setFlagsFromString('--heap-growing-percent=50');

/** The commands about one ticket, as both the action and the program run them. */
export const TICKET_COMMANDS: Record<Exclude<Command, 'sweep'>, (call: Call) => Promise<Outputs>> = {
  requeue,
  claim: async (call) => (await claim(call)).outputs,
  heartbeat,
  report,
  mark,
  published,
};

/** Connects a command to GitHub, and to a log in which all text stays text. */
export function connect(invocation: Invocation, print: Omit<Host, 'pause'>): Call {
  const { token, repository } = invocation.options;
  const host: Host = {
    log: (line) => print.log(logLine(line)),
    progress: (line) => print.progress(logLine(line)),
    warn: (line) => print.warn(logLine(line)),
    pause: (ms) => setTimeout(ms),
  };
  const octokit = getOctokit(token, { baseUrl: context.apiUrl.replace(/\/$/, '') });
  return { ...invocation, host, client: new Client(octokit, repository, host) };
}
