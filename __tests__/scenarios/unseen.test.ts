import { CACHES, reasons } from '../support/gates.js';
import {
  ACTIONS_BOT,
  box,
  clock,
  DAY,
  failByLabel,
  git,
  HOUR,
  pickUp,
  queued,
  sweep,
  tracker,
} from '../support/scenario.js';

describe.each(CACHES)('with the cache $cache', ({ sweep }) => {
  function labelledDone(comment, by) {
    const number = queued();
    pickUp(number);
    tracker.unlabel(number, 'orion-working', ACTIONS_BOT);
    if (comment) tracker.comment(number, comment, by);
    return number;
  }

  test("a ticket that only a label's removal called done has no result until a person or a pull request says so", async () => {
    const died = labelledDone();
    const boasted = labelledDone('Finished!', 'claude[bot]');
    labelledDone('Nothing was needed.', 'colleague');
    tracker.openPull({ head: 'topic', body: `Part of #${labelledDone()}` });
    expect((await sweep()).report.needsYou).toEqual([]);

    clock.advance(HOUR);
    const listed = await sweep();
    expect([listed.report.needsYou, reasons(listed, died, boasted)]).toEqual([
      [died, boasted],
      ['no-result', 'no-result'],
    ]);

    clock.advance(6 * DAY);
    expect((await sweep()).report.needsYou).toEqual([died, boasted]);
    clock.advance(DAY);
    expect((await sweep()).report.needsYou).toEqual([]);
  });
});

describe('with no ledger to say when a wait began, it counts from the failure', () => {
  async function listedAfter(ms, inputs) {
    clock.advance(ms);
    box.cache.evict();
    return (await sweep(inputs)).report.needsYou;
  }

  test('behind the daily cap, a ticket is listed after a week', async () => {
    const number = failByLabel(queued());
    git.push();
    const stopped = { 'max-runs-per-day': '0' };

    expect([await listedAfter(6 * DAY, stopped), await listedAfter(DAY, stopped)]).toEqual([[], [number]]);
  });

  test('a ticket that cannot be read is listed after max-hold', async () => {
    const number = failByLabel(queued());
    box.api.intercept = () => ({ breaks: (path) => path.includes('timelineItems') });

    expect([await listedAfter(23 * HOUR), await listedAfter(HOUR)]).toEqual([[], [number]]);
  });
});

test('a wait is listed though the cache keeps an old ledger and takes no new one', async () => {
  const number = failByLabel(queued());
  await sweep();
  git.push();
  const frozen = () => sweep({ 'max-runs-per-day': '0' }, { env: { ACTIONS_CACHE_MODE: 'read' } });
  expect((await frozen()).report).toMatchObject({
    needsYou: [],
    ledger: { saved: expect.stringContaining('not saved') },
  });
  clock.advance(8 * DAY);

  expect((await frozen()).report.needsYou).toEqual([number]);
});
