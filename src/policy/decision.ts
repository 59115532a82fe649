import type { Facts } from './facts.js';
import type { History } from './history.js';
import type { EntryOf, HoldReason, Stall } from './record.js';
import type { Rules } from './rules.js';
import type { Ticket } from './ticket.js';
import { WEEK_MS } from './time.js';

/** A ticket with its history. */
export interface Case {
  ticket: Ticket;
  history: History;
}

/** Everything besides the ticket that a decision may look at. */
export interface Scene {
  rules: Rules;
  now: number;
  base: { name: string; tip: string };
  defaultBranch: string;
  facts: Facts;
}

/** Reasons to wait. Some put the ticket under NEEDS YOU at once, some after a week. */
export type Wait =
  | 'queued'
  | 'working'
  | 'deferral'
  | 'publishing'
  | 'pull-request-open'
  | 'base-unmoved'
  | 'no-slot'
  | 'blocked'
  | 'red-base'
  | 'canary'
  | 'last-retry'
  | 'taken-over'
  | 'paused'
  | 'unread'
  | 'not-picked-up'
  | 'not-woken'
  | 'no-permission'
  | 'stray-failure'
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
}

export type Decision = Details &
  (
    | { act: 'retry'; reason: 'base-moved' | 'requested' | 'resumed' }
    | { act: 'redeliver'; reason: Stall | 'resumed' }
    | { act: 'hold'; reason: HoldReason }
    | { act: 'stay-held'; reason: HoldReason | 'flagged' }
    | { act: 'wait' | 'list'; reason: Wait }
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

export function list(reason: Wait, details?: Details): Decision {
  return { act: 'list', reason, ...details };
}

export function hold(reason: HoldReason, details?: Details): Decision {
  return { act: 'hold', reason, ...details };
}

/** A wait with no end of its own, which is listed once it has lasted a week. */
export function waitSince(since: number, { now }: Scene, reason: Wait, details?: Details): Decision {
  const listedAt = since + WEEK_MS;
  return now >= listedAt ? list(reason, details) : wait(reason, { ...details, listedAt });
}

export function needsYou({ act }: Decision): boolean {
  return act === 'hold' || act === 'stay-held' || act === 'list';
}
