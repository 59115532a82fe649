import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { finishWithResult } from '../support/outages.js';
import { box, claimed, queued, step, tracker } from '../support/scenario.js';

function recordedCosts(number) {
  const [{ body }] = tracker.comments(number);
  return [...body.matchAll(/"costUsd":([^,}]+)/g)].map(([, cost]) => Number(cost));
}

test.each([
  ['0.42', 0.42],
  ['$0.42', 0.42],
  ['.5 USD', 0.5],
  ['1E-05', 0.00001],
  ['0', 0],
])('report records a cost-usd of %s, over the result file', async (typed, cost) => {
  const number = queued();
  const job = await claimed(number);
  writeFileSync(join(job.temp, 'claude-execution-output.json'), '[{"type":"result","total_cost_usd":9}]');
  await step(job, { command: 'report', outcome: 'done', 'cost-usd': typed });
  expect(recordedCosts(number)).toEqual([cost]);
});

test.each(['0,42', '-1', '€3', '$', '1e9'])('a cost-usd of %s is refused', async (typed) => {
  const result = await box.job().step({ command: 'report', ticket: 1, outcome: 'done', 'cost-usd': typed });
  expect(result).toMatchObject({ code: 1, stdout: expect.stringContaining('cost-usd takes'), requests: [] });
});

test("report takes the cost from Claude's result file", async () => {
  const number = queued();
  const job = await claimed(number);
  writeFileSync(join(job.temp, 'claude-execution-output.json'), '[{"type":"result","total_cost_usd":1.5}]');
  await step(job, { command: 'report', outcome: 'failed' });
  expect(recordedCosts(number)).toEqual([1.5]);
});

test.each([
  ['a green job', { total_cost_usd: 0.3 }, [0.3]],
  ['a failure', { total_cost_usd: 0.3, subtype: 'error_max_turns' }, [0.3]],
  ['nothing that is no amount', { total_cost_usd: 'free' }, []],
])('the post step records the cost of %s', async (_, result, costs) => {
  const number = queued();
  await finishWithResult(await claimed(number), result);
  expect(recordedCosts(number)).toEqual(costs);
});
