import { createHash } from 'node:crypto';
import type { Clock } from './clock.js';
import {
  type Commit,
  NO_COMMIT,
  notFound,
  type Pull,
  type RefChange,
  Rejection,
  type Status,
  type Suite,
} from './model.js';
import { MAINTAINER, type Tracker } from './tracker.js';

export interface PushOptions {
  by?: string | null;
  author?: string;
  committer?: string;
  message?: string;
  /** Two sides that name the same file conflict. */
  files?: string[];
  committedAt?: number;
  /** Where a new branch starts. */
  from?: string;
}

export interface RefUpdate {
  name: string;
  afterOid: string;
  beforeOid?: string | null;
  force?: boolean;
}

/** Merges by real git, where a real repository holds the commits. */
export interface Merger {
  conflicts(ours: string, theirs: string): boolean;
  /** Makes the merge commit, and gives its id. */
  merge(parents: string[], message: string, author: string): string;
}

/** Commits, refs and their activity log. */
export class Git {
  readonly commits = new Map<string, Commit>();
  readonly refs = new Map<string, string>();
  /** Oldest first. */
  activity: RefChange[] = [];
  readonly protectedBranches = new Set<string>();
  /** Refs that a ruleset lets nobody create or change. */
  refused?: RegExp;
  merger?: Merger;

  constructor(
    private readonly clock: Clock,
    private readonly tracker: Tracker,
    readonly defaultBranch: string,
    private readonly salt: string,
  ) {}

  /** Makes the first commit. */
  begin(): void {
    this.move(`refs/heads/${this.defaultBranch}`, this.commit([], { message: 'Begin' }), MAINTAINER);
  }

  tip(branch = this.defaultBranch): string | undefined {
    return this.refs.get(`refs/heads/${branch}`);
  }

  get(sha: string): Commit {
    return (
      this.commits.get(sha) ??
      [...this.commits.values()].find((commit) => commit.sha.startsWith(sha)) ??
      notFound()
    );
  }

  commit(parents: string[], options: PushOptions, given?: string): string {
    const {
      by = MAINTAINER,
      author = `${by}@example.com`,
      committer = author,
      message = 'A change',
      files = ['README.md'],
      committedAt = this.clock.now,
    } = options;
    const serial = this.commits.size;
    const sha = given ?? createHash('sha1').update(`commit${this.salt} ${serial}`).digest('hex');
    this.commits.set(sha, {
      sha,
      parents,
      message,
      author,
      committer,
      files,
      contested: options.files ?? [],
      committedAt,
      serial,
      suites: [],
      statuses: [],
    });
    return sha;
  }

  /** Pushes one new commit, creating the branch if need be. */
  push(branch = this.defaultBranch, options: PushOptions = {}): string {
    const sha = this.commit([this.tip(branch) ?? this.tip(options.from)!], options);
    this.move(`refs/heads/${branch}`, sha, options.by === undefined ? MAINTAINER : options.by);
    return sha;
  }

  /** Points a branch at any commit: a force push, or a new branch. */
  reset(branch: string, sha: string, by: string | null = MAINTAINER): void {
    this.move(`refs/heads/${branch}`, sha, by);
  }

  /** Whether two commits cannot be merged. Without a real repository, whether each side has changed one file. */
  conflicts(ours: string, theirs: string): boolean {
    if (this.merger) return this.merger.conflicts(ours, theirs);
    const changed = (from: string, to: string) =>
      this.between(from, to).flatMap(({ contested }) => contested);
    const own = changed(theirs, ours);
    return own.length > 0 && changed(ours, theirs).some((file) => own.includes(file));
  }

  mergeCommit(parents: string[], options: PushOptions & { by: string; message: string }): string {
    const real = this.merger?.merge(parents, options.message, options.author ?? `${options.by}@example.com`);
    return this.commit(parents, options, real);
  }

  /** A story may open a pull request from a branch that it never made. Its head is then the base's tip. */
  headOf({ pushed, head, base }: Pull): string {
    return pushed?.after ?? this.tip(head) ?? this.tip(base) ?? this.tip()!;
  }

  merge(number: number, by = MAINTAINER): string {
    const pull = this.tracker.pull(number);
    const parents = [this.tip(pull.base)!, ...(pull.fork ? [] : [this.tip(pull.head) ?? []].flat())];
    const sha = this.mergeCommit(parents, { by, message: pull.title, committer: 'noreply@github.com' });
    this.move(`refs/heads/${pull.base}`, sha, by, 'pr_merge');
    this.tracker.setInMergeQueue(number, false, by);
    this.tracker.close(number, by);
    Object.assign(pull, { mergedAt: pull.closedAt, mergedBy: by, mergeCommit: sha, draft: false });
    for (const issue of this.tracker.issues)
      if (issue.linked.includes(pull)) this.tracker.close(issue.number, by);
    return sha;
  }

  move(ref: string, after: string, by: string | null, how?: RefChange['type']): void {
    const before = this.refs.get(ref) ?? NO_COMMIT;
    if (before === after) return;
    if (after === NO_COMMIT) this.refs.delete(ref);
    else this.refs.set(ref, after);
    if (!ref.startsWith('refs/heads/')) return;

    const forward = (): boolean =>
      this.get(after).parents.includes(before) || this.ancestry(after).has(before);
    const type =
      how ??
      (after === NO_COMMIT
        ? 'branch_deletion'
        : before === NO_COMMIT
          ? 'branch_creation'
          : forward()
            ? 'push'
            : 'force_push');
    this.activity.push({ ref, before, after, at: this.clock.tick(), by, type });
    const name = ref.slice('refs/heads/'.length);
    for (const pull of this.tracker.pulls.filter(({ closedAt }) => !closedAt)) {
      const isHead = pull.head === name && !pull.fork;
      if (after !== NO_COMMIT) {
        if (isHead) this.notePush(pull, after, by);
      } else if (isHead || pull.base === name) {
        if (isHead) pull.pushed ??= { after: before, by: pull.by };
        this.tracker.close(pull.number, by);
      }
    }
  }

  /** A push takes a pull request out of the merge queue, and leaves auto-merge on. */
  private notePush(pull: Pull, after: string, by: string | null): void {
    Object.assign(pull, { pushed: { after, by }, updatedAt: this.clock.now });
    this.tracker.setInMergeQueue(pull.number, false, by);
  }

  /** All or nothing. A ref outside heads needs a `beforeOid`. Whatever is wrong, the error is the same. */
  updateRefs(updates: RefUpdate[], by: string): void {
    for (const { name, afterOid, beforeOid, force } of updates) {
      const current = this.refs.get(name) ?? NO_COMMIT;
      const deleting = afterOid === NO_COMMIT;
      const branch = name.replace('refs/heads/', '');
      const guarded =
        this.refused?.test(name) ||
        this.protectedBranches.has(branch) ||
        (deleting && branch === this.defaultBranch);
      const possible =
        deleting ||
        (this.commits.has(afterOid) &&
          (force || current === NO_COMMIT || this.ancestry(afterOid).has(current)));
      const expected = beforeOid ? beforeOid === current : name.startsWith('refs/heads/');
      if (guarded || !possible || !expected) {
        throw new Rejection(422, undefined, 'Something went wrong while executing your query.');
      }
    }
    for (const { name, afterOid } of updates) this.move(name, afterOid, by);
  }

  ancestry(sha: string): Set<string> {
    const seen = new Set([this.get(sha).sha]);
    for (const next of seen) for (const parent of this.get(next).parents) seen.add(parent);
    return seen;
  }

  /** Oldest first: what `to` has that `from` lacks. */
  between(from: string | undefined, to: string): Commit[] {
    const excluded = from === undefined ? new Set() : this.ancestry(from);
    return [...this.ancestry(to)]
      .filter((sha) => !excluded.has(sha))
      .map((sha) => this.get(sha))
      .sort((a, b) => a.serial - b.serial);
  }

  /** Where `to` stands in relation to `from`. Each is a branch or a commit. */
  compare(from: string, to: string) {
    const [base, head] = [this.tip(from) ?? from, this.tip(to) ?? to];
    const [ahead, behind] = [this.between(base, head), this.between(head, base)];
    const ifAhead = behind.length > 0 ? 'diverged' : 'ahead';
    const otherwise = behind.length > 0 ? 'behind' : 'identical';
    return { ahead, behind, status: ahead.length > 0 ? ifAhead : otherwise } as const;
  }

  /** Sets the result of a check on a commit: by default, of CI that the push started. `null` is still running. */
  check(sha: string, conclusion: string | null, given: Partial<Suite> = {}): Suite {
    const { suites } = this.get(sha);
    const usual = {
      name: 'CI',
      app: 'github-actions',
      event: 'push',
      path: '.github/workflows/ci.yml',
      branch: this.defaultBranch,
    };
    const at = this.clock.tick();
    const suite: Suite = { ...usual, ...given, conclusion, createdAt: at, at };
    const earlier =
      suite.event === 'push'
        ? suites.find(({ name, event }) => name === suite.name && event === 'push')
        : undefined;
    if (earlier) return Object.assign(earlier, suite, { createdAt: earlier.createdAt });
    suites.push(suite);
    return suite;
  }

  status(
    sha: string,
    context: string,
    state: string,
    details: Pick<Status, 'description' | 'url'> = {},
  ): void {
    const commit = this.get(sha);
    commit.statuses = [
      ...commit.statuses.filter((status) => status.context !== context),
      { ...details, context, state, at: this.clock.tick() },
    ];
  }
}
