export const id = 807;
export const ids = [807];
export const modules = {

/***/ 1107:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ anyOf)
/* harmony export */ });

function anyOf(first, ...others) {
  return new RegExp([first, ...others].map(({ source }) => source).join("|"), first.flags);
}


/***/ }),

/***/ 6807:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MAX_LOG_BYTES: () => (/* binding */ MAX_LOG_BYTES),
  digestLog: () => (/* binding */ digestLog)
});

// EXTERNAL MODULE: ./out/src/policy/time.js
var time = __webpack_require__(8755);
// EXTERNAL MODULE: ./out/src/diagnosis/text.js
var diagnosis_text = __webpack_require__(3584);
;// CONCATENATED MODULE: ./out/src/diagnosis/lines.js


const HEAD_LENGTH = 1600;
const TAIL_LENGTH = 400;
const RAW_LENGTH = 32768;
async function* linesOf(chunks) {
  let unfinished = "";
  for await (const chunk of chunks) {
    for (let from = 0; from < chunk.length; from += RAW_LENGTH) {
      const text = unfinished + (0,diagnosis_text/* detached */.ht)(chunk.slice(from, from + RAW_LENGTH));
      const end = text.lastIndexOf("\n");
      unfinished = text.slice(end + 1);
      if (unfinished.length > 2 * RAW_LENGTH) unfinished = hollowed(unfinished);
      if (end >= 0) yield split(text.slice(0, end));
    }
  }
  if (unfinished) yield split(unfinished);
}
function split(text) {
  return (0,diagnosis_text/* withoutEscapes */.Lx)(text).split("\n").map(shortened);
}
function hollowed(line) {
  return line.slice(0, RAW_LENGTH / 2) + "_".repeat(HEAD_LENGTH + TAIL_LENGTH) + line.slice(-RAW_LENGTH / 2);
}
function shortened(line) {
  if (line.length <= HEAD_LENGTH + TAIL_LENGTH) return line;
  return `${(0,diagnosis_text/* clipWords */.CS)(line, HEAD_LENGTH)} ${(0,diagnosis_text/* lastWords */.aN)(line, TAIL_LENGTH)}`;
}

// EXTERNAL MODULE: ./out/src/diagnosis/marks.js
var marks = __webpack_require__(5741);
// EXTERNAL MODULE: ./out/src/diagnosis/signs.js
var signs = __webpack_require__(7581);
;// CONCATENATED MODULE: ./out/src/diagnosis/sample.js



const LINES_BEFORE = 3;
const LINES_AFTER = 12;
const REPEATS_KEPT = 4;
const MAX_SHAPES = 2e4;
class Window {
  constructor(maxSize) {
    this.maxSize = maxSize;
  }
  maxSize;
  lines = [];
  oldest = 0;
  size = 0;
  add(line) {
    this.lines.push(line);
    this.size += sizeOf(line);
    while (this.size > this.maxSize) this.size -= sizeOf(this.lines[this.oldest++]);
    if (this.oldest > this.lines.length / 2) [this.lines, this.oldest] = [this.last(Infinity), 0];
  }
  last(count) {
    return this.lines.slice(Math.max(this.oldest, this.lines.length - count));
  }
}
function sizeOf({ text }) {
  return text.length + 3;
}
class Sample {
  first = [];
  later;
  end;
  repeats = /* @__PURE__ */ new Map();
  roomInFirst;
  count = 0;
  keptUpTo = 0;
  keepUntil = 0;
  constructor(size) {
    this.roomInFirst = size / 3;
    this.later = new Window(size / 3);
    this.end = new Window(size / 3);
  }
  add(text) {
    const line = { number: ++this.count, text };
    if ((0,signs/* mayTellOfFailure */.eL)(text) && this.isNews(text)) {
      if (this.keptUpTo < line.number - 1)
        for (const earlier of this.end.last(LINES_BEFORE)) this.keep(earlier);
      this.keepUntil = line.number + LINES_AFTER;
    }
    if (line.number <= this.keepUntil) this.keep(line);
    this.end.add(line);
  }
  /** In order, with gaps marked. To fit a smaller `size`, the earliest go. */
  lines(size) {
    const end = this.end.last(Infinity);
    const passages = [...this.first, ...this.later.last(Infinity)].filter(
      ({ number }) => number < end[0].number
    );
    const fitting = new Window(size);
    for (const line of [...passages, ...end]) fitting.add(line);
    return fitting.last(Infinity).flatMap(({ number, text }, at, all) => [
      number > (all[at - 1]?.number ?? 0) + 1 ? diagnosis_text/* GAP */.Rd : "",
      (0,diagnosis_text/* printable */.g$)(text)
    ]).filter(Boolean);
  }
  keep({ number, text }) {
    if (number <= this.keptUpTo) return;
    this.keptUpTo = number;
    const line = { number, text: (0,diagnosis_text/* detached */.ht)(text) };
    this.roomInFirst -= sizeOf(line);
    if (this.roomInFirst >= 0) this.first.push(line);
    else this.later.add(line);
  }
  /** A complaint that is printed thousands of times must not push out the one that is printed once. */
  isNews(text) {
    if (this.repeats.size > MAX_SHAPES) this.repeats.clear();
    const shape = hashOfLetters(text);
    const seen = this.repeats.get(shape) ?? 0;
    this.repeats.set(shape, seen + 1);
    return seen < REPEATS_KEPT;
  }
}
function hashOfLetters(text) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 64) hash = Math.imul(hash, 31) + code & 1073741823;
  }
  return hash;
}

;// CONCATENATED MODULE: ./out/src/diagnosis/log.js






const MAX_LOG_BYTES = 64 * 1024 * 1024;
const OUTPUT_SIZE = 27e4;
const ECHO_LINES = 30;
const ECHO_LINE_LENGTH = 300;
const SUSPECTS = 3;
const STAMP = /^\ufeff?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z(?: |\r?$)/;
const BOOKKEEPING = /^##\[(?:endgroup\]|debug\]|start-action |end-action )/;
async function digestLog(chunks, step) {
  let suspects = [];
  const reader = new SectionReader((section) => {
    suspects = step ? closestToTimes([...suspects, section], step) : likeliest([...suspects, section]);
  });
  for await (const lines2 of linesOf(chunks)) for (const line of lines2) reader.read(line);
  reader.close();
  const lines = suspects.flatMap(({ echo, output }) => [
    ...echo.length > 0 ? [...echo.map(diagnosis_text/* printable */.g$), marks/* GROUP_END */.s8] : [],
    ...output.lines(OUTPUT_SIZE / suspects.length)
  ]);
  return lines.length > 0 ? [(0,diagnosis_text/* printable */.g$)(reader.jobName), ...lines].filter(Boolean).join("\n") : "";
}
function closestToTimes(sections, { startedAt, completedAt }) {
  const ranked = sections.flatMap((section) => {
    const [from, to] = [
      timeOf(section.firstStamped) ?? startedAt,
      timeOf(section.lastStamped) ?? completedAt
    ];
    const overlap = Math.min(to, completedAt + time/* SECOND_MS */._L - 1) - Math.max(from, startedAt);
    const endsWithStep = Math.abs(to - completedAt) <= 2 * time/* SECOND_MS */._L;
    return overlap < 0 ? [] : [{ section, rank: 2 * Number(section.hasError) + Number(endsWithStep), overlap }];
  });
  ranked.sort((a, b) => a.rank - b.rank || a.overlap - b.overlap);
  return ranked.slice(-1).map(({ section }) => section);
}
function likeliest(sections) {
  const rankOf = ({ hasError, isPost }) => 2 * Number(hasError) + Number(!isPost);
  const best = Math.max(...sections.map(rankOf));
  const equals = sections.filter((section) => rankOf(section) === best);
  return equals.slice(equals[0].hasError ? -SUSPECTS : -1);
}
function timeOf(line) {
  return line === void 0 ? void 0 : Date.parse(STAMP.exec(line)[0].trim());
}
class SectionReader {
  constructor(onSection) {
    this.onSection = onSection;
    this.section = this.emptySection();
  }
  onSection;
  jobName = "";
  section;
  place = "output";
  hasStamps = false;
  /** A line that opens either a step or a group of a tool's own, such as "Run tests". The next line tells which. */
  opening;
  dropKeys = (0,diagnosis_text/* keyDropper */.yW)();
  read(line) {
    const isStamped = STAMP.test(line);
    if (isStamped && !this.hasStamps) {
      this.hasStamps = true;
      this.section = this.emptySection();
    }
    const text = this.dropKeys(isStamped ? line.slice(line.indexOf("Z") + 2) : line).trimEnd();
    if (!text) return;
    if (this.opening) this.settleOpening(text);
    if (this.hasStamps && !isStamped) this.take(text.includes("##[") ? text.replaceAll("##[", "## [") : text);
    else this.readMessage(text, isStamped ? line : void 0);
  }
  close() {
    if (this.opening) this.settleOpening(marks/* GROUP_END */.s8);
    this.onSection(this.section);
  }
  readMessage(text, line) {
    if (this.place === "output" && text.startsWith(marks/* STEP_START */.Mv)) {
      this.opening = { text, line };
      return;
    }
    if (this.place === "output" && marks/* CLEAN_UP_STARTS */._H.includes(text)) this.open({ isPost: true });
    this.section.firstStamped ??= line;
    this.section.lastStamped = line;
    if (text.startsWith(marks/* ERROR */.ff)) [this.section.hasError, this.place] = [true, "output"];
    if (text === marks/* GROUP_END */.s8) this.place = "output";
    else if (text === "env:" && this.place === "echo") this.place = "environment";
    else if (text.startsWith("shell: ") && this.section.echo.length === 0) this.dropUnopenedEcho();
    else if (!this.jobName && text.startsWith(marks/* JOB_NAME */.gW)) this.jobName = (0,diagnosis_text/* detached */.ht)(text);
    else if (!BOOKKEEPING.test(text)) this.take(text);
  }
  take(text) {
    const { echo, output } = this.section;
    if (this.place === "output") output.add(text);
    else if (this.place === "echo" && echo.length < ECHO_LINES) echo.push((0,diagnosis_text/* clipWords */.CS)(text, ECHO_LINE_LENGTH));
  }
  settleOpening(next) {
    const { text, line } = this.opening;
    this.opening = void 0;
    const opensStep = next.trim() === text.slice(marks/* STEP_START */.Mv.length).trim() || /^(?:with:$|env:$|shell: |##\[endgroup\])/.test(next);
    if (!opensStep) return this.take(text.replace(marks/* STEP_START */.Mv, "Run "));
    this.open({ echo: [(0,diagnosis_text/* clipWords */.CS)(text, ECHO_LINE_LENGTH)], firstStamped: line, lastStamped: line });
    this.place = "echo";
  }
  /** A log's end can begin inside an echoed script, which shows only when the runner names the shell. */
  dropUnopenedEcho() {
    this.section = { ...this.section, echo: [`${marks/* STEP_START */.Mv}\u2026`], output: new Sample(OUTPUT_SIZE) };
    this.place = "echo";
  }
  open(start) {
    this.onSection(this.section);
    this.section = { ...this.emptySection(), ...start };
  }
  emptySection() {
    return { echo: [], output: new Sample(OUTPUT_SIZE), isPost: false, hasError: false };
  }
}


/***/ }),

/***/ 5741:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mv: () => (/* binding */ STEP_START),
/* harmony export */   _H: () => (/* binding */ CLEAN_UP_STARTS),
/* harmony export */   ff: () => (/* binding */ ERROR),
/* harmony export */   gW: () => (/* binding */ JOB_NAME),
/* harmony export */   s8: () => (/* binding */ GROUP_END),
/* harmony export */   u7: () => (/* binding */ unmarked)
/* harmony export */ });

const JOB_NAME = "Complete job name: ";
const STEP_START = "##[group]Run ";
const GROUP_END = "##[endgroup]";
const CLEAN_UP_STARTS = ["Post job cleanup.", "Cleaning up orphan processes"];
const ERROR = "##[error]";
function unmarked(line) {
  return line.replace(/^##\[\w+\]/, "");
}


/***/ }),

/***/ 7581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AE: () => (/* binding */ isGeneric),
/* harmony export */   eL: () => (/* binding */ mayTellOfFailure),
/* harmony export */   qt: () => (/* binding */ isFrame),
/* harmony export */   rL: () => (/* binding */ signOf)
/* harmony export */ });
/* harmony import */ var _any_of_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1107);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5741);



const FAILURE_WORDS = (0,_any_of_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(
  /err(?:ors?\b|!|_)|fail(?:s|ed|ing|ures?)?\b|fatal|panic|exception\b|assert|traceback|denied/i,
  /refused|fault\b(?<!default)|abort|killed|timed out|not found|no such|cannot|can't|could not/i,
  /couldn't|unable to|expected|invalid|missing|unbound|mismatch|conflict|violation|not ok\b|[●✕✖✗✘×❌]/i
);
const FALSE_ALARMS = /\b(?:0|no) (?:errors?|fail\w*)|(?<!\S)(?:-|[^\s/_]*[/_])\S*/gi;
const ROUTINE = (0,_any_of_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(
  /^\W*(?:PASS|PASSED|SKIP|SKIPPED|XFAIL|XPASS|RUN|CONT|PAUSE|ok|OK)\b/,
  /^\s*(?:\S+: )?[✓✔√○✅]|^\s*● Console$/,
  /(?:\.\.\. ?(?:ok|skipped|ignored|expected failure)\b|\s(?:PASSED|SKIPPED|XFAIL|UP-TO-DATE|FROM-CACHE|NO-SOURCE)\b)/,
  /^\s*(?:Compiling|Checking|Download(?:ing|ed)|Collecting|Installing|Unpacking|Requirement already)\s/,
  /^(?!\[warn\])\W*(?:npm |##\[)?(?:warn|warning|WARN|WARNING|Warning|notice|DEBUG|hint)\b|: (?:warning|note)\b|\d\s+warning\s/
);
const ERRORS = (0,_any_of_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(
  /(?:^|[\s([:>.])\w*(?:Error|Exception)(?: \[\w+\]| at \S+ \(\w+\))?:(?: +\S|$)/,
  /(?:^|[\s:>\]])(?:error|ERROR|fatal|FATAL|[Ff]atal(?: \w+)? error|FATAL ERROR|panic)(?:\[[\w-]+\]| [A-Z]+\d+)?: +\S/,
  /^\s*(?:E {2,}\S|[Ee]: \S|error \S|\[(?:ERROR|FATAL)\] +\S|npm (?:error|ERR!) +\S)|^\s*ERR_[A-Z_]+\s/,
  /\d:\d+:? +(?:error\s|[A-Z]{1,4}\d{3,4} )|^\s*\S+\.go:\d+:\d+: \S/,
  /panicked at |Segmentation fault|core dumped|\w+Sanitizer: |undefined reference to |[Oo]ut of memory|^CONFLICT \(/,
  /: (?:command )?not found$|No such file or directory|[Pp]ermission denied|No space left on device|\(HTTP [45]\d\d\)/,
  /Cannot find (?:module|package) |No module named |^curl: \(\d+\)|! \[(?:remote )?rejected\]/
);
const TESTS = (0,_any_of_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(
  /\b(?:FAIL|FAILED|FAILURE)\b|^\W*ERROR (?:collecting |at |\S+\.\w+)/,
  /^\s*(?:[●✕✖✗✘×❌]|not ok \d+|\d+\) )\s*\S/,
  /^_{3,} .+ _{3,}$|^---- .+ ----$|Execution failed for |^\s*Failed \S+ \[/
);
const DETAILS = (0,_any_of_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(
  /^\s*(?:[-+] )?(?:[Ee]xpected|[Rr]eceived|[Aa]ctual|[Gg]ot|[Ww]ant|left|right|Caused by|Traceback|Error Trace)\b/,
  /^\s*(?:--> \S+:\d|> +\d+ \||> {2} +\S|\S+\.\w+:\d+(?::\d+)?: \S|Diff in |diff --git |@@ -\d)/
);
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
  were with wrong xfailed xpassed zero`.split(/\s+/)
);
const RELAY = (0,_any_of_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(
  /(?:[Ee]xit(?:ed|ing)?(?: with)?(?: exit)? (?:code|status)|non-zero (?:exit )?(?:code|status)|failed with code):? \(?-?\d+\)?\.?$/,
  /^g?make(?:\[\d+\])?: \*\*\* .*Error \d+|^ninja: build stopped|^error: could not compile |^error: test failed, to rerun/,
  /^npm (?:error|ERR!) (?:code \w+$|errno |syscall |path |command |workspace |location |Lifecycle script|A complete log)/,
  /\bERR_PNPM_RECURSIVE_\w+_FAIL\b/,
  /^\[ERROR\] (?:-> {2}\[Help|\[Help|To see the full|Re-run |For more |After correcting|Please refer|See )/
);
const FRAME = /^\s*(?:at \S.*(?:\d|\)|>)(?: \{)?$|File ".+", line \d+|\d+: +(?:0x|\w+::)|\.\.\. \d+ more|(?:\w[\w ]*: )?\d+ \| )/;
function mayTellOfFailure(line) {
  return FAILURE_WORDS.test(line);
}
function signOf(line) {
  const text = (0,_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .unmarked */ .u7)(line);
  if (line.startsWith(_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .ERROR */ .ff)) return isGeneric(text) ? "tally" : "error";
  if (ROUTINE.test(line)) return "routine";
  if (isFrame(text)) return "none";
  const sign = ERRORS.test(text) ? "error" : TESTS.test(text) ? "test" : void 0;
  if (!sign && DETAILS.test(text)) return "detail";
  if (!sign && !mayTellOfFailure(text.replace(FALSE_ALARMS, ""))) return "none";
  return isGeneric(text) ? "tally" : sign ?? "mention";
}
function isGeneric(text) {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  return RELAY.test(text.trim()) || words.every((word) => EMPTY_WORDS.has(word));
}
function isFrame(text) {
  return FRAME.test(text);
}


/***/ }),

/***/ 3584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ clipWords),
/* harmony export */   Lx: () => (/* binding */ withoutEscapes),
/* harmony export */   Rd: () => (/* binding */ GAP),
/* harmony export */   aN: () => (/* binding */ lastWords),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   ht: () => (/* binding */ detached),
/* harmony export */   v3: () => (/* binding */ cleanLines),
/* harmony export */   yW: () => (/* binding */ keyDropper)
/* harmony export */ });

const ESCAPES = /(?:\x1b|\^\[)(?:\[[\d;:?]{0,40}[A-Za-z]|\(B|\][^\x07\x1b\n]{0,500}(?:\x07|\x1b\\))/g;
const UNPRINTABLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff\ufffd\p{Cs}]/gu;
const KEY_START = /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY/;
const KEY_END = /-----END [A-Z\d ]{0,20}PRIVATE KEY[A-Z ]{0,6}-*/;
const KEY_ROW = /(?:^|\s)(?:[A-Za-z\d+/]{16,}|[A-Za-z\d+/]+=)=?\s*$|\b(?:Proc-Type|DEK-Info|Version|Comment): /;
const BARE_KEY_ROW = /^\s*(?=[A-Za-z\d+/]{64,76}\s*$)(?=.*[A-Z])(?=.*[a-z])/;
const MAX_KEY_ROWS = 200;
const GAP = "\u2026";
function withoutEscapes(text) {
  return text.replace(ESCAPES, "");
}
function printable(line) {
  const kept = line.replace(UNPRINTABLE, "");
  const isNoise = line.includes("\uFFFD") && line.length - kept.length > Math.max(2, line.length / 5);
  return isNoise ? "" : kept.trimEnd();
}
function keyDropper() {
  let rowsLeft = 0;
  return (line) => {
    if (line.includes("PRIVATE KEY")) {
      const [start, end] = [line.search(KEY_START), line.split(KEY_END)];
      if (start >= 0 || end.length > 1) {
        const after = end.length > 1 ? end.at(-1) : "";
        const isOpen = end.length === 1 || KEY_START.test(after);
        rowsLeft = isOpen ? MAX_KEY_ROWS : 0;
        const before = start >= 0 && start < end[0].length ? line.slice(0, start) : "";
        return `${before}[private key]${isOpen ? "" : after}`;
      }
    }
    if (rowsLeft > 0 && (KEY_ROW.test(line) || /^\s*\S*$/.test(line)) && !line.startsWith("##[")) {
      rowsLeft--;
      return "";
    }
    rowsLeft = 0;
    return BARE_KEY_ROW.test(line) ? "" : line;
  };
}
function clipWords(text, length) {
  if (text.length <= length) return text;
  const head = text.slice(0, length - GAP.length);
  const end = Math.max(0, ...[" ", "	", "\n", ',"'].map((border) => head.lastIndexOf(border)));
  return `${head.slice(0, end).trimEnd()} ${GAP}`.trimStart();
}
function lastWords(text, length) {
  const tail = text.slice(-length);
  const start = tail.search(/ [A-Za-z]{1,20}:? /);
  return start < 0 ? "" : tail.slice(start + 1);
}
function cleanLines(text) {
  return withoutEscapes(text).split("\n").map(printable).map(keyDropper());
}
function detached(text) {
  return ` ${text}`.slice(1);
}


/***/ })

};
