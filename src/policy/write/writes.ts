import { failedAt, failedBases } from '../decide/base.js';
import type { Decision, PlanContext } from '../decide/decision.js';
import { archiveRef } from '../decide/orphans.js';
import { unlessUnknown } from '../facts.js';
import { redeliveriesWithNext, spentBy } from '../history/budgets.js';
import {
  actionsRunOf,
  isFailure,
  LABEL_OF,
  lastWords,
  phaseOf,
  type Attempt,
  type History,
  type TicketState,
} from '../history/history.js';
import type { Entry, EntryOf, Intent, RecordContent, Stamp } from '../history/record.js';
import { isUntouchable, stampOn, STATE_LABELS, type Label } from '../history/ticket.js';
import { LOWER_FLAG, relabel, showState, type Relabelling } from './labels.js';

export type Recording = { do: 'record' } & RecordContent;

/** One change on GitHub. A ticket's writes happen in order, and the first that fails ends them. */
export type Write =
  | Recording
  | Relabelling
  | { do: 'dispatch'; writer: RecordContent['writer'] }
  | { do: 'archive'; branch: string; sha: string; archive: string }
  | { do: 'rerun'; run: string }
  | { do: 'close'; pull: number };

function record(entries: Entry[], writer: RecordContent['writer'] = 'sweep'): Write[] {
  return entries.length > 0 ? [{ do: 'record', writer, entries }] : [];
}

/**
 * What is still to be written for a decision. It is worked out from the ticket as it stands, so a step
 * that was cut short is finished by the same code that began it, and a finished one needs no write.
 */
export function writesFor(decision: Decision, state: TicketState, context: PlanContext): Write[] {
  const { ticket, history } = state;
  if (isUntouchable(ticket) || decision.reason === 'unread') return [];
  const stamp = stampOn(ticket, context.now);
  const diagnosed = state.unrecorded ? [state.unrecorded] : [];
  const told = record(decision.tell ? [{ kind: 'incident', ...stamp, ...decision.tell }] : [], 'notice');
  const flag = relabel(state, history.hold?.flagged ? { on: ['needs-you'] } : { anew: ['needs-you'] });
  switch (decision.act) {
    case 'retry':
    case 'redeliver':
      return [
        ...told,
        ...record([...diagnosed, ...intentFor(decision, state, context)]),
        ...requeueFor(decision, state, context),
      ];
    case 'hold': {
      const { reason, about, branch, fix } = decision;
      const { error, stoppedBy } = lastWords(history);
      const pull = history.attempts.at(-1)?.end?.pull?.number;
      const said = { reason, about, branch, fix, pull, error: error?.text, stoppedBy: stoppedBy?.text };
      const entry: Entry = { kind: 'hold', ...stamp, ...said, replaces: runGivenUp(history) };
      // The flag comes before a dead letter's failed label, which alone would look like a real failure.
      return [...record([...diagnosed, ...failuresIfKnown(state, context), entry], 'notice'), ...flag];
    }
    case 'stay-held':
      return history.hold?.flagged ? tidy(state, decision) : flag;
    case 'remove-orphan':
    case 'clear-mark':
      return orphanWrites(decision, state, stamp);
    case 'rerun':
      return [...tidy(state, decision), ...decision.runs.map((run): Write => ({ do: 'rerun', run }))];
    case 'fail':
      return [...record(pullFailure(decision, stamp)), ...showState(state, 'failed')];
    case 'settle': {
      const entry: Entry = {
        kind: 'settled',
        ...stamp,
        pull: decision.pull!,
        merged: decision.reason === 'merged',
      };

      return [
        ...record([entry]),
        ...showState(state, entry.merged ? undefined : 'review', history.hold?.byPerson ? [] : ['needs-you']),
      ];
    }
    case 'leave':
      return decision.reason === 'run-succeeded'
        ? record([{ kind: 'finished', ...stamp, run: actionsRunOf(history.attempts.at(-1)!)! }])
        : tidy(state, decision);
    case 'wait':
    case 'list':
      return [
        ...record([...diagnosed, ...driftingBases(decision, state, context)]),
        ...told,
        ...tidy(state, decision),
      ];
  }
}

/**
 * The failures whose base would drift unless it is recorded. One that the activity log cannot give would follow
 * the tip for ever, and one whose label we are about to add would be taken from the time of that label.
 */
function driftingBases({ reason }: Decision, state: TicketState, context: PlanContext): Entry[] {
  const { attempts } = state.history;
  const last = attempts.at(-1)?.end;
  const unlogged = ({ end }: Attempt): boolean =>
    isFailure(end) && !end.bases && context.facts.known('tipAt').get(failedAt(end))?.length === 0;
  const drifts =
    (isFailure(last) && !last.labelled) || (reason === 'base-unmoved' && attempts.some(unlogged));
  return drifts ? failuresIfKnown(state, context) : [];
}

/** The failures whose base is not on record. None while the activity log is unread, so that the write goes ahead. */
function failuresIfKnown({ ticket, history }: TicketState, context: PlanContext): Entry[] {
  const entryFor = (attempt: Attempt): Entry[] => {
    const { end } = attempt;
    if (!isFailure(end) || end.bases) return [];
    const [bases = []] = failedBases([end], context);
    const stamp = stampOn(ticket, context.now);
    return [
      { kind: 'failure', ...stamp, outcome: end.outcome, endedAt: end.at, bases, run: actionsRunOf(attempt) },
    ];
  };
  return unlessUnknown(() => history.attempts.flatMap(entryFor), []);
}

/** A run that ended with no report is named even once it is released, since the entry that released it can be lost. */
function runGivenUp({ holder, attempts }: History): string | undefined {
  const { run, end } = attempts.at(-1) ?? {};
  return (holder?.run ?? (end ? undefined : run))?.id;
}

/** A red or conflicting pull request goes on record as CI's own `report` would put it, with what its log said. */
function pullFailure(decision: Decision & { act: 'fail' }, stamp: Stamp): Entry[] {
  const { reason, head, tested, check, error, cause, run, job } = decision;
  const trouble = reason === 'conflict' ? reason : 'red';
  const pull = { number: decision.pull!, head, trouble, check, testedAt: tested?.at } as const;
  const report = { kind: 'report', ...stamp, outcome: 'failed', pull, base: tested?.base } as const;
  if (run === undefined)
    return [
      {
        ...report,
        reason:
          trouble === 'conflict'
            ? 'The pull request conflicts with the base.'
            : `${check}: ${error ?? 'failed'}`,
      },
    ];
  return [
    { ...report, log: run, job },
    { kind: 'diagnosis', ...stamp, run, job, trouble: 'own', headline: error, cause },
  ];
}

type Sending = Decision & { act: 'retry' | 'redeliver' };

/** What every record of a requeue says. */
function intentOn(
  { ticket, history }: TicketState,
  { rules, now }: PlanContext,
): Omit<EntryOf<'requeue'>, 'kind'> {
  return {
    ...stampOn(ticket, now),
    dispatch: rules.workerWorkflow !== undefined,
    replaces: history.holder?.run.id,
  };
}

/** The entries that go before a requeue, unless an earlier sweep has recorded them. */
function intentFor({ reason, probe, agentless }: Sending, state: TicketState, context: PlanContext): Entry[] {
  if (reason === 'resumed' || reason === 'requested') return [];
  const { history } = state;
  const { rules, base } = context;
  const shared = { ...intentOn(state, context), probe };
  const spent = spentBy(history);
  const evicted = phaseOf(history) === 'evicted';
  const [count, limit] = evicted
    ? [spent.evictions, rules.maxEvictions]
    : [spent.retries + 1, rules.maxRetries];
  const redeliveries = redeliveriesWithNext(history);
  const intent: Intent =
    reason === 'base-moved'
      ? { kind: 'retry', ...shared, base: base.tip, evicted, agentless, count, limit }
      : { kind: 'redelivery', ...shared, stall: reason, count: redeliveries, limit: rules.maxRedeliveries };
  const failures = intent.kind === 'retry' ? failuresIfKnown(state, context) : [];
  const recorded = history.intent?.kind === intent.kind && history.intent.probe === probe;
  return recorded && failures.length === 0 ? [] : [...failures, intent];
}

function requeueFor({ reason }: Sending, state: TicketState, context: PlanContext): Write[] {
  const queued = reason === 'resumed' && state.history.standing !== undefined;
  return [...(queued ? [] : queue(state)), ...wake(context, 'sweep')];
}

/** A person's `requeue`. */
export function requestedWrites(state: TicketState, context: PlanContext): Write[] {
  const intent: Intent = { kind: 'requeue', ...intentOn(state, context) };
  // Add the pending label again under this token, so that our removals are not read as a cancel.
  return [
    ...record([intent], 'requeue'),
    ...queue(withLabels(state, ['pending'])),
    ...wake(context, 'requeue'),
  ];
}

function queue(state: TicketState): Write[] {
  const end = state.history.attempts.at(-1)?.end;
  // A report that died before its label must reach the label history first, or a lost record would hide it.
  const unlabelled: Label[] = isFailure(end) && !end.labelled ? [end.outcome] : [];
  const first: Label[] = unlabelled.length > 0 ? ['pending', ...unlabelled] : [];
  return [
    ...relabel(state, { anew: first, announced: true }),
    ...relabel(withLabels(state, first), {
      anew: ['queued'],
      off: ['working', 'failed', 'evicted', 'needs-you', 'review'],
    }),
  ];
}

function withLabels(state: TicketState, labels: Label[]): TicketState {
  return { ...state, ticket: { ...state.ticket, labels: [...state.ticket.labels, ...labels] } };
}

function wake({ rules }: PlanContext, writer: RecordContent['writer']): Write[] {
  return rules.workerWorkflow === undefined ? [LOWER_FLAG] : [LOWER_FLAG, { do: 'dispatch', writer }];
}

function orphanWrites(
  decision: Decision & { act: 'remove-orphan' | 'clear-mark' },
  { ticket, history }: TicketState,
  stamp: Stamp,
): Write[] {
  const { branch } = decision;
  const finish = (work: 'kept' | 'absent' | 'removed'): Write[] => [
    ...decision.drafts.map((pull): Write => ({ do: 'close', pull })),
    ...record([{ kind: 'cleared', ...stamp, branch, work }]),
  ];
  if (decision.act === 'clear-mark') return finish(decision.work);

  const removal = { branch, sha: decision.sha, archive: archiveRef(ticket.number, decision.sha) };
  const recorded = history.marks.some((mark) => mark.branch === branch && mark.removal?.sha === decision.sha);
  return [
    ...record(recorded ? [] : [{ kind: 'removal', ...stamp, ...removal }]),
    { do: 'archive', ...removal },
    ...finish('removed'),
  ];
}

/** Makes the labels show the history: puts back what an interrupted step left off, takes off what is superseded. */
function tidy(state: TicketState, { act, reason, pull }: Decision): Write[] {
  const { ticket, history } = state;
  const { standing, holder, hold } = history;
  const marked = history.marks.length > 0;
  const phase = phaseOf(history);
  const review: Label[] = pull !== undefined && act !== 'leave' && phase !== 'failed' ? ['review'] : [];
  const unreviewed: Label[] = review.length > 0 ? [] : ['review'];
  const isMerged =
    reason === 'merged' && phase === 'done' && (ticket.labels.includes('review') || standing !== undefined);
  if (!ticket.open && !ticket.labels.includes('pending') && !marked && !isMerged)
    return relabel(state, { off: unreviewed });
  // A claim adds its own label. If it died first, its run stalls like any other.
  const shown = phase === 'working' && standing ? standing : LABEL_OF[phase];
  // A run that took its own label off is about to end. Put back, the label could land after its report and start
  // another attempt, so the flag keeps the ticket in sight instead.
  const ending =
    history.attempts.at(-1)?.labelOff && phase === 'working' && (reason === 'working' || act === 'leave');
  const flag: Label[] = marked || (ending && act !== 'leave') ? ['pending'] : [];
  const missing = shown && shown !== standing && !ending && (ticket.open || shown !== 'queued');

  const over = isMerged || phase === 'dead' || (phase === 'done' && standing !== undefined);
  // A run that holds the ticket moves its labels itself. Many workers leave the queue label on, and it does no harm.
  const superseded = STATE_LABELS.filter(
    (label) => label !== shown && (over || (shown && !holder && label !== 'queued')),
  );
  const unheld: Label[] = !hold && phase !== 'cancelled' ? ['needs-you'] : [];
  return relabel(state, {
    on: [...flag, ...review],
    anew: missing ? [shown] : [],
    off: [...superseded, ...unheld, ...unreviewed, ...(flag.length > 0 ? [] : (['pending'] as const))],
  });
}
