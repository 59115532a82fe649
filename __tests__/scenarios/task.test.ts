import { work } from '../support/outages.js';
import { published, pulls } from '../support/pulls.js';
import { box, clock, HOUR, jobFor, queued, step, tracker } from '../support/scenario.js';

describe('the task', () => {
  const taskOf = async (issue) => (await step(jobFor(queued(issue)), { command: 'claim' })).outputs.task;

  test("is the issue's title and text, as they were written", async () => {
    const body = 'Steps:\n\n```js\n\tif (a < b) std::cout("$HOME");\n```';
    expect(await taskOf({ title: 'Add a cart', body: body.replaceAll('\n', '\r\n') })).toBe(
      `# Add a cart\n\n${body}`,
    );
  });

  test('holds no secret, and nothing that a runner would obey when it is printed', async () => {
    const key = `ghp_${'a1B2c3'.repeat(6)}`;
    const task = await taskOf({
      title: '##[error]x',
      body: `a\r::add-mask::x\n \0 ::error title=a::b\n#\0#[group]\n${key}`,
    });
    const printed = await box.job().execute(['printenv', 'TASK'], { TASK: task });
    expect(printed.result).toMatchObject({ code: 0, commands: [] });
    expect(task).not.toContain(key);
  });

  test('fits in a variable, however long the issue', async () => {
    const task = await taskOf({ body: '漢 字字字'.repeat(13_000) });
    expect(Buffer.byteLength(task)).toBeLessThan(128_000);
    expect(task).toMatch(/\n\[The rest of the issue is left out\.]$/);
  });
});

describe("a reviewer's words reach the next run", () => {
  async function taskAfterQueueing(number) {
    tracker.label(number, 'orion');
    return (await step(jobFor(number), { command: 'claim' })).outputs.task;
  }

  test('though a run that failed has had them', async () => {
    const { number, pull } = await published();
    pulls().requestChanges(pull, 'maintainer', 'Rename it to parse.');
    clock.advance(HOUR);
    tracker.label(number, 'orion');
    await work(number, 'Error: the install failed');

    expect(await taskAfterQueueing(number)).toContain('Rename it to parse.');
  });

  test('from a pull request that they closed', async () => {
    const { number, pull } = await published();
    tracker.comment(pull, 'Use a queue.');
    tracker.close(pull);

    expect(await taskAfterQueueing(number)).toContain('Use a queue.');
  });
});
