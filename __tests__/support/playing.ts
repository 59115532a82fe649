import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Remote } from '../../sandbox/remote.js';
import { Player } from '../../sandbox/runner/player.js';
import { ACTIONS_BOT, box, restart } from './scenario.js';

/** The running test's real git remote, and the player of workflows on it. */
export let remote, player;

/** Spares each git command the sample hooks, and the housekeeping that it would start a process for. */
const GIT_CONFIG =
  '[init]\ntemplateDir=\n[maintenance]\nauto=false\n[receive]\nautogc=false\n[pack]\nthreads=1\n';

function addRemote() {
  writeFileSync(join(box.home, '.gitconfig'), GIT_CONFIG);
  remote = new Remote(box);
  player = new Player(box, remote);
}

beforeEach(addRemote);

export async function restartWithRemote() {
  await restart();
  addRemote();
}

/** Writes a file that can also be run. */
export function put(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
}

/** A maintainer pushes a commit with these files, less those that are `null`. A new branch starts from the default one. */
export function push(branch, files, message) {
  remote.sync(ACTIONS_BOT);
  return remote.commit(branch, [{ files, message }]);
}

export function fileOn(branch, path) {
  return remote.git(remote.path, 'show', `${branch}:${path}`);
}

/** Plays a workflow that must end in this way, and shows its log if it does not. */
export async function play(conclusion, path, start, options = {}) {
  const played = await player.play(path, start, options);
  if (played.run.conclusion !== conclusion)
    throw new Error(`${path} ended in ${played.run.conclusion}:\n${played.log}`);
  return played;
}
