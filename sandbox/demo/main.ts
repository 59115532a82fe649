import { mkdirSync, writeFileSync } from 'node:fs';
import { Sandbox } from '../sandbox.js';
import { Stage } from './stage.js';
import { tellStory } from './story.js';

const SUMMARY = 'out/demo-summary.md';

const box = await Sandbox.start();
try {
  console.log('orion-retry, as it is bundled, against a stand-in for GitHub on this machine.');
  const stage = new Stage(box);
  await tellStory(stage);

  const { summary } = stage.last!;
  mkdirSync('out', { recursive: true });
  writeFileSync(SUMMARY, summary);
  stage.chapter(summary.slice('## '.length, summary.indexOf('\n')));
  stage.say(`The last sweep's job summary is in ${SUMMARY}.`);
} finally {
  box.stop();
}
