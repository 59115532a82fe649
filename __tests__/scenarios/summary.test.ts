import { box, clock, git, HOUR, pickUp, pushAndSweep, queued, sweep, tracker } from '../support/scenario.js';
import { annotations, failed, outsideCode, thread, verdicts } from '../support/stories.js';

const headings = ({ summary }) => summary.match(/(?<=^#+ ).*/gm);
const rowOf = ({ summary }, ticket) => summary.split('\n').find((line) => line.includes(`[#${ticket} `));

describe('the summary', () => {
  test('opens with the totals, then NEEDS YOU, requeued, waiting, redelivered and the ledger', async () => {
    const evicted = failed(
      { title: 'Add a cart' },
      { label: 'orion-evicted', error: 'the plan is too large' },
    );
    failed();
    pickUp(queued());
    clock.advance(7 * HOUR);
    git.push();
    failed();
    failed();
    queued();

    const result = await sweep({ 'max-evictions': 1 });
    expect(headings(result)).toEqual([
      'orion-retry: 1 needs you, 1 requeued, 1 restarted, 3 waiting',
      'NEEDS YOU',
      'Requeued',
      'Waiting',
      'Restarted',
    ]);
    expect(rowOf(result, evicted)).toMatch(
      /#1 Add a cart.*\| 🚫 \|.*evicted.*`the plan is too large`.*add `orion` again/,
    );
    expect(result.summary).toMatch(/For the base to move \(2\)[^]*#4 [^]*#5 [^]*Queued \(1\)[^]*#6 /);
    expect(result.summary).toMatch(new RegExp(`Cache: .*saved.* ${result.requests.length} requests`));
    expect(result.outputs).toMatchObject({
      requeued: '[2]',
      redelivered: '[3]',
      'needs-you': '[1]',
      complete: 'true',
    });
  });

  test('leaves empty sections out', async () => {
    expect(headings(await sweep())).toEqual(['orion-retry: no tickets in play']);
  });

  test('stays under 1 MiB, and cuts NEEDS YOU last', async () => {
    const [title, error] = ['界'.repeat(250), '誤'.repeat(500)];
    for (let count = 0; count < 1000; count++) failed({ title }, { error, label: 'orion-evicted' });
    for (let count = 0; count < 50; count++) failed({ title });
    const { summary, report } = await sweep({ 'dry-run': true, 'max-evictions': 1 });
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
    expect(summary).toMatch(/#800 [^]*\d+ more are in the file[^]*### Waiting/);
    expect(summary).not.toContain('#1001 ');
    expect(report.tickets).toHaveLength(1050);
  });
});

describe('what a person must fix in the set-up turns the job red, with a summary', () => {
  test.each([
    ['a bad input', { 'dry-run': 'ture' }, {}, /dry-run takes true or false/],
    ['a refused token', { token: 'ghs_expired' }, {}, /refused the token/],
    ['a missing base branch', { 'base-branch': 'trunk' }, {}, /no branch trunk/],
    ['a missing worker workflow', { 'worker-workflow': 'agnet.yml' }, {}, /worker-workflow.*agnet\.yml/],
    ['a repository out of sight', { repository: 'acme/other' }, {}, /acme\/other/],
    ['no issues: write', {}, { permissions: { issues: 'read', contents: 'read' } }, /issues: write/],
    ['no contents: read', {}, { permissions: { issues: 'write' } }, /contents: read/],
  ])('%s', async (_, inputs, options, error) => {
    const ticket = failed();
    git.push();
    const result = await box.sweep(inputs, options);
    expect([result.code, result.outputs.complete, result.outputs.requeued]).toEqual([1, 'false', '[]']);
    expect(annotations(result, 'error')).toEqual([expect.stringMatching(error)]);
    expect(result.summary).toMatch(error);
    expect(tracker.labelsOf(ticket)).toEqual(['orion-failed']);
  });
});

describe('what GitHub does wrong leaves the job green', () => {
  test.each(['rate-limit', 'secondary-limit', 'outage'])(
    '%s: a warning, a summary and complete: false',
    async (fault) => {
      failed();
      box.api.intercept = () => fault;
      const result = await pushAndSweep();
      expect([result.outputs.complete, headings(result)[0]]).toEqual([
        'false',
        'orion-retry: Incomplete: nothing done',
      ]);
      expect(annotations(result, 'warning')).toEqual([expect.stringMatching(/rate limit|did not answer/)]);
    },
  );

  test("one ticket's trouble does not stop the others", async () => {
    const [troubled, other] = [failed(), failed()];
    box.api.intercept = ({ write }) =>
      void (write && !tracker.issue(troubled).locked && tracker.lock(troubled));
    const result = await pushAndSweep();
    expect([result.report.requeued, verdicts(result)[troubled]]).toEqual([[other], 'list: locked']);
  });
});

test('a hostile title and error stay text in the log, the summary and the comments [bundle]', async () => {
  const hostile = '` | <img src=x> [a](//x) @everyone ##[error]x\n::error::x\n# Heading --> `` #2';
  const ticket = failed({ title: hostile }, { error: hostile });
  const result = await sweep({ 'max-retries': 0 });

  expect(result.commands.map(({ name }) => name).filter((name) => name !== 'debug')).toEqual(['notice']);
  expect(headings(result)).toEqual(['orion-retry: 1 needs you', 'NEEDS YOU']);
  expect(rowOf(result, ticket).split(/(?<!\\)\|/)).toHaveLength(7);
  for (const text of [result.summary, thread(ticket).split('This ticket needs a person')[1]]) {
    expect(text).toContain('everyone');
    expect(outsideCode(text)).not.toMatch(/(?<!\\)(<img|@everyone|\[a\])/);
  }
  expect(verdicts(await sweep())).toEqual({ [ticket]: 'stay-held: retries-spent' });
});
