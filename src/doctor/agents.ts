import { ACTIONS_BOT } from '../policy/rules.js';
import type { Token } from './events.js';
import { Unknown } from './expression.js';
import { type Finding, found, suspected, unchecked } from './finding.js';
import { actionOf, inputOf, placeOfInput, type Step, textOf } from './steps.js';

const CLAUDE = 'anthropics/claude-code-action';
const CODEX = 'openai/codex-action';
const GEMINI = 'google-github-actions/run-gemini-cli';
const OPENCODE = /^(anomalyco|sst)\/opencode\/github$/;

const V0_PROMPTS = ['direct_prompt', 'override_prompt'];
const PROMPTS = ['prompt', 'prompt-file', 'prompt_file', ...V0_PROMPTS];
const AGENT_PROGRAM =
  /(^|[\s;|&(/])(claude|codex|gemini|copilot|aider)\s+(-(?!-version|-help|[vVh]\b)|exec\b)/;
const ACCESS_LOOKUP = /collaborators\/[^/\n]+\/permission|getCollaboratorPermissionLevel/;

export function isKnownAgent(step: Step): boolean {
  return [CLAUDE, CODEX, GEMINI].includes(actionOf(step));
}

/** Whether a step looks like the one that does the work. A workflow elsewhere may hold that step. */
export function isAgent(step: Step): boolean {
  const runsOne = AGENT_PROGRAM.test(step.part.get('run')?.text ?? '');
  return isKnownAgent(step) || step.part === step.job || hasPrompt(step) || runsOne;
}

/** With no prompt, claude-code-action works only when the added label is its `label_trigger`. */
export function labelTriggerOf(step: Step): string | undefined {
  if (actionOf(step) !== CLAUDE || hasPrompt(step)) return undefined;
  const label = inputOf(step, 'label_trigger');
  return label instanceof Unknown ? undefined : label.toLowerCase() || 'claude';
}

/** With no token of its own, claude-code-action trades the job's OIDC token for its App's. */
export function needsIdToken(step: Step): boolean {
  return actionOf(step) === CLAUDE && !step.part.get('with', 'github_token');
}

function hasPrompt(step: Step): boolean {
  const names = versionOf(step) === 'v1' ? ['prompt'] : versionOf(step) === 'v0' ? V0_PROMPTS : PROMPTS;
  return names.some((name) => inputOf(step, name) !== '');
}

/** Of claude-code-action, whose v1 renamed the inputs and ignores the old names. A commit's id does not tell. */
function versionOf(step: Step): 'v0' | 'v1' | undefined {
  const ref = actionOf(step) === CLAUDE ? step.part.get('uses')!.text : '';
  if (/@(beta|v0\b)/.test(ref)) return 'v0';
  return /@(main$|v[1-9])/.test(ref) ? 'v1' : undefined;
}

/** For each action that refuses bots: the inputs that list the bots it lets in. The first is the one to advise. */
const BOT_LISTS: Record<string, [string, ...string[]] | undefined> = {
  [CLAUDE]: ['allowed_bots'],
  [CODEX]: ['allow-bot-users', 'allow-users'],
};

/** @param token the sweep's, whose account starts the run */
export function checkBots(step: Step, token: Token): Finding[] {
  const action = actionOf(step);
  const lists = BOT_LISTS[action];
  if (!lists) return [];
  if (action === CODEX && String(inputOf(step, lists[0])).includes('*')) {
    const message = `${CODEX} takes no * in ${lists[0]}, and refuses the run.`;
    return [found('bot-refused', placeOfInput(step, lists[0]), message, 'Name each bot instead.')];
  }
  const byDefaultToken = token === 'default';
  const switchedOn = action === CODEX && byDefaultToken ? inputOf(step, 'allow-bots') : '';
  const values = lists.map((name) => inputOf(step, name));
  const bots = values.flatMap((value) => (value instanceof Unknown ? [] : botsIn(value)));
  if (String(switchedOn).toLowerCase() === 'true' || bots.includes('*')) return [];
  if (byDefaultToken && bots.includes(ACTIONS_BOT)) return [];

  const place = placeOfInput(step, lists[0]);
  const bot = byDefaultToken ? ACTIONS_BOT : "the sweep's App";
  const fix =
    action === CODEX && byDefaultToken
      ? 'Give the step allow-bots: true.'
      : `Name ${bot} in the step's ${lists[0]}.`;
  const doubt = [switchedOn, ...values].find((value) => value instanceof Unknown);
  if (doubt)
    return [unchecked('bot-refused', place, `Which bots ${action} lets in depends on ${doubt.source}.`, fix)];
  if (byDefaultToken || (token === 'app' && bots.every((name) => name === ACTIONS_BOT))) {
    const message = `${action} refuses a run that ${bot} started, as every retry is.`;
    return [found('bot-refused', place, message, fix)];
  }
  const message = `${action} refuses bots that it is not told of, and the files do not name the sweep's account.`;
  return [unchecked('bot-refused', place, message, `If it is an App, check that ${lists[0]} names it.`)];
}

/** GitHub gives a bot's access as none, since it is no collaborator. opencode does not ask on a dispatch. */
export function checkAccess(step: Step, token: Token, byLabel: boolean): Finding[] {
  const text = textOf(step);
  const asks = ACCESS_LOOKUP.test(text) && /actor|sender/i.test(text) && !/\bbot\b|dispatch/i.test(text);
  if (!asks && !(byLabel && OPENCODE.test(actionOf(step)))) return [];
  const report = token === 'other' ? unchecked : asks ? suspected : found;
  const message = 'This step asks whether whoever started the run may write, and GitHub says no of any bot.';
  const fix = asks ? "Let the sweep's account past it." : 'Give the sweep worker-workflow in place of token.';
  return [report('bot-refused', step.part, message, fix)];
}

/** Both actions take a bot's name with or without its suffix. */
function botsIn(list: string): string[] {
  const names = list.toLowerCase().match(/[^,\s]+/g) ?? [];
  return names.map((name) => (name === '*' || name.endsWith('[bot]') ? name : `${name}[bot]`));
}

/** What claude-code-action does differently when a dispatch starts it. */
export function checkDispatchedAgent(step: Step): Finding[] {
  if (actionOf(step) !== CLAUDE) return [];
  const findings: Finding[] = [];
  if (versionOf(step) === 'v0' && inputOf(step, 'mode') !== 'agent') {
    const message = `This version of ${CLAUDE} fails on a dispatch, as every retry is, unless its mode is agent.`;
    findings.push(found('no-prompt', step.part, message, 'Move to v1, and give the step a prompt.'));
  } else if (!hasPrompt(step)) {
    const ignored = PROMPTS.find((name) => inputOf(step, name) !== '');
    const message = `Dispatched with no prompt, ${CLAUDE} ends green having done nothing.`;
    const fix = ignored
      ? `This version ignores ${ignored}. Call it ${versionOf(step) === 'v0' ? 'direct_prompt' : 'prompt'}.`
      : 'Give the step a prompt that names the ticket. It must ask for the branch too, since the action then makes none.';
    findings.push(found('no-prompt', placeOfInput(step, ignored ?? 'prompt'), message, fix));
  }
  const tracking = inputOf(step, 'track_progress');
  if (tracking instanceof Unknown || tracking === 'true') {
    const report = tracking === 'true' ? found : unchecked;
    const message = `With track_progress on, ${CLAUDE} fails on a dispatch, as every retry is.`;
    const fix = "Use track_progress: ${{ github.event_name != 'workflow_dispatch' }}.";
    findings.push(report('track-progress', placeOfInput(step, 'track_progress'), message, fix));
  }
  return findings;
}
