import { when } from '../../errors.js';
import { answersFor, type Batched, readInBatches } from '../batches.js';
import { literal } from '../graphql.js';
import type { Scope } from '../scope.js';

type Collaborators = { edges: ({ permission: string; node: { login: string } } | null)[] | null } | null;

const WRITING = ['WRITE', 'MAINTAIN', 'ADMIN'];

/** Only a yes counts: the list may be refused, and may lack those whose access comes through a team. */
const IS_LISTED_WRITER: Batched<string, boolean> = {
  query: (logins) => ({
    inRepository: logins
      .map(
        (login, index) =>
          `writer${index}: collaborators(login: ${literal(login)}, first: 1) { edges { permission node { login } } }`,
      )
      .join(' '),
  }),
  pick: ({ data }, login, index) => {
    const { repository } = data as { repository: Record<string, Collaborators> | null };
    const edge = repository?.[`writer${index}`]?.edges?.[0];
    return edge?.node.login.toLowerCase() === login && WRITING.includes(edge.permission);
  },
  // REST settles one login in one request.
  alone: () => false,
};

/** Who has write access. `authorAssociation` would be free, but it hides private members from the default token. */
export async function readWriters(logins: string[], scope: Scope): Promise<Map<string, boolean>> {
  const listed = await readInBatches(logins, IS_LISTED_WRITER, scope.client);
  return answersFor(
    logins,
    (login) => `the permissions of ${login}`,
    scope.problems,
    (login) => listed.get(login) === true || canWrite(login, scope),
  );
}

function canWrite(username: string, { client }: Scope): Promise<boolean> {
  return client
    .read((octokit, repo) => octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }))
    .then(({ data }) => data.permission === 'admin' || data.permission === 'write')
    .catch(when('missing', () => false));
}
