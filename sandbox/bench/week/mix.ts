/** When the week's tickets are labelled, and what else happens to the repository. */
import { DAY, HOUR, MINUTE } from '../../github/clock.js';
import type { Change } from '../../remote.js';
import { Dice } from '../dice.js';
import { BROKEN_BASE, fileOf, type Kind, MIX, type Ticket, TOOLS } from './tickets.js';

/** Like every time here, in milliseconds from the week's start. */
export interface Span {
  from: number;
  to: number;
}

export interface Plan {
  tickets: (Ticket & { at: number })[];
  /** Besides the unrelated one of every two hours. */
  commits: (Change & { at: number })[];
  /** While the model provider is down. */
  outage: Span;
}

/** The rest of the week is for the tickets to settle in. */
const LABELLING: Span = { from: 0, to: 2 * DAY };
const OUTAGE_MS = 3 * HOUR;
const RED_BASE_MS = 4 * HOUR;
/** Tickets that need one tool are related, so they are labelled close together. */
const RELATED_MS = 2 * HOUR;
/** Longer than a first run and its CI take. */
const MARGIN_MS = HOUR;

const VERBS = ['Export', 'Search', 'Sort', 'Archive', 'Translate'];
const NOUNS = ['invoices', 'orders', 'coupons', 'reviews', 'returns', 'wish lists', 'gift cards', 'parcels'];

/** A colleague's own go at the ticket's file. */
export function rivalOf(ticket: Ticket): Change {
  const files = { [fileOf(ticket)]: 'export const limit = 50;\n' };
  return { message: 'Show 50 rows at most', files };
}

export function planOf(seed: number): Plan {
  const dice = new Dice(seed);
  const within = ({ from, to }: Span): number => dice.between(from / MINUTE, to / MINUTE) * MINUTE;
  const taken: Span[] = [];
  /** A time that is clear of the outage and the red base, so that a ticket's first run meets only its own trouble. */
  const clear = (ms = 0): Span => {
    const from = within(LABELLING);
    const meets = taken.some((span) => from < span.to + MARGIN_MS && from + ms + MARGIN_MS > span.from);
    return meets ? clear(ms) : { from, to: from + ms };
  };
  for (const ms of [OUTAGE_MS, RED_BASE_MS]) taken.push(clear(ms));
  const [outage, redBase] = taken as [Span, Span];
  const [needsCiTool, needsJobTool] = [clear(RELATED_MS), clear(RELATED_MS)];
  const spans: Partial<Record<Kind, Span>> = {
    outage: { from: outage.from, to: outage.to - MARGIN_MS },
    'red base': { from: redBase.from, to: redBase.to - MARGIN_MS },
    'tool missing in CI': needsCiTool,
    'tool missing in the job': needsJobTool,
  };

  const titles = dice.shuffled(VERBS.flatMap((verb) => NOUNS.map((noun) => `${verb} ${noun}`)));
  const tickets: Plan['tickets'] = (Object.entries(MIX) as [Kind, number][]).flatMap(([kind, count]) =>
    Array.from({ length: count }, () => ({ kind, title: titles.pop()!, at: within(spans[kind] ?? clear()) })),
  );
  const ofKind = (kind: Kind) => tickets.filter((ticket) => ticket.kind === kind);
  ofKind('own bug').forEach((ticket, bug) => Object.assign(ticket, { bug }));
  ofKind('sibling').forEach((ticket, index) => {
    const sibling = ofKind('clean')[index]!;
    Object.assign(ticket, { sibling, at: sibling.at, saysSo: index === 0 });
  });

  const install = (tool: string, { from }: Span) => ({
    at: from + within({ from: 6 * HOUR, to: 12 * HOUR }),
    message: `Install ${tool}`,
    files: { [`${TOOLS.folder}/${tool}`]: '' },
  });
  const commits = [
    install(TOOLS.ci, needsCiTool),
    install(TOOLS.job, needsJobTool),
    { at: redBase.from, message: 'Read the currency from the settings', files: pricesWith(BROKEN_BASE.line) },
    { at: redBase.to, message: 'Fall back to euros', files: pricesWith("export const currency = 'EUR';") },
    ...ofKind('conflict').map((ticket) => ({
      at: ticket.at + within({ from: 5 * MINUTE, to: MARGIN_MS }),
      ...rivalOf(ticket),
    })),
  ];
  return { tickets, commits, outage };
}

function pricesWith(line: string): Change['files'] {
  return { 'src/prices.js': `${line}\n` };
}
