import { groupBy } from 'es-toolkit';
import type { Incident } from '../policy/decide/incidents.js';
import type { Voice } from './reasons.js';
import type { RepositoryReport, TicketReport } from './report.js';
import { moment, plural } from './text.js';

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

function troubleOf({ number, cause, decision, attempts }: TicketReport): string {
  const { act, reason, about, refs, branch, probe } = decision;
  // A ticket that merely waits behind an incident has an error of its own to show.
  const isStopped = reason === 'incident' && ['stopped', 'deferred'].includes(attempts.at(-1)!);
  if (reason === 'too-old' || isStopped) return `${act} ${reason}`;
  return cause === undefined
    ? `#${number}`
    : JSON.stringify([cause, act, reason, about, refs, branch, probe]);
}

/** Picks a report's tickets by number. */
export function among(
  numbers: (report: RepositoryReport) => number[],
): (report: RepositoryReport) => TicketReport[] {
  return (report) => {
    const wanted = new Set(numbers(report));
    return report.tickets.filter(({ number }) => wanted.has(number));
  };
}

const MOST_NAMED = 30;

export function namesOf(numbers: number[], { reference }: Pick<Voice, 'reference'>): string {
  const named = numbers.slice(0, MOST_NAMED).map((number) => reference(`#${number}`));
  return (
    named.join(', ') +
    (numbers.length > named.length ? ` and ${plural(numbers.length - named.length, 'more', 'more')}` : '')
  );
}

/** What someone on call needs to know of an incident, a sentence to a line. */
export function incidentLines(incident: Incident, voice: Voice, jobLink: string): string[] {
  const {
    trouble,
    headline,
    cause,
    since,
    tickets,
    probes,
    probing,
    probingIn = '',
    nextProbeAt,
    fix,
  } = incident;
  const what = trouble === 'setup' ? 'A fault in the set-up' : 'An outage';
  const name = headline ? ` (${voice.quote(cause)})` : '';
  const tried = probes > 0 ? ` ${plural(probes, 'probe')} so far met the same trouble.` : '';
  const next =
    probing === undefined
      ? `The next probe, a run of one ticket, goes no sooner than ${moment(nextProbeAt)}.`
      : `${voice.reference(`${probingIn}#${probing}`)} is being tried now, as the probe.`;
  return [
    `${what}${name} has stopped runs since ${moment(since)}: ${voice.quote(headline ?? cause)}${jobLink && ` (${jobLink})`}`,
    `It stopped ${plural(tickets.length, 'ticket')}, with no retry spent: ${namesOf(tickets, voice)}.`,
    next + tried,
    `${fix ? `${voice.prose(fix)} ` : ''}${wayOut(voice)}`,
  ];
}

export function wayOut({ labels, quote }: Voice): string {
  return `Once a run gets through, the rest go by themselves. To try now, add ${quote(labels.queued)} again to one of them.`;
}
