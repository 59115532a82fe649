import fc from 'fast-check';
import { ANY_STEP, jobLog, stepTimes } from '../../sandbox/github/logs.js';
import { digestLog } from '../../src/diagnosis/log.js';
import {
  chatter,
  digest,
  hex,
  judge,
  KEY,
  many,
  NO_HOST,
  NOW,
  ofStep,
  OVERLOAD,
  script,
  word,
} from '../support/logs.js';

describe('a digest', () => {
  const token = ['ghp', hex('token').slice(0, 36)].join('_');
  const border = (side) => `-----${side} RSA ${['PRIVATE', 'KEY'].join(' ')}-----`;
  const keyRows = [1, 2, 3]
    .map((seed) => Buffer.from(hex(seed).slice(0, 48)).toString('base64'))
    .concat('c2hvcnQ');

  test('has no times, colours, byte order marks, carriage returns or environment', async () => {
    const log = jobLog([{ ...script('\x1b[31mError:\x1b[0m no cart'), env: { REGION: 'eu' } }], NOW);
    expect(await digestLog([log.replaceAll('\n', '\r\n\ufeff')], ANY_STEP)).toBe(
      'Complete job name: work\n##[group]Run ./agent\n./agent\nshell: /usr/bin/bash -e {0}\n##[endgroup]\nError: no cart\n##[error]Process completed with exit code 1.',
    );
  });

  test('does not depend on where chunks end', async () => {
    const log = jobLog([script(`\x1b[31mError:\x1b[0m no cart\n${chatter(5)}`)], NOW);
    expect(await digestLog([...log], ANY_STEP)).toBe(await digestLog([log], ANY_STEP));
  });

  test("does not take a tool's own group for a step", async () => {
    expect((await ofStep(`##[group]Run the agent\n\n${OVERLOAD}\n##[endgroup]`)).kind).toBe('outage');
  });

  test('is bounded, and keeps the first error and the last', async () => {
    const text = await digest([
      script(many(12_000, (at) => `Error: ${word(at)} is not a known product of this shop`)),
    ]);
    expect(text.length).toBeLessThan(300_000);
    for (const at of [0, 11_999]) expect(text).toContain(word(at));
  });

  test('of a log with no beginning drops the broken line and reads the rest', async () => {
    const steps = [script(`using ${token} now\n${OVERLOAD}`)];
    const log = jobLog(steps, NOW);
    const text = await digestLog([log.slice(log.indexOf(token) + 5)], stepTimes(steps, NOW)[0]);
    expect(text).not.toContain(token.slice(5));
    expect(judge({ log: text }).kind).toBe('outage');
  });

  test('of a log that begins inside a script does not take it for output', async () => {
    const log = jobLog([{ run: `cat <<EOF\nmiddle\n${OVERLOAD}`, exit: 1 }], NOW);
    expect(await digestLog([log.slice(log.indexOf('middle'))], ANY_STEP)).not.toContain('529');
  });

  test('is empty when the log begins after the failed step', async () => {
    const steps = [script('Error: no cart'), { run: 'sleep 5' }, script(NO_HOST, './upload')];
    const log = jobLog(steps, NOW);
    expect(await digestLog([log.slice(log.indexOf('./upload'))], stepTimes(steps, NOW)[0])).toBe('');
  });

  test.each([3000, 300_000])(
    'keeps a token whole or not at all in a line of %i characters',
    async (length) => {
      for (let shift = 0; shift < 48; shift += 7) {
        const text = await digest([
          script(`${'x'.repeat(shift)} ${`Bearer ${token} `.repeat(length / 48)}the end`),
        ]);
        const line = text.split('\n').at(-2);
        expect(line.replaceAll(`Bearer ${token}`, '')).toMatch(/^x* +(?:Bearer )?… +the end$/);
      }
    },
  );

  test.each([
    ['in rows', [border('BEGIN'), ...keyRows, border('END')].join('\n')],
    [
      'in rows with a prefix',
      [border('BEGIN'), ...keyRows.slice(0, 3), border('END')].map((row) => `#5 0.1 ${row}`).join('\n'),
    ],
    ['in one line', `key: ${[border('BEGIN'), ...keyRows, border('END')].join('\\n')}`],
    [
      'in a long line',
      `key: ${[border('BEGIN'), ...Array(20).fill(keyRows).flat(), border('END')].join(' ')}`,
    ],
    ['with no end', [border('BEGIN'), ...keyRows].join('\n')],
    ['with no beginning', keyRows.slice(0, 3).join('\n')],
  ])('drops a private key %s', async (_, key) => {
    const text = await digest([script(`${key}\nError: no cart`)]);
    expect(keyRows.filter((row) => text.includes(row))).toEqual([]);
    expect(text).toContain('Error: no cart');
  });

  test('leaves out binary noise', async () => {
    const noise = Buffer.from(many(200, hex).replaceAll('\n', ''), 'hex').toString();
    const diagnosis = await ofStep(`${noise}\nError: no cart`);
    expect(diagnosis.headline).toBe('Error: no cart');
    expect(diagnosis.excerpt.length).toBeLessThan(300);
  });

  test('of any text gives a diagnosis within its bounds', async () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom(
        '\n',
        '\n',
        ' ',
        'Error: ',
        'FAIL ',
        '##[error]',
        '##[group]Run ',
        '##[endgroup]',
        OVERLOAD,
        'long '.repeat(300),
        chatter(60),
      ),
    );
    const property = fc.asyncProperty(fc.array(piece, { maxLength: 30, size: 'max' }), async (pieces) => {
      const { kind, headline, excerpt, cause } = await ofStep(pieces.join(''));
      expect(headline).toMatch(/^.{0,300}$/);
      expect(excerpt.length).toBeLessThanOrEqual(4000);
      if (cause !== undefined || kind !== 'own') expect(cause).toMatch(KEY);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});
