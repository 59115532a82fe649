/** How agents, their actions and GitHub's clients give up. */
import { anyOf } from './any-of.js';
import type { Program } from './program.js';

export const AGENTS: Program[] = [
  {
    name: 'claude',
    asks: 'model',
    lastWords: anyOf(
      /^(?:Error: )?(?:API Error\b|Failed to authenticate[.:] |Reached max|Exceeded USD|Claude (?:AI )?usage limit)/,
      /^(?:Error: )?(?:You(?:['’][rv]e|r)|Not|Invalid|OAuth|Login|\S+(?: \w+)? limit)\b[^·∙]{0,90} [·∙] /,
      /^(?:You['’]ve hit your|Credit balance is|Prompt is too|Request timed out\. If|There['’]s an issue with the sel)/,
      /^(?:Invalid API key$|This organization has been|Repeated 529|\w+ is experiencing high load)/,
    ),
    isFailure: ({ type, is_error, subtype }) =>
      type === 'result' && (is_error === true || /^error/.test(String(subtype))),
    // claude-code-action words every error of the agent alike.
    aftermath: /^(?:Message|Request) ID: |^Set session_id|^Log saved to|is_error:true|^--json-schema was/,
  },
  {
    name: 'claude',
    asks: 'model',
    lastWords:
      /^(?:(?:Action|Prepare step) failed with error|Failed to setup GitHub token): |^--json-schema was provided/,
  },
  {
    name: 'codex',
    asks: 'model',
    lastWords: /^ERROR: /,
    isFailure: ({ type }) => type === 'turn.failed',
    aftermath: /^[\d,]+$/,
    never: /^(?:\[\S+\] )?(?:codex$|thinking$|exec\b)/,
    signature:
      /^OpenAI Codex v|^(?:\[\S+\] )?tokens used|^ERROR: (?:Reconnecting|You['’]ve hit)|\bcodex (?:exec|exited)/,
  },
  {
    name: 'codex',
    asks: 'model',
    lastWords:
      /^Error: (?:Actor '.+' is not permitted to run|Failed to read server info)|^Not inside a trusted dir/,
  },
  {
    name: 'gemini',
    asks: 'model',
    lastWords: anyOf(
      /^An unexpected critical error occurred:(?! ?\[object|$)|^Error when talking to Gemini API|^(?:✕ )?\[API Error: /,
      /^TerminalQuotaError: |^When using .*, you must specify|^Please set an Auth method|^Gemini CLI is not running in/,
    ),
    isFailure: ({ type = 'result', error }) =>
      type === 'result' && /"type":"\w*Error"/.test(JSON.stringify(error)),
    details: /^Error when talking to Gemini API/,
    aftermath:
      /^::: (?:Start|End) Gemini CLI STDERR|^An unexpected critical|^[*•] |^Gemini CLI execution failed/,
  },
  {
    name: 'opencode',
    asks: 'any-model',
    lastWords: /^Error: /,
    isFailure: ({ type, sessionID }) => type === 'error' && sessionID !== undefined,
    signature: /^> \w+ · \S+$/,
    never: /^\s+at /,
  },
  {
    name: 'copilot',
    asks: 'any-model',
    lastWords:
      /^(?:[✗✘] )?(?:Failed to (?:get response|load models)|Execution failed:|Error: No authentication|[45]\d\d |.*\b(?:model provider|provider at)\b)/,
    isFailure: ({ type }) => type === 'session.error',
    signature: /\bcopilot (?:-p|--)|^Copilot can be authenticated|^Total usage est:/,
    aftermath: /^\w+(?: \w+)? {2,}\S|^Copilot can be authenticated/,
  },
  {
    name: 'litellm',
    asks: 'any-model',
    lastWords: /^(?:[\w.]+: |.{0,40}\bERROR\b.{0,200}?[:-] )?litellm\.[\w.]*(?:Error|Timeout): /,
    aftermath: /^Give Feedback|^LiteLLM\.Info|^The API provider|^Provider List/,
  },
  {
    name: 'github',
    asks: 'github',
    lastWords: anyOf(
      /^gh: |^error connecting to \S*github|^ ?! \[remote rejected\] |^(?:Unhandled error: )?HttpError: /,
      /^(?:[a-z][\w #/-]*: )*(?:GraphQL: |HTTP \d{3}\b.*\(https:\S+\/(?:api|graphql|repos)\b|\w+ "https:\/\/api\.github)/,
      // This action's own steps.
      /^Could not open the pull request: |^GitHub(?: did not answer|'s rate limit)/,
      /^git (?:push|fetch|ls-remote) failed: |^Could not learn whether /,
      // Many actions pass these on. An agent that tells of them speaks in the first person.
      /^(?!##\[said|.*\bI\b).*(?:GitHub Actions is not permitted to|refusing to allow an? .* to create or update)/,
    ),
    aftermath: /\b(?:[Pp]ush|[Pp]ublish)\b|^check your internet connection/,
  },
];
