import { Actions } from './actions.js';
import { Clock } from './clock.js';
import { Git } from './git.js';
import { ACTIONS_BOT, type Permissions, type Token } from './model.js';
import { MAINTAINER, Tracker } from './tracker.js';

export const ALL_PERMISSIONS: Permissions = {
  issues: 'write',
  contents: 'write',
  'pull-requests': 'write',
  actions: 'write',
  checks: 'read',
  statuses: 'read',
};

/** One private repository on a stand-in GitHub. */
export class Hub {
  readonly name = 'acme/shop';
  readonly url = `http://github.localhost/${this.name}`;
  readonly clock = new Clock();
  readonly tracker = new Tracker(this.clock, 'main');
  readonly git = new Git(this.clock, this.tracker, 'main');
  readonly actions = new Actions(this.clock, this.git);
  /** Accounts with write access. */
  readonly writers = new Set([MAINTAINER, 'colleague']);
  readonly tokens = new Map<string, Token>();
  /** How far listings and the activity log trail the truth. */
  lagMs = 0;

  token(login = ACTIONS_BOT, permissions = ALL_PERMISSIONS): Token {
    const token = { secret: `ghs_sandbox${this.tokens.size}x`, login, permissions };
    this.tokens.set(token.secret, token);
    return token;
  }
}
