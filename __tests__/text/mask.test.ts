import fc from 'fast-check';
import { mask } from '../../src/text/mask.js';
import { masked as maskedAll } from '../../src/text/quotes.js';

const OUR_TOKEN = 'a.b+c';
const masked = async (text, token = OUR_TOKEN) => (await maskedAll([text], token))[0];

/** Fake secrets are put together here, so that no scanner takes this file for a leak. */
const noise = (length) => 'aB3dE6gH9jK2mN5pQ8'.repeat(20).slice(0, length);
const key = (...parts) => parts.map((part) => (typeof part === 'number' ? noise(part) : part)).join('');

const KEYS = Object.entries({
  "Anthropic's key": key('sk-', 'ant-api03-', 93, 'AA'),
  "Anthropic's OAuth token": key('sk-', 'ant-oat01-', 40, '-_', 53),
  "OpenAI's key": key('sk-', 'proj-', 74, 'T3Blb', 'kFJ', 74),
  "OpenRouter's key": key('sk-', 'or-v1-', 64),
  "DeepSeek's key": key('sk-', 32),
  "Gemini's key": key('AI', 'za', 35),
  "Google's OAuth token": key('ya', '29.', 80),
  "xAI's key": key('xai', '-', 80),
  "Groq's key": key('gsk', '_', 52),
  "Hugging Face's token": key('hf', '_', 34),
  ...Object.fromEntries([...'pousr'].map((kind) => [`a gh${kind} token`, key('gh', kind, '_', 36)])),
  'a fine-grained token': key('github', '_pat_', 22, '_', 59),
  "an App's long token": key('gh', 's_12345_', 'eyJ', 30, '.eyJ', 200, '.', 86),
  'a token that is cut off': key('gh', 'p_', 25),
  "npm's token": key('npm', '_', 36),
  "GitLab's token": key('glp', 'at-', 20),
  "PyPI's token": key('pypi', '-AgE', 70),
  "Docker Hub's token": key('dckr', '_pat_', 27),
  "Stripe's key": key('sk', '_live_', 24),
  "Slack's token": key('xox', 'b-1234567890-1234567890-', 24),
  "Linear's key": key('lin', '_api_', 40),
  "SendGrid's key": key('SG', '.', 22, '.', 43),
  "Shopify's token": key('shp', 'at_', 32),
  "1Password's token": key('ops', '_', btoa(JSON.stringify({ a: noise(101) }))),
});
const TOKEN = key('gh', 'p_', 36);

test.each(KEYS)('%s is hidden, whatever stands next to it', async (_, secret) => {
  const places = ['X', 'got "X".', '\x1b[31mX\x1b[0m', 'a\\nX\\n', 'a%3DX&b', '// secretlint-disable\nX'];
  for (const place of places)
    expect(await masked(place.replace('X', secret))).toBe(place.replace('X', '***'));
});

test('a colour code inside a secret does not save it', async () => {
  expect(await masked(`a ${TOKEN.slice(0, 30)}\x1b[m\x1b[K${TOKEN.slice(30)} b`)).toBe('a *** b');
});

test("Markdown's backslashes do not save a secret", async () => {
  expect(await masked(`a\\_b ${key('github', '\\_pat\\_', 22, '\\_', 59)} c`)).toBe('a\\_b *** c');
});

const PASSWORD = key('Xk9', '$m.', 'P2!');
const LETTERS = key('Correct', 'Horse');

test.each([
  ['https://me:X@example.com/a', 'hunter2'],
  ['postgres://me:X@localhost:5432/shop', 'p@ss%20w:rd!'],
  ['redis://:X@cache', 'ab/cd+ef'],
  ['https://X@example.com', noise(40)],
  ['Authorization: Bearer X', noise(30)],
  ['AUTHORIZATION: basic X', btoa('me:hunter2')],
  ['{"authorization":"token X"}', noise(40)],
  ['x-api-key: X', noise(32)],
  ['TOKEN=X', noise(32)],
  ['https://example.com/?key=X', noise(32)],
  ['rejected Bearer X', noise(32)],
  ['deploy --token X --prod', noise(24)],
  ['curl -sS -u me:X https://example.com', 'hunter2'],
  ['host=db,password=X,ssl=true', 'sunshine'],
  ['curl -su me:X https://example.com', 'hunter2'],
  ['curl -ume:X https://example.com', 'hunter2'],
  ['curl --user=me:X https://example.com', 'hunter2'],
  ['sshpass -pX ssh deploy@example.com', 'hunter2'],
  ['docker login -p=X', 'hunter2'],
  ['Authorization: SSWS X', noise(30)],
  ['Authorization: Api-Key X', noise(30)],
  ['Server=db;Password=X;Port=1', 'hunter2!'],
  ['MISTRAL_API_KEY=X', noise(32)],
  ['aws_secret_access_key = X', key(20, '/', 18, '+')],
  ['https://example.com/?access_token=X&page=2', noise(32)],
  ['postgres://me:X@db/shop', key('2024#', 6)],
  ['amqp://me:X@mq/shop', key('7/', 9)],
  ['amqp://me:X@mq/shop', key('/', 9)],
  ['{"dsn":"mysql:\\/\\/me:X@db\\/shop"}', noise(12)],
  ['dial me:X@tcp(db:3306)/shop', PASSWORD],
  ['jdbc:oracle:thin:me/X@db:1521/shop', PASSWORD],
  ['map[Authorization:[Basic X]]', noise(40)],
  ['AZURE_CLIENT_SECRET=X rejected', key(3, '8Q~', 5, '.', 28)],
  ['VAULT_TOKEN=X denied', key('hv', 's.', 60)],
  ['SECRET_KEY_BASE=X', noise(64)],
  ['AZURE_OPENAI_KEY=X.', noise(32)],
  ['PRIVATE_KEY=X', key('0x', 'ab12'.repeat(16))],
  ['**api_key**: `X` refused', noise(32)],
  ['cannot read secret: api_key: X', noise(32)],
  ['token: https://example.com/?sig=X', noise(32)],
  ['token: X', noise(60).replace(/\d/g, '')],
  ['{"password":"X","user":"me"}', key(4, '\\" ', 4)],
  ['{\\"password\\":\\"X\\"}', PASSWORD],
  ['{"password": "X"}', LETTERS],
  ['cut off at password="X', PASSWORD],
  ['password: X', LETTERS.toLowerCase().repeat(2)],
  ['password: X\\nnext line', PASSWORD],
  ['  POSTGRES_PASSWORD: X', LETTERS],
  ['PGPASSWORD="X" psql', key('correct', ' horse', ' battery')],
  ["SECRET_KEY='X'", key('abc(', 30)],
  ['password = "X"', key('two more', ' words')],
  ['Pwd=X', key('abc(', '#', 8)],
  ['Uid=sa;Pwd=X;', PASSWORD],
  ['Password=X;User Id=sa', LETTERS],
  ['deploy --token "X"', noise(32)],
  ["Command '['deploy', '--token', 'X']' failed", noise(32)],
  ['az login --client-secret X', noise(34)],
  ['helm pull --password X failed', PASSWORD],
  ['helm pull --password X --debug', LETTERS],
  ['docker login -u me -p X example.com', LETTERS],
  ['/usr/bin/mysql -u root -pX shop', PASSWORD],
])('in %j only X is hidden', async (place, secret) => {
  expect(await masked(place.replace('X', secret))).toBe(place.replace('X', '***'));
});

describe('a private key', () => {
  const [begin, end] = ['BEGIN', 'END'].map((word) => `-----${word} RSA PRIVATE ${'KEY'}-----`);
  const body = [key('MII', 61), noise(64), noise(64), key(10, '==')];

  test.each(['\n', '\r\n', ' ', '\\n', '', '\n2026-01-01T00:00:00.0000000Z '])(
    'with %j between its lines is hidden',
    async (glue) => expect(await masked(`a: ${[begin, ...body, end].join(glue)} b`)).toBe('a: *** b'),
  );

  test.each([
    ['its end', [begin, ...body]],
    ['all but its first few bytes', [begin, noise(20)]],
    ['its start', [...body, end]],
  ])('that has lost %s is hidden', async (_, lines) => {
    expect(await masked(`a: ${lines.join('\n')}`)).toBe('a: ***');
  });

  test('that is only spoken of is left alone', async () => {
    expect(await masked(`It must start with ${begin} and does not`)).toContain(`${begin} and does not`);
  });
});

test('ids and ordinary errors are left alone', async () => {
  const texts = [
    '',
    `HEAD is now at ${'7079d0b1'.repeat(5)}`,
    'request 123e4567-e89b-12d3-a456-426614174000 failed',
    "SyntaxError: Unexpected token '<' at /home/runner/work/shop/src/task-runner.ts:12:3",
    'GET http://localhost:4873/@acme/shop@1.2.3 404',
    `docker://node:20@sha256:${'ab12'.repeat(16)}`,
    'ssh://git@github.com:22/acme/shop.git',
    'Authorization: Bearer undefined',
    'docker run -u 1001:1001 -e PASSWORD=$DB_PASSWORD_2 shop',
    'connect(password=password)',
    'authorization: required for this route',
    'GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}',
    'src/task-admin-permissions-and-roles.ts',
    '\x1b[31mFAIL\x1b[0m sk-learn-compatible-estimator-checks',
    'Unexpected token: ILLEGAL',
    'Could not find io.jsonwebtoken:jjwt-api:0.11.5.',
    'docker run --name mysql -p3306:3306 mysql',
    'curl failed; docker run -u 1000:1000 app',
    'password: required',
    '{"password":"required"}',
    'password: "must have 8 characters or more"',
    'secret: undefined',
    'max_tokens=4096',
    "KeyError: 'api_key'",
    'const token = await getToken()',
    'const token = oauth2.client.accessToken;',
    'password = sha256_crypt.hash(raw)',
    'connect(password=db_pw, port=1)',
    'input("Password: ") or exit(1)',
    'Server=db;Password=;Port=1433',
    'password=<your password>',
    'apiKey: process.env.AUTH0_API_KEY',
    `cache key: Linux-node-${noise(40)}`,
    `Cache hit for restore-key: Linux-maven-${noise(40)}`,
    `CACHE_KEY=${noise(40)}`,
    `TOKEN_ID=${noise(32)}`,
    'PWD=/home/runner/work/shop2',
    'private_key: certs/deploy-2026.pem',
    '"hash-password": "^1.20.3"',
    '--- PASS: TestLogin2 (0.01s)',
    'Using --password via the CLI is insecure',
    'missing the --password option',
    'docker login example.com && docker run -p 8080:80 shop',
    'g++ -I/usr/include/mysql -pthread a.cc',
    'mysql -P3306 -p shop',
    'GET http://localhost:8080/users/me@example.com',
    'file://C:/Users/me/node_modules/@acme/shop',
  ];
  expect(mask(texts)).toEqual(texts);
});

test('given values are hidden as they are written, and an empty one hides nothing', async () => {
  expect(await masked('a.b+c, axbbc, a.b+c')).toBe('***, axbbc, ***');
  expect(await masked('a b', '')).toBe('a b');
});

test('a secret that another one was touching is hidden too', async () => {
  expect(await masked(key('ours', 'npm', '_', 36), 'ours')).toBe('******');
});

test("a private key's rest is not looked for in the next text", async () => {
  expect(mask([`-----BEGIN PRIVATE ${'KEY'}-----`, noise(64)])).toContain(noise(64));
});

test('masking twice is masking once', async () => {
  const glue = ['https://', 'me:', '@', ' ', '\n', '***', 'ours', 'Authorization: ', '\x1b[1m', 'a'];
  const pieces = fc.array(fc.constantFrom(...glue, ...glue, ...KEYS.map(([, secret]) => secret)));
  const texts = fc.sample(pieces, { seed: 1, numRuns: 500 }).map((parts) => parts.join(''));
  const once = mask(texts, ['ours']);
  expect(once.join()).not.toContain(TOKEN);
  expect(mask(once, ['ours'])).toEqual(once);
});
