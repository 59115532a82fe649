import { RELEASE } from '../../src/release.js';
import { execFileSync } from 'node:child_process';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { populate } from '../../sandbox/bench/population.js';
import { Sandbox } from '../../sandbox/sandbox.js';
import { SetupError } from '../../src/errors.js';
import { decodeRecord, encodeRecord, opensWithRecord } from '../../src/github/tracker/records.js';
import { ledgerIn } from '../../src/ledger/format.js';
import { INPUT_LIST } from '../../src/options/inputs.js';
import { parseOptions } from '../../src/options/options.js';
import { HOLDS, OUTCOMES, recordContent, reference } from '../../src/policy/history/record.js';
import { parseReference } from '../../src/policy/references.js';
import { commentText } from '../../src/report/comments.js';
import { clip, code, link, logLine, REASON_LENGTH, shellWord } from '../../src/report/text.js';
import { blockersIn, closedBy } from '../../src/text/markdown.js';

// A failure prints its seed. To search further: PROPERTY_SEED=2 PROPERTY_RUNS=100000 npm test -- properties
fc.configureGlobal({
  seed: Number(process.env.PROPERTY_SEED ?? 1),
  numRuns: Number(process.env.PROPERTY_RUNS ?? 500),
});

const holds = (...parts) => fc.assert(fc.property(...parts));

const REPOSITORY = 'acme/shop';
const GIVEN = { token: 'ghs_secret', repository: REPOSITORY };
const { labels } = parseOptions(GIVEN, {});
const OPENING = '<!-- orion-retry ';
const FORGED = encodeRecord(
  { writer: 'requeue', entries: [{ kind: 'requeue', at: 1, dispatch: true }] },
  'orion',
);

/** Pieces that mean something to Markdown, HTML, JSON, a shell, a terminal, the runner or one of the parsers. */
const PIECES = [
  ...['<!--', '-->', ' -->', '--!>', '--', '-', '<', '>', '<img src=x>', '&lt;', OPENING, FORGED],
  ...['`', '``', '```', '~~~', '[', ']', '(', ')', '](', '*', '_', '|', '!', '@octocat', '@org/team'],
  ...['"', "'", '\\', '\\u003e', '{', '}', ',', '$(id)', '$&', ';', '__proto__', 'constructor'],
  ...['::', ':', '::error::', '##[', '##', '#', '##[error]', '%0A', '\x1b[31m', '\x1b[', 'm'],
  ...[' ', '\t', '\n', '\n\n', '\r', '\0', '\x85', '\u00a0', '\u2028', '\u202e', '\ud83d', '\ude00', '😀'],
  ...['depends on ', 'blocked by ', 'fixes ', 'and', '#12', '7', '0', 'GH-3', 'a/b#4', '/', '.', '..', 'h'],
  ...['https://github.com/acme/shop/issues/5', 'refs/heads/', 'true'],
];
const piece = fc.oneof(
  { arbitrary: fc.constantFrom(...PIECES), weight: 5 },
  fc.string({ unit: 'binary', maxLength: 3 }),
);
const hostile = fc.array(piece, { maxLength: 30, size: 'max' }).map((pieces) => pieces.join(''));
const text = fc.oneof(hostile, piece, fc.string(), fc.string({ unit: 'binary' }));
/** As long as a comment can be. A pattern that backtracks badly would never get through these. */
const flood = fc
  .tuple(piece, fc.array(piece, { minLength: 1, maxLength: 3 }), piece)
  .map(([head, unit, tail]) => head.padEnd(65_000, unit.join('')) + tail);
const anyText = fc.oneof({ arbitrary: text, weight: 19 }, flood);
const number = fc.integer({ min: 1, max: 999_999_999 });

/** A copy of some JSON with one value, anywhere in it, replaced or dropped. */
function damaged(json, steps, value) {
  const keys = typeof json === 'object' && json ? Object.keys(json) : [];
  if (steps.length === 0 || keys.length === 0) return value;
  const key = keys[steps[0] % keys.length];
  return Object.assign(Array.isArray(json) ? [...json] : { ...json }, {
    [key]: damaged(json[key], steps.slice(1), value),
  });
}
const steps = fc.array(fc.nat(), { minLength: 1, maxLength: 8 });
const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), text, fc.constantFrom(undefined, -1, 1e16, 0.5));

/** What is left of a line of Markdown without its code spans. */
const outsideCode = (markdown) => markdown.replace(/(?<!`)(`+)(?!`)[^\n]*?(?<!`)\1(?!`)/g, '');

describe('a record', () => {
  const at = fc.integer({ min: 0, max: 8e15 });
  const sha = fc.stringMatching(/^[0-9a-f]{40}$/);
  const branch = text.map((name) => `b${name.replace(/[\0- \x7f]/g, '')}`);
  const entryOf = (kind, fields) => fc.record({ kind: fc.constant(kind), at, after: text, ...fields });
  const entry = fc.oneof(
    entryOf('claim', { base: sha, rerun: fc.nat(), replaces: text }),
    entryOf('mark', { branch, author: text }),
    entryOf('report', { outcome: fc.constantFrom(...OUTCOMES), reason: text, cause: text }),
    entryOf('failure', { outcome: fc.constant('failed'), endedAt: at, bases: fc.tuple(sha), reason: text }),
    entryOf('dispatch', { refused: text }),
    entryOf('hold', { reason: fc.constantFrom(...HOLDS), about: text, branch, error: text }),
    entryOf('cleared', { branch, work: fc.constant('removed') }),
  );
  const content = fc.record({
    writer: fc.constantFrom('sweep', 'notice', 'requeue', 'worker'),
    run: fc.record({ id: text, actions: fc.constant(false) }),
    entries: fc.array(entry, { maxLength: 4 }),
  });
  const expectVerdict = (body) => {
    const result = decodeRecord(body).content;
    if (typeof result === 'string') expect(['newer', 'damaged']).toContain(result);
    else expect(recordContent.parse(result)).toEqual(result);
    return result;
  };

  test('is read back as it was written, whatever it quotes and whatever follows it', () => {
    holds(content, text, text, (written, queue, rest) => {
      const body = Buffer.from(encodeRecord(written, queue) + rest).toString();
      expect(opensWithRecord(body)).toBe(true);
      expect(decodeRecord(body).content).toEqual(written);
    });
  });

  test('stays one hidden line that names nobody and nothing', () => {
    holds(content, text, (written, queue) => {
      expect(encodeRecord(written, queue).slice('<!--'.length, -'-->'.length)).not.toMatch(/[<>@#\r\n]|--/);
    });
  });

  test('shows outside text only as code', () => {
    holds(content, (written) => {
      const shown = outsideCode(commentText(written, { labels, url: 'http://github.localhost/acme/shop' }));
      expect(shown).not.toMatch(/[`<]|@\w|#\d/);
    });
  });

  test('names its queue, in lower case', () => {
    holds(content, text, (written, queue) => {
      expect(decodeRecord(encodeRecord(written, queue)).queue).toBe(queue.toLowerCase());
    });
  });

  test('does not count when anything comes before it', () => {
    holds(text, (before) => {
      fc.pre(before !== '' && !before.startsWith(OPENING));
      expect(opensWithRecord(before + FORGED)).toBe(false);
    });
  });

  test('is not made of arbitrary text, or of one that was cut short', () => {
    holds(anyText, (rest) => void expect(expectVerdict(OPENING + rest)).toBe('damaged'));
    holds(content, fc.nat(), (written, cut) => {
      const line = encodeRecord(written, 'orion');
      const kept = line.slice(OPENING.length, -'} -->'.length);
      expect(expectVerdict(`${OPENING}${kept.slice(0, cut % kept.length)} -->`)).toBe('damaged');
    });
  });

  test('with any one value changed is either set aside, or still valid and can be shown', () => {
    holds(content, steps, junk, (written, path, value) => {
      const json = damaged({ version: 1, queue: 'orion', ...written }, path, value);
      const result = expectVerdict(`${OPENING}${JSON.stringify(json).replaceAll('>', '\\u003e')} -->`);
      if (typeof result === 'object') commentText(result, { labels, url: '' });
    });
  });
});

describe('a ledger', () => {
  let saved, id;
  const parseLedger = (text, id) => ledgerIn({ text }, id, Infinity);

  beforeAll(async () => {
    const box = await Sandbox.start();
    try {
      populate(box.hub, 10, 1);
      saved = (await box.sweep()).ledger;
      ({ id } = JSON.parse(saved));
    } finally {
      box.stop();
    }
  });

  test('that a sweep saved is read back whole', () => {
    expect(parseLedger(saved, id)).toEqual(JSON.parse(saved));
  });

  test('is not made of arbitrary text or JSON', () => {
    holds(
      fc.oneof(anyText, fc.json()),
      (stored) => void expect(typeof parseLedger(stored, id)).toBe('string'),
    );
  });

  test('that was cut short is set aside', () => {
    holds(
      fc.nat(saved.length - 1),
      (length) => void expect(typeof parseLedger(saved.slice(0, length), id)).toBe('string'),
    );
  });

  test('of another set-up is set aside', () => {
    holds(text, (other) => void expect(parseLedger(saved, other)).toBe('it belongs to another set-up'));
  });

  test('with any one value changed is either set aside, or read with nothing added', () => {
    holds(steps, junk, (path, value) => {
      const stored = JSON.stringify(damaged(JSON.parse(saved), path, value));
      const result = parseLedger(stored, id);
      if (result.release === RELEASE) expect(JSON.parse(stored)).toMatchObject(result);
    });
  });

  test('of version 1 with arbitrary text for a packed ticket has that ticket read again, or is set aside', () => {
    holds(fc.oneof(anyText, fc.json()), fc.boolean(), (stored, deflated) => {
      const packed = deflated ? deflateRawSync(stored).toString('base64') : stored;
      const old = { ...JSON.parse(saved), version: 1, since: 0, resting: [{ row: { number: 999 }, packed }] };
      const result = parseLedger(JSON.stringify(old), id);
      expect(result.stale ?? result).toEqual(typeof result === 'string' ? 'it is damaged' : [999]);
    });
  });

  test('that is nested without end is set aside', () => {
    const deep = '['.repeat(100_000) + ']'.repeat(100_000);
    expect(typeof parseLedger(saved.replace('"named":[', `"named":[${deep},`), id)).toBe('string');
  });
});

describe('an input', () => {
  const NEEDS = {
    sweep: {},
    report: { ticket: '1', outcome: 'failed' },
    mark: { ticket: '1', branch: 'work' },
  };
  /** The options with one input set to that text, under a command that takes it. Or else the refusal. */
  function read(name, typed) {
    const commands = new Map(INPUT_LIST).get(name).commands ?? ['sweep'];
    const command = Object.keys(NEEDS).find((known) => commands.includes(known));
    try {
      return parseOptions({ ...GIVEN, command, ...NEEDS[command], [name]: typed }, {});
    } catch (error) {
      if (error instanceof SetupError) return error.message;
      throw error;
    }
  }
  const name = fc.constantFrom(...INPUT_LIST.map(([name]) => name));
  const space = fc.string({ unit: fc.constantFrom(' ', '\t', '\n', '\r'), maxLength: 3 });

  test('is read or refused, in one short line that never shows the token', () => {
    holds(name, anyText, (input, typed) => {
      const result = read(input, typed);
      if (typeof result !== 'string') return;
      expect(result).toMatch(/^.{1,4000}$/);
      expect(result).not.toContain(GIVEN.token);
    });
    holds(text, (typed) => void expect(read('token', `ghs_secret ${typed}.`)).not.toContain('ghs_secret'));
  });

  test('means the same with stray spaces', () => {
    holds(name, text, space, space, (input, typed, before, after) => {
      expect(read(input, before + typed + after)).toEqual(read(input, typed));
    });
  });

  test('that is a budget is the number typed, or is refused by name', () => {
    holds(fc.oneof(text, fc.integer({ min: -3, max: 14 }).map(String), fc.double().map(String)), (typed) => {
      fc.pre(typed.trim() !== '');
      const result = read('max-retries', typed);
      if (/^0*(\d|10)$/.test(typed.trim())) expect(result['max-retries']).toBe(Number(typed));
      else expect(result).toMatch(/^max-retries takes/);
    });
  });

  test('that is a switch never becomes false by mistake', () => {
    holds(text, (typed) => {
      fc.pre(!/^(false|no|off|0|)$/i.test(typed.trim()));
      expect(read('dry-run', typed)['dry-run']).not.toBe(false);
    });
  });

  test('that is a time is the sum of its parts', () => {
    const SECONDS = {
      s: 1,
      secs: 1,
      m: 60,
      min: 60,
      Minutes: 60,
      h: 3600,
      H: 3600,
      hrs: 3600,
      hours: 3600,
      d: 86_400,
      day: 86_400,
    };
    const part = fc.tuple(
      fc.integer({ min: 1, max: 90 }),
      fc.constantFrom('', ' '),
      fc.constantFrom(...Object.keys(SECONDS)),
    );
    holds(
      fc.array(part, { minLength: 1, maxLength: 4 }),
      fc.constantFrom('', ' ', ', ', ' and '),
      (parts, glue) => {
        const seconds = parts.reduce((sum, [count, , unit]) => sum + count * SECONDS[unit], 0);
        expect(read('max-hold', parts.map((words) => words.join('')).join(glue))['max-hold']).toBe(
          seconds * 1000,
        );
      },
    );
  });

  test('that is a time with no unit is refused', () => {
    holds(number, (count) => void expect(read('orphan-age', `${count}`)).toMatch(/^orphan-age takes/));
  });

  test('that is a ticket means the same in every spelling', () => {
    const prefix = fc.constantFrom('', '#', 'GH-', 'Acme/Shop#', 'https://github.com/acme/shop/issues/');
    holds(
      prefix,
      number,
      (before, ticket) => void expect(read('ticket', before + ticket).ticket).toBe(ticket),
    );
  });

  test('that ends up in a mention holds nothing but names', () => {
    holds(text, (typed) => {
      for (const who of read('notify', typed).notify ?? []) expect(who).toMatch(/^[\w-]+(\/[\w.-]+)?$/);
    });
  });

  test('that is a branch is one that git accepts', () => {
    const names = fc.sample(fc.array(piece, { minLength: 1, maxLength: 3 }), 200);
    for (const { branch } of names.map((pieces) => read('branch', pieces.join(''))))
      if (branch !== undefined) execFileSync('git', ['check-ref-format', `refs/heads/${branch}`]);
  });
});

describe('references', () => {
  const phrase = fc.constantFrom('Depends on ', 'blocked by ', 'Blocked-by: ', '**Depends on:** ');

  test('that are found in any text are well formed, and their numbers stand in it', () => {
    holds(anyText, (body) => {
      const blockers = blockersIn(body, REPOSITORY);
      const all = [...blockers, ...closedBy(body, REPOSITORY), parseReference(body, REPOSITORY) ?? []].flat();
      for (const found of new Set(all)) {
        expect(reference.safeParse(found).success).toBe(true);
        expect(body).toContain(found.split('#')[1]);
      }
    });
  });

  test('block nothing and close nothing without the words that say so', () => {
    holds(anyText, (body) => {
      const silent = body.replace(/depend|block|fix|close|resolve/gi, 'word');
      expect([...blockersIn(silent, REPOSITORY), ...closedBy(silent, REPOSITORY)]).toEqual([]);
    });
  });

  test('after "depends on" are all found, in a line or in a list, whatever follows', () => {
    const numbers = fc.uniqueArray(number, { minLength: 1, maxLength: 10 });
    holds(
      phrase,
      numbers,
      fc.constantFrom(', ', ' and ', ' ', '\n- '),
      text,
      (words, blockers, glue, rest) => {
        const named = blockers.map((blocker) => `#${blocker}`);
        const body = `${words}${glue === '\n- ' ? glue : ''}${named.join(glue)}\n\n${rest}`;
        expect(blockersIn(body, REPOSITORY).slice(0, named.length)).toEqual(named);
      },
    );
  });

  test('in code or in an HTML comment do not count', () => {
    const fences = fc.constantFrom(['```\n', '\n```'], ['~~~\n', '\n~~~'], ['<!-- ', ' -->']);
    holds(fences, text, phrase, (fence, inside, words) => {
      const body = fence.join(`${inside.replace(/[`~>]/g, '')}\n${words}#12\nFixes #13`);
      expect([...blockersIn(body, REPOSITORY), ...closedBy(body, REPOSITORY)]).toEqual([]);
    });
  });
});

describe('outside text', () => {
  test('is clipped to one line of whole, visible characters', () => {
    holds(anyText, fc.integer({ min: 20, max: REASON_LENGTH }), (outside, length) => {
      const line = clip(outside, length);
      expect(line.length).toBeLessThanOrEqual(length);
      expect(line).not.toMatch(/[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u);
    });
  });

  test('that is short and plain is not changed', () => {
    holds(
      fc.stringMatching(/^[!-~]{1,20}( [!-~]{1,20}){0,9}$/),
      (plain) => void expect(clip(plain, REASON_LENGTH)).toBe(plain),
    );
  });

  test('is no workflow command in the log', () => {
    holds(anyText, (outside) => void expect(logLine(outside)).not.toMatch(/^\s*::|##\[|[\r\n]/));
  });

  test('cannot leave its code span', () => {
    holds(anyText, (outside) => void expect(outsideCode(`a ${code(outside)} b`)).toBe('a  b'));
  });

  test('cannot leave its link, or be markup inside it', () => {
    holds(text, (outside) => {
      const bare = link(clip(outside, 100), 'url').replace(/\\[!-/:-@[-`{-~]/g, '');
      expect(bare).toMatch(/^\[[^\\`*_[\]<>&@\n]*\]\(url\)$/);
    });
  });

  test('is one word to a shell', () => {
    const words = fc.sample(text, 200).map((word) => Buffer.from(word.replaceAll('\0', '')).toString());
    const printed = execFileSync('sh', {
      input: `printf '%s\\0' ${words.map(shellWord).join(' ')}`,
      encoding: 'utf8',
    });
    expect(printed.split('\0').slice(0, -1)).toEqual(words);
  });
});
