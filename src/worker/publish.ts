import { spawnSync } from 'node:child_process';
import { SetupError } from '../errors.js';
import { branchField } from '../github/branches.js';
import { errorsAt, fieldOf } from '../github/graphql.js';
import type { Call } from '../github/session.js';
import { LABEL_OF, phaseOf } from '../policy/history.js';
import { lostTicket, offLimits } from '../policy/workers.js';
import { add, remove } from '../policy/writes.js';
import { type Outputs, runOf, Visit } from './visit.js';

/** Records the intent to push. A worker that sees this fail must not push. */
export async function mark(call: Call): Promise<Outputs> {
  const run = runOf(call);
  const branch = call.options.branch!;
  const { visit, reply } = await Visit.open(call, branchField('marked', branch));
  const { ticket, history, session } = visit;
  const { base, defaultBranch, self } = session.repository;
  await visit.check('mark', () =>
    call.claimRefused ? 'replaced' : (offLimits(visit) ?? lostTicket(history, run)),
  );

  const ours =
    history.branches.includes(branch) || history.published.some((entry) => entry.branch === branch);
  const existed = fieldOf(reply, ['repository', 'marked']) !== null;
  if ((existed && !ours) || branch === base.name || branch === defaultBranch) {
    visit.refuse('mark', `the branch ${branch} already exists, and this ticket did not make it`);
  }

  const author = call.options.author ?? gitEmail() ?? self.email;
  // Neither write depends on the other, and the push waits for both, so they share a request.
  await visit.write(
    [visit.record(run, { kind: 'mark', ...visit.stamp, branch, author, existed })],
    [add('pending')],
  );
  return visit.finish(`Marked ${branch} for #${ticket.number}, with commits by ${author}.`);
}

function gitEmail(): string | undefined {
  const { status, stdout } = spawnSync('git', ['config', 'user.email'], { encoding: 'utf8' });
  return (status === 0 && stdout.trim().slice(0, 254)) || undefined;
}

/** Never refused for the ticket's state: however late, this record is what keeps the work. */
export async function published(call: Call): Promise<Outputs> {
  const run = runOf(call);
  const pull = call.options['pull-request']!;
  const { visit, reply } = await Visit.open(
    call,
    `pull: pullRequest(number: ${pull}) { headRefName isCrossRepository }`,
  );
  const { ticket, history } = visit;

  const hidden = errorsAt(reply, 'repository', 'pull').some(({ type }) => type === 'FORBIDDEN');
  const head = hidden
    ? undefined
    : fieldOf<{ headRefName: string; isCrossRepository: boolean }>(reply, ['repository', 'pull']);
  if (head === null)
    throw new SetupError(`pull-request: ${call.options.repository} has no pull request #${pull}.`);
  const marked = history.marks.findLast((mark) => mark.run.id === run.id)?.branch;
  const branch = head && !head.isCrossRepository ? head.headRefName : marked;

  const settled =
    ticket.labels.includes('pending') &&
    history.marks.length > 0 &&
    history.marks.every((mark) => mark.branch === branch);
  // In the middle of a requeue the flag is all that a sweep could find the ticket by.
  const bare = !history.standing && LABEL_OF[phaseOf(history)] !== undefined;
  const unflag = settled && !bare && !ticket.labels.includes('paused') ? remove(['pending']) : [];
  await visit.write([visit.record(run, { kind: 'published', ...visit.stamp, pull, branch }), ...unflag]);
  return visit.finish(`Recorded pull request #${pull} for #${ticket.number}.`);
}
