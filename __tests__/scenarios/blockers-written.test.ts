import { pushAndSweep, tracker } from '../support/scenario.js';
import { failed, times, verdicts } from '../support/stories.js';

/** What a sweep decides for a ticket with each of these texts, while #1 and #2 are open. */
async function verdictsOn(texts) {
  times(2, () => tracker.openIssue());
  const numbers = texts.map((body) => failed({ body }));
  const found = verdicts(await pushAndSweep({ 'max-in-flight': texts.length }));
  return Object.fromEntries(texts.map((text, index) => [text, found[numbers[index]]]));
}

const all = (texts, verdict) => Object.fromEntries(texts.map((text) => [text, verdict]));

describe('blockers in text', () => {
  test('block in the ways that people write them', async () => {
    const texts = [
      '## Dependencies\n\n- #1\n- #2',
      '**Dependencies:** #1',
      'Blocked on #1',
      'Requires #1',
      'Do this after #1 merges',
      'Once #1 is merged, delete the flag.',
      'Depends on: Task 3 (#1)',
      'Depends on: ~~#1~~, #2',
      'This one depends\non #1',
      'Depends on ＃１',
      '```\nlog\n\nDepends on #1',
    ];

    expect(await verdictsOn(texts)).toEqual(all(texts, 'wait: blocked'));
  });

  test('do not block unless the text says that this ticket depends on them', async () => {
    const texts = [
      '#2 depends on #1',
      'This is not currently blocked by #1',
      '- [x] Depends on #1',
      '> Depends on #1',
      'An example:\n\n    Depends on #1',
      '<del>Depends on #1</del>',
      'Requires Node 20 (#1)',
      'Needs #1 priority',
    ];

    expect(await verdictsOn(texts)).toEqual(all(texts, 'retry: base-moved'));
  });

  test.each([
    [50, 'retry: base-moved'],
    [51, 'list: too-many-blockers'],
    [500, 'list: too-many-blockers'],
  ])('%i of them, the first 50 closed, give %s', async (count, verdict) => {
    const blockers = times(count, () => tracker.openIssue());
    for (const blocker of blockers.slice(0, 50)) tracker.close(blocker);
    const number = failed({ body: `Depends on ${blockers.map((blocker) => `#${blocker}`).join(', ')}` });

    expect(verdicts(await pushAndSweep())).toEqual({ [number]: verdict });
  });
});
