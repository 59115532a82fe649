/** Reads what an issue says that it depends on, and what a pull request says that it closes. */
import { memoize } from 'es-toolkit';
import { parseReference, REFERENCE } from '../policy/references.js';
import { deniedIn, labelIn, listedIn, namesAnother, statedIn, pattern } from './grammar.js';
import { proseOf, type Line } from './prose.js';
import { OTHER_WORK } from './vocabulary.js';

const { raw } = String;

const MENTION = pattern(raw`(?<![\w./&-])${REFERENCE}|(?<=\d/)#[1-9]\d{0,8}\b`, 'g');
const MAY_MENTION = /(?:[#＃]|GH-|\/issues\/|\/pull\/)[\d０-９]/i;
const CLOSING = pattern(raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? (${REFERENCE})`, 'g');

const MAX_HEADER = 200;
const OPENS_WITH_REFERENCE = /^[^\w⟦]{0,9}(?:(?:issue|PR) )?⟦/i;
const ABOUT_OTHERS = pattern(raw`^\W*${OTHER_WORK}`);

/** A row that opens with this ticket, or is alone and unnumbered, reads as "Size: M | Depends on: #12". */
function statedInRow(row: string, table: Line[]): string[] {
  if (!/^\W*this\b/i.test(row) && (table.length !== 2 || /^\d/.test(row))) return [];
  const headings = table[0]!.text.slice(0, MAX_HEADER).split('|');
  const cells = row.split('|');
  const fields = headings.map((heading, column) => `${heading.trim()}: ${cells[column]?.trim()}`).join(' | ');
  return namesAnother(fields) ? [] : statedIn(fields, true);
}

/** `label` is what the lines stand under, such as "Blocked by". */
function blockersOf(lines: Line[], mark: (text: string) => string, label = ''): string[] {
  let elsewhere = false;
  return lines.flatMap(({ kind, text: typed, under, step = 0, table }) => {
    if (kind === 'aside') return [];
    const text = mark(typed);
    const isItem = kind === 'item' || OPENS_WITH_REFERENCE.test(text);
    const stated = statedIn(text, isItem || kind === 'heading').concat(table ? statedInRow(text, table) : []);
    if (kind === 'heading')
      elsewhere = stated.length === 0 && (ABOUT_OTHERS.test(text) || namesAnother(text));
    if (elsewhere) return [];

    const isEntry = label && kind !== 'heading' && (isItem || /⟧\)\.?$/.test(text));
    const listed = isEntry && stated.length === 0 ? listedIn(text, label) : [];
    const ownLabel = labelIn(text);
    if (kind !== 'item' && !isEntry) label = ownLabel;
    // An epic lists other tickets, each with blockers of its own.
    const nested = namesAnother(text) && !ownLabel ? [] : blockersOf(under, mark, ownLabel);
    const isEarlierStep = (reference: string): boolean => Number(reference.slice(1)) < step;
    return [...listed, ...[...stated, ...nested].filter((reference) => !isEarlierStep(reference))];
  });
}

/** The references of which the text says that this ticket, numbered `own`, depends on them. In doubt, none. */
export function blockersIn(markdown: string, repository: string, own?: number): string[] {
  if (!MAY_MENTION.test(markdown)) return [];
  const mark = (text: string): string =>
    text
      .replace(/[⟦⟧]/g, '')
      .replaceAll('’', "'")
      .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
      .replace(MENTION, (mention) => {
        const reference = parseReference(mention, repository);
        return reference === `#${own}` ? 'this' : `⟦${reference}⟧`;
      });
  const lines = proseOf(markdown);
  const denials = ({ text, under }: Line): string[] => [...deniedIn(mark(text)), ...under.flatMap(denials)];
  const denied = new Set(lines.flatMap(denials));
  return [...new Set(blockersOf(lines, mark))].filter((reference) => !denied.has(reference));
}

/** One pull request can mention hundreds of tickets, and is asked about for each. */
const closingsIn = memoize((markdown: string): string[] => {
  const closings = ({ kind, text, under }: Line): string[] => [
    ...[...text.matchAll(CLOSING)].map((match) => match[1]!),
    ...(kind === 'unclosed-fence' ? [] : under.flatMap(closings)),
  ];
  return MAY_MENTION.test(markdown) ? proseOf(markdown).flatMap(closings) : [];
});

/** What a pull request's text says that it closes. A quotation or a ticked box counts here. */
export function closedBy(markdown: string, repository: string): string[] {
  return closingsIn(markdown).flatMap((mention) => parseReference(mention, repository) ?? []);
}
