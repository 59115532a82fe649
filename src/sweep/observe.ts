import { GitHubError, SetupError } from '../errors.js';
import { answer } from '../github/evidence.js';
import { labelsOn, ticketOf } from '../github/issue.js';
import type { Session } from '../github/session.js';
import { type Listed, listIssues, readTickets } from '../github/tickets.js';
import { trailOf } from '../policy/canaries.js';
import type { Case } from '../policy/decision.js';
import { phaseOf } from '../policy/history.js';
import { plan } from '../policy/plan.js';
import { type Label, STATE_LABELS } from '../policy/ticket.js';
import { HOUR_MS, LAG_MS } from '../policy/time.js';
import { figure } from '../report/text.js';
import type { Board } from './board.js';

export const MAX_TICKETS = 20_000;

/** Whatever the listing of changes cannot show is found by reading everything, well within a day. */
const RESCAN_AFTER_MS = 20 * HOUR_MS;

/** What tickets wait for that changes without any change to them. */
const WATCHED = ['run', 'item'] as const;

/**
 * Brings the board up to date. It moves its cursors as it goes, so a sweep that is cut short leaves
 * the next one less to do.
 * @param rescan the ledger was read under other settings
 */
export async function observe(board: Board, session: Session, rescan: boolean): Promise<void> {
  const startedAt = session.client.now;
  const due = rescan || (!board.cursor.scan && startedAt - board.cursor.scannedAt >= RESCAN_AFTER_MS);
  if (due) beginScan(board, session, startedAt);
  const scanning = board.cursor.scan !== undefined;
  if (scanning) await scan(board, session);
  if (!scanning) await catchUp(board, session, startedAt);
  else if (widenForCanaries(board, session) || !due) await followChanges(board, session, startedAt);

  const watched = due ? [] : board.cases.filter(mayChangeSilently).map(({ ticket }) => ticket.number);
  await refresh([...new Set([...board.stale, ...watched])], board, session);
}

/** Reads tickets afresh, and gives those that it could. */
export async function refresh(numbers: number[], board: Board, session: Session): Promise<number[]> {
  const tickets = await readTickets(numbers, session);
  for (const [number, ticket] of tickets) board.put(number, ticket);
  return [...tickets.keys()];
}

/** A worker outside Actions can defer by editing its comment, which no listing shows and no run's end announces. */
function mayChangeSilently({ history }: Case): boolean {
  return phaseOf(history) === 'working' && history.attempts.at(-1)?.run?.actions === false;
}

function beginScan(board: Board, { facts }: Session, now: number): void {
  board.cursor = { since: now - LAG_MS, scannedAt: now, scan: {} };
  board.changed = true;
  for (const number of board.numbers) board.stale.add(number);
  for (const kind of ['tipAt', 'links', 'canWrite'] as const) facts.forget(kind);
}

async function scan(board: Board, session: Session): Promise<void> {
  const { repository, call } = session;
  const list = (labels: Label[], state: 'OPEN' | 'CLOSED', after?: string): AsyncIterable<Listed> | [] => {
    const filter = { labels: labels.flatMap((label) => repository.labels[label]?.name ?? []), state };
    return filter.labels.length > 0 ? listIssues(filter, after, session) : [];
  };

  let read = 0;
  for await (const page of list([...STATE_LABELS, 'pending'], 'OPEN', board.cursor.scan?.after)) {
    refuseTooMany(page.total);
    await takeIn(page, board, session);
    board.cursor.scan = { after: page.next ?? board.cursor.scan?.after };
    board.changed = true;
    if (page.next) call.host.progress(`Read ${(read += page.issues.length)} of ${page.total} tickets`);
  }
  for await (const page of list(['pending'], 'CLOSED')) await takeIn(page, board, session);
  // Writers that crossed and were cut short can leave a ticket with no label, which is then among the last to change.
  for await (const page of listIssues('latest', undefined, session)) {
    await takeIn({ ...page, issues: page.issues.filter(({ number }) => !board.has(number)) }, board, session);
    break;
  }
  board.cursor.scan = undefined;
  board.changed = true;
}

function refuseTooMany(count: number): void {
  if (count <= MAX_TICKETS) return;
  throw new SetupError(
    `${figure(count)} open issues carry a state label, and a sweep handles at most ${figure(MAX_TICKETS)}. Close the old ones or take their labels off.`,
  );
}

/** A canary that passed has no label left, so no scan finds it. The listing of changes does, if it starts early enough. */
function widenForCanaries(board: Board, session: Session): boolean {
  const { now, rules } = session.scene;
  const earliest = now - Math.max(rules.maxHoldMs, rules.lastRetryWaitMs);
  let widened = false;
  for (const trail of [...board.restingTrails, ...board.cases.map(trailOf)]) {
    if (!trail?.last || trail.last.at <= earliest) continue;
    board.cursor.since = Math.min(board.cursor.since, trail.last.at);
    widened = true;
  }
  return widened;
}

/** Follows the changes, and meanwhile reads the runs and blockers that the ledger's tickets wait for. */
async function catchUp(board: Board, session: Session, startedAt: number): Promise<void> {
  plan(board.cases, session.scene, board.restingTrails, board.unknown.length);
  const [long] = await Promise.all([followChanges(board, session, startedAt), answer(WATCHED, session)]);
  // During a long listing, a run that had ended may have been started again.
  if (long) for (const kind of WATCHED) session.facts.forget(kind);
}

/** Gives whether that took more than one request. */
async function followChanges(board: Board, session: Session, startedAt: number): Promise<boolean> {
  const { facts } = session;
  const { since } = board.cursor;
  const settled = Math.max(since, startedAt - LAG_MS);
  let long = false;
  for await (const page of listIssues({ since }, undefined, session)) {
    // After a bulk change a scan is no dearer, and its first page tells whether there are too many tickets.
    if (
      page.total > MAX_TICKETS / 2 &&
      page.total > board.numbers.length &&
      board.cursor.scannedAt < startedAt
    )
      return observe(board, session, true).then(() => true);
    // What a scan has read since its last change is not taken in twice.
    const scanned = board.cursor.scannedAt - LAG_MS;
    const issues = page.issues.filter(
      ({ number, node }) => !node || !board.has(number) || Date.parse(node.updatedAt) >= scanned,
    );
    const paged = await takeIn({ ...page, issues }, board, session);
    for (const { number } of issues) facts.forget('links', number);
    const reached = Date.parse(page.issues.at(-1)?.node?.updatedAt ?? '') || board.cursor.since;
    board.cursor.since = page.next ? Math.min(reached, settled) : settled;
    long ||= paged || page.next !== undefined;
    // Moving the cursor is worth a save only when it spares the next sweep a request.
    board.changed ||= long && board.cursor.since > since;
  }
  refuseTooMany(board.numbers.length);
  return long;
}

/** Gives whether a long thread took further requests. */
async function takeIn({ issues }: Listed, board: Board, session: Session): Promise<boolean> {
  let paged = false;
  for (const { number, node } of issues) {
    const ours = !node || board.has(number) || labelsOn(node, session).length > 0;
    // Any other issue matters only as a canary that passed, which is not worth more pages of its timeline.
    const long = node?.timelineItems.pageInfo.hasNextPage ?? false;
    if (long && !ours) continue;
    paged ||= long;
    const ticket = node && (await ticketOf(node, session).catch(leaveForLater));
    if (ticket) board.put(number, ticket);
    else if (ours) board.markStale(number);
    board.settle(number);
  }
  return paged;
}

function leaveForLater(error: unknown): undefined {
  if (error instanceof GitHubError) return undefined;
  throw error;
}
