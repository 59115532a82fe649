import {
  box,
  clock,
  failByLabel,
  git,
  HOUR,
  jobFor,
  notices,
  pickUp,
  pushAndSweep,
  queued,
  reported,
  requeues,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';
import {
  annotations,
  failed,
  forget,
  held,
  reportOn,
  spent,
  verdicts,
  workBranch,
} from '../support/stories.js';

const CAPPED = { requeues: 2, notices: 1, labels: ['orion-failed', 'orion-needs-you'] };
const standing = (ticket) => ({
  requeues: requeues(ticket),
  notices: notices(ticket).length,
  labels: tracker.labelsOf(ticket),
});

/** Plays a worker that always fails against these sweeps, and gives the last one's result. */
async function failThrough(ticket, sweeps) {
  let result;
  for (const next of sweeps) {
    if (tracker.labelsOf(ticket).includes('orion')) failByLabel(ticket);
    result = await next();
  }
  return result;
}

describe('the cap holds', () => {
  const chatter = (ticket) => {
    for (let count = 0; count < 150; count++) tracker.comment(ticket, 'Any news?', 'passer-by');
  };

  test.each([
    ['with the cache evicted', () => box.cache.evict()],
    ['with the cache corrupt', () => (box.cache.condition = 'corrupt')],
    ['with our comments deleted', (ticket) => tracker.deleteComments(ticket)],
    ['with the cache and our comments both gone', forget],
    ['under hundreds of other comments, with no cache', (ticket) => [chatter(ticket), box.cache.evict()]],
  ])('%s before every sweep', async (_, harm) => {
    const ticket = queued();
    const harmed = () => {
      harm(ticket);
      return pushAndSweep();
    };
    await failThrough(ticket, [harmed, harmed, harmed]);
    expect(standing(ticket)).toEqual(CAPPED);

    const after = await harmed();
    expect([after.writes, after.outputs['needs-you']]).toEqual([[], `[${ticket}]`]);
  });

  test('when saves fail and an old ledger keeps being served, and the summary says so', async () => {
    const ticket = failed();
    await sweep();
    box.cache.condition = 'full';
    const last = await failThrough(ticket, Array(5).fill(pushAndSweep));
    expect(standing(ticket)).toEqual(CAPPED);
    expect(last.summary).toMatch(/cache was not saved/i);
  });

  test('with the cache down, which is a warning and no failure [bundle] [slow]', async () => {
    const ticket = await spent();
    box.cache.condition = 'down';
    const result = await pushAndSweep();
    expect(standing(ticket)).toEqual(CAPPED);
    expect(annotations(result, 'warning').join()).toMatch(/cache did not answer/);
  });

  test('with the cache forked by branch', async () => {
    const develop = workBranch();
    const ticket = queued();
    const on = (branch) => () => {
      git.push('develop');
      return sweep(develop, { ref: `refs/heads/${branch}` });
    };
    await failThrough(ticket, ['develop', 'main', 'develop', 'main'].map(on));
    expect(new Set(box.cache.entries.map(({ ref }) => ref)).size).toBe(2);
    expect(standing(ticket)).toEqual(CAPPED);
  });
});

describe('a sweep with nothing to do', () => {
  test('writes nothing and saves nothing, whatever its tickets wait for', async () => {
    await held();
    failed();
    queued();
    pickUp(queued());
    tracker.label(failed(), 'orion-paused');
    // The base of a failure is not saved until the activity log has had time to catch up.
    clock.advance(HOUR);
    await sweep();

    for (const pause of [0, HOUR]) {
      clock.advance(pause);
      const { saves } = box.cache;
      const { writes, report } = await sweep();
      expect([writes, box.cache.saves, report.tickets.length]).toEqual([[], saves, 5]);
    }
  });

  test('creates no label in a repository that has no tickets', async () => {
    tracker.openIssue({ labels: ['bug'] });
    const { writes, outputs } = await sweep();
    expect([writes, outputs.complete]).toEqual([[], 'true']);
  });

  test('costs as few requests for 300 tickets as for one, once the ledger is warm', async () => {
    const warmCost = async () => {
      clock.advance(HOUR);
      await sweep();
      return (await sweep()).requests.length;
    };
    failed();
    const forOne = await warmCost();
    for (let count = 1; count < 300; count++) failed();
    expect(await warmCost()).toBe(forOne);
  });
});

describe('the ledger', () => {
  test('is versioned JSON, saved under a new key each time that it changes [bundle]', async () => {
    failed();
    const { ledger } = await sweep();
    expect(JSON.parse(ledger)).toMatchObject({ version: 2, tickets: [{ number: 1 }] });
    expect((await pushAndSweep()).report.ledger).toEqual({ restored: 'restored', saved: 'saved' });
    expect(new Set(box.cache.entries.map(({ key }) => key)).size).toBe(2);
  });

  test('is one for each base and set of labels', async () => {
    await sweep();
    for (const inputs of [workBranch(), { 'label-prefix': 'agent' }]) {
      expect((await sweep(inputs)).report.ledger.restored).toBe('none found');
    }
    expect((await sweep()).report.ledger.restored).toBe('restored');
  });

  test('supplies a record that the ticket has lost, without its prose', async () => {
    const ticket = await reported(queued(), { reason: 'python: not found', cause: 'python-missing' });
    await sweep();
    tracker.deleteComments(ticket);
    tracker.comment(ticket, 'Tidied up.');
    const result = await pushAndSweep();
    expect(reportOn(result, ticket).spent).toMatchObject({ failures: 1, retries: 1 });
    expect([JSON.stringify(result.report), result.summary, result.ledger].join()).not.toContain('python');
  });

  test.each([
    ['a report', (ticket, reason) => reported(ticket, { reason, cause: reason })],
    ['a comment beside the label', (ticket, error) => failByLabel(ticket, { error })],
  ])("drops an earlier attempt's words once %s is deleted", async (_, fail) => {
    const holdsThem = ({ ledger }) => ledger.includes('zebulon');
    const ticket = await fail(queued(), 'zebulon');
    await pushAndSweep();
    await fail(ticket, 'other');
    clock.advance(HOUR);
    expect(holdsThem(await sweep())).toBe(true);

    tracker.deleteComment(tracker.comments(ticket).find(({ body }) => body.includes('zebulon')).id);
    clock.advance(20 * HOUR);
    expect(holdsThem(await sweep())).toBe(false);
    const status = await box.job().step({ command: 'status', ticket });
    await pushAndSweep();
    const { outputs } = await step(jobFor(ticket), { command: 'claim' });
    for (const shown of [status.summary, outputs.context]) {
      expect(shown).toContain('other');
      expect(shown).not.toContain('zebulon');
    }
  });

  test('never justifies a write: a ticket closed since the listing is read afresh', async () => {
    const ticket = failed();
    await sweep();
    clock.advance(HOUR);
    box.hub.lagMs = 90_000;
    git.push();
    tracker.close(ticket);
    expect((await sweep()).writes).toEqual([]);
  });

  test('is not saved by a run that may only read the cache, which works all the same [bundle]', async () => {
    const ticket = failed();
    const result = await pushAndSweep({}, { event: 'issues' });
    expect([result.report.requeued, box.cache.entries]).toEqual([[ticket], []]);
    expect(result.summary).toMatch(/not saved/);
  });

  test('lets go of a ticket that was deleted or transferred', async () => {
    const [gone, other] = [failed(), failed()];
    await sweep();
    tracker.remove(gone);
    const result = await pushAndSweep();
    expect([verdicts(result), result.outputs.complete]).toEqual([{ [other]: 'retry: base-moved' }, 'true']);
  });
});
