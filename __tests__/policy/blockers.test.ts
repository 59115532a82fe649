import { blockersIn, closedBy, parseReference } from '../../src/policy/references.js';

const REPOSITORY = 'acme/shop';
const URL = `https://github.com/${REPOSITORY}`;

describe('blockers', () => {
  test.each([
    'depends on #12',
    'Depends on: #12',
    'BLOCKED BY #12',
    'Blocked-by: #12',
    'This depends on #12.',
    'Both parts depend on #12',
    '**Depends on** #12',
    '**Depends on:** #12',
    '**Blocked by #12**',
    '_Depends on_ __#12__',
    'Depends on _#12_',
    'Depends on\u00a0#12',
    'Depends upon #12',
    '- Depends on #12',
    '- [ ] Blocked by #12',
    '> Blocked by #12',
    '(depends on #12)',
    'Depends on issue #12',
    'Depends on PR #12',
    'Depends on GH-12',
    'Depends on Acme/Shop#12',
    `Depends on ${URL}/issues/12`,
    `Depends on <${URL}/issues/12>`,
    `Depends on ${URL}/pull/12/files`,
    `Depends on ${URL}/issues/12#issuecomment-34`,
    `Depends on [the schema](${URL}/issues/12)`,
    `Depends on [#12](${URL}/issues/12)`,
    '| Depends on | #12 |',
    '### Depends on\n\n#12\n\n### Notes\n\n#34',
    'Depends on:\r\n- #12\r\n',
    'Depends on #12, unlike #34',
    'Depends on #12 - #34 is related',
    'Depends on: the PR #12',
    'Depends on — #12',
    'Depends on [#12]',
    '<b>Depends on</b>: #12',
    '> **Blocked by:**\n> - #12',
    '## Depends on\n- The schema (#12), as agreed in #34',
    'Blocked by:\n- [ ] The schema #12',
    'Depends on #12. #34 is related.',
    'Depends on #12\n- #34 is related',
    'Depends on #12 and is blocked by #12',
    '```\ncode\n```\nDepends on #12',
  ])('%j names #12', (text) => expect(blockersIn(text, REPOSITORY)).toEqual(['#12']));

  test.each([
    'Depends on #12, #34',
    'Depends on #12 #34',
    'Depends on #12 and #34',
    'Depends on #12, and #34',
    'Depends on #12 & #34',
    'Depends on both #12 and #34',
    'Depends on **#12** and **#34**',
    'Depends on #12 (the schema) and #34 (the API)',
    `Blocked by ${URL}/issues/12, ${URL}/pull/34`,
    'Depends on #12; blocked by #34',
    'Depends on:\n- #12\n- #34\n\nSee #56',
    '## Blocked by\n\n1. #12 the schema\n2. #34 the API',
    '**Depends on**\n* [x] #12\n* [ ] #34',
    'Depends on:\n#12\n#34',
    'Depends on #12,\n#34',
    'Depends on #12 - the schema, #34 - the API',
    'Depends on:\n- #12 the schema,\n  unlike #56\n- #34 the API',
  ])('%j names #12 and #34', (text) => expect(blockersIn(text, REPOSITORY)).toEqual(['#12', '#34']));

  test.each([
    'See #12',
    'Blocks #12',
    'Nothing depends on #12',
    'Unblocked by #12',
    '#12 depends on this',
    'Not blocked by #12',
    'No longer depends on #12',
    "This doesn't depend on #12",
    'This does **not** depend on #12',
    '~~Depends on #12~~',
    'The price depends on the region, as in #12',
    'Depends on 12 services',
    'Depends on #12abc',
    'Depends on #1.2',
    'Write `depends on #12` to wait',
    '```\nDepends on #12\n```',
    '<!-- Depends on #12 -->',
    '### Depends on\n\n_No response_\n\n### Related\n\n- #12',
  ])('%j names none', (text) => expect(blockersIn(text, REPOSITORY)).toEqual([]));

  test.each(['Depends on acme/api#12', 'Blocked by https://github.com/Acme/API/issues/12'])(
    '%j names one in another repository',
    (text) => expect(blockersIn(text, REPOSITORY)).toEqual(['acme/api#12']),
  );
});

describe('closing keywords', () => {
  const KEYWORDS = ['close', 'closes', 'closed', 'fix', 'fixes', 'fixed', 'resolve', 'resolves', 'resolved'];

  test.each([
    ...KEYWORDS.map((keyword) => `${keyword} #12`),
    'CLOSES: #12',
    'This fixes #12.',
    '- Fixes #12',
    '**Fixes #12**',
    '_Fixes #12_',
    'Fixes acme/shop#12',
    `Fixes ${URL}/issues/12`,
    `Fixes [#12](${URL}/issues/12)`,
    'Fixes #12, #34',
    'Closes #12 and ships in v3.5.34',
  ])('%j closes #12 alone', (text) => expect(closedBy(text, REPOSITORY)).toEqual(['#12']));

  test.each([
    'See #12',
    'Part of #12',
    'Fixing #12',
    'Prefixes #12',
    'Fixes a bug like #12',
    'Fixes 12 tests',
    'Fixes\n#12',
    '`Fixes #12`',
    '<!-- Fixes #12 -->',
  ])('%j closes nothing', (text) => expect(closedBy(text, REPOSITORY)).toEqual([]));

  test('each keyword closes its own reference, in whichever repository', () => {
    expect(closedBy('Fixes #120, closes acme/api#12', REPOSITORY)).toEqual(['#120', 'acme/api#12']);
  });
});

test.each([
  ['12', '#12'],
  ['#12', '#12'],
  ['ACME/shop#12', '#12'],
  [`${URL}/issues/12`, '#12'],
  ['acme/api#12', 'acme/api#12'],
  ['37signals/api#12', '37signals/api#12'],
  ['#0', undefined],
  ['12 or so', undefined],
  ['main', undefined],
])("a worker's blocked-by of %j is read as %j", (text, reference) => {
  expect(parseReference(text, REPOSITORY)).toBe(reference);
});
