import { GitHubError } from '../../errors.js';
import { mayHaveWorked, takenFromRun } from '../../policy/decide/workers.js';
import type { Clone, Origin, Work } from '../../ports.js';
import { clip, short } from '../../report/text.js';
import { masked } from '../../text/quotes.js';
import type { CommandContext, Result } from '../context.js';
import type { Session } from '../session.js';
import { branchFor, type EarlierPull, earlierPulls, madeBranch, type TicketBranch } from './branch.js';
import { checkMayPush, mark, published, unmark } from './mark.js';
import { runOf, starterOf, TicketSession, twiceIfNeeded } from './ticket-session.js';

/** GitHub's limits, less room for our own line. */
const MOST_CHARACTERS = { title: 256, body: 65_000 };
/** The author of what is set aside while GitHub cannot say whose token this is, if the clone names none. */
const self = { login: 'orion-retry', email: 'orion-retry@localhost' };

export async function publish(context: CommandContext): Promise<Result> {
  const { options, actionsRun: { server } = {}, withClone } = context;
  const run = runOf(context);
  let origin: Origin | undefined = server ? { url: `${server}/${options.repository}`, self } : undefined;
  try {
    const state = await TicketSession.open(context, { background: true });
    const { session, history } = state;
    // A run that never had the ticket has no work to keep, and its clone may hold anything.
    origin = mayHaveWorked(history, run) ? session.repository : undefined;
    await checkMayPush(state, run, 'publish');
    if (starterOf(session) === 'automation')
      await state.check('publish', (planContext) => takenFromRun(state, planContext));
    origin = session.repository;
    return await publishWork(state);
  } catch (error) {
    if (options['dry-run']) throw error;
    const kept =
      origin && !context.claimRefused
        ? await withClone(origin, (clone) => setAside(options.ticket!, clone)).catch(() => undefined)
        : undefined;
    (error as Error).message += kept ?? ' Any unpushed work is only in the clone.';
    throw error;
  }
}

async function publishWork(state: TicketSession): Promise<Result> {
  const { ticket, session } = state;
  const { context } = session;
  const { options } = context;
  if (state.dryRun) return state.finish(`Published the clone's changes for #${ticket.number}.`);
  session.facts.learn('item', session.opened.background!.items);
  const pulls = await earlierPulls(state);
  const [typed, body] = await masked([options.title ?? ticket.title, options.body ?? ''], options.token);
  const title = clip(typed!, MOST_CHARACTERS.title);

  const branch = await context.withClone(session.repository, async (clone) => {
    const branch = await branchFor(state, pulls, clone);
    const work = await clone.commit(branch.name, title);
    if (work.conflicts.length === 0 && hasNothingNew(work, branch, state))
      state.refuse(
        'publish',
        `nothing has changed from ${work.isEmpty ? session.repository.base.name : branch.name}`,
      );
    const obstacle = obstacleTo(work, branch, pulls, state);
    if (obstacle) state.refuse('publish', obstacle);
    await mark({ ...context, options: { ...options, branch: branch.name, author: work.author } });
    await push(work, branch, clone, session);
    return branch;
  });

  // The keyword comes first, where no open fence or comment in the body can hide it.
  const text = `Closes #${ticket.number}.\n\n${body!.slice(0, MOST_CHARACTERS.body)}`.trim();
  const pull = branch.pull ?? (await openPull(state, branch.name, title, text));
  await twiceIfNeeded(context, () =>
    published({ ...context, options: { ...options, 'pull-request': pull } }),
  );
  return { outputs: { branch: branch.name, 'pull-request': pull } };
}

/** Work that is pushed already still needs its pull request and its record. */
function hasNothingNew(
  { isEmpty, sha }: Work,
  { tip, pull }: TicketBranch,
  { history }: TicketSession,
): boolean {
  const isRecorded = history.marks.length === 0 && history.published.some((entry) => entry.pull === pull);
  return isEmpty || (sha === tip && isRecorded);
}

function obstacleTo(
  { conflicts, sha, startedFrom }: Work,
  { name, tip }: TicketBranch,
  pulls: EarlierPull[],
  { history }: TicketSession,
): string | undefined {
  const startedAt = history.attempts.findLast(({ claimed }) => claimed)?.startedAt ?? Infinity;
  const closed = pulls.find(
    ({ branch, item }) => madeBranch(history, branch) && (item?.closedAt ?? 0) > startedAt,
  );
  if (closed) return `its pull request #${closed.number} was closed during this run`;
  if (conflicts.length > 0) return `a conflict is still unresolved in ${clip(conflicts.join(', '), 200)}`;
  if (!tip || tip === startedFrom || tip === sha) return undefined;
  return startedFrom
    ? `someone has moved ${name} to ${short(tip)}, which this run did not start from`
    : `${name} has earlier work that this run did not start from. Give claim checkout: true`;
}

/** A push that is known to have failed takes its mark back, so that the job's failure is reported as one. */
async function push(
  { sha }: Work,
  { name, tip }: TicketBranch,
  clone: Clone,
  session: Session,
): Promise<void> {
  try {
    await clone.push(sha, `refs/heads/${name}`);
  } catch (error) {
    const tips = await clone.remoteTips(name).catch(() => undefined);
    if (tips?.get(name) === sha) return;
    if (tips) await unmark(session, name, tip ? 'kept' : 'absent');
    throw error;
  }
}

/** The runner's clone goes with the job. A ref that is no branch starts no workflow, and is in nobody's way. */
async function setAside(ticket: number, clone: Clone): Promise<string> {
  const sha = await clone.snapshot('Unpublished work');
  if (!sha) return '';
  const ref = `refs/orion/unpublished/${ticket}/${short(sha)}`;
  return clone.push(sha, ref).then(() => ` The work is kept: git fetch origin ${ref}`);
}

async function openPull(
  { session }: TicketSession,
  branch: string,
  title: string,
  body: string,
): Promise<number> {
  const { context, forge } = session;
  try {
    return await forge.openPull({ branch, title, body, draft: context.options.draft });
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    await unmark(session, branch, 'kept');
    throw new GitHubError(
      error.kind,
      `Could not open the pull request: ${error.words} The work is kept on ${branch}.`,
    );
  }
}
