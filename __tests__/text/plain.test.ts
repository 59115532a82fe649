import fc from 'fast-check';
import { plain } from '../../src/text/plain.js';
import { ALPHABETS, leakyErrors, reveals } from '../support/secrets.js';

test.each([
  "Error: Cannot find module '@acme/left-pad'",
  "src/cart/total.ts(12,5): error TS2307: Cannot find name 'getElementById'.",
  "src/db.ts(3,5): error TS2532: Object is possibly 'undefined'.",
  'FAILED tests/test_cart.py::test_rounds_half_up[euro] - AssertionError: expected 10.01 to equal 10',
  'AssertionError: expected 200 but got 404',
  'AssertionError: expected 800 but got 600',
  'AssertionError: expected [ 1, 2, 3 ] to equal [ 1, 2, 4 ]',
  'Error: aws cdk cli not found',
  'Error: exit code 137 for the job',
  'FAIL test utf8 json body',
  'error[E0432]: unresolved import `serde_json::Value`',
  'Error: connect ECONNREFUSED 127.0.0.1:5432',
  'ERR_PNPM_OUTDATED_LOCKFILE Cannot install because pnpm-lock.yaml is not up to date',
  'Unable to resolve action `actions/checkout@v9`',
  'API Error: 404 {"type":"not_found_error","message":"model: claude-sonnet-4-5-20250929"}',
  "You've hit your limit · resets 2027-01-05T16:00:00Z",
  'FATAL: password authentication failed for user "postgres"',
  "SyntaxError: Unexpected token 'export'",
  "Couldn't find what this test must load",
  "ModuleNotFoundError: No module named 'psycopg2.extras'",
  'Invalid API key format: the token rate limit and the token maximum are not to blame',
  'Your API key was reported as leaked.',
  'Login refused with token: ***',
  'エラー: ファイルが見つかりません',
])('an ordinary error stays as it is: %s', (line) => expect(plain(line)).toBe(line));

test.each([
  ['Invalid API key provided: sunshine. Try another.', 'Invalid API key provided: …. Try another.'],
  ['login failed with password: correct horse battery', 'login failed with password: …'],
  ['the password is sunshine, it says', 'the password is …, it says'],
  ['bad token sunshine for deploy', 'bad token … for deploy'],
  ["secret 'open sesame' was refused", 'secret … was refused'],
  ['{"client_secret": "sunshine", "scope": "read"}', '{"client_secret": …, "scope": "read"}'],
  ['refused Cookie: theme=dark; flavour=sunshine', 'refused Cookie: …'],
  ['sent Authorization: Basic sunshine, got 401', 'sent Authorization: …, got 401'],
  ['the password for deploy is sunshine', 'the password for deploy is …'],
  ['POST https://hooks.example.com/team/sunshine gave 404', 'POST https://hooks.example.com/… gave 404'],
  ['GET https://packages.example.com/@babel/core gave 503', 'GET https://packages.example.com/… gave 503'],
  ['GET https://example.com:8080/cart/@v/list gave 503', 'GET https://example.com:8080/… gave 503'],
  ['no reply from https://app.user:sun/@example.com', 'no reply from https://example.com'],
  ['no reply from postgres://app:sun/shine@db:5432', 'no reply from postgres://db:5432'],
  ['no account for <jane@example.com>', 'no account for <…>'],
  ['card 4111 1111 1111 1111 and phone 555-010-0199', 'card … and phone …'],
  ['refused deploy:kQ7w Zp2x Hn4v Tb9c', 'refused deploy:…'],
  ['mysql -pkqzwpx hnvtbc wjdkfq shop', 'mysql -p… shop'],
  ['invalid token: sand milk rope lamp, sorry', 'invalid token: …, sorry'],
  ['Received <Buffer 5a 6b 38 71 4c 6d 33 58>', 'Received <Buffer …>'],
  ['bad bytes: [90, 107, 56, 113, 76, 109, 51, 8]', 'bad bytes: […]'],
  ['bad bytes: {0x5a, 0x6b, 0x38, 0x71, 0x4c, 0x6d}', 'bad bytes: {…}'],
  ['refused [90 107 56 113 76 109 51 8]', 'refused […]'],
  ['cannot open /tmp/x8Kq2LmZ0pW/report.csv', 'cannot open …/report.csv'],
])('what is not known to be harmless goes: %s', (line, kept) => expect(plain(line)).toBe(kept));

test.each(Object.entries(ALPHABETS))('a random secret of %s goes, 99 times in 100', (_, alphabet) => {
  const leaks = leakyErrors(300, 1, [alphabet]).filter(({ line, secret }) => reveals(plain(line), secret));
  expect(leaks.length).toBeLessThanOrEqual(3);
});

test.each([' ', '-'])('a random secret in groups parted by "%s" goes, 98 times in 100', (between) => {
  const group = fc.string({
    unit: fc.constantFrom(...ALPHABETS['small letters']),
    minLength: 4,
    maxLength: 4,
  });
  const secrets = fc.sample(fc.tuple(group, group, group, group), { seed: 1, numRuns: 300, unbiased: true });
  const leaks = secrets
    .map((groups) => groups.join(between))
    .filter((secret) => reveals(plain(`Error: the server refused ${secret}`), secret));
  expect(leaks.length).toBeLessThanOrEqual(6);
});

test('so does one in groups of three', () => {
  expect(plain('Error: login failed with k7q x2m 9fw b4z today')).toBe('Error: login failed with … today');
});

test('filtering twice is filtering once, and makes no line longer', () => {
  const pieces = [...' :="\'/@.…?', 'password', 'key', ' is ', 'https://', 'word', 'x8Kq2', '1234', 'a.ts'];
  const lines = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 20, size: 'max' });
  fc.assert(
    fc.property(lines, (line) => {
      const once = plain(line);
      expect(plain(once)).toBe(once);
      expect(once.length).toBeLessThanOrEqual(line.length);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
