import { setImmediate } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import { GitHubError, Refused } from '../../src/errors.js';
import { Client } from '../../src/github/client.js';
import type { Call } from '../../src/github/session.js';
import type { Typed } from '../../src/options/options.js';
import { type Environment, invocationOf } from '../../src/options/surroundings.js';
import type { Api, Fault, Incoming, Outgoing } from '../github/api.js';
import type { Hub } from '../github/hub.js';

export type Role = 'sweep' | 'requeue' | 'worker';
export type Ending<T> = { value: T } | 'refused' | 'failed' | 'killed';

/** The product's own code for one command, stopped before each request until the simulation lets it go on. */
export class Process<T = unknown> {
  readonly ended: Promise<Ending<T>>;
  running = true;
  /** An error that no user should ever see. */
  crash?: unknown;
  private readonly waiting: { incoming: Incoming; answer: (outgoing: Outgoing) => void }[] = [];
  private end!: (ending: Ending<never>) => void;

  constructor(
    readonly name: string,
    readonly role: Role,
    private readonly hub: Hub,
    [typed, env]: [Typed, Environment],
    command: (call: Call) => Promise<T>,
  ) {
    this.ended = new Promise((resolve) => {
      this.end = (ending) => {
        this.running = false;
        resolve(ending);
      };
    });
    const token = hub.token();
    token.kill = () => this.end('killed');
    const quiet = (): void => undefined;
    const host = {
      log: quiet,
      progress: quiet,
      warn: quiet,
      pause: (ms: number) => Promise.resolve(hub.clock.advance(ms)),
    };
    const octokit = getOctokit(token.secret, { baseUrl: 'http://127.0.0.1', request: { fetch: this.fetch } });
    const invocation = invocationOf({ ...typed, token: token.secret, repository: hub.name }, env);
    command({ ...invocation, host, client: new Client(octokit, hub.name, host) }).then(
      (value) => this.end({ value: value as never }),
      (error) => {
        const gone = error instanceof Error && /has no (issue|pull request)/.test(error.message);
        if (!(error instanceof GitHubError || error instanceof Refused || gone)) this.crash = error;
        this.end(error instanceof Refused ? 'refused' : 'failed');
      },
    );
  }

  /** No socket: only as much of a response as the client reads. */
  private readonly fetch = (
    url: string,
    init: { method: string; headers: Record<string, string>; body?: string },
  ) =>
    new Promise((resolve) => {
      this.waiting.push({
        incoming: {
          url,
          method: init.method,
          authorization: init.headers.authorization!,
          body: init.body ?? '',
        },
        answer: ({ status, headers, body = '' }) =>
          resolve({
            url,
            status,
            statusText: '',
            headers: new Map(Object.entries(headers)),
            text: () => Promise.resolve(body),
          }),
      });
    });

  get next(): Incoming | undefined {
    return this.running ? this.waiting[0]?.incoming : undefined;
  }

  /** Lets one request through, and gives GitHub's reply. */
  async step(api: Api, fault: Fault | undefined): Promise<Outgoing | undefined> {
    const { incoming, answer } = this.waiting.shift()!;
    api.intercept = () => fault;
    const outgoing = await api.handle(incoming);
    this.hub.clock.advance(100);
    if (outgoing) answer(outgoing);
    return outgoing;
  }
}

/** Lets every process run up to its next request. */
export function settle(): Promise<void> {
  return setImmediate();
}
