import { openPull } from '../support/publishing.js';
import { timeOut } from '../support/runs.js';
import {
  actions,
  box,
  claimed,
  clock,
  DAY,
  DISPATCH,
  git,
  HOUR,
  notices,
  pickUp,
  pushAndSweep,
  queued,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';
import { failed, retried, times, verdicts, workBranch } from '../support/stories.js';

describe('slots', () => {
  test.each([
    ['time out', async (number) => timeOut(await claimed(number))],
    ['fall silent', pickUp],
  ])('when eight runs %s at once, redeliveries keep to max-in-flight', async (_, stall) => {
    const numbers = times(8, queued);
    for (const number of numbers) await stall(number);
    clock.advance(7 * HOUR);

    const result = await sweep({ 'max-in-flight': 2 });

    expect(result.report.redelivered).toEqual(numbers.slice(0, 2));
    expect(numbers.slice(2).map((number) => verdicts(result)[number])).toEqual(
      times(6, () => 'wait: no-slot'),
    );
    expect((await sweep({ 'max-in-flight': 2 })).report.redelivered).toEqual([]);
  });

  describe("when the worker's runs share one concurrency group", () => {
    beforeEach(() => void actions.concurrency.set('agent.yml', 'agent'));

    test('a run that the group dropped is sent again, and spends nothing', async () => {
      const [, dropped] = times(3, failed);
      const inputs = { ...DISPATCH, 'max-redeliveries': 0 };
      await pushAndSweep(inputs);

      expect(verdicts(await sweep(inputs))[dropped]).toBe('redeliver: dropped');
    });

    test('all of ten retries run', async () => {
      const numbers = times(10, failed);
      const next = () => actions.dispatched.find(({ status }) => status === 'queued');
      const ran = [];
      git.push();

      for (let round = 0; round < 10 && ran.length < numbers.length; round++) {
        await sweep({ ...DISPATCH, 'max-in-flight': 10 });
        for (let run; (run = next()); ran.push(Number(run.inputs.ticket))) {
          const job = box.job(run);
          await step(job, { command: 'claim' });
          await job.finish();
        }
      }

      expect(ran.sort((a, b) => a - b)).toEqual(numbers);
      expect(numbers.flatMap(notices)).toEqual([]);
    });
  });

  test('a worker that moves no label frees its slot with a new pull request, and has picked the ticket up', async () => {
    const oneSlot = { 'max-in-flight': 1 };
    const [first, second] = times(2, failed);
    await pushAndSweep(oneSlot);
    openPull(first);
    clock.advance(2 * DAY);

    expect(verdicts(await sweep(oneSlot))).toEqual({
      [first]: 'wait: pull-request-open',
      [second]: 'retry: base-moved',
    });
  });

  test('such a worker frees its slot too when that pull request is merged and the ticket stays open', async () => {
    const inputs = { ...workBranch(), 'max-in-flight': 1 };
    const [first, second] = times(2, failed);
    git.push('develop');
    await sweep(inputs);
    git.merge(openPull(first, { base: 'develop' }));
    clock.advance(HOUR);

    expect((await sweep(inputs)).report.requeued).toEqual([second]);
  });

  test("a wait for a slot is as old as that wait, not as the ticket's failure", async () => {
    const numbers = times(7, failed);
    clock.advance(8 * DAY);
    await sweep();

    const result = await pushAndSweep();

    expect(result.report).toMatchObject({ requeued: numbers.slice(0, 5), needsYou: [] });
    expect(numbers.slice(5).map((number) => verdicts(result)[number])).toEqual(
      times(2, () => 'wait: no-slot'),
    );
  });

  test.each([
    ['blocked', (number) => tracker.block(number, tracker.openIssue())],
    ['taken-over', (number) => tracker.openPull({ head: 'by-hand', body: `Closes #${number}` })],
  ])('a ticket that is %s is told so, also when no slot is free', async (gate, close) => {
    const oneSlot = { 'max-in-flight': 1 };
    await retried(oneSlot);
    const number = failed();
    close(number);

    expect(verdicts(await pushAndSweep(oneSlot))[number]).toBe(`wait: ${gate}`);
  });
});
