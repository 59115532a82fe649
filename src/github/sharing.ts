import { nextTick } from 'node:process';
import { GitHubError } from '../errors.js';
import type { Client, Query, Reply } from './client.js';

/** A read that is small enough to go in one request with others. */
export interface Part extends Query {
  /** Two parts of one kind would use the same aliases, so they never share. */
  kind: string;
  /** How much of a request it fills, from 0 to 1. */
  load: number;
}

type Gathering = { parts: Part[]; reply: Promise<Reply | undefined> };
const gatherings = new WeakMap<Client, Gathering>();

/**
 * Sends the parts that are asked for at the same moment in one request. It gives nothing if there is no other
 * part, or if that request fails. The caller then asks on its own, so one part's trouble never costs another its answer.
 */
export async function askTogether(part: Part, client: Client): Promise<Reply | undefined> {
  const { parts, reply } = gatherings.get(client) ?? gather(client);
  const load = parts.reduce((sum, { load }) => sum + load, part.load);
  if (load >= 1 || parts.some(({ kind }) => kind === part.kind)) return undefined;
  parts.push(part);
  return reply;
}

function gather(client: Client): Gathering {
  const parts: Part[] = [];
  const reply = new Promise((resolve) => nextTick(resolve)).then(() => {
    gatherings.delete(client);
    return parts.length > 1 ? send(parts, client) : undefined;
  });
  gatherings.set(client, { parts, reply });
  return { parts, reply };
}

async function send(parts: Part[], client: Client): Promise<Reply | undefined> {
  const all = (key: keyof Query): string => parts.flatMap((part) => part[key] ?? []).join(' ');
  try {
    const reply = await client.query(
      { inRepository: all('inRepository'), fields: all('fields'), fragments: all('fragments') },
      true,
    );
    // These two are answers. Any other error may come of the request's size.
    const isAnswered = reply.errors.every(({ type }) => type === 'NOT_FOUND' || type === 'FORBIDDEN');
    return isAnswered ? reply : undefined;
  } catch (error) {
    if (error instanceof GitHubError) return undefined;
    throw error;
  }
}
