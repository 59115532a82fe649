/** Finds a known message that ended the step. One that other output follows was quoted, tested or got over. */
import { anyOf } from './any-of.js';
import { keyOf } from './cause.js';
import type { Verdict } from './diagnosis.js';
import type { Line } from './digest.js';
import { ERROR, STEP_START, unmarked } from './marks.js';
import { SOURCES } from './messages.js';
import { isLocal, outageIn } from './network.js';
import { isFrame, isGeneric, mayTellOfFailure } from './signs.js';
import type { Source } from './source.js';

const REACH = 120;

/** What actions and scripts put before a message that they pass on. */
const WRAPPING =
  /^(?:\[\d{4}-[\d:T.Z-]+\] |(?:Action failed with error|Prepare step failed with error|SDK execution error|Claude Code returned an error result): |Error: (?=API Error|Claude |Actor '|Reached max|Exceeded USD|Workflow initiated))+/;
/** What follows any program's last message: advice, tidying up, and Node's dump of an uncaught error. */
const AFTERMATH = anyOf(
  /^(?:See|Please|Visit|For more|Try again|Cleaning up|Node\.js v|hint:|##\[warning\])/,
  /^g?make(?:\[\d+\])?: Leaving|^(?:file:\/\/)?\/\S+:\d+$|^\s+(?:throw|reject\()\s*new Error\(/,
  /^\+ (?:exit|rm) |^[\s{}[\](),^]*$/,
);
/** A tally of tests or problems, or a code of npm's, belongs to something that ran afterwards. */
const ANOTHER_FAILURE = anyOf(
  /\b(?:tests?|suites?|specs|checks?|passed|passing|failing|timed out)\b|^\W*FAIL\b/i,
  /\d+ (?:failed|errors?|problems?)\b|^npm \S+ code E(?!LIFECYCLE)/i,
);
const WILL_RETRY = /\b[Rr]etrying(?! \(Retry\(total=0)|\bReconnecting\b|\bWill retry\b/;
const TEST_COMMAND =
  /^(?:npx |python3? -m )?(?:(?:npm|pnpm|yarn|bun|go|cargo|make)(?: run)? test|pytest|jest|vitest|mocha)\b[^&;|]*$/;

export interface Ending {
  line: Line;
  /** The line without what was wrapped around the message. */
  message: string;
  verdict: Verdict;
}

export function endingOf(lines: Line[], outageMessages: string[]): Ending | undefined {
  // With several failed steps there is no telling which of them failed the job.
  const titles = lines.filter(({ text }) => text.startsWith(STEP_START));
  if (titles.length > 1) return undefined;

  const script = [
    ...titles,
    ...lines.filter(({ role, text }) => role === 'echo' && !text.startsWith('shell: ')),
  ];
  const isTestRun = script.length === 1 && TEST_COMMAND.test(script[0]!.text.replace(STEP_START, ''));
  const output = lines.filter(({ role }) => role === 'output');
  const sources = [sourceOf(outageMessages), ...SOURCES].filter(
    ({ reportsOn, signature, address }) =>
      !(isTestRun && reportsOn === 'provider') &&
      (!signature || output.some(({ text }) => signature.test(text))) &&
      !(address && lines.some(({ text }) => address.test(text) && isLocal(text))),
  );

  const endingIn = (part: Line[]): Ending | undefined =>
    sources
      .flatMap((source) => lastMessage(part.slice(-REACH), source) ?? [])
      .sort((a, b) => part.indexOf(b.line) - part.indexOf(a.line))[0];
  return endingIn(output) ?? endingIn(upToStatedFailure(output));
}

/** The user's own texts, each found anywhere in a line and in any case. */
export function sourceOf(outageMessages: string[]): Source {
  const texts = outageMessages.map((text) => text.trim().toLowerCase()).filter(Boolean);
  return {
    name: 'outage-messages',
    reportsOn: 'provider',
    messages: texts.map((text) => [
      new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i'),
      { kind: 'outage', cause: keyOf(`outage:${text.replaceAll(' ', '-')}`) },
    ]),
  };
}

export function verdictOn(message: string, { messages }: Source): Verdict | undefined {
  return messages.find(([pattern]) => pattern.test(message))?.[1];
}

function lastMessage(output: Line[], source: Source): Ending | undefined {
  for (const line of output.toReversed()) {
    const message = messageOf(line.text);
    // A program that announces another try has not given up.
    if (WILL_RETRY.test(message)) return undefined;
    const verdict = verdictOn(message, source) ?? verdictOn(unmarked(line.text), source);
    if (verdict && source.reportsOn === 'server') {
      const outage = outageIn(output.slice(output.indexOf(line)).map(({ text }) => unmarked(text)));
      return outage ? { line, message: outage, verdict } : undefined;
    }
    if (verdict) return { line, message, verdict };
    if (!isAftermath(line.text) && !source.aftermath?.test(unmarked(line.text))) return undefined;
  }
  return undefined;
}

function isAftermath(text: string): boolean {
  if (AFTERMATH.test(text) || isFrame(text)) return true;
  const saysFailed = mayTellOfFailure(text) || /\b[Ee]xit\D*[1-9]/.test(text);
  return saysFailed && isGeneric(unmarked(text)) && !ANOTHER_FAILURE.test(text);
}

/** An action can state its failure and then tidy up at length. */
function upToStatedFailure(output: Line[]): Line[] {
  const last = output.findLastIndex(
    ({ text, sign }) => sign !== 'none' && sign !== 'routine' && !(sign === 'tally' && isAftermath(text)),
  );
  return output[last]?.text.startsWith(ERROR) ? output.slice(0, last + 1) : [];
}

/** With JSON output, an agent puts its last message into an object. */
function messageOf(text: string): string {
  const member = (name: string): string =>
    new RegExp(`"${name}": ?"((?:[^"\\\\]|\\\\.)*)`).exec(text)?.[1]?.replaceAll('\\"', '"') ?? text;
  if (text.startsWith('{"type":"turn.failed"')) return `ERROR: ${member('message')}`;
  if (/^\{"type":"result",(?:"\w+":[\w"]+,)*"is_error":true/.test(text)) return member('result');
  if (/^\s+"message": "/.test(text)) return member('message');
  return unmarked(text).replace(WRAPPING, '');
}
