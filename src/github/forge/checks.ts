import { grouped } from '../../lists.js';
import type { CheckResult } from '../../policy/facts.js';
import { masked, quote } from '../../text/quotes.js';
import { errorsAt, literal, nodeOf } from '../graphql.js';
import type { Scope } from '../scope.js';
import { askTogether } from '../sharing.js';

interface Suite {
  status: string;
  conclusion: string | null;
  updatedAt: string;
  app: { slug: string } | null;
  branch: { name: string } | null;
  workflowRun: { event: string; workflow: { name: string }; file: { path: string } | null } | null;
  checkRuns?: {
    nodes: ({ name: string; conclusion: string | null; completedAt: string | null } | null)[];
  } | null;
}

interface CommitNode {
  oid: string;
  parents: { nodes: { oid: string }[] };
  checkSuites: { nodes: (Suite | null)[] } | null;
  status: { contexts: { context: string; state: string; createdAt: string }[] } | null;
}

/** `result` is `null` while it runs. */
type Check = { name: string; result: string | null; at: string | null };

export const RED = ['FAILURE', 'TIMED_OUT', 'STARTUP_FAILURE', 'ERROR'];
const DEPTH = 20;
const MOST_READS = 3;

/** The fields that lead from the repository to a commit. */
export const commitPath = (sha: string): string[] => [`object(oid: ${literal(sha)})`, '... on Commit'];

/** The results of the checks on the base's own recent commits, newest commit first. */
export async function readChecks(tip: string, scope: Scope): Promise<CheckResult[]> {
  const { baseChecks } = scope.setup;
  const named = baseChecks?.map((name) => name.toLowerCase());
  const results: CheckResult[] = [];
  const names = new Set<string>();
  let [next, walked] = [tip, 0];
  // The history also lists the commits of merged branches, which were never the base's tip and can fill a page.
  for (let reads = 0; next && results.length === 0 && walked < DEPTH && reads < MOST_READS; reads++) {
    const { commits } = await readHistory(next, named !== undefined, scope);
    for (let node; (node = commits.get(next)); next = node.parents.nodes[0]?.oid ?? '') {
      walked++;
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
  const { commits, whole } = await readHistory(scope.repository.base.tip, true, scope);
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
  return [...grouped(finished, ({ name }) => name)].map(([name, alike]) => ({
    name,
    sha,
    red: alike.some(({ result }) => result !== 'SUCCESS'),
    finishedAt: Math.max(...alike.map(({ at }) => Date.parse(at ?? '') || 0)),
  }));
}

async function readHistory(
  tip: string,
  withRuns: boolean,
  { client, problems }: Scope,
): Promise<{ commits: Map<string, CommitNode>; whole: boolean }> {
  const runs = withRuns
    ? 'checkRuns(first: 100, filterBy: { checkType: LATEST }) { nodes { name conclusion completedAt } }'
    : '';
  const inRepository = `tip: object(oid: ${literal(tip)}) { ... on Commit { history(first: ${DEPTH}) { nodes {
      oid parents(first: 1) { nodes { oid } }
      status { contexts { context state createdAt } }
      checkSuites(first: 50) { nodes {
        status conclusion updatedAt app { slug } branch { name } workflowRun { event workflow { name } file { path } } ${runs}
      } }
    } } } }`;
  const reply =
    (await askTogether({ inRepository, kind: 'checks', load: 0 }, client)) ??
    (await client.query({ inRepository }));
  // A private App is hidden whatever the token's permissions, and its checks are not.
  const denials = errorsAt(reply, 'repository', 'tip').filter(
    ({ type, path }) => type === 'FORBIDDEN' && !path?.includes('app'),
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
  const statuses = (node.status?.contexts ?? []).map(({ context, state, createdAt }) => ({
    name: context,
    result: state,
    at: createdAt,
  }));
  const suites = (node.checkSuites?.nodes ?? []).flatMap((suite): Check[] => {
    if (!suite) return [];
    const workflow = suite.workflowRun?.workflow.name;
    if (named ? wanted(workflow) : isOfThePush(suite, scope)) {
      const name = workflow ?? suite.app?.slug ?? 'a private app';
      return [{ name, result: suite.status === 'COMPLETED' ? suite.conclusion : null, at: suite.updatedAt }];
    }
    return (suite.checkRuns?.nodes ?? []).flatMap((run) =>
      run && wanted(run.name) ? [{ name: run.name, result: run.conclusion, at: run.completedAt }] : [],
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
