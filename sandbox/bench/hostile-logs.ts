/** Logs that are huge, one line or no text at all, each with a real error at its end. */
import { createCipheriv } from 'node:crypto';
import { jobLog, stamped, stepTimes } from '../github/logs.js';

const MB = 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;
export const MAX_SECONDS = 5;
export const MAX_MEMORY_MB = 250;
const START = Date.UTC(2026, 0, 2);
export const ERROR = "Error: Cannot find module 'left-pad'";

/** The same random bytes on every run. */
const randomness = createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16));
const randomBytes = (count: number): Buffer => randomness.update(Buffer.alloc(count));

/** Lines in which `{}` stands for a word that is new each time, so that none repeats another. */
function lines(templates: string[]): Buffer {
  const words = randomBytes(CHUNK_BYTES / 8).toString('base64url');
  const texts = Array.from({ length: 640 }, (_, at) =>
    templates[at % templates.length]!.replace('{}', words.slice(at * 12, at * 12 + 12)),
  );
  return Buffer.from(`${stamped(texts, START + 2000).join('\n')}\n`);
}

const BUILD = [
  ...Array<string>(15).fill(
    '\x1b[32m✓\x1b[0m packages/core/src/{}.test.ts renders the list of items (12 ms)',
  ),
  'Error: connection {} was reset while the fixture was being loaded',
];

/** An agent's JSON output, with what a tool printed in each line. */
function events(characters: number): Buffer {
  const content = 'a line of the file\n'.repeat(characters / 20);
  const event = JSON.stringify({ type: 'user', session_id: '7', message: { content: [{ content }] } });
  return Buffer.from(`${stamped([event], START + 2000).join('\n')}\n`);
}

export const LOGS: Record<string, { megabytes: number; chunk: () => Buffer }> = {
  '200 MB': { megabytes: 200, chunk: () => lines(BUILD) },
  '200 MB, every line a new error': { megabytes: 200, chunk: () => lines(BUILD.slice(-1)) },
  '200 MB of JSON in lines of 3 KB': { megabytes: 200, chunk: () => events(3000) },
  '200 MB of JSON in lines of 3 MB': { megabytes: 200, chunk: () => events(3 * MB) },
  '5 MB in one line': { megabytes: 5, chunk: () => Buffer.from('error: at x.y '.repeat(CHUNK_BYTES / 16)) },
  '50 MB of binary noise': { megabytes: 50, chunk: () => randomBytes(CHUNK_BYTES) },
};

const STEPS = [{ run: './agent', output: `<body>\n${ERROR}`, exit: 1 }];
export const STEP_TIMES = stepTimes(STEPS, START)[0]!;

export function* chunksOf(name: string): Generator<Buffer> {
  const { megabytes, chunk } = LOGS[name]!;
  const [before, after] = jobLog(STEPS, START).split('<body>');
  yield Buffer.from(before!);
  for (let size = 0; size < megabytes * MB;) {
    const bytes = chunk();
    size += bytes.length;
    yield bytes;
  }
  yield Buffer.from(after!);
}
