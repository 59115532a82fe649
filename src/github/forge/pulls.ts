import { when } from '../../errors.js';
import { load } from '../../on-demand.js';
import type { BranchPulls } from '../../policy/facts.js';
import { localNumbers } from '../../policy/references.js';
import { GHOST } from '../../policy/rules.js';
import { answersFor, type Batched, orThrow, readInBatches } from '../batches.js';
import { ACTOR, type Actor, isDenied, literal, loginOf, nodeOf } from '../graphql.js';
import { allNodes, type Page, PAGE_INFO } from '../paging.js';
import type { Scope } from '../scope.js';

export type IssueLink = { number?: number; repository?: { nameWithOwner: string } } | null | undefined;
export const ISSUE_LINK = '... on Issue { number repository { nameWithOwner } }';

export interface PullNode {
  number: number;
  state: string;
  isDraft: boolean;
  isCrossRepository: boolean;
  createdAt: string;
  mergedAt: string | null;
  author: Actor;
  body: string;
  userContentEdits: Page<{ editor: Actor }> | null;
  timelineItems: Page<{ __typename: string; author?: Actor; actor?: Actor; source?: IssueLink }>;
}

/** The events that show someone at work on a pull request, by their type and their node. */
const TOUCHES = {
  ISSUE_COMMENT: 'IssueComment { author',
  PULL_REQUEST_REVIEW: 'PullRequestReview { author',
  REOPENED_EVENT: 'ReopenedEvent { actor',
  CONVERT_TO_DRAFT_EVENT: 'ConvertToDraftEvent { actor',
  RENAMED_TITLE_EVENT: 'RenamedTitleEvent { actor',
  LABELED_EVENT: 'LabeledEvent { actor',
  UNLABELED_EVENT: 'UnlabeledEvent { actor',
};

const pullsFrom = (name: string, after: string): string => `
  pullRequests(headRefName: ${literal(name)}, first: 20, after: ${after}) {
    ${PAGE_INFO}
    nodes {
      number state isDraft isCrossRepository createdAt mergedAt body author ${ACTOR}
      userContentEdits(first: 20) { ${PAGE_INFO} nodes { editor ${ACTOR} } }
      timelineItems(first: 100, itemTypes: [CROSS_REFERENCED_EVENT, ${Object.keys(TOUCHES).join(', ')}]) {
        ${PAGE_INFO}
        nodes {
          __typename
          ... on CrossReferencedEvent { source { ${ISSUE_LINK} } }
          ${Object.values(TOUCHES)
            .map((node) => `... on ${node} ${ACTOR} }`)
            .join(' ')}
        }
      }
    }
  }`;

const PULLS: Batched<string, { from: Page<PullNode>; onto: { nodes: { number: number }[] } } | null> = {
  query: (names) => {
    const fields = names.map(
      (name, index) => `from${index}: ${pullsFrom(name, 'null')}
        onto${index}: pullRequests(baseRefName: ${literal(name)}, states: OPEN, first: 1) { nodes { number } }`,
    );
    return { inRepository: fields.join(' ') };
  },
  pick: (reply, _, index) =>
    isDenied(reply, 'repository')
      ? null
      : {
          from: nodeOf(reply, ['repository', `from${index}`])!,
          onto: nodeOf(reply, ['repository', `onto${index}`])!,
        },
};

/** The pull requests from and onto each of these branches. */
export async function readPulls(names: string[], scope: Scope): Promise<Map<string, BranchPulls | null>> {
  const { client, problems } = scope;
  const results = await readInBatches(names, PULLS, client);
  return answersFor(
    names,
    (name) => `the pull requests of ${name}`,
    problems,
    async (name) => {
      const found = orThrow(results.get(name));
      if (!found) return (problems.lacks('pull-requests: read', 'orphans are only listed'), null);
      const from = await allNodes(client, found.from, (after) => [pullsFrom(name, after)]);
      return {
        from: await Promise.all(
          from.filter((pull) => !pull.isCrossRepository).map((pull) => pullOf(pull, scope)),
        ),
        onto: found.onto.nodes.map(({ number }) => number),
      };
    },
  );
}

async function pullOf(pull: PullNode, scope: Scope): Promise<BranchPulls['from'][number]> {
  const { timelineItems, userContentEdits } = pull;
  const touches = timelineItems.nodes.filter((item) => item?.__typename !== 'CrossReferencedEvent');
  const editors = userContentEdits?.nodes.map((edit) => edit?.editor) ?? [];
  const participants = [pull.author, ...editors, ...touches.map((item) => item?.author ?? item?.actor)].map(
    loginOf,
  );
  // Whoever acted beyond the first page may be a person.
  if (timelineItems.pageInfo.hasNextPage || userContentEdits?.pageInfo.hasNextPage) participants.push(GHOST);
  // Another ticket's record of `published` shows here as a reference.
  const naming = localIssues(
    timelineItems.nodes.map((item) => item?.source),
    scope,
  );
  return {
    number: pull.number,
    open: pull.state === 'OPEN',
    draft: pull.isDraft,
    createdAt: Date.parse(pull.createdAt),
    mergedAt: pull.mergedAt ? Date.parse(pull.mergedAt) : undefined,
    participants,
    tickets: [...(await closedByText(pull.body, scope)), ...naming],
  };
}

export function localIssues(links: IssueLink[], { repository }: Scope): number[] {
  return links.flatMap((link) => (link?.repository?.nameWithOwner === repository.name ? [link.number!] : []));
}

export async function closedByText(body: string, { repository }: Scope): Promise<number[]> {
  const { closedBy } = await load.markdown();
  return localNumbers(closedBy(body, repository.name));
}

export async function closePull(number: number, { client, problems }: Scope): Promise<void> {
  await client
    .write((octokit, repo) => octokit.rest.pulls.update({ ...repo, pull_number: number, state: 'closed' }))
    .catch(
      when('denied', () =>
        problems.lacks('pull-requests: write', 'a draft closes only if its branch is deleted'),
      ),
    );
}
