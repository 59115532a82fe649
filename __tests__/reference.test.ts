import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ACTION } from '../sandbox/runner/job.js';
import { describeInput, INPUT_LIST } from '../src/options/inputs.js';
import { parseOptions } from '../src/options/options.js';
import { WORDING } from '../src/report/reasons.js';

const reference = readFileSync('docs/reference.md', 'utf8');

const section = (heading) => reference.split(`\n## ${heading}\n`)[1].split('\n## ')[0];

/** The body rows of a section's table, without backticks. */
function rows(heading) {
  const lines = section(heading).match(/^\|.*/gm);
  return lines.slice(2).map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll('`', '')),
  );
}

/** Each name in a list of "`name`, `name`: meaning", with its meaning. */
function definitions(text) {
  return [...text.matchAll(/^- (`.+?`): (.*)/gm)].flatMap(([, names, meaning]) =>
    names.split(', ').map((name) => [name.replaceAll('`', ''), meaning]),
  );
}

const namesIn = (text) => definitions(text).map(([name]) => name);

test('action.yml has the inputs of the schema, in its words', () => {
  expect(Object.keys(ACTION.inputs)).toEqual([...INPUT_LIST.map(([name]) => name), 'job-status']);
  for (const [name, input] of INPUT_LIST)
    expect(ACTION.inputs[name].description).toContain(describeInput(input));
});

test('action.yml sets no default that would hide a setting taken over from claim', () => {
  const defaulted = Object.keys(ACTION.inputs).filter((name) => 'default' in ACTION.inputs[name]);
  expect(defaulted).toEqual(['token', 'job-status']);
});

test('the reference has the inputs of the schema', () => {
  const expected = INPUT_LIST.map(([name, { commands, about, fallback, otherwise }]) => [
    name,
    ...(commands ? [commands.join(', ')] : []),
    about,
    fallback ?? otherwise ?? 'none',
  ]);
  expect([...rows('Settings'), ...rows('Inputs of commands')]).toEqual(expected);
});

test('the reference has the outputs of action.yml', () => {
  expect(definitions(section('Outputs'))).toEqual(
    Object.entries(ACTION.outputs).map(([name, { description }]) => [name, description]),
  );
});

test('the reference has every label and every reason', () => {
  const { labels } = parseOptions({ token: 't', repository: 'acme/shop' }, {});
  expect(namesIn(section('Labels'))).toEqual(Object.values(labels));
  expect(namesIn(section('Reasons')).sort()).toEqual(Object.keys(WORDING).sort());
});

test('every reason that can reach NEEDS YOU says what to do', () => {
  const groups = section('Reasons').split('\n### ');
  const reaching = groups.filter((group) => /^.*(held|listed)/i.test(group)).flatMap(namesIn);
  expect(reaching).toEqual(expect.arrayContaining(['retries-spent', 'blocked', 'no-result']));
  expect(reaching.filter((name) => !WORDING[name].todo)).toEqual([]);
});

test('the page for someone on call needs no glossary', () => {
  expect(readFileSync('docs/needs-you.md', 'utf8')).not.toMatch(
    /canar|probe|slot|dead letter|redeliver|ledger/i,
  );
});

test('every link between the pages leads to a file and a heading', () => {
  const docs = readdirSync('docs', { recursive: true }).map((name) => join('docs', name));
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .trim()
      .replaceAll(' ', '-');
  const broken = [
    'README.md',
    'CHANGELOG.md',
    'CONTRIBUTING.md',
    ...docs.filter((name) => name.endsWith('.md')),
  ].flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!http)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(
      ([link, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        const found =
          existsSync(target) &&
          (!anchor ||
            readFileSync(target, 'utf8')
              .match(/^#+ .*/gm)
              .map(slug)
              .includes(anchor));
        return found ? [] : [`${page}: ${link}`];
      },
    ),
  );
  expect(broken).toEqual([]);
});
