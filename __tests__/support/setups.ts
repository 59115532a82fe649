import { examine } from '../../src/doctor/examine.js';
import { parseOptions } from '../../src/options/options.js';

export const SWEEP = `on: { schedule: [{ cron: '7 * * * *' }] }
permissions: { issues: write, contents: read, actions: write, pull-requests: read, checks: read, statuses: read }
jobs:
  sweep:
    runs-on: ubuntu-latest
    steps:
      - { id: app, uses: actions/create-github-app-token@v3 }
      - uses: org/orion-retry@v1
        with:
          worker-workflow: agent.yml
`;
export const PROMPT = 'Fix issue ${{ github.event.issue.number || inputs.ticket }}';
export const CONDITION = "github.event_name == 'workflow_dispatch' || github.event.label.name == 'orion'";
export const DISPATCH = '  workflow_dispatch:\n    inputs:\n      ticket: { required: true }\n';
export const AGENT = `on:
  issues: { types: [labeled] }
${DISPATCH}permissions: { issues: write, contents: read, actions: read }
jobs:
  work:
    if: ${CONDITION}
    runs-on: ubuntu-latest
    steps:
      - uses: org/orion-retry@v1
        with:
          command: claim
      - uses: anthropics/claude-code-action@v1
        with:
          github_token: \${{ github.token }}
          allowed_bots: github-actions[bot]
          prompt: ${PROMPT}
`;

/** An edit of a sound set-up. */
const edit = (file) => (from, to) => (setup) => {
  expect(setup.workflows[file]).toContain(from);
  setup.workflows[file] = setup.workflows[file].replace(from, () => to);
};
export const [agent, sweep] = [edit('agent.yml'), edit('sweep.yml')];
export const file = (name, text) => (setup) => (setup.workflows[name] = text);
export const without = (name) => (setup) => delete setup.workflows[name];
export const facts = (more) => (setup) => Object.assign(setup, more);
export const flags = (typed) =>
  facts({
    options: { ...parseOptions(typed, { token: 'token', repository: 'acme/shop' }), command: 'doctor' },
    given: Object.keys(typed),
  });

export const sweepWith = (line) => sweep('        with:\n', `        with:\n          ${line}\n`);
export const claimWith = (line) => agent('command: claim', `command: claim\n          ${line}`);
export const agentWith = (line) => agent(PROMPT, `${PROMPT}\n          ${line}`);
export const jobWith = (line) => agent('  work:\n', `  work:\n    ${line}\n`);
export const jobIf = (condition) => agent(CONDITION, condition);
export const stepIf = (action, condition) =>
  agent(`- uses: ${action}`, `- if: ${condition}\n        uses: ${action}`);
export const step = (text) => agent('    steps:\n', `    steps:\n      - ${text}\n`);
export const checkout = (inputs) => step(`{ uses: actions/checkout@v7, with: { ${inputs} } }`);
export const job = (text) => agent('jobs:\n', `jobs:\n  ${text}\n`);
export const input = (line) => agent('    inputs:\n', `    inputs:\n      ${line}\n`);
export const prompt = (text) => agent(PROMPT, text);
export const CODEX = agent('anthropics/claude-code-action', 'openai/codex-action');
export const APP = sweepWith('token: ${{ steps.app.outputs.token }}');
export const UNDISPATCHED = sweep('worker-workflow: agent.yml', 'max-retries: 2');
export const NO_BOTS = agent('allowed_bots: github-actions[bot]', 'max_turns: 9');
export const ON_LABEL = "github.event.label.name == 'orion'";
export const GATE = job(`gate: { if: "${ON_LABEL}", runs-on: ubuntu-latest, steps: [{ run: 'true' }] }`);
export const calling = (uses, more = '') =>
  file('agent.yml', `${AGENT.split('    runs-on:')[0]}    uses: ${uses}\n${more}`);
export const CALLED = `on: { workflow_call: { inputs: { go: { type: boolean } } } }\njobs:${AGENT.split('jobs:')[1]}`;
export const localCall = (go) => [
  file('called.yml', CALLED.replace(CONDITION, 'inputs.go')),
  calling('./.github/workflows/called.yml', `    with:\n      go: ${go}\n`),
];

export function setupWith(...edits) {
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
export const findings = (...edits) => examine(setupWith(...edits));
