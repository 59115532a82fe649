export const id = 264;
export const ids = [264];
export const modules = {

/***/ 1264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CacheStore: () => (/* binding */ CacheStore)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/@actions/cache/lib/cache.js + 340 modules
var cache = __webpack_require__(1691);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./node_modules/atomically/dist/index.js + 16 modules
var dist = __webpack_require__(5847);
// EXTERNAL MODULE: ./src/ledger/format.ts + 1 modules
var format = __webpack_require__(8058);
;// CONCATENATED MODULE: ./src/ledger/store.ts




/** The ledger in a file. A reader sees the old text or the new, never a part. */
class FileStore {
    path;
    constructor(path) {
        this.path = path;
    }
    async load() {
        try {
            if ((await (0,promises_.stat)(this.path)).size > format/* MAX_LEDGER_BYTES */.FX)
                return { problem: `it is over ${format/* MAX_LEDGER_BYTES */.FX / 2 ** 20} MB` };
            return { text: await (0,promises_.readFile)(this.path, 'utf8') };
        }
        catch (error) {
            return error.code === 'ENOENT' ? {} : { problem: (0,errors/* messageOf */.bD)(error) };
        }
    }
    async save(text) {
        try {
            await (0,dist/* writeFile */._h)(this.path, text, { mode: 0o600 });
            return undefined;
        }
        catch (error) {
            return (0,errors/* messageOf */.bD)(error);
        }
    }
}

;// CONCATENATED MODULE: ./src/ledger/cache.ts







/** The client keeps trying a dead service for half a minute. Restore and save each get this long. */
const PATIENCE_MS = 7000;
const SILENT = 'the cache did not answer';
function inTime(work) {
    const deadline = (0,external_node_timers_promises_.setTimeout)(PATIENCE_MS, undefined, { ref: false }).then(() => Promise.reject(new Error(SILENT)));
    return Promise.race([work, deadline]);
}
/** The ledger in the Actions cache. Entries cannot change, so each save has a new key, and the newest wins. */
class CacheStore {
    path;
    file;
    prefix;
    down = false;
    /** @param folder the same on every run, since the path is part of an entry's identity */
    constructor(folder, id) {
        this.path = (0,external_node_path_.join)(folder, `ledger-${id}.json`);
        this.file = new FileStore(this.path);
        this.prefix = `orion-retry-${id}-`;
    }
    async load() {
        if (!(0,cache/* isFeatureAvailable */.w3)())
            return {};
        try {
            await (0,promises_.rm)(this.path, { force: true });
            return (await inTime((0,cache/* restoreCache */.P3)([this.path], this.prefix, [this.prefix])))
                ? await this.file.load()
                : {};
        }
        catch (error) {
            this.down = true;
            return { problem: (0,errors/* messageOf */.bD)(error) };
        }
    }
    async save(text) {
        const problem = await this.file.save(text);
        if (problem)
            return problem;
        if (this.down)
            return SILENT;
        if (!(0,cache/* isFeatureAvailable */.w3)())
            return 'this runner has no cache';
        if (/^(read|none)$/i.test(process.env.ACTIONS_CACHE_MODE ?? ''))
            return 'this run may not write to the cache';
        try {
            return (await inTime((0,cache/* saveCache */.Io)([this.path], this.prefix + (0,external_node_crypto_.randomUUID)()))) < 0
                ? 'the cache refused it'
                : undefined;
        }
        catch (error) {
            return (0,errors/* messageOf */.bD)(error);
        }
    }
}


/***/ })

};
