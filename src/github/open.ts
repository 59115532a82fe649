import { TICKET_INPUTS } from '../options/inputs.js';
import { SetupError, when } from '../errors.js';
import { load } from '../on-demand.js';
import type { Opened, Setup, Wanted } from '../ports.js';
import type { Problems } from '../problems.js';
import type { Client, Reply } from './client.js';
import { forgeOf } from './forge/forge.js';
import { pullField, pullIn } from './forge/pull-lookup.js';
import { fieldOf, nodeOf, refused } from './graphql.js';
import {
  missingWorker,
  refField,
  repositoryFields,
  scopeOf,
  surroundingFields,
  workerField,
} from './repository.js';
import type { Scope } from './scope.js';
import { TICKET_FRAGMENT, wholeTicketOf } from './tracker/issue.js';
import { LINKS_FRAGMENT, type LinksNode, linksOf } from './tracker/links.js';
import { issueIn, ticketField } from './tracker/tickets.js';
import { trackerOf } from './tracker/tracker.js';

const TEXT = '... on Blob { text }';
type Tree = { entries: { name: string; object: { text?: string | null } | null }[] };

export async function open(
  setup: Setup,
  wanted: Wanted,
  client: Client,
  problems: Problems,
): Promise<Opened> {
  const { ticket, background, branch, pull, workflows } = wanted;
  const fields = [
    ticket && ticketField(ticket),
    background && `links: issue(number: ${ticket}) { ...Links }`,
    branch && `marked: ${refField(branch)} { name }`,
    pull && pullField(pull),
    workflows &&
      `workflows: object(expression: "HEAD:.github/workflows") { ... on Tree { entries { name object { ${TEXT} } } } }`,
    // After the ticket, so that the tip is never older than a failure.
    repositoryFields(setup),
    workerField(setup, TEXT),
  ];
  const fragments = `${ticket ? TICKET_FRAGMENT : ''} ${background ? LINKS_FRAGMENT : ''}`;
  const reply = await client
    .query({
      inRepository: fields.filter(Boolean).join(' '),
      fields: surroundingFields(setup),
      fragments,
    })
    .catch(when('refused', refused));
  const scope = scopeOf(reply, 'repository', { client, setup, problems });
  if (setup.workerWorkflow !== undefined) scope.ticketInput = await ticketInputIn(reply, setup);

  return {
    repository: scope.repository,
    tracker: trackerOf(scope),
    forge: forgeOf(scope),
    ...(ticket && (await ticketIn(reply, ticket, wanted, scope))),
    ...(branch && { branchExists: fieldOf(reply, ['repository', 'marked']) !== null }),
    ...(pull && { pull: await pullIn(reply, scope) }),
    ...(workflows && { workflows: workflowsIn(reply) }),
  };
}

async function ticketIn(
  reply: Reply,
  number: number,
  { background }: Wanted,
  scope: Scope,
): Promise<Partial<Opened>> {
  const node = issueIn(reply, number);
  if (!node) return { ticket: null };
  const { ticket, remarks } = await wholeTicketOf(node, scope);
  if (!background) return { ticket };
  const links = nodeOf<LinksNode>(reply, ['repository', 'links'], 'FORBIDDEN');
  return {
    ticket,
    background: { ...(await linksOf(links, number, scope)), remarks, text: links?.body ?? '' },
  };
}

/** Found out before a retry is spent on a worker that cannot be woken. */
async function ticketInputIn(reply: Reply, setup: Setup): Promise<string> {
  const file = fieldOf<{ text?: string | null }>(reply, ['repository', 'worker']);
  if (!file) throw new SetupError(missingWorker(setup));
  const { ticketInputOf } = await load.dispatch();
  const input = file.text ? ticketInputOf(file.text) : 'ticket';
  if (input) return input;
  throw new SetupError(
    `worker-workflow: ${setup.workerWorkflow} needs a workflow_dispatch trigger with an input named ${TICKET_INPUTS.join(' or ')}.`,
  );
}

function workflowsIn(reply: Reply): Record<string, string> {
  const entries = fieldOf<Tree>(reply, ['repository', 'workflows'])?.entries ?? [];
  return Object.fromEntries(
    entries.flatMap(({ name, object }) =>
      /\.ya?ml$/.test(name) && object?.text ? [[name, object.text]] : [],
    ),
  );
}
