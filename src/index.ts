import { runAction } from './action/action.js';

await runAction();
// A cache client that was given up on would keep the process alive with its retries.
process.stdout.write('', () => process.exit());
