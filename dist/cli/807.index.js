export const id = 807;
export const ids = [807];
export const modules = {

/***/ 9074:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ get)
});

;// CONCATENATED MODULE: ./node_modules/es-toolkit/dist/_internal/isUnsafeProperty.mjs
// src/_internal/isUnsafeProperty.ts
/**
* Checks if a property key is unsafe to access or copy directly.
*
* This function is used in functions like `get` and `merge` to prevent
* prototype pollution attacks by identifying `__proto__`, which modifies the object's
* prototype chain. `constructor` and `prototype` stay accessible here because lodash
* keeps reads of them unrestricted; write paths use `isUnsafeToWriteProperty` instead,
* which also blocks those keys.
*
* @param key - The property key to check
* @returns `true` if the property is unsafe to access directly, `false` otherwise
* @internal
*/
function isUnsafeProperty(key) {
	return key === "__proto__";
}


;// CONCATENATED MODULE: ./node_modules/es-toolkit/dist/compat/_internal/hasOwn.mjs
// src/compat/_internal/hasOwn.ts
const hasOwn_hasOwnProperty = Object.prototype.hasOwnProperty;
/**
* Checks if `key` is an own property of `object`, like `Object.hasOwn`, which is not available on ES2015 engines.
*
* @param object - The object to inspect.
* @param key - The key to check.
* @returns `true` if `key` is an own property of `object`, otherwise `false`.
*/
function hasOwn(object, key) {
	return hasOwn_hasOwnProperty.call(object, key);
}


;// CONCATENATED MODULE: ./node_modules/es-toolkit/dist/compat/_internal/isDeepKey.mjs
// src/compat/_internal/isDeepKey.ts
/** Matches any deep property path. Examples: `a.b`, `a[0]`, `a["b"]` */
const regexIsDeepProp = /\.|(\[(?:[^[\]]*|(["'])(?:(?!\2)[^\\]|\\.)*?\2)\])/;
/**
* Checks if a given key is a deep key.
*
* A deep key is a string that contains a dot (.) or square brackets with a property accessor.
*
* @param {PropertyKey} key - The key to check.
* @returns {boolean} - Returns true if the key is a deep key, otherwise false.
*
* Examples:
*
* isDeepKey('a.b') // true
* isDeepKey('a[b]') // true
* isDeepKey('a') // false
* isDeepKey(123) // false
* isDeepKey('a.b.c') // true
* isDeepKey('a[b][c]') // true
* isDeepKey('a.') // false
* isDeepKey('.a') // false
* isDeepKey('a[b') // false
* isDeepKey('a]b]') // false
* isDeepKey('a][b') // false
* isDeepKey('') // false
* isDeepKey('a[0]') // true
*
*/
function isDeepKey(key) {
	switch (typeof key) {
		case "number":
		case "symbol": return false;
		case "string":
			if (key === "" || key.startsWith(".") || key.endsWith(".")) return false;
			return regexIsDeepProp.test(key);
		default: return false;
	}
}


;// CONCATENATED MODULE: ./node_modules/es-toolkit/dist/compat/_internal/toKey.mjs
// src/compat/_internal/toKey.ts
/**
* Converts `value` to a string key if it's not a string or symbol.
*
* @private
* @param {unknown} value The value to inspect.
* @returns {string|symbol} Returns the key.
*/
function toKey(value) {
	var _value$valueOf;
	if (typeof value === "string" || typeof value === "symbol") return value;
	if (Object.is(value === null || value === void 0 || (_value$valueOf = value.valueOf) === null || _value$valueOf === void 0 ? void 0 : _value$valueOf.call(value), -0)) return "-0";
	return String(value);
}


;// CONCATENATED MODULE: ./node_modules/es-toolkit/dist/compat/predicate/isSymbol.mjs
// src/compat/predicate/isSymbol.ts
/**
* Check whether a value is a symbol.
*
* This function can also serve as a type predicate in TypeScript, narrowing the type of the argument to `symbol`.
*
* @param value The value to check.
* @returns Returns `true` if `value` is a symbol, else `false`.
* @example
* isSymbol(Symbol.iterator);
* // => true
*
* isSymbol('abc');
* // => false
*/
function isSymbol(value) {
	return typeof value === "symbol" || value instanceof Symbol;
}


;// CONCATENATED MODULE: ./node_modules/es-toolkit/dist/compat/_internal/baseToString.mjs

// src/compat/_internal/baseToString.ts
/**
* Converts `value` to a string like Lodash's `baseToString`.
*
* Unlike `toString`, `null` and `undefined` are not special-cased, so `null` becomes `'null'`.
*
* @param value - The value to convert.
* @returns The converted string.
*/
function baseToString(value) {
	if (typeof value === "string") return value;
	if (Array.isArray(value)) {
		let result = "";
		for (let i = 0; i < value.length; i++) {
			if (i > 0) result += ",";
			result += baseToString(value[i]);
		}
		return result;
	}
	if (isSymbol(value)) return value.toString();
	const result = value + "";
	if (result === "0" && Object.is(Number(value), -0)) return "-0";
	return result;
}


;// CONCATENATED MODULE: ./node_modules/es-toolkit/dist/compat/util/toString.mjs

// src/compat/util/toString.ts
/**
* Converts `value` to a string.
*
* An empty string is returned for `null` and `undefined` values.
* The sign of `-0` is preserved.
*
* @param value - The value to convert.
* @returns Returns the converted string.
*
* @example
* toString(null) // returns ''
* toString(undefined) // returns ''
* toString(-0) // returns '-0'
* toString([1, 2, -0]) // returns '1,2,-0'
* toString([Symbol('a'), Symbol('b')]) // returns 'Symbol(a),Symbol(b)'
*/
function toString_toString(value) {
	if (value == null) return "";
	return baseToString(value);
}


;// CONCATENATED MODULE: ./node_modules/es-toolkit/dist/compat/util/toPath.mjs


// src/compat/util/toPath.ts
/**
* Converts a deep key string into an array of path segments.
*
* This function takes a string representing a deep key (e.g., 'a.b.c' or 'a[b][c]') and breaks it down into an array of strings, each representing a segment of the path.
*
* @param deepKey - The deep key string to convert.
* @returns An array of strings, each representing a segment of the path.
*
* Examples:
*
* toPath('a.b.c') // Returns ['a', 'b', 'c']
* toPath('a[b][c]') // Returns ['a', 'b', 'c']
* toPath('.a.b.c') // Returns ['', 'a', 'b', 'c']
* toPath('a["b.c"].d') // Returns ['a', 'b.c', 'd']
* toPath('') // Returns []
* toPath('.a[b].c.d[e]["f.g"].h') // Returns ['', 'a', 'b', 'c', 'd', 'e', 'f.g', 'h']
*/
function toPath(deepKey) {
	if (Array.isArray(deepKey)) return deepKey.map(toKey);
	if (typeof deepKey === "symbol") return [deepKey];
	deepKey = toString_toString(deepKey);
	const result = [];
	const length = deepKey.length;
	if (length === 0) return result;
	let index = 0;
	let key = "";
	let quoteChar = "";
	let bracket = false;
	let bracketHadQuote = false;
	const bracketNumberRegex = /^-?\d+(?:\.\d+)?$/;
	if (deepKey.charCodeAt(0) === 46) result.push("");
	while (index < length) {
		const char = deepKey[index];
		if (quoteChar) {
			if (char === "\\" && index + 1 < length) {
				index++;
				key += deepKey[index];
			} else if (char === quoteChar) quoteChar = "";
			else key += char;
		} else if (bracket) {
			if (char === "\"" || char === "'") {
				quoteChar = char;
				bracketHadQuote = true;
			} else if (char === "]") {
				bracket = false;
				if (!bracketHadQuote && key.includes(".") && !bracketNumberRegex.test(key)) {
					const segments = key.split(".");
					for (let i = 0; i < segments.length; i++) if (segments[i] !== "") result.push(segments[i]);
				} else result.push(key);
				key = "";
			} else key += char;
		} else if (char === "[") {
			bracket = true;
			bracketHadQuote = false;
			if (key) {
				result.push(key);
				key = "";
			}
		} else if (char === ".") {
			if (key) {
				result.push(key);
				key = "";
			}
			const next = deepKey[index + 1];
			if (next === void 0 || next === ".") result.push("");
		} else key += char;
		index++;
	}
	if (key) result.push(key);
	return result;
}


;// CONCATENATED MODULE: ./node_modules/es-toolkit/dist/compat/object/get.mjs





// src/compat/object/get.ts
/**
* Retrieves the value at a given path from an object. If the resolved value is undefined, the defaultValue is returned instead.
*
* @param object - The object to query.
* @param path - The path of the property to get.
* @param [defaultValue] - The value returned if the resolved value is undefined.
* @returns Returns the resolved value.
*
* @example
* const object = { a: { b: { c: 1 } } };
* get(object, 'a.b.c');
* // => 1
*
* get(object, ['a', 'b', 'c']);
* // => 1
*
* get(object, 'a.b.d', 'default');
* // => 'default'
*/
function get(object, path, defaultValue) {
	if (object == null) return defaultValue;
	switch (typeof path) {
		case "string": {
			if (isUnsafeProperty(path)) return defaultValue;
			const result = object[path];
			if (result === void 0) {
				if (isDeepKey(path) && !hasOwn(object, path)) return get(object, toPath(path), defaultValue);
				else return defaultValue;
			}
			return result;
		}
		case "number":
		case "symbol": {
			if (typeof path === "number") path = toKey(path);
			const result = object[path];
			if (result === void 0) return defaultValue;
			return result;
		}
		default: {
			if (Array.isArray(path)) return getWithPath(object, path, defaultValue);
			if (Object.is(path === null || path === void 0 ? void 0 : path.valueOf(), -0)) path = "-0";
			else path = String(path);
			if (isUnsafeProperty(path)) return defaultValue;
			const result = object[path];
			if (result === void 0) return defaultValue;
			return result;
		}
	}
}
function getWithPath(object, path, defaultValue) {
	if (path.length === 0) return defaultValue;
	let current = object;
	for (let index = 0; index < path.length; index++) {
		if (current == null) return defaultValue;
		if (isUnsafeProperty(path[index])) return defaultValue;
		current = current[path[index]];
	}
	if (current === void 0) return defaultValue;
	return current;
}



/***/ }),

/***/ 6697:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ isString)
/* harmony export */ });
// src/predicate/isString.ts
/**
* Checks if a given value is string.
*
* This function can also serve as a type predicate in TypeScript, narrowing the type of the argument to `string`.
*
* @param value The value to check if it is string.
* @returns Returns `true` if `value` is a string, else `false`.
*
* @example
* const value1 = 'abc';
* const value2 = 123;
* const value3 = true;
*
* console.log(isString(value1)); // true
* console.log(isString(value2)); // false
* console.log(isString(value3)); // false
*/
function isString(value) {
	return typeof value === "string";
}



/***/ }),

/***/ 3405:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ AGENTS)
/* harmony export */ });
/* harmony import */ var _any_of_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1107);


const AGENTS = [
  {
    name: "claude",
    asks: "model",
    lastWords: (0,_any_of_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(
      /^(?:Error: )?(?:API Error\b|Failed to authenticate[.:] |Reached max|Exceeded USD|Claude (?:AI )?usage limit)/,
      /^(?:Error: )?(?:You(?:['’][rv]e|r)|Not|Invalid|OAuth|Login|\S+(?: \w+)? limit)\b[^·∙]{0,90} [·∙] /,
      /^(?:You['’]ve hit your|Credit balance is|Prompt is too|Request timed out\. If|There['’]s an issue with the sel)/,
      /^(?:Invalid API key$|This organization has been|Repeated 529|\w+ is experiencing high load)/
    ),
    isFailure: ({ type, is_error, subtype }) => type === "result" && (is_error === true || /^error/.test(String(subtype))),
    // claude-code-action words every error of the agent alike.
    aftermath: /^(?:Message|Request) ID: |^Set session_id|^Log saved to|is_error:true|^--json-schema was/
  },
  {
    name: "claude",
    asks: "model",
    lastWords: /^(?:(?:Action|Prepare step) failed with error|Failed to setup GitHub token): |^--json-schema was provided/
  },
  {
    name: "codex",
    asks: "model",
    lastWords: /^ERROR: /,
    isFailure: ({ type }) => type === "turn.failed",
    aftermath: /^[\d,]+$/,
    never: /^(?:\[\S+\] )?(?:codex$|thinking$|exec\b)/,
    signature: /^OpenAI Codex v|^(?:\[\S+\] )?tokens used|^ERROR: (?:Reconnecting|You['’]ve hit)|\bcodex (?:exec|exited)/
  },
  {
    name: "codex",
    asks: "model",
    lastWords: /^Error: (?:Actor '.+' is not permitted to run|Failed to read server info)|^Not inside a trusted dir/
  },
  {
    name: "gemini",
    asks: "model",
    lastWords: (0,_any_of_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(
      /^An unexpected critical error occurred:(?! ?\[object|$)|^Error when talking to Gemini API|^(?:✕ )?\[API Error: /,
      /^TerminalQuotaError: |^When using .*, you must specify|^Please set an Auth method|^Gemini CLI is not running in/
    ),
    isFailure: ({ type = "result", error }) => type === "result" && /"type":"\w*Error"/.test(JSON.stringify(error)),
    details: /^Error when talking to Gemini API/,
    aftermath: /^::: (?:Start|End) Gemini CLI STDERR|^An unexpected critical|^[*•] |^Gemini CLI execution failed/
  },
  {
    name: "opencode",
    asks: "any-model",
    lastWords: /^Error: /,
    isFailure: ({ type, sessionID }) => type === "error" && sessionID !== void 0,
    signature: /^> \w+ · \S+$/,
    never: /^\s+at /
  },
  {
    name: "copilot",
    asks: "any-model",
    lastWords: /^(?:[✗✘] )?(?:Failed to (?:get response|load models)|Execution failed:|Error: No authentication|[45]\d\d |.*\b(?:model provider|provider at)\b)/,
    isFailure: ({ type }) => type === "session.error",
    signature: /\bcopilot (?:-p|--)|^Copilot can be authenticated|^Total usage est:/,
    aftermath: /^\w+(?: \w+)? {2,}\S|^Copilot can be authenticated/
  },
  {
    name: "litellm",
    asks: "any-model",
    lastWords: /^(?:[\w.]+: |.{0,40}\bERROR\b.{0,200}?[:-] )?litellm\.[\w.]*(?:Error|Timeout): /,
    aftermath: /^Give Feedback|^LiteLLM\.Info|^The API provider|^Provider List/
  },
  {
    name: "github",
    asks: "github",
    lastWords: (0,_any_of_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(
      /^gh: |^error connecting to \S*github|^ ?! \[remote rejected\] |^(?:Unhandled error: )?HttpError: /,
      /^(?:[a-z][\w #/-]*: )*(?:GraphQL: |HTTP \d{3}\b.*\(https:\S+\/(?:api|graphql|repos)\b|\w+ "https:\/\/api\.github)/,
      // This action's own steps.
      /^Could not open the pull request: |^GitHub(?: did not answer|'s rate limit)/,
      /^git (?:push|fetch|ls-remote) failed: |^Could not learn whether /,
      // Many actions pass these on. An agent that tells of them speaks in the first person.
      /^(?!##\[said|.*\bI\b).*(?:GitHub Actions is not permitted to|refusing to allow an? .* to create or update)/
    ),
    aftermath: /\b(?:[Pp]ush|[Pp]ublish)\b|^check your internet connection/
  }
];


/***/ }),

/***/ 1158:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FU: () => (/* binding */ withoutJson),
/* harmony export */   UL: () => (/* binding */ withEventsRead),
/* harmony export */   us: () => (/* binding */ OWN_LIMITS)
/* harmony export */ });
/* harmony import */ var es_toolkit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6697);
/* harmony import */ var es_toolkit_compat_get__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9074);
/* harmony import */ var _agents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3405);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5741);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3584);






const WORDS = `error.data.message error.message data.message message result errors response
  message.content.0.text item.text part.text data.content content`.split(/\s+/);
const STATUSES = ["api_error_status", "error.code", "error.data.statusCode", "data.statusCode"];
const ADDRESS = "error.data.metadata.url";
const OWN_LIMITS = /* @__PURE__ */ new Map([
  ["error_max_turns", "Claude ran out of turns."],
  ["error_max_budget_usd", "Claude used up the budget for this run."],
  ["error_max_structured_output_retries", "Claude gave no answer that fits the schema."]
]);
const OBJECT = /^(?:\[?\{"[^\n]*\}\]?$|[[{]\n(?: [^\n]*\n)+[\]}])/gm;
const MESSAGE = /^([^{]*?)\[?\{.*?["'](?:[Mm]essage|msg|detail|error)["']: ?(["'])((?:(?!\2)[^\\]|\\.)*).*/s;
const CODE = /^([^{]+)\{.*?code": ?(")(\w+)".*/s;
function withEventsRead(text) {
  return text.replace(OBJECT, (json) => {
    try {
      const line = lineOf([JSON.parse(json)].flat().at(-1));
      return line === void 0 ? json : `${line}
`;
    } catch {
      return json;
    }
  });
}
function lineOf(event) {
  const errors = [event.errors].flat().filter(es_toolkit__WEBPACK_IMPORTED_MODULE_3__/* .isString */ .K).join(" ");
  const values = (paths) => paths.map((path) => (0,es_toolkit_compat_get__WEBPACK_IMPORTED_MODULE_4__/* .get */ .J)({ ...event, errors }, path));
  const limit = OWN_LIMITS.get(event.subtype);
  const texts = limit ? [errors, limit] : values(WORDS);
  const text = texts.filter(es_toolkit__WEBPACK_IMPORTED_MODULE_3__/* .isString */ .K).find((value) => value && value !== "[object Object]") ?? "";
  const words = (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutEscapes */ .Lx)(text).replace(/\s+/g, " ").trim();
  const failed = _agents_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENTS */ .j.find(({ isFailure }) => isFailure?.(event));
  if (!failed) return !isEvent(event) ? void 0 : words && !isPrompt(event) ? _marks_js__WEBPACK_IMPORTED_MODULE_1__/* .SAID */ .SK + words : "";
  const status = values(STATUSES).map(String).find((code) => /^[45]\d\d$/.test(code));
  const host = /\/\/([\w.-]+)/.exec(String((0,es_toolkit_compat_get__WEBPACK_IMPORTED_MODULE_4__/* .get */ .J)(event, ADDRESS)))?.[1];
  const answer = status && (host || !words.includes(status)) ? ` (Status: ${status}${host ? ` from ${host}` : ""})` : "";
  return words || answer ? (0,_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .markOf */ .Fg)(failed.name) + words + answer : "";
}
function isEvent({ type, session_id, timestamp, stats }) {
  return typeof type === "string" ? Boolean(session_id ?? timestamp) || /^error$|^\w+\.\w+$/.test(type) : Boolean(session_id && stats);
}
function isPrompt({ type, role }) {
  return role === "user" || /^(?:user|system\.)/.test(String(type));
}
function withoutJson(text) {
  const [, before, , message] = MESSAGE.exec(text) ?? CODE.exec(text) ?? [];
  return message ? withoutJson(before + message.replace(/\\[nrt]/g, " ").replace(/\\(.)/g, "$1")) : text;
}


/***/ }),

/***/ 6807:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MAX_LOG_BYTES: () => (/* binding */ MAX_LOG_BYTES),
  digestLog: () => (/* binding */ digestLog)
});

// EXTERNAL MODULE: ./out/src/policy/time.js
var time = __webpack_require__(8755);
// EXTERNAL MODULE: ./out/src/diagnosis/events.js
var events = __webpack_require__(1158);
// EXTERNAL MODULE: ./out/src/text/private-keys.js
var private_keys = __webpack_require__(7883);
// EXTERNAL MODULE: ./out/src/diagnosis/text.js
var diagnosis_text = __webpack_require__(3584);
;// CONCATENATED MODULE: ./out/src/diagnosis/lines.js




const HEAD_LENGTH = 1600;
const TAIL_LENGTH = 400;
const PIECE_LENGTH = 32768;
const RAW_LENGTH = 4e6;
async function* linesOf(chunks) {
  let unfinished = "";
  for await (const chunk of chunks) {
    for (let from = 0; from < chunk.length; from += PIECE_LENGTH) {
      const piece = (0,diagnosis_text/* detached */.ht)(chunk.slice(from, from + PIECE_LENGTH));
      unfinished += piece;
      const end = piece.includes("\n") ? unfinished.lastIndexOf("\n", (0,private_keys/* beforeLateKey */.t8)(unfinished)) : -1;
      if (end >= 0) {
        yield split(unfinished.slice(0, end));
        unfinished = unfinished.slice(end + 1);
      }
      if (unfinished.length > RAW_LENGTH) unfinished = hollowed(unfinished);
    }
  }
  if (unfinished) yield split(unfinished);
}
function split(text) {
  return (0,private_keys/* withoutKeys */.Pe)((0,diagnosis_text/* withoutEscapes */.Lx)(text)).split("\n").map(shortened);
}
function hollowed(line) {
  return line.slice(0, PIECE_LENGTH) + "_".repeat(HEAD_LENGTH + TAIL_LENGTH) + line.slice(-PIECE_LENGTH);
}
function shortened(raw) {
  if (raw.length <= HEAD_LENGTH + TAIL_LENGTH) return raw;
  const line = raw.replace(
    /^(\S{0,30}Z )?(\[?\{".*)/s,
    (_, time = "", json) => time + (0,events/* withEventsRead */.UL)(json).trimEnd()
  );
  if (line.length <= HEAD_LENGTH + TAIL_LENGTH) return (0,diagnosis_text/* detached */.ht)(line);
  return (0,diagnosis_text/* detached */.ht)(`${(0,diagnosis_text/* clipWords */.CS)(line, HEAD_LENGTH)} ${(0,diagnosis_text/* lastWords */.aN)(line, TAIL_LENGTH)}`);
}

// EXTERNAL MODULE: ./out/src/diagnosis/marks.js
var marks = __webpack_require__(5741);
// EXTERNAL MODULE: ./out/src/text/plain.js
var plain = __webpack_require__(9882);
// EXTERNAL MODULE: ./out/src/diagnosis/signs.js
var signs = __webpack_require__(7581);
;// CONCATENATED MODULE: ./out/src/diagnosis/sample.js




const PART_SIZE = 9e4;
const LINES_BEFORE = 3;
const LINES_AFTER = 12;
const REPEATS_KEPT = 4;
const MAX_SHAPES = 2e4;
class Window {
  lines = [];
  oldest = 0;
  size = 0;
  add(line) {
    this.lines.push(line);
    this.size += sizeOf(line);
    while (this.size > PART_SIZE) this.size -= sizeOf(this.lines[this.oldest++]);
    if (this.oldest > this.lines.length / 2) [this.lines, this.oldest] = [this.last(Infinity), 0];
  }
  last(count) {
    return this.lines.slice(Math.max(this.oldest, this.lines.length - count));
  }
}
function sizeOf({ text }) {
  return text.length + 3;
}
class Sample {
  first = [];
  later = new Window();
  end = new Window();
  repeats = /* @__PURE__ */ new Map();
  roomInFirst = PART_SIZE;
  count = 0;
  keptUpTo = 0;
  keepUntil = 0;
  add(text) {
    const line = { number: ++this.count, text };
    if ((0,signs/* mayTellOfFailure */.eL)(text) && this.isNews(text)) {
      if (this.keptUpTo < line.number - 1)
        for (const earlier of this.end.last(LINES_BEFORE)) this.keep(earlier);
      this.keepUntil = line.number + LINES_AFTER;
    }
    if (line.number <= this.keepUntil) this.keep(line);
    this.end.add(line);
  }
  /** In order, with gaps marked. */
  lines() {
    const end = this.end.last(Infinity);
    const passages = [...this.first, ...this.later.last(Infinity)].filter(
      ({ number }) => number < end[0].number
    );
    return [...passages, ...end].flatMap(({ number, text }, at, all) => [
      number > (all[at - 1]?.number ?? 0) + 1 ? plain/* GAP */.R : "",
      (0,diagnosis_text/* printable */.g$)(text)
    ]).filter(Boolean);
  }
  keep({ number, text }) {
    if (number <= this.keptUpTo) return;
    this.keptUpTo = number;
    const line = { number, text: (0,diagnosis_text/* detached */.ht)(text) };
    this.roomInFirst -= sizeOf(line);
    if (this.roomInFirst >= 0) this.first.push(line);
    else this.later.add(line);
  }
  /** A complaint that is printed thousands of times must not push out the one that is printed once. */
  isNews(text) {
    if (this.repeats.size > MAX_SHAPES) this.repeats.clear();
    const shape = hashOfLetters(text);
    const seen = this.repeats.get(shape) ?? 0;
    this.repeats.set(shape, seen + 1);
    return seen < REPEATS_KEPT;
  }
}
function hashOfLetters(text) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 64) hash = Math.imul(hash, 31) + code & 1073741823;
  }
  return hash;
}

;// CONCATENATED MODULE: ./out/src/diagnosis/log.js







const MAX_LOG_BYTES = 64 * 1024 * 1024;
const ECHO_LINES = 30;
const ECHO_LINE_LENGTH = 300;
const STAMP = /^\ufeff?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z(?: |\r?$)/;
const BOOKKEEPING = /^##\[(?:endgroup\]|debug\]|start-action |end-action )/;
async function digestLog(chunks, step) {
  let closest = [];
  const reader = new SectionReader((section) => closest = closestToTimes([...closest, section], step));
  for await (const lines2 of linesOf(chunks)) for (const line of lines2) reader.read(line);
  reader.close();
  const lines = closest.flatMap(({ echo, output }) => [
    ...echo.length > 0 ? [...echo.map(diagnosis_text/* printable */.g$), marks/* GROUP_END */.s8] : [],
    ...(0,diagnosis_text/* cleanLines */.v3)((0,events/* withEventsRead */.UL)(output.lines().join("\n")))
  ]);
  return lines.length > 0 ? [(0,diagnosis_text/* printable */.g$)(reader.jobName), ...lines].filter(Boolean).join("\n") : "";
}
function closestToTimes(sections, { startedAt, completedAt }) {
  const ranked = sections.flatMap((section) => {
    const from = timeOf(section.firstStamped) ?? startedAt;
    const to = timeOf(section.lastStamped) ?? completedAt;
    const overlap = Math.min(to, completedAt + time/* SECOND_MS */._L - 1) - Math.max(from, startedAt);
    const endsWithStep = Math.abs(to - completedAt) <= 2 * time/* SECOND_MS */._L;
    const rank = 2 * Number(section.hasError) + Number(endsWithStep);
    return overlap < 0 ? [] : [{ section, rank, overlap }];
  });
  ranked.sort((a, b) => a.rank - b.rank || a.overlap - b.overlap);
  return ranked.slice(-1).map(({ section }) => section);
}
function timeOf(line) {
  return line === void 0 ? void 0 : Date.parse(STAMP.exec(line)[0].trim());
}
class SectionReader {
  constructor(onSection) {
    this.onSection = onSection;
  }
  onSection;
  jobName = "";
  section = emptySection();
  place = "output";
  hasStamps = false;
  /** A line that opens either a step or a group of a tool's own, such as "Run tests". The next line tells which. */
  opening;
  read(line) {
    const isStamped = STAMP.test(line);
    if (isStamped && !this.hasStamps) {
      this.hasStamps = true;
      this.section = emptySection();
    }
    const text = (isStamped ? line.slice(line.indexOf("Z") + 2) : line).trimEnd();
    if (!text) return;
    if (this.opening) this.settleOpening(text);
    if (this.hasStamps && !isStamped) this.take(text.includes("##[") ? text.replaceAll("##[", "## [") : text);
    else this.readMessage(text, isStamped ? line : void 0);
  }
  close() {
    if (this.opening) this.settleOpening(marks/* GROUP_END */.s8);
    this.onSection(this.section);
  }
  readMessage(text, line) {
    if (this.place === "output" && text.startsWith(marks/* STEP_START */.Mv)) {
      this.opening = { text, line };
      return;
    }
    if (this.place === "output" && marks/* CLEAN_UP_STARTS */._H.includes(text)) this.open({});
    this.section.firstStamped ??= line;
    this.section.lastStamped = line;
    if (text.startsWith(marks/* ERROR */.ff)) [this.section.hasError, this.place] = [true, "output"];
    if (text === marks/* GROUP_END */.s8) this.place = "output";
    else if (text === "env:" && this.place === "echo") this.place = "environment";
    else if (text.startsWith("shell: ") && this.section.echo.length === 0) this.dropUnopenedEcho();
    else if (!this.jobName && text.startsWith(marks/* JOB_NAME */.gW)) this.jobName = (0,diagnosis_text/* detached */.ht)(text);
    else if (!BOOKKEEPING.test(text)) this.take(text);
  }
  take(text) {
    const { echo, output } = this.section;
    if (this.place === "output") output.add(text);
    else if (this.place === "echo" && echo.length < ECHO_LINES) echo.push((0,diagnosis_text/* clipWords */.CS)(text, ECHO_LINE_LENGTH));
  }
  settleOpening(next) {
    const { text, line } = this.opening;
    this.opening = void 0;
    const opensStep = next.trim() === text.slice(marks/* STEP_START */.Mv.length).trim() || /^(?:with:$|env:$|shell: |##\[endgroup\])/.test(next);
    if (!opensStep) return this.take(text.replace(marks/* STEP_START */.Mv, "Run "));
    this.open({ echo: [(0,diagnosis_text/* clipWords */.CS)(text, ECHO_LINE_LENGTH)], firstStamped: line, lastStamped: line });
    this.place = "echo";
  }
  /** A log's end can begin inside an echoed script, which shows only when the runner names the shell. */
  dropUnopenedEcho() {
    this.section = { ...this.section, echo: [`${marks/* STEP_START */.Mv}\u2026`], output: new Sample() };
    this.place = "echo";
  }
  open(start) {
    this.onSection(this.section);
    this.section = { ...emptySection(), ...start };
  }
}
function emptySection() {
  return { echo: [], output: new Sample(), hasError: false };
}


/***/ })

};
