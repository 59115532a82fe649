import { causeOf, causeOfError, missingIn } from './cause.js';
import type { Diagnosis } from './diagnosis.js';
import { readDigest, type Line } from './digest.js';
import { endingOf, withoutPastOutages, type Ending } from './ending.js';
import { withoutJson } from './events.js';
import { excerptOf } from './excerpt.js';
import { headlineOf, leadOf, statementOf } from './headline.js';
import { ERROR, unmarked } from './marks.js';
import { REFUSED_WORKFLOW } from './reasons.js';
import { resetOf } from './reset.js';
import { CONCLUSIONS, STOPS } from './runner.js';
import { signOf } from './signs.js';
import { cleanLines, clipWords } from './text.js';
import { verdictOf } from './verdicts.js';

const MAX_LINE_LENGTH = 2500;

const DOCKER_CLOCK = /^(?:#\d+ )?(?=[\d.]{5,6} )\d+\.\d+ /;
const QUOTATION = /`[^`]+`|"[^"]+"|(?<!\w)'[^']+'|(?<= )\([^()]+\)/g;
const SENTENCE_END = /\n|[.!](?: +(?=[A-Z])|$)|[,;]? (?:so|and I|but I|which|when I) /;
const CLAUSE_START = /^|(?<=: | (?:with|says|said|because|got) )/g;
const PROSE = /^(?!npm |error |fatal |Cannot find |No module )[A-Za-z']+,? [a-z]/;

/** What is known of a run that ended. Every text in it is already masked. */
export interface Evidence {
  /** The run's or the job's conclusion, as the REST API gives it. */
  conclusion: string;
  /** The failed step's name. */
  step?: string;
  /** The messages of the job's annotations of level `failure`. */
  annotations: string[];
  /** What `digestLog` gave. */
  log?: string;
  /** When the run ended: a stated reset counts from here. */
  endedAt: number;
  outageMessages: string[];
}

export function diagnose(evidence: Evidence): Diagnosis {
  const { conclusion, step, annotations, log = '', endedAt, outageMessages } = evidence;
  const noted = linesIn(annotations.map((message) => ERROR + message).join('\n'));
  const logged = linesIn(log);
  // Annotations are the whole job's, also those of a step that was allowed to fail. The log is that of the right step.
  const lines = logged.some(({ role }) => role === 'output') ? logged : [...logged, ...noted];
  const output = lines.filter(({ role }) => role === 'output');

  const stop = stopByRunner(lines === logged ? [...noted.filter(isAboutJob), ...output.slice(-3)] : noted);
  if (conclusion === 'cancelled' && output.length === 0) return { kind: 'own', headline: '', excerpt: '' };
  const concluded = CONCLUSIONS.get(conclusion);
  if (concluded && !stop)
    return { ...verdictOf(concluded.reason), headline: concluded.headline, excerpt: excerptOf(lines) };

  const ending = stop ?? endingOf(lines, outageMessages);
  if (ending) {
    const { verdict, message, line, report = '' } = ending;
    const resetsAt = verdict.kind === 'outage' ? resetOf(report, endedAt) : undefined;
    return {
      ...verdict,
      headline: headlineOf(message),
      excerpt: excerptOf(lines, line),
      ...(resetsAt && { resetsAt }),
    };
  }

  const lead = leadOf(withoutPastOutages(output));
  const cause = lead && causeOf(output, lead);
  const words = lead ? statementOf(output, lead).replace(/^\{".*/, withoutJson) : exitOf(output, step);
  return {
    kind: 'own',
    headline: headlineOf(words),
    excerpt: excerptOf(lines, lead),
    ...(cause && { cause }),
  };
}

/** The cause of the error that an agent quotes as its reason, which is already masked. Mere prose has none. */
export function causeOfReason(reason: string): string | undefined {
  const start = clipWords(reason, MAX_LINE_LENGTH).replace(/(?<!\*)\*\*(?!\*)|[“”]/g, '`');
  if (REFUSED_WORKFLOW.test(start)) return 'github:workflows';
  const quotations = [...start.matchAll(QUOTATION)].map(([quoted]) => quoted.slice(1, -1));
  const clauses = [...quotations, start]
    .flatMap((text) => text.split(SENTENCE_END))
    .flatMap((sentence) =>
      [...sentence.matchAll(CLAUSE_START)].map(({ index }) => sentence.slice(index).trim()),
    );
  const error = clauses.find((text) => !PROSE.test(text) && signOf(text) === 'error');
  return start.split(SENTENCE_END).map(missingIn).find(Boolean) ?? (error && causeOfError(error));
}

function linesIn(text: string): Line[] {
  const lines = cleanLines(text).map((line) => line.replace(DOCKER_CLOCK, ''));
  return readDigest(lines.map((line) => clipWords(line, MAX_LINE_LENGTH)));
}

/** A step that timed out may have been allowed to fail. */
function isAboutJob({ text }: Line): boolean {
  return !text.startsWith(`${ERROR}The action '`);
}

function stopByRunner(lines: Line[]): Ending | undefined {
  for (const line of lines.filter(({ text }) => text.startsWith(ERROR))) {
    const message = unmarked(line.text);
    const reason = STOPS.find(([pattern]) => pattern.test(message))?.[1];
    if (reason) return { line, message, verdict: verdictOf(reason) };
  }
  return undefined;
}

/** All that can be said of a step that failed without saying why. */
function exitOf(output: Line[], step: string | undefined): string {
  const tallies = output.filter(({ sign }) => sign === 'tally').map(({ text }) => unmarked(text));
  const last = tallies.findLast((text) => !text.startsWith('Process completed')) ?? tallies.at(-1);
  if (!last) return '';
  return step ? `The step "${cleanLines(step).join(' ')}" failed: ${last}` : last;
}
