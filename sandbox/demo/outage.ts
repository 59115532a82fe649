/** Twelve tickets meet a model provider that is down for three hours. The demo tells it, and the benchmark counts. */
import { chunk, range } from 'es-toolkit';
import { DAY, HOUR, MINUTE } from '../github/clock.js';
import type { Hub } from '../github/hub.js';
import type { Inputs } from '../runner/job.js';
import type { Sandbox, SweepResult } from '../sandbox.js';
import { claim, fail, queueTicket, succeed } from './worker.js';

export const SETTINGS = { 'worker-workflow': 'agent.yml' };

const APP = 'sweeper[bot]';
const RUNNERS = 12;
const OUTAGE_MS = 3 * HOUR;
const RUN_MS = 4 * MINUTE;
/** The README's schedule, for an outage that begins on the hour. */
export const SCHEDULE = Array.from({ length: DAY / (30 * MINUTE) }, (_, turn) => (7 + 30 * turn) * MINUTE);
const PUSHES = [50, 110, 170].map((minutes) => minutes * MINUTE);
const UNRELATED = [20, 80, 140].map((minutes) => minutes * MINUTE);
const OWN_ERROR = "Error: Cannot find module 'decimal.js'";
const UNKNOWN_WORDS = 'The model went away.';
const OVERLOADED =
  'API Error: 529 {"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}';
const TITLES = [
  'Export invoices as CSV',
  'Search orders by customer',
  'Let coupons expire',
  'Show stock on the product page',
  'Validate postcodes',
  'Page the order history',
  'Remember the chosen currency',
  'Add a gift message',
  'Sort reviews by date',
  'Resize uploaded images',
  'Translate the checkout',
  'Log failed payments',
];

export interface Conditions {
  pushes?: boolean;
  losesCache?: boolean;
  /** Once an hour, a new ticket fails for itself before its agent starts. */
  unrelated?: boolean;
  /** The first probe ends in words that no diagnosis knows. */
  garbled?: boolean;
  /** So many repositories have two tickets each, and one job sweeps them all. */
  repositories?: number;
}

interface Ticket {
  hub: Hub;
  number: number;
}

export type Happening =
  { kind: 'push' } | { kind: 'sweep'; result: SweepResult } | { kind: 'failed' | 'done'; tickets: number[] };

export interface Outcome {
  tickets: number;
  done: number;
  held: number;
  /** Runs that sweeps started, and that met the outage. */
  wasted: number;
  /** From the provider's return to the end of the story, which lasts a day at most. */
  recoveryMs: number;
}

function queueTickets({ hub: home }: Sandbox, repositories: number | undefined): Ticket[] {
  const others = range(1, repositories ?? 1).map((place) => home.sibling(`${home.owner}/service-${place}`));
  const titles = repositories ? TITLES.slice(0, 2) : TITLES;
  return [home, ...others].flatMap((hub) =>
    titles.map((title) => ({ hub, number: queueTicket({ hub }, title) })),
  );
}

export async function playOutage(
  box: Sandbox,
  { pushes = true, losesCache, unrelated, garbled, repositories }: Conditions,
  tell: (happening: Happening) => void = () => {},
): Promise<Outcome> {
  const { clock, git, site, owner } = box.hub;
  const start = clock.now;
  const tickets = queueTickets(box, repositories);
  const fleet = { repository: `${owner}/*`, token: box.hub.token(APP).secret };
  const settings = repositories ? { ...SETTINGS, ...fleet } : SETTINGS;
  const inputs: Inputs = repositories ? { 'trusted-actors': APP } : {};
  const dispatched = () => site.hubs.flatMap((hub) => hub.actions.dispatched.map((run) => ({ hub, run })));
  const count = (is: (labels: string[]) => boolean): number =>
    tickets.filter(({ hub, number }) => is(hub.tracker.labelsOf(number))).length;
  const tally = () => ({
    done: count((labels) => labels.every((label) => label === 'orion-review')),
    held: count((labels) => labels.includes('orion-needs-you')),
  });

  async function work(queued: Ticket[], error = OVERLOADED): Promise<void> {
    for (const batch of chunk(queued, RUNNERS)) await runSideBySide(batch, error);
  }

  async function runSideBySide(queued: Ticket[], error: string): Promise<void> {
    const isDown = clock.now < start + OUTAGE_MS;
    const claims = await Promise.all(queued.map(({ hub, number }) => claim(box, number, { hub, inputs })));
    clock.advance(RUN_MS);
    // In order, so that the story is the same every time.
    for (const [index, { job }] of claims.entries()) {
      const ticket = queued[index]!;
      await (isDown ? fail(job, error) : succeed(ticket, job, ticket.number));
    }
    tell({ kind: isDown ? 'failed' : 'done', tickets: queued.map(({ number }) => number) });
  }

  async function sweep(isPush: boolean): Promise<void> {
    if (isPush) {
      git.push();
      tell({ kind: 'push' });
    }
    if (losesCache) box.cache.evict();
    const result = await box.sweep(settings, { event: isPush ? 'push' : 'schedule' });
    if (result.code !== 0) throw new Error(`The sweep failed:\n${result.stdout}`);
    tell({ kind: 'sweep', result });
    // The stand-in has one limit on writes for all tokens, and a sweep of many repositories uses up a minute's.
    if (repositories) clock.advance(MINUTE);
    const waiting = dispatched().filter(({ run }) => run.status === 'queued');
    await work(
      waiting.map(({ hub, run }) => ({ hub, number: Number(run.inputs.ticket) })),
      garbled && dispatched().length === 1 ? UNKNOWN_WORDS : OVERLOADED,
    );
  }

  async function failUnrelated(): Promise<void> {
    const ticket = { hub: box.hub, number: queueTicket(box, 'Round totals per line') };
    tickets.push(ticket);
    await work([ticket], OWN_ERROR);
  }

  await work(tickets);
  const moments = [...SCHEDULE, ...(pushes ? PUSHES : []), ...(unrelated ? UNRELATED : [])];
  for (const at of moments.sort((a, b) => a - b)) {
    if (tally().done + tally().held === tickets.length) break;
    clock.advance(Math.max(0, start + at - clock.now));
    await (UNRELATED.includes(at) ? failUnrelated() : sweep(PUSHES.includes(at)));
  }
  return {
    tickets: tickets.length,
    ...tally(),
    wasted: dispatched().filter(({ run }) => run.conclusion === 'failure').length,
    recoveryMs: clock.now - start - OUTAGE_MS,
  };
}
