/**
 * Times `claim` with `checkout`, and `publish`, on a small repository and two large ones, beside the plain git that does as much.
 * Each run starts in the shallow clone that actions/checkout leaves. It runs `dist`, on Linux.
 */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { median, range } from 'es-toolkit';
import { type Change, Remote } from '../remote.js';
import type { Inputs } from '../runner/job.js';
import type { Exit } from '../runner/process.js';
import { Sandbox, type Traffic } from '../sandbox.js';
import { flagsOf } from './fronts.js';
import { FRONTS } from './meter.js';
import { seconds, table } from './tables.js';

const file = (index: number, version = 0): [path: string, text: string] => [
  `folder-${Math.floor(index / 100)}/file-${index}`,
  `File ${index}, version ${version}\n`.repeat(40),
];

const writing = (...files: [path: string, text: string][]): Change => ({ files: Object.fromEntries(files) });

const REPOSITORIES: Record<string, (remote: Remote) => void> = {
  '10 files': (remote) => remote.commit('main', [writing(...range(10).map((index) => file(index)))]),
  '50,000 commits': (remote) =>
    remote.commit(
      'main',
      range(50_000).map((index) => writing(file(index % 500, index))),
    ),
  '20,000 files': (remote) => remote.commit('main', [writing(...range(20_000).map((index) => file(index)))]),
};
/** How far the base moves between a ticket's two attempts. */
const COMMITS_BETWEEN = 100;
const WAYS = [...FRONTS, 'plain git'] as const;

const PUBLISH = 'git add --all; git commit -qm Work; git push -q origin HEAD';
const PLAIN_GIT = {
  'first checkout': 'git switch -qc "$BRANCH"',
  'first publish': PUBLISH,
  'retry checkout':
    'git fetch -q --unshallow origin main "$BRANCH"; git switch -q "$BRANCH"; git merge -q --no-edit main',
  'retry publish': PUBLISH,
};
type Step = keyof typeof PLAIN_GIT;

interface Timing {
  step: Step;
  way: (typeof WAYS)[number];
  ms: number;
  cpuMs: number;
  /** To the API. */
  requests: number;
}

/** Of all the processes that have ended, so the server's git counts too. */
function childrenCpuMs(): number {
  const [user, system] = readFileSync('/proc/self/stat', 'utf8')
    .replace(/.*\) /, '')
    .split(' ')
    .slice(13, 15);
  return (Number(user) + Number(system)) * 10;
}

async function attempt(
  box: Sandbox,
  remote: Remote,
  ticket: number,
  way: Timing['way'],
  which: 'first' | 'retry',
): Promise<Timing[]> {
  const workspace = mkdtempSync(join(box.folder, 'workspace-'));
  const job = box.job({ actor: 'maintainer' }, { workspace });
  remote.checkout(workspace, { branch: 'main', commit: job.run.sha, depth: 1 });
  const settings = {
    'user.name': 'Agent',
    'user.email': 'agent@example.com',
    'remote.origin.url': `${box.hub.url}.git`,
    'http.extraHeader': `Authorization: Basic ${btoa(`x-access-token:${job.token.secret}`)}`,
  };
  if (way === 'plain git')
    for (const setting of Object.entries(settings)) remote.git(workspace, 'config', ...setting);

  const start = async (step: Step, command: string, inputs: Inputs): Promise<Exit & Traffic> => {
    if (way === 'action') return job.step({ command, ticket, ...inputs });
    if (way === 'program')
      return box.program([command, ...flagsOf({ ticket, run: job.run.id, ...inputs })], { cwd: workspace });
    return (await job.execute(['bash', '-ec', PLAIN_GIT[step]], { BRANCH: `plain/${ticket}` })).result;
  };
  const time = async (step: Step, command: string, inputs: Inputs = {}): Promise<Timing> => {
    const before = childrenCpuMs();
    const { code, stdout, stderr, ms, requests } = await start(step, command, inputs);
    if (code !== 0) throw new Error(`The ${step} through the ${way} failed:\n${stdout}${stderr}`);
    return { step, way, ms, cpuMs: childrenCpuMs() - before, requests: requests.length };
  };

  const checkout = await time(`${which} checkout`, 'claim', { checkout: true });
  for (const index of range(10)) writeFileSync(join(workspace, `${which}-${index}`), `Work on ${ticket}`);
  const publish = await time(`${which} publish`, 'publish');
  if (way === 'program')
    await box.program(['report', ...flagsOf({ ticket, run: job.run.id, outcome: 'done' })]);
  await job.finish();
  rmSync(workspace, { recursive: true });
  return [checkout, publish];
}

async function measure(build: (remote: Remote) => void, runs: number): Promise<Timing[]> {
  const box = await Sandbox.start();
  try {
    // Housekeeping would go on in the background of the next measurement.
    writeFileSync(join(box.home, '.gitconfig'), '[maintenance]\nauto=false\n[receive]\nautogc=false\n');
    const remote = new Remote(box);
    build(remote);
    remote.git(remote.path, 'repack', '-adf');
    const timings: Timing[] = [];
    for (const way of range(runs).flatMap(() => WAYS)) {
      const ticket = box.hub.tracker.openIssue({ labels: ['orion'] });
      timings.push(...(await attempt(box, remote, ticket, way, 'first')));
      remote.commit(
        'main',
        range(COMMITS_BETWEEN).map((index) => writing(file(index, -ticket))),
      );
      box.hub.tracker.label(ticket, 'orion');
      timings.push(...(await attempt(box, remote, ticket, way, 'retry')));
    }
    return timings;
  } finally {
    box.stop();
  }
}

const { values } = parseArgs({ options: { runs: { type: 'string', default: '3' } } });
const rows: string[][] = [];
for (const [name, build] of Object.entries(REPOSITORIES)) {
  const timings = await measure(build, Number(values.runs));
  for (const step of Object.keys(PLAIN_GIT)) {
    const cells = WAYS.map((way) => {
      const own = timings.filter((timing) => timing.step === step && timing.way === way);
      return `${seconds(median(own.map(({ ms }) => ms)))} (${seconds(median(own.map(({ cpuMs }) => cpuMs)))})`;
    });
    const requests = timings.filter((timing) => timing.step === step).map((timing) => timing.requests);
    rows.push([name, step, ...cells, `${Math.max(...requests)}`]);
  }
}
console.log(
  table(
    `Seconds (and CPU seconds), the median of ${values.runs}`,
    ['Repository', 'Step', ...WAYS, 'Requests'],
    rows,
  ),
);
