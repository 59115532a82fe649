import type { Decision, Reason } from '../policy/decide/decision.js';
import { STALLS, type Stall } from '../policy/history/record.js';
import type { Label } from '../policy/history/ticket.js';
import { MAX_BLOCKERS } from '../policy/references.js';
import { TIMEOUT } from '../policy/time.js';
import { code, link, listed, moment, prose } from './text.js';

/** How one medium shows names. */
export interface Voice {
  labels: Record<Label, string>;
  /** Shows text that came from outside, or that is to be typed. */
  quote: (text: string) => string;
  /** Shows a phrase of ours that may hold such text. */
  prose: (text: string) => string;
  reference: (reference: string) => string;
  link: (text: string, url: string) => string;
}

export function plainVoice(labels: Voice['labels']): Voice {
  const asIs = (text: string): string => text;
  return { labels, quote: (text) => `"${text}"`, prose: asIs, reference: asIs, link: (_, url) => url };
}

export function markdownVoice(labels: Voice['labels']): Voice {
  return { ...plainVoice(labels), quote: code, prose, link };
}

/** A decision, with what only its ticket can add. */
export type Told = Pick<Decision, 'reason'> &
  Partial<Omit<Decision, 'reason'>> & {
    lastWords?: string;
    stopped?: boolean;
    unstarted?: boolean;
    hasPull?: boolean;
  };

interface Parts {
  about: string;
  quoted: string;
  phrase: string;
  refs: string;
  until: string;
  branch: string;
  check: string;
  label: (label: Label) => string;
  quote: Voice['quote'];
  prose: Voice['prose'];
  again: string;
  told: Told;
}

interface Wording {
  why: (parts: Parts) => string;
  /** What a person can do, for the reasons that can reach NEEDS YOU. */
  todo?: (parts: Parts) => string;
  /** What ends the wait. It is said of one ticket, and over a table of several. */
  next?: string;
}

const STALL: Record<Stall, string> = {
  'run-died': 'its run ended before the work was done',
  silent: 'its worker went silent',
  'never-started': 'the run that was started for it never took it',
  dropped: 'a concurrency group dropped its run before it started',
  deferred: 'its worker put it off',
  stopped: 'an outage or a fault in the set-up stopped its run',
  'dead-publish': 'its run died while publishing',
};

const timedOut = ({ told: { reason, about, lastWords = '' } }: Parts): boolean =>
  [reason, about].includes('run-died') && TIMEOUT.test(lastWords);

function stall(reason: string, parts: Parts): string {
  if (parts.told.unstarted) return 'it was waiting for its blockers, and they have landed';
  if (timedOut(parts)) return 'its run timed out';
  return Object.hasOwn(STALL, reason) ? STALL[reason as Stall] : 'it stalled';
}

const STALLED: Wording = { why: (parts) => stall(parts.told.reason, parts) };

const strayLabel = ({ about, label }: Parts): string => label(about === 'evicted' ? 'evicted' : 'failed');

const UNCLAIMED: Record<string, (parts: Parts) => string> = {
  alive: () => 'Its run is still waiting. Check the runners and the concurrency group.',
  succeeded: ({ label }) =>
    `Its run ended green without taking it. Have the worker claim it or add ${label('working')}.`,
  hidden: ({ quote }) => `Look at its run. Give the sweep ${quote('actions: read')} to follow runs.`,
  person: () =>
    'If its label started a run, that says why it stopped. If not, check that a worker watches this label.',
};

export const NO_AGENT = 'no agent is needed: the worker only merges the base, which may hold the fix';

export const TRIAL = 'this run shows whether the trouble is over';

function openPull({ refs, quote, told: { pull, green, passedOnRerun, alsoRed } }: Parts): string {
  if (pull === undefined) return `pull request ${refs} is open`;
  const names = (checks: string[]): string =>
    listed(
      checks.map((check) => quote(check)),
      5,
    );
  return [
    `pull request ${refs} ${green ? 'is ready for a reviewer' : 'is open, but CI has not shown that it works'}`,
    passedOnRerun && `${names(passedOnRerun)} passed only on its re-run`,
    alsoRed && `${names(alsoRed)} ${alsoRed.length > 1 ? 'are' : 'is'} red, but no agent is sent for that`,
  ]
    .filter(Boolean)
    .join('; ');
}

const redCheck = ({ check, refs }: Parts): string => `${check} is red on pull request ${refs}`;

export const WORDING: Record<Reason, Wording> = {
  'base-moved': {
    why: ({ about, check }) =>
      about === 'conflict'
        ? 'its pull request conflicts with the base, so the agent is sent to resolve that'
        : `${check && `${check} is red, and `}the base has moved since it failed`,
  },
  requested: { why: () => 'it was asked for' },
  resumed: { why: () => 'an interrupted requeue was finished' },
  ...(Object.fromEntries(STALLS.map((reason) => [reason, STALLED])) as Record<Stall, Wording>),

  'retries-spent': {
    why: ({ check }) => `${check && `${check} is red, and `}it failed with no retry left`,
    todo: ({ again, told }) =>
      `${told.hasPull ? 'Mend and merge the pull request yourself, or fix' : 'Fix'} the cause, then ${again}.`,
  },
  'evictions-spent': {
    why: () => 'it was evicted with no attempt left',
    todo: ({ again }) => `Split or clarify the ticket, then ${again}.`,
  },
  'not-retryable': {
    why: ({ about }) =>
      about ? 'no retry can mend its failure' : 'its worker said that a retry cannot help',
    todo: ({ about, phrase, again }) => `${about ? phrase : 'Fix the cause.'} Then ${again}.`,
  },
  'dead-letter': {
    why: (parts) => `${stall(parts.about, parts)}, and it has been restarted as often as is allowed`,
    todo: (parts) => {
      const { told, again, quote, prose } = parts;
      if (timedOut(parts))
        return `Split the ticket or raise the job's ${quote('timeout-minutes')}, then ${again}.`;
      return `${told.fix ? prose(told.fix) : 'Open its last run and fix what ended it.'} Then ${again}.`;
    },
  },
  'run-cancelled': {
    why: ({ quoted }) => `${quoted} cancelled its run`,
    todo: ({ again }) => `To run it after all, ${again}.`,
  },
  unapproved: {
    why: ({ quoted }) =>
      `${quoted}, who has no write access, queued it or wrote text that nobody has approved`,
    todo: ({ again }) => `Read the title and text. If an agent should act on them, ${again}.`,
  },
  'orphan-kept': {
    why: ({ branch, phrase }) => `a dead run left ${branch}, which is kept because ${phrase}`,
    todo: ({ again, label }) =>
      `Finish or delete the branch, then ${again}. On a closed ticket, take ${label('pending')} off.`,
  },
  'pull-request-closed': {
    why: ({ quoted }) => `${quoted} closed the worker's pull request unmerged`,
    todo: ({ again }) => `Close the ticket, or say what should change and ${again}.`,
  },
  'incident-unresolved': {
    why: ({ quoted }) => `${quoted} has stopped every run for two weeks`,
    todo: ({ again }) => `Fix that, then ${again}.`,
  },
  flagged: {
    why: ({ label }) => `it was flagged ${label('needs-you')}`,
    todo: ({ again }) => `Read the ticket. To run it again, ${again}.`,
  },

  queued: { why: () => 'it is queued for a worker', next: 'The work begins when a worker is free.' },
  working: {
    why: () => 'a worker has it',
    next: 'A sweep acts once the worker reports, or its run ends.',
    todo: () => 'Its run has not ended for a week. Approve or cancel the run.',
  },
  deferral: {
    why: ({ told, until }) =>
      `${told.stopped ? STALL.stopped : STALL.deferred}, and it goes again at ${until}`,
    next: 'The first sweep after the time given starts the run.',
    todo: ({ again }) => `To run it sooner, ${again}.`,
  },
  publishing: {
    why: ({ branch }) => `a worker may still be publishing ${branch}`,
    next: 'A sweep acts once the worker records the pull request, or its run ends.',
    todo: () => 'Its run has not ended for a week. Approve or cancel the run.',
  },
  'pull-request-open': {
    why: openPull,
    next: 'A person reviews, marks a draft as ready, and merges. Sweeps watch for a red check or a conflict until then.',
    todo: () => 'It has waited a week. Review or close the pull request.',
  },
  'pull-request-idle': {
    why: ({ refs, quote }) => `pull request ${refs} has had no push for longer than ${quote('max-age')}`,
    todo: () => 'Merge or close the pull request.',
  },
  conflict: {
    why: ({ refs, about, phrase }) =>
      `pull request ${refs} conflicts with the base${about && `, and is left alone because ${phrase}`}`,
    todo: ({ again }) => `Resolve the conflict, or ${again} to send the agent.`,
  },
  'ci-red': {
    why: (parts) => redCheck(parts) + (parts.about && `, which is left alone because ${parts.phrase}`),
    next: 'If a check stays red, the agent is sent once a retry can help.',
    todo: ({ again }) => `Fix or re-run the check, or ${again} to send the agent.`,
  },
  'hands-off': {
    why: ({ refs, phrase }) => `no agent is sent to pull request ${refs}, because ${phrase}`,
    todo: ({ again }) => `Finish the pull request, or ${again} to send the agent.`,
  },
  'ci-running': {
    why: ({ refs, check }) =>
      check
        ? `${check} is still running on pull request ${refs}`
        : `GitHub has yet to say whether pull request ${refs} merges`,
    next: 'The first sweep after CI ends acts on the result.',
    todo: () => 'Look at the pull request, and cancel or re-run what hangs.',
  },
  'ci-outage': {
    why: ({ refs, check, until }) =>
      `an outage turned ${check} red on pull request ${refs}, and it is re-run at ${until}`,
    next: 'The first sweep after the time given re-runs the failed jobs.',
  },
  'ci-unapproved': {
    why: ({ refs }) => `CI on pull request ${refs} waits for approval`,
    next: 'CI starts once a person approves its run on the pull request.',
    todo: () =>
      "Approve the run on the pull request. CI needs no approval if the worker pushes with an App's token.",
  },
  'changes-requested': {
    why: ({ refs, quoted }) => `${quoted} has asked for changes to pull request ${refs}`,
    next: 'A person makes the changes, or queues the ticket to send the agent.',
    todo: ({ again }) => `Make the changes, or ${again} to send the agent with the review.`,
  },
  'left-merge-queue': {
    why: ({ refs }) => `pull request ${refs} fell out of the merge queue`,
    next: 'A person puts the pull request back in the merge queue.',
    todo: () => "See why in the pull request's timeline, and put it back in the merge queue.",
  },
  'back-in-review': { why: ({ refs }) => `pull request ${refs} was mended or taken over, so no run is sent` },
  merged: { why: ({ refs }) => `pull request ${refs} is merged` },
  'awaiting-log': {
    why: () => "its run's log has yet to be read",
    next: 'The next sweep reads the log, and goes on without it after an hour.',
    todo: () => "See the sweep's warnings for why the run cannot be read.",
  },
  'shared-cause': {
    why: ({ quoted, refs }) => `it failed with ${quoted}, as did ${refs}, and the base has not moved since`,
    todo: () => 'Land a fix on the base. One ticket then tries it for all.',
  },
  'too-old': {
    why: ({ quote }) => `it failed or stalled more than ${quote('max-age')} ago`,
    todo: ({ quote }) =>
      `Close it, or queue all such tickets with ${quote('orion-retry requeue --cause too-old')}.`,
  },
  incident: {
    why: ({ told, quoted, refs, until }) =>
      `${told.fix ? 'a fault in the set-up' : 'an outage'} (${quoted}) ${told.stopped ? 'stopped its run' : 'is stopping runs'}; ` +
      (refs ? `it waits to see whether ${refs} gets through` : `it goes again at ${until} at the earliest`),
    next: 'One ticket is tried at a time. Once a run succeeds, the rest follow as their own waits end.',
    todo: ({ told: { fix }, prose }) =>
      `${fix ? prose(fix) : 'Wait for the service to be back, or its limit to end.'} The tickets then go on by themselves.`,
  },
  'daily-cap': {
    why: (parts) =>
      (parts.check ? `${redCheck(parts)}, and its re-run waits because ` : '') +
      (parts.about === '0'
        ? `${parts.quote('max-runs-per-day')} is 0`
        : `sweeps have used the ${parts.about} runs of ${parts.quote('max-runs-per-day')}`),
    next: 'Runs go on once the cap is raised or, unless it is 0, as earlier ones become 24 hours old.',
    todo: ({ quote }) => `It has waited a week. Raise ${quote('max-runs-per-day')}.`,
  },
  'too-many-blockers': {
    why: () => `it has over ${MAX_BLOCKERS} blockers, which is more than are read`,
    todo: ({ again }) => `Take out those that have landed, or ${again}.`,
  },
  'base-unmoved': {
    next: 'No retry goes before the next push to the base.',
    why: (parts) =>
      parts.check
        ? `${redCheck(parts)}, and the base has not moved since CI tested it`
        : 'it failed, and the base has not moved since',
    todo: ({ refs, again }) =>
      refs
        ? `Mend the pull request, land a fix on the base, or ${again} to send the agent now.`
        : `It has waited a week. Land a fix, or ${again}.`,
  },
  'no-slot': {
    why: ({ quote }) => `as many tickets are running as ${quote('max-in-flight')} allows`,
    next: 'The longest waiting goes when a running ticket ends, or opens its pull request.',
    todo: ({ quote }) =>
      `It has waited a week. See to the retries that are still queued, or raise ${quote('max-in-flight')}.`,
  },
  blocked: {
    why: ({ refs }) => `it waits for ${refs} to land`,
    next: 'A run starts once every blocker is closed, or merged into the base.',
    todo: () => 'It has waited a week. Land or close the blocker.',
  },
  'red-base': {
    why: ({ quoted, check, until }) =>
      `${check} is red on the base at ${quoted}; it waits for green, until ${until} at the latest`,
    next: 'The retry goes once that check passes on the base, or else at the time given.',
  },
  canary: {
    why: ({ quoted, refs, until }) =>
      `${refs} failed with ${quoted} too, and tries first; this one waits until ${until} at the latest`,
    next: 'The retry goes once the other ticket gets past that error, or else at the time given.',
  },
  'last-retry': {
    why: ({ until }) => `it has one retry left, which is kept for a fix until ${until}`,
    next: 'The retry goes at the time given, or sooner if a fix seems to have landed, such as a commit that names the ticket.',
  },
  'taken-over': {
    why: ({ refs, quoted }) => `${refs ? `pull request ${refs}` : quoted} has taken it over`,
    next: 'No agent is sent unless they close their pull request or unassign themselves, or a person queues the ticket.',
    todo: () => 'It has waited a week. Close the ticket if that work settles it.',
  },
  paused: {
    why: ({ label }) => `it has ${label('paused')}`,
    next: 'Nothing happens until a person takes that label off.',
  },
  unread: {
    why: () => 'something about it could not be read yet; the next sweep tries again',
    todo: () => "See the sweep's warnings for what GitHub answers. If it never does, close the ticket.",
  },
  'not-picked-up': {
    why: () => 'no worker has picked it up',
    todo: (parts) =>
      UNCLAIMED[parts.about]?.(parts) ??
      `A label added with the default token starts no workflow. Set ${parts.quote('worker-workflow')} or an App's ${parts.quote('token')}, or check the poller. Then ${parts.again}.`,
  },
  'not-woken': {
    why: ({ phrase }) => `its worker could not be dispatched: ${phrase}`,
    todo: ({ again }) => `Fix that, then ${again}.`,
  },
  'no-permission': {
    why: () => 'the sweep may not see what has become of its run or pull request',
    todo: ({ quoted }) => `Give the sweep ${quoted}.`,
  },
  'stray-failure': {
    why: (parts) =>
      `it is done or cancelled, and ${strayLabel(parts)} is still on, which would hide a new one`,
    todo: (parts) => `Take ${strayLabel(parts)} off if it is done, or ${parts.again}.`,
  },
  'left-queued': {
    why: ({ label }) =>
      `a person took its failure's label off, and the old ${label('queued')} starts nothing`,
    todo: ({ label }) => `Take ${label('queued')} off. To run it, add that label again.`,
  },
  'no-result': {
    why: () => 'its worker ended with no failure, and left no pull request',
    todo: ({ again }) => `Look at its run. Close the ticket, comment on it, or ${again}.`,
  },
  'orphan-listed': {
    why: ({ branch, phrase }) => `a dead run may have left ${branch}, which stays because ${phrase}`,
    todo: ({ label }) => `Delete the branch, or take ${label('pending')} off to keep it.`,
  },
  locked: { why: () => 'it is locked, so nothing can be recorded on it', todo: () => 'Unlock or close it.' },
  'too-long': {
    why: () => 'it has over 2,000 comments and label changes',
    todo: () => 'Move the work to a new issue and close this one.',
  },
  'newer-record': {
    why: () => 'a newer version of orion-retry wrote a record on it',
    todo: () => 'Use the same version in the sweep and the worker.',
  },

  done: { why: () => 'it is done' },
  'run-succeeded': { why: () => 'its run succeeded' },
  cancelled: { why: () => 'a person took its label off' },
  closed: { why: () => 'it is closed' },
  orphaned: { why: ({ branch }) => `a dead run left ${branch}` },
  'work-kept': { why: ({ branch }) => `${branch} is finished or published work` },
  'branch-gone': { why: ({ branch }) => `${branch} is not on the remote` },
};

function partsOf(told: Told, { labels, quote, prose, reference }: Voice): Parts {
  const { about = '', refs = [], until, branch = '', check = '' } = told;
  const label = (name: Label): string => quote(labels[name]);
  return {
    about,
    quoted: quote(about),
    phrase: prose(about),
    refs: listed(refs.map(reference), 5),
    until: until === undefined ? '' : moment(until),
    branch: quote(branch),
    check: check && quote(check),
    label,
    quote,
    prose,
    again: `add ${label('queued')} again`,
    told,
  };
}

/** A clause that says why, such as "it is blocked by #12". */
export function why(told: Told, voice: Voice): string {
  const notes = [told.agentless && NO_AGENT, told.probe && TRIAL].filter(Boolean);
  return [WORDING[told.reason].why(partsOf(told, voice)), ...notes].join('; ');
}

export function todo(told: Told, voice: Voice): string | undefined {
  return WORDING[told.reason].todo?.(partsOf(told, voice));
}

export function sentence(clause: string): string {
  return `${clause.replace(/^[a-z]/, (first) => first.toUpperCase())}.`;
}
