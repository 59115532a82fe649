import { type Decision, needsYou } from '../policy/decision.js';
import { plainVoice, sentence, todo, why } from '../report/reasons.js';
import { type Report, type TicketReport, totals } from '../report/report.js';
import { clip, logLine, plural } from '../report/text.js';

const GROUPS: [title: string, test: (decision: Decision) => boolean][] = [
  ['NEEDS YOU', needsYou],
  ['Requeue', ({ act }) => act === 'retry'],
  ['Redeliver', ({ act }) => act === 'redeliver'],
  ['Orphans', ({ act }) => act === 'remove-orphan' || act === 'clear-mark'],
  ['Waiting', ({ act }) => act === 'wait'],
];
const TITLE_WIDTH = 40;

/** A sweep's report for a terminal. */
export function tableOf(report: Report): string {
  const { labels, tickets, ledger, requests } = report;
  const widest = (text: (ticket: TicketReport) => string): number =>
    tickets.reduce((most, ticket) => Math.max(most, text(ticket).length), 0);
  const [number, title] = [
    ({ number }: TicketReport) => `#${number}`,
    ({ title }: TicketReport) => logLine(clip(title, TITLE_WIDTH)),
  ];
  const [numberWidth, titleWidth] = [widest(number), widest(title)];

  const row = (ticket: TicketReport): string => {
    const voice = plainVoice(labels!);
    const { decision, lastError } = ticket;
    const notes = needsYou(decision) ? [lastError && `Last error: ${lastError}`, todo(decision, voice)] : [];
    return [
      `  ${number(ticket).padStart(numberWidth)}  ${title(ticket).padEnd(titleWidth)}  ${logLine(sentence(why(decision, voice)))}`,
      ...notes.flatMap((note) => (note ? [`${' '.repeat(numberWidth + 6)}${logLine(note)}`] : [])),
    ].join('\n');
  };
  const groups = GROUPS.flatMap(([heading, test]) => {
    const rows = tickets.filter(({ decision }) => test(decision)).map(row);
    return rows.length > 0 ? [`${heading}\n${rows.join('\n')}`] : [];
  });
  const state = ledger ? ` Ledger: ${ledger.restored}; ${ledger.saved}.` : '';
  return [...groups, logLine(`${sentence(totals(report))} ${plural(requests, 'request')}.${state}`)].join(
    '\n\n',
  );
}
