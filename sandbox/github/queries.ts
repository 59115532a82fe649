import type { Hub } from './hub.js';
import { forbidden, notFound, Rejection, type Token } from './model.js';
import { Nodes } from './nodes.js';
import { connection, type Paging } from './paging.js';
import { sees, type Site } from './site.js';

interface RepositoryFilter extends Paging {
  isArchived?: boolean | null;
  privacy?: 'PUBLIC' | 'PRIVATE' | null;
  ownerAffiliations?: string[] | null;
  orderBy?: { field: string; direction: string } | null;
}

/** The fields that a query starts from, as one token sees them. */
export function queriesFor(site: Site, token: Token) {
  return {
    viewer: { login: token.login, databaseId: 41898282 },
    repository: ({ owner, name }: { owner: string; name: string }) => {
      const hub =
        site.find(`${owner}/${name}`, token) ??
        notFound(`Could not resolve to a Repository with the name '${owner}/${name}'.`);
      return hub.barred ? forbidden(hub.barred) : new Nodes(hub, token).repository();
    },
    repositoryOwner: ({ login }: { login: string }) => {
      const owned = site.hubs.filter(({ owner }) => owner.toLowerCase() === login.toLowerCase());
      if (!owned[0]) return null;
      return {
        __typename: 'Organization',
        login: owned[0].owner,
        repositories: (args: RepositoryFilter) => repositories(owned, args, token),
      };
    },
    // Comments are all that anyone looks up by id.
    nodes: ({ ids }: { ids: string[] }) => {
      if (ids.length > 100) throw new Error('nodes takes at most 100 ids.');
      return ids.map((id) => {
        for (const hub of site.hubs) {
          const item = sees(token, hub) && hub.tracker.findItem(id);
          if (item) return new Nodes(hub, token).item(item);
        }
        return new Rejection(404, 'NOT_FOUND', `Could not resolve to a node with the global id of '${id}'`);
      });
    },
    resource: ({ url }: { url: string }) => {
      const [, name = '', id] = /^http:\/\/github\.localhost\/(.+)\/actions\/runs\/(\d+)$/.exec(url) ?? [];
      const hub = site.find(name, token);
      const run = hub?.actions.runs.get(Number(id));
      return hub && run ? new Nodes(hub, token).run(run) : null;
    },
  };
}

function repositories(owned: Hub[], args: RepositoryFilter, token: Token) {
  const { isArchived, privacy, ownerAffiliations, orderBy } = args;
  const field = orderBy?.field ?? 'CREATED_AT';
  if (field !== 'NAME' && field !== 'CREATED_AT')
    throw new Error(`The sandbox does not order repositories by ${field}.`);
  const keyOf = (hub: Hub): string =>
    field === 'NAME' ? hub.name.toLowerCase() : String(hub.number).padStart(9, '0');
  const listed = owned
    .filter(
      (hub) =>
        sees(token, hub) &&
        hub.archived === (isArchived ?? hub.archived) &&
        (!privacy || hub.private === (privacy === 'PRIVATE')) &&
        (ownerAffiliations?.includes('OWNER') ?? true),
    )
    .sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  const descending = orderBy?.direction === 'DESC';
  if (descending) listed.reverse();
  return connection(listed, args, (hub) => new Nodes(hub, token).repository(), keyOf, descending);
}
