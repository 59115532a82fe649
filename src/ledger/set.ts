import { sumBy } from 'es-toolkit';
import { rulesOf, type Options } from '../options/options.js';
import { runsSince, trailOf } from '../policy/decide/trails.js';
import { historyOf } from '../policy/history/fold.js';
import { DAY_MS } from '../policy/time.js';
import { ledgerIn } from './format.js';

const UNREACHED = 'unreached ';
const LEDGER = /^([\da-f]{16}) /;

/** The ledgers of one job's repositories in one text: a line each, so that damage to one costs only that one. */
export class LedgerSet {
  /** Each ledger's text, by its id. */
  readonly texts = new Map<string, string>();
  /** The ids of the repositories that the last job left work in. The next takes them first, in this order. */
  readonly unreached: string[] = [];
  /** Some line belongs to nothing. */
  readonly isDamaged: boolean = false;
  /** Today's runs by the ledger's id, of repositories that are not swept this time. They were paid for all the same. */
  private readonly absent = new Map<string, number>();

  /** @param swept the ids of this job's repositories */
  constructor(text: string | undefined, swept: Set<string>, options: Options, now: number) {
    for (const line of text?.split('\n') ?? []) {
      const [head, id] = LEDGER.exec(line) ?? [];
      if (head && id) this.texts.set(id, line.slice(head.length));
      else if (line.startsWith(UNREACHED)) this.unreached = line.slice(UNREACHED.length).match(/\S+/g) ?? [];
      else this.isDamaged = true;
    }
    for (const [id, text] of this.texts)
      if (!swept.has(id)) this.absent.set(id, runsTodayIn(text, id, options, now));
  }

  get runsOfAbsent(): number {
    return sumBy([...this.absent], ([, runs]) => runs);
  }

  /**
   * The text to store. In a public job, a repository that has dropped out may have turned private, so its ledger goes at once.
   * @param unread the ids of the repositories that GitHub did not answer for
   */
  textWith(
    swept: [id: string, text: string][],
    unreached: string[],
    unread: Set<string>,
    isPublic?: boolean,
  ): string {
    const kept = [...this.absent].filter(([id, runs]) => unread.has(id) || (runs > 0 && !isPublic));
    return [
      UNREACHED + [...this.unreached.filter((id) => unread.has(id)), ...unreached].join(' '),
      ...kept.map(([id]) => `${id} ${this.texts.get(id)}`),
      ...swept.map(([id, text]) => `${id} ${text}`),
    ].join('\n');
  }
}

function runsTodayIn(text: string, id: string, options: Options, now: number): number {
  const ledger = ledgerIn({ text }, id, now);
  if (typeof ledger !== 'object') return 0;
  const rules = rulesOf(options, ledger.base, ledger.trusted);
  const trails = ledger.tickets.map((ticket) => trailOf({ ticket, history: historyOf(ticket, rules) }));
  return runsSince(now - DAY_MS, [...trails, ...ledger.past]);
}
