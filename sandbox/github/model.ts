/** What the stand-in remembers. Times are milliseconds on its own clock, in whole seconds as GitHub keeps them. */

import type { Hub } from './hub.js';

export interface Label {
  id: string;
  name: string;
  color: string;
  description: string;
}

interface Happening {
  id: string;
  at: number;
  /** A login as REST spells it, or `null` for a deleted account. */
  by: string | null;
}

export type Comment = Happening & { type: 'comment'; body: string; editor?: string; editedAt?: number };
export type LabelChange = Happening & { type: 'labeled' | 'unlabeled'; label: Label };
export type Review = Happening & {
  type: 'review';
  state: 'COMMENTED' | 'APPROVED' | 'CHANGES_REQUESTED' | 'DISMISSED';
  body: string;
  /** Those on lines of the change. */
  comments: { path: string; line: number | null; body: string }[];
};
export type TimelineItem =
  | Comment
  | LabelChange
  | (Happening & { type: 'reference'; source: Thread })
  | (Happening & { type: 'assigned' | 'unassigned'; assignee: string })
  | (Happening & { type: 'sub-issue'; child: Issue })
  | (Happening & { type: 'deleted'; author: string | null })
  | (Happening & { type: 'renamed'; previousTitle: string; currentTitle: string })
  | Review
  | (Happening & { type: 'closed' | 'reopened' | 'ready' | 'enqueued' | 'dequeued' });

interface Conversation {
  id: string;
  number: number;
  title: string;
  body: string;
  by: string | null;
  createdAt: number;
  updatedAt: number;
  /** Every value that `updatedAt` has had, for listings that lag. */
  updates: number[];
  closedAt?: number;
  locked: boolean;
  labels: Set<Label>;
  assignees: Set<string>;
  timeline: TimelineItem[];
  /** Every version of the body, once there is a second. */
  edits: { at: number; by: string | null }[];
}

export interface Issue extends Conversation {
  kind: 'issue';
  blockedBy: Issue[];
  blocking: Issue[];
  subIssues: Issue[];
  /** Pull requests that GitHub links to it. */
  linked: Pull[];
}

export interface Pull extends Conversation {
  kind: 'pull';
  head: string;
  base: string;
  draft: boolean;
  fork: boolean;
  /** Its last push while it was open. */
  pushed?: Pick<RefChange, 'after' | 'by'>;
  /** Who set it to merge by itself. */
  autoMergeBy?: string;
  inMergeQueue?: boolean;
  mergedAt?: number;
  mergedBy?: string;
  mergeCommit?: string;
}

export type Thread = Issue | Pull;

export interface Suite {
  name: string;
  /** `null` while it runs. */
  conclusion: string | null;
  status?: 'QUEUED';
  app: string;
  /** The App is a private one, which the token may not see. */
  privateApp?: boolean;
  /** Its check runs. By default it has one, with the suite's own name and conclusion. */
  runs?: { name: string; conclusion: string | null }[];
  /** What another App says of its result, and where. */
  title?: string;
  url?: string;
  event: string;
  path: string;
  branch: string;
  createdAt: number;
  /** When it last changed. */
  at: number;
}

export interface Status {
  context: string;
  state: string;
  at: number;
  description?: string;
  url?: string;
}

export interface Commit {
  sha: string;
  parents: string[];
  message: string;
  author: string;
  committer: string;
  files: string[];
  /** The files that a story named. Only these conflict, so that any two unnamed changes merge. */
  contested: string[];
  /** Whatever its maker's clock said. */
  committedAt: number;
  /** The order of creation. */
  serial: number;
  suites: Suite[];
  statuses: Status[];
}

export interface RefChange {
  ref: string;
  before: string;
  after: string;
  at: number;
  by: string | null;
  type: 'push' | 'force_push' | 'branch_creation' | 'branch_deletion' | 'pr_merge';
}

export interface Step {
  name: string;
  conclusion: string;
  /** By default, when its job started and ended. */
  startedAt?: number;
  completedAt?: number;
}

export interface Annotation {
  message: string;
  level: 'notice' | 'warning' | 'failure';
}

/** What a job leaves behind. */
interface Traces {
  steps: Step[];
  /** Bare text is a failure. */
  annotations: (string | Annotation)[];
  log?: string;
  logExpired?: boolean;
}

export interface RunJob extends Traces {
  id: number;
  name: string;
  /** `pending` waits for its concurrency group. */
  status: 'pending' | 'queued' | 'in_progress' | 'completed';
  conclusion: string | null;
  startedAt: number;
  completedAt?: number;
  runner: string | null;
}

/** The latest attempt of a run. Its traces are those of its first job, which is the only one in most stories. */
export interface Run extends Traces {
  id: number;
  attempt: number;
  workflow: string;
  event: string;
  actor: string;
  ref: string;
  sha: string;
  /** For a `pull_request` run, the base's commit that `sha` was merged with. A re-run keeps it. */
  testedBase?: string;
  inputs: Record<string, string>;
  status: RunJob['status'];
  conclusion: string | null;
  suite: Suite;
  createdAt: number;
  /** When this attempt was asked for. */
  startedAt: number;
  /** Where the first job differs from the run. */
  firstJob: Pick<RunJob, 'id'> & Partial<RunJob>;
  otherJobs: RunJob[];
  /** Oldest first. */
  earlierAttempts: Run[];
  /** Its concurrency group. */
  group?: string;
}

export type Scope = 'issues' | 'contents' | 'pull-requests' | 'actions' | 'checks' | 'statuses';
export type Permissions = Partial<Record<Scope, 'read' | 'write'>>;

export interface Token {
  secret: string;
  login: string;
  permissions: Permissions;
  /** The repositories that it was issued for. Without this, all. */
  reach?: Hub[];
  expired?: boolean;
  /** Ends the process that uses it. */
  kill?: () => void;
}

export const NO_COMMIT = '0'.repeat(40);
export const ACTIONS_BOT = 'github-actions[bot]';
export const ACTIONS_EMAIL = '41898282+github-actions[bot]@users.noreply.github.com';

/** A request that GitHub turns down, in the terms of both APIs. */
export class Rejection extends Error {
  constructor(
    readonly status: number,
    readonly type: string | undefined,
    message: string,
  ) {
    super(message);
  }
}

export function notFound(message = 'Not Found'): never {
  throw new Rejection(404, 'NOT_FOUND', message);
}

export function unprocessable(message: string): never {
  throw new Rejection(422, 'UNPROCESSABLE', message);
}

export function forbidden(message = 'Resource not accessible by integration'): never {
  throw new Rejection(403, 'FORBIDDEN', message);
}

export function permit({ permissions }: Token, scope: Scope, level: 'read' | 'write' = 'read'): void {
  if (permissions[scope] !== 'write' && permissions[scope] !== level) forbidden();
}

export function iso(at: number): string {
  return new Date(at).toISOString().replace('.000', '');
}

export function annotationsOf({ annotations }: RunJob): Annotation[] {
  return annotations.map((note) => (typeof note === 'string' ? { message: note, level: 'failure' } : note));
}
