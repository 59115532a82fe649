import { messageOf } from '../../src/errors.js';
import { logLine } from '../../src/report/text.js';

/** Ends a section. The checklist already has the reason. */
class Stopped extends Error {}

/** What was checked, and how it went. */
export class Checklist {
  readonly lines: string[] = [];
  passed = true;

  constructor(private readonly log: (line: string) => void) {}

  /** Something that the rest of its section builds on. */
  async step<T>(claim: string, check: () => Promise<T> | T): Promise<T> {
    try {
      const result = await check();
      this.note(`ok      ${claim}`);
      return result;
    } catch (error) {
      this.passed = false;
      this.note(`FAILED  ${claim}: ${logLine(messageOf(error))}`);
      throw new Stopped();
    }
  }

  /** Something that stands alone. The check goes on, so that one run shows all that is wrong. */
  async fact(claim: string, check: () => unknown): Promise<void> {
    await this.step(claim, check).catch(() => {});
  }

  /** Steps that build on each other, and that the rest of the check does not need. */
  async section(steps: () => Promise<void>): Promise<void> {
    await steps().catch((error: unknown) => {
      if (!(error instanceof Stopped)) throw error;
    });
  }

  /** A fact whose check also says what it found. */
  async measure(claim: string, check: () => Promise<string>): Promise<void> {
    await this.step(claim, check).then(
      (found) => this.note(`        ${found}`),
      () => {},
    );
  }

  private note(line: string): void {
    this.lines.push(line);
    this.log(line);
  }
}
