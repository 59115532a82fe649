import { HOUR, MINUTE } from '../github/clock.js';
import { ACTIONS_BOT, ACTIONS_EMAIL } from '../github/model.js';
import type { Inputs } from '../runner/job.js';
import type { Sandbox } from '../sandbox.js';
import { Dice } from './dice.js';
import { flagsOf } from './fronts.js';
import { type Front, FRONTS, measure, Tally } from './meter.js';
import { Story } from './story.js';

export const COMMANDS = [
  'requeue',
  'claim',
  'heartbeat',
  'mark',
  'published',
  'report',
  'post step',
] as const;
export type CommandCase = (typeof COMMANDS)[number];

/** Takes one failed ticket after another through every command. */
export async function measureCommands(box: Sandbox, runs: number, seed: number): Promise<Tally<CommandCase>> {
  const tally = new Tally<CommandCase>();
  const dice = new Dice(seed);
  for (let round = 0; round < runs; round++) {
    box.hub.clock.advance(HOUR);
    for (const front of FRONTS) await attempt(box, front, failedTicket(box, dice), tally);

    const job = box.job({}, { payload: { issue: { number: failedTicket(box, dice) } } });
    await measure(box, () => job.step({ command: 'claim' }));
    job.fail('Run the tests');
    tally.add('post step', 'action', await measure(box, async () => (await job.finish())[0]!));
  }
  return tally;
}

function failedTicket({ hub }: Sandbox, dice: Dice): number {
  const { number } = new Story(hub, dice, true).queue().start().fail().chat(2);
  hub.git.push();
  hub.clock.advance(MINUTE);
  return number;
}

async function attempt(box: Sandbox, front: Front, ticket: number, tally: Tally<CommandCase>): Promise<void> {
  const { git, tracker } = box.hub;
  const job = box.job({ actor: 'starter[bot]' });
  const run = async (command: CommandCase, more: Inputs = {}): Promise<void> => {
    const inputs = { ticket, ...more };
    const named = command === 'requeue' ? [] : [`--run=bench-${ticket}`];
    const cost = await measure(box, () =>
      front === 'action'
        ? job.step({ command, ...inputs })
        : box.program([command, ...flagsOf(inputs), ...named]),
    );
    tally.add(command, front, cost);
  };

  const branch = `agent/${ticket}`;
  await run('requeue');
  await run('claim');
  await run('heartbeat');
  await run('mark', { branch });
  git.push(branch, { by: ACTIONS_BOT, author: ACTIONS_EMAIL });
  const pull = tracker.openPull({ head: branch, body: `Closes #${ticket}`, by: ACTIONS_BOT, draft: true });
  await run('published', { 'pull-request': pull });
  await run('report', { outcome: 'failed', reason: 'The tests failed.' });
  job.end('success');
}
