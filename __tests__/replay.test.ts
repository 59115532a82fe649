import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Base } from '../sandbox/replay/base.js';
import { runReplay } from '../sandbox/replay/command.js';
import { diagnosisOf } from '../sandbox/replay/diagnosis.js';
import { figuresOf, replay } from '../sandbox/replay/figures.js';
import { settingsOf } from '../sandbox/replay/flags.js';
import { readHistory, syntheticHistory } from '../sandbox/replay/histories.js';
import { type Kind, printerOf } from '../sandbox/replay/logs.js';
import { NO_SIGNS, RUN_MS, type Trouble, type World, worldOf } from '../sandbox/replay/model.js';
import { play } from '../sandbox/replay/play.js';
import { type Strategy, strategiesFor } from '../sandbox/replay/strategies.js';
import { SetupError } from '../src/errors.js';
import { HOUR_MS, MINUTE_MS, WEEK_MS } from '../src/policy/time.js';

const ALL_SIGNS = { blockers: true, redBases: true, causes: true };
const MIX = { outages: false, vagueShare: 0.25 };
const [timer, anyMove, gates, patient, declared] = strategiesFor(['24h'], ALL_SIGNS);
const busy = syntheticHistory(12, 90);

const folder = mkdtempSync(join(tmpdir(), 'replay-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function printed(...args: string[]) {
  const texts: string[] = [];
  await runReplay(args, folder, (text) => texts.push(text));
  return texts.join('\n');
}

describe('on a base that moves every hour, with a fix in the tenth', () => {
  const hour = (count: number): number => Date.UTC(2026, 0, 1) + count * HOUR_MS;
  const base = new Base(
    'hourly',
    Array.from({ length: 48 }, (_, count) => hour(count)),
  );
  const says = (output: string) => () => ({ run: './agent', output, exit: 1 });
  const defect: Trouble = { kind: 'defect', startsAt: hour(0), passes: () => false, prints: says('') };
  const fixed: Trouble = {
    ...defect,
    kind: 'prerequisite',
    fixedAt: hour(10),
    passes: (_, at) => at >= hour(10),
  };
  const named = says("Error: Cannot find module 'left-pad'");
  const outage: Trouble = { ...fixed, kind: 'outage', failsInMs: MINUTE_MS, prints: says('API Error: 529') };
  const played = (strategy: Strategy, troubles: Trouble[], red: World['red'] = []) =>
    play({ base, troubles, red }, strategy);
  const fates = async (...args: Parameters<typeof played>) =>
    (await played(...args)).map(({ failedReruns, passedAt, namedAt }) => ({
      failedReruns,
      passedAt,
      namedAt,
    }));

  test('the timer spends both retries without waiting for a move', async () => {
    expect(await fates(timer, [fixed])).toEqual([{ failedReruns: 2, namedAt: hour(1.5) }]);
  });

  test('with a log that names no error the gates spend both on unrelated moves, as the plain rule does', async () => {
    for (const strategy of [anyMove, gates])
      expect(await fates(strategy, [fixed])).toEqual([{ failedReruns: 2, namedAt: hour(2.5) }]);
  });

  test('a declared blocker keeps both until it lands', async () => {
    expect(await fates(gates, [{ ...fixed, declared: true }])).toEqual([
      { failedReruns: 0, passedAt: hour(10) + RUN_MS },
    ]);
  });

  test("a red base keeps both until the fix's checks have finished", async () => {
    expect(await fates(gates, [fixed], [{ from: hour(0), to: hour(10) }])).toEqual([
      { failedReruns: 0, passedAt: hour(10.5) + RUN_MS },
    ]);
  });

  test.each([
    ['reported', { cause: 'python-missing' }],
    ['in their logs', { prints: named }],
  ])(
    'tickets with one cause %s try each base once between them, and keep their last retries',
    async (_, sign) => {
      const group = await played(gates, Array(5).fill({ ...fixed, ...sign }));
      expect(figuresOf(group)).toMatchObject({ left: 0, failedReruns: 1 });
      expect(group.filter(({ reasons }) => reasons.has('canary')).length).toBeGreaterThan(3);
    },
  );

  test.each([
    ['last-retry-wait', patient, defect.prints],
    ['the same error twice', gates, named],
  ])('%s saves the ticket, and keeps a real defect from a person as long', async (_, strategy, prints) => {
    expect(await fates(strategy, [{ ...fixed, prints }])).toEqual([
      { failedReruns: 1, passedAt: hour(25.5) + RUN_MS },
    ]);
    expect(await fates(strategy, [{ ...defect, prints }])).toEqual([{ failedReruns: 2, namedAt: hour(26) }]);
  });

  test('an outage costs the product four probes, and the plain rule every ticket', async () => {
    const figures = async (strategy: Strategy) => figuresOf(await played(strategy, Array(12).fill(outage)));
    expect(await figures(gates)).toMatchObject({ left: 0, failedReruns: 4 / 12 });
    expect(await figures(anyMove)).toMatchObject({ left: 1, failedReruns: 2 });
  });

  test('the product retries five tickets at once, and the plain rule all', async () => {
    const flakes = Array<Trouble>(7).fill({ ...defect, kind: 'flake', passes: () => true });
    const atOnce = async (strategy: Strategy) =>
      (await fates(strategy, flakes)).filter(({ passedAt }) => passedAt === hour(1) + RUN_MS);
    expect(await atOnce(gates)).toHaveLength(5);
    expect(await atOnce(anyMove)).toHaveLength(7);
  });

  test('a ticket that outlasts the history reaches a person after a week', async () => {
    expect(await fates(gates, [{ ...defect, startsAt: hour(47) }])).toEqual([
      { failedReruns: 0, namedAt: hour(47.5) + WEEK_MS },
    ]);
  });

  test('shares are of the outside-cause tickets, and times run from the fix and the first failure', async () => {
    expect(figuresOf(await played(gates, [fixed, { ...fixed, declared: true }, defect]))).toEqual({
      left: 0.5,
      failedReruns: 1,
      fixToPass: { medianMs: RUN_MS, p90Ms: RUN_MS },
      defectToPerson: { medianMs: 130 * MINUTE_MS, p90Ms: 130 * MINUTE_MS },
      capped: 0,
      tooOld: 0,
    });
  });

  test.each([
    [{ maxRunsPerDay: 1 }, { capped: 1, tooOld: 0, left: 0 }],
    [{ maxAgeMs: MINUTE_MS }, { capped: 0, tooOld: 1, left: 1 }],
  ])('the tickets that meet the limit %j are counted', async (limit, counts) => {
    const limited = { ...gates, rules: { ...gates.rules, ...limit } };
    expect(figuresOf(await played(limited, [fixed]))).toMatchObject(counts);
  });
});

describe('the model', () => {
  const { troubles, red } = worldOf(busy, 1, ALL_SIGNS, MIX);

  test('has its stated mix', () => {
    const kinds = ['defect', 'flake', 'conflict', 'prerequisite', 'breakage'];
    expect(kinds.map((kind) => troubles.filter((trouble) => trouble.kind === kind).length)).toEqual([
      50, 30, 30, 40, 50,
    ]);
    expect(troubles.filter(({ declared }) => declared)).toHaveLength(24);
    expect(new Set(troubles.flatMap(({ cause }) => cause ?? [])).size).toBe(10);
    expect(red).toHaveLength(5);
  });

  test('fails each ticket within two hours of a move, on a base without its fix', () => {
    for (const { startsAt, fixedAt = Infinity } of troubles) {
      expect(startsAt + RUN_MS - busy.moves[busy.tipAt(startsAt)]!).toBeLessThanOrEqual(2 * HOUR_MS);
      expect(fixedAt).toBeGreaterThan(startsAt);
    }
  });

  test('gives the same failures for a seed, whatever signs are hidden', () => {
    const timesOf = (list: Trouble[]) => list.map(({ startsAt, fixedAt }) => [startsAt, fixedAt]);
    expect(timesOf(worldOf(busy, 1, NO_SIGNS, MIX).troubles)).toEqual(timesOf(troubles));
    expect(timesOf(worldOf(busy, 2, ALL_SIGNS, MIX).troubles)).not.toEqual(timesOf(troubles));
  });

  test.each<[Kind, number, boolean]>([
    ['breakage', 0, true],
    ['breakage', 1, false],
    ['outage', 0, true],
    ['outage', 1, false],
  ])(
    'gives the tickets of one %s different logs, and with a vague share of %d one cause: %s',
    async (kind, share, hasCause) => {
      for (const seed of ['1', '2', '3', '4']) {
        const steps = [1, 2].map((ticket) => printerOf(kind, seed, share)(ticket, 0));
        const [first, second] = await Promise.all(steps.map((step) => diagnosisOf(step, 0, RUN_MS)));
        expect(steps[0].output).not.toBe(steps[1].output);
        expect(first.cause !== undefined).toBe(hasCause);
        expect(second.cause).toBe(first.cause);
      }
    },
  );
});

describe('on a busy synthetic history [slow]', () => {
  test('logs alone leave fewer tickets than the plain rule, and declared signs a fifth as many', async () => {
    const [plain, byLogs, bySigns] = (await replay(busy, [1, 2], MIX, [anyMove, gates, declared])).rows;
    expect(plain.left).toBeGreaterThan(0.2);
    expect(byLogs.left).toBeLessThan(plain.left / 1.5);
    expect(bySigns.left).toBeLessThan(plain.left / 5);
    expect(bySigns.failedReruns).toBeLessThan(plain.failedReruns / 2);
  });

  const someOf = (world: World): World => ({
    ...world,
    troubles: world.troubles.filter((_, index) => index % 5 < 3),
  });
  const outcomes = async (world: World, strategy: Strategy) =>
    (await play(world, strategy)).map((fate) => ({ ...fate, reasons: undefined }));

  test('with no signs, only vague logs and no limit in flight, the product is the plain rule', async () => {
    const world = someOf(worldOf(busy, 1, NO_SIGNS, { ...MIX, vagueShare: 1 }));
    const unlimited = { ...gates, rules: { ...gates.rules, maxInFlight: 200 } };
    expect(await outcomes(world, unlimited)).toEqual(await outcomes(world, anyMove));
  });

  test.each([false, true])('skipping sweeps changes nothing, with outages %s', async (outages) => {
    const world = someOf(worldOf(syntheticHistory(7, 21), 1, ALL_SIGNS, { ...MIX, outages }));
    const everySweep: Strategy = {
      ...gates,
      plan: (states, context, trails) => {
        const until = context.now < world.base.end + 2 * WEEK_MS ? context.now + 1 : undefined;
        const decisions = [...gates.plan(states, context, trails)];
        return new Map(decisions.map(([number, decision]) => [number, { ...decision, until }]));
      },
    };
    expect(await outcomes(world, gates)).toEqual(await outcomes(world, everySweep));
  });
});

describe('histories', () => {
  const seconds = Array.from({ length: 12 }, (_, index) => 1_780_000_000 + index * 40_000);
  const moves = seconds.map((second) => second * 1000);

  test.each([
    ['oldest first', seconds.join('\n')],
    ['newest first', `${seconds.toReversed().join('\n')}\n`],
    ['with a BOM, CRLF, blank lines and spaces', `\ufeff${seconds.join(' \r\n\r\n')}\r\n`],
    ['in UTF-16', Buffer.from(`\ufeff${seconds.join('\r\n')}`, 'utf16le')],
    ['with several commits in a second', [...seconds, ...seconds].join('\n')],
    ['with commits from years before', [1_500_000_000, ...seconds].join('\n')],
  ])('a file is read %s', (_, content) => {
    expect(readHistory(file('times.txt', content), 90).moves).toEqual(moves);
  });

  test("a repository gives its branch's first parents", () => {
    const path = join(folder, 'repository');
    mkdirSync(path);
    const commit = (branch: string, second: number, more = ''): string =>
      `commit refs/heads/${branch}\ncommitter A <a@example.com> ${second} +0000\ndata 0\n${more}\n`;
    const input = [
      commit('side', seconds[0]! + 1),
      ...seconds.map((second, index) =>
        commit('trunk', second, index === 5 ? 'merge refs/heads/side\n' : ''),
      ),
    ].join('');
    execFileSync('git', ['init', '--quiet', '--initial-branch=trunk', path]);
    execFileSync('git', ['-C', path, 'fast-import', '--quiet'], { input });

    expect(readHistory(path, 90)).toMatchObject({ name: 'repository', moves });
    expect(() => readHistory(path, 90, 'side')).toThrow(/has 1 move .* --unshallow/);
    expect(() => readHistory(path, 90, 'absent')).toThrow('git could not list absent');
  });
});

describe('the command [slow]', () => {
  test('takes lists by comma, by range and by repeating a flag', () => {
    expect(settingsOf(['--seeds', '1-3, 9', '--seeds=2', '--last-retry-wait', '4h,1 day'])).toMatchObject({
      seeds: [1, 2, 3, 9],
      lastRetryWaits: ['4h', '1 day'],
    });
    expect(strategiesFor(['0', '24h', '1 day'], NO_SIGNS).map(({ name }) => name)).toEqual([
      '15-minute timer',
      'any base move',
      'nothing declared',
      'nothing declared, wait 0',
      'nothing declared, wait 24h',
    ]);
  });

  test('prints a table for each history', async () => {
    const path = file('r&d.txt', busy.moves.map((at) => Math.floor(at / 1000)).join('\n'));
    const text = await printed(path, '--synthetic=2', '--seeds=1', '--outages');
    expect(text).toContain('Modelled outages, 1 seed, 25% vague logs.');
    expect(text.match(/^\S+(?=: [\d,]+ moves)/gm)).toEqual(['r&d', 'synthetic']);
    expect(text.match(/\d+\.\d%/g)).toHaveLength(8);
    expect(text).not.toContain('do not rely');
  });

  test('warns of a history that is too short for the model, and names the signs that are hidden', async () => {
    const text = await printed('--days=10', '--seeds=1', '--no-causes', '--no-blockers', '--no-red-bases');
    expect(text).toContain('do not rely on these figures');
    expect(text).toContain('without declared blockers, red bases, or causes.');
  });

  test.each([
    [['--seeds', '5-1'], '--seeds takes whole numbers, or rising ranges'],
    [['--seeds='], '--seeds takes'],
    [['--last-retry-wait', '24'], '--last-retry-wait takes 0, or a time with its unit'],
    [['--synthetic', '0'], '--synthetic takes moves a day'],
    [['--vague-logs', '101'], '--vague-logs takes'],
    [['--sedes', '1'], "Unknown option '--sedes'. See --help."],
    [['absent.txt'], 'There is no file or folder'],
    [[file('empty.txt', '')], 'has no commit times'],
    [[file('millis.txt', '1780000000\n\n1780000000000\n')], 'line 3: "1780000000000" is not a time in Unix'],
  ])('refuses bad input, case %#', async (args, message) => {
    await expect(printed(...args)).rejects.toThrow(SetupError);
    await expect(printed(...args)).rejects.toThrow(message);
  });
});
