import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isFeatureAvailable, restoreCache, saveCache } from '@actions/cache';
import { messageOf } from '../errors.js';
import { FileStore, type LedgerStore, type Stored } from './store.js';

/** The client keeps trying a dead service for half a minute. Restore and save each get this long. */
const PATIENCE_MS = 7000;
const SILENT = 'the cache did not answer';

function inTime<T>(work: Promise<T>): Promise<T> {
  const deadline = setTimeout(PATIENCE_MS, undefined, { ref: false }).then(() =>
    Promise.reject(new Error(SILENT)),
  );
  return Promise.race([work, deadline]);
}

/** The ledger in the Actions cache. Entries cannot change, so each save has a new key, and the newest wins. */
export class CacheStore implements LedgerStore {
  readonly path: string;
  private readonly file: FileStore;
  private readonly prefix: string;
  private down = false;

  /** @param folder the same on every run, since the path is part of an entry's identity */
  constructor(folder: string, id: string) {
    this.path = join(folder, `ledger-${id}.json`);
    this.file = new FileStore(this.path);
    this.prefix = `orion-retry-${id}-`;
  }

  async load(): Promise<Stored> {
    if (!isFeatureAvailable()) return {};
    try {
      await rm(this.path, { force: true });
      return (await inTime(restoreCache([this.path], this.prefix, [this.prefix])))
        ? await this.file.load()
        : {};
    } catch (error) {
      this.down = true;
      return { problem: messageOf(error) };
    }
  }

  async save(text: string): Promise<string | undefined> {
    const problem = await this.file.save(text);
    if (problem) return problem;
    if (this.down) return SILENT;
    if (!isFeatureAvailable()) return 'this runner has no cache';
    if (/^(read|none)$/i.test(process.env.ACTIONS_CACHE_MODE ?? ''))
      return 'this run may not write to the cache';
    try {
      return (await inTime(saveCache([this.path], this.prefix + randomUUID()))) < 0
        ? 'the cache refused it'
        : undefined;
    } catch (error) {
      return messageOf(error);
    }
  }
}
