/** How strongly a line of any tool's output tells of a failure, judged by its form alone. */
import { anyOf } from './any-of.js';
import { ERROR, unmarked } from './marks.js';

/**
 * - `error` says what went wrong, and `test` names a test or task that failed.
 * - `detail` belongs to such a report: a value that was expected, a place in a file.
 * - `tally` says only that something failed, or how many.
 * - `mention` has a word of failure, and `routine` reports what passed, was skipped or only warns.
 */
export type Sign = 'error' | 'test' | 'detail' | 'tally' | 'mention' | 'routine' | 'none';

const FAILURE_WORDS = anyOf(
  /err(?:ors?\b|!|_)|fail(?:s|ed|ing|ures?)?\b|fatal|panic|exception\b|assert|traceback|denied/i,
  /refused|fault\b(?<!default)|abort|killed|timed out|not found|no such|cannot|can't|could not/i,
  /couldn't|unable to|expected|invalid|missing|unbound|mismatch|conflict|violation|not ok\b|[●✕✖✗✘×❌]/i,
);

/** A count of none, or a path, name or flag with such a word in it. */
const FALSE_ALARMS = /\b(?:0|no) (?:errors?|fail\w*)|(?<!\S)(?:-|[^\s/_]*[/_])\S*/gi;

const ROUTINE = anyOf(
  /^\W*(?:PASS|PASSED|SKIP|SKIPPED|XFAIL|XPASS|RUN|CONT|PAUSE|ok|OK)\b/,
  /^\s*(?:\S+: )?[✓✔√○✅]|^\s*● Console$|^std(?:out|err) \| /,
  /(?:\.\.\. ?(?:ok|skipped|ignored|expected failure)\b|\s(?:PASSED|SKIPPED|XFAIL|UP-TO-DATE|FROM-CACHE|NO-SOURCE)\b)/,
  /^\s*(?:Compiling|Checking|Download(?:ing|ed)|Collecting|Installing|Unpacking|Requirement already)\s/,
  /^(?!\[warn\])\W*(?:npm |##\[)?(?:warn|warning|WARN|WARNING|Warning|notice|DEBUG|hint)\b|: (?:warning|note)\b|\d\s+warning\s/,
);

const ERRORS = anyOf(
  /(?:^|[\s([:>.])\w*(?:Error|Exception)(?: \[\w+\]| at \S+ \(\w+\))?:(?: +\S|$)/,
  /(?:^|[\s:>\]])(?:error|ERROR|fatal|FATAL|[Ff]atal(?: \w+)? error|FATAL ERROR|panic)(?:\[[\w-]+\]| [A-Z]+\d+)?: +\S/,
  /^\s*(?:E {2,}\S|[Ee]: \S|error \S|\[(?:ERROR|FATAL)\] +\S|npm (?:error|ERR!) +\S)|^\s*ERR_[A-Z_]+\s/,
  /\d:\d+:? +(?:error\s|[A-Z]{1,4}\d{3,4} )|^\s*\S+\.go:\d+:\d+: \S/,
  /panicked at |Segmentation fault|core dumped|\w+Sanitizer: |undefined reference to |[Oo]ut of memory|^CONFLICT \(/,
  /: (?:command )?not found$|No such file or directory|[Pp]ermission denied|No space left on device|\(HTTP [45]\d\d\)/,
  /Cannot find (?:module|package) |No module named |^curl: \(\d+\)|^[a-z ]*(?:failed: )?GraphQL: |! \[(?:remote )?rejected\]/,
);

const TESTS = anyOf(
  /\b(?:FAIL|FAILED|FAILURE)\b|^\W*ERROR (?:collecting |at |\S+\.\w+)/,
  /^\s*(?:[●✕✖✗✘×❌]|not ok \d+|\d+\) )\s*\S/,
  /^_{3,} .+ _{3,}$|^---- .+ ----$|Execution failed for |^\s*Failed \S+ \[/,
);

const DETAILS = anyOf(
  /^\s*(?:[-+] )?(?:[Ee]xpected|[Rr]eceived|[Aa]ctual|[Gg]ot|[Ww]ant|left|right|Caused by|Traceback|Error Trace)\b/,
  /^\s*(?:--> \S+:\d|> +\d+ \||> {2} +\S|\S+\.\w+:\d+(?::\d+)?: \S|Diff in |diff --git |@@ -\d)/,
);

/** Words that any failure could be told in. A line made of these alone says nothing about this one. */
const EMPTY_WORDS = new Set(
  `a abort aborted aborting above action after agent all an and are assertions at attempt attempts be been below
  build but by canceled cancelled cases check checked checks claude code codex command compilation
  complete completed could deselected details did due duration during elapsed elifecycle encountered ended
  err error errors exception execution exit exited exiting fail failed failing fails failure failures
  fatal file files filtered finish finished fix flaky for found gemini giving had has have i ignored in is
  issue it job lifecycle log logs m measured more ms no non not npm occurred of on one or out output pass
  passed pending previous problem problems process produce produced ran reported rerun resolve result
  results returned run running s script seconds see session skipped solve some something source specs
  status step stopping successfully suite suites summarizing summary task test tests the then there this
  ticket time timed to todo total unable unexpected unknown unsuccessful up verdict warning warnings was went
  were with wrong xfailed xpassed zero`.split(/\s+/),
);

/** A wrapper that passes on the exit code of what it ran. */
const RELAY = anyOf(
  /(?:[Ee]xit(?:ed|ing)?(?: with)?(?: exit)? (?:code|status)|non-zero (?:exit )?(?:code|status)|failed with code):? \(?-?\d+\)?\.?$/,
  /^g?make(?:\[\d+\])?: \*\*\* .*Error \d+|^ninja: build stopped|^error: could not compile |^error: test failed, to rerun/,
  /^npm (?:error|ERR!) (?:code \w+$|errno |syscall |path |command |workspace |location |Lifecycle script|A complete log)/,
  /\bERR_PNPM_RECURSIVE_\w+_FAIL\b/,
  /^\[ERROR\] (?:-> {2}\[Help|\[Help|To see the full|Re-run |For more |After correcting|Please refer|See )/,
);

/** A line of a stack trace, or of the source that is listed with it. */
const FRAME =
  /^\s*(?:at \S.*(?:\d|\)|>)(?: \{)?$|File ".+", line \d+|\d+: +(?:0x|\w+::)|\.\.\. \d+ more|(?:\w[\w ]*: )?\d+ \|(?: |$))/;

/** A program that announces another try has not given up. */
export const RETRY =
  /\b[Rr]etrying(?: in \d| after | with backoff| \d| \((?!Retry\(total=0)|\.{3}|…|$)|^Retrying (?!\()|\bReconnecting\.{3}|\bWill retry\b/;
/** What an agent or its script prints at the end of every run. */
const STATISTIC =
  /^(?:\[\S+\] )?(?:(?:Total|API|Session) [a-z ]*)?(?:cost|tokens|duration|usage (?:est|by)|changes|requests|resume|turns|time spent)\b[\w ()]{0,12}(?::| {2}|$)/i;

/** Cheap enough for every line of a huge log. */
export function mayTellOfFailure(line: string): boolean {
  return FAILURE_WORDS.test(line);
}

export function signOf(line: string): Sign {
  const text = unmarked(line);
  if (line.startsWith(ERROR)) return isGeneric(text) ? 'tally' : 'error';
  if (ROUTINE.test(line) || RETRY.test(text) || isStatistic(text)) return 'routine';
  if (isFrame(text)) return 'none';
  const sign = ERRORS.test(text) ? 'error' : TESTS.test(text) ? 'test' : undefined;
  if (!sign && DETAILS.test(text)) return 'detail';
  if (!sign && !mayTellOfFailure(text.replace(FALSE_ALARMS, ''))) return 'none';
  return isGeneric(text) ? 'tally' : (sign ?? 'mention');
}

/** Whether the line could end any failed run. */
export function isGeneric(text: string): boolean {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  return RELAY.test(text.trim()) || words.every((word) => EMPTY_WORDS.has(word));
}

export function isStatistic(text: string): boolean {
  return STATISTIC.test(text);
}

export function isFrame(text: string): boolean {
  return FRAME.test(text);
}
