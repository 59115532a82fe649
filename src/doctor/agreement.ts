import { type Finding, found } from './finding.js';
import { knows, LABEL_SETTINGS, settingsOf } from './settings.js';
import { actionOf, inputOf, placeOfInput, type Step } from './steps.js';
import type { Sweep } from './sweeps.js';
import type { Worker } from './workers.js';

/** A worker may have a job for each of several sweeps, so one claim that agrees with this sweep is enough. */
export function checkAgreement(worker: Worker, sweep: Sweep): Finding[] {
  const differences = worker.claims.map((claim) => compare(claim, sweep, worker));
  return differences.some((findings) => findings.length === 0) ? [] : differences.flat();
}

function compare(step: Step, sweep: Sweep, { home }: Worker): Finding[] {
  const claim = settingsOf(step, home.repository);
  const findings = [...claim.findings];

  if (knows(claim, ...LABEL_SETTINGS) && knows(sweep, ...LABEL_SETTINGS)) {
    const theirs = Object.values(sweep.options.labels);
    const pairs = Object.values(claim.options.labels).map((label, index) => [label, theirs[index]!] as const);
    const odd = pairs.find(([one, other]) => one.toLowerCase() !== other.toLowerCase());
    const names = LABEL_SETTINGS.filter((name) => claim.options[name] !== sweep.options[name]);
    if (odd) {
      const message = `claim uses the label "${odd[0]}" where the sweep uses "${odd[1]}".`;
      const fix = `Give claim and the sweep the same ${names.join(' and ')}.`;
      findings.push(found('labels-differ', placeOfInput(step, names[0]!), message, fix));
    }
  }

  const [own, swept] = [claim, sweep].map(({ options }) => options['base-branch'] ?? home.defaultBranch);
  if (knows(claim, 'base-branch') && knows(sweep, 'base-branch') && own !== swept) {
    const message = `claim records a commit of ${own}, but the sweep waits for ${swept} to move.`;
    const fix = 'Give claim and the sweep the same base-branch.';
    findings.push(found('base-differs', placeOfInput(step, 'base-branch'), message, fix));
  }
  return findings;
}

/** With `base-branch` left out everywhere, `claim` and the sweep agree with each other and not with the checkout. */
export function checkCheckout({ steps, home }: Worker, sweep: Sweep): Finding[] {
  if (!knows(sweep, 'base-branch') || sweep.options['base-branch']) return [];
  const checkouts = steps.filter(
    (step) => actionOf(step) === 'actions/checkout' && inputOf(step, 'repository') === '',
  );
  const branches = checkouts.map((step) => {
    const ref = inputOf(step, 'ref');
    return typeof ref === 'string' ? ref.replace('refs/heads/', '') : '';
  });
  const [branch] = branches;
  if (!branch || branches.some((other) => other === '' || other === home.defaultBranch)) return [];
  const message = `The worker checks out ${branch}, but the sweep waits for ${home.defaultBranch} to move.`;
  const fix = `If its work starts from that branch, give the sweep and any claim base-branch: ${branch}.`;
  return [found('checkout-differs', placeOfInput(checkouts[0], 'ref'), message, fix)];
}
