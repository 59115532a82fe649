/** Something that a person must fix in the set-up. It turns the job red. */
export class SetupError extends Error {}

/** The token has expired or was revoked, so nothing works with it. */
export class TokenRefused extends SetupError {}

/** A private repository, asked for by a job whose summary and cache are public. */
export class WouldLeak extends SetupError {}

/** A repository that the token cannot see. It may well be private. */
export class Unseen extends SetupError {}

/** A command that the ticket's state does not allow. Nothing is wrong with the set-up. */
export class Refused extends Error {}

/** A refusal that is nothing to do with the work: the ticket is paused, closed, taken over or another run's. */
export class Barred extends Refused {}

/** GitHub did not do what was asked. The same request may work later. */
export class GitHubError extends Error {
  constructor(
    /** `denied` is for a missing permission. Any other 403, such as single sign-on's, is `refused`. */
    readonly kind: 'rate-limit' | 'outage' | 'denied' | 'refused' | 'missing' | 'expired' | 'rejected',
    message: string,
    /** No further request will be sent. */
    readonly isFinal = false,
  ) {
    super(message);
  }

  /** The message without the link to GitHub's docs that Octokit ends it with. */
  get words(): string {
    return this.message.replace(/ - https?:\S+$/, '');
  }
}

/** For a `catch` that gives some kinds of failure a meaning, and passes on the rest. */
export function when<T>(
  kinds: GitHubError['kind'] | GitHubError['kind'][],
  recover: (error: GitHubError) => T,
): (error: unknown) => T {
  return (error) => {
    if (error instanceof GitHubError && [kinds].flat().includes(error.kind)) return recover(error);
    throw error;
  };
}

/** For a `catch` that keeps GitHub's failure as a value, and passes on any other. */
export function asFailure(error: unknown): GitHubError {
  if (error instanceof GitHubError) return error;
  throw error;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
