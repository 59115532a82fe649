import { HOUR } from '../github/clock.js';
import { ACTIONS_BOT, ACTIONS_EMAIL } from '../github/model.js';
import type { Stage } from './stage.js';

export async function tellStory(stage: Stage): Promise<void> {
  const { tracker, git, clock } = stage.box.hub;
  const rounding = stage.ticket('Round totals per line, not per order');
  const schema = tracker.openIssue({ title: 'Add the invoices table' });
  const invoices = stage.ticket('Export invoices as CSV', `Depends on #${schema}`);

  stage.chapter('1. A retry waits for the base to move');
  await stage.fail(rounding, 'totals.test.ts: expected 10.05, got 10.04');
  await stage.fail(invoices, 'relation "invoices" does not exist');
  await stage.sweep({ [rounding]: 'base-unmoved', [invoices]: 'base-unmoved' });

  stage.chapter('2. A real defect gets two retries, and a blocked ticket keeps its own');
  for (const message of ['Update the footer', 'Bump the linter']) {
    stage.push(message);
    await stage.sweep({ [rounding]: 'base-moved', [invoices]: 'blocked' });
    await stage.fail(rounding, 'totals.test.ts: expected 10.05, got 10.04');
  }
  stage.box.cache.evict();
  stage.say('The cache is evicted, and the ledger with it. The count survives.');
  await stage.sweep({ [rounding]: 'retries-spent', [invoices]: 'blocked' });
  stage.say(`#${invoices} is still blocked by #${schema}, with both retries left.`);

  stage.chapter('3. A dead run is redelivered, and no retry is spent');
  const search = stage.ticket('Search orders by customer');
  (await stage.worker(search)).end();
  stage.say(`The runner of #${search} is lost before it can report.`);
  await stage.sweep({ [search]: 'run-died' });
  await (await stage.worker(search)).finish('success');
  stage.say(`The second run finishes #${search}.`);

  stage.chapter('4. One orphan is removed and one is kept; the blocker lands');
  const [refunds, coupons] = [
    stage.ticket('E-mail a receipt for refunds'),
    stage.ticket('Let coupons expire'),
  ];
  for (const [ticket, branch] of [
    [refunds, 'agent/refund-receipts'],
    [coupons, 'agent/coupon-expiry'],
  ] as const) {
    const job = await stage.worker(ticket);
    await stage.step(job, { command: 'mark', branch, author: ACTIONS_EMAIL });
    git.push(branch, { by: ACTIONS_BOT, author: ACTIONS_EMAIL });
    tracker.openPull({ head: branch, by: ACTIONS_BOT, draft: true, body: `Closes #${ticket}` });
    job.end();
    stage.say(`The run for #${ticket} pushes ${branch}, opens a draft and dies.`);
  }
  git.push('agent/coupon-expiry');
  stage.say('A maintainer adds a commit to agent/coupon-expiry.');
  git.push('invoices-table');
  git.merge(tracker.openPull({ head: 'invoices-table', body: `Closes #${schema}` }));
  stage.say(`The fix for #${schema} is merged, and an hour passes.`);
  clock.advance(HOUR);
  await stage.sweep({ [invoices]: 'base-moved', [refunds]: 'dead-publish', [coupons]: 'orphan-kept' });
}
