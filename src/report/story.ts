import { needsYou, type Decision } from '../policy/decide/decision.js';
import type { Fact } from '../policy/facts.js';
import type { Spent } from '../policy/history/budgets.js';
import {
  actionsRunOf,
  phaseOf,
  wordsOf,
  type Attempt,
  type End,
  type History,
  type TicketState,
} from '../policy/history/history.js';
import type { Rules } from '../policy/rules.js';
import { factText } from './facts.js';
import { REPORT_VERSION } from './json.js';
import { plainVoice, sentence, todo, why, WORDING, type Told, type Voice } from './reasons.js';
import type { AttemptResult, TicketReport } from './report.js';
import { resultOf, rowOf } from './outcome.js';
import { toldOf } from './rows.js';
import { dollars, moment, short } from './text.js';

/** All that `status` knows of one ticket. It is also the format of its `report-path` and `--json`. */
export interface Story extends Omit<TicketReport, 'attempts' | 'runs' | 'costsUsd'> {
  version: typeof REPORT_VERSION;
  url: string;
  /** From before a person's requeue too. */
  attempts: {
    origin: Attempt['origin'];
    result: AttemptResult;
    queuedAt: number;
    run?: string;
    base?: string;
    headline?: string;
    costUsd?: number;
    agentless?: boolean;
    /** The pull request that it pushed to, and what was then found wrong with that. */
    pull?: number;
    found?: string;
  }[];
  excerpt?: string;
  why: string;
  /** What the decision rested on. */
  facts: string[];
  /** What would move it, and when. */
  next: string;
  warnings: string[];
}

/** What a story is made from. */
interface Material extends Pick<Story, 'excerpt' | 'warnings'> {
  state: TicketState;
  decision: Decision;
  grounds: Fact[];
  /** The repository's. */
  url: string;
  base: { name: string; tip: string };
  rules: Rules;
  labels: Voice['labels'];
}

export function storyOf(material: Material): Story {
  const { state, decision, grounds, url, base, rules, labels, excerpt, warnings } = material;
  const { attempts } = state.history;
  const row = { ...rowOf(state, decision), runs: undefined, costsUsd: undefined };
  const voice = plainVoice(labels);
  const facts = [
    ...(row.cause ? [`Tickets with its last error are grouped under the cause ${row.cause}.`] : []),
    ...spendingText(row.spent!, rules),
    `The base, ${base.name}, is at ${short(base.tip)}.`,
    ...grounds.flatMap((fact) => factText(fact, decision.reason === 'merged')),
  ];
  return {
    version: REPORT_VERSION,
    ...row,
    url: `${url}/issues/${row.number}`,
    attempts: attempts.map((attempt, index) => attemptOf(attempt, pullOf(state.history, index), url)),
    excerpt,
    why: attempts.length === 0 ? 'It has never been queued.' : sentence(why(toldOf(row), voice)),
    facts: attempts.length === 0 ? [] : [...new Set(facts)],
    next: nextFor(material, toldOf(row), voice),
    warnings,
  };
}

function pullOf({ attempts, published }: History, index: number): number | undefined {
  const { queuedAt, end } = attempts[index]!;
  const until = attempts[index + 1]?.queuedAt ?? Infinity;
  return end?.pull?.number ?? published.findLast(({ at }) => at >= queuedAt && at < until)?.pull;
}

function foundBy({ trouble, check }: NonNullable<End['pull']>): string {
  return trouble === 'conflict'
    ? 'came to conflict with the base'
    : `failed ${check ? `the check "${check}"` : 'CI'}`;
}

function attemptOf(attempt: Attempt, pull: number | undefined, url: string): Story['attempts'][number] {
  const { origin, queuedAt, end, base = end?.bases?.[0] } = attempt;
  const [run, words] = [actionsRunOf(attempt), wordsOf(attempt)];
  const path = words?.job ?? (run && `actions/runs/${run}`);
  return {
    origin,
    result: resultOf(attempt),
    queuedAt,
    run: path ? `${url}/${path}` : attempt.run?.id,
    base,
    headline: end?.unstarted ? `Not started: it had to wait for ${end.blockedBy?.join(', ')}.` : words?.text,
    costUsd: attempt.costUsd,
    agentless: attempt.agentless,
    pull,
    found: end?.pull && foundBy(end.pull),
  };
}

const NEXT_SWEEP: Partial<Record<Decision['act'], string>> = {
  retry: 'sends it',
  redeliver: 'sends it',
  rerun: 're-runs the failed jobs',
  fail: 'counts that as a failure, and sends the agent to the same pull request once a retry can help',
  settle: 'brings its labels up to date',
};

function nextFor({ decision, state }: Material, told: Told, voice: Voice): string {
  const { act, reason, until, listedAt } = decision;
  if (NEXT_SWEEP[act]) return `The next sweep ${NEXT_SWEEP[act]}.`;
  if (act === 'leave')
    return `Nothing. To run it, ${state.ticket.open ? '' : 'reopen it and '}add ${voice.quote(voice.labels.queued)}.`;
  if (needsYou(decision))
    return `${act === 'hold' ? 'The next sweep hands it to a person. ' : ''}${todo(told, voice) ?? ''}`;
  if (reason === 'daily-cap' && until !== undefined)
    return `The cap has room again at ${moment(until)}. The longest waiting go first.`;
  const sooner = ['failed', 'evicted', 'deferred'].includes(phaseOf(state.history)) && reason !== 'paused';
  const listing =
    listedAt === undefined ? '' : ` If it still waits at ${moment(listedAt)}, it goes under NEEDS YOU.`;
  return `${WORDING[reason].next ?? 'The next sweep looks again.'}${listing}${sooner ? ` To run it now, add ${voice.quote(voice.labels.queued)} again.` : ''}`;
}

function spendingText({ retries, failures, evictions, redeliveries }: Spent, rules: Rules): string[] {
  const used = [
    retries + failures > 0 && `${retries} of ${rules.maxRetries} retries`,
    evictions > 0 && `${evictions} of ${rules.maxEvictions} evictions`,
    redeliveries > 0 && `${redeliveries} of ${rules.maxRedeliveries} restarts`,
  ].filter(Boolean);
  return used.length > 0 ? [`It has used ${used.join(' and ')}.`] : [];
}

const ORIGINS: Record<Attempt['origin'], string> = {
  person: 'queued by a person',
  retry: 'a retry',
  return: 'back after an eviction',
  redelivery: 'sent again at no cost in retries',
  other: 'begun by a worker or a bot',
};

/** The story as headed parts of plain lines, for a terminal or a summary. */
export function storyParts(story: Story): [heading: string, lines: string[]][] {
  const { attempts, excerpt, why, facts, next, warnings, decision } = story;
  const merge = decision.mergedAt
    ? [`${moment(decision.mergedAt)}: pull request #${decision.pull} was merged.`]
    : [];
  const parts: [string, string[]][] = [
    ['Why it is where it is', [why, ...facts.map((fact) => `- ${fact}`)]],
    ['What comes next', [next]],
    ['Not known', warnings],
    ['Attempts', [...attempts.flatMap(attemptLines), ...merge]],
    ['From the last log', excerpt?.split('\n') ?? []],
  ];
  return parts.filter(([, lines]) => lines.length > 0);
}

function attemptLines(attempt: Story['attempts'][number], index: number): string[] {
  const { origin, result, queuedAt, run, base, headline, costUsd, agentless, pull, found } = attempt;
  const pushed = pull && `It pushed to pull request #${pull}${found ? `, which ${found}` : ''}.`;
  const cost = costUsd === undefined ? '' : `, for ${dollars(costUsd)}`;
  return [
    `${index + 1}. ${moment(queuedAt)}, ${ORIGINS[origin]}${agentless ? ' with no agent' : ''}: ${result}${base ? ` on ${short(base)}` : ''}${cost}`,
    ...[pushed, headline, run].flatMap((detail) => (detail ? [`   ${detail}`] : [])),
  ];
}
