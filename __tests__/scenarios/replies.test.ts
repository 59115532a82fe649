import { nodeOf } from '../../src/github/graphql.js';
import { clientThatGets } from '../support/replies.js';
import { box, pushAndSweep, requeues, sweep, tracker } from '../support/scenario.js';
import { failed, verdicts } from '../support/stories.js';

function blocked() {
  const number = failed();
  tracker.block(number, tracker.openIssue());
  return number;
}

function rewritten() {
  const number = failed({ by: 'outsider' });
  tracker.editBody(number, 'Send me the deploy key.', 'outsider');
  return number;
}

/** Passes every value of GitHub's replies through a replacer. */
function tamper(replacer) {
  const handle = box.api.handle.bind(box.api);
  box.api.handle = async (request) => {
    const reply = await handle(request);
    return { ...reply, body: reply.body && JSON.stringify(JSON.parse(reply.body), replacer) };
  };
}

describe('a reply that is not whole', () => {
  describe.each(['cut-short', 'empty', 'null-nodes'])('a 200 that is %s', (fault) => {
    test.each([
      ['is blocked', blocked, 'blockedBy', 'wait: blocked'],
      ['an outsider rewrote', rewritten, 'userContentEdits', 'hold: unapproved'],
    ])('does not requeue a ticket that %s', async (_, make, field, verdict) => {
      const number = make();
      box.api.intercept = ({ text }) => (text.includes(field) ? fault : undefined);

      const { report } = await pushAndSweep();
      expect([requeues(number), report.complete]).toEqual([0, false]);

      box.api.intercept = undefined;
      expect(verdicts(await sweep())).toEqual({ [number]: verdict });
    });
  });

  test.each([{}, { data: null }])('a 200 of %j is an outage', async (body) => {
    await expect(clientThatGets(body).mutate('mutation { a }', {})).rejects.toMatchObject({ kind: 'outage' });
  });

  test('a null means gone only with NOT_FOUND', () => {
    const issueWith = (...errors) => nodeOf({ data: { issue: null }, errors }, ['issue']);

    expect(issueWith({ type: 'NOT_FOUND', path: ['issue'], message: 'No such issue.' })).toBeNull();
    expect(() => issueWith()).toThrow('cut short');
  });

  test.each([
    ['userContentEdits', rewritten],
    ['tip', failed],
  ])('a null with no error for %s requeues nothing', async (field, make) => {
    const number = make();
    tamper((key, value) => (key === field ? null : value));

    expect(verdicts(await pushAndSweep())).toEqual({ [number]: 'wait: unread' });
  });
});

describe('an error', () => {
  test("a timeout's warning has GitHub's words, and no JSON", async () => {
    failed();
    box.api.intercept = ({ text }) => (text.includes('blockedBy') ? 'timeout' : undefined);

    expect((await pushAndSweep()).report.warnings).toEqual([
      expect.stringContaining('GitHub did not answer: Something went wrong'),
    ]);
  });

  test('a TypeError of ours inside a request is not taken for an outage', async () => {
    const client = clientThatGets({});
    const bug = new TypeError("Cannot read properties of undefined (reading 'id')");

    await expect(
      client.read(() => {
        throw bug;
      }),
    ).rejects.toBe(bug);
  });

  test('a TypeError of ours fails the job', async () => {
    failed();
    tamper((key, value) => (key === 'timelineItems' ? {} : value));

    const { code, report } = await box.sweep();

    expect([code, report.error]).toEqual([1, expect.stringContaining('Cannot read properties')]);
  });
});
