import { sweepByProgram } from '../support/program.js';
import { logged } from '../support/runs.js';
import {
  actions,
  box,
  claimed,
  clock,
  failByLabel,
  git,
  HOUR,
  MINUTE,
  notices,
  pickUp,
  pushAndSweep,
  queued,
  restart,
  sweep,
  tracker,
} from '../support/scenario.js';
import { heldAsHopeless, retried, spent, verdicts } from '../support/stories.js';

test('the next sweep finishes a requeue with a personal token, wherever after its removal it was cut short', async () => {
  const finished = [];
  for (let target = 1, reached = true; reached; target++) {
    await restart();
    const number = await heldAsHopeless();
    let writes = 0;
    box.api.intercept = ({ write }) => (write && ++writes === target ? 'kill-after' : undefined);
    await box.program(['requeue', '--ticket', `${number}`], { token: box.hub.token('colleague') });
    box.api.intercept = undefined;
    reached = writes >= target;
    if (tracker.labelsOf(number).includes('orion-failed')) continue;

    clock.advance(HOUR);
    await sweep();
    finished.push(tracker.labelsOf(number));
  }

  expect(new Set(finished.map(String))).toEqual(new Set(['orion']));
});

describe('a sweep with a personal token beside the action', () => {
  async function retriedByBoth() {
    const number = failByLabel(await retried());
    git.push();
    const { report } = await sweepByProgram([], { token: box.hub.token('colleague') });
    expect(report.requeued).toEqual([number]);
    return failByLabel(number);
  }

  test('edits only its own comments', async () => {
    const number = await retriedByBoth();
    await pushAndSweep();

    expect(tracker.comments(number).filter(({ by, editor = by }) => editor !== by)).toEqual([]);
  });

  test.each([
    ['kept', () => {}],
    ['lost', () => box.cache.evict()],
  ])('spends a retry that the action counts, with its cache %s', async (_, meanwhile) => {
    const number = await retriedByBoth();
    meanwhile();

    expect(verdicts(await pushAndSweep())).toEqual({ [number]: 'hold: retries-spent' });
  });

  test.each([
    ['a spent ticket', spent],
    [
      'a dead letter',
      () => {
        const number = queued();
        pickUp(number);
        return number;
      },
    ],
  ])('holds %s for the action too, also once the flag is off', async (_, arrange) => {
    const number = await arrange();
    clock.advance(7 * HOUR);
    await sweepByProgram(['--max-redeliveries', '0'], { token: box.hub.token('colleague') });
    await sweep();
    tracker.unlabel(number, 'orion-needs-you');
    const { writes, decision } = await pushAndSweep();

    expect([notices(number).length, writes, decision(number).act]).toEqual([1, [], 'stay-held']);
  });
});

test("a dry run with a personal token takes its owner's acts for a person's, as the action does", async () => {
  const renewed = await spent();
  tracker.unlabel(renewed, 'orion-failed');
  tracker.label(renewed, 'orion');
  failByLabel(renewed);
  const cancelledRun = queued();
  actions.cancel(logged(await claimed(cancelledRun)).run, 'maintainer');
  git.push();
  clock.advance(MINUTE);

  const dry = await sweepByProgram(['--dry-run'], { token: box.hub.token('maintainer') });

  const expected = { [renewed]: 'retry: base-moved', [cancelledRun]: 'hold: run-cancelled' };
  expect([verdicts(dry), verdicts(await sweep())]).toEqual([expected, expected]);
});
