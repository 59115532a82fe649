/** What a command needs from whatever runs it: the action or the program. */
export interface Host {
  /** One line for each act. */
  log(line: string): void;
  /** How far a long read has come. */
  progress(line: string): void;
  warn(line: string): void;
  pause(ms: number): Promise<void>;
}
