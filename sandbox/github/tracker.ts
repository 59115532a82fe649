import type { Clock } from './clock.js';
import {
  type Comment,
  type Issue,
  type Label,
  notFound,
  type Pull,
  Rejection,
  type Review,
  type Thread,
  type TimelineItem,
  unprocessable,
} from './model.js';
import type { Site } from './site.js';

export const MAINTAINER = 'maintainer';

type By = string | null;
type NewIssue = { title?: string; body?: string; by?: By; labels?: string[] };
type Details<T> = T extends unknown ? Omit<T, 'id' | 'at' | 'by'> : never;

/** Issues, pull requests, labels and comments. Its methods are acts, by a maintainer unless `by` says otherwise. */
export class Tracker {
  readonly threads = new Map<number, Thread>();
  /** Listings by their filter, until anything changes. Sorting again for each page would take longer than a request should. */
  readonly listings = new Map<string, Issue[]>();
  readonly labels = new Map<string, Label>();
  private readonly homes = new Map<string, Thread>();
  private readonly clock: Clock;
  private lastNumber = 0;

  constructor(
    private readonly site: Site,
    private readonly defaultBranch: string,
  ) {
    this.clock = site.clock;
  }

  private id(prefix: string): string {
    return `${prefix}_kwDOsandbox${this.site.nextId('node').toString(36).padStart(12, '0')}`;
  }

  thread(number: number): Thread {
    return this.threads.get(number) ?? notFound();
  }

  issue(number: number): Issue {
    const thread = this.threads.get(number);
    return thread?.kind === 'issue'
      ? thread
      : notFound(`Could not resolve to an Issue with the number of ${number}.`);
  }

  pull(number: number): Pull {
    const thread = this.threads.get(number);
    return thread?.kind === 'pull'
      ? thread
      : notFound(`Could not resolve to a PullRequest with the number of ${number}.`);
  }

  has(id: string): boolean {
    return this.homes.has(id);
  }

  findItem(id: string): TimelineItem | undefined {
    return this.threads.get(this.homes.get(id)?.number ?? 0)?.timeline.find((item) => item.id === id);
  }

  /** The thread that has this id, or a comment with it. */
  home(id: string): Thread {
    const thread = this.homes.get(id);
    return thread && this.threads.has(thread.number)
      ? thread
      : notFound(`Could not resolve to a node with the global id of '${id}'`);
  }

  get issues(): Issue[] {
    return [...this.threads.values()].filter((thread) => thread.kind === 'issue');
  }

  get pulls(): Pull[] {
    return [...this.threads.values()].filter((thread) => thread.kind === 'pull');
  }

  labelsOf(number: number): string[] {
    return [...this.thread(number).labels].map(({ name }) => name).sort();
  }

  comments(number: number): Comment[] {
    return this.thread(number).timeline.filter((item) => item.type === 'comment');
  }

  private conversation(prefix: string, title: string, body: string, by: By) {
    const at = this.clock.tick();
    const [id, number] = [this.id(prefix), ++this.lastNumber];
    return {
      id,
      number,
      title,
      body,
      by,
      createdAt: at,
      updatedAt: at,
      updates: [at],
      locked: false,
      labels: new Set<Label>(),
      assignees: new Set<string>(),
      timeline: [],
      edits: [],
    };
  }

  private file(thread: Thread): number {
    this.listings.clear();
    this.threads.set(thread.number, thread);
    this.homes.set(thread.id, thread);
    this.crossReference(thread, thread.body, thread.by);
    return thread.number;
  }

  /** `labels` arrive with the issue and in its author's name, as a template's do. */
  openIssue({ title = 'A ticket', body = '', by = MAINTAINER, labels = [] }: NewIssue = {}): number {
    const number = this.file({
      ...this.conversation('I', title, body, by),
      kind: 'issue',
      blockedBy: [],
      blocking: [],
      subIssues: [],
      linked: [],
    });
    for (const name of labels) this.label(number, name, by);
    return number;
  }

  /** An issue from another repository, which brings its labels and none of their events. */
  transferIn({ labels = [], ...issue }: NewIssue = {}): number {
    const number = this.openIssue(issue);
    for (const name of labels) this.issue(number).labels.add(this.labelNamed(name));
    return number;
  }

  openPull(given: {
    head: string;
    base?: string;
    title?: string;
    body?: string;
    by?: By;
    draft?: boolean;
    fork?: boolean;
  }): number {
    const {
      head,
      base = this.defaultBranch,
      title = 'A change',
      body = '',
      by = MAINTAINER,
      draft = false,
      fork = false,
    } = given;
    const pull: Pull = { ...this.conversation('PR', title, body, by), kind: 'pull', head, base, draft, fork };
    this.link(pull);
    return this.file(pull);
  }

  /** Closing keywords link only in a pull request into the default branch. */
  private link(pull: Pull): void {
    for (const issue of this.closedBy(pull)) issue.linked.push(pull);
  }

  private unlink(pull: Pull): void {
    for (const issue of this.closedBy(pull)) issue.linked = issue.linked.filter((other) => other !== pull);
  }

  private closedBy({ base, body }: Pull): Set<Issue> {
    const closing = body.matchAll(/\b(?:close[sd]?|fix(?:es|ed)?|resolve[sd]?):? #(\d+)\b/gi);
    const named = base === this.defaultBranch ? [...closing] : [];
    return new Set(
      named
        .map(([, number]) => this.threads.get(Number(number)))
        .filter((thread) => thread?.kind === 'issue'),
    );
  }

  /** A mention leaves an event on what it names, without making that count as updated. */
  private crossReference(source: Thread, text: string, by: By): void {
    for (const [, number] of text.replace(/<!--[^]*?-->|`[^`]*`/g, '').matchAll(/(?<![\w/&])#(\d+)\b/g)) {
      const target = this.threads.get(Number(number));
      if (
        !target ||
        target === source ||
        target.timeline.some((item) => item.type === 'reference' && item.source === source)
      )
        continue;
      target.timeline.push({ type: 'reference', id: this.id('CRE'), at: this.clock.now, by, source });
    }
  }

  private touch(thread: Thread): number {
    this.listings.clear();
    thread.updates.push((thread.updatedAt = this.clock.tick()));
    return thread.updatedAt;
  }

  private happen(number: number, by: By, details: Details<TimelineItem>): TimelineItem {
    const thread = this.thread(number);
    const item: TimelineItem = {
      ...details,
      id: this.id(details.type === 'comment' ? 'IC' : 'LE'),
      at: this.touch(thread),
      by,
    };
    thread.timeline.push(item);
    return item;
  }

  createLabel(name: string, color = 'ededed', description = ''): Label {
    if (this.labels.has(name.toLowerCase())) unprocessable('Validation Failed: already_exists');
    if (name.length > 50 || description.length > 100) unprocessable('Validation Failed: too long');
    const label = { id: this.id('LA'), name, color, description };
    this.labels.set(name.toLowerCase(), label);
    return label;
  }

  private labelNamed(name: string): Label {
    return this.labels.get(name.toLowerCase()) ?? this.createLabel(name);
  }

  /** Old events show the new name too, and no issue counts as updated. */
  renameLabel(name: string, to: string): void {
    const label = this.labels.get(name.toLowerCase()) ?? notFound();
    this.labels.delete(name.toLowerCase());
    this.listings.clear();
    this.labels.set(to.toLowerCase(), Object.assign(label, { name: to }));
  }

  /** A deleted label leaves its issues with no event. */
  deleteLabel(name: string): void {
    const label = this.labels.get(name.toLowerCase()) ?? notFound();
    this.labels.delete(name.toLowerCase());
    this.listings.clear();
    for (const thread of this.threads.values()) thread.labels.delete(label);
  }

  /** Adding a label that is already there leaves no event. */
  label(number: number, name: string, by: By = MAINTAINER): void {
    const { labels } = this.thread(number);
    const label = this.labelNamed(name);
    if (labels.has(label)) return;
    labels.add(label);
    this.happen(number, by, { type: 'labeled', label });
  }

  unlabel(number: number, name: string, by: By = MAINTAINER): void {
    const label = this.labels.get(name.toLowerCase());
    if (label && this.thread(number).labels.delete(label))
      this.happen(number, by, { type: 'unlabeled', label });
  }

  /** Assigning someone who is already assigned leaves no event. */
  assign(number: number, login: string, by: By = login): void {
    const { assignees } = this.thread(number);
    if (assignees.has(login)) return;
    assignees.add(login);
    this.happen(number, by, { type: 'assigned', assignee: login });
  }

  unassign(number: number, login: string, by: By = login): void {
    if (this.thread(number).assignees.delete(login))
      this.happen(number, by, { type: 'unassigned', assignee: login });
  }

  addSubIssue(parent: number, child: number, by: By = MAINTAINER): void {
    this.issue(parent).subIssues.push(this.issue(child));
    this.happen(parent, by, { type: 'sub-issue', child: this.issue(child) });
  }

  comment(number: number, body: string, by: By = MAINTAINER): string {
    const thread = this.thread(number);
    if (thread.locked && by?.endsWith('[bot]'))
      throw new Rejection(403, 'UNPROCESSABLE', 'Unable to create comment because issue is locked.');
    const { id } = this.happen(number, by, { type: 'comment', body: fitting(body) });
    this.homes.set(id, thread);
    this.crossReference(thread, body, by);
    return id;
  }

  /** Neither an edit nor a deletion of a comment makes its issue count as updated. */
  editComment(id: string, body: string, by = MAINTAINER): void {
    const thread = this.home(id);
    const comment = thread.timeline.find((item) => item.id === id);
    Object.assign(comment ?? notFound(), { body: fitting(body), editor: by, editedAt: this.clock.now });
    this.crossReference(thread, body, by);
  }

  deleteComment(id: string, by: By = MAINTAINER): void {
    const thread = this.home(id);
    const author = thread.timeline.find((item) => item.id === id)?.by ?? null;
    thread.timeline = thread.timeline.filter((item) => item.id !== id);
    thread.timeline.push({ type: 'deleted', id: this.id('CDE'), at: this.clock.tick(), by, author });
    this.homes.delete(id);
  }

  deleteComments(number: number): void {
    for (const { id } of this.comments(number)) this.deleteComment(id);
  }

  retitle(number: number, title: string, by: By = MAINTAINER): void {
    const thread = this.thread(number);
    this.happen(number, by, { type: 'renamed', previousTitle: thread.title, currentTitle: title });
    thread.title = title;
  }

  editBody(number: number, body: string, by: By = MAINTAINER): void {
    const thread = this.thread(number);
    if (thread.edits.length === 0) thread.edits.push({ at: thread.createdAt, by: thread.by });
    thread.edits.push({ at: this.touch(thread), by });
    if (thread.kind === 'pull') this.unlink(thread);
    thread.body = body;
    if (thread.kind === 'pull') this.link(thread);
    this.crossReference(thread, body, by);
  }

  /** Neither adding nor removing a "blocked by" link makes the issue count as updated. */
  block(number: number, blocker: number): void {
    this.issue(number).blockedBy.push(this.issue(blocker));
    this.issue(blocker).blocking.push(this.issue(number));
  }

  unblock(number: number, blocker: number): void {
    const issue = this.issue(number);
    issue.blockedBy = issue.blockedBy.filter((other) => other.number !== blocker);
    this.issue(blocker).blocking = this.issue(blocker).blocking.filter((other) => other !== issue);
  }

  markReady(number: number, by: By = MAINTAINER): void {
    this.pull(number).draft = false;
    this.happen(number, by, { type: 'ready' });
  }

  review(
    number: number,
    by: By = MAINTAINER,
    state: Review['state'] = 'COMMENTED',
    body = '',
    comments: Review['comments'] = [],
  ): void {
    this.happen(this.pull(number).number, by, { type: 'review', state, body, comments });
  }

  setInMergeQueue(number: number, inMergeQueue: boolean, by: By): void {
    const pull = this.pull(number);
    if (inMergeQueue === (pull.inMergeQueue ?? false)) return;
    pull.inMergeQueue = inMergeQueue;
    this.happen(number, by, { type: inMergeQueue ? 'enqueued' : 'dequeued' });
  }

  close(number: number, by: By = MAINTAINER): void {
    const thread = this.thread(number);
    thread.closedAt ??= this.happen(number, by, { type: 'closed' }).at;
  }

  reopen(number: number, by: By = MAINTAINER): void {
    this.thread(number).closedAt = undefined;
    this.happen(number, by, { type: 'reopened' });
  }

  lock(number: number, locked = true): void {
    this.thread(number).locked = locked;
    this.touch(this.thread(number));
  }

  /** Deletes or transfers an issue. To this repository's GraphQL the two look the same. */
  remove(number: number): void {
    this.listings.clear();
    this.threads.delete(number);
  }
}

function fitting(body: string): string {
  return body.length > 65_536 ? unprocessable('Body is too long (maximum is 65536 characters)') : body;
}
