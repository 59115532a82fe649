/** Cleans and shortens text that is masked only later: a secret must stay recognisable, or go entirely. */

import { stripVTControlCharacters } from 'node:util';
import { GAP } from '../text/plain.js';
import { withoutKeys } from '../text/private-keys.js';

// eslint-disable-next-line no-control-regex -- control characters are what is removed here
const UNPRINTABLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff\ufffd\p{Cs}]/gu;

/** One row of a key or a certificate, with nothing around it that says so. */
const BARE_KEY_ROW = /^\s*(?=[A-Za-z\d+/]{64,76}\s*$)(?=.*[A-Z])(?=.*[a-z])/;

export function withoutEscapes(text: string): string {
  // A log that has passed through `gh` spells the escape character as `^[`.
  return stripVTControlCharacters(text.replace(/\^\[(?=[[\]\\]|\(B)/g, '\x1b'));
}

/** The line without control characters. Empty if it is binary noise, or could be a row of a key. */
export function printable(line: string): string {
  const kept = line.replace(UNPRINTABLE, '');
  const isNoise = line.includes('\ufffd') && line.length - kept.length > Math.max(2, line.length / 5);
  return isNoise || BARE_KEY_ROW.test(kept) ? '' : kept.trimEnd();
}

/** At most `length` characters from the start, in whole words or whole JSON members. */
export function clipWords(text: string, length: number): string {
  if (text.length <= length) return text;
  const head = text.slice(0, length - GAP.length);
  const end = Math.max(0, ...[' ', '\t', '\n', ',"'].map((border) => head.lastIndexOf(border)));
  return `${head.slice(0, end).trimEnd()} ${GAP}`.trimStart();
}

/** At most `length` characters from the end. They open with a plain word, so no secret loses the name before it. */
export function lastWords(text: string, length: number): string {
  const tail = text.slice(-length);
  const start = tail.search(/ [A-Za-z]{1,20}:? /);
  return start < 0 ? '' : tail.slice(start + 1);
}

/** A text as clean lines. */
export function cleanLines(text: string): string[] {
  return withoutKeys(withoutEscapes(text)).split('\n').map(printable);
}

/** A copy of its own. In V8 a slice keeps the whole string alive that it was cut from. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}
