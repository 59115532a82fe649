import { GitHubError } from '../errors.js';
import { compare } from '../github/branches.js';
import { postAndRead, sendMutations } from '../github/mutations.js';
import type { Call, Session } from '../github/session.js';
import { failuresOf } from '../policy/history.js';
import type { Entry, Run } from '../policy/record.js';
import { isPerson } from '../policy/rules.js';
import { isState } from '../policy/ticket.js';
import { refuseClaim, type Starter } from '../policy/workers.js';
import { add, addAfresh, supersede } from '../policy/writes.js';
import { type BaseChanges, contextOf } from '../report/context.js';
import { type Outputs, runOf, Visit } from './visit.js';

/** Takes a ticket. `self` is the token's login, which the job's later steps must trust. */
export async function claim(call: Call): Promise<{ outputs: Outputs; self: string }> {
  const run = runOf(call);
  const rerun = call.actionsRun?.rerun ?? 1;
  let { visit } = await Visit.open(call);
  const { session } = visit;
  const { holder } = visit.history;
  const base = startingCommit(session);

  if (holder?.run.id !== run.id || holder.rerun !== rerun) {
    await visit.check('claim', (scene) => refuseClaim(visit, run, starterOf(session), scene));
    const entry = { kind: 'claim', ...visit.stamp, base, rerun, replaces: holder?.run.id } as const;
    if (!visit.dryRun) visit = await race(visit, run, entry);
  }

  const { ticket, history } = visit;
  // A stale working label goes first, so that the new one leaves an event. The queue label stays until it has.
  const others = ticket.labels.filter((label) => isState(label) && label !== 'working');
  const working = history.standing === 'working' ? [add('working')] : addAfresh('working', ticket.labels);
  await visit.write([...working, ...supersede(others, 'working')]);

  const earlier = history.published.at(-1);
  const outputs = visit.finish(`Claimed #${ticket.number}, starting from ${base.slice(0, 7)}.`, {
    ticket: ticket.number,
    attempt: history.attempts.length,
    context: contextOf(history, await baseChanges(visit, base)),
    branch: earlier?.branch ?? history.branches.at(-1) ?? '',
    'pull-request': earlier?.pull ?? '',
  });
  return { outputs, self: session.repository.self.login };
}

/** Nothing on GitHub takes a precondition, but comments have an order: all write, then all read who came first. */
async function race(before: Visit, run: Run, entry: Entry): Promise<Visit> {
  const { session } = before;
  const { comment: own, ticket } = await postAndRead(before.record(run, entry), before.ticket, session);
  if (!ticket.records.some(({ comment }) => comment === own)) {
    throw new GitHubError('outage', `Could not confirm the claim of #${ticket.number}.`);
  }
  const visit = new Visit(session, ticket);
  if (visit.history.holder?.run.id === run.id) return visit;
  // Left in place, it would win if the winner's comment were ever deleted.
  await session.attempt('take back the claim', () =>
    sendMutations([{ name: 'deleteIssueComment', input: { id: own } }], session),
  );
  return visit.refuse('claim', 'another run was first, or it changed meanwhile');
}

/** A checkout takes the run's own commit, which for a late or repeated run is older than the tip. */
function startingCommit({ call: { options, actionsRun }, repository }: Session): string {
  const onBase =
    actionsRun?.ref === `refs/heads/${repository.base.name}` &&
    actionsRun.repository.toLowerCase() === repository.name.toLowerCase();
  return options['base-sha'] ?? (onBase ? actionsRun.sha : undefined) ?? repository.base.tip;
}

function starterOf({ call: { actionsRun }, repository }: Session): Starter {
  if (!actionsRun || !isPerson(actionsRun.actor, repository.rules)) return 'automation';
  const event = actionsRun.rerun === 1 ? actionsRun.event : undefined;
  // A schedule runs in the name of whoever last edited it.
  return event === 'schedule' ? 'automation' : event === 'issues' ? 'issue' : 'person';
}

async function baseChanges({ history, session }: Visit, base: string): Promise<BaseChanges | undefined> {
  const from = failuresOf(history).at(-1)?.bases?.[0];
  if (from === undefined || base.startsWith(from)) return undefined;
  const reply = await session.attempt('read what changed on the base', () => compare(from, base, session));
  return (
    reply && {
      total: reply.data.total_commits,
      subjects: reply.data.commits.map(({ commit }) => commit.message.split('\n', 1)[0]!),
      files: (reply.data.files ?? []).map(({ filename }) => filename),
    }
  );
}
