import type { Entry, EntryOf, RecordContent, Run } from '../policy/history/record.js';
import { TIMEOUT } from '../policy/time.js';
import { wayOut } from './incidents.js';
import { markdownVoice, NO_AGENT, sentence, todo, TRIAL, why, type Voice } from './reasons.js';
import { waitsForBlockers } from './refusals.js';
import { code, dollars, link, moment, plural, prose, shellWord, short } from './text.js';

interface Setting {
  labels: Voice['labels'];
  notify?: string[];
  /** The repository's. */
  url: string;
  /** The account that posts the comment. */
  author?: string;
}

/** What a person reads of a record. */
export function commentText({ writer, run, entries }: RecordContent, setting: Setting): string {
  const voice = markdownVoice(setting.labels);
  const hold = entries.find((entry) => entry.kind === 'hold');
  const items = entries
    .filter((entry) => entry !== hold)
    .map((entry) => `- ${moment(entry.at)}: ${entryText(entry, voice, setting.url)}`)
    .join('\n');
  const incident = entries.find((entry) => entry.kind === 'incident');
  if (incident) return alarm(incident, voice, setting);
  if (hold) return [notice(hold, voice, setting), items].filter(Boolean).join('\n\n');
  const heading = run ? runName(run, setting.url) : writer === 'sweep' ? 'Retries and clean-up' : 'Requeue';
  return `**${heading}**\n\n${items}`;
}

function mentions({ notify = [] }: Setting): string {
  return notify.map((login) => `@${login} `).join('');
}

function alarm(
  { trouble, headline, cause, fix }: EntryOf<'incident'>,
  voice: Voice,
  setting: Setting,
): string {
  const what = trouble === 'setup' ? 'A fault in the set-up' : 'A long outage';
  return [
    `${mentions(setting)}${what} is stopping the agent's runs, on this ticket and perhaps on others: ${code(headline ?? cause ?? '')}`,
    `${fix ? prose(fix) : 'It ends once the service is back, or the limit is reset or raised.'} The stopped tickets keep their retries, and go on once a run succeeds. ${wayOut(voice)}`,
  ].join('\n\n');
}

function notice(hold: EntryOf<'hold'>, voice: Voice, setting: Setting): string {
  const told = { ...hold, lastWords: hold.stoppedBy ?? hold.error, hasPull: hold.pull !== undefined };
  return [
    `${mentions(setting)}This ticket needs a person: ${why(told, voice)}.`,
    told.hasPull && `The work is in #${hold.pull}.`,
    hold.error && `Last error: ${code(hold.error)}`,
    hold.stoppedBy && `What has stopped its runs since: ${code(hold.stoppedBy)}`,
    `${todo(told, voice)} If that label is still on, take it off first.`,
    setting.author?.endsWith('[bot]') === false &&
      `A label from ${code(setting.author)} releases nothing, since the sweep has that account's token. That account can use ${code('requeue')}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function runName({ id, actions }: Run, url: string): string {
  return actions ? link(`Run ${id}`, `${url}/actions/runs/${id}`) : `Run ${code(id)}`;
}

export function restoreCommand({ archive, branch }: Pick<EntryOf<'removal'>, 'archive' | 'branch'>): string {
  return `git fetch origin ${archive} && git push origin ${shellWord(`FETCH_HEAD:refs/heads/${branch}`)}`;
}

const OUTCOME = { done: 'Done', failed: 'Failed', evicted: 'Evicted', deferred: 'Put off' };
const ENDED = {
  own: 'ended with',
  outage: 'was stopped by an outage',
  setup: 'was stopped by a fault in the set-up',
};
const CLEARED = {
  kept: 'is kept',
  absent: 'was never pushed, or is gone',
  removed: 'is archived and deleted',
};

function entryText(entry: Entry, voice: Voice, url: string): string {
  const commit = (sha: string): string => code(short(sha));
  const run = (id: string): string => runName({ id, actions: true }, url);
  const said = (reason?: string): string => (reason ? `: ${code(reason)}` : '.');
  switch (entry.kind) {
    case 'claim':
      return `Took this on, starting from ${commit(entry.base)}.`;
    case 'heartbeat':
      return 'Still working.';
    case 'mark':
      return `About to push ${code(entry.branch)}.`;
    case 'published':
      return `Published #${entry.pull}.`;
    case 'report': {
      if (entry.unstarted) return `Not started: ${waitsForBlockers(entry.blockedBy ?? [], voice)}`;
      if (entry.pull?.check !== undefined)
        return `${code(entry.pull.check)} is red on #${entry.pull.number}${said(entry.reason)}`;
      const notes = [
        entry.cause && `cause ${code(entry.cause)}`,
        entry.blockedBy?.length && `blocked by ${entry.blockedBy.join(', ')}`,
        entry.retryable === false && 'not worth a retry',
        entry.late && 'too late to count',
        entry.costUsd !== undefined && dollars(entry.costUsd),
      ].filter(Boolean);
      return `${OUTCOME[entry.outcome]}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}${said(entry.reason)}`;
    }
    case 'failure':
      return `${OUTCOME[entry.outcome]} on ${entry.bases.map(commit).join(' or ')} at ${moment(entry.endedAt)}${entry.run ? ` (${run(entry.run)})` : ''}${said(entry.reason)}`;
    case 'diagnosis': {
      const job = entry.job
        ? link(`Run ${entry.run}`, `${url}/actions/runs/${entry.run}/job/${entry.job}`)
        : run(entry.run);
      if (entry.dropped) return `${job} was dropped by its concurrency group before it started.`;
      if (!entry.headline) return `${job} left nothing to say why it ended.`;
      if (TIMEOUT.test(entry.headline)) return `${job} timed out${said(entry.headline)}`;
      return `${job} ${ENDED[entry.trouble]}${said(entry.headline)}`;
    }
    case 'settled':
      return entry.merged
        ? `#${entry.pull} is merged.`
        : `#${entry.pull} was mended or taken over, so no run is sent.`;
    case 'finished':
      return `${run(entry.run)} succeeded.`;
    case 'incident':
      return `Runs are stopped${said(entry.headline)}`;
    case 'requeue':
      return 'Queued on request, with all its retries back.';
    case 'retry':
      return `${entry.evicted ? `Back after eviction ${entry.count}` : `Retry ${entry.count} of ${entry.limit}`}: the base has moved to ${commit(entry.base)}${entry.agentless ? `, and ${NO_AGENT}` : ''}.`;
    case 'redelivery': {
      const spent =
        entry.count > 0 ? `, and it has used ${entry.count} of ${plural(entry.limit, 'restart')}` : '';
      const reason = entry.stall === 'deferred' ? 'its wait is over' : why({ reason: entry.stall }, voice);
      return `Queued again: ${reason}. No retry is spent${spent}.${entry.probe ? ` ${sentence(TRIAL)}` : ''}`;
    }
    case 'dispatch':
      return entry.run
        ? `${run(entry.run)} was started for it.`
        : `The worker could not be started${said(entry.refused)}`;
    case 'hold':
      return `Held: ${why(entry, voice)}.`;
    case 'removal':
      return `A dead run left ${code(entry.branch)}. Once it is removed, this brings it back:\n\n      ${restoreCommand(entry)}\n`;
    case 'cleared':
      return `${code(entry.branch)} ${CLEARED[entry.work]}.`;
  }
}
