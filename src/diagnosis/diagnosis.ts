export const HEADLINE_LENGTH = 300;
export const EXCERPT_LENGTH = 4000;
export const CAUSE_LENGTH = 64;

/** Why a run ended. */
export interface Diagnosis {
  /** `outage` passes by itself, `setup` needs a person, and `own` is all else, and whenever in doubt. */
  kind: 'outage' | 'setup' | 'own';
  /** The one line that says what went wrong. Empty when nothing does. */
  headline: string;
  /** The lines that explain it. */
  excerpt: string;
  /** The same for the same trouble on another ticket, runner or day. Always set for `outage` and `setup`. */
  cause?: string;
  /** When a limit ends, where the text states it. */
  resetsAt?: number;
  /** Our own sentence on what to fix, for `setup` and where no retry can help. */
  fix?: string;
  /** No retry can mend this failure of the ticket's own. */
  retryable?: false;
}

/** What a reason tells, whatever its wording. */
export type Verdict = Pick<Diagnosis, 'kind' | 'cause' | 'fix' | 'retryable'>;

/** All but the excerpt, which is never stored, by the names that a record has for them. */
export function storedPartOf({ kind, headline, cause, fix, resetsAt, retryable }: Diagnosis) {
  return { trouble: kind, headline: headline || undefined, cause, fix, resetsAt, retryable };
}
