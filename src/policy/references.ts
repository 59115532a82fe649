/** Reads references to issues as people write them. Every pattern is bounded, so no text makes it slow. */

const NAME = String.raw`[\w.-]{1,100}/[\w.-]{1,100}`;
const NUMBER = String.raw`([1-9]\d{0,8})(?![a-z\d]|_+[a-z\d]|\.\d)`;
const URL = String.raw`https?://[^\s/]{1,100}/(${NAME})/(?:issues|pull)/${NUMBER}(?:[/?#][^\s,;)>]{0,100})?`;
const SHORT = String.raw`(?:(${NAME})?#|GH-)${NUMBER}`;
const REFERENCE = `(?:${URL}|${SHORT})`;

const WHOLE = new RegExp(`^${REFERENCE}$`, 'i');
const LINK = new RegExp(String.raw`\[[^\][\n]{0,200}\]\((${URL})\)`, 'gi');
const HIDDEN = /<!--[^]*?(?:-->|$)|(```|~~~)[^]*?(?:\1|$)|`[^`\n]{0,200}`|~~[^~\n]{0,500}~~/g;

const STYLE = /<\/?(?:b|i|em|strong)>|^[ \t]{0,3}(?:> ?){1,9}/gim;

const CLOSING = new RegExp(
  String.raw`(?<![a-z\d])(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?[ \t]{1,9}${REFERENCE}`,
  'gi',
);
const BLOCKING =
  /(?<!(?:\bnot|n['’]t|\bnever|\bno longer|\bnothing)[*_]{0,3} [*_]{0,3})(?<![a-z])(?:depends?[ -](?:up)?on|blocked[ -]by)(?![a-z])/gi;

const FILLER = String.raw`(?:[ \t*_:,;&+/([<|]|\b(?:and|both|issues?|tickets?|PRs?|pull requests?)\b){0,20}`;
const ASIDE = String.raw`[)\]>]?(?: \([^()#\n]{0,100}\)| [-–—] [^,;#\n]{1,100}(?=[,;]))?`;
const LEAD = /[ \t*_:–—-]{0,20}(?:the\b)?/iy;
const ANYWHERE = new RegExp(`(?<![\\w./-])${REFERENCE}`, 'i');
const GOES_ON = /^[\s*_]{0,20}(?:,|,? ?and)\s{0,20}$/i;
const IN_LINE = new RegExp(`${FILLER}${REFERENCE}${ASIDE}`, 'iy');
const LIST_ITEM = /^[ \t]{0,20}(?:[-*+]|\d{1,3}[.)])[ \t]/;

function referenceOf(match: RegExpMatchArray, repository: string): string {
  const name = (match[1] ?? match[3] ?? repository).toLowerCase();
  return `${name === repository.toLowerCase() ? '' : name}#${match[2] ?? match[4]}`;
}

/** `12`, `#12`, `owner/name#12` or a URL, as `#12` in this repository and `owner/name#12` in another. */
export function parseReference(text: string, repository: string): string | undefined {
  const match = WHOLE.exec(/^\d/.test(text) && !text.includes('/') ? `#${text}` : text);
  return match ? referenceOf(match, repository) : undefined;
}

/** The numbers among references that are in this repository. */
export function localNumbers(references: string[]): number[] {
  return references
    .filter((reference) => reference.startsWith('#'))
    .map((reference) => Number(reference.slice(1)));
}

/** What a reader sees as prose: no code, no HTML comment, nothing struck out, and a link as its target. */
function prose(markdown: string): string {
  return markdown.replace(HIDDEN, '…').replace(LINK, '$1').replace(STYLE, '').replaceAll('\u00a0', ' ');
}

/** What a pull request's text says that it closes. */
export function closedBy(markdown: string, repository: string): string[] {
  return [...prose(markdown).matchAll(CLOSING)].map((match) => referenceOf(match, repository));
}

export const MAX_BLOCKERS = 50;

/** What follows "depends on" or "blocked by": in that line or, when the line ends there, in the list below. */
export function blockersIn(markdown: string, repository: string): string[] {
  const found = new Set<string>();
  const take = (line: string, from: number): number => {
    let end = from;
    IN_LINE.lastIndex = from;
    for (let match; (match = IN_LINE.exec(line)); end = IN_LINE.lastIndex)
      found.add(referenceOf(match, repository));
    return end;
  };

  let below: 'heading' | 'list' | undefined;
  for (const line of prose(markdown).split(/\r\n?|\n/)) {
    if (line.trim() === '') continue;
    if (below && LIST_ITEM.test(line)) {
      take(line, Math.max(0, line.search(ANYWHERE)));
      below = 'list';
    } else if (below !== 'list' || !/^\s/.test(line)) {
      // An issue form puts the answer on a line of its own under the question.
      const end = below === 'heading' ? take(line, 0) : 0;
      if (end === 0 || !(line.slice(end).trim() === '' || GOES_ON.test(line.slice(end)))) below = undefined;
    }
    for (const { index, 0: words } of line.matchAll(BLOCKING)) {
      LEAD.lastIndex = index + words.length;
      LEAD.test(line);
      const end = take(line, LEAD.lastIndex);
      const rest = line.slice(end, end + 50);
      if (end === LEAD.lastIndex ? rest.trim() === '' : GOES_ON.test(rest)) below = 'heading';
    }
  }
  return [...found].slice(0, MAX_BLOCKERS);
}
