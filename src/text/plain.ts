/** A log needs a login and expires, and a comment does neither. So a headline keeps only what is known to be harmless. */

export const GAP = '…';

const { raw } = String;

/** The pairs of letters that make up 97% of those in technical English. Of random pairs, most are not among them. */
const USUAL_PAIR = new RegExp(
  'a[bcdfgiklmnprstuvwxy]|b[aeijlorsuy]|c[acehiklmorstu]|d[adeijlorstuy]|e[a-gil-y]|f[aefilorstuy]|g[aeghilnorsu]|' +
    'h[aeiortu]|i[a-glmnoprstvxz]|j[esu]|k[eins]|l[adefilopstuvy]|m[abeimopsu]|n[acdefgiklnopstuvy]|o[a-dfgik-pr-w]|' +
    'p[aehiloprstuy]|qu|r[ac-gik-pr-vy]|s[acefhiklmopstuwy]|t[acdefhilmoprstuwy]|u[a-gilmnprst]|v[aeio]|' +
    'w[aehinors]|x[ceipt]|y[eimnopst]|z[ei]',
  'i',
);
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;
/** Short words and abbreviations that code is full of, and that would pass for random letters. */
const FAMILIAR =
  /^(?:a[st]|b[ey]|[dgnt]o|i[dfnost]|o[fnrs]|u[ip]|db|md|py|r[bs]|[cm]?[jt]sx?|p?npm|json|ya?ml|html|xml|svg|fn|https?|sql|[pt]kg|tmp|src|cpp|cmd|www|aws|[cjs]dk|utf)$/i;
/** A time, a date, an IP address, a version, a place in a file, a width in bits, an error code. */
const FIGURE =
  /(?<!\d)(?:(?:20\d\d-?[01]\d-?[0-3]\d|\d\d?:\d\d:\d\d)(?:T[\d:.-]{8,12}Z?)?|v?\d{1,3}(?:\.\d{1,3}){1,3}|(?<=[a-z]{3}|Int)(?:8|16|32|64|256)|\b[A-Z]{1,3}\d{3,4}\b)(?!\d)|[:(,]\d{1,5}\b|@v?\d{1,3}(?:\.\d{1,3}){0,2}$/g;
/** An e-mail address, a login, a long number or hash, or what is left of a key that its owner has masked. */
const PERSONAL = /\w@|\d{8}|[\da-f]{10}|(?:\d\W{0,2}){9}|\w\*{3}|\*{3}\w/;

/**
 * What is long enough to be a secret has to read as words: a term, each step of a path and each name in it.
 * Judged only together, the words would outweigh a secret among them.
 */
const PARTS: [part: RegExp, lettersPerOddity: number][] = [
  [/.{8,}/g, 4],
  [/[^/.]{8,}/g, 4.5],
  [/[A-Za-z\d]{10,}/g, 8],
];

/** Whatever an address has besides its host can be a secret. A password may hold a slash, and a path an `@`. */
const LINK =
  /\b(?!file:)([a-z][a-z\d+]{1,20}:\/\/)(?:(?![\w.-]+\.[a-z]{2,}(?::\d+)?\/)\S*@)?([\w.:…-]*)([/?#]\S+?(?=["'`>)\].,]*(?:\s|$)))?/gi;
const DIGIT_GROUPS = /\+?\(?\b\d{3,6}\)?(?: \d{3,6}){2,}\b/g;
/** A key as a list of its bytes, in hex or decimal. */
const BYTES = /\b(?:0x)?[\da-f]{1,3}(?:(?:, ?| )(?:0x)?[\da-f]{1,3}\b){5,}/gi;
/** Keys that people type come in groups of one length, each too short to be judged alone. */
const GROUPS = [3, 4, 5, 6, 7]
  .map((size) => raw`(?:\b|(?<= -\w))[a-z\d]{${size}}(?:[ -][a-z\d]{${size}}\b){${size > 3 ? 2 : 3},}`)
  .join('|');
/** A small number among words, as in "200 but got 404". */
const CODE = /(?<![^ ])\d{3}(?![^ ])/g;

const PASSWORD = 'pass(?:word|wd|phrase|code)';
const KEY = '(?<!unexpected )token|key|secret|bearer';
/** These have other senses, and name a secret only before a sign. */
const OTHER_NAME = 'credentials?|session|signature|(?<![a-z])(?:auth|pwd|pin)|_pass';
/** As in `key: `, `key provided: `, `"key": `, `key is ` and `key '`. */
const SIGN = raw`(?:[_-]\w{1,20})?(?:(?: [a-z]{1,12}){0,2}["'\]]{0,2} ?(?:=>|[:=](?!:)) ?|(?: (?:for|of) \S{1,40})? (?:is|was) | (?=["'\x60]))`;
/** The words with which a sentence goes on about a secret, and does not give it. */
const PROSE = raw`(?:a|an|and|are|as|at|by|can|cannot|could|does|for|found|from|has|in|is|may|must|no|not|of|on|or|that|the|to|was|with|${
  'authentication|bad|belongs|count|denied|empty|environment|error|exchange|expired|failed|file|format|header|incorrect|invalid|lacks|' +
  'limit|maximum|missing|null|provided|rate|rejected|reported|required|revoked|set|too|undefined|usage|verification'
})(?![^\s.,:;)])`;
const QUOTED = raw`"[^"]*"?|'[^']*'?|\x60[^\x60]*\x60?`;
const valueAfter = (lead: string, value: string): RegExp =>
  new RegExp(raw`(${lead})(?!${PROSE}|\W+(?:\s|$))(?:${QUOTED}|${value})`, 'gi');
/** What follows such a name is a secret even if it reads as a word. A password or a header can be several. */
const NAMED_VALUES = [
  valueAfter(`(?:${PASSWORD}|cookie|authorization)${SIGN}`, raw`.+?(?=[.,] |$)`),
  valueAfter(
    `(?:${PASSWORD}|${KEY})(?:${SIGN}| )|(?:${OTHER_NAME})${SIGN}`,
    raw`(?:${GROUPS}|[^\s:=])\S*?(?=[.,;:]?(?:\s|$))`,
  ),
];

/** Parts a name from its value or its arguments, and the members of JSON. */
const JOINT = /(\s+|(?<=[a-z]{4})[([]|(?<=[a-z]{3}|[A-Z]{3})=|(?<=[a-z]{4})\||":|,(?=")|:\/\/)/;
const PUNCTUATED = /^([\s"'`([{<]*)(.*?)([\s"'`)\]}>.,:;]*)$/;
const FILE_NAME = /[/\\][\w.-]+\.[a-z]{1,5}\b[^/\\]*$/;

/** Counts what words and names have little of: digits, symbols, stray letters and unusual pairs of letters. */
function oddities(text: string): number {
  const inWords = (text.match(WORD) ?? [])
    .filter((word) => !FAMILIAR.test(word))
    .map((word) => {
      const unusual = [...word.slice(1)].filter((letter, at) => !USUAL_PAIR.test(word[at] + letter));
      return unusual.length + Number(word.length < 3);
    });
  return inWords.reduce(
    (sum, count) => sum + count,
    text.match(/\b\d{1,5}\b|[\d!#$%^&*+~?=|;,@<>(){}[\]]/g)?.length ?? 0,
  );
}

function isHarmless(term: string): boolean {
  if (PERSONAL.test(term.replace(FIGURE, 'v0.0'))) return false;
  const rest = term.replace(FIGURE, '0').replace(/n['’]t$/, '');
  return PARTS.every(([part, lettersPerOddity]) =>
    (rest.match(part) ?? []).every((text) => oddities(text) <= text.length / lettersPerOddity),
  );
}

function keptOf(piece: string, at: number, pieces: string[]): string {
  const [, before, term = '', after] = PUNCTUATED.exec(piece)!;
  // Python takes this name from the source, however odd it reads.
  const isImport = pieces[at - 4] === 'module' && pieces[at - 2] === 'named' && /^[a-z\d.]+$/.test(term);
  if (isImport || isHarmless(term)) return piece;
  const file = FILE_NAME.exec(term)?.[0] ?? '';
  return `${before}${GAP}${oddities(file.replace(FIGURE, '')) <= 2 && isHarmless(file) ? file : ''}${after}`;
}

/** A finished line with `…` for all but words, names in code, source paths, small numbers, error codes and hosts. */
export function plain(line: string): string {
  const hosts = line.replace(LINK, (_, scheme, host, path) => `${scheme}${host}${path ? `/${GAP}` : ''}`);
  const unnamed = NAMED_VALUES.reduce(
    (text, value) => text.replace(value, `$1${GAP}`),
    hosts.replace(BYTES, GAP),
  );
  const kept = unnamed
    .replace(DIGIT_GROUPS, GAP)
    .replace(new RegExp(GROUPS, 'gi'), (run) =>
      oddities(run.replace(CODE, '').replace(FIGURE, '0')) > 1 ? GAP : run,
    )
    .split(JOINT)
    .map(keptOf)
    .join('')
    .replace(/…(?: ?…)+/g, GAP);
  // A gap changes what stands next to what, so the result has to pass as well.
  return kept === line ? line : plain(kept);
}
