/** Measures a sweep of the bundle on each hostile text: an issue's body, a worker's comment and a pull request at once. */
import { ACTIONS_BOT } from '../github/model.js';
import { Sandbox } from '../sandbox.js';
import { MAX_MEMORY_MB, MAX_SECONDS, TEXTS } from './hostile-texts.js';
import { type Cost, measure, METER_FLAGS } from './meter.js';
import { seconds } from './tables.js';

async function sweepWith(text: string): Promise<Cost> {
  const box = await Sandbox.start();
  box.nodeFlags = METER_FLAGS;
  const { tracker, git } = box.hub;
  const number = tracker.openIssue({ body: `See #99\n\n${text}` });
  tracker.label(number, 'orion');
  tracker.label(number, 'orion-working', ACTIONS_BOT);
  tracker.unlabel(number, 'orion', ACTIONS_BOT);
  tracker.comment(number, text, ACTIONS_BOT);
  tracker.label(number, 'orion-failed', ACTIONS_BOT);
  tracker.unlabel(number, 'orion-working', ACTIONS_BOT);
  // From a branch of the repository, since the text of a stranger's would not even be read.
  tracker.openPull({ head: 'other', body: `No fix for #${number}\n\n${text}` });
  git.push();
  try {
    return await measure(box, async () => {
      const result = await box.sweep({}, { event: 'push' });
      if (result.outputs.requeued !== `[${number}]`) throw new Error(`No retry:\n${result.stdout}`);
      return result;
    });
  } finally {
    box.stop();
  }
}

console.log('| Text | Time, s | CPU time, s | Peak memory |\n| --- | --- | --- | --- |');
for (const [name, text] of Object.entries(TEXTS)) {
  const { ms, cpuMs, peakMb } = await sweepWith(text);
  console.log(`| ${name} | ${seconds(ms)} | ${seconds(cpuMs)} | ${peakMb.toFixed(0)} MB |`);
  // Other work on the machine stretches the time, and not the CPU time.
  if (cpuMs > MAX_SECONDS * 1000 || peakMb > MAX_MEMORY_MB) process.exitCode = 1;
}
