import { recording, restoreLedger, restoreRepositories } from '../support/recordings.js';
import { box, clock, DAY, git, HOUR } from '../support/scenario.js';
import { verdicts } from '../support/stories.js';

// The bundle of 1.1.0 wrote these, and made the reports in them. They are never to be regenerated.
const ONE = recording('1.1.0/one-repository.json');
const MANY = recording('1.1.0/many-repositories.json');

/** A sweep with the recorded settings, or with these. */
async function sweep(recorded, flags = recorded.flags) {
  const token = box.hub.token(recorded === MANY ? 'sweeper[bot]' : undefined);
  const { code, stdout, writes } = await box.program(['sweep', '--json', ...flags], { token });
  expect(code).toBe(0);
  return { report: JSON.parse(stdout), writes };
}

function restore(recorded) {
  restoreRepositories(recorded);
  restoreLedger(recorded);
}

const numberOf = (title) => ONE.report.tickets.find((ticket) => ticket.title === title).number;

/** What each ticket has spent, and what it is held for, by its title. */
function standings(report) {
  const tickets = (report.repositories ?? [report]).flatMap(({ tickets }) => tickets);
  return Object.fromEntries(
    tickets.map(({ title, attempts, spent, decision }) => [
      title,
      { attempts, spent, heldFor: decision.act === 'stay-held' && decision.reason },
    ]),
  );
}

/** 1.1.0 took a redelivery for a ticket's first quick stop, which is now free. */
function expected(report) {
  const all = standings(report);
  for (const one of Object.values(all))
    if (['stopped', 'deferred'].includes(one.attempts[0]) && one.attempts.length > 1)
      one.spent = {
        ...one.spent,
        redeliveries: one.spent.redeliveries - 1,
        consumed: one.spent.consumed - 1,
      };
  return all;
}

describe.each([
  ['one repository', ONE],
  ['many repositories', MANY],
])("1.1.0's ledger of %s", (_, recorded) => {
  test('opens with every budget, hold and total as it was, and leaves nothing to write', async () => {
    restore(recorded);

    const { report, writes } = await sweep(recorded);

    expect([report.ledger.restored, report.warnings, writes]).toEqual(['restored', [], []]);
    expect(standings(report)).toMatchObject(expected(recorded.report));
    expect(report.totals).toMatchObject(recorded.report.totals);
  });

  test('keeps its lost records when it is saved again and every ticket is read afresh', async () => {
    restore(recorded);
    await sweep(recorded);
    for (const { tracker } of box.hub.site.hubs)
      for (const { number } of tracker.issues) tracker.comment(number, 'Any news?');
    clock.advance(DAY + HOUR);

    const { report } = await sweep(recorded);

    expect([report.ledger.restored, report.warnings]).toEqual(['restored', []]);
    expect(standings(report)).toMatchObject(expected(recorded.report));
  });

  test('is all that knows why a ticket was held whose comments are gone', async () => {
    restoreRepositories(recorded);

    const { report } = await sweep(recorded);

    const heldFor = (report) => standings(report)['Lost its hold'].heldFor;
    expect(heldFor(report)).not.toBe(heldFor(recorded.report));
  });
});

describe("with 1.1.0's ledger", () => {
  beforeEach(() => restore(ONE));

  test('a wait is listed a week after the ledger saw it begin', async () => {
    const number = numberOf('Left a branch behind');

    clock.advance(6 * DAY);
    expect(verdicts(await sweep(ONE))[number]).toBe('wait: daily-cap');

    clock.advance(DAY);
    expect(verdicts(await sweep(ONE))[number]).toBe('list: daily-cap');
  });

  test('a ticket that waited for the base is retried once it moves, and no held one is', async () => {
    const held = ONE.report.tickets.filter(({ decision }) => decision.act === 'stay-held');
    git.push();

    const { report } = await sweep(ONE, ['--max-in-flight', '20']);

    expect(report.requeued).toContain(numberOf('Waits for the base'));
    expect(held.filter(({ number }) => report.requeued.includes(number))).toEqual([]);
  });
});

test("1.1.0's records give the same budgets and holds with no ledger", async () => {
  const whole = Object.entries(expected(ONE.report)).filter(([title]) => !title.startsWith('Lost'));
  restoreRepositories(ONE);

  const { report, writes } = await sweep(ONE);

  expect([report.warnings, writes]).toEqual([[], []]);
  expect(standings(report)).toMatchObject(Object.fromEntries(whole));
});
