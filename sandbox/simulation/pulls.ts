/** What CI and people do to the pull requests that workers have published. */
import { PERSON } from './people.js';
import type { Truth } from './truth.js';
import type { World } from './world.js';

/** The file that every worker changes. */
export const SHARED_FILE = ['src/cart.ts'];

function underReview({ tickets, oracle, hub }: World): Truth[] {
  const truths = tickets
    .filter((number) => hub.tracker.threads.has(number))
    .map((number) => oracle.truth(number));
  return truths.filter(({ pull }) => pull && !pull.closedAt);
}

/** Takes each pull request's CI one step on. A re-run may end otherwise than the first attempt, as a flaky test does. */
export function runCi(world: World): void {
  const { pulls } = world.hub;
  for (const truth of underReview(world)) {
    const { number } = truth.pull!;
    const run = pulls.ciOf(number).at(-1);
    const happens = (what: string, change: () => unknown): void => {
      world.count(what);
      world.act(PERSON, `${what} on #${number}`, change);
    };
    if (!run && !pulls.conflicts(number)) happens('CI starts', () => pulls.startCi(number));
    const latest = pulls.ciOf(number).at(-1);
    if (!latest) continue;
    if (latest.conclusion === 'action_required' && world.dice.chance(0.8))
      happens('CI is approved', () => pulls.approveCi(latest));
    if (latest.status === 'completed' || world.dice.chance(0.2)) continue;
    if (world.dice.chance(0.25)) {
      happens(latest.attempt > 1 ? 'CI is flaky' : 'CI is green', () => pulls.endCi(latest));
    } else {
      truth.pullHadTrouble = true;
      happens('CI is red', () => pulls.endCi(latest, { test: { log: world.texts.errorLine() } }));
    }
  }
}

/** One thing that a person might do to a pull request. */
export function review(world: World): void {
  const { dice, hub } = world;
  const { pulls, tracker, git, clock } = hub;
  const truth = dice.pick(underReview(world)) as Truth | undefined;
  if (!truth) return;
  const { number, head } = truth.pull!;
  const takeOver = (): void => void (truth.handsOffAt ??= clock.now);
  const acts = {
    conflict: () => git.push(git.defaultBranch, { files: SHARED_FILE }),
    pushToPull() {
      pulls.push(number);
      world.work.marked.get(head)!.pushedByPerson = true;
      takeOver();
    },
    approve() {
      pulls.approve(number);
      takeOver();
    },
    closePull() {
      tracker.close(number);
      truth.pullHadTrouble = true;
    },
    merge: () => pulls.conflicts(number) || pulls.merge(number),
  };
  const choice = dice.weighted({ conflict: 4, pushToPull: 2, approve: 2, closePull: 1, merge: 1 });
  world.count(choice);
  world.act(PERSON, `${choice} #${number}`, () => void acts[choice]());
}
