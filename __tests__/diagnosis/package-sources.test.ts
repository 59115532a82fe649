import { CLIENTS } from '../../src/diagnosis/clients.js';
import { action, ofStep, script } from '../support/logs.js';

describe('a package source that is down', () => {
  const ADDRESS = 'https://packages.example/tax';
  const REFUSED = 'Connection refused';
  const REFUSALS = ['401 Unauthorized', '403 Forbidden', '404 Not Found'];
  const codeOf = (status) => status.slice(0, 3);
  const maven = (reason) =>
    `[INFO] BUILD FAILURE\n[ERROR] Failed to execute goal on project shop: ${reason} -> [Help 1]\n[ERROR]\n[ERROR] Re-run Maven using the -X switch to enable full debug logging.\n[ERROR]   mvn <args> -rf :shop`;
  const gradle = (reason) =>
    `* What went wrong:\n> Could not resolve acme:tax:1.\n   > ${reason}\n* Try:\n> Run with --scan to get full insights.\nBUILD FAILED in 9s\n1 actionable task: 1 executed`;
  const cargo = (reason) =>
    `error: failed to get \`tax\` as a dependency of package \`shop v0.1.0\`\n\nCaused by:\n  ${reason}`;
  const nuget = (url, reason) =>
    `shop.csproj : error NU1301: Unable to load the service index for source ${url}.\nshop.csproj : error NU1301:   ${reason}\n  Failed to restore shop.csproj (in 6 sec).`;

  /** Each tool's ending for an answer with a status, and for a server that it could not reach. */
  const tools = [
    [
      'cargo',
      'cargo',
      (url, status) =>
        cargo(
          `failed to get successful HTTP response from \`${url}\`, got ${codeOf(status)}\n  body:\n  <html>`,
        ),
      (url) => cargo(`failed to download from \`${url}\`\n\nCaused by:\n  [7] Couldn't connect to server`),
    ],
    [
      'rustup',
      'rustup',
      (url, status) =>
        `error: could not download file from '${url}' to 'x': http request returned an unsuccessful status code: ${codeOf(status)}`,
      (url) =>
        `error: could not download file from '${url}' to 'x'\nCaused by:\n    0: tcp connect error\n    1: ${REFUSED}\nStack backtrace:\n   0: main`,
    ],
    [
      'Maven',
      'maven',
      (url, status) =>
        maven(`Could not transfer artifact acme:tax:pom:10.1.5 from/to central (${url}): status: ${status}`),
      (url) => maven(`Could not transfer metadata acme:tax from/to central (${url}): ${REFUSED}`),
    ],
    [
      'Gradle',
      'gradle',
      (url, status) => gradle(`Could not GET '${url}'. Received status code ${codeOf(status)} from server`),
      (url) => gradle(`Could not HEAD '${url}'.\n      > ${REFUSED}`),
    ],
    [
      "Gradle's wrapper",
      'gradle',
      (url, status) =>
        `Exception in thread "main" java.io.IOException: Server returned HTTP response code: ${codeOf(status)} for URL: ${url}\n\tat org.gradle.wrapper.Download.download(Download.java:67)`,
      (url) =>
        `Downloading ${url}\nException in thread "main" java.net.ConnectException: ${REFUSED}\n\tat org.gradle.wrapper.Download.download(Download.java:67)`,
    ],
    [
      'wget',
      'wget',
      (url, status) =>
        `${url}:\n2026-03-06 15:00:00 ERROR ${status.replace(' ', ': ')}.\ngzip: stdin: unexpected end of file`,
      (url, host) =>
        `--2026-03-06 15:00:00--  (try: 3)  ${url}\nConnecting to ${host}:443... failed: ${REFUSED}.\nGiving up.`,
    ],
    [
      'curl',
      'curl',
      (url, status) =>
        script(`curl: (22) The requested URL returned error: ${codeOf(status)}`, `curl -f ${url}`),
      (_, host) => `curl: (7) Failed to connect to ${host} port 443 after 404 ms: Couldn't connect to server`,
    ],
    [
      'Go',
      'go',
      (url, status) =>
        `shop imports\n\tacme.example/tax: reading ${url}/@v/list: ${status}\n\tserver response: dial tcp: i/o timeout`,
      (url) =>
        `go: acme.example/tax@v1.2.0: Get "${url}/@v/v1.2.0.mod": read udp 10.1.0.4:3644->127.0.0.53:53: i/o timeout`,
    ],
    [
      'pip',
      'pip',
      (url, status) => `  ERROR: HTTP error ${codeOf(status)} while getting ${url}`,
      (url) =>
        `Looking in indexes: ${url}\nWARNING: Retrying (Retry(total=0, read=None)) after connection broken by '${REFUSED}': /tax/\nERROR: No matching distribution found for tax`,
    ],
    [
      'uv',
      'pip',
      (url, status) =>
        `error: Failed to fetch: \`${url}\`\n  Caused by: HTTP status error (${status}) for url (${url})`,
      (url) =>
        `  × Failed to download \`tax==1.0\`\n  ├─▶ error sending request for url (${url})\n  ╰─▶ ${REFUSED}\n  help: \`shop\` depends on \`tax\``,
    ],
    [
      'Poetry',
      'pip',
      undefined,
      (_, host) =>
        `All attempts to connect to ${host} failed.\nProbable Causes:\n    - the server is not responding\nYou can also run your poetry command with -v.`,
    ],
    [
      'npm',
      'npm',
      (url, status) => `npm error code E${codeOf(status)}\nnpm error ${status} - GET ${url}`,
      (url) =>
        `npm error code ECONNREFUSED\nnpm error FetchError: request to ${url} failed, reason: connect ECONNREFUSED`,
    ],
    [
      'pnpm',
      'npm',
      (url, status) => ` ERR_PNPM_FETCH_${codeOf(status)}  GET ${url}: - ${codeOf(status)}`,
      (url) =>
        ` ERR_PNPM_META_FETCH_FAIL  GET ${url}: request to ${url} failed, reason: connect ECONNREFUSED`,
    ],
    [
      'Yarn 1',
      'npm',
      (url, status) => `error An unexpected error occurred: "${url}: Request failed \\"${status}\\"".`,
      (_, host) =>
        `yarn install v1.22.22\nerror Error: connect ECONNREFUSED ${host}:443\ninfo Visit the docs`,
    ],
    [
      'Yarn 1, as it crashes',
      'npm',
      (url, status) =>
        `yarn install v1.22.22\ninfo registry ${url}\nResponseError: Request failed "${status}"\n  responseCode: ${codeOf(status)}\n}`,
    ],
    [
      'Yarn 4',
      'npm',
      (url, status) =>
        `➤ YN0035: │ tax@npm:1.0.0: No resource\n➤ YN0035: │   Response Code: ${codeOf(status)}\n➤ YN0035: │   Request URL: ${url}\n➤ YN0000: └ Completed`,
      (_, host) =>
        `➤ YN0001: │ RequestError: connect ECONNREFUSED ${host}:443\n➤ YN0000: · Failed with errors in 1s`,
    ],
    [
      'Bun',
      'npm',
      (url, status) => `error: GET ${url} - ${codeOf(status)}\nerror: tax@1.0.0 failed to resolve`,
      undefined,
    ],
    [
      'gem and Bundler',
      'gem',
      (url, status) =>
        `ERROR:  Could not find a valid gem 'tax' (>= 0), here is why:\n   Unable to download data from ${url} - bad response ${codeOf(status)} (${url})`,
      (url) =>
        `Could not fetch specs from ${url} due to underlying error <too\nmany connection resets (${url})>`,
    ],
    [
      'Composer',
      'composer',
      (url, status) =>
        `In CurlDownloader.php line 668:\n  The "${url}" file could not be downloaded (HTTP/2\n  ${codeOf(status)} )\ninstall [--dry-run]`,
      (url) =>
        `In CurlDownloader.php line 390:\n  curl error 7 while downloading ${url}: Fail\n  ed to connect`,
    ],
    [
      'NuGet',
      'nuget',
      (url, status) => nuget(url, `Response status code does not indicate success: ${codeOf(status)}.`),
      (url) => nuget(url, REFUSED),
    ],
    [
      'apt',
      'apt',
      (url, status) => `E: Failed to fetch ${url}  ${status.replace(' ', '  ')}`,
      (url, host) => `E: Failed to fetch ${url}  Could not connect to ${host}:443`,
    ],
    [
      'apk',
      'apk',
      undefined,
      (url) =>
        `WARNING: fetching ${url}: temporary error (try again later)\nERROR: unable to select packages:\n  jq (no such package):\n    required by: world[jq]`,
    ],
    [
      'Docker',
      'docker',
      (url, status) => `ERROR: failed to solve: unexpected status from HEAD request to ${url}: ${status}`,
      (url) =>
        `docker: Error response from daemon: Get "${url}": net/http: TLS handshake timeout\nRun 'docker run --help' for more information`,
    ],
    [
      'git',
      'git',
      (url, status) =>
        `fatal: unable to access '${url}': The requested URL returned error: ${codeOf(status)}`,
      (url, host) =>
        `fatal: unable to access '${url}': Failed to connect to ${host} port 443: Couldn't connect to server`,
    ],
  ];

  describe.each(tools)('%s', (_, source, answered, unreached) => {
    const endingsAt = (url) =>
      [answered?.(url, '503 Service Unavailable'), unreached?.(url, new URL(url).hostname)].filter(Boolean);
    const kindsOf = async (steps) =>
      new Set((await Promise.all(steps.map((step) => ofStep(step)))).map(({ kind }) => kind));

    test('is an outage with one cause, whatever was asked for', async () => {
      for (const ending of [...endingsAt(ADDRESS), ...endingsAt('https://mirror.example/vat')])
        expect(await ofStep(ending)).toMatchObject({ kind: 'outage', cause: `network:${source}` });
    });

    test("is the ticket's own if the server is the job's, or turned the request down", async () => {
      const refusals = answered ? REFUSALS.map((status) => answered(ADDRESS, status)) : [];
      expect(await kindsOf([...endingsAt('http://localhost:4873/tax'), ...refusals])).toEqual(
        new Set(['own']),
      );
    });

    test("is the ticket's own if a test printed it, or the step went on", async () => {
      const steps = endingsAt(ADDRESS).flatMap((ending) =>
        ['  1 failing', 'TypeError: total is not a function', '    Finished in 2s'].map(
          (next) => `${ending.output ?? ending}\n${next}`,
        ),
      );
      expect(await kindsOf(steps)).toEqual(new Set(['own']));
    });
  });

  test('every tool of the table decides one of those cases', () => {
    const texts = tools
      .flatMap(([, , ...endings]) => endings.map((ending) => ending?.(ADDRESS, '503') ?? ''))
      .flatMap((ending) => (ending.output ?? ending).split('\n'));
    expect(CLIENTS.filter((client) => !texts.some((text) => client.lastWords.test(text)))).toEqual([]);
  });

  const built = (...lines) =>
    [
      '#7 [3/4] RUN npm ci',
      ...lines.map((line) => `#7 12.05 ${line}`),
      '#7 ERROR: process "/bin/sh -c npm ci" did not complete successfully: exit code: 1',
      '------\n > [3/4] RUN npm ci:',
      ...lines.map((line) => `12.05 ${line}`),
      '------\nDockerfile:4\n--------------------\n   3 |     COPY . .\n   4 | >>> RUN npm ci\n   5 |\n--------------------',
      'ERROR: failed to solve: process "/bin/sh -c npm ci" did not complete successfully: exit code: 1',
    ].join('\n');
  const goTest = (status) =>
    `# shop\ncart.go:3:2: acme.example/ratelimit@v1.2.0: reading ${ADDRESS}/ratelimit/@v/v1.2.0.zip: ${status}\nFAIL\tshop [setup failed]`;
  const npm = (status) => [`npm error code E${codeOf(status)}`, `npm error ${status} - GET ${ADDRESS}`];

  test.each([
    ['network:npm', built(...npm('503 Service Unavailable'))],
    ['network:npm', built(...npm('503 Service Unavailable')).replaceAll('12.05', '1204.5')],
    [
      'network:npm',
      built(...npm('503 Service Unavailable')).replace(
        '#7 ERROR',
        '#9 [assets 2/2] RUN make\n#9 3.104 cc -c tax.c\n$&',
      ),
    ],
    [
      'network:npm',
      built(...npm('503 Service Unavailable')).replace(
        'Dockerfile:4',
        ' 1 warning found:\n - FromAsCasing\n$&',
      ),
    ],
    [
      'network:npm',
      action(
        'buildx failed with: ERROR: failed to solve: process "npm ci" did not complete successfully: exit code: 1',
        `${built(...npm('503 Service Unavailable'))}\n##[group]Reference\nbuilder-1\n##[endgroup]`,
      ),
    ],
    [
      'network:docker',
      `ERROR: Error response from daemon: Head "${ADDRESS}": received unexpected HTTP status: 503 Service Unavailable`,
    ],
    [
      'network:go',
      `${goTest('502 Bad Gateway')}\n?   \tshop/cmd\t[no test files]\nok  \tshop/tax\t0.003s\nFAIL`,
    ],
    ...[
      'FAIL',
      'FAIL\nmake: *** [Makefile:3: test] Error 1',
      "FAIL\nmake: *** [Makefile:3: test] Error 1\nmake: Target 'check' not remade because of errors.",
      "FAIL\nmake[1]: *** [Makefile:3: test] Error 1\nmake[1]: Leaving directory '/shop'\nmake: *** [Makefile:2: all] Error 2",
      '\tshop/cmd\t\tcoverage: 0.0% of statements\nFAIL',
    ].map((rest) => ['network:go', `${goTest('502 Bad Gateway')}\n${rest}`]),
    [
      'network:docker',
      'ERROR: failed to solve: node:22: 429 Too Many Requests - Server message: toomanyrequests',
    ],
  ])('is %s, though the tool around it has the last word', async (cause, ending) => {
    expect(await ofStep(ending)).toMatchObject({ kind: 'outage', cause });
  });

  test.each([
    [built(...npm('404 Not Found'))],
    [built(...npm('503 Service Unavailable'), 'TypeError: total is not a function')],
    [`${built(...npm('503 Service Unavailable'))}\nTypeError: total is not a function`],
    [script(built('API Error: 401 Unauthorized'), 'docker build .')],
    [goTest('410 Gone')],
    [`${goTest('502 Bad Gateway')}\nFAIL\nmake: *** No rule to make target 'report'.  Stop.`],
  ])('is not to blame for another error inside such a tool', async (ending) => {
    expect((await ofStep(ending)).kind).toBe('own');
  });

  test('is headed by the request and its reason', async () => {
    expect((await ofStep(gradle(`Could not GET '${ADDRESS}'.\n      > Read timed out`))).headline).toBe(
      "> Could not GET 'https://packages.example/…'. > Read timed out",
    );
  });

  test.each([
    ['a crate that does not exist', 'error: no matching package named `txa` found'],
    [
      "a crate's checksum",
      'error: failed to download `tax v1.0.0`\nCaused by:\n  failed to verify the checksum',
    ],
    [
      "a crate's build script",
      'error: failed to run custom build command for `tax`\nCaused by:\n  Connection reset',
    ],
    [
      'a warning that cargo got over',
      'warning: spurious network error (2 tries remaining): [28] Timeout was reached',
    ],
    [
      'a warning that Maven got over',
      `[WARNING] Could not transfer metadata acme:tax from/to central: status: 503`,
    ],
    [
      'an artifact that does not exist',
      maven(`Could not find artifact acme:txa:jar:1 in central (${ADDRESS})`),
    ],
    [
      "an artifact's checksum",
      maven('Could not transfer artifact acme:tax:jar:1: Checksum validation failed'),
    ],
    ['a version that Gradle does not find', gradle('Could not find acme:tax:9.')],
    [
      "a quotation of Gradle's",
      `It printed:\n> Could not GET '${ADDRESS}'. Received status code 502 from server`,
    ],
    ["a module's checksum", 'go: acme.example/tax@v1.2.0: verifying module: checksum mismatch'],
    [
      'a mistyped module',
      'go: acme.exmple/tax: unrecognized import path: Get "https://acme.exmple/tax?go-get=1": no such host',
    ],
    [
      'a bad certificate',
      'error: Request failed after 3 retries\n  Caused by: failed to connect: invalid peer certificate',
    ],
    ["a tarball's checksum", 'npm error code EINTEGRITY\nnpm error integrity checksum failed'],
    ["a logger's line that looks like Yarn's", 'error Error: timed out waiting for the cart'],
    ["Bun's refusal, which names no host", 'error: ConnectionRefused downloading package manifest tax'],
    ['a gem that does not exist', "ERROR:  Could not find a valid gem 'txa' (>= 0) in any repository"],
    [
      'a request that gives no reason',
      `shop.csproj : error NU1301: Unable to load the service index for source ${ADDRESS}.`,
    ],
    ["a list's checksum", `E: Failed to fetch ${ADDRESS}  Hash Sum mismatch`],
    ['an Alpine package that does not exist', 'ERROR: unable to select packages:\n  qj (no such package):'],
    [
      "a service container's registry",
      'Error response from daemon: Get "http://registry:5000/v2/": i/o timeout',
    ],
    [
      'a container that does not start',
      'Error response from daemon: failed to create task: connection refused',
    ],
  ])('is not %s', async (_, step) => {
    expect((await ofStep(step)).kind).toBe('own');
  });
});
