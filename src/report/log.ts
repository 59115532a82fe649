import { startsRun, type Decision } from '../policy/decide/decision.js';
import { plainVoice, why, type Voice } from './reasons.js';
import type { Act } from './report.js';

const TIDY: [string, string] = ['update', 'Updated'];
const VERBS: Record<Decision['act'], [todo: string, done: string]> = {
  retry: ['requeue', 'Requeued'],
  redeliver: ['requeue', 'Requeued'],
  hold: ['ask for a person on', 'Asked for a person on'],
  rerun: ['re-run CI for', 'Re-ran CI for'],
  fail: ['count a failure for', 'Counted a failure for'],
  settle: TIDY,
  'remove-orphan': ['remove the orphan of', 'Removed the orphan of'],
  'clear-mark': ['stop watching the branch of', 'Stopped watching the branch of'],
  'stay-held': TIDY,
  wait: TIDY,
  list: TIDY,
  leave: TIDY,
};

export function actLine({ ticket, decision, status }: Act, labels: Voice['labels']): string {
  const [todo, done] =
    decision.tell && !startsRun(decision) ? ['tell a person on', 'Told a person on'] : VERBS[decision.act];
  const verb = status === 'done' ? done : `${status === 'planned' ? 'Would' : 'Began to'} ${todo}`;
  return `${verb} #${ticket}: ${why(decision, plainVoice(labels))}.`;
}
