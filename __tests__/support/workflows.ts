import * as parser from '@actions/workflow-parser';
import { convertActionTemplate, parseAction } from '@actions/workflow-parser/actions/index';
import { parse } from 'yaml';
import { ACTION } from '../../sandbox/runner/job.js';
import { COMMANDS, INPUTS } from '../../src/options/inputs.js';
import { parseOptions } from '../../src/options/options.js';

const errorsOf = (context) => context.errors.getErrors().map(({ message }) => message);

export function actionProblems(content) {
  const { context, value } = parseAction(
    { name: 'action.yml', content },
    new parser.NoOperationTraceWriter(),
  );
  if (value) convertActionTemplate(context, value);
  return errorsOf(context);
}

/** What GitHub, or the action, would refuse in a workflow, and any expression that would become code. */
export async function workflowProblems(content) {
  const { context, value } = parser.parseWorkflow(
    { name: 'workflow.yml', content },
    new parser.NoOperationTraceWriter(),
  );
  if (value) await parser.convertWorkflowTemplate(context, value);
  const errors = errorsOf(context);
  return errors.length > 0 ? errors : Object.values(parse(content).jobs).flatMap(jobProblems);
}

function isOurs({ uses = '' }) {
  return uses === './' || /\/orion-retry(@|$)/.test(uses);
}

function jobProblems(job) {
  const steps = job.steps ?? [];
  const code = steps
    .flatMap((step) => [step.run, step.with?.script])
    .filter((text) => String(text).includes('${{'));
  const ours = steps.filter(isOurs);
  return [
    ...code.map((text) => `An expression becomes code in: ${text}`),
    ...ours
      .filter(({ uses }) => !['./', 'org/orion-retry@v1'].includes(uses))
      .map(({ uses }) => `${uses} is not org/orion-retry@v1.`),
    ...ours.flatMap((step) => inputProblems(step.with ?? {})),
    ...outputProblems(JSON.stringify(job), steps),
  ];
}

/** For an input that is an expression, the first of these that it takes. */
const SAMPLES = [
  '1',
  'acme/shop',
  'a'.repeat(40),
  '1h',
  'failed',
  'remove',
  'sweep',
  'agent.yml',
  'a@example.com',
];

function inputProblems(inputs) {
  const unknown = Object.keys(inputs).filter((name) => !(name in ACTION.inputs) || !(name in INPUTS));
  if (unknown.length > 0) return unknown.map((name) => `There is no input ${name}.`);
  const typed = Object.entries(inputs).map(([name, value]) => [
    name,
    String(value).includes('${{')
      ? SAMPLES.find((sample) => INPUTS[name].value.schema.safeParse(sample).success)
      : String(value),
  ]);
  try {
    parseOptions(Object.fromEntries(typed), { token: 'token', repository: 'acme/shop', ticket: '1' });
    return [];
  } catch (error) {
    return [error.message];
  }
}

function outputProblems(text, steps) {
  return [...text.matchAll(/steps\.([\w-]+)\.outputs(?:\.|\[')([\w-]+)/g)].flatMap(([, id, name]) => {
    const step = steps.find((step) => step.id === id);
    if (!step) return [`There is no step ${id}.`];
    if (!isOurs(step)) return [];
    const command = step.with?.command ?? 'sweep';
    // Each description starts by naming the commands that give the output.
    const from = ACTION.outputs[name]?.description.split('.')[0].split(/\W+/) ?? [];
    return from.includes(command) || (from.length > 0 && !(command in COMMANDS))
      ? []
      : [`${command} has no output ${name}.`];
  });
}
