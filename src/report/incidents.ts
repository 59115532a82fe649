import { groupBy, identity, maxBy, minBy } from 'es-toolkit';
import type { Voice } from './reasons.js';
import type { RepositoryReport } from './report.js';
import { listed, moment, plural } from './text.js';
import type { Incident } from '../policy/decide/incidents.js';

const IN_DOUBT =
  "Other runs have succeeded since this first showed, so look at the job first: the ticket's own code may have printed it.";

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
    const turns = sharing.flatMap(({ tickets }) =>
      tickets.flatMap(({ decision: { reason, until } }) => (reason === 'incident' && until) || []),
    );
    const nextProbeAt = minBy(turns, identity) ?? teller.incident!.nextProbeAt;
    return linesOf({ ...teller.incident!, since, nextProbeAt }, teller.url, tickets, voiceOf(teller));
  });
}

function linesOf(incident: Incident, url: string, tickets: string[], voice: Voice): string[] {
  const { trouble, headline, cause, job, fix } = incident;
  const { since, probes, probing, probingIn = '', nextProbeAt, inDoubt } = incident;
  const what = trouble === 'setup' ? 'A fault in the set-up' : 'An outage';
  const name = headline ? ` (${voice.quote(cause)})` : '';
  const where = job ? ` (${voice.link('job', `${url}/${job}`)})` : '';
  const tried = probes > 0 ? ` So far, ${plural(probes, 'try', 'tries')} met the same trouble.` : '';
  const next =
    probing === undefined
      ? `the next at ${moment(nextProbeAt)} at the earliest.`
      : `${voice.reference(`${probingIn}#${probing}`)} is being tried now.`;
  return [
    `${what}${name} has stopped runs since ${moment(since)}: ${voice.quote(headline ?? cause)}${where}`,
    `It stopped ${plural(tickets.length, 'ticket')}, with no retry spent: ${listed(tickets)}.`,
    `Until a run succeeds, one ticket is tried at a time: ${next}${tried}`,
    [inDoubt && IN_DOUBT, fix && voice.prose(fix), wayOut(voice)].filter(Boolean).join(' '),
  ];
}

export function wayOut({ labels, quote }: Voice): string {
  return `A ticket waits longer each time that it is stopped. By default it is handed to a person the ninth time, or the third if its runs are long. To try now, add ${quote(labels.queued)} again to one of them.`;
}
