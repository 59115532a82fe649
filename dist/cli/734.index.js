export const id = 734;
export const ids = [734];
export const modules = {

/***/ 3734:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  withClone: () => (/* binding */ withClone)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/es-toolkit/dist/array/uniq.mjs
var uniq = __webpack_require__(4673);
;// CONCATENATED MODULE: ./node_modules/es-toolkit/dist/array/union.mjs

// src/array/union.ts
/**
* Creates an array of unique values from all given arrays.
*
* This function takes two arrays, merges them into a single array, and returns a new array
* containing only the unique values from the merged array.
*
* @template T - The type of elements in the array.
* @param arr1 - The first array to merge and filter for unique values.
* @param arr2 - The second array to merge and filter for unique values.
* @returns A new array of unique values.
*
* @example
* const array1 = [1, 2, 3];
* const array2 = [3, 4, 5];
* const result = union(array1, array2);
* // result will be [1, 2, 3, 4, 5]
*/
function union(arr1, arr2) {
	return (0,uniq/* uniq */.s)(arr1.concat(arr2));
}


// EXTERNAL MODULE: ./node_modules/es-toolkit/dist/array/intersection.mjs
var intersection = __webpack_require__(7737);
// EXTERNAL MODULE: ./out/src/errors.js
var errors = __webpack_require__(6354);
;// CONCATENATED MODULE: ./node_modules/es-toolkit/dist/array/difference.mjs
// src/array/difference.ts
/**
* Computes the difference between two arrays.
*
* This function takes two arrays and returns a new array containing the elements
* that are present in the first array but not in the second array. It effectively
* filters out any elements from the first array that also appear in the second array.
*
* @template T
* @param firstArr - The array from which to derive the difference. This is the primary array
* from which elements will be compared and filtered.
* @param secondArr - The array containing elements to be excluded from the first array.
* Each element in this array will be checked against the first array, and if a match is found,
* that element will be excluded from the result.
* @returns A new array containing the elements that are present in the first array but not
* in the second array.
*
* @example
* const array1 = [1, 2, 3, 4, 5];
* const array2 = [2, 4];
* const result = difference(array1, array2);
* // result will be [1, 3, 5] since 2 and 4 are in both arrays and are excluded from the result.
*/
function difference(firstArr, secondArr) {
	const secondSet = new Set(secondArr);
	return firstArr.filter((item) => !secondSet.has(item));
}


// EXTERNAL MODULE: ./node_modules/es-toolkit/dist/array/partition.mjs
var partition = __webpack_require__(2180);
;// CONCATENATED MODULE: ./out/src/git/submodules.js




const SUBMODULE = /^160000 (\w+) (\d)\t(.*)/s;
async function withoutOldFolders(commits, git, checkOut) {
  const folders = [...(await pinsIn(git)).keys()].filter((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(git.top, path, ".git")));
  const lacking = await Promise.all(commits.map((commit) => pinsNotIn(commit, folders, git)));
  const paths = (0,uniq/* uniq */.s)(lacking.flat());
  if (paths.length === 0) return checkOut();
  const aside = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(await git.inClone("rev-parse", "--absolute-git-dir"), "orion-removed-"));
  for (const path of paths) move(path, git.top, aside);
  try {
    return await checkOut();
  } finally {
    const pins = await pinsIn(git);
    for (const path of paths) if (pins.has(path)) move(path, aside, git.top);
  }
}
function move(path, from, to) {
  (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(to, path)), { recursive: true });
  (0,external_node_fs_.renameSync)((0,external_node_path_.join)(from, path), (0,external_node_path_.join)(to, path));
}
async function leftBehind(git) {
  const pins = [...await pinsIn(git)].flatMap(([path, pinned]) => pinned ? { path, pinned } : []);
  if (pins.length === 0) return [];
  await stageFolders(
    pins.map(({ path }) => path),
    git
  );
  const folders = await pinsIn(git);
  const behind = pins.map((pin) => ({ ...pin, folder: folders.get(pin.path) })).filter(({ pinned, folder }) => pinned !== folder);
  await keepPins(behind, git);
  return behind;
}
async function keepPins(behind, git) {
  if (behind.length === 0) return;
  const staged = await pinsIn(git);
  for (const { path, pinned, folder } of behind)
    if (staged.get(path) === folder)
      await git.run("update-index", "--add", "--cacheinfo", `160000,${pinned},${path}`);
}
async function stageFolders(paths, git) {
  if (paths.length > 0) await git.run("update-index", "--remove", "--", ...paths);
}
async function pinsIn(git) {
  const pins = /* @__PURE__ */ new Map();
  for (const entry of await git.list("ls-files", "--stage")) {
    const [, commit, stage, path] = SUBMODULE.exec(entry) ?? [];
    if (path) pins.set(path, stage === "0" ? commit : void 0);
  }
  return pins;
}
async function pinsNotIn(commit, pinned, git) {
  if (pinned.length === 0) return [];
  const added = await git.list("diff-index", "--cached", "--name-only", "--diff-filter=AT", commit, "--");
  return (0,intersection/* intersection */.E)(added, pinned);
}

;// CONCATENATED MODULE: ./out/src/git/inner-clones.js





async function unpinUndeclared(base, git) {
  const pinned = [...(await pinsIn(git)).keys()];
  if (pinned.length === 0) return;
  await git.run("update-index", "--add", "--remove", "--ignore-skip-worktree-entries", "--", ".gitmodules");
  const mustBeDeclared = [...await pinsNotIn(base, pinned, git), ...await declaredIn(base, git)];
  const undeclared = difference(pinned, await declaredIn(":0", git));
  const strays = (0,intersection/* intersection */.E)(undeclared, mustBeDeclared);
  if (strays.length > 0) await git.run("update-index", "--force-remove", "--", ...strays);
}
async function declaredIn(revision, git) {
  const text = await git.run("cat-file", "blob", `${revision}:.gitmodules`).catch(() => "");
  return [...text.matchAll(/^\s*path\s*=\s*"?(.+?)"?\s*$/gim)].map(([, path]) => path);
}
async function flattenAllButWorktrees(git) {
  const untracked = await git.list("ls-files", "--others", "--exclude-standard");
  const clones = untracked.filter((path) => path.endsWith("/"));
  const [worktrees, [folder]] = (0,partition/* partition */.j)(clones, (path) => isWorktree((0,external_node_path_.join)(git.top, path)));
  if (!folder) return worktrees;
  const entry = `100644,${await git.run("rev-parse", "HEAD")},${folder}.orion`;
  await git.run("update-index", "--add", "--cacheinfo", entry);
  return flattenAllButWorktrees(git);
}
function isWorktree(folder) {
  const link = (0,external_node_path_.join)(folder, ".git");
  return (0,external_node_fs_.lstatSync)(link).isFile() && /\/worktrees\/[^/]+$/.test((0,external_node_fs_.readFileSync)(link, "utf8"));
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./node_modules/es-toolkit/dist/object/omitBy.mjs
// src/object/omitBy.ts
/**
* Creates a new object composed of the properties that do not satisfy the predicate function.
*
* This function takes an object and a predicate function, and returns a new object that
* includes only the properties for which the predicate function returns false.
*
* @template T - The type of object.
* @param obj - The object to omit properties from.
* @param shouldOmit - A predicate function that determines
* whether a property should be omitted. It takes the property's key and value as arguments and returns `true`
* if the property should be omitted, and `false` otherwise. Numeric keys are passed as strings.
* @returns A new object with the properties that do not satisfy the predicate function.
*
* @example
* const obj = { a: 1, b: 'omit', c: 3 };
* const shouldOmit = (value) => typeof value === 'string';
* const result = omitBy(obj, shouldOmit);
* // result will be { a: 1, c: 3 }
*/
function omitBy(obj, shouldOmit) {
	const result = {};
	const keys = Object.keys(obj);
	for (let i = 0; i < keys.length; i++) {
		const key = keys[i];
		const objectKey = key;
		const value = obj[objectKey];
		if (!shouldOmit(value, key)) result[objectKey] = value;
	}
	return result;
}


;// CONCATENATED MODULE: ./out/src/git/isolated.js







const MERGE = "ORION_MERGE";
const STATE = ["shallow", "index", "MERGE_HEAD", "MERGE_MSG", MERGE];
const HARMLESS = /^(user\.(name|email)|filter\..+\.required|remote\.origin\.(promisor|partialclonefilter)|core\.(filemode|symlinks|ignorecase|precomposeunicode|autocrlf|eol|excludesfile|sparsecheckout(cone)?))$/;
const NO_PROGRAMS = { "core.hooksPath": "/dev/null", "core.fsmonitor": "false" };
class IsolatedGit {
  constructor({ cwd, env }, token) {
    this.token = token;
    this.top = (0,external_node_path_.resolve)(cwd);
    this.directory = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), "orion-git-"));
    this.env = { ...omitBy(env, (value) => !!value?.includes(token)), LC_ALL: "C", GIT_TERMINAL_PROMPT: "0" };
  }
  token;
  top;
  directory;
  env;
  own = {};
  /** Where the clone keeps each of its files. */
  paths = /* @__PURE__ */ new Map();
  missingIdentity = [];
  async open({ url, self }) {
    const names = [...STATE, "info", "objects"];
    const [head, ...paths] = await this.inClone(
      "rev-parse",
      "HEAD",
      ...names.flatMap((name) => ["--git-path", name])
    ).then(
      (lines) => lines.split("\n"),
      (error) => {
        throw new errors/* SetupError */.w3(
          `${this.top} is not the top of a clone. Put actions/checkout before this step. ${(0,errors/* messageOf */.bD)(error)}`
        );
      }
    );
    this.paths = new Map(names.map((name, index) => [name, (0,external_node_path_.resolve)(this.top, paths[index])]));
    const taken = settingsIn(await this.inClone("config", "--list", "--null"));
    const identity = { "user.name": self.login, "user.email": self.email };
    this.missingIdentity = Object.entries(identity).filter(([key]) => !taken[key]);
    const login = Buffer.from(`x-access-token:${this.token}`).toString("base64");
    this.own = {
      GIT_DIR: this.directory,
      GIT_WORK_TREE: this.top,
      GIT_OBJECT_DIRECTORY: this.paths.get("objects"),
      ...asVariables({
        ...taken,
        ...Object.fromEntries(this.missingIdentity),
        ...NO_PROGRAMS,
        // The clone's refs are not here, so housekeeping would take its objects for garbage.
        "gc.auto": "0",
        "maintenance.auto": "false",
        "credential.helper": "",
        "remote.origin.url": `${url}.git`,
        [`http.${url}.git.extraHeader`]: `Authorization: Basic ${login}`
      })
    };
    await this.run("init", "--template=");
    await this.run("update-ref", "HEAD", head);
    for (const name of [...STATE, "info"]) copy(this.paths.get(name), (0,external_node_path_.join)(this.directory, name));
  }
  run(...args) {
    return this.execute(args, this.own);
  }
  async list(command, ...args) {
    return (await this.run(command, "-z", ...args)).split("\0").filter(Boolean);
  }
  /** For reading and moving the clone's refs, which touches neither its files nor the network. */
  inClone(...args) {
    return this.execute(args, { GIT_DIR: (0,external_node_path_.join)(this.top, ".git"), ...asVariables(NO_PROGRAMS) });
  }
  /** Gives the clone the index and any unfinished merge from here, and an identity for the agent's commits. */
  async handBack() {
    for (const name of STATE) {
      const path = this.paths.get(name);
      if (copy((0,external_node_path_.join)(this.directory, name), `${path}.new`)) (0,external_node_fs_.renameSync)(`${path}.new`, path);
      else (0,external_node_fs_.rmSync)(path, { force: true });
    }
    for (const setting of this.missingIdentity) await this.inClone("config", ...setting);
  }
  close() {
    (0,external_node_fs_.rmSync)(this.directory, { recursive: true, force: true });
  }
  execute(args, variables) {
    const options = { cwd: this.top, env: { ...this.env, ...variables }, maxBuffer: Infinity };
    return new Promise(
      (resolve2, reject) => (0,external_node_child_process_.execFile)("git", args, options, (error, stdout, stderr) => {
        if (!error) return resolve2(stdout.replace(/\n$/, ""));
        const words = (stderr || stdout || error.message).replace(/^(hint:|To ).*/gm, "").trim();
        reject(new Error(`git ${args[0]} failed: ${words}`));
      })
    );
  }
}
function settingsIn(list) {
  const settings = list.split("\0").map((setting) => setting.split("\n"));
  return Object.fromEntries(
    settings.filter(([key]) => HARMLESS.test(key)).map(([key, value = "true"]) => [key, value])
  );
}
function asVariables(settings) {
  const variables = { GIT_CONFIG_COUNT: String(Object.keys(settings).length) };
  for (const [index, [key, value]] of Object.entries(settings).entries()) {
    variables[`GIT_CONFIG_KEY_${index}`] = key;
    variables[`GIT_CONFIG_VALUE_${index}`] = value;
  }
  return variables;
}
function copy(from, to) {
  if (!(0,external_node_fs_.existsSync)(from)) return false;
  (0,external_node_fs_.cpSync)(from, to, { recursive: true, dereference: true, preserveTimestamps: true });
  return true;
}

;// CONCATENATED MODULE: ./out/src/git/clone.js








const DEPTHS = [16, 128, 1024, 8192, 2 ** 31 - 1];
const MARKER = "^(<{7,}|>{7,}) ";
async function withClone(machine, token, origin, use) {
  const git = new IsolatedGit(machine, token);
  try {
    await git.open(origin);
    return await use(new GitClone(git, origin.base?.name ?? "HEAD"));
  } finally {
    git.close();
  }
}
class GitClone {
  constructor(git, baseBranch) {
    this.git = git;
    this.baseBranch = baseBranch;
  }
  git;
  baseBranch;
  async uncommitted() {
    const lines = await this.git.list(
      "status",
      "--untracked-files=normal",
      "--no-renames",
      "--ignore-submodules"
    );
    return lines.map((line) => line.slice("?? ".length));
  }
  async remoteTips(pattern) {
    const lines = await this.git.run("ls-remote", "--heads", "origin", `refs/heads/${pattern}`);
    return new Map([...lines.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)].map(([, sha, name]) => [name, sha]));
  }
  async checkout(branch, tip, base) {
    const { git } = this;
    await this.fetch(tip, base);
    const conflicts = await withoutOldFolders(tip ? [tip, base] : [base], git, async () => {
      await git.run("checkout", "--quiet", "--no-recurse-submodules", "--detach", tip ?? base);
      return tip ? this.merge(base, branch) : [];
    });
    const times = Object.fromEntries(conflicts.map((path) => [path, this.writtenAt(path)]));
    const merge = { branch, times, behind: await leftBehind(git) };
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(git.directory, MERGE), JSON.stringify(merge));
    await git.handBack();
    await git.inClone("update-ref", tracking(this.baseBranch), base);
    await git.inClone("update-ref", ...tip ? [tracking(branch), tip] : ["-d", tracking(branch)]);
    await git.inClone("update-ref", `refs/heads/${branch}`, await git.run("rev-parse", "HEAD"));
    await git.inClone("symbolic-ref", "HEAD", `refs/heads/${branch}`);
    return conflicts;
  }
  async fetch(tip, base) {
    const { git } = this;
    const fetch = (...args) => git.run("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "origin", base, ...args);
    if (!tip && await git.run("rev-parse", "HEAD") === base) return;
    if (!this.read("shallow")) return void await fetch(...tip ? [tip] : []);
    if (!tip) return void await fetch("--depth=1");
    for (const depth of DEPTHS) {
      await fetch(tip, `--depth=${depth}`);
      if (await this.reachesFork(tip, base)) return;
    }
  }
  /** A common commit is not enough: a history that is cut off after it may hide a later one, and give false conflicts. */
  async reachesFork(tip, base) {
    const { git } = this;
    const fork = await git.run("merge-base", base, tip).catch(() => void 0);
    if (!fork) return false;
    const [time] = (await git.run("rev-list", "--timestamp", "--max-count=1", fork)).split(" ");
    return !await git.run("rev-list", `--max-age=${time}`, "--max-parents=0", `${base}...${tip}`);
  }
  async merge(base, branch) {
    const { git, baseBranch } = this;
    await git.run("update-ref", tracking(baseBranch), base);
    try {
      await git.run(
        "merge",
        "--ff",
        "--no-stat",
        `--message=Merge ${baseBranch} into ${branch}`,
        `origin/${baseBranch}`
      );
      return [];
    } catch (error) {
      const unmerged = await this.unmerged();
      if (unmerged.length === 0) throw error;
      return unmerged;
    }
  }
  async commit(branch, message) {
    const { git } = this;
    const noted = JSON.parse(this.read(MERGE) || "null");
    const merge = noted?.branch === branch ? noted : void 0;
    const unmerged = await this.unmerged();
    const tree = await this.addAll(merge);
    const sha = await this.commitOf(tree, message);
    const [fork, startedFrom] = [await this.forkOf(sha), await this.lastSeen(branch)];
    await this.refuseNewLfsFile(sha, fork, startedFrom ?? fork);
    const conflicts = await this.unresolved(unmerged, fork, sha, merge);
    if (conflicts.length === 0) {
      await git.inClone("update-ref", "HEAD", sha);
      for (const name of ["MERGE_HEAD", "MERGE_MSG"]) (0,external_node_fs_.rmSync)((0,external_node_path_.join)(git.directory, name), { force: true });
      await git.handBack();
    }
    return {
      sha,
      conflicts,
      author: await git.run("log", "--max-count=1", "--no-show-signature", "--format=%ae", sha, "--"),
      isEmpty: tree === await git.run("rev-parse", `${fork}^{tree}`),
      startedFrom
    };
  }
  async snapshot(message) {
    const tree = await this.addAll();
    const known = await this.git.inClone("for-each-ref", "--format=%(tree)", tracking(""));
    return known.includes(tree) ? void 0 : this.commitOf(tree, message);
  }
  async addAll(merge) {
    const { git } = this;
    await unpinUndeclared(await this.lastSeen(this.baseBranch) ?? "HEAD", git);
    const worktrees = await flattenAllButWorktrees(git);
    const submodules = [...(await pinsIn(git)).keys()];
    const excluded = [...submodules, ...worktrees].map((path) => `:(exclude,literal)${path}`);
    await git.run("add", "--all", "--", ".", ...excluded);
    await stageFolders(submodules, git);
    await keepPins(merge?.behind ?? [], git);
    return git.run("write-tree");
  }
  async commitOf(tree, message) {
    const { git } = this;
    const [head, headTree] = (await git.run("rev-parse", "HEAD", "HEAD^{tree}")).split("\n");
    const parents = [head, ...this.read("MERGE_HEAD").split("\n").filter(Boolean)];
    if (tree === headTree && parents.length === 1) return head;
    return git.run("commit-tree", ...parents.flatMap((parent) => ["-p", parent]), "-m", message, tree);
  }
  /** Git LFS uploads from a hook, and none runs here. */
  async refuseNewLfsFile(sha, ...pushed) {
    const entries = await this.git.list("ls-files", "--stage", ":(attr:filter=lfs)");
    const objects = entries.length > 0 ? await this.git.run("rev-list", "--objects", sha, "--not", ...pushed) : "";
    const path = entries.find((entry) => objects.includes(entry.split(" ")[1]))?.split("	")[1];
    if (path)
      throw new Error(`Cannot upload to Git LFS, so files such as ${path} are neither published nor kept.`);
  }
  async forkOf(sha) {
    const name = this.baseBranch;
    const tip = await this.lastSeen(name);
    const fork = tip && await this.git.run("merge-base", tip, sha).catch(() => void 0);
    if (!fork)
      throw new errors/* SetupError */.w3(`The clone's work does not start from ${name}. Give claim checkout: true.`);
    return fork;
  }
  /** A binary or deleted file has no markers. Its conflict stands until someone writes or stages it. */
  async unresolved(unmerged, fork, sha, merge) {
    const written = new Map(Object.entries(merge?.times ?? {}));
    const untouched = unmerged.filter(
      (path) => written.has(path) && written.get(path) === this.writtenAt(path)
    );
    const suspects = [...unmerged, ...written.keys()];
    if (suspects.length === 0) return [];
    const marked = await this.git.list("diff-tree", "-r", "--name-only", `-G${MARKER}`, fork, sha);
    return union(untouched, (0,intersection/* intersection */.E)(marked, suspects));
  }
  async push(sha, ref) {
    await this.git.run("push", "--quiet", "--no-recurse-submodules", "origin", `${sha}:${ref}`);
    if (ref.startsWith("refs/heads/"))
      await this.git.inClone("update-ref", tracking(ref.slice("refs/heads/".length)), sha);
  }
  async unmerged() {
    const entries = await this.git.list("ls-files", "--unmerged");
    return (0,uniq/* uniq */.s)(entries.map((entry) => entry.slice(entry.indexOf("	") + 1)));
  }
  lastSeen(branch) {
    return this.git.inClone("rev-parse", "--verify", tracking(branch)).catch(() => void 0);
  }
  read(name) {
    const path = (0,external_node_path_.join)(this.git.directory, name);
    return (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.readFileSync)(path, "utf8") : "";
  }
  writtenAt(path) {
    return (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(this.git.top, path), { throwIfNoEntry: false })?.mtimeMs;
  }
}
function tracking(branch) {
  return `refs/remotes/origin/${branch}`;
}


/***/ })

};
