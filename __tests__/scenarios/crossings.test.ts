import {
  ACTIONS_BOT,
  actions,
  box,
  claimed,
  clock,
  DISPATCH,
  failByLabel,
  git,
  HOUR,
  jobFor,
  pickUp,
  queued,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';
import { failed, faultOnce, retried, verdicts } from '../support/stories.js';

/** Whether a request takes this label off. */
function removes({ text }, name) {
  const { query = '', variables = {} } = JSON.parse(text.slice(text.indexOf(' ') + 1) || '{}');
  return [...query.matchAll(/(m\d+): removeLabelsFromLabelable/g)].some(([, field]) =>
    variables[field].labelIds.includes(tracker.labels.get(name)?.id),
  );
}

/** Lets someone else act just before the next request that matches, and no other. */
function justBefore(matches, act) {
  box.api.intercept = async (request) => {
    if (!matches(request)) return;
    box.api.intercept = undefined;
    await act();
  };
}

describe('a worker takes a ticket while a sweep redelivers it', () => {
  test('a claim leaves it labelled, though the sweep dies and the cache is lost', async () => {
    const ticket = queued();
    const earlier = await claimed(ticket);
    tracker.label(ticket, 'orion');
    earlier.end('failure');
    clock.advance(HOUR);
    const job = jobFor(ticket);
    const [halfDone, goOn] = [signal(), signal()];
    let claim;
    box.api.intercept = async (request) => {
      if (request.token === job.token) {
        if (!removes(request, 'orion')) return undefined;
        halfDone.give();
        return goOn.given;
      }
      if (request.write && !claim) {
        claim = step(job, { command: 'claim' });
        await halfDone.given;
      }
      if (!removes(request, 'orion-pending')) return undefined;
      goOn.give();
      await claim;
      return 'kill-after';
    };
    await box.sweep(DISPATCH);
    box.api.intercept = undefined;
    box.cache.evict();

    expect(tracker.labelsOf(ticket)).toEqual(['orion-working']);
    expect(verdicts(await sweep(DISPATCH))).toEqual({ [ticket]: 'wait: working' });
  });

  test('the sweep puts back a queue label that the worker took off, and dispatches only once', async () => {
    const ticket = queued();
    pickUp(ticket);
    clock.advance(7 * HOUR);
    justBefore(
      (request) => removes(request, 'orion-pending'),
      () => tracker.unlabel(ticket, 'orion', ACTIONS_BOT),
    );
    expect((await sweep(DISPATCH)).report.redelivered).toEqual([ticket]);
    expect([tracker.labelsOf(ticket), actions.dispatched.length]).toEqual([['orion'], 1]);
  });
});

test('a second sweep that takes off the label of a new run does not take that run for finished', async () => {
  const ticket = queued();
  pickUp(ticket);
  tracker.label(ticket, 'orion');
  justBefore(
    ({ write, name }) => write && name === 'mutation',
    () => {
      tracker.label(ticket, 'orion-pending', ACTIONS_BOT);
      tracker.unlabel(ticket, 'orion-working', ACTIONS_BOT);
      pickUp(ticket);
    },
  );
  expect(verdicts(await sweep())).toEqual({ [ticket]: 'wait: working' });
  expect(tracker.labelsOf(ticket)).toEqual(['orion-working']);
});

test('a ticket that crossing writers left with no label is found, though the cache is lost', async () => {
  const others = Array.from({ length: 150 }, () => tracker.openIssue());
  const ticket = failed();
  tracker.label(ticket, 'orion-pending', ACTIONS_BOT);
  for (const label of ['orion-failed', 'orion-pending']) tracker.unlabel(ticket, label, ACTIONS_BOT);
  for (const number of others.slice(0, 50)) tracker.comment(number, 'Any news?');
  expect(verdicts(await sweep())).toEqual({ [ticket]: 'wait: base-unmoved' });
  expect(tracker.labelsOf(ticket)).toEqual(['orion-failed']);
});

test.each([
  ['lists the changes', ({ text }) => text.includes('filterBy')],
  ['reads the ticket again', ({ text }) => text.includes('t1: issue')],
])('a dead run that is re-run and claims while a sweep %s is not doubled', async (_, isMoment) => {
  const ticket = queued();
  const { run } = await claimed(ticket);
  await sweep(DISPATCH);
  actions.end(run, 'failure');
  box.api.intercept = async (request) => {
    if (!isMoment(request)) return;
    box.api.intercept = undefined;
    actions.rerun(run);
    await step(box.job(run), { command: 'claim', ticket });
  };
  expect([verdicts(await sweep(DISPATCH)), actions.dispatched]).toEqual([{ [ticket]: 'wait: working' }, []]);
});

test('tidying more queued tickets than a minute allows leaves the flag on none', async () => {
  const tickets = Array.from({ length: 30 }, () => failed());
  for (const ticket of tickets) tracker.label(ticket, 'orion');
  const labels = () => [...new Set(tickets.map((ticket) => tracker.labelsOf(ticket).join()))];
  await sweep();
  expect(labels()).toEqual(['orion', 'orion,orion-failed']);
  await sweep();
  expect(labels()).toEqual(['orion']);
});

test('a report with no starting commit fails on the tip at its label, not at its first request', async () => {
  const ticket = queued();
  pickUp(ticket);
  justBefore(
    ({ write }) => write,
    () => {
      clock.advance(5000);
      git.push();
    },
  );
  await step(jobFor(ticket), { command: 'report', outcome: 'failed' });
  expect(verdicts(await sweep())).toEqual({ [ticket]: 'wait: base-unmoved' });
});

test('a person who queues a dead letter while its old queue label comes off still gets a run', async () => {
  const ticket = await retried(DISPATCH);
  actions.end(actions.dispatched[0], 'failure');
  justBefore(
    (request) => removes(request, 'orion'),
    () => {
      tracker.unlabel(ticket, 'orion');
      tracker.label(ticket, 'orion');
    },
  );
  await sweep({ ...DISPATCH, 'max-redeliveries': 0 });
  expect([tracker.labelsOf(ticket), actions.dispatched.length]).toEqual([['orion'], 2]);
});

test('a push still counts when it is a sweep that adds the label of the report before it', async () => {
  const [blocker, ticket] = [tracker.openIssue(), queued()];
  pickUp(ticket);
  tracker.createLabel('orion-failed');
  faultOnce(({ text }) => text.includes('addLabelsToLabelable'), 'kill-before');
  await jobFor(ticket).step({ command: 'report', outcome: 'failed', 'blocked-by': blocker });
  expect(tracker.labelsOf(ticket)).toEqual(['orion-working']);
  git.push();
  expect(verdicts(await sweep())).toEqual({ [ticket]: 'wait: blocked' });
  tracker.close(blocker);
  box.cache.evict();
  expect(verdicts(await sweep())).toEqual({ [ticket]: 'retry: base-moved' });
});

test.each(['failed', 'evicted', 'done'])(
  'a report of %s that takes the working label from the next run does not finish that run',
  async (outcome) => {
    const ticket = queued();
    const earlier = await claimed(ticket);
    let next;
    justBefore(
      (request) => removes(request, 'orion-working'),
      async () => {
        tracker.label(ticket, 'orion');
        next = await claimed(ticket);
      },
    );
    await step(earlier, { command: 'report', outcome });
    expect(tracker.labelsOf(ticket)).toEqual(outcome === 'done' ? [] : [`orion-${outcome}`]);
    expect(verdicts(await sweep())).toEqual({ [ticket]: 'wait: working' });
    expect(tracker.labelsOf(ticket)).toContain('orion-working');
    next.end('failure');
    expect(verdicts(await sweep())).toEqual({ [ticket]: 'redeliver: run-died' });
  },
);

test.each(['failed', 'evicted', 'done'])(
  'nor does a report of %s finish a next worker that only moves labels',
  async (outcome) => {
    const ticket = queued();
    const earlier = await claimed(ticket);
    clock.advance(HOUR);
    justBefore(
      (request) => removes(request, 'orion-working'),
      () => {
        tracker.label(ticket, 'orion');
        pickUp(ticket);
      },
    );
    await step(earlier, { command: 'report', outcome });
    expect(verdicts(await sweep())).toEqual({ [ticket]: 'wait: working' });
    clock.advance(7 * HOUR);
    expect(verdicts(await sweep())).toEqual({ [ticket]: 'redeliver: silent' });
  },
);

test('a label that a killed sweep announced is not taken for it when another account adds it', async () => {
  const ticket = queued();
  const settings = { 'max-redeliveries': 0, 'trusted-actors': 'keeper' };
  (await claimed(ticket, settings)).end('failure');
  box.api.intercept = ({ text }) => (text.includes('addLabelsToLabelable') ? 'kill-before' : undefined);
  await box.sweep({ ...settings, token: box.hub.token('keeper').secret });
  box.api.intercept = undefined;

  tracker.label(ticket, 'orion');
  failByLabel(ticket);

  expect(verdicts(await sweep(settings))).toEqual({ [ticket]: 'wait: base-unmoved' });
});

test('once that report is through, the next run may finish by label at once', async () => {
  const ticket = queued();
  await step(await claimed(ticket), { command: 'report', outcome: 'failed' });
  tracker.label(ticket, 'orion');
  await claimed(ticket, { run: 'vm-1' });
  tracker.unlabel(ticket, 'orion-working', ACTIONS_BOT);
  expect([verdicts(await sweep()), tracker.labelsOf(ticket)]).toEqual([{}, []]);
});

describe("a worker takes a ticket that a person queued over a dead run's working label", () => {
  function takenAgain() {
    const ticket = queued();
    pickUp(ticket);
    clock.advance(HOUR);
    tracker.label(ticket, 'orion');
    pickUp(ticket);
    return ticket;
  }

  test('it is at work, though its own label left no event, and stalls if it dies', async () => {
    const ticket = takenAgain();
    clock.advance(5.5 * HOUR);
    expect(verdicts(await sweep())).toEqual({ [ticket]: 'wait: working' });
    clock.advance(HOUR);
    expect(verdicts(await sweep())).toEqual({ [ticket]: 'redeliver: silent' });
  });

  test('it finishes by taking that label off', async () => {
    const ticket = takenAgain();
    tracker.unlabel(ticket, 'orion-working', ACTIONS_BOT);
    expect([verdicts(await sweep()), tracker.labelsOf(ticket)]).toEqual([{}, []]);
  });
});

function signal() {
  let give;
  const given = new Promise((resolve) => (give = resolve));
  return { give, given };
}
