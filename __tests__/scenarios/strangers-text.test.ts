import { table } from '../../sandbox/bench/hostile-texts.js';
import { box, failByLabel, git, pushAndSweep, queued, sweep, tracker } from '../support/scenario.js';

const WIDE_TABLE = table(3000, 6000);

test.each([
  ["a stranger's pull request", { by: 'outsider', fork: true }],
  ['a pull request that has to be read', {}],
])('a table of 3,000 columns in %s does not stop a sweep [bundle]', async (_, pull) => {
  const number = failByLabel(queued({ body: `See #99\n\n${WIDE_TABLE}` }));
  tracker.openPull({ head: 'other', body: `No fix for #${number}\n\n${WIDE_TABLE}`, ...pull });
  box.nodeFlags = [...box.nodeFlags, '--max-old-space-size=150'];

  expect((await pushAndSweep()).decision(number)).toMatchObject({ act: 'retry' });
});

test.each([
  ['the base', 'develop', 'taken-over'],
  ['another branch', 'release', 'base-moved'],
])("the text of a fork's open pull request into %s: %s gives %s", async (_, base, reason) => {
  for (const branch of ['develop', 'release']) git.push(branch);
  const number = failByLabel(queued());
  await sweep({ 'base-branch': 'develop' });
  tracker.openPull({ head: 'other', base, fork: true, body: `Fixes #${number}` });
  git.push('develop');

  expect((await sweep({ 'base-branch': 'develop' })).decision(number)).toMatchObject({ reason });
});
