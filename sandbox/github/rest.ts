import type { Hub } from './hub.js';
import {
  ACTIONS_BOT,
  forbidden,
  iso,
  type Issue,
  type Label,
  NO_COMMIT,
  notFound,
  type Pull,
  unprocessable,
} from './model.js';
import { ACTIONS_ROUTES } from './rest-actions.js';
import { type Reply, route, type Route, userJson } from './route.js';
import { reaches } from './site.js';

export type { Route };

const labelJson = ({ id, name, color, description }: Label) => ({ node_id: id, name, color, description });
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

const repositoryJson = (hub: Hub) => ({
  id: hub.number,
  node_id: hub.id,
  name: hub.shortName,
  full_name: hub.name,
  owner: { login: hub.owner },
  html_url: hub.url,
  private: hub.private,
  archived: hub.archived,
  has_issues: hub.hasIssues,
  default_branch: hub.git.defaultBranch,
});

/** The filter of a list of issues or pull requests. */
const inState =
  (query: URLSearchParams) =>
  (thread: Issue | Pull): boolean =>
    ['all', stateOf(thread)].includes(query.get('state') ?? 'open');

/** The routes that belong to no repository. */
export const SITE_ROUTES: Route[] = [
  {
    method: 'GET',
    path: '/installation/repositories',
    pattern: /^\/installation\/repositories$/,
    answer: ({ hub: { site }, token, page }): Reply<'/installation/repositories', 'get'> => {
      if (!token.login.endsWith('[bot]'))
        forbidden('You must authenticate with an installation access token in order to list repositories.');
      const reached = site.hubs.filter((hub) => reaches(token, hub));
      return { total_count: reached.length, repositories: page(reached).map(repositoryJson) };
    },
  },
];

/** The routes under `/repos/{owner}/{repo}`. */
export const ROUTES: Route[] = [
  route('get', '', 'metadata', ({ hub }) => repositoryJson(hub)),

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
    const [from, to] = params.basehead!.split('...');
    const { ahead: commits, behind, status } = git.compare(from!, to!);
    const listed = query.has('page') || query.has('per_page') ? page(commits) : commits.slice(-250);
    return {
      status,
      ahead_by: commits.length,
      behind_by: behind.length,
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
    git.updateRefs([{ name, beforeOid: git.refs.get(name), afterOid: NO_COMMIT }], token.login);
  }),

  route('get', '/collaborators/{username}/permission', 'metadata', ({ hub, params }) => ({
    permission: hub.writers.has(params.username!) ? 'write' : 'read',
    role_name: hub.roleOf(params.username!),
  })),

  route('get', '/labels/{name}', 'issues', ({ hub, params }) =>
    labelJson(hub.tracker.labels.get(params.name!.toLowerCase()) ?? notFound()),
  ),

  route('post', '/labels', 'issues', ({ hub, body }) =>
    labelJson(hub.tracker.createLabel(body.name as string, body.color as string, body.description as string)),
  ),

  route(
    'delete',
    '/labels/{name}',
    'issues',
    ({ hub, params }) => void hub.tracker.deleteLabel(params.name!),
  ),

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

  route('patch', '/issues/{issue_number}', 'issues', ({ hub: { tracker }, params, body, token }) => {
    const issue = tracker.issue(Number(params.issue_number));
    if (body.state !== 'closed') throw new Error('The sandbox updates an issue only to close it.');
    tracker.close(issue.number, token.login);
    return issueJson(issue);
  }),

  route('get', '/pulls', 'pull-requests', ({ hub, query, page }) => {
    const fits = ({ head, base, fork }: Pull): boolean =>
      base === (query.get('base') ?? base) &&
      (!query.has('head') || (!fork && query.get('head') === `${hub.owner}:${head}`));
    return page(hub.tracker.pulls.filter(inState(query)).filter(fits).reverse()).map(pullJson);
  }),

  route('post', '/pulls', 'pull-requests', ({ hub, body, token }) => {
    const { git, tracker } = hub;
    if (token.login === ACTIONS_BOT && !hub.actionsMayOpenPulls)
      forbidden('GitHub Actions is not permitted to create or approve pull requests.');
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

  route('patch', '/pulls/{pull_number}', 'pull-requests', ({ hub: { tracker }, params, body, token }) => {
    const { number, mergedAt } = tracker.pull(Number(params.pull_number));
    if (body.state !== 'closed' || mergedAt) unprocessable('Validation Failed');
    tracker.close(number, token.login);
    return { number, state: 'closed' as const };
  }),

  ...ACTIONS_ROUTES,
];
