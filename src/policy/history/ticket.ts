import * as z from 'zod';
import { GHOST } from '../rules.js';
import { type Stamp, ticketRecord, time } from './record.js';

export const STATE_LABELS = ['queued', 'working', 'failed', 'evicted'] as const;
export const LABELS = [...STATE_LABELS, 'needs-you', 'pending', 'paused', 'review'] as const;

/** A label by its meaning, whatever the repository calls it. */
export type Label = (typeof LABELS)[number];
export type StateLabel = (typeof STATE_LABELS)[number];

export function isState(label: Label): label is StateLabel {
  return (STATE_LABELS as readonly Label[]).includes(label);
}

const labelEvent = z.object({
  id: z.string(),
  label: z.enum(LABELS),
  added: z.boolean(),
  at: time,
  by: z.string(),
  /** What the same account commented around a failure: a label-only worker's error. */
  note: z.string().optional(),
});
export type LabelEvent = z.infer<typeof labelEvent>;

/** An issue, reduced to what decisions need. */
export const ticket = z.object({
  id: z.string(),
  number: z.int().min(1).max(999_999_999),
  title: z.string(),
  author: z.string(),
  createdAt: time,
  open: z.boolean(),
  closedAt: time.optional(),
  locked: z.boolean(),
  /** When a person last commented. */
  discussedAt: time.optional(),
  /** When it last changed. An edit of its text shows in nothing else here. */
  changedAt: time.optional(),
  labels: z.array(z.enum(LABELS)),
  events: z.array(labelEvent),
  records: z.array(ticketRecord),
  /** Why its history cannot be known. */
  unreadable: z.enum(['too-long', 'newer-record']).optional(),
});
export type Ticket = z.infer<typeof ticket>;

/** Places a new entry after everything that was read. */
export function stampOn({ events }: Ticket, now: number): Stamp {
  return { at: now, after: events.at(-1)?.id };
}

/** Nothing may be written on it. */
export function isUntouchable({ locked, labels, unreadable }: Ticket): boolean {
  return locked || labels.includes('paused') || unreadable !== undefined;
}

export function isImplied({ id }: LabelEvent): boolean {
  return id.startsWith('implied-');
}

/**
 * The ticket's label events, with those that its labels imply. A transferred issue brings labels with no event,
 * and a label that is deleted or renamed goes without one.
 */
export function withImpliedEvents({ events: all, labels, createdAt }: Ticket): LabelEvent[] {
  const events = all.filter((event) => !isImplied(event));
  const [before, after]: [LabelEvent[], LabelEvent[]] = [[], []];
  for (const label of LABELS) {
    const own = events.filter((event) => event.label === label);
    const added = labels.includes(label);
    const implied = { id: `implied-${label}`, label, by: GHOST };
    if (own[0] ? !own[0].added : added) before.push({ ...implied, added: true, at: createdAt });
    if (own[0] && own.at(-1)!.added !== added)
      after.push({ ...implied, id: `${implied.id}-last`, added, at: events.at(-1)!.at });
  }
  return [...before, ...events, ...after];
}
