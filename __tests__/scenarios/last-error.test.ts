import {
  ACTIONS_BOT,
  box,
  clock,
  DISPATCH,
  MINUTE,
  notices,
  pickUp,
  pushAndSweep,
  queued,
  sweep,
  tracker,
} from '../support/scenario.js';
import { failed, lastDispatch, reportOn } from '../support/stories.js';

describe('the last error', () => {
  test.each([
    ['Starting', ['python3: command not found']],
    ['Starting on "Fix the login error"', ['3 tests are red']],
    ['Claude is working on this', ['exit status 2']],
    ['Claude Code is working on "Fix the login error"', ['3 tests are red']],
    ['Looking into this now.', ['Out of turns']],
    ['Cloning the repository', ['npm test exited with code 1']],
    ['Starting', ['Startup probe never answered']],
    ['Starting', ['Cleaning up', 'python3: command not found']],
  ])('of %j before a failure label and %j after it, the last is the error', async (before, after) => {
    const number = failed({}, { error: before });
    for (const text of after) tracker.comment(number, text, ACTIONS_BOT);

    expect(reportOn(await sweep(), number).lastError).toBe(after.at(-1));
  });

  test.each([
    ['a minute', MINUTE, 'Out of turns'],
    ['a moment', 0, 'Attempt 1 of 3'],
  ])('of two comments that sound alike, with the first %s before the label', async (_, gap, error) => {
    const number = queued();
    pickUp(number);
    tracker.comment(number, 'Attempt 1 of 3', ACTIONS_BOT);
    clock.advance(gap);
    tracker.label(number, 'orion-failed', ACTIONS_BOT);
    tracker.comment(number, 'Out of turns', ACTIONS_BOT);

    expect(reportOn(await sweep(), number).lastError).toBe(error);
  });

  test("a dead letter's notice gives the last error, and what stopped the runs since", async () => {
    const obstacle = "No rule to make target 'tools'";
    const number = failed({}, { error: 'the tests fail' });
    await pushAndSweep(DISPATCH);

    for (let delivery = 1; delivery <= 3; delivery++) {
      const job = box.job(lastDispatch());
      job.fail('Install tools');
      job.run.annotations.push(obstacle);
      job.run.log = `${new Date(clock.now).toISOString().replace('Z', '0000Z')} ##[error]${obstacle}\n`;
      job.end('failure');
      await sweep(DISPATCH);
    }

    const shown = notices(number)[0].body.replace(/<!--.*?-->/g, '');
    expect(shown).toContain('the tests fail');
    expect(shown).toContain(`What has stopped its runs since: \`${obstacle}\``);
  });
});
