import { ALL_PERMISSIONS } from '../../sandbox/github/hub.js';
import { box, git, sweep, tracker } from './scenario.js';

/** For `describe.each`: a gate must decide the same whether or not the last sweep's ledger is there. */
export const CACHES = [
  { cache: 'kept', sweep },
  {
    cache: 'lost before every sweep',
    sweep(inputs = {}, options = {}) {
      box.cache.evict();
      return sweep(inputs, options);
    },
  },
];

/** Job options for a token that has every permission but these. */
export function without(...scopes) {
  return {
    permissions: Object.fromEntries(
      Object.entries(ALL_PERMISSIONS).filter(([scope]) => !scopes.includes(scope)),
    ),
  };
}

/** Merges a pull request with this text, and gives its number. */
export function merged(body, pull = {}) {
  const number = tracker.openPull({ head: 'topic', body, ...pull });
  git.merge(number);
  return number;
}

/** Pushes a commit whose CI ends this way. `null` is still running. */
export function pushChecked(conclusion) {
  const sha = git.push();
  git.check(sha, conclusion);
  return sha;
}

/** The reason that a sweep gave for each of these tickets. */
export function reasons({ decision }, ...numbers) {
  return numbers.map((number) => decision(number)?.reason);
}
