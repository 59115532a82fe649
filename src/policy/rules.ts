/** The settings that decisions depend on. */
export interface Rules {
  baseBranch: string;
  maxRetries: number;
  maxEvictions: number;
  maxRedeliveries: number;
  maxInFlight: number;
  maxRunsPerDay: number;
  maxHoldMs: number;
  maxAgeMs: number;
  stallTimeoutMs: number;
  orphanAgeMs: number;
  lastRetryWaitMs?: number;
  orphans: 'remove' | 'report';
  pullRequests: 'fix' | 'report';
  /** The file to dispatch after a requeue, if any. */
  workerWorkflow?: string;
  /** Lower-case logins whose records count: the token's own, `github-actions[bot]` and `trusted-actors`. */
  trusted: string[];
}

/** The login of a workflow's default token. */
export const ACTIONS_BOT = 'github-actions[bot]';

/** The login of an account that no longer exists. */
export const GHOST = '';

export function isAutomation(login: string, rules: Pick<Rules, 'trusted'>): boolean {
  return login.endsWith('[bot]') || rules.trusted.includes(login);
}

/** A deleted account is neither: it renews no budget, and its work is never taken for a worker's. */
export function isPerson(login: string, rules: Pick<Rules, 'trusted'>): boolean {
  return login !== GHOST && !isAutomation(login, rules);
}
