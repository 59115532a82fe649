import { groupBy, minBy, sumBy } from 'es-toolkit';
import { sentence, why, WORDING, type Told, type Voice } from './reasons.js';
import type { RepositoryReport, TicketReport } from './report.js';
import { topicOf } from './sections.js';
import { listed } from './text.js';

/** One line of a table: a ticket, or several that are where they are for the same trouble. */
export interface Row {
  report: RepositoryReport;
  tickets: TicketReport[];
}

export function rowsOf(
  reports: RepositoryReport[],
  pick: (report: RepositoryReport) => TicketReport[],
): Row[] {
  return reports.flatMap((report) =>
    Object.values(groupBy(pick(report), troubleOf)).map((tickets) => ({ report, tickets })),
  );
}

function troubleOf({ number, cause, decision, attempts, lastError, stoppedBy }: TicketReport): string {
  const { act, reason, about, refs, branch, probe, agentless } = decision;
  // A ticket that merely waits behind an incident, or had failed before it was stopped, has an error of its own to show.
  const isStopped = reason === 'incident' && ['stopped', 'deferred'].includes(attempts.at(-1)!);
  if (isStopped) return `${act} ${reason} ${cause} ${stoppedBy && lastError}`;
  if (reason === 'too-old') return `${act} ${reason}`;
  return cause === undefined
    ? `#${number}`
    : JSON.stringify([cause, act, reason, about, refs, branch, probe, agentless]);
}

export function ticketsIn(rows: Row[]): number {
  return sumBy(rows, ({ tickets }) => tickets.length);
}

/** The largest group comes first. */
export function byTopic(rows: Row[], dryRun: boolean): { topic: string; next?: string; rows: Row[] }[] {
  return Object.entries(groupBy(rows, ({ tickets }) => topicOf(tickets[0]!.decision, dryRun)))
    .map(([topic, rows]) => ({ topic, next: WORDING[rows[0]!.tickets[0]!.decision.reason].next, rows }))
    .sort((a, b) => ticketsIn(b.rows) - ticketsIn(a.rows));
}

export function namesOf(numbers: number[], { reference }: Voice): string {
  return listed(numbers.map((number) => reference(`#${number}`)));
}

export function toldOf({
  decision,
  attempts,
  lastError,
  stoppedBy,
  unstarted,
  pull,
  cause,
}: TicketReport): Told {
  return {
    ...decision,
    lastWords: stoppedBy ?? lastError,
    stopped: attempts.at(-1) === 'stopped' && (decision.reason !== 'incident' || decision.about === cause),
    unstarted,
    hasPull: pull !== undefined,
  };
}

/** Why the row is where it is, with its pull requests unless that names them. */
export function whyOf({ tickets }: Row, voice: Voice): string {
  const decision = toldOf(minBy(tickets, ({ decision }) => decision.until ?? 0)!);
  const pulls = tickets.flatMap(({ pull }) => (pull && !decision.refs?.includes(`#${pull}`) ? pull : []));
  const named = pulls.length > 0 ? ` The work is in ${namesOf(pulls, voice)}.` : '';
  return sentence(why(decision, voice)) + named;
}

/** What went wrong, what has ended its runs since, and where to read more. */
export function errorOf({ report, tickets }: Row): { error?: string; since?: string; page?: string } {
  const { lastError, stoppedBy, job, decision } = tickets[0]!;
  // Old failures share a row for their age alone, so the first one's trouble says nothing of the rest.
  if (decision.reason === 'too-old' && tickets.length > 1) return {};
  if (decision.pull === undefined)
    return { error: lastError, since: stoppedBy, page: lastError && job && `${report.url}/${job}` };
  // In review, only what CI says now counts: an earlier attempt's error is past.
  const { error, run, url } = decision;
  return { error, page: run ? `${report.url}/actions/runs/${run}/job/${decision.job}` : url };
}
