export const id = 574;
export const ids = [574];
export const modules = {

/***/ 6574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  examine: () => (/* binding */ examine)
});

// EXTERNAL MODULE: ./node_modules/es-toolkit/dist/array/uniqBy.mjs
var uniqBy = __webpack_require__(1530);
// EXTERNAL MODULE: ./node_modules/es-toolkit/dist/array/sortBy.mjs + 2 modules
var sortBy = __webpack_require__(3074);
// EXTERNAL MODULE: ./out/src/doctor/finding.js
var finding = __webpack_require__(4960);
// EXTERNAL MODULE: ./out/src/doctor/settings.js
var settings = __webpack_require__(7196);
// EXTERNAL MODULE: ./out/src/doctor/steps.js
var doctor_steps = __webpack_require__(7514);
;// CONCATENATED MODULE: ./out/src/doctor/agreement.js




function checkAgreement(worker, sweep) {
  const differences = worker.claims.map((claim) => compare(claim, sweep, worker));
  return differences.some((findings) => findings.length === 0) ? [] : differences.flat();
}
function compare(step, sweep, { home }) {
  const claim = (0,settings/* settingsOf */.f5)(step, home.repository);
  const findings = [...claim.findings];
  if ((0,settings/* knows */.ZT)(claim, ...settings/* LABEL_SETTINGS */.ZP) && (0,settings/* knows */.ZT)(sweep, ...settings/* LABEL_SETTINGS */.ZP)) {
    const theirs = Object.values(sweep.options.labels);
    const pairs = Object.values(claim.options.labels).map((label, index) => [label, theirs[index]]);
    const odd = pairs.find(([one, other]) => one.toLowerCase() !== other.toLowerCase());
    const names = settings/* LABEL_SETTINGS */.ZP.filter((name) => claim.options[name] !== sweep.options[name]);
    if (odd) {
      const message = `claim uses the label "${odd[0]}" where the sweep uses "${odd[1]}".`;
      const fix = `Give claim and the sweep the same ${names.join(" and ")}.`;
      findings.push((0,finding/* found */.F9)("labels-differ", (0,doctor_steps/* placeOfInput */.dj)(step, names[0]), message, fix));
    }
  }
  const [own, swept] = [claim, sweep].map(({ options }) => options["base-branch"] ?? home.defaultBranch);
  if ((0,settings/* knows */.ZT)(claim, "base-branch") && (0,settings/* knows */.ZT)(sweep, "base-branch") && own !== swept) {
    const message = `claim records a commit of ${own}, but the sweep waits for ${swept} to move.`;
    const fix = "Give claim and the sweep the same base-branch.";
    findings.push((0,finding/* found */.F9)("base-differs", (0,doctor_steps/* placeOfInput */.dj)(step, "base-branch"), message, fix));
  }
  return findings;
}
function checkCheckout({ steps, home }, sweep) {
  if (!(0,settings/* knows */.ZT)(sweep, "base-branch") || sweep.options["base-branch"]) return [];
  const checkouts = steps.filter(
    (step) => (0,doctor_steps/* actionOf */.qj)(step) === "actions/checkout" && (0,doctor_steps/* inputOf */.wg)(step, "repository") === ""
  );
  const branches = checkouts.map((step) => {
    const ref = (0,doctor_steps/* inputOf */.wg)(step, "ref");
    return typeof ref === "string" ? ref.replace("refs/heads/", "") : "";
  });
  const [branch] = branches;
  if (!branch || branches.some((other) => other === "" || other === home.defaultBranch)) return [];
  const message = `The worker checks out ${branch}, but the sweep waits for ${home.defaultBranch} to move.`;
  const fix = `If its work starts from that branch, give the sweep and any claim base-branch: ${branch}.`;
  return [(0,finding/* found */.F9)("checkout-differs", (0,doctor_steps/* placeOfInput */.dj)(checkouts[0], "ref"), message, fix)];
}

// EXTERNAL MODULE: ./out/src/doctor/agents.js
var doctor_agents = __webpack_require__(6947);
// EXTERNAL MODULE: ./out/src/doctor/events.js
var events = __webpack_require__(2684);
// EXTERNAL MODULE: ./out/src/doctor/expression.js
var expression = __webpack_require__(4943);
// EXTERNAL MODULE: ./node_modules/es-toolkit/dist/array/uniq.mjs
var uniq = __webpack_require__(4673);
// EXTERNAL MODULE: ./out/src/doctor/workers.js
var doctor_workers = __webpack_require__(206);
;// CONCATENATED MODULE: ./out/src/doctor/issue.js







const NUMBER = /^github\.event\.issue\.(number|html_url)\b/i;
const SCRIPT_ISSUE = /\bcontext\.(payload\.issue|issue\.number)\b/;
function checkEventIssue(steps, input) {
  const parts = (0,uniq/* uniq */.s)(steps.flatMap((step) => [...step.within, step]));
  const knowsTicket = steps.some(doctor_workers/* isClaim */.j_) || parts.some((part) => reads((0,doctor_steps/* textOf */.b6)(part), input));
  const agents = steps.filter(doctor_agents/* isAgent */.yh);
  const upToAgent = steps.slice(0, steps.findLastIndex(doctor_agents/* isAgent */.yh) + 1 || void 0);
  const anyTold = upToAgent.some((step) => !(0,doctor_steps/* commandOf */.Nl)(step) && isTold([...step.within, step], input));
  const untold = agents.filter((step) => !isTold([step], input)).map(doctor_steps/* textOf */.b6);
  const empty = parts.flatMap((part) => emptyReads(part, input));
  const fix = `Take the number from github.event.issue.number || inputs.${input}, and read the rest from the API.`;
  if (!anyTold && empty.length === 0 && agents.length > 0) {
    const message = `Neither the agent nor a step before it reads inputs.${input} or claim's task, so it may not learn which issue a retry is for.`;
    return [(0,finding/* suspected */.fC)("no-issue", agents[0].part, message, fix)];
  }
  const thrown = steps.filter(throwsWithNoIssue).map(({ part }) => part.get("with", "script").line);
  return empty.map(({ value, text }) => {
    const reachesAgent = untold.some((given) => given.includes(text) || given.includes(`env.${value.key}`));
    const message = `${text} is empty on a retry, because a dispatch has no issue.`;
    if (thrown.includes(value.line) && SCRIPT_ISSUE.test(text))
      return (0,finding/* found */.F9)("no-issue", value.placeOf(text), `${message} The script throws.`, fix);
    return !knowsTicket || (NUMBER.test(text) ? reachesAgent : /issue\.body/i.test(text) && !anyTold) ? (0,finding/* found */.F9)("no-issue", value.placeOf(text), `${message} The agent is not told what to work on.`, fix) : (0,finding/* found */.F9)("event-issue", value.placeOf(text), message, fix);
  });
}
function isTold(parts, input) {
  return parts.some((part) => reads((0,doctor_steps/* textOf */.b6)(part), input) || (0,doctor_steps/* readsOutput */.TQ)(part, "ticket", "task", "branch"));
}
function emptyReads({ part, scope }, input) {
  const script = part.get("run") ?? part.get("with", "script");
  const uses = (0,doctor_steps/* valuesOf */.sm)(part).flatMap((value) => (0,expression/* expressionsIn */.l$)(value.text).map((text) => ({ value, text })));
  if (script && uses.some(({ text }) => reads(text, input) && !text.includes("event.issue"))) return [];
  const inScript = script && !reads(script.text, input) && SCRIPT_ISSUE.exec(script.text);
  return [
    ...uses.filter(({ text }) => /\bgithub\.event\.issue\b/i.test(text) && (0,expression/* isNull */.kZ)((0,expression/* evaluate */._3)(text, scope))),
    ...inScript ? [{ value: script, text: inScript[0] }] : []
  ];
}
function throwsWithNoIssue({ part, obstacle }) {
  const [before = "", after] = part.get("with", "script")?.text.split("context.payload.issue.") ?? [];
  return !!after && !/\b(if|try)\b|[?&|]/.test(before) && !obstacle && !part.get("continue-on-error");
}
function reads(text, input) {
  return text.includes("inputs") && text.includes(input);
}

;// CONCATENATED MODULE: ./out/src/doctor/retry.js








const DISPATCH = "github.event_name == 'workflow_dispatch'";
const BRACKETED = /\((?:[^()]|\([^()]*\))*\)/.source;
const OPERAND = `(?:[\\w.]+|'[^']*')`;
const TEST = new RegExp(
  `(?<![!\\w.]|!\\s)(?:(?:contains|startsWith)${BRACKETED}|${OPERAND}\\s*==\\s*(?:\\w*${BRACKETED}|${OPERAND}))`,
  "gi"
);
function checkRetry(worker, { token, options }, by) {
  const queue = options.labels.queued;
  const eventFor = (ticket) => by === "dispatch" ? (0,events/* dispatched */.E4)(worker, token, ticket) : (0,events/* labelled */.wW)(worker, token, [queue], ticket);
  const [steps = [], ofOtherTicket = []] = [12, 13].map((ticket) => worker.stepsOn(eventFor(ticket)));
  const roles = [steps.filter(doctor_workers/* isClaim */.j_), steps.filter(doctor_agents/* isAgent */.yh)].filter((role) => role.length > 0);
  const musts = roles.length > 0 ? roles : [steps];
  const skipped = musts.filter((role) => !role.some(doctor_steps/* mayRun */.xP)).flat();
  const skips = new Set(skipped.map(({ obstacle }) => obstacle?.at));
  const reached = steps.filter((step) => (0,doctor_steps/* mayRun */.xP)(step) || skips.has(step.obstacle?.at));
  const working = reached.filter((step) => (0,doctor_workers/* isWork */.cD)(step) || roles.length === 0);
  const input = worker.workflow.ticketInput ?? "ticket";
  const byEvent = steps.filter((_, index) => (0,doctor_steps/* mayRun */.xP)(worker.steps[index]));
  const told = byEvent.filter((step) => (0,doctor_agents/* isAgent */.yh)(step) || !(0,doctor_steps/* commandOf */.Nl)(step) && isTold([step], input));
  const publishes = byEvent.filter((step) => (0,doctor_steps/* commandOf */.Nl)(step)?.startsWith("publish"));
  const extras = [told, publishes].filter((role) => role.some(isVital) && !role.some(doctor_steps/* mayRun */.xP));
  const findings = [
    ...[...musts, ...extras].flatMap((role) => checkOneRuns(role, steps, by, queue)),
    ...reached.flatMap((step) => (0,doctor_agents/* checkAccess */.x8)(step, token, by === "label")),
    ...working.flatMap((step) => [
      ...(0,doctor_agents/* checkBots */.Xr)(step, token),
      ...checkCalled(step),
      ...checkConcurrency(step, ofOtherTicket[steps.indexOf(step)], input)
    ])
  ];
  if (by === "label") return findings;
  return [...findings, ...working.flatMap(doctor_agents/* checkDispatchedAgent */.zT), ...checkEventIssue(reached, input)];
}
function isVital(step) {
  const hasTask = (0,doctor_steps/* textOf */.b6)(step).includes("outputs.task");
  return (0,doctor_workers/* isClaim */.j_)(step) || (0,doctor_agents/* isKnownAgent */.PH)(step) || (0,doctor_steps/* commandOf */.Nl)(step) === "publish" || hasTask;
}
function checkOneRuns(steps, all, by, queue) {
  const obstacle = (steps.find(doctor_steps/* mayRun */.xP) ?? steps[0])?.obstacle;
  if (!obstacle || steps.some((step) => !step.obstacle)) return [];
  const { at, doubt } = obstacle;
  const event = by === "dispatch" ? "the dispatch that starts a retry" : "the label that a sweep adds";
  if (doubt) {
    const message2 = `Whether this condition holds for ${event} depends on ${doubt.source}.`;
    return [(0,finding/* unchecked */.VJ)("skipped", at, message2, "Check that it does.")];
  }
  const fix = by === "dispatch" ? wideningOf(obstacle, queue) : "Let it hold for the sweep's account too.";
  const message = `This condition is false for ${event}`;
  return steps.some(isVital) || !all.some(doctor_steps/* mayRun */.xP) ? [(0,finding/* found */.F9)("skipped", at, `${message}, so a retry is skipped.`, fix)] : [(0,finding/* unchecked */.VJ)("skipped", at, `${message}, and what it skips may be the agent.`, fix)];
}
function wideningOf({ at, scope }, queue) {
  const words = [queue.toLowerCase(), "issues", "labeled"];
  const isLabelTest = (test) => test.includes("github.event") && test.split(/['"]/).some((part) => words.includes(part.toLowerCase()));
  const condition = at.text.trim().replace(/\s*\n\s*/g, " ");
  const stops = (test) => isLabelTest(test) && !condition.includes(`${DISPATCH} || ${test}`);
  const widened = condition.replace(TEST, (test) => stops(test) ? `(${DISPATCH} || ${test})` : test);
  const rest = `change each test that a retry may skip to (${DISPATCH} || that test), and keep the others.`;
  if (widened === condition) return `A retry comes from a bot, with no issue or label, so ${rest}`;
  if ((0,expression/* holds */.v9)(widened, scope, true) !== false) return `Make it: ${widened}`;
  return `More than the label stops a retry, so ${rest} Start from: ${widened}`;
}
function checkCalled({ part, job }) {
  const uses = job.get("uses");
  if (part !== job || !uses) return [];
  const message = `The job calls ${uses.text}, which was not read.`;
  const fix = "Check that it works when a bot starts it, with no issue event.";
  return [(0,finding/* unchecked */.VJ)("reusable-workflow", uses, message, fix)];
}
function checkConcurrency(step, ofOtherTicket, input) {
  return step.within.flatMap(({ part, scope }, index) => {
    const concurrency = part.get("concurrency");
    if (!concurrency || concurrency.get("queue")?.text === "max") return [];
    const { text } = concurrency.get("group") ?? concurrency;
    const group = (0,expression/* expand */.fT)(text, scope);
    const fix = `Put \${{ github.event.issue.number || inputs.${input} }} in the group's name.`;
    if (group instanceof expression/* Unknown */.$r) {
      const message2 = `Whether each ticket has its own concurrency group depends on ${group.source}.`;
      return [(0,finding/* unchecked */.VJ)("shared-concurrency", concurrency, message2, fix)];
    }
    if (group !== (0,expression/* expand */.fT)(text, ofOtherTicket.within[index].scope)) return [];
    const message = `All retries share the concurrency group "${group}", where a new run cancels the one that waits.`;
    return [(0,finding/* found */.F9)("shared-concurrency", concurrency, message, fix)];
  });
}

;// CONCATENATED MODULE: ./out/src/doctor/clone.js





const SWITCHES = /\b(git|gh)\b.*\b(switch|checkout)\b/;
const SUBFOLDER = /\}\/\w/;
function checkClone(worker) {
  const steps = worker.steps.filter(doctor_steps/* mayRun */.xP);
  return steps.flatMap((step, index) => {
    const publishes = (0,doctor_steps/* commandOf */.Nl)(step) === "publish";
    if (!publishes && !((0,doctor_workers/* isClaim */.j_)(step) && (0,doctor_steps/* isOn */.Mp)(step, "checkout"))) return [];
    const inJob = ({ job }) => job === step.job;
    const [before, after] = [steps.slice(0, index).filter(inJob), steps.slice(index).filter(inJob)];
    if (publishes && !before.some(doctor_workers/* isClaim */.j_) && after.some(doctor_workers/* isClaim */.j_)) {
      const message2 = "publish comes before claim, when the run has not yet taken the ticket.";
      const fix = "Put claim before the agent, and publish after it.";
      return [(0,finding/* found */.F9)("publish-first", step.part, message2, fix)];
    }
    if (before.some(mayClone)) return publishes ? [] : checkBranchKept(after);
    const message = `${publishes ? "publish" : "claim with checkout"} needs a clone, and no earlier step of its job makes one.`;
    return [(0,finding/* found */.F9)("no-clone", step.part, message, "Put actions/checkout before it, with no path.")];
  });
}
function checkBranch(publish, steps) {
  const mayCheckOut = (step) => (0,doctor_steps/* isOn */.Mp)(step, "checkout") || typeof (0,doctor_steps/* inputOf */.wg)(step, "checkout") !== "string";
  if (steps.filter(doctor_workers/* isClaim */.j_).some(mayCheckOut)) return [];
  const mayTake = (step) => (0,doctor_steps/* readsOutput */.TQ)(step, "branch", "pull-request") || SWITCHES.test((0,doctor_steps/* textOf */.b6)(step));
  const maySwitch = steps.some((step) => (0,doctor_steps/* actionOf */.qj)(step).startsWith("./") || mayTake(step));
  const message = "No claim in its job checks out the ticket's branch, so publish cannot push a retry to it.";
  const fix = "Put claim with checkout: true, the agent and publish in one job.";
  return [(maySwitch ? finding/* suspected */.fC : finding/* found */.F9)("no-checkout", publish.part, message, fix)];
}
function checkBranchKept(steps) {
  const published = steps.findIndex((step) => (0,doctor_steps/* commandOf */.Nl)(step) === "publish");
  const lastWork = steps.findLastIndex((step) => (0,doctor_workers/* isWork */.cD)(step) || isVital(step));
  const working = steps.slice(0, published < 0 ? lastWork : published);
  const again = working.find((step) => (0,doctor_steps/* actionOf */.qj)(step) === "actions/checkout" && mayClone(step));
  if (!again) return [];
  const report = again.part.get("if") || typeof (0,doctor_steps/* inputOf */.wg)(again, "path") !== "string" ? finding/* suspected */.fC : finding/* found */.F9;
  const message = "This checkout takes the clone off the ticket's branch, where claim has put it.";
  return [report("no-checkout", again.part, message, "Move it before claim, or give it a path.")];
}
function mayClone(step) {
  const action = (0,doctor_steps/* actionOf */.qj)(step);
  const script = step.part.get("run")?.text ?? "";
  if (action !== "actions/checkout")
    return /checkout|clone|^\$\//.test(action) || /\b(clone|git init)\b/.test(script);
  const path = (0,doctor_steps/* inputOf */.wg)(step, "path");
  if (typeof path === "string") return ["", ".", "./"].includes(path);
  return !SUBFOLDER.test(step.part.get("with", "path").text);
}

;// CONCATENATED MODULE: ./out/src/doctor/labelling.js






function checkOtherLabels(worker, { options }) {
  const queue = options.labels.queued;
  const started = worker.startedBy(queue, doctor_workers/* OTHER_LABEL */.Mz).filter((step2) => (0,doctor_workers/* isWork */.cD)(step2) || !worker.steps.some(doctor_workers/* isWork */.cD));
  const step = started.find(({ obstacle }) => !obstacle) ?? started[0];
  if (!step) return [];
  const { name } = worker.workflow;
  const test = `github.event.label.name == '${queue.replaceAll("'", "''")}'`;
  const fix = `Join (github.event_name != 'issues' || ${test}) to the job's if with &&.`;
  const { at = step.job, doubt } = step.obstacle ?? {};
  const source = doubt?.source ?? step.job.get("uses")?.text;
  if (!source) {
    const message = `Any label added to a queued ticket starts ${name}.`;
    return [(0,finding/* found */.F9)("any-label", step.job.get("if") ?? step.job, message, fix)];
  }
  return [(0,finding/* unchecked */.VJ)("any-label", at, `Whether other labels start ${name} depends on ${source}.`, fix)];
}
function checkOwnLabel(worker, sweep) {
  const { workflow } = worker;
  const queue = sweep.options.labels.queued;
  if (!(0,settings/* knows */.ZT)(sweep, ...settings/* LABEL_SETTINGS */.ZP) || !workflow.startsOnLabel || worker.startedBy(queue)[0]) return [];
  const message = `Adding the queue label "${queue}" does not start ${workflow.name}.`;
  const fix = "Test for it in the job's if, or give claim and the sweep the worker's label as queue-label.";
  return [(0,finding/* found */.F9)("other-label", worker.steps[0]?.job.get("if") ?? workflow.get("on"), message, fix)];
}
function checkCancelling(worker, { options }) {
  const { workflow } = worker;
  const [group, cancels] = ["group", "cancel-in-progress"].map((key) => workflow.get("concurrency", key));
  if (!group || !cancels || !workflow.startsOnLabel) return [];
  const queue = options.labels.queued;
  const working = (0,events/* labelled */.wW)(worker, "other", [queue]);
  const later = (0,events/* labelled */.wW)(worker, "other", [queue, doctor_workers/* OTHER_LABEL */.Mz]);
  const isShared = (0,expression/* expand */.fT)(group.text, working) === (0,expression/* expand */.fT)(group.text, later);
  if (!isShared || (0,expression/* expand */.fT)(cancels.text, later) !== "true") return [];
  const message = "Any label that someone adds to the issue cancels the run that is working on it.";
  const fix = "Move concurrency from the workflow to the agent's job, or take out cancel-in-progress.";
  return [(0,finding/* found */.F9)("label-cancels", cancels, message, fix)];
}
function checkRivals(workers, { options }) {
  const queue = options.labels.queued;
  const works = (step) => (0,doctor_workers/* isWork */.cD)(step) && !step.obstacle;
  const [first, ...others] = workers.filter((worker) => worker.startedBy(queue).some(works));
  return others.map(({ workflow }) => {
    const message = `The label "${queue}" starts both ${first.workflow.name} and ${workflow.name}.`;
    return (0,finding/* found */.F9)("two-workers", workflow.get("on"), message, "Give each its own label and its own sweep.");
  });
}

;// CONCATENATED MODULE: ./out/src/doctor/outputs.js






const OUTPUTS = "ticket attempt failures context task needs-agent branch pull-request".split(" ");
function checkOutputs({ steps, claims }) {
  return steps.flatMap((step, index) => {
    if (!claims.some(({ job }) => job === step.job) || !(0,doctor_steps/* mayRun */.xP)(step)) return [];
    const condition = step.part.get("if")?.text ?? "";
    const reads = [condition, ...(0,expression/* expressionsIn */.l$)((0,doctor_steps/* textOf */.b6)(step))].join(" ").matchAll(/\bsteps\.([\w-]+)\.outputs\.([\w-]+)/g);
    return [...reads].flatMap(([text, id = "", name = ""]) => {
      const hasId = ({ part }) => part.get("id")?.text.toLowerCase() === id.toLowerCase();
      const source = steps.slice(0, index).find((other) => other.job === step.job && hasId(other));
      if (source && (!(0,doctor_workers/* isClaim */.j_)(source) || OUTPUTS.includes(name.toLowerCase()))) return [];
      const message = `${text} is always empty, because ${source ? "claim has no such output" : "no earlier step has that id"}.`;
      const fix = source ? `Use one of ${OUTPUTS.join(", ")}.` : `Give the step that sets it id: ${id}.`;
      const stops = name === "task" || (0,expression/* holds */.v9)(condition.replaceAll(text, "null"), step.scope, true) === false;
      return [(stops && isVital(step) ? finding/* found */.F9 : finding/* suspected */.fC)("no-output", step.part, message, fix)];
    });
  });
}

;// CONCATENATED MODULE: ./out/src/doctor/permissions.js




const EVERY_COMMAND = ["issues: write", "contents: read"];
const WORKER_COMMANDS = ["claim", "heartbeat", "report", "mark", "published"];
const PUBLISH = ["issues: write", "contents: write", "pull-requests: write"];
const SWEEP_FEATURES = {
  "actions: read": "no run is followed and no log is read",
  "pull-requests: read": "no pull request is followed, or seen to close a ticket",
  "checks: read": "failing checks on the base branch and on pull requests go unseen",
  "statuses: read": "failing commit statuses go unseen"
};
const REMOVAL_FEATURES = {
  "contents: write": "branches that a crashed run left are only listed",
  "pull-requests: write": "draft pull requests that a crashed run left stay open"
};
const FIXING_FEATURES = {
  "actions: write": "a pull request's failed checks are not re-run"
};
const CLAIM_FEATURES = {
  "actions: read": "it can neither take over from a crashed run nor name the step that failed"
};
function checkSweepPermissions({ step, options }, workerSteps) {
  if (!step) return [];
  const needed = [...EVERY_COMMAND, ...options["worker-workflow"] ? ["actions: write"] : []];
  const acts = (setting) => String((0,doctor_steps/* inputOf */.wg)(step, setting)).toLowerCase() !== "report";
  const marks = workerSteps.some((other) => ["mark", "publish"].includes((0,doctor_steps/* commandOf */.Nl)(other) ?? ""));
  return checkToken(step, "The sweep", needed, {
    ...SWEEP_FEATURES,
    ...marks && acts("orphans") && REMOVAL_FEATURES,
    ...acts("pull-requests") && FIXING_FEATURES
  });
}
function checkWorkerPermissions(steps) {
  return steps.filter(doctor_steps/* mayRun */.xP).flatMap((step) => {
    if ((0,doctor_agents/* needsIdToken */.OI)(step))
      return checkJob(step, "claude-code-action with no github_token", ["id-token: write"], {});
    const command = (0,doctor_steps/* commandOf */.Nl)(step) ?? "";
    if (command === "publish") return checkToken(step, "publish", PUBLISH, {});
    if (!WORKER_COMMANDS.includes(command)) return [];
    return checkToken(step, "The worker", EVERY_COMMAND, command === "claim" ? CLAIM_FEATURES : {});
  });
}
function checkToken(step, who, needed, features) {
  if ((0,doctor_steps/* tokenOf */.B9)(step) === "default") return checkJob(step, who, needed, features);
  const message = `${who} has a token of its own, whose permissions the files do not show.`;
  const fix = `Check that it has ${needed.join(", ")}.`;
  return [(0,finding/* unchecked */.VJ)("permission", step.part.get("with", "token"), message, fix)];
}
function checkJob(step, who, needed, features) {
  const { permissions, job } = step;
  if (!permissions) {
    const message = `${who} has the repository's default permissions, which the files do not show.`;
    return [(0,finding/* unchecked */.VJ)("permission", job, message, `Give the job permissions, with ${needed.join(", ")}.`)];
  }
  const lacks = (permission) => !grants(permissions, permission);
  const add = (permission) => `Add ${permission} to these permissions.`;
  return [
    ...needed.filter(lacks).map((one) => (0,finding/* found */.F9)("permission", permissions, `${who} lacks ${one}.`, add(one))),
    ...Object.entries(features).filter(([one]) => lacks(one) && !needed.includes(one.replace("read", "write"))).map(([one, loss]) => (0,finding/* found */.F9)("feature-off", permissions, `${who} lacks ${one}, so ${loss}.`, add(one)))
  ];
}
function grants(permissions, permission) {
  const [name = "", level] = permission.split(": ");
  const granted = permissions.text.replace(/-all$/, "") || permissions.get(name)?.text;
  return granted === "write" || granted === level;
}

;// CONCATENATED MODULE: ./out/src/doctor/publishing.js





function checkPublishing(worker, { step: sweep }) {
  const publishes = worker.steps.filter((step) => (0,doctor_steps/* commandOf */.Nl)(step) === "publish" && (0,doctor_steps/* mayRun */.xP)(step));
  const findings = publishes.flatMap((publish) => {
    const steps = worker.steps.filter(({ job }) => job === publish.job);
    const readers = [...sweep ? [sweep] : [], ...steps.filter(doctor_workers/* isClaim */.j_)];
    return [...checkBranch(publish, steps), ...readers.flatMap((reader) => checkTrust(publish, reader))];
  });
  const onlyLists = sweep && String((0,doctor_steps/* inputOf */.wg)(sweep, "pull-requests")).toLowerCase() === "report";
  return onlyLists ? findings.map((finding) => ({ ...finding, level: "warn" })) : findings;
}
function checkTrust(publish, reader) {
  const token = publish.part.get("with", "token")?.text ?? "";
  const trusted = (0,doctor_steps/* inputOf */.wg)(reader, "trusted-actors");
  const isApp = (0,doctor_steps/* tokenOf */.B9)(publish) === "app";
  const mayName = typeof trusted !== "string" || (isApp ? /\[bot\]/i.test(trusted) : trusted !== "");
  if ((0,doctor_steps/* tokenOf */.B9)(publish) === "default" || (0,doctor_steps/* accountOf */.XP)(publish) === (0,doctor_steps/* accountOf */.XP)(reader) || mayName) return [];
  const isSecret = /^\$\{\{\s*secrets\.\w+\s*\}\}$/.test(token) && publish.within.length === 2;
  const report = (isApp || isSecret) && (0,doctor_steps/* tokenOf */.B9)(reader) === "default" ? finding/* found */.F9 : finding/* suspected */.fC;
  const message = `publish has a token of its own, and ${(0,doctor_steps/* commandOf */.Nl)(reader)} ignores the records of an account that it does not trust.`;
  const fix = "Name that token's account in trusted-actors. Write an App as my-app[bot].";
  return [report("untrusted", (0,doctor_steps/* placeOfInput */.dj)(reader, "trusted-actors"), message, fix)];
}

// EXTERNAL MODULE: ./out/src/doctor/sweeps.js
var doctor_sweeps = __webpack_require__(6428);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/index.js + 15 modules
var dist = __webpack_require__(1281);
// EXTERNAL MODULE: ./node_modules/@actions/workflow-parser/dist/index.js + 67 modules
var workflow_parser_dist = __webpack_require__(9470);
;// CONCATENATED MODULE: ./out/src/doctor/syntax.js




function checkSyntax({ name, file, content, isYaml }) {
  const { context, value } = (0,workflow_parser_dist/* parseWorkflow */.hM)({ name, content }, new workflow_parser_dist/* NoOperationTraceWriter */.P0());
  if (value)
    void (0,workflow_parser_dist/* convertWorkflowTemplate */.DE)(context, value, void 0, {
      featureFlags: new dist/* FeatureFlags */.gH({ all: true })
    });
  const errors = context.errors.getErrors().slice(0, isYaml ? void 0 : 1);
  return errors.map(({ rawMessage, range }) => {
    const message = `${name} is not a valid workflow: ${rawMessage.replace(/:?\n.*/s, "")}`;
    const place = { file, line: range?.start.line ?? 1 };
    return (0,finding/* found */.F9)(isYaml ? "invalid-workflow" : "invalid-yaml", place, message, "Correct the file.");
  });
}

// EXTERNAL MODULE: ./out/src/options/inputs.js
var inputs = __webpack_require__(2295);
// EXTERNAL MODULE: ./out/src/doctor/workflow.js
var doctor_workflow = __webpack_require__(1208);
;// CONCATENATED MODULE: ./out/src/doctor/waking.js








function checkWaking(sweep, workers, workflows) {
  if (!(0,settings/* knows */.ZT)(sweep, "worker-workflow")) return [];
  const name = sweep.options["worker-workflow"];
  if (name === void 0) return checkUndispatched(sweep, workers);
  const worker = workers.find(({ workflow: workflow2 }) => workflow2.name === name);
  const workflow = workflows.find((other) => other.name === name);
  const rest = worker ? [...checkRetry(worker, sweep, "dispatch"), ...checkWokenOnce(worker, sweep)] : [];
  if (workflow) return workflow.isYaml ? [...checkTrigger(workflow), ...rest] : [];
  const message = `worker-workflow is ${name}, but there is no ${doctor_workflow/* FOLDER */.L7}${name}.`;
  const fix = "Give the file name of the worker's workflow, which must be on the default branch.";
  return [(0,finding/* found */.F9)("worker-missing", (0,doctor_steps/* placeOfInput */.dj)(sweep.step, "worker-workflow"), message, fix)];
}
function checkTrigger(workflow) {
  if (!workflow.triggers.includes("workflow_dispatch")) {
    const message = `${workflow.name} has no workflow_dispatch trigger, so a sweep cannot start it.`;
    const fix = "Add workflow_dispatch under on, with an input named ticket.";
    return [(0,finding/* found */.F9)("no-dispatch", workflow.get("on") ?? workflow, message, fix)];
  }
  const ticket = workflow.ticketInput;
  if (ticket === void 0) {
    const trigger = workflow.get("on", "workflow_dispatch") ?? workflow.get("on");
    const message = `${workflow.name} has no input for the ticket's number.`;
    const fix = `Add an input named one of ${inputs/* TICKET_INPUTS */.xt.join(", ")}.`;
    return [(0,finding/* found */.F9)("no-ticket-input", trigger, message, fix)];
  }
  return workflow.inputsOf("workflow_dispatch").filter(
    (input) => input.key !== ticket && input.get("required")?.text === "true" && !input.get("default")
  ).map((input) => {
    const message = `The input ${input.key} is required, but a sweep gives only ${ticket}.`;
    return (0,finding/* found */.F9)("required-input", input, message, "Give it a default, or make it optional.");
  });
}
function checkWokenOnce(worker, { step, token, options }) {
  if (token === "default" || worker.startedBy(options.labels.queued).length === 0) return [];
  const message = `A label that the sweep adds with its token starts ${worker.workflow.name}, and the dispatch starts it again.`;
  const fix = "Leave out worker-workflow, or token.";
  return [(0,finding/* found */.F9)("woken-twice", (0,doctor_steps/* placeOfInput */.dj)(step, "worker-workflow"), message, fix)];
}
function checkUndispatched(sweep, workers) {
  const { step, token, options } = sweep;
  const queue = options.labels.queued;
  if (workers.length === 0) {
    const message2 = `No workflow here claims a ticket or waits for the label "${queue}".`;
    const fix2 = "Set worker-workflow, unless your worker polls for the label.";
    return [(0,finding/* unchecked */.VJ)("no-worker", step?.part, message2, fix2)];
  }
  const onLabel = workers.filter(({ workflow: workflow2 }) => workflow2.startsOnLabel);
  if (token !== "default" && onLabel.length > 0)
    return onLabel.flatMap((worker) => checkRetry(worker, sweep, "label"));
  if (!step) return [];
  const polls = workers.some(({ workflow: workflow2 }) => workflow2.triggers.includes("schedule"));
  const handsOn = /outputs\W+requeued/.test(step.part.source.text);
  if (polls || handsOn) return [];
  const working = workers.find(({ steps }) => steps.some(doctor_workers/* isWork */.cD));
  const { workflow } = working ?? workers[0];
  const why = workflow.startsOnLabel ? "a label that the default token adds starts no workflow" : "no label starts it";
  const message = `The sweep does not dispatch ${workflow.name}, and ${why}.`;
  const fix = `Give the sweep worker-workflow: ${workflow.name}.`;
  return [(working ? finding/* found */.F9 : finding/* unchecked */.VJ)("not-woken", step.part, message, fix)];
}

;// CONCATENATED MODULE: ./out/src/doctor/examine.js
















const LEVELS = ["fail", "warn", "unchecked"];
function examine(setup) {
  const workflows = (0,doctor_workflow/* workflowsOf */.IN)(setup.workflows);
  const sweeps = (0,doctor_sweeps/* findSweeps */.j)(workflows, setup);
  const findings = [...(0,doctor_workers/* findWorkers */.vN)(sweeps, workflows, setup)].flatMap(([sweep, workers]) => {
    const steps = workers.flatMap((worker) => worker.steps);
    return [
      ...sweep.findings,
      ...workflows.filter((workflow) => concerns(workflow, sweep, steps)).flatMap(checkSyntax),
      ...checkWaking(sweep, workers, workflows),
      ...checkSweepPermissions(sweep, steps),
      ...checkWorkerPermissions(steps),
      ...checkRivals(workers, sweep),
      ...workers.flatMap((worker) => [
        ...checkAgreement(worker, sweep),
        ...checkCheckout(worker, sweep),
        ...checkClone(worker),
        ...checkOutputs(worker),
        ...checkPublishing(worker, sweep),
        ...checkOwnLabel(worker, sweep),
        ...checkOtherLabels(worker, sweep),
        ...checkCancelling(worker, sweep)
      ]),
      ...checkQueueLabel(sweep, setup),
      ...checkBase(sweep, setup),
      ...checkBaseChecks(sweep, setup),
      ...checkLive(sweep),
      ...checkSchedule(sweeps)
    ];
  });
  const distinct = (0,uniqBy/* uniqBy */.h)(findings, (finding) => JSON.stringify(finding));
  return (0,sortBy/* sortBy */.U)(distinct, [({ level }) => LEVELS.indexOf(level), ({ file = "" }) => file, "line"]);
}
function concerns({ name, file, content }, { options }, workerSteps) {
  const isWorker = name === options["worker-workflow"] || workerSteps.some(({ part }) => part.file === file);
  return isWorker || /^[^#\n]*\/orion-retry@/im.test(content);
}
function checkQueueLabel(sweep, { options, queueLabelExists }) {
  const label = sweep.options.labels.queued;
  const lookedUp = label.toLowerCase() === options.labels.queued.toLowerCase();
  if (!(0,settings/* knows */.ZT)(sweep, "label-prefix", "queue-label") || lookedUp && queueLabelExists) return [];
  const place = (0,doctor_steps/* placeOfInput */.dj)(sweep.step, sweep.options["queue-label"] ? "queue-label" : "label-prefix");
  if (!lookedUp) {
    const message2 = `The label "${label}" was not looked up.`;
    return [(0,finding/* unchecked */.VJ)("queue-label", place, message2, "Give it to doctor as queue-label.")];
  }
  const message = `The repository has no label "${label}", so nobody can queue a ticket.`;
  const fix = "Create it, or set queue-label to the label that starts your worker.";
  return [(0,finding/* found */.F9)("queue-label", place, message, fix)];
}
function checkLive({ step }) {
  if (!step || !((0,doctor_steps/* isOn */.Mp)(step, "dry-run") || (0,doctor_steps/* inputOf */.wg)(step, "max-runs-per-day") === "0")) return [];
  const [name, value] = (0,doctor_steps/* isOn */.Mp)(step, "dry-run") ? ["dry-run", "on"] : ["max-runs-per-day", "at 0"];
  const message = `The sweep has ${name} ${value}, so it retries nothing.`;
  return [(0,finding/* found */.F9)("dry-run", (0,doctor_steps/* placeOfInput */.dj)(step, name), message, "Take it out when retries should start.")];
}
function checkSchedule(sweeps) {
  const triggers = sweeps.flatMap(({ step }) => step?.within[0]?.part.get("on") ?? []);
  if (!triggers[0] || triggers.some(({ names }) => names.includes("schedule"))) return [];
  const message = "No schedule starts the sweep, so a retry that is due waits until something else does.";
  return [(0,finding/* found */.F9)("no-schedule", triggers[0], message, "Add schedule under on.")];
}
function checkBase(sweep, { missingBranches }) {
  const base = sweep.options["base-branch"];
  if (!base || !missingBranches?.includes(base)) return [];
  const message = `The repository has no branch ${base}, so every sweep fails.`;
  const fix = "Name the branch that the agent's work starts from.";
  return [(0,finding/* found */.F9)("base-missing", (0,doctor_steps/* placeOfInput */.dj)(sweep.step, "base-branch"), message, fix)];
}
function checkBaseChecks(sweep, { options, defaultBranch, checkNames }) {
  const wanted = sweep.options["base-checks"];
  if (!wanted || !(0,settings/* knows */.ZT)(sweep, "base-checks", "base-branch")) return [];
  const place = (0,doctor_steps/* placeOfInput */.dj)(sweep.step, "base-checks");
  const base = sweep.options["base-branch"] ?? defaultBranch;
  const fix = "Use the name of a workflow, a job or a commit status, as a commit of the base shows it.";
  if (!checkNames || base !== (options["base-branch"] ?? defaultBranch))
    return [(0,finding/* unchecked */.VJ)("base-checks", place, `The checks of ${base} were not read.`, fix)];
  return wanted.filter((name) => !checkNames.some((other) => other.toLowerCase() === name.toLowerCase())).map((name) => (0,finding/* found */.F9)("base-checks", place, `"${name}" in base-checks matches no check on ${base}.`, fix));
}


/***/ })

};
