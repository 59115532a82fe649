import type { Clock } from '../../github/clock.js';

/** Tasks that overlap on the stand-in's clock. Only one runs at a time, so a story is the same every time. */
export class Agenda {
  private readonly due: { at: number; resume: () => void }[] = [];
  private turn!: { end: () => void; fail: (error: unknown) => void };

  constructor(private readonly clock: Clock) {}

  add(at: number, task: () => unknown): void {
    const resume = (): void => {
      Promise.resolve()
        .then(task)
        .then(
          () => this.turn.end(),
          (error) => this.turn.fail(error),
        );
    };
    this.due.push({ at, resume });
  }

  /** For the running task: lets the others go on meanwhile. */
  wait(ms: number): Promise<void> {
    return new Promise((resume) => {
      this.due.push({ at: this.clock.now + ms, resume });
      this.turn.end();
    });
  }

  /** Runs the task that is due next, until it ends or waits. */
  async next(): Promise<void> {
    const { at, resume } = this.due.sort((a, b) => a.at - b.at).shift()!;
    this.clock.advance(Math.max(0, at - this.clock.now));
    await new Promise<void>((end, fail) => {
      this.turn = { end, fail };
      resume();
    });
  }
}
