import { parseOptions } from '../../src/options/options.js';
import { entry, STALLS } from '../../src/policy/history/record.js';
import { commentText } from '../../src/report/comments.js';
import { actLine } from '../../src/report/log.js';
import { plainVoice, todo, why, WORDING } from '../../src/report/reasons.js';
import { topicOf } from '../../src/report/sections.js';
import { failedWith, NO_CREDIT, OVERLOADED, work } from '../support/outages.js';
import { program } from '../support/program.js';
import { ciRed, published } from '../support/pulls.js';
import {
  actions,
  box,
  claimed,
  clock,
  HOUR,
  jobFor,
  notices,
  queued,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';
import { reportOn } from '../support/stories.js';

const JARGON = /canar|probe|slot|dead.letter|redeliver|ledger|undefined/i;
const { labels } = parseOptions({ token: 't', repository: 'acme/shop' }, {});
const status = async (...args) => (await program(['status', ...args])).stdout;
const comments = (number) =>
  tracker
    .comments(number)
    .map(({ body }) => body.replace(/<!--.*?-->/s, ''))
    .join('\n');

test('no reason is worded in jargon', () => {
  const voice = plainVoice(labels);
  const details = {
    about: 'stopped',
    refs: ['#2'],
    until: 1,
    check: 'test',
    pull: 2,
    probe: true,
    agentless: true,
  };
  const texts = Object.entries(WORDING).flatMap(([reason, { next }]) =>
    [{ reason }, { reason, ...details }].flatMap((decision) => [
      why(decision, voice),
      todo(decision, voice) ?? '',
      next ?? '',
      topicOf(decision, false),
      actLine({ ticket: 1, decision: { act: 'redeliver', ...decision }, status: 'done' }, labels),
    ]),
  );

  expect(texts.filter((text) => JARGON.test(text))).toEqual([]);
});

test('no kind of entry is worded in jargon, and each line of a comment is dated', () => {
  const fields = {
    ...{
      at: 0,
      endedAt: 0,
      base: 'abc1234',
      bases: ['abc1234'],
      branch: 'b',
      archive: 'refs/a',
      work: 'kept',
    },
    ...{ outcome: 'failed', trouble: 'outage', run: '1', pull: 2, count: 1, limit: 2, probe: true },
    headline: 'down',
  };
  const entries = entry.options.flatMap(
    ({
      shape: {
        kind: { value: kind },
      },
    }) =>
      STALLS.map((stall) => ({
        ...fields,
        kind,
        stall,
        about: stall,
        reason: kind === 'hold' ? 'dead-letter' : 'x',
      })),
  );
  const textOf = (one) => commentText({ writer: 'sweep', entries: [one] }, { labels, url: '' });
  const undated = entries.filter((one) => !textOf(one).includes('\n- 1970-01-01 00:00 UTC: '));

  expect(entries.map(textOf).filter((text) => JARGON.test(text))).toEqual([]);
  // These two are comments of their own, which are never edited.
  expect(new Set(undated.map(({ kind }) => kind))).toEqual(new Set(['incident', 'hold']));
});

test('a stopped ticket says what stopped it and when it goes again, and its restart is not counted', async () => {
  const [first, second] = await failedWith(OVERLOADED, 2);
  const waiting = await sweep();
  const table = await status();
  for (const text of [waiting.summary, table])
    expect(text).toMatch(
      /one ticket is tried at a time[^]*the ninth time[^]*stopped its run; it goes again at .* UTC[^]*529/,
    );
  clock.advance(HOUR);
  const trying = await sweep();
  await work(first);
  const after = await sweep();

  expect(comments(first)).toMatch(/Queued again: .* No retry is spent\. This run shows whether/);
  const pages = [waiting, trying, after].flatMap(({ summary, commands }) => [
    summary,
    ...commands.filter(({ name }) => name !== 'debug').map(({ message }) => message ?? ''),
  ]);
  expect([...pages, table, await status(second), comments(first)].join()).not.toMatch(JARGON);
});

test('a timeout is called a timeout', async () => {
  const number = queued();
  actions.cancel((await claimed(number)).run);

  const { summary } = await sweep({ 'max-redeliveries': 0 });

  for (const text of [summary, notices(number)[0].body])
    expect(text).toMatch(/its run timed out[^]*timeout-minutes/i);
});

test("a worker's reason and the error in its log are both shown", async () => {
  const { number, pull } = await published();
  const run = ciRed(pull, 'TypeError: total is not a function');
  const reason = 'CI failed: https://ci.test/12';
  const job = box.job({}, { event: 'workflow_run', payload: { workflow_run: { id: run.id } } });
  await step(job, { command: 'report', outcome: 'failed', 'pull-request': pull, reason });

  expect(reportOn(await sweep(), number).lastError).toBe(`TypeError: total is not a function (${reason})`);
});

test('a ticket that was put off at its first claim waits for its blockers, and is not restarted', async () => {
  const blocker = tracker.openIssue();
  const number = queued({ body: `Depends on #${blocker}` });
  const job = jobFor(number);
  await job.step({ command: 'claim' });
  await job.finish();
  expect((await sweep()).summary).toMatch(/1 waiting[^]*It waits for \[#1\].* to land\. \|\n/);
  tracker.close(blocker);

  expect((await sweep()).summary).toMatch(/: 1 requeued\n[^]*its blockers, and they have landed/);
  expect(await status(number)).toContain('Not started: it had to wait for #1.');
});

test("a fault in the set-up has one time for the next try, and its fix in the ticket's own row", async () => {
  const [number] = await failedWith(NO_CREDIT);
  const { summary } = await sweep();

  const times = [...summary.matchAll(/(?:the next|goes again) at (.{20})/g)].map(([, time]) => time);
  expect(times).toEqual([times[0], times[0]]);
  expect(summary.split('\n').find((line) => line.includes(`[#${number} `))).toMatch(
    /A fault in the set-up .* stopped its run.*Add credit to the model provider's account/,
  );
});
