import { when } from '../../errors.js';
import { NO_COMMIT } from '../../policy/decide/base.js';
import type { BaseCommit, Branch } from '../../policy/facts.js';
import type { BaseChanges } from '../../ports.js';
import { masked } from '../../text/quotes.js';
import { cutShort, errorOf } from '../client.js';
import { literal, nodeOf } from '../graphql.js';
import { MAX_PAGES } from '../paging.js';
import type { Scope } from '../scope.js';
import { readPushes } from './activity.js';

const MESSAGE_LENGTH = 2000;

export async function readBranch(name: string, scope: Scope): Promise<Branch | null> {
  const found = await scope.client
    .read((octokit, repo) => octokit.rest.repos.getBranch({ ...repo, branch: name }))
    .catch(when('missing', () => null));
  // The old name of a renamed branch redirects to the new one, which no mark has claimed.
  if (found?.data.name !== name) return null;

  const { sha } = found.data.commit;
  const pushes = await readPushes(name, scope);
  return {
    sha,
    protected: found.data.protected,
    commits: await commitsBeyondBase(sha, scope).catch(when('missing', () => undefined)),
    pushes: pushes?.[0]?.after === sha ? pushes : undefined,
  };
}

/** Compared by commit id, so that every page is of the very tip that a removal would expect. */
async function commitsBeyondBase(sha: string, scope: Scope): Promise<Branch['commits']> {
  const commits: NonNullable<Branch['commits']> = [];
  for (let page = 1; page <= MAX_PAGES; page++) {
    const { data } = await compare(scope.repository.base.tip, sha, scope, page);
    for (const { sha, commit } of data.commits) {
      const [author, committer] = [commit.author, commit.committer].map(
        (who) => who?.email?.toLowerCase() ?? '',
      );
      commits.push({ sha, author: author!, committer: committer! });
    }
    if (commits.length >= data.total_commits) return commits;
    if (data.commits.length === 0) break;
  }
  return undefined;
}

/** Without a page, GitHub lists 250 commits and ends with the newest. */
function compare(from: string, to: string, { client }: Scope, page?: number) {
  return client.read((octokit, repo) =>
    octokit.rest.repos.compareCommitsWithBasehead({
      ...repo,
      basehead: `${from}...${to}`,
      ...(page && { per_page: 100, page }),
    }),
  );
}

export async function readChanges(from: string, to: string, scope: Scope): Promise<BaseChanges> {
  const { data } = await compare(from, to, scope);
  // Masked before they are cut, since half a secret passes for plain text.
  const messages = await masked(
    data.commits.map(({ commit }) => commit.message),
    scope.client.manners.token,
  );
  return {
    total: data.total_commits,
    messages: messages.map((message) => message.slice(0, MESSAGE_LENGTH)),
    files: (data.files ?? []).map(({ filename }) => filename),
  };
}

export async function readCommits(tip: string, { client }: Scope): Promise<BaseCommit[]> {
  type Node = { oid: string; message: string; parents: { nodes: { oid: string }[] } };
  const history = 'history(first: 100) { nodes { oid message parents(first: 2) { nodes { oid } } } }';
  const reply = await client.query({
    inRepository: `tip: object(oid: ${literal(tip)}) { ... on Commit { ${history} } }`,
  });
  const nodes = nodeOf<Node[]>(reply, ['repository', 'tip', 'history', 'nodes']) ?? [];
  return nodes.map(({ oid, message, parents }) => ({
    sha: oid,
    message,
    parents: parents.nodes.map(({ oid }) => oid),
  }));
}

export function isOnBase(commit: string, scope: Scope): Promise<boolean> {
  return compare(scope.repository.base.tip, commit, scope, 1)
    .then(({ data }) => data.total_commits === 0)
    .catch(when('missing', () => false));
}

export async function archiveBranch(
  branch: string,
  sha: string,
  archive: string,
  scope: Scope,
): Promise<void> {
  const refUpdates = [
    // Outside `refs/heads`, GitHub refuses an update that does not say what it expects to find.
    { name: archive, beforeOid: NO_COMMIT, afterOid: sha },
    { name: `refs/heads/${branch}`, beforeOid: sha, afterOid: NO_COMMIT, force: true },
  ];
  const { data, errors } = await scope.client.mutate<{ updateRefs?: object | null }>(
    'mutation($input: UpdateRefsInput!) { updateRefs(input: $input) { clientMutationId } }',
    { input: { repositoryId: scope.id, refUpdates } },
  );
  if (errors[0] || !data.updateRefs) throw errors[0] ? errorOf(errors[0]) : cutShort();
}
