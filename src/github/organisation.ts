import { GitHubError, SetupError, when } from '../errors.js';
import type { Glance, Glances, Owned, Setup } from '../ports.js';
import type { Problems } from '../problems.js';
import { type Batched, readInBatches } from './batches.js';
import type { Client, Reply } from './client.js';
import { forgeOf } from './forge/forge.js';
import { fieldOf, literal, needing, nodeOf, refused, repositoryField, timeOf } from './graphql.js';
import { type Page, PAGE_INFO } from './paging.js';
import {
  isHomePublic,
  missingWorker,
  repositoryFields,
  scopeOf,
  surroundingFields,
  workerField,
} from './repository.js';
import { trackerOf } from './tracker/tracker.js';

/** An App's token lists its installation. Only a person's token is refused that, and lists the owner. */
export async function repositoriesOf(owner: string, most: number, client: Client): Promise<Owned[]> {
  const found = await installed(owner, most, client)
    .catch(when(['denied', 'refused'], () => owned(owner, most, client)))
    .catch(when('refused', refused));
  return found.sort((a, b) => (a.name < b.name ? -1 : 1));
}

async function installed(owner: string, most: number, client: Client): Promise<Owned[]> {
  const found: Owned[] = [];
  for (let page = 1, more = true; more && found.length <= most; page++) {
    const { data } = await client.read((octokit) =>
      octokit.rest.apps.listReposAccessibleToInstallation({ per_page: 100, page }),
    );
    for (const { full_name: name, private: isPrivate, archived } of data.repositories)
      if (!archived && name.toLowerCase().startsWith(`${owner.toLowerCase()}/`))
        found.push({ name, isPrivate });
    more = page * 100 < data.total_count;
  }
  return found;
}

async function owned(owner: string, most: number, client: Client): Promise<Owned[]> {
  const found: Owned[] = [];
  for (let after: string | null = null, more = true; more && found.length <= most;) {
    const reply: Reply = await client.query({
      fields: `owner: repositoryOwner(login: ${literal(owner)}) {
      repositories(first: 100, after: ${literal(after)}, isArchived: false, ownerAffiliations: [OWNER]) { ${PAGE_INFO} nodes { name: nameWithOwner isPrivate } } }`,
    });
    const account: { repositories: Page<Owned> } | null = fieldOf(reply, ['owner']);
    if (!account) throw new SetupError(`repository: there is no owner ${owner}.`);
    found.push(...account.repositories.nodes.flatMap((node) => node ?? []));
    ({ hasNextPage: more, endCursor: after } = account.repositories.pageInfo);
  }
  return found;
}

type Asked = [Setup, Problems];

export async function glance(repositories: Asked[], client: Client): Promise<Glances> {
  let isShownPublicly = repositories[0]?.[0].shownIn === undefined ? false : undefined;
  const read: Batched<Asked, Glance | SetupError> = {
    // A hundred take GitHub up to ten seconds, which is its limit.
    size: 25,
    query: (batch) => {
      const fields = batch.map(([setup], index) =>
        repositoryField(
          `r${index}`,
          setup.repository,
          `isArchived hasIssuesEnabled ${repositoryFields(setup, ['queued'])} ${workerField(setup, '__typename')}
          issues(first: 1, orderBy: { field: UPDATED_AT, direction: DESC }) { nodes { updatedAt } }`,
        ),
      );
      return { fields: `${surroundingFields(batch[0]![0])} ${fields.join(' ')}` };
    },
    pick: (reply, [setup, problems], index) => {
      isShownPublicly = isHomePublic(reply, setup);
      try {
        return glanceIn(reply, `r${index}`, { client, setup, problems });
      } catch (error) {
        if (error instanceof SetupError) return error;
        throw error;
      }
    },
  };
  const results = await readInBatches(repositories, read, client);
  const glances = repositories.map(
    (asked) => results.get(asked) ?? new GitHubError('outage', 'GitHub did not answer.'),
  );
  // The whole query was refused, so the fault is in no one repository.
  for (const found of glances) if (found instanceof GitHubError && found.kind === 'refused') refused(found);
  return { glances, isShownPublicly };
}

function glanceIn(reply: Reply, alias: string, given: Parameters<typeof scopeOf>[2]): Glance {
  const scope = scopeOf(reply, alias, given, ['queued']);
  const field = <T>(name: string): T | null => fieldOf<T>(reply, [alias, name]);
  const latest = needing('issues: write', () =>
    nodeOf<{ nodes: { updatedAt: string }[] }>(reply, [alias, 'issues']),
  );
  if (!field('hasIssuesEnabled')) throw new SetupError('It has issues turned off.');
  const unfit = [
    field('isArchived') && 'It is archived.',
    given.setup.workerWorkflow !== undefined && !field('worker') && missingWorker(given.setup),
  ].find((text) => typeof text === 'string');
  return {
    repository: scope.repository,
    tracker: trackerOf(scope),
    forge: forgeOf(scope),
    hasQueueLabel: scope.labels.queued !== undefined,
    changedAt: timeOf(latest?.nodes[0]?.updatedAt) ?? 0,
    unfit,
  };
}
