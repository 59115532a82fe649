import type { RefUpdate } from './git.js';
import type { Hub } from './hub.js';
import { notFound, permit, type Scope, type Token } from './model.js';
import { Nodes } from './nodes.js';

/** @param beforeWrite throws when the limits on writes are reached */
export function mutationsFor(hub: Hub, token: Token, beforeWrite: () => void) {
  const { tracker, git } = hub;
  const mutation =
    <Input>(scope: Scope, change: (input: Input) => object | void) =>
    ({ input }: { input: Input }): object => {
      permit(token, scope, 'write');
      beforeWrite();
      return { clientMutationId: null, ...change(input) };
    };
  const relabel = (how: 'label' | 'unlabel') =>
    mutation('issues', ({ labelableId, labelIds }: { labelableId: string; labelIds: string[] }) => {
      const { number } = tracker.home(labelableId);
      const labels = labelIds.map(
        (id) => [...tracker.labels.values()].find((label) => label.id === id) ?? notFound(),
      );
      for (const { name } of labels) tracker[how](number, name, token.login);
    });
  return {
    addLabelsToLabelable: relabel('label'),
    removeLabelsFromLabelable: relabel('unlabel'),
    addComment: mutation('issues', ({ subjectId, body }: { subjectId: string; body: string }) => ({
      commentEdge: { node: { id: tracker.comment(tracker.home(subjectId).number, body, token.login) } },
      subject: () => new Nodes(hub, token).thread(tracker.home(subjectId)),
    })),
    updateIssueComment: mutation('issues', ({ id, body }: { id: string; body: string }) =>
      tracker.editComment(id, body, token.login),
    ),
    deleteIssueComment: mutation('issues', ({ id }: { id: string }) => tracker.deleteComment(id)),
    updateRefs: mutation('contents', ({ refUpdates }: { refUpdates: RefUpdate[] }) =>
      git.updateRefs(refUpdates, token.login),
    ),
  };
}
