/** What the stand-in remembers. Times are milliseconds on its own clock, in whole seconds as GitHub keeps them. */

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

export type Comment = Happening & { type: 'comment'; body: string; editor?: string };
export type LabelChange = Happening & { type: 'labeled' | 'unlabeled'; label: Label };
export type TimelineItem =
  | Comment
  | LabelChange
  | (Happening & { type: 'reference'; source: Thread })
  | (Happening & { type: 'renamed' | 'reopened' | 'review' });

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
  timeline: TimelineItem[];
}

export interface Issue extends Conversation {
  kind: 'issue';
  edits: { at: number; by: string | null }[];
  blockedBy: Issue[];
  /** Pull requests that GitHub links to it. */
  linked: Pull[];
}

export interface Pull extends Conversation {
  kind: 'pull';
  head: string;
  base: string;
  draft: boolean;
  fork: boolean;
  mergedAt?: number;
}

export type Thread = Issue | Pull;

export interface Suite {
  name: string;
  /** `null` while it runs. */
  conclusion: string | null;
  status?: 'QUEUED';
  app: string;
  event: string;
  path: string;
  branch: string;
  at: number;
}

export interface Commit {
  sha: string;
  parents: string[];
  message: string;
  author: string;
  committer: string;
  files: string[];
  /** The order of creation. */
  serial: number;
  suites: Suite[];
  statuses: { context: string; state: string; at: number }[];
}

export interface RefChange {
  ref: string;
  before: string;
  after: string;
  at: number;
  by: string | null;
  type: 'push' | 'force_push' | 'branch_creation' | 'branch_deletion' | 'pr_merge';
}

export interface Run {
  id: number;
  attempt: number;
  workflow: string;
  event: string;
  actor: string;
  ref: string;
  sha: string;
  inputs: Record<string, string>;
  status: 'queued' | 'in_progress' | 'completed';
  conclusion: string | null;
  steps: { name: string; conclusion: string }[];
  annotations: string[];
  suite: Suite;
}

export type Scope = 'issues' | 'contents' | 'pull-requests' | 'actions' | 'checks' | 'statuses';
export type Permissions = Partial<Record<Scope, 'read' | 'write'>>;

export interface Token {
  secret: string;
  login: string;
  permissions: Permissions;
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

export function permit({ permissions }: Token, scope: Scope, level: 'read' | 'write' = 'read'): void {
  if (permissions[scope] === 'write' || permissions[scope] === level) return;
  throw new Rejection(403, 'FORBIDDEN', 'Resource not accessible by integration');
}

export function iso(at: number): string {
  return new Date(at).toISOString().replace('.000', '');
}
