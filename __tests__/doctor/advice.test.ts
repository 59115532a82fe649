import {
  agent,
  CONDITION,
  findings,
  GATE,
  jobIf,
  jobWith,
  ON_LABEL,
  prompt,
  setupWith,
} from '../support/setups.js';

test('a finding has the line to change, and failures come first', () => {
  const edits = [
    GATE,
    jobWith('needs: gate'),
    prompt('|\n            Fix\n            ${{ github.event.issue.title }}'),
  ];
  const lines = setupWith(...edits).workflows['agent.yml'].split('\n');
  const shown = findings(...edits).map(({ check, file, line }) => [check, file, lines[line - 1].trim()]);
  expect(shown).toEqual([
    ['skipped', '.github/workflows/agent.yml', expect.stringMatching(/^gate:/)],
    ['event-issue', '.github/workflows/agent.yml', '${{ github.event.issue.title }}'],
  ]);
});

test('an unchecked finding names what it could not know', () => {
  expect(findings(jobIf(`vars.AGENT_ON && (${CONDITION})`))).toMatchObject([
    { level: 'unchecked', message: expect.stringContaining('vars.AGENT_ON') },
  ]);
});

describe('the advice on a condition that skips a retry', () => {
  const WIDENED = `(github.event_name == 'workflow_dispatch' || ${ON_LABEL})`;
  const quoted = (condition) => jobIf(JSON.stringify(condition));
  const skipOf = (condition) => findings(quoted(condition)).find(({ check }) => check === 'skipped');

  test.each([
    ['a kill switch', `vars.AGENT_ON == 'true' && ${ON_LABEL}`],
    ['a guard', `${ON_LABEL} && github.repository_owner == 'acme'`],
    ['a label that forbids', `${ON_LABEL} && !contains(github.event.issue.labels.*.name, 'wip')`],
    ['another way in', `\${{ github.event.comment.body == '/go' || (${ON_LABEL} && vars.ON) }}`],
  ])('widens only the label test beside %s', (_, condition) => {
    expect(skipOf(condition).fix).toBe(`Make it: ${condition.replace(ON_LABEL, WIDENED)}`);
  });

  test.each([
    ON_LABEL,
    "github.event.action == 'labeled' && github.event.label.name == (github.head_ref || 'orion')",
    "'orion' == github.event.label.name",
    "contains(github.event.issue.labels.*.name, 'orion')",
    `contains(fromJSON('["orion", "agent"]'), github.event.label.name)`,
    `github.event_name == 'issues' &&\n  github.event.action == 'labeled' && ${ON_LABEL}`,
    `${WIDENED} && github.event.action == 'labeled'`,
  ])('mends %j', (condition) => {
    expect(skipOf(skipOf(condition).fix.replace('Make it: ', ''))).toBeUndefined();
  });

  test('offers no condition where only a guard stops a retry', () => {
    expect(skipOf(`${WIDENED} && github.actor != 'github-actions[bot]'`).fix).toMatch(
      /^A retry comes from a bot.*keep the others\.$/,
    );
  });

  test.each([
    "github.event.sender.login == 'maintainer'",
    "contains(github.event.issue.labels.*.name, 'approved')",
    'false',
  ])('keeps the guard %s, and says that it stops a retry too', (guard) => {
    const { fix } = skipOf(`${guard} && ${ON_LABEL}`);

    expect(fix).toMatch(/^More than the label stops a retry/);
    expect(fix).toContain(`: ${guard} && ${WIDENED}`);
  });
});

test('the advice on a prompt that v1 ignores names the input', () => {
  expect(findings(agent('prompt:', 'direct_prompt:'))).toMatchObject([
    { fix: 'This version ignores direct_prompt. Call it prompt.' },
  ]);
});
