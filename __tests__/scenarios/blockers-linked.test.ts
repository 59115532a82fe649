import { git, sweep, tracker } from '../support/scenario.js';
import { failed, settle, times, verdicts } from '../support/stories.js';

describe('a "blocked by" link', () => {
  test.each([
    ['no other issue', 0, 0],
    ['over 50 others', 51, 0],
    ['over 50 others by then', 0, 51],
  ])(
    'a ticket is free at the next sweep once its link to a blocker of %s is removed',
    async (_, early, late) => {
      const [number, blocker] = [failed(), tracker.openIssue()];
      const blockAnother = () => tracker.block(tracker.openIssue(), blocker);
      tracker.block(number, blocker);
      times(early, blockAnother);
      git.push();
      expect(verdicts(await settle())).toEqual({ [number]: 'wait: blocked' });

      times(late, blockAnother);
      tracker.unblock(number, blocker);

      expect((await sweep()).report.requeued).toEqual([number]);
    },
  );

  test('a ticket with too many "blocked by" links is free at the next sweep once they are removed', async () => {
    const [number, blockers] = [failed(), times(51, () => tracker.openIssue())];
    for (const blocker of blockers) tracker.block(number, blocker);
    git.push();
    expect(verdicts(await settle())).toEqual({ [number]: 'list: too-many-blockers' });

    for (const blocker of blockers) tracker.unblock(number, blocker);

    expect((await sweep()).report.requeued).toEqual([number]);
  });

  test('a "blocked by" link that is added while a ticket waits for another holds it', async () => {
    const [number, first, second] = [failed(), tracker.openIssue(), tracker.openIssue()];
    tracker.block(number, first);
    git.push();
    await settle();

    tracker.block(number, second);
    tracker.close(first);

    expect(verdicts(await sweep())).toEqual({ [number]: 'wait: blocked' });
  });
});
