import { SetupError } from '../../errors.js';
import { lostTicket, offLimits } from '../../policy/decide/workers.js';
import { LABEL_OF, phaseOf } from '../../policy/history/history.js';
import type { EntryOf, Run } from '../../policy/history/record.js';
import { RAISE_FLAG, relabel } from '../../policy/write/labels.js';
import type { CommandContext, Result } from '../context.js';
import type { Session } from '../session.js';
import { madeBranch } from './branch.js';
import { runOf, TicketSession } from './ticket-session.js';

/** Records the intent to push. A worker that sees this fail must not push. */
export async function mark(context: CommandContext): Promise<Result> {
  const run = runOf(context);
  const branch = context.options.branch!;
  const state = await TicketSession.open(context, { branch });
  const { ticket, history, session } = state;
  const { base, defaultBranch, self } = session.repository;
  await checkMayPush(state, run, 'mark');

  const existed = session.opened.branchExists!;
  if ((existed && !madeBranch(history, branch)) || branch === base.name || branch === defaultBranch)
    state.refuse('mark', `the branch ${branch} already exists, and this ticket did not make it`);

  const author = context.options.author ?? self.email;
  // Neither write depends on the other, and the push waits for both, so they share a request.
  await state.write(
    [state.record(run, { kind: 'mark', ...state.stamp, branch, author, existed })],
    [RAISE_FLAG],
  );
  return state.finish(`Marked ${branch} for #${ticket.number}, with commits by ${author}.`);
}

export function checkMayPush(state: TicketSession, run: Run, verb: string): Promise<void> {
  return state.check(verb, () =>
    state.session.context.claimRefused ? 'replaced' : (offLimits(state) ?? lostTicket(state.history, run)),
  );
}

/** Never refused for the ticket's state: however late, this record is what keeps the work. */
export async function published(context: CommandContext): Promise<Result> {
  const run = runOf(context);
  const pull = context.options['pull-request']!;
  const state = await TicketSession.open(context, { pull });
  const { ticket, history } = state;
  const { opened } = state.session;
  if (!opened.pull) throw noSuchPull(context, pull);
  const marked = history.marks.findLast((mark) => mark.run.id === run.id)?.branch;
  const branch = (opened.pull === 'hidden' ? undefined : opened.pull.branch) ?? marked;

  await settle(state, { kind: 'published', ...state.stamp, pull, branch });
  return state.finish(`Recorded pull request #${pull} for #${ticket.number}.`);
}

/** Ends a publish that GitHub refused. If this fails too, the mark stays and a sweep takes the run for dead. */
export async function unmark(
  { context, problems }: Session,
  branch: string,
  work: 'kept' | 'absent',
): Promise<void> {
  await problems.attempt('take back the mark', async () => {
    const state = await TicketSession.open(context);
    await settle(state, { kind: 'cleared', ...state.stamp, branch, work });
  });
}

/** Records how a mark ended, and takes the flag off if it was the last. */
async function settle(state: TicketSession, entry: EntryOf<'published' | 'cleared'>): Promise<void> {
  const { ticket, history, session } = state;
  const settled = history.marks.length > 0 && history.marks.every((mark) => mark.branch === entry.branch);
  // In the middle of a requeue the flag is all that a sweep could find the ticket by.
  const bare = !history.standing && LABEL_OF[phaseOf(history)] !== undefined;
  const unflag =
    settled && !bare && !ticket.labels.includes('paused') ? relabel(state, { off: ['pending'] }) : [];
  await state.write([state.record(runOf(session.context), entry), ...unflag]);
}

export function noSuchPull({ options }: CommandContext, number: number): SetupError {
  return new SetupError(`pull-request: ${options.repository} has no pull request #${number}.`);
}
