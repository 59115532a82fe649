import { groupBy, maxBy } from 'es-toolkit';
import type { Voice } from './reasons.js';
import type { RepositoryReport } from './report.js';
import { listed, moment, plural } from './text.js';

/** What someone on call needs to know of each incident, a sentence to a line. Those with one cause are one. */
export function incidentsIn(
  reports: RepositoryReport[],
  voiceOf: (report: RepositoryReport) => Voice,
): string[][] {
  const stopped = reports.filter(({ incident }) => incident);
  const byCause = groupBy(stopped, ({ incident }) => `cause ${incident!.cause}`);
  return Object.values(byCause).map((sharing) => {
    const tickets = sharing.flatMap((report) =>
      report.incident!.tickets.map((number) => voiceOf(report).reference(`#${number}`)),
    );
    // A repository that was swept later may have sent the probe.
    const teller = maxBy(sharing, ({ incident }) => Number(incident!.probing !== undefined))!;
    const since = Math.min(...sharing.map(({ incident }) => incident!.since));
    return linesOf(teller, since, tickets, voiceOf(teller));
  });
}

function linesOf(
  { incident, url }: RepositoryReport,
  since: number,
  tickets: string[],
  voice: Voice,
): string[] {
  const { trouble, headline, cause, job, probes, probing, probingIn = '', nextProbeAt, fix } = incident!;
  const what = trouble === 'setup' ? 'A fault in the set-up' : 'An outage';
  const name = headline ? ` (${voice.quote(cause)})` : '';
  const where = job ? ` (${voice.link('job', `${url}/${job}`)})` : '';
  const tried = probes > 0 ? ` ${plural(probes, 'probe')} so far met the same trouble.` : '';
  const next =
    probing === undefined
      ? `The next probe, a run of one ticket, goes no sooner than ${moment(nextProbeAt)}.`
      : `${voice.reference(`${probingIn}#${probing}`)} is being tried now, as the probe.`;
  return [
    `${what}${name} has stopped runs since ${moment(since)}: ${voice.quote(headline ?? cause)}${where}`,
    `It stopped ${plural(tickets.length, 'ticket')}, with no retry spent: ${listed(tickets)}.`,
    next + tried,
    `${fix ? `${voice.prose(fix)} ` : ''}${wayOut(voice)}`,
  ];
}

export function wayOut({ labels, quote }: Voice): string {
  return `Once a run gets through, the rest go by themselves. To try now, add ${quote(labels.queued)} again to one of them.`;
}
