import type { Hub } from './hub.js';
import {
  annotationsOf,
  type Commit,
  forbidden,
  iso,
  type Issue,
  type Label,
  notFound,
  permit,
  type Pull,
  type Run,
  type RunJob,
  type Scope,
  type Suite,
  type Thread,
  type TimelineItem,
  type Token,
} from './model.js';
import { connection, type Paging } from './paging.js';
import { reviewFields, rollupOf } from './review-nodes.js';
import { actor, timeOf } from './values.js';

interface IssueFilter extends Paging {
  labels?: string[];
  states?: string[];
  filterBy?: { since?: string };
  orderBy?: { field: string; direction: string };
}

const ITEM_TYPES: Record<TimelineItem['type'], [typename: string, itemType: string]> = {
  comment: ['IssueComment', 'ISSUE_COMMENT'],
  deleted: ['CommentDeletedEvent', 'COMMENT_DELETED_EVENT'],
  labeled: ['LabeledEvent', 'LABELED_EVENT'],
  unlabeled: ['UnlabeledEvent', 'UNLABELED_EVENT'],
  assigned: ['AssignedEvent', 'ASSIGNED_EVENT'],
  unassigned: ['UnassignedEvent', 'UNASSIGNED_EVENT'],
  'sub-issue': ['SubIssueAddedEvent', 'SUB_ISSUE_ADDED_EVENT'],
  reference: ['CrossReferencedEvent', 'CROSS_REFERENCED_EVENT'],
  renamed: ['RenamedTitleEvent', 'RENAMED_TITLE_EVENT'],
  closed: ['ClosedEvent', 'CLOSED_EVENT'],
  ready: ['ReadyForReviewEvent', 'READY_FOR_REVIEW_EVENT'],
  enqueued: ['AddedToMergeQueueEvent', 'ADDED_TO_MERGE_QUEUE_EVENT'],
  dequeued: ['RemovedFromMergeQueueEvent', 'REMOVED_FROM_MERGE_QUEUE_EVENT'],
  reopened: ['ReopenedEvent', 'REOPENED_EVENT'],
  review: ['PullRequestReview', 'PULL_REQUEST_REVIEW'],
};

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

  repository() {
    const { id, number, tracker, git, name, shortName, owner, url, hasIssues } = this.hub;
    const ref = (branch: string) => {
      const tip = git.tip(branch);
      if (!tip) return null;
      const compare = ({ headRef }: { headRef: string }) => {
        const { status, ahead, behind } = git.compare(tip, headRef.replace(/^refs\/heads\//, ''));
        return { status: status.toUpperCase(), aheadBy: ahead.length, behindBy: behind.length };
      };
      return { name: branch, target: () => this.commit(git.get(tip)), compare };
    };
    type Numbered = { number: number };
    return {
      id,
      databaseId: number,
      name: shortName,
      owner: { __typename: 'Organization', login: owner },
      isPrivate: this.hub.private,
      isArchived: this.hub.archived,
      isEmpty: git.refs.size === 0,
      hasIssuesEnabled: hasIssues,
      nameWithOwner: name,
      url,
      defaultBranchRef: this.guarded('contents', () => ref(git.defaultBranch)),
      ref: this.guarded('contents', ({ qualifiedName }: { qualifiedName: string }) =>
        ref(qualifiedName.replace(/^refs\/heads\//, '')),
      ),
      object: this.guarded('contents', ({ oid, expression }: { oid?: string; expression?: string }) => {
        if (oid) return git.commits.has(oid) ? this.commit(git.get(oid)) : null;
        return this.file(expression ?? '');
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
      // The stricter reading: only a token that may push sees them.
      collaborators: ({ login }: { login: string }) => {
        permit(this.token, 'contents', 'write');
        const role = this.hub.roleOf(login);
        return { edges: role === 'read' ? [] : [{ permission: role.toUpperCase(), node: actor(login) }] };
      },
      issue: ({ number }: Numbered) => this.thread(hasIssues ? tracker.issue(number) : notFound()),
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

  /** The only files that the stand-in has are the default branch's workflows. */
  private file(expression: string) {
    const { actions, git } = this.hub;
    const [, revision, name] = /^(.+):\.github\/workflows\/?(.*)$/.exec(expression) ?? [];
    if ((revision !== 'HEAD' && revision !== git.defaultBranch) || actions.workflows.size === 0) return null;
    const blob = (text: string | undefined) => (text === undefined ? null : { __typename: 'Blob', text });
    if (name) return blob(actions.workflows.get(name));
    const entries = [...actions.workflows.keys()].sort().map((name) => ({
      name,
      path: `.github/workflows/${name}`,
      type: 'blob',
      object: blob(actions.workflows.get(name)),
    }));
    return { __typename: 'Tree', entries };
  }

  /** Which issues are listed, and in what order, is as it was `lagMs` ago. The label filter is OR, and minds case. */
  private issues(args: IssueFilter) {
    const { labels, states, filterBy, orderBy } = args;
    const descending = orderBy?.direction === 'DESC';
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
    const fits = (issue: Issue): boolean =>
      updatedAt(issue) >= since &&
      (states?.includes(stateOf(issue)) ?? true) &&
      (!labels || labelled(issue).some(({ name }) => labels.includes(name)));
    const rank = (issue: Issue): number =>
      orderBy?.field === 'UPDATED_AT' ? updatedAt(issue) : issue.createdAt;
    const { tracker, hasIssues, lagMs } = this.hub;
    const key = JSON.stringify([labels, states, since, orderBy, lagMs && asOf]);
    if (!tracker.listings.has(key)) {
      const listed = tracker.issues.filter(fits).sort((a, b) => rank(a) - rank(b) || a.number - b.number);
      tracker.listings.set(key, descending ? listed.reverse() : listed);
    }
    return connection(
      hasIssues ? tracker.listings.get(key)! : [],
      args,
      (issue) => this.thread(issue),
      (issue) => `${rank(issue)}:${String(issue.number).padStart(9, '0')}`,
      descending,
    );
  }

  thread(thread: Thread): object {
    permit(this.token, thread.kind === 'issue' ? 'issues' : 'pull-requests');
    const { id, number, title, body, locked, closedAt } = thread;
    const threads = (list: () => Thread[]) => (args: Paging) =>
      connection(list(), args, (other) => this.thread(other));
    const items = (list: TimelineItem[], args: Paging) =>
      connection(
        list,
        args,
        (item) => this.item(item),
        ({ id }) => id.slice(-12),
      );
    const lastEdit = thread.edits.at(-1);
    const shared = {
      id,
      number,
      title,
      body,
      locked,
      state: stateOf(thread),
      createdAt: () => iso(thread.createdAt),
      updatedAt: () => iso(thread.updatedAt),
      closedAt: timeOf(closedAt),
      url: `${this.hub.url}/${thread.kind === 'issue' ? 'issues' : 'pull'}/${number}`,
      editor: actor(lastEdit?.by),
      lastEditedAt: timeOf(lastEdit?.at),
      author: actor(thread.by),
      repository: { nameWithOwner: this.hub.name, isPrivate: this.hub.private },
      labels: (args: Paging) => connection([...thread.labels], args, (label) => label),
      assignees: (args: Paging) => connection([...thread.assignees], args, actor),
      userContentEdits: (args: Paging) =>
        connection(thread.edits.toReversed(), args, ({ at, by }) => ({
          editedAt: iso(at),
          editor: actor(by),
        })),
      comments: (args: Paging) => items(this.hub.tracker.comments(number), args),
      timelineItems: (args: Paging & { itemTypes?: string[]; since?: string | null }) => {
        const since = args.since ? Date.parse(args.since) : 0;
        const fitting = thread.timeline.filter(
          ({ type, at }) => at >= since && (args.itemTypes?.includes(ITEM_TYPES[type][1]) ?? true),
        );
        return { ...items(fitting, args), totalCount: thread.timeline.length };
      },
    };
    if (thread.kind === 'pull') {
      const { git } = this.hub;
      const head = (): Commit => git.get(git.headOf(thread));
      return Object.assign(
        shared,
        reviewFields(thread, this.hub, (review) => this.item(review)),
        {
          __typename: 'PullRequest',
          headRefOid: () => head().sha,
          statusCheckRollup: () => rollupOf(head(), this.hub, this.token),
          commits: (args: Paging) => {
            const before = git.between(git.tip(thread.base), head().sha).slice(0, -1);
            return connection([...before, head()], args, (commit) => ({
              commit: this.guarded('contents', () => this.commit(commit)),
            }));
          },
          isDraft: thread.draft,
          isCrossRepository: thread.fork,
          headRefName: thread.head,
          baseRefName: thread.base,
          merged: thread.mergedAt !== undefined,
          mergedAt: timeOf(thread.mergedAt),
          mergedBy: actor(thread.mergedBy),
          mergeCommit: () => (thread.mergeCommit ? this.commit(this.hub.git.get(thread.mergeCommit)) : null),
          closingIssuesReferences: threads(() =>
            this.hub.tracker.issues.filter(({ linked }) => linked.includes(thread)),
          ),
        },
      );
    }
    return Object.assign(shared, {
      __typename: 'Issue',
      blockedBy: threads(() => thread.blockedBy),
      blocking: threads(() => thread.blocking),
      subIssues: threads(() => thread.subIssues),
      closedByPullRequestsReferences: (args: Paging & { includeClosedPrs: boolean }) =>
        threads(() => thread.linked.filter((pull) => args.includeClosedPrs || !pull.closedAt))(args),
    });
  }

  item(item: TimelineItem): object {
    const who = actor(item.by);
    const node = {
      __typename: ITEM_TYPES[item.type][0],
      id: item.id,
      createdAt: iso(item.at),
      actor: who,
      author: who,
    };
    if (item.type === 'comment')
      return Object.assign(node, {
        body: item.body,
        editor: actor(item.editor),
        lastEditedAt: timeOf(item.editedAt),
      });
    if (item.type === 'review')
      return Object.assign(node, {
        state: item.state,
        body: item.body,
        submittedAt: iso(item.at),
        comments: (args: Paging) => connection(item.comments, args, (comment) => comment),
      });
    if (item.type === 'deleted') return Object.assign(node, { deletedCommentAuthor: actor(item.author) });
    if (item.type === 'renamed')
      return Object.assign(node, { previousTitle: item.previousTitle, currentTitle: item.currentTitle });
    if (item.type === 'reference') return Object.assign(node, { source: () => this.thread(item.source) });
    if (item.type === 'sub-issue') return Object.assign(node, { subIssue: () => this.thread(item.child) });
    if ('assignee' in item) return Object.assign(node, { assignee: actor(item.assignee) });
    return 'label' in item ? Object.assign(node, { label: item.label }) : node;
  }

  private commit(commit: Commit): object {
    const { git } = this.hub;
    return {
      __typename: 'Commit',
      oid: commit.sha,
      message: commit.message,
      committedDate: () => iso(commit.committedAt),
      statusCheckRollup: () => rollupOf(commit, this.hub, this.token),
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

  private suite(suite: Suite): object {
    const { name, conclusion, status, app, privateApp, runs, event, path, branch, createdAt, at } = suite;
    const checkRuns = (runs ?? (status ? [] : [{ name, conclusion }])).map((run) => ({
      ...run,
      status: run.conclusion ? 'COMPLETED' : 'IN_PROGRESS',
      completedAt: run.conclusion && iso(at),
    }));
    return {
      status: status ?? (conclusion ? 'COMPLETED' : 'IN_PROGRESS'),
      conclusion,
      createdAt: () => iso(createdAt),
      updatedAt: iso(at),
      app: () => (privateApp ? forbidden() : { slug: app }),
      branch: { name: branch },
      workflowRun:
        app === 'github-actions'
          ? this.guarded('actions', () => ({ event, workflow: { name: path }, file: { path } }))
          : null,
      checkRuns: (args: Paging) => connection(checkRuns, args, (run) => run),
    };
  }

  run(run: Run): object {
    const { id, event, status, conclusion, createdAt, suite } = run;
    permit(this.token, 'actions');
    return {
      __typename: 'WorkflowRun',
      url: `${this.hub.url}/actions/runs/${id}`,
      event,
      createdAt: () => iso(createdAt),
      updatedAt: () => iso(suite.at),
      checkSuite: this.guarded('checks', () => ({
        status: status.toUpperCase(),
        conclusion: conclusion?.toUpperCase() ?? null,
        updatedAt: () => iso(suite.at),
        checkRuns: (args: Paging) => connection(this.hub.actions.jobsOf(run), args, checkRun),
      })),
    };
  }
}

/** A job is also a check run. */
function checkRun(job: RunJob): object {
  return {
    name: job.name,
    status: job.status.toUpperCase(),
    conclusion: job.conclusion?.toUpperCase() ?? null,
    startedAt: iso(job.startedAt),
    completedAt: timeOf(job.completedAt),
    steps: (args: Paging) =>
      connection(job.steps, args, (step) => ({
        name: step.name,
        number: job.steps.indexOf(step) + 1,
        conclusion: step.conclusion.toUpperCase(),
      })),
    annotations: (args: Paging) =>
      connection(annotationsOf(job), args, ({ message, level }) => ({
        message,
        annotationLevel: level.toUpperCase(),
      })),
  };
}
