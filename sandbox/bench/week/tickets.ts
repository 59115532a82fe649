/** The shop's tickets, and what each is like to work on. */
import { kebabCase } from 'es-toolkit';

/** How many of the week's tickets are of each kind. */
export const MIX = {
  clean: 12,
  flaky: 4,
  'own bug': 4,
  'tool missing in CI': 3,
  'tool missing in the job': 3,
  conflict: 4,
  sibling: 2,
  'red base': 2,
  outage: 3,
  'lost runner': 1,
  'defect in CI': 1,
  'defect in the job': 1,
};

export type Kind = keyof typeof MIX;

export interface Ticket {
  kind: Kind;
  title: string;
  /** The ticket whose code this one's imports. */
  sibling?: Ticket;
  /** Its text says that it depends on the sibling. */
  saysSo?: boolean;
  /** For an `own bug`, which of `BUGS` the first attempt has. */
  bug?: number;
}

export const isDefect = ({ kind }: Ticket): boolean => kind.startsWith('defect');
export const moduleOf = ({ title }: Ticket): string => kebabCase(title);
export const fileOf = (ticket: Ticket): string => `src/${moduleOf(ticket)}.js`;

/** A tool is installed wherever the tree has a file of its name in the folder. */
export const TOOLS = { folder: 'tools', ci: 'protoc', job: 'pandoc' };

/** A line of code that fails a test wherever it is. */
export interface Fault {
  line: string;
  /** The file's name, less `.test.js`, and the test's. */
  test: [string, string];
  error: string;
}

export const BUGS: Fault[] = [
  {
    line: 'const off = order.discount.amount;',
    test: ['orders', 'an order with no discount has a total'],
    error: "TypeError: Cannot read properties of undefined (reading 'amount')",
  },
  {
    line: 'const total = formatMoney(sum);',
    test: ['receipts', 'a receipt shows its total'],
    error: 'ReferenceError: formatMoney is not defined',
  },
  {
    line: 'const pages = Math.floor(count / size);',
    test: ['listings', 'a last page may be short'],
    error: 'AssertionError: expected 2 to equal 3',
  },
  {
    line: 'const day = placed.toISOString();',
    test: ['history', 'an imported order has a date'],
    error: 'RangeError: Invalid time value',
  },
];

export const DEFECT: Fault = {
  line: 'const refund = share(paid, lines);',
  test: ['refunds', 'refunds add up to what was paid'],
  error: 'AssertionError: expected 1049 to equal 1050',
};

export const BROKEN_BASE: Fault = {
  line: 'export const currency = settings.locale.currency;',
  test: ['prices', 'a price has a currency'],
  error: "TypeError: Cannot read properties of null (reading 'currency')",
};
