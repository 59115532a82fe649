export const id = 835;
export const ids = [835];
export const modules = {

/***/ 1835:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  blockersIn: () => (/* binding */ blockersIn),
  closedBy: () => (/* binding */ closedBy)
});

// EXTERNAL MODULE: ./node_modules/es-toolkit/dist/function/memoize.mjs
var memoize = __webpack_require__(9757);
// EXTERNAL MODULE: ./out/src/policy/references.js
var references = __webpack_require__(5728);
;// CONCATENATED MODULE: ./out/src/text/vocabulary.js

function words({ raw }) {
  return `\\b(?:${raw.join("").trim().split(/,\s+/).join("|")})\\b`;
}
const DEPENDS = words`
  depend(?:s|[ae]nt|ing)?[ _-]?(?:up)?on, depends, relies on, contingent on, dependency on, stacked on(?: top of)?,
  (?:blocked|gated)[ _-]?(?:by|on|until|behind), (?:on hold|deferred|hold off) (?:until|pending)`;
const NEEDS = words`requires?, needs?, assumes, awaiting, wait(?:s|ing)? (?:on|for|until), blocked, pending(?= ⟦)`;
const DEPENDENCY = words`dependenc(?:y|ies), deps, pre-?req(?:uisite)?s?, blockers?, blocking issues?`;
const FIRM = words`hard, direct, required, blocking(?= dep), upstream, internal, external, issue, task, execution`;
const WORK = words`
  work, implementation, testing, fix, feature(?: request)?, bug, refactor(?:ing)?, changes?, tasks?, issues?,
  tickets?, story, phase, PRs?, pull requests?, parts?, merge, merging, completion, landing, design`;
const START = words`
  do, start(?:ing)?, begin, proceed, implement, merge, land, tackle, work on, pick(?: this| it)? up, comes?, run, resume,
  makes sense, be (?:done|started|implemented|merged|completed|tackled|worked on|picked up|unblocked)`;
const CANNOT = words`can(?:no|')t, don't, shouldn't, (?:can|do|must|should) not, no point(?: in)?`;
const WHEN = words`once, after, when, as soon as`;
const CHANGE = words`
  add, adopt, build, bump, change, clean, convert, create, delete, document, drop, enable, expose, extend, finish,
  fix, make, migrate, move, port, re-?enable, refactor, regenerate, remove, rename, replace, revert, rewrite, switch,
  update, upgrade, use, wire, write`;
const ARTICLE = words`the, an?, this, these, it, its, our, all, every, any`;
const FINISH = words`do, merge, land, go in, finish, complete, fix, resolve, ship`;
const FINISHED = words`
  merged, landed, done, completed?, finished, closed, fixed, resolved, implemented, shipped, released, ready,
  in(?= ?(?:[,.]|$|we|place|first))`;
const FINISHES = words`merges?, lands?, ships?, closes, go(?:es)? in`;
const OPENER = words`
  note that, unfortunately, right now, for now, I think, all of, first, then, please, only, also, still, currently`;
const AUXILIARY = words`
  is, are, am, be, being, remains, will, must, should, can, has an?, ha(?:s|ve) to, needs? to, to, hard, also,
  still, now, currently, only, directly, strictly`;
const DOUBT = words`
  not, no, none, nothing, never, \w+n't, n/a, if, whether, unless, was, were, previously, formerly, originally,
  used to, maybe, might, ideally, optional(?:ly)?, soft, nice to have, example, e\.g`;
const RETRACTION = words`
  (?:not?|no longer) (?:an? |strictly |hard ){0,3}(?:block|requir|need|dep)\w*, optionally, nice[ -]to[ -]have,
  actually not?, be (?:stubbed|mocked|\w+ in parallel), (?:either|any) order, for (?:reference|context|information)`;
const WEAKENING = words`
  optional, soft, non-?blocking, no longer(?: an?| the)?(?: \w+)?, umbrella, meta-(?:issue|tracker)`;
const DROPPED = words`resolved, dropped, removed, lifted, waived`;
const COMMENT = words`can, could, may, should, must, it, we, only, same, after, later, uses, consumes, shares`;
const SUPPLIES = words`
  provides?, adds, creates, defines, introduces, (?:needed|required)(?! by), until, yet, without, blocks this,
  (?:this|we) (?:uses?|needs?|builds? on)`;
const REMARK = words`
  and, or, also, only, now, here, this, though, because, any ?more, blocked, requirement, enhancement, discussion`;
const INTERIM = words`
  for now, meanwhile, meantime, until, later, eventually, separately, follow[ -]?up, future, stub, placeholder,
  hard-?code`;
const RELATION = words`
  part of, parent, epic, child(?:ren)?, sub-?(?:issue|task)s?, split (?:from|out of), tracked (?:in|by),
  relate[sd], see, refs?, context, similar to, duplicates?(?= of| ⟦), builds on, follow[ -]?ups?, out of scope,
  closes, fixes, supersedes, replaces, (?:un)?block(?:s|ing), enables, (?:required|needed|used) by, dependents?,
  consumers?, downstream, (?:prerequisite|blocker|dependency) (?:for|of), before(?= ⟦), (?:in )?parallel, alongside,
  independent(?:ly)?, coordinates?, conflicts? with`;
const PREPOSITION = words`about, after, as, at, by, for, from, in, into, like, on, since, to, with`;
const CLAUSE = words`it, we, you, which, how, but, unlike, is, are, was, has, will, can, should`;
const OTHER_WORK = words`out of scope, non-goals, follow[ -]?ups?, future, next steps, sub-?issues, child issues`;

;// CONCATENATED MODULE: ./out/src/text/grammar.js


const { raw } = String;
const pattern = (source, flags = "") => new RegExp(source, `i${flags}`);
const anyOf = (...sources) => `(?:${sources.join("|")})`;
const MOST_STATEMENTS = 10;
const REACH = 300;
const REF = "\u27E6[^\u27E7]+\u27E7";
const WORD = `(?:(?!${PREPOSITION})[^ \u27E6]{1,40} )`;
const FILLER = raw`(?:[^\p{L}\d⟦]|${WORK}(?: [\d.]{1,9}| of| from)?|${FIRM}|\b(?:both|the|that|on|by)\b){0,12}`;
const REFS = raw`(?:(?:issue|PR)s? )?${REF}(?:(?:[ ,&+/]|and|issue|PR){1,7}${REF}){0,9}(?: \([^()⟦]{0,100}\))?`;
const THIS_TICKET = raw`(?:(?:issue )?this(?: ${WORK}| \w{1,20})?|it|we|I|(?:the |both |all )?${WORK})`;
const SUBJECT = `(?:${OPENER} ){0,2}(?:${THIS_TICKET}(?:'(?:s|re|m|ll))? )?(?:${AUXILIARY} ){0,4}`;
const LABEL = `(?:${FIRM} )?${DEPENDENCY}`;
const LANDS = `(?:${FINISHES}|(?:is|are|gets?|(?:has|have)(?: been)?) ${FINISHED})`;
const MUST_LAND = `(?:must|should|needs? to|ha(?:s|ve) to) (?:${FINISH}|be ${FINISHED})`;
const OTHER_WAIT = raw`wait\w* for ${REF} to (?!${anyOf("be ", "get ", "close", FINISH, CHANGE)})`;
const OBSTACLE = raw`blocked by(?<!\b(?:this|we)\b.{0,40}) [^⟦:]{1,100}(?<!${WORK}[ \d.]{0,9}) \(⟦`;
const FIRST = raw`(?:first|before (?:this|we|work|start(?:ing)?))\b`;
const CONDITION = `(?<!or )${WHEN} (?<refs>${REFS}) ${LANDS}`;
const INSTRUCTION = `${CHANGE}(?: up)? (?:${ARTICLE}|\u2400)`;
const grammar_form = (source, traits) => ({
  says: pattern(source, "g"),
  ...traits
});
const FORMS = [
  // Dependencies: the schema (#12)
  grammar_form(raw`${LABEL} ?(?::|\||[-–—] )`, { described: true }),
  // Blocked by the schema (#12)
  grammar_form(`(?!${OBSTACLE})${DEPENDS}`, { described: true }),
  // Requires #12
  grammar_form(raw`(?!${OTHER_WAIT})${NEEDS}|\bafter:`),
  // Do this after #12
  grammar_form(`${START}(?: this| it)?(?: only)? ${WHEN}`),
  // Cannot start until #12
  grammar_form(`(?:${CANNOT} ${START}|not possible) ${WORD}{0,2}(?:until|before|without)`),
  // Merge #12 first
  grammar_form(`${FINISH} (?<refs>${REFS}) ${FIRST}`),
  // #12 must be merged first
  grammar_form(`(?<refs>${REFS}) ${MUST_LAND} ${FIRST}`),
  // #12 blocks this
  grammar_form(`(?<refs>${REFS}) (?:blocks?|(?:is|are) (?:blocking|(?:required|needed) for)) this`),
  // #12 is a prerequisite
  grammar_form(raw`(?<refs>${REFS}) (?:is an?|are) ${LABEL}(?: (?:for|of) this|\W?$)`),
  // Once #12 is merged, remove the flag
  grammar_form(
    `${CONDITION},? (?:${SUBJECT}${START}|(?:we(?:'ll)? (?:${AUXILIARY} ){1,3}|please )?${INSTRUCTION})`,
    { partial: true }
  ),
  // Remove the flag once #12 is merged
  grammar_form(`(?<! and )${INSTRUCTION}[^\u27E6,]{0,100} ${CONDITION}`, { partial: true })
];
const DENIALS = [
  // No longer depends on #12
  raw`(?:\bnot?|n't)(?<!⟧[\w ']{1,20}) (?:longer |${AUXILIARY} ){0,2}(?:${DEPENDS}|${NEEDS}):? ${REFS}`,
  // #12 is not a blocker
  `${REFS} (?:is |are )?(?=no)${RETRACTION}(?! (?:for|of|on|by) (?!this))`,
  // The dependency on #12 was dropped
  `${DEPENDENCY} on ${REFS} ${WORD}{0,2}${DROPPED}|${DROPPED} (?:the )?${DEPENDENCY} on ${REFS}`
].map((source) => pattern(source, "g"));
const PLAIN_LEAD = pattern(
  raw`^${FILLER}(?:\bthe ${WORD}{1,5}(?:from|in|(?:added|introduced) by) ${FILLER})?(?<![a-z␀] \()$`,
  "u"
);
const DESCRIBED_LEAD = pattern(
  anyOf(
    // the API (#12)
    "[([]",
    // the API - #12
    " [-\u2013\u2014/] ",
    // User model: #12
    raw`\w \w+: `,
    // the schema #12
    raw`^\W*the ${WORD}{1,4}`,
    // types from #12
    raw`^\W*${WORD}{1,4}from `,
    // the parser's fix in #12
    `${WORK} in `
  ) + "(?:issue |PR )?$"
);
const FOREIGN_LEAD = pattern(anyOf(RELATION, DOUBT, CLAUSE, DEPENDS, raw`^(?:provides|next)\b`));
const OTHER_NEED = new RegExp(
  raw`^(?: ?⟦#\d⟧ (?!(?!priority)${WORD}{1,3}${WORK})|[^,;(]*⟧ (?=\w+ed\b))` + `(?!${PREPOSITION}|${FINISHED}|${FINISHES}|${WORK}|${CLAUSE}|and|first|be)[a-z]`
);
const NOT_IN_TITLE = `(?![ -](?!${anyOf(REMARK, PREPOSITION, CLAUSE, WHEN, DOUBT, WORK, DEPENDENCY, RELATION)})[a-z])`;
const OTHER_RELATION = RELATION + anyOf(`(?<=${PREPOSITION}| of)`, NOT_IN_TITLE);
const SET_OFF = "(?:^:|[(|]|[-\u2013\u2014] ) ?";
const FOREIGN_REMARK = pattern(
  anyOf(
    // #12 is related; #12 needs #34; #12 or #34
    raw`^ (?!${LANDS}|${MUST_LAND})(?:(?:is|was|has|will|can|should|or|if|bump|above|below)\b|${DEPENDS}|${NEEDS}|${OTHER_RELATION})`,
    // #12 (related), but not #12 (see #34)
    raw`${SET_OFF}(?!block(?:s this|ing\)))${OTHER_RELATION}(?![^()]{0,50}⟦)`,
    // #12 uses this; #12 must land before #34
    raw`(?:^ \w+s|${DEPENDS}|${NEEDS}|after) this|before ⟦|→|->`,
    // #12 (not needed)
    RETRACTION,
    // #12 (optional), but not #12 Make the name optional
    raw`${WEAKENING}(?<!\bmake [\w ]{1,60})${NOT_IN_TITLE}`,
    // #12 - resolved
    raw`${SET_OFF}(?:now |already )?${DROPPED}\W{0,9}$`
  )
);
const VAGUE_LABEL = /\bdep(?:s|endenc(?:y|ies))\b(?! on)/i;
const CONFIRMATION = raw`(?:(?<!this )${SUPPLIES}|(?<!\b(?:this|can|may) [\w ]{0,15})(?:${LANDS}|${MUST_LAND})(?! after| later))`;
const grammar_COMMENT = pattern(
  raw`^(?!.*${CONFIRMATION}).*(?:(?:^|[(|,;:]| [-–—]) ?(?!${WEAKENING})(?:${COMMENT}|${DOUBT})|\b(?:this|will|would)\b)`
);
const ENTRY = /((?:\([^()]{0,300}\)|(?! and | as well as )[^(),;])+)(?:[,;]? (?:and|as well as) |[,;]|$|(?=[()]))/gy;
const RUN = new RegExp(raw`${REF}(?:(?:[ &+/*_<>‹␀–]|issue|PR){1,5}${REF})*`, "i");
const SENTENCE_END = /(?<=(?<!e\.g)[.!?]) |; (?!⟦|[^()]{0,99}\))| [|·•] (?!⟦)|(?<=: [^:]{1,30}) (?=[A-Z]\w{1,20}(?: on| by)?:)/;
const CLAUSE_START = /[,:([|]| [-–—] | (?:and|but|so) /;
const IS_SUBJECT = pattern(`^(?:and |but )?${SUBJECT}$`);
const grammar_DOUBT = pattern(DOUBT);
const SECOND_HAND = /(?:["“]|⟧ ?[(:–—-] ?)$/;
const SOFTWARE = pattern(raw`\b(?:it|this (?!${WORK}|${AUXILIARY}|one)\w+(?: is)?) $`);
const GOES_AHEAD = pattern(`${INTERIM}|^${INSTRUCTION}[^\u27E6]*[.;] `);
const ANNOUNCEMENT = pattern(
  raw`(?:${DEPENDS}|${NEEDS}|${LABEL}(?: (?:/|&|and) \w+)?|(?:the following|these) (?:\w+ )?${MUST_LAND}(?: ${FIRST})?|must be ${FINISHED} first)` + raw`(?: (?:the following|these)(?: \w+){0,2})?(?: \([^()]{0,50}\))?[ :?]{0,9}$`
);
const EXPLAINED = pattern(
  raw`(?:${RELATION}(?: to| of)?|${DEPENDS}|${NEEDS}|${LABEL})[ :|]{1,3}${REFS}`,
  "g"
);
const referencesIn = (text) => text.match(/(?<=⟦)[^⟧]+/g) ?? [];
const namesAnother = (text) => text.replace(EXPLAINED, "").includes("\u27E6");
function isAboutThis(before, earlier = "") {
  const clause = before.split(CLAUSE_START).at(-1);
  if (grammar_DOUBT.test(before.split(" but ").at(-1)) || SECOND_HAND.test(before)) return false;
  if (!IS_SUBJECT.test(clause.replace(/^[^\w⟦]+/, ""))) return false;
  return /\bthis\b/i.test(clause) || !namesAnother(earlier + before);
}
function entriesOf(list, label, described) {
  const found = [];
  for (const { index, 1: entry = "" } of list.matchAll(ENTRY)) {
    const run = RUN.exec(entry);
    const lead = entry.slice(0, run?.index);
    const plain = lead.length < REACH && PLAIN_LEAD.test(lead);
    if (!plain && (!described || lead.length > REACH || FOREIGN_LEAD.test(lead))) break;
    if (!run) continue;
    const remark = entry.slice(run.index + run[0].length).slice(0, REACH);
    if (!plain && !DESCRIBED_LEAD.test(lead)) break;
    if (FOREIGN_REMARK.test(remark) || VAGUE_LABEL.test(label) && grammar_COMMENT.test(remark)) break;
    if (!described && OTHER_NEED.test(list.slice(index, index + REACH))) break;
    for (const reference of referencesIn(run[0])) found.push(reference);
  }
  return found;
}
function statedIn(line, isItem) {
  const forms = isItem || GOES_AHEAD.test(line) ? FORMS.filter(({ partial }) => !partial) : FORMS;
  let earlier = "";
  return line.split(SENTENCE_END).flatMap((sentence) => {
    const opening = earlier;
    if (isItem && earlier.length < REACH) earlier += `${sentence.slice(0, REACH)} `;
    if (!sentence.includes("\u27E6") || sentence.endsWith("?")) return [];
    return forms.flatMap(
      ({ says, described }) => [...sentence.matchAll(says)].slice(0, MOST_STATEMENTS).flatMap(({ index, 0: said, groups }) => {
        const before = sentence.slice(Math.max(0, index - REACH), index);
        if (!isAboutThis(before, opening)) return [];
        if (groups?.refs) return referencesIn(groups.refs);
        return entriesOf(sentence.slice(index + said.length), said, described && !SOFTWARE.test(before));
      })
    );
  });
}
const deniedIn = (line) => line.endsWith("?") ? [] : DENIALS.flatMap((denial) => line.match(denial) ?? []).flatMap(referencesIn);
function labelIn(line) {
  const last = line.slice(-REACH).split(SENTENCE_END).at(-1);
  const label = ANNOUNCEMENT.exec(last);
  return label && isAboutThis(last.slice(0, label.index)) ? label[0] : "";
}
function listedIn(line, label) {
  return entriesOf(line.split(/[.!?] /)[0], label, true);
}

// EXTERNAL MODULE: ./node_modules/es-toolkit/dist/math/sumBy.mjs
var sumBy = __webpack_require__(5085);
// EXTERNAL MODULE: ./node_modules/marked/lib/marked.esm.js
var marked_esm = __webpack_require__(8022);
;// CONCATENATED MODULE: ./out/src/text/prose.js




const OMITTED = "\u2400";
const MAX_DEPTH = 12;
const MAX_EMPHASIS_MARKS = 300;
const MAX_WORK = 2e5;
const WORK_PER_LINE = 10;
const ISSUE_URL = new RegExp(`^(?=http)${references/* REFERENCE */.gu}$`, "i");
const HIDING = "(del|s|strike|code|pre|blockquote)(?: [^<>]*)?>";
const HIDING_TAG = new RegExp(`<(/?)${HIDING}`, "gi");
const HIDDEN_HTML = new RegExp(`<!--[^]*?(?:-->|$)|<${HIDING}[^]*?(?:</\\1>|$)`, "gi");
const WRAPPED = /(?<=,|\b(?:not|longer|currently|is|be|and|on|by|this|after|until|requires|which|that))\n(?!\p{Lu}\p{Ll})|(?<=^#\d{1,9}|\S.{50}[^.\n])\n(?=[a-z])|\n(?=(?:on|upon|by|is|merges|lands)\b)/gmu;
class BoundedTokenizer extends marked_esm/* Tokenizer */._F {
  table(source) {
    const [table, header = "", , body = ""] = this.rules.block.table.exec(source) ?? [""];
    const rowLength = table.length / body.split("\n").length;
    const swells = header.split("|").length > rowLength || header.length > 10 * rowLength;
    return swells ? void 0 : super.table(source);
  }
}
class BoundedLexer extends marked_esm/* Lexer */.JG {
  #depth = 0;
  #workLeft = MAX_WORK;
  #affords(work) {
    if (work > this.#workLeft) return false;
    this.#workLeft -= work;
    return true;
  }
  #descend(read) {
    const tokens = ++this.#depth > MAX_DEPTH ? [] : read();
    this.#depth--;
    return tokens;
  }
  blockTokens(source, tokens = [], clipped) {
    const isRead = this.#depth === 0 || this.#affords(source.length + WORK_PER_LINE * source.split("\n").length);
    return this.#descend(() => isRead ? super.blockTokens(source, tokens, clipped) : []);
  }
  inlineTokens(source, tokens) {
    if (source.split(/\*+|_+|~+/).length > MAX_EMPHASIS_MARKS) return [];
    const read = this.#descend(() => super.inlineTokens(source, tokens));
    const addresses = (0,sumBy/* sumBy */.x)(
      read,
      (token) => token.type === "link" ? token.href.length : 0
    );
    if (!this.#affords(addresses)) read.length = 0;
    return read;
  }
}
function inline(tokens) {
  const words = tokens.map((token) => {
    if (token.type === "link" && ISSUE_URL.test(token.href)) return token.href;
    if (token.type === "link") return inline(token.tokens).replaceAll("#", OMITTED);
    if (["del", "codespan", "image"].includes(token.type)) return OMITTED;
    if (token.type === "br") return "\n";
    if ("tokens" in token && token.tokens) return inline(token.tokens);
    return token.type === "html" ? token.raw : "text" in token ? token.text.replaceAll("<", "\u2039") : "";
  });
  return words.join("");
}
function lines(kind, html) {
  return html.replace(HIDDEN_HTML, (hidden) => hidden.startsWith("<!") ? "" : OMITTED).replace(
    /<\/?([a-z]+)(?![a-z])[^<>]*>/gi,
    (_, tag) => /^(?:br|p|li|tr|summary)$/i.test(tag) ? "\n" : ""
  ).replaceAll("&amp;", "&").replace(/(?:[^\S\n]|&nbsp;)+/g, " ").replace(/ ?\n ?/g, "\n").replace(WRAPPED, " ").split("\n").flatMap((text) => text.trim() ? { kind, text: text.trim(), under: [] } : []);
}
function item({ tokens, checked }, step) {
  const all = blocks(tokens);
  if (checked || all[0]?.kind !== "text") return { kind: "aside", text: "", under: all };
  return { kind: "item", text: all[0].text, under: all.slice(1), step };
}
function blocks(tokens) {
  let hidden = false;
  return tokens.flatMap((token) => {
    const wasHidden = hidden;
    if (token.type === "html") for (const [, closes] of token.raw.matchAll(HIDING_TAG)) hidden = !closes;
    if (wasHidden) return [];
    switch (token.type) {
      case "heading":
        return lines("heading", inline(token.tokens));
      case "paragraph":
      case "text":
      case "html":
        return lines("text", inline([token]));
      case "list":
        return token.items.map((each, index) => item(each, token.start ? token.start + index : void 0));
      case "table":
        return [token.header, ...token.rows].flatMap((row) => lines("item", row.map((cell) => inline(cell.tokens)).join(" | "))).map((row, _, table) => ({ ...row, table }));
      case "blockquote": {
        const under = blocks(token.tokens);
        return /^\[![A-Z]+\]/i.test(token.text) ? under : [{ kind: "aside", text: "", under }];
      }
      case "code": {
        const unclosed = !token.codeBlockStyle && !/```|~~~/.test(token.raw.replace(/^.*/, ""));
        return unclosed ? [{ kind: "unclosed-fence", text: "", under: proseOf(token.text) }] : [];
      }
      default:
        return [];
    }
  });
}
function proseOf(markdown) {
  return blocks(new BoundedLexer({ ...(0,marked_esm/* getDefaults */.rV)(), tokenizer: new BoundedTokenizer() }).lex(markdown));
}

;// CONCATENATED MODULE: ./out/src/text/markdown.js






const { raw: markdown_raw } = String;
const MENTION = pattern(markdown_raw`(?<![\w./&-])${references/* REFERENCE */.gu}|(?<=\d/)#[1-9]\d{0,8}\b`, "g");
const MAY_MENTION = /(?:[#＃]|GH-|\/issues\/|\/pull\/)[\d０-９]/i;
const CLOSING = pattern(markdown_raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? (${references/* REFERENCE */.gu})`, "g");
const MAX_HEADER = 200;
const OPENS_WITH_REFERENCE = /^[^\w⟦]{0,9}(?:(?:issue|PR) )?⟦/i;
const ABOUT_OTHERS = pattern(markdown_raw`^\W*${OTHER_WORK}`);
function statedInRow(row, table) {
  if (!/^\W*this\b/i.test(row) && (table.length !== 2 || /^\d/.test(row))) return [];
  const headings = table[0].text.slice(0, MAX_HEADER).split("|");
  const cells = row.split("|");
  const fields = headings.map((heading, column) => `${heading.trim()}: ${cells[column]?.trim()}`).join(" | ");
  return namesAnother(fields) ? [] : statedIn(fields, true);
}
function blockersOf(lines, mark, label = "") {
  let elsewhere = false;
  return lines.flatMap(({ kind, text: typed, under, step = 0, table }) => {
    if (kind === "aside") return [];
    const text = mark(typed);
    const isItem = kind === "item" || OPENS_WITH_REFERENCE.test(text);
    const stated = statedIn(text, isItem || kind === "heading").concat(table ? statedInRow(text, table) : []);
    if (kind === "heading")
      elsewhere = stated.length === 0 && (ABOUT_OTHERS.test(text) || namesAnother(text));
    if (elsewhere) return [];
    const isEntry = label && kind !== "heading" && (isItem || /⟧\)\.?$/.test(text));
    const listed = isEntry && stated.length === 0 ? listedIn(text, label) : [];
    const ownLabel = labelIn(text);
    if (kind !== "item" && !isEntry) label = ownLabel;
    const nested = namesAnother(text) && !ownLabel ? [] : blockersOf(under, mark, ownLabel);
    const isEarlierStep = (reference) => Number(reference.slice(1)) < step;
    return [...listed, ...[...stated, ...nested].filter((reference) => !isEarlierStep(reference))];
  });
}
function blockersIn(markdown, repository, own) {
  if (!MAY_MENTION.test(markdown)) return [];
  const mark = (text) => text.replace(/[⟦⟧]/g, "").replaceAll("\u2019", "'").replace(/[！-～]/g, (wide) => wide.normalize("NFKC")).replace(MENTION, (mention) => {
    const reference = (0,references/* parseReference */.F2)(mention, repository);
    return reference === `#${own}` ? "this" : `\u27E6${reference}\u27E7`;
  });
  const lines = proseOf(markdown);
  const denials = ({ text, under }) => [...deniedIn(mark(text)), ...under.flatMap(denials)];
  const denied = new Set(lines.flatMap(denials));
  return [...new Set(blockersOf(lines, mark))].filter((reference) => !denied.has(reference));
}
const closingsIn = (0,memoize/* memoize */.B)((markdown) => {
  const closings = ({ kind, text, under }) => [
    ...[...text.matchAll(CLOSING)].map((match) => match[1]),
    ...kind === "unclosed-fence" ? [] : under.flatMap(closings)
  ];
  return MAY_MENTION.test(markdown) ? proseOf(markdown).flatMap(closings) : [];
});
function closedBy(markdown, repository) {
  return closingsIn(markdown).flatMap((mention) => (0,references/* parseReference */.F2)(mention, repository) ?? []);
}


/***/ })

};
