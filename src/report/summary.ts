import type { Decision } from '../policy/decision.js';
import { archiveRef } from '../policy/orphans.js';
import { restoreCommand } from './comments.js';
import { markdownVoice, sentence, todo, type Voice, why } from './reasons.js';
import { type AttemptResult, type Report, type TicketReport, totals } from './report.js';
import { clip, code, figure, link, plural, prose } from './text.js';

/** GitHub drops a summary over 1 MiB whole. Rows stop here, which leaves room for the headings that follow. */
const MOST_BYTES = 950_000;
const OPEN_ROWS = 15;
const MOST_ROWS = 200;
const MOST_WARNINGS = 10;

const SIGNS: Record<AttemptResult, string> = {
  failed: '❌',
  evicted: '🚫',
  stalled: '💀',
  deferred: '💤',
  queued: '⏳',
  working: '🔧',
  done: '✅',
};

const WAITING_FOR: Partial<Record<Decision['reason'], string>> = {
  'base-unmoved': 'For the base to move',
  'no-slot': 'For a free slot',
  blocked: 'For a blocker',
  'red-base': 'For a green base',
  canary: 'For a canary',
  'last-retry': 'For a sign of a fix',
  'taken-over': "For someone else's pull request",
  'pull-request-open': 'For a review',
  deferral: 'Deferred',
  publishing: 'Publishing',
  queued: 'Queued',
  working: 'Working',
  paused: 'Paused',
  unread: 'Not read yet',
};

/** The job summary, in Markdown. */
export function summaryOf(report: Report): string {
  const { url, labels, error, warnings } = report;
  const alerts = [
    error && `> [!CAUTION]\n> ${prose(error)}`,
    report.dryRun && '> [!NOTE]\n> This is a dry run. Nothing was written.',
  ];
  const page = url && labels ? new Page(report, url, labels) : undefined;
  const shown = warnings.slice(0, MOST_WARNINGS).map((warning) => `- ${prose(warning)}`);
  if (warnings.length > shown.length) shown.push(`- and ${warnings.length - shown.length} more in the log`);
  const parts = [
    `## orion-retry: ${totals(report)}`,
    ...alerts,
    ...(page?.sections() ?? []),
    shown.length > 0 && `### Warnings\n\n${shown.join('\n')}`,
    footer(report),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

function footer({ base, ledger, requests, deliveries, tickets }: Report): string {
  const used = new Set(tickets.flatMap(({ attempts }) => attempts));
  const legend = Object.entries(SIGNS).flatMap(([result, sign]) =>
    used.has(result as AttemptResult) ? [`${sign} ${result}`] : [],
  );
  const facts = [
    base && `Base ${code(base.name)} at ${code(base.tip.slice(0, 7))}.`,
    ledger && `Ledger: ${prose(ledger.restored)}; ${prose(ledger.saved)}.`,
    `${plural(requests, 'request')}.`,
    deliveries.reset + deliveries.consumed > 0 &&
      `Redelivery count: ${figure(deliveries.reset)} reset by a report, ${figure(deliveries.consumed)} consumed by a stall.`,
  ];
  return ['---', legend.join(' · '), facts.filter(Boolean).join(' ')].filter(Boolean).join('\n\n');
}

type Worded = Record<'why' | 'todo', string>;

/** The sections about tickets. They draw on one allowance of bytes in order, so NEEDS YOU is cut last. */
class Page {
  private bytes = MOST_BYTES;
  private readonly voice: Voice;
  private readonly worded = new Map<string, Worded>();

  constructor(
    private readonly report: Report,
    private readonly url: string,
    labels: Voice['labels'],
  ) {
    const reference = (name: string): string =>
      name.startsWith('#') ? link(name, `${url}/issues/${name.slice(1)}`) : code(name);
    this.voice = { ...markdownVoice(labels), reference };
  }

  sections(): string[] {
    const { needsYou, newlyNeedsYou, requeued, redelivered, dryRun, tickets } = this.report;
    const pick = (numbers: number[]): TicketReport[] => {
      const wanted = new Set(numbers);
      return tickets.filter(({ number }) => wanted.has(number));
    };
    const isNew = new Set(newlyNeedsYou);
    const needing = pick(needsYou).sort((a, b) => Number(isNew.has(b.number)) - Number(isNew.has(a.number)));
    const section = (title: string, body: string): string => body && `### ${title}\n\n${body}`;
    return [
      section('NEEDS YOU', this.needsYou(needing, isNew)),
      section(dryRun ? 'Would be requeued' : 'Requeued', this.plainTable(pick(requeued))),
      section('Waiting', this.waiting()),
      section(dryRun ? 'Would be redelivered' : 'Redelivered', this.plainTable(pick(redelivered))),
      section('Orphans', this.orphans()),
      section('Left for the next sweep', this.plainTable(this.unfinished())),
    ];
  }

  private needsYou(tickets: TicketReport[], isNew: Set<number>): string {
    const row = (ticket: TicketReport): string[] => [
      `${isNew.has(ticket.number) ? '🆕 ' : ''}${this.name(ticket)}`,
      glance(ticket),
      this.wording(ticket.decision).why,
      ticket.lastError ? code(ticket.lastError, 200) : '',
      this.wording(ticket.decision).todo,
    ];
    const head = ['Ticket', 'Attempts', 'Why', 'Last error', 'What to do'];
    if (tickets.length <= OPEN_ROWS) return this.table(head, tickets, row, Infinity);

    const counts = grouped(tickets).map(([reason, { length }]) => `${figure(length)} ${code(reason)}`);
    const first = this.table(head, tickets.slice(0, OPEN_ROWS), row, Infinity);
    const rest = tickets.slice(OPEN_ROWS);
    return [
      `By reason: ${counts.join(', ')}.`,
      first,
      folded(`${figure(rest.length)} more`, this.table(head, rest, row, Infinity)),
    ].join('\n\n');
  }

  private waiting(): string {
    const waiting = this.report.tickets.filter(({ decision }) => decision.act === 'wait');
    return grouped(waiting)
      .map(([reason, tickets]) => {
        const title = `${WAITING_FOR[reason] ?? reason} (${figure(tickets.length)})`;
        const table = this.plainTable(tickets);
        return waiting.length > OPEN_ROWS ? folded(title, table) : `**${title}**\n\n${table}`;
      })
      .join('\n\n');
  }

  private orphans(): string {
    const { acts, tickets, orphansKept, dryRun } = this.report;
    const kept = new Set(orphansKept);
    const rows: [number, Decision, string][] = [
      ...acts.flatMap(({ ticket, decision, status }): typeof rows => {
        if (status === 'interrupted') return [];
        if (decision.act === 'clear-mark')
          return [[ticket, decision, `Mark ${dryRun ? 'to be ' : ''}cleared: ${why(decision, this.voice)}.`]];
        if (decision.act !== 'remove-orphan') return [];
        const restore = restoreCommand({
          branch: decision.branch,
          archive: archiveRef(ticket, decision.sha),
        });
        return [
          [
            ticket,
            decision,
            dryRun ? 'To be archived and deleted.' : `Removed. To restore it: ${code(restore)}`,
          ],
        ];
      }),
      ...tickets.flatMap(({ number, decision }): typeof rows =>
        kept.has(decision.branch ?? '')
          ? [[number, decision, `Kept${decision.about ? `: ${prose(decision.about)}` : ''}.`]]
          : [],
      ),
    ];
    return this.table(['Branch', 'Ticket', 'Result'], rows, ([number, { branch = '' }, result]) => [
      code(branch),
      this.voice.reference(`#${number}`),
      result,
    ]);
  }

  /** Decided, and not carried out: a write failed, or the sweep's allowance ran out. */
  private unfinished(): TicketReport[] {
    const { tickets, acts } = this.report;
    const done = new Set(acts.flatMap(({ ticket, status }) => (status === 'interrupted' ? [] : [ticket])));
    const doing = ['retry', 'redeliver', 'remove-orphan', 'clear-mark'];
    return tickets.filter(({ number, decision }) => doing.includes(decision.act) && !done.has(number));
  }

  private plainTable(tickets: TicketReport[]): string {
    return this.table(['Ticket', 'Attempts', 'Why'], tickets, (ticket) => [
      this.name(ticket),
      glance(ticket),
      this.wording(ticket.decision).why,
    ]);
  }

  /** Thousands of tickets share a few decisions, but for a time that no sentence gives. */
  private wording(decision: Decision): Worded {
    const key = JSON.stringify({ ...decision, listedAt: undefined });
    if (!this.worded.has(key))
      this.worded.set(key, {
        why: sentence(why(decision, this.voice)),
        todo: todo(decision, this.voice) ?? '',
      });
    return this.worded.get(key)!;
  }

  private name({ number, title }: TicketReport): string {
    return link(`#${number} ${clip(title, 80)}`.trim(), `${this.url}/issues/${number}`);
  }

  private table<T>(head: string[], items: T[], cells: (item: T) => string[], most = MOST_ROWS): string {
    if (items.length === 0) return '';
    const line = (texts: string[]): string =>
      `| ${texts.map((text) => text.replaceAll('|', '\\|')).join(' | ')} |`;
    const rows: string[] = [];
    for (const item of items.slice(0, most)) {
      const row = line(cells(item));
      if ((this.bytes -= Buffer.byteLength(row) + 1) < 0) break;
      rows.push(row);
    }
    const table = rows.length > 0 ? [line(head), line(head.map(() => '---')), ...rows].join('\n') : '';
    const left = items.length - rows.length;
    return [table, left > 0 && `${figure(left)} more are in the file at ${code('report-path')}.`]
      .filter(Boolean)
      .join('\n\n');
  }
}

function glance({ attempts }: TicketReport): string {
  const signs = attempts.slice(-12).map((result) => SIGNS[result]);
  // A word joiner keeps the signs on one line in a narrow column.
  return (attempts.length > signs.length ? '…' : '') + signs.join('\u2060');
}

function grouped(tickets: TicketReport[]): [Decision['reason'], TicketReport[]][] {
  const groups = new Map<Decision['reason'], TicketReport[]>();
  for (const ticket of tickets) {
    if (!groups.has(ticket.decision.reason)) groups.set(ticket.decision.reason, []);
    groups.get(ticket.decision.reason)!.push(ticket);
  }
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}

function folded(title: string, body: string): string {
  return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}
