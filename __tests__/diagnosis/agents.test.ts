import { AGENTS } from '../../src/diagnosis/agents.js';
import { action, chatter, codex, digest, many, NOW, ofStep, OVERLOAD, script } from '../support/logs.js';

const json = (...events) => events.map((event) => JSON.stringify(event)).join('\n');
const pretty = (value) => JSON.stringify(value, null, 2);
const FAILED_TEST = 'FAIL cart.test.js\n  AssertionError: expected 3 to equal 4\nTests: 1 failed, 8 passed';
const CODEX_START = 'OpenAI Codex v1.0.0\nuser\nFix the cart';
const COPILOT_END = 'Changes    +0 -0\nDuration   9s\nResume     copilot --resume=7';
const GEMINI_ERROR = 'Error when talking to Gemini API Full report available at: /tmp/report.json';

const claudeResult = (result, more = {}) => ({
  session_id: '7',
  is_error: true,
  result,
  ...more,
  type: 'result',
});

/** How each program passes on a provider's message and status, and whose trouble that is. */
const FORMATS = [
  ['claude', 'claude', (message, status) => `API Error: ${status} ${message}`],
  [
    'claude with a raw reply',
    'claude',
    (message, status) => `API Error: ${status} ${json({ type: 'error', error: { message } })}`,
  ],
  [
    'claude with JSON',
    'claude',
    (message, status) => json(claudeResult(message, { api_error_status: status })),
  ],
  [
    'claude with a long line of JSON',
    'claude',
    (message, status) =>
      json({
        denied: chatter(100).repeat(30),
        ...claudeResult(message, { api_error_status: status, more: chatter(100) }),
      }),
  ],
  [
    'claude with a list of events',
    'claude',
    (message, status) =>
      json([{ type: 'system', tools: chatter(100) }, claudeResult(message, { api_error_status: status })]),
  ],
  [
    'claude-code-action with its full output',
    'claude',
    (message, status) =>
      action(
        'Action failed with error: Claude execution failed: result is_error:true',
        `${pretty(claudeResult(message, { api_error_status: status }))}\nSet session_id: 7`,
      ),
  ],
  [
    'codex',
    'codex',
    (message, status) =>
      `${CODEX_START}\n${FAILED_TEST}\nERROR: Reconnecting... 1/1\nERROR: unexpected status ${status}: ${message}\ntokens used\n1,429`,
  ],
  [
    'codex with a reply of several lines',
    'codex',
    (message, status) =>
      `${CODEX_START}\nERROR: unexpected status ${status}: ${pretty({ error: { message } })}`,
  ],
  [
    'codex with JSON',
    'codex',
    (message, status) =>
      json(
        { type: 'turn.started' },
        { error: { message: `unexpected status ${status}: ${message}` }, type: 'turn.failed' },
      ),
  ],
  [
    'gemini',
    'gemini',
    (message, status) =>
      `${GEMINI_ERROR} ApiError: ${message}\n    at ask (file:///opt/api.js:429:7) {\n  status: ${status}\n}\nAn unexpected critical error occurred: ${message} (Status: ${status})`,
  ],
  [
    'gemini with JSON',
    'gemini',
    (message, code) => pretty({ session_id: '7', error: { type: 'Error', message, code } }),
  ],
  ['opencode', 'claude', (message) => `> build · claude-sonnet\nError: ${message}`],
  [
    'opencode with JSON',
    'claude',
    (message, statusCode) =>
      json({
        type: 'error',
        sessionID: '7',
        error: { data: { message, statusCode, metadata: { url: 'https://api.anthropic.com/v1' } } },
      }),
  ],
  [
    'copilot',
    'copilot',
    (message, status) =>
      `● Request failed. Retrying...\nFailed to get response from the AI model. Last error: ${status} ${message}\n${COPILOT_END}`,
  ],
  [
    'copilot with JSON',
    'copilot',
    (message, statusCode) =>
      json(
        { type: 'session.error', data: { message, statusCode } },
        { type: 'result', timestamp: 'now', exitCode: 1 },
      ),
  ],
  [
    'litellm',
    'claude',
    (message) =>
      `Traceback (most recent call last):\n  File "agent.py", line 429, in ask\nlitellm.exceptions.APIError: litellm.APIError: AnthropicException - ${json({ error: { message } })}`,
  ],
];

const TROUBLES = [
  ['outage', 'overloaded', 529, 'The service is overloaded'],
  ['outage', 'limit', 429, 'Over the rate limit. Shorten the prompt, or add a payment method'],
  ['outage', 'limit', 400, 'You have reached your usage limit'],
  ['outage', 'unavailable', 500, 'Internal server error'],
  ['setup', 'credit', 429, 'The account is out of credits'],
  ['setup', 'model', 404, 'The model old-1 has been retired'],
  ['setup', 'key', 400, 'API key expired'],
  ['setup', 'access', 400, 'User location is not supported'],
  ['own', undefined, 429, 'Request too large for the rate limit'],
];

describe.each(FORMATS)('%s', (_, provider, print) => {
  test('gives each trouble its kind and cause, and is headed by the message', async () => {
    for (const [kind, reason, status, message] of TROUBLES) {
      const { headline, ...diagnosis } = await ofStep(print(message, status));
      expect([diagnosis.kind, diagnosis.cause]).toEqual([kind, reason && `${provider}:${reason}`]);
      expect(headline).toContain(message);
      expect(headline).not.toMatch(/[{}]/);
    }
  });

  test('gives way to a test that fails afterwards', async () => {
    const printed = print('The service is overloaded', 529);
    const { kind, headline } = await ofStep(`${printed.output ?? printed}\n${FAILED_TEST}`);
    expect([kind, headline]).toEqual(['own', 'AssertionError: expected 3 to equal 4']);
  });
});

const REFUSED_PULL = 'GitHub Actions is not permitted to create or approve pull requests';
const REFUSED_PUSH =
  'refusing to allow a GitHub App to create or update workflow `.github/workflows/ci.yml` without `workflows` permission';
const geminiQuota = (limit) =>
  `${GEMINI_ERROR} TerminalQuotaError: You exceeded your current quota.\n* Quota exceeded for metric: requests, limit: ${limit}\nAn unexpected critical error occurred: You have exhausted your daily quota.`;

const ENDINGS = [
  [
    'setup',
    'github:pull-requests',
    `pull request create failed: GraphQL: ${REFUSED_PULL} (createPullRequest)`,
  ],
  [
    'setup',
    'github:pull-requests',
    action(`Could not open the pull request: ${REFUSED_PULL}. The work is kept on orion/1.`),
  ],
  [
    'setup',
    'claude:app',
    action('Action failed with error: Claude Code is not installed on this repository.'),
  ],
  [
    'setup',
    'codex:key',
    'Error: Failed to read server info from /home/runner/.codex/7.json\n    at read (/opt/main.js:4:2)',
  ],
  ['setup', 'gemini:trust', 'Gemini CLI is not running in a trusted directory.'],
  ['setup', 'gemini:credit', geminiQuota(0)],
  ['outage', 'gemini:limit', geminiQuota(250)],
  ['setup', 'codex:credit', '> build · gpt-5\nError: You exceeded your current quota.'],
  ['setup', 'claude:certificate', 'API Error: Unable to connect to API: self-signed certificate'],
  [
    'setup',
    'copilot:key',
    'Error: No authentication information found.\nCopilot can be authenticated with a token.\n  • Log in',
  ],
  ['outage', 'github:unavailable', 'HTTP 502: Bad Gateway (https://api.github.com/graphql)'],
  ['outage', 'github:unavailable', 'gh: Service Unavailable (HTTP 503)'],
  ['outage', 'github:unavailable', 'error connecting to api.github.com\ncheck your internet connection'],
  ['outage', 'github:limit', 'gh: API rate limit exceeded for installation. (HTTP 403)'],
  ['outage', 'github:limit', action('Action failed with error: API rate limit exceeded for installation')],
  ['outage', 'github:unavailable', 'GraphQL: Something went wrong while executing your query'],
  ['outage', 'github:limit', 'GraphQL: API rate limit already exceeded for installation'],
  [
    'outage',
    'claude:unavailable',
    action(
      'Action failed with error: Internal server error',
      'Retrying in 5 seconds...\nOperation failed after 3 attempts',
    ),
  ],
  [
    'outage',
    'claude:limit',
    '12:00:01 - agent:ERROR: loop.py:7 - litellm.RateLimitError: AnthropicException - slow down',
  ],
  ['outage', 'claude:overloaded', `${OVERLOAD}\nTotal cost: $0.00`],
  ['outage', 'claude:overloaded', `${OVERLOAD}\nNo changes to commit\nreal\t0m3s\nuser\t0m1s\nsys\t0m1s`],
  ['outage', 'claude:overloaded', `${OVERLOAD}\nSaving the notes on the certificate`],
  ['outage', 'codex:overloaded', `${CODEX_START}\nERROR: high demand\nWarning: no last agent message`],
  [
    'outage',
    'gemini:overloaded',
    '[API Error: overloaded]\nAn unexpected critical error occurred:\n[object Object]',
  ],
  ['outage', 'github:limit', 'GraphQL: was submitted too quickly (createIssue)'],
  ['setup', 'claude:model', 'API Error: 400 The provided model identifier is invalid.'],
  [
    'outage',
    'codex:unavailable',
    `${CODEX_START}\nERROR: unexpected status 502: <html>\n<h1>Down</h1>\n</html>, url: http://127.0.0.1:4000`,
  ],
  [
    'outage',
    'claude:unavailable',
    script('Nothing came back, and the connection was lost', 'claude \\\n  -p "Fix it; now"'),
  ],
];

describe("a program's own messages", () => {
  test.each(ENDINGS)('%#: %s, %s', async (kind, cause, step) => {
    const diagnosis = await ofStep(step);
    expect([diagnosis.kind, diagnosis.cause, 'fix' in diagnosis]).toEqual([kind, cause, kind === 'setup']);
  });

  test('every row of the table has a case', async () => {
    const steps = [...FORMATS.map(([, , print]) => print('Down', 503)), ...ENDINGS.map(([, , step]) => step)];
    const texts = steps.flatMap((step) => (step.error ?? step.output ?? step).split('\n'));
    expect(AGENTS.filter(({ lastWords }) => !texts.some((text) => lastWords.test(text)))).toEqual([]);
  });

  test.each([
    ` ! [remote rejected] fix -> fix (${REFUSED_PUSH})\nerror: failed to push some refs to 'https://github.com/acme/shop'`,
    ` ! [remote rejected] fix -> fix (${REFUSED_PUSH})\nPush failed, see above\nKeeping the branch`,
    action(
      `git push failed: ! [remote rejected] abc1234 -> orion/1 (${REFUSED_PUSH}) error: failed to push some refs. The work is only in the clone.`,
    ),
    action(
      `Could not push:\nTo https://github.com/acme/shop\n!\tHEAD:refs/heads/fix\t[remote rejected] (${REFUSED_PUSH})\nDone`,
    ),
  ])('a push that the token may never make is not worth a retry: %#', async (step) => {
    expect(await ofStep(step)).toMatchObject({
      kind: 'own',
      cause: 'github:workflows',
      retryable: false,
      fix: expect.stringContaining('workflows permission'),
    });
  });

  test.each([
    [
      'a bad image',
      `${CODEX_START}\nERROR: stream disconnected before completion: Invalid image in the input`,
    ],
    [
      'a person whom the action refuses',
      "Error: Actor 'mona' is not permitted to run this action: needs write access",
    ],
    [
      'a stream that ends for no known reason',
      `${CODEX_START}\nERROR: stream disconnected before completion: no tool`,
    ],
    ['an empty answer', script('The model returned no response text.', 'gemini -p Fix')],
    ["a branch's name", 'GraphQL: No commits between main and fix-throttle (createPullRequest)'],
    ["a refused branch's name", ' ! [remote rejected] ratelimit -> ratelimit (hook declined)'],
    [
      'what Claude said as its turns ran out',
      json(claudeResult('Now the rate limit', { subtype: 'error_max_turns' })),
    ],
    ["a test's timeout after opencode", '> build · gpt-5\nError: Test timed out in 5000ms.'],
    ["a test's name after codex", `${CODEX_START}\nERROR: test_throttle (tests.api.Limits)`],
    [
      "a command's error that codex answered",
      `${CODEX_START}\nERROR: connection refused\ncodex\nIt is mended.`,
    ],
    ["a tool's error that opencode answered", '> build · gpt-5\nError: connection refused\nIt is mended.'],
    ['an overload before much other output', `${OVERLOAD}\n${chatter(6)}`],
    ['an overload before a plain word of failure', `${OVERLOAD}\nThe cart could not be built`],
    ['what GitHub does not find', 'gh: Not Found (HTTP 404)'],
    ['a push that a rule refuses', ' ! [remote rejected] main -> main (protected branch hook declined)'],
    ['a refusal that the agent tells of', `I expect to be told that ${REFUSED_PULL}.`],
    ["a bare status in a test's output", 'Error: 503 Service Unavailable'],
    [
      "a script's error after codex has ended",
      `${CODEX_START}\ntokens used\n1,200\nDone.\nERROR: status 503 from the cart`,
    ],
    [
      "a script's crash after opencode",
      '> build · gpt-5\nDone.\nError: status 503\n    at pay (/shop/pay.js:4:2)',
    ],
    [
      'an answer that names a limit',
      script('Added a pause for the rate limit (429).', 'claude -p Fix\n./check'),
    ],
    [
      "a killed agent's last answer",
      script(json(claudeResult('Handled the rate limit.', { is_error: false })), 'claude -p Fix'),
    ],
    ["a project's own JSON", json({ error: { message: 'rate limit', code: 429 } })],
  ])('%s is no incident', async (_, step) => {
    expect(await ofStep(step)).toEqual(expect.objectContaining({ kind: 'own' }));
    expect(await ofStep(step)).not.toHaveProperty('retryable');
  });

  test('an error that no reason explains has one cause in every format, and is the headline', async () => {
    const message = 'the sandbox lacks a user namespace';
    const diagnoses = await Promise.all([
      ofStep(`${CODEX_START}\n${FAILED_TEST}\nERROR: ${message}`),
      ofStep(json({ type: 'turn.failed', error: { message } })),
    ]);
    for (const diagnosis of diagnoses)
      expect(diagnosis).toMatchObject({
        kind: 'own',
        headline: message,
        cause: expect.stringMatching(/^the-sandbox-lacks/),
      });
    expect(diagnoses[0].cause).toBe(diagnoses[1].cause);
  });

  test('a reset is read from JSON too', async () => {
    const { resetsAt } = await ofStep(json(claudeResult("You've hit your limit · resets 4pm (UTC)")));
    expect(resetsAt).toBe(NOW + 3_600_000);
  });
});

describe('an error that the agent got over', () => {
  const NOTICES = [
    'ERROR: Reconnecting... 1/1',
    'API Error: 529 Overloaded · Retrying in 4 seconds… (attempt 2/10)',
    'Attempt 1 failed with status 503. Retrying with backoff... ApiError: overloaded',
    '● Request failed due to a transient API error. Retrying...',
    json({ type: 'system', subtype: 'api_retry', error_status: 529, error: 'overloaded', session_id: '7' }),
  ];

  test.each(NOTICES)('is neither headline nor cause: %s', async (notice) => {
    const { kind, headline, cause } = await ofStep(FAILED_TEST);
    expect(await ofStep(`${notice}\n${FAILED_TEST}`)).toMatchObject({ kind, headline, cause });
    expect((await ofStep(`${notice}\nThe cart is mended.\n${COPILOT_END}`)).headline).toBe(
      'The cart is mended.',
    );
  });
});

describe('JSON', () => {
  test("of an agent's leaves its words, without its prompt, its tools' output and its statistics", async () => {
    const events = json(
      { type: 'message', role: 'user', content: 'Fix the cart', timestamp: 'now' },
      { type: 'item.completed', item: { aggregated_output: many(300, () => FAILED_TEST) } },
      { type: 'item.completed', item: { text: 'The cart\nis mended.' } },
      { type: 'turn.completed', usage: { input_tokens: 429 } },
    );
    expect((await digest([script(events)])).split('\n').slice(5, -1)).toEqual([
      '##[said]The cart is mended.',
    ]);
  });

  test("of a project's stays in the excerpt, and is headed by its message", async () => {
    const line = json({ level: 'error', msg: 'cannot open the cart', file: 'cart.db' });
    expect(await ofStep(line)).toMatchObject({
      headline: 'cannot open the cart',
      excerpt: expect.stringContaining(line),
    });
  });
});

test('a reply that has a code and no message is headed by the code', async () => {
  const ending = codex('unexpected status 402 Payment Required: {"detail":{"code":"workspace_closed"}}');
  expect((await ofStep(ending)).headline).toBe('unexpected status 402 Payment Required: workspace_closed');
});
