import { pushChecked, reasons } from '../support/gates.js';
import { actions, box, clock, git, MINUTE, sweep } from '../support/scenario.js';
import { failed } from '../support/stories.js';

const isForChecks = ({ text }) => text.includes('checkSuites(');
const commitsAskedFor = ({ text }) => Number(/history\(first: (\d+)/.exec(text)?.[1]);

function otherRuns(count, apartMs = 0) {
  for (let index = 0; index < count; index++) {
    clock.advance(apartMs);
    actions.end(actions.start({ event: 'schedule', workflow: 'poll.yml' }), 'success');
  }
}

test.each([
  ['times out', 'timeout'],
  ['comes back with holes', { breaks: (_, { field }) => field === 'checkSuites' }],
])("a query for the base's checks that %s is halved, and reads as far back", async (_, fault) => {
  const number = failed();
  git.check(pushChecked('SUCCESS'), 'FAILURE', { name: 'Docs', path: '.github/workflows/docs.yml' });
  for (let count = 0; count < 7; count++) pushChecked('SUCCESS');
  box.api.intercept = (request) => (commitsAskedFor(request) > 5 ? fault : undefined);

  const result = await sweep();

  expect([reasons(result, number), result.report.warnings]).toEqual([['red-base'], []]);
  expect(result.requests.filter(isForChecks).map(commitsAskedFor)).toEqual([20, 10, 5, 5]);
});

test('checks that cannot be read for even one commit leave the ticket unread', async () => {
  const number = failed();
  git.push();
  box.api.intercept = (request) => (isForChecks(request) ? 'timeout' : undefined);

  expect(reasons(await sweep(), number)).toEqual(['unread']);
});

test('a red check is seen behind more suites than a page holds', async () => {
  const number = failed();
  const tip = pushChecked('SUCCESS');
  otherRuns(210);
  git.check(tip, 'FAILURE', { name: 'Lint' });

  expect(reasons(await sweep(), number)).toEqual(['red-base']);
});

test("days of a schedule's suites are read only for a check that base-checks names", async () => {
  const number = failed();
  const tip = pushChecked('SUCCESS');
  otherRuns(120, 5 * MINUTE);
  git.check(tip, 'FAILURE', { name: 'Nightly', event: 'schedule' });
  expect(reasons(await sweep({ 'base-checks': 'Nightly' }), number)).toEqual(['red-base']);

  const result = await sweep();

  expect([reasons(result, number), result.requests.filter(isForChecks).length]).toEqual([['base-moved'], 1]);
});
