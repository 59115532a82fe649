import { UNFIXED_MS } from '../../src/policy/decide/canaries.js';
import { type Decision, needsYou, type PlanContext, type Reason } from '../../src/policy/decide/decision.js';
import { type Trail, trailOf } from '../../src/policy/decide/trails.js';
import { Facts } from '../../src/policy/facts.js';
import { writesFor } from '../../src/policy/write/writes.js';
import { BRANCH, shaOf } from './base.js';
import { forgetNews, withAnswers } from './evidence.js';
import { RUN_MS, SWEEP_MS, type World } from './model.js';
import type { Strategy } from './strategies.js';
import { type Fate, PlayedTicket } from './ticket.js';

/** The waits that can end at any sweep, with no time stated. */
const UNTIMED: Reason[] = ['incident', 'daily-cap'];

/** Sweeps until nothing more can happen to any ticket. Sweeps that could learn nothing new are skipped. */
export async function play(world: World, strategy: Strategy): Promise<Fate[]> {
  const { base, troubles } = world;
  const { rules } = strategy;
  const tickets = troubles.map((trouble, index) => new PlayedTicket(index + 1, trouble, base, rules));
  const toCome = tickets.toSorted((a, b) => b.fate.trouble.startsAt - a.fate.trouble.startsAt);
  const nextStart = (): number => toCome.at(-1)?.fate.trouble.startsAt ?? Infinity;
  const facts = new Facts();
  const trails: Trail[] = [];
  let board: PlayedTicket[] = [];

  for (let due = nextStart(); due < Infinity;) {
    const now = Math.ceil(due / SWEEP_MS) * SWEEP_MS;
    while (nextStart() <= now) board.push(toCome.pop()!);
    for (const played of board) played.advance(now);
    trails.push(...board.filter(({ settled }) => settled).map((state) => trailOf(state)));
    board = board.filter(({ settled }) => !settled);

    forgetNews(facts);
    const tip = shaOf(base.tipAt(now));
    const context: PlanContext = {
      rules,
      now,
      base: { name: BRANCH, tip },
      mayRerun: true,
      defaultBranch: BRANCH,
      facts,
    };
    const plan = () => withAnswers(() => strategy.plan(board, context, trails), facts, world, now);
    const decisions = await sweep(board, plan, context);

    due = nextStart();
    for (const played of board) {
      if (played.settled) continue;
      due = Math.min(due, nextNews(played, decisions.get(played.ticket.number)!, world, now));
    }
  }
  return tickets.map(({ fate }) => fate);
}

async function sweep(
  board: PlayedTicket[],
  plan: () => Map<number, Decision>,
  context: PlanContext,
): Promise<Map<number, Decision>> {
  const { now } = context;
  let decisions = plan();
  const unread = board.filter(({ ticket }) => decisions.get(ticket.number)!.reason === 'awaiting-log');
  for (const played of unread) await played.diagnose(now);
  if (unread.length > 0) decisions = plan();

  for (const played of board) {
    const decision = decisions.get(played.ticket.number)!;
    played.fate.reasons.add(decision.reason);
    if (needsYou(decision)) played.fate.namedAt ??= now;
    played.apply(writesFor(decision, played, context), now);
  }
  return decisions;
}

/** When this ticket's decision can next change, other than through another ticket's. */
function nextNews(
  { running, history }: PlayedTicket,
  { reason, until, listedAt }: Decision,
  { base }: World,
  now: number,
): number {
  if (running) return running.endsAt;
  if (UNTIMED.includes(reason)) return now + SWEEP_MS;
  const checksFinish = base.moveAfter(now - RUN_MS) + RUN_MS;
  const groupListedAt = history.attempts.at(-1)!.end!.at + UNFIXED_MS;
  const times = [base.moveAfter(now), checksFinish, until, listedAt, groupListedAt];
  return Math.min(...times.map((at = now) => (at > now ? at : Infinity)));
}
