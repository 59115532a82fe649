import { readFile, stat } from 'node:fs/promises';
import { writeFile } from 'atomically';
import { messageOf } from '../errors.js';

export const MAX_LEDGER_BYTES = 128 * 1024 * 1024;

/** A ledger's text, or why it could not be had. Neither is a plain miss. */
export interface Stored {
  text?: string;
  problem?: string;
}

export interface LedgerStore {
  path: string;
  load(): Promise<Stored>;
  /** Gives the reason if it could not be saved. */
  save(text: string): Promise<string | undefined>;
}

/** The ledger in a file. A reader sees the old text or the new, never a part. */
export class FileStore implements LedgerStore {
  constructor(readonly path: string) {}

  async load(): Promise<Stored> {
    try {
      if ((await stat(this.path)).size > MAX_LEDGER_BYTES)
        return { problem: `it is over ${MAX_LEDGER_BYTES / 2 ** 20} MB` };
      return { text: await readFile(this.path, 'utf8') };
    } catch (error) {
      return (error as NodeJS.ErrnoException).code === 'ENOENT' ? {} : { problem: messageOf(error) };
    }
  }

  async save(text: string): Promise<string | undefined> {
    try {
      await writeFile(this.path, text, { mode: 0o600 });
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  }
}
