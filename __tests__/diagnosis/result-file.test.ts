import { diagnoseResult } from '../../src/diagnosis/result.js';
import { NOW, OVERLOAD } from '../support/logs.js';

describe("claude-code-action's result file", () => {
  const answer = (error?, text = 'Something happened', more = {}) => ({
    type: 'assistant',
    error,
    parent_tool_use_id: null,
    message: { content: [{ type: 'text', text }] },
    ...more,
  });
  const result = (more?) => ({
    type: 'result',
    subtype: 'success',
    is_error: true,
    result: 'Something happened',
    api_error_status: null,
    ...more,
  });
  const limit = (status) => ({
    type: 'rate_limit_event',
    rate_limit_info: { status, resetsAt: NOW / 1000 + 600 },
  });
  const read = (...messages) => diagnoseResult(JSON.stringify(messages), NOW, ['gateway is draining']);

  test.each([
    ['overloaded', 529, 'outage', 'claude:overloaded'],
    ['rate_limit', 429, 'outage', 'claude:limit'],
    ['server_error', 503, 'outage', 'claude:unavailable'],
    ['billing_error', 402, 'setup', 'claude:credit'],
    ['authentication_failed', 401, 'setup', 'claude:key'],
    ['oauth_org_not_allowed', 401, 'setup', 'claude:key'],
    ['invalid_request', 400, 'own', undefined],
  ])('tells %s and status %i as %s', (error, status, kind, cause) => {
    for (const [diagnosis, code] of [
      [read(answer(error), result()), error],
      [read(result({ api_error_status: status })), `Status: ${status}`],
      [read(answer(error)), error],
    ]) {
      const headline = `Something happened (${code})`;
      expect([diagnosis.kind, diagnosis.cause, diagnosis.headline]).toEqual([kind, cause, headline]);
    }
  });

  test("is read by the program's messages and the user's too", () => {
    expect(read(result({ result: 'Credit balance is too low', api_error_status: 400 })).cause).toBe(
      'claude:credit',
    );
    expect(read(result({ result: 'API Error: 418 Gateway is draining' })).cause).toBe(
      'outage:gateway-is-draining',
    );
  });

  test('is judged by all of its errors', () => {
    const errors = ['The session ended early.', 'Error: 529 Overloaded'];
    expect(read({ type: 'result', subtype: 'error_during_execution', errors }).cause).toBe(
      'claude:overloaded',
    );
  });

  test("is read though its words hold Unicode's line separator", () => {
    expect(read(result({ result: 'Server\u2028busy', api_error_status: 529 })).cause).toBe(
      'claude:overloaded',
    );
  });

  test('gives the reset of a limit only once it is reached', () => {
    expect(read(limit('rejected'), answer('rate_limit'), result()).resetsAt).toBe(NOW + 600_000);
    expect(read(limit('allowed_warning'), answer('rate_limit'), result()).resetsAt).toBeUndefined();
    expect(read(result({ result: "You've hit your limit · resets 4pm (UTC)" })).resetsAt).toBe(
      NOW + 3_600_000,
    );
  });

  test('does not count an error that the agent got over', () => {
    expect(
      read(answer('overloaded'), answer(), result({ is_error: false, result: OVERLOAD })),
    ).toBeUndefined();
    expect(read(answer('overloaded'), answer(), result()).kind).toBe('own');
    expect(read(answer(), answer('overloaded', 'x', { parent_tool_use_id: 'tool' }), result()).kind).toBe(
      'own',
    );
  });

  test.each(['error_max_turns', 'error_max_budget_usd', 'error_max_structured_output_retries'])(
    "takes %s for the ticket's own",
    (subtype) => {
      expect(read(answer('overloaded'), { type: 'result', subtype, is_error: false })).toEqual({
        kind: 'own',
        headline: expect.stringMatching(/^Claude /),
        excerpt: expect.any(String),
      });
    },
  );

  test('cuts free text between words, and takes no cause from it', () => {
    const diagnosis = read(
      result({ result: `Error: Cannot find module 'x' ${'internationalised '.repeat(400)}` }),
    );
    expect(diagnosis).toEqual({
      kind: 'own',
      headline: expect.stringMatching(/^.{250,297}ised …$/),
      excerpt: expect.stringMatching(/ised …$/),
    });
  });

  test('tells of an error that has no words', () => {
    expect(read(result({ result: '' }))).toMatchObject({
      kind: 'own',
      headline: 'Claude ended with an error.',
    });
  });

  test.each(['', '{', '{}', 'null', '[]', '[1, null, {"type": 3}]'])('says nothing of %j', (json) => {
    expect(diagnoseResult(json, NOW, [])).toBeUndefined();
  });
});
