import { parseDocument } from 'yaml';
import { GitHubError, SetupError, when } from '../errors.js';
import type { Options } from '../options/options.js';
import type { Rules } from '../policy/rules.js';
import { type Label, LABELS } from '../policy/ticket.js';
import type { Client, Reply } from './client.js';
import { fieldOf, inRepository, literal } from './graphql.js';

interface LabelNode {
  id: string;
  name: string;
}

/** What every command first learns about the repository. */
export interface Repository {
  id: string;
  name: string;
  url: string;
  defaultBranch: string;
  base: { name: string; tip: string };
  /** Our labels as the repository spells them, where they exist. */
  labels: Partial<Record<Label, LabelNode>>;
  self: { login: string; email: string };
  rules: Rules;
}

type Ref = { name: string; target: { oid: string } };
const REF = '{ name target { oid } }';

export function baseField({ 'base-branch': branch }: Options): string {
  return `base: ${branch === undefined ? 'defaultBranchRef' : `ref(qualifiedName: ${literal(`refs/heads/${branch}`)})`} ${REF}`;
}

export function baseOf(reply: Reply<unknown>, options: Options): Repository['base'] {
  const ref = needing('contents: read', () => fieldOf<Ref>(reply, ['repository', 'base']));
  if (ref) return { name: ref.name, tip: ref.target.oid };
  const branch = options['base-branch'];
  throw new SetupError(
    `${options.repository} has no ${branch ? `branch ${branch}. Check base-branch.` : 'commits yet.'}`,
  );
}

/** For the permissions without which nothing works. */
export function needing<T>(permission: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    return when('denied', (): never => {
      throw new SetupError(`The token lacks ${permission}. Add it under permissions.`);
    })(error);
  }
}

/** Reads the repository, and in the same request any `more` fields of it. */
export async function readRepository(
  client: Client,
  options: Options,
  more = '',
  fragments = '',
): Promise<{ repository: Repository; reply: Reply<unknown> }> {
  const workflow = options['worker-workflow'];
  const wakes = workflow !== undefined && (options.command === 'sweep' || options.command === 'requeue');
  // The search finds a label in any letter case. The exact name finds one that the search stumbles on.
  const labelFields = LABELS.map((label, index) => {
    const name = literal(options.labels[label]);
    return `named${index}: label(name: ${name}) { id name } like${index}: labels(query: ${name}, first: 100) { nodes { id name } }`;
  });
  const fields = [
    `id nameWithOwner url defaultBranchRef { name } ${more} ${baseField(options)}`,
    ...labelFields,
    wakes
      ? `worker: object(expression: ${literal(`HEAD:.github/workflows/${workflow}`)}) { ... on Blob { text } }`
      : '',
  ];
  const reply = await client.query<{ repository: unknown }>(
    inRepository(fields.join(' '), 'viewer { login databaseId }', fragments),
  );
  if (!reply.data.repository && !needing('contents: read', () => fieldOf(reply, ['repository']))) {
    throw new SetupError(
      `The token cannot see a repository ${options.repository}. Check repository and token.`,
    );
  }
  const field = <T>(name: string): T | null =>
    needing('issues: write', () => fieldOf<T>(reply, ['repository', name]));

  const base = baseOf(reply, options);
  if (wakes) checkWorker(workflow, field('worker'));
  const viewer = fieldOf<{ login: string; databaseId: number }>(reply, ['viewer']);
  if (!viewer) throw new GitHubError('outage', 'GitHub did not say whose token this is.');
  const self = {
    login: viewer.login.toLowerCase(),
    email: `${viewer.databaseId}+${viewer.login}@users.noreply.github.com`,
  };

  const labels: Repository['labels'] = {};
  LABELS.forEach((label, index) => {
    const wanted = options.labels[label].toLowerCase();
    const found = [
      field<LabelNode>(`named${index}`),
      ...(field<{ nodes: LabelNode[] }>(`like${index}`)?.nodes ?? []),
    ];
    labels[label] = found.find((node) => node?.name.toLowerCase() === wanted) ?? undefined;
  });

  const repository: Repository = {
    id: field<string>('id')!,
    name: field<string>('nameWithOwner')!,
    url: field<string>('url')!,
    defaultBranch: field<Ref>('defaultBranchRef')?.name ?? base.name,
    base,
    labels,
    self,
    rules: rulesOf(options, self.login),
  };
  return { repository, reply };
}

/** Found out before a retry is spent on a worker that cannot be woken. */
function checkWorker(workflow: string, file: { text?: string | null } | null): void {
  if (!file)
    throw new SetupError(`worker-workflow: the default branch has no .github/workflows/${workflow}.`);
  if (file.text && !parseDocument(file.text).hasIn(['on', 'workflow_dispatch', 'inputs', 'ticket'])) {
    throw new SetupError(
      `worker-workflow: ${workflow} needs a workflow_dispatch trigger with an input named ticket.`,
    );
  }
}

export function rulesOf(options: Options, self: string): Rules {
  const trusted = [self, 'github-actions[bot]', ...(options['trusted-actors'] ?? [])].map((login) =>
    login.toLowerCase(),
  );
  return {
    maxRetries: options['max-retries'],
    maxEvictions: options['max-evictions'],
    maxRedeliveries: options['max-redeliveries'],
    maxInFlight: options['max-in-flight'],
    maxHoldMs: options['max-hold'],
    stallTimeoutMs: options['stall-timeout'],
    orphanAgeMs: options['orphan-age'],
    lastRetryWaitMs: options['last-retry-wait'],
    orphans: options.orphans,
    workerWorkflow: options['worker-workflow'],
    trusted: [...new Set(trusted)].sort(),
  };
}
