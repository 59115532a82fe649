import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { CombinedReport } from '../../src/report/json.js';
import type { Outgoing, Seen } from '../github/api.js';
import { MINUTE } from '../github/clock.js';
import type { Hub } from '../github/hub.js';
import { Sandbox } from '../sandbox.js';
import { flagsOf } from './fronts.js';
import { type Cost, type Front, FRONTS, LATENCY_MS, measure, METER_FLAGS } from './meter.js';
import { populate } from './population.js';
import { cellsOf, COST_HEADS, table } from './tables.js';

const USAGE = 'Usage: npm run bench:organisation -- [--runs 3] [--repositories 100]';
const TICKETS = 10;
const APP = 'sweeper[bot]';
/** The least that an installation has in an hour, of requests and of points alike. */
const HOURLY_QUOTA = 5000;
const MOST_IDLE_REQUESTS = 12;
const GOAL_SIZE = 100;
const LEAST_SEED = 5;
const ALL = 'acme/*';

function readFlags(): { runs: number; size: number } {
  const text = { type: 'string' } as const;
  try {
    const { values } = parseArgs({ options: { runs: text, repositories: text } });
    const { runs = '3', repositories = String(GOAL_SIZE) } = values;
    if ([runs, repositories].every((typed) => /^[1-9]\d*$/.test(typed)))
      return { runs: Number(runs), size: Number(repositories) };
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
      populate(hub, TICKETS, Math.max(index, LEAST_SEED));
      return hub;
    });
    box.api.allowance.hourly = HOURLY_QUOTA;
    box.nodeFlags = METER_FLAGS;
  }

  /** A figure counts only if the sweep saw every ticket. The clock stands, so that no wait ends meanwhile. */
  async sweep(front: Front, latencyMs = LATENCY_MS): Promise<Cost> {
    const { box } = this;
    const { clock } = box.hub;
    const { now } = clock;
    const token = box.hub.token(APP);
    const inputs = { repository: ALL, 'worker-workflow': 'agent.yml', 'max-runs-per-day': 1000 };
    const expected = TICKETS * this.hubs.length;
    box.latencyMs = latencyMs;
    const cost = await measure(box, async () => {
      if (front === 'program') clock.advance(MINUTE);
      const result = await (front === 'action'
        ? box.sweep({ ...inputs, token: token.secret })
        : box.program(['sweep', '--json', ...flagsOf(inputs)], { token }));
      const report = ('report' in result ? result.report : JSON.parse(result.stdout)) as CombinedReport;
      const seen = report.repositories.flatMap(({ tickets }) => tickets).length;
      if (!report.complete || seen !== expected)
        throw new Error(`The ${front} saw ${seen} of ${expected} tickets:\n${result.stderr.slice(-2000)}`);
      return result;
    });
    clock.advance(now - clock.now);
    return cost;
  }

  /**
   * The run with the median time. The stand-in has one thread for what GitHub does side by side, so its answers
   * are recorded in a rehearsal and played back, and a request takes the latency and no more.
   */
  async idle(front: Front, runs: number): Promise<Cost> {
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
    const rehearsal = await this.sweep(front, 0);
    api.handle = (incoming) => {
      const { seen, answer } = recorded.get(keyOf(incoming)) ?? {};
      if (!seen) return handle(incoming);
      api.requests.push({ ...seen, token: hub.tokens.get(incoming.authorization.split(' ')[1]!)! });
      return Promise.resolve(answer);
    };
    const all: Cost[] = [];
    while (all.length < runs) all.push(await this.sweep(front));
    api.handle = handle;
    const median = all.sort((a, b) => a.ms - b.ms)[Math.floor(runs / 2)]!;
    const worst = (key: keyof Cost): number => Math.max(...[rehearsal, ...all].map((run) => run[key]));
    return { ...median, peakMb: worst('peakMb'), writes: worst('writes'), saves: worst('saves') };
  }
}

const { runs, size } = readFlags();
const rows = [];
const box = await Sandbox.start();
try {
  const organisation = new Organisation(box, size);
  for (const front of FRONTS) {
    const cold = await organisation.sweep(front);
    const idle = await organisation.idle(front, runs);
    rows.push(['No ledger', front, ...cellsOf(cold)], ['Idle', front, ...cellsOf(idle)]);
    const asksTooMuch = size <= GOAL_SIZE && idle.requests > MOST_IDLE_REQUESTS;
    if (asksTooMuch || idle.writes + idle.saves > 0) process.exitCode = 1;
  }
} finally {
  box.stop();
}

const method = [
  `Node ${process.versions.node} on ${cpus().length} cores (${cpus()[0]?.model}).`,
  `Every request, the cache's too, takes at least ${LATENCY_MS} ms. Idle times are medians of ${runs} runs.`,
  `An idle job must write nothing, and take at most ${MOST_IDLE_REQUESTS} requests for ${GOAL_SIZE} repositories.`,
];
const title = `${size.toLocaleString('en')} repositories of ${TICKETS} tickets`;
console.log(`${method.join('\n')}\n\n${table(title, ['Case', 'Through', ...COST_HEADS], rows)}`);
