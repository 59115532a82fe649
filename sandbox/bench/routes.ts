import { iso } from '../github/model.js';
import type { Route } from '../github/rest.js';

/** What the baseline asks and the product never does. Replies are leaner than GitHub's, in the baseline's favour. */
export const BASELINE_ROUTES: Route[] = [
  {
    method: 'GET',
    path: '',
    pattern: /^$/,
    answer: ({ hub }) => ({ full_name: hub.name, default_branch: hub.git.defaultBranch }),
  },
  {
    method: 'GET',
    path: '/issues',
    pattern: /^\/issues$/,
    answer: ({ hub: { tracker }, query, page }) => {
      const label = tracker.labels.get(query.get('labels') ?? '');
      const open = tracker.issues.filter(({ closedAt, labels }) => !closedAt && label && labels.has(label));
      return page(open).map(({ id, number, title, body, by, labels, updatedAt }) => ({
        node_id: id,
        number,
        title,
        body,
        state: 'open',
        user: { login: by },
        labels: [...labels].map(({ name }) => ({ name })),
        updated_at: iso(updatedAt),
      }));
    },
  },
];
