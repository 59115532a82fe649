import {
  ACTIONS_BOT,
  box,
  git,
  jobFor,
  pickUp,
  pushAndSweep,
  queued,
  reported,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';
import { annotations, failed, verdicts } from '../support/stories.js';

/** A real record of a failure that no retry can help, and a failed ticket that it would hold. */
async function recordAndTarget() {
  const source = await reported(queued(), { retryable: false });
  const [{ body }] = tracker.comments(source);
  tracker.close(source);
  return { record: body, ticket: queued() };
}

/** Fails the ticket by label, with `comment` played while it is working. */
function failAfter(ticket, comment) {
  pickUp(ticket);
  comment();
  tracker.label(ticket, 'orion-failed', ACTIONS_BOT);
}

describe('a copy of a record', () => {
  test.each(['outsider', 'colleague', 'other-app[bot]', 'github-actions'])(
    'by %s counts for nothing, and the warning names them',
    async (author) => {
      const { record, ticket } = await recordAndTarget();
      failAfter(ticket, () => tracker.comment(ticket, record, author));
      const result = await pushAndSweep();
      expect(verdicts(result)).toEqual({ [ticket]: 'retry: base-moved' });
      expect(annotations(result, 'warning')).toEqual([expect.stringContaining(author)]);
    },
  );

  test('that a trusted account quotes counts for nothing', async () => {
    const { record, ticket } = await recordAndTarget();
    failAfter(ticket, () => {
      for (const lead of ['> ', 'The last run said:\n\n', '```\n'])
        tracker.comment(ticket, lead + record, ACTIONS_BOT);
    });
    expect(verdicts(await pushAndSweep())).toEqual({ [ticket]: 'retry: base-moved' });
  });

  test('of a requeue, by an outsider, renews no budget and releases no hold', async () => {
    const source = failed();
    await step(box.job(), { command: 'requeue', ticket: source });
    const ticket = failed();
    await sweep({ 'max-retries': 0 });
    tracker.comment(ticket, tracker.comments(source)[0].body, 'outsider');
    const result = await pushAndSweep();
    expect([verdicts(result)[ticket], result.writes]).toEqual(['stay-held: retries-spent', []]);
  });
});

test("a worker's own account counts once it is in trusted-actors", async () => {
  const ticket = queued();
  const job = jobFor(ticket);
  const token = box.hub.token('agent-app[bot]').secret;
  await step(job, { command: 'claim', token });
  await step(job, { command: 'report', outcome: 'failed', retryable: false, token });

  const untrusting = await sweep();
  expect(verdicts(untrusting)).toEqual({ [ticket]: 'wait: base-unmoved' });
  expect(annotations(untrusting, 'warning')).toEqual([
    expect.stringMatching(/agent-app\[bot\].*trusted-actors/),
  ]);
  expect(verdicts(await sweep({ 'trusted-actors': 'Agent-App[bot]' }))).toEqual({
    [ticket]: 'hold: not-retryable',
  });
});

test('a record that a person has edited is ignored, and the labels decide', async () => {
  const ticket = await reported(queued());
  const [{ id, body }] = tracker.comments(ticket);
  tracker.editComment(id, body.replaceAll(git.tip(), 'f'.repeat(40)), 'colleague');
  const result = await sweep();
  expect(verdicts(result)).toEqual({ [ticket]: 'wait: base-unmoved' });
  expect(annotations(result, 'warning')).toEqual([expect.stringContaining('colleague')]);
});

test("a damaged record or a newer version's stops no other ticket", async () => {
  const [damaged, newer, plain] = [failed(), failed(), failed()];
  tracker.comment(damaged, '<!-- orion-retry {"version":1,"entr -->', ACTIONS_BOT);
  tracker.comment(newer, '<!-- orion-retry {"version":99} -->', ACTIONS_BOT);
  expect(verdicts(await pushAndSweep())).toEqual({
    [damaged]: 'retry: base-moved',
    [newer]: 'list: newer-record',
    [plain]: 'retry: base-moved',
  });
});
