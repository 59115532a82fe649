import { passedOnRerun } from '../policy/decide/pull-table.js';
import type { Fact, RunState } from '../policy/facts.js';
import { moment, short } from './text.js';

const RUN_STATES: Record<RunState, string> = {
  alive: 'has not ended',
  succeeded: 'succeeded',
  failed: 'failed',
  cancelled: 'was cancelled',
  gone: 'cannot be found',
  hidden: 'is hidden from this token',
};

const MERGES = {
  cleanly: 'merges cleanly',
  conflicts: 'conflicts with the base',
  unknown: 'GitHub has yet to say whether it merges',
};

/** What a fact that a decision rested on says, in sentences. */
export function factText(fact: Fact, isMerged: boolean): string[] {
  switch (fact.kind) {
    case 'tipAt':
      return fact.answer.length > 0
        ? [`At ${moment(fact.key)} the base was at ${fact.answer.map(short).join(' or ')}.`]
        : [];
    case 'onBase':
      return [`${short(fact.key)} is ${fact.answer ? '' : 'not '}on the base.`];
    case 'links': {
      const { blockers, linked = [], pulls } = fact.answer;
      const [needs, closers] = [
        [...linked, ...blockers].join(', '),
        pulls.map(({ number }) => `#${number}`).join(', '),
      ];
      return [
        `Its text and links name ${needs ? `the blockers ${needs}` : 'no blocker'}.`,
        closers ? `Pull requests that close it: ${closers}.` : 'No pull request closes it.',
      ];
    }
    case 'item': {
      if (!fact.answer) return [`${fact.key} cannot be found.`];
      const [merge] = fact.answer.merges;
      if (merge && fact.answer.isPull) return [`${fact.key} is merged into ${merge.into}.`];
      const merged = merge ? `, with a merge into ${merge.into}` : '';
      return [`${fact.key} is ${fact.answer.open ? 'open' : 'closed'}${merged}.`];
    }
    case 'canWrite':
      return [`${fact.key} has ${fact.answer ? '' : 'no '}write access.`];
    case 'run':
      return [`Run ${fact.key} ${RUN_STATES[fact.answer]}.`];
    case 'checks':
      return fact.answer
        .filter(({ name }, index) => fact.answer.findIndex((other) => other.name === name) === index)
        .map(({ name, red, sha }) => `The check "${name}" is ${red ? 'red' : 'green'} at ${short(sha)}.`);
    case 'commits':
    case 'log':
      return [];
    case 'branch':
      return [
        `The branch ${fact.key} ${fact.answer ? `is at ${short(fact.answer.sha)}` : 'is not on the remote'}.`,
      ];
    case 'pulls':
      return (fact.answer?.from ?? []).map(
        ({ number, open }) => `#${number}, from ${fact.key}, is ${open ? 'open' : 'closed'}.`,
      );
    case 'review':
      if (!fact.answer) return [`#${fact.key} cannot be read.`];
      return [
        `#${fact.key} is at ${short(fact.answer.head)}${isMerged ? '' : `, and ${MERGES[fact.answer.merges]}`}.`,
        ...fact.answer.checks.map(
          (check) =>
            `Its check "${check.name}" ${passedOnRerun(check) ? 'passed only on its re-run' : `is ${check.state}`}.`,
        ),
      ];
    case 'pushers':
      return fact.answer ? [`${fact.key} has pushes by ${fact.answer.join(', ')}.`] : [];
    case 'endedAt':
      return fact.answer === null ? [] : [`Run ${fact.key} ended at ${moment(fact.answer)}.`];
  }
}
