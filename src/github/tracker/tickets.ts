import type { Ticket } from '../../policy/history/ticket.js';
import { answersFor, type Batched, orThrow, readInBatches } from '../batches.js';
import type { Reply } from '../client.js';
import { needing, nodeOf } from '../graphql.js';
import { baseField, baseOf } from '../repository.js';
import type { Scope } from '../scope.js';
import { type IssueNode, TICKET_FRAGMENT, wholeTicketOf } from './issue.js';

export function ticketField(number: number): string {
  return `t${number}: issue(number: ${number}) { ...Ticket }`;
}

/** The issue that `ticketField` asked for. `null` if it was deleted or transferred, or is a pull request. */
export function issueIn(reply: Reply, number: number): IssueNode | null {
  return needing('issues: write', () => nodeOf<IssueNode>(reply, ['repository', `t${number}`]));
}

/** The tip is read after the tickets, so that it is never older than a failure. */
export async function readTickets(numbers: number[], scope: Scope): Promise<Map<number, Ticket | null>> {
  const { client, setup, repository, problems } = scope;
  const read: Batched<number, IssueNode | null> = {
    inOrder: true,
    query: (batch) => ({
      inRepository: `${batch.map(ticketField).join(' ')} ${baseField(setup)}`,
      fragments: TICKET_FRAGMENT,
    }),
    pick: (reply, number) => {
      repository.base = baseOf(reply, setup);
      return issueIn(reply, number);
    },
  };
  const nodes = await readInBatches(numbers, read, client);
  return answersFor(
    numbers,
    (number) => `#${number}`,
    problems,
    async (number) => {
      const node = orThrow(nodes.get(number));
      return node && (await wholeTicketOf(node, scope)).ticket;
    },
  );
}
