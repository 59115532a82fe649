const KEY_MARK = '[A-Z\\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----';
const KEY_LINE = '[A-Za-z\\d+/=]{40,}';
/** What parts two lines of a key: a line break in any spelling, a log's timestamp, a cipher's headers. */
const KEY_GAP = '(?:(?!-----)[^]){0,120}?';
const KEY_STUB = String.raw`(?:\s|\\[nr]){0,9}[A-Za-z\d+/=]`;
/** A last row can be too short to tell from a word, but has a line to itself, after the log's timestamp. */
const LAST_ROW = String.raw`\r?\n(?:\S{1,40}Z )?[A-Za-z\d+/=]+(?=\r?\n)`;
/** More than any key takes up in a log. */
const KEY_REACH = 16_384;

/** A private key, from its first line down and from its last line up, since either end may be cut off. */
export const PRIVATE_KEYS = [
  new RegExp(
    `-----BEGIN${KEY_MARK}(?:(?:${KEY_GAP}${KEY_LINE})+(?:${KEY_GAP}-----END${KEY_MARK}|${KEY_STUB}+$|${LAST_ROW})?|${KEY_STUB}{16,})`,
    'dg',
  ),
  new RegExp(`-----END${KEY_MARK}(?<=((?:${KEY_LINE}${KEY_GAP})+-----END${KEY_MARK}))`, 'dg'),
];

/** A log loses its keys before its lines are thinned out. Masking would not know one by what is left of it. */
export function withoutKeys(text: string): string {
  for (const pattern of PRIVATE_KEYS) {
    let [kept, from] = ['', 0];
    for (const { indices } of text.matchAll(pattern)) {
      const [start, end] = indices![1] ?? indices![0]!;
      [kept, from] = [`${kept}${text.slice(from, start)}[private key]`, end];
    }
    text = kept + text.slice(from);
  }
  return text;
}

/** How much of a stream's text can be taken without cutting a key in two. */
export function beforeLateKey(text: string): number {
  const start = text.indexOf('-----BEGIN', text.length - KEY_REACH);
  return start < 0 ? text.length : start;
}
