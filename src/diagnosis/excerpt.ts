/** Chooses the lines that explain a failure: those that tell of one, their neighbours, and the end, with few repeats. */
import { GAP } from '../text/plain.js';
import { EXCERPT_LENGTH } from './diagnosis.js';
import { bearingOf, type Line } from './digest.js';
import { unmarked } from './marks.js';
import type { Sign } from './signs.js';
import { clipWords } from './text.js';

const WEIGHTS: Record<Sign, number> = {
  error: 10,
  test: 10,
  detail: 4,
  tally: 6,
  mention: 3,
  routine: 0,
  none: 0,
};
const TELLING_LINE_LENGTH = 400;
const OTHER_LINE_LENGTH = 220;
/** The exit code and the step's last words are always shown. */
const LAST_LINES = 3;

/** `lead` is the line that the headline came from. It is always shown. */
export function excerptOf(lines: Line[], lead?: Line): string {
  const texts = lines.map(shown);
  const scores = scoresOf(lines, lead);
  const worth = scores.map((score, index) => score / (1 + texts[index]!.length / 400));
  const ranked = [...lines.keys()].sort((a, b) => worth[b]! - worth[a]! || b - a);

  const chosen = new Set<number>();
  const said = new Set<string>();
  const gapSize = GAP.length + 1;
  let room = EXCERPT_LENGTH - gapSize;
  for (const index of ranked) {
    const text = texts[index]!;
    const newGaps = 1 - Number(chosen.has(index - 1)) - Number(chosen.has(index + 1));
    const size = text.length + 1 + newGaps * gapSize;
    if (size > room || said.has(text.trim()) || text === GAP) continue;
    room -= size;
    chosen.add(index);
    said.add(text.trim());
  }
  return [...chosen]
    .sort((a, b) => a - b)
    .flatMap((index, place) => (place > 0 && !chosen.has(index - 1) ? [GAP, texts[index]] : [texts[index]]))
    .join('\n');
}

/** Rulers, progress dots and padding are cut short, since they cost room and say nothing. */
function shown({ text, sign }: Line): string {
  const compact = unmarked(text)
    .replace(/([-=_.*#─━⎯])\1{7,}/g, '$1$1$1')
    .replace(/(?<=\S) {4,}(?=\S)|^\s{9,}/g, '    ');
  return clipWords(compact, WEIGHTS[sign] >= WEIGHTS.tally ? TELLING_LINE_LENGTH : OTHER_LINE_LENGTH);
}

function scoresOf(lines: Line[], lead: Line | undefined): number[] {
  const novelty = noveltyOf(lines);
  const bearing = bearingOf(lines);
  const own = lines.map((line, index) =>
    line === lead ? 1.2 * WEIGHTS.error : WEIGHTS[line.sign] * novelty[index]! * bearing[index]!,
  );

  // What explains an error mostly follows it. The square keeps weak signs from drawing in their neighbours.
  const nearness = own.map(() => 0);
  for (const [index, weight] of own.entries()) {
    for (const [direction, reach, fade] of [
      [1, 40, 0.91],
      [-1, 10, 0.78],
    ] as const) {
      for (let distance = 1; distance <= reach && weight > 0; distance++) {
        const at = index + direction * distance;
        if (lines[at]?.role !== 'output' || lines[at].text === GAP) break;
        nearness[at] = Math.max(nearness[at]!, 0.07 * weight ** 2 * fade ** distance);
      }
    }
  }

  let sinceTitle = 0;
  return lines.map((line, index) => {
    sinceTitle = line.role === 'title' ? 0 : sinceTitle + 1;
    if (line === lead || line.role === 'title' || index >= lines.length - LAST_LINES) return 100;
    if (line.role === 'echo') return /^(?:shell: |with:$)/.test(line.text) ? 0 : 5 * 0.85 ** sinceTitle;
    const atEnd = 5 * Math.exp((index - lines.length) / 15);
    const interest = line.sign === 'routine' || !/[\p{L}\d]/u.test(line.text) ? 0.3 : 1;
    return Math.max(own[index]!, Math.max(nearness[index]!, atEnd) * interest * Math.sqrt(novelty[index]!));
  });
}

/** 1 for a line that is the first of its shape, and ever less for those that repeat it. */
function noveltyOf(lines: Line[]): number[] {
  const seen = new Map<string, number>();
  const count = (key: string): number => {
    const before = seen.get(key) ?? 0;
    seen.set(key, before + 1);
    return before;
  };
  return lines.map(({ text }) => {
    const exact = text.trim().replace(/\d+/g, '0');
    const words = exact.split(/\s+/).map((word) => (/[/\\]|::|\w[._]\w/.test(word) ? '/' : word));
    return 1 / (1 + 0.5 * count(`=${exact}`) + 0.2 * count(`~${words.join(' ')}`));
  });
}
