import { clientThatGets } from '../support/replies.js';
import {
  ACTIONS_BOT,
  box,
  git,
  pickUp,
  pushAndSweep,
  queued,
  reported,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';
import { commentsOn, contextOfRetry, placesWith, shownBy } from '../support/shown.js';
import { failed, reportOn, settle } from '../support/stories.js';

const filler = (length) => 'q7Zk2Xw9Rb4Tn6Vd'.repeat(6).slice(0, length);
const GITHUB_TOKEN = ['ghp', filler(36)].join('_');
const PROVIDER_KEY = ['sk', 'ant', 'api03', `${filler(93)}AA`].join('-');
const PASSWORD = ['h0rse', 'Batt3ry', 'Stap1e'].join('');
const SECRETS = [GITHUB_TOKEN, PROVIDER_KEY, PASSWORD];
const LEAK = `Login refused for ${GITHUB_TOKEN} and ${PROVIDER_KEY} at https://deploy:${PASSWORD}@packages.acme.test/simple`;

describe('secrets', () => {
  // Each gives the comment that was already there with the secrets in it, if there is one.
  describe.each([
    ["a report's reason", async (number) => void (await reported(number, { reason: LEAK }))],
    [
      'a record that is already stored',
      async (number) => {
        await reported(number, { reason: 'PLACEHOLDER' });
        const { id, body } = tracker.comments(number).find(({ body }) => body.includes('PLACEHOLDER'));
        tracker.editComment(id, body.replaceAll('PLACEHOLDER', LEAK), ACTIONS_BOT);
        return id;
      },
    ],
    [
      "a label-only worker's comment",
      (number) => {
        pickUp(number);
        const id = tracker.comment(number, LEAK, ACTIONS_BOT);
        tracker.label(number, 'orion-failed', ACTIONS_BOT);
        tracker.unlabel(number, 'orion-working', ACTIONS_BOT);
        return id;
      },
    ],
  ])('in %s', (_, leak) => {
    test('are masked in all that a hold shows and stores', async () => {
      const number = queued();
      const source = await leak(number);

      const result = await sweep({ 'max-retries': 0 });

      expect(placesWith(SECRETS, { ...shownBy(result), comments: commentsOn(number, source) })).toEqual([]);
      expect(reportOn(result, number).lastError).toMatch(/^Login refused for \*\*\* and \*\*\* at /);
    });

    test("are masked in a retry's record and the next attempt's context", async () => {
      const number = queued();
      const source = await leak(number);

      const result = await pushAndSweep();
      const context = await contextOfRetry(number);

      const places = { ...shownBy(result), comments: commentsOn(number, source), context };
      expect(placesWith(SECRETS, places)).toEqual([]);
      expect(context).toContain('Login refused for ***');
    });
  });

  test("in a commit's subject, a file's name or a maintainer's comment are masked in the next attempt's context", async () => {
    const number = await reported(queued());
    git.push('main', { message: `Stop using ${GITHUB_TOKEN}`, files: [`keys/${GITHUB_TOKEN}.txt`] });
    tracker.comment(number, `Try ${PROVIDER_KEY}`);
    await sweep();

    const context = await contextOfRetry(number);

    for (const text of ['Stop using ***', 'keys/***.txt', 'Try ***']) expect(context).toContain(text);
  });

  test("in a ticket's title are masked wherever the title is shown or kept", async () => {
    const ticket = failed({ title: `Rotate ${GITHUB_TOKEN} today` });

    const swept = shownBy(await settle());
    const status = await step(box.job(), { command: 'status', ticket });
    const requeue = await step(box.job(), { command: 'requeue', ticket });

    const { report, ledger, summary } = swept;
    const places = { report, ledger, summary, status: status.summary, requeue: requeue.stdout };
    expect(placesWith([filler(12)], places)).toEqual([]);
    expect(places.report).toContain('Rotate *** today');
    expect(placesWith(['Rotate'], places)).toEqual(Object.keys(places));
  });

  test("in a check's name are masked", async () => {
    failed();
    git.status(git.push(), `Deploy (${GITHUB_TOKEN})`, 'FAILURE');

    for (const inputs of [{}, { 'base-checks': 'ci' }]) {
      const places = shownBy(await sweep(inputs));
      expect(placesWith(SECRETS, places)).toEqual([]);
      expect(places.report).toContain('Deploy (***)');
    }
  });

  test.each([
    [401, { message: LEAK }],
    [422, { message: LEAK }],
    [502, { message: LEAK }],
    [200, { errors: [{ message: LEAK }] }],
    [200, { data: {}, errors: [{ message: LEAK }] }],
  ])('in the error of a %i from GitHub or a proxy are masked (%#)', async (status, body) => {
    const error = await clientThatGets(body, status)
      .mutate('mutation { a }', {})
      .then(
        ({ errors }) => errors[0],
        (thrown) => thrown,
      );

    expect(error.message).toContain('Login refused for *** and *** at https://deploy:***@');
  });
});
