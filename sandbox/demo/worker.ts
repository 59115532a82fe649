import type { Hub } from '../github/hub.js';
import type { Inputs, Job } from '../runner/job.js';
import type { Sandbox } from '../sandbox.js';

export function queueTicket({ hub: { tracker } }: { hub: Hub }, title: string): number {
  const number = tracker.openIssue({ title });
  tracker.label(number, 'orion');
  return number;
}

/** Runs a step that must succeed. */
export async function step(job: Job, inputs: Inputs): Promise<Record<string, string>> {
  const { code, stdout, outputs } = await job.step(inputs);
  if (code !== 0) throw new Error(`${inputs.command} failed:\n${stdout}`);
  return outputs;
}

/** The first step of the README's worker, in the run that was dispatched for the ticket or that its label started. */
export async function claim(
  box: Sandbox,
  ticket: number,
  { hub = box.hub, inputs = {} }: { hub?: Hub; inputs?: Inputs } = {},
): Promise<{ job: Job; context: string }> {
  const { actions } = hub;
  const run = actions.dispatched.find((run) => run.inputs.ticket === `${ticket}` && run.status === 'queued');
  const payload = run ? undefined : { issue: { number: ticket } };
  const job = box.job(run ?? actions.start(), { payload, env: { GITHUB_REPOSITORY: hub.name } });
  job.token.reach = [hub];
  const { context = '' } = await step(job, { command: 'claim', ...inputs });
  return { job, context };
}

/** The rest of that job: the agent prints this and exits with 1, and the post step reports. */
export async function fail(job: Job, output: string): Promise<void> {
  job.fail('Run ./agent', output);
  await job.finish();
}

/** Or the agent opens a pull request. */
export async function succeed({ hub: { tracker } }: { hub: Hub }, job: Job, ticket: number): Promise<void> {
  tracker.openPull({ head: `agent/${ticket}`, by: 'agent[bot]', body: `Closes #${ticket}` });
  await job.finish();
}
