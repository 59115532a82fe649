import { countBy, intersection, pick, sortBy, uniq, uniqBy } from 'es-toolkit';
import { isFailure, phaseOf, type Attempt, type TicketState } from '../history/history.js';
import { backOffUntil, endedOtherwise, stopOf, stopsInARow, type Stop } from '../history/stops.js';
import { isUntouchable } from '../history/ticket.js';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../time.js';
import { wait, waitSince, type Candidate, type Decision, type PlanContext } from './decision.js';
import { wasSent, type Trail } from './trails.js';

const FIRST_GAP_MS = 30 * MINUTE_MS;
const LONGEST_GAP_MS = 8 * HOUR_MS;

/** Trouble that may stop every run, described by the latest run that it stopped, or a fault in the set-up that a ticket still has. */
export interface Incident extends Pick<Stop, 'trouble' | 'cause' | 'headline' | 'job' | 'fix'> {
  since: number;
  /** The tickets of this repository that it stopped. */
  tickets: number[];
  /** How many probes it has stopped. */
  probes: number;
  /** The ticket that is being tried now, and its repository if that is another. */
  probing?: number;
  probingIn?: string;
  nextProbeAt: number;
  /** A run in this repository has succeeded since each of these tickets first met this fault in the set-up. */
  inDoubt?: boolean;
}

/** One repository's tickets, and the trails of all that it has had. */
export interface Witness {
  /** Left out for the repository that is being planned. */
  repository?: string;
  states: TicketState[];
  trails: Trail[];
  /** The ticket that a dry run would have sent. */
  plannedProbe?: number;
}

/** Sends one probe at a time while an incident is open. Its state follows from the tickets' records alone. */
export class Breaker {
  readonly incident?: Incident;
  /** When the latest run began that succeeded. */
  private readonly succeededFrom: number;
  /** When a ticket that was not stopped may be the probe. That a stopped one is stopped again says nothing new of the others. */
  private readonly unstoppedMayGoAt: number = 0;
  /** `gone` if that ticket is another repository's, and no longer waits. */
  private readonly toldOn?: number | 'elsewhere' | 'gone';
  /** The latest of its stops on each of this repository's tickets. */
  private readonly stopOn = new Map<number, Stop>();

  /**
   * @param elsewhere the job's other repositories
   * @param stalled the tickets whose attempt is over, though their label does not show it
   */
  constructor(
    here: Witness,
    elsewhere: () => Witness[],
    stalled: Set<number>,
    private readonly context: PlanContext,
  ) {
    this.succeededFrom = lastSuccessIn([here]);
    const own = stopsSince(this.succeededFrom, [here]);
    if (own.length === 0) return;

    const [first, last] = [own[0]!.stop, own.at(-1)!.stop];
    const metTheSame = ({ trails }: Witness): boolean =>
      trails.some(({ stoppedBy }) => stoppedBy?.cause === last.cause && stoppedBy.at > first.at - DAY_MS);
    const all = [here, ...elsewhere().filter(metTheSame)];
    this.succeededFrom = lastSuccessIn(all);
    const stops = stopsSince(this.succeededFrom, all);
    const ours = stops.filter(({ witness }) => witness === here);
    if (ours.length === 0) return;

    const since = stops[0]!.stop.at;
    const sent = sentSince(since, all);
    const probes = sent.filter(({ attempt }) => attempt.probe);
    // A run that is out does a probe's work, whatever became of the record that calls it one.
    const probing = sent.find(
      ({ witness, state, attempt }) =>
        isOut(attempt, state, context) && !(witness === here && stalled.has(state.ticket.number)),
    );
    const planned = all.find(({ plannedProbe }) => plannedProbe);
    const current = uniqBy(ours.toReversed(), ({ state }) => state).map(({ stop }) => stop);
    const { trouble, cause, headline, job, fix } =
      current.find(({ trouble }) => trouble === 'setup') ?? current[0]!;
    // Outages pass for one another. Each fault in the set-up has a fix of its own.
    const isAlike = (stop?: Stop): boolean =>
      stop !== undefined && (trouble === 'outage' || stop.cause === cause);
    const alike = stops.filter(({ stop }) => isAlike(stop));
    for (const { state, stop } of intersection(ours, alike)) this.stopOn.set(state.ticket.number, stop);
    const isAlone = stops.every(({ state }) => state === stops[0]!.state);
    this.incident = {
      ...{ trouble, cause, headline, job, fix, since: alike[0]!.stop.at },
      tickets: [...this.stopOn.keys()].sort((a, b) => a - b),
      probes: probes.filter(({ attempt }) => isAlike(stopOf(attempt))).length,
      probing: probing?.state.ticket.number ?? planned?.plannedProbe,
      probingIn: (probing?.witness ?? planned)?.repository,
      nextProbeAt: isAlone ? since : nextProbeAt(since, probes),
    };
    const unstopped = probes.filter(({ before }) => !stopOf(before));
    this.unstoppedMayGoAt = Math.min(this.incident.nextProbeAt, nextProbeAt(since, unstopped));

    // A fault in the set-up is news from when it first stopped one of these tickets, whatever has succeeded since.
    const metAt =
      trouble === 'setup'
        ? uniq(alike.map(({ state }) => state)).map((state) => firstStopBy(cause, state))
        : [since];
    const newsAt = Math.min(...metAt);
    if (Math.max(...metAt) <= lastSuccessIn([here])) this.incident.inDoubt = true;
    const isTold = ({ toldAt = -1 }: Trail): boolean => toldAt >= newsAt;
    const teller = all.find(({ trails }) => trails.some(isTold));
    const number = teller?.trails.find(isTold)!.number;
    const stillWaits = stops.some(
      ({ witness, state }) => witness === teller && state.ticket.number === number,
    );
    this.toldOn = !teller || teller === here ? number : stillWaits ? 'elsewhere' : 'gone';
  }

  /** The probe is the ticket that has been stopped least. One that failed as a probe comes last, or it would spend all its retries so. */
  order(line: Candidate[]): Candidate[] {
    const { since } = this.incident ?? {};
    if (since === undefined) return line;
    const failedProbes = ({ history }: Candidate): number =>
      history.attempts.filter(({ probe, queuedAt, end }) => probe && queuedAt >= since && isFailure(end))
        .length;
    return sortBy(line, [failedProbes, ({ history }) => stopsInARow(history).length]);
  }

  /** Why this ticket may not run now. During an incident, one that may is the probe. */
  refuse({ history, since }: Candidate): Decision | undefined {
    const { incident, context } = this;
    const until = backOffUntil(history, this.succeededFrom);
    if (!incident) return context.now < until ? waitSince(since, context, 'deferral', { until }) : undefined;
    const mayGoAt = until > 0 ? Math.max(until, incident.nextProbeAt) : this.unstoppedMayGoAt;
    const mayGo = incident.probing === undefined && context.now >= mayGoAt;
    return mayGo ? undefined : wait('incident', outlookOf(incident, mayGoAt));
  }

  send({ ticket }: Candidate): void {
    if (this.incident) this.incident.probing = ticket.number;
  }

  /** Once a person should know: the one ticket on which they are told, and which stands for it under NEEDS YOU. */
  alarm(decisions: Map<number, Decision>): [number, Decision][] {
    const { incident, toldOn, context } = this;
    if (!incident || toldOn === 'elsewhere') return [];
    const { trouble, since, tickets } = incident;
    if (trouble === 'outage' && context.now - since < context.rules.maxHoldMs) return [];
    const causeOn = (number: number): string => `cause ${this.stopOn.get(number)!.cause}`;
    const sharing = countBy(tickets, causeOn);
    const typicalFirst = tickets.toSorted((a, b) => sharing[causeOn(b)]! - sharing[causeOn(a)]!);
    const choices = [typeof toldOn === 'number' ? toldOn : [], typicalFirst]
      .flat()
      .flatMap((number): [number, Decision][] => {
        const decision = decisions.get(number);
        return decision && decision.reason !== 'unread' && decision.act !== 'hold'
          ? [[number, decision]]
          : [];
      });
    const chosen = choices.find(([, { reason }]) => reason === 'incident') ?? choices[0];
    if (!chosen) return [];
    const [number, decision] = chosen;
    // Only a ticket that is written to is read afresh, so another's words may have been deleted since.
    const stop = toldOn === undefined ? this.stopOn.get(number) : undefined;
    const tell = stop && pick(stop, ['trouble', 'cause', 'headline', 'fix']);
    if (decision.reason === 'incident') return [[number, { ...decision, act: 'list', tell }]];
    return tell ? [[number, { ...decision, tell }]] : [];
  }
}

function lastSuccessIn(
  witnesses: Witness[],
  kind: 'succeededFrom' | 'publishedFrom' = 'succeededFrom',
): number {
  return witnesses
    .flatMap(({ trails }) => trails)
    .reduce((latest, trail) => Math.max(latest, trail[kind] ?? -1), -1);
}

/** The stops of the tickets that still wait to get through, oldest first. */
function stopsSince(
  from: number,
  witnesses: Witness[],
): { witness: Witness; state: TicketState; stop: Stop }[] {
  const stops = witnesses.flatMap((witness) =>
    witness.states
      .filter(mayRunAgain)
      .flatMap((state) =>
        stopsInARow(state.history).map((attempt) => ({ witness, state, stop: stopOf(attempt)! })),
      ),
  );
  const publishedFrom = Math.max(from, lastSuccessIn(witnesses, 'publishedFrom'));
  return sortBy(
    stops.filter(({ stop }) => stop.at > (stop.cause.startsWith('github:') ? publishedFrom : from)),
    [({ stop }) => stop.at],
  );
}

function firstStopBy(cause: string, { history }: TicketState): number {
  const stops = stopsInARow(history).map((attempt) => stopOf(attempt)!);
  return stops.find((stop) => stop.cause === cause)!.at;
}

function mayRunAgain({ ticket, history }: TicketState): boolean {
  return (
    ticket.open && !isUntouchable(ticket) && !history.hold && !history.out && phaseOf(history) !== 'done'
  );
}

/** The attempts that sweeps have started since, oldest first, each with the one before it. */
function sentSince(from: number, witnesses: Witness[]) {
  const sent = witnesses.flatMap((witness) =>
    witness.states.flatMap((state) =>
      state.history.attempts.flatMap((attempt, index, all) =>
        wasSent(attempt) && attempt.queuedAt >= from
          ? [{ witness, state, attempt, before: all[index - 1] ?? attempt }]
          : [],
      ),
    ),
  );
  return sortBy(sent, [({ attempt }) => attempt.queuedAt]);
}

/** It has been sent, and what came of it is not known yet. */
function isOut(probe: Attempt, state: TicketState, { now, rules }: PlanContext): boolean {
  const isKnown = probe.diagnosis !== undefined || stopOf(probe) !== undefined || endedOtherwise(probe);
  return (
    probe === state.history.attempts.at(-1) &&
    mayRunAgain(state) &&
    !isKnown &&
    now - probe.queuedAt < rules.maxHoldMs
  );
}

/** A probe that got as far as an end of its own showed nothing, so the next goes at once. */
function nextProbeAt(since: number, sent: { attempt: Attempt }[]): number {
  const probes = sent.map(({ attempt }) => attempt);
  const showedNothing = (probe: Attempt): boolean => probe.end !== undefined && endedOtherwise(probe);
  const last = probes.at(-1);
  if (last && showedNothing(last)) return last.end!.at;
  const doublings = probes.filter((probe) => !showedNothing(probe)).length;
  return (
    (last ? (stopOf(last)?.at ?? last.queuedAt) : since) +
    Math.min(FIRST_GAP_MS * 2 ** doublings, LONGEST_GAP_MS)
  );
}

/** The probe that is out, or when this ticket could be the next. */
function outlookOf(
  { cause: about, fix, probing, probingIn = '' }: Incident,
  until: number,
): Pick<Decision, 'about' | 'fix' | 'refs' | 'until'> {
  return { about, fix, ...(probing === undefined ? { until } : { refs: [`${probingIn}#${probing}`] }) };
}
