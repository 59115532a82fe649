/**
 * Measures the CPU time and peak memory of a diagnosis on hostile logs, each in a process of its own.
 * With `--excerpt` or `--headline` it prints that part for the log on standard input.
 */
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { diagnose } from '../../src/diagnosis/diagnose.js';
import type { Diagnosis } from '../../src/diagnosis/diagnosis.js';
import { digestLog } from '../../src/diagnosis/log.js';
import { ANY_STEP } from '../github/logs.js';
import { chunksOf, ERROR, LOGS, MAX_MEMORY_MB, MAX_SECONDS } from './hostile-logs.js';

function diagnoseLog(log: string): Diagnosis {
  return diagnose({ conclusion: 'failure', annotations: [], log, endedAt: Date.now(), outageMessages: [] });
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The time to make the log is left out. The time to decode it is not. */
async function measure(name: string): Promise<void> {
  let makingMs = 0;
  function* stream(): Generator<string> {
    const decoder = new TextDecoder();
    let askedAt = cpuMs();
    for (const bytes of chunksOf(name)) {
      makingMs += cpuMs() - askedAt;
      yield decoder.decode(bytes, { stream: true });
      askedAt = cpuMs();
    }
  }

  const began = cpuMs();
  const { excerpt } = diagnoseLog(await digestLog(stream(), ANY_STEP));
  const seconds = (cpuMs() - began - makingMs) / 1000;
  const memory = process.resourceUsage().maxRSS / 1024;
  const isFound = excerpt.includes(ERROR);
  console.log(`| ${name} | ${seconds.toFixed(2)} s | ${memory.toFixed(0)} MB | ${isFound ? 'yes' : 'no'} |`);
  if (seconds > MAX_SECONDS || memory > MAX_MEMORY_MB || !isFound) process.exitCode = 1;
}

const { values } = parseArgs({
  options: { excerpt: { type: 'boolean' }, headline: { type: 'boolean' }, only: { type: 'string' } },
});

if (values.excerpt || values.headline) {
  const { kind, cause, headline, excerpt } = diagnoseLog(
    await digestLog(process.stdin.setEncoding('utf8'), ANY_STEP),
  );
  process.stdout.write(values.excerpt ? excerpt : `${kind} (${cause ?? 'no cause'}): ${headline}\n`);
} else if (values.only) {
  await measure(values.only);
} else {
  console.log('| Log | CPU time | Peak memory | Error in the excerpt |\n| --- | --- | --- | --- |');
  for (const name of Object.keys(LOGS)) {
    const { status } = spawnSync(process.execPath, [...process.execArgv, process.argv[1]!, '--only', name], {
      stdio: 'inherit',
    });
    if (status !== 0) process.exitCode = 1;
  }
}
