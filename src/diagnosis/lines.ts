import { withEventsRead } from './events.js';
import { beforeLateKey, withoutKeys } from '../text/private-keys.js';
import { clipWords, detached, lastWords, withoutEscapes } from './text.js';

const HEAD_LENGTH = 1600;
const TAIL_LENGTH = 400;
const PIECE_LENGTH = 32_768;
/** JSON can only be read whole, and colour codes can be most of a line. So a line is first held to a looser bound. */
const RAW_LENGTH = 4_000_000;

/** Cuts a stream into batches of lines without colour codes or private keys. A very long line keeps its start and its end. */
export async function* linesOf(chunks: AsyncIterable<string> | Iterable<string>): AsyncGenerator<string[]> {
  let unfinished = '';
  for await (const chunk of chunks) {
    for (let from = 0; from < chunk.length; from += PIECE_LENGTH) {
      const piece = detached(chunk.slice(from, from + PIECE_LENGTH));
      unfinished += piece;
      const end = piece.includes('\n') ? unfinished.lastIndexOf('\n', beforeLateKey(unfinished)) : -1;
      if (end >= 0) {
        yield split(unfinished.slice(0, end));
        unfinished = unfinished.slice(end + 1);
      }
      if (unfinished.length > RAW_LENGTH) unfinished = hollowed(unfinished);
    }
  }
  if (unfinished) yield split(unfinished);
}

function split(text: string): string[] {
  return withoutKeys(withoutEscapes(text)).split('\n').map(shortened);
}

/** Replaces a line's middle by a word so long that `shortened` can keep neither it nor the two halves it joins. */
function hollowed(line: string): string {
  return line.slice(0, PIECE_LENGTH) + '_'.repeat(HEAD_LENGTH + TAIL_LENGTH) + line.slice(-PIECE_LENGTH);
}

function shortened(raw: string): string {
  if (raw.length <= HEAD_LENGTH + TAIL_LENGTH) return raw;
  const line = raw.replace(
    /^(\S{0,30}Z )?(\[?\{".*)/s,
    (_, time = '', json: string) => time + withEventsRead(json).trimEnd(),
  );
  if (line.length <= HEAD_LENGTH + TAIL_LENGTH) return detached(line);
  return detached(`${clipWords(line, HEAD_LENGTH)} ${lastWords(line, TAIL_LENGTH)}`);
}
