import { GitHubError, messageOf, SetupError, TokenRefused, Unseen, WouldLeak } from '../errors.js';
import { MAX_REPOSITORIES } from '../options/inputs.js';
import type { Glance } from '../ports.js';
import { Problems } from '../problems.js';
import type { Skipped } from '../report/report.js';
import { figure, plural } from '../report/text.js';
import type { CommandContext } from './context.js';
import { setupOf } from './session.js';

const MOST_FAILURES_TOLD = 10;
export const REPOSITORIES_AT_ONCE = 8;

/** A repository that the `repository` input means. */
export interface Entry {
  name: string;
  /** It was listed by name, and not only found under `owner/*`. */
  named: boolean;
  /** As the owner's listing has it. */
  isPrivate?: boolean;
}

export interface Chosen extends Entry {
  /** The job's own, for this one repository. */
  context: CommandContext;
  glance: Glance;
  problems: Problems;
}

/** Takes a cheap look at each repository that a list or `owner/*` means. */
export async function chooseRepositories(job: CommandContext): Promise<Selection> {
  const entries = (await entriesOf(job)).map((entry) => {
    const context = contextFor(job, entry.name);
    return { ...entry, context, problems: new Problems(context.host.warn) };
  });
  const { glances, isShownPublicly } = await job.platform.glance(
    entries.map(({ context, problems }) => [setupOf(context), problems]),
  );
  const selection = new Selection(job, isShownPublicly);
  for (const [index, entry] of entries.entries()) {
    const glance = glances[index]!;
    if (glance instanceof Error) selection.lookFailed(entry, glance);
    else selection.consider({ ...entry, glance });
  }
  return selection;
}

/** The repositories of one job: those that it takes, and those that it leaves out and why. */
export class Selection {
  readonly chosen: Chosen[] = [];
  /** Those that GitHub did not answer for. Some may be private, so these names are never shown. */
  readonly unread: string[] = [];
  private readonly leftOut: Skipped[] = [];
  private unnamed = 0;

  /** @param isShownPublicly unknown if no look was answered */
  constructor(
    private readonly job: CommandContext,
    readonly isShownPublicly: boolean | undefined,
  ) {}

  /** What may be shown of those that are left out, the ones that turn the job red first. */
  get skipped(): Skipped[] {
    const named = this.leftOut.toSorted((a, b) => Number(b.failed) - Number(a.failed));
    if (this.unnamed === 0) return named;
    const why = 'GitHub did not answer. What may be private is not named in a job that may be public.';
    return [...named, { repository: plural(this.unnamed, 'other'), why, failed: false }];
  }

  /** @param sweptAny whether any repository proved fit. If none does, the fault is in the job's own settings. */
  failure(sweptAny: boolean): SetupError | undefined {
    const causes = this.skipped.filter(({ failed }) => failed || (!sweptAny && this.unread.length === 0));
    const told = causes.slice(0, MOST_FAILURES_TOLD).map(({ repository, why }) => `${repository}: ${why}`);
    return told.length > 0 ? new SetupError(told.join(' ')) : undefined;
  }

  skip(entry: Entry, error: unknown): void {
    if (this.isSecret(entry, error)) return;
    const mayPass = error instanceof GitHubError;
    const isItsOwn = error instanceof SetupError && !(error instanceof TokenRefused);
    const failed = isItsOwn ? entry.named : !mayPass;
    this.leftOut.push({ repository: entry.name, why: messageOf(error), failed });
  }

  /** A name that the workflow itself gives is no secret. */
  private isSecret({ named, isPrivate }: Entry, error: unknown): boolean {
    const mayBePrivate = isPrivate || error instanceof WouldLeak || error instanceof Unseen;
    return !named && mayBePrivate && this.isShownPublicly !== false;
  }

  lookFailed(entry: Entry, error: Error): void {
    this.skip(entry, error);
    const wouldBeRefused = entry.isPrivate && this.isShownPublicly;
    if (!(error instanceof GitHubError) || wouldBeRefused) return;
    this.unread.push(entry.name);
    if (this.isSecret(entry, error)) this.unnamed++;
  }

  consider(entry: Chosen): void {
    const { repository, hasQueueLabel, unfit } = entry.glance;
    if (!entry.named && !hasQueueLabel) return;
    if (unfit) return this.skip(entry, new SetupError(unfit));

    // GitHub goes on answering to an old name, so two entries may be one repository.
    const { name } = repository;
    let chosen = this.chosen.find((other) => other.name === name);
    if (chosen) chosen.named ||= entry.named;
    else this.chosen.push((chosen = { ...entry, name, context: contextFor(this.job, name) }));
    if (name.toLowerCase() !== entry.name.toLowerCase())
      chosen.problems.warn(`${entry.name} is now called ${name}.`);
  }
}

async function entriesOf({ options, platform }: CommandContext): Promise<Entry[]> {
  const entries = new Map<string, Entry>();
  for (const pattern of options.repositories!) {
    const named = !pattern.endsWith('/*');
    const found = named
      ? [{ name: pattern }]
      : await platform.repositoriesOf(pattern.slice(0, -'/*'.length), MAX_REPOSITORIES);
    for (const repository of found) {
      const key = repository.name.toLowerCase();
      if (named || !entries.has(key)) entries.set(key, { ...repository, named });
    }
    if (entries.size > MAX_REPOSITORIES)
      throw new SetupError(
        `repository: one job takes at most ${figure(MAX_REPOSITORIES)} repositories. Split them into lists, with a job for each.`,
      );
  }
  return [...entries.values()];
}

function contextFor(job: CommandContext, repository: string): CommandContext {
  const { host, platform } = job;
  // What halts the job halts every repository, and the job tells of it once.
  const prefixed = (print: (line: string) => void) => (line: string) => {
    if (line !== platform.halted?.message) print(`${repository}: ${line}`);
  };
  return {
    ...job,
    options: { ...job.options, repository },
    host: { ...host, log: prefixed(host.log), progress: prefixed(host.progress), warn: prefixed(host.warn) },
  };
}
