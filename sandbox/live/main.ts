// The steps of .github/workflows/live-check.yml. Unlike the rest of the sandbox, this talks to whichever
// GitHub the runner names.
import { setFailed, summary } from '@actions/core';
import { Checklist, Stopped } from './checklist.js';
import { cleanUp } from './clean.js';
import { playStory, TICKET_VARIABLE } from './story.js';

const [command] = process.argv.slice(2);
if (command !== 'check' && command !== 'clean') throw new Error('Say check or clean.');

const list = new Checklist();
try {
  // A check whose runner was lost never cleaned up, so the next one does so first.
  await cleanUp(list, Number(process.env[TICKET_VARIABLE]) || undefined);
  if (command === 'check' && list.passed) await playStory(list);
} catch (error) {
  if (!(error instanceof Stopped)) throw error;
}

const title = `${command === 'check' ? 'The live check' : 'The clean-up'} ${list.passed ? 'passed' : 'failed'}`;
await summary.addRaw(`### ${title}\n\n${list.lines.map((line) => `    ${line}\n`).join('')}`).write();
if (!list.passed) setFailed(`${title}. The job summary says where.`);
