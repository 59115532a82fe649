/** Hides secrets in text. `quotes.ts` is the way in. */
import { finderFor, type Finder, type Span } from './secrets.js';

const HIDDEN = '***';
const MAX_PASSES = 4;

/** Node can strip colour codes, but not say where they were, nor find those that are spelled out in a string. */
const COLOUR = new RegExp(String.raw`(?:\x1b|\\u001b|\\x1b|\\033)\[[\d;]*[mK]`, 'g');
/** These end in a letter or a digit, which makes a key that follows look like the rest of a word. */
const ESCAPE = new RegExp(String.raw`${COLOUR.source}|\\[nrt]|%[\dA-F]{2}`, 'g');
/** These can stand inside a secret: a colour code where grep highlights a part, a backslash in Markdown or JSON. */
const MARKUP = new RegExp(String.raw`${COLOUR.source}|\\(?=[_/-])`, 'g');

function findAcrossMarkup(text: string, find: Finder): Span[] {
  const plain = text.replace(MARKUP, '');
  const spans = find(plain);
  if (plain === text || spans.length === 0) return spans;
  const inMarkup = new Uint8Array(text.length);
  for (const { index, 0: code } of text.matchAll(MARKUP)) inMarkup.fill(1, index, index + code.length);
  const places = [...inMarkup.keys()].filter((index) => !inMarkup[index]);
  return spans.map(([start, end]) => [places[start]!, places[end - 1]! + 1]);
}

function hideOnce(text: string, find: Finder): string {
  const spaced = text.replace(ESCAPE, (escape) => ' '.repeat(escape.length));
  const spans = [...findAcrossMarkup(text, find), ...(spaced === text ? [] : find(spaced))];
  let shown = '';
  let from = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start >= from) shown += text.slice(from, start) + HIDDEN;
    from = Math.max(from, end);
  }
  return shown + text.slice(from);
}

/** Hiding one secret can lay bare another that touched it. A text that never settles is hidden whole. */
function hide(text: string, find: Finder): string {
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const masked = hideOnce(text, find);
    if (masked === text) return text;
    text = masked;
  }
  return HIDDEN;
}

/** The texts with `***` for each secret. `secrets` are values to hide whatever their shape. */
export function mask(texts: string[], secrets: string[] = []): string[] {
  const find = finderFor(secrets.filter((secret) => /[^\s*]/.test(secret)));
  return texts.map((text) => hide(text, find));
}
