import fc from 'fast-check';

const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const UPPER = LOWER.toUpperCase();
const DIGITS = '0123456789';

export const ALPHABETS = {
  hex: `${DIGITS}abcdef`,
  base64: `${UPPER}${LOWER}${DIGITS}+/`,
  base64url: `${UPPER}${LOWER}${DIGITS}-_`,
  base32: `${UPPER}234567`,
  'letters and digits': LOWER + DIGITS,
  letters: UPPER + LOWER,
  'small letters': LOWER,
  digits: DIGITS,
  symbols: `${UPPER}${LOWER}${DIGITS}!#$%&()*+,-.:;<=>?@[]^_{|}~`,
};

/** Errors with a place for a secret, marked `§`. No name before it says that it is one. */
export const PLACES = [
  'Error: the server refused §',
  'Error: could not sign in as deploy with § (attempt 2)',
  "Error: cannot parse '§' as a number",
  'Error: POST https://hooks.example.com/services/§ gave 404',
  'Error: GET https://files.example.com/a.zip?X-Signed=§&expires=60 gave 403',
  'Error: no route to §.tunnel.example.com',
  'Error: request failed with {"licence":"§","seats":5}',
  'Error: command failed: deploy --target staging -k § --verbose',
  'Error: bad header X-Shop-Access: §',
  'Error: rejected sid=§; Path=/; HttpOnly',
  'Error: cannot open /srv/uploads/§/report.csv',
  'Error: the call connect(§) was refused',
  'Error: the value was refused:\n§',
  'fatal: § is not a valid object name',
];

/** Error lines, each with a random secret of 10 to 40 characters. */
export function leakyErrors(count, seed, alphabets = Object.values(ALPHABETS)) {
  const secrets = alphabets.map((alphabet) =>
    fc.string({ unit: fc.constantFrom(...alphabet), minLength: 10, maxLength: 40, size: 'max' }),
  );
  const drawn = fc.tuple(fc.constantFrom(...PLACES), fc.oneof(...secrets));
  return fc
    .sample(drawn, { seed, numRuns: count, unbiased: true })
    .map(([place, secret]) => ({ secret, line: place.split('§').join(secret) }));
}

/** Whether the text has eight characters of the secret in a row. A cause has them in lower case. */
export function reveals(text, secret) {
  const stretches = [...secret.slice(7)].map((_, at) => secret.slice(at, at + 8));
  return stretches.some((stretch) => text.includes(stretch) || text.includes(stretch.toLowerCase()));
}
