import * as z from 'zod';
import { type Stamp, ticketRecord, time } from './record.js';

export const STATE_LABELS = ['queued', 'working', 'failed', 'evicted'] as const;
export const LABELS = [...STATE_LABELS, 'needs-you', 'pending', 'paused'] as const;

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
  locked: z.boolean(),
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
