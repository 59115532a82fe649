import { chunk } from 'es-toolkit';
import { GitHubError } from '../../errors.js';
import { load } from '../../on-demand.js';
import type { InputName } from '../../options/inputs.js';
import { refuseRequeue } from '../../policy/decide/workers.js';
import type { Ticket } from '../../policy/history/ticket.js';
import { ACTIONS_BOT } from '../../policy/rules.js';
import { requestedWrites } from '../../policy/write/writes.js';
import type { TicketReport } from '../../report/report.js';
import { clip, plural } from '../../report/text.js';
import { Allowance, weightOf, WRITES_A_MINUTE } from '../allowance.js';
import { apply, type Job } from '../apply.js';
import type { CommandContext, Outputs, Result } from '../context.js';
import { forgetPassingFacts, withFacts } from '../facts.js';
import { Session } from '../session.js';
import { noSuchTicket, TicketSession } from '../worker/ticket-session.js';
import { explainSettings, filesOf, asSwept, SCOPE, type AsSwept } from './settings.js';
import { drySweep } from './status.js';

/** A requeue takes up to this many writes, and the minutes use most of the 500 that GitHub allows in an hour. */
const MOST_WRITES = 10;
const MOST_MINUTES = 8;
const BATCH = WRITES_A_MINUTE / MOST_WRITES - 1;
const MOST_CAUSES_NAMED = 10;

/** `worker-workflow` is not among them: where a person's label wakes the worker, a dispatch would be a second run. */
const INHERITED: InputName[] = [...SCOPE, 'trusted-actors', 'stall-timeout', 'max-age'];

/** A person's "try now". */
export async function requeue(given: CommandContext): Promise<Result> {
  const { tickets, cause, 'dry-run': dryRun } = given.options;
  const { host } = given;
  // A single ticket comes in the same request as the repository.
  const only = tickets.length === 1 ? tickets[0] : undefined;
  const swept = await asSwept(given, INHERITED);
  explainSettings(swept).forEach(host.warn);
  const session = await Session.open(await withWaking(swept), { ticket: only });
  const numbers = cause === undefined ? tickets : await ticketsWith(cause, session);

  const allowance = new Allowance(host, MOST_MINUTES);
  const requeued: number[] = [];
  const refusals: Error[] = [];
  let left = numbers.length;
  for (const batch of chunk(numbers, BATCH)) {
    if (allowance.writes < batch.length * MOST_WRITES) {
      if (!(await allowance.waitForWrites(left))) break;
      forgetPassingFacts(session);
    }
    left -= batch.length;
    const read = only ? new Map([[only, session.opened.ticket ?? null]]) : await session.tracker.read(batch);
    for (const result of await requeueBatch(batch, read, session, allowance)) {
      if (result instanceof Error) refusals.push(result);
      else {
        requeued.push(result.number);
        host.log(`${dryRun ? 'Would requeue' : 'Requeued'} #${result.number}: ${clip(result.title, 80)}`);
      }
    }
  }

  // A ticket's refusal is no failure of the command, unless nothing at all was done.
  const error =
    refusals.find((error) => error instanceof GitHubError) ??
    (requeued.length === 0 ? refusals.at(-1) : undefined);
  for (const refusal of refusals) if (refusal !== error) host.warn(refusal.message);
  if (left > 0)
    host.warn(
      `${plural(left, 'ticket is', 'tickets are')} left, to stay within GitHub's limits on writes. Run this again in an hour.`,
    );
  if (error && requeued.length === 0) return { error };
  if (requeued.length > 0) host.log(closingLine(requeued.length, dryRun));
  return { outputs: outputsOf(requeued, left, given), error };
}

/** Takes over the sweep's `worker-workflow` if no label starts that worker, and warns if only this token's does not. */
async function withWaking({ context, first }: AsSwept): Promise<CommandContext> {
  if (context.options['worker-workflow']) return context;
  const { inheritedSettings, needsDispatch } = await load.inheritance();
  const files = filesOf(first, context);
  const { options } = inheritedSettings(['worker-workflow'], files)[0]!;
  const worker = options['worker-workflow'];
  if (worker && first.repository.self.login === ACTIONS_BOT) {
    context.host.warn(
      `A label added with the default token starts no workflow. Set worker-workflow: ${worker}, as the sweep does.`,
    );
  } else if (worker && needsDispatch(worker, files)) {
    context.host.log(`Using the sweep's worker-workflow, since the queue label does not start ${worker}.`);
    return { ...context, options };
  }
  return context;
}

/** Gives each ticket that was requeued, and for each other why it was not. */
async function requeueBatch(
  batch: number[],
  read: Map<number, Ticket | null>,
  session: Session,
  allowance: Allowance,
): Promise<(Ticket | Error)[]> {
  const verdicts = await withFacts(session, () =>
    batch.map((number) => prepare(number, read.get(number), session)),
  );
  const jobs = verdicts.filter((verdict): verdict is Job => !(verdict instanceof Error));
  if (!session.context.options['dry-run']) {
    allowance.writes -= weightOf(jobs.flatMap(({ writes }) => writes));
    await apply(jobs, session);
  }
  return verdicts.map((verdict) => {
    if (verdict instanceof Error) return verdict;
    const { ticket, error } = verdict;
    return error
      ? new GitHubError(error.kind, `Could not requeue #${ticket.number}: ${error.message}`)
      : ticket;
  });
}

function prepare(number: number, ticket: Ticket | null | undefined, session: Session): Job | Error {
  if (ticket === null) return noSuchTicket(session.repository.name, number);
  if (ticket === undefined) return new GitHubError('outage', `Could not read #${number}.`);
  const state = new TicketSession(session, ticket);
  const objection = state.objection('requeue', (context) => refuseRequeue(state, context));
  return objection ?? { ticket, writes: requestedWrites(state, session.planContext) };
}

/** The tickets that wait with this cause, as `status` shows them. */
async function ticketsWith(cause: string, session: Session): Promise<number[]> {
  const { host } = session.context;
  const { tickets } = (await drySweep(session.context, session.problems)).report;
  const waiting = tickets.filter(isAtRest);
  const chosen = waiting.filter((row) => causesOf(row).includes(cause));
  if (chosen.length === 0) {
    const others = [...new Set(waiting.flatMap(causesOf))].slice(0, MOST_CAUSES_NAMED).join(', ');
    host.log(`No waiting ticket has the cause ${cause}.${others && ` Causes in play: ${others}.`}`);
  }
  return chosen.map(({ number }) => number);
}

function isAtRest({ state, decision: { act, reason } }: TicketReport): boolean {
  return act !== 'leave' && state !== 'cancelled' && !['queued', 'working', 'not-picked-up'].includes(reason);
}

function causesOf({ cause, decision }: TicketReport): string[] {
  return [...(decision.reason === 'too-old' ? ['too-old'] : []), ...(cause ? [cause] : [])];
}

function closingLine(count: number, dryRun: boolean): string {
  const tickets = plural(count, 'ticket');
  return dryRun
    ? `Dry run: ${tickets} would be queued with fresh budgets, past every gate and cap.`
    : `${tickets} queued with fresh budgets.`;
}

/** A later step must not act on a dry run, so only the program shows a preview as data. */
function outputsOf(requeued: number[], left: number, { options, isProgram }: CommandContext): Outputs {
  if (options['dry-run']) return isProgram ? { requeued, dryRun: true } : {};
  return left > 0 ? { requeued, complete: false } : { requeued };
}
