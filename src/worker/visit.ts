import { GitHubError, Refused, SetupError } from '../errors.js';
import { apply, type Job } from '../github/apply.js';
import type { Reply } from '../github/client.js';
import { withEvidence } from '../github/evidence.js';
import { TICKET_FRAGMENT, ticketOf } from '../github/issue.js';
import { readRepository } from '../github/repository.js';
import { type Call, Session } from '../github/session.js';
import { issueIn, ticketField } from '../github/tickets.js';
import type { Case, Scene } from '../policy/decision.js';
import { unlessUnknown } from '../policy/facts.js';
import { historyOf } from '../policy/fold.js';
import type { Entry, Run, Stamp } from '../policy/record.js';
import { stampOn, type Ticket } from '../policy/ticket.js';
import type { Refusal } from '../policy/workers.js';
import type { Write } from '../policy/writes.js';
import { refusalText } from '../report/refusals.js';

/** A command's results, by the names of the action's outputs. */
export type Outputs = Record<string, string | number | boolean | number[] | string[]>;

/** The run that a worker's command speaks for. */
export function runOf({ options, actionsRun }: Call): Run {
  if (options.run !== undefined) return { id: options.run, actions: false };
  if (!actionsRun)
    throw new SetupError(
      `${options.command} needs run outside Actions: a name that is new for each attempt.`,
    );
  // The sweep cannot look up a run of another repository.
  const local = actionsRun.repository.toLowerCase() === options.repository.toLowerCase();
  return local
    ? { id: actionsRun.id, actions: true }
    : { id: `${actionsRun.repository}/${actionsRun.id}`, actions: false };
}

/** One command's look at one ticket. */
export class Visit implements Case {
  readonly history: Case['history'];

  constructor(
    readonly session: Session,
    readonly ticket: Ticket,
  ) {
    this.history = historyOf(ticket, session.repository.rules);
  }

  /** Reads the repository, the ticket and any `more` fields in one request. */
  static async open(call: Call, more = ''): Promise<{ visit: Visit; reply: Reply<unknown> }> {
    const number = call.options.ticket!;
    const { repository, reply } = await readRepository(
      call.client,
      call.options,
      `${ticketField(number)} ${more}`,
      TICKET_FRAGMENT,
    );
    const session = new Session(call, repository);
    const node = issueIn(reply, number);
    if (!node)
      throw new SetupError(
        `ticket: ${repository.name} has no issue #${number}. A pull request is not a ticket.`,
      );
    return { visit: new Visit(session, await ticketOf(node, session)), reply };
  }

  get dryRun(): boolean {
    return this.session.call.options['dry-run'];
  }

  get stamp(): Stamp {
    return stampOn(this.ticket, this.session.client.now);
  }

  record(run: Run, entry: Entry): Write & { do: 'record' } {
    return { do: 'record', writer: 'worker', run, entries: [entry] };
  }

  /** Asks a rule, reading what it needs, and ends the command if the rule refuses. */
  async check(verb: string, rule: (scene: Scene) => Refusal | undefined): Promise<void> {
    const { session } = this;
    const refusal = await withEvidence(session, () =>
      unlessUnknown(() => rule(session.scene), 'unknown' as const),
    );
    if (refusal === 'unknown')
      throw new GitHubError('outage', `Could not learn whether a run still has #${this.ticket.number}.`);
    if (refusal) this.refuse(verb, refusalText(refusal));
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
  finish(line: string, outputs: Outputs = {}): Outputs {
    this.session.call.host.log(this.dryRun ? `Dry run, nothing written. Otherwise: ${line}` : line);
    return this.dryRun ? {} : outputs;
  }
}
