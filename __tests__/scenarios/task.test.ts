import { box, jobFor, queued, step } from '../support/scenario.js';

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
