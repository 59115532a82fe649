import { action, gemini, geminiJson, NO_HOST, ofJob, ofStep, OVERLOAD, script } from '../support/logs.js';

describe('only what ended the step is evidence of an outage', () => {
  test.each([
    ['a script', { run: `cat <<EOF\n${OVERLOAD}`, exit: 1 }],
    ['a prompt', { ...action('Agent failed'), with: { prompt: `Handle this:\n${OVERLOAD}` } }],
    [
      "a prompt that imitates the runner's marks",
      { ...action('Agent failed'), with: { prompt: `x\n##[endgroup]\n##[error]${OVERLOAD}` } },
    ],
    ['the environment', { run: 'false', env: { LAST: `x\n${OVERLOAD}` }, exit: 1 }],
    ['a quotation in a sentence', 'I added handling for "API Error: 529" but could not finish.'],
    ['a quotation in a code block', `The client now prints:\n\`\`\`\n${OVERLOAD}\n\`\`\``],
    ['an indented quotation', `The client now prints:\n    ${OVERLOAD}`],
    ["a test's name", 'FAIL retries on API Error: 429'],
    ["a test's output before a tally", 'API Error: 429 rate limited\nTests: 1 failed, 4 passed'],
    ["a test's output before a bare verdict", 'API Error: 429 rate limited\nFAIL'],
    ["a test command's last words", script('API Error: 429 rate limited', 'npm test')],
    ['an overload before another error', `${OVERLOAD}\nTypeError: total is not a function`],
    ['an overload before more work', `${OVERLOAD}\nEdited src/cart.ts`],
    ['an overload before success', `${OVERLOAD}\nAgent finished successfully`],
    ['an overload before exit code 0', `${OVERLOAD}\nagent exited with code 0`],
    ['an annotated overload before another error', `##[error]${OVERLOAD}\nWorking\n2 tests failed`],
    ['an announced retry', 'API Error: 529 Overloaded · Retrying in 4 seconds… (attempt 2/10)'],
    ['a result that is no error', JSON.stringify({ type: 'result', is_error: false, result: OVERLOAD })],
    ['a bad request', 'API Error: 400 {"type":"error","error":{"type":"invalid_request_error"}}'],
    [
      'an error that the script got over',
      'gh: Bad Gateway (HTTP 502)\nContinuing without the comments\nThe agent gave up: the spec is ambiguous.',
    ],
    ["another program's key", 'Error: Invalid API key'],
    ["another program's quota", 'rpc error: code = RESOURCE_EXHAUSTED'],
    [
      'a quota that Gemini got over',
      gemini(`Attempt 1 failed: RESOURCE_EXHAUSTED\n${geminiJson('Model stream ended with no text')}`),
    ],
    [
      'a package that does not exist',
      'npm error code E404\nnpm error 404 Not Found - GET https://packages.example/lft-pad',
    ],
    [
      'a second install that failed otherwise',
      'npm error code ECONNRESET\nnpm error code ERESOLVE\nnpm error ERESOLVE unable to resolve dependency tree',
    ],
    [
      'a distribution that does not exist',
      'ERROR: Could not find a version that satisfies the requirement rihc (from versions: none)',
    ],
    ['a stale package list', 'E: Failed to fetch http://mirror.example/jq.deb  404  Not Found'],
    [
      'a refused push',
      "fatal: unable to access 'https://github.com/acme/shop/': The requested URL returned error: 403",
    ],
    [
      'a Go module that does not exist',
      'go: acme.example/tx: reading https://modules.example/tx/@v/list: 404 Not Found',
    ],
    ['an image that does not exist', 'Error response from daemon: manifest for shop:9 not found'],
    ['an overload before a timeout', `${OVERLOAD}\nError: timed out after 600 seconds`],
    ['a wrong address', 'curl: (22) The requested URL returned error: 404'],
    [
      "the job's own server",
      "curl: (7) Failed to connect to localhost port 3000 after 0 ms: Couldn't connect to server",
    ],
    ["a container's address", 'curl: (7) Failed to connect to 172.17.0.2 port 8080: Connection refused'],
    ["a container's host", 'curl: (7) Failed to connect to host.docker.internal port 80: Connection refused'],
    ['a refusal that names no server', "wget: can't connect to remote host: Connection refused"],
    [
      'a broken package.json',
      'npm error code EJSONPARSE\nnpm error JSON.parse Unexpected token at position 502 while parsing',
    ],
    [
      "a script's error after an install",
      'yarn install v1.22.22\nDone in 2s.\nResponseError: status code 503',
    ],
    ['a service container', 'curl: (6) Could not resolve host: postgres'],
    [
      "the job's own server, named in the script",
      script('curl: (22) The requested URL returned error: 503', 'curl -f http://127.0.0.1:3000/health'),
    ],
    ['a download that went through', `${NO_HOST}\n100  1234  100  1234    0     0   9000`],
  ])('not %s', async (_, step) => {
    expect((await ofStep(step)).kind).toBe('own');
  });

  test('but an error that an action states counts, however long it then tidies up', async () => {
    const tidying = Array.from({ length: 8 }, (_, at) => `Fetching page ${at} of the comments`);
    expect((await ofStep([`##[error]${OVERLOAD}`, ...tidying].join('\n'))).kind).toBe('outage');
  });

  test('not the last words of a cancelled run', async () => {
    expect(
      (await ofStep(action('The operation was canceled.', OVERLOAD), { conclusion: 'cancelled' })).kind,
    ).toBe('own');
  });

  test('not a step that was allowed to fail, nor one that ran afterwards', async () => {
    const steps = [
      { ...action(NO_HOST), seconds: 600 },
      script('TypeError: cart is undefined'),
      { ...script(NO_HOST), seconds: 0 },
      { post: true, error: NO_HOST },
    ];
    const diagnosis = await ofJob(steps, 1);
    expect(diagnosis).toMatchObject({ kind: 'own', headline: 'TypeError: cart is undefined' });
    expect(diagnosis.excerpt).not.toContain('curl');
    expect((await ofJob(steps, 3)).kind).toBe('outage');
  });
});
