import { Workflow } from './workflow.js';

/** Our parser may be stricter than GitHub's, so only GitHub turns down the dispatch of a file that ours refuses. */
export function ticketInputOf(workflowText: string): string | undefined {
  const { ticketInput, isYaml } = new Workflow('', workflowText);
  return ticketInput ?? (isYaml ? undefined : 'ticket');
}
