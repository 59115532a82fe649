import { fetchFrom } from '../../sandbox/runner/fetch.js';
import { gitHub } from '../../src/github/platform.js';
import { LABELS } from '../../src/policy/history/ticket.js';
import { Problems } from '../../src/problems.js';
import { box, clock } from './scenario.js';

/** The adapter on the running test's sandbox, with no command around it. `requests` are those since it was opened. */
export async function ports({ permissions = undefined } = {}) {
  const machine = {
    env: { GITHUB_API_URL: box.url },
    fetch: (target, init) => fetchFrom(box, target, init),
    pause: async (ms) => clock.advance(ms),
  };
  const setup = {
    repository: box.hub.name,
    labels: Object.fromEntries(LABELS.map((label) => [label, `orion-${label}`])),
    trustedActors: [],
  };
  const problems = new Problems(() => {});
  const platform = gitHub(box.hub.token(undefined, permissions).secret, machine, 0);
  const { forge, tracker } = await platform.open(setup, {}, problems);
  const from = box.api.requests.length;
  return { forge, tracker, problems, requests: () => box.api.requests.slice(from) };
}
