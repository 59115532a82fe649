import { encodeRecord } from '../../src/github/tracker/records.js';
import { failedWith, finishWithResult, work } from '../support/outages.js';
import {
  ACTIONS_BOT,
  claimed,
  clock,
  failByLabel,
  HOUR,
  jobFor,
  pushAndSweep,
  queued,
  reported,
  sweep,
  tracker,
} from '../support/scenario.js';
import { leakyErrors, reveals } from '../support/secrets.js';
import { commentsOn, placesWith, shownBy } from '../support/shown.js';
import { reportOn } from '../support/stories.js';

const HOLD_AT_ONCE = { 'max-retries': 0 };
const WORD = 'sunflower';
const HEX = '9f86d081884c7d659a2feaa0c55ad015';

const placesOf = (secret, result, number) =>
  placesWith([secret], { ...shownBy(result), comments: commentsOn(number) });

test.each([
  [`Error: login failed with password:\n${WORD}`, WORD, 'Error: login failed with password: …'],
  [`Error: bad DB_PASSWORD:${' '.repeat(13)}${WORD}`, WORD, 'Error: bad DB_PASSWORD: …'],
  [`Error: Invalid API key provided: ${HEX}`, HEX, 'Error: Invalid API key provided: …'],
  [`Error: 403 from https://files.test/a.zip?Signed=${WORD}`, WORD, 'Error: 403 from https://files.test/…'],
  [`Error: 404 from https://hooks.test/team/${WORD}`, WORD, 'Error: 404 from https://hooks.test/…'],
  [`Error: refused Cookie: sid=${WORD}`, WORD, 'Error: refused Cookie: …'],
  [`Error: no invoice for ${WORD}@customer.test`, WORD, 'Error: no invoice for …'],
  [`Signed in with ${HEX}`, HEX, 'Signed in with …'],
])('a headline is filtered as it will be shown: %j', async (output, secret, headline) => {
  const [number] = await failedWith(output);

  const result = await sweep(HOLD_AT_ONCE);

  expect(reportOn(result, number).lastError).toBe(headline);
  expect(placesOf(secret, result, number)).toEqual([]);
});

/** A ticket as the post step leaves it after a run that printed this. Playing 200 whole runs would take long. */
function failedUnread(output) {
  const number = failByLabel(queued());
  const job = jobFor(number);
  job.fail('Run ./agent', output);
  job.end();
  const run = { id: `${job.run.id}`, actions: true };
  const after = tracker.issue(number).timeline.at(-1).id;
  const report = { kind: 'report', at: clock.now, after, outcome: 'failed', implied: true, log: run.id };
  tracker.comment(number, encodeRecord({ writer: 'worker', run, entries: [report] }, 'orion'), ACTIONS_BOT);
  return number;
}

test('none of 200 random secrets reaches a comment, the summary, the report or the ledger', async () => {
  const errors = leakyErrors(200, 1).map((error) => ({ ...error, number: failedUnread(error.line) }));
  const isPosted = ({ number }) => /`(?:Error|fatal): /.test(commentsOn(number));

  // One sweep may read and write only so much.
  const results = [];
  while (!errors.every(isPosted) && results.length < 20) {
    clock.advance(HOUR);
    results.push(await sweep(HOLD_AT_ONCE));
  }

  expect(errors.filter(isPosted)).toHaveLength(200);
  const shown = JSON.stringify([results.map(shownBy), errors.map(({ number }) => commentsOn(number))]);
  const words = [...new Set(shown.split(/[\s"]/))].join(' ');
  expect(errors.filter(({ secret }) => reveals(words, secret))).toEqual([]);
});

test("the post step filters the result file's line", async () => {
  const number = queued();
  await finishWithResult(await claimed(number), { is_error: true, result: `The server refused ${HEX}` });

  const result = await sweep(HOLD_AT_ONCE);

  expect(reportOn(result, number).lastError).toBe('The server refused …');
  expect(placesOf(HEX, result, number)).toEqual([]);
});

test("the post step filters the step's name", async () => {
  const number = queued();
  const job = await claimed(number);
  job.fail(`Run ./deploy ${HEX}`, '');
  await job.finish();

  expect(commentsOn(number)).toContain('Run ./deploy …');
  expect(commentsOn(number)).not.toContain(HEX);
});

test('what a worker itself reports is not filtered, also where a hold repeats it', async () => {
  const reason = `CI failed on ${HEX}: https://ci.test/runs/12`;
  const number = await reported(queued(), { reason });
  await sweep(HOLD_AT_ONCE);

  expect(reportOn(await sweep(HOLD_AT_ONCE), number).lastError).toBe(reason);
});

test('a headline that was stored unfiltered, and its cause, are not shown or posted again', async () => {
  const [number] = await failedWith('Error: login failed with placeholder');
  await pushAndSweep();
  const stored = tracker.comments(number).filter(({ body }) => body.includes('placeholder'));
  for (const { id, body } of stored)
    tracker.editComment(id, body.replaceAll('placeholder', `password ${WORD}`), ACTIONS_BOT);
  await work(number, 'Error: login failed with password other');

  const result = await pushAndSweep({ 'last-retry-wait': '0s' });

  expect(stored).not.toEqual([]);
  expect(commentsOn(number)).toContain('login failed with password …');
  expect(placesOf(WORD, result, number)).toEqual([]);
});
