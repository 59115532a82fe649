import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { FIRST_RELEASE, unpack } from '../../sandbox/runner/releases.js';
import { execute } from '../../sandbox/runner/process.js';
import {
  ACTIONS_BOT,
  box,
  claimed,
  clock,
  DISPATCH,
  failByLabel,
  git,
  HOUR,
  jobFor,
  notices,
  pickUp,
  pushAndSweep,
  queued,
  reported,
  requeues,
  step,
  sweep,
  tracker,
} from '../support/scenario.js';
import { failed, reportOn, retried } from '../support/stories.js';

const SECRET = ['ghp', 'aB3'.repeat(12)].join('_');

/** Holds the first release's `dist`. */
let released;

beforeAll(() => void (released = unpack(FIRST_RELEASE)));
afterAll(() => rmSync(released, { recursive: true }));

const recordIn = ({ body }) => JSON.parse(/\{.*\}/.exec(body)[0]);
const kindsOn = (ticket) =>
  tracker.comments(ticket).flatMap((comment) => recordIn(comment).entries.map(({ kind }) => kind));

describe("the first release's ledger", () => {
  async function oldProgram(...args) {
    const env = {
      HOME: box.home,
      GITHUB_API_URL: box.url,
      GITHUB_REPOSITORY: box.hub.name,
      GITHUB_TOKEN: box.hub.token().secret,
    };
    const exit = await execute(
      [process.execPath, join(released, 'dist/cli/index.js'), ...args],
      env,
      box.home,
    );
    if (exit.code !== 0) throw new Error(exit.stderr);
    return exit.stdout;
  }

  const withPackedOpen = (text) =>
    text.replace(/"packed":"([^"]+)"/g, (_, packed) => `${inflateRawSync(Buffer.from(packed, 'base64'))}`);

  function ledgerText() {
    const folder = join(box.home, '.orion/state');
    const [file, ...others] = readdirSync(folder);
    expect(others).toEqual([]);
    return withPackedOpen(readFileSync(join(folder, file), 'utf8'));
  }

  const countsIn = (json) =>
    JSON.parse(json).tickets.map(({ number, state, spent }) => [number, state, spent]);

  test('keeps its counts and lost records, and no secret in it is shown or saved again', async () => {
    const error = `push refused for ${SECRET}`;
    const [lost, kept] = [failed(), failed({}, { error })];
    git.push();
    await oldProgram('sweep');
    failByLabel(kept, { error });
    pickUp(lost);
    const report = ['--outcome=failed', `--reason=${error}`, '--cause=no-push'];
    await oldProgram('report', `--ticket=${lost}`, '--run=poller-1', ...report);
    await oldProgram('sweep');
    tracker.deleteComments(lost);
    tracker.comment(lost, 'Tidied up.');
    const before = await oldProgram('sweep', '--json');
    expect(ledgerText()).toContain('"lost":true');
    expect(ledgerText()).toContain(SECRET);

    const passedOn = ({ stdout, stderr, writes }) =>
      [stdout, stderr, ...writes.map(({ text }) => text), ledgerText()].join();
    const first = await box.program(['sweep', '--json']);
    const { ledger, tickets } = JSON.parse(first.stdout);
    expect(ledger).toEqual({ restored: 'restored', saved: 'saved' });
    expect(countsIn(first.stdout)).toEqual(countsIn(before));
    expect(tickets).toMatchObject([
      { spent: { retries: 1, failures: 2 } },
      { spent: { retries: 1, failures: 2 }, lastError: 'push refused for ***' },
    ]);
    expect(passedOn(first)).not.toContain(SECRET);

    // The last retry edits the comment in which the first release quoted the secret.
    git.push();
    expect(passedOn(await box.program(['sweep']))).not.toContain(SECRET);
    for (const ticket of [lost, kept]) failByLabel(ticket);
    git.push();
    expect(passedOn(await box.program(['sweep']))).not.toContain(SECRET);
    for (const ticket of [lost, kept]) expect([requeues(ticket), notices(ticket).length]).toEqual([2, 1]);
  });

  test('shows no secret from a ticket that cannot be read again', async () => {
    failed({}, { error: `push refused for ${SECRET}` });
    await oldProgram('sweep');
    expect(ledgerText()).toContain(SECRET);

    box.api.intercept = ({ text }) => (text.includes('timelineItems') ? 'outage' : undefined);
    const { stdout, stderr } = await box.program(['sweep', '--json']);
    expect(JSON.parse(stdout)).toMatchObject({ complete: false, tickets: [{ spent: { failures: 1 } }] });
    expect([stdout, stderr, ledgerText()].join()).not.toContain(SECRET);
  });
});

describe('a worker on the first release', () => {
  /** Gives the claim's outputs, its job, and a way to end that with the post step. */
  async function oldClaim(ticket) {
    const job = jobFor(ticket);
    const run = async (own) => {
      const env = { INPUT_COMMAND: 'claim', INPUT_TOKEN: job.token.secret, 'INPUT_JOB-STATUS': job.status };
      const ran = await job.execute([process.execPath, join(released, 'dist/action/index.js')], {
        ...env,
        ...own,
      });
      expect(ran.result).toMatchObject({ code: 0 });
      return ran;
    };
    const { result, state } = await run({});
    const finish = async () => {
      await run(Object.fromEntries(Object.entries(state).map(([name, value]) => [`STATE_${name}`, value])));
      job.end(job.status);
    };
    return { outputs: result.outputs, job, finish };
  }

  async function finishes(ticket, attempt) {
    const { outputs, finish } = await oldClaim(ticket);
    expect([outputs.attempt, tracker.labelsOf(ticket)]).toEqual([attempt, ['orion-working']]);
    await finish();
    clock.advance(HOUR);
    const { writes, report } = await pushAndSweep(DISPATCH);
    expect([tracker.labelsOf(ticket), writes, report.needsYou]).toEqual([[], [], []]);
  }

  test('claims, fails, is retried, claims again and finishes', async () => {
    const ticket = queued();
    const { job, finish } = await oldClaim(ticket);
    job.fail('Test');
    await finish();
    expect((await sweep(DISPATCH)).decision(ticket).reason).toBe('base-unmoved');

    const result = await pushAndSweep(DISPATCH);
    expect(result.report.requeued).toEqual([ticket]);
    expect(reportOn(result, ticket).spent).toMatchObject({ failures: 1, retries: 1 });
    await finishes(ticket, '2');
  });

  test('claims and finishes after a diagnosis, which it cannot read', async () => {
    const ticket = queued();
    const { job } = await oldClaim(ticket);
    job.fail('Test', 'sh: python: not found');
    job.end();
    expect((await sweep(DISPATCH)).report.redelivered).toEqual([ticket]);
    expect(kindsOn(ticket)).toContain('diagnosis');
    await finishes(ticket, '2');
  });
});

describe("a later release's additions to a record", () => {
  const UNKNOWN = { kind: 'estimate', at: 1, cents: 12 };

  /** Adds a field to the first record and to each of its entries, and puts an unknown entry first. */
  function extend(ticket) {
    const [comment] = tracker.comments(ticket);
    const { entries, ...rest } = recordIn(comment);
    const later = {
      ...rest,
      host: 'eu',
      entries: [UNKNOWN, ...entries.map((one) => ({ ...one, model: 'x' }))],
    };
    tracker.editComment(comment.id, comment.body.replace(/\{.*\}/, JSON.stringify(later)), ACTIONS_BOT);
    return later;
  }

  function expectKept(ticket, later, kind) {
    const edited = recordIn(tracker.comments(ticket)[0]);
    const { length } = later.entries;
    expect({ ...edited, entries: edited.entries.slice(0, length) }).toEqual(later);
    expect(edited.entries.slice(length)).toContainEqual(expect.objectContaining({ kind }));
  }

  test("outlive a sweep's edit", async () => {
    const ticket = await retried();
    const later = extend(ticket);
    failByLabel(ticket);
    await pushAndSweep();
    expectKept(ticket, later, 'retry');
  });

  test("outlive a worker's edit", async () => {
    const ticket = queued();
    const job = await claimed(ticket);
    const later = extend(ticket);
    await step(job, { command: 'report', outcome: 'failed' });
    expectKept(ticket, later, 'report');
  });

  test('void none of its other entries', async () => {
    const ticket = await reported(queued(), { retryable: false });
    extend(ticket);
    const { decision, report } = await pushAndSweep();
    expect([decision(ticket).reason, report.warnings]).toEqual(['not-retryable', []]);
  });
});
