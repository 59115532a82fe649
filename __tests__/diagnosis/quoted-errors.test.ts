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

  test.each([
    ['sh: 1: protoc: not found', 'missing-command:protoc'],
    ['sh: 1: python3.12: not found', 'missing-command:python3.12'],
    ['zsh:1: command not found: just', 'missing-command:just'],
    ['Error: spawn ffmpeg ENOENT', 'missing-command:ffmpeg'],
    ['make[1]: buf: No such file or directory', 'missing-command:buf'],
    ["/usr/bin/env: 'node': No such file or directory", 'missing-command:node'],
    ['exec: "golangci-lint": executable file not found in $PATH', 'missing-command:golangci-lint'],
    ["ModuleNotFoundError: No module named 'psycopg2.extras'", 'missing-module:psycopg2'],
    ["Error: Cannot find module 'chart.js/auto'", 'missing-module:chart.js'],
  ])('names what is missing, as a log does, however it quotes %s', async (error, cause) => {
    const reasons = [
      `Running it gives ${error}, which I cannot fix`,
      `Codegen fails — ${error}.`,
      `\`npm run gen\` fails: ${error} (exit 127)`,
      `**${error}** stops codegen`,
      `Stopped at “${error}”.`,
      ...TELLINGS.map((tell) => tell(error)),
    ];
    expect(reasons.filter((reason) => causeOfReason(reason) !== cause)).toEqual([]);
    expect((await ofStep(error)).cause).toBe(cause);
  });

  test('is read only as far as a line of a log is', () => {
    expect(causeOfReason(`${'Step: done. '.repeat(5000)}\nsh: 1: protoc: not found`)).toBeUndefined();
  });

  test.each([
    '',
    'I could not work out what the ticket asks for.',
    'There is No module named in the ticket.',
    'The tests failed: I ran out of time.',
    'I hit an error: the ticket is unclear.',
    'The design was not found, and permission denied by its owner.',
    'It ends with `Error: Command failed with exit code 2`.',
  ])('has no cause when it says only "%s"', (reason) => {
    expect(causeOfReason(reason)).toBeUndefined();
  });
});
