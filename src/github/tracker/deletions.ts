import { chunks } from '../../lists.js';
import { type Batched, orThrow, readPooled } from '../batches.js';
import { literal, nodeOf } from '../graphql.js';
import type { Scope } from '../scope.js';

/** `nodes` takes no more ids than this. */
const IDS_A_FIELD = 100;

/** The fields that ask whether these comments still exist. */
export function commentFields(ids: string[]): string {
  return chunks(ids, IDS_A_FIELD)
    .map(
      (part, index) => `comments${index}: nodes(ids: [${part.map((id) => literal(id)).join(', ')}]) { id }`,
    )
    .join(' ');
}

/** Where the reply to those fields has one of the comments. */
export function commentPath(index: number): [string, number] {
  return [`comments${Math.floor(index / IDS_A_FIELD)}`, index % IDS_A_FIELD];
}

const IS_DELETED: Batched<string, boolean> = {
  size: 20 * IDS_A_FIELD,
  query: (ids) => ({ fields: commentFields(ids) }),
  pick: (reply, _, index) => nodeOf(reply, commentPath(index)) === null,
};

export async function deletedAmong(comments: string[], { client }: Scope): Promise<string[]> {
  const results = await readPooled(comments, IS_DELETED, client);
  return comments.filter((id) => orThrow(results.get(id)));
}
