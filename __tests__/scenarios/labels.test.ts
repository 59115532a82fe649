import {
  ACTIONS_BOT,
  clock,
  DAY,
  git,
  pushAndSweep,
  queued,
  requeues,
  sweep,
  tracker,
} from '../support/scenario.js';
import { failed, labelChanges, verdicts } from '../support/stories.js';

/** A worker adds these labels and takes none off. */
function pileOn(ticket, ...labels) {
  for (const label of labels) tracker.label(ticket, label, ACTIONS_BOT);
  return ticket;
}

describe('a worker that never takes a label off', () => {
  test('gets two retries, each with a new event for its trigger label', async () => {
    const ticket = queued();
    for (let round = 0; round < 3; round++) {
      pileOn(ticket, 'orion-working', 'orion-failed');
      await pushAndSweep();
    }
    expect(requeues(ticket)).toBe(2);
    expect(tracker.labelsOf(ticket)).toEqual(expect.arrayContaining(['orion-failed', 'orion-needs-you']));
  });

  test('has superseded labels taken off, so that its next ones leave events', async () => {
    const ticket = pileOn(queued(), 'orion-working', 'orion-evicted', 'orion-failed');
    expect(verdicts(await sweep())).toEqual({ [ticket]: 'wait: base-unmoved' });
    expect(tracker.labelsOf(ticket)).toEqual(['orion', 'orion-failed']);
  });
});

test('a ticket whose last label came off is out of play, though its trigger label is still on', async () => {
  const ticket = pileOn(queued(), 'orion-working');
  tracker.unlabel(ticket, 'orion-working', ACTIONS_BOT);
  clock.advance(8 * DAY);
  const result = await pushAndSweep();
  expect([verdicts(result), result.writes]).toEqual([{}, []]);
});

test('one that is out of play with an older failed label is listed', async () => {
  const ticket = failed();
  tracker.label(ticket, 'orion');
  tracker.unlabel(ticket, 'orion');
  const result = await pushAndSweep();
  expect([verdicts(result), result.writes]).toEqual([{ [ticket]: 'list: stray-failure' }, []]);
});

test('other label names work, and the usual ones then mean nothing', async () => {
  const names = {
    'label-prefix': 'bot',
    'queue-label': 'claude: "go" 🚀',
    'working-label': 'in progress',
    'failed-label': 'status/failed',
  };
  const [usual, ticket] = [failed(), tracker.openIssue({ labels: ['bug'] })];
  tracker.label(ticket, names['queue-label']);
  pileOn(ticket, 'in progress', 'status/failed');
  expect(verdicts(await pushAndSweep(names))).toEqual({ [ticket]: 'retry: base-moved' });
  expect(tracker.labelsOf(ticket)).toEqual(['bug', names['queue-label']]);
  expect(labelChanges(ticket)).toContain('+bot-pending');
  expect(tracker.labelsOf(usual)).toEqual(['orion-failed']);
});

test('labels match in any letter case', async () => {
  for (const name of ['Orion', 'ORION-Failed']) tracker.createLabel(name);
  const ticket = failed();
  await pushAndSweep();
  expect(tracker.labelsOf(ticket)).toEqual(['Orion']);
});

test('a label is created when first needed, with a colour and a description', async () => {
  failed();
  await sweep({ 'max-retries': 0 });
  expect(tracker.labels.get('orion-needs-you')).toMatchObject({
    color: 'b60205',
    description: expect.stringMatching(/person/),
  });
  expect(tracker.labels.has('orion-pending')).toBe(false);
});

test('a pull request is not a ticket', async () => {
  git.push('feature');
  tracker.label(tracker.openPull({ head: 'feature' }), 'orion-failed');
  const result = await pushAndSweep();
  expect([verdicts(result), result.writes]).toEqual([{}, []]);
});
