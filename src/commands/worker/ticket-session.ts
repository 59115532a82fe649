import { Barred, GitHubError, Refused, SetupError } from '../../errors.js';
import { runsIn } from '../../options/surroundings.js';
import type { PlanContext } from '../../policy/decide/decision.js';
import type { Refusal, Starter } from '../../policy/decide/workers.js';
import { unlessUnknown } from '../../policy/facts.js';
import type { History, TicketState } from '../../policy/history/history.js';
import type { Entry, Run, Stamp } from '../../policy/history/record.js';
import { stampOn, type Ticket } from '../../policy/history/ticket.js';
import { isPerson } from '../../policy/rules.js';
import { SECOND_MS } from '../../policy/time.js';
import type { Recording, Write } from '../../policy/write/writes.js';
import type { Wanted } from '../../ports.js';
import { refusalText } from '../../report/refusals.js';
import { apply, type Job } from '../apply.js';
import type { CommandContext, Outputs, Result } from '../context.js';
import { withFacts } from '../facts.js';
import { Session } from '../session.js';

type Rule = (context: PlanContext) => Refusal | undefined;

/** The run that a worker's command speaks for. */
export function runOf({ options, actionsRun }: CommandContext): Run {
  if (options.run !== undefined) return { id: options.run, actions: false };
  if (!actionsRun)
    throw new SetupError(
      `${options.command} needs run outside Actions: a name that is new for each attempt.`,
    );
  // The sweep cannot look up a run of another repository.
  return runsIn(options.repository, actionsRun)
    ? { id: actionsRun.id, actions: true }
    : { id: `${actionsRun.repository}/${actionsRun.id}`, actions: false };
}

export function starterOf({ context: { actionsRun }, rules }: Session): Starter {
  if (!actionsRun || !isPerson(actionsRun.actor, rules)) return 'automation';
  const event = actionsRun.rerun === 1 ? actionsRun.event : undefined;
  // A schedule runs in the name of whoever last edited it.
  return event === 'schedule' ? 'automation' : event === 'issues' ? 'issue' : 'person';
}

export function noSuchTicket(repository: string, number: number): SetupError {
  return new SetupError(`ticket: ${repository} has no issue #${number}. A pull request is not a ticket.`);
}

/** A write whose reply was lost may have happened. So the second try reads the ticket again, and writes what is left. */
export async function twiceIfNeeded<T>({ host }: CommandContext, attempt: () => Promise<T>): Promise<T> {
  try {
    return await attempt();
  } catch (error) {
    if (!(error instanceof GitHubError) || error.isFinal) throw error;
    await host.pause(SECOND_MS);
    return attempt();
  }
}

/** One command's look at one ticket. */
export class TicketSession implements TicketState {
  readonly history: History;

  constructor(
    readonly session: Session,
    readonly ticket: Ticket,
  ) {
    this.history = session.stateOf(ticket).history;
  }

  /** Reads the repository, the ticket and whatever else is wanted in one request. */
  static async open(context: CommandContext, wanted: Wanted = {}): Promise<TicketSession> {
    const number = context.options.ticket!;
    const session = await Session.open(context, { ticket: number, ...wanted });
    const { ticket } = session.opened;
    if (!ticket) throw noSuchTicket(session.repository.name, number);
    return new TicketSession(session, ticket);
  }

  get dryRun(): boolean {
    return this.session.context.options['dry-run'];
  }

  get stamp(): Stamp {
    return stampOn(this.ticket, this.session.now);
  }

  record(run: Run, ...entries: Entry[]): Recording {
    return { do: 'record', writer: 'worker', run, entries };
  }

  /** What a rule has against the command, by the facts that have been read. */
  objection(verb: string, rule: Rule): Error | undefined {
    const { session, ticket } = this;
    const refusal = unlessUnknown(() => rule(session.planContext), 'unknown' as const);
    if (refusal === 'unknown')
      return new GitHubError('outage', `Could not learn whether it is safe to ${verb} #${ticket.number}.`);
    return refusal && new Barred(`Cannot ${verb} #${ticket.number}: ${refusalText(refusal)}.`);
  }

  /** Reads what a rule needs, and ends the command if the rule objects. */
  async check(verb: string, rule: Rule): Promise<void> {
    const objection = await withFacts(this.session, () => this.objection(verb, rule));
    if (objection) throw objection;
  }

  refuse(verb: string, why: string): never {
    throw new Refused(`Cannot ${verb} #${this.ticket.number}: ${why}.`);
  }

  /** Applies each list of writes in order, and the lists side by side. A dry run applies none. */
  async write(...lists: Write[][]): Promise<void> {
    if (this.dryRun) return;
    const jobs: Job[] = lists.map((writes) => ({ ticket: this.ticket, writes }));
    await apply(jobs, this.session);
    for (const { error } of jobs) if (error) throw error;
  }

  /** Logs the command's one line, and gives its outputs. */
  finish(line: string, outputs: Outputs = {}): Result {
    this.session.context.host.log(this.dryRun ? `Dry run, nothing written. Otherwise: ${line}` : line);
    return { outputs: this.dryRun ? {} : outputs };
  }
}
