import { ticketInputOf } from '../../src/doctor/dispatch.js';
import { inheritedSettings } from '../../src/doctor/inheritance.js';
import {
  agent,
  CONDITION,
  file,
  findings,
  flags,
  job,
  jobIf,
  NO_BOTS,
  ON_LABEL,
  setupWith,
  sweepWith,
  PROMPT,
} from '../support/setups.js';

test("the repository is read with the sweep's settings, and a flag wins", () => {
  const setup = setupWith(
    sweepWith('label-prefix: bot'),
    sweepWith('base-branch: develop'),
    flags({ 'base-branch': 'next' }),
  );
  expect(
    inheritedSettings(['label-prefix', 'base-branch', 'worker-workflow'], setup)[0].options,
  ).toMatchObject({
    command: 'doctor',
    token: 'token',
    'base-branch': 'next',
    'worker-workflow': 'agent.yml',
    labels: { queued: 'bot' },
  });
});

test.each([
  '',
  'just text',
  '- a list',
  'on: *nowhere',
  'on: issues\njobs: 3',
  'on: issues\njobs: &all { a: { steps: [*all, null, { uses: [], with: 1, if: {} }] } }',
  'on: issues\njobs: { a: { needs: b, steps: [{ run: x }] }, b: { needs: a } }',
])('a worker of the wrong shape is a failure, not a crash: %j', (text) => {
  expect(findings(file('agent.yml', text))[0].level).toBe('fail');
});

test.each([
  ['on: { workflow_dispatch: { inputs: { issue: {}, ticket: } } }', 'ticket'],
  ['on: { workflow_call: &both { inputs: { issue_number: {} } }, workflow_dispatch: *both }', 'issue_number'],
  ['on: { workflow_call: { inputs: { ticket: {} } }, workflow_dispatch: }', undefined],
  ['on: workflow_dispatch', undefined],
  ['on: [', 'ticket'],
  ['name: a\nname: b\non: { workflow_dispatch: { inputs: { issue: {} } } }', 'issue'],
  ['', undefined],
])('the ticket input of %j is %s', (text, name) => {
  expect(ticketInputOf(text)).toBe(name);
});

test('an alias stands for the last anchor of its name before it', () => {
  const gate = (name, condition) =>
    job(`${name}: { if: &go "${condition}", runs-on: any, steps: [{ run: x }] }`);
  const checks = (...gates) => findings(jobIf('*go'), ...gates).map(({ check }) => check);

  expect(checks(gate('second', CONDITION), gate('first', ON_LABEL))).toEqual([]);
  expect(checks(gate('second', ON_LABEL), gate('first', CONDITION))).toEqual(['skipped']);
});

test('a fault in steps that 100 jobs share through an alias is named once', () => {
  const jobs = Array.from({ length: 100 }, (_, index) => `  copy${index}: *work\n`);
  const shared = [agent('  work:\n', '  work: &work\n'), agent(`${PROMPT}\n`, `${PROMPT}\n${jobs.join('')}`)];

  expect(findings(shared, NO_BOTS)).toMatchObject([{ check: 'bot-refused' }]);
});
