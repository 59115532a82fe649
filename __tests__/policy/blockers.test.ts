import { parseReference } from '../../src/policy/references.js';
import { blockersIn, closedBy } from '../../src/text/markdown.js';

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
    '## Depends on\n- The schema (#12), as agreed in #34',
    'Blocked by:\n- [ ] The schema #12',
    'Depends on #12. #34 is related.',
    'Depends on #12\n- #34 is related',
    'Depends on #12 and is blocked by #12',
    '```\ncode\n```\nDepends on #12',
    '**Dependencies:** #12',
    'Blocked on #12',
    'Requires #12',
    'Do this after #12 merges',
    'Depends on: ~~#34~~, #12',
    'Depends on <del>#34</del> #12',
    'This depends\non #12',
    'This is blocked by\n#12',
    'Depends on ＃１２',
    'Depends on：＃12',
    'Type ``` to open a block.\n\nDepends on #12',
    '```\nlog\n\nDepends on #12',
    '~~~\n\nDepends on #12',
    '> [!IMPORTANT]\n> Blocked by #12',
    'Blocked by:\n- [x] #34\n- [ ] #12',
    'Prerequisite: #12',
    'Blocked: #12',
    'Blocking issues:\n- #12',
    'This relies on #12',
    'This bug is blocked by upstream issue #12',
    'Please do #12 first',
    "We can't do this until #12 is fixed",
    '## Blocked by\n- #12 Fix the crash if a file is not found',
    'Waiting for #12 to land',
    'Needs #12 first',
    "This can't start until #12 is merged",
    'Should be done after #12',
    '#12 must be merged first.',
    '#12 blocks this',
    'Depends on the schema from #12',
    'Depends on the new schema (#12)',
    'Requires completion of #12',
    'Part of #34. Depends on #12.',
    'Part of #34, blocked by #12',
    'Parent: #34\nDepends on: #12',
    'Depends on #12, blocks #34',
    'Depends on #12 and #34 is related',
    'Depends on&nbsp;#12',
    '⛔ Blocked by #12',
    '## 🔗 Dependencies\n- Requires #12\n- Blocks #34\n- Related: #56',
    '## Dependencies\n**Blocked by:**\n- #12\n\n**Blocks:**\n- #34',
    '- Blocked by:\n  - #12\n- Blocks:\n  - #34',
    '| Field | Value |\n|-|-|\n| Blocked by | #12 |\n| Blocks | #34 |',
    '<details><summary>More</summary>\n\nDepends on #12\n\n</details>',
    'We need to merge #12 before we can start',
    '**Blockers / Dependencies:**\n- #12 (the schema)',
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
    '**Depends on**\n* [ ] #12\n* [ ] #34',
    'Depends on:\n#12\n#34',
    'Depends on #12,\n#34',
    'Depends on #12 - the schema, #34 - the API',
    'Depends on:\n- #12 the schema,\n  unlike #56\n- #34 the API',
    '## Dependencies\n\n- #12\n- #34\n\n## Related\n\n- #56',
    '### Prerequisites\n- [ ] Issue #12: the schema\n- [ ] The API (#34)',
    'This depends on the following issues:\n\n- #12\n- #34',
    'Depends on #12/#34',
    'Depends on: Task 1 (#12), Task 2 (#34)',
    'Depends on #12 (tables; done), #34 (routes; open)',
    'Blocked by: #12 tables; #34 routes',
    'Depends on #12 for the types, as well as on #34',
    '#12 and #34 need to land before this',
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
    '#34 depends on #12',
    '#34\ndepends on #12',
    'Not currently blocked by #12',
    'This is not\nblocked by #12',
    '- [x] Blocked by #12',
    '> Blocked by #12',
    '> **Blocked by:**\n> - #12',
    'Log:\n\n    Depends on #12',
    '<del>Depends on #12</del>',
    '<del>\n\nDepends on #12\n\n</del>',
    '<blockquote>Depends on #12</blockquote>',
    'Was blocked by #12',
    'Is this blocked by #12?',
    'If this depends on #12, say so',
    'The bot reads "depends on #12"',
    'The mobile app depends on #12',
    'See #34, which depends on #12',
    '- [ ] #34 The API (depends on #12)',
    '- #34 The API\n  - Depends on #12',
    '### #34 The API\n\nDepends on #12',
    '| Ticket | Depends on |\n|-|-|\n| #34 | #12 |',
    '## Dependencies\nNone. #12 is related.',
    '## Dependencies\n- #12 depends on this',
    '## Dependencies\n- #34 depends on #12',
    '## Dependencies\n- #12 (optional)',
    '## Out of scope\n- Export (needs #12)',
    'Update dependencies:\n- #12',
    '### Dependencies\n- #12 Bump sass from 1.36 to 1.37',
    'The build broke after #12 merged',
    'Prerequisite for #12',
    '## Dependencies\n- Prerequisite for #12',
    '## Dependencies\n- Must land before #12',
    '## Dependencies\n- Conflicts with #12',
    '## Dependencies\n- Tracked in #12',
    '## Dependencies\n- #12 Add a cache (optional)',
    'Needs discussion in #12',
    'Waiting for feedback in #12',
    'Required by #12',
    'Depends on [#12](https://example.com/notes)',
  ])('%j names none', (text) => expect(blockersIn(text, REPOSITORY)).toEqual([]));

  describe.each([
    [
      'a condition counts when the work itself waits for it',
      [
        'Once #12 is merged, move the exporter to the queue.',
        'We have two parsers. After #12 lands we can delete the older one.',
        'Drop the polyfill as soon as PR #12 has shipped.',
        'When #12 is done, this can be picked up.',
        'To be started after #12',
        'Don’t begin work before #12',
      ],
      [
        'Once #12 landed, the warnings stopped.',
        'Once #12 is merged, #34 can go ahead.',
        'Once #12 is merged, this can be closed.',
        'Upgrade hangs when #12 is merged.',
        'Return a constant for now. Once #12 lands, use the real rate.',
        'Add the field as a string. Once #12 lands, make it an enum.',
        '- [ ] Delete the flag once #12 lands',
        'Keep both routes until #12 is merged.',
        'Update the guide before or after #12 lands.',
      ],
    ],
    [
      'a described reference counts after "depends on" or a label',
      [
        'Depends on: Task 3 (#12)',
        'Requires Phase 1.2 (#12)',
        '**Blocked by:** Stage two – billing (#12)',
        'Dependencies: Node 20, #12',
        'This needs the hook added by #12.',
        '## Prerequisites\n\nThe audit log (#12)',
      ],
      [
        'Requires Node 20 (#12)',
        'Requires `git >= 2.40` (#12)',
        'Needs testing (#12)',
        'Needs the same change as #12',
        'It depends on the screen size (#12).',
        'This query depends on the collation (#12).',
        'Dependencies: zod, added in #12',
      ],
    ],
    [
      'a number that ranks or counts is no reference',
      ['Needs #12 merged', 'Requires #12 groundwork'],
      [
        'Needs #1 priority',
        'Blocker #1: nobody has the password',
        'Requires step #2',
        'We need #12 reverted',
      ],
    ],
    [
      'each field of a line stands alone',
      [
        '**Effort:** S **Depends on:** #12 **Blocks:** #34',
        'Blocks: none | Blocked by: #12',
        'This adds no route, but needs #12',
      ],
      ['Blocked by: - Blocks: #12', 'Related: #34 (needs #12)', 'This used to require #12'],
    ],
    [
      'a remark can take an entry back',
      [
        'Depends on #12 (not merged yet), #34 (optional)',
        '## Dependencies\n- #12 - provides the types',
        "## Blocked by\n- #12 Don't log the parent's id",
        '## Dependencies\n- #12 (blocks this)\n- #34 (related)',
      ],
      [
        'Depends on #12 if we keep the cache',
        'Depends on #12 or #34',
        '## Dependencies\n- #12 (nice to have)',
        '## Dependencies\n- #12 extends this',
        '## Dependencies\n- Affects #12',
      ],
    ],
    [
      "a word in a blocker's title takes nothing back",
      [
        '## Dependencies\n- #12 Soft delete for orders',
        '## Dependencies\n- #12: Remove no longer used flags',
        '## Dependencies\n- #12: Context menu',
        '## Dependencies\n- #12 Make the name optional',
        '**Blocked by**\n- #12 Add the optional discount field',
        'Depends on #12 (soft-delete)',
        'Depends on #12 (see the discussion there)',
      ],
      [
        'Depends on #12 (soft dependency)',
        'Depends on #12 (optional for now)',
        'Depends on #12 (no longer the case)',
        '## Dependencies\n- #12 Make it faster (optional)',
        '## Dependencies\n- #12 (parent epic)',
        '## Dependencies\n- #12 (builds on this)',
        'Blocked by #12 - resolved, go ahead',
      ],
    ],
    [
      'a wait is for work to be done',
      ['Wait for #12 to land', 'Waiting for #12 to be merged', 'Waiting for #12 to add the route'],
      ['Wait for #2 to appear in the list, then click it'],
    ],
    [
      'a reference may come first',
      ['#12 (the index) has to go in first', 'PR #12 is a hard prerequisite for this'],
      ['#12 has to go in before #34', '#12 is a blocker for the launch'],
    ],
  ])('%s', (_, blocking, free) => {
    test.each(blocking)('%j names #12', (text) => expect(blockersIn(text, REPOSITORY)).toEqual(['#12']));
    test.each(free)('%j names none', (text) => expect(blockersIn(text, REPOSITORY)).toEqual([]));
  });

  test.each(['Depends on acme/api#12', 'Blocked by https://github.com/Acme/API/issues/12'])(
    '%j names one in another repository',
    (text) => expect(blockersIn(text, REPOSITORY)).toEqual(['acme/api#12']),
  );

  test.each([
    ['#3 depends on #1', ['#1']],
    ['#2 depends on #1', []],
    ['#1 blocks #3', ['#1']],
    ['- #2 depends on #4\n- #3 depends on #1', ['#1']],
    ['Depends on #3', []],
  ])('%j, written in #3, names %j', (text, named) => expect(blockersIn(text, REPOSITORY, 3)).toEqual(named));

  test.each([', ', '\n- '])('a list of 500 joined by %j is not cut', (glue) => {
    const named = Array.from({ length: 500 }, (_, index) => `#${index + 1}`);
    expect(blockersIn(`Depends on:${glue}${named.join(glue)}`, REPOSITORY)).toEqual(named);
  });

  test.each(['> ', '- ', '*', ']*a', '```a\n'])('%j thousands of times does not stop the reading', (mark) => {
    expect(blockersIn(`Depends on #12\n\n${mark.repeat(10_000)}a`, REPOSITORY)).toEqual(['#12']);
  });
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
    '- [x] Fixes #12',
    '| Fixes #12 |\n|-|',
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
    '    Fixes #12',
    '```\nFixes #12',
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
