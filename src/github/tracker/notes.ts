import { isState, type LabelEvent } from '../../policy/history/ticket.js';
import { MINUTE_MS, SECOND_MS } from '../../policy/time.js';

const WINDOW_MS = 5 * MINUTE_MS;
/** A script that gives up comments and labels in one go. */
const ONE_GO_MS = 10 * SECOND_MS;
const GREETING =
  /^\W{0,20}(?:(?:i'm|i am|now|agent|run|(?:\w{1,20} ){1,3}(?:is|has)) ){0,2}(?:start(?:ed|ing)?|pick(?:ed|ing)|working|looking|on it|taking|claim(?:ed|ing)|beginning|hello|hi)\b/i;
const TROUBLE =
  /error|fail|exception|cannot|can't|could not|couldn't|unable|not found|missing|denied|timed out|giving up|exit(?:ed)?\b/i;

interface Comment {
  by: string;
  at: number;
  text: string;
}

/** How much a comment sounds like the reason for a failure. A greeting may quote a title such as "Fix the error". */
function weightOf(text: string): number {
  return (GREETING.test(text) ? 0 : 2) + (TROUBLE.test(text) ? 1 : 0);
}

/** Finds a label-only worker's error: the likeliest of its comments around a failure's label. */
export class Notes {
  private readonly lastBy = new Map<string, Comment>();
  /** The state label that was added last, if it is a failure's. */
  private failure?: LabelEvent;
  /** The weight of its note so far. */
  private weight = -1;

  label(event: LabelEvent): void {
    if (!event.added || !isState(event.label)) return;
    this.failure = event.label === 'failed' || event.label === 'evicted' ? event : undefined;
    this.weight = -1;
    const before = this.lastBy.get(event.by);
    if (before) this.offer(before);
    this.lastBy.clear();
  }

  comment(comment: Comment): void {
    for (const [by, { at }] of this.lastBy) if (comment.at - at > WINDOW_MS) this.lastBy.delete(by);
    this.lastBy.set(comment.by, comment);
    if (this.failure?.by === comment.by) this.offer(comment);
  }

  private offer({ at, text }: Comment): void {
    const { failure } = this;
    if (!failure || Math.abs(failure.at - at) > WINDOW_MS) return;
    // Of two that sound alike the first counts, unless it is from earlier in the run.
    const weight = weightOf(text) + (at >= failure.at - ONE_GO_MS ? 0.5 : 0);
    if (weight <= this.weight) return;
    this.weight = weight;
    failure.note = text;
  }
}
