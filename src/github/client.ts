import { json } from 'node:stream/consumers';
import type { getOctokit } from '@actions/github';
import { GitHubError, messageOf, TokenRefused, when } from '../errors.js';
import { SECOND_MS } from '../policy/time.js';
import { quote } from '../text/quotes.js';

export type Octokit = ReturnType<typeof getOctokit>;
type Request<T> = (octokit: Octokit, repo: { owner: string; repo: string }) => Promise<T>;

export interface Query {
  /** Fields of the client's repository. */
  inRepository?: string;
  /** Fields of the query itself. */
  fields?: string;
  fragments?: string;
}

export interface QueryError {
  type?: string;
  message: string;
  path?: (string | number)[];
}

/** GraphQL answers in part: `errors` says which fields of `data` mean nothing. */
export interface Reply<T = unknown> {
  data: T;
  errors: QueryError[];
}

interface Failure {
  name?: string;
  status?: number;
  response?: { headers?: Record<string, string | undefined>; data?: { errors?: QueryError[] } };
  /** On a GraphQL reply with errors. */
  headers?: Record<string, string | undefined>;
  errors?: QueryError[];
  data?: unknown;
}

export interface Manners {
  /** Masked wherever it turns up in text. */
  token: string;
  pause(ms: number): Promise<void>;
  /** A `retry-after` of at most this long is waited out. */
  patienceMs?: number;
}

/** What belongs to the token, and so is shared by the clients of all repositories. */
class Meter {
  requests = 0;

  /** GitHub's time at its latest reply. Ages are measured against GitHub's own stamps, so no other clock will do. */
  now = 0;
  /** Once GitHub has said stop, or stopped answering, nothing more is sent. */
  halted?: GitHubError;
  outages = 0;

  constructor(octokit: Octokit) {
    octokit.hook.before('request', (request) => {
      this.requests++;
      // Octokit's parser looks for huge integers. GraphQL sends none, and on its large replies that is a fifth of a sweep's work.
      const parseSuccessResponseBody = !isGraphql(request.url);
      request.request = {
        ...request.request,
        parseSuccessResponseBody,
        signal: AbortSignal.timeout(TIMEOUT_MS),
      };
    });
    octokit.hook.after('request', async (response, { url }) => {
      if (isGraphql(url)) response.data = await json(response.data as ReadableStream).catch(() => undefined);
      const { headers, status } = response;
      const data: unknown = response.data;
      this.now = Math.max(this.now, Date.parse(headers.date ?? '') || 0);
      // Octokit passes on a body that does not parse as if it were the answer.
      if ((status === 200 || status === 201) && (typeof data !== 'object' || !data)) throw cutShort();
    });
  }

  halt(kind: GitHubError['kind'], message: string): GitHubError {
    return (this.halted = new GitHubError(kind, message, true));
  }
}

const TIMEOUT_MS = 30 * SECOND_MS;
const SECOND_TRY_AFTER_MS = SECOND_MS / 2;
const OUTAGES_IN_A_ROW = 6;
const RATE_LIMITED = /rate limit|abuse detection|submitted too quickly/i;
/** The names of what Octokit and fetch throw when a request fails. Any other error is a bug of ours. */
const REQUEST_ERRORS = ['HttpError', 'GraphqlResponseError', 'AbortError', 'TimeoutError'];

/** Every request goes through here: it is counted, timed out, and its failure given one of a few kinds. */
export class Client {
  readonly owner: string;
  readonly repo: string;

  constructor(
    private readonly octokit: Octokit,
    repository: string,
    readonly manners: Manners,
    readonly meter = new Meter(octokit),
  ) {
    [this.owner = '', this.repo = ''] = repository.split('/');
  }

  at(repository: string): Client {
    return new Client(this.octokit, repository, this.manners, this.meter);
  }

  get now(): number {
    return this.meter.now;
  }

  /** Sends no token, and is not counted. */
  get fetch(): typeof fetch {
    return (this.octokit.request.endpoint.DEFAULTS.request?.fetch ?? fetch) as typeof fetch;
  }

  /** A REST read. */
  read<T>(request: Request<T>): Promise<T> {
    return this.twice(() => this.send(request));
  }

  /** A REST write. It is never sent again, since one whose reply was lost may have happened. */
  write<T>(request: Request<T>): Promise<T> {
    return this.send(request);
  }

  /** @param heavy the caller will ask for less if this fails, so a failure says nothing of GitHub's health */
  query<T>({ inRepository, fields = '', fragments = '' }: Query, heavy = false): Promise<Reply<T>> {
    const operation = inRepository
      ? `query($owner: String!, $name: String!) { repository(owner: $owner, name: $name) { ${inRepository} } ${fields} }`
      : `{ ${fields} }`;
    const send = () =>
      this.graphql<T>(`${operation} ${fragments}`, { owner: this.owner, name: this.repo }, heavy);
    return heavy ? send() : this.twice(send);
  }

  /**
   * A query about this many things, any of which may be too heavy for GitHub. If it fails for one alone, a query
   * for next to nothing tells whether that was an outage.
   */
  async queryAbout(count: number, query: Query): Promise<Reply> {
    const send = () => this.query(query, true);
    if (count > 1) return send();
    return this.twice(send).catch(
      when('outage', async (error) => {
        await this.query({ inRepository: 'id' });
        throw error;
      }),
    );
  }

  /** @param repeatable sending it twice does what sending it once does */
  mutate<T>(text: string, variables: Record<string, unknown>, repeatable = false): Promise<Reply<T>> {
    const send = () => this.graphql<T>(text, variables);
    return repeatable ? this.twice(send) : send();
  }

  private graphql<T>(text: string, variables: Record<string, unknown>, heavy = false): Promise<Reply<T>> {
    const request = async (octokit: Octokit): Promise<Reply<T>> => {
      try {
        const data = await octokit.graphql<T>(text, variables);
        if (!data) throw cutShort();
        return { data, errors: [] };
      } catch (error) {
        const { data, errors } = error as Failure;
        if (!data || !errors) throw error;
        // What did come back still counts: in a batch of writes, those before the limit have happened.
        if (errors.some(isRateLimit)) this.classify(error);
        await this.maskMessages(errors);
        return { data: data as T, errors };
      }
    };
    return this.send(request, heavy);
  }

  private async send<T>(
    request: Request<T>,
    heavy = false,
    patienceMs = this.manners.patienceMs ?? 0,
  ): Promise<T> {
    const { meter } = this;
    if (meter.halted) throw meter.halted;
    try {
      const result = await request(this.octokit, { owner: this.owner, repo: this.repo });
      meter.outages = 0;
      return result;
    } catch (thrown) {
      const waitMs = Number(headersOf(thrown)['retry-after']) * SECOND_MS;
      const limited = [403, 429].includes((thrown as Failure).status ?? 0);
      if (limited && waitMs > 0 && waitMs <= patienceMs) {
        await this.manners.pause(waitMs);
        return this.send(request, heavy, patienceMs - waitMs);
      }
      const error = this.classify(thrown);
      if (error !== thrown) await this.maskMessages([error as Error]);
      if (heavy || !(error instanceof GitHubError) || error.kind !== 'outage') throw error;
      throw ++meter.outages >= OUTAGES_IN_A_ROW ? meter.halt('outage', error.message) : error;
    }
  }

  private async twice<T>(send: () => Promise<T>): Promise<T> {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof GitHubError) || error.kind !== 'outage' || error.isFinal) throw error;
      await this.manners.pause(SECOND_TRY_AFTER_MS);
      return send();
    }
  }

  /** An error can repeat what was sent, and a proxy's can repeat the token. */
  private maskMessages(errors: { message: string }[]): Promise<void> {
    return quote(
      errors.map((error) => [error, 'message']),
      this.manners.token,
    );
  }

  private classify(error: unknown): unknown {
    const { name = '', status, errors, response } = error as Failure;
    if (!REQUEST_ERRORS.includes(name)) return error;
    const headers = headersOf(error);
    const message = errors?.[0]?.message ?? messageOf(error);
    if (status === 401) return new TokenRefused(`GitHub refused the token: ${message}`);

    const forbidden = status === 403;
    const exhausted = headers['x-ratelimit-remaining'] === '0';
    const told = headers['retry-after'] !== undefined || exhausted || RATE_LIMITED.test(message);
    if (status === 429 || (forbidden && told) || errors?.some(isRateLimit)) {
      const reset = exhausted && new Date(Number(headers['x-ratelimit-reset']) * SECOND_MS).toJSON();
      const until = headers['retry-after']
        ? ` for ${headers['retry-after']} s`
        : reset
          ? ` until ${reset}`
          : '';
      return this.meter.halt('rate-limit', `GitHub's rate limit applies${until}.`);
    }
    if (forbidden) return refusal(message);
    if (status === 410) return new GitHubError('expired', message);
    if (status === 404) return new GitHubError('missing', message);
    if (status !== undefined && status < 500) return new GitHubError('rejected', message);
    // Of a query that timed out, Octokit's message is the whole body.
    const reason = response?.data?.errors?.[0]?.message ?? message;
    return new GitHubError('outage', `GitHub did not answer: ${reason}`);
  }
}

function isGraphql(url: string): boolean {
  return url.endsWith('/graphql');
}

function headersOf(error: unknown): Record<string, string | undefined> {
  const { response, headers = response?.headers ?? {} } = error as Failure;
  return headers;
}

export function cutShort(): GitHubError {
  return new GitHubError('outage', 'GitHub did not answer: its reply was cut short.');
}

function isRateLimit({ type, message }: QueryError): boolean {
  return type === 'RATE_LIMITED' || type === 'RATE_LIMIT' || RATE_LIMITED.test(message);
}

export function errorOf(error: QueryError): GitHubError {
  if (isRateLimit(error))
    return new GitHubError('rate-limit', `GitHub's rate limit applies: ${error.message}`, true);
  if (error.type === 'FORBIDDEN') return refusal(error.message);
  return new GitHubError(error.type === 'NOT_FOUND' ? 'missing' : 'rejected', error.message);
}

function refusal(message: string): GitHubError {
  return new GitHubError(/not accessible by/i.test(message) ? 'denied' : 'refused', message);
}
