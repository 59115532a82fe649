import { createHash } from 'node:crypto';
import { isEqual, omit } from 'es-toolkit';
import * as z from 'zod';
import type { Options } from '../options/options.js';
import { waiting } from '../policy/decide/overdue.js';
import { trail } from '../policy/decide/trails.js';
import { links, logSummary } from '../policy/facts.js';
import { sha, time } from '../policy/history/record.js';
import { LABELS, ticket } from '../policy/history/ticket.js';
import type { Rules } from '../policy/rules.js';
import { LAG_MS } from '../policy/time.js';
import { RELEASE } from '../release.js';
import { withoutQuotes } from './merge.js';
import { fromVersion1 } from './migration.js';
import { MAX_LEDGER_BYTES, type Stored } from './store.js';

export const LEDGER_VERSION = 2;
const number = z.int().min(1).max(999_999_999);

/** How far the issues have been read. */
const cursor = z.object({
  /** Issues that changed before this are reflected in the ledger. */
  since: time,
  /** When the latest reading of every ticket began, and where it goes on if it was cut short. */
  scannedAt: time,
  scan: z.object({ after: z.string().optional() }).optional(),
  /** Every ticket that has left play since this has its trail in `past`. */
  pastFrom: time,
});
export type Cursor = z.infer<typeof cursor>;

const ledger = z.object({
  version: z.literal(LEDGER_VERSION),
  id: z.string(),
  release: z.string(),
  base: z.string(),
  trusted: z.array(z.string()),
  cursor,
  /** Our labels that the repository had. */
  labels: z.array(z.enum(LABELS)).optional(),
  /** Who was under NEEDS YOU. */
  named: z.array(number),
  waiting: z.array(waiting),
  /** Answers that spare a read while a ticket waits. */
  facts: z.object({
    tipAt: z.array(z.tuple([time, z.array(sha)])),
    links: z.array(z.tuple([number, links])),
    canWrite: z.array(z.tuple([z.string(), z.boolean()])),
    log: z.array(z.tuple([z.string(), logSummary])),
  }),
  /** Tickets that must be read again. */
  stale: z.array(number),
  tickets: z.array(ticket),
  past: z.array(trail),
});
export type Ledger = z.infer<typeof ledger>;

/** One ledger for each repository, base and set of labels. */
export function ledgerId({
  repository,
  labels,
  'base-branch': base,
}: Pick<Options, 'repository' | 'labels' | 'base-branch'>): string {
  const scope = JSON.stringify([
    repository.toLowerCase(),
    base ?? '',
    // The review label follows from the others, and 1.1.0's ids lack it.
    Object.values(omit(labels, ['review']))
      .join()
      .toLowerCase(),
  ]);
  return createHash('sha256').update(scope).digest('hex').slice(0, 16);
}

/** What a ledger is read under. If that differs now, everything is read again. */
function settingsOf({ baseBranch: base, trusted }: Rules): Pick<Ledger, 'release' | 'base' | 'trusted'> {
  return { release: RELEASE, base, trusted };
}

export function wasReadUnder(rules: Rules, { release, base, trusted }: Ledger): boolean {
  return isEqual({ release, base, trusted }, settingsOf(rules));
}

type Content = Omit<Ledger, 'version' | 'id' | 'release' | 'base' | 'trusted'>;

export function textOfLedger(id: string, rules: Rules, content: Content): string {
  return JSON.stringify({ version: LEDGER_VERSION, id, ...settingsOf(rules), ...content } satisfies Ledger);
}

let compiled: typeof ledger | undefined;

/** The stored ledger, or why it is set aside, or nothing if there is none. */
export function ledgerIn({ text, problem }: Stored, id: string, now: number): Ledger | string | undefined {
  if (text === undefined) return problem;
  let json: { version?: unknown } | null | undefined;
  try {
    json = JSON.parse(text) as typeof json;
  } catch {
    return 'it is not JSON';
  }
  if (typeof json?.version === 'number' && json.version > LEDGER_VERSION) return 'a newer version wrote it';
  if (json?.version === 1) json = fromVersion1(json, MAX_LEDGER_BYTES);
  // Parsing would copy it all, and no schema here changes a value.
  if (!z.validate((compiled ??= z.compile(ledger)), json)) return 'it is damaged';
  if (json.id !== id) return 'it belongs to another set-up';
  // A cursor in the future would hide every change until then.
  if (Math.max(json.cursor.since, json.cursor.scannedAt) > now + LAG_MS) return 'it is dated in the future';
  return json.release === RELEASE ? json : { ...json, tickets: json.tickets.map(withoutQuotes) };
}
