import { Checklist } from './checklist.js';
import { cleanUp } from './clean.js';
import { checkCi } from './pulls.js';
import { Scratch, type Surroundings } from './scratch.js';
import { playStory, TICKET_VARIABLE } from './story.js';

/** Runs one of the workflow's two steps, and gives its job summary. */
export async function liveCheck(
  command: 'check' | 'clean',
  step: Surroundings,
): Promise<{ passed: boolean; title: string; summary: string }> {
  const [list, scratch] = [new Checklist(step.log), new Scratch(step)];
  // A check whose runner was lost never cleaned up, so the next one does so first.
  await cleanUp(list, scratch, Number(step.env[TICKET_VARIABLE]) || undefined);
  if (command === 'check' && list.passed) {
    // This comes first, while the person who must approve its run is still watching.
    await list.section(() => checkCi(list, scratch));
    await list.section(() => playStory(list, scratch));
  }

  const { passed, lines } = list;
  const title = `${command === 'check' ? 'The live check' : 'The clean-up'} ${passed ? 'passed' : 'failed'}`;
  return { passed, title, summary: `### ${title}\n\n${lines.map((line) => `    ${line}\n`).join('')}` };
}
