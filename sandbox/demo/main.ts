/** `npm run demo` follows four tickets to their ends, and `npm run demo -- outage` rides out an outage. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { Sandbox } from '../sandbox.js';
import { tellMerges } from './merges.js';
import { Stage } from './stage.js';
import { tellOutage } from './probes.js';

const SUMMARY = 'out/demo-summary.md';
const STORIES = new Map([
  ['merges', tellMerges],
  ['outage', tellOutage],
]);

const tell = STORIES.get(process.argv[2] ?? 'merges');
if (!tell) throw new Error(`The stories are ${[...STORIES.keys()].join(' and ')}.`);

console.log('orion-retry as it is bundled, with stand-ins on this machine for GitHub and the agent.');
const box = await Sandbox.start();
const summary = await tell(new Stage(box)).finally(() => box.stop());
mkdirSync('out', { recursive: true });
writeFileSync(SUMMARY, summary);
console.log(`\nA job summary from the middle of the story is in ${SUMMARY}.`);
