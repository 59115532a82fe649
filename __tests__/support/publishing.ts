import {
  ACTIONS_BOT,
  box,
  clock,
  git,
  HOUR,
  jobFor,
  MINUTE,
  pickUp,
  queued,
  step,
  sweep,
  tracker,
} from './scenario.js';

export const BRANCH = 'agent/fix-login';
export const AGENT_EMAIL = 'agent@example.com';

/** A job takes the ticket by label and marks a branch. */
export async function marked(number, branch = BRANCH, inputs = {}) {
  const job = jobFor(number);
  pickUp(number);
  await step(job, { command: 'mark', branch, author: AGENT_EMAIL, ...inputs });
  return job;
}

/** The worker pushes one commit. */
export function pushWork(branch = BRANCH, options = {}) {
  return git.push(branch, { by: ACTIONS_BOT, author: AGENT_EMAIL, ...options });
}

/** The worker opens its draft. */
export function openDraft(number, branch = BRANCH, options = {}) {
  return tracker.openPull({
    head: branch,
    body: `Closes #${number}`,
    draft: true,
    by: ACTIONS_BOT,
    ...options,
  });
}

/** A run that has marked, pushed and opened its draft, and has yet to say so. */
export async function publishing({ number = queued(), branch = BRANCH, pull = {}, inputs = {} } = {}) {
  const job = await marked(number, branch, inputs);
  return { number, job, sha: pushWork(branch), draft: openDraft(number, branch, pull) };
}

/** What that run leaves when it dies, once the default `orphan-age` has passed. */
export async function orphan(options = {}) {
  const left = await publishing(options);
  left.job.end('failure');
  passOrphanAge();
  return left;
}

export function passOrphanAge() {
  clock.advance(HOUR + MINUTE);
}

export function isOpen(number) {
  return tracker.thread(number).closedAt === undefined;
}

/** The commits that the archive holds. */
export function archived() {
  return [...git.refs].filter(([ref]) => ref.startsWith('refs/orion/removed/')).map(([, sha]) => sha);
}

/** The same commands through the action and through the program, for a story that must hold in both. */
export const ENTRIES = [
  {
    entry: 'action',
    sweep,
    worker(number) {
      const job = jobFor(number);
      return {
        run: (command, inputs = {}) => job.step({ command, ...inputs }),
        die: () => job.end('failure'),
      };
    },
  },
  {
    entry: 'program',
    async sweep() {
      const result = await box.program(['sweep', '--json']);
      if (result.code !== 0) throw new Error(`The sweep failed: ${result.stdout}${result.stderr}`);
      const report = JSON.parse(result.stdout);
      const decision = (number) => report.tickets.find((ticket) => ticket.number === number)?.decision;
      return { ...result, report, decision };
    },
    worker(ticket) {
      const given = { ticket, run: `laptop-${clock.tick()}` };
      const flags = (inputs) =>
        Object.entries({ ...given, ...inputs }).map(([name, value]) => `--${name}=${value}`);
      return { run: (command, inputs = {}) => box.program([command, ...flags(inputs)]), die() {} };
    },
  },
];

/** The worker pushes its branch and opens a pull request that is ready for review. */
export function openPull(number, options = {}) {
  pushWork();
  return openDraft(number, BRANCH, { draft: false, ...options });
}
