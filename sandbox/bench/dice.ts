import { createHash } from 'node:crypto';

/** Random choices that a seed repeats. */
export class Dice {
  private block = Buffer.alloc(0);
  private blocks = 0;

  constructor(private readonly seed: number) {}

  between(low: number, high: number): number {
    if (this.block.length === 0)
      this.block = createHash('sha512').update(`${this.seed} ${this.blocks++}`).digest();
    const fraction = this.block.readUInt32BE() / 2 ** 32;
    this.block = this.block.subarray(4);
    return low + Math.floor(fraction * (high - low + 1));
  }

  chance(percent: number): boolean {
    return this.between(0, 9999) < percent * 100;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)]!;
  }

  shuffled<T>(items: T[]): T[] {
    return items
      .map((item) => ({ item, rank: this.between(0, 2 ** 31) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  }
}
