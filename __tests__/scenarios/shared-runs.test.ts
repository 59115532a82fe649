import { jobLog, stepTimes } from '../../sandbox/github/logs.js';
import { actions, box, clock, MINUTE, queued, step, sweep } from '../support/scenario.js';
import { reportOn, thread } from '../support/stories.js';

const TIMEOUT = 'The job has exceeded the maximum execution time of 30m0s';

/** A job of the run claims a new ticket on this runner. */
async function claimIn(run, runner, name = (number) => `work (${number})`) {
  const number = queued();
  const job = actions.addJob(run, {
    name: name(number),
    runner,
    status: 'in_progress',
    startedAt: clock.now,
  });
  await step(box.job(run, { env: { RUNNER_NAME: runner } }), { command: 'claim', ticket: number });
  clock.advance(MINUTE);
  return { number, job };
}

function end(job, conclusion, traces = {}) {
  Object.assign(job, { status: 'completed', conclusion, completedAt: clock.tick() }, traces);
}

function fail(job, output) {
  const steps = [{ run: 'make', output, exit: 1 }];
  const failed = { name: 'Run make', conclusion: 'failure', ...stepTimes(steps, clock.now)[0] };
  end(job, 'failure', { steps: [failed], log: jobLog(steps, clock.now) });
}

function matrixRun() {
  const run = actions.start({ event: 'workflow_dispatch' });
  Object.assign(run.firstJob, { name: 'plan', status: 'completed', conclusion: 'success' });
  return run;
}

async function sweepAfter(run) {
  actions.end(run, 'failure');
  const result = await sweep();
  return (number) => JSON.stringify(reportOn(result, number)) + thread(number);
}

test.each([
  ['on runners of their own', 'second', 0],
  ['in turn on one runner', 'first', 0],
  ['with a hundred others', 'second', 100],
])('two tickets of a matrix, %s, each get the error of their own job', async (_, runner, others) => {
  const run = matrixRun();
  const failing = await claimIn(run, 'first');
  fail(failing.job, 'sh: 1: protoc: not found');
  for (let index = 0; index < others; index++) actions.addJob(run, { name: `work (other ${index})` });
  const slow = await claimIn(run, runner);
  end(slow.job, 'cancelled', { annotations: [TIMEOUT] });

  const told = await sweepAfter(run);

  expect(told(failing.number)).toContain('protoc');
  expect(told(slow.number)).toContain('maximum execution time');
  expect(told(slow.number)).not.toContain('protoc');
});

test("with no way to tell their jobs apart, neither gets the other's error", async () => {
  const run = matrixRun();
  const [failing, slow] = [await claimIn(run, 'first'), await claimIn(run, 'second')];
  fail(failing.job, 'sh: 1: protoc: not found');
  end(slow.job, 'cancelled', { annotations: [TIMEOUT] });
  failing.job.runner = slow.job.runner = null;

  const told = await sweepAfter(run);

  expect(told(slow.number)).toContain('redeliver');
  expect(told(slow.number)).not.toContain('protoc');
});

test.each([
  ["in a matrix, it does not get a sibling's error", (number) => `work (${number})`, false],
  ['outside a matrix, it gets the error of a later job', () => 'work', true],
])("when a ticket's own job was green %s", async (_, name, isTold) => {
  const run = matrixRun();
  const { number, job } = await claimIn(run, 'first', name);
  end(job, 'success');
  fail(actions.addJob(run, { name: 'other' }), 'sh: 1: protoc: not found');

  const told = await sweepAfter(run);

  expect(told(number).includes('protoc')).toBe(isTold);
});
