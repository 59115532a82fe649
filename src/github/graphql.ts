import { GitHubError, SetupError, when } from '../errors.js';
import { GHOST } from '../policy/rules.js';
import { cutShort, errorOf, type QueryError, type Reply } from './client.js';

export type Actor = { __typename: string; login: string } | null;
export const ACTOR = '{ __typename login }';

/** A login as REST spells it, so that a user and an app of one name stay apart. */
export function loginOf(actor: Actor | undefined): string {
  if (!actor) return GHOST;
  return `${actor.login}${actor.__typename === 'Bot' ? '[bot]' : ''}`.toLowerCase();
}

export const timeOf = (text: string | null | undefined): number | undefined =>
  Date.parse(text ?? '') || undefined;

/** Text as a literal in a query. JSON's escapes are GraphQL's. */
export const literal: (text: string | null) => string = JSON.stringify;

/** The errors that bear on a field: its own, those inside it, and those of what contains it. */
export function errorsAt({ errors }: Reply<unknown>, ...path: (string | number)[]): QueryError[] {
  return errors.filter((error) =>
    (error.path ?? []).every((step, index) => index >= path.length || step === path[index]),
  );
}

type Path = (string | number)[];

/**
 * A field that may be `null`, such as a branch that does not exist. It throws if anything went wrong with it.
 * @param allowed the type of error that may leave holes in it
 */
export function fieldOf<T>(reply: Reply, path: Path, allowed?: QueryError['type']): T | null {
  const value = path.reduce<unknown>(
    (parent, step) => (parent as Record<string, unknown> | null)?.[step],
    reply.data,
  );
  const errors = errorsAt(reply, ...path).filter((error) => !(allowed && error.type === allowed && value));
  if (errors[0] && !isNotFound(reply, path)) throw errorOf(errors[0]);
  if (value === undefined && errors.length === 0) throw cutShort();
  return (value ?? null) as T | null;
}

/** An issue, a pull request or a repository. It is gone only if GitHub says so: a bare `null` is no answer. */
export function nodeOf<T>(reply: Reply, path: Path, allowed?: QueryError['type']): T | null {
  const node = fieldOf<T>(reply, path, allowed);
  if (node === null && !isNotFound(reply, path)) throw cutShort();
  return node;
}

function isNotFound(reply: Reply, path: Path): boolean {
  return errorsAt(reply, ...path).some(
    (error) => error.type === 'NOT_FOUND' && error.path?.length === path.length,
  );
}

export function isForbidden(reply: Reply, ...path: Path): boolean {
  return errorsAt(reply, ...path).some(({ type }) => type === 'FORBIDDEN');
}

export function isDenied(reply: Reply, ...path: Path): boolean {
  return errorsAt(reply, ...path).some(isDenial);
}

/** Whether a missing permission is to blame. */
export const isDenial = (error: QueryError): boolean => errorOf(error).kind === 'denied';

export function lacking(permission: string): never {
  throw new SetupError(`The token lacks ${permission}. Add it under permissions.`);
}

export function refused({ message }: GitHubError): never {
  throw new SetupError(`GitHub refused the token: ${message}`);
}

/** For the permissions without which nothing works. */
export function needing<T>(permission: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof GitHubError && error.kind === 'denied') lacking(permission);
    return when('refused', refused)(error);
  }
}

export function repositoryField(alias: string, repository: string, fields: string): string {
  const [owner = '', name = ''] = repository.split('/');
  return `${alias}: repository(owner: ${literal(owner)}, name: ${literal(name)}) { ${fields} }`;
}
