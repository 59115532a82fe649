import { checkBranch } from './clone.js';
import { type Finding, found, suspected } from './finding.js';
import { accountOf, commandOf, inputOf, mayRun, placeOfInput, type Step, tokenOf } from './steps.js';
import type { Sweep } from './sweeps.js';
import { isClaim, type Worker } from './workers.js';

/** Whether a retry can go on with the pull request that `publish` opened. */
export function checkPublishing(worker: Worker, { step: sweep }: Sweep): Finding[] {
  const publishes = worker.steps.filter((step) => commandOf(step) === 'publish' && mayRun(step));
  const findings = publishes.flatMap((publish) => {
    const steps = worker.steps.filter(({ job }) => job === publish.job);
    const readers = [...(sweep ? [sweep] : []), ...steps.filter(isClaim)];
    return [...checkBranch(publish, steps), ...readers.flatMap((reader) => checkTrust(publish, reader))];
  });
  const onlyLists = sweep && String(inputOf(sweep, 'pull-requests')).toLowerCase() === 'report';
  return onlyLists ? findings.map((finding) => ({ ...finding, level: 'warn' })) : findings;
}

function checkTrust(publish: Step, reader: Step): Finding[] {
  const token = publish.part.get('with', 'token')?.text ?? '';
  const trusted = inputOf(reader, 'trusted-actors');
  const isApp = tokenOf(publish) === 'app';
  const mayName = typeof trusted !== 'string' || (isApp ? /\[bot\]/i.test(trusted) : trusted !== '');
  if (tokenOf(publish) === 'default' || accountOf(publish) === accountOf(reader) || mayName) return [];
  // A secret that a caller hands down may be the default token.
  const isSecret = /^\$\{\{\s*secrets\.\w+\s*\}\}$/.test(token) && publish.within.length === 2;
  const report = (isApp || isSecret) && tokenOf(reader) === 'default' ? found : suspected;
  const message = `publish has a token of its own, and ${commandOf(reader)} ignores the records of an account that it does not trust.`;
  const fix = "Name that token's account in trusted-actors. Write an App as my-app[bot].";
  return [report('untrusted', placeOfInput(reader, 'trusted-actors'), message, fix)];
}
