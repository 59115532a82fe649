export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The stand-in's time. The product learns it as it learns GitHub's: from the `Date` header. */
export class Clock {
  private ms = Date.UTC(2027, 0, 4, 9);
  /** How long each change takes. At 0, everything happens in the same second. */
  stepMs = SECOND;

  get now(): number {
    return this.ms - (this.ms % SECOND);
  }

  advance(ms: number): void {
    this.ms += ms;
  }

  /** The time of a change that is being made. */
  tick(): number {
    this.advance(this.stepMs);
    return this.now;
  }
}
