import { GitHubError } from '../errors.js';
import type { Host } from '../host.js';
import type { Invocation } from '../options/surroundings.js';
import type { Scene } from '../policy/decision.js';
import { Facts } from '../policy/facts.js';
import type { Client } from './client.js';
import type { Repository } from './repository.js';

/** What a command is given. */
export interface Call extends Invocation {
  client: Client;
  host: Host;
}

/** One command's dealings with one repository. */
export class Session {
  readonly facts = new Facts();
  readonly warnings = new Set<string>();
  /** No read or write has failed. */
  complete = true;

  constructor(
    readonly call: Call,
    readonly repository: Repository,
  ) {}

  get client(): Client {
    return this.call.client;
  }

  get scene(): Scene {
    const { rules, base, defaultBranch } = this.repository;
    return { rules, base, defaultBranch, now: this.client.now, facts: this.facts };
  }

  warn(message: string): void {
    if (this.warnings.has(message)) return;
    this.warnings.add(message);
    this.call.host.warn(message);
  }

  lacks(permission: string, effect: string): void {
    this.warn(`The token lacks ${permission}, so ${effect}.`);
  }

  /** Runs a step whose failure must not stop the others. What it would have found stays unknown. */
  async attempt<T>(what: string, step: () => Promise<T> | T): Promise<T | undefined> {
    try {
      return await step();
    } catch (error) {
      this.failed(what, error);
      return undefined;
    }
  }

  failed(what: string, error: unknown): void {
    if (!(error instanceof GitHubError)) throw error;
    this.complete = false;
    this.warn(this.client.halted?.message ?? `Could not ${what}: ${error.message}`);
  }
}
