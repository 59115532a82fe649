import type { getOctokit } from '@actions/github';
import { GitHubError, messageOf, SetupError } from '../errors.js';
import type { Host } from '../host.js';
import { SECOND_MS } from '../policy/time.js';

export type Octokit = ReturnType<typeof getOctokit>;

export interface QueryError {
  type?: string;
  message: string;
  path?: (string | number)[];
}

/** GraphQL answers in part: `errors` says which fields of `data` mean nothing. */
export interface Reply<T> {
  data: T;
  errors: QueryError[];
}

interface Failure {
  status?: number;
  response?: { headers?: Record<string, string | undefined> };
  /** On a GraphQL reply with errors. */
  headers?: Record<string, string | undefined>;
  errors?: QueryError[];
  data?: unknown;
}

const TIMEOUT_MS = 30 * SECOND_MS;
const SECOND_TRY_AFTER_MS = SECOND_MS / 2;
const OUTAGES_IN_A_ROW = 6;
const RATE_LIMITED = /rate limit|abuse detection|submitted too quickly/i;

/** Every request goes through here: it is counted, timed out, and its failure given one of a few kinds. */
export class Client {
  readonly owner: string;
  readonly repo: string;
  requests = 0;
  /** GitHub's time at its latest reply. Ages are measured against GitHub's own stamps, so no other clock will do. */
  now = 0;
  /** Once GitHub has said stop, or stopped answering, nothing more is sent. */
  halted?: GitHubError;
  private outages = 0;

  constructor(
    private readonly octokit: Octokit,
    repository: string,
    private readonly host: Pick<Host, 'pause'>,
  ) {
    [this.owner = '', this.repo = ''] = repository.split('/');
    octokit.hook.before('request', (request) => {
      this.requests++;
      request.request = { ...request.request, signal: AbortSignal.timeout(TIMEOUT_MS) };
    });
    octokit.hook.after('request', ({ headers }) => {
      this.now = Math.max(this.now, Date.parse(headers.date ?? '') || 0);
    });
  }

  /** A REST read. */
  read<T>(request: (octokit: Octokit, repo: { owner: string; repo: string }) => Promise<T>): Promise<T> {
    return this.twice(() => this.write(request));
  }

  /** A REST write. It is never sent again, since one whose reply was lost may have happened. */
  async write<T>(
    request: (octokit: Octokit, repo: { owner: string; repo: string }) => Promise<T>,
  ): Promise<T> {
    if (this.halted) throw this.halted;
    try {
      const result = await request(this.octokit, { owner: this.owner, repo: this.repo });
      this.outages = 0;
      return result;
    } catch (error) {
      throw this.classify(error);
    }
  }

  /** @param text a query that declares `$owner` and `$name` */
  query<T>(text: string, variables: Record<string, unknown> = {}): Promise<Reply<T>> {
    return this.twice(() => this.graphql<T>(text, { owner: this.owner, name: this.repo, ...variables }));
  }

  /** @param repeatable sending it twice does what sending it once does */
  mutate<T>(text: string, variables: Record<string, unknown>, repeatable = false): Promise<Reply<T>> {
    const send = () => this.graphql<T>(text, variables);
    return repeatable ? this.twice(send) : send();
  }

  private graphql<T>(text: string, variables: Record<string, unknown>): Promise<Reply<T>> {
    return this.write(async (octokit) => {
      try {
        return { data: await octokit.graphql<T>(text, variables), errors: [] };
      } catch (error) {
        const { data, errors } = error as Failure;
        if (!data || !errors) throw error;
        // What did come back still counts: in a batch of writes, those before the limit have happened.
        if (errors.some(isRateLimit)) this.classify(error);
        return { data: data as T, errors };
      }
    });
  }

  private async twice<T>(send: () => Promise<T>): Promise<T> {
    try {
      return await send();
    } catch (error) {
      if (this.halted || !(error instanceof GitHubError) || error.kind !== 'outage') throw error;
      await this.host.pause(SECOND_TRY_AFTER_MS);
      return send();
    }
  }

  private classify(error: unknown): Error {
    const { status, response, errors, headers = response?.headers ?? {} } = error as Failure;
    const message = errors?.[0]?.message ?? messageOf(error);
    if (status === 401) return new SetupError(`GitHub refused the token: ${message}`);

    const forbidden = status === 403;
    const exhausted = headers['x-ratelimit-remaining'] === '0';
    const told = headers['retry-after'] !== undefined || exhausted || RATE_LIMITED.test(message);
    if (status === 429 || (forbidden && told) || errors?.some(isRateLimit)) {
      const reset = exhausted
        ? new Date(Number(headers['x-ratelimit-reset']) * SECOND_MS).toJSON()
        : undefined;
      const until = headers['retry-after']
        ? ` for ${headers['retry-after']} s`
        : reset
          ? ` until ${reset}`
          : '';
      return (this.halted = new GitHubError('rate-limit', `GitHub's rate limit applies${until}.`));
    }
    if (forbidden) return new GitHubError('denied', message);
    if (status === 404 || status === 410) return new GitHubError('missing', message);
    if (status !== undefined && status < 500) return new GitHubError('rejected', message);
    const outage = new GitHubError('outage', `GitHub did not answer: ${message}`);
    if (++this.outages >= OUTAGES_IN_A_ROW) this.halted = outage;
    return outage;
  }
}

function isRateLimit({ type, message }: QueryError): boolean {
  return type === 'RATE_LIMITED' || type === 'RATE_LIMIT' || RATE_LIMITED.test(message);
}

export function errorOf(error: QueryError): GitHubError {
  if (isRateLimit(error)) return new GitHubError('rate-limit', error.message);
  const kind = error.type === 'FORBIDDEN' ? 'denied' : error.type === 'NOT_FOUND' ? 'missing' : 'rejected';
  return new GitHubError(kind, error.message);
}
