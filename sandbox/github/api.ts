import { Allowance } from './allowance.js';
import { type Operation, prepare, run } from './graphql.js';
import type { Hub } from './hub.js';
import { notFound, Rejection, type Token } from './model.js';
import { mutationsFor } from './mutations.js';
import { Nodes } from './nodes.js';
import { ROUTES } from './rest.js';

export interface Incoming {
  method: string;
  url: string;
  authorization: string;
  body: string;
}

export interface Outgoing {
  status: number;
  headers: Record<string, string>;
  body?: string;
}

/** A request as the stand-in logs it. */
export interface Seen {
  /** `query`, `mutation`, or a REST route such as `GET /activity`. */
  name: string;
  /** The URL and the body. */
  text: string;
  write: boolean;
  points: number;
  /** The most nodes that a query could return. */
  nodes: number;
  token: Token;
}

export type Fault =
  /** 502, and nothing happened. */
  | 'outage'
  /** It happened, and then 502. */
  | 'lost-reply'
  | 'rate-limit'
  | 'secondary-limit'
  | 'kill-before'
  | 'kill-after'
  /** The GraphQL fields whose paths match fail, and the rest are answered. */
  | { breaks: (path: string) => boolean };

/** Sees each request first. It may change the world, wait, or pick a fault. */
export type Interceptor = (request: Seen) => Fault | undefined | void | Promise<Fault | undefined | void>;

const SECONDARY = 'You have exceeded a secondary rate limit. Please wait a few minutes before you try again.';

/** GitHub's two APIs over a hub, with their limits and with faults on demand. */
export class Api {
  readonly requests: Seen[] = [];
  readonly allowance: Allowance;
  intercept?: Interceptor;
  /** Faults of the sandbox itself, or queries that GitHub would not accept. A test fails on any. */
  readonly defects: unknown[] = [];

  constructor(private readonly hub: Hub) {
    this.allowance = new Allowance(hub.clock);
  }

  /** Gives nothing when the caller was killed. */
  async handle(incoming: Incoming): Promise<Outgoing | undefined> {
    const token = this.hub.tokens.get(incoming.authorization.replace(/^\S+ /, ''));
    if (!token) return this.reply(401, { message: 'Bad credentials' });
    const url = new URL(incoming.url);
    const body = (incoming.body ? JSON.parse(incoming.body) : {}) as Record<string, unknown>;
    const operation = url.pathname === '/graphql' ? prepare(body.query as string) : undefined;
    const path = url.pathname.replace(new RegExp(`^/repos/${this.hub.name}`, 'i'), '');
    const route = ROUTES.find(({ method, pattern }) => method === incoming.method && pattern.test(path));
    const seen: Seen = {
      name: operation
        ? operation.mutation
          ? 'mutation'
          : 'query'
        : `${incoming.method} ${route?.path ?? path}`,
      text: `${incoming.url} ${incoming.body}`,
      write: operation?.mutation ?? incoming.method !== 'GET',
      points: operation?.points ?? 0,
      nodes: operation?.nodes ?? 0,
      token,
    };
    this.requests.push(seen);

    const fault = (await this.intercept?.(seen)) ?? undefined;
    if (fault === 'kill-before') return void token.kill?.();
    if (fault === 'outage') return this.reply(502, { message: 'Server Error' });
    if (fault === 'secondary-limit') return this.reply(403, { message: SECONDARY }, { 'retry-after': '60' });
    const resource = operation ? 'graphql' : 'core';
    if (fault === 'rate-limit' || !this.allowance.spend(resource, operation?.points ?? 1)) {
      const message = 'API rate limit exceeded for installation.';
      const headers = { ...this.allowance.headers(resource), 'x-ratelimit-remaining': '0' };
      return operation
        ? this.reply(200, { errors: [{ type: 'RATE_LIMITED', message }] }, headers)
        : this.reply(403, { message }, headers);
    }

    let outgoing: Outgoing;
    try {
      outgoing = operation
        ? this.graphql(operation, body, token, fault)
        : this.rest(route, path, url, body, token);
    } catch (error) {
      if (!(error instanceof Rejection)) this.defects.push(error);
      outgoing = this.reply(error instanceof Rejection ? error.status : 500, {
        message: (error as Error).message,
      });
    }
    Object.assign(outgoing.headers, this.allowance.headers(resource));
    if (fault === 'kill-after') return void token.kill?.();
    return fault === 'lost-reply' ? this.reply(502, { message: 'Server Error' }) : outgoing;
  }

  private graphql(
    operation: Operation,
    body: Record<string, unknown>,
    token: Token,
    fault: Fault | undefined,
  ): Outgoing {
    if (operation.problems.length > 0) throw new Error(operation.problems.join('\n'));
    const beforeWrite = (): void => {
      if (!this.allowance.write()) throw new Rejection(403, 'UNPROCESSABLE', 'was submitted too quickly');
    };
    const root = operation.mutation
      ? mutationsFor(this.hub, token, beforeWrite)
      : new Nodes(this.hub, token).query();
    const variables = (body.variables ?? {}) as Record<string, unknown>;
    return this.reply(
      200,
      run(operation, variables, root, typeof fault === 'object' ? fault.breaks : undefined),
    );
  }

  private rest(
    route: (typeof ROUTES)[number] | undefined,
    path: string,
    url: URL,
    body: Record<string, unknown>,
    token: Token,
  ): Outgoing {
    if (path.startsWith('/repos/')) notFound();
    if (!route) throw new Error(`The sandbox has no route for ${path}.`);
    if (route.method !== 'GET' && !this.allowance.write())
      return this.reply(403, { message: SECONDARY }, { 'retry-after': '60' });

    const headers: Record<string, string> = {};
    const query = url.searchParams;
    const page = <T>(items: T[]): T[] => {
      const [size, number] = [
        Math.min(100, Number(query.get('per_page') ?? 30)),
        Number(query.get('page') ?? 1),
      ];
      query.set('page', String(number + 1));
      if (number * size < items.length) headers.link = `<${url.href}>; rel="next"`;
      return items.slice((number - 1) * size, number * size);
    };
    const groups = Object.entries(route.pattern.exec(path)!.groups ?? {});
    const params = Object.fromEntries(groups.map(([name, value]) => [name, decodeURIComponent(value)]));
    const json = route.answer({ hub: this.hub, token, params, query, body, page });
    const created = route.method === 'POST' && !route.path.endsWith('/dispatches');
    return this.reply(json === undefined ? 204 : created ? 201 : 200, json, headers);
  }

  private reply(status: number, json: unknown, headers: Record<string, string> = {}): Outgoing {
    const date = new Date(this.hub.clock.now).toUTCString();
    return {
      status,
      headers: { date, 'content-type': 'application/json; charset=utf-8', ...headers },
      body: JSON.stringify(json),
    };
  }
}
