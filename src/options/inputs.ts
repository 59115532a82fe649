import { OUTCOMES } from '../policy/history/record.js';
import * as value from './values.js';

export const COMMANDS = {
  sweep: 'Retry, restart and clean up, then say who needs a person.',
  status: 'List the tickets in play, or tell the story of one.',
  doctor: 'Check that a retry could reach the worker.',
  requeue: 'Try tickets now, with fresh budgets and no gates.',
  claim: 'Take a ticket for this run.',
  publish: "Commit and push the clone's changes, and open the ticket's pull request.",
  heartbeat: 'Show that a run outside Actions is alive.',
  report: 'Say how the work on a ticket ended.',
  mark: 'Record that this run is about to push a branch.',
  published: 'Record the pull request, and clear the mark.',
} as const;
export type Command = keyof typeof COMMANDS;

export interface Input<T = unknown> {
  value: value.Value<T>;
  about: string;
  /** The default, as a person would type it. */
  fallback?: string;
  /** The default in words, when it depends on the run. */
  otherwise?: string;
  /** The commands that take it. Settings have no such list: every command accepts them. */
  commands?: Command[];
}

export const MAX_REPOSITORIES = 1000;

/** What a worker may call the input that takes the ticket's number, in order of preference. */
export const TICKET_INPUTS = ['ticket', 'issue_number', 'issue-number', 'issue'];

const WORKER: Command[] = ['claim', 'publish', 'heartbeat', 'report', 'mark', 'published'];
const budget = value.count(0, 10);
const issue = value.text('a number, such as 12 or #12, or its URL');
const BY_SPACE_TOO = /,|\n|\s+(?:and\s+)?(?=\S)/;

/** Every input of the action, which is also every flag of the program. */
export const INPUTS = {
  command: {
    value: value.oneOf(Object.keys(COMMANDS) as Command[]),
    about: 'What to do.',
    fallback: 'sweep',
  },
  token: {
    value: value.text('a GitHub token', /^[!-~]+$/),
    about: 'The token for all requests.',
    otherwise: 'github.token',
  },
  repository: {
    value: value.listOf(value.repository, BY_SPACE_TOO, MAX_REPOSITORIES),
    about: 'The repository that has the tickets. For sweep, status and doctor, also a list or owner/*.',
    otherwise: 'this one',
  },
  'base-branch': {
    value: value.branch,
    about: 'The branch that workers start from.',
    otherwise: 'the default branch',
  },
  'dry-run': { value: value.flag, about: 'Write nothing, and say what would be done.', fallback: 'false' },
  'label-prefix': { value: value.label(40), about: 'The start of every label name.', fallback: 'orion' },
  'queue-label': { value: value.label(50), about: 'The label of a queued ticket.', otherwise: 'the prefix' },
  'working-label': {
    value: value.label(50),
    about: 'The label of a ticket that a worker has.',
    otherwise: 'the prefix and -working',
  },
  'failed-label': {
    value: value.label(50),
    about: 'The label of a ticket that the worker failed.',
    otherwise: 'the prefix and -failed',
  },
  'max-retries': { value: budget, about: 'Retries after a reported failure.', fallback: '2' },
  'max-evictions': { value: budget, about: 'The eviction at which a ticket is held.', fallback: '2' },
  'max-redeliveries': {
    value: budget,
    about: 'Restarts in a row after a dead or deferred run.',
    fallback: '2',
  },
  'max-in-flight': {
    value: value.count(1, 1000),
    about: 'Tickets that sweeps sent and that may be queued or working at once.',
    fallback: '5',
  },
  'max-runs-per-day': {
    value: value.count(0, 100_000),
    about: 'Runs that sweeps may start in 24 hours. 0 stops them all.',
    fallback: '50',
  },
  'max-age': {
    value: value.duration('above 0'),
    about: 'The age past which a failure or stall is only listed.',
    fallback: '30d',
  },
  'max-hold': {
    value: value.duration('above 0'),
    about: 'The longest wait for a green base, another ticket or a worker.',
    fallback: '24h',
  },
  'stall-timeout': {
    value: value.duration('above 0'),
    about: 'Silence after which a worker with no known run counts as dead.',
    fallback: '6h',
  },
  'orphan-age': {
    value: value.duration('may be 0'),
    about: 'How long a mark is left alone.',
    fallback: '1h',
  },
  'last-retry-wait': {
    value: value.duration('may be 0'),
    about: 'How long the last retry waits for a sign of a fix.',
    otherwise: '24h if the last two failures had one cause, else 0',
  },
  orphans: {
    value: value.oneOf(['remove', 'report']),
    about: 'Remove orphans, or only list them.',
    fallback: 'remove',
  },
  'pull-requests': {
    value: value.oneOf(['fix', 'report']),
    about: 'Send the worker back to a pull request that is red or conflicts, or only list it.',
    fallback: 'fix',
  },
  'worker-workflow': { value: value.workflow, about: 'The workflow to dispatch for a requeued ticket.' },
  notify: {
    value: value.listOf(value.mention, BY_SPACE_TOO),
    about: 'Who is mentioned when a ticket is held.',
  },
  'trusted-actors': {
    value: value.listOf(value.login, BY_SPACE_TOO),
    about: 'Accounts that workers and sweeps act as. Their records count, and they are not people.',
  },
  'base-checks': {
    // A matrix job is named like `test (20, linux)`.
    value: value.listOf(value.text('names of checks, statuses or workflows'), /\n|,(?![^(\n]{0,200}\))/),
    about: 'The checks that make the base red.',
    otherwise: 'those of the push',
  },
  'outage-messages': {
    value: value.listOf(value.text('texts of at least 4 characters', /^.{4,300}$/), /\n/),
    about: 'More texts that mean an outage when they end a step.',
  },
  ticket: {
    value: value.listOf(issue, BY_SPACE_TOO),
    about: 'The ticket. For requeue, also a list.',
    otherwise: "the event's issue or its ticket input",
    commands: ['requeue', 'status', ...WORKER],
  },
  run: {
    value: value.text('a name of at most 100 characters', /^\P{Cc}{1,100}$/u),
    about: 'A name, new for each attempt, for a run outside Actions.',
    otherwise: 'this Actions run',
    commands: WORKER,
  },
  'base-sha': {
    value: value.commit,
    about: 'The commit of the base that the work started from.',
    otherwise: 'the one that this run starts from',
    commands: ['claim', 'report'],
  },
  checkout: {
    value: value.flag,
    about: "Put the clone on the ticket's branch, with the base merged in.",
    fallback: 'false',
    commands: ['claim'],
  },
  title: {
    value: value.text('any text'),
    about: 'The title of the commit and of a new pull request.',
    otherwise: "the issue's",
    commands: ['publish'],
  },
  body: { value: value.text('any text'), about: 'The text of a new pull request.', commands: ['publish'] },
  draft: {
    value: value.flag,
    about: 'Open a new pull request as a draft.',
    fallback: 'true',
    commands: ['publish'],
  },
  outcome: { value: value.oneOf(OUTCOMES), about: 'How the work ended.', commands: ['report'] },
  reason: { value: value.text('any text'), about: 'What happened, in prose.', commands: ['report'] },
  cause: {
    value: value.text(
      'a short key of letters, digits and . _ : / -, such as python-missing',
      /^[\p{L}\d][\p{L}\d ._:/-]{0,63}$/u,
    ),
    about: 'A stable key that tickets with the same trouble share. For requeue, also too-old.',
    commands: ['report', 'requeue'],
  },
  'blocked-by': {
    value: value.listOf(issue, BY_SPACE_TOO),
    about: 'Issues or pull requests that must land first.',
    commands: ['report'],
  },
  'retry-after': {
    value: value.duration('may be 0'),
    about: 'When a deferred ticket may run again.',
    otherwise: '30m, doubling to a day',
    commands: ['report'],
  },
  retryable: {
    value: value.flag,
    about: 'False holds a failed ticket at once.',
    otherwise: 'true',
    commands: ['report'],
  },
  'cost-usd': {
    value: value.dollars,
    about: 'What the run cost.',
    otherwise: "what Claude's result file says",
    commands: ['report'],
  },
  'pull-request': { value: issue, about: "The ticket's pull request.", commands: ['report', 'published'] },
  branch: { value: value.branch, about: 'The branch that this run will push.', commands: ['mark'] },
  author: {
    value: value.email,
    about: "The e-mail address on this run's commits.",
    otherwise: "git's user.email, else the token's",
    commands: ['mark'],
  },
} satisfies Record<string, Input>;

export type InputName = keyof typeof INPUTS;
export const INPUT_LIST = Object.entries(INPUTS) as [InputName, Input][];

/** The settings that say how tickets are handled, wherever and by whichever command. */
export const SETTING_NAMES = INPUT_LIST.filter(([, { commands }]) => !commands)
  .map(([name]) => name)
  .filter((name) => !['command', 'token', 'repository', 'dry-run'].includes(name));

/** One sentence or two for `action.yml`, the reference and `--help`. */
export function describeInput({ about, fallback, otherwise }: Input): string {
  const usual = fallback ?? otherwise;
  return usual === undefined ? about : `${about} Default: ${usual}.`;
}
