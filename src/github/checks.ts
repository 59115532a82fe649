import type { CheckedCommit } from '../policy/facts.js';
import { errorsAt, fieldOf, inRepository, literal } from './graphql.js';
import type { Session } from './session.js';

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
type Check = { result: string | null; at: string | null };

const RED = ['FAILURE', 'TIMED_OUT', 'STARTUP_FAILURE', 'ERROR'];
const DEPTH = 20;
const MOST_READS = 3;

/** The base's own recent commits whose checks have finished, newest first. */
export async function readChecks(tip: string, session: Session): Promise<CheckedCommit[]> {
  const named = session.call.options['base-checks']?.map((name) => name.toLowerCase());
  const checked: CheckedCommit[] = [];
  let next = tip;
  let walked = 0;
  // The history also lists the commits of merged branches, which were never the base's tip and can fill a page.
  for (let reads = 0; next && checked.length === 0 && walked < DEPTH && reads < MOST_READS; reads++) {
    const commits = await readHistory(next, named !== undefined, session);
    for (let node; (node = commits.get(next)); next = node.parents.nodes[0]?.oid ?? '') {
      walked++;
      checked.push(...verdictOn(node.oid, checksOf(node, named, session)));
    }
  }
  return checked;
}

function verdictOn(sha: string, checks: Check[]): CheckedCommit[] {
  const red = checks.some(({ result }) => RED.includes(result ?? ''));
  const decided = red || checks.some(({ result }) => result === 'SUCCESS');
  if (!decided || checks.some(({ result }) => result === null)) return [];
  return [{ sha, red, finishedAt: Math.max(...checks.map(({ at }) => Date.parse(at ?? '') || 0)) }];
}

async function readHistory(
  tip: string,
  withRuns: boolean,
  session: Session,
): Promise<Map<string, CommitNode>> {
  const runs = withRuns
    ? 'checkRuns(first: 100, filterBy: { checkType: LATEST }) { nodes { name conclusion completedAt } }'
    : '';
  const reply = await session.client.query(
    inRepository(`tip: object(oid: ${literal(tip)}) { ... on Commit { history(first: ${DEPTH}) { nodes {
      oid parents(first: 1) { nodes { oid } }
      status { contexts { context state createdAt } }
      checkSuites(first: 50) { nodes {
        status conclusion updatedAt app { slug } branch { name } workflowRun { event workflow { name } file { path } } ${runs}
      } }
    } } } }`),
  );
  for (const { type, path } of errorsAt(reply, 'repository', 'tip')) {
    if (type !== 'FORBIDDEN') continue;
    const permission = path?.includes('workflowRun')
      ? 'actions'
      : path?.includes('checkSuites')
        ? 'checks'
        : 'statuses';
    session.lacks(`${permission}: read`, 'a red base may go unseen');
  }

  const found = fieldOf<{ history: { nodes: CommitNode[] } }>(reply, ['repository', 'tip'], 'FORBIDDEN');
  return new Map(found?.history.nodes.map((node) => [node.oid, node]));
}

function checksOf(node: CommitNode, named: string[] | undefined, session: Session): Check[] {
  const wanted = (name: string | undefined): boolean => named?.includes(name?.toLowerCase() ?? '') ?? true;
  const statuses = (node.status?.contexts ?? [])
    .filter(({ context }) => wanted(context))
    .map(({ state, createdAt }) => ({
      result: state === 'PENDING' || state === 'EXPECTED' ? null : state,
      at: createdAt,
    }));
  const suites = (node.checkSuites?.nodes ?? []).flatMap((suite): Check[] => {
    if (!suite) return [];
    if (named ? wanted(suite.workflowRun?.workflow.name) : isOfThePush(suite, session)) {
      return [{ result: suite.status === 'COMPLETED' ? suite.conclusion : null, at: suite.updatedAt }];
    }
    return (suite.checkRuns?.nodes ?? []).flatMap((run) =>
      run && wanted(run.name) ? [{ result: run.conclusion, at: run.completedAt }] : [],
    );
  });
  return [...statuses, ...suites];
}

/** Runs that an issue, a schedule or a dispatch started hang their checks on the tip as well. */
function isOfThePush({ app, branch, status, workflowRun }: Suite, { repository, call }: Session): boolean {
  if (branch?.name !== repository.base.name) return false;
  // Every installed app gets a suite for every push, which stays queued for ever if the app ignores it.
  if (app?.slug !== 'github-actions') return status !== 'QUEUED';
  const ours = [call.actionsRun?.workflowPath, `.github/workflows/${repository.rules.workerWorkflow}`];
  return workflowRun?.event === 'push' && !ours.includes(workflowRun.file?.path ?? '');
}
