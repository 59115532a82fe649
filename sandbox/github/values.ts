/** How GraphQL shows a login and a time. */
import { iso } from './model.js';

export function actor(login: string | null | undefined) {
  if (!login) return null;
  return login.endsWith('[bot]')
    ? { __typename: 'Bot', login: login.slice(0, -'[bot]'.length) }
    : { __typename: 'User', login };
}

export function timeOf(at: number | undefined): string | null {
  return at === undefined ? null : iso(at);
}
