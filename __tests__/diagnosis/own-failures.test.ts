import { chatter, hex, judge, KEY, many, ofStep, script, word } from '../support/logs.js';

describe("a ticket's own failure", () => {
  const causeOf = async (output) => (await ofStep(output)).cause;

  test.each([
    [
      "Error: Cannot find module 'left-pad'\n    at load (/a/b.js:1:2)",
      "FAIL src/cart.test.ts\n  ● Test suite failed to run\n\n    Cannot find module 'left-pad' from 'src/cart.ts'",
    ],
    [
      "/home/runner/work/shop/shop/src/a.c:10:3: error: unknown type name 'cart'",
      "/opt/ci/_work/shop/shop/src/a.c:14:3: error: unknown type name 'cart'",
    ],
    [
      `12:00:01 Error: lock ${hex(1)} is held in /tmp/tmp.aB3/db (issue #4, 12 ms)`,
      `09:30:44 Error: lock ${hex(2)} is held in /tmp/tmp.Zz9/db (issue #71, 340 ms)`,
    ],
    ['[ERROR] CartTest.adds:12 NullPointer', '[ERROR] CartTest.adds:431 NullPointer'],
    [
      '[ERROR] Cart.java:[3,9] package tax does not exist',
      '[ERROR] Cart.java:[412,5] package tax does not exist',
    ],
    ['FAILED cart.py::test_tax - assert low == high', 'FAILED cart.py::test_tax - assert None'],
    ['./agent: line 3: SHOP_URL: unbound variable', './agent: line 9: SHOP_URL: unbound variable'],
    ['--- FAIL: TestCheckout (0.31s)', `${chatter(3)}\n--- FAIL: TestCheckout (2.07s)`],
  ])('shares its cause with the same trouble elsewhere: %#', async (one, other) => {
    expect(await causeOf(one)).toMatch(KEY);
    expect(await causeOf(one)).toBe(await causeOf(other));
  });

  test.each([
    [
      'missing modules',
      ['left-pad', '@left/pad', 'left/pad'].map((name) => `Error: Cannot find module '${name}'`),
    ],
    [
      'missing Python modules',
      ['yaml', 'rich', 'numpy'].map((name) => `ModuleNotFoundError: No module named '${name}'`),
    ],
    ['missing commands', ['jq', 'pnpm', 'just'].map((name) => `./agent: line 3: ${name}: command not found`)],
    [
      'errors that differ late',
      ['a', 'b', 'c'].map((name) => `Error: ${'the schema '.repeat(12)}lacks ${name}`),
    ],
    ['numbered names', [1, 2, 3].map((number) => `Error: no queue named orders-${number}`)],
    [
      'Maven tests',
      ['adds', 'pays', 'ships'].map((name) => `[ERROR]   CartTest.${name}:9 expected:<3> but was:<4>`),
    ],
    [
      'Go tests that panic',
      ['Add', 'Pay', 'Ship'].map((name) => `--- FAIL: Test${name}\npanic: nil pointer dereference`),
    ],
    ['statuses', [400, 403, 404].map((status) => `gh: the request was turned down (HTTP ${status})`)],
    ['missing images', ['a', 'b', 'c'].map((name) => `ERROR: image ${name}x has no manifest: not found`)],
    [
      'missing symbols',
      ['tax', 'vat', 'fee'].map(
        (name) => `Cart.java:3: error: cannot find symbol\n  symbol: variable ${name}`,
      ),
    ],
    [
      'files with one finding',
      ['tax', 'vat', 'fee'].map((name) => `src/${name}.ts\n  3:1  error  Unexpected any`),
    ],
    [
      'tests that time out',
      ['adds', 'pays', 'ships'].map((name) => ` FAIL  cart > ${name}\nError: Test timed out in 5000ms.`),
    ],
    ['errors in another script', ['表', '列', '行'].map((name) => `Error: ${name}がありません`)],
    [
      'tests with one assertion',
      ['adds', 'pays', 'ships'].map(
        (name) => `  ✖ cart ${name}\n  AssertionError: expected true to be false`,
      ),
    ],
  ])('has three causes for three %s', async (_, outputs) => {
    const causes = await Promise.all(outputs.map(causeOf));
    expect(new Set(causes).size).toBe(3);
    for (const cause of causes) expect(cause).toMatch(KEY);
  });

  test('has a readable cause where it can', async () => {
    expect(await causeOf("Error: Cannot find module 'left-pad'")).toBe('missing-module:left-pad');
    for (const file of ['cart', 'orders'])
      expect(
        await causeOf(`src/${file}.ts(3,10): error TS2305: Module '"./tax"' has no exported member 'vat'.`),
      ).toBe('missing-export:./tax:vat');
  });

  test.each([
    '',
    'Error: Command failed with exit code 2',
    'Tests: 3 failed, 40 passed, 43 total',
    'make: *** [Makefile:9: test] Error 2',
    'AssertionError: expected true to be false',
    'Error: timed out after 600 seconds',
    '[FAILED] Timed out after 2s.',
    'Error: the agent gave up',
    `cache: could not be restored\n${chatter(20)}`,
    'The final review failed',
    'SDK execution error: 14 | let depth = 0;\nerror: Claude Code process exited with code 1',
    '##[error]The agent made no changes.',
    '##[error]The agent did not finish the ticket',
    'I could not work out what the ticket asks for.',
  ])('has no cause when it says only "%s"', async (output) => {
    expect(await causeOf(output)).toBeUndefined();
  });

  test.each([
    [
      "KeyError: 'sku'",
      `Traceback (most recent call last):\n  File "cart.py", line 4, in total\n    row['sku']\nKeyError: 'sku'\nmake: *** [Makefile:2: run] Error 1`,
    ],
    [
      'error[E0308]: mismatched types',
      'warning: unused import\nerror[E0308]: mismatched types\n --> src/cart.rs:4:9\nerror: could not compile `shop` (lib) due to 1 previous error',
    ],
    [
      "a.ts(1,2): error TS2304: Cannot find name 'x'.",
      "a.ts(1,2): error TS2304: Cannot find name 'x'.\nb.ts(3,4): error TS2304: Cannot find name 'y'.\nFound 2 errors.",
    ],
    [
      '● cart › adds tax',
      `FAIL cart.test.ts\n  ● cart › adds tax\n    Expected: 3\n${many(90, (at) => `PASS ${word(at)}.test.ts`)}\nError: printed by a test that passes\nTests: 1 failed`,
    ],
    [
      '--- FAIL: TestTax (0.00s)',
      '--- FAIL: TestTax (0.00s)\n--- PASS: TestPay\nError: card declined\n--- PASS: TestRefusal\nFAIL',
    ],
    [
      'AssertionError: expected 2 to be 3',
      'stderr | pay.test.ts > refuses a bad card\nError: card declined\n FAIL  cart.test.ts > adds tax\nAssertionError: expected 2 to be 3',
    ],
    [
      'pull request create failed: GraphQL: No commits between main and fix',
      `${JSON.stringify({ type: 'result', session_id: '1', result: 'The issue shows Error: no cart' })}\npull request create failed: GraphQL: No commits between main and fix`,
    ],
    ['API Error: 400 The cart is empty', 'API Error: 400 {"Message":"The cart is empty"}'],
    ['Claude AI usage limit reached|…', 'Claude AI usage limit reached|1772809200'],
    [
      'npm error The lockfile is stale',
      `npm error The lockfile is stale\n${many(60, (at) => `npm error --${word(at)}`)}`,
    ],
    [
      'cart.js (1:8): "tax" is not exported',
      'error during build:\ncart.js (1:8): "tax" is not exported\n1: import { tax } from "./tax"',
    ],
    ['Process completed with exit code 1.', 'Validating the plan...'],
    ['The lockfile is out of date', 'Checking\nThe lockfile is out of date'],
  ])('is headed by %s', async (headline, output) => {
    expect((await ofStep(output)).headline).toBe(headline);
  });

  test('names the step and its exit code when it says nothing else', async () => {
    expect((await ofStep({ run: 'false', exit: 3 }, { step: 'Gate' })).headline).toBe(
      'The step "Gate" failed: Process completed with exit code 3.',
    );
  });

  test.each(['failure', 'cancelled', 'constructor'])(
    'says nothing with no evidence but "%s"',
    (conclusion) => {
      expect(judge({ conclusion, step: 'Agent', log: '' })).toEqual({
        kind: 'own',
        headline: '',
        excerpt: '',
      });
    },
  );

  test('shows an error far from the end, its details, the command and the exit code, and not every repeat', async () => {
    const noise = many(4000, (at) => `Error: retry ${at} of the metrics upload`);
    const { excerpt } = await ofStep(
      script(`${noise}\nFAIL: test_tax\n  rate was 0.2\n${noise}\n${chatter(4000)}`, 'make check'),
    );
    for (const text of ['make check', 'FAIL: test_tax\n  rate was 0.2', 'exit code 1'])
      expect(excerpt).toContain(text);
  });
});
