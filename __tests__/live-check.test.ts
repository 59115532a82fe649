import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../sandbox/runner/job.js';
import { actions, box, failByLabel, git, queued, tracker } from './support/scenario.js';
import { play, player, push } from './support/playing.js';

const WORKER = '.github/workflows/live-check-worker.yml';

/** What the running test makes of a request. */
let fault;

beforeEach(() => {
  fault = () => {};
  actions.workflows.set('live-check-worker.yml', readFileSync(join(ROOT, WORKER), 'utf8'));
  player.standIns['npm ci --ignore-scripts'] = ({ workspace }) => {
    for (const name of ['node_modules', 'sandbox']) symlinkSync(join(ROOT, name), join(workspace, name));
  };
  // A dispatched worker runs when the check first asks about it, so nothing has to wait.
  player.intercept = async (request) => {
    const verdict = fault(request);
    const run = actions.dispatched.find(({ status }) => status === 'queued');
    if (!verdict && run && request.name === 'GET /actions/runs/{run_id}') await player.play(WORKER, run);
    return verdict;
  };
});

async function liveCheck(conclusion, options = {}) {
  const start = { workflow: 'live-check.yml', event: 'workflow_dispatch', inputs: { patience: '0' } };
  const { steps } = await play(conclusion, '.github/workflows/live-check.yml', start, options);
  const { summary } = steps.find(({ name }) => name === 'Check');
  return { summary, failed: [...summary.matchAll(/FAILED +(.*?): /g)].map(([, claim]) => claim) };
}

/** All that a live check could leave behind. */
function remains() {
  return {
    refs: [...git.refs].sort(),
    labels: [...tracker.labels.keys()].sort(),
    open: [...tracker.threads.values()]
      .filter(({ closedAt }) => !closedAt)
      .map(({ number, timeline }) => [number, timeline.length]),
    runs: [...actions.runs.values()].filter(({ status }) => status !== 'completed'),
  };
}

test("passes, leaves nothing behind, and keeps off the repository's own tickets and refs", async () => {
  failByLabel(queued());
  const sha = push('orion-live-checklist', {});
  git.move('refs/orion/removed/21/kept', sha, null);
  const before = remains();

  const { summary } = await liveCheck('success');
  expect(summary).toContain('The live check passed');
  expect(actions.dispatched.map(({ conclusion }) => conclusion)).toEqual(['failure', 'cancelled', 'success']);
  expect(tracker.pulls).toHaveLength(1);
  expect(remains()).toEqual(before);
});

test('names each fact that does not hold, and cleans up after an orphan that stayed', async () => {
  const before = remains();
  const label = tracker.label.bind(tracker);
  tracker.label = (number, name, by) => {
    if (name.endsWith('Scratch')) tracker.unlabel(number, name, by);
    label(number, name, by);
  };
  git.refused = /^refs\/orion\//;
  fault = ({ text }) => {
    if (text.includes('"{ viewer')) return { breaks: (path) => path === 'viewer' };
    if (text.includes('"{ resource')) return { breaks: (path) => path === 'resource' };
    if (text.includes('ORION-LIVE-CHECK')) return { breaks: (path) => path.endsWith('labels') };
    if (text.includes('The live check starts')) return { breaks: (path) => path.endsWith('subject') };
    if (text.includes('/activity'))
      git.activity = git.activity.filter(({ type }) => type !== 'branch_creation');
  };

  expect((await liveCheck('failure')).failed).toEqual([
    'viewer names the default token',
    'labels(query:) finds a label in any letter case',
    "addComment's subject already shows the new comment",
    'adding it again left no event, and the timeline spells a bot without [bot]',
    'resource(url:) finds a workflow run, and how it ended',
    "the activity log has a branch's creation, its pushes and their pusher",
    'updateRefs creates a ref under refs/orion/removed/, and REST reads it',
    'a sweep removes the orphan',
  ]);
  expect(remains()).toEqual(before);
});

test('fails when a post step sees the status that the job began with', async () => {
  const before = remains();
  const start = box.job.bind(box);
  box.job = (run, options) => {
    const job = start(run, options);
    const finish = job.finish.bind(job);
    if (run.workflow === 'live-check-worker.yml') {
      job.finish = (status = job.status) => finish('success').finally(() => actions.end(run, status));
    }
    return job;
  };
  expect((await liveCheck('failure')).failed).toEqual([
    'a post step sees job.status, and reports the failure',
  ]);
  expect(remains()).toEqual(before);
});

test('cancels a worker that it gave up on', async () => {
  const before = remains();
  actions.returnsRunId = false;
  expect((await liveCheck('failure')).failed).toEqual([
    "a dispatch gives its run's id, and the first attempt ends",
  ]);
  expect(actions.dispatched).toMatchObject([{ conclusion: 'cancelled' }]);
  expect(remains()).toEqual(before);
});

test('clears what a check with a lost runner left', async () => {
  const before = remains();
  actions.returnsRunId = false;
  await liveCheck('failure', { lostAt: 'Clean up' });
  expect(remains()).not.toEqual(before);
  expect((await liveCheck('failure')).failed).toEqual([
    "a dispatch gives its run's id, and the first attempt ends",
  ]);
  expect(remains()).toEqual(before);
});
