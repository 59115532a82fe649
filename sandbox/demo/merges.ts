/** A flaky, a conflicting and a red pull request reach their merges, and a defect reaches a person. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { rivalOf } from '../bench/week/mix.js';
import { type Filed, Shop } from '../bench/week/shop.js';
import type { Ticket } from '../bench/week/tickets.js';
import { workflowsOf } from '../bench/week/workflows.js';
import { DAY } from '../github/clock.js';
import type { Change } from '../remote.js';
import { ROOT } from '../runner/job.js';
import type { SweepResult } from '../sandbox.js';
import type { Stage } from './stage.js';

/** Gives the job summary that has most to tell. */
export async function tellMerges(stage: Stage): Promise<string> {
  const team = new Team(stage);
  stage.chapter("Monday. The agent's job is green, and its pull request is not");
  const defect = await team.label({ kind: 'defect in CI', title: 'Split refunds across order lines' });
  await team.runAll();
  await team.sweepAndRunAll();
  team.push({ message: 'Update the news', files: { news: 'Monday' } });
  await team.sweepAndRunAll();
  await team.sweepAndRunAll();
  await team.sweepAndRunAll();
  stage.say('After the same error twice, the last retry waits up to a day for a sign of a fix.');

  stage.box.hub.clock.advance(DAY);
  stage.chapter('Tuesday. A last try at that one, and three more tickets');
  team.push({ message: 'Update the news', files: { news: 'Tuesday' } });
  await team.sweepAndRunAll();
  const flaky = await team.label({ kind: 'flaky', title: 'Export invoices as CSV' });
  const conflicting = await team.label({ kind: 'conflict', title: 'Search orders' });
  const red = await team.label({ kind: 'own bug', title: 'Let coupons expire', bug: 0 });
  await team.runAll();
  team.push(rivalOf(conflicting));
  await team.sweepAndRunAll();
  const { summary } = await team.sweepAndRunAll();
  for (const ticket of [flaky, conflicting, red]) team.merge(ticket);

  const { needsYou } = (await team.sweepAndRunAll()).report;
  if (needsYou.join() !== `${defect.number}`) throw new Error(`Only #${defect.number} should need a person.`);
  stage.say(
    `Three tickets are merged with no person but the reviewer. #${defect.number} is under NEEDS YOU.`,
  );
  return summary;
}

/** Does one thing at a time in the shop, and says what came of it. */
class Team {
  private readonly shop: Shop;

  constructor(private readonly stage: Stage) {
    const { box } = stage;
    const workflows = workflowsOf(readFileSync(join(ROOT, 'README.md'), 'utf8'));
    this.shop = new Shop(box, workflows, { wait: (ms) => box.hub.clock.advance(ms) });
  }

  async label(planned: Ticket): Promise<Filed> {
    const ticket = this.shop.open(planned);
    await this.shop.label(ticket);
    this.stage.say(
      `#${ticket.number} "${ticket.title}" is labelled, and the agent opens ${this.pullOf(ticket)}.`,
    );
    return ticket;
  }

  push(change: Change): void {
    this.stage.box.hub.git.check(this.shop.push(change), 'SUCCESS');
    this.stage.say(`"${change.message}" lands on main.`);
  }

  merge(ticket: Filed): void {
    this.shop.merge(this.shop.pullOf(ticket)!);
    this.stage.say(`The reviewer merges ${this.pullOf(ticket)}.`);
  }

  async sweepAndRunAll(): Promise<SweepResult> {
    const result = await this.shop.sweep('schedule');
    const acts = result.stdout.split('\n').filter((line) => /^(?!Updated)[A-Z][\w -]+ #\d+: /.test(line));
    for (const line of acts) this.stage.quoteSweep(line);
    await this.runAll();
    return result;
  }

  /** The workers that a sweep has woken, and then CI. */
  async runAll(): Promise<void> {
    const { shop, stage } = this;
    const { actions, pulls } = stage.box.hub;
    for (const run of actions.dispatched.filter(({ status }) => status === 'queued')) {
      if (!(await shop.runWorker(run))) throw new Error(`The worker failed:\n${run.log}`);
      stage.say(`The agent is told what went wrong, and pushes to ${this.pullOf(shop.ticketOf(run))}.`);
    }
    for (const number of pulls.dueForCi()) pulls.startCi(number);
    for (const [ticket, run] of shop.ciUnderWay()) {
      const log = await shop.runCi(ticket, run);
      const result = log ? `red: ${/^\w*Error.*/m.exec(log)![0]}` : 'green.';
      stage.say(`${run.attempt > 1 ? 'The re-run' : 'CI'} on ${this.pullOf(ticket)} is ${result}`);
    }
  }

  private pullOf(ticket: Filed): string {
    return `PR #${this.shop.pullOf(ticket)!.number}`;
  }
}
