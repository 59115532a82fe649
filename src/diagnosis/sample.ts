import { GAP } from '../text/plain.js';
import { mayTellOfFailure } from './signs.js';
import { detached, printable } from './text.js';

/** In characters, for each of a sample's three parts. */
const PART_SIZE = 90_000;
const LINES_BEFORE = 3;
const LINES_AFTER = 12;
const REPEATS_KEPT = 4;
const MAX_SHAPES = 20_000;

interface Numbered {
  number: number;
  text: string;
}

/** The newest lines that fit one part. */
class Window {
  private lines: Numbered[] = [];
  private oldest = 0;
  private size = 0;

  add(line: Numbered): void {
    this.lines.push(line);
    this.size += sizeOf(line);
    while (this.size > PART_SIZE) this.size -= sizeOf(this.lines[this.oldest++]!);
    if (this.oldest > this.lines.length / 2) [this.lines, this.oldest] = [this.last(Infinity), 0];
  }

  last(count: number): Numbered[] {
    return this.lines.slice(Math.max(this.oldest, this.lines.length - count));
  }
}

/** Leaves room for a line break and for the mark of a gap. */
function sizeOf({ text }: Numbered): number {
  return text.length + 3;
}

/** A bounded sample of a step's output: its end, and the first and last passages that tell of a failure. */
export class Sample {
  private readonly first: Numbered[] = [];
  private readonly later = new Window();
  private readonly end = new Window();
  private readonly repeats = new Map<number, number>();
  private roomInFirst = PART_SIZE;
  private count = 0;
  private keptUpTo = 0;
  private keepUntil = 0;

  add(text: string): void {
    const line = { number: ++this.count, text };
    if (mayTellOfFailure(text) && this.isNews(text)) {
      if (this.keptUpTo < line.number - 1)
        for (const earlier of this.end.last(LINES_BEFORE)) this.keep(earlier);
      this.keepUntil = line.number + LINES_AFTER;
    }
    if (line.number <= this.keepUntil) this.keep(line);
    this.end.add(line);
  }

  /** In order, with gaps marked. */
  lines(): string[] {
    const end = this.end.last(Infinity);
    const passages = [...this.first, ...this.later.last(Infinity)].filter(
      ({ number }) => number < end[0]!.number,
    );
    return [...passages, ...end]
      .flatMap(({ number, text }, at, all) => [
        number > (all[at - 1]?.number ?? 0) + 1 ? GAP : '',
        printable(text),
      ])
      .filter(Boolean);
  }

  private keep({ number, text }: Numbered): void {
    if (number <= this.keptUpTo) return;
    this.keptUpTo = number;
    const line = { number, text: detached(text) };
    this.roomInFirst -= sizeOf(line);
    if (this.roomInFirst >= 0) this.first.push(line);
    else this.later.add(line);
  }

  /** A complaint that is printed thousands of times must not push out the one that is printed once. */
  private isNews(text: string): boolean {
    if (this.repeats.size > MAX_SHAPES) this.repeats.clear();
    const shape = hashOfLetters(text);
    const seen = this.repeats.get(shape) ?? 0;
    this.repeats.set(shape, seen + 1);
    return seen < REPEATS_KEPT;
  }
}

/** Alike for lines that differ only in numbers. It runs on millions of lines, so it builds no string. */
function hashOfLetters(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 64) hash = (Math.imul(hash, 31) + code) & 0x3fffffff;
  }
  return hash;
}
