import type { Finding } from '../doctor/finding.js';
import type { Host } from '../host.js';
import type { LedgerStore } from '../ledger/store.js';
import type { Invocation } from '../options/surroundings.js';
import type { Clone, Origin, Platform } from '../ports.js';
import type { JobReport } from '../report/report.js';
import type { Story } from '../report/story.js';
import { Allowance } from './allowance.js';

/** What a command is given. */
export interface CommandContext extends Invocation {
  platform: Platform;
  host: Host;
  allowance: Allowance;
  /** Where the ledger with this id is kept. */
  store: (id: string) => Promise<LedgerStore>;
  /** Works in the clone that the command runs in. */
  withClone: <T>(origin: Origin, use: (clone: Clone) => Promise<T>) => Promise<T>;
  /** It was typed in a terminal or a script, and is not a step that uses the action. */
  isProgram: boolean;
  /** How the job has gone so far, in a step that uses the action. */
  jobStatus?: string;
  /** The path of the repository's sweep workflow, for a command that decides as that does. */
  sweepWorkflow?: string;
  /** The text of claude-code-action's result file, if it has left one in this job. */
  agentResult?: () => Promise<string | undefined>;
}

/** A command's results, by the names of the action's outputs. */
export type Outputs = Record<string, string | number | boolean | (number | string)[]>;

/** What a command has to show. With `error` it has failed, and the rest is shown all the same. */
export interface Result {
  outputs?: Outputs;
  report?: JobReport;
  ledgerPath?: string;
  story?: Story;
  findings?: Finding[];
  /** From `claim`: the token's login, which the job's later steps must trust. */
  self?: string;
  error?: unknown;
}
