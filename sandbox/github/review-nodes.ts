/** What GraphQL shows of a pull request's way to its merge: reviews, mergeability and the checks on its head. */
import type { Hub } from './hub.js';
import {
  type Commit,
  iso,
  permit,
  type Pull,
  type Review,
  type Run,
  type Status,
  type Suite,
  type Token,
} from './model.js';
import { connection, type Paging } from './paging.js';
import { actor, timeOf } from './values.js';

/** The runs of other events hang their checks on a commit too, and the rollup leaves those out. */
const ROLLED_UP = /^(push|pull_request.*)$/;

export function reviewFields(pull: Pull, hub: Hub, node: (review: Review) => object) {
  const reviews = (): Review[] => pull.timeline.filter((item) => item.type === 'review');
  return {
    mergeable: () => hub.pulls.mergeable(pull.number),
    isInMergeQueue: pull.inMergeQueue ?? false,
    autoMergeRequest: pull.autoMergeBy ? { enabledBy: actor(pull.autoMergeBy), mergeMethod: 'MERGE' } : null,
    reviews: (args: Paging) => connection(reviews(), args, node),
    latestOpinionatedReviews: (args: Paging & { writersOnly: boolean }) => {
      const opinions = reviews().filter(({ state }) => state !== 'COMMENTED');
      const latest = [...new Map(opinions.map((review) => [review.by, review])).values()];
      return connection(
        latest.filter(({ by }) => !args.writersOnly || hub.writers.has(by ?? '')),
        args,
        node,
      );
    },
  };
}

/** It keeps superseded runs and attempts, and has nothing of a run that waits for approval. */
export function rollupOf({ suites, statuses }: Commit, hub: Hub, token: Token): object | null {
  const checkRuns = suites.flatMap((suite): { name: string }[] => {
    const run = hub.actions.runsBySuite.get(suite);
    if (!run) return checksOfApp(suite);
    return ROLLED_UP.test(run.event) ? checksOfRun(run, hub, token) : [];
  });
  const contexts = [
    ...checkRuns.map((node) => ({ scope: 'checks' as const, name: node.name, node })),
    ...statuses.map((status) => ({
      scope: 'statuses' as const,
      name: status.context,
      node: statusContext(status),
    })),
  ];
  if (contexts.length === 0) return null;
  return {
    contexts: (args: Paging) => ({
      checkRunCount: checkRuns.length,
      statusContextCount: statuses.length,
      ...connection(contexts, args, ({ scope, name, node }) => {
        permit(token, scope);
        return { ...node, isRequired: hub.pulls.required.has(name) };
      }),
    }),
  };
}

function checksOfRun(run: Run, { actions, url }: Hub, token: Token) {
  const workflowRun = () => {
    permit(token, 'actions');
    return {
      databaseId: run.id,
      runAttempt: run.attempt,
      event: run.event,
      createdAt: iso(run.createdAt),
      workflow: { databaseId: actions.workflowId(run.workflow), name: run.suite.path },
    };
  };
  return [...run.earlierAttempts, run]
    .flatMap((attempt) => actions.jobsOf(attempt))
    .map((job) => ({
      __typename: 'CheckRun',
      databaseId: job.id,
      name: job.name,
      status: job.status.toUpperCase(),
      conclusion: job.conclusion?.toUpperCase() ?? null,
      completedAt: timeOf(job.completedAt),
      title: null,
      detailsUrl: `${url}/actions/runs/${run.id}/job/${job.id}`,
      checkSuite: { status: run.status.toUpperCase(), workflowRun },
    }));
}

/** A suite that no run made stands for another App's. */
function checksOfApp({ name, conclusion, status, runs, title, url, at }: Suite) {
  return (runs ?? (status ? [] : [{ name, conclusion }])).map((run) => ({
    ...run,
    __typename: 'CheckRun',
    databaseId: at,
    status: run.conclusion ? 'COMPLETED' : 'IN_PROGRESS',
    completedAt: run.conclusion && iso(at),
    title: title ?? null,
    detailsUrl: url ?? null,
    checkSuite: { status: conclusion ? 'COMPLETED' : 'IN_PROGRESS', workflowRun: null },
  }));
}

function statusContext({ context, state, at, description, url }: Status) {
  return {
    __typename: 'StatusContext',
    context,
    state,
    createdAt: iso(at),
    description: description ?? null,
    targetUrl: url ?? null,
  };
}
