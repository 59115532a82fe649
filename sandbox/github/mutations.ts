import type { RefUpdate } from './git.js';
import type { Hub } from './hub.js';
import { notFound, permit, type Scope, type Token } from './model.js';
import { Nodes } from './nodes.js';
import { permitWrite, sees, type Site } from './site.js';

/** @param beforeWrite throws when the limits on writes are reached */
export function mutationsFor(site: Site, token: Token, beforeWrite: () => void) {
  /** @param target the input's field whose node id says which repository is changed */
  const mutation =
    <Input>(scope: Scope, target: keyof Input, change: (input: Input, hub: Hub) => object | void) =>
    ({ input }: { input: Input }): object => {
      permit(token, scope, 'write');
      const id = input[target] as string;
      const hub =
        site.hubs.find((hub) => (hub.id === id || hub.tracker.has(id)) && sees(token, hub)) ??
        notFound(`Could not resolve to a node with the global id of '${id}'`);
      permitWrite(token, hub);
      beforeWrite();
      return { clientMutationId: null, ...change(input, hub) };
    };
  const relabel = (how: 'label' | 'unlabel') =>
    mutation<{ labelableId: string; labelIds: string[] }>('issues', 'labelableId', (input, { tracker }) => {
      const { number } = tracker.home(input.labelableId);
      const labels = input.labelIds.map(
        (id) => [...tracker.labels.values()].find((label) => label.id === id) ?? notFound(),
      );
      for (const { name } of labels) tracker[how](number, name, token.login);
    });
  return {
    addLabelsToLabelable: relabel('label'),
    removeLabelsFromLabelable: relabel('unlabel'),
    addComment: mutation<{ subjectId: string; body: string }>('issues', 'subjectId', (input, hub) => {
      const thread = hub.tracker.home(input.subjectId);
      const shown = hub.repliesTrail ? { ...thread, timeline: [...thread.timeline] } : thread;
      return {
        commentEdge: { node: { id: hub.tracker.comment(thread.number, input.body, token.login) } },
        subject: () => new Nodes(hub, token).thread(shown),
      };
    }),
    updateIssueComment: mutation<{ id: string; body: string }>('issues', 'id', ({ id, body }, { tracker }) =>
      tracker.editComment(id, body, token.login),
    ),
    deleteIssueComment: mutation<{ id: string }>('issues', 'id', ({ id }, { tracker }) =>
      tracker.deleteComment(id, token.login),
    ),
    updateRefs: mutation<{ repositoryId: string; refUpdates: RefUpdate[] }>(
      'contents',
      'repositoryId',
      ({ refUpdates }, { git }) => git.updateRefs(refUpdates, token.login),
    ),
  };
}
