/** The ledgers of one job's repositories in one text: a line each, so that damage to one costs only that one. */
export interface LedgerSet {
  /** Each ledger's text, by its id. */
  texts: Map<string, string>;
  /** The ids of the repositories that the last job left work in. The next takes them first, in this order. */
  unreached: string[];
  /** Some line belongs to nothing. */
  isDamaged?: boolean;
}

const UNREACHED = 'unreached ';
const LEDGER = /^([\da-f]{16}) /;

export function parseLedgerSet(text?: string): LedgerSet {
  const set: LedgerSet = { texts: new Map(), unreached: [] };
  for (const line of text?.split('\n') ?? []) {
    const [head, id] = LEDGER.exec(line) ?? [];
    if (head && id) set.texts.set(id, line.slice(head.length));
    else if (line.startsWith(UNREACHED)) set.unreached = line.slice(UNREACHED.length).match(/\S+/g) ?? [];
    else set.isDamaged = true;
  }
  return set;
}

export function ledgerSetText({ texts, unreached }: LedgerSet): string {
  const lines = [...texts].map(([id, text]) => `${id} ${text}`);
  return [UNREACHED + unreached.join(' '), ...lines].join('\n');
}
