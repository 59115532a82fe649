import { mapValues } from 'es-toolkit';
import { ACTIONS_BOT } from '../policy/rules.js';
import { Partly, type Scope, Unknown, valueOf } from './expression.js';
import type { Part, Workflow } from './workflow.js';

export interface Repository {
  repository: string;
  defaultBranch: string;
}

/** A workflow, in its repository. */
interface Installed {
  workflow: Workflow;
  home: Repository;
}

/** Whose token a step uses: the job's own, an App's, or one that the file does not explain. */
export type Token = 'default' | 'app' | 'other';

const JOB_TOKEN = 'the default token';

/** What is true of every run in the repository. */
export function anyEvent(home: Repository): Scope {
  return scopeOf(home, { event: new Partly({ repository: payloadOf(home) }) });
}

function scopeOf({ repository }: Repository, github: object): Scope {
  const common = { repository, repository_owner: repository.split('/')[0], token: JOB_TOKEN };
  return { secrets: new Partly({ github_token: JOB_TOKEN }), github: new Partly({ ...common, ...github }) };
}

function payloadOf({ repository, defaultBranch }: Repository): Partly {
  const [login, name] = repository.split('/');
  const owner = new Partly({ login });
  return new Partly({ full_name: repository, name, owner, default_branch: defaultBranch });
}

/** A sweep's dispatch of the worker. */
export function dispatched(worker: Installed, token: Token, ticket: number): Scope {
  const { workflow, home } = worker;
  const inputs: Scope = {};
  for (const input of workflow.inputsOf('workflow_dispatch'))
    inputs[input.key] = inputValue(input, input.get('default'), {});
  inputs[workflow.ticketInput ?? 'ticket'] = String(ticket);
  // The payload has every input as a string.
  const strings = mapValues(inputs, (value) => (typeof value === 'boolean' ? String(value) : value));
  const payload = { inputs: strings, ref: `refs/heads/${home.defaultBranch}` };
  return { inputs, ...eventOf('workflow_dispatch', payload, worker, token, String(ticket)) };
}

/** The last of these labels was just added to an issue that has the others. */
export function labelled(worker: Installed, token: Token, names: string[], ticket = 12): Scope {
  const labels = names.map((name) => new Partly({ name }));
  const issue = new Partly({ number: ticket, state: 'open', labels, pull_request: null });
  const payload = { action: 'labeled', label: labels.at(-1), issue };
  // Each label on each ticket starts a run of its own.
  const run = `${ticket}0${names.length}`;
  return { inputs: {}, ...eventOf('issues', payload, worker, token, run) };
}

/** What a declared input holds when it is given this. */
export function inputValue(input: Part, given: Part | undefined, scope: Scope): unknown {
  const type = input.get('type')?.text ?? 'string';
  if (!given) return type === 'string' ? '' : type === 'boolean' ? false : new Unknown();
  if (given.text.includes('${{')) return valueOf(given.text, scope);
  if (type === 'number') return new Unknown();
  return type === 'boolean' ? given.text === 'true' : given.text;
}

function eventOf(name: string, payload: object, worker: Installed, token: Token, run: string): Scope {
  const { workflow, home } = worker;
  const actor = token === 'default' ? ACTIONS_BOT : new Unknown();
  const unknown = new Partly();
  return scopeOf(home, {
    event_name: name,
    event: {
      repository: payloadOf(home),
      sender: new Partly({ login: actor, type: token === 'other' ? new Unknown() : 'Bot' }),
      organization: unknown,
      enterprise: unknown,
      installation: unknown,
      workflow: unknown,
      ...payload,
    },
    actor,
    triggering_actor: actor,
    workflow: workflow.get('name')?.text ?? workflow.file,
    ref: `refs/heads/${home.defaultBranch}`,
    ref_name: home.defaultBranch,
    ref_type: 'branch',
    head_ref: '',
    base_ref: '',
    run_id: run,
    run_number: run,
    run_attempt: '1',
  });
}
