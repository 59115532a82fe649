import { readFileSync } from 'node:fs';
import { ticketInputOf } from '../src/doctor/dispatch.js';
import { examine } from '../src/doctor/examine.js';
import { CHECKS } from '../src/doctor/finding.js';
import { inheritedSettings } from '../src/doctor/inheritance.js';
import { parseOptions } from '../src/options/options.js';

const SWEEP = `on: { schedule: [{ cron: '7 * * * *' }] }
permissions: { issues: write, contents: read, actions: write, pull-requests: read, checks: read, statuses: read }
jobs:
  sweep:
    steps:
      - { id: app, uses: actions/create-github-app-token@v3 }
      - uses: org/orion-retry@v1
        with:
          worker-workflow: agent.yml
`;
const CONDITION = "github.event_name == 'workflow_dispatch' || github.event.label.name == 'orion'";
const DISPATCH = '  workflow_dispatch:\n    inputs:\n      ticket: { required: true }\n';
const AGENT = `on:
  issues: { types: [labeled] }
${DISPATCH}permissions: { issues: write, contents: read, actions: read }
jobs:
  work:
    if: ${CONDITION}
    steps:
      - uses: org/orion-retry@v1
        with:
          command: claim
      - uses: anthropics/claude-code-action@v1
        with:
          github_token: \${{ github.token }}
          allowed_bots: github-actions[bot]
          prompt: Fix it
`;

/** An edit of a sound set-up. */
const edit = (file) => (from, to) => (setup) => {
  expect(setup.workflows[file]).toContain(from);
  setup.workflows[file] = setup.workflows[file].replace(from, () => to);
};
const [agent, sweep] = [edit('agent.yml'), edit('sweep.yml')];
const file = (name, text) => (setup) => (setup.workflows[name] = text);
const without = (name) => (setup) => delete setup.workflows[name];
const facts = (more) => (setup) => Object.assign(setup, more);
const flags = (typed) =>
  facts({
    options: { ...parseOptions(typed, { token: 'token', repository: 'acme/shop' }), command: 'doctor' },
    given: Object.keys(typed),
  });

const sweepWith = (line) => sweep('        with:\n', `        with:\n          ${line}\n`);
const claimWith = (line) => agent('command: claim', `command: claim\n          ${line}`);
const agentWith = (line) => agent('prompt: Fix it', `prompt: Fix it\n          ${line}`);
const jobWith = (line) => agent('  work:\n', `  work:\n    ${line}\n`);
const jobIf = (condition) => agent(CONDITION, condition);
const stepIf = (action, condition) =>
  agent(`- uses: ${action}`, `- if: ${condition}\n        uses: ${action}`);
const step = (text) => agent('    steps:\n', `    steps:\n      - ${text}\n`);
const checkout = (inputs) => step(`{ uses: actions/checkout@v7, with: { ${inputs} } }`);
const job = (text) => agent('jobs:\n', `jobs:\n  ${text}\n`);
const input = (line) => agent('    inputs:\n', `    inputs:\n      ${line}\n`);
const prompt = (text) => agent('Fix it', text);
const CODEX = agent('anthropics/claude-code-action', 'openai/codex-action');
const APP = sweepWith('token: ${{ steps.app.outputs.token }}');
const UNDISPATCHED = sweep('worker-workflow: agent.yml', 'max-retries: 2');
const NO_BOTS = agent('allowed_bots: github-actions[bot]', 'max_turns: 9');
const ON_LABEL = "github.event.label.name == 'orion'";
const GATE = job(`gate: { if: "${ON_LABEL}", steps: [{ run: 'true' }] }`);
const calling = (uses, more = '') =>
  file('agent.yml', `${AGENT.split('    steps:')[0]}    uses: ${uses}\n${more}`);
const CALLED = `on: { workflow_call: { inputs: { go: { type: boolean } } } }\njobs:${AGENT.split('jobs:')[1]}`;
const localCall = (go) => [
  file('called.yml', CALLED.replace(CONDITION, 'inputs.go')),
  calling('./.github/workflows/called.yml', `    with:\n      go: ${go}\n`),
];

function setupWith(...edits) {
  const setup = {
    workflows: { 'sweep.yml': SWEEP, 'agent.yml': AGENT },
    repository: 'acme/shop',
    defaultBranch: 'main',
    queueLabelExists: true,
    checkNames: ['CI'],
  };
  for (const change of [flags({}), ...edits.flat()]) change(setup);
  return setup;
}
const findings = (...edits) => examine(setupWith(...edits));

/** For each check: the level that it must give, or `none`, for what, and the edits that bring it about. */
const CASES = {
  'invalid-yaml': [
    ['fail', 'a broken worker', agent('[labeled]', '[labeled')],
    ['none', 'a broken file of no concern', file('ci.yml', 'on: [push')],
  ],
  'bad-setting': [
    ['fail', 'a branch that cannot exist', sweepWith('base-branch: a..b')],
    ['none', 'a branch as a ref', sweepWith('base-branch: refs/heads/main')],
  ],
  'worker-missing': [
    ['fail', 'another name', sweep('agent.yml', 'agent.yaml')],
    ['none', 'its path', sweep('agent.yml', '.github/workflows/agent.yml')],
    [
      'none',
      "another repository's worker",
      sweep('agent.yml', 'other.yml'),
      sweepWith('repository: acme/ops'),
    ],
    ['none', 'a flag that wins', sweep('agent.yml', 'other.yml'), flags({ 'worker-workflow': 'agent.yml' })],
  ],
  'no-dispatch': [
    ['fail', 'labels only', agent(DISPATCH, '')],
    ['fail', 'a workflow that can only be called', file('agent.yml', CALLED)],
    ['none', 'labels only, and an App', agent(DISPATCH, ''), UNDISPATCHED, APP],
  ],
  'no-ticket-input': [
    ['fail', 'another name', agent('ticket:', 'number:')],
    ['fail', 'a list of triggers', file('agent.yml', 'on: [issues, workflow_dispatch]')],
    ...['issue_number', 'issue-number', 'issue'].map((name) => ['none', name, agent('ticket:', `${name}:`)]),
  ],
  'required-input': [
    ['fail', 'no default', input('model: { required: true }')],
    ['fail', 'a second name for the ticket', input('issue: { required: true }')],
    ['none', 'a default', input('fast: { required: true, default: false }')],
    ['none', 'an optional one', input('model: { required: false }')],
  ],
  'not-woken': [
    ['fail', 'the default token', UNDISPATCHED],
    ['fail', 'the default token by name', UNDISPATCHED, sweepWith('token: ${{ secrets.GITHUB_TOKEN }}')],
    ['fail', 'a worker found by its label alone', UNDISPATCHED, agent('org/orion-retry', 'org/other')],
    ['fail', 'an App, and no label trigger', UNDISPATCHED, APP, agent('[labeled]', '[opened]')],
    [
      'unchecked',
      'what may be no worker',
      UNDISPATCHED,
      file('agent.yml', `on: issues\njobs: { chat: { if: "${ON_LABEL}", steps: [{ run: ./chat }] } }`),
    ],
    ['none', 'an App', UNDISPATCHED, APP],
    ['none', 'a poller', UNDISPATCHED, agent('on:\n', "on:\n  schedule: [{ cron: '0 * * * *' }]\n")],
    [
      'none',
      'a reader of requeued',
      UNDISPATCHED,
      sweep('    steps:', "    outputs: { all: '${{ steps.s.outputs.requeued }}' }\n    steps:"),
    ],
  ],
  skipped: [
    ['fail', 'a job for the label', jobIf(ON_LABEL)],
    ['fail', 'a job that shuns bots', jobIf("${{ !endsWith(github.actor, '[bot]') }}")],
    ['fail', "a job for the issue's labels", jobIf("contains(github.event.issue.labels.*.name, 'orion')")],
    ['fail', 'false whatever a variable holds', jobIf(`vars.ON && ${ON_LABEL}`)],
    ['fail', 'the negation of what is true regardless', jobIf('${{ !(vars.ON || inputs.ticket) }}')],
    ['fail', 'an input that is off by default', input('go: { type: boolean }'), jobIf('inputs.go')],
    ['fail', 'a skipped need', GATE, jobWith('needs: gate')],
    [
      'fail',
      'a skip two needs back',
      GATE,
      job('mid: { needs: gate, if: always() }'),
      jobWith('needs: [mid]'),
    ],
    [
      'fail',
      "a skipped need's output",
      GATE,
      jobWith('needs: gate'),
      jobIf('always() && needs.gate.outputs.go'),
    ],
    ['fail', 'the claim step', stepIf('org/orion-retry', ON_LABEL)],
    [
      'fail',
      'the agent step, through env',
      jobWith("env: { WHY: '${{ github.event_name }}' }"),
      stepIf('anthropics', "env.WHY == 'issues'"),
    ],
    ['fail', 'an aliased condition', job(`gate: { if: &label "${ON_LABEL}" }`), jobIf('*label')],
    ['fail', 'a called workflow', localCall("${{ github.event_name == 'issues' }}")],
    ['fail', "an App's label", UNDISPATCHED, APP, jobIf("github.event.sender.type != 'Bot'")],
    ['unchecked', 'a variable', jobIf("vars.ON == 'true'")],
    ['unchecked', 'a comparison with what is only known to be false', jobIf("(vars.A && false) == 'x'")],
    ['unchecked', "a step's output", stepIf('anthropics', 'steps.check.outputs.go')],
    ['unchecked', "a need's output", job('gate: {}'), jobWith('needs: gate'), jobIf('needs.gate.outputs.go')],
    ['unchecked', 'a need that may be skipped', job('gate: { if: vars.ON }'), jobWith('needs: gate')],
    [
      'unchecked',
      'a variable that a script sets',
      jobWith('env: { GO: no }'),
      step('run: echo GO=yes >> $GITHUB_ENV'),
      stepIf('anthropics', "env.GO == 'yes'"),
    ],
    ['unchecked', "an App's name", APP, jobIf("github.actor == 'sweeper[bot]'")],
    [
      'unchecked',
      'what only looks like the agent',
      agent('anthropics/claude-code-action', 'acme/labeller'),
      stepIf('acme', ON_LABEL),
    ],
    ['unchecked', 'an unknown function', jobIf('someday(1)')],
    ['none', 'true whatever a variable holds', jobIf('vars.ON || github.event.inputs.ticket')],
    [
      'none',
      'a job that goes on after a skip',
      GATE,
      jobWith('needs: gate'),
      jobIf("always() && needs.gate.result == 'skipped'"),
    ],
    ['none', 'another job', GATE],
    ['none', 'one of two agent steps', step(`{ if: "${ON_LABEL}", uses: openai/codex-action@v1 }`)],
    ['none', 'text around the braces', jobIf('${{ false }} && false')],
    ['none', 'a called workflow', localCall('true')],
  ],
  'bot-refused': [
    ['fail', 'Claude', NO_BOTS],
    ['fail', 'Claude with another bot', agent('github-actions[bot]', 'renovate')],
    ['fail', 'Claude behind a skip', NO_BOTS, jobIf(ON_LABEL)],
    ['fail', 'Claude and an App', APP],
    ['fail', 'Codex', CODEX],
    ['fail', 'Codex and an App', CODEX, APP, agentWith('allow-bots: true')],
    ['unchecked', 'a variable', agent('github-actions[bot]', '${{ vars.BOTS }}')],
    ['unchecked', 'an App that may be the one named', APP, agent('github-actions[bot]', 'sweeper')],
    ['unchecked', "what may be a user's token", NO_BOTS, sweepWith('token: ${{ secrets.PAT }}')],
    ['none', 'a list, with no suffix', agent('github-actions[bot]', 'renovate, GitHub-Actions')],
    ['none', 'every bot', APP, agent('github-actions[bot]', "'*'")],
    ['none', 'Codex with allow-bots', CODEX, agentWith('allow-bots: true')],
    ['none', 'Codex with allow-bot-users', CODEX, agentWith('allow-bot-users: github-actions')],
    [
      'none',
      'Gemini',
      NO_BOTS,
      agent('anthropics/claude-code-action', 'google-github-actions/run-gemini-cli'),
    ],
    [
      'none',
      'a step that a retry does not reach',
      step(`{ if: "${ON_LABEL}", uses: openai/codex-action@v1 }`),
    ],
  ],
  'no-prompt': [
    ['fail', 'none', agent('prompt: Fix it', 'label_trigger: orion')],
    ['none', "a step's output", prompt('${{ steps.task.outputs.text }}')],
  ],
  permission: [
    ['fail', 'a sweep that cannot dispatch', sweep('actions: write', 'actions: read')],
    ['fail', 'a sweep that cannot label', sweep('issues: write', 'issues: read')],
    ['fail', 'a claim that cannot read', agent('contents: read, ', '')],
    ['fail', "a job's own, which replace the workflow's", jobWith('permissions: read-all')],
    ['fail', 'Claude with neither token', agent('github_token:', 'other:')],
    ['fail', "a caller's", localCall('true'), jobWith('permissions: {}')],
    ['unchecked', "the repository's default", agent('permissions:', 'env:')],
    ['unchecked', "an App's", APP, sweep('issues: write', 'issues: none')],
    ['none', 'write-all', jobWith('permissions: write-all'), agent('github_token:', 'other:')],
    ['none', 'a sweep that dispatches nothing', UNDISPATCHED, sweep('actions: write', 'actions: read')],
    [
      'none',
      'a read-only preview',
      file('preview.yml', `${SWEEP.replaceAll('write', 'read')}          dry-run: true`),
    ],
    [
      'none',
      'a read-only doctor',
      file('doctor.yml', `${SWEEP.replaceAll('write', 'read')}          command: doctor`),
    ],
  ],
  'labels-differ': [
    ['fail', 'a prefix on one side', sweepWith('label-prefix: bot')],
    ['fail', 'a failed label', claimWith('failed-label: broken')],
    ['fail', 'a flag', flags({ 'queue-label': 'bot' })],
    ['fail', 'a worker found by its claim alone', UNDISPATCHED, sweepWith('label-prefix: bot')],
    [
      'none',
      'the same labels, said in two ways',
      sweepWith('queue-label: Orion'),
      claimWith('label-prefix: orion'),
    ],
    [
      'none',
      'a prefix from env',
      sweepWith('label-prefix: bot'),
      jobWith('env: { P: bot }'),
      claimWith('label-prefix: ${{ env.P }}'),
    ],
    [
      'none',
      'a prefix from a variable',
      sweepWith('label-prefix: bot'),
      claimWith('label-prefix: ${{ vars.P }}'),
    ],
    ['none', 'no sweep to compare with', without('sweep.yml'), claimWith('label-prefix: bot')],
    [
      'none',
      'two sweeps, each with its worker',
      file('sweep2.yml', `${SWEEP.replace('agent.yml', 'agent2.yml')}          label-prefix: bot`),
      file(
        'agent2.yml',
        AGENT.replace("'orion'", "'bot'").replace('claim', 'claim\n          label-prefix: bot'),
      ),
    ],
  ],
  'base-differs': [
    ['fail', 'a base on one side', sweepWith('base-branch: develop')],
    [
      'none',
      'the default branch by name',
      claimWith('base-branch: ${{ github.event.repository.default_branch }}'),
    ],
  ],
  'checkout-differs': [
    ['warn', 'another branch', checkout('ref: dev')],
    [
      'none',
      'the base that both name',
      checkout('ref: dev'),
      ...[sweepWith, claimWith].map((give) => give('base-branch: dev')),
    ],
    ['none', 'the default branch', checkout('ref: refs/heads/main')],
    ['none', 'a branch beside the default one', checkout(''), checkout('ref: prompts')],
    ['none', "another repository's branch", checkout('ref: dev, repository: acme/tools')],
    ['none', 'a branch that only a run knows', checkout("ref: '${{ vars.BRANCH }}'")],
  ],
  'no-sweep': [
    ['warn', 'none', without('sweep.yml')],
    ['warn', 'only a doctor', sweepWith('command: doctor')],
    ['none', 'one by name', sweepWith('command: Sweep')],
    ['none', 'one of the whole owner', sweepWith('repository: acme/*')],
    ['none', 'an invocation that sweeps', without('sweep.yml'), (setup) => (setup.options.command = 'sweep')],
  ],
  'feature-off': [
    ['warn', 'no checks', sweep('checks: read, ', '')],
    ['warn', 'a claim that cannot see runs', agent(', actions: read', '')],
    [
      'warn',
      'marks that cannot be cleaned up',
      step('{ uses: org/orion-retry@v1, with: { command: mark } }'),
    ],
    [
      'none',
      'orphans that are only listed',
      step('{ uses: org/orion-retry@v1, with: { command: mark } }'),
      sweepWith('orphans: report'),
    ],
  ],
  'event-issue': [
    ['warn', 'a prompt', prompt('Fix ${{ inputs.ticket }}, ${{ github.event.issue.title }}')],
    [
      'warn',
      'a fallback that is empty too',
      jobWith("env: { N: '${{ github.event.issue.number || github.event.number }}' }"),
    ],
    [
      'warn',
      'a script',
      step('{ uses: actions/github-script@v9, with: { script: return context.issue.number } }'),
    ],
    ['none', 'a fallback', prompt('Fix ${{ github.event.issue.number || inputs.ticket }}')],
    [
      'none',
      'a step for the label',
      step(`{ if: "${ON_LABEL}", run: 'echo \${{ github.event.issue.number }}' }`),
    ],
    [
      'none',
      'a script that has both',
      step('run: ./pick ${{ inputs.ticket }} ${{ github.event.issue.number }}'),
    ],
    ['none', 'a retry by label', UNDISPATCHED, APP, prompt('Fix ${{ github.event.issue.title }}')],
  ],
  'track-progress': [
    ['warn', 'on', agentWith('track_progress: true')],
    [
      'none',
      'off for a dispatch',
      agentWith("track_progress: ${{ github.event_name != 'workflow_dispatch' }}"),
    ],
  ],
  'shared-concurrency': [
    ['warn', "the workflow's", agent('jobs:', 'concurrency: ${{ github.workflow }}\njobs:')],
    [
      'warn',
      'one for each issue event',
      jobWith("concurrency: { group: 'a-${{ github.event.issue.number }}' }"),
    ],
    ['unchecked', 'a variable', jobWith('concurrency: ${{ vars.GROUP }}')],
    [
      'none',
      'one for each ticket',
      jobWith('concurrency: a-${{ github.event.issue.number || inputs.ticket }}'),
    ],
    ['none', 'one for each run', jobWith('concurrency: a-${{ github.event.issue.number || github.run_id }}')],
    ['none', 'one that queues', jobWith('concurrency: { group: a, queue: max }')],
  ],
  'queue-label': [
    ['warn', 'a missing one', facts({ queueLabelExists: false })],
    [
      'unchecked',
      'another than was looked up',
      facts({ queueLabelExists: false }),
      sweepWith('queue-label: bot'),
    ],
    ['none', 'one that exists', flags({ 'queue-label': 'bot' })],
  ],
  'base-checks': [
    ['warn', 'one name of two', sweepWith('base-checks: CI, lint')],
    ['unchecked', 'unread checks', sweepWith('base-checks: CI'), facts({ checkNames: undefined })],
    ['unchecked', "another base's checks", sweepWith('base-checks: lint'), sweepWith('base-branch: develop')],
    ['none', 'another letter case', sweepWith('base-checks: ci')],
  ],
  'any-label': [
    ['warn', 'no condition', jobIf('true')],
    [
      'warn',
      "the issue's labels",
      jobIf("inputs.ticket || contains(github.event.issue.labels.*.name, 'orion')"),
    ],
    ['unchecked', 'a variable', jobIf('vars.ON')],
    ['none', 'no label trigger', jobIf('true'), agent('[labeled]', '[opened]')],
    [
      'none',
      "Claude's own filter",
      jobIf('true'),
      agent('org/orion-retry', 'org/other'),
      agent('prompt: Fix it', 'label_trigger: orion'),
    ],
    [
      'none',
      'a workflow that is no worker',
      file('triage.yml', 'on: issues\njobs: { a: { steps: [{ uses: openai/codex-action@v1 }] } }'),
    ],
  ],
  'woken-twice': [
    ['warn', 'an App and a dispatch', APP],
    ['none', 'an App alone', APP, UNDISPATCHED],
    ['none', 'a worker that no label starts', APP, agent('[labeled]', '[opened]')],
  ],
  'no-worker': [
    ['unchecked', 'none', UNDISPATCHED, without('agent.yml')],
    ['none', 'one that claims', UNDISPATCHED, agent('[labeled]', '[opened]')],
  ],
  'reusable-workflow': [
    ['unchecked', 'one elsewhere', calling('acme/ops/.github/workflows/agent.yml@v1')],
    ['unchecked', 'one that calls itself', calling('./.github/workflows/agent.yml')],
    ['none', 'one here', localCall('true')],
  ],
  'computed-setting': [
    ['unchecked', 'a variable', sweep('agent.yml', '${{ vars.WORKER }}')],
    ['unchecked', 'a matrix of repositories', sweepWith('repository: ${{ matrix.name }}')],
    ['none', 'this repository', sweepWith('repository: ${{ github.repository }}')],
  ],
};

test('a sound set-up has no finding', () => {
  expect(findings()).toEqual([]);
});

describe.each(Object.entries(CASES))('%s', (check, cases) => {
  test.each(cases.map(([level, name, ...edits]) => [level, name, edits]))('%s: %s', (level, _, edits) => {
    const all = findings(...edits);
    const own = all.filter((finding) => finding.check === check);
    // An edit that broke the YAML would silence every other check.
    expect(all.filter((finding) => finding.check === 'invalid-yaml' && !own.includes(finding))).toEqual([]);
    expect([...new Set(own.map((finding) => finding.level))]).toEqual(level === 'none' ? [] : [level]);
  });
});

test('every check is raised by one case and not by another, and is in the manual under its level', () => {
  const sections = readFileSync('docs/doctor.md', 'utf8').split('\n## ');
  const listed = Object.entries({ fail: 'Failures', warn: 'Warnings', unchecked: 'Unchecked' }).flatMap(
    ([level, heading]) =>
      [...sections.find((text) => text.startsWith(heading)).matchAll(/^\| `(.+?)`/gm)].map(([, id]) => [
        id,
        level,
      ]),
  );
  expect(listed).toEqual(Object.entries(CHECKS));
  for (const [check, level] of listed)
    expect(CASES[check].map(([given]) => given)).toEqual(expect.arrayContaining([level, 'none']));
});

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
