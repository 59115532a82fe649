import type { Case, Scene } from './decision.js';
import type { Item, Links } from './facts.js';
import type { History } from './history.js';
import { isPerson, type Rules } from './rules.js';

type Pull = Links['pulls'][number];
export type ClosingPull = Pull & Item & { reference: string };

export function isWorkersOwn(
  { number, author }: Pull,
  history: History,
  rules: Pick<Rules, 'trusted'>,
): boolean {
  return (
    history.published.some(({ pull }) => pull === number) ||
    !isPerson(author, rules) ||
    history.workers.includes(author)
  );
}

/** The pull requests that close a ticket and are open, or were merged since a person last queued it. */
export function closingPulls({ ticket, history }: Case, { facts }: Scene): ClosingPull[] {
  const { pulls } = facts.get('links', ticket.number);
  const references = pulls.map(({ number }) => `#${number}`);
  const since = history.approval?.at ?? 0;
  return facts.all('item', references).flatMap((item, index) => {
    const counts = item && (item.open || (item.mergedAt ?? -1) >= since);
    return counts ? [{ ...pulls[index]!, ...item, reference: references[index]! }] : [];
  });
}

export function referencesOf(pulls: ClosingPull[]): string[] {
  return pulls.map(({ reference }) => reference);
}
