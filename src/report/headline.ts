import { sumBy } from 'es-toolkit';
import type { Totals } from '../policy/decide/trails.js';
import type { JobReport, RepositoryReport } from './report.js';
import { inSection } from './sections.js';
import { dollars, figure, plural } from './text.js';

/** The one line that opens the summary and closes the log. */
export function headline(report: JobReport): string {
  const count = (pick: (one: RepositoryReport) => unknown[]): number =>
    sumBy(report.repositories, (one) => pick(one).length);
  const [needing, orphans] = [
    count(({ needsYou }) => needsYou),
    count(({ orphansRemoved }) => orphansRemoved),
  ];
  const would = report.dryRun ? 'to be ' : '';
  const counts: [number, string][] = [
    [needing, needing === 1 ? 'needs you' : 'need you'],
    [count(inSection('requeued')), `${would}requeued`],
    [count(inSection('redelivered')), `${would}restarted`],
    [count(inSection('review')), 'in review'],
    [count(inSection('waiting')), 'waiting'],
    [count(inSection('unfinished')), 'left for the next sweep'],
    [orphans, `${orphans === 1 ? 'orphan' : 'orphans'} ${would}removed`],
  ];
  const parts = counts.filter(([count]) => count > 0).map(([count, what]) => `${figure(count)} ${what}`);
  const state = report.error
    ? 'Failed'
    : !report.complete
      ? 'Incomplete'
      : report.dryRun && !report.command
        ? 'Dry run'
        : undefined;
  const nothing = report.complete ? 'no tickets in play' : 'nothing done';
  return `${state ? `${state}: ` : ''}${parts.join(', ') || nothing}`;
}

/** What the sweeps have cost and gained, and in a dry run what they still could cost. */
export function totalsLine({ totals, mostRuns }: Pick<JobReport, 'totals' | 'mostRuns'>): string {
  const cost = mostRuns ? `The tickets now in play could cost at most ${plural(mostRuns, 'more run')}.` : '';
  if (!totals) return cost;
  const { days, runs, merged, rescued, held } = totals;
  const span = days > 1 ? `${days} days` : 'day';
  const deeds = [
    `started ${plural(runs, 'run')}`,
    rescued > 0 && `rescued ${plural(rescued, 'ticket')}`,
    held > 0 && `handed ${plural(held, 'ticket')} to a person`,
  ].filter(Boolean);
  const merges = merged > 0 ? `${plural(merged, 'ticket')} merged, and ` : '';
  const did = deeds.join(', ').replace(/, (?!.*, )/, ' and ');
  return `${cost} In the last ${span}, ${merges}sweeps ${did}. ${costLine(totals)}`.trim();
}

function costLine({ costUsd, costedRuns, allRuns }: Totals): string {
  if (costedRuns === 0) return '';
  return costedRuns === allRuns
    ? `${allRuns === 1 ? 'The one run' : `All ${figure(allRuns)} runs`} cost ${dollars(costUsd)}.`
    : `The cost is known for ${figure(costedRuns)} of ${figure(allRuns)} runs: ${dollars(costUsd)}.`;
}
