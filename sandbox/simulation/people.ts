import { TICKET_COMMANDS } from '../../src/commands.js';
import type { Doer } from './oracle.js';
import type { World } from './world.js';

const PERSON: Doer = { role: 'person' };

export function openTicket(world: World): void {
  const { tracker } = world.hub;
  world.act(PERSON, 'opens a ticket', () => {
    const blocker = world.dice.chance(0.15) ? tracker.openIssue() : undefined;
    const number = tracker.openIssue({ body: blocker ? `Depends on #${blocker}` : '', labels: ['orion'] });
    world.oracle.truth(number).blocker = blocker;
    world.tickets.push(number);
  });
}

export function moveBase(world: World, mayForce: boolean): void {
  const { git } = world.hub;
  const earlier = git.activity.filter(({ ref }) => ref === `refs/heads/${git.defaultBranch}`).slice(-4);
  if (mayForce && world.dice.chance(0.3)) {
    world.count('force pushes');
    const { after } = world.dice.pick(earlier);
    world.act(PERSON, `force-pushes ${after.slice(0, 7)}`, () => git.reset(git.defaultBranch, after));
  } else {
    world.act(PERSON, 'pushes', () => git.push());
  }
}

/** One thing that a person might do to a ticket or to a worker's branch. */
export function meddle(world: World): void {
  const { dice, oracle, work } = world;
  const { tracker, git } = world.hub;
  const number = dice.pick(world.tickets);
  if (!tracker.threads.has(number)) return;
  const truth = oracle.truth(number);
  const [branch = '', marked] = dice.pick([...work.marked].filter(([name]) => git.tip(name))) ?? [];

  const acts = {
    queue() {
      tracker.unlabel(number, 'orion');
      tracker.label(number, 'orion');
    },
    requeue() {
      const requested = (ending: unknown): void => void (truth.requested &&= ending !== 'refused' || was);
      const was = truth.requested;
      truth.requested = true;
      void world
        .start({ role: 'requeue' }, { command: 'requeue', ticket: `${number}` }, {}, TICKET_COMMANDS.requeue)
        .then(requested);
    },
    cancel: () => tracker.unlabel(number, truth.last!),
    pause: () => tracker[oracle.has(number, 'orion-paused') ? 'unlabel' : 'label'](number, 'orion-paused'),
    unflag: () => tracker.unlabel(number, dice.pick(['orion-needs-you', 'orion-pending'])),
    close: () => (tracker.issue(number).closedAt ? tracker.reopen(number) : tracker.close(number)),
    unblock: () => truth.blocker && tracker.close(truth.blocker),
    forge: () => tracker.comment(number, tracker.comments(number)[0]?.body ?? 'Any news?', 'outsider'),
    deleteComments() {
      truth.forgetful = true;
      for (const { id } of tracker.comments(number)) if (dice.chance(0.7)) tracker.deleteComment(id);
    },
    deleteOrTransfer: () => tracker.remove(number),
    pushToBranch() {
      if (!marked) return;
      git.push(branch);
      marked.pushedByPerson = true;
    },
    commentOnDraft() {
      if (!marked?.pull) return;
      tracker.comment(marked.pull, 'I will finish this.');
      marked.commentedDuring ??= world.running('sweep');
    },
  };
  const branchy = marked ? 4 : 0;
  const choice = dice.weighted({
    queue: 5,
    requeue: 2,
    cancel: 1,
    pause: 1.5,
    unflag: 1.5,
    close: 1,
    unblock: 2,
    forge: 1,
    deleteComments: 4,
    deleteOrTransfer: 0.3,
    pushToBranch: branchy,
    commentOnDraft: branchy,
  });
  world.count(choice);
  truth.changes.push(PERSON);
  world.act(PERSON, `${choice} #${number} ${branch}`, () => void acts[choice]());
}
