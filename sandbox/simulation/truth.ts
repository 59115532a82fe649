/** What really happened to a ticket, and what each process could know of it. */
import { ACTIONS_BOT, type Comment, type Issue, type Pull, type Run } from '../github/model.js';
import type { Account } from './account.js';
import type { Excuse } from './excuses.js';

export const QUEUED = 'orion';
export const WORKING = 'orion-working';
export const FAILED = 'orion-failed';
export const EVICTED = 'orion-evicted';
export const NEEDS_YOU = 'orion-needs-you';
export const REVIEW = 'orion-review';
export const PENDING = 'orion-pending';
export const PAUSED = 'orion-paused';
export const STATES = [QUEUED, WORKING, FAILED, EVICTED];

/** The account in `trusted-actors`, whose personal token some histories give to their sweeps. */
export const KEEPER = 'keeper';

/** One of our records as we wrote it, and not an outsider's copy or one that a person has edited. */
export function isOurs({ by, editor }: Comment): boolean {
  return [by, editor ?? by].every((login) => login === ACTIONS_BOT || login === KEEPER);
}

/** Whoever takes a step. A `worker` runs our commands, and a `labeller` is a worker that moves labels itself. */
export interface Doer {
  role: 'sweep' | 'requeue' | 'worker' | 'labeller' | 'person';
  /** What it is doing, in words that tell one kind of violation from another. */
  name: string;
  /** It runs with a person's own token. */
  personal?: boolean;
  /** How it says that the work ended. */
  outcome?: string;
  run?: Run;
  claim?: Claim;
  /** When its command began. */
  beganAt?: number;
  /** The base's tip at its first write. */
  tip?: string;
  /** One of its requests met a fault. */
  struck?: boolean;
  /** The ledger that a sweep restored, if it was whole. */
  ledger?: string;
  /** The outage that ended its run, which only the log tells from a failure. */
  outage?: Stop;
}

/** A run's claim of a ticket. */
export interface Claim {
  /** The commit that it said it started from. */
  base: string;
  onRecord(kind?: 'report'): boolean;
  /** Why GitHub no longer shows that it is alive, if it does not. */
  hiddenBy(): Excuse | undefined;
}

/** A run's end that is no failure: it deferred, could not start, or met an outage. */
export interface Stop {
  at: number;
  /** When its worker had written all that it would. */
  toldAt?: number;
  /** It came within 15 minutes of the run's start. */
  quick: boolean;
  /** Why it may pass for a failure or a dead run. */
  hiddenBy?: Excuse;
}

export interface Change {
  doer: Doer;
  /** The label that it put on or took off. With neither, it is to a comment or to the issue's state. */
  added?: string;
  removed?: string;
  /** It records a failure or an eviction that counts. */
  reportsFailure?: boolean;
}

/** What was true when a process last read a ticket. */
export interface Reading {
  changes: number;
  pushes: number;
  play: Truth['play'];
  last?: string;
  closed: boolean;
  paused: boolean;
  pending: boolean;
  held: boolean;
  /** It was held, or the notice of its hold was there. */
  told: boolean;
  requested: boolean;
  erased: boolean;
}

/** A change as the oracle judges it. Only our own commands have a reading. */
export interface Write extends Change {
  reading?: Reading;
  /** What others changed since the reading. The write is crossed if there is anything. */
  unseen: Change[];
}

export class Truth {
  play: 'in' | 'done' | 'cancelled' | 'undecided' = 'done';
  /** While it is undecided: a worker has called its latest attempt done, or a person may have cancelled it. */
  mayHaveEnded = false;
  /** The state label that was added last. */
  last?: string;
  /** Who took that label off, if anyone has. */
  takenOffBy?: Doer;
  /** The Actions run that claimed it or was dispatched for it, since it was last queued. */
  run?: Run;
  /** Its labels alone would pass for those of a finished ticket. */
  restsOnRecord = false;
  /** The runs that won a claim and are still at work, each with the place of that claim in `changes`. */
  readonly holders = new Map<Claim, number>();
  readonly failures: { claim?: Claim; tip: string; tipAtReport?: string }[] = [];
  /** All its stops, those since it last failed or a person queued it, and the last unless it has been sent since. */
  readonly stops: Stop[] = [];
  row: Stop[] = [];
  stop?: Stop;
  /** The outage that its last failed label is for. */
  outage?: Stop;
  /** Its last failure label was added for a report, and landed on a newer start. */
  overtaken = false;
  /** How many runs were dispatched for its last queue label, and the last of them. */
  dispatches = 0;
  sentRun?: Run;
  /** The run that finished it, if any. */
  finishedBy?: Run;
  /** Only a comment shows that the flag of a hold since that label came too late. */
  strayHold = false;
  /** The sweep that last told of a kept branch. */
  newsBy?: Doer;
  blocker?: number;
  /** Its first claim deferred it for that blocker, so the next run spends nothing. */
  deferredAtClaim = false;

  /** The newest pull request that a worker has published for it. */
  pull?: Pull;
  /** Its last run called the work on that pull request done. */
  inReview = false;
  /** One of its pull requests has been red, in conflict or closed unmerged. */
  pullHadTrouble = false;
  /** When a person pushed to that pull request, or approved it. */
  handsOffAt?: number;
  readonly retriedHeads = new Set<string>();
  /** A person has taken one of its labels off since it was last queued, which may have let it go. */
  mayBeLetGo = false;
  lostComments = false;

  held = false;
  /** The comment that told of the hold. */
  notice?: string;
  /** `requeue` has written something but not yet its queue label, so a sweep may finish it. */
  requested = false;
  /** Its queue label was taken off by someone who meant an older one. */
  erased = false;
  readonly changes: Change[] = [];

  constructor(
    readonly issue: Issue,
    readonly account: Account,
    readonly excuse: (excuse: Excuse) => void,
  ) {}

  get name(): string {
    return `#${this.issue.number}`;
  }

  /** Notes the excuse if there is one, and gives whether there is. */
  lets(excuse: Excuse | undefined | false): boolean {
    if (excuse) this.excuse(excuse);
    return Boolean(excuse);
  }

  get hasLiveHolder(): boolean {
    return [...this.holders.keys()].some((claim) => !claim.hiddenBy());
  }

  /** When a state label last went on or came off. */
  get movedAt(): number {
    return this.issue.timeline.findLast((item) => 'label' in item && STATES.includes(item.label.name))!.at;
  }

  /** A pull request mentions it, or a person has commented on it since its last state label. */
  get showsResult(): boolean {
    const { timeline } = this.issue;
    const labelled = timeline.findLastIndex(
      (item) => item.type === 'labeled' && item.label.name === this.last,
    );
    return timeline.some((item, place) =>
      item.type === 'comment'
        ? place > labelled && item.by !== ACTIONS_BOT && item.by !== KEEPER
        : item.type === 'reference' && item.source.kind === 'pull',
    );
  }

  has(label: string | undefined): boolean {
    for (const { name } of this.issue.labels) if (name === label) return true;
    return false;
  }

  /** No sweep can list it by label. */
  get bare(): boolean {
    return ![PENDING, REVIEW, ...STATES].some((label) => this.has(label));
  }

  /** Whether one of our records holds all these texts. */
  records(...texts: string[]): boolean {
    return this.issue.timeline.some(
      (item) => item.type === 'comment' && isOurs(item) && texts.every((text) => item.body.includes(text)),
    );
  }

  /** Another run's failure label has landed on this claim, and the report that said whose it was is gone. */
  passesForFailed(claim: Claim): boolean {
    return this.changes
      .slice(this.changes.findIndex(({ doer }) => doer.claim === claim))
      .some(
        ({ doer, added }) =>
          (added === FAILED || added === EVICTED) &&
          doer.claim !== claim &&
          doer.claim?.onRecord('report') === false,
      );
  }

  read(pushes: number): Reading {
    const { play, last, held, requested, erased, issue } = this;
    return {
      changes: this.changes.length,
      pushes,
      play,
      last,
      closed: issue.closedAt !== undefined,
      paused: this.has(PAUSED),
      pending: this.has(PENDING),
      held,
      told:
        held ||
        issue.timeline.some((item) => item.id === this.notice && item.type === 'comment' && isOurs(item)),
      requested,
      erased,
    };
  }
}
