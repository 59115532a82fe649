import { sortBy, uniqBy } from 'es-toolkit';
import type { HeadCheck } from '../../policy/facts.js';
import { quote } from '../../text/quotes.js';
import { timeOf } from '../graphql.js';
import { allNodes, type Page, PAGE_INFO } from '../paging.js';
import type { Scope } from '../scope.js';
import { commitPath, RED } from './checks.js';
import { plain } from '../../text/plain.js';

interface WorkflowRun {
  databaseId: number;
  runAttempt: number;
  event: string;
  createdAt: string;
  workflow: { databaseId: number; name: string };
}

/** A check run or a commit status. Only a check run has a suite. */
interface Context {
  name: string;
  isRequired: boolean;
  conclusion?: string | null;
  state?: string;
  completedAt?: string | null;
  createdAt?: string;
  url: string | null;
  summary: string | null;
  databaseId?: number;
  checkSuite?: { status: string; workflowRun: WorkflowRun | null };
}

export interface Head {
  number: number;
  headRefOid: string;
  statusCheckRollup: {
    contexts: Page<Context> & { checkRunCount: number; statusContextCount: number };
  } | null;
  /** A permission was missing for some of it. */
  rollupDenied: boolean;
}

/** Any App can set a check's link, so one that could pass for markup is left out. */
const LINK = /^https:\/\/[\w./%~+:=?&#,;-]+$/;

export function rollupField(pull: number, after: string): string {
  const required = `isRequired(pullRequestNumber: ${pull})`;
  return `contexts(first: 100, after: ${after}) { ${PAGE_INFO} checkRunCount statusContextCount nodes {
    ... on StatusContext { name: context state createdAt url: targetUrl summary: description ${required} }
    ... on CheckRun {
      name conclusion completedAt url: detailsUrl summary: title databaseId ${required}
      checkSuite { status workflowRun { databaseId runAttempt event createdAt workflow { databaseId name } } }
    }
  } }`;
}

/** The newest result of each check on a pull request's head, and the permissions that would show more. */
export async function checksOnHead(
  { number, headRefOid, statusCheckRollup: rollup, rollupDenied }: Head,
  { client }: Scope,
): Promise<{ checks: HeadCheck[]; contexts: Context[]; lacks: string[] }> {
  if (!rollup)
    return { checks: [], contexts: [], lacks: rollupDenied ? ['checks: read', 'statuses: read'] : [] };
  const path = (after: string) => [
    ...commitPath(headRefOid),
    'statusCheckRollup',
    rollupField(number, after),
  ];
  const contexts = await allNodes(client, rollup.contexts, path, 'FORBIDDEN');

  // A check that the token may not see is a hole in the list, with no word of its kind.
  const { checkRunCount, statusContextCount } = rollup.contexts;
  const lacks = [];
  if (checkRunCount > 0 && !contexts.some(({ checkSuite }) => checkSuite)) lacks.push('checks: read');
  if (statusContextCount > 0 && contexts.every(({ checkSuite }) => checkSuite)) lacks.push('statuses: read');

  // Superseded runs stay in the list. Ids tell the newest, since a queued check has no time.
  const newestFirst = sortBy(contexts, [({ databaseId = 0 }) => -databaseId]);
  const checks = uniqBy(newestFirst, identityOf).reverse().flatMap(headCheckOf);
  await quote(
    checks.flatMap((check) => [
      [check, 'name'],
      [check, 'workflow'],
      [check, 'summary', plain],
    ]),
    client.manners.token,
  );
  return { checks, contexts, lacks };
}

/** A workflow that runs on a push as well tests another commit there, so neither run supersedes the other. */
function identityOf({ name, checkSuite }: Context): string {
  const run = checkSuite?.workflowRun;
  return JSON.stringify([name, !checkSuite, run?.workflow.databaseId, run?.event === 'push']);
}

export function hasRunSince(contexts: Context[], workflow: number, at: number): boolean {
  return contexts.some(({ checkSuite }) => {
    const run = checkSuite?.workflowRun;
    return run?.workflow.databaseId === workflow && Date.parse(run.createdAt) >= at;
  });
}

function stateOf(result: string): HeadCheck['state'] | undefined {
  if (['CANCELLED', 'SKIPPED', 'STALE'].includes(result)) return undefined;
  if (RED.includes(result)) return 'red';
  return result === 'SUCCESS' || result === 'NEUTRAL' ? 'green' : 'unfinished';
}

function headCheckOf(context: Context): HeadCheck | [] {
  const { name, isRequired, url, summary, checkSuite } = context;
  const state = stateOf(context.conclusion ?? context.state ?? '');
  if (!state) return [];
  const run = checkSuite?.workflowRun ?? undefined;
  return {
    name,
    workflow: run?.workflow.name,
    required: isRequired,
    state,
    finishedAt: state === 'unfinished' ? undefined : timeOf(context.completedAt ?? context.createdAt),
    url: LINK.exec(url ?? '')?.[0],
    summary: summary || undefined,
    run: run && {
      id: String(run.databaseId),
      job: String(context.databaseId),
      attempt: run.runAttempt,
      createdAt: Date.parse(run.createdAt),
      testsMerge: run.event === 'pull_request',
      ended: checkSuite?.status === 'COMPLETED',
    },
  };
}
