import { list, type Decision, type PlanContext } from '../decide/decision.js';
import type { History } from '../history/history.js';
import type { Write } from './writes.js';

/** A write that failed, with the kind and the words of GitHub's error. */
interface Refused {
  write: Write;
  kind: string;
  message: string;
}

/** What a decision becomes if GitHub will go on refusing its write: a person's to see to. */
export function afterRefusal(
  decision: Decision,
  refused: Refused,
  history: History,
  context: PlanContext,
): Decision | undefined {
  const { write, kind, message } = refused;
  if (write.do === 'rerun' && kind === 'refused')
    return { ...decision, act: 'list', reason: 'ci-red', about: `GitHub refused a re-run: ${message}` };
  if (write.do !== 'archive') return undefined;

  const { branch } = write;
  const listed = (about: string): Decision => list('orphan-listed', { branch, about });
  if (kind === 'rejected' || kind === 'refused') return listed(`it moved, or GitHub refused: ${message}`);
  if (kind === 'denied') return listed('the token lacks contents: write');
  const { now, rules } = context;
  const since = history.marks.find((mark) => mark.branch === branch)?.removal?.at ?? now;
  return now - since >= rules.maxHoldMs ? listed(`its removal keeps failing: ${message}`) : undefined;
}
