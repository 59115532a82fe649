import { CONCLUSIONS } from '../../src/diagnosis/runner.js';
import {
  action,
  codex,
  gemini,
  geminiJson,
  judge,
  KEY,
  NO_HOST,
  NOW,
  ofStep,
  OVERLOAD,
} from '../support/logs.js';

describe('known messages', () => {
  const rows = [
    ['setup', 'claude:credit', 'Credit balance is too low'],
    ['setup', 'claude:credit', 'API Error: 400 Budget has been exceeded! Team=shop'],
    [
      'setup',
      'claude:model',
      "API Error: 400 Invocation of model ID acme.large with on-demand throughput isn't supported.",
    ],
    ['setup', 'claude:credit', 'API Error: 400 There is no payment method on file.'],
    ['setup', 'claude:access', 'API Error: 400 Your team is not allowed to use this endpoint.'],
    ['setup', 'claude:access', 'API Error: Access denied by policy.'],
    ['outage', 'claude:unavailable', 'API Error: tls handshake eof'],
    ['outage', 'claude:unavailable', 'API Error: The socket disconnected early.'],
    ['setup', 'claude:credit', "You've hit your monthly spend limit"],
    [
      'outage',
      'claude:limit',
      action(
        "Action failed with error: SDK execution error: Error: Claude Code returned an error result: You're out of extra usage · resets 9am (UTC)",
      ),
    ],
    ['setup', 'claude:key', 'Invalid API key · Fix external API key'],
    ['setup', 'claude:key', 'Failed to authenticate. API Error: 401 {"type":"error"}'],
    ['outage', 'claude:overloaded', OVERLOAD],
    [
      'outage',
      'claude:overloaded',
      'API Error: Repeated 529 Overloaded errors\nError: agent exited with code 1',
    ],
    [
      'outage',
      'claude:overloaded',
      JSON.stringify({ type: 'result', subtype: 'success', is_error: true, result: OVERLOAD }),
    ],
    ['outage', 'claude:limit', "You've hit your limit · resets 2pm (America/Chicago)"],
    ['outage', 'claude:limit', 'API Error: Request rejected (429)'],
    [
      'outage',
      'claude:unavailable',
      'API Error: 500 Internal server error\nmake: *** [Makefile:4: agent] Error 1',
    ],
    ['own', undefined, 'Error: Reached max turns (30)'],
    [
      'setup',
      'claude:actor',
      action(
        'Action failed with error: Workflow initiated by non-human actor: sweeper (type: Bot).',
        'Actor type: Bot',
      ),
    ],
    [
      'setup',
      'claude:key',
      action(
        'Action failed with error: Environment variable validation failed:\n  - Either ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN is required when using direct Anthropic API.',
      ),
    ],
    ['own', undefined, action('Action failed with error: Claude execution failed: result is_error:true')],
    [
      'own',
      undefined,
      action(
        '--json-schema was provided but Claude did not return structured_output. Result subtype: success',
      ),
    ],
    [
      'setup',
      'codex:actor',
      "Error: Actor 'sweeper[bot]' is not permitted to run this action: bots are refused\n    at run (/opt/main.js:4:2)",
    ],
    ['setup', 'codex:credit', codex('Quota exceeded. Check your plan and billing details.')],
    ['setup', 'codex:key', codex('unexpected status 401 Unauthorized: Incorrect API key provided')],
    ['outage', 'codex:overloaded', codex('Selected model is at capacity. Please try a different model.')],
    [
      'outage',
      'codex:overloaded',
      codex("We're currently experiencing high demand, which may cause temporary errors."),
    ],
    ['own', undefined, codex("Codex ran out of room in the model's context window.")],
    [
      'own',
      undefined,
      codex('stream disconnected before completion: Your input exceeds the context window of this model.'),
    ],
    ['outage', 'codex:limit', codex('exceeded retry limit, last status: 429 Too Many Requests')],
    [
      'outage',
      'codex:limit',
      '{"type":"turn.failed","error":{"message":"You\'ve hit your usage limit. Try again later."}}',
    ],
    ['outage', 'codex:unavailable', codex('stream disconnected before completion: error sending request')],
    ['own', undefined, gemini(geminiJson('Reached max session turns for this session.'))],
    ['setup', 'gemini:key', gemini('[API Error: API key not valid. Please pass a valid API key.]')],
    ['outage', 'gemini:overloaded', gemini(geminiJson('The model is overloaded. Please try again later.'))],
    [
      'outage',
      'gemini:limit',
      gemini(
        `Error when talking to Gemini API Full report available at: /tmp/report.json TerminalQuotaError: You have exhausted your daily quota on this model.\n    at classify (file:///opt/quota.js:190:24) {\n  cause: { code: 429 }\n}\n${geminiJson('[object Object]')}`,
      ),
    ],
    ['outage', 'gemini:limit', '[API Error: {"error":{"code":429,"status":"RESOURCE_EXHAUSTED"}}]'],
    ['outage', 'gemini:unavailable', gemini('[API Error: {"error":{"code":503,"status":"UNAVAILABLE"}}]')],
    [
      'outage',
      'network:npm',
      'npm error code E503\nnpm error 503 Service Unavailable - GET https://packages.example/left-pad\nnpm error A complete log of this run can be found in: /tmp/debug.log',
    ],
    [
      'outage',
      'network:npm',
      'npm ERR! code ECONNRESET\nnpm ERR! network aborted\nnpm ERR! network This is a problem related to network connectivity.',
    ],
    [
      'outage',
      'network:pip',
      "WARNING: Retrying (Retry(total=0, connect=None)) after connection broken by 'NewConnectionError('Temporary failure in name resolution')': /simple/rich/\nERROR: Could not find a version that satisfies the requirement rich (from versions: none)\nERROR: No matching distribution found for rich",
    ],
    [
      'outage',
      'network:apt',
      "E: Failed to fetch http://mirror.example/jq.deb  Temporary failure resolving 'mirror.example'\nE: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?",
    ],
    [
      'outage',
      'network:git',
      action(
        "The process '/usr/bin/git' failed with exit code 128",
        "##[error]fatal: unable to access 'https://github.com/acme/shop/': The requested URL returned error: 503",
      ),
    ],
    [
      'outage',
      'network:git',
      'error: RPC failed; curl 56 Recv failure: Connection reset by peer\nfatal: early EOF',
    ],
    ['outage', 'network:curl', NO_HOST],
    [
      'outage',
      'network:curl',
      `${NO_HOST}\ngzip: stdin: unexpected end of file\ntar: Child returned status 1`,
    ],
    [
      'outage',
      'network:npm',
      ' ERR_PNPM_FETCH_503  GET https://packages.example/rich: Service Unavailable - 503',
    ],
    [
      'outage',
      'network:npm',
      'error Error: https://packages.example/rich.tgz: Request failed "502 Bad Gateway"\ninfo Visit the docs',
    ],
    [
      'outage',
      'network:go',
      'go: acme.example/tax@v1.2.0: reading https://modules.example/tax/@v/list: 502 Bad Gateway',
    ],
    ['outage', 'network:docker', 'docker: Error response from daemon: toomanyrequests: slow down'],
    [
      'outage',
      'network:docker',
      'ERROR: failed to solve: unexpected status from HEAD request to https://images.example/v2/shop: 503 Service Unavailable',
    ],
    [
      'outage',
      'gemini:unavailable',
      'Error when talking to Gemini API See the report. TypeError: terminated',
    ],
    ['outage', 'network:curl', 'curl: (22) The requested URL returned error: 502'],
    [
      'setup',
      'github:billing',
      action('The job was not started because recent account payments have failed.'),
    ],
    [
      'setup',
      'github:unknown-action',
      action('Unable to resolve action `acme/agent@v9`, unable to find version `v9`'),
    ],
    [
      'outage',
      'github:runners',
      action('The job was not acquired by Runner of type hosted even after multiple attempts'),
    ],
    ['own', undefined, action("The action 'Agent' has timed out after 30 minutes.", OVERLOAD)],
    ['own', undefined, action('The runner has received a shutdown signal.', OVERLOAD)],
    ['own', undefined, action('Canceling since a higher priority waiting request for agent-7 exists')],
  ];

  test.each(rows)('%#: %s, %s', async (kind, cause, step) => {
    const diagnosis = await ofStep(step);
    expect([diagnosis.kind, diagnosis.cause, 'fix' in diagnosis]).toEqual([kind, cause, kind === 'setup']);
    expect(diagnosis.headline).not.toMatch(/^$|exit code/);
  });

  test.each([
    ['startup_failure', 'setup', 'github:startup'],
    ['skipped', 'setup', 'github:skipped'],
    ['action_required', 'setup', 'github:approval'],
    ['timed_out', 'own', undefined],
  ])('a run that concluded %s is %s', (conclusion, kind, cause) => {
    const diagnosis = judge({ conclusion });
    expect([diagnosis.kind, diagnosis.cause, diagnosis.headline]).toEqual([
      kind,
      cause,
      CONCLUSIONS.get(conclusion).headline,
    ]);
  });

  test('annotations stand in for a log that cannot be had', () => {
    expect(judge({ annotations: ['The job was not started because your account is locked.'] }).cause).toBe(
      'github:billing',
    );
    expect(judge({ annotations: [OVERLOAD, 'Process completed with exit code 1.'] }).kind).toBe('outage');
  });

  test('an action may tidy up after it has stated its failure', async () => {
    expect((await ofStep(`##[error]${OVERLOAD}\nUpdated the comment\nRevoked the token`)).kind).toBe(
      'outage',
    );
  });

  test("outage-messages adds the user's texts, taken literally, where they end the step", async () => {
    const more = { outageMessages: ['', 'gateway (eu) is draining'] };
    expect(await ofStep('proxy: Gateway (EU) is draining, retry in 90s', more)).toMatchObject({
      kind: 'outage',
      cause: expect.stringMatching(KEY),
      resetsAt: NOW + 90_000,
    });
    expect((await ofStep('proxy: gateway eu is draining', more)).kind).toBe('own');
    expect((await ofStep('gateway (eu) is draining\nTypeError: x is not a function', more)).kind).toBe('own');
  });
});
