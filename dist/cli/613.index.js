export const id = 613;
export const ids = [613];
export const modules = {

/***/ 6613:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  causeOfReason: () => (/* binding */ causeOfReason),
  diagnose: () => (/* binding */ diagnose)
});

// EXTERNAL MODULE: ./out/src/diagnosis/cause.js
var diagnosis_cause = __webpack_require__(2748);
// EXTERNAL MODULE: ./out/src/diagnosis/digest.js
var digest = __webpack_require__(4195);
// EXTERNAL MODULE: ./out/src/diagnosis/ending.js + 2 modules
var diagnosis_ending = __webpack_require__(2842);
// EXTERNAL MODULE: ./out/src/diagnosis/events.js + 9 modules
var events = __webpack_require__(2198);
// EXTERNAL MODULE: ./out/src/diagnosis/diagnosis.js
var diagnosis = __webpack_require__(6970);
// EXTERNAL MODULE: ./out/src/diagnosis/marks.js
var marks = __webpack_require__(5741);
// EXTERNAL MODULE: ./out/src/diagnosis/text.js
var diagnosis_text = __webpack_require__(3584);
;// CONCATENATED MODULE: ./out/src/diagnosis/excerpt.js





const WEIGHTS = {
  error: 10,
  test: 10,
  detail: 4,
  tally: 6,
  mention: 3,
  routine: 0,
  none: 0
};
const TELLING_LINE_LENGTH = 400;
const OTHER_LINE_LENGTH = 220;
const LAST_LINES = 3;
function excerptOf(lines, lead) {
  const texts = lines.map(shown);
  const scores = scoresOf(lines, lead);
  const worth = scores.map((score, index) => score / (1 + texts[index].length / 400));
  const ranked = [...lines.keys()].sort((a, b) => worth[b] - worth[a] || b - a);
  const chosen = /* @__PURE__ */ new Set();
  const said = /* @__PURE__ */ new Set();
  const gapSize = diagnosis_text/* GAP */.Rd.length + 1;
  let room = diagnosis/* EXCERPT_LENGTH */.T_ - gapSize;
  for (const index of ranked) {
    const text = texts[index];
    const newGaps = 1 - Number(chosen.has(index - 1)) - Number(chosen.has(index + 1));
    const size = text.length + 1 + newGaps * gapSize;
    if (size > room || said.has(text.trim()) || text === diagnosis_text/* GAP */.Rd) continue;
    room -= size;
    chosen.add(index);
    said.add(text.trim());
  }
  return [...chosen].sort((a, b) => a - b).flatMap((index, place) => place > 0 && !chosen.has(index - 1) ? [diagnosis_text/* GAP */.Rd, texts[index]] : [texts[index]]).join("\n");
}
function shown({ text, sign }) {
  const compact = (0,marks/* unmarked */.u7)(text).replace(/([-=_.*#─━⎯])\1{7,}/g, "$1$1$1").replace(/(?<=\S) {4,}(?=\S)|^\s{9,}/g, "    ");
  return (0,diagnosis_text/* clipWords */.CS)(compact, WEIGHTS[sign] >= WEIGHTS.tally ? TELLING_LINE_LENGTH : OTHER_LINE_LENGTH);
}
function scoresOf(lines, lead) {
  const novelty = noveltyOf(lines);
  const bearing = (0,digest/* bearingOf */.Y)(lines);
  const own = lines.map(
    (line, index) => line === lead ? 1.2 * WEIGHTS.error : WEIGHTS[line.sign] * novelty[index] * bearing[index]
  );
  const nearness = own.map(() => 0);
  for (const [index, weight] of own.entries()) {
    for (const [direction, reach, fade] of [
      [1, 40, 0.91],
      [-1, 10, 0.78]
    ]) {
      for (let distance = 1; distance <= reach && weight > 0; distance++) {
        const at = index + direction * distance;
        if (lines[at]?.role !== "output" || lines[at].text === diagnosis_text/* GAP */.Rd) break;
        nearness[at] = Math.max(nearness[at], 0.07 * weight ** 2 * fade ** distance);
      }
    }
  }
  let sinceTitle = 0;
  return lines.map((line, index) => {
    sinceTitle = line.role === "title" ? 0 : sinceTitle + 1;
    if (line === lead || line.role === "title" || index >= lines.length - LAST_LINES) return 100;
    if (line.role === "echo") return /^(?:shell: |with:$)/.test(line.text) ? 0 : 5 * 0.85 ** sinceTitle;
    const atEnd = 5 * Math.exp((index - lines.length) / 15);
    const interest = line.sign === "routine" || !/[\p{L}\d]/u.test(line.text) ? 0.3 : 1;
    return Math.max(own[index], Math.max(nearness[index], atEnd) * interest * Math.sqrt(novelty[index]));
  });
}
function noveltyOf(lines) {
  const seen = /* @__PURE__ */ new Map();
  const count = (key) => {
    const before = seen.get(key) ?? 0;
    seen.set(key, before + 1);
    return before;
  };
  return lines.map(({ text }) => {
    const exact = text.trim().replace(/\d+/g, "0");
    const words = exact.split(/\s+/).map((word) => /[/\\]|::|\w[._]\w/.test(word) ? "/" : word);
    return 1 / (1 + 0.5 * count(`=${exact}`) + 0.2 * count(`~${words.join(" ")}`));
  });
}

// EXTERNAL MODULE: ./out/src/diagnosis/headline.js
var diagnosis_headline = __webpack_require__(235);
// EXTERNAL MODULE: ./out/src/diagnosis/reasons.js
var reasons = __webpack_require__(6650);
// EXTERNAL MODULE: ./out/src/diagnosis/reset.js
var diagnosis_reset = __webpack_require__(5768);
// EXTERNAL MODULE: ./out/src/policy/time.js
var time = __webpack_require__(8755);
;// CONCATENATED MODULE: ./out/src/diagnosis/runner.js


const STOPS = [
  [/^The job was not started because /, "github:billing"],
  [/^Unable to resolve action /, "github:unknown-action"],
  [/^The job was not acquired by Runner of type hosted/, "github:runners"],
  [time/* TIMEOUT */.Q9, "own"],
  [/^The runner has received a shutdown signal|^The (?:self-)?hosted runner.* lost communication/, "own"],
  [/^Canceling since a higher priority waiting request|^The run was canceled by /, "own"]
];
const CONCLUSIONS = /* @__PURE__ */ new Map([
  ["startup_failure", { reason: "github:startup", headline: "The workflow could not start." }],
  ["skipped", { reason: "github:skipped", headline: "The job was skipped." }],
  ["action_required", { reason: "github:approval", headline: "The run is waiting for approval." }],
  ["timed_out", { reason: "own", headline: "The run timed out." }]
]);

// EXTERNAL MODULE: ./out/src/diagnosis/signs.js
var signs = __webpack_require__(7581);
// EXTERNAL MODULE: ./out/src/diagnosis/verdicts.js
var verdicts = __webpack_require__(6581);
;// CONCATENATED MODULE: ./out/src/diagnosis/diagnose.js














const MAX_LINE_LENGTH = 2500;
const QUOTATION = /`[^`]+`|"[^"]+"|(?<!\w)'[^']+'|(?<= )\([^()]+\)/g;
const SENTENCE_END = /\n|[.!](?: +(?=[A-Z])|$)|[,;]? (?:so|and I|but I|which|when I) /;
const CLAUSE_START = /^|(?<=: | (?:with|says|said|because|got) )/g;
const PROSE = /^(?!npm |error |fatal |Cannot find |No module )[A-Za-z']+,? [a-z]/;
function diagnose(evidence) {
  const { conclusion, step, annotations, log = "", endedAt, outageMessages } = evidence;
  const noted = linesIn(annotations.map((message) => marks/* ERROR */.ff + message).join("\n"));
  const logged = linesIn(log);
  const lines = logged.some(({ role }) => role === "output") ? logged : [...logged, ...noted];
  const output = lines.filter(({ role }) => role === "output");
  const stop = stopByRunner(lines === logged ? [...noted.filter(isAboutJob), ...output.slice(-3)] : noted);
  const concluded = CONCLUSIONS.get(conclusion);
  if (concluded && !stop)
    return { ...(0,verdicts/* verdictOf */.V)(concluded.reason), headline: concluded.headline, excerpt: excerptOf(lines) };
  const isCancelled = conclusion === "cancelled";
  const ending = stop ?? (isCancelled ? void 0 : (0,diagnosis_ending/* endingOf */.z6)(lines, outageMessages));
  if (ending) {
    const { verdict, message, line } = ending;
    const resetsAt = verdict.kind === "outage" ? (0,diagnosis_reset/* resetOf */.Z)(textFrom(output, ending), endedAt) : void 0;
    return {
      ...verdict,
      headline: (0,diagnosis_headline/* headlineOf */.gD)(message),
      excerpt: excerptOf(lines, line),
      ...resetsAt && { resetsAt }
    };
  }
  if (isCancelled)
    return {
      kind: "own",
      headline: output.length > 0 ? "The run was cancelled." : "",
      excerpt: excerptOf(lines)
    };
  const lead = (0,diagnosis_headline/* leadOf */.M)((0,diagnosis_ending/* withoutPastOutages */.$X)(output));
  const cause = lead && (0,diagnosis_cause/* causeOf */.rl)(output, lead);
  const headline = (0,diagnosis_headline/* headlineOf */.gD)(
    lead ? (0,diagnosis_headline/* statementOf */.T8)(output, lead).replace(/^\{".*/, events/* withoutJson */.FU) : exitOf(output, step)
  );
  return { kind: "own", headline, excerpt: excerptOf(lines, lead), ...cause && { cause } };
}
function causeOfReason(reason) {
  const start = (0,diagnosis_text/* clipWords */.CS)(reason, MAX_LINE_LENGTH).replace(/(?<!\*)\*\*(?!\*)|[“”]/g, "`");
  if (reasons/* REFUSED_WORKFLOW */.Bm.test(start)) return "github:workflows";
  const quotations = [...start.matchAll(QUOTATION)].map(([quoted]) => quoted.slice(1, -1));
  const clauses = [...quotations, start].flatMap((text) => text.split(SENTENCE_END)).flatMap(
    (sentence) => [...sentence.matchAll(CLAUSE_START)].map(({ index }) => sentence.slice(index).trim())
  );
  const error = clauses.find((text) => !PROSE.test(text) && (0,signs/* signOf */.rL)(text) === "error");
  return start.split(SENTENCE_END).map(diagnosis_cause/* missingIn */.EH).find(Boolean) ?? (error && (0,diagnosis_cause/* causeOfError */.hC)(error));
}
function linesIn(text) {
  return (0,digest/* readDigest */.r)((0,diagnosis_text/* cleanLines */.v3)(text).map((line) => (0,diagnosis_text/* clipWords */.CS)(line, MAX_LINE_LENGTH)));
}
function isAboutJob({ text }) {
  return !text.startsWith(`${marks/* ERROR */.ff}The action '`);
}
function stopByRunner(lines) {
  for (const line of lines.filter(({ text }) => text.startsWith(marks/* ERROR */.ff))) {
    const message = (0,marks/* unmarked */.u7)(line.text);
    const reason = STOPS.find(([pattern]) => pattern.test(message))?.[1];
    if (reason) return { line, message, verdict: (0,verdicts/* verdictOf */.V)(reason) };
  }
  return void 0;
}
function textFrom(output, { line, message }) {
  return [message, ...output.slice(output.indexOf(line) + 1).map(({ text }) => text)].join("\n");
}
function exitOf(output, step) {
  const tallies = output.filter(({ sign }) => sign === "tally").map(({ text }) => (0,marks/* unmarked */.u7)(text));
  const last = tallies.findLast((text) => !text.startsWith("Process completed")) ?? tallies.at(-1);
  if (!last) return "";
  return step ? `The step "${(0,diagnosis_text/* cleanLines */.v3)(step).join(" ")}" failed: ${last}` : last;
}


/***/ })

};
