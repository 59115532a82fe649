import { when } from '../../errors.js';
import type { Label } from '../../policy/history/ticket.js';
import { lacking } from '../graphql.js';
import type { Scope } from '../scope.js';

const LOOKS: Record<Label, { color: string; description: string }> = {
  queued: { color: '1d76db', description: 'Queued for a coding agent' },
  working: { color: 'fbca04', description: 'A coding agent is working on this' },
  failed: { color: 'd93f0b', description: 'The coding agent failed; retried when the base moves' },
  evicted: { color: 'e99695', description: "The coding agent's planner refused this" },
  'needs-you': { color: 'b60205', description: 'Held until a person queues it again' },
  pending: { color: 'c5def5', description: 'A requeue, a publish or a change of labels is under way' },
  review: { color: '0e8a16', description: "The coding agent's pull request is open" },
  paused: { color: 'cccccc', description: 'orion-retry leaves this ticket alone' },
};

/** A label's id. The label is created if this is the first time that it is needed. */
export async function labelId(label: Label, { client, labels, setup }: Scope): Promise<string> {
  const known = labels[label];
  if (known) return known.id;
  const name = setup.labels[label];
  const { data } = await client
    .write((octokit, repo) => octokit.rest.issues.createLabel({ ...repo, name, ...LOOKS[label] }))
    // Someone else has just created it.
    .catch(
      when('rejected', () => client.read((octokit, repo) => octokit.rest.issues.getLabel({ ...repo, name }))),
    )
    .catch(when('denied', () => lacking('issues: write')));
  labels[label] = { id: data.node_id, name: data.name };
  return data.node_id;
}
