import { RECORD_VERSION, type RecordContent, recordContent } from '../policy/record.js';

const OPENING = '<!-- orion-retry ';
const CLOSING = ' -->';

/**
 * The hidden line that opens a record's comment.
 * @param queue the queue label, which keeps two set-ups in one repository apart
 */
export function encodeRecord({ writer, run, entries }: RecordContent, queue: string): string {
  const json = JSON.stringify({ version: RECORD_VERSION, queue: queue.toLowerCase(), writer, run, entries });
  // These can only occur inside strings. Escaped, they can neither end the HTML comment nor mention anyone.
  const escaped = json.replace(
    /[<>@#]|-(?=-)/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `${OPENING}${escaped}${CLOSING}`;
}

export function opensWithRecord(body: string): boolean {
  return body.startsWith(OPENING);
}

/** @param body a comment that opens with a record */
export function decodeRecord(
  body: string,
  queue: string,
): RecordContent | 'other-queue' | 'newer' | 'damaged' {
  let json: { version?: unknown; queue?: unknown } | null;
  try {
    json = JSON.parse(body.slice(OPENING.length, body.indexOf(CLOSING))) as typeof json;
  } catch {
    return 'damaged';
  }
  if (typeof json?.queue === 'string' && json.queue !== queue.toLowerCase()) return 'other-queue';
  if (typeof json?.version === 'number' && json.version > RECORD_VERSION) return 'newer';
  return (json?.version === RECORD_VERSION && recordContent.safeParse(json).data) || 'damaged';
}
