import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { messageOf, SetupError } from '../../src/errors.js';
import { DAY_MS, HOUR_MS, SECOND_MS } from '../../src/policy/time.js';
import { clip, plural } from '../../src/report/text.js';
import { Base } from './base.js';
import { seeded } from './random.js';

const FEWEST_MOVES = 10;
const LOG = ['log', '--first-parent', '--no-show-signature', '--format=%ct'];

/** The last `days` of a git repository's branch, or of a file of commit times. */
export function readHistory(path: string, days: number, branch = 'HEAD'): Base {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new SetupError(`There is no file or folder ${path}.`);
  const repository = stats.isDirectory();
  const times = commitTimes(repository ? gitLog(path, branch) : readText(path), path);
  if (times.length === 0) throw new SetupError(`${path} has no commit times.`);

  const newest = times.reduce((a, b) => Math.max(a, b), 0);
  const base = new Base(
    basename(resolve(path)).replace(/\.(txt|log|csv|git)$/i, ''),
    times.filter((at) => at >= newest - days * DAY_MS),
  );
  if (base.moves.length >= FEWEST_MOVES) return base;
  throw new SetupError(
    `${path} has ${plural(base.moves.length, 'move')} in its last ${plural(days, 'day')}, and a replay needs ` +
      `${FEWEST_MOVES}. Raise --days${repository ? ', or run git fetch --unshallow in a shallow clone' : ''}.`,
  );
}

function readText(path: string): string {
  try {
    const bytes = readFileSync(path);
    // Windows PowerShell writes `git log > file` as UTF-16.
    return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
  } catch (error) {
    throw new SetupError(`Could not read ${path}: ${messageOf(error)}`);
  }
}

function gitLog(path: string, branch: string): string {
  const { error, status, stdout, stderr } = spawnSync('git', ['-C', path, ...LOG, branch, '--'], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status === 0) return stdout;
  throw new SetupError(`git could not list ${branch} in ${path}: ${clip(error?.message ?? stderr, 200)}`);
}

function commitTimes(text: string, path: string): number[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const word = line.trim();
    if (word === '') return [];
    if (/^\d{9,10}$/.test(word)) return [Number(word) * SECOND_MS];
    throw new SetupError(
      `${path}, line ${index + 1}: ${JSON.stringify(clip(word, 40))} is not a time in Unix seconds. ` +
        'Each line takes one, as git log --first-parent --format=%ct prints them.',
    );
  });
}

const A_MONDAY = Date.UTC(2026, 0, 5);
const WORKDAY = { startsMs: 8 * HOUR_MS, lastsMs: 10 * HOUR_MS };

/** A team in one time zone, whose merges fall at random in the working hours of weekdays. */
export function syntheticHistory(movesADay: number, days: number): Base {
  const random = seeded(`history ${movesADay}`);
  const weekdays = Array.from({ length: days }, (_, day) => day).filter((day) => day % 7 < 5);
  const times = Array.from({ length: Math.max(FEWEST_MOVES, Math.round(movesADay * days)) }, () => {
    const day = weekdays[Math.floor(random() * weekdays.length)]!;
    return A_MONDAY + day * DAY_MS + WORKDAY.startsMs + Math.floor(random() * WORKDAY.lastsMs);
  });
  return new Base('synthetic', times);
}
