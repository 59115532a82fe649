import { quote, quotesIn } from '../../src/text/quotes.js';

const LEAK = 'Error: refused 9f86d081884c7d65';
const KEPT = 'Error: refused …';

async function read(entries, events = []) {
  await quote(quotesIn({ title: 'A title', events, records: [{ entries }] }), 'our-token');
  return entries;
}

test("a log's words are filtered in every entry that stored them", async () => {
  expect(
    await read([
      { kind: 'report', implied: true, reason: LEAK },
      { kind: 'diagnosis', trouble: 'own', headline: LEAK, cause: 'error-refused-9f86d081884c7d65' },
      { kind: 'diagnosis', trouble: 'setup', headline: LEAK, cause: 'claude:key' },
      { kind: 'incident', headline: LEAK },
      { kind: 'hold', error: LEAK, stoppedBy: LEAK },
    ]),
  ).toMatchObject([
    { reason: KEPT },
    { headline: KEPT, cause: expect.stringMatching(/^error-refused-[\da-f]{8}$/) },
    { headline: KEPT, cause: 'claude:key' },
    { headline: KEPT },
    { error: KEPT, stoppedBy: KEPT },
  ]);
});

test("a worker's own words stay, also where they are repeated", async () => {
  const entries = [
    { kind: 'report', reason: LEAK },
    { kind: 'hold', error: LEAK, stoppedBy: `${LEAK} again` },
  ];
  expect(await read(structuredClone(entries), [{ note: `${LEAK}\nagain` }])).toEqual(entries);
});
