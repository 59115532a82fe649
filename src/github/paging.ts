/** Reads the later pages of a connection inside a reply. */
import { GitHubError } from '../errors.js';
import type { Client, QueryError } from './client.js';
import { literal, nodeOf } from './graphql.js';

export interface Page<T> {
  nodes: (T | null)[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}
export const PAGE_INFO = 'pageInfo { hasNextPage endCursor }';

export const MAX_PAGES = 20;

const isFragment = (field: string): boolean => field.startsWith('...');

/**
 * Visits every node of a connection whose first page is at hand. Gives up, and says so, past `MAX_PAGES`.
 * @param path the fields from the repository down, with `after` in the last of them
 */
export async function visitNodes<T>(
  client: Client,
  first: Page<T>,
  path: (after: string) => string[],
  visit: (node: T) => void,
  allowed?: QueryError['type'],
): Promise<{ whole: boolean }> {
  for (let page = first, pages = 1; ; pages++) {
    for (const node of page.nodes) if (node !== null) visit(node);
    if (!page.pageInfo.hasNextPage || pages === MAX_PAGES) return { whole: !page.pageInfo.hasNextPage };
    const fields = path(literal(page.pageInfo.endCursor));
    const nested = fields
      .map((field) => (isFragment(field) ? field : `at: ${field}`))
      .reduceRight((inner, outer) => `${outer} { ${inner} }`);
    const reply = await client.query({ inRepository: nested });
    const next = nodeOf<Page<T>>(
      reply,
      ['repository', ...fields.flatMap((field) => (isFragment(field) ? [] : 'at'))],
      allowed,
    );
    if (!next) throw new GitHubError('missing', 'It vanished while it was being read.');
    page = next;
  }
}

/** Every node of such a connection. Too many is an error, since the one that matters may be among the rest. */
export async function allNodes<T>(
  client: Client,
  first: Page<T>,
  path: (after: string) => string[],
  allowed?: QueryError['type'],
): Promise<T[]> {
  const nodes: T[] = [];
  const { whole } = await visitNodes(client, first, path, (node) => nodes.push(node), allowed);
  if (!whole) throw new GitHubError('rejected', 'it has too many references or edits.');
  return nodes;
}
