/** Finds a program's last words by their form. Words that another error follows were quoted, tested or got over. */
import { anyOf } from './any-of.js';
import type { Line } from './digest.js';
import { ERROR, markOf, SAID, unmarked } from './marks.js';
import type { Program } from './program.js';
import { isFrame, isGeneric, isStatistic, mayTellOfFailure, RETRY } from './signs.js';

/** How many lines the last words of a program that ran alone may have. */
const MESSAGE_LINES = 10;
/** How many lines of its own a script may print after them. More than that is work that went on. */
const SCRIPT_LINES = 5;
const LINE_START = /^(?:##\[error\]|\[\d{4}-[\d:T.Z-]+\] )/;

/** What follows any program's last words: advice, tidying up, and Node's dump of an uncaught error. */
const AFTERMATH = anyOf(
  /^(?:See|Please|Visit|For more|Try|Learn more|Update your|To \w+,|Cleaning up|Traceback|Node\.js v|hint:|##\[warning\])/,
  /^g?make(?:\[\d+\])?: Leaving|^(?:file:\/\/)?\/\S+:\d+$|^\s+(?:throw|reject\()\s*new Error\(/,
  /^\+ (?:exit|rm) |^[\s{}[\](),^-]*$/,
);
/** A tally of tests or problems, or a code of npm's, belongs to something that ran afterwards. */
const ANOTHER_FAILURE = anyOf(
  /\b(?:tests?|suites?|specs|checks?|passed|passing|failing|timed out)\b|^\W*FAIL\b/i,
  /\d+ (?:failed|errors?|problems?)\b|^npm \S+ code E(?!LIFECYCLE)/i,
);

/** An agent's next words or edit, a success, the end of a quotation, or a script that says it goes on. */
const WENT_ON = anyOf(
  /^##\[said|^```|^\W*(?:edit|updat|creat|wr[io]t|fix)\w* \S+\.\w|succe|\b(?:code|status) 0\b/i,
  /^\W*(?:continu|proceed|ignor|runn|start|fall)ing\b/,
);
/** Test runners open their errors as some agents do. */
const TEST_ERROR = /^(?:ERROR|Error): (?:[Tt]est|Hook |Timeout of \d|\w+ \(\w+\.[\w.]+\)$)/;

/** Empty if it has none. A program that ran alone is what failed, so its last words need no known form. */
export function lastWordsIn(lines: Line[], program: Program, isAlone: boolean): Line[] {
  const { name, asks, lastWords, signature, never } = program;
  const isOther = (line: Line): boolean => line.role === 'output' && !isAftermathOf(program, line);
  const end = lines.findLastIndex(isOther);
  const hasForm = ({ role, text }: Line): boolean =>
    role === 'output' && (text.startsWith(markOf(name)) || lastWords.test(text.replace(LINE_START, '')));
  const formed = lines.findLastIndex(hasForm);
  if (formed < 0 && !isAlone) return [];
  const isEvent = lines[formed]?.text.startsWith(markOf(name));

  // What follows an agent's closing statistics is no longer the agent's.
  const closedAt = lines.findLastIndex(({ text }, at) => at < formed && isStatistic(text));
  const isThere = isEvent || !signature || lines.slice(closedAt + 1).some(({ text }) => signature.test(text));
  // Scripts ignore a failed download, and agents for any model print errors that they get over in the same form.
  const room = isEvent || asks === 'model' || asks === 'github' ? SCRIPT_LINES : 0;
  const later = lines.slice(formed + 1).filter(isOther);
  const isLast = isAlone
    ? formed >= end - MESSAGE_LINES
    : isThere && later.length <= room && later.every(isIdle);

  const start = formed >= 0 && isLast ? formed : isAlone && !lines[end]?.text.startsWith(SAID) ? end : -1;
  const words = start < 0 ? [] : lines.slice(start);
  if (words.some(({ text }) => RETRY.test(text) || never?.test(text) || TEST_ERROR.test(text))) return [];
  return isAlone ? words : words.filter((line) => !later.includes(line));
}

/** Whether the line tells neither of another error nor of work that went on. */
function isIdle({ text, sign }: Line): boolean {
  return (sign === 'none' || /^warn/i.test(text)) && !WENT_ON.test(text) && !ANOTHER_FAILURE.test(text);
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

/** Docker closes a failed build with a report. The last words of what it ran come before that, and again inside it. */
export function withoutDockersReport(lines: Line[]): Line[][] {
  const end = lines.findLastIndex(({ text }) => text.includes('failed to solve: process "'));
  const starts = [/^#\d+ ERROR: process "/, /^------$/]
    .map((form) => lines.findLastIndex(({ text }, at) => at < end && form.test(text)))
    .filter((start) => start >= 0);
  return starts.length > 0 ? starts.map((start) => lines.toSpliced(start, end + 1 - start)) : [lines];
}
