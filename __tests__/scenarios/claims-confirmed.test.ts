import { box, jobFor, queued, tracker } from '../support/scenario.js';

beforeEach(() => {
  box.hub.repliesTrail = true;
});

test('a claim that its reply does not yet show is confirmed by one more read', async () => {
  const [number, other] = [queued(), queued()];
  tracker.createLabel('orion-working');

  const { code, requests } = await jobFor(number).step({ command: 'claim' });

  expect([code, tracker.labelsOf(number), tracker.comments(number).length]).toEqual([
    0,
    ['orion-working'],
    1,
  ]);
  box.hub.repliesTrail = false;
  expect((await jobFor(other).step({ command: 'claim' })).requests).toHaveLength(requests.length - 1);
});

test('of two runs whose replies both trail, one gets the ticket', async () => {
  const number = queued();

  const results = await Promise.all(
    [jobFor(number), jobFor(number)].map((job) => job.step({ command: 'claim' })),
  );

  expect(results.map(({ code }) => code).sort()).toEqual([0, 1]);
});

test('a claim that cannot be read back is not taken for granted', async () => {
  const number = queued();
  box.api.intercept = ({ write }) => (!write && tracker.comments(number).length > 0 ? 'outage' : undefined);

  const { code, stdout } = await jobFor(number).step({ command: 'claim' });

  expect([code, tracker.labelsOf(number)]).toEqual([1, ['orion']]);
  expect(stdout).toContain('Could not confirm the claim');
});
