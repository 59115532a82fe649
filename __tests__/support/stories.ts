import {
  actions,
  box,
  clock,
  failByLabel,
  git,
  HOUR,
  pushAndSweep,
  queued,
  reported,
  sweep,
  tracker,
} from './scenario.js';

/** A ticket that a label-only worker has failed once. */
export function failed(issue = {}, failure = {}) {
  return failByLabel(queued(issue), failure);
}

/** A ticket that has spent both retries and failed a third time, which no sweep has seen yet. */
export async function spent(inputs = {}) {
  const number = failed({}, { error: 'error 1' });
  for (const attempt of [2, 3]) {
    await pushAndSweep(inputs);
    failByLabel(number, { error: `error ${attempt}` });
  }
  return number;
}

/** A ticket that a sweep has held, by the shortest way there. */
export async function held() {
  const number = failed({}, { error: 'the tests fail' });
  await sweep({ 'max-retries': 0 });
  return number;
}

/** A ticket that a sweep has just retried. */
export async function retried(inputs = {}) {
  const number = failed();
  await pushAndSweep(inputs);
  return number;
}

/** Loses all that can be lost: the cache and every comment. */
export function forget() {
  box.cache.evict();
  for (const { number } of tracker.issues) tracker.deleteComments(number);
}

/** Gives the next request that matches this fault, and no other. */
export function faultOnce(matches, fault) {
  box.api.intercept = (request) => {
    if (!matches(request)) return undefined;
    box.api.intercept = undefined;
    return fault;
  };
}

/** What a sweep decided, as `{ 12: 'wait: base-unmoved' }`. */
export function verdicts({ report }) {
  return Object.fromEntries(
    report.tickets.map(({ number, decision }) => [number, `${decision.act}: ${decision.reason}`]),
  );
}

export function reportOn({ report }, number) {
  return report.tickets.find((ticket) => ticket.number === number);
}

/** The annotations of one kind that a step left. */
export function annotations({ commands }, kind) {
  return commands.filter(({ name }) => name === kind).map(({ message }) => message);
}

/** The label changes on a ticket, as `+orion` and `-orion`. */
export function labelChanges(number) {
  return tracker
    .issue(number)
    .timeline.filter(({ label }) => label)
    .map(({ type, label }) => `${type === 'labeled' ? '+' : '-'}${label.name}`);
}

/** What a reader sees of a ticket's comments. */
export function thread(number) {
  return tracker
    .comments(number)
    .map(({ body }) => body.replace(/<!--.*?-->/g, ''))
    .join('\n');
}

/** Markdown without its code spans, which is all of it that can be markup or a mention. */
export function outsideCode(markdown) {
  return markdown.replace(/(?<![\\`])(`+)(?!`).*?(?<!`)\1(?!`)/g, '');
}

/** Starts a work branch from the default one, and gives the input that makes it the base. */
export function workBranch(name = 'develop') {
  git.reset(name, git.tip());
  return { 'base-branch': name };
}

export function lastDispatch() {
  return actions.dispatched.at(-1);
}

export const times = (count, make) => Array.from({ length: count }, () => make());

/** Lets the tickets' last changes grow old, so that the ledger answers for them. */
export async function settle() {
  clock.advance(HOUR);
  await sweep();
  clock.advance(HOUR);
  return sweep();
}

export async function heldAsHopeless() {
  const number = await reported(queued(), { retryable: false });
  await sweep();
  return number;
}
