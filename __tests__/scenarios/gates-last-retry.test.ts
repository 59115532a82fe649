import { CACHES, reasons } from '../support/gates.js';
import { failedWith, finishWithResult, work } from '../support/outages.js';
import { claimed, git, notices, pushAndSweep, queued, sweep } from '../support/scenario.js';

const NO_PROTOC = 'sh: 1: protoc: not found';

describe.each(CACHES)('with the cache $cache', ({ sweep }) => {
  async function onLastRetry(error = NO_PROTOC) {
    const [number] = await failedWith(error);
    git.push(undefined, { message: `Install protoc and left-pad for #${number}, in vain` });
    await sweep();
    await work(number, error);
    git.push();
    expect(reasons(await sweep(), number)).toEqual(['last-retry']);
    return number;
  }

  test.each([
    ['names the missing command', NO_PROTOC, 'ci: install protoc'],
    ['names the missing module', "Error: Cannot find module 'left-pad'", 'Tidy up\n\nAdds Left-Pad.'],
    ['names its package', "Error: Cannot find module 'left-pad'", 'Add left-pad-binary'],
    ['installs a command with an everyday name', 'sh: 1: make: not found', 'Install make'],
    ['mentions the ticket', NO_PROTOC, 'Unblock #1'],
  ])('a commit that %s ends the wait of the last retry', async (_, error, message) => {
    const number = await onLastRetry(error);
    git.push(undefined, { message });
    git.push();

    expect((await sweep()).report.requeued).toEqual([number]);
  });

  test("an everyday word is no sign of a fix, though it is the missing command's name", async () => {
    const number = await onLastRetry('sh: 1: make: not found');
    git.push(undefined, { message: 'Make the cart faster' });

    expect(reasons(await sweep(), number)).toEqual(['last-retry']);
  });

  test.each(['Change the protocol', 'See #12', 'See acme/other#1'])(
    'the commit "%s" is no sign of a fix',
    async (message) => {
      const number = await onLastRetry();
      git.push(undefined, { message });

      expect(reasons(await sweep(), number)).toEqual(['last-retry']);
    },
  );
});

const REFUSAL =
  ' ! [remote rejected] HEAD -> fix (refusing to allow a GitHub App to create or update workflow `.github/workflows/ci.yml` without `workflows` permission)\nerror: failed to push some refs';

test.each([
  ['the log', (number) => work(number, REFUSAL)],
  [
    'the result file',
    async (number) => finishWithResult(await claimed(number), { is_error: true, result: REFUSAL }),
  ],
])('a push that the token may never make, by %s, is held at once with what to fix', async (_, fail) => {
  const number = queued();
  await fail(number);

  expect((await pushAndSweep()).decision(number)).toMatchObject({ act: 'hold', reason: 'not-retryable' });
  expect(notices(number)[0].body).toMatch(/no retry can mend[^]*workflows/);
  expect((await sweep()).report.requeued).toEqual([]);
});
