import { CACHES, reasons } from '../support/gates.js';
import {
  actions,
  clock,
  DISPATCH,
  failByLabel,
  git,
  jobFor,
  MINUTE,
  queued,
  reported,
  step,
  tracker,
} from '../support/scenario.js';

const COPILOT = 'copilot-swe-agent[bot]';

describe.each(CACHES)('with the cache $cache', ({ sweep }) => {
  test("another bot's pull request takes a failed ticket over, and no claim hands out its branch", async () => {
    const number = await reported(queued());
    clock.advance(20 * MINUTE);
    git.push('copilot/fix');
    const pull = tracker.openPull({ head: 'copilot/fix', body: `Fixes #${number}`, by: COPILOT });
    git.push();

    expect((await sweep(DISPATCH)).decision(number)).toMatchObject({
      reason: 'taken-over',
      refs: [`#${pull}`],
    });
    expect(actions.dispatched).toEqual([]);

    tracker.label(number, 'orion');
    const { outputs } = await step(jobFor(number), { command: 'claim' });
    expect([outputs.branch, outputs['pull-request']]).toEqual(['', '']);
  });

  test("a bot's pull request from the hour after an attempt is the worker's own", async () => {
    const number = failByLabel(queued());
    clock.advance(50 * MINUTE);
    git.push('topic');
    tracker.openPull({ head: 'topic', body: `Fixes #${number}`, by: 'claude[bot]' });
    git.push();

    expect((await sweep()).report.requeued).toEqual([number]);
  });

  test('a person who assigns themselves a failed ticket has it until they let go', async () => {
    const number = await reported(queued());
    clock.advance(MINUTE);
    tracker.assign(number, 'colleague');
    git.push();
    expect((await sweep()).decision(number)).toMatchObject({ reason: 'taken-over', about: 'colleague' });

    tracker.unassign(number, 'colleague');
    expect((await sweep()).report.requeued).toEqual([number]);
  });

  test('a person who splits a failed ticket into sub-issues has taken it over', async () => {
    const number = await reported(queued());
    clock.advance(MINUTE);
    tracker.addSubIssue(number, tracker.openIssue(), 'colleague');
    git.push();

    expect(reasons(await sweep(), number)).toEqual(['taken-over']);
  });

  test("an earlier assignment, one made by someone else, and a bot's take nothing over", async () => {
    const numbers = [queued(), queued(), queued()];
    tracker.assign(numbers[0], 'colleague');
    clock.advance(MINUTE);
    for (const number of numbers) await reported(number);
    tracker.assign(numbers[1], 'colleague', 'maintainer');
    tracker.addSubIssue(numbers[2], tracker.openIssue(), 'planner[bot]');
    git.push();

    expect((await sweep()).report.requeued).toEqual(numbers);
  });
});
