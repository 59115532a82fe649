import { finalFailure, finalStall, spentBy } from '../../src/policy/history/budgets.js';
import { historyOf } from '../../src/policy/history/fold.js';
import { lastCause, lastWords, phaseOf } from '../../src/policy/history/history.js';
import { entry } from '../../src/policy/history/record.js';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/policy/time.js';

const BOT = 'github-actions[bot]';
const BASE = 'aaaaaaa';
const RULES = {
  trusted: [BOT, 'keeper'],
  baseBranch: 'main',
  maxRetries: 2,
  maxEvictions: 2,
  maxRedeliveries: 2,
};

/**
 * The history of a ticket on which these things happen, a second apart:
 * - `'+working -queued'`: the default token changes labels. With `'ann: +queued'`, that account does.
 * - an object: a record is posted. Its writer had missed the last `unseen` label changes.
 * - a number: so many milliseconds pass.
 */
function historyAfter(...story) {
  const [events, records] = [[], []];
  let at = 0;
  for (const step of story.flat(Infinity)) {
    if (typeof step === 'number') {
      at += step;
    } else if (typeof step === 'string') {
      const [changes, by = BOT] = step.split(': ').reverse();
      for (const change of changes.split(' ')) {
        const [label, added] = [change.slice(1), change[0] === '+'];
        events.push({ id: `event-${events.length}`, label, added, by, at: (at += SECOND_MS) });
      }
    } else {
      const { writer: run, by = BOT, unseen = 0, lost, ...fields } = step;
      const posted = { at: (at += SECOND_MS), after: events.at(-1)?.id };
      const entries = [entry.parse({ ...fields, at, after: events.at(-1 - unseen)?.id })];
      records.push({ comment: `comment-${records.length}`, by, run, posted, entries, lost });
    }
  }
  return historyOf({ events, records }, RULES);
}

/** A run with a number is one in Actions. */
const writer = (run) => ({ id: `${run}`, actions: typeof run === 'number' });
const record = (kind, usual) => (run, fields) => ({ kind, writer: writer(run), ...usual, ...fields });
const claim = record('claim', { base: BASE, rerun: 1, release: '1.1.0' });
const mark = record('mark', { branch: 'work', author: 'bot@example.com' });
const report = (run, outcome, fields) => record('report', { outcome })(run, fields);
const finished = (run) => ({ kind: 'finished', run: `${run}` });
const dispatch = (run) => ({ kind: 'dispatch', run: `${run}`, release: '1.1.0' });
const hold = (reason, fields) => ({ kind: 'hold', reason, ...fields });
const diagnosis = (run, trouble, fields) => ({ kind: 'diagnosis', run: `${run}`, trouble, ...fields });
const admitted = { dispatch: false, count: 1, limit: 2 };
const retry = (fields) => ({ kind: 'retry', base: BASE, evicted: false, ...admitted, ...fields });
const redelivery = (fields) => ({ kind: 'redelivery', stall: 'run-died', ...admitted, ...fields });
const requeue = (by) => ({ kind: 'requeue', dispatch: false, by });

const QUEUED = 'ann: +queued';
const PICKED_UP = '+working -queued';
const FAILED = [PICKED_UP, '+failed -working'];
const EVICTED = [PICKED_UP, '+evicted -working'];
const sentBack = (label) => `+pending -${label} +queued -pending`;
const RETRIED = [retry(), sentBack('failed')];
const RETURNED = [retry({ evicted: true }), sentBack('evicted')];
const STALLED = [PICKED_UP, redelivery(), sentBack('working')];
const HELD = [FAILED, hold('retries-spent'), '+needs-you'];
const claimedBy = (run, fields) => [claim(run, fields), PICKED_UP];
const failedBy = (run, fields) => [claimedBy(run), report(run, 'failed', fields), '+failed -working'];
/** The post step saw a red job, and the worker stated nothing. */
const wentRed = (run) => failedBy(run, { implied: true, log: `${run}`, reason: 'The job failed.' });

function phases(rows) {
  test.each(rows)('%s: %s', (_, phase, ...story) => expect(phaseOf(historyAfter(story))).toBe(phase));
}

describe('the state is the state label that was added last', () => {
  phases([
    ['only a flag', 'none', 'ann: +paused'],
    ['the queue label', 'queued', QUEUED],
    ['a worker that leaves the queue label on', 'working', QUEUED, '+working'],
    ['a worker that takes no label off', 'failed', QUEUED, '+working +failed'],
    ['an eviction', 'evicted', QUEUED, EVICTED],
    ['queued over a failure', 'queued', QUEUED, FAILED, QUEUED],
    ['a worker takes an older label off', 'failed', QUEUED, '+working +failed -queued -working'],
    ['a person takes an older label off', 'failed', QUEUED, '+working +failed', 'ann: -queued'],
    [
      'a person takes the only label off',
      'cancelled',
      QUEUED,
      claim(1),
      report(1, 'failed'),
      QUEUED,
      claim(2),
      '+failed -queued',
      'ann: -failed',
    ],
    ['a requeue under a leftover flag', 'failed', QUEUED, '+pending', FAILED, HOUR_MS, retry(), '-failed'],
    [
      'a person cancels before their own requeue has ended',
      'cancelled',
      QUEUED,
      requeue('ann'),
      'ann: +pending -queued +queued -queued -pending',
    ],
    ['a label after a finish', 'failed', QUEUED, PICKED_UP, '-working', HOUR_MS, '+failed'],
  ]);
});

describe('when that label is taken off', () => {
  describe('by a person', () => {
    phases([
      ['the queue label', 'cancelled', QUEUED, 'ann: -queued'],
      ['the working label', 'cancelled', QUEUED, PICKED_UP, 'ann: -working'],
      ['the failed label', 'cancelled', QUEUED, FAILED, 'ann: -failed'],
      ['the evicted label', 'cancelled', QUEUED, EVICTED, 'ann: -evicted'],
      ['with the queue label left on', 'cancelled', QUEUED, '+working +failed', 'ann: -failed'],
      ['under our flag', 'cancelled', QUEUED, FAILED, retry(), '+pending', 'ann: -failed'],
      ['while a run has the ticket', 'cancelled', QUEUED, claimedBy(1), 'ann: -working'],
      ['in their own requeue', 'failed', QUEUED, FAILED, requeue('ann'), 'ann: +pending -failed'],
      [
        'after their own has queued it',
        'cancelled',
        QUEUED,
        requeue('ann'),
        'ann: +pending',
        claimedBy(1),
        'ann: +queued -queued',
      ],
      ["in someone else's", 'cancelled', QUEUED, FAILED, requeue('ann'), 'ann: +pending', 'bob: -failed'],
      [
        "in their own, under a sweep's flag",
        'failed',
        QUEUED,
        FAILED,
        requeue('ann'),
        '+pending',
        'ann: -failed',
      ],
    ]);
  });

  describe('under the pending flag', () => {
    phases([
      ['in a retry', 'failed', QUEUED, FAILED, retry(), '+pending -failed'],
      ['in a retry whose record is lost', 'failed', QUEUED, FAILED, '+pending -failed'],
      ['in a retry that goes on an hour later', 'failed', QUEUED, FAILED, '+pending', HOUR_MS, '-failed'],
      ['in a redelivery', 'working', QUEUED, PICKED_UP, redelivery(), '+pending -working'],
      ['once the write is finished', 'queued', QUEUED, FAILED, RETRIED],
      ['which only shows a publish', 'done', QUEUED, PICKED_UP, mark('poller'), '+pending -working'],
      ['which a person then takes off', 'cancelled', QUEUED, PICKED_UP, '+pending -working', 'ann: -pending'],
      [
        'unless that ends their requeue',
        'working',
        '+pending',
        QUEUED,
        PICKED_UP,
        '-working',
        'ann: -pending',
      ],
    ]);
  });

  describe('after a record that announced it', () => {
    const AGAIN = 'ann: -queued +queued';
    phases([
      ['by a claim whose own label failed', 'queued', QUEUED, claim(1), AGAIN, '-queued'],
      ['but not an hour later', 'done', QUEUED, claim(1), AGAIN, HOUR_MS, '-queued'],
      ['and not twice', 'done', QUEUED, claimedBy('poller'), QUEUED, '-working -queued'],
      [
        'nor for the second of two redeliveries',
        'done',
        QUEUED,
        PICKED_UP,
        redelivery(),
        redelivery(),
        sentBack('working'),
        PICKED_UP,
        '-working',
      ],
    ]);
  });

  describe('as the queue label', () => {
    phases([
      ['with the working label on', 'working', QUEUED, '+working', 'ann: -queued +queued', '-queued'],
      ['with it off', 'done', QUEUED, '-queued'],
    ]);
  });

  describe('as the working label, while an Actions run has the ticket', () => {
    const OFF = [QUEUED, claimedBy(1), '-working'];
    const DISPATCHED = [QUEUED, FAILED, retry({ dispatch: true }), sentBack('failed'), dispatch(1)];
    phases([
      ['a run that claimed', 'working', OFF],
      ['a run that was dispatched', 'working', DISPATCHED, PICKED_UP, '-working'],
      [
        'one that was dispatched with no record of a requeue',
        'working',
        QUEUED,
        FAILED,
        dispatch(1),
        sentBack('failed'),
        PICKED_UP,
        '-working',
      ],
      ['then a report of done', 'done', OFF, report(1, 'done')],
      ['then a report of failure', 'failed', OFF, report(1, 'failed'), '+failed'],
      ['then a failure label', 'failed', OFF, HOUR_MS, '+failed'],
      ['then the run succeeds', 'done', OFF, finished(1)],
      ['then another run succeeds', 'working', OFF, finished(2)],
      ['then a run succeeds whose claim is lost', 'done', DISPATCHED, PICKED_UP, '-working', finished(2)],
    ]);
  });

  describe('otherwise', () => {
    phases([
      ['by a worker that only moves labels', 'done', QUEUED, PICKED_UP, '-working'],
      ['by one that left the queue label on', 'done', QUEUED, '+working -working'],
      ['by a run outside Actions', 'done', QUEUED, claimedBy('poller'), '-working'],
      ['by a run of the first release', 'done', QUEUED, claimedBy(1, { release: undefined }), '-working'],
      ['by a trusted account', 'done', QUEUED, PICKED_UP, 'keeper: -working'],
      ['as the failed label', 'done', QUEUED, FAILED, HOUR_MS, '-failed'],
    ]);
  });
});

describe('a report', () => {
  const DONE = [QUEUED, claimedBy(1), report(1, 'done'), '-working'];
  phases([
    ['counts before its label is on', 'failed', QUEUED, claimedBy(1), report(1, 'failed')],
    ['of deferral keeps the working label', 'deferred', QUEUED, claimedBy(1), report(1, 'deferred')],
    ['of failure may follow done', 'failed', DONE, report(2, 'failed'), '+failed'],
    ['of done may follow failure', 'done', QUEUED, failedBy(1), report(1, 'done'), '-failed'],
    [
      'of the run at work counts, whatever it thought',
      'failed',
      QUEUED,
      claimedBy(1),
      report(1, 'failed', { late: true }),
    ],
    ['that came late changes nothing', 'working', QUEUED, claimedBy(2), report(1, 'failed', { late: true })],
  ]);
});

describe('budgets', () => {
  const NOTHING = { retries: 0, failures: 0, evictions: 0, redeliveries: 0 };
  const USED = [FAILED, RETRIED, EVICTED, RETURNED, STALLED];

  test.each([
    ['a failure spends no retry yet', { failures: 1 }, FAILED],
    ['nor does the record of a retry', { failures: 1 }, FAILED, retry(), '+pending -failed'],
    ['its queue label does', { failures: 1, retries: 1 }, FAILED, RETRIED],
    ['also with the record lost', { failures: 1, retries: 1 }, FAILED, sentBack('failed')],
    ["so does a bot's queue label", { failures: 1, retries: 1 }, FAILED, 'other[bot]: +queued'],
    ["and a trusted account's", { failures: 1, retries: 1 }, FAILED, 'keeper: +queued'],
    ['and starting over unasked', { failures: 2, retries: 1 }, FAILED, '+working -failed +failed'],
    ['a report and its label are one failure', { failures: 1 }, failedBy(1)],
    ['an eviction spends no retry', { evictions: 1 }, EVICTED, RETURNED],
    ['nor does a stall', { redeliveries: 2 }, STALLED, STALLED],
    ['a stall counts with its record lost', { redeliveries: 1 }, PICKED_UP, sentBack('working')],
    [
      'or with its claim lost and its flag lowered',
      { redeliveries: 1 },
      PICKED_UP,
      '-working',
      redelivery(),
      '+queued',
    ],
    [
      'a retry stays one, though its failure proves an outage',
      { retries: 1 },
      wentRed(1),
      diagnosis(1, 'outage'),
      RETRIED,
    ],
    [
      'a long run that defers is no quick probe, though a redelivery crossed it',
      { redeliveries: 2 },
      claimedBy(1),
      redelivery({ probe: true }),
      '+pending +queued -pending',
      HOUR_MS,
      report(1, 'deferred'),
      redelivery(),
      sentBack('queued'),
    ],
    ['a failure resets redeliveries', { failures: 1, reset: 1, consumed: 2 }, STALLED, STALLED, FAILED],
    ['so does an eviction', { evictions: 1, reset: 1, consumed: 1 }, STALLED, EVICTED],
    ['the three never mix', { retries: 1, failures: 1, evictions: 1, redeliveries: 1 }, USED],
    ["a person's queue label renews all", {}, USED, FAILED, QUEUED],
    ['so does requeue', {}, USED, FAILED, requeue(BOT), sentBack('failed')],
    ['also if a worker starts meanwhile', {}, USED, requeue(BOT), '+pending', PICKED_UP, '+queued -pending'],
  ])('%s', (_, spent, ...story) => {
    expect(spentBy(historyAfter(QUEUED, story))).toMatchObject({ ...NOTHING, ...spent });
  });

  test('a renewal keeps the history', () => {
    const { attempts } = historyAfter(QUEUED, USED, FAILED, QUEUED);
    expect(attempts.map(({ origin }) => origin).join()).toBe('person,retry,return,redelivery,person');
  });

  test.each([
    ['the second failure', undefined, FAILED, RETRIED, FAILED],
    ['the third failure', 'retries-spent', FAILED, RETRIED, FAILED, RETRIED, FAILED],
    ['the first eviction', undefined, EVICTED],
    ['the second eviction', 'evictions-spent', EVICTED, RETURNED, EVICTED],
    ['a failure that is not retryable', 'not-retryable', failedBy(1, { retryable: false })],
    ['the second stall', undefined, STALLED, PICKED_UP],
    ['the third stall', 'dead-letter', STALLED, STALLED, PICKED_UP],
    ['a third stall, not in a row', undefined, STALLED, STALLED, FAILED, RETRIED, PICKED_UP],
  ])('%s is final for the reason %s', (_, reason, ...story) => {
    const history = historyAfter(QUEUED, story);
    const { end } = history.attempts.at(-1);
    expect(end ? finalFailure(end, history, RULES) : finalStall(history, RULES)).toBe(reason);
  });
});

describe('who holds the ticket', () => {
  test.each([
    ['of two claims at once, the first comment', '1', claim(1), claim(2)],
    ["also with the winner's labels between them", '1', claimedBy(1), claim(2, { unseen: 2 })],
    ['but not one that was deleted', '2', claim(1, { lost: true }), claim(2)],
    ['a claim that found the holder dead', '2', claimedBy(1), claim(2, { replaces: '1' })],
    ['of two such, the first', '2', claimedBy(1), claim(2, { replaces: '1' }), claim(3, { replaces: '1' })],
    ['no claim that missed a change of state', undefined, '+failed', claim(1, { unseen: 1 })],
    [
      "nor one that missed a report's late label",
      undefined,
      claimedBy(1),
      report(1, 'failed'),
      QUEUED,
      '+failed -working',
      claim(2, { unseen: 2 }),
    ],
    ['a claim that missed only a flag', '1', '+pending', claim(1, { unseen: 1 })],
    ['its run, though a person queues it again', '1', claimedBy(1), QUEUED],
    ["its run, though another's report comes late", '2', claimedBy(2), report(1, 'done', { late: true })],
    [
      'a daemon, through the labels of a report that a redelivery crossed',
      'next',
      claimedBy('old'),
      redelivery({ replaces: 'old' }),
      report('old', 'failed'),
      sentBack('working'),
      claimedBy('next'),
      '+failed -working',
    ],
    ['nobody after a report', undefined, failedBy(1)],
    [
      'nobody after a redelivery',
      undefined,
      claimedBy(1),
      redelivery({ replaces: '1' }),
      sentBack('working'),
    ],
    ['a claim that the redelivery had not seen', '1', redelivery(), claimedBy(1), sentBack('working')],
  ])('%s', (_, run, ...story) => {
    expect(historyAfter(QUEUED, story).holder?.run.id).toBe(run);
  });

  test('a failure keeps the base of its claim, though a heartbeat followed a requeue', () => {
    const heartbeat = record('heartbeat')('poller');
    const { attempts } = historyAfter(
      QUEUED,
      claimedBy('poller'),
      '+queued',
      heartbeat,
      report('poller', 'failed'),
    );
    expect(attempts.at(-1).end.bases).toEqual([BASE]);
  });

  test('a claim that lost opens no attempt, and leaves no base', () => {
    const { attempts } = historyAfter(QUEUED, claim(1), claim(2, { base: 'bbbbbbb' }), PICKED_UP, '+failed');
    expect(attempts).toMatchObject([{ run: { id: '1' }, end: { bases: [BASE] } }]);
  });
});

describe('a dead letter', () => {
  const LABELLED = '+needs-you +failed -working';

  test.each([
    ['from its record alone', hold('dead-letter')],
    ['with its labels', hold('dead-letter'), LABELLED],
    ['from its labels alone', LABELLED],
    ['with its labels an hour late', hold('dead-letter'), HOUR_MS, LABELLED],
    ['against a claim that raced it', hold('dead-letter'), claim(1), LABELLED],
  ])('is held and has not failed, %s', (_, ...story) => {
    const history = historyAfter(QUEUED, STALLED, STALLED, PICKED_UP, story);
    expect([phaseOf(history), history.holder]).toEqual(['dead', undefined]);
    expect(history.hold).toBeDefined();
    expect(spentBy(history)).toMatchObject({ failures: 0, retries: 0, redeliveries: 2 });
  });

  test('loses to a claim that its writer had not seen', () => {
    const history = historyAfter(QUEUED, claim(1), hold('dead-letter'));
    expect([phaseOf(history), history.hold, history.holder.run.id]).toEqual(['working', undefined, '1']);
  });
});

describe('a hold', () => {
  test.each([
    ['starts with its record', 'retries-spent', FAILED, hold('retries-spent')],
    ['keeps its reason once flagged', 'retries-spent', HELD],
    ['outlives its record', 'flagged', FAILED, '+needs-you'],
    ['stays when a person takes the flag off', 'retries-spent', HELD, 'ann: -needs-you'],
    ["stays under a bot's queue label", 'retries-spent', HELD, 'other[bot]: +queued'],
    ['ends when a person queues the ticket', undefined, HELD, QUEUED],
    ['ends with requeue', undefined, HELD, requeue(BOT), sentBack('failed')],
    [
      'loses to a queue label that it missed',
      undefined,
      FAILED,
      QUEUED,
      hold('retries-spent', { unseen: 1 }),
    ],
    ['loses to one before its flag', undefined, FAILED, hold('retries-spent'), QUEUED, '+needs-you'],
    ["can be a person's own", 'flagged', FAILED, 'ann: +needs-you'],
    ['which ends with their flag', undefined, FAILED, 'ann: +needs-you -needs-you'],
  ])('%s', (_, reason, ...story) => {
    expect(historyAfter(QUEUED, story).hold?.reason).toBe(reason);
  });

  test("that is a person's own gives no run up", () => {
    expect(phaseOf(historyAfter(QUEUED, claimedBy(1), 'ann: +needs-you'))).toBe('working');
  });
});

describe('a diagnosis', () => {
  const sent = (run, fields) => [redelivery({ replaces: `${run}`, ...fields }), sentBack('failed')];
  const stopped = (run, fields) => [wentRed(run), diagnosis(run, 'outage', fields)];
  const PROBE = [stopped(1), sent(1, { probe: true })];
  const long = [claimedBy(2), 16 * MINUTE_MS, report(2, 'failed', { implied: true, log: '2' }), '+failed'];

  test.each([
    ["of the ticket's own trouble leaves a failure", [1, 0], wentRed(1), diagnosis(1, 'own')],
    ['of an outage undoes it', [0, 0], stopped(1)],
    ['so does one of the set-up', [0, 0], wentRed(1), diagnosis(1, 'setup')],
    ['but not a failure that was stated', [1, 0], failedBy(1, { log: '1' }), diagnosis(1, 'outage')],
    ["nor another run's", [1, 0], wentRed(1), diagnosis(2, 'outage')],
    ['of an outage costs no redelivery', [0, 0], PROBE],
    ['nor does a second', [0, 0], PROBE, stopped(2), sent(2)],
    ['but a long run costs one', [0, 1], PROBE, long, diagnosis(2, 'outage'), sent(2)],
    ['that is lost can only overcount', [1, 0], wentRed(1), sentBack('failed')],
    [
      'of a run that was dropped costs nothing',
      [0, 0],
      dispatch(1),
      diagnosis(1, 'own', { dropped: true }),
      redelivery({ stall: 'dropped' }),
      sentBack('queued'),
    ],
  ])('%s', (_, [failures, redeliveries], ...story) => {
    expect(spentBy(historyAfter(QUEUED, story))).toMatchObject({ failures, redeliveries });
  });

  const found = diagnosis(1, 'own', { headline: 'python: not found', cause: 'no-python' });
  const stated = { log: '1', reason: 'The tests fail.', cause: 'tests' };

  test.each([
    ['fills in what the worker left out', 'python: not found', 'no-python', wentRed(1), found],
    ['keeps what it stated', 'python: not found (The tests fail.)', 'tests', failedBy(1, stated), found],
    ['explains a run that died', 'python: not found', 'no-python', claimedBy(1), found],
  ])('%s', (_, error, cause, ...story) => {
    const history = historyAfter(QUEUED, story);
    expect([lastWords(history).error.text, lastCause(history)]).toEqual([error, cause]);
  });

  test('of an outage does not hide the last real error', () => {
    const outage = stopped(2, { headline: 'Overloaded' });
    const { error, stoppedBy } = lastWords(historyAfter(QUEUED, wentRed(1), found, RETRIED, outage));
    expect([error.text, stoppedBy.text]).toEqual(['python: not found', 'Overloaded']);
  });
});

test('a bot that queues a finished ticket spends no redelivery', () => {
  const again = ['-working', '+queued', PICKED_UP];
  expect(spentBy(historyAfter(QUEUED, PICKED_UP, again, again)).redeliveries).toBe(0);
});

test("a failure label between a claim and its own label is not that run's", () => {
  expect(historyAfter(QUEUED, claim('daemon'), '+failed', PICKED_UP).holder.run.id).toBe('daemon');
});

test('a run keeps its claim when a sweep gives up waiting for its end', () => {
  expect(historyAfter(QUEUED, claimedBy(1), '+failed', diagnosis(1, 'own')).holder.run.id).toBe('1');
});

test('a failure label under our flag does not end a claim', () => {
  expect(historyAfter(QUEUED, claimedBy('daemon'), '+pending +failed').holder.run.id).toBe('daemon');
});
