/** Writes the logs of failed steps, and diagnoses them. */
import { createHash } from 'node:crypto';
import { annotationsOf, jobLog, stepTimes } from '../../sandbox/github/logs.js';
import { diagnose } from '../../src/diagnosis/diagnose.js';
import { digestLog } from '../../src/diagnosis/log.js';

export const NOW = Date.parse('2026-03-06T15:00:00Z');
export const KEY = /^[a-z0-9._:/-]{1,64}$/;
export const OVERLOAD =
  'API Error: 529 {"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}';
export const NO_HOST = 'curl: (6) Could not resolve host: downloads.example.com';

export const judge = (evidence) =>
  diagnose({ conclusion: 'failure', annotations: [], endedAt: NOW, outageMessages: [], ...evidence });
export const digest = (steps, failed = 0) => digestLog([jobLog(steps, NOW)], stepTimes(steps, NOW)[failed]);
export const ofJob = async (steps, failed = 0, more = {}) =>
  judge({ log: await digest(steps, failed), annotations: steps.flatMap(annotationsOf), ...more });
export const script = (output, run = './agent') => ({ run, output, exit: 1 });
export const action = (error, output?) => ({ uses: 'owner/action@v1', error, output });
export const ofStep = (step, more?) => ofJob([typeof step === 'string' ? script(step) : step], 0, more);

export const hex = (seed) => createHash('sha256').update(String(seed)).digest('hex');
export const word = (seed) =>
  hex(seed)
    .slice(0, 10)
    .replace(/\d/g, (digit) => 'ghijklmnop'[digit]);
export const many = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n');
export const chatter = (count) => many(count, (at) => `built package ${word(at)} from its sources`);

export const codex = (message) =>
  script(
    `ERROR: Reconnecting... 5/5\nERROR: ${message}\ntokens used\n12,345\nfile:///opt/action/dist/main.js:2301\n          reject(new Error(\`\${program} exited with code \${code}\`));\n                 ^\n\nError: codex exited with code 1\n    at ChildProcess.emit (node:events:524:28)\n\nNode.js v20.19.0`,
  );
export const gemini = (stderr) =>
  script(`::: Start Gemini CLI STDERR :::\n${stderr}\n::: End Gemini CLI STDERR :::`);
export const geminiJson = (message) =>
  JSON.stringify({ error: { type: 'Error', message, code: 1 } }, null, 2);
