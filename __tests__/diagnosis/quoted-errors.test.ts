import { causeOfReason } from '../../src/diagnosis/diagnose.js';
import { KEY, ofStep } from '../support/logs.js';

describe("an agent's reason", () => {
  const TELLINGS = [
    (error) => error,
    (error) => `I could not build: ${error}. I gave up.`,
    (error) => `The build fails with ${error}, so I stopped`,
    (error) => `I ran \`make\` and it printed \`${error}\` twice.`,
    (error) => `Nothing builds.\n${error}\nPlease look into it.`,
  ];

  test.each([
    'sh: 1: protoc: not found',
    'bash: line 4: just: command not found',
    "Error: Cannot find module 'left-pad'",
    "ModuleNotFoundError: No module named 'yaml'",
    'TypeError: cart.total is not a function',
    "src/cart.ts(3,9): error TS2304: Cannot find name 'tax'.",
  ])('has the cause that a log gives for %s', async (error) => {
    const { cause } = await ofStep(error);
    expect(cause).toMatch(KEY);
    for (const tell of TELLINGS) expect(causeOfReason(tell(error.replace(/\.$/, '')))).toBe(cause);
  });

  test('names a missing command', () => {
    expect(causeOfReason('I could not build: sh: 1: protoc: not found. I gave up.')).toBe(
      'missing-command:protoc',
    );
  });

  test('is read only as far as a line of a log is', () => {
    expect(causeOfReason(`${'Step: done. '.repeat(5000)}\nsh: 1: protoc: not found`)).toBeUndefined();
  });

  test.each([
    '',
    'I could not work out what the ticket asks for.',
    'The tests failed: I ran out of time.',
    'I hit an error: the ticket is unclear.',
    'The design was not found, and permission denied by its owner.',
    'It ends with `Error: Command failed with exit code 2`.',
  ])('has no cause when it says only "%s"', (reason) => {
    expect(causeOfReason(reason)).toBeUndefined();
  });
});
