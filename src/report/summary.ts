import { groupBy, sumBy } from 'es-toolkit';
import type { Decision } from '../policy/decide/decision.js';
import { archiveRef } from '../policy/decide/orphans.js';
import { restoreCommand } from './comments.js';
import { findingsTable } from './findings.js';
import { alert, folded, paragraphs, section, Tables } from './markdown.js';
import { markdownVoice, sentence, todo, why, type Voice } from './reasons.js';
import {
  headline,
  totalsLine,
  type AttemptResult,
  type JobReport,
  type RepositoryReport,
  type TicketReport,
} from './report.js';
import { among, incidentLines, namesOf, rowsOf, type Row } from './rows.js';
import { clip, code, dollars, figure, link, plural, prose } from './text.js';

const OPEN_ROWS = 15;
const MOST_WARNINGS = 10;
const MOST_INCIDENTS = 10;

const SIGNS: Record<AttemptResult, string> = {
  failed: '❌',
  evicted: '🚫',
  stalled: '💀',
  stopped: '🔌',
  deferred: '💤',
  queued: '⏳',
  working: '🔧',
  done: '✅',
};

const WAITING_FOR: Partial<Record<Decision['reason'], string>> = {
  'base-unmoved': 'For the base to move',
  'awaiting-log': 'For a log',
  incident: 'For the incident to end',
  'daily-cap': 'For the daily cap',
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
export function summaryOf(report: JobReport): string {
  const { error, warnings } = report;
  const dryRun = report.dryRun && !report.command;
  const shown = warnings.slice(0, MOST_WARNINGS).map((warning) => `- ${prose(warning)}`);
  if (warnings.length > shown.length) shown.push(`- and ${warnings.length - shown.length} more in the log`);
  return `${paragraphs([
    `## orion-retry: ${headline(report)}`,
    error && alert('CAUTION', [prose(error)]),
    ...new Page(report).sections(dryRun && alert('NOTE', ['This is a dry run. Nothing was written.'])),
    section('Warnings', shown.join('\n')),
    footer(report),
  ])}\n`;
}

function footer(report: JobReport): string {
  const { ledger, requests } = report;
  const base = report.only === undefined ? undefined : report.repositories[0]?.base;
  const legend = (Object.keys(SIGNS) as AttemptResult[])
    .filter((result) =>
      report.repositories.some(({ tickets }) => tickets.some(({ attempts }) => attempts.includes(result))),
    )
    .map((result) => `${SIGNS[result]} ${result}`);
  const facts = [
    base && `Base ${code(base.name)} at ${code(base.tip.slice(0, 7))}.`,
    ledger && `Ledger: ${prose(ledger.restored)}; ${prose(ledger.saved)}.`,
    `${plural(requests, 'request')}.`,
  ];
  const key = legend.length > 0 ? `Attempts: ${legend.join(' · ')}` : '';
  return paragraphs(['---', key, facts.filter(Boolean).join(' '), totalsLine(report)]);
}

/** The sections about tickets, made in order, so that NEEDS YOU is cut last. */
class Page {
  private readonly tables = new Tables();
  private readonly reports: RepositoryReport[];
  private readonly isCombined: boolean;
  private readonly worded = new Map<string, Record<'why' | 'todo', string>>();

  constructor(private readonly whole: JobReport) {
    this.reports = whole.repositories;
    this.isCombined = whole.only === undefined;
  }

  sections(note: string | false): (string | false)[] {
    const { reports, whole } = this;
    const findings = reports.flatMap(({ findings = [], repository }) =>
      findings.map((finding) => (this.isCombined ? { ...finding, repository } : finding)),
    );
    return [
      this.incidents(),
      note,
      section('NEEDS YOU', this.needsYou()),
      section(
        'Not swept',
        this.tables.of(['Repository', 'Why'], whole.skipped, ({ repository, why }) => [
          code(repository),
          prose(why),
        ]),
      ),
      section('Set-up', findingsTable(findings, this.tables)),
      section(
        whole.dryRun ? 'Would be requeued' : 'Requeued',
        this.plainTable(
          rowsOf(
            reports,
            among(({ requeued }) => requeued),
          ),
        ),
      ),
      section('Waiting', this.waiting()),
      section(
        whole.dryRun ? 'Would be redelivered' : 'Redelivered',
        this.plainTable(
          rowsOf(
            reports,
            among(({ redelivered }) => redelivered),
          ),
        ),
      ),
      section('Orphans', this.orphans()),
      section('Left for the next sweep', this.plainTable(rowsOf(reports, unfinished))),
      this.isCombined && section('Repositories', this.repositories()),
    ];
  }

  private voiceOf({ labels, url, repository }: RepositoryReport): Voice {
    const prefix = this.isCombined ? repository : '';
    const reference = (name: string): string =>
      name.startsWith('#') ? link(prefix + name, `${url}/issues/${name.slice(1)}`) : code(name);
    return { ...markdownVoice(labels), reference };
  }

  private incidents(): string {
    const stopped = this.reports.filter(({ incident }) => incident);
    const more = stopped.length - MOST_INCIDENTS;
    return paragraphs([
      ...stopped.slice(0, MOST_INCIDENTS).map((report) => this.incident(report)),
      more > 0 &&
        `${plural(more, 'more incident is', 'more incidents are')} in the file at ${code('report-path')}.`,
    ]);
  }

  private incident(report: RepositoryReport): string {
    const { job } = report.incident!;
    const text = alert(
      'WARNING',
      incidentLines(report.incident!, this.voiceOf(report), job ? link('job', `${report.url}/${job}`) : ''),
    );
    return this.tables.fits(text) ? text : '';
  }

  private needsYou(): string {
    const news = new Map(this.reports.map((report) => [report, new Set(report.newlyNeedsYou)]));
    const isNew = ({ report, tickets }: Row): boolean =>
      tickets.some(({ number }) => news.get(report)!.has(number));
    const rows = rowsOf(
      this.reports,
      among(({ needsYou }) => needsYou),
    ).sort((a, b) => Number(isNew(b)) - Number(isNew(a)));
    const cells = (row: Row): string[] => {
      const { why, todo } = this.wording(row);
      return [`${isNew(row) ? '🆕 ' : ''}${this.name(row)}`, glance(row), why, lastError(row), todo];
    };
    const table = (rows: Row[]): string =>
      this.tables.of(['Ticket', 'Attempts', 'Why', 'Last error', 'What to do'], rows, cells, Infinity);
    if (rows.length <= OPEN_ROWS) return table(rows);

    const counts = byReason(rows).map(([reason, rows]) => `${figure(ticketsIn(rows))} ${code(reason)}`);
    const rest = rows.slice(OPEN_ROWS);
    return paragraphs([
      `By reason: ${counts.join(', ')}.`,
      table(rows.slice(0, OPEN_ROWS)),
      folded(`${figure(ticketsIn(rest))} more`, table(rest)),
    ]);
  }

  private waiting(): string {
    const waiting = rowsOf(this.reports, ({ tickets }) =>
      tickets.filter(({ decision }) => decision.act === 'wait'),
    );
    return paragraphs(
      byReason(waiting).map(([reason, rows]) => {
        const title = `${WAITING_FOR[reason] ?? reason} (${figure(ticketsIn(rows))})`;
        const table = this.plainTable(rows);
        return waiting.length > OPEN_ROWS ? folded(title, table) : `**${title}**\n\n${table}`;
      }),
    );
  }

  private orphans(): string {
    const rows = this.reports.flatMap((report) => {
      const { acts, tickets, orphansKept } = report;
      const { dryRun } = this.whole;
      const voice = this.voiceOf(report);
      const row = (number: number, { branch = '' }: Decision, result: string): string[][] => [
        [code(branch), voice.reference(`#${number}`), result],
      ];
      const cleared = acts.flatMap(({ ticket, decision, status }) => {
        if (status === 'interrupted') return [];
        if (decision.act === 'clear-mark')
          return row(ticket, decision, `Mark ${dryRun ? 'to be ' : ''}cleared: ${why(decision, voice)}.`);
        if (decision.act !== 'remove-orphan') return [];
        const restore = restoreCommand({
          branch: decision.branch,
          archive: archiveRef(ticket, decision.sha),
        });
        return row(
          ticket,
          decision,
          dryRun ? 'To be archived and deleted.' : `Removed. To restore it: ${code(restore)}`,
        );
      });
      const kept = new Set(orphansKept);
      const held = tickets.flatMap(({ number, decision }) =>
        kept.has(decision.branch ?? '')
          ? row(number, decision, `Kept${decision.about ? `: ${prose(decision.about)}` : ''}.`)
          : [],
      );
      return [...cleared, ...held];
    });
    return this.tables.of(['Branch', 'Ticket', 'Result'], rows, (cells) => cells);
  }

  private repositories(): string {
    const cells = ({ repository, url, tickets, needsYou, totals }: RepositoryReport): string[] => [
      link(repository, url),
      ...[tickets.length, needsYou.length, totals?.runs, totals?.rescued, totals?.held].map((count = 0) =>
        figure(count),
      ),
    ];
    const table = this.tables.of(
      ['Repository', 'In play', 'Need you', 'Runs started', 'Rescued', 'Held'],
      this.reports,
      cells,
      Infinity,
    );
    return this.reports.length > OPEN_ROWS
      ? folded(plural(this.reports.length, 'repository', 'repositories'), table)
      : table;
  }

  private plainTable(rows: Row[]): string {
    const withErrors = rows.some(({ tickets: [ticket] }) => ticket!.lastError);
    const head = ['Ticket', 'Attempts', 'Why', ...(withErrors ? ['Last error'] : [])];
    return this.tables.of(head, rows, (row) => [
      this.name(row),
      glance(row),
      this.wording(row).why,
      ...(withErrors ? [lastError(row)] : []),
    ]);
  }

  /** Thousands of tickets share a few decisions, but for a time that no sentence gives. */
  private wording({ report, tickets }: Row): Record<'why' | 'todo', string> {
    const { decision } = tickets[0]!;
    const key = JSON.stringify({
      ...decision,
      listedAt: undefined,
      repository: decision.refs && report.repository,
    });
    if (!this.worded.has(key)) {
      const voice = this.voiceOf(report);
      this.worded.set(key, { why: sentence(why(decision, voice)), todo: todo(decision, voice) ?? '' });
    }
    return this.worded.get(key)!;
  }

  private name({ report, tickets }: Row): string {
    if (tickets.length > 1)
      return `${plural(tickets.length, 'ticket')}: ${namesOf(
        tickets.map(({ number }) => number),
        this.voiceOf(report),
      )}`;
    const { number, title } = tickets[0]!;
    return link(
      `${this.isCombined ? report.repository : ''}#${number} ${clip(title, 80)}`.trim(),
      `${report.url}/issues/${number}`,
    );
  }
}

/** Decided, and not carried out: a write failed, or the sweep's allowance ran out. */
function unfinished({ tickets, acts }: RepositoryReport): TicketReport[] {
  const done = new Set(acts.flatMap(({ ticket, status }) => (status === 'interrupted' ? [] : [ticket])));
  const doing = ['retry', 'redeliver', 'remove-orphan', 'clear-mark'];
  return tickets.filter(({ number, decision }) => doing.includes(decision.act) && !done.has(number));
}

/** For a row of several tickets, the first one's. */
function glance({ report, tickets }: Row): string {
  const { attempts, runs = [], costsUsd } = tickets[0]!;
  const cost = costsUsd && tickets.length === 1 ? ` ${dollars(sumBy(costsUsd, (one) => one ?? 0))}` : '';
  const signs = attempts
    .map((result, index) =>
      runs[index] ? `[${SIGNS[result]}](${report.url}/actions/runs/${runs[index]})` : SIGNS[result],
    )
    .slice(-12);
  // A word joiner keeps the signs on one line in a narrow column.
  return (attempts.length > signs.length ? '…' : '') + signs.join('\u2060') + cost;
}

function lastError({ report, tickets }: Row): string {
  const { lastError, stoppedBy, job, decision } = tickets[0]!;
  if (!lastError || (decision.reason === 'too-old' && tickets.length > 1)) return '';
  const since = stoppedBy ? `, and since then ${code(stoppedBy, 200)}` : '';
  return `${code(lastError, 200)}${since}${job ? ` (${link('job', `${report.url}/${job}`)})` : ''}`;
}

function ticketsIn(rows: Row[]): number {
  return rows.reduce((sum, { tickets }) => sum + tickets.length, 0);
}

function byReason(rows: Row[]): [Decision['reason'], Row[]][] {
  const groups = groupBy(rows, ({ tickets }) => tickets[0]!.decision.reason);
  return (Object.entries(groups) as [Decision['reason'], Row[]][]).sort(
    ([, a], [, b]) => ticketsIn(b) - ticketsIn(a),
  );
}
