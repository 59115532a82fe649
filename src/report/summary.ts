import { sumBy } from 'es-toolkit';
import type { Decision } from '../policy/decide/decision.js';
import { archiveRef } from '../policy/decide/orphans.js';
import { restoreCommand } from './comments.js';
import { findingsOf, findingsTable } from './findings.js';
import { headline, totalsLine } from './headline.js';
import { incidentsIn } from './incidents.js';
import { alert, folded, paragraphs, section, Tables } from './markdown.js';
import { markdownVoice, todo, why, type Voice } from './reasons.js';
import type { AttemptResult, JobReport, RepositoryReport } from './report.js';
import { byTopic, errorOf, namesOf, rowsOf, ticketsIn, toldOf, whyOf, type Row } from './rows.js';
import { headingOf, inSection, type Section } from './sections.js';
import { clip, code, dollars, figure, link, plural, prose, short } from './text.js';

const OPEN_ROWS = 15;
const MOST_WARNINGS = 10;
const MOST_INCIDENTS = 10;

const SIGNS: Record<AttemptResult, [sign: string, meaning: string]> = {
  failed: ['❌', 'failed'],
  evicted: ['🚫', 'evicted by its worker'],
  stalled: ['💀', 'did not finish'],
  stopped: ['🔌', 'stopped by an outage or the set-up, with no retry spent'],
  deferred: ['💤', 'put off'],
  queued: ['⏳', 'queued'],
  working: ['🔧', 'working'],
  done: ['✅', 'the agent finished'],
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
      report.repositories.some(({ tickets }) =>
        tickets.some(({ attempts, decision }) => decision.act !== 'leave' && attempts.includes(result)),
      ),
    )
    .map((result) => SIGNS[result].join(' '));
  const facts = [
    base && `Base ${code(base.name)} at ${code(short(base.tip))}.`,
    ledger && `Cache: ${prose(ledger.restored)}; ${prose(ledger.saved)}.`,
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

  constructor(private readonly whole: JobReport) {
    this.reports = whole.repositories;
    this.isCombined = whole.only === undefined;
  }

  sections(note: string | false): (string | false)[] {
    const { reports, whole } = this;
    const part = (name: Section, body: (rows: Row[]) => string): string =>
      section(headingOf(name, whole.dryRun), body(rowsOf(reports, inSection(name))));
    return [
      this.incidents(),
      note,
      part('needsYou', (rows) => this.needsYou(rows)),
      section(
        'Not swept',
        this.tables.of(['Repository', 'Why'], whole.skipped, ({ repository, why }) => [
          code(repository),
          prose(why),
        ]),
      ),
      section('Set-up', findingsTable(findingsOf(whole), this.tables)),
      part('requeued', (rows) => this.plainTable(rows)),
      part('review', (rows) => this.topics(rows)),
      part('waiting', (rows) => this.topics(rows)),
      part('redelivered', (rows) => this.plainTable(rows)),
      part('orphans', () => this.orphans()),
      part('unfinished', (rows) => this.plainTable(rows)),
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
    const all = incidentsIn(this.reports, (report) => this.voiceOf(report));
    const shown = all.slice(0, MOST_INCIDENTS).map((lines) => alert('WARNING', lines));
    const more = all.length - shown.length;
    return paragraphs([
      ...shown.filter((text) => this.tables.fits(text)),
      more > 0 &&
        `${plural(more, 'more incident is', 'more incidents are')} in the file at ${code('report-path')}.`,
    ]);
  }

  private needsYou(all: Row[]): string {
    const news = new Map(this.reports.map((report) => [report, new Set(report.newlyNeedsYou)]));
    const isNew = ({ report, tickets }: Row): boolean =>
      tickets.some(({ number }) => news.get(report)!.has(number));
    const rows = all.toSorted((a, b) => Number(isNew(b)) - Number(isNew(a)));
    const cells = (row: Row): string[] => {
      const voice = this.voiceOf(row.report);
      const name = `${isNew(row) ? '🆕 ' : ''}${this.name(row)}`;
      return [
        name,
        glance(row),
        whyOf(row, voice),
        lastError(row),
        todo(toldOf(row.tickets[0]!), voice) ?? '',
      ];
    };
    const table = (rows: Row[]): string =>
      this.tables.of(['Ticket', 'Attempts', 'Why', 'Last error', 'What to do'], rows, cells, Infinity);
    if (rows.length <= OPEN_ROWS) return table(rows);

    const counts = byTopic(rows, false).map(({ topic, rows }) => `${topic} (${figure(ticketsIn(rows))})`);
    const rest = rows.slice(OPEN_ROWS);
    return paragraphs([
      counts.join(' · '),
      table(rows.slice(0, OPEN_ROWS)),
      folded(`${figure(ticketsIn(rest))} more`, table(rest)),
    ]);
  }

  private topics(all: Row[]): string {
    return paragraphs(
      byTopic(all, this.whole.dryRun).map(({ topic, next, rows }) => {
        const title = `${topic} (${figure(ticketsIn(rows))})`;
        const table = paragraphs([next, this.plainTable(rows)]);
        return all.length > OPEN_ROWS ? folded(title, table) : `**${title}**\n\n${table}`;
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
          return row(ticket, decision, `Nothing to remove: ${why(decision, voice)}.`);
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
      ...[tickets.length, needsYou.length, totals?.merged, totals?.runs, totals?.rescued, totals?.held].map(
        (count = 0) => figure(count),
      ),
    ];
    const table = this.tables.of(
      ['Repository', 'In play', 'Need you', 'Merged', 'Runs started', 'Rescued', 'Held'],
      this.reports,
      cells,
      Infinity,
    );
    return this.reports.length > OPEN_ROWS
      ? folded(plural(this.reports.length, 'repository', 'repositories'), table)
      : table;
  }

  private plainTable(rows: Row[]): string {
    const withErrors = rows.some(lastError);
    const head = ['Ticket', 'Attempts', 'Why', ...(withErrors ? ['Last error'] : [])];
    return this.tables.of(head, rows, (row) => [
      this.name(row),
      glance(row),
      whyOf(row, this.voiceOf(row.report)),
      ...(withErrors ? [lastError(row)] : []),
    ]);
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

/** For a row of several tickets, the first one's. */
function glance({ report, tickets }: Row): string {
  const { attempts, runs = [], costsUsd } = tickets[0]!;
  const cost = costsUsd && tickets.length === 1 ? ` ${dollars(sumBy(costsUsd, (one) => one ?? 0))}` : '';
  const signs = attempts
    .map((result) => SIGNS[result][0])
    .map((sign, index) => (runs[index] ? `[${sign}](${report.url}/actions/runs/${runs[index]})` : sign))
    .slice(-12);
  // A word joiner keeps the signs on one line in a narrow column.
  return (attempts.length > signs.length ? '…' : '') + signs.join('\u2060') + cost;
}

function lastError(row: Row): string {
  const { error, since, page } = errorOf(row);
  const words = [error, since].flatMap((text) => (text ? code(text, 200) : [])).join(', and since then ');
  return `${words}${page ? ` (${link('job', page)})` : ''}`.trim();
}
