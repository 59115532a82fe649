import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { populate } from '../../sandbox/bench/population.js';
import { ROOT } from '../../sandbox/runner/job.js';
import { MAX_LEDGER_BYTES } from '../../src/ledger/store.js';
import { MAX_TICKETS } from '../../src/commands/sweep/observer.js';
import {
  ACTIONS_BOT,
  box,
  clock,
  failByLabel,
  git,
  HOUR,
  jobFor,
  pushAndSweep,
  queued,
  requeues,
  sweep,
  tracker,
} from '../support/scenario.js';

const HEAP_MB = 96;

beforeEach(() => {
  if (box.driver === 'bundle') box.nodeFlags = [`--max-old-space-size=${HEAP_MB}`];
});

describe('25,000 tickets in play [bundle] [slow]', () => {
  const flood = () => {
    for (let count = 0; count < 25_000; count++) tracker.openIssue({ labels: ['orion-failed'] });
    git.push();
  };

  test('are refused at the first page, with the count, the limit and what to do', async () => {
    flood();
    const { code, stdout, summary, requests, writes } = await box.sweep();
    expect(code).toBe(1);
    for (const text of [stdout, summary])
      expect(text).toMatch(/25,000 .* at most 20,000.* Close the old ones/);
    expect(requests.length).toBeLessThanOrEqual(3);
    expect(writes).toEqual([]);
  });

  test('are refused as quickly by the program, and again on its next sweep', async () => {
    flood();
    for (let sweeps = 0; sweeps < 2; sweeps++) {
      const { code, stderr, requests } = await box.program(['sweep']);
      expect(code).toBe(2);
      expect(stderr).toMatch(/25,000 .* at most 20,000/);
      expect(requests.length).toBeLessThanOrEqual(3);
    }
  });

  test('are refused as quickly when they arrive after a ledger was saved', async () => {
    failByLabel(queued());
    await sweep();
    clock.stepMs = 0;
    flood();
    const { code, stdout, requests } = await box.sweep();
    expect(code).toBe(1);
    expect(stdout).toMatch(/25,001 .* at most 20,000/);
    expect(requests.length).toBeLessThanOrEqual(5);
  });
});

describe('5,000 events on one ticket [bundle] [slow]', () => {
  function endless() {
    const number = queued();
    for (let count = 0; count < 2500; count++) {
      tracker.label(number, 'orion-working', ACTIONS_BOT);
      tracker.unlabel(number, 'orion-working', ACTIONS_BOT);
    }
    return failByLabel(number);
  }

  test('get that ticket listed and left alone, and the rest go on', async () => {
    const [before, long, after] = [failByLabel(queued()), endless(), failByLabel(queued())];
    const { report, decision } = await pushAndSweep();
    expect(decision(long)).toMatchObject({ act: 'list', reason: 'too-long' });
    expect(report).toMatchObject({ complete: true, needsYou: [long], requeued: [before, after] });
    expect(requeues(long)).toBe(0);
  });

  test('cost an idle sweep nothing', async () => {
    const long = endless();
    clock.advance(HOUR);
    await sweep();
    const { report, requests } = await sweep();
    expect(report.needsYou).toEqual([long]);
    expect(requests.length).toBeLessThanOrEqual(3);
  });

  test('make a claim fail without a write', async () => {
    const long = endless();
    tracker.unlabel(long, 'orion-failed');
    tracker.label(long, 'orion');
    const { code, stdout, writes } = await jobFor(long).step({ command: 'claim' });
    expect(code).toBe(1);
    expect(stdout).toContain(`Cannot claim #${long}`);
    expect(writes).toEqual([]);
  });
});

test('a thread of comments of the greatest length is read within the heap [bundle] [slow]', async () => {
  const number = failByLabel(queued());
  for (let count = 0; count < 1500; count++) tracker.comment(number, `${count} `.padEnd(65_536, 'log line '));
  expect((await pushAndSweep()).report.requeued).toEqual([number]);
});

describe('a ledger over the limit [bundle] [slow]', () => {
  const padded = (ledger) => ledger.padEnd(MAX_LEDGER_BYTES + 1);

  test('in the cache is set aside and replaced', async () => {
    const number = failByLabel(queued());
    const { ledger, outputs } = await sweep();
    const job = box.job({ event: 'schedule' });
    const path = outputs['ledger-path'];
    mkdirSync(join(path, '..'), { recursive: true });
    writeFileSync(path, padded(ledger));
    const save = `
      import { saveCache } from ${JSON.stringify(join(ROOT, 'node_modules/@actions/cache/lib/cache.js'))};
      await saveCache([process.argv[1]], process.argv[2]);`;
    const key = `${box.cache.entries[0].key}-huge`;
    await job.execute([process.execPath, '--input-type=module', '--eval', save, path, key], {});
    job.end('success');
    expect(box.cache.saves).toBe(2);

    const { report } = await pushAndSweep();
    expect(report.warnings).toEqual([expect.stringMatching(/set aside.* over \d+ MB/)]);
    expect(report).toMatchObject({ complete: true, requeued: [number], ledger: { saved: 'saved' } });
    expect((await sweep()).report.ledger.restored).toBe('restored');
  });

  test("in the program's file is set aside and replaced", async () => {
    const number = failByLabel(queued());
    await box.program(['sweep']);
    const folder = join(box.home, '.orion/state');
    writeFileSync(join(folder, readdirSync(folder)[0]), padded('{}'));

    git.push();
    const { code, stdout, stderr } = await box.program(['sweep', '--json']);
    expect(code).toBe(0);
    expect(stderr).toMatch(/set aside.* over \d+ MB/);
    expect(JSON.parse(stdout).requeued).toEqual([number]);
    expect((await box.program(['sweep'])).stderr).not.toContain('set aside');
  });
});

test('the ledger of the most tickets that a sweep takes would not be set aside for its size', async () => {
  const size = 200;
  populate(box.hub, size, 1);
  const { ledger } = await sweep();
  expect((Buffer.byteLength(ledger) / size) * MAX_TICKETS).toBeLessThan(MAX_LEDGER_BYTES);
});
