/**
 * Measures the bundle on a three-hour outage, on false alarms and on hostile logs. Exits with 1 if a target is missed.
 * `outage`, `alarms` or `logs` as an argument runs that part alone.
 */
import { type Conditions, playOutage } from '../demo/outage.js';
import { claim, queueTicket } from '../demo/worker.js';
import { HOUR } from '../github/clock.js';
import { type Answer, Sandbox } from '../sandbox.js';
import { ALARMS, playFalseAlarm } from './false-alarm.js';
import { chunksOf, ERROR, LOGS, MAX_MEMORY_MB, MAX_SECONDS, STEP_TIMES } from './hostile-logs.js';
import { measure, METER_FLAGS } from './meter.js';

const MOST_WASTED = 4;
const LONGEST_WAIT_MS = 2 * HOUR;
const OUTAGES: Record<string, Conditions> = {
  'Three pushes': {},
  'No push': { pushes: false },
  'Three pushes, the cache lost before every sweep': { losesCache: true },
  'Three unrelated failures': { unrelated: true },
  'A probe ends in unknown words': { garbled: true },
  '20 repositories': { repositories: 20 },
};

async function inSandbox<T>(play: (box: Sandbox) => Promise<T>): Promise<T> {
  const box = await Sandbox.start('bundle');
  return play(box).finally(() => box.stop());
}

function printHead(...titles: string[]): void {
  console.log(`\n| ${titles.join(' | ')} |\n${'| --- '.repeat(titles.length)}|`);
}

function printRow(meetsTarget: boolean, ...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |${meetsTarget ? '' : ' MISSED'}`);
  if (!meetsTarget) process.exitCode = 1;
}

async function benchOutages(): Promise<void> {
  printHead('Outage', 'Done', 'Held', 'Runs wasted', 'Last one done, after its end');
  for (const [name, conditions] of Object.entries(OUTAGES)) {
    const { tickets, done, held, wasted, recoveryMs } = await inSandbox((box) => playOutage(box, conditions));
    const recovery = `${(recoveryMs / HOUR).toFixed(1)} h`;
    printRow(
      done === tickets && wasted <= MOST_WASTED,
      name,
      `${done} of ${tickets}`,
      held,
      wasted,
      recovery,
    );
  }
}

async function benchAlarms(): Promise<void> {
  printHead('False alarm', 'Taken for an incident', 'Longest wait of a healthy ticket', 'Runs wasted');
  for (const [name, alarm] of Object.entries(ALARMS)) {
    const { isBelieved, waitMs, wasted } = await inSandbox((box) => playFalseAlarm(box, alarm));
    printRow(
      waitMs <= LONGEST_WAIT_MS,
      name,
      isBelieved ? 'yes' : 'no',
      `${(waitMs / HOUR).toFixed(1)} h`,
      wasted,
    );
  }
}

/** The stand-in's storage holds text and copies it for each reply, which would be timed with the sweep. */
function serveBytes(box: Sandbox, log: Buffer, honoursRanges: boolean): void {
  const answer = box.answer.bind(box);
  box.answer = async (method, url, headers, body): Promise<Answer | undefined> => {
    const usual = await answer(method, url, headers, body);
    if (!box.api.storage.serves(url.pathname)) return usual;
    const from = honoursRanges ? Number(/\d+/.exec(headers.range ?? '') ?? 0) : 0;
    return { status: from > 0 ? 206 : 200, headers: {}, body: log.subarray(from) };
  };
}

/** One sweep of one ticket whose run has left this log. The next claim shows the excerpt. */
async function sweepOver(box: Sandbox, log: Buffer, honoursRanges: boolean) {
  const ticket = queueTicket(box, 'A ticket');
  const { job } = await claim(box, ticket);
  job.fail('Run ./agent');
  Object.assign(job.run.steps[0]!, STEP_TIMES);
  await job.finish();
  serveBytes(box, log, honoursRanges);
  box.nodeFlags = METER_FLAGS;
  const sweeping = box.sweep();
  const { ms, peakMb } = await measure(box, () => sweeping);
  const cpuSeconds = Number(/^cpu us (\d+)$/m.exec((await sweeping).stderr)?.[1]) / 1e6;
  const { context } = await claim(box, ticket);
  return { seconds: ms / 1000, cpuSeconds, peakMb, isFound: context.includes(ERROR) };
}

async function benchLogs(): Promise<void> {
  printHead('Log', 'Ranges', 'Time', 'CPU time', 'Peak memory', 'Error in the excerpt');
  for (const name of Object.keys(LOGS)) {
    const log = Buffer.concat([...chunksOf(name)]);
    for (const honoursRanges of [true, false]) {
      const { seconds, cpuSeconds, peakMb, isFound } = await inSandbox((box) =>
        sweepOver(box, log, honoursRanges),
      );
      printRow(
        seconds <= MAX_SECONDS && peakMb <= MAX_MEMORY_MB && isFound,
        name,
        honoursRanges ? 'honoured' : 'ignored',
        ...[seconds, cpuSeconds].map((time) => `${time.toFixed(1)} s`),
        `${peakMb.toFixed(0)} MB`,
        isFound ? 'yes' : 'no',
      );
    }
  }
}

const PARTS = { outage: benchOutages, alarms: benchAlarms, logs: benchLogs };
const [chosen] = process.argv.slice(2);
if (chosen && !(chosen in PARTS)) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
for (const [name, bench] of Object.entries(PARTS)) if ((chosen ?? name) === name) await bench();
