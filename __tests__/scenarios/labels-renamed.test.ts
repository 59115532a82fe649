import {
  box,
  claimed,
  clock,
  DAY,
  failByLabel,
  HOUR,
  pushAndSweep,
  queued,
  reported,
  sweep,
  tracker,
} from '../support/scenario.js';
import { failed, heldAsHopeless, reportOn, retried, verdicts } from '../support/stories.js';

describe.each([
  ['renamed', () => tracker.renameLabel('orion-failed', 'agent-failed')],
  ['deleted', () => tracker.deleteLabel('orion-failed')],
])('when the failed label is %s', (_, change) => {
  const inSight = (result, number) =>
    /^(wait|list|hold|stay-held):/.test(verdicts(result)[number]) ||
    result.report.warnings.some((warning) => warning.includes('orion-failed'));

  test.each([
    ['a failed ticket', failed, () => {}],
    ['a held ticket', heldAsHopeless, () => {}],
    ['a held ticket, with the cache lost,', heldAsHopeless, () => box.cache.evict()],
  ])('%s stays in sight, or a warning names the label', async (_, make, meanwhile) => {
    const number = await make();
    await sweep();
    change();
    meanwhile();
    clock.advance(DAY);

    expect(inSight(await sweep(), number)).toBe(true);
  });
});

test('the advice on a renamed label works, though the sweep has made the label again', async () => {
  const number = await retried();
  failByLabel(number);
  await sweep();
  tracker.renameLabel('orion-failed', 'broken');
  expect((await sweep()).report.warnings).toEqual([
    expect.stringContaining('delete any new orion-failed, then rename the old one back'),
  ]);
  expect(tracker.labelsOf(number)).toContain('orion-failed');

  tracker.deleteLabel('orion-failed');
  tracker.renameLabel('broken', 'orion-failed');

  const result = await pushAndSweep();
  expect([result.report.warnings, result.report.requeued]).toEqual([[], [number]]);
  expect(reportOn(result, number).spent).toMatchObject({ failures: 2, retries: 2 });
});

describe('when the queue label is renamed, and queue-label with it', () => {
  function renamed() {
    tracker.renameLabel('orion', 'agent');
    return { 'queue-label': 'agent' };
  }

  test('a live run keeps its ticket', async () => {
    const number = queued();
    await claimed(number);
    clock.advance(7 * HOUR);

    expect(verdicts(await sweep(renamed()))).toEqual({ [number]: 'wait: working' });
  });

  test("a worker's report still counts", async () => {
    const number = await reported(queued(), { retryable: false });

    expect(verdicts(await pushAndSweep(renamed()))).toEqual({ [number]: 'hold: not-retryable' });
  });
});
