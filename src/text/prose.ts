/** Turns Markdown into the lines of prose that a reader sees. */
import { sumBy } from 'es-toolkit';
import { getDefaults, Lexer, type MarkedToken, type Token, Tokenizer, type Tokens } from 'marked';
import { REFERENCE } from '../policy/references.js';

export interface Line {
  /** `aside` is text that its writer does not assert now: a quotation or a ticked box. */
  kind: 'heading' | 'text' | 'item' | 'aside' | 'unclosed-fence';
  text: string;
  /** The lines nested in this one. */
  under: Line[];
  /** The number of an item in a numbered list. */
  step?: number;
  /** The table that the line is a row of, from its header on. */
  table?: Line[];
}

/** Stands for code and for what is struck out, so that the words on either side do not meet. */
const OMITTED = '␀';

const MAX_DEPTH = 12;
const MAX_EMPHASIS_MARKS = 300;
/** How many characters of nested blocks and of links' addresses are read: three times the longest text that GitHub takes. */
const MAX_WORK = 200_000;
const WORK_PER_LINE = 10;
const ISSUE_URL = new RegExp(`^(?=http)${REFERENCE}$`, 'i');
const HIDING = '(del|s|strike|code|pre|blockquote)(?: [^<>]*)?>';
const HIDING_TAG = new RegExp(`<(/?)${HIDING}`, 'gi');
const HIDDEN_HTML = new RegExp(`<!--[^]*?(?:-->|$)|<${HIDING}[^]*?(?:</\\1>|$)`, 'gi');
const WRAPPED =
  /(?<=,|\b(?:not|longer|currently|is|be|and|on|by|this|after|until|requires|which|that))\n(?!\p{Lu}\p{Ll})|(?<=^#\d{1,9}|\S.{50}[^.\n])\n(?=[a-z])|\n(?=(?:on|upon|by|is|merges|lands)\b)/gmu;

/** Every row is filled up to the header's width, and read beside it. A table that would swell by that is left as text. */
class BoundedTokenizer extends Tokenizer {
  override table(source: string): Tokens.Table | undefined {
    const [table, header = '', , body = ''] = this.rules.block.table.exec(source) ?? [''];
    const rowLength = table.length / body.split('\n').length;
    const swells = header.split('|').length > rowLength || header.length > 10 * rowLength;
    return swells ? undefined : super.table(source);
  }
}

/**
 * Leaves out what marked is slow on. It reads a nested block again at every level, until the stack overflows, searches
 * a whole paragraph for the partner of each emphasis mark, and repeats a defined address wherever it is used.
 */
class BoundedLexer extends Lexer {
  #depth = 0;
  #workLeft = MAX_WORK;

  #affords(work: number): boolean {
    if (work > this.#workLeft) return false;
    this.#workLeft -= work;
    return true;
  }

  #descend<T>(read: () => T[]): T[] {
    const tokens = ++this.#depth > MAX_DEPTH ? [] : read();
    this.#depth--;
    return tokens;
  }

  override blockTokens(source: string, tokens: Token[] = [], clipped?: boolean): never {
    const isRead =
      this.#depth === 0 || this.#affords(source.length + WORK_PER_LINE * source.split('\n').length);
    return this.#descend(() => (isRead ? super.blockTokens(source, tokens, clipped) : [])) as never;
  }

  override inlineTokens(source: string, tokens?: Token[]): Token[] {
    if (source.split(/\*+|_+|~+/).length > MAX_EMPHASIS_MARKS) return [];
    const read = this.#descend(() => super.inlineTokens(source, tokens));
    const addresses = sumBy(read as MarkedToken[], (token) =>
      token.type === 'link' ? token.href.length : 0,
    );
    // marked keeps the list that it passed in, so that one is emptied.
    if (!this.#affords(addresses)) read.length = 0;
    return read;
  }
}

function inline(tokens: Token[]): string {
  const words = (tokens as MarkedToken[]).map((token) => {
    if (token.type === 'link' && ISSUE_URL.test(token.href)) return token.href;
    if (token.type === 'link') return inline(token.tokens).replaceAll('#', OMITTED);
    if (['del', 'codespan', 'image'].includes(token.type)) return OMITTED;
    if (token.type === 'br') return '\n';
    if ('tokens' in token && token.tokens) return inline(token.tokens);
    return token.type === 'html' ? token.raw : 'text' in token ? token.text.replaceAll('<', '‹') : '';
  });
  return words.join('');
}

/** marked leaves HTML as it was typed. */
function lines(kind: Line['kind'], html: string): Line[] {
  return html
    .replace(HIDDEN_HTML, (hidden) => (hidden.startsWith('<!') ? '' : OMITTED))
    .replace(/<\/?([a-z]+)(?![a-z])[^<>]*>/gi, (_, tag: string) =>
      /^(?:br|p|li|tr|summary)$/i.test(tag) ? '\n' : '',
    )
    .replaceAll('&amp;', '&')
    .replace(/(?:[^\S\n]|&nbsp;)+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(WRAPPED, ' ')
    .split('\n')
    .flatMap((text) => (text.trim() ? { kind, text: text.trim(), under: [] } : []));
}

function item({ tokens, checked }: Tokens.ListItem, step?: number): Line {
  const all = blocks(tokens);
  if (checked || all[0]?.kind !== 'text') return { kind: 'aside', text: '', under: all };
  return { kind: 'item', text: all[0].text, under: all.slice(1), step };
}

function blocks(tokens: Token[]): Line[] {
  let hidden = false;
  return (tokens as MarkedToken[]).flatMap((token): Line[] => {
    // An HTML element that holds blank lines is one token for each of its tags, with Markdown between them.
    const wasHidden = hidden;
    if (token.type === 'html') for (const [, closes] of token.raw.matchAll(HIDING_TAG)) hidden = !closes;
    if (wasHidden) return [];
    switch (token.type) {
      case 'heading':
        return lines('heading', inline(token.tokens));
      case 'paragraph':
      case 'text':
      case 'html':
        return lines('text', inline([token]));
      case 'list':
        return token.items.map((each, index) => item(each, token.start ? token.start + index : undefined));
      case 'table':
        return [token.header, ...token.rows]
          .flatMap((row) => lines('item', row.map((cell) => inline(cell.tokens)).join(' | ')))
          .map((row, _, table) => ({ ...row, table }));
      case 'blockquote': {
        // An alert, such as `> [!NOTE]`, is the writer's own word.
        const under = blocks(token.tokens);
        return /^\[![A-Z]+\]/i.test(token.text) ? under : [{ kind: 'aside', text: '', under }];
      }
      case 'code': {
        const unclosed = !token.codeBlockStyle && !/```|~~~/.test(token.raw.replace(/^.*/, ''));
        return unclosed ? [{ kind: 'unclosed-fence', text: '', under: proseOf(token.text) }] : [];
      }
      default:
        return [];
    }
  });
}

export function proseOf(markdown: string): Line[] {
  return blocks(new BoundedLexer({ ...getDefaults(), tokenizer: new BoundedTokenizer() }).lex(markdown));
}
