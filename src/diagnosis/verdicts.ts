import type { Verdict } from './diagnosis.js';

/** What a person must do, by reason. */
const FIXES: Record<string, string> = {
  ':access': "Restore the account's access to the model provider.",
  ':certificate': "Make the runner trust the model provider's certificate.",
  ':credit': "Add credit to the model provider's account, or raise its plan or spending limit.",
  ':key': 'Give the workflow a valid API key or token for the model provider.',
  ':model': 'Name a model that the provider has and that the account may use.',
  ':trust': "Tell the agent to trust the workspace's folder.",
  'claude:actor': 'Name the bot that requeues tickets in the allowed_bots input of claude-code-action.',
  'claude:app': 'Install the Claude App and grant id-token: write, or give the action a github_token.',
  'codex:actor': "Name the bot that requeues tickets in codex-action's allow-bots or allow-bot-users input.",
  'github:approval': 'Approve the run, or let the account that requeues tickets start runs without approval.',
  'github:billing': "Settle the account's payments, or raise its budget for Actions.",
  'github:permission': "Give the worker's token pull-requests: write.",
  'github:pull-requests': 'Turn on the setting "Allow GitHub Actions to create and approve pull requests".',
  'github:skipped':
    "Make the job's if condition hold for a requeued ticket and for the bot that requeues it.",
  'github:startup': "Correct what the run's page says is wrong with the workflow.",
  'github:unknown-action': 'Correct the name or version of the action in the workflow.',
  'github:workflows': 'Change the workflow by hand, or push with a token that has the workflows permission.',
};

/** A reason is `own` or a cause. One that begins with a colon is completed by the name of whoever was asked. */
export function verdictOf(reason: string, asked = ''): Verdict {
  if (reason === 'own') return { kind: 'own' };
  const [cause, fix] = [reason.replace(/^:/, `${asked}:`), FIXES[reason]];
  // Only a ticket that changes a workflow meets this, and it always will.
  if (reason === 'github:workflows') return { kind: 'own', cause, fix, retryable: false };
  return fix ? { kind: 'setup', cause, fix } : { kind: 'outage', cause };
}
