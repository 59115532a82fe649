/** The simulation's only way into the product: no other file here imports from `src`. */
import { run } from '../../src/commands/commands.js';
import { reportJob } from '../../src/commands/worker/job.js';
import { connect } from '../../src/connect.js';
import { GitHubError, Refused } from '../../src/errors.js';
import type { LedgerStore } from '../../src/ledger/store.js';
import { load } from '../../src/on-demand.js';
import { jsonOf } from '../../src/report/json.js';
import { summaryOf } from '../../src/report/summary.js';
import type { Report } from './oracle.js';

export type { LedgerStore };
export type Variables = Record<string, string | undefined>;

export interface Command {
  inputs: Variables;
  env?: Variables;
  /** For the post step of a claim. */
  jobStatus?: string;
  /** For a sweep. */
  store?: LedgerStore;
}

/** What a process has in place of a network, a clock and a log. */
export interface Machine {
  fetch: unknown;
  pause: (ms: number) => Promise<void>;
  print: (line: string) => void;
}

/** A command that went through gives its outputs, or its report and summary if it is a sweep. */
export type Result =
  { outputs?: Record<string, unknown>; report?: Report; summary?: string } | 'refused' | 'failed';

export type Product = typeof runCommand;

// The order of requests must not depend on how long a module takes to load.
await Promise.all([load.mask(), load.markdown(), load.dispatch(), load.log(), load.diagnose()]);

/** Runs a command with these inputs, environment and ledger store. It throws only what no user should ever see. */
export async function runCommand(
  { inputs, env = {}, store, jobStatus }: Command,
  { fetch, pause, print }: Machine,
): Promise<Result> {
  const machine = {
    env: { GITHUB_API_URL: 'http://127.0.0.1', ...env },
    cwd: '.',
    fetch: fetch as typeof globalThis.fetch,
    pause,
  };
  const context = connect(inputs, machine, {
    print: { log: print, progress: print, warn: print },
    store: () => Promise.resolve(store!),
    isProgram: !env.GITHUB_RUN_ID,
    jobStatus,
  });
  try {
    if (jobStatus) return await reportJob(context).then(() => ({}));
    const { outputs, report, error } = await run(context);
    if (error !== undefined)
      throw report ? new Error('The sweep failed.', { cause: error }) : (error as Error);
    return { outputs, report: report && (jsonOf(report) as Report), summary: report && summaryOf(report) };
  } catch (error) {
    if (error instanceof Refused) return 'refused';
    const gone = error instanceof Error && /has no (issue|pull request)/.test(error.message);
    if (error instanceof GitHubError || gone) return 'failed';
    throw error;
  }
}
