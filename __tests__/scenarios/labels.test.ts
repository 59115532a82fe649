import {
  ACTIONS_BOT,
  clock,
  DAY,
  DISPATCH,
  failByLabel,
  git,
  HOUR,
  pushAndSweep,
  queued,
  requeues,
  sweep,
  tracker,
} from '../support/scenario.js';
import { failed, labelChanges, lastDispatch, reportOn, verdicts } from '../support/stories.js';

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

describe('a ticket with two labels stays in sight', () => {
  test.each(['orion-evicted', 'orion-failed'])(
    'a ticket that a person queues with %s still on, and that ends the same way before a sweep, stays in sight',
    async (label) => {
      const number = failed({}, { label });
      await sweep();
      tracker.label(number, 'orion');
      failByLabel(number, { label });

      expect(['wait: base-unmoved', 'list: stray-failure']).toContain(verdicts(await sweep())[number]);
    },
  );

  test.each(['orion-failed', 'orion-evicted'])(
    'a ticket is listed when a person takes %s off and the queue label is still on',
    async (label) => {
      const number = queued();
      tracker.label(number, label, ACTIONS_BOT);
      await sweep();
      tracker.unlabel(number, label);

      const result = await pushAndSweep();

      expect([verdicts(result), result.writes]).toEqual([{ [number]: 'list: left-queued' }, []]);
    },
  );

  test.each(['failed', 'evicted'])(
    'a transferred issue that arrives with the queue and %s labels and no events is in that state',
    async (state) => {
      const number = tracker.transferIn({ labels: ['orion', `orion-${state}`] });
      clock.advance(HOUR);

      expect(reportOn(await sweep(DISPATCH), number)).toMatchObject({ state });
      expect(tracker.labelsOf(number)).toContain(`orion-${state}`);

      await pushAndSweep(DISPATCH);
      expect(lastDispatch().inputs).toEqual({ ticket: `${number}` });
    },
  );
});
