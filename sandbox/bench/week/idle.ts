import { step } from '../../demo/worker.js';
import { MINUTE } from '../../github/clock.js';
import { ACTIONS_EMAIL } from '../../github/model.js';
import type { Driver, Sandbox } from '../../sandbox.js';
import { type Cost, measure } from '../meter.js';
import { APP, type Workflows } from './workflows.js';

export const IN_REVIEW = 100;

/** What a sweep costs while green pull requests wait for their reviewer. */
export async function idleSweeps(
  box: Sandbox,
  { sweep: { inputs, permissions } }: Workflows,
  driver: Driver,
): Promise<Record<string, Cost>> {
  const { clock, git } = box.hub;
  // Only the sweeps are measured, so the workers are spared their processes.
  box.driver = 'in-process';
  for (let count = 0; count < IN_REVIEW; count++) await publishGreen(box);
  box.driver = driver;

  const sweep = async () => {
    clock.advance(30 * MINUTE);
    const result = await box.sweep(inputs, { permissions });
    if (result.report.tickets.length !== IN_REVIEW) throw new Error('The sweep has lost sight of tickets.');
    return result;
  };
  // The first has no ledger, and the second reads what the first wrote.
  for (let count = 0; count < 2; count++) await sweep();
  const still = await measure(box, sweep);
  git.check(git.push(), 'SUCCESS');
  return { 'Nothing has changed': still, 'The base has moved': await measure(box, sweep) };
}

async function publishGreen(box: Sandbox): Promise<void> {
  const { clock, tracker, git, pulls } = box.hub;
  clock.advance(5 * MINUTE);
  const number = tracker.openIssue();
  tracker.label(number, 'orion');
  const [job, branch] = [box.job({}, { payload: { issue: { number } } }), `orion/${number}`];
  await step(job, { command: 'claim' });
  await step(job, { command: 'mark', branch, author: ACTIONS_EMAIL });
  git.push(branch, { by: APP, author: ACTIONS_EMAIL });
  const pull = tracker.openPull({ head: branch, body: `Closes #${number}.`, draft: true, by: APP });
  await step(job, { command: 'published', 'pull-request': pull });
  await job.finish();
  pulls.endCi(pulls.startCi(pull));
}
