import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { CHECKS } from '../../src/doctor/finding.js';
import { OUTPUTS } from '../../src/doctor/outputs.js';
import {
  AGENT,
  agent,
  agentWith,
  APP,
  CALLED,
  calling,
  checkout,
  claimWith,
  CODEX,
  DISPATCH,
  facts,
  file,
  findings,
  flags,
  GATE,
  input,
  job,
  jobIf,
  jobWith,
  localCall,
  NO_BOTS,
  ON_LABEL,
  PROMPT,
  prompt,
  step,
  stepIf,
  sweep,
  SWEEP,
  sweepWith,
  UNDISPATCHED,
  without,
} from '../support/setups.js';

const CLONE = checkout('');
const PUBLISH = '{ uses: org/orion-retry@v1, with: { command: publish } }';
const lastStep = (text) => agent(`${PROMPT}\n`, `${PROMPT}\n      - ${text}\n`);
const MAY_PUBLISH = agent('contents: read', 'contents: write, pull-requests: write');
const UNCLAIMED = agent('org/orion-retry', 'org/other');
const claudeAt = (ref) => agent('claude-code-action@v1', `claude-code-action@${ref}`);
const DIRECT_PROMPT = agent('prompt:', 'direct_prompt:');
const PER_ISSUE = 'a-${{ github.event.issue.number || inputs.ticket }}';
const concurrency = (group, cancels) =>
  `concurrency: ${JSON.stringify({ group, 'cancel-in-progress': cancels })}`;
const workflowWith = (line) => agent('jobs:', `${line}\njobs:`);
const publishWith = (token) => lastStep(PUBLISH.replace('publish', `publish, token: '\${{ ${token} }}'`));
const AS_APP = [
  publishWith('steps.app.outputs.token'),
  step('{ id: app, uses: actions/create-github-app-token@v3 }'),
];
const trusting = (name) => [sweepWith, claimWith].map((give) => give(`trusted-actors: ${name}`));
const BY_HAND = SWEEP.replace(/^on:.*/, 'on: workflow_dispatch');
const README = readFileSync('README.md', 'utf8').match(/```yaml\n([^]*?)```/)[1];
/** The README's worker, with one edit. */
const readme = (from, to) => [file('agent.yml', README), agent(from, to)];
const CLAIM_ID = agent('- uses: org/orion-retry', '- id: claim\n        uses: org/orion-retry');
const allOutputs = (owner) => [
  CLAIM_ID,
  step('{ id: tools, run: ./tools }'),
  prompt(`Fix it \${{ toJSON(${owner}.outputs) }}`),
];
const afterClaim = (text) => readme('      - run: npm ci', `      - ${text}\n      - run: npm ci`);
const tokenFor = (give, token) => give(`token: "\${{ ${token} }}"`);
const keyed = (id, key) =>
  `{ id: ${id}, uses: actions/create-github-app-token@v3, with: { private-key: '\${{ secrets.${key} }}' } }`;
const twoApps = (id, key) => [
  sweep('{ id: app, uses: actions/create-github-app-token@v3 }', keyed('app', 'KEY')),
  APP,
  step(keyed(id, key)),
  publishWith(`steps.${id}.outputs.token`),
  trusting('app[bot]')[1],
];
const handedDown = (token) => [
  file(
    'called.yml',
    `${CALLED}      - ${PUBLISH.replace('publish', "publish, token: '${{ secrets.push }}'")}\n`,
  ),
  calling('./.github/workflows/called.yml', `    secrets: { push: '\${{ ${token} }}' }\n`),
];
const OPENCODE = agent('anthropics/claude-code-action', 'anomalyco/opencode/github');
const lookUp = (login, more = '') =>
  step(`${more}run: gh api repos/acme/shop/collaborators/${login}/permission | grep write`);
const script = (text, more = '') =>
  step(`{ ${more}uses: actions/github-script@v9, with: { script: '${text}' } }`);

/** For each check: the level that it must give, or `none`, for what, and the edits that bring it about. */
const CASES = {
  'invalid-yaml': [
    ['fail', 'a broken worker', agent('[labeled]', '[labeled')],
    ['none', 'a broken file of no concern', file('ci.yml', 'on: [push')],
  ],
  'invalid-workflow': [
    ['fail', 'a mistyped key', agent('runs-on:', 'run-on:')],
    ['fail', "one in the sweep's file", sweep('runs-on:', 'run-on:')],
    [
      'fail',
      'one in a worker found by its label alone',
      UNDISPATCHED,
      UNCLAIMED,
      agent('runs-on:', 'run-on:'),
    ],
    ['fail', 'double quotes in a condition', jobIf('github.event_name != "push"')],
    ['fail', 'a need that is no job', jobWith('needs: build')],
    ['none', 'one in a file of no concern', file('ci.yml', 'on: push\njobs: { test: { run-on: any } }')],
    ['none', 'a group that queues', jobWith('concurrency: { group: a, queue: max }')],
    ['none', 'a call with $/', localCall('true'), agent('./.github', '$/.github')],
  ],
  'base-missing': [
    [
      'fail',
      'a branch that is not there',
      sweepWith('base-branch: devel'),
      facts({ missingBranches: ['devel'] }),
    ],
    ['none', 'one that is', sweepWith('base-branch: develop'), facts({ missingBranches: [] })],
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
    ['fail', 'a workflow that is called with $/', localCall('false'), agent('./.github', '$/.github')],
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
    ['fail', 'the step that has the task', readme("steps.claim.outputs.needs-agent == 'true'", ON_LABEL)],
    ['fail', 'publish', lastStep(PUBLISH.replace('{', `{ if: "${ON_LABEL}",`))],
    [
      'none',
      'a publish for runs with no agent',
      readme(PUBLISH, PUBLISH.replace('{', `{ if: "steps.claim.outputs.needs-agent == 'false'",`)),
    ],
    [
      'none',
      'a step with the task, beside the agent',
      step(`{ if: "${ON_LABEL}", run: './chat \${{ steps.claim.outputs.task }}' }`),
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
    ['fail', 'Codex with a star for bots', CODEX, agentWith("allow-bot-users: '*'")],
    ['none', 'Codex with a star for users', CODEX, agentWith("allow-users: '*'")],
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
    ['fail', "opencode and an App's label", OPENCODE, UNDISPATCHED, APP],
    [
      'unchecked',
      "opencode and what may be a user's label",
      OPENCODE,
      UNDISPATCHED,
      tokenFor(sweepWith, 'secrets.PAT'),
    ],
    ['none', 'opencode and a dispatch', OPENCODE],
    ['warn', "a script that looks up the actor's access", lookUp('$GITHUB_ACTOR')],
    ['none', "one that looks up the author's", lookUp('$AUTHOR')],
    ['none', 'one that a retry skips', lookUp('$GITHUB_ACTOR', `if: ${ON_LABEL}\n        `)],
    [
      'none',
      'one that knows of bots',
      lookUp('$GITHUB_ACTOR'),
      agent('grep write', 'grep write || test $GITHUB_ACTOR = "github-actions[bot]"'),
    ],
  ],
  'no-prompt': [
    ['fail', 'direct_prompt on v1', DIRECT_PROMPT],
    ['fail', 'prompt on beta', claudeAt('beta'), agentWith('mode: agent')],
    ['fail', 'beta in its default mode', claudeAt('beta'), DIRECT_PROMPT],
    [
      'none',
      'direct_prompt on v0 in agent mode',
      claudeAt('v0.0.63'),
      agentWith('mode: agent'),
      DIRECT_PROMPT,
    ],
    ['none', 'direct_prompt on a commit, which may be of v0', claudeAt('a'.repeat(40)), DIRECT_PROMPT],
    ['fail', 'none', agent(`prompt: ${PROMPT}`, 'label_trigger: orion')],
    ['none', "a step's output", prompt('${{ steps.task.outputs.text }}')],
  ],
  'no-issue': [
    [
      'fail',
      'the text, before a step that reads the branch',
      lastStep('run: echo ${{ steps.claim.outputs.branch }}'),
      prompt('Do ${{ github.event.issue.body }}'),
    ],
    [
      'fail',
      "the text, in place of claim's task",
      readme('steps.claim.outputs.task', 'github.event.issue.body'),
    ],
    [
      'none',
      'the text, after a step that saves the task',
      prompt('Do ${{ github.event.issue.body }}'),
      step('run: ./save ${{ steps.claim.outputs.task }}'),
    ],
    ['warn', 'a run that reads neither the issue nor its input', UNCLAIMED, prompt('Fix it')],
    [
      'none',
      "a script that is told, after a look at the agent's version",
      step('run: claude --version'),
      agent('anthropics/claude-code-action@v1', 'acme/other@v1'),
      agent('prompt:', 'task:'),
    ],
    ['warn', 'the same after a claim', prompt('Fix it')],
    ['fail', "the number in the agent's prompt", prompt('Fix ${{ github.event.issue.number }}')],
    [
      'fail',
      'the number, beside the context',
      prompt('Fix ${{ github.event.issue.number }} ${{ steps.claim.outputs.context }}'),
    ],
    [
      'fail',
      'the number, through env',
      jobWith("env: { N: '${{ github.event.issue.number }}' }"),
      prompt('Fix ${{ env.N }}'),
    ],
    [
      'fail',
      "the number on the agent's command line",
      step('run: claude -p "Fix ${{ github.event.issue.number }}"'),
    ],
    [
      'fail',
      'the text, in a run that never reads its input',
      UNCLAIMED,
      prompt('Do ${{ github.event.issue.body }}'),
    ],
    [
      'none',
      'the number, beside the task',
      prompt('Fix ${{ github.event.issue.number }} ${{ steps.claim.outputs.task }}'),
    ],
    ['none', 'a fallback', prompt('Fix ${{ github.event.issue.number || inputs.ticket }}')],
    ['none', 'the number in another step', step('run: ./chat ${{ github.event.issue.number }}')],
    ['none', 'a retry by label', UNDISPATCHED, APP, prompt('Fix ${{ github.event.issue.number }}')],
    [
      'fail',
      "the number, beside all of another step's outputs",
      allOutputs('steps.tools'),
      agent('Fix it', '${{ github.event.issue.number }}'),
    ],
    [
      'fail',
      "the text, beside all of another step's outputs",
      allOutputs('steps.tools'),
      agent('Fix it', '${{ github.event.issue.body }}'),
    ],
    [
      'none',
      "the number, beside all of claim's outputs",
      allOutputs('steps.Claim'),
      agent('Fix it', '${{ github.event.issue.number }}'),
    ],
    [
      'none',
      "the number, beside all of a job's outputs",
      allOutputs('needs.start'),
      agent('Fix it', '${{ github.event.issue.number }}'),
    ],
    ['fail', 'a script that throws', script('core.info(context.payload.issue.title)')],
    ['none', 'one that chains optionally', script('core.info(context.payload.issue?.title)')],
    [
      'none',
      'one that looks first',
      script('if (context.payload.issue) core.info(context.payload.issue.title)'),
    ],
    [
      'none',
      'one that may fail',
      script('core.info(context.payload.issue.title)', 'continue-on-error: true, '),
    ],
    ['none', 'one that may not run', script('core.info(context.payload.issue.title)', 'if: vars.CHAT, ')],
  ],
  'no-clone': [
    ['fail', 'checkout with none', claimWith('checkout: true')],
    [
      'fail',
      'one that comes after claim',
      claimWith('checkout: true'),
      lastStep('uses: actions/checkout@v7'),
    ],
    ['fail', 'one in another folder', claimWith('checkout: True'), checkout('path: tools')],
    [
      'fail',
      'one in another job',
      lastStep(PUBLISH),
      job('other: { steps: [{ uses: actions/checkout@v7 }] }'),
    ],
    ['fail', 'publish with none', lastStep(PUBLISH)],
    ['none', 'one before both', CLONE, claimWith('checkout: true'), lastStep(PUBLISH)],
    ['none', 'one between claim and publish', lastStep(PUBLISH), lastStep('uses: actions/checkout@v7')],
    ['none', "a script's", step('run: gh repo clone acme/shop .'), claimWith('checkout: true')],
    ['none', 'a claim that needs none', claimWith('checkout: false')],
  ],
  'publish-first': [
    ['fail', 'publish before claim', step(PUBLISH), CLONE],
    ['none', 'publish after claim', lastStep(PUBLISH), CLONE],
  ],
  permission: [
    [
      'fail',
      'a publish that cannot push',
      lastStep(PUBLISH),
      agent('contents: read', 'contents: read, pull-requests: write'),
    ],
    [
      'fail',
      'a publish that cannot open a pull request',
      lastStep(PUBLISH),
      agent('contents: read', 'contents: write'),
    ],
    ['none', 'a publish that can do both', lastStep(PUBLISH), MAY_PUBLISH],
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
    [
      'none',
      'one of a list, by its URL',
      sweepWith('repository: acme/ops, https://github.com/Acme/Shop.git'),
    ],
    ['none', 'one of the whole owner', sweepWith('repository: acme/*')],
    ['none', 'an invocation that sweeps', without('sweep.yml'), (setup) => (setup.options.command = 'sweep')],
  ],
  'dry-run': [
    ['warn', 'the stop switch', sweepWith('max-runs-per-day: 0')],
    ['none', 'a limit', sweepWith('max-runs-per-day: 10')],
    ['warn', 'left on', sweepWith('dry-run: true')],
    ['warn', 'left on in other words', sweepWith('dry-run: yes')],
    ['none', 'a preview beside the sweep', file('preview.yml', `${SWEEP}          dry-run: true`)],
    ['none', "a person's choice for one run", sweepWith('dry-run: ${{ inputs.preview }}')],
  ],
  'feature-off': [
    ['warn', 'pull requests that cannot be read', sweep('pull-requests: read, ', '')],
    ['warn', 'checks that cannot be re-run', UNDISPATCHED, sweep('actions: write', 'actions: read')],
    [
      'none',
      'pull requests whose trouble is only listed',
      UNDISPATCHED,
      sweep('actions: write', 'actions: read'),
      sweepWith('pull-requests: report'),
    ],
    ['warn', 'a publish that cannot be cleaned up after', lastStep(PUBLISH), MAY_PUBLISH],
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
    ['fail', 'on', agentWith('track_progress: true')],
    ['unchecked', 'a variable', agentWith('track_progress: ${{ vars.TRACK }}')],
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
  'label-cancels': [
    ['warn', 'a group for each issue', workflowWith(concurrency(PER_ISSUE, true))],
    ['none', "the job's", jobWith(concurrency(PER_ISSUE, true))],
    ['none', 'one that does not cancel', workflowWith(concurrency(PER_ISSUE, false))],
    [
      'none',
      'one that only the queue label cancels',
      workflowWith(concurrency(PER_ISSUE, `\${{ ${ON_LABEL} }}`)),
    ],
    [
      'none',
      'a group for each label',
      workflowWith(concurrency(`${PER_ISSUE}-\${{ github.event.label.name }}`, true)),
    ],
    ['none', 'a group for each run', workflowWith(concurrency('${{ github.run_id }}', true))],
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
      agent(`prompt: ${PROMPT}`, 'label_trigger: orion'),
    ],
    [
      'none',
      'a workflow that is no worker',
      file('triage.yml', 'on: issues\njobs: { a: { steps: [{ uses: openai/codex-action@v1 }] } }'),
    ],
    [
      'unchecked',
      'a workflow elsewhere, which may test the label',
      calling('acme/ops/.github/workflows/agent.yml@v1'),
      jobIf('true'),
    ],
  ],
  'woken-twice': [
    ['warn', 'an App and a dispatch', APP],
    ['none', 'an App alone', APP, UNDISPATCHED],
    ['none', 'a worker that no label starts', APP, agent('[labeled]', '[opened]')],
  ],
  'two-workers': [
    ['warn', 'two agents on one label', file('codex.yml', AGENT)],
    ['none', 'two on two labels', file('codex.yml', AGENT.replace("'orion'", "'codex'"))],
    [
      'none',
      'a chat message beside the agent',
      file('chat.yml', `on: issues\njobs: { chat: { if: "${ON_LABEL}", steps: [{ run: ./chat }] } }`),
    ],
  ],
  'no-checkout': [
    ['fail', 'a claim with no checkout', readme(', checkout: true', '')],
    [
      'fail',
      'the same, with a prompt that speaks of branches',
      lastStep(PUBLISH),
      prompt(`${PROMPT} on this branch`),
    ],
    [
      'fail',
      'publish in another job',
      readme(`      - ${PUBLISH}`, `  push:\n    steps:\n      - ${PUBLISH}`),
    ],
    [
      'warn',
      'a worker that takes the branch itself',
      lastStep(PUBLISH),
      checkout("ref: '${{ steps.claim.outputs.branch }}'"),
    ],
    [
      'warn',
      'a claim in a local action',
      readme('org/orion-retry@v1, with: { command: claim, checkout: true }', './start'),
    ],
    ['warn', 'pull requests that are only listed', lastStep(PUBLISH), sweepWith('pull-requests: report')],
    ['none', 'a checkout', lastStep(PUBLISH), claimWith('checkout: True')],
    ['none', 'a variable', lastStep(PUBLISH), claimWith('checkout: ${{ vars.CHECKOUT }}')],
    ['fail', "a step with all of another's outputs", lastStep(PUBLISH), allOutputs('steps.tools')],
    ['warn', "a step with all of claim's outputs", lastStep(PUBLISH), allOutputs('steps.claim')],
    ['fail', 'a second checkout after claim', afterClaim('uses: actions/checkout@v7')],
    [
      'fail',
      'the same, with no publish',
      afterClaim('uses: actions/checkout@v7'),
      agent(PUBLISH, 'run: ./push'),
    ],
    [
      'fail',
      'one of another repository, in the same folder',
      afterClaim('{ uses: actions/checkout@v7, with: { repository: acme/tools } }'),
    ],
    ['warn', 'one that may not run', afterClaim('{ if: vars.FRESH, uses: actions/checkout@v7 }')],
    [
      'warn',
      'one that may be in another folder',
      afterClaim("{ uses: actions/checkout@v7, with: { path: '${{ vars.DIR }}' } }"),
    ],
    ['none', 'one in another folder', afterClaim('{ uses: actions/checkout@v7, with: { path: tools } }')],
    [
      'none',
      'one below the workspace',
      afterClaim("{ uses: actions/checkout@v7, with: { path: '${{ github.workspace }}/tools' } }"),
    ],
    ['none', 'one after publish', readme(PUBLISH, `${PUBLISH}\n      - uses: actions/checkout@v7`)],
    ['none', 'one after the agent, with no publish', readme(PUBLISH, 'uses: actions/checkout@v7')],
  ],
  untrusted: [
    ['fail', 'an App that nobody trusts', ...AS_APP],
    ['fail', 'one that only the sweep trusts', ...AS_APP, trusting('app[bot]')[0]],
    ['fail', 'one that only claim trusts', ...AS_APP, trusting('app[bot]')[1]],
    ['fail', 'one with no suffix', ...AS_APP, trusting('app')],
    ['fail', 'a secret', publishWith('secrets.PAT')],
    ['warn', 'what may be the default token', publishWith('secrets.PAT || github.token')],
    ['warn', "what may be the sweep's account", publishWith('secrets.PAT'), APP, trusting('robot')[1]],
    ['none', 'an App that both trust', ...AS_APP, trusting('app[bot]')],
    ['none', "the sweep's own App", ...AS_APP, APP, trusting('app[bot]')[1]],
    ['none', 'a variable', ...AS_APP, trusting('${{ vars.APP }}')],
    ['none', 'the default token', publishWith('github.token')],
    ['none', 'the default token under either name', publishWith('secrets.GITHUB_TOKEN || github.token')],
    [
      'none',
      'the default token through env',
      publishWith('env.PUSH'),
      jobWith("env: { PUSH: '${{ github.token }}' }"),
    ],
    ['none', 'the default token from a caller', handedDown('secrets.GITHUB_TOKEN')],
    ['warn', 'a secret from a caller', handedDown('secrets.PAT')],
    ['warn', 'a secret through env', publishWith('env.PUSH'), jobWith("env: { PUSH: '${{ secrets.PAT }}' }")],
    [
      'none',
      'one secret, written in three ways',
      publishWith('env.PUSH'),
      jobWith("env: { PUSH: '${{secrets.pat}}' }"),
      tokenFor(sweepWith, "secrets['PAT']"),
      tokenFor(claimWith, 'secrets.PAT || github.token'),
    ],
    [
      'warn',
      'two secrets',
      publishWith('secrets.PAT'),
      tokenFor(sweepWith, 'secrets.OTHER'),
      tokenFor(claimWith, 'secrets.PAT'),
    ],
    ['none', 'one App, in steps with two ids', twoApps('bot', 'KEY')],
    ['warn', 'two Apps, in steps with one id', twoApps('app', 'OTHER_KEY')],
  ],
  'no-output': [
    ['fail', 'a claim with no id', readme('id: claim, ', '')],
    ['fail', 'a mistyped one that skips the agent', readme('outputs.needs-agent', 'outputs.needs_agent')],
    ['warn', 'one that skips nothing', readme("needs-agent == 'true'", "needs_agent != 'false'")],
    ['none', 'a name outside any expression', readme('./agent "$TASK"', './agent steps.old.outputs.task')],
    ['none', 'another letter case', readme('claim.outputs.task', 'Claim.outputs.Task')],
    ['none', "another action's", step('{ id: pick, run: ./pick }'), prompt('${{ steps.pick.outputs.text }}')],
  ],
  'unknown-input': [
    ['warn', "the sweep's", sweepWith('notfiy: me')],
    ['warn', "claim's", claimWith('check-out: true')],
    ['none', 'another letter case', sweepWith('Notify: me')],
  ],
  'no-schedule': [
    ['warn', 'only a dispatch', file('sweep.yml', BY_HAND)],
    ['none', 'a dispatch beside the schedule', file('manual.yml', BY_HAND)],
  ],
  'other-label': [
    ['warn', 'a test for another', agent("'orion'", "'agent'")],
    ['none', 'one that is the queue label', agent("'orion'", "'agent'"), sweepWith('queue-label: agent')],
    ['none', 'one that may be', agent("'orion'", "'agent'"), sweepWith('queue-label: ${{ vars.LABEL }}')],
    ['none', 'no label trigger', agent('[labeled]', '[opened]')],
  ],
  'no-worker': [
    ['unchecked', 'none', UNDISPATCHED, without('agent.yml')],
    ['none', 'one that claims', UNDISPATCHED, agent('[labeled]', '[opened]')],
  ],
  'reusable-workflow': [
    ['unchecked', 'one elsewhere', calling('acme/ops/.github/workflows/agent.yml@v1')],
    ['unchecked', 'one that calls itself', calling('./.github/workflows/agent.yml')],
    ['none', 'one here', localCall('true')],
    ['none', 'one here, called with $/', localCall('true'), agent('./.github', '$/.github')],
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

test("doctor knows all of claim's outputs", () => {
  const outputs = Object.entries(parse(readFileSync('action.yml', 'utf8')).outputs);
  const ofClaim = outputs.filter(([, { description }]) => description.startsWith('From claim'));
  expect(OUTPUTS).toEqual(ofClaim.map(([name]) => name));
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
      [...sections.find((text) => text.startsWith(heading)).matchAll(/^- `(.+?)`:/gm)].map(([, id]) => [
        id,
        level,
      ]),
  );
  expect(listed).toEqual(Object.entries(CHECKS));
  for (const [check, level] of listed)
    expect(CASES[check].map(([given]) => given)).toEqual(expect.arrayContaining([level, 'none']));
});
