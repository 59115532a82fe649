import { daemon, program } from '../support/program.js';
import { ACTIONS_BOT, clock, DAY, MINUTE, queued, requeues, sweep, tracker } from '../support/scenario.js';
import { verdicts } from '../support/stories.js';

test('a worker that only sends heartbeats is listed after a week', async () => {
  const number = queued();
  await daemon('claim', number);
  const after = async (days) => {
    clock.advance(days * DAY);
    await daemon('heartbeat', number);
    return verdicts(await sweep())[number];
  };

  expect([await after(6), await after(2), await after(12)]).toEqual([
    'wait: working',
    'list: working',
    'list: working',
  ]);
});

describe('a daemon that claims and then finishes by label', () => {
  async function finishedByLabel() {
    const number = queued();
    await daemon('claim', number);
    tracker.unlabel(number, 'orion-working', ACTIONS_BOT);
    clock.advance(10 * MINUTE);
    return number;
  }

  test('is done', async () => {
    const number = await finishedByLabel();
    clock.advance(DAY);

    expect([(await sweep()).decision(number).reason, requeues(number)]).toEqual(['no-result', 0]);
  });

  test('leaves the ticket free for requeue', async () => {
    const number = await finishedByLabel();

    await program(['requeue', '--ticket', number]);

    expect(tracker.labelsOf(number)).toEqual(['orion']);
  });

  test('leaves the ticket free for the next claim', async () => {
    const number = await finishedByLabel();
    tracker.label(number, 'orion');

    await daemon('claim', number, 'daemon-2');

    expect(tracker.labelsOf(number)).toEqual(['orion-working']);
  });
});
