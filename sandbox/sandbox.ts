import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import type { Report } from '../src/report/json.js';
import type { GitServer } from './git-server.js';
import type { RunOptions } from './github/actions.js';
import { Api, type Seen } from './github/api.js';
import { MINUTE } from './github/clock.js';
import { Hub } from './github/hub.js';
import type { Run, Token } from './github/model.js';
import { CacheService } from './runner/cache.js';
import { type Inputs, Job, type JobOptions, ROOT, type StepResult } from './runner/job.js';
import { programInProcess } from './runner/in-process.js';
import { WAIT_PATH } from './runner/minutes.js';
import { execute, type Exit } from './runner/process.js';

/** What one process asked of the API. */
export interface Traffic {
  requests: Seen[];
  writes: Seen[];
}

export interface SweepResult extends StepResult {
  /** Missing only if the sweep was killed. */
  report: Report;
  /** The text at `ledger-path`, if there is any. */
  ledger?: string;
}

/** How the product is run: `dist` in a process of its own, or `src` in this one. */
export type Driver = 'bundle' | 'in-process';

export interface Answer {
  status: number;
  headers: Record<string, string>;
  body?: string | Buffer;
}

/** A stand-in GitHub, its cache and its runner, served on loopback. */
export class Sandbox {
  readonly hub = new Hub();
  readonly api = new Api(this.hub);
  readonly cache = new CacheService(`refs/heads/${this.hub.git.defaultBranch}`);
  readonly folder = mkdtempSync(join(tmpdir(), 'orion-sandbox-'));
  readonly home = join(this.folder, 'home');
  url = '';
  /** Set once the repository has a real remote. */
  gitServer?: GitServer;
  /** The least real time that any request takes. */
  latencyMs = 0;
  /** The folder whose `dist` is run. */
  root = ROOT;
  /** For the Node that runs the bundle. */
  nodeFlags: string[] = [];
  private readonly server = createServer((request, response) => {
    this.serve(request, response).catch((error) => {
      if (!request.errored) this.api.defects.push(error);
      response.destroy();
    });
  });

  private constructor(public driver: Driver) {}

  static async start(driver: Driver = 'bundle'): Promise<Sandbox> {
    const box = new Sandbox(driver);
    mkdirSync(box.home);
    await once(box.server.listen(0, '127.0.0.1'), 'listening');
    box.url = `http://127.0.0.1:${(box.server.address() as AddressInfo).port}`;
    return box;
  }

  /** Throws if anything was asked that GitHub would not accept or the sandbox does not model. */
  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
    rmSync(this.folder, { recursive: true, force: true });
    if (this.api.defects.length > 0) throw this.api.defects[0];
  }

  /** A job of a run that exists, such as a dispatched one, or of a new run. */
  job(run: Run | RunOptions = {}, options?: JobOptions): Job {
    return new Job(this, 'id' in run ? run : this.hub.actions.start(run), options);
  }

  /** A whole run of the sweep's workflow, which takes a minute to get a runner. */
  async sweep(inputs: Inputs = {}, options: RunOptions & JobOptions = {}): Promise<SweepResult> {
    this.hub.clock.advance(MINUTE);
    const job = this.job({ workflow: 'sweep.yml', event: 'schedule', ...options }, options);
    const result = await job.step(inputs);
    const [report, ledger] = [result.outputs['report-path'], result.outputs['ledger-path']].map((path) =>
      path && existsSync(path) ? readFileSync(path, 'utf8') : undefined,
    );
    job.end(job.status);
    // The next job gets a fresh machine.
    if (ledger) rmSync(result.outputs['ledger-path']!, { force: true });
    return { ...result, report: (report && JSON.parse(report)) as Report, ledger };
  }

  /** The `orion-retry` program, on a machine outside Actions. */
  program(
    args: string[],
    {
      token = this.hub.token(),
      env = {},
      cwd = this.home,
    }: { token?: Token; env?: Record<string, string>; cwd?: string } = {},
  ): Promise<Exit & Traffic> {
    const variables = {
      HOME: this.home,
      GITHUB_API_URL: this.url,
      GITHUB_REPOSITORY: this.hub.name,
      GITHUB_TOKEN: token.secret,
      ...env,
    };
    if (this.driver === 'in-process')
      return this.watch(token, () => programInProcess(this, args, { env: variables, cwd, token }));
    const command = [process.execPath, ...this.nodeFlags, join(this.root, 'dist/cli/index.js'), ...args];
    return this.watch(token, () => execute(command, variables, cwd, token));
  }

  async watch<T>(token: Token, work: () => Promise<T>): Promise<T & Traffic> {
    const from = this.api.requests.length;
    const result = await work();
    const requests = this.api.requests.slice(from).filter((request) => request.token === token);
    return { ...result, requests, writes: requests.filter(({ write }) => write) };
  }

  /** Answers any request, whether it came by socket or from this process. Gives nothing if the caller was killed. */
  async answer(
    method: string,
    url: URL,
    headers: IncomingHttpHeaders,
    body: Buffer,
  ): Promise<Answer | undefined> {
    const { authorization = '' } = headers;
    const latency = this.latencyMs > 0 ? setTimeout(this.latencyMs) : undefined;
    const answer = this.cache.serves(url.pathname)
      ? {
          headers: { 'content-type': 'application/json' },
          ...this.cache.handle(method, url, authorization, body),
        }
      : await this.api.handle({ method, url: url.href, authorization, headers, body: body.toString() });
    await latency;
    return answer;
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url!, this.url);
    if (url.pathname === WAIT_PATH) {
      this.hub.clock.advance(Number(url.searchParams.get('ms')));
      return void response.end();
    }
    const server = this.gitServer?.serves(url) ? this.gitServer : this;
    const answer = await server.answer(request.method!, url, request.headers, await buffer(request));
    if (!answer) return;
    response
      .writeHead(answer.status, { ...answer.headers, 'content-length': Buffer.byteLength(answer.body ?? '') })
      .end(answer.body);
  }
}
