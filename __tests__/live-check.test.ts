import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { liveCheck as runStep } from '../sandbox/live/check.js';
import { fetchFrom } from '../sandbox/runner/fetch.js';
import { ROOT } from '../sandbox/runner/job.js';
import { readWorkflow } from '../sandbox/runner/workflow.js';
import { actions, box, clock, failByLabel, git, MINUTE, queued, tracker } from './support/scenario.js';
import { play, player, push, put, remote } from './support/playing.js';

const WORKER = '.github/workflows/live-check-worker.yml';
const CI_BASES = readWorkflow(join(ROOT, '.github/workflows/live-check-ci.yml')).on.pull_request.branches;

/** What the running test makes of a request. */
let fault;
/** What a person does about the run of CI that waits for approval. */
let approve;

/** CI starts on the draft that has any, and fails whenever it runs. */
function playCi({ name }) {
  const { pulls } = box.hub;
  const pull = tracker.pulls.find(({ base, closedAt }) => CI_BASES.includes(base) && !closedAt);
  if (!pull) return;
  const run = pulls.ciOf(pull.number)[0] ?? pulls.startCi(pull.number, { workflow: 'live-check-ci.yml' });
  if (name !== 'GET /actions/runs/{run_id}') return;
  if (run.conclusion === 'action_required') approve(run);
  if (run.status === 'in_progress') pulls.endCi(run, { test: { log: '' } });
}

/** In place of a process for `main.ts`, and of one for each command that it runs. */
const inProcess = (command) => async (job) => {
  let stdout = '';
  const { passed, summary } = await runStep(command, {
    env: {
      PATH: process.env.PATH,
      HOME: box.home,
      GITHUB_API_URL: box.url,
      GITHUB_REPOSITORY: box.hub.name,
      GITHUB_ACTOR: job.run.actor,
      ...job.env,
    },
    cwd: job.workspace,
    fetch: (url, init) => fetchFrom(box, url, init),
    pause: async (ms) => clock.advance(ms),
    program: (args) => box.program(args, { token: job.token }),
    log: (line) => (stdout += `${line}\n`),
    exportVariable: (name, value) => (job.env[name] = value),
  });
  return { code: passed ? 0 : 1, stdout, summary };
};

beforeEach(() => {
  fault = () => {};
  approve = (run) => box.hub.pulls.approveCi(run);
  for (const command of box.driver === 'in-process' ? ['check', 'clean'] : [])
    player.standIns[`node --import tsx sandbox/live/main.ts ${command}`] = inProcess(command);
  actions.workflows.set('live-check-worker.yml', readFileSync(join(ROOT, WORKER), 'utf8'));
  player.standIns['npm ci --ignore-scripts'] = ({ workspace }) => {
    for (const name of ['node_modules', 'sandbox']) symlinkSync(join(ROOT, name), join(workspace, name));
  };
  // A dispatched worker runs when the check first asks about it, so nothing has to wait.
  player.intercept = async (request) => {
    playCi(request);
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
  expect(summary).toMatch(/within \d+ s of the job's end\n.*\n +it ignores a range/);
  expect(actions.dispatched.map(({ conclusion }) => conclusion)).toEqual(['failure', 'cancelled', 'success']);
  expect(tracker.pulls).toHaveLength(2);
  expect(summary).toMatch(/ok +the default token re-runs[^]*ok +the default token may push a merge/);
  expect(remains()).toEqual(before);
});

test('names each fact that does not hold, and cleans up after an orphan that stayed [slow]', async () => {
  const before = remains();
  const label = tracker.label.bind(tracker);
  tracker.label = (number, name, by) => {
    if (name.endsWith('Scratch')) tracker.unlabel(number, name, by);
    label(number, name, by);
  };
  git.refused = /^refs\/orion\//;
  fault = ({ name, text }) => {
    const workerIsEnding = actions.dispatched[0]?.status === 'in_progress';
    if (name === 'GET /actions/runs/{run_id}/jobs' && workerIsEnding) return 'outage';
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
    'a post step can name the step that failed',
    "the activity log has a branch's creation, its pushes and their pusher",
    'updateRefs creates a ref under refs/orion/removed/, and REST reads it',
    'the default token may also archive a commit that has workflow files',
    'a sweep removes the orphan',
  ]);
  expect(remains()).toEqual(before);
});

describe('stopped once the first attempt has ended [slow]', () => {
  const STOP = 'a post step sees job.status, and reports the failure';

  /** Saves the rest of the story: with its report gone, the check goes no further. */
  function stopEarly(harm) {
    fault = (request) => {
      if (request.text.includes('"{ resource')) tracker.deleteComments(tracker.issues[0].number);
      return harm(request);
    };
  }

  test('it says how long a log took, and that it takes a range', async () => {
    box.api.storage.honoursRanges = true;
    stopEarly(({ name }) => void (name.endsWith('/logs') && clock.advance(MINUTE)));
    const { summary, failed } = await liveCheck('failure');
    expect(failed).toEqual([STOP]);
    expect(summary).toMatch(/within 6\d s of the job's end\n.*\n +it takes a range/);
  });

  test('it names an approval that counts as an attempt, a re-run that waits again, and a refused merge', async () => {
    approve = (run) => {
      if (run.attempt > 1) return;
      actions.rerun(run);
      actions.setJobs(run, [actions.newJob('test')]);
    };
    const rerun = actions.rerunFailed.bind(actions);
    actions.rerunFailed = (run, by) => (rerun(run, by), actions.end(run, 'action_required'));
    const noMerges = '#!/bin/sh\nread old new ref\n! git rev-parse --quiet --verify "$new^2"\n';
    put(join(remote.path, 'hooks/pre-receive'), noMerges);
    stopEarly(() => {});
    expect((await liveCheck('failure')).failed).toEqual([
      'an approved run is still in its first attempt',
      'the default token re-runs its failed job, which needs no second approval',
      'the default token may push a merge of the base that brings in workflow files',
      STOP,
    ]);
  });

  test('it names a label change that leaves updatedAt, and a log that never comes', async () => {
    for (const change of ['label', 'unlabel']) {
      const usual = tracker[change].bind(tracker);
      tracker[change] = (number, name, by) => {
        const { updatedAt } = tracker.issue(number);
        usual(number, name, by);
        if (name.endsWith('paused')) tracker.issue(number).updatedAt = updatedAt;
      };
    }
    stopEarly(() => void (actions.dispatched[0] && (actions.dispatched[0].log = undefined)));
    expect((await liveCheck('failure')).failed).toEqual([
      'adding a label moves updatedAt, and a listing since then has the issue',
      'removing a label moves updatedAt, and a listing since then has the issue',
      "a failed job's log can be read, and shows how its step ended",
      "a log's storage states its size, and a range gets that part or the whole",
      STOP,
    ]);
  });
});

test('fails when a post step sees the status that the job began with [slow]', async () => {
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

test('goes on without an approval, and cancels a worker that it gave up on [bundle] [slow]', async () => {
  const before = remains();
  actions.returnsRunId = false;
  approve = () => {};
  expect((await liveCheck('failure')).failed).toEqual([
    'a person approves the run, and it fails',
    "a dispatch gives its run's id, and the first attempt ends",
  ]);
  expect(actions.dispatched).toMatchObject([{ conclusion: 'cancelled' }]);
  expect(remains()).toEqual(before);
});

test('clears what a check with a lost runner left [slow]', async () => {
  const before = remains();
  actions.returnsRunId = false;
  await liveCheck('failure', { lostAt: 'Clean up' });
  expect(remains()).not.toEqual(before);
  expect((await liveCheck('failure')).failed).toEqual([
    "a dispatch gives its run's id, and the first attempt ends",
  ]);
  expect(remains()).toEqual(before);
});
