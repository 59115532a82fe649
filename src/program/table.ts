import { needsYou, type Decision } from '../policy/decide/decision.js';
import { plainVoice, sentence, todo, why, type Voice } from '../report/reasons.js';
import { headline, totalsLine, type JobReport, type RepositoryReport } from '../report/report.js';
import { incidentLines, namesOf, rowsOf, type Row } from '../report/rows.js';
import { clip, logLine, plural } from '../report/text.js';
import { block, findingLines, type Paint, type Style } from './screen.js';

interface Group {
  heading: string;
  /** The heading when nothing was written. */
  planned?: string;
  style: Style;
  has: (decision: Decision) => boolean;
}

const GROUPS: Group[] = [
  { heading: 'NEEDS YOU', style: 'red', has: needsYou },
  { heading: 'Requeued', planned: 'To be requeued', style: 'green', has: ({ act }) => act === 'retry' },
  {
    heading: 'Redelivered',
    planned: 'To be redelivered',
    style: 'green',
    has: ({ act }) => act === 'redeliver',
  },
  { heading: 'Orphans', style: 'yellow', has: ({ act }) => act === 'remove-orphan' || act === 'clear-mark' },
  { heading: 'Waiting', style: 'bold', has: ({ act }) => act === 'wait' },
];
const TITLE_WIDTH = 40;

/** A row in words: three columns, and the lines below them. */
interface Entry {
  name: string;
  title: string;
  reason: string;
  notes: string[];
}

/** A sweep's report for a terminal. */
export function tableOf(whole: JobReport, paint: Paint): string {
  const reports = whole.repositories;
  const incidents = reports.flatMap((report) => {
    const { incident, url } = report;
    const job = incident?.job ? `${url}/${incident.job}` : '';
    return incident ? incidentLines(incident, voiceOf(report, whole), job) : [];
  });
  const skipped = whole.skipped;
  const findings = reports.flatMap(({ findings = [], repository }) =>
    findings.map((finding) => (whole.only === undefined ? { ...finding, repository } : finding)),
  );
  return [
    ...block(paint('red', 'INCIDENT'), incidents.map(logLine)),
    ...ticketBlocks(reports, whole, paint),
    ...block(
      paint('yellow', 'Not swept'),
      skipped.map(({ repository, why }) => logLine(`${repository}: ${why}`)),
    ),
    ...block(
      paint('bold', 'Set-up'),
      findings.flatMap((finding) => findingLines(finding, paint)),
    ),
    footer(whole),
  ].join('\n\n');
}

function voiceOf({ labels, repository }: RepositoryReport, whole: JobReport): Voice {
  return {
    ...plainVoice(labels),
    reference: (name) => (whole.only === undefined && name.startsWith('#') ? repository + name : name),
  };
}

/** The groups share their columns. */
function ticketBlocks(reports: RepositoryReport[], whole: JobReport, paint: Paint): string[] {
  const groups = GROUPS.map(({ heading, planned = heading, style, has }) => ({
    heading: paint(style, whole.dryRun ? planned : heading),
    entries: rowsOf(reports, ({ tickets }) => tickets.filter(({ decision }) => has(decision))).map((row) =>
      entryOf(row, voiceOf(row.report, whole)),
    ),
  }));
  const all = groups.flatMap(({ entries }) => entries);
  const widthOf = (column: 'name' | 'title'): number =>
    all.reduce((most, entry) => Math.max(most, entry[column].length), 0);
  const [nameWidth, titleWidth] = [widthOf('name'), widthOf('title')];
  const linesOf = ({ name, title, reason, notes }: Entry): string[] => [
    `${name.padStart(nameWidth)}  ${title.padEnd(titleWidth)}  ${reason}`,
    ...notes.map((note) => `${' '.repeat(nameWidth + 4)}${paint('dim', note)}`),
  ];
  return groups.flatMap(({ heading, entries }) => block(heading, entries.flatMap(linesOf)));
}

function entryOf({ tickets }: Row, voice: Voice): Entry {
  const { number, title, decision, lastError, stoppedBy, cause } = tickets[0]!;
  const others = tickets.slice(1).map(({ number }) => number);
  const isGroup = others.length > 0;
  // Old failures share a row for their age alone, so the first one's trouble says nothing of the rest.
  const isMixed = isGroup && decision.reason === 'too-old';
  const showsError = needsYou(decision) && !isMixed;
  const notes = [
    isGroup && `Also ${namesOf(others, voice)}.`,
    isGroup && !isMixed && cause && `Cause: ${cause}`,
    showsError && lastError && `Last error: ${lastError}`,
    showsError && stoppedBy && `Since then: ${stoppedBy}`,
    needsYou(decision) && todo(decision, voice),
  ];
  return {
    name: voice.reference(`#${number}`),
    title: isGroup ? `and ${plural(others.length, 'other')}` : logLine(clip(title, TITLE_WIDTH)),
    reason: logLine(sentence(why(decision, voice))),
    notes: notes.flatMap((note) => (note ? [logLine(note)] : [])),
  };
}

function footer(whole: JobReport): string {
  const { command, ledger, requests } = whole;
  const state = ledger ? ` Ledger: ${ledger.restored}; ${ledger.saved}.` : '';
  const cost = command === 'status' ? '' : ` ${plural(requests, 'request')}.${state}`;
  return [logLine(sentence(headline(whole)) + cost), totalsLine(whole)].filter(Boolean).join('\n');
}
