/** All that commands know of GitHub. A read that fails throws, or leaves its key out of the answers. */
import type { GitHubError } from './errors.js';
import type { Answer, Item, Key, Kind, Links } from './policy/facts.js';
import type { RecordContent } from './policy/history/record.js';
import type { Label, Ticket } from './policy/history/ticket.js';
import type { Relabelling } from './policy/write/labels.js';
import type { Recording } from './policy/write/writes.js';
import type { Problems } from './problems.js';

/** Answers the policy's questions of these kinds, many at a time. */
export type Readers<Kinds extends Kind> = {
  [K in Kinds]: (keys: Key<K>[]) => Promise<Map<Key<K>, Answer<K>>>;
};

/** Issues, with their labels and comments. All text in a ticket is masked. */
export interface Tracker {
  /** Lists issues a page at a time. Those that are not `wanted` come without their ticket. */
  list(filter: Filter, wanted: (issue: Listed) => boolean): AsyncIterable<Page>;
  /** Reads tickets afresh, and then the base's tip. A ticket that is gone is `null`. */
  read(numbers: number[]): Promise<Map<number, Ticket | null>>;
  /** Makes one write on each ticket, and gives each one's error. */
  write(writes: [Ticket, Recording | Relabelling][]): Promise<(GitHubError | undefined)[]>;
  /** Posts a record as a new comment, and reads the ticket as it stands after that. */
  post(ticket: Ticket, record: RecordContent): Promise<{ comment: string; ticket: Ticket }>;
  deleteComment(id: string): Promise<void>;
  hasLabel(label: Label): boolean;
  facts: Readers<'links' | 'item' | 'canWrite'>;
}

/** Branches, runs and pull requests. */
export interface Forge {
  facts: Readers<Exclude<Kind, keyof Tracker['facts'] | 'log'>>;
  /** Every name that `base-checks` could match, if the token may see them. */
  checkNames(): Promise<string[] | undefined>;
  changes(from: string, to: string): Promise<BaseChanges>;
  /** How a run went wrong, in the wanted job or else in the first that did. `undefined` while that is still to be seen. */
  ending(run: string, want: WhichJob & { annotations: boolean }): Promise<Ending | undefined>;
  /** A job's log, or its last `mostBytes`. */
  log(job: string, mostBytes: number): Promise<AsyncIterable<string> | 'none' | 'expired'>;
  /** The job that is running on this runner, and the step that has failed in it. */
  ownJob(run: string, runner: string | undefined): Promise<{ job: string; step?: string } | undefined>;
  /** Starts the worker for a ticket, and gives its run's id if that is told. */
  dispatch(ticket: number): Promise<string | undefined>;
  /** Re-runs the failed jobs of a run that has ended. */
  rerun(run: string): Promise<void>;
  /** Archives and deletes in one update, which fails whole if the branch is no longer at `sha`. */
  archive(branch: string, sha: string, archive: string): Promise<void>;
  closePull(number: number): Promise<void>;
  /** Opens a pull request into the base, and gives its number. */
  openPull(pull: NewPull): Promise<number>;
  /** Not masked. */
  pullRemarks(number: number): Promise<Remark[]>;
}

/** The clone that a worker works in. */
export interface Clone {
  /** The paths that differ from the last commit. */
  uncommitted(): Promise<string[]>;
  /** The remote's branches of this name, which may end in `*`. */
  remoteTips(pattern: string): Promise<Map<string, string>>;
  /** Goes on from the branch's tip with the base merged in, or starts it at the base. Gives the files that conflict. */
  checkout(branch: string, tip: string | undefined, base: string): Promise<string[]>;
  /** Commits all that is not ignored. While a conflict is unresolved, the clone does not move to that commit. */
  commit(branch: string, message: string): Promise<Work>;
  /** A commit of the files as they stand, unless the remote is known to have them. The clone does not move. */
  snapshot(message: string): Promise<string | undefined>;
  /** Never forces. */
  push(sha: string, ref: string): Promise<void>;
}

/** What git needs to know of a repository. Only `checkout` and `commit` need its base. */
export type Origin = Pick<Repository, 'url' | 'self'> & Partial<Repository>;

export interface Work {
  sha: string;
  author: string;
  /** It leaves the base as it is. */
  isEmpty: boolean;
  conflicts: string[];
  /** The remote branch's tip, as the clone last saw it. */
  startedFrom?: string;
}

export interface NewPull {
  branch: string;
  title: string;
  body: string;
  draft: boolean;
}

/** One token's way to GitHub. */
export interface Platform {
  readonly requests: number;
  /** GitHub's time at its latest reply. */
  readonly now: number;
  /** Set once nothing more is sent. */
  readonly halted?: GitHubError;
  /** Reads a repository, and in the same request what else is wanted of it. */
  open(setup: Setup, wanted: Wanted, problems: Problems): Promise<Opened>;
  /** An owner's unarchived repositories that the token reaches. It stops once it has more than `most`. */
  repositoriesOf(owner: string, most: number): Promise<Owned[]>;
  /** A cheap look at many repositories. What it gives can be read from, and not written to. */
  glance(repositories: [Setup, Problems][]): Promise<Glances>;
}

/** How a repository is to be read and written. */
export interface Setup {
  repository: string;
  baseBranch?: string;
  labels: Record<Label, string>;
  trustedActors: string[];
  /** A personal token's owner is a person like any other. */
  ownerIsPerson: boolean;
  /** A ticket whose timeline trails its labels is left unread, where otherwise the gap is filled in. */
  waitsOutLag: boolean;
  /** The file to dispatch. It must exist and take a ticket. */
  workerWorkflow?: string;
  /** The file whose checks are our own. */
  ownWorkflow?: string;
  /** The repository whose job will show what is read. If that is public, no private one is opened. */
  shownIn?: string;
  baseChecks?: string[];
  notify?: string[];
}

export interface Repository {
  name: string;
  url: string;
  defaultBranch: string;
  base: { name: string; tip: string };
  self: { login: string; email: string };
  /** Lower-case logins whose records count. */
  trusted: string[];
}

export interface Wanted {
  ticket?: number;
  /** The ticket's text and links, and what people have commented. */
  background?: boolean;
  branch?: string;
  pull?: number;
  workflows?: boolean;
}

export interface Connected {
  repository: Repository;
  tracker: Tracker;
  forge: Forge;
}

export interface Opened extends Connected {
  ticket?: Ticket | null;
  background?: Background;
  branchExists?: boolean;
  pull?: PullRequest | 'hidden' | null;
  /** The text of each file in `.github/workflows`, by its name. */
  workflows?: Record<string, string>;
}

/** Its texts are not masked. */
export interface Background {
  text: string;
  links: Links;
  items: Map<string, Item>;
  remarks: Remark[];
}

export interface Owned {
  name: string;
  isPrivate: boolean;
}

export interface Glances {
  glances: (Glance | Error)[];
  /** Whether the job's own repository is public. Left out if GitHub did not say. */
  isShownPublicly?: boolean;
}

export interface Glance extends Connected {
  hasQueueLabel: boolean;
  /** When an issue last changed. */
  changedAt: number;
  /** Why it cannot be swept. */
  unfit?: string;
}

/** A comment that is not a record. */
export interface Remark {
  by: string;
  at: number;
  text: string;
}

export interface PullRequest {
  author: string;
  head: string;
  createdAt: number;
  /** Left out for a fork's. */
  branch?: string;
  closes: number[];
  /** The issues that name it, as a record of `published` does. */
  namedBy: number[];
}

/** Issues come in order of their last change. `after` is the `next` of the last page that was read. */
export type Filter = { labels: Label[]; open: boolean; after?: string } | { since: number };

export interface Listed {
  number: number;
  changedAt: number;
  /** It has one of our labels or, if it is long, has had one. */
  labelled: boolean;
  /** It is closed, and shows no write of ours under way. */
  isOver: boolean;
  /** Its timeline takes further requests. */
  long: boolean;
}

export interface Page {
  /** A wanted issue that could not be read has no ticket. */
  issues: (Listed & { wanted: boolean; ticket?: Ticket })[];
  total: number;
  /** Where the next page starts, if there is one. */
  next?: string;
}

export interface BaseChanges {
  total: number;
  /** Oldest first. Each is masked, and cut to 2,000 characters. */
  messages: string[];
  files: string[];
}

export interface WhichJob {
  job?: string;
  /** For a worker's run, which several tickets may share: where and when this one's work began. */
  worker?: { runner?: string; at: number };
}

export interface Ending {
  conclusion: string;
  job?: string;
  step?: { name: string; startedAt: number; completedAt: number };
  /** Not masked. */
  annotations: string[];
  startedAt?: number;
  endedAt?: number;
  cancelledBy?: string;
  /** It was cancelled before it started, and not by a person. */
  dropped?: boolean;
}
