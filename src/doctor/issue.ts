/** What a worker reads of the event's issue, which a dispatch does not have. */
import { uniq } from 'es-toolkit';
import { isAgent } from './agents.js';
import { evaluate, expressionsIn, isNull } from './expression.js';
import { type Finding, found, suspected } from './finding.js';
import { commandOf, readsOutput, type Scoped, type Step, textOf, valuesOf } from './steps.js';
import { isClaim } from './workers.js';
import type { Part } from './workflow.js';

const NUMBER = /^github\.event\.issue\.(number|html_url)\b/i;
const SCRIPT_ISSUE = /\bcontext\.(payload\.issue|issue\.number)\b/;

/** @param input the one that has the ticket's number */
export function checkEventIssue(steps: Step[], input: string): Finding[] {
  const parts = uniq(steps.flatMap((step) => [...step.within, step]));
  const knowsTicket = steps.some(isClaim) || parts.some((part) => reads(textOf(part), input));
  const agents = steps.filter(isAgent);
  const upToAgent = steps.slice(0, steps.findLastIndex(isAgent) + 1 || undefined);
  const anyTold = upToAgent.some((step) => !commandOf(step) && isTold([...step.within, step], input));
  const untold = agents.filter((step) => !isTold([step], input)).map(textOf);
  const empty = parts.flatMap((part) => emptyReads(part, input));
  const fix = `Take the number from github.event.issue.number || inputs.${input}, and read the rest from the API.`;
  if (!anyTold && empty.length === 0 && agents.length > 0) {
    const message = `Neither the agent nor a step before it reads inputs.${input} or claim's task, so it may not learn which issue a retry is for.`;
    return [suspected('no-issue', agents[0]!.part, message, fix)];
  }
  const thrown = steps.filter(throwsWithNoIssue).map(({ part }) => part.get('with', 'script')!.line);
  return empty.map(({ value, text }) => {
    const reachesAgent = untold.some((given) => given.includes(text) || given.includes(`env.${value.key}`));
    const message = `${text} is empty on a retry, because a dispatch has no issue.`;
    if (thrown.includes(value.line) && SCRIPT_ISSUE.test(text))
      return found('no-issue', value.placeOf(text), `${message} The script throws.`, fix);
    return !knowsTicket || (NUMBER.test(text) ? reachesAgent : /issue\.body/i.test(text) && !anyTold)
      ? found('no-issue', value.placeOf(text), `${message} The agent is not told what to work on.`, fix)
      : found('event-issue', value.placeOf(text), message, fix);
  });
}

/** Whether one of these is given the ticket, by the input or by `claim`. */
export function isTold(parts: Scoped[], input: string): boolean {
  return parts.some((part) => reads(textOf(part), input) || readsOutput(part, 'ticket', 'task', 'branch'));
}

function emptyReads({ part, scope }: Scoped, input: string): { value: Part; text: string }[] {
  const script = part.get('run') ?? part.get('with', 'script');
  const uses = valuesOf(part).flatMap((value) => expressionsIn(value.text).map((text) => ({ value, text })));
  // A script that is given the input as well can choose between the two by itself.
  if (script && uses.some(({ text }) => reads(text, input) && !text.includes('event.issue'))) return [];
  const inScript = script && !reads(script.text, input) && SCRIPT_ISSUE.exec(script.text);
  return [
    ...uses.filter(({ text }) => /\bgithub\.event\.issue\b/i.test(text) && isNull(evaluate(text, scope))),
    ...(inScript ? [{ value: script, text: inScript[0] }] : []),
  ];
}

/** Whether a script that is sure to run reads a field of the issue before anything that could guard it. */
function throwsWithNoIssue({ part, obstacle }: Step): boolean {
  const [before = '', after] = part.get('with', 'script')?.text.split('context.payload.issue.') ?? [];
  return !!after && !/\b(if|try)\b|[?&|]/.test(before) && !obstacle && !part.get('continue-on-error');
}

function reads(text: string, input: string): boolean {
  return text.includes('inputs') && text.includes(input);
}
