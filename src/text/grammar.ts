/**
 * The sentences that say what a ticket waits for. Each is a subject that is this ticket, one of `FORMS`, and a list of
 * entries. In the text each reference is written ⟦#12⟧, and the ticket's own is "this".
 */
import * as W from './vocabulary.js';

const { raw } = String;
export const pattern = (source: string, flags = ''): RegExp => new RegExp(source, `i${flags}`);
const anyOf = (...sources: string[]): string => `(?:${sources.join('|')})`;

/** With these limits, and bounds on the patterns' repetitions, the time is linear in the text's length. */
const MOST_STATEMENTS = 10;
const REACH = 300;

const REF = '⟦[^⟧]+⟧';
const WORD = `(?:(?!${W.PREPOSITION})[^ ⟦]{1,40} )`;
/** What adds nothing to a reference: "the upstream issue", "completion of", "Task 3 (". */
const FILLER = raw`(?:[^\p{L}\d⟦]|${W.WORK}(?: [\d.]{1,9}| of| from)?|${W.FIRM}|\b(?:both|the|that|on|by)\b){0,12}`;
const REFS = raw`(?:(?:issue|PR)s? )?${REF}(?:(?:[ ,&+/]|and|issue|PR){1,7}${REF}){0,9}(?: \([^()⟦]{0,100}\))?`;

const THIS_TICKET = raw`(?:(?:issue )?this(?: ${W.WORK}| \w{1,20})?|it|we|I|(?:the |both |all )?${W.WORK})`;
/** Any part may be missing: "Note that this is still", "We're", "Currently". */
const SUBJECT = `(?:${W.OPENER} ){0,2}(?:${THIS_TICKET}(?:'(?:s|re|m|ll))? )?(?:${W.AUXILIARY} ){0,4}`;
const LABEL = `(?:${W.FIRM} )?${W.DEPENDENCY}`;
const LANDS = `(?:${W.FINISHES}|(?:is|are|gets?|(?:has|have)(?: been)?) ${W.FINISHED})`;
const MUST_LAND = `(?:must|should|needs? to|ha(?:s|ve) to) (?:${W.FINISH}|be ${W.FINISHED})`;
/** "Wait for #2 to appear" is a step in reproducing a bug. */
const OTHER_WAIT = raw`wait\w* for ${REF} to (?!${anyOf('be ', 'get ', 'close', W.FINISH, W.CHANGE)})`;
/** "Blocked by CORS (#12)" is a symptom, unless this ticket is what is blocked, or work is what blocks. */
const OBSTACLE = raw`blocked by(?<!\b(?:this|we)\b.{0,40}) [^⟦:]{1,100}(?<!${W.WORK}[ \d.]{0,9}) \(⟦`;
const FIRST = raw`(?:first|before (?:this|we|work|start(?:ing)?))\b`;
const CONDITION = `(?<!or )${W.WHEN} (?<refs>${REFS}) ${LANDS}`;
/** The article tells "build the page" from "build fails". */
const INSTRUCTION = `${W.CHANGE}(?: up)? (?:${W.ARTICLE}|␀)`;

interface Form {
  says: RegExp;
  /** Its entries may be described in any words. Otherwise the reference itself must be what is needed. */
  described?: boolean;
  /** It may be about one step of the ticket, and so counts only in a paragraph that offers no way round. */
  partial?: boolean;
}

const form = (source: string, traits?: Omit<Form, 'says'>): Form => ({
  says: pattern(source, 'g'),
  ...traits,
});

/** A form's blockers are its group `refs`, or else the list that follows it. */
const FORMS = [
  // Dependencies: the schema (#12)
  form(raw`${LABEL} ?(?::|\||[-–—] )`, { described: true }),
  // Blocked by the schema (#12)
  form(`(?!${OBSTACLE})${W.DEPENDS}`, { described: true }),
  // Requires #12
  form(raw`(?!${OTHER_WAIT})${W.NEEDS}|\bafter:`),
  // Do this after #12
  form(`${W.START}(?: this| it)?(?: only)? ${W.WHEN}`),
  // Cannot start until #12
  form(`(?:${W.CANNOT} ${W.START}|not possible) ${WORD}{0,2}(?:until|before|without)`),
  // Merge #12 first
  form(`${W.FINISH} (?<refs>${REFS}) ${FIRST}`),
  // #12 must be merged first
  form(`(?<refs>${REFS}) ${MUST_LAND} ${FIRST}`),
  // #12 blocks this
  form(`(?<refs>${REFS}) (?:blocks?|(?:is|are) (?:blocking|(?:required|needed) for)) this`),
  // #12 is a prerequisite
  form(raw`(?<refs>${REFS}) (?:is an?|are) ${LABEL}(?: (?:for|of) this|\W?$)`),
  // Once #12 is merged, remove the flag
  form(
    `${CONDITION},? (?:${SUBJECT}${W.START}|(?:we(?:'ll)? (?:${W.AUXILIARY} ){1,3}|please )?${INSTRUCTION})`,
    { partial: true },
  ),
  // Remove the flag once #12 is merged
  form(`(?<! and )${INSTRUCTION}[^⟦,]{0,100} ${CONDITION}`, { partial: true }),
];

/** What a text denies of this ticket anywhere is in doubt everywhere. */
const DENIALS = [
  // No longer depends on #12
  raw`(?:\bnot?|n't)(?<!⟧[\w ']{1,20}) (?:longer |${W.AUXILIARY} ){0,2}(?:${W.DEPENDS}|${W.NEEDS}):? ${REFS}`,
  // #12 is not a blocker
  `${REFS} (?:is |are )?(?=no)${W.RETRACTION}(?! (?:for|of|on|by) (?!this))`,
  // The dependency on #12 was dropped
  `${W.DEPENDENCY} on ${REFS} ${WORD}{0,2}${W.DROPPED}|${W.DROPPED} (?:the )?${W.DEPENDENCY} on ${REFS}`,
].map((source) => pattern(source, 'g'));

/** How an entry may lead up to its reference: "PR #12", "the parser from #12". Not "testing (#12)". */
const PLAIN_LEAD = pattern(
  raw`^${FILLER}(?:\bthe ${WORD}{1,5}(?:from|in|(?:added|introduced) by) ${FILLER})?(?<![a-z␀] \()$`,
  'u',
);
/** How it may do so where entries can be described. */
const DESCRIBED_LEAD = pattern(
  anyOf(
    // the API (#12)
    '[([]',
    // the API - #12
    ' [-–—/] ',
    // User model: #12
    raw`\w \w+: `,
    // the schema #12
    raw`^\W*the ${WORD}{1,4}`,
    // types from #12
    raw`^\W*${WORD}{1,4}from `,
    // the parser's fix in #12
    `${W.WORK} in `,
  ) + '(?:issue |PR )?$',
);
/** What leads up to a reference that is no entry of the list: "related to #12", "which #12". */
const FOREIGN_LEAD = pattern(anyOf(W.RELATION, W.DOUBT, W.CLAUSE, W.DEPENDS, raw`^(?:provides|next)\b`));
/** After "needs", the next word can show that it is not the landing that is needed: "#1 priority", "#12 reverted". */
const OTHER_NEED = new RegExp(
  raw`^(?: ?⟦#\d⟧ (?!(?!priority)${WORD}{1,3}${W.WORK})|[^,;(]*⟧ (?=\w+ed\b))` +
    `(?!${W.PREPOSITION}|${W.FINISHED}|${W.FINISHES}|${W.WORK}|${W.CLAUSE}|and|first|be)[a-z]`,
);
/** The word before this describes no noun: "(optional for now)" and "(parent epic)", but not "optional field". */
const NOT_IN_TITLE = `(?![ -](?!${anyOf(W.REMARK, W.PREPOSITION, W.CLAUSE, W.WHEN, W.DOUBT, W.WORK, W.DEPENDENCY, W.RELATION)})[a-z])`;
/** One that ends in a preposition, as "builds on" does, describes no noun either. */
const OTHER_RELATION = W.RELATION + anyOf(`(?<=${W.PREPOSITION}| of)`, NOT_IN_TITLE);
/** A bracket, a cell or a dash sets a remark off from its reference. */
const SET_OFF = '(?:^:|[(|]|[-–—] ) ?';
/** What follows a reference and makes it something else than a blocker. */
const FOREIGN_REMARK = pattern(
  anyOf(
    // #12 is related; #12 needs #34; #12 or #34
    raw`^ (?!${LANDS}|${MUST_LAND})(?:(?:is|was|has|will|can|should|or|if|bump|above|below)\b|${W.DEPENDS}|${W.NEEDS}|${OTHER_RELATION})`,
    // #12 (related), but not #12 (see #34)
    raw`${SET_OFF}(?!block(?:s this|ing\)))${OTHER_RELATION}(?![^()]{0,50}⟦)`,
    // #12 uses this; #12 must land before #34
    raw`(?:^ \w+s|${W.DEPENDS}|${W.NEEDS}|after) this|before ⟦|→|->`,
    // #12 (not needed)
    W.RETRACTION,
    // #12 (optional), but not #12 Make the name optional
    raw`${W.WEAKENING}(?<!\bmake [\w ]{1,60})${NOT_IN_TITLE}`,
    // #12 - resolved
    raw`${SET_OFF}(?:now |already )?${W.DROPPED}\W{0,9}$`,
  ),
);
/** Under "Dependencies" people list work in any relation. There, a remark must be a title or confirm the need. */
const VAGUE_LABEL = /\bdep(?:s|endenc(?:y|ies))\b(?! on)/i;
const CONFIRMATION = raw`(?:(?<!this )${W.SUPPLIES}|(?<!\b(?:this|can|may) [\w ]{0,15})(?:${LANDS}|${MUST_LAND})(?! after| later))`;
const COMMENT = pattern(
  raw`^(?!.*${CONFIRMATION}).*(?:(?:^|[(|,;:]| [-–—]) ?(?!${W.WEAKENING})(?:${W.COMMENT}|${W.DOUBT})|\b(?:this|will|would)\b)`,
);

/** Up to a comma or an "and". A remark in brackets is taken whole. */
const ENTRY =
  /((?:\([^()]{0,300}\)|(?! and | as well as )[^(),;])+)(?:[,;]? (?:and|as well as) |[,;]|$|(?=[()]))/gy;
const RUN = new RegExp(raw`${REF}(?:(?:[ &+/*_<>‹␀–]|issue|PR){1,5}${REF})*`, 'i');

/** A full stop, or the start of another field, as in "Size: M Depends on: #12". */
const SENTENCE_END =
  /(?<=(?<!e\.g)[.!?]) |; (?!⟦|[^()]{0,99}\))| [|·•] (?!⟦)|(?<=: [^:]{1,30}) (?=[A-Z]\w{1,20}(?: on| by)?:)/;
const CLAUSE_START = /[,:([|]| [-–—] | (?:and|but|so) /;
const IS_SUBJECT = pattern(`^(?:and |but )?${SUBJECT}$`);
const DOUBT = pattern(W.DOUBT);
/** What comes next is quoted, or is a remark on the reference before it. */
const SECOND_HAND = /(?:["“]|⟧ ?[(:–—-] ?)$/;
/** "It depends on the locale (#12)" and "this test depends on the clock (#12)" describe a bug. */
const SOFTWARE = pattern(raw`\b(?:it|this (?!${W.WORK}|${W.AUXILIARY}|one)\w+(?: is)?) $`);
/** The line offers a way round, or gives an instruction that is complete before any reference. */
const GOES_AHEAD = pattern(`${W.INTERIM}|^${INSTRUCTION}[^⟦]*[.;] `);

/** A line that ends in "Dependencies", "depends on these issues:" or "the following must land first:". */
const ANNOUNCEMENT = pattern(
  raw`(?:${W.DEPENDS}|${W.NEEDS}|${LABEL}(?: (?:/|&|and) \w+)?|(?:the following|these) (?:\w+ )?${MUST_LAND}(?: ${FIRST})?|must be ${W.FINISHED} first)` +
    raw`(?: (?:the following|these)(?: \w+){0,2})?(?: \([^()]{0,50}\))?[ :?]{0,9}$`,
);
/** References whose relation to this ticket is stated: "part of #12". */
const EXPLAINED = pattern(
  raw`(?:${W.RELATION}(?: to| of)?|${W.DEPENDS}|${W.NEEDS}|${LABEL})[ :|]{1,3}${REFS}`,
  'g',
);

const referencesIn = (text: string): string[] => text.match(/(?<=⟦)[^⟧]+/g) ?? [];

/** Whether the text names a ticket and gives it no relation to this one. What follows may then be about that ticket. */
export const namesAnother = (text: string): boolean => text.replace(EXPLAINED, '').includes('⟦');

/** Whether these words, which open a sentence, leave this ticket as the one that waits, and do not deny it. */
function isAboutThis(before: string, earlier = ''): boolean {
  const clause = before.split(CLAUSE_START).at(-1)!;
  if (DOUBT.test(before.split(' but ').at(-1)!) || SECOND_HAND.test(before)) return false;
  if (!IS_SUBJECT.test(clause.replace(/^[^\w⟦]+/, ''))) return false;
  return /\bthis\b/i.test(clause) || !namesAnother(earlier + before);
}

/** The references in a list such as "#12 (the schema) and the API from #34", as far as it is one. */
function entriesOf(list: string, label: string, described?: boolean): string[] {
  const found: string[] = [];
  for (const { index, 1: entry = '' } of list.matchAll(ENTRY)) {
    const run = RUN.exec(entry);
    const lead = entry.slice(0, run?.index);
    const plain = lead.length < REACH && PLAIN_LEAD.test(lead);
    if (!plain && (!described || lead.length > REACH || FOREIGN_LEAD.test(lead))) break;
    if (!run) continue;
    const remark = entry.slice(run.index + run[0].length).slice(0, REACH);
    if (!plain && !DESCRIBED_LEAD.test(lead)) break;
    if (FOREIGN_REMARK.test(remark) || (VAGUE_LABEL.test(label) && COMMENT.test(remark))) break;
    if (!described && OTHER_NEED.test(list.slice(index, index + REACH))) break;
    for (const reference of referencesIn(run[0])) found.push(reference);
  }
  return found;
}

/** The blockers that a line states. An item of a list that opens with another ticket is about that one throughout. */
export function statedIn(line: string, isItem: boolean): string[] {
  const forms = isItem || GOES_AHEAD.test(line) ? FORMS.filter(({ partial }) => !partial) : FORMS;
  let earlier = '';
  return line.split(SENTENCE_END).flatMap((sentence) => {
    const opening = earlier;
    if (isItem && earlier.length < REACH) earlier += `${sentence.slice(0, REACH)} `;
    if (!sentence.includes('⟦') || sentence.endsWith('?')) return [];
    return forms.flatMap(({ says, described }) =>
      [...sentence.matchAll(says)].slice(0, MOST_STATEMENTS).flatMap(({ index, 0: said, groups }) => {
        const before = sentence.slice(Math.max(0, index - REACH), index);
        if (!isAboutThis(before, opening)) return [];
        if (groups?.refs) return referencesIn(groups.refs);
        return entriesOf(sentence.slice(index + said.length), said, described && !SOFTWARE.test(before));
      }),
    );
  });
}

export const deniedIn = (line: string): string[] =>
  line.endsWith('?') ? [] : DENIALS.flatMap((denial) => line.match(denial) ?? []).flatMap(referencesIn);

/** The words with which the line announces a list of blockers, such as "Blocked by:", or none. */
export function labelIn(line: string): string {
  const last = line.slice(-REACH).split(SENTENCE_END).at(-1)!;
  const label = ANNOUNCEMENT.exec(last);
  return label && isAboutThis(last.slice(0, label.index)) ? label[0] : '';
}

/** The blockers in a line that stands under such an announcement. */
export function listedIn(line: string, label: string): string[] {
  return entriesOf(line.split(/[.!?] /)[0]!, label, true);
}
