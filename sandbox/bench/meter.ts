import { median } from 'es-toolkit';
import type { Exit } from '../runner/process.js';
import type { Sandbox, Traffic } from '../sandbox.js';

/** What one process cost. */
export interface Cost {
  ms: number;
  cpuMs: number;
  peakMb: number;
  requests: number;
  points: number;
  /** Requests that write. */
  writes: number;
  saves: number;
}

/** The least that any request takes. */
export const LATENCY_MS = 100;

// On Linux, `maxRSS` starts from the size of the parent, which holds the whole stand-in.
const PEAK_REPORTER = String.raw`
  import { existsSync, readFileSync, writeSync } from 'node:fs';
  process.on('exit', () => {
    const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
    writeSync(2, '\npeak kB ' + (/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS) + '\n');
    writeSync(2, 'cpu us ' + (process.cpuUsage().user + process.cpuUsage().system) + '\n');
  });`;

/** Makes a Node process say how much memory it used at most, and how much CPU time. */
export const METER_FLAGS = ['--import', `data:text/javascript,${encodeURIComponent(PEAK_REPORTER)}`];

/** Runs a process that must succeed, with a whole hour's allowance to itself. */
export async function measure(box: Sandbox, run: () => Promise<Exit & Traffic>): Promise<Cost> {
  const { allowance } = box.api;
  for (const resource of ['core', 'graphql'] as const) allowance.leave(resource, allowance.hourly);
  const saves = box.cache.saves;
  const { code, stdout, stderr, ms, requests, writes } = await run();
  if (code !== 0)
    throw new Error(`A measured process exited with ${code}:\n${(stdout + stderr).slice(-2000)}`);
  return {
    ms,
    cpuMs: Number(/^cpu us (\d+)$/m.exec(stderr)?.[1]) / 1000,
    peakMb: Number(/^peak kB (\d+)$/m.exec(stderr)?.[1]) / 1024,
    requests: requests.length,
    points: requests.reduce((sum, { points }) => sum + points, 0),
    writes: writes.length,
    saves: box.cache.saves - saves,
  };
}

/** The median times, and the worst of everything else. */
function overall(costs: Cost[]): Cost {
  const worst = (key: keyof Cost): number => Math.max(...costs.map((cost) => cost[key]));
  return {
    ms: median(costs.map(({ ms }) => ms)),
    cpuMs: median(costs.map(({ cpuMs }) => cpuMs)),
    peakMb: worst('peakMb'),
    requests: worst('requests'),
    points: worst('points'),
    writes: worst('writes'),
    saves: worst('saves'),
  };
}

/** Gathers the runs of each case. */
export class Tally<Case extends string> {
  private readonly runs: { name: Case; by: Runner; cost: Cost }[] = [];

  add(name: Case, by: Runner, cost: Cost): void {
    this.runs.push({ name, by, cost });
  }

  get(name: Case, by: Runner): Cost | undefined {
    const costs = this.runs.filter((run) => run.name === name && run.by === by).map(({ cost }) => cost);
    return costs.length > 0 ? overall(costs) : undefined;
  }
}

export const FRONTS = ['action', 'program'] as const;
export type Front = (typeof FRONTS)[number];
export type Runner = Front | 'baseline';
