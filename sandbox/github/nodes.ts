import type { Hub } from './hub.js';
import {
  type Commit,
  iso,
  type Issue,
  type Label,
  notFound,
  permit,
  type Pull,
  type Run,
  type Scope,
  type Suite,
  type Thread,
  type TimelineItem,
  type Token,
} from './model.js';

interface Paging {
  first?: number;
  last?: number;
  after?: string | null;
}

interface IssueFilter extends Paging {
  labels?: string[];
  states?: string[];
  filterBy?: { since?: string };
  orderBy?: { field: string; direction: string };
}

const ITEM_TYPES: Record<TimelineItem['type'], [typename: string, itemType: string]> = {
  comment: ['IssueComment', 'ISSUE_COMMENT'],
  labeled: ['LabeledEvent', 'LABELED_EVENT'],
  unlabeled: ['UnlabeledEvent', 'UNLABELED_EVENT'],
  reference: ['CrossReferencedEvent', 'CROSS_REFERENCED_EVENT'],
  renamed: ['RenamedTitleEvent', 'RENAMED_TITLE_EVENT'],
  reopened: ['ReopenedEvent', 'REOPENED_EVENT'],
  review: ['PullRequestReview', 'PULL_REQUEST_REVIEW'],
};

/** A cursor is an item's sort key, so paging neither skips nor repeats when earlier items come and go. */
function connection<T>(
  items: T[],
  { first, last, after }: Paging,
  node: (item: T) => unknown,
  keyOf?: (item: T) => string,
) {
  const key = (index: number): string => keyOf?.(items[index]!) ?? String(index).padStart(9, '0');
  const next = after
    ? items.findIndex((_, index) => key(index) > atob(after))
    : last
      ? Math.max(0, items.length - last)
      : 0;
  const from = next < 0 ? items.length : next;
  const page = items.slice(from, from + (first ?? last ?? 0));
  return {
    totalCount: items.length,
    pageInfo: {
      hasNextPage: from + page.length < items.length,
      endCursor: page.length > 0 ? btoa(key(from + page.length - 1)) : null,
    },
    nodes: () => page.map((item) => attempt(() => node(item))),
  };
}

/** The executor reports an error that stands in a list as that item's own. */
function attempt(make: () => unknown): unknown {
  try {
    return make();
  } catch (error) {
    return error;
  }
}

function actor(login: string | null | undefined) {
  if (!login) return null;
  return login.endsWith('[bot]')
    ? { __typename: 'Bot', login: login.slice(0, -'[bot]'.length) }
    : { __typename: 'User', login };
}

function stateOf(thread: Thread): string {
  return thread.kind === 'pull' && thread.mergedAt ? 'MERGED' : thread.closedAt ? 'CLOSED' : 'OPEN';
}

/** The hub as one token sees it through GraphQL. A function is a field with arguments, or one that needs a permission. */
export class Nodes {
  constructor(
    private readonly hub: Hub,
    private readonly token: Token,
  ) {}

  private guarded<Args, T>(scope: Scope, field: (args: Args) => T): (args: Args) => T {
    return (args) => (permit(this.token, scope), field(args));
  }

  query() {
    const { hub, token } = this;
    return {
      viewer: { login: token.login, databaseId: 41898282 },
      repository: ({ owner, name }: { owner: string; name: string }) =>
        `${owner}/${name}`.toLowerCase() === hub.name
          ? this.repository()
          : notFound(`Could not resolve to a Repository with the name '${owner}/${name}'.`),
      resource: ({ url }: { url: string }) => {
        const run = hub.actions.runs.get(Number(url.replace(`${hub.url}/actions/runs/`, '')));
        return run ? this.run(run) : null;
      },
    };
  }

  private repository() {
    const { tracker, git, actions, name, url } = this.hub;
    const ref = (branch: string) => {
      const tip = git.tip(branch);
      return tip ? { name: branch, target: { __typename: 'Commit', oid: tip } } : null;
    };
    type Numbered = { number: number };
    return {
      id: 'R_kwDOsandbox',
      nameWithOwner: name,
      url,
      defaultBranchRef: this.guarded('contents', () => ref(git.defaultBranch)),
      ref: this.guarded('contents', ({ qualifiedName }: { qualifiedName: string }) =>
        ref(qualifiedName.replace(/^refs\/heads\//, '')),
      ),
      object: this.guarded('contents', ({ oid, expression }: { oid?: string; expression?: string }) => {
        if (oid) return git.commits.has(oid) ? this.commit(git.get(oid)) : null;
        const text = actions.workflows.get(expression?.replace('HEAD:.github/workflows/', '') ?? '');
        return text === undefined ? null : { __typename: 'Blob', text };
      }),
      // The stricter reading: only the search ignores letter case.
      label: this.guarded(
        'issues',
        (args: { name: string }) =>
          [...tracker.labels.values()].find((label) => label.name === args.name) ?? null,
      ),
      labels: this.guarded('issues', (args: Paging & { query?: string }) => {
        const found = [...tracker.labels].filter(([key]) => key.includes(args.query?.toLowerCase() ?? ''));
        return connection(found, args, ([, label]) => label);
      }),
      issue: ({ number }: Numbered) => this.thread(tracker.issue(number)),
      pullRequest: ({ number }: Numbered) => this.thread(tracker.pull(number)),
      issueOrPullRequest: ({ number }: Numbered) => this.thread(tracker.thread(number)),
      issues: this.guarded('issues', (args: IssueFilter) => this.issues(args)),
      pullRequests: this.guarded(
        'pull-requests',
        (args: Paging & { headRefName?: string; baseRefName?: string; states?: string[] }) => {
          const { headRefName, baseRefName, states } = args;
          const fits = (pull: Pull): boolean =>
            pull.head === (headRefName ?? pull.head) &&
            pull.base === (baseRefName ?? pull.base) &&
            (states?.includes(stateOf(pull)) ?? true);
          return connection(tracker.pulls.filter(fits), args, (pull) => this.thread(pull));
        },
      ),
    };
  }

  /** Which issues are listed, and in what order, is as it was `lagMs` ago. The label filter is OR, and minds case. */
  private issues(args: IssueFilter) {
    const { labels, states, filterBy, orderBy } = args;
    const descending = orderBy?.direction === 'DESC';
    if (descending && args.after) throw new Error('The sandbox pages in ascending order only.');
    const asOf = this.hub.clock.now - this.hub.lagMs;
    const since = filterBy?.since ? Date.parse(filterBy.since) : 0;
    const updatedAt = (issue: Issue): number => issue.updates.findLast((at) => at <= asOf) ?? -1;
    const labelled = (issue: Issue): Label[] => {
      const then = new Set(issue.labels);
      for (let index = issue.timeline.length - 1; index >= 0 && issue.timeline[index]!.at > asOf; index--) {
        const item = issue.timeline[index]!;
        if (item.type === 'labeled') then.delete(item.label);
        if (item.type === 'unlabeled') then.add(item.label);
      }
      return [...then];
    };
    const listed = this.hub.tracker.issues.filter(
      (issue) =>
        updatedAt(issue) >= since &&
        (states?.includes(stateOf(issue)) ?? true) &&
        (!labels || labelled(issue).some(({ name }) => labels.includes(name))),
    );
    const rank = (issue: Issue): number =>
      orderBy?.field === 'UPDATED_AT' ? updatedAt(issue) : issue.createdAt;
    listed.sort((a, b) => rank(a) - rank(b) || a.number - b.number);
    return connection(
      descending ? listed.reverse() : listed,
      args,
      (issue) => this.thread(issue),
      (issue) => `${rank(issue)}:${String(issue.number).padStart(9, '0')}`,
    );
  }

  thread(thread: Thread): object {
    permit(this.token, thread.kind === 'issue' ? 'issues' : 'pull-requests');
    const { id, number, title, body, locked, closedAt } = thread;
    const threads = (list: () => Thread[]) => (args: Paging) =>
      connection(list(), args, (other) => this.thread(other));
    const shared = {
      id,
      number,
      title,
      body,
      locked,
      state: stateOf(thread),
      createdAt: () => iso(thread.createdAt),
      updatedAt: () => iso(thread.updatedAt),
      closedAt: closedAt ? iso(closedAt) : null,
      author: actor(thread.by),
      repository: { nameWithOwner: this.hub.name },
      labels: (args: Paging) => connection([...thread.labels], args, (label) => label),
      timelineItems: (args: Paging & { itemTypes?: string[] }) => {
        const items = thread.timeline.filter(
          ({ type }) => args.itemTypes?.includes(ITEM_TYPES[type][1]) ?? true,
        );
        const page = connection(
          items,
          args,
          (item) => this.item(item),
          ({ id }) => id.slice(-12),
        );
        return { ...page, totalCount: thread.timeline.length };
      },
    };
    if (thread.kind === 'pull') {
      return Object.assign(shared, {
        __typename: 'PullRequest',
        isDraft: thread.draft,
        isCrossRepository: thread.fork,
        headRefName: thread.head,
        mergedAt: thread.mergedAt ? iso(thread.mergedAt) : null,
        closingIssuesReferences: threads(() =>
          this.hub.tracker.issues.filter(({ linked }) => linked.includes(thread)),
        ),
      });
    }
    return Object.assign(shared, {
      __typename: 'Issue',
      blockedBy: threads(() => thread.blockedBy),
      closedByPullRequestsReferences: (args: Paging & { includeClosedPrs: boolean }) =>
        threads(() => thread.linked.filter((pull) => args.includeClosedPrs || !pull.closedAt))(args),
      userContentEdits: (args: Paging) =>
        connection(thread.edits.toReversed(), args, ({ at, by }) => ({
          editedAt: iso(at),
          editor: actor(by),
        })),
    });
  }

  private item(item: TimelineItem): object {
    const who = actor(item.by);
    const node = {
      __typename: ITEM_TYPES[item.type][0],
      id: item.id,
      createdAt: iso(item.at),
      actor: who,
      author: who,
    };
    if (item.type === 'comment') return Object.assign(node, { body: item.body, editor: actor(item.editor) });
    if (item.type === 'reference') return Object.assign(node, { source: () => this.thread(item.source) });
    return 'label' in item ? Object.assign(node, { label: item.label }) : node;
  }

  private commit(commit: Commit): object {
    const { git } = this.hub;
    return {
      __typename: 'Commit',
      oid: commit.sha,
      parents: (args: Paging) => connection(commit.parents, args, (sha) => this.commit(git.get(sha))),
      history: (args: Paging) =>
        connection(git.between(undefined, commit.sha).reverse(), args, (other) => this.commit(other)),
      checkSuites: this.guarded('checks', (args: Paging) =>
        connection(commit.suites, args, (suite) => this.suite(suite)),
      ),
      status: this.guarded('statuses', () =>
        commit.statuses.length > 0
          ? { contexts: commit.statuses.map(({ at, ...status }) => ({ ...status, createdAt: iso(at) })) }
          : null,
      ),
    };
  }

  private suite({ name, conclusion, status, app, event, path, branch, at }: Suite): object {
    const checkRun = { name, conclusion, completedAt: conclusion && iso(at) };
    return {
      status: status ?? (conclusion ? 'COMPLETED' : 'IN_PROGRESS'),
      conclusion,
      updatedAt: iso(at),
      app: { slug: app },
      branch: { name: branch },
      workflowRun:
        app === 'github-actions'
          ? this.guarded('actions', () => ({ event, workflow: { name: path }, file: { path } }))
          : null,
      checkRuns: (args: Paging) => connection(status ? [] : [checkRun], args, (run) => run),
    };
  }

  private run({ status, conclusion }: Run): object {
    permit(this.token, 'actions');
    return {
      __typename: 'WorkflowRun',
      checkSuite: this.guarded('checks', () => ({
        status: status.toUpperCase(),
        conclusion: conclusion?.toUpperCase() ?? null,
      })),
    };
  }
}
