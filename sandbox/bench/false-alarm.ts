/** Some tickets' own trouble reads like an incident at every run. How long do the healthy ones wait for their retry? */
import { SCHEDULE, SETTINGS } from '../demo/outage.js';
import { claim, fail, queueTicket, step, succeed } from '../demo/worker.js';
import { DAY, HOUR, MINUTE, SECOND } from '../github/clock.js';
import type { Job } from '../runner/job.js';
import type { Sandbox } from '../sandbox.js';

interface Alarm {
  tickets: number;
  /** How each of their runs ends. */
  end: (job: Job) => Promise<unknown>;
}

export const ALARMS: Record<string, Alarm> = {
  "A ticket's own code prints a 401": {
    tickets: 1,
    end: (job) =>
      fail(
        job,
        'API Error: 401 {"type":"error","error":{"type":"authentication_error","message":"invalid x-api-key"}}',
      ),
  },
  'Two tickets have a mistyped host': {
    tickets: 2,
    end: (job) =>
      fail(
        job,
        "fatal: unable to access 'https://git.acme.example/lib/': Could not resolve host: git.acme.example",
      ),
  },
  'A log quotes a far reset': {
    tickets: 1,
    end: (job) => fail(job, `Claude AI usage limit reached|${(job.run.createdAt + 12 * DAY) / SECOND}`),
  },
  'A worker defers for 7 days': {
    tickets: 1,
    end: async (job) => {
      await step(job, { command: 'report', outcome: 'deferred', 'retry-after': '7d' });
      await job.finish();
    },
  },
};

/** Healthy tickets fail just before the alarm, and again when the waits between its probes have grown. */
const SECOND_WAVE = 9 * HOUR;
/** Each healthy ticket of a wave lacks its own module, so that no canary holds the others back. */
const MODULES = ['cart', 'tax', 'stock'];

interface Outcome {
  isBelieved: boolean;
  /** From the push that mends a healthy ticket to its retry, or to the story's end after a day. */
  waitMs: number;
  wasted: number;
}

export async function playFalseAlarm(box: Sandbox, alarm: Alarm): Promise<Outcome> {
  const { actions, clock, git } = box.hub;
  const start = clock.now;
  const secondWave = SCHEDULE.find((at) => at >= SECOND_WAVE)!;
  /** The healthy tickets that wait, and since when. */
  const waiting = new Map<number, number>();
  const waits: number[] = [];
  let isBelieved = false;

  async function work(ticket: number, end: Alarm['end']): Promise<void> {
    const { job } = await claim(box, ticket);
    clock.advance(MINUTE);
    await end(job);
  }

  async function failAndMend(): Promise<void> {
    const healthy = MODULES.map(() => queueTicket(box, 'A healthy ticket'));
    for (const [place, ticket] of healthy.entries())
      await work(ticket, (job) => fail(job, `Error: Cannot find module '${MODULES[place]}'`));
    git.push();
    for (const ticket of healthy) waiting.set(ticket, clock.now);
  }

  await failAndMend();
  for (let count = 0; count < alarm.tickets; count++) await work(queueTicket(box, 'A ticket'), alarm.end);
  for (const at of SCHEDULE) {
    if (at === secondWave) await failAndMend();
    if (at > secondWave && waiting.size === 0) break;
    clock.advance(Math.max(0, start + at - clock.now));
    const { code, stdout, outputs } = await box.sweep(SETTINGS);
    if (code !== 0) throw new Error(`The sweep failed:\n${stdout}`);
    isBelieved ||= Boolean(outputs.incident);
    for (const { inputs, createdAt } of actions.dispatched.filter(({ status }) => status === 'queued')) {
      const ticket = Number(inputs.ticket);
      const since = waiting.get(ticket);
      if (since !== undefined) waits.push(createdAt - since);
      await work(ticket, waiting.delete(ticket) ? (job) => succeed(box, job, ticket) : alarm.end);
    }
  }
  return {
    isBelieved,
    waitMs: Math.max(...waits, ...[...waiting.values()].map((since) => clock.now - since)),
    wasted: actions.dispatched.filter(({ conclusion }) => conclusion === 'failure').length,
  };
}
