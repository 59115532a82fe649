import { lowerFirst } from 'es-toolkit';
import { needsYou } from '../policy/decide/decision.js';
import { findingsOf } from '../report/findings.js';
import { headline, totalsLine } from '../report/headline.js';
import { incidentsIn } from '../report/incidents.js';
import { plainVoice, sentence, todo, type Voice } from '../report/reasons.js';
import type { JobReport, RepositoryReport } from '../report/report.js';
import { byTopic, errorOf, namesOf, rowsOf, toldOf, whyOf, type Row } from '../report/rows.js';
import { headingOf, inSection, type Section } from '../report/sections.js';
import { clip, logLine, plural } from '../report/text.js';
import { block, findingLines, type Paint, type Style } from './screen.js';

const SECTIONS: [Section, Style][] = [
  ['needsYou', 'red'],
  ['requeued', 'green'],
  ['redelivered', 'green'],
  ['orphans', 'yellow'],
  ['review', 'bold'],
  ['waiting', 'bold'],
  ['unfinished', 'yellow'],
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
  const incidents = incidentsIn(reports, (report) => voiceOf(report, whole));
  return [
    ...incidents.flatMap((lines) => block(paint('red', 'INCIDENT'), lines.map(logLine))),
    ...ticketBlocks(reports, whole, paint),
    ...block(
      paint('yellow', 'Not swept'),
      whole.skipped.map(({ repository, why }) => logLine(`${repository}: ${why}`)),
    ),
    ...block(
      paint('bold', 'Set-up'),
      findingsOf(whole).flatMap((finding) => findingLines(finding, paint)),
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
  const groups = SECTIONS.flatMap(([section, style]) => {
    const [title, all] = [headingOf(section, whole.dryRun), rowsOf(reports, inSection(section))];
    const hasTopics = section === 'review' || section === 'waiting';
    return (hasTopics ? byTopic(all, whole.dryRun) : [{ topic: '', rows: all }]).map(
      ({ topic, next, rows }) => ({
        heading:
          paint(style, topic ? `${title}: ${lowerFirst(topic)}` : title) +
          (next ? `\n  ${paint('dim', next)}` : ''),
        entries: rows.map((row) => entryOf(row, voiceOf(row.report, whole))),
      }),
    );
  });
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

function entryOf(row: Row, voice: Voice): Entry {
  const { number, title, decision, cause } = row.tickets[0]!;
  const others = row.tickets.slice(1).map(({ number }) => number);
  const isGroup = others.length > 0;
  const told = toldOf(row.tickets[0]!);
  const { error, since, page } = needsYou(decision) || decision.pull || told.stopped ? errorOf(row) : {};
  const notes = [
    isGroup && `Also ${namesOf(others, voice)}.`,
    isGroup && decision.reason !== 'too-old' && cause && `Cause: ${cause}`,
    error && `Last error: ${error}`,
    since && `Since then: ${since}`,
    page,
    needsYou(decision) && todo(told, voice),
  ];
  return {
    name: voice.reference(`#${number}`),
    title: isGroup ? `and ${plural(others.length, 'other')}` : logLine(clip(title, TITLE_WIDTH)),
    reason: logLine(whyOf(row, voice)),
    notes: notes.flatMap((note) => (note ? [logLine(note)] : [])),
  };
}

function footer(whole: JobReport): string {
  const { command, ledger, requests } = whole;
  const state = ledger ? ` Cache: ${ledger.restored}; ${ledger.saved}.` : '';
  const cost = command === 'status' ? '' : ` ${plural(requests, 'request')}.${state}`;
  return [logLine(sentence(headline(whole)) + cost), totalsLine(whole)].filter(Boolean).join('\n');
}
