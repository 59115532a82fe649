import { chunk } from 'es-toolkit';
import pMap from 'p-map';
import { asFailure, GitHubError } from '../errors.js';
import type { Problems } from '../problems.js';
import type { Client, Query, Reply } from './client.js';

export const BATCH = 100;
export const SIDE_BY_SIDE = 5;
/** When this many keys in a row fail on their own, the size of the batch was not the trouble. */
const MOST_LONE_FAILURES = 6;

/** A read that asks for many keys in one query. */
export interface Batched<K, V> {
  query(keys: K[]): Query;
  /** Takes one key's answer out of the reply. It throws if that part was not answered. */
  pick(reply: Reply, key: K, index: number): V;
  /** The answer for a key that is alone, if that is better had in another way. */
  alone?: () => V;
  size?: number;
  /** Each request must wait for the one before. */
  inOrder?: boolean;
}

/** GitHub gives up on a query after ten seconds or past a limit that it does not publish, and does not say which. */
export function mayBeTooHeavy(error: unknown): boolean {
  return error instanceof GitHubError && !error.isFinal && !['denied', 'refused'].includes(error.kind);
}

/** Neighbours tend to be alike, so the keys are dealt out in turn. A run of heavy ones then keeps no others waiting. */
function halvesOf<K>(failed: K[], batch: K[]): K[][] {
  const count = Math.ceil(failed.length / Math.ceil(batch.length / 2));
  return Array.from({ length: count }, (_, half) => failed.filter((_, index) => index % count === half));
}

/** Reads keys in batches, and halves a batch that fails down to one key. Gives each key's answer, or why it has none. */
export async function readInBatches<K, V>(
  keys: K[],
  read: Batched<K, V>,
  client: Client,
): Promise<Map<K, V | GitHubError>> {
  const { size = BATCH } = read;
  const results = new Map<K, V | GitHubError>();
  let loneFailures = 0;
  const note = (batch: K[], error: unknown): void => {
    for (const key of batch) results.set(key, asFailure(error));
  };
  const ask = async (batch: K[]): Promise<void> => {
    if (batch.length === 1 && read.alone) return void results.set(batch[0]!, read.alone());
    const reply = await client
      .queryAbout(batch.length, read.query(batch))
      .catch((error) => note(batch, error));
    for (const [index, key] of reply ? batch.entries() : []) {
      try {
        results.set(key, read.pick(reply!, key, index));
      } catch (error) {
        note([key], error);
      }
    }
    const failed = batch.filter((key) => mayBeTooHeavy(results.get(key)));
    if (failed.length < batch.length) loneFailures = 0;
    if (batch.length === 1) return void (loneFailures += failed.length);
    for (const part of halvesOf(failed, batch)) if (loneFailures < MOST_LONE_FAILURES) await ask(part);
  };
  await pMap(chunk(keys, size), ask, { concurrency: read.inOrder ? 1 : SIDE_BY_SIDE });
  return results;
}

/** Reads the pages of one listing, each as large as GitHub will answer. */
export class Pager {
  private size = BATCH;
  /** The pages until a larger size is tried again. That wait doubles with each page that has to be halved. */
  private wait = 0;
  private halvings = 0;
  private passedOver = 0;

  /** @param passOver steps past an entry that cannot be read even alone */
  async next<T>(read: (size: number) => Promise<T>, passOver: () => Promise<T>): Promise<T> {
    for (const first = this.size; ; this.size = Math.ceil(this.size / 2)) {
      try {
        const page = await read(this.size);
        this.passedOver = 0;
        if (this.size < first) this.wait = 2 ** this.halvings++;
        if (this.wait-- <= 0) this.size = Math.min(2 * this.size, BATCH);
        return page;
      } catch (error) {
        if (!mayBeTooHeavy(error)) throw error;
        if (this.size > 1) continue;
        if (++this.passedOver > MOST_LONE_FAILURES) throw error;
        this.wait = this.halvings = 0;
        return passOver();
      }
    }
  }
}

/** Makes each key's answer in turn. A key that fails is warned of and left out, and the others go on. */
export async function answersFor<K, V>(
  keys: K[],
  what: (key: K) => string,
  problems: Problems,
  answer: (key: K) => V | Promise<V>,
): Promise<Map<K, V>> {
  const answers = new Map<K, V>();
  for (const key of keys)
    await problems.attempt(`read ${what(key)}`, async () => answers.set(key, await answer(key)));
  return answers;
}

export function orThrow<V>(result: V | GitHubError | undefined): V {
  if (result instanceof GitHubError) throw result;
  return result as V;
}

type Pool = { keys: unknown[]; results: Promise<Map<unknown, unknown>> };
const pools = new WeakMap<object, Map<object, Pool>>();

/** Like `readInBatches`, and shares its requests with what other repositories ask for in the same tick. */
export function readPooled<K, V>(
  keys: K[],
  read: Batched<K, V>,
  client: Client,
): Promise<Map<K, V | GitHubError>> {
  if (!pools.has(client.meter)) pools.set(client.meter, new Map());
  const open = pools.get(client.meter)!;
  if (!open.has(read)) {
    const all: K[] = [];
    const results = Promise.resolve().then(() => (open.delete(read), readInBatches(all, read, client)));
    open.set(read, { keys: all, results });
  }
  const pool = open.get(read)!;
  for (const key of keys) pool.keys.push(key);
  return pool.results as Promise<Map<K, V | GitHubError>>;
}
