import type { PushOptions } from './git.js';
import type { Hub } from './hub.js';
import { annotationsOf, jobLog, stepTimes } from './logs.js';
import { ACTIONS_BOT, type Pull, type Run, type RunJob, unprocessable } from './model.js';
import { MAINTAINER } from './tracker.js';

export interface CiOptions {
  workflow?: string;
  event?: string;
  jobs?: string[];
}

/** How a job ends: by its conclusion, or in failure with this log. */
export type JobEnd = 'success' | 'cancelled' | 'skipped' | { log: string; command?: string };

const MERGE_QUEUE_BOT = 'github-merge-queue[bot]';

/** What happens to an open pull request. Its methods are acts, by a maintainer unless `by` says otherwise. */
export class Pulls {
  /** The names of the checks that must pass before a merge. */
  readonly required = new Set<string>();
  /** How often GitHub answers UNKNOWN, once the head or the base has moved, before it says whether they merge. */
  unknownAnswers = 1;
  private readonly asked = new Map<Pull, { pair: string; times: number }>();
  private readonly runs = new Map<Pull, Run[]>();

  constructor(private readonly hub: Hub) {}

  private get(number: number): Pull {
    return this.hub.tracker.pull(number);
  }

  head(number: number): string {
    return this.hub.git.headOf(this.get(number));
  }

  private baseTip(number: number): string {
    return this.hub.git.tip(this.get(number).base)!;
  }

  conflicts(number: number): boolean {
    return this.hub.git.conflicts(this.head(number), this.baseTip(number));
  }

  /** GitHub starts to work this out when it is first asked. */
  mergeable(number: number): 'MERGEABLE' | 'CONFLICTING' | 'UNKNOWN' {
    const pull = this.get(number);
    const pair = `${this.head(number)} ${this.baseTip(number)}`;
    if (this.asked.get(pull)?.pair !== pair) this.asked.set(pull, { pair, times: 0 });
    if (pull.closedAt || this.asked.get(pull)!.times++ < this.unknownAnswers) return 'UNKNOWN';
    return this.conflicts(number) ? 'CONFLICTING' : 'MERGEABLE';
  }

  push(number: number, options: PushOptions = {}): string {
    return this.hub.git.push(this.get(number).head, options);
  }

  /** Merges the base into its branch and pushes that. Without a real repository, this settles any conflict. */
  mergeBase(number: number, { by = MAINTAINER, author }: { by?: string; author?: string } = {}): string {
    const { head, base } = this.get(number);
    const parents = [this.head(number), this.baseTip(number)];
    const sha = this.hub.git.mergeCommit(parents, { by, author, message: `Merge ${base} into ${head}` });
    this.hub.git.reset(head, sha, by);
    return sha;
  }

  merge(number: number, by = MAINTAINER): string {
    if (this.conflicts(number)) unprocessable('Pull Request is not mergeable');
    return this.hub.git.merge(number, by);
  }

  approve(number: number, by = MAINTAINER): void {
    this.hub.tracker.review(number, by, 'APPROVED');
  }

  requestChanges(number: number, by = MAINTAINER, body = ''): void {
    this.hub.tracker.review(number, by, 'CHANGES_REQUESTED', body);
  }

  dismissReviews(number: number): void {
    for (const item of this.get(number).timeline)
      if (item.type === 'review' && item.state !== 'COMMENTED') item.state = 'DISMISSED';
  }

  /** It merges when its CI next ends with all green. */
  enableAutoMerge(number: number, by = MAINTAINER): void {
    this.get(number).autoMergeBy = by;
  }

  enqueue(number: number, by = MAINTAINER): void {
    this.hub.tracker.setInMergeQueue(number, true, by);
  }

  /** The merge queue drops it, as when the checks of its group fail. */
  eject(number: number): void {
    this.hub.tracker.setInMergeQueue(number, false, MERGE_QUEUE_BOT);
  }

  /** Opens another pull request that is based on this one, and gives its number. */
  stackOn(number: number, by = MAINTAINER): number {
    const base = this.get(number).head;
    const head = `${base}-next`;
    this.hub.git.push(head, { from: base, by });
    return this.hub.tracker.openPull({ head, base, by });
  }

  /** The runs on its head, oldest first. */
  ciOf(number: number): Run[] {
    return (this.runs.get(this.get(number)) ?? []).filter(({ sha }) => sha === this.head(number));
  }

  /** The open pull requests for whose head GitHub would have started CI, and the story has not. */
  dueForCi(): number[] {
    return this.hub.tracker.pulls
      .filter(
        ({ number, closedAt }) => !closedAt && this.ciOf(number).length === 0 && !this.conflicts(number),
      )
      .map(({ number }) => number);
  }

  /**
   * Starts a run on its head, in the name of whoever last pushed or opened it. If that was the default token, the
   * run waits for approval.
   */
  startCi(number: number, options: CiOptions & { by?: string } = {}): Run {
    const { actions } = this.hub;
    const pull = this.get(number);
    const { workflow = 'ci.yml', event = 'pull_request', jobs = ['test'] } = options;
    const actor = options.by ?? pull.pushed?.by ?? pull.by ?? MAINTAINER;
    const testsMerge = event === 'pull_request';
    if (testsMerge && this.conflicts(number))
      throw new Error(`#${number} conflicts, so GitHub starts no CI.`);

    const run = actions.start({
      workflow,
      event,
      actor,
      ref: `refs/heads/${pull.head}`,
      sha: this.head(number),
    });
    actions.setJobs(
      run,
      jobs.map((name) => actions.newJob(name)),
    );
    if (testsMerge) run.testedBase = this.baseTip(number);
    if (testsMerge && actor === ACTIONS_BOT) actions.end(run, 'action_required');
    this.runs.set(pull, [...(this.runs.get(pull) ?? []), run]);
    return run;
  }

  /** Lets a run that waits for approval start. Any other is left as it is. */
  approveCi(run: Run): Run {
    if (run.conclusion !== 'action_required') return run;
    Object.assign(run, { status: 'in_progress', conclusion: null });
    run.suite.conclusion = null;
    return run;
  }

  endJob(run: Run, name: string, end: JobEnd): void {
    const job = [run.firstJob, ...run.otherJobs].find((job) => job.name === name);
    if (run.status === 'completed' || job?.status !== 'in_progress')
      throw new Error(`Run ${run.id} has no running job ${name}.`);
    const completedAt = this.hub.clock.tick();
    const result = typeof end === 'string' ? { conclusion: end } : failure(end, completedAt);
    Object.assign(job, { status: 'completed', completedAt }, result);
  }

  /** Ends the run. Each job that is still running ends as `ends` says under its name, or else in success. */
  endCi(run: Run, ends: Record<string, JobEnd> = {}): Run {
    const { actions } = this.hub;
    if (run.status === 'completed') throw new Error(`Run ${run.id} has ended, or waits for approval.`);
    const running = actions.jobsOf(run).filter(({ status }) => status !== 'completed');
    for (const name of new Set([...running.map(({ name }) => name), ...Object.keys(ends)]))
      this.endJob(run, name, ends[name] ?? 'success');
    const conclusions = actions.jobsOf(run).map(({ conclusion }) => conclusion);
    actions.end(run, ['failure', 'cancelled'].find((worst) => conclusions.includes(worst)) ?? 'success');
    for (const [pull, runs] of this.runs) if (runs.includes(run)) this.mergeIfSetTo(pull);
    return run;
  }

  private mergeIfSetTo({ number, autoMergeBy, closedAt }: Pull): void {
    if (!autoMergeBy || closedAt || this.conflicts(number)) return;
    const newest = new Map(this.ciOf(number).map(({ workflow, conclusion }) => [workflow, conclusion]));
    if (newest.size > 0 && [...newest.values()].every((conclusion) => conclusion === 'success'))
      this.merge(number, autoMergeBy);
  }
}

/** What a job leaves whose one step printed this and failed. */
function failure(
  { log: output, command = 'npm test' }: Exclude<JobEnd, string>,
  at: number,
): Partial<RunJob> {
  const step = { run: command, output, exit: 1, seconds: 0 };
  const startMs = at - 1;
  return {
    conclusion: 'failure',
    steps: [{ name: `Run ${step.run}`, conclusion: 'failure', ...stepTimes([step], startMs)[0] }],
    annotations: annotationsOf(step),
    log: jobLog([step], startMs),
  };
}
