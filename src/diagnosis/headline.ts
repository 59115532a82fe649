import { HEADLINE_LENGTH } from './diagnosis.js';
import { bearingOf, type Line } from './digest.js';
import { ERROR, unmarked } from './marks.js';
import { plain } from '../text/plain.js';
import { isFrame, isGeneric, type Sign } from './signs.js';
import { clipWords } from './text.js';

const WEIGHTS: Record<Sign, number> = {
  error: 10,
  test: 9,
  mention: 4,
  detail: 3,
  tally: 0,
  routine: 0,
  none: 0,
};
/** What a tool prints around every failure: advice, rulers, its own name. */
const BOILERPLATE =
  /^\W*(?:info |note: |help: |Try\b|See |Visit |For more |Run with |Node\.js v|yarn run |Done in )|^[$>+] /;
/** A bare path or file name, such as one of a list, or a member of an object. */
const NO_SENTENCE = /^\s*(?:\S+$|"\w+": )/;
/** Says which file, test or task failed, while another line reports how. An agent's own words may only quote one. */
const HEADING =
  /^##\[said|^_{3}|^-{4} |^\s*FAIL\s+\S+(?:\s+[([\d].*)?$|\(FAILED - \d+\)$|^Execution failed for|:\w+ FAILED$/;
const PASSED = /^\W*(?:PASS|ok|RUN)\b|^\s*[✓✔√]|^std(?:out|err) \| |(?:\sPASSED|\.\.\. ok)\b/;

/** The line that best says what went wrong. Failing any sign of one, the step's last words. */
export function leadOf(lines: Line[]): Line | undefined {
  const bearing = bearingOf(lines);
  // In a run of tests, a report lasts from a test that failed to the next that passed.
  let isOutsideReport = lines.some(isPass);
  const scores = lines.map(({ text, sign }, index) => {
    isOutsideReport = sign !== 'test' && (isOutsideReport || isPass(lines[index]!));
    const lateness = 0.4 + 0.6 * Math.exp((index - lines.length) / 100);
    const emphasis = text.startsWith(ERROR) ? 1.05 : HEADING.test(text) ? 0.5 : isOutsideReport ? 0.7 : 1;
    return BOILERPLATE.test(text) ? 0 : WEIGHTS[sign] * lateness * bearing[index]! * emphasis;
  });
  const best = scores.reduce((most, score) => Math.max(most, score), 0);
  if (best === 0) return lastWordsOf(lines);

  // Of errors that come together the first is the cause, and the others tend to follow from it.
  const found = scores.findIndex((score) => score >= 0.93 * best);
  const start = lines.slice(0, found).findLastIndex(({ sign }) => sign !== 'error' && sign !== 'tally') + 1;
  const first = lines.slice(start, found).find(({ sign, text }) => sign === 'error' && !HEADING.test(text));
  return first ?? lines[found];
}

function isPass({ sign, text }: Line): boolean {
  return sign === 'routine' && PASSED.test(text);
}

function lastWordsOf(output: Line[]): Line | undefined {
  const last = output.findLast(
    ({ text, sign }) =>
      sign !== 'routine' &&
      !isGeneric(unmarked(text)) &&
      !isFrame(text) &&
      !BOILERPLATE.test(text) &&
      !NO_SENTENCE.test(text),
  );
  // A line that trails off announces work, and says nothing of how it went.
  return last && /^\w+ing\b.*\.{3}$/.test(last.text) ? undefined : last;
}

/** The lead's text, with the line that it only announces, or that gives its reason as Gradle does. */
export function statementOf(output: Line[], lead: Line): string {
  const next = output[output.indexOf(lead) + 1];
  const goesOn = next && next.sign !== 'tally' && (lead.text.endsWith(':') || /^> \w+\S* \w/.test(next.text));
  return unmarked(goesOn ? `${lead.text} ${next.text.trim()}` : lead.text);
}

/** The text as it may be shown anywhere. The filter comes last: joining and squeezing can put a value beside its name. */
export function headlineOf(text: string): string {
  const line = text.replace(/([.=_-])\1{7,}/g, '$1$1$1').replace(/\s+/g, ' ');
  return plain(clipWords(line.trim(), HEADLINE_LENGTH));
}
