import type { Refusal } from '../policy/decide/workers.js';
import type { Voice } from './reasons.js';

const REFUSALS: Record<Refusal, string> = {
  closed: 'it is closed',
  paused: 'a person has paused it',
  locked: 'it is locked',
  unreadable: 'its history is too long, or was written by a newer version',
  'not-queued': 'it is not queued. Add its label, or use requeue',
  held: 'it is held until a person queues it',
  merged: 'a pull request that closes it has been merged',
  rejected: "a person has closed the worker's pull request without merging it",
  'hands-off': 'a person has pushed to its pull request, approved it or built on it since this run was sent',
  unapproved:
    'someone without write access has changed its text since it was queued. Read it, and queue it again',
  'not-working': 'no worker has it',
  'live-run': 'another run has it, and is not known to have ended',
  replaced: 'this run no longer holds it',
  cancelled: 'a person took its label off',
  'queued-again': 'a person has queued it again since this run began',
  'already-ended': 'that attempt has already ended',
};

export function refusalText(refusal: Refusal): string {
  return REFUSALS[refusal];
}

export function waitsForBlockers(blockers: string[], { labels, quote }: Voice): string {
  return `it waits for ${blockers.join(', ')} to land, and a sweep then starts it. To start it anyway, add ${quote(labels.queued)} again.`;
}
