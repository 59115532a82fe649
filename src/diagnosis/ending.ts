/** Judges the last words of the program that ended the step. */
import { escapeRegExp } from 'es-toolkit';
import { AGENTS } from './agents.js';
import { causeOfError, keyOf } from './cause.js';
import { CLIENTS } from './clients.js';
import type { Verdict } from './diagnosis.js';
import type { Line } from './digest.js';
import { withoutJson } from './events.js';
import { lastWordsIn, upToStatedFailure, withoutDockersReport } from './last-words.js';
import { STEP_START, unmarked } from './marks.js';
import type { Program } from './program.js';
import { isLocal, reasonIn } from './reasons.js';
import { isFrame, isStatistic } from './signs.js';
import { verdictOf } from './verdicts.js';

/** What agents and their actions put before a message that they pass on. */
const WRAPPING =
  /^(?:(?:ERROR|Error|[\w ]+ (?:with error|execution error|error result|error occurred)): ?|Error when talking .*?\.json )+/;
const RUNS_NO_AGENT =
  /^(?:python3? -m )?(?:(?:npm|pnpm|yarn|bun|go|cargo|make)(?: run)? test|pytest|jest|vitest|mocha|docker (?:\w+ )?build)\b/;
/** A provider's troubles are named after its own agent, whichever agent meets them. */
const PROVIDERS = Object.entries({ claude: /anthropic|claude/i, gemini: /gemini/i, codex: /openai|gpt-/i });

export interface Ending {
  line: Line;
  /** The last words without what was wrapped around them. */
  message: string;
  /** All their lines. */
  report?: string;
  verdict: Verdict;
}

export function endingOf(lines: Line[], outageMessages: string[]): Ending | undefined {
  const command = onlyCommandIn(lines);
  const programs = [...usersPrograms(outageMessages), ...AGENTS, ...CLIENTS].filter(
    ({ asks, address }) =>
      (asks === 'packages' || !RUNS_NO_AGENT.test(command)) &&
      !(address && lines.some(({ text }) => address.test(text) && isLocal(text))),
  );
  const endings = [...withoutDockersReport(lines), upToStatedFailure(lines)].flatMap((part) =>
    programs.flatMap((program) => judged(part, program, command) ?? []),
  );
  // An action words every error of its agent alike, so the agent's own words count for more.
  return endings.find(({ verdict }) => verdict.kind !== 'own') ?? endings[0];
}

/** Where another error ended the step, an outage before it is one that the agent got over. */
export function withoutPastOutages(output: Line[]): Line[] {
  const agents = AGENTS.filter(
    ({ signature }) => !signature || output.some(({ text }) => signature.test(text)),
  );
  const isOutage = ({ text }: Line): boolean =>
    agents.some(({ lastWords }) => lastWords.test(unmarked(text))) &&
    verdictOf(reasonIn(text) ?? 'own').kind === 'outage';
  const last = output.findLastIndex(({ sign }) => sign === 'error' || sign === 'test');
  return output.filter((line, at) => at >= last || !isOutage(line));
}

/** The user's own texts, each found anywhere in a line and in any case. */
function usersPrograms(outageMessages: string[]): Program[] {
  const texts = outageMessages.map((text) => text.trim().toLowerCase()).filter(Boolean);
  return texts.map((text) => ({
    name: 'outage-messages',
    asks: 'model',
    lastWords: new RegExp(escapeRegExp(text), 'i'),
    reason: keyOf(`outage:${text.replaceAll(' ', '-')}`),
  }));
}

/** Empty if the step's script has more than one. */
function onlyCommandIn(lines: Line[]): string {
  const script = lines.filter(({ role, text }) => text.startsWith(STEP_START) || role === 'echo');
  const text = script.map((line) => line.text.replace(STEP_START, '')).join('\n');
  const bare = text.replace(/^npx |\nshell: .*|\\\n|"[^"]*"|'[^']*'/g, '');
  return /[\n&;|]/.test(bare) ? '' : bare;
}

function judged(lines: Line[], program: Program, command: string): Ending | undefined {
  const { name, asks, details, signature } = program;
  const words = lastWordsIn(lines, program, asks !== 'packages' && command.startsWith(`${name} `));
  const [line] = words;
  if (!line) return undefined;
  const before = lines.slice(0, lines.indexOf(line));
  const detailed = before.findLastIndex(({ text }) => details?.test(text));
  const texts = [...(detailed < 0 ? [] : before.slice(detailed)), ...words].map(({ text }) => text);
  const report = texts.filter((text) => !isFrame(text) && !isStatistic(text)).join('\n');
  const reason = program.reason ?? reasonIn(report);
  const message = messageOf(words, reason, program);

  const clues = [report, lines.find(({ text }) => signature?.test(text))?.text ?? ''];
  const [provider] = clues.flatMap((clue) => PROVIDERS.filter(([, words]) => words.test(clue)));
  const verdict = verdictOf(reason ?? 'own', (asks === 'any-model' && provider?.[0]) || name);
  // What else GitHub or a package source turns down may be the ticket's mistake.
  const isDown = verdict.kind === 'outage' && !isLocal(report);
  if (asks === 'packages')
    return isDown ? { line, message, verdict: verdictOf(`network:${name}`) } : undefined;
  if (asks === 'github' && !isDown && !reason?.startsWith('github:')) return undefined;
  return { line, message, report, verdict: reason ? verdict : { kind: 'own', cause: causeOfError(message) } };
}

/** The first line, and with it the one that gives the reason. Some tools wrap their lines, so that can span two. */
function messageOf(report: Line[], reason: string | undefined, { asks }: Program): string {
  const [first = '', ...rest] = report.map(({ text }) => unmarked(text).trim());
  const telling = reasonIn(first) === reason ? '' : rest.findLast((text) => reasonIn(text) === reason);
  if (asks === 'packages') return `${first} ${telling ?? rest.join(' ')}`;
  const whole = `${first} ${first.endsWith('{') ? rest.join(' ') : (telling ?? '')}`;
  return withoutJson(whole.replace(WRAPPING, '').replace(/^\[(API Error: .*)\]/, '$1'));
}
