/** Finds a program's last words by their form. Words that other output follows were quoted, tested or got over. */
import { anyOf } from './any-of.js';
import type { Line } from './digest.js';
import { ERROR, markOf, SAID, unmarked } from './marks.js';
import type { Program } from './program.js';
import { announcesRetry, isFrame, isGeneric, isStatistic, mayTellOfFailure } from './signs.js';

/** How many lines the last words of a program that ran alone may have. */
const MESSAGE_LINES = 10;
const LINE_START = /^(?:##\[error\]|\[\d{4}-[\d:T.Z-]+\] )/;

/** What follows any program's last words: advice, tidying up, and Node's dump of an uncaught error. */
const AFTERMATH = anyOf(
  /^(?:See|Please|Visit|For more|Try|Learn more|Update your|To \w+,|Cleaning up|Node\.js v|hint:|##\[warning\])/,
  /^g?make(?:\[\d+\])?: Leaving|^(?:file:\/\/)?\/\S+:\d+$|^\s+(?:throw|reject\()\s*new Error\(/,
  /^\+ (?:exit|rm) |^[\s{}[\](),^]*$/,
);
/** A tally of tests or problems, or a code of npm's, belongs to something that ran afterwards. */
const ANOTHER_FAILURE = anyOf(
  /\b(?:tests?|suites?|specs|checks?|passed|passing|failing|timed out)\b|^\W*FAIL\b/i,
  /\d+ (?:failed|errors?|problems?)\b|^npm \S+ code E(?!LIFECYCLE)/i,
);

/** Where they begin, or -1. A program that ran alone is what failed, so its last words need no known form. */
export function lastWordsIn(lines: Line[], program: Program, isAlone: boolean): number {
  const { name, lastWords, signature, never } = program;
  const end = lines.findLastIndex((line) => line.role === 'output' && !isAftermathOf(program, line));
  // What follows an agent's closing statistics is no longer the agent's.
  const closedAt = lines.findLastIndex(({ text }, at) => at < end && isStatistic(text));
  const isThere = isAlone || !signature || lines.slice(closedAt + 1).some(({ text }) => signature.test(text));
  const hasForm = ({ role, text }: Line): boolean =>
    role === 'output' &&
    (text.startsWith(markOf(name)) || (isThere && lastWords.test(text.replace(LINE_START, ''))));

  const from = Math.max(0, isAlone ? end - MESSAGE_LINES : end);
  const formed = lines.findLastIndex((line, at) => at >= from && hasForm(line));
  const start = formed < 0 && isAlone && !lines[end]?.text.startsWith(SAID) ? end : formed;
  return lines.slice(start).some(({ text }) => announcesRetry(text) || never?.test(text)) ? -1 : start;
}

function isAftermathOf({ asks, aftermath }: Program, { text, sign }: Line): boolean {
  // A provider's reply can go on in indented lines, or be a page of HTML.
  const goesOn = asks !== 'packages' && /^[\s<]/.test(text) && ['none', 'mention', 'detail'].includes(sign);
  return goesOn || isAftermath(text) || Boolean(aftermath?.test(unmarked(text)));
}

function isAftermath(text: string): boolean {
  if (AFTERMATH.test(text) || isFrame(text) || isStatistic(text)) return true;
  const saysFailed = mayTellOfFailure(text) || /\b[Ee]xit\D*[1-9]/.test(text);
  return saysFailed && isGeneric(unmarked(text)) && !ANOTHER_FAILURE.test(text);
}

/** An action can state its failure and then tidy up at length. */
export function upToStatedFailure(lines: Line[]): Line[] {
  const last = lines.findLastIndex(
    ({ text, sign }) => sign !== 'none' && sign !== 'routine' && !(sign === 'tally' && isAftermath(text)),
  );
  return lines[last]?.text.startsWith(ERROR) ? lines.slice(0, last + 1) : [];
}
