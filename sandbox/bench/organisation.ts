import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { CombinedReport, Report } from '../../src/report/json.js';
import type { Outgoing, Seen } from '../github/api.js';
import { MINUTE } from '../github/clock.js';
import type { Hub } from '../github/hub.js';
import { Sandbox } from '../sandbox.js';
import { flagsOf } from './fronts.js';
import { type Cost, type Front, FRONTS, measure, METER_FLAGS } from './meter.js';
import { populate } from './population.js';

const USAGE = 'Usage: npm run bench:organisation -- [--runs 3] [--singles 100] [--only 100|1000]';
const LATENCY_MS = 100;
const TICKETS = 10;
const APP = 'sweeper[bot]';
/** The least that an installation has in an hour, of requests and of points alike. */
const HOURLY_QUOTA = 5000;
/** The repositories up to this one have the same history, in which a push requeues tickets. */
const TWINS_SEED = 5;
const ALL = 'acme/*';

interface Figures extends Cost {
  cpuMs: number;
}

function readFlags(): { runs: number; singles: number; only?: number } {
  const text = { type: 'string' } as const;
  try {
    const { values } = parseArgs({ options: { runs: text, singles: text, only: text } });
    const { runs = '3', singles = '100', only = '' } = values;
    if (/^[1-9]\d*$/.test(runs) && /^([1-9]\d?|100)$/.test(singles) && /^(1000?)?$/.test(only))
      return { runs: Number(runs), singles: Number(singles), only: Number(only) || undefined };
  } catch (error) {
    console.error((error as Error).message);
  }
  console.error(USAGE);
  process.exit(2);
}

/** An owner's repositories, each with three months of history and nothing for a sweep to do. */
class Organisation {
  readonly hubs: Hub[];

  constructor(
    readonly box: Sandbox,
    size: number,
  ) {
    const { hub: home } = box;
    const begin = home.clock.now;
    this.hubs = Array.from({ length: size }, (_, index) => {
      home.clock.advance(begin - home.clock.now);
      const hub = index === 0 ? home : home.sibling(`acme/service-${index}`);
      populate(hub, TICKETS, Math.max(index, TWINS_SEED));
      return hub;
    });
    box.api.allowance.hourly = HOURLY_QUOTA;
    box.nodeFlags = METER_FLAGS;
  }

  /** A figure counts only if the sweep saw every ticket. The clock stands, so that no wait ends meanwhile. */
  async sweep(front: Front, repository: string, latencyMs = LATENCY_MS): Promise<Figures> {
    const { box } = this;
    const { clock } = box.hub;
    const { now } = clock;
    const token = box.hub.token(APP);
    const inputs = { repository, 'worker-workflow': 'agent.yml', 'max-runs-per-day': 1000 };
    const expected = TICKETS * (repository === ALL ? this.hubs.length : 1);
    let cpuMs = NaN;
    box.latencyMs = latencyMs;
    const cost = await measure(box, async () => {
      if (front === 'program') clock.advance(MINUTE);
      const result = await (front === 'action'
        ? box.sweep({ ...inputs, token: token.secret })
        : box.program(['sweep', '--json', ...flagsOf(inputs)], { token }));
      const report = ('report' in result ? result.report : JSON.parse(result.stdout)) as
        Report | CombinedReport;
      const seen = ('repositories' in report ? report.repositories : [report]).flatMap(
        ({ tickets }) => tickets,
      ).length;
      if (!report.complete || seen !== expected)
        throw new Error(`The ${front} saw ${seen} of ${expected} tickets:\n${result.stderr.slice(-2000)}`);
      cpuMs = Number(/^cpu us (\d+)$/m.exec(result.stderr)?.[1]) / 1000;
      return result;
    });
    clock.advance(now - clock.now);
    return { ...cost, cpuMs };
  }

  /**
   * The run with the median time. The stand-in has one thread for what GitHub does side by side, so its answers
   * are recorded in a rehearsal and played back, and a request takes the latency and no more.
   */
  async idle(front: Front, repository: string, runs: number): Promise<Figures> {
    const { api, hub } = this.box;
    const handle = api.handle.bind(api);
    const recorded = new Map<string, { seen: Seen; answer?: Outgoing }>();
    const keyOf = ({ url, body }: { url: string; body: string }): string => `${url} ${body}`;
    api.handle = async (incoming) => {
      const answering = handle(incoming);
      const seen = api.requests.at(-1)!;
      recorded.set(keyOf(incoming), { seen, answer: await answering });
      return answering;
    };
    const rehearsal = await this.sweep(front, repository, 0);
    api.handle = (incoming) => {
      const { seen, answer } = recorded.get(keyOf(incoming)) ?? {};
      if (!seen) return handle(incoming);
      api.requests.push({ ...seen, token: hub.tokens.get(incoming.authorization.split(' ')[1]!)! });
      return Promise.resolve(answer);
    };
    const all: Figures[] = [];
    while (all.length < runs) all.push(await this.sweep(front, repository));
    api.handle = handle;
    const median = all.sort((a, b) => a.ms - b.ms)[Math.floor(runs / 2)]!;
    const worst = (key: keyof Figures): number => Math.max(...[rehearsal, ...all].map((run) => run[key]));
    return { ...median, peakMb: worst('peakMb'), writes: worst('writes'), saves: worst('saves') };
  }
}

const cases: string[][] = [];
const targets: string[][] = [];

function note(name: string, front: Front, figures: Figures): Figures {
  const { ms, cpuMs, peakMb, requests, points, writes, saves } = figures;
  const seconds = [ms, cpuMs].map((time) => (time / 1000).toFixed(2));
  cases.push([name, front, ...seconds, ...[Math.round(peakMb), requests, points, writes, saves].map(String)]);
  console.error(cases.at(-1)!.join(' | '));
  return figures;
}

function judge(
  name: string,
  front: Front,
  measured: number,
  bound: 'at most' | 'at least',
  limit: number,
): void {
  const isMet = bound === 'at most' ? measured <= limit : measured >= limit;
  targets.push([
    name,
    front,
    String(Number(measured.toFixed(1))),
    `${bound} ${limit}`,
    isMet ? 'met' : '**missed**',
  ]);
  if (!isMet) process.exitCode = 1;
}

/** One sweep for each of the first few repositories, added up and scaled to all. */
async function oneByOne(organisation: Organisation, front: Front, count: number): Promise<Figures> {
  const each: Figures[] = [];
  for (const { name } of organisation.hubs.slice(0, count)) {
    await organisation.sweep(front, name, 0);
    each.push(await organisation.idle(front, name, 1));
  }
  const total = (key: keyof Figures): number =>
    Math.round((each.reduce((sum, figures) => sum + figures[key], 0) * organisation.hubs.length) / count);
  const totals = Object.fromEntries(Object.keys(each[0]!).map((key) => [key, total(key as keyof Figures)]));
  return { ...each[0]!, ...totals, peakMb: Math.max(...each.map(({ peakMb }) => peakMb)) };
}

async function measureHundred(organisation: Organisation): Promise<void> {
  for (const front of FRONTS) {
    const cold = note('100, no ledger', front, await organisation.sweep(front, ALL));
    judge('100, no ledger: requests', front, cold.requests, 'at most', HOURLY_QUOTA / 10);
    judge('100, no ledger: points', front, cold.points, 'at most', HOURLY_QUOTA / 10);

    const idle = note('100 idle', front, await organisation.idle(front, ALL, runs));
    const apart = note('100 idle, a sweep each', front, await oneByOne(organisation, front, singles));
    judge('100 idle: requests', front, idle.requests, 'at most', 10);
    judge('100 idle: writes and saves', front, idle.writes + idle.saves, 'at most', 0);
    judge('100 idle: times as fast as a sweep each', front, apart.ms / idle.ms, 'at least', 25);
  }
  for (const [index, front] of FRONTS.entries())
    await measurePush(organisation, front, organisation.hubs.slice(2 * index));
}

/** Two twins get the same push. A sweep of all meets the first, and a sweep of that repository alone the second. */
async function measurePush(organisation: Organisation, front: Front, [one, twin]: Hub[]): Promise<void> {
  const { clock } = organisation.box.hub;
  const push = ({ git }: Hub): unknown => git.check(git.push(), 'SUCCESS');
  clock.advance(10 * MINUTE);
  for (const repository of [twin!.name, ALL]) await organisation.sweep(front, repository, 0);
  const idle = await organisation.sweep(front, ALL, 0);
  push(one!);
  const all = note('100, one pushed to', front, await organisation.sweep(front, ALL));
  push(twin!);
  const own = note('That one alone', front, await organisation.sweep(front, twin!.name));
  if (own.writes === 0 || own.writes !== all.writes) throw new Error('The two pushes did not requeue alike.');
  judge('One push in 100: requests', front, all.requests, 'at most', idle.requests + own.requests);
}

async function measureThousand(organisation: Organisation): Promise<void> {
  for (const front of FRONTS) {
    note('1,000, no ledger, no latency', front, await organisation.sweep(front, ALL, 0));
    const idle = note('1,000 idle', front, await organisation.idle(front, ALL, runs));
    judge('1,000 idle: requests', front, idle.requests, 'at most', 70);
    judge('1,000 idle: seconds', front, idle.ms / 1000, 'at most', 20);
    judge('1,000 idle: MB', front, idle.peakMb, 'at most', 400);
  }
}

function table(heads: string[], rows: string[][]): string {
  return [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

const { runs, singles, only } = readFlags();
for (const size of only ? [only] : [100, 1000]) {
  const box = await Sandbox.start();
  try {
    await (size === 100 ? measureHundred : measureThousand)(new Organisation(box, size));
  } finally {
    box.stop();
  }
}

const method = [
  `Node ${process.versions.node} on ${cpus().length} cores (${cpus()[0]?.model}).`,
  `Every request, the cache's too, takes at least ${LATENCY_MS} ms. Idle times are medians of ${runs} runs.`,
  `"A sweep each" is measured on ${singles} repositories, and scaled to 100.`,
];
const heads = [
  'Case',
  'Through',
  'Seconds',
  'CPU seconds',
  'Peak MB',
  'Requests',
  'Points',
  'Writes',
  'Saves',
];
console.log(
  [
    method.join('\n'),
    table(heads, cases),
    table(['Target', 'Through', 'Measured', 'Must be', 'Result'], targets),
  ].join('\n\n'),
);
