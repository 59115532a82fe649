import { archived, BRANCH, isOpen, orphan } from '../support/publishing.js';
import {
  actions,
  box,
  clock,
  DISPATCH,
  failByLabel,
  git,
  MINUTE,
  notices,
  pickUp,
  queued,
  restart,
  sweep,
  tracker,
} from '../support/scenario.js';

function failedOnOldBase() {
  const number = failByLabel(queued(), { error: 'python: not found' });
  git.push();
  return { number };
}

const STORIES = [
  { story: 'a requeue', begin: failedOnOldBase, end: { labels: ['orion'], retries: 1, redeliveries: 0 } },
  {
    story: 'a hold',
    inputs: { 'max-retries': 0 },
    begin: failedOnOldBase,
    end: { labels: ['orion-failed', 'orion-needs-you'], notices: 1, retries: 0, needsYou: [1] },
  },
  {
    story: 'a dispatch',
    inputs: DISPATCH,
    begin: failedOnOldBase,
    end: { labels: ['orion-working'], runs: 1, retries: 1, redeliveries: 0 },
  },
  {
    story: 'an orphan removal',
    begin: orphan,
    end: { labels: ['orion'], branch: undefined, archives: 1, draftOpen: false, retries: 0, redeliveries: 1 },
  },
];

/** A worker takes each ticket that it was dispatched for, and keeps working. */
function startWorkers() {
  for (const run of actions.dispatched.filter(({ status }) => status === 'queued')) {
    run.status = 'in_progress';
    pickUp(Number(run.inputs.ticket));
  }
}

/** Plays a story whose first sweep meets a fault at one request. The next is past the wait for an unanswered dispatch. */
async function play({ begin, inputs = {} }, fault = undefined, at = -1) {
  await restart();
  const { number, draft } = await begin();
  let count = 0;
  box.api.intercept = () => (count++ === at ? fault : undefined);
  const first = await box.sweep(inputs);
  box.api.intercept = undefined;
  startWorkers();
  clock.advance(16 * MINUTE);
  const { report } = await sweep(inputs);
  startWorkers();

  const comments = tracker.comments(number);
  const { retries, redeliveries } = report.tickets[0].spent;
  const end = {
    labels: tracker.labelsOf(number),
    comments: comments.length,
    notices: notices(number).length,
    restoreCommands: comments.flatMap(({ body }) => body.match(/git fetch origin/g) ?? []).length,
    runs: actions.dispatched.length,
    retries,
    redeliveries,
    branch: git.tip(BRANCH),
    archives: archived().length,
    draftOpen: draft && isOpen(draft),
    needsYou: report.needsYou,
    complete: report.complete,
  };
  return { first, end };
}

describe.each(STORIES)('$story', (story) => {
  test.each([
    ['a kill', 'kill-after', { code: null }],
    ['a lost reply', 'lost-reply', { code: 0 }],
    ['a rate limit', 'rate-limit', { code: 0, outputs: { complete: 'false' } }],
  ])(
    'ends as a clean run does after %s at each request in turn [slow]',
    async (_, fault, exit) => {
      const clean = await play(story);
      expect(clean.end).toMatchObject(story.end);

      const names = clean.first.requests.map(({ name }) => name);
      for (const [at, name] of names.entries()) {
        const { first, end } = await play(story, fault, at);
        // Nobody can tell a dispatch that was never sent from one that was lost, so it costs a redelivery.
        const unsent = names[{ 'kill-after': at + 1, 'rate-limit': at }[fault]]?.endsWith('/dispatches');
        const request = `${at + 1}: ${name}`;
        expect({ request, ...end }).toEqual({ request, ...clean.end, ...(unsent && { redeliveries: 1 }) });
        expect({ request, ...first }).toMatchObject({ request, ...exit });
      }
    },
    600_000,
  );
});
