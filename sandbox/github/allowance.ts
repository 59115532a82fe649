import { type Clock, HOUR, MINUTE } from './clock.js';

export type Resource = 'core' | 'graphql';

/** GitHub's limits for a repository's default token. */
export class Allowance {
  /** Requests, or GraphQL points, an hour. */
  hourly = 1000;
  private readonly windows = { core: { used: 0, resetAt: 0 }, graphql: { used: 0, resetAt: 0 } };
  private writes: number[] = [];

  constructor(private readonly clock: Clock) {}

  private window(resource: Resource) {
    const window = this.windows[resource];
    if (this.clock.now >= window.resetAt) Object.assign(window, { used: 0, resetAt: this.clock.now + HOUR });
    return window;
  }

  spend(resource: Resource, cost: number): boolean {
    const window = this.window(resource);
    if (window.used >= this.hourly) return false;
    window.used += cost;
    return true;
  }

  /** Lets the rest of the repository use up all but `left` of this hour's allowance. */
  leave(resource: Resource, left: number): void {
    this.window(resource).used = this.hourly - left;
  }

  /** 80 a minute and 500 an hour. The stricter reading: every mutation counts, however many share a request. */
  write(): boolean {
    const { now } = this.clock;
    this.writes = this.writes.filter((at) => now - at < HOUR);
    if (this.writes.length >= 500 || this.writes.filter((at) => now - at < MINUTE).length >= 80) return false;
    this.writes.push(now);
    return true;
  }

  headers(resource: Resource): Record<string, string> {
    const { used, resetAt } = this.window(resource);
    return {
      'x-ratelimit-resource': resource,
      'x-ratelimit-remaining': String(Math.max(0, this.hourly - used)),
      'x-ratelimit-reset': String(resetAt / 1000),
    };
  }
}
