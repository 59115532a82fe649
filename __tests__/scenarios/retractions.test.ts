import { failedWith, NO_MODULE } from '../support/outages.js';
import {
  ACTIONS_BOT,
  clock,
  HOUR,
  pushAndSweep,
  queued,
  reported,
  sweep,
  tracker,
} from '../support/scenario.js';
import { commentsOn, contextOfRetry, placesWith, shownBy } from '../support/shown.js';
import { failed, reportOn, settle, verdicts } from '../support/stories.js';

const TEXT = 'Jane Roe of 12 Elm Street';

describe.each([
  ['deletes the comment with the text', ({ id }) => tracker.deleteComment(id)],
  ['edits the text out', ({ id, body }) => tracker.editComment(id, body.replaceAll(TEXT, 'someone'))],
])('when a person %s', (_, retract) => {
  async function retracted() {
    const number = await reported(queued(), { reason: `No account for ${TEXT}` });
    await settle();
    tracker
      .comments(number)
      .filter(({ body }) => body.includes(TEXT))
      .forEach(retract);
    return number;
  }

  test('the failure still counts, and a hold does not post the text again', async () => {
    const number = await retracted();

    const result = await sweep({ 'max-retries': 0 });

    expect(verdicts(result)).toEqual({ [number]: 'hold: retries-spent' });
    expect(placesWith([TEXT], { ...shownBy(result), comments: commentsOn(number) })).toEqual([]);
  });

  test('a retry does not pass it on', async () => {
    const number = await retracted();

    const result = await pushAndSweep();
    const context = await contextOfRetry(number);

    expect(reportOn(result, number).attempts).toEqual(['failed', 'queued']);
    expect(placesWith([TEXT], { ...shownBy(result), comments: commentsOn(number), context })).toEqual([]);
  });

  test('a ticket that only waits stops showing it within a day', async () => {
    const number = await retracted();

    clock.advance(20 * HOUR);
    const result = await sweep();

    expect(reportOn(result, number).attempts).toEqual(['failed']);
    expect(placesWith([TEXT], shownBy(result))).toEqual([]);
  });
});

test("a worker's error comment is shown as it was last edited", async () => {
  const number = failed({}, { error: `No account for ${TEXT}` });
  await settle();
  tracker.editComment(tracker.comments(number)[0].id, 'No account for someone', ACTIONS_BOT);
  clock.advance(20 * HOUR);

  expect(reportOn(await sweep(), number).lastError).toBe('No account for someone');
});

test("a bot's greeting that is deleted between a failure and the sweep costs nobody the real error", async () => {
  const [number] = await failedWith(NO_MODULE);
  tracker.deleteComment(tracker.comment(number, 'Thanks for the report!', ACTIONS_BOT));

  const result = await pushAndSweep();
  const places = {
    summary: result.summary,
    comments: commentsOn(number),
    context: await contextOfRetry(number),
  };

  expect(placesWith(['left-pad'], places)).toEqual(['summary', 'comments', 'context']);
});

test("a log's headline is not posted or shown again once its comment is deleted", async () => {
  const [number] = await failedWith('Error: no account for Jane Roe');
  await sweep();
  tracker.deleteComments(number);

  const result = await sweep({ 'max-retries': 0 });

  expect(placesWith(['Roe', 'roe'], { ...shownBy(result), comments: commentsOn(number) })).toEqual([]);
});
