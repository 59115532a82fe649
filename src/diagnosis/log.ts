import { SECOND_MS } from '../policy/time.js';
import { withEventsRead } from './events.js';
import { linesOf } from './lines.js';
import { CLEAN_UP_STARTS, ERROR, GROUP_END, JOB_NAME, STEP_START } from './marks.js';
import { Sample } from './sample.js';
import { cleanLines, clipWords, detached, printable } from './text.js';

/** Of a longer log, the end alone is asked for. */
export const MAX_LOG_BYTES = 64 * 1024 * 1024;

const ECHO_LINES = 30;
const ECHO_LINE_LENGTH = 300;

const STAMP = /^\ufeff?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z(?: |\r?$)/;
const BOOKKEEPING = /^##\[(?:endgroup\]|debug\]|start-action |end-action )/;

/** A step's times as the API lists them: in ms, cut down to whole seconds. */
export interface StepTimes {
  startedAt: number;
  completedAt: number;
}

/** What lies between two step openings. A composite action's step has several. */
interface Section {
  /** The opening line, then the script or inputs that the runner repeats. */
  echo: string[];
  output: Sample;
  hasError: boolean;
  /** The first and last lines that have a time. It is parsed only when needed. */
  firstStamped?: string;
  lastStamped?: string;
}

/**
 * What matters in the step that failed the job: at most 300,000 characters, in whole words, with no times, colour codes,
 * environment or private keys. It is not masked. Empty if the log does not reach the step.
 */
export async function digestLog(
  chunks: AsyncIterable<string> | Iterable<string>,
  step: StepTimes,
): Promise<string> {
  let closest: Section[] = [];
  const reader = new SectionReader((section) => (closest = closestToTimes([...closest, section], step)));
  for await (const lines of linesOf(chunks)) for (const line of lines) reader.read(line);
  reader.close();

  const lines = closest.flatMap(({ echo, output }) => [
    ...(echo.length > 0 ? [...echo.map(printable), GROUP_END] : []),
    ...cleanLines(withEventsRead(output.lines().join('\n'))),
  ]);
  return lines.length > 0 ? [printable(reader.jobName), ...lines].filter(Boolean).join('\n') : '';
}

/** A step under `continue-on-error` or `if: always()` logs its error just as the one that failed the job does. */
function closestToTimes(sections: Section[], { startedAt, completedAt }: StepTimes): Section[] {
  const ranked = sections.flatMap((section) => {
    const from = timeOf(section.firstStamped) ?? startedAt;
    const to = timeOf(section.lastStamped) ?? completedAt;
    const overlap = Math.min(to, completedAt + SECOND_MS - 1) - Math.max(from, startedAt);
    const endsWithStep = Math.abs(to - completedAt) <= 2 * SECOND_MS;
    const rank = 2 * Number(section.hasError) + Number(endsWithStep);
    return overlap < 0 ? [] : [{ section, rank, overlap }];
  });
  ranked.sort((a, b) => a.rank - b.rank || a.overlap - b.overlap);
  return ranked.slice(-1).map(({ section }) => section);
}

function timeOf(line: string | undefined): number | undefined {
  return line === undefined ? undefined : Date.parse(STAMP.exec(line)![0].trim());
}

class SectionReader {
  jobName = '';
  private section = emptySection();
  private place: 'echo' | 'environment' | 'output' = 'output';
  private hasStamps = false;
  /** A line that opens either a step or a group of a tool's own, such as "Run tests". The next line tells which. */
  private opening?: { text: string; line?: string };

  constructor(private readonly onSection: (section: Section) => void) {}

  read(line: string): void {
    const isStamped = STAMP.test(line);
    if (isStamped && !this.hasStamps) {
      // What comes before the first time is the rest of a message whose start was not fetched.
      this.hasStamps = true;
      this.section = emptySection();
    }
    const text = (isStamped ? line.slice(line.indexOf('Z') + 2) : line).trimEnd();
    if (!text) return;
    if (this.opening) this.settleOpening(text);

    // The later lines of one message have no time, and are never the runner's marks.
    if (this.hasStamps && !isStamped) this.take(text.includes('##[') ? text.replaceAll('##[', '## [') : text);
    else this.readMessage(text, isStamped ? line : undefined);
  }

  close(): void {
    if (this.opening) this.settleOpening(GROUP_END);
    this.onSection(this.section);
  }

  private readMessage(text: string, line: string | undefined): void {
    if (this.place === 'output' && text.startsWith(STEP_START)) {
      this.opening = { text, line };
      return;
    }
    if (this.place === 'output' && CLEAN_UP_STARTS.includes(text)) this.open({});
    this.section.firstStamped ??= line;
    this.section.lastStamped = line;

    if (text.startsWith(ERROR)) [this.section.hasError, this.place] = [true, 'output'];
    if (text === GROUP_END) this.place = 'output';
    else if (text === 'env:' && this.place === 'echo') this.place = 'environment';
    else if (text.startsWith('shell: ') && this.section.echo.length === 0) this.dropUnopenedEcho();
    else if (!this.jobName && text.startsWith(JOB_NAME)) this.jobName = detached(text);
    else if (!BOOKKEEPING.test(text)) this.take(text);
  }

  private take(text: string): void {
    const { echo, output } = this.section;
    if (this.place === 'output') output.add(text);
    else if (this.place === 'echo' && echo.length < ECHO_LINES) echo.push(clipWords(text, ECHO_LINE_LENGTH));
  }

  private settleOpening(next: string): void {
    const { text, line } = this.opening!;
    this.opening = undefined;
    const opensStep =
      next.trim() === text.slice(STEP_START.length).trim() ||
      /^(?:with:$|env:$|shell: |##\[endgroup\])/.test(next);
    if (!opensStep) return this.take(text.replace(STEP_START, 'Run '));
    this.open({ echo: [clipWords(text, ECHO_LINE_LENGTH)], firstStamped: line, lastStamped: line });
    this.place = 'echo';
  }

  /** A log's end can begin inside an echoed script, which shows only when the runner names the shell. */
  private dropUnopenedEcho(): void {
    this.section = { ...this.section, echo: [`${STEP_START}…`], output: new Sample() };
    this.place = 'echo';
  }

  private open(start: Partial<Section>): void {
    this.onSection(this.section);
    this.section = { ...emptySection(), ...start };
  }
}

function emptySection(): Section {
  return { echo: [], output: new Sample(), hasError: false };
}
