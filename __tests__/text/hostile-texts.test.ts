import fc from 'fast-check';
import { LONGEST_TEXT, table, TEXTS } from '../../sandbox/bench/hostile-texts.js';
import { diagnose } from '../../src/diagnosis/diagnose.js';
import { code } from '../../src/report/text.js';
import { blockersIn } from '../../src/text/markdown.js';
import { mask } from '../../src/text/mask.js';
import { proseOf } from '../../src/text/prose.js';

const sizeOf = (lines) => lines.reduce((size, { text, under }) => size + text.length + 1 + sizeOf(under), 0);

const MARKS = [...'*_`[]()<>|-\\\n "=:a', '> ', '- ', '\n\n', '#1 ', '[a]', 'needs ', 'password', 'Error: '];
const unit = fc.string({ unit: fc.constantFrom(...MARKS), minLength: 1, maxLength: 4 });
const repeated = fc
  .tuple(unit, unit, unit)
  .map(([lead, one, other]) => lead + one.repeat(200) + other.repeat(200));
const tables = fc.tuple(fc.nat(200), fc.nat(200), unit).map((shape) => table(...shape));

test('no reader throws on a repetitive text, or makes much more of it than it was given', () => {
  fc.assert(
    fc.property(fc.oneof(repeated, tables), (text) => {
      const { headline } = diagnose({
        conclusion: 'failure',
        annotations: [],
        log: text,
        outageMessages: [],
      });
      expect(sizeOf(proseOf(text))).toBeLessThanOrEqual(4 * text.length);
      expect(mask([text])[0].length).toBeLessThanOrEqual(text.length);
      expect(headline.length).toBeLessThanOrEqual(300);
      expect(code(text).length).toBeLessThanOrEqual(3 * 500 + 4);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('an address that is defined once is not repeated without end', () => {
  expect(sizeOf(proseOf(TEXTS['one long address, used 16,000 times']))).toBeLessThan(4 * LONGEST_TEXT);
});

test('what stands beside a shape that is left out is still read', () => {
  const text = `Depends on #12\n\n${table(3000, 6000)}\n${'- '.repeat(11)}${'a\n'.repeat(9000)}\nNeeds #13`;
  expect(blockersIn(text, 'acme/shop')).toEqual(['#12', '#13']);
});
