import { GitHubError, messageOf } from '../errors.js';
import { readRepository } from '../github/repository.js';
import { type Call, Session } from '../github/session.js';
import { type Ledger, ledgerId, parseLedger } from '../ledger/format.js';
import type { LedgerStore, Stored } from '../ledger/store.js';
import { plan } from '../policy/plan.js';
import { LAG_MS } from '../policy/time.js';
import { emptyReport, findingsOf, type Report } from '../report/report.js';
import { Actor } from './act.js';
import { Board, sameJson } from './board.js';
import { observe } from './observe.js';

/** The whole pass. It always gives a report, and with it the error if the sweep failed. */
export async function sweep(
  call: Call,
  store: Promise<LedgerStore> | LedgerStore,
): Promise<{ report: Report; error?: unknown }> {
  const { client, options, host } = call;
  const id = ledgerId(options);
  const loading = Promise.resolve(store).then((store) => store.load());
  let session: Session;
  try {
    session = new Session(call, (await readRepository(client, options)).repository);
  } catch (error) {
    const report = blank(call);
    if (!(error instanceof GitHubError)) return { report: { ...report, error: messageOf(error) }, error };
    host.warn(error.message);
    return { report: { ...report, warnings: [error.message] } };
  }

  const { ledger, restored } = openLedger(await loading, id, session);
  const board = new Board(session, ledger);
  const actor = new Actor(board, session);
  const { base, rules } = session.repository;
  let failure: unknown;
  try {
    const rescan = ledger?.base !== base.name || !sameJson(ledger.trusted, rules.trusted);
    // Without the whole listing nobody knows how many tickets are in flight, so nothing is done.
    const observed = await session.attempt('list the tickets', () =>
      observe(board, session, rescan).then(() => true),
    );
    if (observed) await actor.run();
    else actor.decisions = plan(board.cases, session.scene, board.restingTrails);
  } catch (error) {
    failure = error;
  }

  const { decisions, acts } = actor;
  const findings = findingsOf({
    cases: board.cases,
    decisions,
    acts,
    resting: board.resting.map(({ row }) => row),
    unread: board.unknown,
    named: ledger?.named,
  });
  // A ticket that could not be judged stays named, or it would be news again next time.
  const unread = new Set(
    findings.tickets.flatMap(({ number, decision }) => (decision.reason === 'unread' ? [number] : [])),
  );
  const named = [...findings.needsYou, ...(ledger?.named.filter((number) => unread.has(number)) ?? [])];
  named.sort((a, b) => a - b);
  const learnt = ledger && (!sameJson(ledger.named, named) || hasNews(ledger, board.answers));
  let saved = 'unchanged';
  if (options['dry-run']) saved = 'not saved: this is a dry run';
  else if (board.changed || learnt) {
    const problem = await (await store).save(JSON.stringify(board.toLedger(id, named)));
    saved = problem ? `not saved: ${problem}` : 'saved';
    if (problem) session.warn(`The ledger was ${saved}. Nothing is lost, but the next sweep reads more.`);
  }
  const report: Report = {
    ...blank(call),
    ...findings,
    url: session.repository.url,
    base: session.repository.base,
    complete: session.complete && !client.halted && failure === undefined,
    error: failure === undefined ? undefined : messageOf(failure),
    warnings: [...session.warnings],
    ledger: { restored, saved },
  };
  return { report, error: failure };
}

function blank({ options, client }: Call): Report {
  const { repository, labels, 'dry-run': dryRun } = options;
  return { ...emptyReport(repository), labels, dryRun, requests: client.requests };
}

function openLedger(
  { text, problem }: Stored,
  id: string,
  session: Session,
): { ledger?: Ledger; restored: string } {
  let result = text === undefined ? problem : parseLedger(text, id);
  if (result === undefined) return { restored: 'none found' };
  // A cursor in the future would hide every change until then.
  if (typeof result === 'object' && Math.max(result.since, result.scannedAt) > session.client.now + LAG_MS) {
    result = 'it is dated in the future';
  }
  if (typeof result === 'object') return { ledger: result, restored: 'restored' };
  session.warn(`The ledger was set aside and is rebuilt from the tickets: ${result}.`);
  return { restored: `set aside: ${result}` };
}

/** An answer that was merely not needed this time is no reason to save. */
function hasNews(before: Ledger, answers: Board['answers']): boolean {
  return (['tipAt', 'links', 'canWrite'] as const).some((part) => {
    const known = new Map<unknown, unknown>(before[part] as [unknown, unknown][]);
    return answers[part].some(([key, answer]) => !sameJson(known.get(key), answer));
  });
}
