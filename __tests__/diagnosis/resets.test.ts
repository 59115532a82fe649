import { NOW, ofStep } from '../support/logs.js';

describe('a stated reset', () => {
  test.each([
    ["You've hit your limit · resets 2pm (America/Chicago)", '2026-03-06T20:00Z'],
    ["You've hit your session limit · resets 12:30am (Asia/Kolkata)", '2026-03-06T19:00Z'],
    ["You've hit your limit · resets 9am (UTC)", '2026-03-07T09:00Z'],
    ["You've hit your limit · resets 2:58pm (UTC)", '2026-03-06T14:58Z'],
    ["You've hit your weekly limit · resets Mar 9, 2pm (America/Chicago)", '2026-03-09T19:00Z'],
    ["You've hit your weekly limit · resets Mon 12:00am", '2026-03-09T00:00Z'],
    [`Claude AI usage limit reached|${NOW / 1000 + 3600}`, '2026-03-06T16:00Z'],
    [
      'API Error: 400 You have reached your specified API usage limits. You will regain access on 2026-04-01 at 00:00 UTC.',
      '2026-04-01T00:00Z',
    ],
    ["ERROR: You've hit your usage limit. Try again at Mar 8th, 2026 3:45 PM.", '2026-03-08T15:45Z'],
    ["ERROR: You've hit your usage limit. Try again in 1 day 2 hours 5 minutes.", '2026-03-07T17:05Z'],
    [
      '[API Error: You have exhausted your capacity on this model. Your quota will reset after 2h3m4s.]',
      '2026-03-06T17:03:04Z',
    ],
    ["You've hit your limit · resets 2pm (Nowhere/Town)", undefined],
    ["You've hit your limit · resets Feb 30, 2pm (UTC)", undefined],
    ["ERROR: You've hit your usage limit. Try again in 900 days.", undefined],
  ])('%s', async (output, expected) => {
    const { kind, resetsAt } = await ofStep(output);
    expect([kind, resetsAt]).toEqual(['outage', expected && Date.parse(expected)]);
  });
});
