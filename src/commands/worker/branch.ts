import { uniqBy } from 'es-toolkit';
import { GitHubError } from '../../errors.js';
import { isWorkersOwn } from '../../policy/decide/pulls.js';
import type { Item } from '../../policy/facts.js';
import type { History } from '../../policy/history/history.js';
import type { Clone } from '../../ports.js';
import type { TicketSession } from './ticket-session.js';

export interface EarlierPull {
  number: number;
  branch?: string;
  /** Left out if it could not be read. */
  item?: Item | null;
}

export interface TicketBranch {
  name: string;
  /** Left out until it is first pushed. */
  tip?: string;
  pull?: number;
}

/** The pull requests of earlier attempts, oldest first. A run may have died before it could record its own. */
export async function earlierPulls({ ticket, history, session }: TicketSession): Promise<EarlierPull[]> {
  const { facts, rules, tracker } = session;
  const own = facts
    .get('links', ticket.number)
    .pulls.filter((pull) => pull.branch !== undefined && isWorkersOwn(pull, history, rules));
  const recorded = history.published.map(({ pull, branch }) => ({ number: pull, branch }));
  const pulls = uniqBy([...own, ...recorded], ({ number }) => number).sort((a, b) => a.number - b.number);
  const unread = pulls.map(({ number }) => `#${number}`).filter((key) => !facts.known('item').has(key));
  if (unread.length > 0) facts.learn('item', await tracker.facts.item(unread));
  return pulls.map(({ number, branch }) => ({ number, branch, item: facts.known('item').get(`#${number}`) }));
}

export function isClosed({ item }: EarlierPull): boolean {
  return item?.open === false;
}

export function madeBranch({ branches, published }: History, name: string | undefined): boolean {
  return [...branches, ...published.flatMap(({ branch }) => branch ?? [])].some((made) => made === name);
}

/** The branch that the ticket's work goes on. One whose pull request was closed is left as it is. */
export async function branchFor(
  { history, ticket, session }: TicketSession,
  pulls: EarlierPull[],
  clone: Clone,
): Promise<TicketBranch> {
  const unread = pulls.find(({ item }) => item === undefined);
  if (unread) throw new GitHubError('outage', `Could not learn whether #${unread.number} is still open.`);
  const isSpent = (name: string): boolean => pulls.some(({ branch }) => branch === name);
  const open = pulls.findLast((pull) => !isClosed(pull) && madeBranch(history, pull.branch));
  const earlier = open?.branch ?? history.branches.slice(-1).find((name) => !isSpent(name));
  if (earlier)
    return { name: earlier, tip: (await clone.remoteTips(earlier)).get(earlier), pull: open?.number };

  const prefix = session.context.options['label-prefix'].match(/[\p{L}\d_]+/gu)?.join('-') ?? 'orion';
  const stem = `${prefix}/${ticket.number}`;
  const taken = await clone.remoteTips(`${stem}*`);
  let name = stem;
  for (let count = 2; taken.has(name) || isSpent(name); count++) name = `${stem}-${count}`;
  return { name };
}
