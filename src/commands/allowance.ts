import pMap from 'p-map';
import type { Host } from '../host.js';
import { MINUTE_MS } from '../policy/time.js';
import type { Write } from '../policy/write/writes.js';

/** GitHub allows 80 content-creating requests a minute and 500 an hour. Each batched mutation is counted as one. */
export const WRITES_A_MINUTE = 80;

const LOGS_AT_ONCE = 4;

export function weightOf(writes: Write[]): number {
  // A dispatch is followed by its record.
  return writes.reduce(
    (sum, write) => sum + (write.do === 'relabel' ? write.changes.length : write.do === 'dispatch' ? 2 : 1),
    0,
  );
}

/** What one job may still spend, in all its repositories. */
export class Allowance {
  /** In this minute. */
  writes = WRITES_A_MINUTE;
  /** Each takes up to three requests. */
  private logs = 20;

  constructor(
    private readonly host: Host,
    private minutesLeft = 3,
  ) {}

  /** Reads the first of these logs, as many as are still allowed, and says how many that was. */
  async readLogs<T>(wanted: T[], read: (log: T) => Promise<void>): Promise<number> {
    const allowed = wanted.slice(0, this.logs);
    this.logs -= allowed.length;
    await pMap(allowed, read, { concurrency: LOGS_AT_ONCE });
    return allowed.length;
  }

  /** Waits for the next minute's allowance, unless this command has waited enough. */
  async waitForWrites(tickets: number): Promise<boolean> {
    if (this.minutesLeft <= 1) return false;
    this.minutesLeft--;
    this.host.progress(`Waiting a minute for GitHub's limit on writes; ${tickets} tickets to go`);
    await this.host.pause(MINUTE_MS);
    this.writes = WRITES_A_MINUTE;
    return true;
  }
}
