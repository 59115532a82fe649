import { rulesOf } from '../options/options.js';
import { runsIn } from '../options/surroundings.js';
import type { PlanContext } from '../policy/decide/decision.js';
import { Facts } from '../policy/facts.js';
import { historyOf } from '../policy/history/fold.js';
import type { TicketState } from '../policy/history/history.js';
import type { Ticket } from '../policy/history/ticket.js';
import type { Rules } from '../policy/rules.js';
import type { Connected, Forge, Opened, Repository, Setup, Tracker, Wanted } from '../ports.js';
import { Problems } from '../problems.js';
import type { CommandContext } from './context.js';

/** One command's dealings with one repository. */
export class Session implements Connected {
  readonly repository: Repository;
  readonly tracker: Tracker;
  readonly forge: Forge;
  readonly rules: Rules;
  readonly facts = new Facts();
  readonly openedAt: number;
  mayRerun = true;

  constructor(
    readonly context: CommandContext,
    /** What was read with the repository. */
    readonly opened: Opened,
    readonly problems: Problems,
  ) {
    ({ repository: this.repository, tracker: this.tracker, forge: this.forge } = opened);
    this.openedAt = this.now;
    this.rules = rulesOf(context.options, this.repository.base.name, this.repository.trusted);
    if (opened.background) this.facts.learn('links', [[opened.ticket!.number, opened.background.links]]);
  }

  static async open(
    context: CommandContext,
    wanted: Wanted = {},
    problems = new Problems(context.host.warn),
  ): Promise<Session> {
    return new Session(context, await context.platform.open(setupOf(context), wanted, problems), problems);
  }

  get now(): number {
    return this.context.platform.now;
  }

  get planContext(): PlanContext {
    const { base, defaultBranch } = this.repository;
    const { rules, now, facts, mayRerun } = this;
    return { rules, base, defaultBranch, now, facts, mayRerun };
  }

  stateOf(ticket: Ticket): TicketState {
    return { ticket, history: historyOf(ticket, this.rules) };
  }
}

export function setupOf({ options, actionsRun, isProgram, sweepWorkflow }: CommandContext): Setup {
  const { command, repository, labels, notify } = options;
  const looks = command === 'status' || command === 'doctor' || (command === 'sweep' && options['dry-run']);
  const wakes = command === 'sweep' || command === 'requeue' || command === 'status';
  const isHome = !options.repositories && runsIn(repository, actionsRun);
  return {
    repository,
    labels,
    notify,
    baseBranch: options['base-branch'],
    baseChecks: options['base-checks'],
    trustedActors: options['trusted-actors'] ?? [],
    ownerIsPerson: isProgram && (looks || command === 'requeue'),
    // A worker cannot wait for the two to agree, and its own writes keep the issue recent.
    waitsOutLag: command === 'sweep',
    workerWorkflow: wakes ? options['worker-workflow'] : undefined,
    ownWorkflow: sweepWorkflow ?? actionsRun?.workflowPath,
    shownIn: isHome || !(looks || wakes) ? undefined : actionsRun?.repository || undefined,
  };
}
