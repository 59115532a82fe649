import type { Climate } from './climate.js';
import type { Dice } from './dice.js';
import type { LedgerStore } from './process.js';

/** A cache that loses, withholds, forks and refuses ledgers. It is never mended. */
export class Ledgers {
  private branches: string[][] = [[], []];

  constructor(
    private readonly dice: Dice,
    private readonly climate: Climate,
    private readonly onSave: (ledger: string) => void,
  ) {}

  /** One sweep's view of it, and the ledger that it will find there if that is whole. */
  open(): { store: LedgerStore; whole?: string } {
    const trouble = this.dice.weighted(this.climate.cache);
    if (trouble === 'lost') this.branches = [[], []];
    const own = this.branches[trouble === 'forked' ? 1 : 0]!;
    const newest = own.at(-1) ?? this.branches[0]!.at(-1);
    const text =
      trouble === 'stale' ? this.dice.pick(own) : trouble === 'corrupt' ? newest?.slice(0, -9) : newest;
    const store: LedgerStore = {
      path: '',
      load: () => Promise.resolve({ text }),
      save: (saved) => {
        this.onSave(saved);
        return Promise.resolve(trouble === 'full' ? 'the cache refused it' : void own.push(saved));
      },
    };
    return { store, whole: trouble === 'corrupt' ? undefined : text };
  }
}
