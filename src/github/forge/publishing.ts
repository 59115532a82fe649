import type { NewPull, Remark } from '../../ports.js';
import { ACTOR, type Actor, loginOf, nodeOf } from '../graphql.js';
import type { Scope } from '../scope.js';

/** One that is open already counts: ours, whose reply was lost, or one that a person opened for the kept work. */
export async function openPull({ branch, ...rest }: NewPull, { client, repository }: Scope): Promise<number> {
  const where = { base: repository.base.name, head: `${client.owner}:${branch}` };
  try {
    return (await client.write((octokit, repo) => octokit.rest.pulls.create({ ...repo, ...where, ...rest })))
      .data.number;
  } catch (error) {
    const open = await client
      .read((octokit, repo) => octokit.rest.pulls.list({ ...repo, ...where, state: 'open' }))
      .catch(() => undefined);
    if (!open?.data[0]) throw error;
    return open.data[0].number;
  }
}

type Nodes<T> = { nodes: T[] };
type Said = { author: Actor; body: string; at: string | null };
type Review = Said & { comments: Nodes<{ path: string; line: number | null; body: string }> };

/** The last comments and reviews of a pull request. A comment on a line belongs to a review, and so does a reply. */
export async function readPullRemarks(number: number, { client }: Scope): Promise<Remark[]> {
  const reply = await client.query({
    inRepository: `pull: pullRequest(number: ${number}) {
      comments(last: 20) { nodes { author ${ACTOR} body at: createdAt } }
      reviews(last: 20) { nodes { author ${ACTOR} body at: submittedAt comments(first: 30) { nodes { path line body } } } }
    }`,
  });
  const pull = nodeOf<{ comments: Nodes<Said>; reviews: Nodes<Review> }>(reply, ['repository', 'pull']);
  const onLines = ({ comments, ...review }: Review): Said[] =>
    comments.nodes.map(({ path, line, body }) => ({
      ...review,
      body: `${path}${line ? `:${line}` : ''}: ${body}`,
    }));
  const reviews = pull?.reviews.nodes.flatMap((review) => [review, ...onLines(review)]) ?? [];
  // A review that is still pending has no time, and an approval may have no text.
  return [...(pull?.comments.nodes ?? []), ...reviews].flatMap(({ author, body, at }) =>
    at && body ? { by: loginOf(author), at: Date.parse(at), text: body } : [],
  );
}
