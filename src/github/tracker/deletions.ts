import { chunks } from '../../lists.js';
import { type Batched, orThrow, readPooled } from '../batches.js';
import { literal, nodeOf } from '../graphql.js';
import type { Scope } from '../scope.js';

/** `nodes` takes no more ids than this. */
const IDS_A_FIELD = 100;

const IS_DELETED: Batched<string, boolean> = {
  size: 20 * IDS_A_FIELD,
  query: (ids) => {
    const fields = chunks(ids, IDS_A_FIELD).map(
      (part, index) => `c${index}: nodes(ids: [${part.map((id) => literal(id)).join(', ')}]) { id }`,
    );
    return { fields: fields.join(' ') };
  },
  pick: (reply, _, index) =>
    nodeOf(reply, [`c${Math.floor(index / IDS_A_FIELD)}`, index % IDS_A_FIELD]) === null,
};

export async function deletedAmong(comments: string[], { client }: Scope): Promise<string[]> {
  const results = await readPooled(comments, IS_DELETED, client);
  return comments.filter((id) => orThrow(results.get(id)));
}
