import { groupBy } from 'es-toolkit';
import type { CheckResult } from '../../policy/facts.js';
import { HOUR_MS } from '../../policy/time.js';
import { masked, quote } from '../../text/quotes.js';
import { mayBeTooHeavy } from '../batches.js';
import type { Reply } from '../client.js';
import { errorsAt, isDenial, literal, nodeOf } from '../graphql.js';
import { type Page, PAGE_INFO, visitNodes } from '../paging.js';
import type { Scope } from '../scope.js';

interface Suite {
  status: string;
  conclusion: string | null;
  createdAt: string;
  app: { slug: string } | null;
  branch: { name: string } | null;
  workflowRun: { event: string; workflow: { name: string }; file: { path: string } | null } | null;
  checkRuns?: { nodes: ({ name: string; conclusion: string | null } | null)[] } | null;
}

interface CommitNode {
  oid: string;
  parents: { nodes: { oid: string }[] };
  checkSuites: Page<Suite> | null;
  status: { contexts: { context: string; state: string }[] } | null;
}

type History = { commits: Map<string, CommitNode>; whole: boolean; answered: number };

/** `result` is `null` while it runs. */
type Check = { name: string; result: string | null };

export const RED = ['FAILURE', 'TIMED_OUT', 'STARTUP_FAILURE', 'ERROR'];
const DEPTH = 20;
const MOST_LISTED = 3 * DEPTH;

/** The fields that lead from the repository to a commit. */
export const commitPath = (sha: string): string[] => [`object(oid: ${literal(sha)})`, '... on Commit'];

/** The results of the checks on the base's own recent commits, newest commit first. */
export async function readChecks(tip: string, scope: Scope): Promise<CheckResult[]> {
  const { baseChecks } = scope.setup;
  const named = baseChecks?.map((name) => name.toLowerCase());
  const results: CheckResult[] = [];
  const names = new Set<string>();
  let [next, walked, listed, size] = [tip, 0, 0, DEPTH];
  // The history also lists the commits of merged branches, which were never the base's tip and can fill a page.
  while (next && walked < DEPTH && listed < (results.length > 0 ? DEPTH : MOST_LISTED)) {
    const { commits, answered } = await readHistory(next, size, named !== undefined, scope);
    size = answered;
    listed += size;
    for (let node; (node = commits.get(next)); next = node.parents.nodes[0]?.oid ?? '') {
      walked++;
      await readOtherSuites(node, size, named !== undefined, scope);
      for (const name of namesOn(node)) names.add(name);
      results.push(...resultsOn(node.oid, checksOf(node, named, scope)));
    }
  }
  const { token } = scope.client.manners;
  const lower = new Set([...names].map((name) => name.toLowerCase()));
  const unmatched = baseChecks?.filter((name) => !lower.has(name.toLowerCase())) ?? [];
  if (unmatched.length > 0) {
    const shown = await masked([...names].sort(), token);
    const there = shown.length > 0 ? `There are: ${shown.join(', ')}.` : 'It has none.';
    scope.problems.warn(`base-checks: no check on the base is called ${unmatched.join(' or ')}. ${there}`);
  }
  await quote(
    results.map((result) => [result, 'name']),
    token,
  );
  return results;
}

export async function readCheckNames(scope: Scope): Promise<string[] | undefined> {
  const { commits, whole } = await readHistory(scope.repository.base.tip, DEPTH, true, scope);
  const names = [...new Set([...commits.values()].flatMap(namesOn))];
  return whole ? masked(names, scope.client.manners.token) : undefined;
}

function namesOn({ status, checkSuites }: CommitNode): string[] {
  const ofSuite = (suite: Suite | null) => [
    suite?.workflowRun?.workflow.name,
    ...(suite?.checkRuns?.nodes ?? []).map((run) => run?.name),
  ];
  const names = [
    ...(status?.contexts ?? []).map(({ context }) => context),
    ...(checkSuites?.nodes ?? []).flatMap(ofSuite),
  ];
  return names.filter((name) => name !== undefined);
}

/** A check that was cancelled or skipped, or is still running, says nothing. Of several with one name, red wins. */
function resultsOn(sha: string, checks: Check[]): CheckResult[] {
  const finished = checks.filter(({ result }) => result === 'SUCCESS' || RED.includes(result ?? ''));
  return Object.entries(groupBy(finished, ({ name }) => name)).map(([name, alike]) => ({
    name,
    sha,
    red: alike.some(({ result }) => result !== 'SUCCESS'),
  }));
}

/** A query for fewer commits asks for fewer suites of each too. */
function suitesField(size: number, withRuns: boolean, after = 'null'): string {
  const runs = 'checkRuns(first: 100, filterBy: { checkType: LATEST }) { nodes { name conclusion } }';
  return `checkSuites(first: ${(100 * size) / DEPTH}, after: ${after}) { ${PAGE_INFO} nodes {
    status conclusion createdAt app { slug } branch { name }
    workflowRun { event workflow { name } file { path } } ${withRuns ? runs : ''}
  } }`;
}

/** Each run of a schedule adds a suite to the tip. Once those come an hour after the push's own, only `base-checks` can want more. */
async function readOtherSuites(
  { oid, checkSuites }: CommitNode,
  size: number,
  withRuns: boolean,
  scope: Scope,
): Promise<void> {
  if (!checkSuites?.pageInfo.hasNextPage) return;
  const pushed = checkSuites.nodes.findLast((suite) => suite && isOfThePush(suite, scope));
  const sincePush =
    Date.parse(checkSuites.nodes.at(-1)?.createdAt ?? '') - Date.parse(pushed?.createdAt ?? '');
  if (!withRuns && sincePush > HOUR_MS) return;
  const path = (after: string) => [...commitPath(oid), suitesField(size, withRuns, after)];
  await visitNodes(
    scope.client,
    { ...checkSuites, nodes: [] },
    path,
    (suite) => checkSuites.nodes.push(suite),
    'FORBIDDEN',
  );
}

/** Reads `size` commits from the tip back, or half as many each time that GitHub gives up. */
async function readHistory(tip: string, size: number, withRuns: boolean, scope: Scope): Promise<History> {
  const inRepository = `tip: object(oid: ${literal(tip)}) { ... on Commit { history(first: ${size}) { nodes {
    oid parents(first: 1) { nodes { oid } } status { contexts { context state } } ${suitesField(size, withRuns)}
  } } } }`;
  try {
    return { ...historyIn(await scope.client.queryAbout(size, { inRepository }), scope), answered: size };
  } catch (error) {
    if (size === 1 || !mayBeTooHeavy(error)) throw error;
    return readHistory(tip, Math.floor(size / 2), withRuns, scope);
  }
}

function historyIn(reply: Reply, { problems }: Scope): Omit<History, 'answered'> {
  // A private App is hidden whatever the token's permissions, and its checks are not.
  const denials = errorsAt(reply, 'repository', 'tip').filter(
    (error) => isDenial(error) && !error.path?.includes('app'),
  );
  for (const { path } of denials) {
    const permission = path?.includes('workflowRun')
      ? 'actions'
      : path?.includes('checkSuites')
        ? 'checks'
        : 'statuses';
    problems.lacks(`${permission}: read`, 'a red base may go unseen');
  }
  const found = nodeOf<{ history: { nodes: CommitNode[] } }>(reply, ['repository', 'tip'], 'FORBIDDEN');
  return {
    commits: new Map(found?.history.nodes.map((node) => [node.oid, node])),
    whole: denials.length === 0,
  };
}

function checksOf(node: CommitNode, named: string[] | undefined, scope: Scope): Check[] {
  const wanted = (name: string | undefined): boolean => named?.includes(name?.toLowerCase() ?? '') ?? true;
  const statuses = (node.status?.contexts ?? []).map(({ context, state }) => ({
    name: context,
    result: state,
  }));
  const suites = (node.checkSuites?.nodes ?? []).flatMap((suite): Check[] => {
    if (!suite) return [];
    const workflow = suite.workflowRun?.workflow.name;
    if (named ? wanted(workflow) : isOfThePush(suite, scope)) {
      const name = workflow ?? suite.app?.slug ?? 'a private app';
      return [{ name, result: suite.status === 'COMPLETED' ? suite.conclusion : null }];
    }
    return (suite.checkRuns?.nodes ?? []).flatMap((run) =>
      run && wanted(run.name) ? [{ name: run.name, result: run.conclusion }] : [],
    );
  });
  return [...statuses.filter(({ name }) => wanted(name)), ...suites];
}

/** Runs that an issue, a schedule or a dispatch started hang their checks on the tip as well. */
function isOfThePush({ app, branch, workflowRun }: Suite, { repository, setup }: Scope): boolean {
  if (branch?.name !== repository.base.name) return false;
  if (app?.slug !== 'github-actions') return true;
  const ours = [setup.ownWorkflow, `.github/workflows/${setup.workerWorkflow}`];
  return workflowRun?.event === 'push' && !ours.includes(workflowRun.file?.path ?? '');
}
