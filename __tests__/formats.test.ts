import { readFileSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import { decodeRecord } from '../src/github/tracker/records.js';
import { ledgerIn } from '../src/ledger/format.js';
import { spentBy } from '../src/policy/history/budgets.js';
import { historyOf } from '../src/policy/history/fold.js';
import { phaseOf } from '../src/policy/history/history.js';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

test('a ledger of version 1 opens whole, with its packed tickets', () => {
  const text = fixture('ledger-1.json');
  const written = JSON.parse(text);
  const packed = written.resting.map(({ packed }) =>
    JSON.parse(inflateRawSync(Buffer.from(packed, 'base64'))),
  );
  const counted = (ticket) => [
    ticket.number,
    ticket.events.map(({ id }) => id),
    ticket.records.map(({ entries }) => entries.map(({ kind, at }) => [kind, at])),
  ];

  expect(packed.length).toBeGreaterThan(0);
  expect(ledgerIn({ text }, written.id, Infinity).tickets.map(counted)).toEqual(
    [...written.tickets, ...packed].map(counted),
  );
});

test('records of version 1 open whole, with every kind of entry', () => {
  const bodies = JSON.parse(fixture('records-1.json'));
  const written = bodies.map((body) => JSON.parse(/\{.*\}/.exec(body)[0]));

  expect(bodies.map((body) => decodeRecord(body).content)).toEqual(
    written.map(({ writer, run, entries }) => ({ writer, run, entries })),
  );
  expect(new Set(written.flatMap(({ entries }) => entries.map(({ kind }) => kind))).size).toBe(13);
});

test('no entry that 1.1.0 wrote is dropped, whatever its kind', () => {
  const { threads } = JSON.parse(fixture('1.1.0/one-repository.json')).repositories[0];
  const bodies = threads
    .flatMap(({ timeline }) => timeline)
    .flatMap(({ body = '' }) => body.match(/^<!--[^]+/) ?? []);
  const written = bodies.flatMap((body) => JSON.parse(/\{.*\}/.exec(body)[0]).entries);
  const kinds = (entries) => entries.map(({ kind }) => kind);

  expect(kinds(bodies.flatMap((body) => decodeRecord(body).content.entries))).toEqual(kinds(written));
  expect(new Set(kinds(written)).size).toBe(16);
  for (const rare of [{ probe: true }, { withheld: true }, { reason: 'incident-unresolved' }])
    expect(written).toContainEqual(expect.objectContaining(rare));
});

describe('a whole ticket that the first release wrote reads as it did then', () => {
  const rules = { trusted: ['github-actions[bot]'], baseBranch: 'main' };

  function ticketOf(timeline) {
    const [events, records] = [[], []];
    for (const { id, type, at, by, label, body } of timeline) {
      const posted = { at, after: events.at(-1)?.id };
      if (type === 'comment') records.push({ ...decodeRecord(body).content, comment: id, by, posted });
      else
        events.push({
          id,
          at,
          by,
          label: label.slice('orion-'.length) || 'queued',
          added: type === 'labeled',
        });
    }
    return { events, records };
  }

  // `folded` is what that release's own fold made of the timeline. It is never to be regenerated.
  test.each(JSON.parse(fixture('tickets-1.json')))('ticket $#, $folded.phase', ({ timeline, folded }) => {
    const history = historyOf(ticketOf(timeline), rules);
    expect({
      phase: phaseOf(history),
      held: history.hold !== undefined,
      holder: history.holder?.run.id,
      spent: spentBy(history),
    }).toEqual(folded);
  });
});
