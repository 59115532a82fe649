import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOUR, MINUTE } from '../github/clock.js';
import { ACTIONS_BOT, ACTIONS_EMAIL } from '../github/model.js';
import { type Inputs, ROOT } from '../runner/job.js';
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
  'status',
  'doctor',
] as const;
export type CommandCase = (typeof COMMANDS)[number];

/** `status` reads every ticket. The others must not depend on how many there are. */
export const FLAT_COMMANDS = COMMANDS.filter((name) => name !== 'status');

export const LONG_THREAD = 1000;

/** Gives `doctor` and `status` a real set-up to read. */
export function addWorkflows({ hub: { actions } }: Sandbox): void {
  const recipe = (name: string): string => readFileSync(join(ROOT, 'docs/recipes', name), 'utf8');
  actions.workflows.set('agent.yml', recipe('claude-agent.yml')).set('sweep.yml', recipe('sweep.yml'));
}

interface Plan {
  runs: number;
  seed: number;
  /** How many comments each ticket has. */
  comments: number;
}

/** Takes one failed ticket after another through every command. */
export async function measureCommands(
  box: Sandbox,
  { runs, seed, comments }: Plan,
): Promise<Tally<CommandCase>> {
  const tally = new Tally<CommandCase>();
  const dice = new Dice(seed);
  for (let round = 0; round < runs; round++) {
    box.hub.clock.advance(HOUR);
    for (const front of FRONTS) await attempt(box, front, failedTicket(box, dice, comments), tally);

    const job = box.job({}, { payload: { issue: { number: failedTicket(box, dice, comments) } } });
    await measure(box, () => job.step({ command: 'claim' }));
    job.fail('Run the tests');
    tally.add('post step', 'action', await measure(box, async () => (await job.finish())[0]!));
  }
  return tally;
}

function failedTicket({ hub }: Sandbox, dice: Dice, comments: number): number {
  const { number } = new Story(hub, dice, true).queue().start().fail().chat(comments);
  hub.git.push();
  hub.clock.advance(MINUTE);
  return number;
}

async function attempt(box: Sandbox, front: Front, ticket: number, tally: Tally<CommandCase>): Promise<void> {
  const { git, tracker } = box.hub;
  const job = box.job({ actor: 'starter[bot]' });
  const run = async (command: CommandCase, inputs: Inputs): Promise<void> => {
    const cost = await measure(box, () =>
      front === 'action' ? job.step({ command, ...inputs }) : box.program([command, ...flagsOf(inputs)]),
    );
    tally.add(command, front, cost);
  };
  const worker = { ticket, ...(front === 'program' && { run: `bench-${ticket}` }) };

  const branch = `agent/${ticket}`;
  await run('doctor', {});
  // It is a whole dry sweep, which takes too long to repeat.
  if (!tally.get('status', front)) await run('status', { ticket });
  await run('requeue', { ticket });
  await run('claim', worker);
  await run('heartbeat', worker);
  await run('mark', { ...worker, branch });
  git.push(branch, { by: ACTIONS_BOT, author: ACTIONS_EMAIL });
  const pull = tracker.openPull({ head: branch, body: `Closes #${ticket}`, by: ACTIONS_BOT, draft: true });
  await run('published', { ...worker, 'pull-request': pull });
  await run('report', { ...worker, outcome: 'failed', reason: 'The tests failed.' });
  job.end('success');
}
