import type { paths } from '@octokit/openapi-types';
import type { Hub } from './hub.js';
import {
  iso,
  type Issue,
  type Label,
  NO_COMMIT,
  notFound,
  permit,
  type Pull,
  Rejection,
  type Scope,
  type Token,
  unprocessable,
} from './model.js';

type Part<T> = T extends (infer Item)[]
  ? Part<Item>[]
  : T extends object
    ? { [Key in keyof T]?: Part<T[Key]> }
    : T;
type Operation<Path, Method> = Path[Method & keyof Path];
type Json<T> = T extends { content: { 'application/json': infer Body } } ? Body : never;
type Success<T> = T extends { responses: infer Replies } ? Json<Replies[keyof Replies & (200 | 201)]> : never;

interface Asked {
  hub: Hub;
  token: Token;
  params: Record<string, string>;
  query: URLSearchParams;
  body: Record<string, unknown>;
  /** The page of a list that was asked for. Sets the `link` header. */
  page: <T>(items: T[]) => T[];
}

export interface Route {
  method: string;
  /** As GitHub's OpenAPI description spells it. */
  path: string;
  pattern: RegExp;
  answer: (asked: Asked) => unknown;
}

type InRepository = keyof paths extends infer Path
  ? Path extends `/repos/{owner}/{repo}${infer Rest}`
    ? Rest
    : never
  : never;

/** A reply has only the fields that someone reads, each typed by GitHub's OpenAPI description. `undefined` is 204. */
function route<Path extends InRepository, Method extends 'get' | 'post' | 'patch' | 'delete'>(
  method: Method,
  path: Path,
  scope: Scope | 'metadata',
  answer: (
    asked: Asked,
  ) => Part<Success<Operation<paths[`/repos/{owner}/{repo}${Path}`], Method>>> | undefined,
): Route {
  return {
    method: method.toUpperCase(),
    path,
    pattern: new RegExp(`^${path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
    answer: (asked) => {
      if (scope !== 'metadata') permit(asked.token, scope, method === 'get' ? 'read' : 'write');
      return answer(asked);
    },
  };
}

const labelJson = ({ id, name, color, description }: Label) => ({ node_id: id, name, color, description });
const userJson = (login: string | null) =>
  login ? { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' } : null;
const stateOf = ({ closedAt }: Issue | Pull) => (closedAt ? ('closed' as const) : ('open' as const));
const issueJson = (issue: Issue) => ({
  node_id: issue.id,
  number: issue.number,
  title: issue.title,
  body: issue.body || null,
  state: stateOf(issue),
  user: userJson(issue.by),
  labels: [...issue.labels].map(labelJson),
});
const pullJson = (pull: Pull) => ({
  number: pull.number,
  state: stateOf(pull),
  draft: pull.draft,
  head: { ref: pull.head },
  base: { ref: pull.base },
});

/** The filter of a list of issues or pull requests. */
const inState =
  (query: URLSearchParams) =>
  (thread: Issue | Pull): boolean =>
    ['all', stateOf(thread)].includes(query.get('state') ?? 'open');

export const ROUTES: Route[] = [
  route('get', '/activity', 'contents', ({ hub: { git, clock, lagMs }, query, page }) => {
    const changes = git.activity.filter(
      ({ ref, at }) => ref === (query.get('ref') ?? ref) && at <= clock.now - lagMs,
    );
    return page(changes.reverse()).map(({ before, after, ref, at, by, type }) => ({
      before,
      after,
      ref,
      timestamp: iso(at),
      activity_type: type,
      actor: userJson(by),
    }));
  }),

  route('get', '/branches/{branch}', 'contents', ({ hub: { git }, params: { branch = '' } }) => ({
    name: branch,
    commit: { sha: git.tip(branch) ?? notFound('Branch not found') },
    protected: git.protectedBranches.has(branch),
  })),

  route('get', '/compare/{basehead}', 'contents', ({ hub: { git }, params, query, page }) => {
    const [from, to] = params.basehead!.split('...').map((name) => git.tip(name) ?? name);
    const commits = git.between(from, to!);
    const listed = query.has('page') || query.has('per_page') ? page(commits) : commits.slice(-250);
    return {
      total_commits: commits.length,
      commits: listed.map(({ sha, message, author, committer }) => ({
        sha,
        commit: { message, author: { email: author }, committer: { email: committer } },
      })),
      files: [...new Set(commits.flatMap(({ files }) => files))]
        .slice(0, 300)
        .map((filename) => ({ filename })),
    };
  }),

  route('get', '/git/matching-refs/{ref}', 'contents', ({ hub, params }) =>
    [...hub.git.refs]
      .filter(([ref]) => ref.startsWith(`refs/${params.ref}`))
      .map(([ref, sha]) => ({ ref, object: { sha } })),
  ),

  route('delete', '/git/refs/{ref}', 'contents', ({ hub: { git }, params, token }) => {
    const name = `refs/${params.ref}`;
    if (!git.refs.has(name)) unprocessable('Reference does not exist');
    git.updateRefs([{ name, afterOid: NO_COMMIT }], token.login);
  }),

  route('get', '/collaborators/{username}/permission', 'metadata', ({ hub, params }) => ({
    permission: hub.writers.has(params.username!) ? 'write' : 'read',
  })),

  route('get', '/labels/{name}', 'issues', ({ hub, params }) =>
    labelJson(hub.tracker.labels.get(params.name!.toLowerCase()) ?? notFound()),
  ),

  route('post', '/labels', 'issues', ({ hub, body }) =>
    labelJson(hub.tracker.createLabel(body.name as string, body.color as string, body.description as string)),
  ),

  // A deleted label leaves its issues with no event.
  route('delete', '/labels/{name}', 'issues', ({ hub: { tracker }, params }) => {
    const key = params.name!.toLowerCase();
    const label = tracker.labels.get(key) ?? notFound();
    tracker.labels.delete(key);
    for (const thread of tracker.threads.values()) thread.labels.delete(label);
  }),

  // Unlike GraphQL's, this label filter is AND. GitHub would list pull requests too.
  route('get', '/issues', 'issues', ({ hub: { tracker }, query, page }) => {
    const wanted = query.get('labels')?.toLowerCase().split(',') ?? [];
    const labelled = ({ labels }: Issue): boolean =>
      wanted.every((name) => labels.has(tracker.labels.get(name)!));
    return page(tracker.issues.filter(inState(query)).filter(labelled).reverse()).map(issueJson);
  }),

  route('post', '/issues', 'issues', ({ hub: { tracker }, body, token }) =>
    issueJson(tracker.issue(tracker.openIssue({ ...body, by: token.login }))),
  ),

  route('get', '/issues/{issue_number}', 'issues', ({ hub, params }) =>
    issueJson(hub.tracker.issue(Number(params.issue_number))),
  ),

  route('patch', '/issues/{issue_number}', 'issues', ({ hub: { tracker }, params, body }) => {
    const issue = tracker.issue(Number(params.issue_number));
    if (body.state !== 'closed') throw new Error('The sandbox updates an issue only to close it.');
    tracker.close(issue.number);
    return issueJson(issue);
  }),

  route('get', '/pulls', 'pull-requests', ({ hub, query, page }) => {
    const fits = ({ head, base, fork }: Pull): boolean =>
      base === (query.get('base') ?? base) &&
      (!query.has('head') || (!fork && query.get('head') === `${hub.name.split('/')[0]}:${head}`));
    return page(hub.tracker.pulls.filter(inState(query)).filter(fits).reverse()).map(pullJson);
  }),

  route('post', '/pulls', 'pull-requests', ({ hub: { git, tracker }, body, token }) => {
    const [head, base] = [(body.head as string).replace(/^.*:/, ''), body.base as string];
    const [from, to] = [git.tip(base), git.tip(head)];
    if (!from || !to) unprocessable('Validation Failed');
    if (git.between(from, to).length === 0) unprocessable(`No commits between ${base} and ${head}`);
    if (
      tracker.pulls.some((pull) => pull.head === head && pull.base === base && !pull.fork && !pull.closedAt)
    )
      unprocessable(`A pull request already exists for ${head}.`);
    return pullJson(tracker.pull(tracker.openPull({ ...body, head, base, by: token.login })));
  }),

  route('patch', '/pulls/{pull_number}', 'pull-requests', ({ hub: { tracker }, params, body }) => {
    const { number, mergedAt } = tracker.pull(Number(params.pull_number));
    if (body.state !== 'closed' || mergedAt) unprocessable('Validation Failed');
    tracker.close(number);
    return { number, state: 'closed' as const };
  }),

  route(
    'post',
    '/actions/workflows/{workflow_id}/dispatches',
    'actions',
    ({ hub: { actions }, params, body, token }) => {
      const run = actions.dispatch(
        params.workflow_id!,
        body.ref as string,
        body.inputs as Record<string, string>,
        token.login,
      );
      return body.return_run_details && actions.returnsRunId ? { workflow_run_id: run.id } : undefined;
    },
  ),

  route('get', '/actions/workflows/{workflow_id}/runs', 'actions', ({ hub, params, page }) => {
    const runs = [...hub.actions.runs.values()].filter(({ workflow }) => workflow === params.workflow_id);
    return {
      total_count: runs.length,
      workflow_runs: page(runs.reverse()).map(({ id, status, conclusion }) => ({ id, status, conclusion })),
    };
  }),

  // GitHub answers 202, and takes some seconds over it.
  route('post', '/actions/runs/{run_id}/cancel', 'actions', ({ hub: { actions }, params, token }) => {
    const run = actions.get(Number(params.run_id));
    if (run.status === 'completed')
      throw new Rejection(409, undefined, 'Cannot cancel a workflow run that is completed.');
    actions.cancel(run, token.login);
  }),

  route('get', '/actions/runs/{run_id}', 'actions', ({ hub, params }) => {
    const { id, status, conclusion, attempt, sha, suite } = hub.actions.get(Number(params.run_id));
    return { id, status, conclusion, run_attempt: attempt, head_sha: sha, updated_at: iso(suite.at) };
  }),

  // Every run has one job, whose check run shares the run's id.
  route('get', '/actions/runs/{run_id}/jobs', 'actions', ({ hub, params }) => {
    const { id, status, conclusion, steps } = hub.actions.get(Number(params.run_id));
    return {
      total_count: 1,
      jobs: [{ id, status, conclusion: conclusion as 'failure', runner_name: `runner-${id}`, steps }],
    };
  }),

  route('get', '/check-runs/{check_run_id}/annotations', 'checks', ({ hub, params, page }) =>
    page(hub.actions.get(Number(params.check_run_id)).annotations).map((message) => ({ message })),
  ),
];
