/** Reads what an issue says that it depends on, and what a pull request says that it closes. */
import { parseReference, REFERENCE } from '../policy/references.js';
import { announces, listedIn, namesAnother, statedIn } from './grammar.js';
import { proseOf, type Line } from './prose.js';
import { OTHER_WORK } from './vocabulary.js';

const pattern = (source: string, flags = ''): RegExp => new RegExp(source, `i${flags}`);
const { raw } = String;

const MENTION = pattern(raw`(?<![\w./&-])${REFERENCE}|(?<=\d/)#[1-9]\d{0,8}\b`, 'g');
const MAY_MENTION = /(?:[#＃]|GH-|\/issues\/|\/pull\/)[\d０-９]/i;
const CLOSING = pattern(raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? (${REFERENCE})`, 'g');

const OPENS_WITH_REFERENCE = /^[^\w⟦]{0,9}(?:(?:issue|PR) )?⟦/i;
const ABOUT_OTHERS = pattern(raw`^\W*${OTHER_WORK}`);

/** `listed` says that the lines stand under a label such as "Blocked by". */
function blockersOf(lines: Line[], mark: (text: string) => string, listed = false): string[] {
  let elsewhere = false;
  return lines.flatMap(({ kind, text: typed, under }) => {
    if (kind === 'aside') return [];
    const text = mark(typed);
    const isItem = kind === 'item' || OPENS_WITH_REFERENCE.test(text);
    const stated = statedIn(text, isItem);
    if (kind === 'heading')
      elsewhere = stated.length === 0 && (ABOUT_OTHERS.test(text) || namesAnother(text));
    if (elsewhere) return [];

    const isEntry = listed && kind !== 'heading' && (isItem || /⟧\)\.?$/.test(text));
    const found = isEntry && stated.length === 0 ? listedIn(text) : stated;
    const isLabel = announces(text);
    if (kind !== 'item' && !isEntry) listed = isLabel;
    // An epic lists other tickets, each with blockers of its own.
    return namesAnother(text) && !isLabel ? found : [...found, ...blockersOf(under, mark, isLabel)];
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
  return [...new Set(blockersOf(proseOf(markdown), mark))];
}

/** What a pull request's text says that it closes. A quotation or a ticked box counts here. */
export function closedBy(markdown: string, repository: string): string[] {
  const closed = ({ kind, text, under }: Line): string[] => [
    ...[...text.matchAll(CLOSING)].flatMap((match) => parseReference(match[1]!, repository) ?? []),
    ...(kind === 'unclosed-fence' ? [] : under.flatMap(closed)),
  ];
  return MAY_MENTION.test(markdown) ? proseOf(markdown).flatMap(closed) : [];
}
