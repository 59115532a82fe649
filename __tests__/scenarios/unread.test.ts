import { box, clock, DAY, HOUR, pushAndSweep, sweep, tracker } from '../support/scenario.js';
import { failed, settle, times, verdicts } from '../support/stories.js';

describe.each([
  ['fails', false],
  ['times out', true],
])('when the read of some tickets always %s', (_, hangs) => {
  const spoil = (numbers, field = 'timelineItems') =>
    (box.api.intercept = () => ({
      breaks: (_, asked) => numbers.includes(asked.number) && asked.field === field,
      hangs,
    }));

  test.each([
    ['timeline, which was never read,', 'timelineItems', () => {}],
    ['timeline, which the ledger has,', 'timelineItems', settle],
    ['blockers', 'blockedBy', () => {}],
  ])('one whose %s cannot be read is listed after max-hold', async (_, field, before) => {
    const [number, other] = [failed(), failed()];
    await before();
    spoil([number], field);

    expect((await pushAndSweep()).report).toMatchObject({ requeued: [other], needsYou: [] });

    const late = failed();
    clock.advance(DAY + HOUR);
    expect(verdicts(await pushAndSweep())).toMatchObject({
      [number]: 'list: unread',
      [late]: 'retry: base-moved',
    });
  });

  test('one that was never read takes a slot for max-hold, and is let go when it is closed', async () => {
    const [number, other] = [failed(), failed()];
    spoil([number]);
    const inputs = { 'max-in-flight': 1 };
    expect(verdicts(await pushAndSweep(inputs))).toEqual({
      [number]: 'wait: unread',
      [other]: 'wait: no-slot',
    });

    clock.advance(DAY);
    expect(verdicts(await sweep(inputs))).toEqual({
      [number]: 'list: unread',
      [other]: 'retry: base-moved',
    });

    tracker.close(number);
    expect(verdicts(await sweep(inputs))).toEqual({ [other]: 'wait: queued' });
  });

  test.each([
    [3, 'no ledger', () => {}],
    [3, 'a ledger', settle],
    [7, 'a ledger', settle],
  ])('%i in a row, with %s, keep no other waiting', async (count, _, before) => {
    const numbers = times(20, failed);
    await before();
    spoil(numbers.slice(0, count));

    const { report } = await pushAndSweep({ 'max-in-flight': 20 });

    expect(report.requeued).toEqual(numbers.slice(count));
  });
});
