import { failedAt, failedBases } from './base.js';
import { spentBy } from './budgets.js';
import type { Case, Decision, Scene } from './decision.js';
import { unlessUnknown } from './facts.js';
import { isFailure, LABEL_OF, lastError, type Phase, phaseOf } from './history.js';
import { archiveRef } from './orphans.js';
import type { Entry, EntryOf, Intent, RecordContent, Stamp } from './record.js';
import { isState, type Label, stampOn, type StateLabel } from './ticket.js';

/** One change on GitHub. A ticket's writes happen in order, and the first that fails ends them. */
export type Write =
  | ({ do: 'record' } & RecordContent)
  /** One request: `afresh` takes the label off first, and those that it goes `over` come off last. */
  | { do: 'add'; label: Label; afresh?: boolean; over?: Label[] }
  | { do: 'remove'; labels: Label[] }
  | { do: 'dispatch'; writer: RecordContent['writer'] }
  | { do: 'archive'; branch: string; sha: string; archive: string }
  | { do: 'close'; pull: number };

export function add(label: Label): Write {
  return { do: 'add', label };
}

export function remove(labels: Label[]): Write[] {
  return labels.length > 0 ? [{ do: 'remove', labels }] : [];
}

/**
 * Takes off the labels that a worker's own has superseded. By now the queue label may be that of a
 * requeue that crossed, and the only one left, so the worker's goes on again with its removal.
 */
export function supersede(old: Label[], own: StateLabel | undefined): Write[] {
  return own && old.includes('queued') ? [{ do: 'add', label: own, over: old }] : remove(old);
}

/**
 * Takes off labels of which one may by now be someone else's, and the only one left. The flag keeps that ticket
 * in sight and shows that no worker has finished. It goes on again here, since another sweep may have taken it off.
 */
function removeUnderFlag(old: Label[]): Write {
  return { do: 'add', label: 'pending', over: old };
}

/** Adds a label so that it leaves an event, which it does not when it is already there. */
export function addAfresh(label: Label, present: Label[]): Write[] {
  return [{ do: 'add', label, afresh: present.includes(label) }];
}

function record(entries: Entry[], writer: RecordContent['writer'] = 'sweep'): Write[] {
  return entries.length > 0 ? [{ do: 'record', writer, entries }] : [];
}

/**
 * What is still to be written for a decision. It is worked out from the ticket as it stands, so a step
 * that was cut short is finished by the same code that began it, and a finished one needs no write.
 */
export function writesFor(decision: Decision, subject: Case, scene: Scene): Write[] {
  const { ticket, history } = subject;
  if (ticket.unreadable || ticket.locked || ticket.labels.includes('paused')) return [];
  const stamp = stampOn(ticket, scene.now);
  switch (decision.act) {
    case 'retry':
    case 'redeliver':
      return requeueWrites(decision, subject, scene, stamp);
    case 'hold': {
      const { reason, about, branch } = decision;
      const [error, replaces] = [lastError(history), history.holder?.run.id];
      const entry: Entry = { kind: 'hold', ...stamp, reason, about, branch, error, replaces };
      const failures = failuresIfKnown(subject, scene, stamp);
      // The flag comes before a dead letter's failed label, which alone would look like a real failure.
      return [...record([...failures, entry], 'notice'), ...addAfresh('needs-you', ticket.labels)];
    }
    case 'stay-held':
      return history.hold?.flagged ? tidy(subject) : addAfresh('needs-you', ticket.labels);
    case 'remove-orphan':
    case 'clear-mark':
      return orphanWrites(decision, subject, stamp);
    case 'leave':
      return tidy(subject, decision.reason === 'run-succeeded' ? 'done' : undefined);
    case 'wait':
    case 'list':
      if (decision.reason === 'unread') return [];
      return [...pinBases(decision, subject, scene, stamp), ...tidy(subject)];
  }
}

/**
 * Records the bases that would otherwise drift: one that the activity log cannot give would follow the tip for
 * ever, and one whose label we are about to add would be taken from the time of that label.
 */
function pinBases({ reason }: Decision, subject: Case, scene: Scene, stamp: Stamp): Write[] {
  const { attempts } = subject.history;
  const last = attempts.at(-1)?.end;
  const unlogged = ({ end }: Case['history']['attempts'][number]): boolean =>
    isFailure(end) && !end.bases && scene.facts.get('tipAt', failedAt(end)).length === 0;
  const drifts =
    (isFailure(last) && !last.labelled) || (reason === 'base-unmoved' && attempts.some(unlogged));
  return drifts ? record(failuresIfKnown(subject, scene, stamp)) : [];
}

/** For a write that goes ahead even if the activity log has not been read. */
function failuresIfKnown(subject: Case, scene: Scene, stamp: Stamp): Entry[] {
  return unlessUnknown(() => unrecordedFailures(subject, scene, stamp), []);
}

function unrecordedFailures({ history }: Case, scene: Scene, stamp: Stamp): Entry[] {
  return history.attempts.flatMap(({ end, run, dispatch }): Entry[] => {
    if (!isFailure(end) || end.bases) return [];
    const { outcome, at: endedAt, reason } = end;
    const bases = failedBases([end], scene)[0]!;
    return [
      {
        kind: 'failure',
        ...stamp,
        outcome,
        endedAt,
        bases,
        reason,
        run: run?.actions ? run.id : dispatch?.run,
      },
    ];
  });
}

/** What every record of a requeue says. */
export function intentOn({ ticket, history }: Case, { rules, now }: Scene): Omit<EntryOf<'requeue'>, 'kind'> {
  const dispatch = rules.workerWorkflow !== undefined;
  return { ...stampOn(ticket, now), dispatch, replaces: history.holder?.run.id };
}

function requeueWrites(
  decision: Decision & { act: 'retry' | 'redeliver' },
  subject: Case,
  scene: Scene,
  stamp: Stamp,
): Write[] {
  const { history } = subject;
  const { rules, base } = scene;
  if (decision.reason === 'resumed' && history.standing) return wake(rules.workerWorkflow, 'sweep');
  if (decision.reason === 'resumed' || decision.reason === 'requested')
    return relabel(subject, rules.workerWorkflow);

  const shared = intentOn(subject, scene);
  const spent = spentBy(history);
  const evicted = phaseOf(history) === 'evicted';
  const intent: Intent =
    decision.reason === 'base-moved'
      ? {
          kind: 'retry',
          ...shared,
          base: base.tip,
          evicted,
          count: evicted ? spent.evictions : spent.retries + 1,
          limit: evicted ? rules.maxEvictions : rules.maxRetries,
        }
      : {
          kind: 'redelivery',
          ...shared,
          stall: decision.reason,
          count: spent.redeliveries + 1,
          limit: rules.maxRedeliveries,
        };
  const entries = intent.kind === 'retry' ? [...unrecordedFailures(subject, scene, stamp), intent] : [intent];
  const recorded = history.intent?.kind === intent.kind && entries.length === 1;
  return [...record(recorded ? [] : entries), ...relabel(subject, rules.workerWorkflow)];
}

/** The labels of a requeue. At every point between two of them the ticket has a label that sweeps list. */
export function relabel(
  { ticket, history }: Case,
  workerWorkflow: string | undefined,
  writer: RecordContent['writer'] = 'sweep',
): Write[] {
  const end = history.attempts.at(-1)?.end;
  // A report that died before its label must reach the label history first, or a lost record would hide it.
  const unlabelled = isFailure(end) && !end.labelled ? [end.outcome] : [];
  const old = [
    ...new Set([
      ...ticket.labels.filter((label) => label !== 'pending' && label !== 'queued'),
      ...unlabelled,
    ]),
  ];
  return [
    // The flag tells our removal of the working label from a worker's, so it must be the newer of the two.
    ...(history.standing === 'working' || !ticket.labels.includes('pending')
      ? addAfresh('pending', ticket.labels)
      : []),
    ...unlabelled.flatMap((label) => addAfresh(label, ticket.labels)),
    ...(old.includes('working') ? [removeUnderFlag(old)] : remove(old)),
    // Were an old queue label taken off in a request of its own, an overlapping sweep could leave the ticket bare.
    ...addAfresh('queued', ticket.labels),
    ...wake(workerWorkflow, writer),
  ];
}

function wake(workerWorkflow: string | undefined, writer: RecordContent['writer']): Write[] {
  return [
    ...remove(['pending']),
    ...(workerWorkflow === undefined ? [] : [{ do: 'dispatch', writer } as const]),
  ];
}

function orphanWrites(
  decision: Decision & { act: 'remove-orphan' | 'clear-mark' },
  { ticket, history }: Case,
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
function tidy({ ticket, history }: Case, known?: Phase): Write[] {
  const { labels } = ticket;
  const flagged = labels.includes('pending');
  const marked = history.marks.length > 0;
  if (!ticket.open && !flagged && !marked) return [];

  const phase = known ?? phaseOf(history);
  const { standing } = history;
  // A claim adds its own label. If it died first, its run stalls like any other.
  const shown: StateLabel | undefined = phase === 'working' && standing ? standing : LABEL_OF[phase];
  const everyState =
    phase === 'dead' || (phase === 'done' && (standing !== undefined || known !== undefined));
  const superseded = (label: Label): boolean => {
    if (label === 'needs-you') return !history.hold && phase !== 'cancelled';
    // A run that holds the ticket moves these itself, and our removal could cross its report.
    return (
      isState(label) &&
      (everyState || !history.holder) &&
      label !== shown &&
      (everyState || (shown !== undefined && label !== 'queued'))
    );
  };
  const old = labels.filter(superseded);
  // At any moment a worker may take a queued ticket, and a person queue a dead letter.
  const contested = phase === 'queued' ? old.some(isState) : phase === 'dead' && old.includes('queued');
  const unflag = marked ? [] : remove(['pending']);
  return [
    ...(marked && !flagged ? [add('pending')] : []),
    ...(shown && shown !== standing && (ticket.open || shown !== 'queued') ? addAfresh(shown, labels) : []),
    // Under the flag, taking a state label off would pass for the start of a requeue.
    ...(flagged ? unflag : []),
    // The next turn puts back a label that was taken off in error.
    ...(contested ? [add('pending'), removeUnderFlag(old), ...unflag] : remove(old)),
  ];
}
