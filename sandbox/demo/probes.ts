import type { Report } from '../../src/report/json.js';
import { plural } from '../../src/report/text.js';
import { playOutage } from './outage.js';
import { type Stage, timeOfDay } from './stage.js';

const named = (tickets: number[]): string =>
  tickets.length > 5 ? plural(tickets.length, 'ticket') : tickets.map((ticket) => `#${ticket}`).join(', ');

function gistOf({ incident, redelivered }: Report): string {
  if (!incident) return `A run got through. Redelivered ${named(redelivered)}, with no retry spent.`;
  if (incident.probing !== undefined) return `Sent #${incident.probing} as the probe.`;
  return `${incident.cause} has stopped ${named(incident.tickets)}. No probe before ${timeOfDay(incident.nextProbeAt)}.`;
}

/** Gives the job summary as someone on call would find it, after the first probe. */
export async function tellOutage(stage: Stage): Promise<string> {
  stage.chapter("The model provider is down until 12:00. The README's worker says only that a step failed");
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
