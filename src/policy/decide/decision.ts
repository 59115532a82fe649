import type { Facts } from '../facts.js';
import type { Failure, TicketState } from '../history/history.js';
import type { EntryOf, HoldReason, Stall } from '../history/record.js';
import type { Rules } from '../rules.js';
import { WEEK_MS } from '../time.js';

/** Everything besides the tickets that a decision may look at. */
export interface PlanContext {
  rules: Rules;
  now: number;
  base: { name: string; tip: string };
  defaultBranch: string;
  facts: Facts;
  /** False once GitHub has refused this token a re-run. */
  mayRerun: boolean;
}

/** A ticket that wants another run: a retry after a failure, or a redelivery after a stall. */
export type Candidate = TicketState & {
  /** When it failed or stalled. */
  since: number;
} & ({ failure: Failure; stall?: undefined } | { stall: Stall; failure?: undefined });

/** Reasons to wait. Some put the ticket under NEEDS YOU at once, some after a while. */
export type Wait =
  | 'queued'
  | 'working'
  | 'deferral'
  | 'publishing'
  | 'pull-request-open'
  | 'pull-request-idle'
  | 'hands-off'
  | 'conflict'
  | 'ci-red'
  | 'ci-running'
  | 'ci-outage'
  | 'ci-unapproved'
  | 'changes-requested'
  | 'left-merge-queue'
  | 'awaiting-log'
  | 'base-unmoved'
  | 'shared-cause'
  | 'blocked'
  | 'too-many-blockers'
  | 'red-base'
  | 'canary'
  | 'last-retry'
  | 'taken-over'
  | 'too-old'
  | 'incident'
  | 'daily-cap'
  | 'no-slot'
  | 'paused'
  | 'unread'
  | 'not-picked-up'
  | 'not-woken'
  | 'no-permission'
  | 'no-result'
  | 'stray-failure'
  | 'left-queued'
  | 'orphan-listed'
  | 'locked'
  | 'too-long'
  | 'newer-record';

export type Exit = 'done' | 'merged' | 'run-succeeded' | 'cancelled' | 'closed';

interface Details {
  /** Text from outside, or a short fact, that completes the reason. */
  about?: string;
  /** The issues and pull requests that it waits for. */
  refs?: string[];
  until?: number;
  /** When it goes under NEEDS YOU, if nothing changes. */
  listedAt?: number;
  branch?: string;
  /** The check that is red or unfinished, the error that it gave, and its page if it is no Actions job. */
  check?: string;
  error?: string;
  url?: string;
  /** The run whose log it waits for, or the run and the job of that check. */
  run?: string;
  job?: string;
  /** The pull request that it is in review with. */
  pull?: number;
  /** That has passed its checks. Some may have needed a re-run, and some that do not count may be red. */
  green?: boolean;
  passedOnRerun?: string[];
  alsoRed?: string[];
  mergedAt?: number;
  /** It merged after a run or a re-run that a sweep started. */
  rescued?: boolean;
  /** The run that was dispatched for it ended green, though no label or record shows it. */
  runSucceeded?: boolean;
  /** Its worker only has to merge the base. */
  agentless?: boolean;
  /** It is sent to find out whether an incident is over. */
  probe?: boolean;
  /** What to do about the fault in the set-up that it waits behind. */
  fix?: string;
  /** What a person is still to be told of an incident, on this ticket. */
  tell?: Omit<EntryOf<'incident'>, 'kind' | 'at'>;
}

export type Decision = Details &
  (
    | { act: 'retry'; reason: 'base-moved' | 'requested' | 'resumed' }
    | { act: 'redeliver'; reason: Stall | 'resumed' }
    | { act: 'hold'; reason: HoldReason }
    | { act: 'stay-held'; reason: HoldReason | 'flagged' }
    | { act: 'wait' | 'list'; reason: Wait | HoldReason }
    | { act: 'leave'; reason: Exit }
    | { act: 'rerun'; reason: 'ci-red'; runs: string[] }
    | {
        act: 'fail';
        reason: 'conflict' | 'ci-red';
        head: string;
        tested?: { base?: string; at?: number };
        cause?: string;
      }
    /** Its pull request has overtaken its labels. */
    | { act: 'settle'; reason: 'back-in-review' | 'merged' }
    | { act: 'remove-orphan'; reason: 'orphaned'; branch: string; sha: string; drafts: number[] }
    | {
        act: 'clear-mark';
        reason: 'work-kept' | 'branch-gone';
        branch: string;
        work: EntryOf<'cleared'>['work'];
        drafts: number[];
      }
  );
export type Reason = Decision['reason'];

export function wait(reason: Wait, details?: Details): Decision {
  return { act: 'wait', reason, ...details };
}

export const UNREAD = wait('unread');

export function list(reason: Wait | HoldReason, details?: Details): Decision {
  return { act: 'list', reason, ...details };
}

export function hold(reason: HoldReason, details?: Details): Decision {
  return { act: 'hold', reason, ...details };
}

/** A wait with no end of its own, which is listed from a time on. */
export function waitUntil(listedAt: number, { now }: PlanContext, reason: Wait, details?: Details): Decision {
  return now >= listedAt ? list(reason, details) : wait(reason, { ...details, listedAt });
}

/** Most are listed once they have lasted a week. */
export function waitSince(since: number, context: PlanContext, reason: Wait, details?: Details): Decision {
  return waitUntil(since + WEEK_MS, context, reason, details);
}

export function needsYou({ act }: Decision): boolean {
  return act === 'hold' || act === 'stay-held' || act === 'list';
}

export function startsRun({ act }: Decision): boolean {
  return act === 'retry' || act === 'redeliver';
}
