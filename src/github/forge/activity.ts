import { when } from '../../errors.js';
import { type Move, NO_COMMIT, tipsAt } from '../../policy/decide/base.js';
import { GHOST } from '../../policy/rules.js';
import { LAG_MS } from '../../policy/time.js';
import type { Scope } from '../scope.js';

export interface Push extends Move {
  by: string;
}

const MAX_MOVES = 1000;

/** A branch's activity log, newest first, as far as the first move that is `enough`. Empty if there is none to read. */
function readActivity(branch: string, enough: (move: Move) => boolean, { client }: Scope): Promise<Push[]> {
  return client
    .read(async (octokit, repo) => {
      const log: Push[] = [];
      const request = { ...repo, ref: `refs/heads/${branch}`, per_page: 100 };
      for await (const { data } of octokit.paginate.iterator(octokit.rest.repos.listActivities, request)) {
        const page = data.map(({ before, after, timestamp, actor }) => ({
          before,
          after,
          at: Date.parse(timestamp),
          by: actor?.login.toLowerCase() ?? GHOST,
        }));
        const last = page.findIndex(enough);
        log.push(...(last < 0 ? page : page.slice(0, last + 1)));
        if (last >= 0 || log.length >= MAX_MOVES) break;
      }
      return log;
    })
    .catch(when(['missing', 'denied'], () => []));
}

/** All the moves of a branch since it was created, if the log shows them. */
export async function readPushes(branch: string, scope: Scope): Promise<Push[] | undefined> {
  const log = await readActivity(branch, ({ before }) => before === NO_COMMIT, scope);
  return log.at(-1)?.before === NO_COMMIT ? log : undefined;
}

export async function readPushers(branch: string, scope: Scope): Promise<string[] | null> {
  const pushes = await readPushes(branch, scope);
  return pushes ? [...new Set(pushes.map(({ by }) => by))] : null;
}

export async function readTipsAt(times: number[], scope: Scope): Promise<Map<number, string[]>> {
  const { repository, client } = scope;
  const earliest = times.reduce((a, b) => Math.min(a, b));
  const log = await readActivity(repository.base.name, (move) => move.at < earliest, scope);
  return new Map(
    times.flatMap((at): [number, string[]][] => {
      // The tip shows whether the log has caught up, but only with what happened before it was read.
      if (at >= scope.openedAt && client.now - at < LAG_MS) return [];
      const tips = log.length === 0 ? [] : tipsAt(at, log, repository.base.tip, client.now);
      return tips ? [[at, tips]] : [];
    }),
  );
}
