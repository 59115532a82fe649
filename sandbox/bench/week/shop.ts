/** A repository with real git, the README's workflows, a modelled agent and CI. The week and the demo drive it. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoize } from 'es-toolkit';
import { stringify } from 'yaml';
import { MINUTE } from '../../github/clock.js';
import type { Pull, Run } from '../../github/model.js';
import { MAINTAINER } from '../../github/tracker.js';
import { type Change, Remote } from '../../remote.js';
import type { Job } from '../../runner/job.js';
import { waitingOn } from '../../runner/minutes.js';
import { Player } from '../../runner/player.js';
import type { Sandbox, SweepResult } from '../../sandbox.js';
import { work } from './agent.js';
import { failureOf, FLAKE } from './ci.js';
import type { Ticket } from './tickets.js';
import { APP, type Workflows } from './workflows.js';

const AGENT_MS = 12 * MINUTE;
const CI_MS = 8 * MINUTE;
const OVERLOADED =
  'API Error: 529 {"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}';
const RUNNER_LOST = 'The hosted runner lost communication with the server.';

/** Spares each git command the sample hooks, and the housekeeping that it would start a process for. */
const GIT_CONFIG = '[init]\ntemplateDir=\n[maintenance]\nauto=false\n[receive]\nautogc=false\n';

/** A ticket with an issue, and what it has cost. */
export interface Filed extends Ticket {
  number: number;
  agentRuns: number;
  ciRuns: number;
}

export interface Surroundings {
  /** Lets this much time pass. */
  wait: (ms: number) => Promise<void> | void;
  providerIsDown?: () => boolean;
}

export class Shop {
  readonly tickets: Filed[] = [];
  private readonly remote: Remote;
  private readonly player: Player;
  private readonly workerPath: string;

  constructor(
    readonly box: Sandbox,
    private readonly workflows: Workflows,
    private readonly surroundings: Surroundings,
  ) {
    writeFileSync(join(box.home, '.gitconfig'), GIT_CONFIG);
    this.remote = new Remote(box);
    this.player = new Player(box, this.remote);
    this.player.standIns['npm ci'] = () => {};
    this.player.standIns[workflows.agentStep] = (job) => this.runAgent(job);
    this.workerPath = join(box.folder, 'agent.yml');
    writeFileSync(this.workerPath, stringify(workflows.worker));
    box.hub.actions.workflows.set('agent.yml', stringify(workflows.worker));
    if (box.driver === 'bundle') box.nodeFlags = waitingOn(box.url, 0);

    // Each sweep asks about the same pairs of commits, and each answer would start git.
    const merger = box.hub.git.merger!;
    const conflicts = memoize((pair: string) => merger.conflicts(...(pair.split(' ') as [string, string])));
    box.hub.git.merger = { ...merger, conflicts: (ours, theirs) => conflicts(`${ours} ${theirs}`) };
    this.push({ message: 'Open the shop', files: { 'src/app.js': 'export {};\n' } });
  }

  open(ticket: Ticket): Filed {
    const sibling = ticket.saysSo && this.tickets.find(({ title }) => title === ticket.sibling!.title);
    const body = sibling ? `Depends on #${sibling.number}.` : 'Customers have asked for this.';
    const number = this.box.hub.tracker.openIssue({ title: ticket.title, body });
    const filed = { ...ticket, number, agentRuns: 0, ciRuns: 0 };
    this.tickets.push(filed);
    return filed;
  }

  /** A maintainer labels the ticket, which starts the worker. Gives whether its job was green. */
  label(ticket: Filed): Promise<boolean> {
    const { tracker, actions } = this.box.hub;
    tracker.label(ticket.number, 'orion');
    const payload = { issue: { number: ticket.number }, label: { name: 'orion' } };
    return this.runWorker(actions.start({ event: 'issues' }), ticket, payload);
  }

  ticketOf({ inputs }: Run): Filed {
    return this.tickets.find(({ number }) => `${number}` === inputs.ticket)!;
  }

  async runWorker(run: Run, ticket = this.ticketOf(run), payload = {}): Promise<boolean> {
    const isLost = ticket.kind === 'lost runner' && ticket.agentRuns === 0;
    if (isLost) {
      ticket.agentRuns++;
      run.annotations.push(RUNNER_LOST);
    }
    await this.player.play(this.workerPath, run, {
      payload,
      secrets: { APP_TOKEN: this.box.hub.token(APP).secret },
      lostAt: isLost ? this.workflows.agentStep : undefined,
    });
    return run.conclusion === 'success';
  }

  private async runAgent(job: Job): Promise<void> {
    const { TASK, TICKET, CONTEXT } = job.env;
    const task = TASK ?? `# ${this.box.hub.tracker.issue(Number(TICKET)).title}\n\n${CONTEXT}`;
    const ticket = this.tickets.find(({ title }) => task.startsWith(`# ${title}\n`))!;
    ticket.agentRuns++;
    const isDown = this.surroundings.providerIsDown?.();
    await this.surroundings.wait(isDown ? MINUTE : AGENT_MS);
    const error = isDown ? OVERLOADED : work(ticket, task, job.workspace);
    if (error) job.fail(`Run ${this.workflows.agentStep}`, error);
    else if (!this.workflows.publishes) this.publishByHand(job, ticket);
  }

  private publishByHand({ workspace }: Job, { number, title }: Filed): void {
    const git = (...args: string[]): string => this.remote.git(workspace, ...args);
    const head = `agent/${number}`;
    git('add', '--all');
    git('-c', 'user.name=Agent', '-c', 'user.email=agent@example.com', 'commit', '--message', title);
    git('push', 'origin', `HEAD:refs/heads/${head}`);
    this.remote.sync(APP);
    this.box.hub.tracker.openPull({ head, title, body: `Closes #${number}.`, by: APP });
  }

  pullOf({ number }: Filed): Pull | undefined {
    return this.box.hub.tracker.issue(number).linked.at(-1);
  }

  ciUnderWay(): [Filed, Run][] {
    return this.tickets.flatMap((ticket) => {
      const pull = this.pullOf(ticket);
      const runs = pull ? this.box.hub.pulls.ciOf(pull.number) : [];
      return runs.filter(({ status }) => status !== 'completed').map((run): [Filed, Run] => [ticket, run]);
    });
  }

  /** Plays a run of CI that has started, or been started again. Gives its log if it is red. */
  async runCi(ticket: Filed, run: Run): Promise<string | undefined> {
    const { remote } = this;
    const flakes = ticket.ciRuns++ === 0 && ticket.kind === 'flaky';
    const merged = remote.git(remote.path, 'merge-tree', '--write-tree', run.sha, run.testedBase!);
    const log = failureOf(remote, merged) ?? (flakes ? FLAKE : undefined);
    await this.surroundings.wait(CI_MS);
    this.box.hub.pulls.endCi(run, { test: log ? { log } : 'success' });
    return log;
  }

  async testBase(commit: string): Promise<void> {
    const { git } = this.box.hub;
    git.check(commit, null);
    await this.surroundings.wait(CI_MS);
    git.check(commit, failureOf(this.remote, commit) ? 'FAILURE' : 'SUCCESS');
  }

  push(change: Change): string {
    return this.remote.commit(this.box.hub.git.defaultBranch, [change]);
  }

  /** The run of CI that lets this pull request be merged, if there is one. */
  greenRunOf({ number, closedAt }: Pull): Run | undefined {
    const { pulls } = this.box.hub;
    const run = pulls.ciOf(number).at(-1);
    return !closedAt && run?.conclusion === 'success' && !pulls.conflicts(number) ? run : undefined;
  }

  merge(pull: Pull): string {
    if (!this.greenRunOf(pull)) throw new Error(`#${pull.number} is not green.`);
    const commit = this.box.hub.pulls.merge(pull.number);
    this.remote.git(this.remote.path, 'update-ref', `refs/heads/${pull.base}`, commit);
    this.remote.notice(MAINTAINER);
    return commit;
  }

  async sweep(event: 'push' | 'schedule'): Promise<SweepResult> {
    const { inputs, permissions } = this.workflows.sweep;
    const result = await this.box.sweep(inputs, { event, permissions });
    if (result.code !== 0) throw new Error(`The sweep failed:\n${result.stdout}${result.stderr}`);
    for (const warning of result.report.warnings) console.error(`A sweep warns: ${warning}`);
    return result;
  }
}
