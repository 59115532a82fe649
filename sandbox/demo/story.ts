import type { Report } from '../../src/report/json.js';
import { plural } from '../../src/report/text.js';
import { HOUR } from '../github/clock.js';
import { ACTIONS_BOT, ACTIONS_EMAIL } from '../github/model.js';
import { playOutage } from './outage.js';
import { type Stage, timeOfDay } from './stage.js';
import { claim, fail, queueTicket, step } from './worker.js';

const named = (tickets: number[]): string =>
  tickets.length > 5 ? plural(tickets.length, 'ticket') : tickets.map((ticket) => `#${ticket}`).join(', ');

function gistOf({ incident, redelivered }: Report): string {
  if (!incident) return `A run got through. Redelivered ${named(redelivered)}, with no retry spent.`;
  if (incident.probing !== undefined) return `Sent #${incident.probing} as the probe.`;
  return `${incident.cause} has stopped ${named(incident.tickets)}. No probe before ${timeOfDay(incident.nextProbeAt)}.`;
}

/** Gives the job summary as someone on call would find it, after the first probe. */
export async function tellOutage(stage: Stage): Promise<string> {
  stage.chapter(
    "1. The model provider is down until 12:00. The README's worker says only that a step failed",
  );
  let [summary, lastGist] = ['', ''];
  const { tickets, done, held, wasted } = await playOutage(stage.box, {}, (happening) => {
    if (happening.kind === 'push') return stage.say('An unrelated push lands on main, and frees nothing.');
    if (happening.kind !== 'sweep')
      return stage.say(
        `${happening.kind === 'done' ? 'The agent finishes' : 'The agent gets a 529 on'} ${named(happening.tickets)}.`,
      );
    const { report } = happening.result;
    if (report.incident?.probes === 1) summary ||= happening.result.summary;
    if (gistOf(report) !== lastGist) stage.quoteSweep((lastGist = gistOf(report)));
  });
  stage.say(
    `${done} of ${tickets} done, ${held} held for a person, ${plural(wasted, 'run')} spent on probes.`,
  );
  if (done !== tickets) throw new Error('Every ticket should be done.');
  return summary;
}

export async function tellOrdinaryDay(stage: Stage): Promise<void> {
  const { box } = stage;
  const { tracker, git, clock } = box.hub;
  stage.chapter('2. A real failure waits for the base to move, and its retry is told what went wrong');
  const rounding = queueTicket(box, 'Round totals per line, not per order');
  await fail((await claim(box, rounding)).job, "Error: Cannot find module 'decimal.js'");
  stage.say(`#${rounding} fails for want of a module.`);
  await stage.sweep({ [rounding]: 'base-unmoved' });
  git.push('main', { message: 'Add decimal.js' });
  stage.say('"Add decimal.js" lands on main.');
  await stage.sweep({ [rounding]: 'base-moved' });
  const { job: retry, context } = await claim(box, rounding);
  stage.say(`The agent's prompt gets ${/"reason": ".*"/.exec(context)![0]}`);

  stage.chapter('3. A dead run is redelivered, and the branch that one left behind is removed');
  retry.end();
  stage.say(`The runner of #${rounding} is lost before it can report.`);
  const [refunds, branch] = [queueTicket(box, 'E-mail a receipt for refunds'), 'agent/refund-receipts'];
  const { job } = await claim(box, refunds);
  await step(job, { command: 'mark', branch, author: ACTIONS_EMAIL });
  git.push(branch, { by: ACTIONS_BOT, author: ACTIONS_EMAIL });
  tracker.openPull({ head: branch, by: ACTIONS_BOT, draft: true, body: `Closes #${refunds}` });
  job.end();
  stage.say(`The run for #${refunds} marks and pushes ${branch}, opens a draft and dies.`);
  clock.advance(HOUR);
  await stage.sweep({ [rounding]: 'run-died', [refunds]: 'dead-publish' });
}
