import { CACHES } from '../support/gates.js';
import { git, queued, reported, tracker } from '../support/scenario.js';
import { reportOn } from '../support/stories.js';

test.each(CACHES)(
  "a run's cost shows on its attempt and in the totals, with the cache $cache",
  async ({ sweep }) => {
    const number = await reported(queued(), { 'cost-usd': '0.42' });
    tracker.close(await reported(queued(), { outcome: 'done', 'cost-usd': '$1.10' }));
    git.push();
    expect((await sweep()).summary).toContain('All 2 runs cost $1.52.');
    await reported(number);

    const result = await sweep();

    expect(result.report.totals).toMatchObject({ costUsd: 1.52, costedRuns: 2, allRuns: 3 });
    expect(reportOn(result, number).costsUsd).toEqual([0.42, null]);
    expect(result.summary).toMatch(/ \$0\.42 \|[^]*The cost is known for 2 of 3 runs: \$1\.52\./);
    expect((await sweep({ command: 'status', ticket: number })).summary).toContain(', for $0.42');
    expect(tracker.comments(number)[0].body).toContain('($0.42)');
  },
);
