import type { JobReport, Lists, RepositoryReport } from './report.js';
import { outcomeOf } from './outcome.js';

export const REPORT_VERSION = 1;

type Common = Omit<JobReport, 'only' | 'repositories' | 'skipped'> & { version: typeof REPORT_VERSION };
/** The format of `report-path` and `--json`, for one repository. */
export type Report = Common &
  Omit<RepositoryReport, 'url' | 'base' | 'labels' | 'totals'> &
  Partial<RepositoryReport>;
/** The same for many. Its tickets are `owner/name#12`. */
export type CombinedReport = Common & Lists<string> & Pick<JobReport, 'skipped'> & { repositories: Report[] };

export function jsonOf(job: JobReport): Report | CombinedReport {
  const { only, repositories, skipped, ...rest } = job;
  const common = { version: REPORT_VERSION, ...rest } as const;
  if (only !== undefined) {
    const nothing = outcomeOf({ states: [], decisions: new Map(), acts: [], unread: [] });
    return { repository: only, ...nothing, ...repositories[0], ...common };
  }
  const { version, dryRun, requests } = common;
  const lists = listsOf(job) as Lists<string>;
  return {
    ...common,
    ...lists,
    skipped,
    repositories: repositories.map((one) => ({ version, dryRun, requests, ...one })),
  };
}

/** The job's lists. With many repositories, each name says which it is in. */
export function listsOf({ only, repositories }: JobReport): Lists<number | string> {
  const all = <T>(pick: (report: RepositoryReport) => T[], mark: string): (T | string)[] =>
    repositories.flatMap((report) =>
      pick(report).map((name) => (only === undefined ? `${report.repository}${mark}${String(name)}` : name)),
    );
  return {
    requeued: all(({ requeued }) => requeued, '#'),
    redelivered: all(({ redelivered }) => redelivered, '#'),
    needsYou: all(({ needsYou }) => needsYou, '#'),
    newlyNeedsYou: all(({ newlyNeedsYou }) => newlyNeedsYou, '#'),
    orphansRemoved: all(({ orphansRemoved }) => orphansRemoved, ':'),
    orphansKept: all(({ orphansKept }) => orphansKept, ':'),
  };
}
