import type { Verdict } from './diagnosis.js';

/** One program's messages. */
export interface Source {
  name: string;
  /** A provider's message can be the subject of a test, and a server can be one that the job itself started. */
  reportsOn: 'provider' | 'server' | 'run';
  /** What the step must also hold, where the messages alone could be another program's. */
  signature?: RegExp;
  /** What the program prints after its message. */
  aftermath?: RegExp;
  /** A line elsewhere in the step that names the server, where the message may not. */
  address?: RegExp;
  /** The first that matches counts. */
  messages: [pattern: RegExp, verdict: Verdict][];
}
