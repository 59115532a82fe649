import type { Tracker } from '../../ports.js';
import type { Scope } from '../scope.js';
import { readItems } from './items.js';
import { readLinks } from './links.js';
import { listIssues } from './listing.js';
import { deleteComment, post, write } from './mutations.js';
import { readTickets } from './tickets.js';
import { readWriters } from './writers.js';

export function trackerOf(scope: Scope): Tracker {
  return {
    list: (filter, wanted) => listIssues(filter, wanted, scope),
    read: (numbers) => readTickets(numbers, scope),
    write: (writes) => write(writes, scope),
    post: (ticket, record) => post(record, ticket, scope),
    deleteComment: (id) => deleteComment(id, scope),
    hasLabel: (label) => scope.labels[label] !== undefined,
    facts: {
      links: (numbers) => readLinks(numbers, scope),
      item: (references) => readItems(references, scope),
      canWrite: (logins) => readWriters(logins, scope),
    },
  };
}
