/** Where each ticket is shown, in the summary and in the program's table alike. */
import { upperFirst } from 'es-toolkit';
import { needsYou, type Decision, type Reason } from '../policy/decide/decision.js';
import type { RepositoryReport, TicketReport } from './report.js';

export type Section =
  'needsYou' | 'requeued' | 'review' | 'waiting' | 'redelivered' | 'orphans' | 'unfinished';

const OF_ACT: Record<Decision['act'], Section | undefined> = {
  hold: 'needsYou',
  'stay-held': 'needsYou',
  list: 'needsYou',
  retry: 'requeued',
  rerun: 'review',
  fail: 'review',
  settle: 'review',
  wait: 'waiting',
  redeliver: 'redelivered',
  'remove-orphan': 'orphans',
  'clear-mark': 'orphans',
  leave: undefined,
};

/** Picks a report's tickets. One is `unfinished` if a write failed, or the sweep's allowance ran out. */
export function inSection(section: Section): (report: RepositoryReport) => TicketReport[] {
  return ({ tickets, acts }) => {
    const made = new Set(
      acts.flatMap(({ ticket, decision, status }) =>
        status === 'interrupted' ? [] : `${ticket} ${decision.act}`,
      ),
    );
    const sectionOf = ({ number, decision, unstarted }: TicketReport): Section | undefined => {
      const { act, pull } = decision;
      if (act === 'wait' && pull !== undefined) return 'review';
      const isSettled =
        act === 'wait' || act === 'leave' || needsYou(decision) || made.has(`${number} ${act}`);
      return isSettled ? OF_ACT[unstarted && act === 'redeliver' ? 'retry' : act] : 'unfinished';
    };
    return tickets.filter((ticket) => sectionOf(ticket) === section);
  };
}

export function headingOf(section: Section, dryRun: boolean): string {
  return {
    needsYou: 'NEEDS YOU',
    requeued: dryRun ? 'To be requeued' : 'Requeued',
    review: 'In review',
    waiting: 'Waiting',
    redelivered: dryRun ? 'To be restarted' : 'Restarted',
    orphans: 'Orphans',
    unfinished: 'Left for the next sweep',
  }[section];
}

const TOPICS: Partial<Record<Reason, string>> = {
  'base-unmoved': 'For the base to move',
  'awaiting-log': 'For a log',
  incident: 'For the incident to end',
  'daily-cap': 'For the daily cap',
  'no-slot': 'For a turn',
  blocked: 'For a blocker',
  'red-base': 'For a green base',
  canary: 'For another ticket with the same error',
  'last-retry': 'For a sign of a fix',
  'taken-over': "For someone else's pull request",
  'pull-request-open': 'For a review',
  deferral: 'For a set time',
  unread: 'Not read yet',
  'ci-running': 'Waiting for CI',
  'ci-outage': 'Waiting for a re-run',
  'ci-unapproved': 'Waiting for CI to be approved',
  'ci-red': 'Red in CI',
  'dead-letter': 'Out of restarts',
  'back-in-review': 'To go back to review',
  merged: 'Merged, with labels to come off',
};

/** A few words under which tickets that are in the same position can be counted. */
export function topicOf({ act, reason, pull, green }: Decision, dryRun: boolean): string {
  if (act === 'rerun') return dryRun ? 'To be re-run' : 'Being re-run';
  if (act === 'fail') return 'To be counted as failed';
  if (reason === 'pull-request-open' && pull !== undefined)
    return green ? 'Ready for a reviewer' : 'Open, with no result from CI';
  return TOPICS[reason] ?? upperFirst(reason.replaceAll('-', ' '));
}
