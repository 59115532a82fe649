import { when } from '../errors.js';
import type { Answer, Key, Kind } from '../policy/facts.js';
import { readTipsAt } from './activity.js';
import { readBranch, readPulls } from './branches.js';
import { readChecks } from './checks.js';
import { readItems, readLinks } from './links.js';
import { readCanceller, readEndedAt, readRuns } from './runs.js';
import type { Session } from './session.js';

type Reader<K extends Kind> = (keys: Key<K>[], session: Session) => Promise<void>;

function oneByOne<K extends Kind>(
  kind: K,
  what: string,
  read: (key: Key<K>, session: Session) => Promise<Answer<K>>,
): Reader<K> {
  return async (keys, session) => {
    for (const key of keys) {
      await session.attempt(`read ${what} ${key}`, async () =>
        session.facts.known(kind).set(key, await read(key, session)),
      );
    }
  };
}

/** `authorAssociation` would be free, but it hides private members from the default token. */
function canWrite(username: string, { client }: Session): Promise<boolean> {
  return client
    .read((octokit, repo) => octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }))
    .then(({ data }) => data.permission === 'admin' || data.permission === 'write')
    .catch(when('missing', () => false));
}

const READERS: { [K in Kind]: [what: string, read: Reader<K>] } = {
  tipAt: ["the base's activity log", readTipsAt],
  links: ['what tickets link to', readLinks],
  item: ['blockers and pull requests', readItems],
  run: ['runs', readRuns],
  pulls: ['pull requests', readPulls],
  canWrite: ['permissions', oneByOne('canWrite', 'the permissions of', canWrite)],
  canceller: ['annotations', oneByOne('canceller', 'who cancelled run', readCanceller)],
  endedAt: ['runs', oneByOne('endedAt', 'the end of run', readEndedAt)],
  checks: ['checks', oneByOne('checks', 'the checks up to', readChecks)],
  branch: ['branches', oneByOne('branch', 'the branch', readBranch)],
};

/** Runs rules, reads what they asked for, and runs them again, until they ask for nothing new. */
export async function withEvidence<T>(session: Session, rules: () => T): Promise<T> {
  for (;;) {
    const result = rules();
    const kinds = session.facts.openKinds;
    if (kinds.length === 0 || session.client.halted) return result;
    // Pull requests wait for the branches that may yet need them, so that they are read once.
    await answer(kinds.length > 1 ? kinds.filter((kind) => kind !== 'pulls') : kinds, session);
  }
}

/** Reads the open questions of these kinds. The others are dropped, until a rule asks them again. */
export async function answer(kinds: readonly Kind[], session: Session): Promise<void> {
  await Promise.all(
    session.facts.takeQuestions(kinds).map(([kind, keys]) => {
      const [what, read] = READERS[kind] as [string, Reader<Kind>];
      return session.attempt(`read ${what}`, () => read(keys, session));
    }),
  );
}
