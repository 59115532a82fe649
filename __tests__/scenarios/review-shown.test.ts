import { failedWith, OVERLOADED } from '../support/outages.js';
import { program } from '../support/program.js';
import {
  baseConflicts,
  ciGreen,
  ciRed,
  ciRunning,
  published,
  pulls,
  republished,
  rerunEnds,
} from '../support/pulls.js';
import { box, clock, git, HOUR, MINUTE, sweep } from '../support/scenario.js';
import { outsideCode, thread } from '../support/stories.js';
import { jobReport } from '../../src/report/report.js';
import { summaryOf } from '../../src/report/summary.js';

const BUG = 'TypeError: total is not a function';
const status = async (...args) => (await program(['status', ...args])).stdout;
const rowOf = ({ summary }, ticket) => summary.split('\n').find((line) => line.includes(`[#${ticket} `));
/** The heading or subheading that a ticket stands under. */
const topicOf = ({ summary }, ticket) =>
  summary
    .split(`[#${ticket} `)[0]
    .match(/(?<=^\*\*|^### )[^(\n]+/gm)
    .at(-1)
    .trim();

async function redTwice(log) {
  const work = await published();
  ciRed(work.pull, log);
  await sweep();
  rerunEnds(work.pull, log);
  await sweep();
  return work;
}

test('"In review" tells the ready from the running, the re-run and the unchecked', async () => {
  const [ready, running, flaky, bare] = [
    await published(),
    await published(),
    await published(),
    await published(),
  ];
  ciGreen(ready.pull);
  git.status(pulls().head(ready.pull), 'lint', 'ERROR');
  ciRunning(running.pull);
  ciRed(flaky.pull, BUG);

  const result = await sweep();

  expect(result.summary).toMatch(/^## orion-retry: 4 in review\n\n### In review/);
  expect([ready, running, flaky, bare].map(({ number }) => topicOf(result, number))).toEqual([
    'Ready for a reviewer',
    'Waiting for CI',
    'Being re-run',
    'Open, with no result from CI',
  ]);
  expect(rowOf(result, ready.number)).toContain('`lint` is red');
  expect(rowOf(result, flaky.number)).toContain(BUG);
  rerunEnds(flaky.pull);
  expect(await status()).toMatch(/In review: ready for a reviewer[^]*"test" passed only on its re-run/);
  pulls().merge(flaky.pull);
  expect((await sweep()).summary).toContain('1 ticket merged');
  expect(await status(flaky.number)).toMatch(/"test" passed only on its re-run[^]*was merged/);
});

test('a stuck one needs you, with the check, its error, a link and what to do', async () => {
  const [own, other] = [await published(), await published()];
  for (const { pull } of [own, other]) pulls().approve(pull);
  pulls().required.add('test');
  const run = ciRed(own.pull, BUG);
  git.status(pulls().head(other.pull), 'test', 'FAILURE', {
    description: '<b>3 failed',
    url: 'https://ci.example.com/7',
  });

  const result = await sweep();

  const page = `/actions/runs/${run.id}/job/${run.firstJob.id}`;
  const told = new RegExp(`test. is red[^]*approved it[^]*${BUG}[^]*${page}[^]*Fix or re-run`);
  expect([topicOf(result, own.number), rowOf(result, own.number), await status()]).toEqual([
    'NEEDS YOU',
    expect.stringMatching(told),
    expect.stringMatching(told),
  ]);
  expect(rowOf(result, other.number)).toContain('(https://ci.example.com/7)');
  expect(outsideCode(result.summary)).not.toContain('<b>');
});

test('a dry run and status show a re-run, a failure and a settling that are still to come', async () => {
  const mended = await redTwice(BUG);
  const [red, conflicting] = [await published(), await published()];
  ciGreen(mended.pull);
  ciRed(red.pull);
  baseConflicts(conflicting.pull);
  const topics = ['To go back to review', 'To be re-run', 'To be counted as failed'];

  const result = await sweep({ 'dry-run': true });

  expect([mended, red, conflicting].map(({ number }) => topicOf(result, number))).toEqual(topics);
  expect((await status()).match(/(?<=^In review: ).*/gm)).toEqual(topics.map((topic) => topic.toLowerCase()));
  expect(await status(red.number)).toContain('The next sweep re-runs the failed jobs.');
});

test('a re-run that GitHub did not take is left for the next sweep', async () => {
  const { number, pull } = await published();
  ciRed(pull);
  box.api.intercept = ({ name }) => (name.includes('rerun') ? 'outage' : undefined);

  expect(topicOf(await sweep(), number)).toBe('Left for the next sweep');
});

test('a red one is followed from its wait for the base, through a retry with no agent, to its merge', async () => {
  const work = await redTwice('sh: 1: protoc: not found');
  const { number, pull } = work;
  clock.advance(2 * HOUR);
  expect(rowOf(await sweep(), number)).toMatch(
    /`test` is red on pull request \[#2\].*base has not moved.*protoc.*Mend the pull/,
  );
  git.push(undefined, { message: 'ci: install protoc' });
  expect(rowOf(await sweep(), number)).toMatch(/no agent is needed.*The work is in \[#2\]/);
  expect(thread(number)).toContain('no agent is needed');
  clock.advance(MINUTE);
  await republished(work);
  ciRed(pull);
  await sweep();
  rerunEnds(pull);
  pulls().merge(pull);
  await sweep();

  expect(await status(number)).toMatch(
    /"test" passed only on its re-run[^]*1\. .*\n.*#2, which failed the check "test".\n.*protoc[^]*2\. .*a retry with no agent.*\n.*#2\.[^]*UTC: pull request #2 was merged/,
  );
});

test('incidents with one cause are shown as one', async () => {
  await failedWith(OVERLOADED);
  const { report } = await sweep();
  const copy = (repository, cause) => ({ ...report, repository, incident: { ...report.incident, cause } });

  const summary = summaryOf(
    jobReport({ repositories: [copy('a/x', 'one'), copy('a/y', 'two'), copy('a/z', 'one')] }),
  );

  expect(summary.match(/\[!WARNING\]/g)).toHaveLength(2);
  expect(summary).toMatch(/2 tickets.*a\/x#1.*a\/z#1/);
});
