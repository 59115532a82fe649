import {
  box,
  claimed,
  jobFor,
  pickUp,
  pushAndSweep,
  queued,
  requeues,
  restart,
  tracker,
} from '../support/scenario.js';
import { annotations, faultOnce, reportOn } from '../support/stories.js';

describe("a green job's post step", () => {
  const always = (fault) => () => (box.api.intercept = () => fault);

  test.each([
    ['a 502', always('outage')],
    ['a reply that is cut short', always('cut-short')],
    ['a rate limit', always('rate-limit')],
    ['a long retry-after', always({ retryAfter: 3600 })],
    ['an expired token', (job) => (job.token.expired = true)],
  ])('warns of %s, and the sweep finishes the ticket', async (_, trouble) => {
    const number = queued();
    const job = await claimed(number);
    trouble(job);

    const [post] = await job.finish();
    expect([post.code, job.run.conclusion]).toEqual([0, 'success']);
    expect(annotations(post, 'warning')).not.toEqual([]);

    box.api.intercept = undefined;
    await pushAndSweep();
    expect([tracker.labelsOf(number), requeues(number)]).toEqual([[], 0]);
  });

  test.each([
    ['a read', ({ write }) => !write],
    ['a write', ({ write }) => write],
  ])('waits out a short retry-after on %s', async (_, matches) => {
    const number = queued();
    const job = await claimed(number);
    faultOnce(matches, { retryAfter: 1 });

    const [post] = await job.finish();

    expect([post.code, tracker.labelsOf(number)]).toEqual([0, []]);
  });
});

test.each(['outage', 'lost-reply'])(
  'an unclaimed report is recorded once, whichever of its requests meets one %s',
  async (fault) => {
    const reason = 'The schema has no such column.';
    for (let target = 1, reached = true; reached; target++) {
      await restart();
      const number = queued();
      const job = jobFor(number);
      pickUp(number);
      let seen = 0;
      box.api.intercept = () => (++seen === target ? fault : undefined);

      await job.step({ command: 'report', outcome: 'failed', reason, retryable: false });
      reached = seen >= target;
      box.api.intercept = undefined;
      job.run.log = '';
      job.end(job.status);

      const records = tracker.comments(number).filter(({ body }) => body.includes(reason));
      expect({ target, records: records.length }).toEqual({ target, records: 1 });
      expect(reportOn(await pushAndSweep(), number)).toMatchObject({
        decision: { act: 'hold', reason: 'not-retryable' },
        lastError: reason,
      });
    }
  },
);
