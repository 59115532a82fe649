import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { put, push, remote } from './playing.js';
import { box, git, jobFor, queued, step, tracker } from './scenario.js';

/** A job for the ticket, in the shallow clone that actions/checkout leaves. */
export function cloned(number, options = {}) {
  const workspace = mkdtempSync(join(box.folder, 'workspace-'));
  const job = jobFor(number, { workspace, ...options });
  remote.checkout(workspace, { branch: 'main', commit: job.run.sha, depth: 1 });
  return Object.assign(job, {
    number,
    git: (...args) => remote.git(workspace, ...args),
    edit: (files) => Object.entries(files).forEach(([path, text]) => put(join(workspace, path), text)),
    publish: (inputs) => job.step({ command: 'publish', ...inputs }),
  });
}

/** That job once it has claimed the ticket, with the claim's outputs. */
export async function checkedOut(number = queued(), options = {}) {
  const job = cloned(number, options);
  const { outputs } = await step(job, { command: 'claim', checkout: true });
  return Object.assign(job, { claim: outputs });
}

/** A whole run that publishes these files. */
export async function publishedWith(files, number = queued()) {
  const job = await checkedOut(number);
  job.edit(files);
  const { outputs } = await step(job, { command: 'publish' });
  await job.finish();
  return { number, branch: outputs.branch, pull: Number(outputs['pull-request']) };
}

/** The base gets these files, and a person sends the ticket to the worker again. */
export function secondAttempt(number, files) {
  if (files) push('main', files);
  tracker.label(number, 'orion');
  return checkedOut(number);
}

export const errorOf = ({ commands }) => commands.find(({ name }) => name === 'error')?.message;

/** The commit that a failed publish has set aside. */
export const setAside = () => [...git.refs].find(([ref]) => ref.startsWith('refs/orion/unpublished/'))?.[1];

export const branches = () =>
  [...git.refs.keys()].flatMap((ref) => /^refs\/heads\/(.*)/.exec(ref)?.[1] ?? []).sort();
