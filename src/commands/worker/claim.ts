import { GitHubError, SetupError } from '../../errors.js';
import { runsIn } from '../../options/surroundings.js';
import { blockersAtFirstClaim, refuseClaim } from '../../policy/decide/workers.js';
import { unlessUnknown } from '../../policy/facts.js';
import { spentBy } from '../../policy/history/budgets.js';
import type { Entry, Run } from '../../policy/history/record.js';
import { showState } from '../../policy/write/labels.js';
import { RELEASE } from '../../release.js';
import { plainVoice } from '../../report/reasons.js';
import { waitsForBlockers } from '../../report/refusals.js';
import { clip, short } from '../../report/text.js';
import type { CommandContext, Result } from '../context.js';
import { withFacts } from '../facts.js';
import type { Session } from '../session.js';
import { branchFor, earlierPulls, isClosed } from './branch.js';
import { briefingFor, type Start } from './briefing.js';
import { tell } from './tell.js';
import { runOf, starterOf, TicketSession } from './ticket-session.js';

export async function claim(context: CommandContext): Promise<Result> {
  const run = runOf(context);
  const before = await TicketSession.open(context, { background: true });
  const { repository } = before.session;
  const self = repository.self.login;
  if (!context.options.checkout || before.dryRun) {
    const { state, base } = await take(before, run);
    return { ...(await brief(state, { base, ...(await earlierWork(state)), conflicts: [] })), self };
  }

  return context.withClone(repository, async (clone) => {
    const stray = await clone.uncommitted();
    if (stray.length > 0)
      throw new SetupError(
        `The clone has changes that would be published with the work: ${clip(stray.join(', '), 200)}. Make them after claim, or ignore them.`,
      );
    const { state, base } = await take(before, run);
    try {
      const { name, tip, pull } = await branchFor(state, await earlierPulls(state), clone);
      const conflicts = await clone.checkout(name, tip, base);
      const kept =
        tip && !pull ? state.history.attempts.findLast(({ keptOn }) => keptOn === name) : undefined;
      return { ...(await brief(state, { base, branch: name, pull, conflicts }, kept?.startedAt)), self };
    } catch (error) {
      // The ticket is claimed all the same, so the post step has a failure to report.
      return { error, self };
    }
  });
}

/** Takes the ticket, unless this run has it, and gives the base that is on record. */
async function take(before: TicketSession, run: Run): Promise<{ state: TicketSession; base: string }> {
  const { session } = before;
  const { items } = session.opened.background!;
  const { holder } = before.history;
  const rerun = session.context.actionsRun?.rerun ?? 1;
  // These do not say who closed a pull request, so the check must ask about one that was not merged.
  session.facts.learn(
    'item',
    [...items].filter(([, { open, merges }]) => open || merges.length > 0),
  );
  const start = startingCommit(session);

  let state = before;
  if (holder?.run.id !== run.id || holder.rerun !== rerun) {
    await before.check('claim', (planContext) => refuseClaim(before, run, starterOf(session), planContext));
    await deferIfBlocked(before);
    const entry = {
      kind: 'claim',
      ...before.stamp,
      ...start,
      rerun,
      runner: run.actions ? session.context.actionsRun?.runner : undefined,
      replaces: holder?.run.id,
      release: RELEASE,
    } as const;
    if (!before.dryRun) state = await race(before, run, entry);
  }
  await state.write(showState(state, 'working'));
  session.facts.learn('item', items);
  return { state, base: (state === before && holder?.run.id === run.id && holder.base) || start.base };
}

/** A blocker that cannot be read defers nothing: a person has asked for this run. */
async function deferIfBlocked(state: TicketSession): Promise<void> {
  const { session } = state;
  const blockedBy = await withFacts(session, () =>
    unlessUnknown(() => blockersAtFirstClaim(state, session.planContext), []),
  );
  if (blockedBy.length === 0) return;
  await tell(state, { outcome: 'deferred', blockedBy, unstarted: true });
  state.refuse('claim', waitsForBlockers(blockedBy, plainVoice(session.context.options.labels)).slice(0, -1));
}

/** @param finishedFrom when the run began whose work only lacks its pull request */
async function brief(state: TicketSession, start: Start, finishedFrom = 0): Promise<Result> {
  const { ticket, history } = state;
  const { newsAt, ...briefing } = await briefingFor(state, start);
  // Work that is finished is not paid for again, unless there is news for the agent.
  const isAgentless = history.attempts.at(-1)?.agentless || newsAt < finishedFrom;
  return state.finish(`Claimed #${ticket.number}, starting from ${short(start.base)}.`, {
    ticket: ticket.number,
    attempt: history.attempts.length,
    failures: spentBy(history).failures,
    ...briefing,
    'needs-agent': !isAgentless || start.conflicts.length > 0,
    branch: start.branch ?? '',
    'pull-request': start.pull ?? '',
  });
}

/** Nothing on GitHub takes a precondition, but comments have an order: all write, then all read who came first. */
async function race(before: TicketSession, run: Run, entry: Entry): Promise<TicketSession> {
  const { session } = before;
  const { comment: own, ticket } = await session.tracker.post(before.ticket, before.record(run, entry));
  if (!ticket.records.some(({ comment }) => comment === own))
    throw new GitHubError('outage', `Could not confirm the claim of #${ticket.number}.`);
  const state = new TicketSession(session, ticket);
  if (state.history.holder?.run.id === run.id) return state;
  // Left in place, it would win if the winner's comment were ever deleted.
  await session.problems.attempt('take back the claim', () => session.tracker.deleteComment(own));
  return state.refuse('claim', 'another run was first, or it changed meanwhile');
}

/** actions/checkout takes the run's own commit, which for a late or repeated run is older than the tip. */
function startingCommit({ context: { options, actionsRun }, repository }: Session): {
  base: string;
  baseBranch?: string;
} {
  if (options['base-sha'] !== undefined) return { base: options['base-sha'] };
  const { name, tip } = repository.base;
  const onBase =
    !options.checkout && actionsRun?.ref === `refs/heads/${name}` && runsIn(repository.name, actionsRun);
  return { base: (onBase ? actionsRun.sha : undefined) ?? tip, baseBranch: name };
}

/** For a worker that names its own branches, and may go on with one whose pull request was closed. */
async function earlierWork(state: TicketSession): Promise<Pick<Start, 'branch' | 'pull'>> {
  const open = (await earlierPulls(state)).findLast((pull) => !isClosed(pull));
  const { branches, published } = state.history;
  return { branch: open?.branch ?? published.at(-1)?.branch ?? branches.at(-1), pull: open?.number };
}
