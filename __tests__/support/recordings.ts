import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { box, clock } from './scenario.js';

/** Does something at a recorded time. What it creates gets the recorded id, by which a ledger knows it. */
function asRecorded({ tracker }, { at, id = '' }, act) {
  const fresh = tracker.id;
  tracker.id = (prefix) => (id.startsWith(`${prefix}_`) ? id : fresh.call(tracker, prefix));
  clock.advance(at - clock.now);
  act();
  delete tracker.id;
}

function happen({ tracker }, number, { type, by, label, body, author }) {
  const acts = {
    labeled: () => tracker.label(number, label, by),
    unlabeled: () => tracker.unlabel(number, label, by),
    comment: () => tracker.comment(number, body, by),
    deleted: () => tracker.deleteComment(tracker.comment(number, 'Gone', author), by),
    closed: () => tracker.close(number, by),
  };
  acts[type]();
}

function rebuild({ name, labels, pushes, threads }) {
  const hub = name === box.hub.name ? box.hub : box.hub.sibling(name);
  const { git, tracker } = hub;
  for (const label of labels) tracker.createLabel(label);
  for (const push of pushes)
    asRecorded(hub, push, () => git.reset('main', git.commit([git.tip()], {}, push.sha)));
  for (const { number, pull, timeline, ...opened } of threads) {
    asRecorded(hub, opened, () => (pull ? tracker.openPull(pull) : tracker.openIssue(opened)));
    for (const item of timeline) asRecorded(hub, item, () => happen(hub, number, item));
  }
}

/** What a released bundle left behind: its repositories, its ledger, and the report of its last sweep. */
export function recording(name) {
  return JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8'));
}

/** Puts the recorded repositories into the stand-in, and sets its clock to when the recording ended. */
export function restoreRepositories({ repositories, now }) {
  const { stepMs } = clock;
  clock.stepMs = 0;
  repositories.forEach(rebuild);
  clock.stepMs = stepMs;
  clock.advance(now - clock.now);
}

/** Puts the recorded ledger where the program keeps it. */
export function restoreLedger({ ledger }) {
  const folder = join(box.home, '.orion/state');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, ledger.file), ledger.text);
}
