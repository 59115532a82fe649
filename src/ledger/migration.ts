import { inflateRawSync } from 'node:zlib';
import * as z from 'zod';

/** Version 1 kept its cursor and facts at the top, and packed the tickets whose decisions it had cached. */
const version1 = z.looseObject({
  since: z.number(),
  tickets: z.array(z.unknown()),
  resting: z.array(z.object({ row: z.object({ number: z.number() }), packed: z.string() })),
  stale: z.array(z.number()),
  pastFrom: z.number().optional(),
});

/** A ledger of version 1 in the form of version 2, still to be checked. Its facts are left to be read again. */
export function fromVersion1(json: unknown, mostBytes: number): object | undefined {
  const { data } = version1.safeParse(json);
  if (!data) return undefined;
  const {
    id,
    base,
    trusted,
    named,
    labels,
    waiting = [],
    past = [],
    since,
    pastFrom = since,
    tickets,
    stale,
  } = data;
  for (const { row, packed } of data.resting) {
    try {
      const text = inflateRawSync(Buffer.from(packed, 'base64'), { maxOutputLength: mostBytes }).toString();
      mostBytes -= text.length;
      tickets.push(JSON.parse(text));
    } catch {
      stale.push(row.number);
    }
  }
  const cursor = { since, scannedAt: 0, pastFrom };
  const facts = { tipAt: [], links: [], canWrite: [], log: [] };
  return {
    version: 2,
    id,
    release: '',
    base,
    trusted,
    cursor,
    labels,
    named,
    waiting,
    facts,
    stale,
    tickets,
    past,
  };
}
