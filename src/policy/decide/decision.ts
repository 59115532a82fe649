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

export type Exit = 'done' | 'run-succeeded' | 'cancelled' | 'closed';

interface Details {
  /** Text from outside, or a short fact, that completes the reason. */
  about?: string;
  /** The issues and pull requests that it waits for. */
  refs?: string[];
  until?: number;
  /** When it goes under NEEDS YOU, if nothing changes. */
  listedAt?: number;
  branch?: string;
  /** The check that is red. */
  check?: string;
  /** The run whose log it waits for. */
  run?: string;
  /** It is sent to find out whether an incident is over. */
  probe?: boolean;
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

/** A wait with no end of its own, which is listed once it has lasted a week. */
export function waitSince(since: number, { now }: PlanContext, reason: Wait, details?: Details): Decision {
  const listedAt = since + WEEK_MS;
  return now >= listedAt ? list(reason, details) : wait(reason, { ...details, listedAt });
}

export function needsYou({ act }: Decision): boolean {
  return act === 'hold' || act === 'stay-held' || act === 'list';
}

export function startsRun({ act }: Decision): boolean {
  return act === 'retry' || act === 'redeliver';
}
