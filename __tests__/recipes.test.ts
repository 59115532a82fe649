import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { expand, holds } from '../sandbox/runner/expressions.js';
import { ROOT } from '../sandbox/runner/job.js';
import { examine } from '../src/doctor/examine.js';
import { parseOptions } from '../src/options/options.js';
import { actionProblems, workflowProblems } from './support/workflows.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const filesIn = (folder, pattern) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => pattern.test(name))
    .map((name) => `${folder}/${name}`);

const WORKFLOWS = [...filesIn('docs/recipes', /\.ya?ml$/), ...filesIn('.github/workflows', /\.ya?ml$/)];
const PAGES = ['README.md', ...filesIn('docs', /\.md$/), 'docs/recipes/README.md'].filter((path) =>
  existsSync(join(ROOT, path)),
);

/** A page may show only a part of a workflow: steps, a job's keys, one `with`, or keys of the top level. */
function completed(block) {
  const part = parse(block);
  if (part.on && part.jobs) return block;
  const job = (keys) => ({
    jobs: { job: { 'runs-on': 'ubuntu-latest', steps: [{ run: 'true' }], ...keys } },
  });
  const step = (keys) => job({ steps: [{ ...(keys.run ? {} : { uses: 'org/orion-retry@v1' }), ...keys }] });
  const rest = Array.isArray(part)
    ? job({ steps: part })
    : part.steps
      ? job(part)
      : part.with || part.uses || part.run
        ? step(part)
        : { ...job({}), ...part };
  return stringify({ on: 'push', ...rest });
}

function blocksOf(page) {
  return [...page.matchAll(/^ *```ya?ml\n([^]*?)^ *```/gm)].map(([, block]) => block);
}

test("GitHub's parser accepts action.yml", () => {
  expect(actionProblems(read('action.yml'))).toEqual([]);
  expect(actionProblems(read('action.yml').replace('using:', 'usin:'))).not.toEqual([]);
});

test.each(WORKFLOWS)('%s is a sound workflow', async (path) => {
  expect(await workflowProblems(read(path))).toEqual([]);
});

test.each(PAGES)('the YAML in %s is sound', async (path) => {
  for (const block of blocksOf(read(path))) {
    const problems = await workflowProblems(completed(block));
    // A part may use the outputs of a step that it does not show.
    const whole = completed(block) === block;
    expect({
      block,
      problems: problems.filter((text) => whole || !text.startsWith('There is no step')),
    }).toEqual({ block, problems: [] });
  }
});

test('the list of recipes links to every one', () => {
  const linked = [...read('docs/recipes/README.md').matchAll(/\]\(([\w-]+\.(?:yml|mjs))\)/g)].map(
    ([, name]) => `docs/recipes/${name}`,
  );
  expect([...new Set(linked)].sort()).toEqual(filesIn('docs/recipes', /(?<!\.md)$/).sort());
});

const recipe = (name) => read(`docs/recipes/${name}`);

function doctor(workflows, settings = {}) {
  const options = {
    ...parseOptions(settings, { token: 'token', repository: 'acme/shop' }),
    command: 'doctor',
  };
  const home = { repository: 'acme/shop', defaultBranch: 'main', queueLabelExists: true };
  return examine({ workflows, options, given: [], ...home });
}

/** A sweep, the recipe that is saved as agent.yml, and any that go with them. */
const SETS = [
  ['sweep.yml', 'claude-agent.yml', 'manual.yml', 'retry-comment.yml'],
  ['chat.yml', 'codex-agent.yml'],
  ['sweep.yml', 'gemini-agent.yml'],
  ['sweep.yml', 'copilot-agent.yml'],
  ['script-agent-sweep.yml', 'script-agent.yml'],
];

test.each(SETS.map((set) => [set]))('doctor finds nothing in %j', (set) => {
  const saved = set.map((name, index) => [index === 1 ? 'agent.yml' : name, recipe(name)]);
  expect(doctor(Object.fromEntries(saved))).toEqual([]);
});

test("doctor finds nothing in the README's worker and sweep", () => {
  const [agent, sweep] = blocksOf(read('README.md'));
  expect(doctor({ 'agent.yml': agent, 'sweep.yml': sweep })).toEqual([]);
});

describe.each([
  ['the README', blocksOf(read('README.md'))[0]],
  ...['claude', 'codex', 'gemini', 'script'].map((name) => [name, recipe(`${name}-agent.yml`)]),
])('the worker of %s', (name, text) => {
  const { steps } = parse(text).jobs.work;

  test('has at most 40 lines, and runs no git or gh', () => {
    expect(text.match(/^ *[^#\s]/gm).length).toBeLessThanOrEqual(40);
    expect(steps.filter(({ run = '' }) => /(^|\s)(git|gh) /.test(run))).toEqual([]);
  });

  test('gives the token only to an agent that needs it', () => {
    expect(/github\.token|GITHUB_TOKEN/.test(text)).toBe(name === 'claude');
  });

  test('skips the agent, and still publishes, when no agent is needed', () => {
    const contexts = {
      job: { status: 'success' },
      steps: { claim: { outputs: { 'needs-agent': 'false' } } },
    };
    const ran = steps.slice(2).filter((step) => {
      const runs = holds(step.if, contexts);
      if (step.id) contexts.steps[step.id] = { outcome: runs ? 'success' : 'skipped' };
      return runs;
    });
    expect(JSON.stringify(ran)).not.toContain('outputs.task');
    expect(ran.flatMap((step) => step.with?.command ?? [])).toEqual(['publish']);
  });
});

test('doctor has no complaint about any other recipe', () => {
  const others = readdirSync(join(ROOT, 'docs/recipes')).filter(
    (name) => name.endsWith('.yml') && !SETS.flat().includes(name),
  );
  const findings = others.flatMap((name) => doctor({ [name]: recipe(name) }));
  expect(findings.filter(({ level }) => level !== 'unchecked')).toEqual([]);
});

test('the diff for an existing workflow mends all that doctor finds', async () => {
  const page = read('docs/existing-workflow.md');
  const [, diff] = /```diff\n([^]*?)```/.exec(page);
  const [before, after] = [/^\+.*\n|^./gm, /^-.*\n|^./gm].map((dropped) => diff.replace(dropped, ''));
  const settings = /with `(queue-label: \w+)` and `(dry-run: \w+)`/.exec(page).slice(1);
  const sweep = recipe('sweep.yml') + settings.map((line) => `          ${line}\n`).join('');
  const checks = (agent) =>
    doctor({ 'agent.yml': agent, 'sweep.yml': sweep }, { 'queue-label': 'agent' }).map(({ check }) => check);
  expect(checks(before)).toEqual(['no-dispatch', 'skipped', 'bot-refused', 'no-issue', 'dry-run']);
  expect(checks(after)).toEqual(['dry-run']);
  expect(await workflowProblems(after)).toEqual([]);
});

test('no checkout in a recipe keeps its credentials', () => {
  const checkouts = filesIn('docs/recipes', /\.yml$/)
    .flatMap((path) => Object.values(parse(read(path)).jobs).flatMap(({ steps }) => steps))
    .filter(({ uses }) => uses?.startsWith('actions/checkout@'));
  expect(new Set(checkouts.map((step) => step.with?.['persist-credentials']))).toEqual(new Set([false]));
});

test.each([
  ['claude-agent.yml', 'claude_args', '--model sonnet', '--model opus'],
  ['codex-agent.yml', 'effort', 'medium', 'high'],
])('%s tries harder after a failure', (name, input, first, later) => {
  const text = parse(recipe(name)).jobs.work.steps.find(({ id }) => id === 'agent').with[input];
  const after = (failures) =>
    expand(text, { job: { status: 'success' }, steps: { claim: { outputs: { failures } } } });
  expect(after('0')).toContain(first);
  expect(after('1')).toContain(later);
});

test('CI runs the CI script on Node 20 and 24', () => {
  const { strategy, steps } = parse(read('.github/workflows/ci.yml')).jobs.test;
  expect(strategy.matrix.node).toEqual([20, 24]);
  expect(steps.at(-1)).toEqual({ run: '.ci/run' });
});

test.each([
  ['permissions: { isues: write }', /isues/],
  ['- { if: "nothing.here", run: "true" }', /nothing/],
  ['with: { max-retry: 2 }', /no input max-retry/],
  ['with: { orphan-age: 60 }', /orphan-age takes/],
  ['with: { command: mark }', /mark needs branch/],
  ['with: { outcome: "${{ inputs.outcome }}" }', /not for sweep/],
  ['- uses: org/orion-retry@main', /is not org/],
  ['- { id: a, uses: ./ }\n- { if: steps.a.outputs.requeud, run: "true" }', /no output requeud/],
  ['- { id: a, uses: ./ }\n- { if: steps.a.outputs.attempt, run: "true" }', /sweep has no output attempt/],
  ['- { if: steps.a.outputs.requeued, run: "true" }', /no step a/],
  ['- run: echo "${{ github.event.issue.title }}"', /becomes code/],
  ['- { uses: actions/github-script@v9, with: { script: "${{ inputs.ticket }}" } }', /becomes code/],
])('these checks catch %j', async (block, problem) => {
  const [found] = blocksOf(`Text\n\n\`\`\`yaml\n${block}\n\`\`\`\n`);
  expect(await workflowProblems(completed(found))).toContainEqual(expect.stringMatching(problem));
});
