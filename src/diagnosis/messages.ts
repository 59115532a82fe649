/** What agents and the runner print as they give up, and what it means. */
import { anyOf } from './any-of.js';
import { CLIENTS } from './clients.js';
import type { Verdict } from './diagnosis.js';
import type { Source } from './source.js';

const outage = (cause: string): Verdict => ({ kind: 'outage', cause });
const setup = (cause: string, fix: string): Verdict => ({ kind: 'setup', cause, fix });
export const OWN: Verdict = { kind: 'own' };

/** The same troubles befall every model provider. */
function provider(agent: string, account: string) {
  return {
    overloaded: outage(`${agent}:overloaded`),
    unavailable: outage(`${agent}:unavailable`),
    limit: outage(`${agent}:limit`),
    credit: setup(`${agent}:credit`, `Add credit to the ${account} account, or raise its spending limit.`),
    key: setup(`${agent}:key`, `Give the workflow a valid ${account} API key or token.`),
  };
}

export const CLAUDE = provider('claude', 'Anthropic');
const CODEX = provider('codex', 'OpenAI');
const GEMINI = provider('gemini', 'Gemini');
const GITHUB = {
  billing: setup('github:billing', "Settle the account's payments, or raise its budget for Actions."),
  unknownAction: setup('github:unknown-action', 'Correct the name or version of the action in the workflow.'),
  startup: setup('github:startup', "Correct what the run's page says is wrong with the workflow."),
  skipped: setup(
    'github:skipped',
    "Make the job's if condition hold for a requeued ticket and for the bot that requeues it.",
  ),
  approval: setup(
    'github:approval',
    'Approve the run, or let runs by the account that requeues tickets start without approval.',
  ),
};

export const CLAUDE_PROGRAM: Source = {
  name: 'claude',
  reportsOn: 'provider',
  messages: [
    [
      /^Credit balance is too low|^API Error: 40[02] .*credit balance is too low|^You['’]ve hit your (?:\S+ ){0,2}spend limit/,
      CLAUDE.credit,
    ],
    [
      anyOf(
        /^Invalid API key(?:$| ·)|^(?:Not logged in|OAuth token (?:revoked|has expired)) ·/,
        /^(?:Failed to authenticate\. )?API Error: 401\b/,
        /^(?:API Error: 400 .*)?This organization has been disabled/,
      ),
      CLAUDE.key,
    ],
    [/^API Error: (?:Repeated )?529\b|^API Error: (?:Overloaded|\{.*"overloaded_error")/, CLAUDE.overloaded],
    [
      anyOf(
        /^You['’]ve hit your (?:\w+ ){0,2}limit(?:$| ·)|^You['’]re out of extra usage ·/,
        /^Claude AI usage limit reached|^(?:5-hour|Weekly|Session) limit reached [·∙]/,
      ),
      CLAUDE.limit,
    ],
    [
      /^API Error: (?:429\b|Request rejected \(429\)|Rate limit reached|Server is temporarily limiting|400 .*reached your specified (?:workspace )?API usage limits)/,
      CLAUDE.limit,
    ],
    [
      /^API Error: (?:5\d\d\b|Connection error|Unable to connect to API(?!.*(?:SSL|certificate)))/,
      CLAUDE.unavailable,
    ],
    [/^(?:Reached max turns|Prompt is too long|Exceeded USD budget)/, OWN],
  ],
};

export const RUNNER: Source = {
  name: 'runner',
  reportsOn: 'run',
  messages: [
    [/^The job was not started because /, GITHUB.billing],
    [/^Unable to resolve action /, GITHUB.unknownAction],
    [/^The job was not acquired by Runner of type hosted/, outage('github:runners')],
    [
      /^The action '.*' has timed out after |^The job (?:running on runner .* )?has exceeded the maximum execution time/,
      OWN,
    ],
    [
      /^The runner has received a shutdown signal|^The (?:self-)?hosted runner.* lost communication with the server/,
      OWN,
    ],
    [/^Canceling since a higher priority waiting request|^The run was canceled by /, OWN],
  ],
};

export const SOURCES: Source[] = [
  CLAUDE_PROGRAM,
  {
    name: 'claude-code-action',
    reportsOn: 'provider',
    messages: [
      [
        /^Workflow initiated by non-human actor/,
        setup(
          'claude:actor',
          'Name the bot that requeues tickets in the allowed_bots input of claude-code-action.',
        ),
      ],
      [/^\s*- Either ANTHROPIC_API_KEY.* is required/, CLAUDE.key],
      // Every error of the agent gives these. Only its result file tells which it was.
      [/^Claude execution failed: |^--json-schema was provided but Claude did not return/, OWN],
    ],
  },
  {
    name: 'codex',
    reportsOn: 'provider',
    aftermath: /^(?:\[\S+\] )?tokens used\b|^[\d,]+$/,
    messages: [
      [
        /^Actor '.+' is not permitted to run this action/,
        setup(
          'codex:actor',
          'Allow the bot that requeues tickets with the allow-bots or allow-bot-users input of codex-action.',
        ),
      ],
      [
        /^ERROR: (?:Quota exceeded\. Check your plan|Your workspace is out of credits|You hit your spend cap)/,
        CODEX.credit,
      ],
      [
        anyOf(
          /^ERROR: (?:unexpected status|exceeded retry limit, last status:) 401\b/,
          /^ERROR: Missing environment variable: `OPENAI_API_KEY`/,
        ),
        CODEX.key,
      ],
      [
        /^ERROR: (?:Selected model is at capacity|We['’]re currently experiencing high demand)/,
        CODEX.overloaded,
      ],
      [
        /^ERROR: (?:Codex ran out of room|stream disconnected before completion: .*(?:context window|Request too large|max_output_tokens|content_filter))/,
        OWN,
      ],
      [
        /^ERROR: (?:You['’]ve hit your usage limit|(?:unexpected status|exceeded retry limit, last status:) 429\b|stream disconnected before completion: Rate limit)/,
        CODEX.limit,
      ],
      [
        /^ERROR: (?:stream disconnected before completion|(?:unexpected status|exceeded retry limit, last status:) 5\d\d\b)/,
        CODEX.unavailable,
      ],
    ],
  },
  {
    name: 'gemini',
    reportsOn: 'provider',
    signature:
      /^::: Start Gemini CLI STDERR|^Error when talking to Gemini API|^(?:✕ )?\[API Error: |^TerminalQuotaError: /,
    // The error is dumped as an object. One with a message of its own is another error.
    aftermath:
      /^::: (?:Start|End) Gemini CLI STDERR|^An unexpected critical error occurred|^\s(?!\s*"message": "(?!\[object))/,
    messages: [
      [/Reached max session turns/, OWN],
      [/API key not valid|API_KEY_INVALID|Please set an Auth method/, GEMINI.key],
      [
        /The model is overloaded|model is currently experiencing high demand|No capacity available for model/,
        GEMINI.overloaded,
      ],
      [
        anyOf(
          /TerminalQuotaError|RESOURCE_EXHAUSTED|You have exhausted your (?:daily quota|capacity)/,
          /You exceeded your current quota/,
        ),
        GEMINI.limit,
      ],
      [
        /"status\\*": ?\\*"(?:UNAVAILABLE|INTERNAL)\\*"|fetch failed sending request|API .*TypeError: terminated$/,
        GEMINI.unavailable,
      ],
    ],
  },
  ...CLIENTS,
  RUNNER,
];

/** Runs that leave no log, by their conclusion. */
export const CONCLUSIONS = new Map<string, Verdict & { headline: string }>([
  ['startup_failure', { ...GITHUB.startup, headline: 'The workflow could not start.' }],
  ['skipped', { ...GITHUB.skipped, headline: 'The job was skipped.' }],
  ['action_required', { ...GITHUB.approval, headline: 'The run is waiting for approval.' }],
  ['timed_out', { ...OWN, headline: 'The run timed out.' }],
]);
