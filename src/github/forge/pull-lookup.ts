/** Which tickets a pull request is for, when `report` or `published` names one. */
import type { Opened } from '../../ports.js';
import type { Reply } from '../client.js';
import { ACTOR, errorsAt, isDenial, loginOf, nodeOf } from '../graphql.js';
import type { Page } from '../paging.js';
import type { Scope } from '../scope.js';
import { ISSUE_LINK, localIssues, closedByText, type IssueLink, type PullNode } from './pulls.js';

const MOST_CLOSED = 20;

export function pullField(number: number): string {
  return `pull: pullRequest(number: ${number}) {
    body createdAt headRefOid headRefName isCrossRepository author ${ACTOR}
    closingIssuesReferences(first: ${MOST_CLOSED}) { nodes { ${ISSUE_LINK} } }
    timelineItems(first: 50, itemTypes: [CROSS_REFERENCED_EVENT]) { nodes { ... on CrossReferencedEvent { source { ${ISSUE_LINK} } } } }
  }`;
}

/** The pull request that `pullField` asked for. */
export async function pullIn(reply: Reply, scope: Scope): Promise<Opened['pull']> {
  const path = ['repository', 'pull'];
  if (errorsAt(reply, ...path).some((error) => isDenial(error) && error.path?.length === path.length))
    return 'hidden';
  const pull = nodeOf<
    PullNode & { headRefOid: string; headRefName: string; closingIssuesReferences: Page<IssueLink> | null }
  >(reply, path, 'FORBIDDEN');
  if (!pull) return null;
  const byText = (await closedByText(pull.body, scope)).slice(0, MOST_CLOSED);
  return {
    author: loginOf(pull.author),
    head: pull.headRefOid,
    createdAt: Date.parse(pull.createdAt),
    branch: pull.isCrossRepository ? undefined : pull.headRefName,
    closes: [...localIssues(pull.closingIssuesReferences?.nodes ?? [], scope), ...byText],
    namedBy: localIssues(
      pull.timelineItems.nodes.map((item) => item?.source),
      scope,
    ),
  };
}
