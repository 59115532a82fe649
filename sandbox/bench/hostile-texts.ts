/** Texts as long as GitHub allows, each in a shape on which a Markdown parser or a pattern can be slow. */

export const LONGEST_TEXT = 65_536;
export const MAX_SECONDS = 2;
export const MAX_MEMORY_MB = 200;

/** Leaves room for a line or two before it. */
const filled = (unit: string, length = LONGEST_TEXT - 1000): string => unit.repeat(length / unit.length);

export function table(columns: number, rows: number, row = 'a'): string {
  return `${'|a'.repeat(columns)}\n${'|-'.repeat(columns)}\n${`${row}\n`.repeat(rows)}`;
}

const LONG_ADDRESS = `https://${'h'.repeat(99)}/${'o'.repeat(99)}/${'r'.repeat(99)}/issues/1`;

export const TEXTS: Record<string, string> = {
  'plain words': filled('The cart forgets its total. '),
  'a table of 3,000 columns and 6,000 rows': table(3000, 6000),
  'a table of 3 columns and 13,000 rows': table(3, 13_000, 'this'),
  'a long header over 13,000 rows': `${'needs #1, '.repeat(19)}|a\n-|-\n${filled('this\n')}`,
  'a short header over 13,000 rows': `${'needs #1, '.repeat(4)}|a\n-|-\n${filled('this\n')}`,
  'a table of 32,000 cells': table(100, 320, '|a'.repeat(100)),
  'one long address, used 16,000 times': `[a]: ${LONG_ADDRESS}\n\nDepends on ${filled('[a] ')}`,
  '32,000 lines in a nested list': '- '.repeat(11) + filled('a\n'),
  'a list of 16,000 items': filled('- a\n'),
  'quotations that break off': filled('> - a\nb\n'),
  'an HTML tag with no end': `<div><${filled('a')}`,
  'emphasis with no end': filled(`${'*a '.repeat(290)}\n\n`),
  'links with no end': filled('[a](<b'),
  '6,000 statements': filled('- needs #1\n'),
  'names of secrets': filled('password="'),
  'private keys with no end': filled(`-----BEGIN PRIVATE ${'KEY'}-----${'A'.repeat(99)}`),
};
