/** An object that a program prints as JSON. */
export type JsonEvent = Record<string, unknown>;

/** The form of a program's last words. What they mean is in `reasons.ts`. */
export interface Program {
  /** Its command, and what its causes begin with. */
  name: string;
  /** Whom it sends requests to. `any-model` is for an agent that works with many providers. */
  asks: 'model' | 'any-model' | 'github' | 'packages';
  /** The line with which it gives up. */
  lastWords: RegExp;
  /** Whether it gives up with this object of its JSON output. */
  isFailure?: (event: JsonEvent) => boolean;
  /** An earlier line from which on it gives details. */
  details?: RegExp;
  /** What it prints after its last words. */
  aftermath?: RegExp;
  /** What the step must also hold, where the form alone could be another program's. */
  signature?: RegExp;
  /** What it never prints after its last words. */
  never?: RegExp;
  /** A line elsewhere in the step that names the server, where the last words may not. */
  address?: RegExp;
  /** What its last words always mean. */
  reason?: string;
}
