import { identity } from 'es-toolkit';
import { causeOfError } from '../diagnosis/cause.js';
import { plain } from './plain.js';
import { load } from '../on-demand.js';
import { type Entry, type EntryOf, QUOTING } from '../policy/history/record.js';
import type { Ticket } from '../policy/history/ticket.js';
import { clip, REASON_LENGTH } from '../report/text.js';

/** Masks text from outside: a worker's, a title, a comment, a log, an error. All of it passes here on its way in. */
export async function masked(texts: string[], token: string): Promise<string[]> {
  return texts.length === 0 ? texts : (await load.mask()).mask(texts, [token]);
}

/** A field that holds someone's words, and what is done to them last. */
type Field = [owner: object, name: string, finish?: (line: string) => string | undefined];

/** Masks these fields in place and makes each one short line. The order matters: a cut secret passes for plain text. */
export async function quote(fields: Field[], token: string, length = REASON_LENGTH): Promise<void> {
  const present = fields.filter(([owner, name]) => typeof Reflect.get(owner, name) === 'string');
  const texts = await masked(
    present.map(([owner, name]) => Reflect.get(owner, name) as string),
    token,
  );
  present.forEach(([owner, name, finish = identity], index) =>
    Reflect.set(owner, name, finish(clip(texts[index]!, length))),
  );
}

/** The fields of a ticket that hold someone's words. Release 1.1.0 stored those of a log unfiltered. */
export function quotesIn(ticket: Ticket): Field[] {
  const noted = ticket.events.filter(({ note }) => note);
  const entries = ticket.records.flatMap(({ entries }) => entries).filter(({ kind }) => kind in QUOTING);
  // A hold or an incident does not say whether the words that it repeats are a worker's or a log's.
  const unlessStated = (line: string): string =>
    noted.some(({ note }) => note === line) || entries.flatMap(workersWordsIn).includes(line)
      ? line
      : plain(line);
  const fieldsOf = (entry: Entry): Field[] => {
    if (entry.kind === 'diagnosis') return fieldsOfDiagnosis(entry);
    const finish = workersWordsIn(entry).length > 0 ? identity : unlessStated;
    return [...QUOTING[entry.kind]!.map((name): Field => [entry, name, finish]), [entry, 'cause']];
  };
  return [[ticket, 'title'], ...noted.map((event): Field => [event, 'note']), ...entries.flatMap(fieldsOf)];
}

function workersWordsIn(entry: Entry): (string | undefined)[] {
  if (entry.kind === 'failure') return [entry.reason];
  return entry.kind === 'report' && !entry.implied ? [entry.reason, entry.cause] : [];
}

/** The cause of a ticket's own failure is made of its headline's words, and is made again if the filter takes any. */
function fieldsOfDiagnosis(diagnosis: EntryOf<'diagnosis'>): Field[] {
  const { trouble, headline = '' } = diagnosis;
  const isTainted = trouble === 'own' && plain(headline) !== headline;
  return [
    [diagnosis, 'headline', plain],
    [diagnosis, 'cause', isTainted ? () => causeOfError(headline) : identity],
  ];
}
