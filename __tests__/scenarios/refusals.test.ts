import { claimed, box, DISPATCH, git, jobFor, queued, sweep } from '../support/scenario.js';
import { reasons } from '../support/gates.js';
import { annotations, failed } from '../support/stories.js';

const SSO =
  'Resource protected by organization SAML enforcement. You must grant your Personal Access token access to this organization.';
const ALLOW_LIST =
  'Although you appear to have the correct authorization credentials, the organization has an IP allow list enabled, and your IP address is not permitted to access this resource.';

const refuse = (matches, forbidden) => {
  box.api.intercept = (request) => (matches(request) ? { forbidden } : undefined);
};

describe.each([
  ['single sign-on refuses the repository', SSO, () => (box.hub.barred = SSO)],
  ['an IP allow list refuses every request', ALLOW_LIST, () => refuse(() => true, ALLOW_LIST)],
])('when %s', (_, words, bar) => {
  test.each([
    ['a sweep', () => box.sweep()],
    ['a sweep of a list', () => box.sweep({ repository: `acme/shop, ${box.hub.sibling('acme/blog').name}` })],
    ['a claim', () => jobFor(queued()).step({ command: 'claim' })],
  ])("%s fails in GitHub's own words", async (_, run) => {
    bar();

    const result = await run();

    expect([result.code, annotations(result, 'error')]).toEqual([1, [expect.stringContaining(words)]]);
    expect(result.stdout).not.toContain('lacks');
  });
});

test("a refused read of a run is no missing permission: the ticket waits, and the warning is GitHub's", async () => {
  const number = queued();
  (await claimed(number)).end('failure');
  refuse(({ name }) => name.startsWith('GET /actions'), ALLOW_LIST);

  const result = await sweep();

  expect(reasons(result, number)).toEqual(['unread']);
  expect(result.report.warnings).toEqual([expect.stringContaining(ALLOW_LIST)]);
});

test("a refused dispatch fails the sweep in GitHub's own words", async () => {
  failed();
  git.push();
  refuse(({ name }) => name.endsWith('/dispatches'), SSO);

  expect(annotations(await box.sweep(DISPATCH), 'error')).toEqual([expect.stringContaining(SSO)]);
});

test('a blocker behind single sign-on cannot be found, and no permission is blamed', async () => {
  const other = box.hub.sibling('partner/api', { private: false });
  other.barred = SSO;
  const number = failed({ body: `Blocked by partner/api#${other.tracker.openIssue()}` });
  git.push();

  expect((await sweep()).report).toMatchObject({ requeued: [number], warnings: [] });
});
