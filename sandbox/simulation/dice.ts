import { createHash } from 'node:crypto';

/** Every choice in a history comes from here, so a seed plays the same history every time. */
export class Dice {
  private throws = 0;

  constructor(private readonly seed: number) {}

  /** From 0 up to 1. */
  next(): number {
    return createHash('md5').update(`${this.seed}:${this.throws++}`).digest().readUInt32BE() / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[Math.floor(this.next() * items.length)]!;
  }

  /** A key, as often as its weight. */
  weighted<Key extends string>(weights: Record<Key, number>): Key {
    const entries = Object.entries<number>(weights);
    let left = this.next() * entries.reduce((sum, [, weight]) => sum + weight, 0);
    return entries.find(([, weight]) => (left -= weight) < 0)![0] as Key;
  }
}
