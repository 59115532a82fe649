/** Cleans and shortens text that is masked only later: a secret must stay recognisable, or go entirely. */

import { stripVTControlCharacters } from 'node:util';

// eslint-disable-next-line no-control-regex -- control characters are what is removed here
const UNPRINTABLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff\ufffd\p{Cs}]/gu;

const KEY_START = /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY/;
const KEY_END = /-----END [A-Z\d ]{0,20}PRIVATE KEY[A-Z ]{0,6}-*/;
const KEY_ROW =
  /(?:^|\s)(?:[A-Za-z\d+/]{16,}|[A-Za-z\d+/]+=)=?\s*$|\b(?:Proc-Type|DEK-Info|Version|Comment): /;
/** A log's end can begin inside a key. */
const BARE_KEY_ROW = /^\s*(?=[A-Za-z\d+/]{64,76}\s*$)(?=.*[A-Z])(?=.*[a-z])/;
const MAX_KEY_ROWS = 200;

export const GAP = '…';

export function withoutEscapes(text: string): string {
  // A log that has passed through `gh` spells the escape character as `^[`.
  return stripVTControlCharacters(text.replace(/\^\[(?=[[\]\\]|\(B)/g, '\x1b'));
}

/** The line without control characters. Empty if it is binary noise. */
export function printable(line: string): string {
  const kept = line.replace(UNPRINTABLE, '');
  const isNoise = line.includes('\ufffd') && line.length - kept.length > Math.max(2, line.length / 5);
  return isNoise ? '' : kept.trimEnd();
}

/** Takes lines in order and gives each without private keys: a mask would miss one whose rows were thinned out. */
export function keyDropper(): (line: string) => string {
  let rowsLeft = 0;
  return (line) => {
    if (line.includes('PRIVATE KEY')) {
      const [start, end] = [line.search(KEY_START), line.split(KEY_END)];
      if (start >= 0 || end.length > 1) {
        const after = end.length > 1 ? end.at(-1)! : '';
        const isOpen = end.length === 1 || KEY_START.test(after);
        rowsLeft = isOpen ? MAX_KEY_ROWS : 0;
        const before = start >= 0 && start < end[0]!.length ? line.slice(0, start) : '';
        return `${before}[private key]${isOpen ? '' : after}`;
      }
    }
    // A key's last row can be too short to tell from a word.
    if (rowsLeft > 0 && (KEY_ROW.test(line) || /^\s*\S*$/.test(line)) && !line.startsWith('##[')) {
      rowsLeft--;
      return '';
    }
    rowsLeft = 0;
    return BARE_KEY_ROW.test(line) ? '' : line;
  };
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
  return withoutEscapes(text).split('\n').map(printable).map(keyDropper());
}

/** A copy of its own. In V8 a slice keeps the whole string alive that it was cut from. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}
