/** Turns an error into a key that other tickets with the same trouble share, and tickets with another do not. */
import { createHash } from 'node:crypto';
import { anyOf } from './any-of.js';
import { CAUSE_LENGTH } from './diagnosis.js';
import type { Line } from './digest.js';
import { headlineOf, statementOf } from './headline.js';
import { unmarked } from './marks.js';
import { isFrame, isGeneric } from './signs.js';

const HASH_LENGTH = 8;

/** Troubles that are the same whichever file meets them first. */
const MISSING = Object.entries({
  // A package is missing with all its parts. A file of the project's is missing by itself.
  'missing-module': anyOf(
    /No module named (?:['"]|(?=[\w.]+$))(\w+)/,
    /(?:Cannot find (?:module|package)|Can't resolve|Failed to resolve import) ['"]((?:@[\w.-]+\/)?\w[\w.-]*(?=[/'"])|[^'"\s]+)/,
  ),
  'missing-export': /'"([^"]+)"' has no exported member (?:named )?'([^']+)'/,
  'missing-command': anyOf(
    /zsh:? command not found: ([\w.+-]*[\w+])|(?:sh: |(?=\S+ command ))([\w./+-]+): (?:[Cc]ommand )?not found/,
    /\bspawn(?:Sync)? (\S+) ENOENT|exec: "([^"]+)": executable file not found|'(\S+)' is not recognized as/,
    /\b(?:g?make(?:\[\])?|env): ['‘]?([^\s:'’]+)['’]?: (?:No such file or directory|Command not found)/,
  ),
});

/** Running out of turns or ideas says nothing about another ticket. */
const TICKETS_OWN = anyOf(
  /\bmax(?:imum)?[ _-](?:number of |session )?turns|out of turns|\bg[ai]ves? up\b/i,
  /\bno changes\b|nothing to commit|context (?:window|length)|\bI (?:could|can|was|am)/i,
);

/** Says how a check failed, but not which: `expected true to be false`, a timeout, a nil pointer. */
const ANY_CHECK = anyOf(
  /\bassert(?:ion)?(?:Failed)?(?:Error)?\b|(?<![:;] )\bexpect(?:ed)?\b.*\b(?:to|but|got)\b|\bexpect\(/i,
  /\btimed? ?out\b|timeout ?error|deadline exceeded|nil pointer dereference/i,
);

/** Follows an error that is worded alike whatever it is about, and says what that is. */
const SUBJECT = /^\W*(?:--> |on \S+ line \d|specifiers in )|^(?:\[ERROR\]|npm \S+)? +(?:symbol|Missing): /;
const SUBJECT_REACH = 4;
const TEST_REACH = 50;
/** A mere word of failure counts only near the end and beside a name. Else every run may print it. */
const MENTION_REACH = 10;

/** What differs between two runs that meet the same trouble. */
const INCIDENTAL: [RegExp, string][] = [
  [/\\+/g, '/'],
  [/\d{4}-\d\d-\d\d(?:[T ][\d:._-]+Z?)?|^[A-Z][a-z]{2} +\d+ (?=\d\d:)|\.{3,}|…| \(Status: .*/g, ''],
  [/(?:file:\/\/)?(?:\b\w:)?(?:\/[\w.-]+){0,4}?\/(?:_?work|__w|a)\/([\w.-]+)\/\1\//g, ''],
  [/\/(?:tmp|_temp|var\/folders)\/[^\s/'"]+/g, '/tmp'],
  [/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b0x[\da-f]+|\b(?=[a-f]*\d)[\da-f]{7,}\b|\breq_\w+/gi, ''],
  [/#\d+|\b(?:issue|ticket|pr|pull|line|pid|run|worker|runner|gw|pytest|not ok)s?[ /_=-]?\d+/gi, ''],
  [/\(?\b\d+(?:\.\d+)? ?(?:ms|s|secs?|seconds?|m|min|minutes?|[KMG]i?B|bytes)\b\)?/g, ''],
  // Places, counts, times and ports. A number stays if it is part of a name, or could be an HTTP status.
  [/[:.,]?\b(?<![a-z]-|[a-z]{2}\d\.)(?!(?<= )[45]\d\d(?![\d:]))\d+\b[:)]?/g, ''],
];

export function causeOf(output: Line[], lead: Line): string | undefined {
  const at = output.indexOf(lead);
  const after = output.slice(at + 1).filter(({ text, sign }) => sign !== 'tally' && !isFrame(text));
  const isLateMention = lead.sign === 'mention' && after.length < MENTION_REACH && /[:'"`/_]/.test(lead.text);
  if (lead.sign !== 'error' && lead.sign !== 'test' && !isLateMention) return undefined;
  const missing = missingIn(statementOf(output, lead));
  if (missing) return missing;
  const text = essenceOf(statementOf(output, lead));
  if (isGeneric(text) || TICKETS_OWN.test(text)) return undefined;
  if (ANY_CHECK.test(text)) {
    const test = /^\W*FAIL|^\[ERROR\] +\w+\.\w+:\d/.test(lead.text)
      ? lead
      : output.slice(Math.max(0, at - TEST_REACH), at + 1).findLast(({ sign }) => sign === 'test');
    return test && keyOf(essenceOf(test.text.replace(/(::\S+) - .*/, '$1')));
  }
  // A linter names the file once, above its findings.
  const subject = /^\s+\d+:\d+ /.test(unmarked(lead.text))
    ? output.slice(0, at).findLast((line) => /^\S+$/.test(line.text))
    : after.slice(0, SUBJECT_REACH).find((line) => SUBJECT.test(line.text));
  return keyOf(subject ? `${text} ${essenceOf(subject.text)}` : text);
}

/** The cause for what the text says is missing, wherever it says so. */
export function missingIn(text: string): string | undefined {
  const essence = essenceOf(text);
  const [kind, pattern] = MISSING.find(([, words]) => words.test(essence)) ?? [];
  return pattern && keyOf([kind, ...pattern.exec(essence)!.slice(1)].filter(Boolean).join(':'));
}

/** The cause of an error that stands alone. */
export function causeOfError(text: string): string | undefined {
  const line: Line = { text, role: 'output', sign: 'error' };
  return causeOf([line], line);
}

/** A cause is shown wherever a headline is, so it is made of what a headline would keep. */
function essenceOf(text: string): string {
  let bare = headlineOf(text);
  for (const [pattern, instead] of INCIDENTAL) bare = bare.replace(pattern, instead);
  return bare.replace(/\s+/g, ' ').replace(/^ |\.? ?$/g, '');
}

/** The text itself where it makes a key. Otherwise as much as fits, and a hash that keeps different texts apart. */
export function keyOf(text: string): string {
  const slug = text
    .toLowerCase()
    .replace(/[^a-z\d._:/]+/g, '-')
    .replace(/[.:/_-]*-[.:/_-]*/g, '-')
    .replace(/^[^a-z\d]+|[^a-z\d]+$/g, '');
  if (slug === text && slug.length <= CAUSE_LENGTH) return slug;
  const hash = createHash('sha256').update(text).digest('hex').slice(0, HASH_LENGTH);
  const start = slug.slice(0, CAUSE_LENGTH - HASH_LENGTH - 1).replace(/[^a-z\d]+$/, '');
  return start ? `${start}-${hash}` : hash;
}
