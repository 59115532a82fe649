import { checkBots, checkDispatchedAgent, isAgent, isKnownAgent } from './agents.js';
import type { Token } from './events.js';
import { evaluate, expand, expressionsIn, isNull, type Scope, Unknown } from './expression.js';
import { type Finding, found, type Place, unchecked } from './finding.js';
import { mayRun, type Scoped, type Step } from './steps.js';
import { isClaim, isWork, type Worker } from './workers.js';

/** How a sweep starts a worker. */
export interface Retry {
  by: 'dispatch' | 'label';
  token: Token;
  eventFor: (ticket: number) => Scope;
}

/** Follows the run that a retry starts through the worker's file. */
export function checkRetry(worker: Worker, { by, token, eventFor }: Retry): Finding[] {
  const [steps = [], ofOtherTicket = []] = [12, 13].map((ticket) => worker.stepsOn(eventFor(ticket)));
  const roles = [steps.filter(isClaim), steps.filter(isAgent)].filter((role) => role.length > 0);
  const musts = roles.length > 0 ? roles : [steps];
  // Where a skip is the failure, the skipped steps are still checked: they run once that is mended.
  const skipped = musts.filter((role) => !role.some(mayRun)).flat();
  const reached = steps.filter(
    (step) => mayRun(step) || skipped.some(({ obstacle }) => obstacle?.at === step.obstacle?.at),
  );
  const working = reached.filter((step) => isWork(step) || roles.length === 0);
  const input = worker.workflow.ticketInput ?? 'ticket';
  return [
    ...musts.flatMap((role) => checkOneRuns(role, steps, by)),
    ...working.flatMap((step) => [
      ...checkBots(step, token),
      ...checkCalled(step),
      ...checkConcurrency(step, ofOtherTicket[steps.indexOf(step)]!, input),
    ]),
    ...(by === 'dispatch'
      ? [...working.flatMap(checkDispatchedAgent), ...checkEventIssue(reached, input)]
      : []),
  ];
}

/** @param steps those of which one must run */
function checkOneRuns(steps: Step[], all: Step[], by: Retry['by']): Finding[] {
  if (steps.some(({ obstacle }) => !obstacle)) return [];
  const { at, doubt } = (steps.find(mayRun) ?? steps[0])?.obstacle ?? {};
  if (!at) return [];
  const event = by === 'dispatch' ? "a sweep's dispatch" : 'the label that a sweep adds';
  if (doubt) {
    const message = `Whether this condition holds for ${event} depends on ${doubt.source}.`;
    return [unchecked('skipped', at, message, 'Check that it does.')];
  }
  const fix =
    by === 'dispatch'
      ? "Make it github.event_name == 'workflow_dispatch' || (what it is now)."
      : "Let it hold when the sweep's account adds the queue label.";
  const message = `This condition is false for ${event}`;
  // A step that only looks like an agent may be a side job, beside a script that does the work.
  return steps.some((step) => isClaim(step) || isKnownAgent(step)) || !all.some(mayRun)
    ? [found('skipped', at, `${message}, so a retry is skipped.`, fix)]
    : [unchecked('skipped', at, `${message}, and what it skips may be the agent.`, fix)];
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

function checkEventIssue(steps: Step[], input: string): Finding[] {
  const parts = steps.flatMap((step): Scoped[] => [...step.within, step]);
  return parts.flatMap(({ part, scope }) => {
    const script = part.get('run') ?? part.get('with', 'script');
    const values = [
      part.get('run') ?? [],
      ...['env', 'with', 'outputs'].map((key) => part.get(key)?.children ?? []),
    ];
    const uses = values.flat().flatMap((value) => expressionsIn(value.text).map((text) => ({ value, text })));
    // A script that is given the input as well can choose between the two by itself.
    const chooses = (text: string): boolean => text.includes('inputs') && text.includes(input);
    if (script && uses.some(({ text }) => chooses(text) && !text.includes('event.issue'))) return [];

    const fix = `Take the number from github.event.issue.number || inputs.${input}, and read the rest from the API.`;
    const warn = (place: Place, text: string): Finding =>
      found('event-issue', place, `${text} is empty on a retry, because a dispatch has no issue.`, fix);
    const inScript =
      script && !chooses(script.text) && /\bcontext\.(payload\.issue|issue\.number)\b/.exec(script.text);
    return [
      ...uses
        .filter(({ text }) => /\bgithub\.event\.issue\b/i.test(text) && isNull(evaluate(text, scope)))
        .map(({ value, text }) => warn(value.placeOf(text), text)),
      ...(inScript ? [warn(script.placeOf(inScript[0]), inScript[0])] : []),
    ];
  });
}
