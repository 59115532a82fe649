export const id = 194;
export const ids = [194,699];
export const modules = {

/***/ 9699:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ticketInputOf: () => (/* binding */ ticketInputOf)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _options_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3118);



function ticketInputOf(workflowText) {
  try {
    const workflow = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(workflowText, { logLevel: "error", maxAliasCount: 1e4 });
    const declared = Object.keys(workflow?.on?.workflow_dispatch?.inputs ?? {});
    return _options_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .TICKET_INPUTS */ .xt.find((name) => declared.includes(name));
  } catch {
    return void 0;
  }
}


/***/ }),

/***/ 9194:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  examine: () => (/* binding */ examine),
  inheritedSettings: () => (/* binding */ inheritedSettings),
  needsDispatch: () => (/* binding */ needsDispatch)
});

;// CONCATENATED MODULE: ./out/src/doctor/finding.js

const CHECKS = {
  "invalid-yaml": "fail",
  "bad-setting": "fail",
  "worker-missing": "fail",
  "no-dispatch": "fail",
  "no-ticket-input": "fail",
  "required-input": "fail",
  "not-woken": "fail",
  skipped: "fail",
  "bot-refused": "fail",
  "no-prompt": "fail",
  permission: "fail",
  "labels-differ": "fail",
  "base-differs": "fail",
  "no-sweep": "warn",
  "feature-off": "warn",
  "event-issue": "warn",
  "track-progress": "warn",
  "shared-concurrency": "warn",
  "queue-label": "warn",
  "base-checks": "warn",
  "checkout-differs": "warn",
  "any-label": "warn",
  "woken-twice": "warn",
  "no-worker": "unchecked",
  "reusable-workflow": "unchecked",
  "computed-setting": "unchecked"
};
function found(check, place, message, fix) {
  return { check, level: CHECKS[check], ...place && { file: place.file, line: place.line }, message, fix };
}
function unchecked(...finding) {
  return { ...found(...finding), level: "unchecked" };
}

// EXTERNAL MODULE: ./out/src/options/options.js
var options_options = __webpack_require__(9798);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/index.js + 15 modules
var dist = __webpack_require__(1281);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/ast.js
var ast = __webpack_require__(2049);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/lexer.js
var lexer = __webpack_require__(2083);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/result.js
var result = __webpack_require__(6856);
;// CONCATENATED MODULE: ./out/src/doctor/expression.js





class Unknown extends Error {
  constructor(source = "an expression that cannot be evaluated here", truth) {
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
  const functions = [
    ...Object.entries(results).map(([name, result]) => ({
      name,
      minArgs: 0,
      maxArgs: 0,
      call: () => dataOf(result)
    })),
    { name: "hashfiles", minArgs: 1, maxArgs: 255, call: () => dataOf(new Unknown("hashFiles()")) }
  ];
  return attempt(() => {
    const tree = new dist/* Parser */.iX(new dist/* Lexer */.JG(expression).lex().tokens, CONTEXTS, functions).parse();
    const byName = new Map(functions.map((definition) => [definition.name, definition]));
    return new PartialEvaluator(tree, new Context(scope, "partly"), byName).evaluate();
  });
}
function expand(text, scope) {
  return attempt(
    () => text.replace(EXPRESSION, (_, inner) => dataOf(evaluate(inner, scope)).coerceString())
  );
}
function expression_valueOf(text, scope) {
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
  return value instanceof dist/* data.Null */.p.Null;
}
function wholeExpression(text) {
  const [first] = text.matchAll(EXPRESSION);
  return first?.[0] === text ? first[1] : void 0;
}
function truthOf(value) {
  return value instanceof Unknown ? value.truth : (0,result/* truthy */.vN)(value);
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
  if (value instanceof Partly) return new Context(value.known, "partly");
  if (Array.isArray(value)) return new dist/* data.Array */.p.Array(...value.map(dataOf));
  if (typeof value !== "object" || value === null) return dist/* data.reviver */.p.reviver("", value);
  return "coerceString" in value ? value : new Context(value, "wholly");
}
class Context extends dist/* data.Dictionary */.p.Dictionary {
  constructor(object, known) {
    super();
    this.object = object;
    this.known = known;
  }
  object;
  known;
  get(name) {
    const entry = Object.entries(this.object).find(([key]) => key.toLowerCase() === name.toLowerCase());
    if (!entry && this.known === "partly") throw new Unknown();
    return entry && dataOf(entry[1]);
  }
  pairs() {
    if (this.known === "partly") throw new Unknown();
    return Object.entries(this.object).map(([key, value]) => ({ key, value: dataOf(value) }));
  }
  values() {
    return this.pairs().map(({ value }) => value);
  }
}
class PartialEvaluator extends dist/* Evaluator */.oi {
  eval(node) {
    const value = attempt(() => super.eval(node));
    if (!(value instanceof Unknown) || node instanceof ast/* Logical */.oD || node instanceof ast/* Grouping */.aU)
      return dataOf(value);
    const negated = node instanceof ast/* Unary */._c && value.truth !== void 0 ? !value.truth : void 0;
    throw new Unknown(pathOf(node) ?? value.source, negated);
  }
  visitLogical({ operator, args }) {
    const decisive = operator.type === lexer/* TokenType */.ks.OR;
    let doubt;
    let value = new dist/* data.Null */.p.Null();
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
  if (node instanceof ast/* ContextAccess */.QC) return node.name.lexeme;
  if (!(node instanceof ast/* IndexAccess */.p_)) return void 0;
  const owner = pathOf(node.expr);
  return owner && `${owner}.${node.index instanceof ast/* Literal */.uS ? node.index.literal.coerceString() : "*"}`;
}

// EXTERNAL MODULE: ./out/src/policy/rules.js
var rules = __webpack_require__(5599);
// EXTERNAL MODULE: ./out/src/doctor/dispatch.js
var dispatch = __webpack_require__(9699);
;// CONCATENATED MODULE: ./out/src/doctor/events.js




function anyEvent(home) {
  return { github: new Partly({ ...commonTo(home), event: new Partly({ repository: payloadOf(home) }) }) };
}
function dispatched(workflow, home, token, ticket = 12) {
  const inputs = {};
  for (const input of workflow.inputsOf("workflow_dispatch"))
    inputs[input.key] = inputValue(input, input.get("default"), {});
  inputs[(0,dispatch.ticketInputOf)(workflow.content) ?? "ticket"] = String(ticket);
  const strings = Object.entries(inputs).map(([name, value]) => [
    name,
    typeof value === "boolean" ? String(value) : value
  ]);
  const payload = { inputs: Object.fromEntries(strings), ref: `refs/heads/${home.defaultBranch}` };
  return { inputs, github: githubOf("workflow_dispatch", payload, workflow, home, token, ticket) };
}
function labelled(workflow, home, token, names, ticket = 12) {
  const labels = names.map((name) => new Partly({ name }));
  const issue = new Partly({ number: ticket, state: "open", labels, pull_request: null });
  const payload = { action: "labeled", label: labels.at(-1), issue };
  return { inputs: {}, github: githubOf("issues", payload, workflow, home, token, ticket) };
}
function inputValue(input, given, scope) {
  const type = input.get("type")?.text ?? "string";
  if (!given) return type === "string" ? "" : type === "boolean" ? false : new Unknown();
  if (given.text.includes("${{")) return expression_valueOf(given.text, scope);
  if (type === "number") return new Unknown();
  return type === "boolean" ? given.text === "true" : given.text;
}
function githubOf(name, payload, workflow, home, token, ticket) {
  const actor = token === "default" ? rules/* ACTIONS_BOT */.aX : new Unknown();
  const unknown = new Partly();
  return new Partly({
    ...commonTo(home),
    event_name: name,
    event: {
      repository: payloadOf(home),
      sender: new Partly({ login: actor, type: token === "other" ? new Unknown() : "Bot" }),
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
    // Each ticket has a run of its own.
    run_id: String(ticket),
    run_number: String(ticket),
    run_attempt: "1"
  });
}
function commonTo({ repository }) {
  return { repository, repository_owner: repository.split("/")[0] };
}
function payloadOf({ repository, defaultBranch }) {
  const [login, name] = repository.split("/");
  return new Partly({
    full_name: repository,
    name,
    owner: new Partly({ login }),
    default_branch: defaultBranch
  });
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./out/src/doctor/workflow.js


const FOLDER = ".github/workflows/";
class Part {
  constructor(source, node, key = "", offset = 0) {
    this.source = source;
    this.key = key;
    this.offset = offset;
    this.node = (0,yaml_dist/* isAlias */.Vj)(node) ? node.resolve(source.document) : node;
  }
  source;
  key;
  offset;
  node;
  get file() {
    return FOLDER + this.source.name;
  }
  get line() {
    return this.source.lines.linePos(this.offset).line;
  }
  /** A scalar as the runner hands it to an action. */
  get text() {
    return (0,yaml_dist/* isScalar */.jn)(this.node) ? String(this.node.value ?? "") : "";
  }
  /** A mapping's values, or a sequence's items. */
  get children() {
    const child = (node, key, start) => new Part(this.source, node, key, ((0,yaml_dist/* isNode */.Ll)(start) ? start.range?.[0] : void 0) ?? this.offset);
    if ((0,yaml_dist/* isMap */.jh)(this.node)) return this.node.items.map(({ key, value }) => child(value, String(key), key));
    return (0,yaml_dist/* isSeq */.oP)(this.node) ? this.node.items.map((item) => child(item, "", item)) : [];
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
    const [start, end] = (0,yaml_dist/* isNode */.Ll)(this.node) && this.node.range || [0, 0];
    const index = this.source.text.slice(start, end).indexOf(words);
    return index < 0 ? this : { file: this.file, line: this.source.lines.linePos(start + index).line };
  }
}
class Workflow extends Part {
  constructor(name, content) {
    const lines = new yaml_dist/* LineCounter */.HN();
    const document = (0,yaml_dist/* parseDocument */.Tp)(content, { lineCounter: lines, prettyErrors: false });
    super({ name, text: content, document, lines }, document.contents);
    this.name = name;
    this.content = content;
  }
  name;
  content;
  get syntaxError() {
    const [error] = this.source.document.errors;
    return error && { file: this.file, line: this.source.lines.linePos(error.pos[0]).line, message: error.message };
  }
  get triggers() {
    return this.get("on")?.names ?? [];
  }
  get startsOnLabel() {
    const types = this.get("on", "issues", "types")?.names;
    return this.triggers.includes("issues") && (types?.includes("labeled") ?? true);
  }
  inputsOf(trigger) {
    return this.get("on", trigger, "inputs")?.children ?? [];
  }
}

;// CONCATENATED MODULE: ./out/src/doctor/steps.js




function stepsOf(workflow, scope, workflows) {
  return walk(workflow, { scope, within: [] }, workflows);
}
function walk(workflow, caller, workflows) {
  const jobs = workflow.get("jobs")?.children ?? [];
  const entries = /* @__PURE__ */ new Map();
  return jobs.flatMap((job) => {
    const { scope, obstacle } = enter(job, jobs, caller.scope, entries);
    const jobScope = withEnv(job, withEnv(workflow, scope));
    const shared = {
      obstacle: worst([caller.obstacle, obstacle]),
      permissions: job.get("permissions") ?? workflow.get("permissions") ?? caller.permissions,
      within: [...caller.within, { part: workflow, scope: caller.scope }, { part: job, scope: jobScope }]
    };
    const uses = job.get("uses")?.text;
    if (uses === void 0) return walkSteps(job, { ...shared, scope: jobScope });
    const called = workflows.find(({ name }) => uses === `./${FOLDER}${name}`);
    if (!called || shared.within.some(({ part }) => part === called))
      return [{ ...shared, part: job, job, scope }];
    const inputs = called.inputsOf("workflow_call").map((input) => [
      input.key,
      inputValue(input, job.get("with", input.key) ?? input.get("default"), scope)
    ]);
    const calledScope = { github: scope.github, inputs: Object.fromEntries(inputs) };
    return walk(called, { ...shared, scope: calledScope }, workflows);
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
  if (!obstacle) return { result: "success", outputs: new Partly() };
  return obstacle.doubt ? new Partly() : { result: "skipped", outputs: {} };
}
function walkSteps(job, shared) {
  let env = shared.scope.env.known;
  return (job.get("steps")?.children ?? []).map((part) => {
    const scope = withEnv(part, { ...shared.scope, env: new Partly(env) });
    const script = part.get("run")?.text ?? "";
    if (script.includes("GITHUB_ENV"))
      env = Object.fromEntries(Object.entries(env).filter(([name]) => !script.includes(name)));
    return { ...shared, part, job, scope, obstacle: worst([shared.obstacle, obstacleOf(part, scope)]) };
  });
}
function withEnv(part, scope) {
  const own = (part.get("env")?.children ?? []).map(({ key, text }) => [key, expand(text, scope)]);
  return {
    ...scope,
    env: new Partly({ ...scope.env?.known, ...Object.fromEntries(own) })
  };
}
function obstacleOf(part, scope, inherited) {
  const condition = part.get("if");
  const result = holds(condition?.text ?? "", scope, inherited ? inherited.doubt ?? false : true);
  if (result === true) return void 0;
  const doubt = result instanceof Unknown ? result : void 0;
  return inherited && inherited.doubt?.source === doubt?.source ? inherited : { at: condition ?? part, doubt };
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
  const value = expand(part.get("with", name)?.text ?? "", scope);
  return value instanceof Unknown ? value : value.trim();
}
function placeOfInput({ part }, name) {
  return part.get("with", name) ?? part;
}
function commandOf(step) {
  if (!/^[^/]+\/orion-retry@/i.test(step.part.get("uses")?.text ?? "")) return void 0;
  const command = inputOf(step, "command");
  return command instanceof Unknown ? void 0 : command.toLowerCase() || "sweep";
}
function tokenOf({ part, job }) {
  const token = part.get("with", "token")?.text.trim();
  if (!token || /^\$\{\{\s*(github\.token|secrets\.github_token)\s*\}\}$/i.test(token)) return "default";
  const id = /^\$\{\{\s*steps\.([\w-]+)\.outputs\.token\s*\}\}$/.exec(token)?.[1];
  const maker = id && job.get("steps")?.children.find((step) => step.get("id")?.text === id);
  return maker && /app-token@/i.test(maker.get("uses")?.text ?? "") ? "app" : "other";
}

;// CONCATENATED MODULE: ./out/src/doctor/settings.js





const LABEL_SETTINGS = ["label-prefix", "queue-label", "working-label", "failed-label"];
const SETTINGS = [...LABEL_SETTINGS, "base-branch", "worker-workflow", "base-checks"];
function settingsOf(step, repository, overrides = {}) {
  const parse = (typed2) => (0,options_options/* parseOptions */.Ac)(typed2, { token: "unused", repository });
  const typed = { ...overrides };
  const unknown = [];
  const findings = [];
  for (const name of SETTINGS) {
    if (!step || name in overrides) continue;
    const value = inputOf(step, name);
    if (value instanceof Unknown) {
      unknown.push(name);
      const message = `${name} depends on ${value.source}, so the checks that need it were left out.`;
      const fix = "Check that the sweep and the worker agree on it, or write the value out.";
      findings.push(unchecked("computed-setting", placeOfInput(step, name), message, fix));
    } else typed[name] = value;
  }
  try {
    return { options: parse(typed), unknown, findings };
  } catch (error) {
    const refusal = found("bad-setting", step?.part, error.message, "Correct the value.");
    return { options: parse({}), unknown: [...SETTINGS], findings: [...findings, refusal] };
  }
}
function knows({ unknown }, ...names) {
  return !names.some((name) => unknown.includes(name));
}

;// CONCATENATED MODULE: ./out/src/doctor/agreement.js




function checkAgreement(worker, sweep) {
  const differences = worker.claims.map((claim) => compare(claim, sweep, worker));
  return differences.some((findings) => findings.length === 0) ? [] : differences.flat();
}
function compare(step, sweep, { home }) {
  const claim = settingsOf(step, home.repository);
  const findings = [...claim.findings];
  if (knows(claim, ...LABEL_SETTINGS) && knows(sweep, ...LABEL_SETTINGS)) {
    const theirs = Object.values(sweep.options.labels);
    const pairs = Object.values(claim.options.labels).map((label, index) => [label, theirs[index]]);
    const odd = pairs.find(([one, other]) => one.toLowerCase() !== other.toLowerCase());
    const names = LABEL_SETTINGS.filter((name) => claim.options[name] !== sweep.options[name]);
    if (odd) {
      findings.push(
        found(
          "labels-differ",
          placeOfInput(step, names[0]),
          `claim uses the label "${odd[0]}" where the sweep uses "${odd[1]}".`,
          `Give claim and the sweep the same ${names.join(" and ")}.`
        )
      );
    }
  }
  const [own, swept] = [claim, sweep].map(({ options }) => options["base-branch"] ?? home.defaultBranch);
  if (knows(claim, "base-branch") && knows(sweep, "base-branch") && own !== swept) {
    findings.push(
      found(
        "base-differs",
        placeOfInput(step, "base-branch"),
        `claim records a commit of ${own}, but the sweep waits for ${swept} to move.`,
        "Give claim and the sweep the same base-branch."
      )
    );
  }
  return findings;
}
function checkCheckout({ steps, home }, sweep) {
  if (!knows(sweep, "base-branch") || sweep.options["base-branch"]) return [];
  const checkouts = steps.filter(
    (step) => actionOf(step) === "actions/checkout" && inputOf(step, "repository") === ""
  );
  const branches = checkouts.map((step) => {
    const ref = inputOf(step, "ref");
    return typeof ref === "string" ? ref.replace("refs/heads/", "") : "";
  });
  const [branch] = branches;
  if (!branch || branches.some((other) => other === "" || other === home.defaultBranch)) return [];
  return [
    found(
      "checkout-differs",
      placeOfInput(checkouts[0], "ref"),
      `The worker checks out ${branch}, but the sweep waits for ${home.defaultBranch} to move.`,
      `If its work starts from that branch, give the sweep and any claim base-branch: ${branch}.`
    )
  ];
}

;// CONCATENATED MODULE: ./out/src/doctor/sweeps.js






function findSweeps(workflows, invocation) {
  const { options, given, repository } = invocation;
  const overrides = Object.fromEntries(
    SETTINGS.filter((name) => given.includes(name)).map((name) => [name, [options[name]].flat().join("\n")])
  );
  const steps = entryPoints(workflows).flatMap((workflow) => stepsOf(workflow, anyEvent(invocation), workflows)).filter((step) => commandOf(step) === "sweep" && mayRun(step) && covers(step, repository) !== false);
  const live = steps.filter((step) => String(inputOf(step, "dry-run")).toLowerCase() !== "true");
  if (steps.length === 0) return [standIn(settingsOf(void 0, repository, overrides), invocation)];
  return (live.length > 0 ? live : steps).map((step) => {
    const sweep = { ...settingsOf(step, repository, overrides), step, token: tokenOf(step) };
    const covered = covers(step, repository);
    if (!(covered instanceof Unknown)) return sweep;
    const finding = unchecked(
      "computed-setting",
      placeOfInput(step, "repository"),
      `repository depends on ${covered.source}, so this sweep may be for another repository.`,
      "Run doctor for each of its repositories, with the sweep's settings."
    );
    return { ...sweep, unknown: [...SETTINGS], findings: [finding] };
  });
}
function entryPoints(workflows) {
  return workflows.filter(({ triggers }) => triggers.some((name) => name !== "workflow_call"));
}
function covers(step, repository) {
  const listed = inputOf(step, "repository");
  if (listed instanceof Unknown) return listed;
  const wanted = [repository, repository.replace(/\/.*/, "/*")].map((name) => name.toLowerCase());
  const names = listed.toLowerCase().split(/[\s,]+/);
  const isWanted = (name) => wanted.some((one) => `/${name}`.endsWith(`/${one}`));
  return listed === "" || names.some((name) => isWanted(name.replace(/(\.git)?\/?$/, "")));
}
function standIn(settings, { options, given }) {
  if (options.repositories) return { ...settings, token: "other" };
  const sweep = { ...settings, token: "default" };
  if (options.command === "sweep") return sweep;
  const finding = found(
    "no-sweep",
    void 0,
    "No workflow in this repository sweeps, so nothing here retries a ticket.",
    "Add the sweep's workflow. If the sweep runs elsewhere, give doctor its settings."
  );
  const unknown = SETTINGS.some((name) => given.includes(name)) ? [] : [...SETTINGS];
  return { ...sweep, unknown, findings: [finding] };
}

;// CONCATENATED MODULE: ./out/src/doctor/inheritance.js






function inherit(names, workflows, invocation) {
  const { options, given } = invocation;
  const step = sweepMeant(workflows, invocation);
  const nothing = { options, taken: [], computed: [] };
  if (!step) return nothing;
  const typed = {};
  const computed = [];
  for (const name of names.filter((name2) => !given.includes(name2))) {
    const value = inputOf(step, name);
    if (value instanceof Unknown) computed.push([name, value.source]);
    else typed[name] = value;
  }
  try {
    const taken = Object.keys((0,options_options/* tidied */.GE)(typed));
    return { options: (0,options_options/* overlaid */.ZY)(options, typed), file: step.part.file, taken, computed };
  } catch {
    return nothing;
  }
}
function sweepMeant(workflows, invocation) {
  const queueOf = ({ options }) => options.labels.queued.toLowerCase();
  const sweeps = findSweeps(workflows, { ...invocation, given: [] });
  const namesLabels = LABEL_SETTINGS.some((name) => invocation.given.includes(name));
  const alike = sweeps.find((sweep) => queueOf(sweep) === queueOf(invocation));
  return (alike ?? (namesLabels ? void 0 : sweeps[0]))?.step;
}

;// CONCATENATED MODULE: ./out/src/doctor/agents.js





const CLAUDE = "anthropics/claude-code-action";
const CODEX = "openai/codex-action";
const GEMINI = "google-github-actions/run-gemini-cli";
const PROMPTS = ["prompt", "prompt-file", "prompt_file", "direct_prompt", "override_prompt"];
const AGENT_PROGRAM = /(^|[\s;|&(/])(claude|codex|gemini|copilot|aider)\s+(-|exec\b)/;
function isKnownAgent(step) {
  return [CLAUDE, CODEX, GEMINI].includes(actionOf(step));
}
function isAgent(step) {
  const { part, job } = step;
  return isKnownAgent(step) || part === job || hasPrompt(step) || AGENT_PROGRAM.test(part.get("run")?.text ?? "");
}
function labelTriggerOf(step) {
  if (actionOf(step) !== CLAUDE || hasPrompt(step)) return void 0;
  const label = inputOf(step, "label_trigger");
  return label instanceof Unknown ? void 0 : label.toLowerCase() || "claude";
}
function needsIdToken(step) {
  return actionOf(step) === CLAUDE && !step.part.get("with", "github_token");
}
function hasPrompt(step) {
  return PROMPTS.some((name) => inputOf(step, name) !== "");
}
const BOT_LISTS = {
  [CLAUDE]: ["allowed_bots"],
  [CODEX]: ["allow-bot-users", "allow-users"]
};
function checkBots(step, token) {
  const action = actionOf(step);
  const lists = BOT_LISTS[action];
  if (!lists) return [];
  const byDefaultToken = token === "default";
  const switchedOn = action === CODEX && byDefaultToken ? inputOf(step, "allow-bots") : "";
  const values = lists.map((name) => inputOf(step, name));
  const bots = values.flatMap((value) => value instanceof Unknown ? [] : botsIn(value));
  if (String(switchedOn).toLowerCase() === "true" || bots.includes("*")) return [];
  if (byDefaultToken && bots.includes(rules/* ACTIONS_BOT */.aX)) return [];
  const place = placeOfInput(step, lists[0]);
  const bot = byDefaultToken ? rules/* ACTIONS_BOT */.aX : "the sweep's App";
  const fix = action === CODEX && byDefaultToken ? "Give the step allow-bots: true." : `Name ${bot} in the step's ${lists[0]}.`;
  const doubt = [switchedOn, ...values].find((value) => value instanceof Unknown);
  if (doubt)
    return [unchecked("bot-refused", place, `Which bots ${action} lets in depends on ${doubt.source}.`, fix)];
  if (byDefaultToken || token === "app" && bots.every((name) => name === rules/* ACTIONS_BOT */.aX))
    return [
      found("bot-refused", place, `${action} refuses a run that ${bot} started, as every retry is.`, fix)
    ];
  const message = `${action} refuses bots that it is not told of, and the files do not name the sweep's account.`;
  return [
    unchecked("bot-refused", place, message, `If that account is an App, check that ${lists[0]} names it.`)
  ];
}
function botsIn(list) {
  const names = list.split(",").map((name) => name.trim().toLowerCase());
  return names.filter(Boolean).map((name) => name === "*" || name.endsWith("[bot]") ? name : `${name}[bot]`);
}
function checkDispatchedAgent(step) {
  if (actionOf(step) !== CLAUDE) return [];
  const findings = [];
  if (!hasPrompt(step)) {
    findings.push(
      found(
        "no-prompt",
        placeOfInput(step, "prompt"),
        `Dispatched with no prompt, ${CLAUDE} ends green having done nothing.`,
        "Give the step a prompt that names the ticket. It must ask for the branch too, since the action then makes none."
      )
    );
  }
  const tracking = inputOf(step, "track_progress");
  if (tracking instanceof Unknown || tracking === "true") {
    findings.push(
      (tracking === "true" ? found : unchecked)(
        "track-progress",
        placeOfInput(step, "track_progress"),
        `With track_progress on, ${CLAUDE} is reported to fail on a dispatch.`,
        "Use track_progress: ${{ github.event_name != 'workflow_dispatch' }}."
      )
    );
  }
  return findings;
}

;// CONCATENATED MODULE: ./out/src/doctor/permissions.js




const EVERY_COMMAND = ["issues: write", "contents: read"];
const WORKER_COMMANDS = ["claim", "heartbeat", "report", "mark", "published"];
const SWEEP_FEATURES = {
  "actions: read": "no run is followed and no log is read",
  "pull-requests: read": "pull requests that close a ticket go unseen",
  "checks: read": "a red base goes unseen",
  "statuses: read": "a base that a commit status makes red goes unseen"
};
const REMOVAL_FEATURES = {
  "contents: write": "orphaned branches are only listed",
  "pull-requests: write": "an orphan's draft stays open"
};
const CLAIM_FEATURES = {
  "actions: read": "it can neither replace a dead run nor name the step that failed"
};
function checkSweepPermissions({ step, options }, workerSteps) {
  if (!step) return [];
  const needed = [...EVERY_COMMAND, ...options["worker-workflow"] ? ["actions: write"] : []];
  const marks = workerSteps.some((other) => commandOf(other) === "mark");
  const removes = marks && step.part.get("with", "orphans")?.text.toLowerCase() !== "report";
  return checkToken(step, "The sweep", needed, { ...SWEEP_FEATURES, ...removes && REMOVAL_FEATURES });
}
function checkWorkerPermissions(steps) {
  return steps.filter(mayRun).flatMap((step) => {
    if (needsIdToken(step))
      return checkJob(step, "claude-code-action with no github_token", ["id-token: write"], {});
    const command = commandOf(step) ?? "";
    if (!WORKER_COMMANDS.includes(command)) return [];
    return checkToken(step, "The worker", EVERY_COMMAND, command === "claim" ? CLAIM_FEATURES : {});
  });
}
function checkToken(step, who, needed, features) {
  if (tokenOf(step) === "default") return checkJob(step, who, needed, features);
  const message = `${who} has a token of its own, whose permissions the files do not show.`;
  return [
    unchecked(
      "permission",
      step.part.get("with", "token"),
      message,
      `Check that it has ${needed.join(", ")}.`
    )
  ];
}
function checkJob(step, who, needed, features) {
  const { permissions, job } = step;
  if (!permissions) {
    const message = `${who} has the repository's default permissions, which the files do not show.`;
    return [unchecked("permission", job, message, `Give the job permissions, with ${needed.join(", ")}.`)];
  }
  const lacks = (permission) => !grants(permissions, permission);
  const add = (permission) => `Add ${permission} to these permissions.`;
  return [
    ...needed.filter(lacks).map((one) => found("permission", permissions, `${who} lacks ${one}.`, add(one))),
    ...Object.entries(features).filter(([one]) => lacks(one) && !needed.includes(one.replace("read", "write"))).map(([one, loss]) => found("feature-off", permissions, `${who} lacks ${one}, so ${loss}.`, add(one)))
  ];
}
function grants(permissions, permission) {
  const [name = "", level] = permission.split(": ");
  const granted = permissions.text.replace(/-all$/, "") || permissions.get(name)?.text;
  return granted === "write" || granted === level;
}

// EXTERNAL MODULE: ./out/src/options/inputs.js + 3 modules
var inputs = __webpack_require__(3118);
;// CONCATENATED MODULE: ./out/src/doctor/workers.js






const OTHER_LABEL = "some other label";
class Worker {
  constructor(workflow, home, workflows) {
    this.workflow = workflow;
    this.home = home;
    this.workflows = workflows;
    this.steps = this.stepsOn(anyEvent(home));
  }
  workflow;
  home;
  workflows;
  /** Its steps, whatever the event. */
  steps;
  get claims() {
    return this.steps.filter(isClaim);
  }
  stepsOn(event) {
    return stepsOf(this.workflow, event, this.workflows);
  }
  /** The steps that may act when a person adds the last of these labels. */
  startedBy(...labels) {
    if (!this.workflow.startsOnLabel) return [];
    const added = labels.at(-1).toLowerCase();
    return this.stepsOn(labelled(this.workflow, this.home, "other", labels)).filter(
      (step) => mayRun(step) && (labelTriggerOf(step) ?? added) === added
    );
  }
  /** Whether it tells this label from others. */
  waitsFor(label) {
    return this.startedBy(label).length > this.startedBy(OTHER_LABEL).length;
  }
}
function isClaim(step) {
  return commandOf(step) === "claim";
}
function isWork(step) {
  return isClaim(step) || isAgent(step);
}
function findWorkers(sweeps, workflows, home) {
  const serves = (worker, sweep) => {
    const queue = sweep.options.labels.queued.toLowerCase();
    const claimsFromQueue = (claim) => settingsOf(claim, home.repository).options.labels.queued.toLowerCase() === queue;
    if (worker.workflow.name === sweep.options["worker-workflow"]) return true;
    return knows(sweep, ...LABEL_SETTINGS) && (worker.waitsFor(queue) || worker.claims.some(claimsFromQueue));
  };
  const workers = new Map(sweeps.map((sweep) => [sweep, []]));
  for (const workflow of entryPoints(workflows)) {
    const worker = new Worker(workflow, home, workflows);
    const served = sweeps.filter((sweep) => serves(worker, sweep));
    const owners = served.length === 0 && worker.claims.length > 0 ? sweeps : served;
    for (const sweep of owners) workers.get(sweep).push(worker);
  }
  return workers;
}

;// CONCATENATED MODULE: ./out/src/doctor/retry.js







function checkRetry(worker, { by, token, eventFor }) {
  const [steps = [], ofOtherTicket = []] = [12, 13].map((ticket) => worker.stepsOn(eventFor(ticket)));
  const roles = [steps.filter(isClaim), steps.filter(isAgent)].filter((role) => role.length > 0);
  const musts = roles.length > 0 ? roles : [steps];
  const skipped = musts.filter((role) => !role.some(mayRun)).flat();
  const reached = steps.filter(
    (step) => mayRun(step) || skipped.some(({ obstacle }) => obstacle?.at === step.obstacle?.at)
  );
  const working = reached.filter((step) => isWork(step) || roles.length === 0);
  const input = (0,dispatch.ticketInputOf)(worker.workflow.content) ?? "ticket";
  return [
    ...musts.flatMap((role) => checkOneRuns(role, steps, by)),
    ...working.flatMap((step) => [
      ...checkBots(step, token),
      ...checkCalled(step),
      ...checkConcurrency(step, ofOtherTicket[steps.indexOf(step)], input)
    ]),
    ...by === "dispatch" ? [...working.flatMap(checkDispatchedAgent), ...checkEventIssue(reached, input)] : []
  ];
}
function checkOneRuns(steps, all, by) {
  if (steps.some(({ obstacle }) => !obstacle)) return [];
  const { at, doubt } = (steps.find(mayRun) ?? steps[0])?.obstacle ?? {};
  if (!at) return [];
  const event = by === "dispatch" ? "a sweep's dispatch" : "the label that a sweep adds";
  if (doubt) {
    const message2 = `Whether this condition holds for ${event} depends on ${doubt.source}.`;
    return [unchecked("skipped", at, message2, "Check that it does.")];
  }
  const fix = by === "dispatch" ? "Make it github.event_name == 'workflow_dispatch' || (what it is now)." : "Let it hold when the sweep's account adds the queue label.";
  const message = `This condition is false for ${event}`;
  return steps.some((step) => isClaim(step) || isKnownAgent(step)) || !all.some(mayRun) ? [found("skipped", at, `${message}, so a retry is skipped.`, fix)] : [unchecked("skipped", at, `${message}, and what it skips may be the agent.`, fix)];
}
function checkCalled({ part, job }) {
  const uses = job.get("uses");
  if (part !== job || !uses) return [];
  const message = `The job calls ${uses.text}, which was not read.`;
  return [
    unchecked(
      "reusable-workflow",
      uses,
      message,
      "Check that it works when a bot starts it, with no issue event."
    )
  ];
}
function checkConcurrency(step, ofOtherTicket, input) {
  return step.within.flatMap(({ part, scope }, index) => {
    const concurrency = part.get("concurrency");
    if (!concurrency || concurrency.get("queue")?.text === "max") return [];
    const { text } = concurrency.get("group") ?? concurrency;
    const group = expand(text, scope);
    const fix = `Put \${{ github.event.issue.number || inputs.${input} }} in the group's name.`;
    if (group instanceof Unknown) {
      const message2 = `Whether each ticket has its own concurrency group depends on ${group.source}.`;
      return [unchecked("shared-concurrency", concurrency, message2, fix)];
    }
    if (group !== expand(text, ofOtherTicket.within[index].scope)) return [];
    const message = `All retries share the concurrency group "${group}", where a new run cancels the one that waits.`;
    return [found("shared-concurrency", concurrency, message, fix)];
  });
}
function checkEventIssue(steps, input) {
  const parts = steps.flatMap((step) => [...step.within, step]);
  return parts.flatMap(({ part, scope }) => {
    const script = part.get("run") ?? part.get("with", "script");
    const values = [
      part.get("run") ?? [],
      ...["env", "with", "outputs"].map((key) => part.get(key)?.children ?? [])
    ];
    const uses = values.flat().flatMap((value) => expressionsIn(value.text).map((text) => ({ value, text })));
    const chooses = (text) => text.includes("inputs") && text.includes(input);
    if (script && uses.some(({ text }) => chooses(text) && !text.includes("event.issue"))) return [];
    const warn = (place, text) => found(
      "event-issue",
      place,
      `${text} is empty on a retry, because a dispatch has no issue.`,
      `Take the number from github.event.issue.number || inputs.${input}, and read the rest from the API.`
    );
    const inScript = script && !chooses(script.text) && /\bcontext\.(payload\.issue|issue\.number)\b/.exec(script.text);
    return [
      ...uses.filter(({ text }) => /\bgithub\.event\.issue\b/i.test(text) && isNull(evaluate(text, scope))).map(({ value, text }) => warn(value.placeOf(text), text)),
      ...inScript ? [warn(script.placeOf(inScript[0]), inScript[0])] : []
    ];
  });
}

;// CONCATENATED MODULE: ./out/src/doctor/waking.js










function checkWaking(sweep, workers, workflows) {
  if (!knows(sweep, "worker-workflow")) return [];
  const name = sweep.options["worker-workflow"];
  if (name === void 0) return checkUndispatched(sweep, workers, workflows);
  const worker = workers.find(({ workflow: workflow2 }) => workflow2.name === name);
  if (worker) return [...checkDispatch(worker, sweep), ...checkWokenOnce(worker, sweep)];
  const workflow = workflows.find((other) => other.name === name);
  if (workflow) return workflow.syntaxError ? [] : checkTrigger(workflow);
  return [
    found(
      "worker-missing",
      sweep.step && placeOfInput(sweep.step, "worker-workflow"),
      `worker-workflow is ${name}, but there is no ${FOLDER}${name}.`,
      "Give the file name of the worker's workflow, which must be on the default branch."
    )
  ];
}
function checkDispatch(worker, { token }) {
  const { workflow, home } = worker;
  return [
    ...checkTrigger(workflow),
    ...checkRetry(worker, {
      by: "dispatch",
      token,
      eventFor: (ticket) => dispatched(workflow, home, token, ticket)
    })
  ];
}
function checkTrigger(workflow) {
  if (!workflow.triggers.includes("workflow_dispatch")) {
    const message = `${workflow.name} has no workflow_dispatch trigger, so a sweep cannot start it.`;
    const fix = "Add workflow_dispatch under on, with an input named ticket.";
    return [found("no-dispatch", workflow.get("on") ?? workflow, message, fix)];
  }
  const ticket = (0,dispatch.ticketInputOf)(workflow.content);
  if (ticket === void 0) {
    const trigger = workflow.get("on", "workflow_dispatch") ?? workflow.get("on");
    const message = `${workflow.name} has no input for the ticket's number.`;
    return [
      found("no-ticket-input", trigger, message, `Add an input named one of ${inputs/* TICKET_INPUTS */.xt.join(", ")}.`)
    ];
  }
  return workflow.inputsOf("workflow_dispatch").filter(
    (input) => input.key !== ticket && input.get("required")?.text === "true" && !input.get("default")
  ).map(
    (input) => found(
      "required-input",
      input,
      `The input ${input.key} is required, but a sweep gives only ${ticket}.`,
      "Give it a default, or make it optional."
    )
  );
}
function checkWokenOnce(worker, { step, token, options }) {
  if (token === "default" || worker.startedBy(options.labels.queued).length === 0) return [];
  return [
    found(
      "woken-twice",
      step && placeOfInput(step, "worker-workflow"),
      `A label that the sweep's own token adds starts ${worker.workflow.name}, and the dispatch starts it again.`,
      "Leave out worker-workflow, or token."
    )
  ];
}
function checkUndispatched(sweep, workers, workflows) {
  const { step, token, options } = sweep;
  const queue = options.labels.queued;
  if (workers.length === 0) {
    const message = `No workflow here claims a ticket or waits for the label "${queue}".`;
    return [
      unchecked(
        "no-worker",
        step?.part,
        message,
        "Set worker-workflow, unless your worker polls for the label."
      )
    ];
  }
  const onLabel = workers.filter(({ workflow: workflow2 }) => workflow2.startsOnLabel);
  if (token !== "default" && onLabel.length > 0) {
    return onLabel.flatMap(
      (worker) => checkRetry(worker, {
        by: "label",
        token,
        eventFor: (ticket) => labelled(worker.workflow, worker.home, token, [queue], ticket)
      })
    );
  }
  if (!step) return [];
  const polls = workers.some(({ workflow: workflow2 }) => workflow2.triggers.includes("schedule"));
  const handsOn = workflows.some(
    ({ file, content }) => file === step.part.file && /outputs\W+requeued/.test(content)
  );
  if (polls || handsOn) return [];
  const working = workers.find(({ steps }) => steps.some(isWork));
  const { workflow } = working ?? workers[0];
  const why = workflow.startsOnLabel ? "a label that the default token adds starts no workflow" : "no label starts it";
  return [
    (working ? found : unchecked)(
      "not-woken",
      step.part,
      `The sweep does not dispatch ${workflow.name}, and ${why}.`,
      `Give the sweep worker-workflow: ${workflow.name}.`
    )
  ];
}
function checkOtherLabels(worker, { options }) {
  const queue = options.labels.queued;
  const started = worker.startedBy(queue, OTHER_LABEL).filter((step2) => isWork(step2) || !worker.steps.some(isWork));
  const step = started.find(({ obstacle }) => !obstacle) ?? started[0];
  if (!step) return [];
  const { name } = worker.workflow;
  const fix = `Give the job if: github.event_name != 'issues' || github.event.label.name == '${queue.replaceAll("'", "''")}'.`;
  const { at, doubt } = step.obstacle ?? {};
  return [
    doubt ? unchecked("any-label", at, `Whether other labels start ${name} depends on ${doubt.source}.`, fix) : found(
      "any-label",
      step.job.get("if") ?? step.job,
      `Any label added to a queued ticket starts ${name}.`,
      fix
    )
  ];
}

;// CONCATENATED MODULE: ./out/src/doctor/examine.js











const LEVELS = ["fail", "warn", "unchecked"];
function examine(setup) {
  const workflows = workflowsOf(setup);
  const readable = workflows.filter(({ syntaxError }) => !syntaxError);
  const sweeps = findSweeps(readable, setup);
  const findings = [...findWorkers(sweeps, readable, setup)].flatMap(([sweep, workers]) => {
    const steps = workers.flatMap((worker) => worker.steps);
    return [
      ...sweep.findings,
      ...workflows.flatMap((workflow) => checkSyntax(workflow, sweep)),
      ...checkWaking(sweep, workers, workflows),
      ...checkSweepPermissions(sweep, steps),
      ...checkWorkerPermissions(steps),
      ...workers.flatMap((worker) => [
        ...checkAgreement(worker, sweep),
        ...checkCheckout(worker, sweep),
        ...checkOtherLabels(worker, sweep)
      ]),
      ...checkQueueLabel(sweep, setup),
      ...checkBaseChecks(sweep, setup)
    ];
  });
  const distinct = new Map(findings.map((finding) => [JSON.stringify(finding), finding]));
  return [...distinct.values()].sort(
    (one, other) => LEVELS.indexOf(one.level) - LEVELS.indexOf(other.level) || (one.file ?? "").localeCompare(other.file ?? "") || (one.line ?? 0) - (other.line ?? 0)
  );
}
function inheritedSettings(names, files) {
  return inherit(names, readableOf(files), files);
}
function needsDispatch(name, files) {
  const readable = readableOf(files);
  const workflow = readable.find((other) => other.name === name);
  if (!workflow) return false;
  return new Worker(workflow, files, readable).startedBy(files.options.labels.queued).length === 0;
}
function readableOf(files) {
  return workflowsOf(files).filter(({ syntaxError }) => !syntaxError);
}
function workflowsOf({ workflows }) {
  return Object.entries(workflows).filter(([name]) => /\.ya?ml$/.test(name)).map(([name, text]) => new Workflow(name, text));
}
function checkSyntax({ name, content, syntaxError }, { options }) {
  const concerned = name === options["worker-workflow"] || /^[^#\n]*\/orion-retry@/im.test(content);
  if (!syntaxError || !concerned) return [];
  return [
    found(
      "invalid-yaml",
      syntaxError,
      `${name} is not valid YAML: ${syntaxError.message}.`,
      "Correct the file."
    )
  ];
}
function placeOfSetting({ step }, name) {
  return step && placeOfInput(step, name);
}
function checkQueueLabel(sweep, { options, queueLabelExists }) {
  const label = sweep.options.labels.queued;
  const lookedUp = label.toLowerCase() === options.labels.queued.toLowerCase();
  if (!knows(sweep, "label-prefix", "queue-label") || lookedUp && queueLabelExists) return [];
  const place = placeOfSetting(sweep, sweep.options["queue-label"] ? "queue-label" : "label-prefix");
  return [
    lookedUp ? found(
      "queue-label",
      place,
      `The repository has no label "${label}", so nobody can queue a ticket.`,
      "Create it, or set queue-label to the label that starts your worker."
    ) : unchecked(
      "queue-label",
      place,
      `The label "${label}" was not looked up.`,
      "Give it to doctor as queue-label."
    )
  ];
}
function checkBaseChecks(sweep, { options, defaultBranch, checkNames }) {
  const wanted = sweep.options["base-checks"];
  if (!wanted || !knows(sweep, "base-checks", "base-branch")) return [];
  const place = placeOfSetting(sweep, "base-checks");
  const base = sweep.options["base-branch"] ?? defaultBranch;
  const fix = "Use the name of a workflow, a job or a commit status, as a commit of the base shows it.";
  if (!checkNames || base !== (options["base-branch"] ?? defaultBranch))
    return [unchecked("base-checks", place, `The checks of ${base} were not read.`, fix)];
  return wanted.filter((name) => !checkNames.some((other) => other.toLowerCase() === name.toLowerCase())).map((name) => found("base-checks", place, `"${name}" in base-checks matches no check on ${base}.`, fix));
}


/***/ })

};
