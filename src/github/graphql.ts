import { GitHubError } from '../errors.js';
import { GHOST } from '../policy/rules.js';
import { type Client, errorOf, type QueryError, type Reply } from './client.js';

export const BATCH = 100;

export interface Page<T> {
  nodes: (T | null)[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}
export const PAGE_INFO = 'pageInfo { hasNextPage endCursor }';

export type Actor = { __typename: string; login: string } | null;
export const ACTOR = '{ __typename login }';

/** A login as REST spells it, so that a user and an app of one name stay apart. */
export function loginOf(actor: Actor | undefined): string {
  if (!actor) return GHOST;
  return `${actor.login}${actor.__typename === 'Bot' ? '[bot]' : ''}`.toLowerCase();
}

/** Text as a literal in a query. JSON's escapes are GraphQL's. */
export const literal: (text: string | null) => string = JSON.stringify;

/** @param outside fields of the query itself, and then the fragments that either uses */
export function inRepository(fields: string, outside = '', fragments = ''): string {
  return `query($owner: String!, $name: String!) { repository(owner: $owner, name: $name) { ${fields} } ${outside} } ${fragments}`;
}

/** The errors that bear on a field: its own, those inside it, and those of what contains it. */
export function errorsAt({ errors }: Reply<unknown>, ...path: (string | number)[]): QueryError[] {
  return errors.filter((error) =>
    (error.path ?? []).every((step, index) => index >= path.length || step === path[index]),
  );
}

/** A field's value if nothing went wrong with it, `null` if it does not exist, and an error otherwise. */
export function fieldOf<T>(
  reply: Reply<unknown>,
  path: (string | number)[],
  allowed?: QueryError['type'],
): T | null {
  const value = path.reduce<unknown>(
    (parent, step) => (parent as Record<string, unknown> | null)?.[step],
    reply.data,
  );
  const errors = errorsAt(reply, ...path).filter(
    (error) =>
      !(allowed && error.type === allowed && value) &&
      !(error.type === 'NOT_FOUND' && error.path?.length === path.length),
  );
  if (errors[0]) throw errorOf(errors[0]);
  return (value ?? null) as T | null;
}

function chunks<T>(items: T[], size = BATCH): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

const SIDE_BY_SIDE = 5;

/** Reads items a hundred to a request, and a few requests at a time. */
export async function inBatches<T>(items: T[], read: (batch: T[]) => Promise<void>): Promise<void> {
  for (const group of chunks(chunks(items), SIDE_BY_SIDE)) {
    const failure = (await Promise.allSettled(group.map(read))).find(
      (result) => result.status === 'rejected',
    );
    if (failure) throw failure.reason;
  }
}

export const MAX_PAGES = 20;

/**
 * Every node of a connection whose first page is at hand, or `undefined` past `MAX_PAGES`.
 * @param path the fields from the repository down, with `after` in the last of them
 * @param options `slim` drops what is not needed of a node, before the next page is read
 */
export async function allNodes<T>(
  client: Client,
  first: Page<T>,
  path: (after: string) => string[],
  { allowed, slim = (node) => node }: { allowed?: QueryError['type']; slim?: (node: T) => T } = {},
): Promise<T[] | undefined> {
  const take = ({ nodes }: Page<T>): T[] => nodes.flatMap((node) => (node === null ? [] : [slim(node)]));
  const nodes = take(first);
  for (let page = first, pages = 1; page.pageInfo.hasNextPage; pages++) {
    if (pages === MAX_PAGES) return undefined;
    const fields = path(literal(page.pageInfo.endCursor));
    const nested = fields
      .map((field) => `at: ${field}`)
      .reduceRight((inner, outer) => `${outer} { ${inner} }`);
    const reply = await client.query(inRepository(nested));
    const next = fieldOf<Page<T>>(reply, ['repository', ...fields.map(() => 'at')], allowed);
    if (!next) throw new GitHubError('missing', 'It vanished while it was being read.');
    nodes.push(...take((page = next)));
  }
  return nodes;
}
