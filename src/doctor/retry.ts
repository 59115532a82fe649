import { checkAccess, checkBots, checkDispatchedAgent, isAgent, isKnownAgent } from './agents.js';
import { dispatched, labelled } from './events.js';
import { expand, holds, Unknown } from './expression.js';
import { type Finding, found, unchecked } from './finding.js';
import { checkEventIssue, isTold } from './issue.js';
import { commandOf, mayRun, type Obstacle, type Step, textOf } from './steps.js';
import type { Sweep } from './sweeps.js';
import { isClaim, isWork, type Worker } from './workers.js';

const DISPATCH = "github.event_name == 'workflow_dispatch'";
const BRACKETED = /\((?:[^()]|\([^()]*\))*\)/.source;
const OPERAND = `(?:[\\w.]+|'[^']*')`;
/** A call or a comparison that is not negated. */
const TEST = new RegExp(
  `(?<![!\\w.]|!\\s)(?:(?:contains|startsWith)${BRACKETED}|${OPERAND}\\s*==\\s*(?:\\w*${BRACKETED}|${OPERAND}))`,
  'gi',
);

/** How a sweep starts a worker. */
type Waking = 'dispatch' | 'label';

/** Follows the run that a retry starts through the worker's file. */
export function checkRetry(worker: Worker, { token, options }: Sweep, by: Waking): Finding[] {
  const queue = options.labels.queued;
  const eventFor = (ticket: number) =>
    by === 'dispatch' ? dispatched(worker, token, ticket) : labelled(worker, token, [queue], ticket);
  const [steps = [], ofOtherTicket = []] = [12, 13].map((ticket) => worker.stepsOn(eventFor(ticket)));
  const roles = [steps.filter(isClaim), steps.filter(isAgent)].filter((role) => role.length > 0);
  const musts = roles.length > 0 ? roles : [steps];
  // Where a skip is the failure, the skipped steps are still checked: they run once that is mended.
  const skipped = musts.filter((role) => !role.some(mayRun)).flat();
  const skips = new Set(skipped.map(({ obstacle }) => obstacle?.at));
  const reached = steps.filter((step) => mayRun(step) || skips.has(step.obstacle?.at));
  const working = reached.filter((step) => isWork(step) || roles.length === 0);
  const input = worker.workflow.ticketInput ?? 'ticket';
  // These often wait for an output, so only a skip that the event causes is worth a word.
  const byEvent = steps.filter((_, index) => mayRun(worker.steps[index]!));
  const told = byEvent.filter((step) => isAgent(step) || (!commandOf(step) && isTold([step], input)));
  const publishes = byEvent.filter((step) => commandOf(step)?.startsWith('publish'));
  const extras = [told, publishes].filter((role) => role.some(isVital) && !role.some(mayRun));
  const findings = [
    ...[...musts, ...extras].flatMap((role) => checkOneRuns(role, steps, by, queue)),
    ...reached.flatMap((step) => checkAccess(step, token, by === 'label')),
    ...working.flatMap((step) => [
      ...checkBots(step, token),
      ...checkCalled(step),
      ...checkConcurrency(step, ofOtherTicket[steps.indexOf(step)]!, input),
    ]),
  ];
  if (by === 'label') return findings;
  return [...findings, ...working.flatMap(checkDispatchedAgent), ...checkEventIssue(reached, input)];
}

export function isVital(step: Step): boolean {
  const hasTask = textOf(step).includes('outputs.task');
  return isClaim(step) || isKnownAgent(step) || commandOf(step) === 'publish' || hasTask;
}

/** @param steps those of which one must run */
function checkOneRuns(steps: Step[], all: Step[], by: Waking, queue: string): Finding[] {
  const obstacle = (steps.find(mayRun) ?? steps[0])?.obstacle;
  if (!obstacle || steps.some((step) => !step.obstacle)) return [];
  const { at, doubt } = obstacle;
  const event = by === 'dispatch' ? 'the dispatch that starts a retry' : 'the label that a sweep adds';
  if (doubt) {
    const message = `Whether this condition holds for ${event} depends on ${doubt.source}.`;
    return [unchecked('skipped', at, message, 'Check that it does.')];
  }
  const fix = by === 'dispatch' ? wideningOf(obstacle, queue) : "Let it hold for the sweep's account too.";
  const message = `This condition is false for ${event}`;
  // A step that only looks like an agent may be a side job, beside a script that does the work.
  return steps.some(isVital) || !all.some(mayRun)
    ? [found('skipped', at, `${message}, so a retry is skipped.`, fix)]
    : [unchecked('skipped', at, `${message}, and what it skips may be the agent.`, fix)];
}

/** Lets a dispatch past the tests for the label's event, and past no other: those may be guards. */
function wideningOf({ at, scope }: Obstacle, queue: string): string {
  const words = [queue.toLowerCase(), 'issues', 'labeled'];
  const isLabelTest = (test: string): boolean =>
    test.includes('github.event') && test.split(/['"]/).some((part) => words.includes(part.toLowerCase()));
  const condition = at.text.trim().replace(/\s*\n\s*/g, ' ');
  const stops = (test: string): boolean => isLabelTest(test) && !condition.includes(`${DISPATCH} || ${test}`);
  const widened = condition.replace(TEST, (test) => (stops(test) ? `(${DISPATCH} || ${test})` : test));
  const rest = `change each test that a retry may skip to (${DISPATCH} || that test), and keep the others.`;
  if (widened === condition) return `A retry comes from a bot, with no issue or label, so ${rest}`;
  if (holds(widened, scope, true) !== false) return `Make it: ${widened}`;
  return `More than the label stops a retry, so ${rest} Start from: ${widened}`;
}

function checkCalled({ part, job }: Step): Finding[] {
  const uses = job.get('uses');
  if (part !== job || !uses) return [];
  const message = `The job calls ${uses.text}, which was not read.`;
  const fix = 'Check that it works when a bot starts it, with no issue event.';
  return [unchecked('reusable-workflow', uses, message, fix)];
}

function checkConcurrency(step: Step, ofOtherTicket: Step, input: string): Finding[] {
  return step.within.flatMap(({ part, scope }, index) => {
    const concurrency = part.get('concurrency');
    if (!concurrency || concurrency.get('queue')?.text === 'max') return [];
    const { text } = concurrency.get('group') ?? concurrency;
    const group = expand(text, scope);
    const fix = `Put \${{ github.event.issue.number || inputs.${input} }} in the group's name.`;
    if (group instanceof Unknown) {
      const message = `Whether each ticket has its own concurrency group depends on ${group.source}.`;
      return [unchecked('shared-concurrency', concurrency, message, fix)];
    }
    if (group !== expand(text, ofOtherTicket.within[index]!.scope)) return [];
    const message = `All retries share the concurrency group "${group}", where a new run cancels the one that waits.`;
    return [found('shared-concurrency', concurrency, message, fix)];
  });
}
