/** The two workflows of a README, set up for an App's token. */
import { parse } from 'yaml';
import type { Permissions } from '../../github/model.js';
import type { Inputs } from '../../runner/job.js';
import type { Step, Workflow } from '../../runner/workflow.js';

export const APP = 'shop-agent[bot]';

export interface Workflows {
  worker: Workflow;
  /** The script of the worker's step that runs the agent. */
  agentStep: string;
  /** Otherwise the agent must push and open the pull request itself. */
  publishes: boolean;
  sweep: { inputs: Inputs; permissions?: Permissions };
}

/** `publish` gets the secret `APP_TOKEN`, so that CI starts without approval, and the others trust that App. */
export function workflowsOf(readme: string): Workflows {
  const workflows = [...readme.matchAll(/```yaml\n([^]*?)```/g)].map(([, text]) => parse(text!) as Workflow);
  const [worker, sweep] = ['work', 'sweep'].map((job) => workflows.find(({ jobs }) => jobs?.[job])!);
  const { steps } = worker!.jobs.work!;
  const inputsOf = (command: string): Step['with'] =>
    steps.find((step) => step.with?.command === command)?.with;
  const trust = { 'trusted-actors': APP };
  Object.assign(inputsOf('claim')!, trust);
  Object.assign(inputsOf('publish') ?? {}, { token: '${{ secrets.APP_TOKEN }}' });

  const inputs = { ...(sweep!.jobs.sweep!.steps[0]!.with as Inputs), ...trust, 'dry-run': false };
  return {
    worker: worker!,
    agentStep: steps.find(({ run }) => run?.startsWith('./agent'))!.run!,
    publishes: inputsOf('publish') !== undefined,
    sweep: { inputs, permissions: sweep!.permissions },
  };
}
