import type { paths } from '@octokit/openapi-types';
import type { Hub } from './hub.js';
import { iso, type Label, notFound, permit, type Scope, type Token, unprocessable } from './model.js';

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

  route('get', '/compare/{basehead}', 'contents', ({ hub: { git }, params, page }) => {
    const [from, to] = params.basehead!.split('...').map((name) => git.tip(name) ?? name);
    const commits = git.between(from, to!);
    return {
      total_commits: commits.length,
      commits: page(commits).map(({ sha, message, author, committer }) => ({
        sha,
        commit: { message, author: { email: author }, committer: { email: committer } },
      })),
      files: [...new Set(commits.flatMap(({ files }) => files))]
        .slice(0, 300)
        .map((filename) => ({ filename })),
    };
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

  route('get', '/actions/runs/{run_id}', 'actions', ({ hub, params }) => {
    const { id, status, conclusion, attempt } = hub.actions.get(Number(params.run_id));
    return { id, status, conclusion, run_attempt: attempt };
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
