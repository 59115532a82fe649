import type { Incoming } from '../github/api.js';
import { ACTIONS_BOT, type Comment } from '../github/model.js';
import { MAINTAINER } from '../github/tracker.js';
import type { Doer } from './truth.js';
import type { World } from './world.js';

export const PERSON: Doer = { role: 'person', name: 'a person' };

export function openTicket(world: World): void {
  const { tracker } = world.hub;
  world.act(PERSON, 'opens a ticket', () => {
    const blocker = world.dice.chance(world.climate.blockers) ? tracker.openIssue() : undefined;
    const number = tracker.openIssue({ body: blocker ? `Depends on #${blocker}` : '', labels: ['orion'] });
    world.oracle.watch(tracker.issue(number)).blocker = blocker;
    world.tickets.push(number);
  });
}

export function moveBase(world: World, mayForce: boolean): void {
  const { git } = world.hub;
  const earlier = git.activity.filter(({ ref }) => ref === `refs/heads/${git.defaultBranch}`).slice(-4);
  if (mayForce && world.dice.chance(world.climate.rewinds)) {
    world.count('force pushes');
    const { after } = world.dice.pick(earlier);
    world.act(PERSON, `force-pushes ${after.slice(0, 7)}`, () => git.reset(git.defaultBranch, after));
  } else {
    world.act(PERSON, 'pushes', () => git.push());
  }
}

/** Sometimes pushes to a branch in the moment between a sweep's last look at it and its removal. */
export function rescueBranch(world: World, { body }: Incoming): void {
  if (!body.includes('updateRefs')) return;
  const { git } = world.hub;
  for (const [branch, marked] of world.work.marked) {
    if (!body.includes(`"refs/heads/${branch}"`) || !git.tip(branch) || !world.dice.chance(0.3)) continue;
    marked.pushedByPerson = true;
    world.act(PERSON, `pushes to ${branch}`, () => git.push(branch));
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

  const retracted = (): Comment[] => {
    const comments = tracker.comments(number).filter(() => dice.chance(0.7));
    for (const comment of comments) world.texts.retract(comment);
    return comments;
  };

  const acts = {
    queue() {
      tracker.unlabel(number, 'orion');
      tracker.label(number, 'orion');
    },
    requeue() {
      const personal = dice.chance(0.5);
      if (personal) world.count('requeues with a personal token');
      const doer: Doer = {
        role: 'requeue',
        personal,
        name: personal ? "a person's own requeue" : 'a requeue',
      };
      const inputs = { command: 'requeue', ticket: `${number}` };
      world.spawn(world.start(doer, { inputs }, personal ? MAINTAINER : ACTIONS_BOT));
    },
    cancel: () => tracker.unlabel(number, truth.last!),
    pause: () => tracker[truth.has('orion-paused') ? 'unlabel' : 'label'](number, 'orion-paused'),
    unflag: () => tracker.unlabel(number, dice.pick(['orion-needs-you', 'orion-pending'])),
    close: () => (tracker.issue(number).closedAt ? tracker.reopen(number) : tracker.close(number)),
    unblock: () => truth.blocker && tracker.close(truth.blocker),
    forge: () => tracker.comment(number, tracker.comments(number)[0]?.body ?? 'Any news?', 'outsider'),
    deleteComments() {
      for (const { id } of retracted()) tracker.deleteComment(id);
    },
    editComments() {
      for (const { id, body } of retracted()) tracker.editComment(id, `${body}\n\nEdited.`);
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
    requeue: 3,
    cancel: 1,
    pause: 1.5,
    unflag: 1.5,
    close: 1,
    unblock: 2,
    forge: 1,
    deleteComments: world.climate.deleting,
    editComments: world.climate.deleting / 4,
    deleteOrTransfer: 0.3,
    pushToBranch: branchy,
    commentOnDraft: branchy,
  });
  world.count(choice);
  world.act(PERSON, `${choice} #${number} ${branch}`, () => void acts[choice]());
}
