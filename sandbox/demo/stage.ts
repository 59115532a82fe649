import { styleText } from 'node:util';
import type { Inputs, Job } from '../runner/job.js';
import type { Sandbox, SweepResult } from '../sandbox.js';

const SETTINGS = { 'worker-workflow': 'agent.yml', notify: '@acme/leads' };

/** Plays the parts of the demo, and tells what the action really said. */
export class Stage {
  last?: SweepResult;

  constructor(readonly box: Sandbox) {}

  chapter(title: string): void {
    console.log(`\n${styleText('bold', title)}`);
  }

  say(line: string): void {
    console.log(`  ${line}`);
  }

  ticket(title: string, body = ''): number {
    const number = this.box.hub.tracker.openIssue({ title, body });
    this.box.hub.tracker.label(number, 'orion');
    return number;
  }

  /** A worker's job that has claimed the ticket: the dispatched run, if there is one. */
  async worker(ticket: number): Promise<Job> {
    const { dispatched } = this.box.hub.actions;
    const run = dispatched.find(({ inputs, status }) => inputs.ticket === `${ticket}` && status === 'queued');
    const job = run ? this.box.job(run) : this.box.job({}, { payload: { issue: { number: ticket } } });
    await this.step(job, { command: 'claim' });
    return job;
  }

  async step(job: Job, inputs: Inputs): Promise<void> {
    const { code, stdout } = await job.step(inputs);
    if (code !== 0) throw new Error(`${inputs.command} failed:\n${stdout}`);
  }

  async fail(ticket: number, reason: string): Promise<void> {
    const job = await this.worker(ticket);
    await this.step(job, { command: 'report', outcome: 'failed', reason });
    job.end();
    this.say(`#${ticket} fails: ${reason}`);
  }

  push(message: string): void {
    this.box.hub.git.push('main', { message });
    this.say(`"${message}" lands on main.`);
  }

  /** Runs a sweep, and stops the demo unless it decides what the story goes on to say. */
  async sweep(expected: Record<number, string>): Promise<void> {
    const result = (this.last = await this.box.sweep(SETTINGS));
    const acts = result.stdout
      .split('\n')
      .filter((line) => /^(Requeued|Redelivered|Held|Removed) /.test(line));
    for (const line of acts.length > 0 ? acts : ['Nothing to do.'])
      this.say(styleText('cyan', `sweep: ${line}`));
    for (const [number, reason] of Object.entries(expected)) {
      const found = result.report.tickets.find((ticket) => ticket.number === Number(number))?.decision.reason;
      if (found !== reason) throw new Error(`#${number} should be ${reason}, and is ${found}.`);
    }
  }
}
