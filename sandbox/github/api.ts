import { Allowance } from './allowance.js';
import { Batch, type Breaks, type Operation, prepare, run } from './graphql.js';
import type { Hub } from './hub.js';
import { forbidden, notFound, Rejection, type Token } from './model.js';
import { mutationsFor } from './mutations.js';
import { queriesFor } from './queries.js';
import { ROUTES, SITE_ROUTES } from './rest.js';
import { type Route, Stored } from './route.js';
import { sees } from './site.js';
import { Storage } from './storage.js';

export interface Incoming {
  method: string;
  url: string;
  authorization: string;
  body: string;
  /** With names in lower case. */
  headers?: Record<string, string | string[] | undefined>;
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
  /** How many changes a GraphQL request asks for. */
  mutations: number;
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
  /** It happened, and then a 200 with half its body, or none. */
  | 'cut-short'
  | 'empty'
  /** GitHub gave up on a query after its ten seconds. */
  | 'timeout'
  /** Every issue and pull request of a query comes back null, with RESOURCE_LIMITS_EXCEEDED. */
  | 'null-nodes'
  | 'rate-limit'
  | 'secondary-limit'
  /** A secondary limit that lasts this many seconds, not 60. */
  | { retryAfter: number }
  /** 403, in these words. */
  | { forbidden: string }
  | 'kill-before'
  | 'kill-after'
  /** The GraphQL fields whose paths match fail, and the rest are answered. With `hangs`, the whole query times out. */
  | { breaks: Breaks; hangs?: boolean };

/** Sees each request first. It may change the world, wait, or pick a fault. */
export type Interceptor = (request: Seen) => Fault | undefined | void | Promise<Fault | undefined | void>;

const SECONDARY = 'You have exceeded a secondary rate limit. Please wait a few minutes before you try again.';
const TIMEOUT = 'Something went wrong while executing your query. This may be the result of a timeout.';

const everyThread: Breaks = (_path, { type }) => type === 'Issue' || type === 'PullRequest';

/** Where a REST request leads. */
interface Destination {
  /** Missing if the token sees no such repository. */
  hub?: Hub;
  /** Below the repository, if it is in one. */
  path: string;
  route?: Route;
  /** The repository was asked for by a name that it no longer has. */
  moved?: boolean;
}

/** GitHub's two APIs over a hub and its siblings, with their limits and with faults on demand. */
export class Api {
  readonly requests: Seen[] = [];
  readonly allowance: Allowance;
  readonly storage: Storage;
  intercept?: Interceptor;
  /** What becomes of every query whose batch is larger than `above`. */
  heavy?: { above: number; fault: 'timeout' | 'null-nodes' };
  /** Faults of the sandbox itself, or queries that GitHub would not accept. A test fails on any. */
  readonly defects: unknown[] = [];

  constructor(private readonly hub: Hub) {
    this.allowance = new Allowance(hub.clock);
    this.storage = new Storage(hub.clock);
  }

  /** Gives nothing when the caller was killed. */
  async handle(incoming: Incoming): Promise<Outgoing | undefined> {
    const url = new URL(incoming.url);
    if (this.storage.serves(url.pathname)) {
      if (incoming.authorization) this.defects.push(new Error('A token was sent to the storage host.'));
      return this.storage.handle(incoming);
    }
    const token = this.hub.tokens.get(incoming.authorization.replace(/^\S+ /, ''));
    if (!token || token.expired) return this.reply(401, { message: 'Bad credentials' });
    const body = (incoming.body ? JSON.parse(incoming.body) : {}) as Record<string, unknown>;
    const operation = url.pathname === '/graphql' ? prepare(body.query as string) : undefined;
    const destination = this.destination(incoming.method, url.pathname, token);
    const seen: Seen = {
      name: operation
        ? operation.mutation
          ? 'mutation'
          : 'query'
        : `${incoming.method} ${(destination.route?.path ?? destination.path) || '/'}`,
      text: `${incoming.url} ${incoming.body}`,
      write: operation?.mutation ?? incoming.method !== 'GET',
      mutations: operation?.mutation ? operation.fields : 0,
      points: operation?.points ?? 0,
      nodes: operation?.nodes ?? 0,
      token,
    };
    this.requests.push(seen);

    const fault = (await this.intercept?.(seen)) ?? undefined;
    if (fault === 'kill-before') return void token.kill?.();
    if (fault === 'outage') return this.reply(502, { message: 'Server Error' });
    if (fault === 'timeout') return this.timeout();
    if (fault === 'secondary-limit') return this.secondaryLimit();
    if (typeof fault === 'object' && 'retryAfter' in fault) return this.secondaryLimit(fault.retryAfter);
    if (typeof fault === 'object' && 'forbidden' in fault)
      return this.reply(403, { message: fault.forbidden });
    const resource = operation ? 'graphql' : 'core';
    if (fault === 'rate-limit' || !this.allowance.spend(resource, operation?.points ?? 1)) {
      const message = 'API rate limit exceeded for installation.';
      const headers = { ...this.allowance.headers(resource), 'x-ratelimit-remaining': '0' };
      return operation
        ? this.reply(200, { errors: [{ type: 'RATE_LIMITED', message }] }, headers)
        : this.reply(403, { message }, headers);
    }

    const breaks =
      fault === 'null-nodes' ? everyThread : typeof fault === 'object' ? fault.breaks : undefined;
    let isBroken = false;
    const noting: Breaks | undefined = breaks && ((...field) => breaks(...field) && (isBroken = true));
    let outgoing: Outgoing;
    try {
      outgoing = operation
        ? this.graphql(operation, body, token, noting)
        : this.rest(destination, url, body, token);
    } catch (error) {
      if (!(error instanceof Rejection)) this.defects.push(error);
      outgoing = this.reply(error instanceof Rejection ? error.status : 500, {
        message: (error as Error).message,
      });
    }
    if (typeof fault === 'object' && fault.hangs && isBroken) return this.timeout();
    Object.assign(outgoing.headers, this.allowance.headers(resource));
    if (fault === 'kill-after') return void token.kill?.();
    if (fault === 'empty' || fault === 'cut-short') {
      const whole = outgoing.body ?? '';
      return { ...outgoing, body: fault === 'empty' ? '' : whole.slice(0, whole.length / 2) };
    }
    return fault === 'lost-reply' ? this.reply(502, { message: 'Server Error' }) : outgoing;
  }

  private destination(method: string, pathname: string, token: Token): Destination {
    const { site } = this.hub;
    const [, name, number, path = pathname] =
      /^\/(?:repos\/([^/]+\/[^/]+)|repositories\/(\d+))(.*)$/.exec(pathname) ?? [];
    const routes = name || number ? ROUTES : SITE_ROUTES;
    const route = routes.find((route) => route.method === method && route.pattern.test(path));
    if (!name && !number) return { hub: this.hub, path, route };
    const hub = name ? site.names.get(name.toLowerCase()) : site.hubs[Number(number) - 1];
    if (!hub || !sees(token, hub)) return { path, route };
    return { hub, path, route, moved: name !== undefined && name.toLowerCase() !== hub.name.toLowerCase() };
  }

  private graphql(
    operation: Operation,
    body: Record<string, unknown>,
    token: Token,
    breaks: Breaks | undefined,
  ): Outgoing {
    if (operation.problems.length > 0) throw new Error(operation.problems.join('\n'));
    const beforeWrite = (): void => {
      if (!this.allowance.write()) throw new Rejection(403, 'UNPROCESSABLE', 'was submitted too quickly');
    };
    const { site } = this.hub;
    const root = operation.mutation ? mutationsFor(site, token, beforeWrite) : queriesFor(site, token);
    const variables = (body.variables ?? {}) as Record<string, unknown>;
    const heavy = operation.mutation ? undefined : this.heavy;
    const batch = heavy && new Batch();
    const result = run(operation, variables, root, breaks, batch);
    if (!heavy || batch!.size <= heavy.above) return this.reply(200, result);
    return heavy.fault === 'timeout'
      ? this.timeout()
      : this.reply(200, run(operation, variables, root, everyThread));
  }

  private rest(
    { hub, path, route, moved }: Destination,
    url: URL,
    body: Record<string, unknown>,
    token: Token,
  ): Outgoing {
    if (!hub) notFound();
    if (hub.barred) forbidden(hub.barred);
    if (!route) throw new Error(`The sandbox has no route for ${path}.`);
    if (moved) {
      const location = `${url.origin}/repositories/${hub.number}${path}${url.search}`;
      return this.reply(route.method === 'GET' ? 301 : 307, { message: 'Moved Permanently' }, { location });
    }
    if (route.method !== 'GET' && !this.allowance.write()) return this.secondaryLimit();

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
    const json = route.answer({ hub, token, params, query, body, page });
    if (json instanceof Stored)
      return this.reply(302, undefined, { location: url.origin + this.storage.link(json.content) });
    const created = route.method === 'POST' && !route.path.endsWith('/dispatches');
    return this.reply(json === undefined ? 204 : created ? 201 : 200, json, headers);
  }

  private secondaryLimit(seconds = 60): Outgoing {
    return this.reply(403, { message: SECONDARY }, { 'retry-after': String(seconds) });
  }

  private timeout(): Outgoing {
    return this.reply(502, { data: null, errors: [{ message: TIMEOUT }] });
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
