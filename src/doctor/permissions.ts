import { needsIdToken } from './agents.js';
import { type Finding, found, unchecked } from './finding.js';
import { commandOf, inputOf, mayRun, type Step, tokenOf } from './steps.js';
import type { Sweep } from './sweeps.js';
import type { Part } from './workflow.js';

type Permission = `${string}: ${'read' | 'write'}`;
/** What is lost without each permission. */
type Features = Record<Permission, string>;

const EVERY_COMMAND: Permission[] = ['issues: write', 'contents: read'];
const WORKER_COMMANDS = ['claim', 'heartbeat', 'report', 'mark', 'published'];
const PUBLISH: Permission[] = ['issues: write', 'contents: write', 'pull-requests: write'];

const SWEEP_FEATURES: Features = {
  'actions: read': 'no run is followed and no log is read',
  'pull-requests: read': 'no pull request is followed, or seen to close a ticket',
  'checks: read': 'failing checks on the base branch and on pull requests go unseen',
  'statuses: read': 'failing commit statuses go unseen',
};
const REMOVAL_FEATURES: Features = {
  'contents: write': 'branches that a crashed run left are only listed',
  'pull-requests: write': 'draft pull requests that a crashed run left stay open',
};
const FIXING_FEATURES: Features = {
  'actions: write': "a pull request's failed checks are not re-run",
};
const CLAIM_FEATURES: Features = {
  'actions: read': 'it can neither take over from a crashed run nor name the step that failed',
};

/** @param workerSteps only a worker that marks its branches can leave orphans */
export function checkSweepPermissions({ step, options }: Sweep, workerSteps: Step[]): Finding[] {
  if (!step) return [];
  const needed = [...EVERY_COMMAND, ...(options['worker-workflow'] ? (['actions: write'] as const) : [])];
  const acts = (setting: string): boolean => String(inputOf(step, setting)).toLowerCase() !== 'report';
  const marks = workerSteps.some((other) => ['mark', 'publish'].includes(commandOf(other) ?? ''));
  return checkToken(step, 'The sweep', needed, {
    ...SWEEP_FEATURES,
    ...(marks && acts('orphans') && REMOVAL_FEATURES),
    ...(acts('pull-requests') && FIXING_FEATURES),
  });
}

export function checkWorkerPermissions(steps: Step[]): Finding[] {
  return steps.filter(mayRun).flatMap((step) => {
    if (needsIdToken(step))
      return checkJob(step, 'claude-code-action with no github_token', ['id-token: write'], {});
    const command = commandOf(step) ?? '';
    if (command === 'publish') return checkToken(step, 'publish', PUBLISH, {});
    if (!WORKER_COMMANDS.includes(command)) return [];
    return checkToken(step, 'The worker', EVERY_COMMAND, command === 'claim' ? CLAIM_FEATURES : {});
  });
}

function checkToken(step: Step, who: string, needed: Permission[], features: Features): Finding[] {
  if (tokenOf(step) === 'default') return checkJob(step, who, needed, features);
  const message = `${who} has a token of its own, whose permissions the files do not show.`;
  const fix = `Check that it has ${needed.join(', ')}.`;
  return [unchecked('permission', step.part.get('with', 'token'), message, fix)];
}

function checkJob(step: Step, who: string, needed: Permission[], features: Features): Finding[] {
  const { permissions, job } = step;
  if (!permissions) {
    const message = `${who} has the repository's default permissions, which the files do not show.`;
    return [unchecked('permission', job, message, `Give the job permissions, with ${needed.join(', ')}.`)];
  }
  const lacks = (permission: string): boolean => !grants(permissions, permission);
  const add = (permission: string): string => `Add ${permission} to these permissions.`;
  return [
    ...needed.filter(lacks).map((one) => found('permission', permissions, `${who} lacks ${one}.`, add(one))),
    ...Object.entries(features)
      .filter(([one]) => lacks(one) && !needed.includes(one.replace('read', 'write') as Permission))
      .map(([one, loss]) => found('feature-off', permissions, `${who} lacks ${one}, so ${loss}.`, add(one))),
  ];
}

/** Once any permission is named, all the others are off. */
function grants(permissions: Part, permission: string): boolean {
  const [name = '', level] = permission.split(': ');
  const granted = permissions.text.replace(/-all$/, '') || permissions.get(name)?.text;
  return granted === 'write' || granted === level;
}
