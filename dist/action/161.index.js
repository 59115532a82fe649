export const id = 161;
export const ids = [161];
export const modules = {

/***/ 6947:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OI: () => (/* binding */ needsIdToken),
/* harmony export */   PH: () => (/* binding */ isKnownAgent),
/* harmony export */   Xr: () => (/* binding */ checkBots),
/* harmony export */   iR: () => (/* binding */ labelTriggerOf),
/* harmony export */   x8: () => (/* binding */ checkAccess),
/* harmony export */   yh: () => (/* binding */ isAgent),
/* harmony export */   zT: () => (/* binding */ checkDispatchedAgent)
/* harmony export */ });
/* harmony import */ var _policy_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5599);
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4943);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4960);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7514);





const CLAUDE = "anthropics/claude-code-action";
const CODEX = "openai/codex-action";
const GEMINI = "google-github-actions/run-gemini-cli";
const OPENCODE = /^(anomalyco|sst)\/opencode\/github$/;
const V0_PROMPTS = ["direct_prompt", "override_prompt"];
const PROMPTS = ["prompt", "prompt-file", "prompt_file", ...V0_PROMPTS];
const AGENT_PROGRAM = /(^|[\s;|&(/])(claude|codex|gemini|copilot|aider)\s+(-(?!-version|-help|[vVh]\b)|exec\b)/;
const ACCESS_LOOKUP = /collaborators\/[^/\n]+\/permission|getCollaboratorPermissionLevel/;
function isKnownAgent(step) {
  return [CLAUDE, CODEX, GEMINI].includes((0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(step));
}
function isAgent(step) {
  const runsOne = AGENT_PROGRAM.test(step.part.get("run")?.text ?? "");
  return isKnownAgent(step) || step.part === step.job || hasPrompt(step) || runsOne;
}
function labelTriggerOf(step) {
  if ((0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(step) !== CLAUDE || hasPrompt(step)) return void 0;
  const label = (0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .inputOf */ .wg)(step, "label_trigger");
  return label instanceof _expression_js__WEBPACK_IMPORTED_MODULE_0__/* .Unknown */ .$r ? void 0 : label.toLowerCase() || "claude";
}
function needsIdToken(step) {
  return (0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(step) === CLAUDE && !step.part.get("with", "github_token");
}
function hasPrompt(step) {
  const names = versionOf(step) === "v1" ? ["prompt"] : versionOf(step) === "v0" ? V0_PROMPTS : PROMPTS;
  return names.some((name) => (0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .inputOf */ .wg)(step, name) !== "");
}
function versionOf(step) {
  const ref = (0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(step) === CLAUDE ? step.part.get("uses").text : "";
  if (/@(beta|v0\b)/.test(ref)) return "v0";
  return /@(main$|v[1-9])/.test(ref) ? "v1" : void 0;
}
const BOT_LISTS = {
  [CLAUDE]: ["allowed_bots"],
  [CODEX]: ["allow-bot-users", "allow-users"]
};
function checkBots(step, token) {
  const action = (0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(step);
  const lists = BOT_LISTS[action];
  if (!lists) return [];
  if (action === CODEX && String((0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .inputOf */ .wg)(step, lists[0])).includes("*")) {
    const message2 = `${CODEX} takes no * in ${lists[0]}, and refuses the run.`;
    return [(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)("bot-refused", (0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOfInput */ .dj)(step, lists[0]), message2, "Name each bot instead.")];
  }
  const byDefaultToken = token === "default";
  const switchedOn = action === CODEX && byDefaultToken ? (0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .inputOf */ .wg)(step, "allow-bots") : "";
  const values = lists.map((name) => (0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .inputOf */ .wg)(step, name));
  const bots = values.flatMap((value) => value instanceof _expression_js__WEBPACK_IMPORTED_MODULE_0__/* .Unknown */ .$r ? [] : botsIn(value));
  if (String(switchedOn).toLowerCase() === "true" || bots.includes("*")) return [];
  if (byDefaultToken && bots.includes(_policy_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .ACTIONS_BOT */ .aX)) return [];
  const place = (0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOfInput */ .dj)(step, lists[0]);
  const bot = byDefaultToken ? _policy_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .ACTIONS_BOT */ .aX : "the sweep's App";
  const fix = action === CODEX && byDefaultToken ? "Give the step allow-bots: true." : `Name ${bot} in the step's ${lists[0]}.`;
  const doubt = [switchedOn, ...values].find((value) => value instanceof _expression_js__WEBPACK_IMPORTED_MODULE_0__/* .Unknown */ .$r);
  if (doubt)
    return [(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .unchecked */ .VJ)("bot-refused", place, `Which bots ${action} lets in depends on ${doubt.source}.`, fix)];
  if (byDefaultToken || token === "app" && bots.every((name) => name === _policy_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .ACTIONS_BOT */ .aX)) {
    const message2 = `${action} refuses a run that ${bot} started, as every retry is.`;
    return [(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)("bot-refused", place, message2, fix)];
  }
  const message = `${action} refuses bots that it is not told of, and the files do not name the sweep's account.`;
  return [(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .unchecked */ .VJ)("bot-refused", place, message, `If it is an App, check that ${lists[0]} names it.`)];
}
function checkAccess(step, token, byLabel) {
  const text = (0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(step);
  const asks = ACCESS_LOOKUP.test(text) && /actor|sender/i.test(text) && !/\bbot\b|dispatch/i.test(text);
  if (!asks && !(byLabel && OPENCODE.test((0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(step)))) return [];
  const report = token === "other" ? _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .unchecked */ .VJ : asks ? _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .suspected */ .fC : _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9;
  const message = "This step asks whether whoever started the run may write, and GitHub says no of any bot.";
  const fix = asks ? "Let the sweep's account past it." : "Give the sweep worker-workflow in place of token.";
  return [report("bot-refused", step.part, message, fix)];
}
function botsIn(list) {
  const names = list.toLowerCase().match(/[^,\s]+/g) ?? [];
  return names.map((name) => name === "*" || name.endsWith("[bot]") ? name : `${name}[bot]`);
}
function checkDispatchedAgent(step) {
  if ((0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(step) !== CLAUDE) return [];
  const findings = [];
  if (versionOf(step) === "v0" && (0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .inputOf */ .wg)(step, "mode") !== "agent") {
    const message = `This version of ${CLAUDE} fails on a dispatch, as every retry is, unless its mode is agent.`;
    findings.push((0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)("no-prompt", step.part, message, "Move to v1, and give the step a prompt."));
  } else if (!hasPrompt(step)) {
    const ignored = PROMPTS.find((name) => (0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .inputOf */ .wg)(step, name) !== "");
    const message = `Dispatched with no prompt, ${CLAUDE} ends green having done nothing.`;
    const fix = ignored ? `This version ignores ${ignored}. Call it ${versionOf(step) === "v0" ? "direct_prompt" : "prompt"}.` : "Give the step a prompt that names the ticket. It must ask for the branch too, since the action then makes none.";
    findings.push((0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)("no-prompt", (0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOfInput */ .dj)(step, ignored ?? "prompt"), message, fix));
  }
  const tracking = (0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .inputOf */ .wg)(step, "track_progress");
  if (tracking instanceof _expression_js__WEBPACK_IMPORTED_MODULE_0__/* .Unknown */ .$r || tracking === "true") {
    const report = tracking === "true" ? _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9 : _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .unchecked */ .VJ;
    const message = `With track_progress on, ${CLAUDE} fails on a dispatch, as every retry is.`;
    const fix = "Use track_progress: ${{ github.event_name != 'workflow_dispatch' }}.";
    findings.push(report("track-progress", (0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOfInput */ .dj)(step, "track_progress"), message, fix));
  }
  return findings;
}


/***/ }),

/***/ 2684:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ dispatched),
/* harmony export */   Pc: () => (/* binding */ anyEvent),
/* harmony export */   UV: () => (/* binding */ inputValue),
/* harmony export */   wW: () => (/* binding */ labelled)
/* harmony export */ });
/* harmony import */ var es_toolkit__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8876);
/* harmony import */ var _policy_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5599);
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4943);




const JOB_TOKEN = "the default token";
function anyEvent(home) {
  return scopeOf(home, { event: new _expression_js__WEBPACK_IMPORTED_MODULE_0__/* .Partly */ .fw({ repository: payloadOf(home) }) });
}
function scopeOf({ repository }, github) {
  const common = { repository, repository_owner: repository.split("/")[0], token: JOB_TOKEN };
  return { secrets: new _expression_js__WEBPACK_IMPORTED_MODULE_0__/* .Partly */ .fw({ github_token: JOB_TOKEN }), github: new _expression_js__WEBPACK_IMPORTED_MODULE_0__/* .Partly */ .fw({ ...common, ...github }) };
}
function payloadOf({ repository, defaultBranch }) {
  const [login, name] = repository.split("/");
  const owner = new _expression_js__WEBPACK_IMPORTED_MODULE_0__/* .Partly */ .fw({ login });
  return new _expression_js__WEBPACK_IMPORTED_MODULE_0__/* .Partly */ .fw({ full_name: repository, name, owner, default_branch: defaultBranch });
}
function dispatched(worker, token, ticket) {
  const { workflow, home } = worker;
  const inputs = {};
  for (const input of workflow.inputsOf("workflow_dispatch"))
    inputs[input.key] = inputValue(input, input.get("default"), {});
  inputs[workflow.ticketInput ?? "ticket"] = String(ticket);
  const strings = (0,es_toolkit__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .L)(inputs, (value) => typeof value === "boolean" ? String(value) : value);
  const payload = { inputs: strings, ref: `refs/heads/${home.defaultBranch}` };
  return { inputs, ...eventOf("workflow_dispatch", payload, worker, token, String(ticket)) };
}
function labelled(worker, token, names, ticket = 12) {
  const labels = names.map((name) => new _expression_js__WEBPACK_IMPORTED_MODULE_0__/* .Partly */ .fw({ name }));
  const issue = new _expression_js__WEBPACK_IMPORTED_MODULE_0__/* .Partly */ .fw({ number: ticket, state: "open", labels, pull_request: null });
  const payload = { action: "labeled", label: labels.at(-1), issue };
  const run = `${ticket}0${names.length}`;
  return { inputs: {}, ...eventOf("issues", payload, worker, token, run) };
}
function inputValue(input, given, scope) {
  const type = input.get("type")?.text ?? "string";
  if (!given) return type === "string" ? "" : type === "boolean" ? false : new _expression_js__WEBPACK_IMPORTED_MODULE_0__/* .Unknown */ .$r();
  if (given.text.includes("${{")) return (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .valueOf */ .RP)(given.text, scope);
  if (type === "number") return new _expression_js__WEBPACK_IMPORTED_MODULE_0__/* .Unknown */ .$r();
  return type === "boolean" ? given.text === "true" : given.text;
}
function eventOf(name, payload, worker, token, run) {
  const { workflow, home } = worker;
  const actor = token === "default" ? _policy_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTIONS_BOT */ .aX : new _expression_js__WEBPACK_IMPORTED_MODULE_0__/* .Unknown */ .$r();
  const unknown = new _expression_js__WEBPACK_IMPORTED_MODULE_0__/* .Partly */ .fw();
  return scopeOf(home, {
    event_name: name,
    event: {
      repository: payloadOf(home),
      sender: new _expression_js__WEBPACK_IMPORTED_MODULE_0__/* .Partly */ .fw({ login: actor, type: token === "other" ? new _expression_js__WEBPACK_IMPORTED_MODULE_0__/* .Unknown */ .$r() : "Bot" }),
      organization: unknown,
      enterprise: unknown,
      installation: unknown,
      workflow: unknown,
      ...payload
    },
    actor,
    triggering_actor: actor,
    workflow: workflow.get("name")?.text ?? workflow.file,
    ref: `refs/heads/${home.defaultBranch}`,
    ref_name: home.defaultBranch,
    ref_type: "branch",
    head_ref: "",
    base_ref: "",
    run_id: run,
    run_number: run,
    run_attempt: "1"
  });
}


/***/ }),

/***/ 4943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ Unknown),
/* harmony export */   RP: () => (/* binding */ valueOf),
/* harmony export */   _3: () => (/* binding */ evaluate),
/* harmony export */   fT: () => (/* binding */ expand),
/* harmony export */   fw: () => (/* binding */ Partly),
/* harmony export */   kZ: () => (/* binding */ isNull),
/* harmony export */   l$: () => (/* binding */ expressionsIn),
/* harmony export */   v9: () => (/* binding */ holds)
/* harmony export */ });
/* harmony import */ var _actions_expressions__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1281);
/* harmony import */ var _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2049);
/* harmony import */ var _actions_expressions_lexer__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2083);
/* harmony import */ var _actions_expressions_result__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6856);





const OPAQUE = "an expression that cannot be evaluated here";
class Unknown extends Error {
  constructor(source = OPAQUE, truth) {
    super(source);
    this.source = source;
    this.truth = truth;
  }
  source;
  truth;
}
class Partly {
  constructor(known = {}) {
    this.known = known;
  }
  known;
}
const CONTEXTS = "github env vars job jobs steps runner secrets strategy matrix needs inputs".split(" ");
const EXPRESSION = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/g;
const STATUS_FUNCTION = /\b(success|always|failure|cancelled)\s*\(/i;
function expressionsIn(text) {
  return [...text.matchAll(EXPRESSION)].map(([, inner]) => inner.trim());
}
function evaluate(expression, scope, succeeded = true) {
  const results = { success: succeeded, always: true, failure: false, cancelled: false };
  const functions = Object.entries({ ...results, hashfiles: new Unknown("hashFiles()") }).map(
    ([name, result]) => ({ name, minArgs: 0, maxArgs: 255, call: () => dataOf(result) })
  );
  return attempt(() => {
    const tree = new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG(expression).lex().tokens, CONTEXTS, functions).parse();
    const byName = new Map(functions.map((definition) => [definition.name, definition]));
    return new PartialEvaluator(tree, new Context(new Partly(scope)), byName).evaluate();
  });
}
function expand(text, scope) {
  return attempt(
    () => text.replace(EXPRESSION, (_, inner) => dataOf(evaluate(inner, scope)).coerceString())
  );
}
function valueOf(text, scope) {
  const whole = wholeExpression(text);
  return whole === void 0 ? expand(text, scope) : evaluate(whole, scope);
}
function holds(condition, scope, succeeded) {
  const expression = wholeExpression(condition) ?? (condition.includes("${{") ? "true" : condition || "true");
  const guarded = STATUS_FUNCTION.test(condition) ? expression : `success() && (${expression})`;
  const value = evaluate(guarded, scope, succeeded);
  return truthOf(value) ?? value;
}
function isNull(value) {
  return value instanceof _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Null */ .p.Null;
}
function wholeExpression(text) {
  const [first] = text.matchAll(EXPRESSION);
  return first?.[0] === text ? first[1] : void 0;
}
function truthOf(value) {
  return value instanceof Unknown ? value.truth : (0,_actions_expressions_result__WEBPACK_IMPORTED_MODULE_3__/* .truthy */ .vN)(value);
}
function attempt(compute) {
  try {
    return compute();
  } catch (error) {
    return error instanceof Unknown ? error : new Unknown();
  }
}
function dataOf(value) {
  if (value instanceof Unknown) throw value;
  if (Array.isArray(value)) return new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Array */ .p.Array(...value.map(dataOf));
  if (typeof value !== "object" || value === null) return _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.reviver */ .p.reviver("", value);
  return "coerceString" in value ? value : new Context(value);
}
class Context extends _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Dictionary */ .p.Dictionary {
  constructor(object) {
    super();
    this.object = object;
  }
  object;
  get(name) {
    const known = this.object instanceof Partly ? this.object.known : this.object;
    const entry = Object.entries(known).find(([key]) => key.toLowerCase() === name.toLowerCase());
    if (!entry && this.object instanceof Partly) throw new Unknown();
    return entry && dataOf(entry[1]);
  }
  pairs() {
    if (this.object instanceof Partly) throw new Unknown();
    return Object.entries(this.object).map(([key, value]) => ({ key, value: dataOf(value) }));
  }
  values() {
    return this.pairs().map(({ value }) => value);
  }
}
class PartialEvaluator extends _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Evaluator */ .oi {
  eval(node) {
    const value = attempt(() => super.eval(node));
    if (!(value instanceof Unknown) || node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Logical */ .oD || node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Grouping */ .aU)
      return dataOf(value);
    const negated = node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Unary */ ._c && value.truth !== void 0 ? !value.truth : void 0;
    const path = pathOf(node);
    const isOrigin = value.source === OPAQUE || path?.startsWith(value.source);
    throw new Unknown(path && isOrigin ? path : value.source, negated);
  }
  visitLogical({ operator, args }) {
    const decisive = operator.type === _actions_expressions_lexer__WEBPACK_IMPORTED_MODULE_2__/* .TokenType */ .ks.OR;
    let doubt;
    let value = new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Null */ .p.Null();
    for (const arg of args) {
      value = attempt(() => this.eval(arg));
      if (truthOf(value) === decisive) break;
      if (value instanceof Unknown && value.truth === void 0) doubt ??= value;
    }
    if (doubt) throw new Unknown(doubt.source, truthOf(value) === decisive ? decisive : void 0);
    return dataOf(value);
  }
}
function pathOf(node) {
  if (node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .ContextAccess */ .QC) return node.name.lexeme;
  if (!(node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .IndexAccess */ .p_)) return void 0;
  const owner = pathOf(node.expr);
  return owner && `${owner}.${node.index instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Literal */ .uS ? node.index.literal.coerceString() : "*"}`;
}


/***/ }),

/***/ 4960:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F9: () => (/* binding */ found),
/* harmony export */   VJ: () => (/* binding */ unchecked),
/* harmony export */   fC: () => (/* binding */ suspected)
/* harmony export */ });
/* unused harmony export CHECKS */

const CHECKS = {
  "invalid-yaml": "fail",
  "invalid-workflow": "fail",
  "bad-setting": "fail",
  "base-missing": "fail",
  "worker-missing": "fail",
  "no-dispatch": "fail",
  "no-ticket-input": "fail",
  "required-input": "fail",
  "not-woken": "fail",
  skipped: "fail",
  "bot-refused": "fail",
  "no-prompt": "fail",
  "no-issue": "fail",
  "no-output": "fail",
  "track-progress": "fail",
  "no-clone": "fail",
  "publish-first": "fail",
  "no-checkout": "fail",
  untrusted: "fail",
  permission: "fail",
  "labels-differ": "fail",
  "base-differs": "fail",
  "no-sweep": "warn",
  "no-schedule": "warn",
  "dry-run": "warn",
  "unknown-input": "warn",
  "feature-off": "warn",
  "event-issue": "warn",
  "shared-concurrency": "warn",
  "label-cancels": "warn",
  "queue-label": "warn",
  "base-checks": "warn",
  "checkout-differs": "warn",
  "any-label": "warn",
  "other-label": "warn",
  "woken-twice": "warn",
  "two-workers": "warn",
  "no-worker": "unchecked",
  "reusable-workflow": "unchecked",
  "computed-setting": "unchecked"
};
function found(check, place, message, fix) {
  return { check, level: CHECKS[check], ...place && { file: place.file, line: place.line }, message, fix };
}
function suspected(...finding) {
  return { ...found(...finding), level: "warn" };
}
function unchecked(...finding) {
  return { ...found(...finding), level: "unchecked" };
}


/***/ }),

/***/ 7196:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZP: () => (/* binding */ LABEL_SETTINGS),
/* harmony export */   ZT: () => (/* binding */ knows),
/* harmony export */   f5: () => (/* binding */ settingsOf),
/* harmony export */   yy: () => (/* binding */ SETTINGS)
/* harmony export */ });
/* harmony import */ var _options_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2295);
/* harmony import */ var _options_options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9798);
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4943);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4960);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7514);






const LABEL_SETTINGS = ["label-prefix", "queue-label", "working-label", "failed-label"];
const SETTINGS = [...LABEL_SETTINGS, "base-branch", "worker-workflow", "base-checks"];
function settingsOf(step, repository, overrides = {}) {
  const parse = (typed2) => (0,_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .parseOptions */ .Ac)(typed2, { token: "unused", repository });
  const typed = { ...overrides };
  const unknown = [];
  const findings = (step?.part.get("with")?.children ?? []).filter(({ key }) => !["job-status", ...Object.keys(_options_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .INPUTS */ .mc)].includes(key.toLowerCase())).map((input) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .found */ .F9)("unknown-input", input, `There is no input ${input.key}.`, "Correct its name."));
  for (const name of SETTINGS) {
    if (!step || name in overrides) continue;
    const value = (0,_steps_js__WEBPACK_IMPORTED_MODULE_4__/* .inputOf */ .wg)(step, name);
    if (value instanceof _expression_js__WEBPACK_IMPORTED_MODULE_2__/* .Unknown */ .$r) {
      unknown.push(name);
      const message = `${name} depends on ${value.source}, so the checks that need it were left out.`;
      const fix = "Check that the sweep and the worker agree on it, or write the value out.";
      findings.push((0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .unchecked */ .VJ)("computed-setting", (0,_steps_js__WEBPACK_IMPORTED_MODULE_4__/* .placeOfInput */ .dj)(step, name), message, fix));
    } else typed[name] = value;
  }
  try {
    return { options: parse(typed), unknown, findings };
  } catch (error) {
    const refusal = (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .found */ .F9)("bad-setting", step?.part, error.message, "Correct the value.");
    return { options: parse({}), unknown: [...SETTINGS], findings: [...findings, refusal] };
  }
}
function knows({ unknown }, ...names) {
  return !names.some((name) => unknown.includes(name));
}


/***/ }),

/***/ 7514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ tokenOf),
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   Mp: () => (/* binding */ isOn),
/* harmony export */   Nl: () => (/* binding */ commandOf),
/* harmony export */   TQ: () => (/* binding */ readsOutput),
/* harmony export */   XP: () => (/* binding */ accountOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   dj: () => (/* binding */ placeOfInput),
/* harmony export */   qj: () => (/* binding */ actionOf),
/* harmony export */   sm: () => (/* binding */ valuesOf),
/* harmony export */   wg: () => (/* binding */ inputOf),
/* harmony export */   xP: () => (/* binding */ mayRun)
/* harmony export */ });
/* harmony import */ var _options_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3240);
/* harmony import */ var es_toolkit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2057);
/* harmony import */ var es_toolkit__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(604);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2684);
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4943);





function stepsOf(workflow, caller, workflows) {
  const jobs = workflow.get("jobs")?.children ?? [];
  const entries = /* @__PURE__ */ new Map();
  return jobs.flatMap((job) => {
    const { scope, obstacle } = enter(job, jobs, caller.scope, entries);
    const jobScope = overlay("env", job, overlay("env", workflow, scope));
    const shared = {
      obstacle: worst([caller.obstacle, obstacle]),
      permissions: job.get("permissions") ?? workflow.get("permissions") ?? caller.permissions,
      within: [...caller.within, { part: workflow, scope: caller.scope }, { part: job, scope: jobScope }]
    };
    const uses = job.get("uses")?.text;
    if (uses === void 0) return walkSteps(job, { ...shared, scope: jobScope });
    const called = workflows.find(({ file }) => uses === `./${file}` || uses === `$/${file}`);
    if (!called?.isYaml || shared.within.some(({ part }) => part === called))
      return [{ ...shared, part: job, job, scope }];
    const inputs = {};
    for (const input of called.inputsOf("workflow_call"))
      inputs[input.key] = (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .inputValue */ .UV)(input, job.get("with", input.key) ?? input.get("default"), scope);
    const { github, secrets } = overlay("secrets", job, scope);
    return stepsOf(called, { ...shared, scope: { github, inputs, secrets } }, workflows);
  });
}
function enter(job, jobs, outer, entries) {
  const known = entries.get(job.key);
  if (known) return known;
  entries.set(job.key, { scope: outer });
  const names = job.get("needs")?.names ?? [];
  const needed = jobs.filter(({ key }) => names.includes(key)).map((other) => ({ name: other.key, ...enter(other, jobs, outer, entries) }));
  const needs = Object.fromEntries(needed.map(({ name, obstacle: obstacle2 }) => [name, resultOf(obstacle2)]));
  const scope = { ...outer, needs };
  const inherited = worst(needed.map(({ inChain }) => inChain));
  const obstacle = obstacleOf(job, scope, inherited);
  const entry = { scope, obstacle, inChain: worst([inherited, obstacle]) };
  entries.set(job.key, entry);
  return entry;
}
function resultOf(obstacle) {
  if (!obstacle) return { result: "success", outputs: new _expression_js__WEBPACK_IMPORTED_MODULE_2__/* .Partly */ .fw() };
  return obstacle.doubt ? new _expression_js__WEBPACK_IMPORTED_MODULE_2__/* .Partly */ .fw() : { result: "skipped", outputs: {} };
}
function walkSteps(job, shared) {
  let env = shared.scope.env.known;
  const claims = {};
  return (job.get("steps")?.children ?? []).map((part) => {
    const outer = { ...shared.scope, env: new _expression_js__WEBPACK_IMPORTED_MODULE_2__/* .Partly */ .fw(env), steps: new _expression_js__WEBPACK_IMPORTED_MODULE_2__/* .Partly */ .fw({ ...claims }) };
    const scope = overlay("env", part, outer);
    const script = part.get("run")?.text ?? "";
    if (script.includes("GITHUB_ENV"))
      env = Object.fromEntries(Object.entries(env).filter(([name]) => !script.includes(name)));
    const step = { ...shared, part, job, scope, obstacle: worst([shared.obstacle, obstacleOf(part, scope)]) };
    if (commandOf(step) === "claim")
      claims[part.get("id")?.text ?? ""] = new _expression_js__WEBPACK_IMPORTED_MODULE_2__/* .Partly */ .fw({ outputs: new _expression_js__WEBPACK_IMPORTED_MODULE_2__/* .Partly */ .fw({ "needs-agent": "true" }) });
    return step;
  });
}
function overlay(name, part, scope) {
  const own = (part.get(name)?.children ?? []).map(({ key, text }) => [key, (0,_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .expand */ .fT)(text, scope)]);
  const outer = scope[name]?.known;
  return { ...scope, [name]: new _expression_js__WEBPACK_IMPORTED_MODULE_2__/* .Partly */ .fw({ ...outer, ...Object.fromEntries(own) }) };
}
function obstacleOf(part, scope, inherited) {
  const condition = part.get("if");
  const result = (0,_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .holds */ .v9)(condition?.text ?? "", scope, inherited ? inherited.doubt ?? false : true);
  if (result === true) return void 0;
  const doubt = result instanceof _expression_js__WEBPACK_IMPORTED_MODULE_2__/* .Unknown */ .$r ? result : void 0;
  return inherited && inherited.doubt?.source === doubt?.source ? inherited : { at: condition ?? part, scope, doubt };
}
function worst(obstacles) {
  return obstacles.find((obstacle) => obstacle && !obstacle.doubt) ?? obstacles.find(Boolean);
}
function mayRun({ obstacle }) {
  return !obstacle || obstacle.doubt !== void 0;
}
function actionOf({ part }) {
  return (part.get("uses")?.text ?? "").replace(/@.*/s, "").toLowerCase();
}
function inputOf({ part, scope }, name) {
  const value = (0,_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .expand */ .fT)(part.get("with", name)?.text ?? "", scope);
  return value instanceof _expression_js__WEBPACK_IMPORTED_MODULE_2__/* .Unknown */ .$r ? value : value.trim();
}
function isOn(step, name) {
  return _options_values_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt.schema.safeParse(inputOf(step, name)).data === true;
}
function placeOfInput(step, name) {
  return step?.part.get("with", name) ?? step?.part;
}
function valuesOf(part) {
  const named = ["env", "with", "outputs"].flatMap((key) => part.get(key)?.children ?? []);
  return (0,es_toolkit__WEBPACK_IMPORTED_MODULE_3__/* .compact */ .o)([part.get("run"), ...named]);
}
function textOf({ part }) {
  return valuesOf(part).reduce((all, { text }) => `${all}
${text}`, "");
}
function readsOutput(step, ...names) {
  const claims = Object.keys(step.scope.steps?.known ?? {});
  const wholes = ["needs\\.[\\w-]+", ...claims.map((id) => `steps\\.${(0,es_toolkit__WEBPACK_IMPORTED_MODULE_4__/* .escapeRegExp */ .N)(id)}`)].join("|");
  const pattern = `outputs\\W+(${names.join("|")})\\b|(${wholes})\\.outputs\\s*\\)`;
  return new RegExp(pattern, "i").test(textOf(step));
}
function commandOf(step) {
  if (!/^[^/]+\/orion-retry@/i.test(step.part.get("uses")?.text ?? "")) return void 0;
  const command = inputOf(step, "command");
  return command instanceof _expression_js__WEBPACK_IMPORTED_MODULE_2__/* .Unknown */ .$r ? void 0 : command.toLowerCase() || "sweep";
}
function tokenOf(step) {
  if (typeof inputOf(step, "token") === "string") return "default";
  return /app-token@/i.test(makerOfToken(step)?.get("uses")?.text ?? "") ? "app" : "other";
}
function accountOf(step) {
  const maker = makerOfToken(step);
  const key = maker?.get("with", "private-key") ?? maker?.get("with", "private_key");
  const secret = key ? (0,_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .expand */ .fT)(key.text, step.scope) : inputOf(step, "token");
  return secret instanceof _expression_js__WEBPACK_IMPORTED_MODULE_2__/* .Unknown */ .$r ? secret.source.toLowerCase() : secret;
}
function makerOfToken({ part, job }) {
  const token = part.get("with", "token")?.text.trim() ?? "";
  const id = /^\$\{\{\s*steps\.([\w-]+)\.outputs\.token\s*\}\}$/.exec(token)?.[1];
  return job.get("steps")?.children.find((step) => id && step.get("id")?.text === id);
}


/***/ }),

/***/ 6428:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ findSweeps),
/* harmony export */   k: () => (/* binding */ entryPoints)
/* harmony export */ });
/* harmony import */ var _options_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2295);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2684);
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4943);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4960);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7196);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7514);







function findSweeps(workflows, invocation) {
  const { options, given, repository } = invocation;
  const overrides = Object.fromEntries(
    _settings_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTINGS */ .yy.filter((name) => given.includes(name)).map((name) => [name, [options[name]].flat().join("\n")])
  );
  const steps = entryPoints(workflows).flatMap((workflow) => (0,_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .stepsOf */ .B_)(workflow, { scope: (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .anyEvent */ .Pc)(invocation), within: [] }, workflows)).filter((step) => (0,_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .commandOf */ .Nl)(step) === "sweep" && (0,_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .mayRun */ .xP)(step) && covers(step, repository) !== false);
  const live = steps.filter((step) => !(0,_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .isOn */ .Mp)(step, "dry-run"));
  if (steps.length === 0) return [standIn((0,_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsOf */ .f5)(void 0, repository, overrides), invocation)];
  return (live.length > 0 ? live : steps).map((step) => {
    const sweep = { ...(0,_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsOf */ .f5)(step, repository, overrides), step, token: (0,_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .tokenOf */ .B9)(step) };
    const covered = covers(step, repository);
    if (!(covered instanceof _expression_js__WEBPACK_IMPORTED_MODULE_2__/* .Unknown */ .$r)) return sweep;
    const message = `repository depends on ${covered.source}, so this sweep may be for another repository.`;
    const fix = "Run doctor for each of its repositories, with the sweep's settings.";
    const finding = (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .unchecked */ .VJ)("computed-setting", (0,_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .placeOfInput */ .dj)(step, "repository"), message, fix);
    return { ...sweep, unknown: [..._settings_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTINGS */ .yy], findings: [finding] };
  });
}
function entryPoints(workflows) {
  return workflows.filter(
    ({ isYaml, triggers }) => isYaml && triggers.some((name) => name !== "workflow_call")
  );
}
function covers(step, repository) {
  const listed = (0,_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .inputOf */ .wg)(step, "repository");
  if (listed instanceof _expression_js__WEBPACK_IMPORTED_MODULE_2__/* .Unknown */ .$r) return listed;
  const wanted = [repository, repository.replace(/\/.*/, "/*")].map((name) => name.toLowerCase());
  const names = _options_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .INPUTS */ .mc.repository.value.schema.safeParse(listed.toLowerCase()).data ?? [];
  return listed === "" || names.some((name) => wanted.includes(name));
}
function standIn(settings, { options, given }) {
  if (options.repositories) return { ...settings, token: "other" };
  const sweep = { ...settings, token: "default" };
  if (options.command === "sweep") return sweep;
  const message = "No workflow in this repository sweeps, so nothing here retries a ticket.";
  const fix = "Add the sweep's workflow. If the sweep runs elsewhere, give doctor its settings.";
  const unknown = _settings_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTINGS */ .yy.some((name) => given.includes(name)) ? [] : [..._settings_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTINGS */ .yy];
  return { ...sweep, unknown, findings: [(0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .found */ .F9)("no-sweep", void 0, message, fix)] };
}


/***/ }),

/***/ 206:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mz: () => (/* binding */ OTHER_LABEL),
/* harmony export */   TK: () => (/* binding */ Worker),
/* harmony export */   cD: () => (/* binding */ isWork),
/* harmony export */   j_: () => (/* binding */ isClaim),
/* harmony export */   vN: () => (/* binding */ findWorkers)
/* harmony export */ });
/* harmony import */ var _agents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6947);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2684);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7196);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7514);
/* harmony import */ var _sweeps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6428);






const OTHER_LABEL = "some other label";
class Worker {
  constructor(workflow, home, workflows) {
    this.workflow = workflow;
    this.home = home;
    this.workflows = workflows;
    this.steps = this.stepsOn((0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .anyEvent */ .Pc)(home));
    this.claims = this.steps.filter(isClaim);
  }
  workflow;
  home;
  workflows;
  /** Its steps, whatever the event. */
  steps;
  claims;
  stepsOn(event) {
    return (0,_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .stepsOf */ .B_)(this.workflow, { scope: event, within: [] }, this.workflows);
  }
  /** The steps that may act when a person adds the last of these labels. */
  startedBy(...labels) {
    if (!this.workflow.startsOnLabel) return [];
    const added = labels.at(-1).toLowerCase();
    return this.stepsOn((0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .labelled */ .wW)(this, "other", labels)).filter(
      (step) => (0,_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .mayRun */ .xP)(step) && ((0,_agents_js__WEBPACK_IMPORTED_MODULE_0__/* .labelTriggerOf */ .iR)(step) ?? added) === added
    );
  }
  /** Whether it tells this label from others. */
  waitsFor(label) {
    return this.startedBy(label).length > this.startedBy(OTHER_LABEL).length;
  }
}
function isClaim(step) {
  return (0,_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .commandOf */ .Nl)(step) === "claim";
}
function isWork(step) {
  return isClaim(step) || (0,_agents_js__WEBPACK_IMPORTED_MODULE_0__/* .isAgent */ .yh)(step);
}
function findWorkers(sweeps, workflows, home) {
  const serves = (worker, sweep) => {
    const queue = sweep.options.labels.queued.toLowerCase();
    const claimsFromQueue = (claim) => (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsOf */ .f5)(claim, home.repository).options.labels.queued.toLowerCase() === queue;
    if (worker.workflow.name === sweep.options["worker-workflow"]) return true;
    return (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .knows */ .ZT)(sweep, ..._settings_js__WEBPACK_IMPORTED_MODULE_2__/* .LABEL_SETTINGS */ .ZP) && (worker.waitsFor(queue) || worker.claims.some(claimsFromQueue));
  };
  const workers = new Map(sweeps.map((sweep) => [sweep, []]));
  for (const workflow of (0,_sweeps_js__WEBPACK_IMPORTED_MODULE_4__/* .entryPoints */ .k)(workflows)) {
    const worker = new Worker(workflow, home, workflows);
    const served = sweeps.filter((sweep) => serves(worker, sweep));
    const owners = served.length === 0 && worker.claims.length > 0 ? sweeps : served;
    for (const sweep of owners) workers.get(sweep).push(worker);
  }
  return workers;
}


/***/ }),

/***/ 1208:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IN: () => (/* binding */ workflowsOf),
/* harmony export */   L7: () => (/* binding */ FOLDER),
/* harmony export */   Wu: () => (/* binding */ Workflow)
/* harmony export */ });
/* unused harmony export Part */
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _options_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2295);



const FOLDER = ".github/workflows/";
class Part {
  constructor(source, node, key = "", offset = 0) {
    this.source = source;
    this.node = node;
    this.key = key;
    this.offset = offset;
  }
  source;
  node;
  key;
  offset;
  get file() {
    return FOLDER + this.source.name;
  }
  get line() {
    return this.source.lines.linePos(this.offset).line;
  }
  /** A scalar as the runner hands it to an action. */
  get text() {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(this.node) ? String(this.node.value ?? "") : "";
  }
  /** A mapping's values, or a sequence's items. */
  get children() {
    const { source, offset } = this;
    const child = (node, key, start) => new Part(source, source.targets.get(node) ?? node, key, (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(start) && start.range?.[0] || offset);
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(this.node)) return this.node.items.map(({ key, value }) => child(value, String(key), key));
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(this.node) ? this.node.items.map((item) => child(item, "", item)) : [];
  }
  /** What `on`, `types` and `needs` list, each of which may be one name, a sequence or a mapping. */
  get names() {
    return this.text ? [this.text] : this.children.map(({ key, text }) => key || text);
  }
  get(...path) {
    return path.reduce(
      (part, name) => part?.children.find(({ key }) => key.toLowerCase() === name.toLowerCase()),
      this
    );
  }
  /** The line of a long scalar on which these words stand. */
  placeOf(words) {
    const [start, end] = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(this.node) && this.node.range || [0, 0];
    const index = this.source.text.slice(start, end).indexOf(words);
    return index < 0 ? this : new Part(this.source, this.node, this.key, start + index);
  }
}
class Workflow extends Part {
  constructor(name, content) {
    const lines = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(content, { lineCounter: lines, prettyErrors: false });
    super({ name, text: content, targets: targetsIn(document), lines }, document.contents);
    this.name = name;
    this.content = content;
    this.isYaml = document.errors.length === 0;
  }
  name;
  content;
  isYaml;
  get triggers() {
    return this.get("on")?.names ?? [];
  }
  get startsOnLabel() {
    const types = this.get("on", "issues", "types")?.names;
    return this.triggers.includes("issues") && (types?.includes("labeled") ?? true);
  }
  /** The input through which a dispatch gives it the ticket. */
  get ticketInput() {
    const declared = this.inputsOf("workflow_dispatch").map(({ key }) => key);
    return _options_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .TICKET_INPUTS */ .xt.find((name) => declared.includes(name));
  }
  inputsOf(trigger) {
    return this.get("on", trigger, "inputs")?.children ?? [];
  }
}
function targetsIn(document) {
  const anchors = /* @__PURE__ */ new Map();
  const targets = /* @__PURE__ */ new Map();
  (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
    Alias: (_, alias) => void targets.set(alias, anchors.get(alias.source)),
    Value: (_, node) => void (node.anchor && anchors.set(node.anchor, node))
  });
  return targets;
}
function workflowsOf(texts) {
  return Object.entries(texts).map(([name, text]) => new Workflow(name, text));
}


/***/ })

};
