import { Actions } from './actions.js';
import type { Clock } from './clock.js';
import { Git } from './git.js';
import { ACTIONS_BOT, type Permissions, type Token } from './model.js';
import { Pulls } from './pulls.js';
import { Site } from './site.js';
import { MAINTAINER, Tracker } from './tracker.js';

export const ALL_PERMISSIONS: Permissions = {
  issues: 'write',
  contents: 'write',
  'pull-requests': 'write',
  actions: 'write',
  checks: 'read',
  statuses: 'read',
};

export interface HubOptions {
  private?: boolean;
  archived?: boolean;
  hasIssues?: boolean;
  /** With no commit yet. */
  empty?: boolean;
  defaultBranch?: string;
}

/** One repository on a stand-in GitHub. */
export class Hub {
  /** Its place among the site's repositories, from 1. REST calls it the id. */
  readonly number: number;
  readonly id: string;
  readonly clock: Clock;
  readonly tokens: Map<string, Token>;
  readonly tracker: Tracker;
  readonly git: Git;
  readonly actions: Actions;
  readonly pulls: Pulls;
  private: boolean;
  archived: boolean;
  hasIssues: boolean;
  /** Accounts with write access. */
  readonly writers = new Set([MAINTAINER, 'colleague']);
  /** Accounts that may label, assign and close, but not push. */
  readonly triagers = new Set<string>();
  /** "Allow GitHub Actions to create and approve pull requests", which is off in a new repository on GitHub. */
  actionsMayOpenPulls = true;
  /** GitHub's words, when its owner's single sign-on or IP allow list keeps every token out. */
  barred?: string;
  /** How far listings and the activity log trail the truth. */
  lagMs = 0;
  /** The reply to `addComment` shows the timeline as it was before. */
  repliesTrail = false;

  constructor(
    public name = 'acme/shop',
    options: HubOptions = {},
    readonly site = new Site(),
  ) {
    const { defaultBranch = 'main' } = options;
    this.number = site.hubs.push(this);
    // The first repository's id and commits are the same in every story. The others' differ from them.
    const salt = this.number === 1 ? '' : String(this.number);
    this.id = `R_kwDOsandbox${salt}`;
    this.clock = site.clock;
    this.tokens = site.tokens;
    this.private = options.private ?? true;
    this.archived = options.archived ?? false;
    this.hasIssues = options.hasIssues ?? true;
    this.tracker = new Tracker(site, defaultBranch);
    this.git = new Git(site.clock, this.tracker, defaultBranch, salt);
    this.actions = new Actions(site, this.git);
    this.pulls = new Pulls(this);
    if (options.empty) this.actions.workflows.clear();
    else this.git.begin();
    this.rename(name);
  }

  get owner(): string {
    return this.name.split('/')[0]!;
  }

  get shortName(): string {
    return this.name.split('/')[1]!;
  }

  get url(): string {
    return `http://github.localhost/${this.name}`;
  }

  roleOf(login: string): 'write' | 'triage' | 'read' {
    if (this.writers.has(login)) return 'write';
    return this.triagers.has(login) ? 'triage' : 'read';
  }

  /** Another repository on the same GitHub. */
  sibling(name: string, options?: HubOptions): Hub {
    return new Hub(name, options, this.site);
  }

  rename(name: string): void {
    this.name = name;
    this.site.names.set(name.toLowerCase(), this);
  }

  /** A workflow's own token reaches only its repository. An App's or a person's reaches all, unless `reach` says. */
  token(
    login = ACTIONS_BOT,
    permissions = ALL_PERMISSIONS,
    reach: Hub[] | undefined = login === ACTIONS_BOT ? [this] : undefined,
  ): Token {
    const token = { secret: `ghs_sandbox${this.tokens.size}x`, login, permissions, reach };
    this.tokens.set(token.secret, token);
    return token;
  }
}
